//! Where a unit may move this turn, and what it threatens from there.

use gridway::Range;

use crate::error::{GridwayCode, Outcome};
use crate::grid::{GridwayGrid, ask, read};
use crate::options::{GridwayOptions, Options};
use crate::path::GridwayPath;
use crate::pointer::{give, give_handle, give_list, give_optional, list, need, release};
use crate::values::{GridwayCell, GridwayCellCost, GridwayPoint, or_infinity};

/// Every cell where a unit may end its turn. Later edits to the grid do not change it.
pub struct GridwayRange {
    range: Range,
    grid: GridwayGrid,
}

/// One corner of a range's outline.
#[repr(C)]
pub struct GridwayOutlinePoint {
    /// Where it lies.
    pub at: GridwayPoint,
    /// Which closed loop it belongs to, from 0. A loop's corners come together, in order.
    pub loop_index: u64,
}

/// One of the units in gridway_danger: the arguments of gridway_range.
#[repr(C)]
pub struct GridwayUnit {
    /// Where it stands.
    pub from: GridwayCell,
    /// What it may spend.
    pub budget: f64,
    /// Its options, or NULL.
    pub options: *const GridwayOptions,
}

/// Finds every cell where a unit with `budget` to spend may end its turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_range(
    grid: Option<&GridwayGrid>,
    from: GridwayCell,
    budget: f64,
    options: *const GridwayOptions,
    out: *mut *mut GridwayRange,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            let query = Options::read(options)?.range(from, budget)?;
            let range = ask(grid, |searcher, grid| searcher.range(grid, query))?;
            Ok(GridwayRange { range, grid: need("grid", grid)?.clone() })
        })
    }
}

/// Each cell with its least cost, by rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_range_cells(
    range: Option<&GridwayRange>,
    buffer: *mut GridwayCellCost,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        let by_rows = || {
            let mut cells: Vec<_> = need("range", range)?.range.cells().collect();
            cells.sort_unstable();
            Ok(cells)
        };
        give_list(buffer, capacity, count, by_rows)
    }
}

/// The least cost of moving to a cell, or infinity if it is not in the range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_range_cost(
    range: Option<&GridwayRange>,
    at: GridwayCell,
    out: *mut f64,
) -> GridwayCode {
    unsafe { give(out, || Ok(or_infinity(need("range", range)?.range.cost(at)))) }
}

/// The path to a cell, without a new search, or NULL if it is not in the range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_range_path_to(
    range: Option<&GridwayRange>,
    at: GridwayCell,
    out: *mut *mut GridwayPath,
) -> GridwayCode {
    unsafe { give_optional(out, || Ok(need("range", range)?.range.path_to(at).map(GridwayPath))) }
}

/// With `attack`, every cell that the unit can strike this turn, by rows. Otherwise none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_range_threat(
    range: Option<&GridwayRange>,
    buffer: *mut GridwayCell,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        give_list(buffer, capacity, count, || {
            Ok(need("range", range)?.range.threat().unwrap_or_default())
        })
    }
}

/// The cells of the range from which `target` can be attacked, cheapest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_range_attack_from(
    range: Option<&GridwayRange>,
    target: GridwayCell,
    buffer: *mut GridwayCell,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        let cells = || {
            let GridwayRange { range, grid } = need("range", range)?;
            Ok(range.attack_from(&*read(Some(grid))?, target)?)
        };
        give_list(buffer, capacity, count, cells)
    }
}

/// The range's border in world space, where one cell's bounding box measures `cell_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_range_outline(
    range: Option<&GridwayRange>,
    cell_size: GridwayPoint,
    buffer: *mut GridwayOutlinePoint,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        let points = || {
            let loops =
                need("range", range)?.range.outline(cell_size.cell_size()?).into_iter().zip(0..);
            let points = loops.flat_map(|(corners, loop_index)| {
                corners.into_iter().map(move |at| GridwayOutlinePoint { at: at.into(), loop_index })
            });
            Ok(points.collect::<Vec<_>>())
        };
        give_list(buffer, capacity, count, points)
    }
}

/// Releases a range, or does nothing with NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_range_free(range: Option<Box<GridwayRange>>) {
    release(range);
}

/// Every cell that any of the units threatens, by rows. `attack` defaults to {1, 1}.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_danger(
    grid: Option<&GridwayGrid>,
    units: *const GridwayUnit,
    units_count: usize,
    buffer: *mut GridwayCell,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        let cells = || {
            let units = list("units", units, units_count)?.iter();
            let queries =
                units.map(|unit| Options::read(unit.options)?.range(unit.from, unit.budget));
            let queries = queries.collect::<Outcome<Vec<_>>>()?;
            ask(grid, |searcher, grid| searcher.danger(grid, &queries))
        };
        give_list(buffer, capacity, count, cells)
    }
}
