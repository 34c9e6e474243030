//! A* that can be spread over frames, or watched.

use std::sync::Mutex;

use gridway::{Event, Progress, Search, Trace};

use crate::error::{GridwayCode, unnamed};
use crate::grid::{GridwayGrid, ask, read};
use crate::options::GridwayOptions;
use crate::path::{GridwayPath, query};
use crate::pointer::{give, give_handle, give_list, give_optional, need, release};
use crate::values::{GridwayCell, GridwayScore, GridwayStatus};

/// A path search that does a little work at each call.
pub struct GridwaySearch {
    search: Mutex<(Search, Progress)>,
    grid: GridwayGrid,
}

/// As gridway_path, but only starts the search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_search(
    grid: Option<&GridwayGrid>,
    from: GridwayCell,
    to: *const GridwayCell,
    to_count: usize,
    options: *const GridwayOptions,
    out: *mut *mut GridwaySearch,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            let search = Search::new(&*read(grid)?, query(from, to, to_count, options)?)?;
            Ok(GridwaySearch {
                search: Mutex::new((search, Progress::Running)),
                grid: need("grid", grid)?.clone(),
            })
        })
    }
}

/// Expands at most that many cells. Gives GRIDWAY_RUNNING, GRIDWAY_STALE or, once done, the path's status.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_search_advance(
    search: *mut GridwaySearch,
    expansions: usize,
    out: *mut GridwayStatus,
) -> GridwayCode {
    unsafe {
        give(out, || {
            let GridwaySearch { search, grid } = need("search", search.as_ref())?;
            let (search, progress) = &mut *search.lock()?;
            if matches!(progress, Progress::Running) {
                *progress = search.advance(&*read(Some(grid))?, expansions);
            }
            match progress {
                Progress::Running => Ok(GridwayStatus::GRIDWAY_RUNNING),
                Progress::Stale => Ok(GridwayStatus::GRIDWAY_STALE),
                Progress::Done(path) => GridwayStatus::of(path.status()),
                _ => Err(unnamed("progress")),
            }
        })
    }
}

/// The answer once the search is done. Until then NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_search_path(
    search: Option<&GridwaySearch>,
    out: *mut *mut GridwayPath,
) -> GridwayCode {
    unsafe {
        give_optional(out, || match &need("search", search)?.search.lock()?.1 {
            Progress::Done(path) => Ok(Some(GridwayPath(path.clone()))),
            _ => Ok(None),
        })
    }
}

/// Releases a search, or does nothing with NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_search_free(search: Option<Box<GridwaySearch>>) {
    release(search);
}

/// All that a search did, and its answer.
pub struct GridwayTrace(Trace);

/// What a search did to a cell.
#[repr(C)]
pub enum GridwayEventKind {
    /// Put it on the frontier.
    GRIDWAY_OPENED = 0,
    /// Expanded it.
    GRIDWAY_CLOSED = 1,
}

/// One step of a search.
#[repr(C)]
pub struct GridwayEvent {
    /// The cell, with its g, h and f.
    pub score: GridwayScore,
    /// What was done to it.
    pub kind: GridwayEventKind,
}

/// As gridway_path, by plain A*, keeping every cell opened and closed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_trace(
    grid: Option<&GridwayGrid>,
    from: GridwayCell,
    to: *const GridwayCell,
    to_count: usize,
    options: *const GridwayOptions,
    out: *mut *mut GridwayTrace,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            let query = query(from, to, to_count, options)?;
            ask(grid, |searcher, grid| searcher.trace(grid, query)).map(GridwayTrace)
        })
    }
}

/// The search's steps, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_trace_events(
    trace: Option<&GridwayTrace>,
    buffer: *mut GridwayEvent,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        let convert = |event: &Event| match event {
            Event::Opened(score) => {
                Some(GridwayEvent { score: score.into(), kind: GridwayEventKind::GRIDWAY_OPENED })
            }
            Event::Closed(score) => {
                Some(GridwayEvent { score: score.into(), kind: GridwayEventKind::GRIDWAY_CLOSED })
            }
            _ => None,
        };
        let events =
            || Ok(need("trace", trace)?.0.events().iter().filter_map(convert).collect::<Vec<_>>());
        give_list(buffer, capacity, count, events)
    }
}

/// The search's answer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_trace_path(
    trace: Option<&GridwayTrace>,
    out: *mut *mut GridwayPath,
) -> GridwayCode {
    unsafe { give_handle(out, || Ok(GridwayPath(need("trace", trace)?.0.path().clone()))) }
}

/// Releases a trace, or does nothing with NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_trace_free(trace: Option<Box<GridwayTrace>>) {
    release(trace);
}
