//! What a grid says without a search: its shape, its cells, and where they lie in the world.

use std::ffi::c_char;

use gridway::ProfileId;

use crate::error::GridwayCode;
use crate::grid::{GridwayGrid, read, read_any};
use crate::pointer::{c_string, give, give_list};
use crate::values::{
    GridwayCell, GridwayCellCost, GridwayPoint, LAYOUTS, WRAPS, encode, or_infinity,
};

/// The number of columns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_width(
    grid: Option<&GridwayGrid>,
    out: *mut u32,
) -> GridwayCode {
    unsafe { give(out, || Ok(read_any(grid)?.width())) }
}

/// The number of rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_height(
    grid: Option<&GridwayGrid>,
    out: *mut u32,
) -> GridwayCode {
    unsafe { give(out, || Ok(read_any(grid)?.height())) }
}

/// The grid's GridwayLayout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_layout(
    grid: Option<&GridwayGrid>,
    out: *mut u32,
) -> GridwayCode {
    unsafe { give(out, || encode("layout", Some(read_any(grid)?.layout()), &LAYOUTS)) }
}

/// The grid's GridwayWrap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_wrap(
    grid: Option<&GridwayGrid>,
    out: *mut u32,
) -> GridwayCode {
    unsafe { give(out, || encode("wrap", read_any(grid)?.wrap(), &WRAPS)) }
}

/// The name of a cell's terrain. `*count` includes the closing NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_terrain(
    grid: Option<&GridwayGrid>,
    at: GridwayCell,
    buffer: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        give_list(buffer, capacity, count, || Ok(c_string(&read(grid)?.terrain(at)?.to_string())))
    }
}

/// The price of entering a cell, or GRIDWAY_WALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_price(
    grid: Option<&GridwayGrid>,
    at: GridwayCell,
    profile: u32,
    out: *mut f64,
) -> GridwayCode {
    unsafe { give(out, || Ok(or_infinity(read(grid)?.price(at, ProfileId::from_index(profile))?))) }
}

/// The legal steps from a cell, links included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_neighbors(
    grid: Option<&GridwayGrid>,
    at: GridwayCell,
    profile: u32,
    buffer: *mut GridwayCellCost,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        give_list(buffer, capacity, count, || {
            Ok(read(grid)?.neighbors(at, ProfileId::from_index(profile))?)
        })
    }
}

/// Whether two cells see each other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_line_of_sight(
    grid: Option<&GridwayGrid>,
    from: GridwayCell,
    to: GridwayCell,
    profile: u32,
    out: *mut bool,
) -> GridwayCode {
    unsafe {
        give(out, || Ok(read(grid)?.line_of_sight(from, to, ProfileId::from_index(profile))?))
    }
}

/// The steps between two cells on open ground: the distance that `within` and `attack` measure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_open_steps(
    grid: Option<&GridwayGrid>,
    from: GridwayCell,
    to: GridwayCell,
    profile: u32,
    out: *mut u32,
) -> GridwayCode {
    unsafe { give(out, || Ok(read(grid)?.open_steps(from, to, ProfileId::from_index(profile))?)) }
}

/// How many separate areas the map has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_regions(
    grid: Option<&GridwayGrid>,
    profile: u32,
    out: *mut usize,
) -> GridwayCode {
    unsafe { give(out, || Ok(read_any(grid)?.regions(ProfileId::from_index(profile))?)) }
}

/// The centre of a cell in world space, where one cell's bounding box measures `cell_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_center(
    grid: Option<&GridwayGrid>,
    at: GridwayCell,
    cell_size: GridwayPoint,
    out: *mut GridwayPoint,
) -> GridwayCode {
    unsafe { give(out, || Ok(read(grid)?.layout().center(at, cell_size.cell_size()?).into())) }
}

/// The four or six corners of a cell in world space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_polygon(
    grid: Option<&GridwayGrid>,
    at: GridwayCell,
    cell_size: GridwayPoint,
    buffer: *mut GridwayPoint,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        give_list(buffer, capacity, count, || {
            Ok(read(grid)?.layout().polygon(at, cell_size.cell_size()?))
        })
    }
}

/// The cell under a point in world space. It may be off the map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_cell_at(
    grid: Option<&GridwayGrid>,
    point: GridwayPoint,
    cell_size: GridwayPoint,
    out: *mut GridwayCell,
) -> GridwayCode {
    unsafe {
        give(out, || {
            Ok(read(grid)?.layout().cell_at(point.finite("point")?, cell_size.cell_size()?).into())
        })
    }
}

/// A hexagon's axial coordinates, with q in `x` and r in `y`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_to_axial(
    grid: Option<&GridwayGrid>,
    at: GridwayCell,
    out: *mut GridwayCell,
) -> GridwayCode {
    unsafe {
        give(out, || {
            let (x, y) = read(grid)?.layout().to_axial(at);
            Ok(GridwayCell { x, y })
        })
    }
}

/// The cell at axial coordinates, with q in `x` and r in `y`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_from_axial(
    grid: Option<&GridwayGrid>,
    axial: GridwayCell,
    out: *mut GridwayCell,
) -> GridwayCode {
    unsafe { give(out, || Ok(read(grid)?.layout().from_axial((axial.x, axial.y)).into())) }
}
