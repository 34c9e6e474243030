//! A cheapest path.

use gridway::{Path, PathQuery};

use crate::error::{GridwayCode, Outcome};
use crate::grid::{GridwayGrid, ask};
use crate::options::{GridwayOptions, Options};
use crate::pointer::{give, give_handle, give_list, list, need, release};
use crate::values::{GridwayCell, GridwayStatus, or_infinity};

/// A cheapest path, or the reason that there is none.
pub struct GridwayPath(pub(crate) Path);

pub(crate) unsafe fn query(
    from: GridwayCell,
    to: *const GridwayCell,
    to_count: usize,
    options: *const GridwayOptions,
) -> Outcome<PathQuery> {
    unsafe { Options::read(options)?.path(from, list("to", to, to_count)?) }
}

/// Finds a cheapest path to the cheapest of `to_count` goals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_path(
    grid: Option<&GridwayGrid>,
    from: GridwayCell,
    to: *const GridwayCell,
    to_count: usize,
    options: *const GridwayOptions,
    out: *mut *mut GridwayPath,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            let query = query(from, to, to_count, options)?;
            ask(grid, |searcher, grid| searcher.path(grid, query)).map(GridwayPath)
        })
    }
}

/// GRIDWAY_FOUND, GRIDWAY_PARTIAL, or why there is no path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_path_status(
    path: Option<&GridwayPath>,
    out: *mut GridwayStatus,
) -> GridwayCode {
    unsafe { give(out, || GridwayStatus::of(need("path", path)?.0.status())) }
}

/// The total cost, or infinity with no path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_path_cost(
    path: Option<&GridwayPath>,
    out: *mut f64,
) -> GridwayCode {
    unsafe { give(out, || Ok(or_infinity(need("path", path)?.0.cost()))) }
}

/// Every cell, start and end included. None with no path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_path_cells(
    path: Option<&GridwayPath>,
    buffer: *mut GridwayCell,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe { give_list(buffer, capacity, count, || Ok(need("path", path)?.0.cells())) }
}

/// The cost so far at each cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_path_costs(
    path: Option<&GridwayPath>,
    buffer: *mut f64,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        give_list(buffer, capacity, count, || {
            Ok(need("path", path)?.0.costs().into_iter().map(|cost| cost.as_f64()))
        })
    }
}

/// The ends, and the cells where the path changes direction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_path_turning_points(
    path: Option<&GridwayPath>,
    buffer: *mut GridwayCell,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe { give_list(buffer, capacity, count, || Ok(need("path", path)?.0.turning_points())) }
}

/// With `smooth`, the few cells that a freely moving unit steers for. Otherwise none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_path_waypoints(
    path: Option<&GridwayPath>,
    buffer: *mut GridwayCell,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        give_list(buffer, capacity, count, || {
            Ok(need("path", path)?.0.waypoints().unwrap_or_default())
        })
    }
}

/// Releases a path, or does nothing with NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_path_free(path: Option<Box<GridwayPath>>) {
    release(path);
}
