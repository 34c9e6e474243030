//! The path question and its answer.

use std::borrow::Borrow;
use std::fmt;

use super::crossings::{self, Crossing};
use super::goal::Goal;
use super::options::{Options, pose_options, shared_options};
use super::searcher::Searcher;
use super::solve::solve;
use super::ties::{self, ties_option};
use super::waypoints::Smoothing;
use crate::accel::{Scratch, World};
use crate::cells::shape::Shape;
use crate::grid::Grid;
use crate::search::scene::Overlay;
use crate::search::target::CheckedGoal;
use crate::search::trail::Trail;
use crate::types::choices::{Facing, StepKind};
use crate::types::cost::Cost;
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::status::Status;
use crate::types::step::Step;

/// Asks for a cheapest path. See [`Searcher::path`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct PathQuery {
    pub(super) from: Pos,
    pub(super) goal: Goal,
    pub(super) options: Options,
    pub(super) smooth: Smoothing,
}

shared_options!(PathQuery);
ties_option!(PathQuery);
pose_options!(PathQuery: facing, arrive_facing, diagonals_taken);

impl PathQuery {
    /// From a cell, which is never paid for and never checked, to a goal.
    #[inline]
    pub fn new(from: impl Into<Pos>, to: impl Into<Goal>) -> Self {
        Self {
            from: from.into(),
            goal: to.into(),
            options: Options::default(),
            smooth: Smoothing::default(),
        }
    }

    /// Also work out [`Path::waypoints`].
    pub fn smooth(mut self, smooth: bool) -> Self {
        self.smooth.wanted = smooth;
        self
    }

    /// With [`Self::smooth`], how far the lines keep from closed cells and fences wherever the path of
    /// cells does: from 0, the default, to 0.5 of a cell.
    pub fn radius(mut self, radius: impl Into<f64>) -> Self {
        self.smooth.radius = radius.into();
        self
    }

    /// The answer, with all that the query asks for beside the cells.
    #[inline]
    pub(super) fn answer(
        &self,
        world: World,
        overlay: &mut Overlay,
        aim: &CheckedGoal,
        (status, trail): (Status, Trail),
    ) -> Result<Path> {
        let goal = match (status, trail.cells.last()) {
            (Status::Found, _) if aim.goals.len() == 1 => Some(0),
            (Status::Found, Some(&end)) => {
                aim.reached(&world.scene(overlay), world.cells.shape.cell(end))
            }
            _ => None,
        };
        let mut path = Path { goal, ..Path::answer(world, overlay, &self.options, status, trail) };
        if let Some(smooth) = self.smooth.check()? {
            path.add_waypoints(world.compiled(overlay).steps(), smooth);
        }
        Ok(path)
    }

    /// The same for a watched search, whose trail has not been shaped.
    pub(super) fn watched_answer(
        &self,
        world: World,
        overlay: &mut Overlay,
        status: Status,
        mut trail: Trail,
    ) -> Result<Path> {
        let (aim, mut scratch) = (self.options.aim(world.view, &self.goal)?, Scratch::default());
        scratch.overlay = std::mem::take(overlay);
        ties::reshape(world, &mut scratch, &aim, status, &mut trail);
        *overlay = scratch.overlay;
        self.answer(world, overlay, &aim, (status, trail))
    }
}

/// A cheapest path, or the reason that there is none.
///
/// ```
/// let path = gridway::Grid::from_text(".2.\n##.")?.path((0, 0), (2, 1))?;
/// assert_eq!(path.cells(), [(0, 0), (1, 0), (2, 0), (2, 1)]);
/// assert_eq!(format!("{:?}", path.costs()), "[0, 2, 3, 4]");
/// assert_eq!(path.turning_points(), [(0, 0), (2, 0), (2, 1)]);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone)]
pub struct Path {
    status: Status,
    /// With its cells as users name them.
    trail: Trail,
    pub(super) shape: Shape,
    pub(super) waypoints: Option<Box<[Pos]>>,
    goal: Option<usize>,
    pub(super) crossings: Vec<Crossing>,
    /// As the question gave them.
    pub(super) facing: Option<Facing>,
    arrive_facing: Option<Facing>,
}

impl Path {
    #[inline]
    pub(super) fn new(shape: Shape, status: Status, mut trail: Trail) -> Self {
        if shape.origin != Pos::default() {
            trail.cells.iter_mut().for_each(|pos| *pos = shape.to_named(*pos));
        }
        Self {
            status,
            trail,
            shape,
            waypoints: None,
            goal: None,
            crossings: Vec::new(),
            facing: None,
            arrive_facing: None,
        }
    }

    /// The answer to a question whose units are loaded in the overlay, with the kind of each step.
    #[inline]
    pub(super) fn answer(
        world: World,
        overlay: &mut Overlay,
        options: &Options,
        status: Status,
        trail: Trail,
    ) -> Self {
        Self {
            crossings: crossings::along(world, overlay, &trail),
            facing: options.facing,
            arrive_facing: options.arrive_facing.filter(|_| status == Status::Found),
            ..Self::new(world.cells.shape, status, trail)
        }
    }

    /// Whether a path was found, and if not, why.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the path reaches a goal. A partial one does not.
    pub fn is_found(&self) -> bool {
        self.status == Status::Found
    }

    /// Which of a [`PathQuery`]'s goals the path reached, as its index: the first, if it reached several.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The cost of the path, whole or partial; none if there is no path.
    pub fn cost(&self) -> Option<Cost> {
        self.status.has_way().then_some(Cost(self.trail.cost))
    }

