//! The grid behind a lock, so that threads can ask and edit at once.
//!
//! No thread waits for the lock while it holds the GIL, and no Python code runs under the lock.
//! Hence the two cannot deadlock.

use std::cell::RefCell;
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

use gridway::Grid;
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

const POISONED: &str = "an earlier call panicked and may have left this grid half changed";

/// Held by all work that is done without the GIL, and by `os.fork` alone. A child has only the
/// thread that forked, so a lock that another thread held then would never be released.
static AT_WORK: RwLock<()> = RwLock::new(());

thread_local! {
    static FORKING: RefCell<Option<RwLockWriteGuard<'static, ()>>> = const { RefCell::new(None) };
}

#[pyfunction]
fn before_fork(py: Python<'_>) {
    py.detach(|| FORKING.set(Some(AT_WORK.write().unwrap_or_else(PoisonError::into_inner))));
}

#[pyfunction]
fn after_fork() {
    FORKING.set(None);
}

/// Makes a fork wait for the questions and edits that are in progress.
pub fn guard_forks(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // Windows cannot fork.
    let Some(register) = module.py().import("os")?.getattr_opt("register_at_fork")? else {
        return Ok(());
    };
    let (before, after) =
        (wrap_pyfunction!(before_fork, module)?, wrap_pyfunction!(after_fork, module)?);
    let hooks = [("before", before), ("after_in_parent", after.clone()), ("after_in_child", after)];
    register.call((), Some(&hooks.into_py_dict(module.py())?)).map(drop)
}

fn unforked<T>(work: impl FnOnce() -> T) -> T {
    let _working = AT_WORK.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// Lets other threads run meanwhile.
pub fn detach<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> T {
    py.detach(|| unforked(work))
}

/// A Python object, so that a pickle of a grid and its crowds holds the grid once.
#[pyclass(frozen, name = "_Shared", module = "gridway._gridway")]
pub struct Shared(RwLock<Grid>);

impl Shared {
    pub fn new(grid: Grid) -> Self {
        Self(RwLock::new(grid))
    }

    /// A read by a thread that does not hold the GIL.
    pub fn read<T>(&self, read: impl FnOnce(&Grid) -> T) -> T {
        unforked(|| read(&self.0.read().expect(POISONED)))
    }

    /// A read that may take long: other threads run meanwhile.
    pub fn work<T: Send>(&self, py: Python<'_>, read: impl FnOnce(&Grid) -> T + Send) -> T {
        py.detach(|| self.read(read))
    }

    /// A brief read. It keeps the GIL if it can, since winning it back may take milliseconds.
    pub fn peek<T: Send>(&self, py: Python<'_>, read: impl FnOnce(&Grid) -> T + Send) -> T {
        match self.0.try_read() {
            Ok(grid) => read(&grid),
            Err(_) => self.work(py, read),
        }
    }

    /// A change that may take long, such as one that reprices every cell.
    pub fn rework<T: Send>(&self, py: Python<'_>, change: impl FnOnce(&mut Grid) -> T + Send) -> T {
        detach(py, || change(&mut self.0.write().expect(POISONED)))
    }

    /// A brief change, which like `peek` keeps the GIL if it can.
    pub fn edit<T: Send>(&self, py: Python<'_>, change: impl FnOnce(&mut Grid) -> T + Send) -> T {
        let free = self.0.try_write().ok();
        match free {
            Some(mut grid) => change(&mut grid),
            None => self.rework(py, change),
        }
    }
}
