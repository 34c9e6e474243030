//! Costs and next steps from every cell.

use gridway::{Field, Pos};

use crate::error::GridwayCode::{self, GRIDWAY_OFF_MAP};
use crate::error::Outcome;
use crate::grid::{GridwayGrid, ask};
use crate::options::{GridwayOptions, Options};
use crate::pointer::{give, give_handle, give_list, list, need, release};
use crate::values::{GridwayCell, GridwayStatus, or_infinity};

/// For every cell, the cost of its path to the cheapest goal and the next step. Later edits to the
/// grid do not change it.
pub struct GridwayField(Field);

/// The field, provided that `at` is on its map.
pub(crate) fn holding(field: &Field, at: Pos) -> Outcome<&Field> {
    let (origin, width, height) = (field.origin(), field.width(), field.height());
    let inside = |at: i32, first: i32, side: u32| at >= first && at.abs_diff(first) < side;
    if inside(at.x, origin.x, width)
        && inside(at.y, origin.y, height)
        && inside(at.z, 0, field.floors())
    {
        return Ok(field);
    }
    Err(GRIDWAY_OFF_MAP.because(format!("{at} is off the {width} x {height} map")))
}

/// Finds the way from every cell to the cheapest of `to_count` goals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_field(
    grid: Option<&GridwayGrid>,
    to: *const GridwayCell,
    to_count: usize,
    options: *const GridwayOptions,
    out: *mut *mut GridwayField,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            let query = Options::read(options)?.field(list("to", to, to_count)?)?;
            ask(grid, |searcher, grid| searcher.field(grid, query)).map(GridwayField)
        })
    }
}

/// GRIDWAY_FOUND or GRIDWAY_GOAL_BLOCKED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_field_status(
    field: Option<&GridwayField>,
    out: *mut GridwayStatus,
) -> GridwayCode {
    unsafe { give(out, || GridwayStatus::of(need("field", field)?.0.status())) }
}

/// The cost from one cell, or infinity if it is closed or cut off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_field_cost(
    field: Option<&GridwayField>,
    at: GridwayCell,
    out: *mut f64,
) -> GridwayCode {
    unsafe { give(out, || Ok(or_infinity(holding(&need("field", field)?.0, at.into())?.cost(at)))) }
}

/// The cost from every cell, by rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_field_costs(
    field: Option<&GridwayField>,
    buffer: *mut f64,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        give_list(buffer, capacity, count, || Ok(need("field", field)?.0.costs().map(or_infinity)))
    }
}

/// The step to take from one cell, or {-1, -1} at a goal or when cut off. Where an origin makes that a
/// cell of the map, use gw_field_next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_field_next(
    field: Option<&GridwayField>,
    at: GridwayCell,
    out: *mut GridwayCell,
) -> GridwayCode {
    unsafe {
        give(out, || {
            Ok(holding(&need("field", field)?.0, at.into())?
                .next(at)
                .map_or(GridwayCell { x: -1, y: -1 }, GridwayCell::from))
        })
    }
}

/// Makes a field whose steps lead away from the goals, and past them rather than into a corner.
/// `boldness` is from 1 to 10; 1.2 is usual.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_field_flight(
    field: Option<&GridwayField>,
    boldness: f64,
    out: *mut *mut GridwayField,
) -> GridwayCode {
    unsafe { give_handle(out, || Ok(GridwayField(need("field", field)?.0.flight(boldness)?))) }
}

/// Releases a field, or does nothing with NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_field_free(field: Option<Box<GridwayField>>) {
    release(field);
}
