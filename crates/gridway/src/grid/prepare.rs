//! Preparing a profile for faster paths, at once, a slice at a time, or on another thread.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use super::Grid;
use crate::accel::prepared::Index;
use crate::accel::prepared::pace::{self, Sliced};
use crate::any_angle::{Snapshot, Survey, Tangents};
use crate::cells::shape::Shape;
use crate::profile::board::Board;
use crate::profile::builder::ProfileId;
use crate::types::error::Result;

/// The work between two reports of [`Preparation::run_with`].
const REPORT_EVERY: usize = 20_000;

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
    purpose: Purpose,
    /// A panic cannot leave it half done for anyone to see: it would only panic again.
    builder: AssertUnwindSafe<Sliced<Result<Index>>>,
    /// The work for any-angle questions, which is done first.
    survey: Option<Survey>,
}

/// A finished [`Preparation`], ready for [`Grid::install`].
#[must_use]
pub struct Prepared {
    purpose: Purpose,
    index: Result<Index>,
    tangents: Option<Tangents>,
}

/// The profile that an index is for, and what no edit changes about its board.
#[derive(Clone, Copy, PartialEq)]
struct Purpose {
    profile: ProfileId,
    shape: Shape,
    dirs: usize,
    lengths: [u64; 8],
}

impl Purpose {
    fn of(profile: ProfileId, board: &Board) -> Self {
        Self { profile, shape: board.shape, dirs: board.dirs, lengths: board.lengths }
    }
}

impl Preparation {
    /// Does a slice of the work, for a game without threads, and says whether all of it is done.
    /// A unit of `work` takes about a microsecond on a desktop processor. It is counted and not
    /// timed, and the result is the same however it is sliced. Dropping the value cancels it.
    ///
    /// ```
    /// use gridway::{Grid, ProfileId};
    /// let mut grid = Grid::from_text(".#.\n...")?;
    /// let mut job = grid.preparation(ProfileId::DEFAULT)?;
    /// while !job.advance(2000) {
    ///     // Draw a frame. The grid may be asked and edited meanwhile.
    /// }
    /// grid.install(job.run())?;
    /// assert!(!grid.worth_preparing(ProfileId::DEFAULT)?);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn advance(&mut self, work: usize) -> bool {
        match self.survey.as_mut().filter(|survey| survey.progress() < 1.0) {
            Some(survey) => {
                survey.advance(work.saturating_mul(Survey::WORK_PER_MICROSECOND));
                false
            }
            None => self.builder.advance(work),
        }
    }

    /// Roughly how much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let paths = f64::from(self.builder.progress());
        self.survey.as_ref().map_or(paths, |survey| (survey.progress() + 3.0 * paths) / 4.0)
    }

    /// Does whatever work is left.
    pub fn run(self) -> Prepared {
        let tangents = self.survey.and_then(Survey::finish);
        Prepared { purpose: self.purpose, index: self.builder.0.finish(), tangents }
    }

    /// Does whatever work is left, and reports now and then how much of it is done, from 0 to 1.
    pub fn run_with(mut self, mut progress: impl FnMut(f64)) -> Prepared {
        while !self.advance(REPORT_EVERY) {
            progress(self.progress());
        }
        progress(1.0);
        self.run()
    }
}

impl Grid {
    /// Spends time and memory now to make a profile's paths faster, and returns the bytes that it
    /// added. It buys speed only: costs stay the same, and edits stay quick and exact. Call it again
    /// when [`Grid::worth_preparing`] says so, to win back the speed that edits have cost.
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

    /// Whether preparing a profile would pay: it has not been prepared, or edits have since cost
    /// much of the speed. It takes no time, so a game can ask at every frame.
    pub fn worth_preparing(&self, profile: ProfileId) -> Result<bool> {
        let mover = self.mover(profile)?;
        Ok(mover.indexes.prepared.as_ref().is_none_or(|index| index.is_worn(&mover.view.board)))
    }

    /// The work of [`Grid::prepare`] as a value, to be run in slices or on another thread.
    pub fn preparation(&self, profile: ProfileId) -> Result<Preparation> {
        let board: &Board = &self.mover(profile)?.view.board;
        pace::reserve(2 * size_of_val(&board.words[..]))?;
        let copy = Arc::new(board.clone());
        let builder = AssertUnwindSafe(Sliced::new(|pace| Index::build(copy, pace)));
        let survey = Snapshot::new(&self.cells, &self.mover(profile)?.view).map(Survey::new);
        Ok(Preparation { purpose: Purpose::of(profile, board), builder, survey })
    }

    /// Takes a finished preparation, whatever has changed since it began, and returns the bytes that
    /// it added. One made for another size, wrap, `moves` or `diagonal` is of no use, and adds none.
    /// If the work ran out of memory, that is the error, and the grid stays as it was.
    pub fn install(&mut self, prepared: Prepared) -> Result<usize> {
        let (profile, mut index) = (prepared.purpose.profile, prepared.index?);
        let board = &self.mover(profile)?.view.board;
        if prepared.purpose != Purpose::of(profile, board) {
            return Ok(0);
        }
        index.catch_up(board);
        let (mover, mut tangents) = (&mut self.movers[profile.index() as usize], prepared.tangents);
        if let Some(tangents) = &mut tangents {
            self.cells
                .shape
                .areas()
                .for_each(|floor| tangents.review(&self.cells, &mover.view, floor));
        }
        let bytes = index.bytes() + tangents.as_ref().map_or(0, Tangents::bytes);
        (mover.indexes.prepared, mover.tangents) = (Some(Box::new(index)), tangents);
        Ok(bytes)
    }
}

impl fmt::Debug for Preparation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Preparation")
            .field("profile", &self.purpose.profile)
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for Prepared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prepared").field("profile", &self.purpose.profile).finish_non_exhaustive()
    }
}
