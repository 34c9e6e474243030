//! Plain A* in the open: watched cell by cell, or spread over many frames.

use std::borrow::Borrow;
use std::fmt;

use rustc_hash::FxHashSet;

use super::path::{Path, PathQuery};
use super::searcher::Searcher;
use crate::cells::shape::Cell;
use crate::grid::{Grid, Stamp};
use crate::profile::features::Features;
use crate::profile::pose::Poses;
use crate::search::astar::Outcome;
use crate::search::nearest::Nearest;
use crate::search::scene::{Overlay, Scene};
use crate::search::spaces::Destination;
use crate::search::spaces::walks::WalkSearch;
use crate::search::target::{CheckedGoal, Opening, Target};
use crate::search::trail::Trail;
use crate::types::choices::Ties;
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
    /// An edit may have changed its answer, or this is another grid. Start a new search.
    Stale,
}

/// A path search spread over frames: so many expansions now, and more later. It takes memory only
/// for the cells that it visits.
///
/// It goes on through edits, and turns [stale](Progress::Stale) only for one that opens a way from
/// a cell that it has reached, that touches the path which it ends with, or that leaves it none.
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
    query: PathQuery,
    /// The grid's, as the search last saw it; none once it is stale.
    stamp: Option<Stamp>,
    /// The positions whose steps have changed since it began. Where steps only went or became
    /// dearer, its costs are still lower bounds, so a path that none of these is on is a cheapest one.
    touched: FxHashSet<Cell>,
    run: Run,
}

/// One search by plain A*.
struct Run {
    walks: WalkSearch,
    destination: Destination,
    /// With `nearest`, the best place to stop so far, and its node.
    nearest: Option<(Nearest, u32)>,
    goal_blocked: bool,
    answer: Option<Path>,
}

impl Run {
    fn new(scene: &Scene, start: Cell, aim: &CheckedGoal) -> Self {
        let (destination, goal_blocked) = Self::destination(scene, start, aim);
        let mut walks = WalkSearch::default();
        walks.begin(scene, start, &destination, aim.max_cost);
        // The nearest cell may be anywhere inside the limit, even where the target is out of reach.
        let nearest = aim.nearest.then(|| (Nearest::new(scene, aim, start), 0));
        if aim.nearest {
            walks.astar.roam();
        }
        Self { walks, destination, nearest, goal_blocked, answer: None }
    }

    /// Where the search may end, and whether every goal is blocked. Those still steer it.
    fn destination(scene: &Scene, start: Cell, aim: &CheckedGoal) -> (Destination, bool) {
        let opening = aim.opening(scene, start);
        let blocked = matches!(opening, Opening::GoalBlocked);
        let target = match opening {
            Opening::Arrived
                if Poses::new(scene.view).rotation_on_the_spot(aim.stance).is_some() =>
            {
                Some(Target::Only(start))
            }
            Opening::Arrived => aim.target(scene),
            Opening::GoalBlocked => None,
            Opening::Search(target) => Some(target),
        };
        match target {
            Some(target) => (Destination::new(scene.view, start, target, aim.stance), blocked),
            None => (Destination::nowhere(scene.view, start, aim), blocked),
        }
    }

    /// The status and the trail, once the search has ended.
    fn advance(
        &mut self,
        scene: &Scene,
        expansions: usize,
        watch: &mut dyn FnMut(Event),
    ) -> Option<(Status, Trail)> {
        let Self { walks, destination, nearest, .. } = self;
        let outcome = if self.goal_blocked && nearest.is_none() {
            Outcome::Exhausted
        } else {
            walks.run(scene, destination, expansions, &mut |visit| {
                let score = Score::new(scene.shape().name(visit.cell), visit.g, visit.h);
                if let (Some((nearest, best)), true) = (nearest.as_mut(), visit.closed)
                    && nearest.offer(scene, visit.cell, visit.g)
                {
                    *best = visit.index;
                }
                watch(if visit.closed { Event::Closed(score) } else { Event::Opened(score) });
            })
        };
        Some(match (outcome, nearest) {
            (Outcome::Paused, _) => return None,
            (Outcome::Arrived(end), _) => (Status::Found, walks.trail(scene, end)),
            (Outcome::Exhausted, Some((_, best))) => (Status::Partial, walks.trail(scene, *best)),
            _ if self.goal_blocked => (Status::GoalBlocked, Trail::default()),
            _ if walks.astar.cut_short => (Status::OverBudget, Trail::default()),
            _ => (Status::Unreachable, Trail::default()),
        })
    }
}

