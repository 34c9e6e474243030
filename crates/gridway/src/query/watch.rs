//! Plain A* in the open: watched cell by cell, or spread over many frames.

use std::borrow::Borrow;
use std::fmt;

use super::path::{Path, PathQuery};
use super::searcher::Searcher;
use super::waypoints::Smoothing;
use crate::accel::World;
use crate::cells::shape::Cell;
use crate::grid::{Grid, Stamp};
use crate::profile::builder::ProfileId;
use crate::search::astar::{AStar, Outcome, Visit};
use crate::search::distances::Distances;
use crate::search::heuristic::Heuristic;
use crate::search::nearest::Nearest;
use crate::search::scene::Overlay;
use crate::search::target::{Opening, Target};
use crate::search::trail::{Trail, retrace};
use crate::types::cost::Cost;
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::status::Status;

/// A cell as A* sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The cell.
    pub at: Pos,
    /// The cost from the start to here.
    pub g: Cost,
    /// A lower bound on the cost from here to the goal.
    pub h: Cost,
    /// `g + h`.
    pub f: Cost,
}

impl Score {
    pub(super) fn new(at: Pos, g: u64, h: u64) -> Self {
        Self { at, g: Cost(g), h: Cost(h), f: Cost(g) + Cost(h) }
    }
}

/// One thing that A* did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A cell joined the open list, or got a lower g there.
    Opened(Score),
    /// A cell left the open list with the least f, so its g is final.
    Closed(Score),
}

/// Everything that one A* search did, and its answer. See [`Searcher::trace`].
#[derive(Clone, Debug)]
pub struct Trace {
    events: Vec<Event>,
    path: Path,
}

impl Trace {
    /// Each cell as it was opened and closed, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The answer.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// How a [`Search`] stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    /// It needs more expansions.
    Running,
    /// It has its answer.
    Done(Path),
    /// The grid has been edited since it began, or is another grid. Start a new search.
    Stale,
}

/// A path search spread over frames: so many expansions now, and more later.
///
/// ```
/// use gridway::{Grid, PathQuery, Progress, Search};
/// let grid = Grid::from_text(".#.\n...")?;
/// let mut search = Search::new(&grid, PathQuery::new((0, 0), (2, 0)))?;
/// assert_eq!(search.advance(&grid, 2), Progress::Running);
/// assert!(matches!(search.advance(&grid, 100), Progress::Done(path) if path.is_found()));
/// # Ok::<(), gridway::Error>(())
/// ```
pub struct Search {
    stamp: Stamp,
    profile: ProfileId,
    overlay: Overlay,
    distances: Distances,
    run: Run,
}

/// One search, apart from the memory that it works in.
struct Run {
    astar: AStar,
    nearest: Option<Nearest>,
    goal_blocked: bool,
    smooth: Option<Smoothing>,
    answer: Option<Path>,
}

impl Run {
    fn new(world: World, overlay: &mut Overlay, start: Cell, query: &PathQuery) -> Result<Self> {
        let (aim, scene) = (query.goal.aim(&world.cells.shape)?, world.compiled(overlay));
        let opening = aim.opening(&scene, start);
        let goal_blocked = matches!(opening, Opening::GoalBlocked);
        let target = match opening {
            Opening::Arrived => Target::Only(start),
            Opening::GoalBlocked => Target::Any(aim.cells(&scene).collect()),
            Opening::Search(target) => target,
        };
        // Blocked goals still steer the search, though it can never end on one.
        let heuristic = Heuristic::new(world.view, &target, start);
        let target = if goal_blocked { Target::Any(Vec::new()) } else { target };
        Ok(Self {
            astar: AStar::new(start, target, heuristic, &aim),
            nearest: aim.nearest.then(|| Nearest::new(&scene, &aim, start)),
            goal_blocked,
            smooth: query.smooth.check()?,
            answer: None,
        })
    }

