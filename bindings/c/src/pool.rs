//! Many paths at once, on threads that the caller owns, so that the library can be unloaded.

use std::ptr;
use std::thread::{self, JoinHandle};

use gridway::Pos;
use gridway_request::{Error, Form, Kind, Request, Value, calls};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::answer::tagged;
use crate::call::give_value;
use crate::error::GridwayCode::{self, GRIDWAY_BAD_VALUE, GRIDWAY_INTERNAL};
use crate::error::{Failure, Outcome, guard};
use crate::grid::{GridwayGrid, read, read_any};
use crate::options::{GridwayOptions, Options};
use crate::path::GridwayPath;
use crate::pointer::{fill, give_handle, list, need, release};
use crate::request::Given;
use crate::tagged::{GridwayPos, GridwayValue};
use crate::values::GridwayCell;

/// Threads for gridway_paths. One pool serves any number of grids.
pub struct GridwayPool {
    // Fields drop in order: the pool tells its threads to end, and then they are waited for.
    pool: ThreadPool,
    _threads: Joined,
}

struct Joined(Vec<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        for thread in self.0.drain(..) {
            // A job's panic has already been reported by the call that ran it.
            let _ = thread.join();
        }
    }
}

/// The two ends of a path.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GridwayPair {
    /// The start.
    pub from: GridwayCell,
    /// The goal.
    pub to: GridwayCell,
}

const MAX_THREADS: u32 = 1024;

/// Starts up to 1024 threads, or with 0 one for each core.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_pool(threads: u32, out: *mut *mut GridwayPool) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            if threads > MAX_THREADS {
                return Err(GRIDWAY_BAD_VALUE
                    .because(format!("`threads` is {threads}; the limit is {MAX_THREADS}")));
            }
            let mut started = Joined(Vec::new());
            let builder =
                ThreadPoolBuilder::new().num_threads(threads as usize).spawn_handler(|worker| {
                    started.0.push(
                        thread::Builder::new().name("gridway".into()).spawn(|| worker.run())?,
                    );
                    Ok(())
                });
            let pool = builder.build().map_err(|error| GRIDWAY_INTERNAL.because(error))?;
            Ok(GridwayPool { pool, _threads: started })
        })
    }
}

/// Ends a pool's threads and waits for them, or does nothing with NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_pool_free(pool: Option<Box<GridwayPool>>) {
    release(pool);
}

/// Finds a path for each pair on the pool's threads, and writes them to `buffer` in order. Free each.
/// If any question is refused, none is given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_paths(
    grid: Option<&GridwayGrid>,
    pool: Option<&GridwayPool>,
    pairs: *const GridwayPair,
    pairs_count: usize,
    options: *const GridwayOptions,
    buffer: *mut *mut GridwayPath,
    capacity: usize,
) -> GridwayCode {
    guard(|| {
        // A copy, since the caller may have the paths written over it.
        let pairs = unsafe { list("pairs", pairs, pairs_count) }?.to_vec();
        unsafe { fill(buffer, capacity, pairs.iter().map(|_| ptr::null_mut())) }?;
        let options = unsafe { Options::read(options) }?;
        let queries = pairs
            .iter()
            .map(|pair| options.path(pair.from, &[pair.to]))
            .collect::<Outcome<Vec<_>>>()?;
        let grid = &*read(grid)?;
        let answers =
            need("pool", pool)?.pool.install(|| grid.paths(&queries)).into_iter().enumerate();
        let paths = answers.map(|(index, answer)| {
            answer.map_err(Failure::from).map_err(|failure| {
                failure.code.because(format!("pairs[{index}]: {}", failure.message))
            })
        });
        let paths = paths.collect::<Outcome<Vec<_>>>()?.into_iter();
        unsafe {
            fill(buffer, capacity, paths.map(|path| Box::into_raw(Box::new(GridwayPath(path)))))
        }
    })
}

/// As gridway_paths, with options from gridway_calls.h. `ends` holds each path's start and then its
/// goal. The answer is a list of paths; release it with gridway_value_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_call_paths(
    grid: Option<&GridwayGrid>,
    pool: Option<&GridwayPool>,
    ends: *const GridwayPos,
    ends_count: usize,
    options: *const GridwayValue,
    options_count: usize,
    out: *mut GridwayValue,
) -> GridwayCode {
    let paths = || {
        let (pairs, []) = unsafe { list("ends", ends, ends_count) }?.as_chunks() else {
            return Err(GRIDWAY_BAD_VALUE.because("`ends` must hold pairs of cells"));
        };
        let given =
            Given { arguments: &[], options: unsafe { list("options", options, options_count) }? };
        let form = Form { arguments: &[], ..calls::PATH.form };
        let mut request = unsafe { given.read("path", &form, Request::default()) }?;
        let grid = &*read_any(grid)?;
        request.resolve(grid)?;
        let queries =
            pairs.iter().map(|&[from, to]| request.path_between(from.into(), &[Pos::from(to)]));
        let queries = queries.collect::<Result<Vec<_>, _>>()?;
        let paths =
            need("pool", pool)?.pool.install(|| grid.paths(&queries)).into_iter().enumerate();
        let paths = paths.map(|(index, path)| {
            path.map(|path| request.path(grid, path))
                .map_err(|error| Error::from(error).in_item("pairs", index))
        });
        Ok(tagged(&Kind::Nothing, Value::list(paths.collect::<Result<Vec<_>, _>>()?), None))
    };
    unsafe { give_value(out, paths) }
}
