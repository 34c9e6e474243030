//! Preparing a profile for faster paths, at once or on another thread.

use std::fmt;

use super::Grid;
use crate::accel::jump::Even;
use crate::accel::prepared::Index;
use crate::profile::board::Board;
use crate::profile::builder::ProfileId;
use crate::types::error::Result;

/// The work of [`Grid::prepare`], with a copy of what it needs, to be run on any thread.
///
/// ```
/// use gridway::{Grid, ProfileId};
/// let mut grid = Grid::from_text(".#.\n...")?;
/// let job = grid.preparation(ProfileId::DEFAULT)?;
/// let worker = std::thread::spawn(move || job.run());
/// grid.set((1, 0), '.')?; // the game goes on meanwhile
/// grid.install(worker.join().unwrap())?;
/// assert_eq!(grid.path((0, 0), (2, 0))?.cells().len(), 3);
/// # Ok::<(), gridway::Error>(())
/// ```
#[must_use]
pub struct Preparation {
    profile: ProfileId,
    board: Board,
    even: Option<Even>,
}

/// A finished [`Preparation`], ready for [`Grid::install`].
#[must_use]
pub struct Prepared {
    job: Preparation,
    index: Index,
}

impl Preparation {
    /// Does the work.
    pub fn run(self) -> Prepared {
        self.run_with(|_| {})
    }

    /// Does the work, and reports now and then how much of it is done, from 0 to 1.
    pub fn run_with(self, mut progress: impl FnMut(f64)) -> Prepared {
        Prepared { index: Index::build(&self.board, self.even, &mut progress), job: self }
    }
}

impl Grid {
    /// Spends time and memory now to make a profile's paths faster, and returns the bytes that it
    /// added. It buys speed only: costs stay the same, and edits stay quick and exact. Call it again
    /// after many edits to win back the speed that they cost.
    ///
    /// ```
    /// use gridway::{Grid, ProfileId};
    /// let mut grid = Grid::from_text(".#.\n...")?;
    /// grid.prepare(ProfileId::DEFAULT)?;
    /// assert_eq!(grid.path((0, 0), (2, 0))?.cells().len(), 5);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn prepare(&mut self, profile: ProfileId) -> Result<usize> {
        self.install(self.preparation(profile)?.run())
    }

    /// The work of [`Grid::prepare`] as a value that another thread can run.
    pub fn preparation(&self, profile: ProfileId) -> Result<Preparation> {
        let view = self.world(profile)?.view;
        Ok(Preparation { profile, board: Board::clone(&view.board), even: Even::of_view(view) })
    }

    /// Takes a finished preparation, whatever has changed since it began, and returns the bytes that
    /// it added. One made for another size, wrap, `moves` or `diagonal` is of no use, and adds none.
    pub fn install(&mut self, prepared: Prepared) -> Result<usize> {
        let Prepared { job, mut index } = prepared;
        let (old, now) = (&job.board, &self.mover(job.profile)?.view.board);
        if (old.shape, old.dirs, old.lengths) != (now.shape, now.dirs, now.lengths) {
            return Ok(0);
        }
        index.catch_up(old, now);
        let bytes = index.bytes();
        self.movers[job.profile.index() as usize].indexes.prepared = Some(Box::new(index));
        Ok(bytes)
    }
}

impl fmt::Debug for Preparation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Preparation").field("profile", &self.profile).finish_non_exhaustive()
    }
}

impl fmt::Debug for Prepared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prepared").field("profile", &self.job.profile).finish_non_exhaustive()
    }
}
