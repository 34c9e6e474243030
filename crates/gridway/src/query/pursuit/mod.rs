//! A chaser that follows a moving target, one step a tick.

mod course;
mod plan;

use std::fmt;

use super::goal::Goal;
use super::options::{Options, shared_options};
use super::searcher::Searcher;
use super::watch::Score;
use crate::accel::Scratch;
use crate::cells::shape::{Cell, Shape};
use crate::grid::{Grid, Stamp};
use crate::search::scene::Overlay;
use crate::types::cost::UNLIMITED;
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;
use crate::types::status::Status;
use plan::Plan;

/// Where a chaser's target is at one tick, and who stands in the way. Wherever a call takes one, a
/// cell or a [`Goal`] will do.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct ChaseQuery {
    goal: Goal,
    options: Options,
}

shared_options!(ChaseQuery);

impl ChaseQuery {
    /// After a target that stands here.
    pub fn new(target: impl Into<Goal>) -> Self {
        Self { goal: target.into(), options: Options::default() }
    }
}

impl<G: Into<Goal>> From<G> for ChaseQuery {
    fn from(target: G) -> Self {
        Self::new(target)
    }
}

/// What a chaser did in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tick {
    /// Where it is now.
    pub at: Pos,
    /// How the chase stands.
    pub status: TickStatus,
}

/// How a chase stands after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TickStatus {
    /// The chaser took a step.
    Moved,
    /// It is at the target, by this tick's step or without one.
    Caught,
    /// It held still, for this reason. [`Status::Partial`] means that it is as near as it can get.
    Stuck(Status),
}

impl TickStatus {
    /// `moved`, `caught`, or the reason's name.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Moved => "moved",
            Self::Caught => "caught",
            Self::Stuck(reason) => reason.as_str(),
        }
    }
}

impl fmt::Display for TickStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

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
    no_reverse: bool,
    plan: Plan,
    last: Option<Circumstances>,
}

/// What the last tick's course was planned for.
#[derive(Clone)]
struct Circumstances {
    stamp: Stamp,
    shape: Shape,
    query: ChaseQuery,
    /// The closed cells and the allies that counted, which depend on where the chaser stood.
    units: [Vec<Cell>; 2],
    status: Status,
}

impl Pursuit {
    /// A chaser that stands on this cell.
    pub fn new(from: impl Into<Pos>) -> Self {
        Self {
            at: from.into(),
            came_from: None,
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
    }

    /// The route from where the chaser stands to its target, with A*'s g, h and f at each cell;
    /// empty while it has none.
    pub fn route(&self) -> Vec<Score> {
        let (Some(last), Some(heuristic)) = (&self.last, &self.plan.heuristic) else {
            return Vec::new();
        };
        let cells = self.plan.course.ahead().map(|(cell, g)| (last.shape.pos(cell), g));
        cells.map(|(pos, g)| Score::new(last.shape.to_named(pos), g, heuristic.at(pos))).collect()
    }

    /// Takes one step toward the target, or holds still and says why. An error changes nothing.
    pub fn tick(&mut self, grid: &Grid, target: impl Into<ChaseQuery>) -> Result<Tick> {
        let query = target.into();
        let (status, shape) =
            Searcher::of_thread(|searcher| self.replan(grid, &mut searcher.scratch, query))?;
        let course = &mut self.plan.course;
        let next = course.next();
        if let Some(next) = next {
            course.advance();
            self.came_from = Some(std::mem::replace(&mut self.at, shape.name(next)));
        }
        let status = match (status, next) {
            (Status::Found, _) if course.next().is_none() => TickStatus::Caught,
            (_, Some(_)) => TickStatus::Moved,
            (reason, None) => TickStatus::Stuck(reason),
        };
        Ok(Tick { at: self.at, status })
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
            query.goal.aim(&world.cells.shape)?;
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

    fn replan(
        &mut self,
        grid: &Grid,
        scratch: &mut Scratch,
        query: ChaseQuery,
    ) -> Result<(Status, Shape)> {
        let (world, start) = query.options.stage(grid, self.at, &mut scratch.overlay)?;
        let shape = world.cells.shape;
        let aim = query.goal.aim(&shape)?;
        let units =
            [&scratch.overlay.closed, &scratch.overlay.allies].map(|marks| marks.cells().to_vec());

        // A change of wrap is an edit like any other: the course's cells are still the same cells.
        let extent =
            |shape: Shape| (shape.width, shape.height, shape.floors, shape.layout, shape.origin);
        let last = self.last.take().filter(|last| extent(last.shape) == extent(shape));
        let same_map = last.as_ref().filter(|last| {
            (last.stamp, last.query.options.profile) == (grid.stamp(), query.options.profile)
        });
        let same_steps = same_map.filter(|last| {
            last.units[0] == units[0] && last.query.options.units.extra == query.options.units.extra
        });
        // What is left of a cheapest path is one too. How near a limit lets it get changes as it goes.
        let standing = same_steps.filter(|last| {
            last.units[1] == units[1]
                && last.query.goal == query.goal
                && last.query.options.units.sight == query.options.units.sight
                && (last.status != Status::Partial || aim.max_cost == UNLIMITED)
        });
        let status = match standing {
            Some(last) => last.status,
            None => {
                if same_map.is_none() {
                    self.plan.map_changed();
                }
                if last.is_none() || self.plan.course.end().is_none() {
                    self.plan.course.replace([(start, 0)]);
                } else if same_steps.is_none() {
                    self.plan.course.reprice(world.compiled(&mut scratch.overlay).steps());
                }
                let behind =
                    self.came_from.filter(|&pos| self.no_reverse && shape.locate(pos).is_some());
                self.plan.update(world, scratch, start, behind.map(|pos| shape.index(pos)), &aim)
            }
        };
        self.last = Some(Circumstances { stamp: grid.stamp(), shape, query, units, status });
        Ok((status, shape))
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