    /// Every cell, start and end included; empty if there is no path.
    pub fn cells(&self) -> &[Pos] {
        &self.trail.cells
    }

    /// The same cells, owned.
    pub fn into_cells(self) -> Vec<Pos> {
        self.trail.cells
    }

    /// The running cost at each cell, from 0 at the start. The last includes any rotation at the goal.
    pub fn costs(&self) -> Vec<Cost> {
        self.trail.costs().into_iter().map(Cost).collect()
    }

    /// Each step from one cell to the next: its kind, and the way that the unit then faces.
    ///
    /// ```
    /// use gridway::{Grid, Link, StepKind};
    /// let mut grid = Grid::from_text("..#.")?;
    /// grid.add_link(Link::new((1, 0), (3, 0), 2).kind("ladder"))?;
    /// let steps = grid.path((0, 0), (3, 0))?.steps();
    /// assert_eq!((steps[0].kind, steps[1].kind), (StepKind::Walk, StepKind::Link));
    /// assert_eq!(steps[1].via.as_deref(), Some("ladder"));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn steps(&self) -> Vec<Step> {
        crossings::steps(&self.shape, self.cells(), &self.crossings, self.facing)
    }

    /// The way that the unit faces at the end, from which its next question can start; none if there
    /// is no path, or the unit was given no facing and has not walked.
    pub fn facing(&self) -> Option<Facing> {
        let walked = || self.steps().last().map_or(self.facing, |step| step.facing);
        self.arrive_facing.or_else(walked).filter(|_| self.status.has_way())
    }

    /// The start, each cell where the direction changes, and the end. Both ends of a link or of
    /// stairs count, and
    /// both sides of a seam, so a line between two turning points is either walked or a jump.
    pub fn turning_points(&self) -> Vec<Pos> {
        let (cells, shape) = (self.cells(), &self.shape);
        let heading = |to: usize| {
            let crossing =
                self.crossings.binary_search_by_key(&to, |crossing| crossing.into as usize);
            let walked =
                crossing.ok().is_none_or(|index| self.crossings[index].kind == StepKind::Walk);
            let (from, to) = (shape.to_local(cells[to - 1]), shape.to_local(cells[to]));
            (0..shape.dirs().len()).find(|&dir| walked && shape.beside(from, dir) == to)
        };
        let turns = |at: usize| {
            at == 0
                || at + 1 == cells.len()
                || heading(at).is_none_or(|dir| heading(at + 1) != Some(dir))
        };
        (0..cells.len()).filter(|&at| turns(at)).map(|at| cells[at]).collect()
    }

    /// With [`PathQuery::smooth`], a few of the cells between which a unit that moves freely can go
    /// in straight lines: never through a closed cell, a forbidden corner or a fence, and never across
    /// dearer ground than the path that a line replaces.
    pub fn waypoints(&self) -> Option<&[Pos]> {
        self.waypoints.as_deref()
    }
}

impl PartialEq for Path {
    fn eq(&self, other: &Self) -> bool {
        (self.status, self.cells(), self.costs(), &self.waypoints)
            == (other.status, other.cells(), other.costs(), &other.waypoints)
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Path"))
            .field("status", &self.status)
            .field("cost", &self.cost())
            .field("cells", &self.cells())
            .finish_non_exhaustive()
    }
}

impl Searcher {
    /// A cheapest path. "No path" is an answer, whose [`Path::status`] says why; an error means that
    /// the question itself is wrong.
    pub fn path(&mut self, grid: &Grid, query: impl Borrow<PathQuery>) -> Result<Path> {
        self.answer_path(grid, query.borrow())
    }

    fn answer_path(&mut self, grid: &Grid, query: &PathQuery) -> Result<Path> {
        let scratch = &mut *self.scratch;
        let (world, start) = query.options.stage(grid, query.from, &mut scratch.overlay)?;
        let aim = query.options.aim(world.view, &query.goal)?;
        let solved = solve(world, scratch, start, &aim);
        query.answer(world, &mut scratch.overlay, &aim, solved)
    }
}

impl Grid {
    /// A cheapest path for the default profile. [`Searcher::path`] takes every option.
    pub fn path(&self, from: impl Into<Pos>, to: impl Into<Goal>) -> Result<Path> {
        let query = PathQuery::new(from, to);
        Searcher::of_thread(|searcher| searcher.path(self, &query))
    }

    /// Many paths, in the order of their questions. With the `parallel` feature they are found on
    /// rayon's current thread pool; the answers are the same either way.
    ///
    /// ```
    /// use gridway::{Grid, PathQuery};
    /// let grid = Grid::from_text("....")?;
    /// let paths = grid.paths(&[PathQuery::new((0, 0), (3, 0)), PathQuery::new((2, 0), (3, 0))]);
    /// assert_eq!(paths[1].as_ref().unwrap().cells().len(), 2);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn paths(&self, queries: &[PathQuery]) -> Vec<Result<Path>> {
        let answer = |query: &PathQuery| Searcher::of_thread(|searcher| searcher.path(self, query));
        #[cfg(feature = "parallel")]
        {
            use rayon::prelude::*;
            // Questions differ a thousandfold in length, so threads take only a few at a time.
            queries.par_iter().with_max_len(8).map(answer).collect()
        }
        #[cfg(not(feature = "parallel"))]
        queries.iter().map(answer).collect()
    }
}
