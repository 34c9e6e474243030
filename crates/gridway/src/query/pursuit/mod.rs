//! A chaser that follows a moving target, one step a tick.

mod course;
mod plan;
mod replan;
mod tick;

use std::fmt;

use super::searcher::Searcher;
use super::watch::Score;
use crate::grid::Grid;
use crate::search::scene::Overlay;
use crate::types::choices::Facing;
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;
use plan::Plan;
use replan::Circumstances;
pub use tick::{ChaseQuery, Tick, TickStatus};

/// A chaser. Each tick it takes one step along a cheapest path to where its target is then, through
/// edits and moving blockers. It keeps its route unless another is strictly cheaper, so it never
/// dithers, and it reuses its search from tick to tick.
///
/// ```
/// use gridway::{Grid, Pursuit, TickStatus};
/// let grid = Grid::from_text(".....")?;
/// let mut ghost = Pursuit::new((0, 0));
/// assert_eq!(ghost.tick(&grid, (4, 0))?.at, (1, 0));
/// assert_eq!(ghost.tick(&grid, (2, 0))?.status, TickStatus::Caught);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone)]
pub struct Pursuit {
    at: Pos,
    came_from: Option<Pos>,
    /// These two hold once the chaser has stepped or rotated.
    facing: Option<Facing>,
    odd_diagonals: Option<bool>,
    no_reverse: bool,
    plan: Plan,
    last: Option<Circumstances>,
}

impl Pursuit {
    /// A chaser that stands on this cell.
    pub fn new(from: impl Into<Pos>) -> Self {
        Self {
            at: from.into(),
            came_from: None,
            facing: None,
            odd_diagonals: None,
            no_reverse: false,
            plan: Plan::default(),
            last: None,
        }
    }

    /// Forbids turning back on the spot, as for a maze's ghosts. The chaser then follows the cheapest
    /// walk that doubles back only at dead ends, and turns round only if there is no such walk.
    #[must_use]
    pub fn no_reverse(mut self, no_reverse: bool) -> Self {
        if no_reverse != self.no_reverse {
            (self.no_reverse, self.last) = (no_reverse, None);
        }
        self
    }

    /// Where the chaser stands.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// Puts the chaser on another cell. It forgets its route and the way that it faced.
    pub fn place(&mut self, pos: impl Into<Pos>) {
        (self.at, self.came_from, self.last) = (pos.into(), None, None);
        (self.facing, self.odd_diagonals) = (None, None);
    }

    /// The route from where the chaser stands to its target, with A*'s g, h and f at each cell;
    /// empty while it has none.
    pub fn route(&self) -> Vec<Score> {
        let (Some(last), Some(destination)) = (&self.last, &self.plan.destination) else {
            return Vec::new();
        };
        let cells = self.plan.course.ahead().map(|(cell, g)| (last.shape.pos(cell), g));
        cells
            .map(|(pos, g)| Score::new(last.shape.to_named(pos), g, destination.least_from(pos)))
            .collect()
    }

    /// Takes one step toward the target, or holds still and says why. An error changes nothing.
    pub fn tick(&mut self, grid: &Grid, target: impl Into<ChaseQuery>) -> Result<Tick> {
        let query = target.into();
        Searcher::of_thread(|searcher| self.step(grid, &mut searcher.scratch, query))
    }

    /// A whole chase: one tick for each place of the target, up to the catch. `blocked` cells and
    /// allies under the place where the chaser starts are ignored throughout, since they are the
    /// chaser itself. Every tick is checked first, so an error changes nothing.
    ///
    /// ```
    /// use gridway::{Grid, Pursuit};
    /// let ticks = Pursuit::new((0, 0)).chase(&Grid::from_text("....")?, [(3, 0), (2, 0), (1, 0)])?;
    /// assert_eq!(ticks.len(), 2);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn chase(
        &mut self,
        grid: &Grid,
        targets: impl IntoIterator<Item: Into<ChaseQuery>, IntoIter: Clone>,
    ) -> Result<Vec<Tick>> {
        let (origin, targets) = (self.at, targets.into_iter());
        let mut overlay = Overlay::default();
        for query in targets.clone().map(Into::into) {
            let (world, _) = query.options.stage(grid, origin, &mut overlay)?;
            query.options.aim(world.view, &query.goal)?;
        }
        let mut ticks = Vec::new();
        for mut query in targets.map(Into::into) {
            let (view, units) = (grid.world(query.options.profile)?.view, &mut query.options.units);
            let local = |pos| view.board.shape.to_local(pos);
            units.blocked.retain(|&cell| !view.covers(local(origin), local(cell)));
            units.allies.retain(|&cell| !view.covers(local(origin), local(cell)));
            let tick = self.tick(grid, query)?;
            ticks.push(tick);
            if tick.status == TickStatus::Caught {
                break;
            }
        }
        if ticks.is_empty() {
            return Err(Error::bad_value("the list of targets is empty"));
        }
        Ok(ticks)
    }
}

impl fmt::Debug for Pursuit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pursuit")
            .field("at", &self.at)
            .field("no_reverse", &self.no_reverse)
            .finish_non_exhaustive()
    }
}
