//! The scratch memory that questions share.

use std::cell::RefCell;
use std::fmt;

use super::any_angle::AnyAngleMemory;
use crate::accel::Scratch;

/// Asks questions, and keeps the memory that they need from one to the next. Have one for each
/// thread; it serves any grid, and what it was asked before never changes an answer.
///
/// ```
/// use gridway::{Grid, PathQuery, Searcher};
/// let grid = Grid::from_text("...\n...")?;
/// let mut searcher = Searcher::new();
/// let path = searcher.path(&grid, PathQuery::new((0, 0), (2, 0)).blocked([(1, 0)]))?;
/// assert_eq!(path.cells().len(), 5);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Default)]
pub struct Searcher {
    pub(super) scratch: Box<Scratch>,
    pub(super) any_angle: Box<AnyAngleMemory>,
}

impl Searcher {
    /// A searcher with no memory yet. It grows to fit the largest grid that it is used on.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs `ask`, which must not call back into user code, with this thread's own searcher.
    #[inline]
    pub(crate) fn of_thread<T>(ask: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static SEARCHER: RefCell<Searcher> = RefCell::default());
        SEARCHER.with_borrow_mut(ask)
    }
}

#[cfg(test)]
impl Searcher {
    pub(crate) fn disable(&mut self, engine: crate::accel::Engine) {
        self.scratch.switches.off[engine as usize] = true;
    }

    pub(crate) fn ran(&self, engine: crate::accel::Engine) -> usize {
        self.scratch.switches.settled[engine as usize]
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
