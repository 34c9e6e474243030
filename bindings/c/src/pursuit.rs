//! A chaser that follows a moving target, tick by tick or over a whole list of ticks.

use std::sync::Mutex;

use gridway::{Pursuit, Tick, TickStatus};

use crate::error::GridwayCode;
use crate::error::{Outcome, guard, unnamed};
use crate::grid::{GridwayGrid, read};
use crate::options::{GridwayOptions, Options};
use crate::pointer::{give, give_handle, give_list, list, need, release};
use crate::values::{GridwayCell, GridwayScore, GridwayStatus};

/// A chaser that takes one step a tick along a cheapest path. It keeps its route unless another is
/// strictly cheaper, and follows edits to its grid.
pub struct GridwayPursuit {
    pursuit: Mutex<Pursuit>,
    grid: GridwayGrid,
}

/// What a chaser did in one tick.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GridwayTick {
    /// Where it now stands.
    pub at: GridwayCell,
    /// GRIDWAY_MOVED, GRIDWAY_CAUGHT, or why it has no path.
    pub status: GridwayStatus,
}

fn report(tick: Tick) -> Outcome<GridwayTick> {
    let status = match tick.status {
        TickStatus::Moved => GridwayStatus::GRIDWAY_MOVED,
        TickStatus::Caught => GridwayStatus::GRIDWAY_CAUGHT,
        TickStatus::Stuck(reason) => GridwayStatus::of(reason)?,
        _ => return Err(unnamed("tick")),
    };
    Ok(GridwayTick { at: tick.at.into(), status })
}

/// Starts a chaser on `from`. With `no_reverse` it does not turn back on the spot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_pursuit(
    grid: Option<&GridwayGrid>,
    from: GridwayCell,
    no_reverse: bool,
    out: *mut *mut GridwayPursuit,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            read(grid)?.terrain(from)?;
            let pursuit = Mutex::new(Pursuit::new(from).no_reverse(no_reverse));
            Ok(GridwayPursuit { pursuit, grid: need("grid", grid)?.clone() })
        })
    }
}

/// Takes one step toward the cheapest of `target_count` cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_pursuit_tick(
    pursuit: *mut GridwayPursuit,
    target: *const GridwayCell,
    target_count: usize,
    options: *const GridwayOptions,
    out: *mut GridwayTick,
) -> GridwayCode {
    unsafe {
        give(out, || {
            let GridwayPursuit { pursuit, grid } = need("pursuit", pursuit.as_ref())?;
            let query = Options::read(options)?.chase()?(list("target", target, target_count)?);
            report(pursuit.lock()?.tick(&*read(Some(grid))?, query)?)
        })
    }
}

/// Where the chaser stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_pursuit_at(
    pursuit: Option<&GridwayPursuit>,
    out: *mut GridwayCell,
) -> GridwayCode {
    unsafe { give(out, || Ok(need("pursuit", pursuit)?.pursuit.lock()?.at().into())) }
}

/// Puts the chaser elsewhere, forgetting its route and its facing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_pursuit_place(
    pursuit: *mut GridwayPursuit,
    at: GridwayCell,
) -> GridwayCode {
    guard(|| {
        let GridwayPursuit { pursuit, grid } = need("pursuit", unsafe { pursuit.as_ref() })?;
        read(Some(grid))?.terrain(at)?;
        pursuit.lock()?.place(at);
        Ok(())
    })
}

/// Each cell from the chaser to its target. None with no path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_pursuit_route(
    pursuit: Option<&GridwayPursuit>,
    buffer: *mut GridwayScore,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        give_list(buffer, capacity, count, || Ok(need("pursuit", pursuit)?.pursuit.lock()?.route()))
    }
}

/// Releases a chaser, or does nothing with NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_pursuit_free(pursuit: Option<Box<GridwayPursuit>>) {
    release(pursuit);
}

/// A whole chase, where `target` lists the quarry's cell at each tick. It stops at the catch, so a
/// buffer of `target_count` ticks is enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_chase(
    grid: Option<&GridwayGrid>,
    from: GridwayCell,
    target: *const GridwayCell,
    target_count: usize,
    no_reverse: bool,
    options: *const GridwayOptions,
    buffer: *mut GridwayTick,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        let ticks = || {
            let (target, options) =
                (list("target", target, target_count)?, Options::read(options)?);
            let chase = options.chase()?;
            let queries = target.iter().map(|&quarry| chase(&[quarry]));
            let ticks = Pursuit::new(from).no_reverse(no_reverse).chase(&*read(grid)?, queries)?;
            ticks.into_iter().map(report).collect::<Outcome<Vec<_>>>()
        };
        give_list(buffer, capacity, count, ticks)
    }
}
