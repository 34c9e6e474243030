//! A journey over several turns.

use gridway::Route;

use crate::error::GridwayCode;
use crate::grid::{GridwayGrid, ask};
use crate::options::{GridwayOptions, Options};
use crate::pointer::{give, give_handle, give_list, list, need, release};
use crate::values::{GridwayCell, GridwayStatus, or_infinity};

/// A journey over several turns, or the reason that there is none.
pub struct GridwayRoute(Route);

/// Finds the fewest turns to one of `to_count` goals, with `budget` to spend in each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_route(
    grid: Option<&GridwayGrid>,
    from: GridwayCell,
    to: *const GridwayCell,
    to_count: usize,
    budget: f64,
    options: *const GridwayOptions,
    out: *mut *mut GridwayRoute,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            let query = Options::read(options)?.route(from, list("to", to, to_count)?, budget)?;
            ask(grid, |searcher, grid| searcher.route(grid, query)).map(GridwayRoute)
        })
    }
}

/// GRIDWAY_FOUND, GRIDWAY_PARTIAL, or why there is no route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_route_status(
    route: Option<&GridwayRoute>,
    out: *mut GridwayStatus,
) -> GridwayCode {
    unsafe { give(out, || GridwayStatus::of(need("route", route)?.0.status())) }
}

/// How many turns the journey takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_route_turns(
    route: Option<&GridwayRoute>,
    out: *mut usize,
) -> GridwayCode {
    unsafe { give(out, || Ok(need("route", route)?.0.turns())) }
}

/// The cell where each turn ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_route_stops(
    route: Option<&GridwayRoute>,
    buffer: *mut GridwayCell,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe { give_list(buffer, capacity, count, || Ok(need("route", route)?.0.stops())) }
}

/// Every cell of the journey, start and end included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_route_cells(
    route: Option<&GridwayRoute>,
    buffer: *mut GridwayCell,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe { give_list(buffer, capacity, count, || Ok(need("route", route)?.0.cells())) }
}

/// The cost of the whole journey, or infinity with no route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_route_cost(
    route: Option<&GridwayRoute>,
    out: *mut f64,
) -> GridwayCode {
    unsafe { give(out, || Ok(or_infinity(need("route", route)?.0.cost()))) }
}

/// What is spent in the last turn, or infinity with no route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_route_last_turn(
    route: Option<&GridwayRoute>,
    out: *mut f64,
) -> GridwayCode {
    unsafe { give(out, || Ok(or_infinity(need("route", route)?.0.last_turn()))) }
}

/// Releases a route, or does nothing with NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_route_free(route: Option<Box<GridwayRoute>>) {
    release(route);
}
