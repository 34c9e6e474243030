//! The calls that can take seconds, which Ctrl-C interrupts: `paths` and `prepare`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use gridway::PathQuery;
use gridway_request::{Error, answers, calls, with_searcher};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::error::OrRaise;
use crate::generated::Path;
use crate::grid::Grid;
use crate::pool::pool;
use crate::read::{Any, Given};
use crate::scalars::{list, unpack};

/// How long work goes on between two looks for a signal.
const PATIENCE: Duration = Duration::from_millis(50);

/// So few paths are not worth a thread that can be left waiting.
const FEW: usize = 16;

type Found = Option<Vec<gridway::Result<gridway::Path>>>;

/// None if it was stopped.
fn find_all(grid: &gridway::Grid, queries: &[PathQuery], stopped: &AtomicBool) -> Found {
    let find = |query: &PathQuery| with_searcher(|searcher| searcher.path(grid, query));
    // Questions differ a thousandfold in length, so threads take only a few at a time.
    let queries = queries.par_iter().with_max_len(8);
    queries.map(|query| (!stopped.load(Ordering::Relaxed)).then(|| find(query))).collect()
}

#[pymethods]
impl Grid {
    /// A `Path` for each pair `(from_, to)`, in order, found on all cores. Takes `path`'s options.
    #[pyo3(signature = (pairs, **options))]
    fn paths(&self, py: Python<'_>, pairs: &Any, options: Option<&Given>) -> PyResult<Vec<Path>> {
        let (reader, grid, mut request) =
            (self.handle.reader(), self.handle.grid(), Default::default());
        reader.keywords("paths", &calls::PATH.form, options, &mut request)?;
        grid.peek(py, |grid| request.resolve(grid)).or_raise()?;
        let queries = list("pairs", pairs, |pair| {
            let ends = unpack("pairs", "a pair (from_, to)", 2, pair)?;
            let from = reader.cell("from_", &ends.get_item(0)?)?;
            request
                .path_between(from, reader.cell_or_cells("to", &ends.get_item(1)?)?.cells())
                .or_raise()
        })?;

        let (pool, stopped) = (pool()?, AtomicBool::new(false));
        let found = py.detach(|| {
            if queries.len() <= FEW {
                return Ok(grid.read(|grid| pool.install(|| find_all(grid, &queries, &stopped))));
            }
            let (sender, receiver) = mpsc::channel();
            let (queries, stopped) = (&queries, &stopped);
            // The lock is taken on a thread of its own, since a signal's handler may edit the grid.
            std::thread::scope(|scope| {
                scope.spawn(move || {
                    sender.send(grid.read(|grid| pool.install(|| find_all(grid, queries, stopped))))
                });
                loop {
                    match receiver.recv_timeout(PATIENCE) {
                        Err(mpsc::RecvTimeoutError::Timeout) => {
                            Python::attach(|py| py.check_signals())
                                .inspect_err(|_| stopped.store(true, Ordering::Relaxed))?
                        }
                        found => return PyResult::Ok(found.ok().flatten()),
                    }
                }
            })
        })?;
        let paths = found.into_iter().flatten().enumerate().map(|(index, path)| {
            let path =
                path.map_err(|error| Error::from(error).in_item("pairs", index)).or_raise()?;
            Ok(Path { handle: self.handle.of(py, answers::PATH.of(path)) })
        });
        paths.collect()
    }

    /// Spends time and memory now to make a profile's paths faster, and returns the bytes added.
    ///
    /// Other threads may go on asking and editing meanwhile. Costs never change.
    #[pyo3(signature = (profile = None))]
    fn prepare(&self, py: Python<'_>, profile: Option<&Any>) -> PyResult<usize> {
        let (grid, mut request) =
            (self.handle.grid(), self.handle.request(&calls::UPDATE_PROFILE, &[profile], None)?);
        grid.peek(py, |grid| request.resolve(grid)).or_raise()?;
        let mut job = grid.work(py, |grid| grid.preparation(request.profile_id())).or_raise()?;
        while !py.detach(|| job.advance(PATIENCE.as_micros() as usize)) {
            py.check_signals()?;
        }
        let prepared = py.detach(|| job.run());
        grid.rework(py, |grid| grid.install(prepared)).or_raise()
    }
}