impl Search {
    /// Checks the question. Nothing is searched yet.
    pub fn new(grid: &Grid, query: impl Borrow<PathQuery>) -> Result<Self> {
        let query = query.borrow().clone();
        query.smooth.check()?;
        let run = Searcher::of_thread(|searcher| {
            let overlay = &mut searcher.scratch.overlay;
            let (world, start) = query.options.stage(grid, query.from, overlay)?;
            Ok(Run::new(&world.scene(overlay), start, &query.options.aim(world.view, &query.goal)?))
        })?;
        Ok(Self { query, stamp: Some(grid.stamp()), touched: FxHashSet::default(), run })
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
        // The thread lends its overlay, which is as large as the map. `watch` may ask questions too.
        let mut overlay =
            Searcher::of_thread(|searcher| std::mem::take(&mut searcher.scratch.overlay));
        let progress = self.resume(grid, &mut overlay, expansions, &mut watch);
        Searcher::of_thread(|searcher| searcher.scratch.overlay = overlay);
        progress.unwrap_or(Progress::Stale)
    }

    /// None if the search is stale on this grid.
    fn resume(
        &mut self,
        grid: &Grid,
        overlay: &mut Overlay,
        expansions: usize,
        watch: &mut dyn FnMut(Event),
    ) -> Option<Progress> {
        let (query, run, stamp) = (&self.query, &mut self.run, self.stamp?);
        let changes = grid.changes_since(query.options.profile, stamp)?;
        let (world, start) = query.options.stage(grid, query.from, overlay).ok()?;
        let scene = world.compiled(overlay);
        if stamp != grid.stamp() {
            self.stamp = None;
            let mut gains = changes.iter().filter(|change| change.gain).peekable();
            let gained = gains.peek().is_some();
            // What the search has dropped or finished with, it cannot look at again.
            let settled = run.answer.is_some() || run.walks.astar.cut_short;
            // The journal notes nothing of sight, nor of the tolls that `extra` makes.
            let hidden =
                query.options.units.sight || scene.features().contains(Features::EXTRA_TOLLS);
            if hidden || gained && settled || gains.any(|gain| run.walks.labels.has(gain.cell)) {
                return None;
            }
            self.touched.extend(changes.iter().map(|change| change.cell));
            if gained {
                let aim = query.options.aim(world.view, &query.goal).ok()?;
                (run.destination, run.goal_blocked) = Run::destination(&scene, start, &aim);
                run.walks.redirect(&scene, &run.destination);
            }
            self.stamp = Some(grid.stamp());
        }
        if run.answer.is_none() {
            let Some((status, trail)) = run.advance(&scene, expansions, watch) else {
                return Some(Progress::Running);
            };
            run.answer = Some(query.watched_answer(world, overlay, status, trail).ok()?);
        }
        let (path, shape) = (run.answer.as_ref()?, &world.cells.shape);
        let affected = match path.is_found() {
            true => path.cells().iter().any(|&pos| self.touched.contains(&shape.index(pos))),
            false => {
                let goals = query.goal.aim(shape).ok()?.goals;
                self.touched.iter().any(|&cell| run.walks.labels.has(cell))
                    || goals.iter().any(|&goal| self.touched.contains(&shape.index(goal)))
            }
        };
        (!affected).then(|| Progress::Done(path.clone()))
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("answer", &self.run.answer).finish_non_exhaustive()
    }
}

impl Searcher {
    /// A path found by plain A*, with everything that the search did. It takes no short cuts, so an
    /// unreachable goal shows the whole exhausted search. Unless the question names its `ties`, the
    /// path keeps to cells that the search closed.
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
        let scene = world.compiled(&mut scratch.overlay);
        let mut run = Run::new(&scene, start, &query.options.aim(world.view, &query.goal)?);
        let mut events = Vec::new();
        loop {
            if let Some((status, trail)) =
                run.advance(&scene, usize::MAX, &mut |event| events.push(event))
            {
                let ties = query.options.ties.unwrap_or(Ties::Runs);
                let query = query.clone().ties(ties);
                let path = query.watched_answer(world, &mut scratch.overlay, status, trail)?;
                return Ok(Trace { events, path });
            }
        }
    }
}