    fn advance(
        &mut self,
        world: World,
        (overlay, distances): (&Overlay, &mut Distances),
        expansions: usize,
        watch: &mut dyn FnMut(Event),
    ) -> Option<Path> {
        if self.answer.is_some() {
            return self.answer.clone();
        }
        let scene = world.scene(overlay);
        let Self { astar, nearest, .. } = self;
        let outcome = if self.goal_blocked && nearest.is_none() {
            Outcome::Exhausted
        } else {
            astar.run(&scene, distances, expansions, &mut |visit, cell, g, h| {
                let score = Score::new(scene.shape().name(cell), g, h);
                match visit {
                    Visit::Opened => watch(Event::Opened(score)),
                    Visit::Closed => {
                        nearest.iter_mut().for_each(|nearest| nearest.offer(&scene, cell, g));
                        watch(Event::Closed(score));
                    }
                }
            })
        };
        let (status, end) = match (outcome, nearest) {
            (Outcome::Paused, _) => return None,
            (Outcome::Arrived(end), _) => (Status::Found, Some(end)),
            (Outcome::Exhausted, Some(nearest)) => (Status::Partial, Some(nearest.best.2)),
            _ if self.goal_blocked => (Status::GoalBlocked, None),
            _ if astar.cut_short => (Status::OverBudget, None),
            _ => (Status::Unreachable, None),
        };
        astar.forget_open(distances);
        let mut prints = Vec::new();
        end.into_iter().for_each(|end| retrace(scene.steps(), distances, end, &mut prints));
        let mut path =
            Path::new(*scene.shape(), status, Trail::from_prints(scene.shape(), &prints));
        if let Some(smooth) = self.smooth {
            path.add_waypoints(scene.steps(), smooth);
        }
        Some(self.answer.insert(path).clone())
    }
}

impl Search {
    /// Checks the question. Nothing is searched yet.
    pub fn new(grid: &Grid, query: impl Borrow<PathQuery>) -> Result<Self> {
        let (query, mut overlay) = (query.borrow(), Overlay::default());
        let (world, start) = query.options.stage(grid, query.from, &mut overlay)?;
        let run = Run::new(world, &mut overlay, start, query)?;
        Ok(Self {
            stamp: grid.stamp(),
            profile: query.options.profile,
            overlay,
            distances: Distances::default(),
            run,
        })
    }

    /// Closes at most this many cells.
    pub fn advance(&mut self, grid: &Grid, expansions: usize) -> Progress {
        self.advance_with(grid, expansions, |_| {})
    }

    /// Closes at most this many cells, and tells `watch` what it does.
    pub fn advance_with(
        &mut self,
        grid: &Grid,
        expansions: usize,
        mut watch: impl FnMut(Event),
    ) -> Progress {
        let Some(world) = grid.world(self.profile).ok().filter(|_| grid.stamp() == self.stamp)
        else {
            return Progress::Stale;
        };
        let memory = (&self.overlay, &mut self.distances);
        self.run
            .advance(world, memory, expansions, &mut watch)
            .map_or(Progress::Running, Progress::Done)
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("answer", &self.run.answer).finish_non_exhaustive()
    }
}

impl Searcher {
    /// A path found by plain A*, with everything that the search did. It takes no short cuts, so an
    /// unreachable goal shows the whole exhausted search.
    ///
    /// ```
    /// use gridway::{Event, Grid, PathQuery, Searcher};
    /// let trace = Searcher::new().trace(&Grid::from_text("...")?, PathQuery::new((0, 0), (2, 0)))?;
    /// let Event::Opened(start) = trace.events()[0] else { panic!() };
    /// assert_eq!((start.g.as_f64(), start.h.as_f64(), start.f.as_f64()), (0.0, 2.0, 2.0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn trace(&mut self, grid: &Grid, query: impl Borrow<PathQuery>) -> Result<Trace> {
        let (query, scratch) = (query.borrow(), &mut *self.scratch);
        let (world, start) = query.options.stage(grid, query.from, &mut scratch.overlay)?;
        let mut run = Run::new(world, &mut scratch.overlay, start, query)?;
        let mut events = Vec::new();
        loop {
            let memory = (&scratch.overlay, &mut scratch.wave.distances);
            if let Some(path) =
                run.advance(world, memory, usize::MAX, &mut |event| events.push(event))
            {
                return Ok(Trace { events, path });
            }
        }
    }
}
