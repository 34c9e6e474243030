//! A journey over several turns.

use std::borrow::Borrow;

use super::crossings::{self, Crossing};
use super::goal::Goal;
use super::options::{Options, pose_options, shared_options};
use super::route_shape;
use super::searcher::Searcher;
use super::solve::solve;
use super::ties::ties_option;
use super::turn_rules::{TurnRules, turn_options};
use crate::accel::fewest_turns::Itinerary;
use crate::accel::flood::{Flood, Flooded};
use crate::accel::{Engine, Scratch, World};
use crate::grid::Grid;
use crate::profile::features::Features;
use crate::profile::pose::{Poses, Stance, State};
use crate::search::astar::{Node, STAY};
use crate::search::pose_flood::Sources;
use crate::search::scene::Scene;
use crate::search::spaces::Destination;
use crate::search::spaces::turns::{Departure, Steering};
use crate::search::target::Target;
use crate::search::ties::prints_of;
use crate::types::choices::Facing;
use crate::types::cost::Cost;
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::status::Status;
use crate::types::step::Step;

/// The cells of a path past which a field is worth its time.
const LONG_ROUTE: usize = 12;

/// Asks for the fewest turns to a goal. See [`Searcher::route`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct RouteQuery {
    from: Pos,
    goal: Goal,
    turn: TurnRules,
    options: Options,
}

shared_options!(RouteQuery);
ties_option!(RouteQuery);
turn_options!(RouteQuery);
pose_options!(RouteQuery: facing, arrive_facing, diagonals_taken);

impl RouteQuery {
    /// From a cell to a goal, with this much movement each turn, from 0 to 1e9.
    pub fn new(from: impl Into<Pos>, to: impl Into<Goal>, budget: impl Into<f64>) -> Self {
        Self {
            from: from.into(),
            goal: to.into(),
            turn: TurnRules::new(budget.into()),
            options: Options::default(),
        }
    }
}

/// A journey in the fewest turns, or the reason that there is none. Each turn is one move inside
/// that turn's range, and unspent budget is lost.
///
/// ```
/// let route = gridway::Grid::from_text("......")?.route((0, 0), (5, 0), 2)?;
/// assert_eq!(route.turns(), 3);
/// assert_eq!(route.stops(), [(2, 0), (4, 0), (5, 0)]);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    status: Status,
    stops: Vec<Pos>,
    cells: Vec<Pos>,
    steps: Vec<Step>,
    facings: Vec<Option<Facing>>,
    cost: Cost,
    last_turn: Cost,
}

impl Route {
    /// Whether a route was found, and if not, why. [`Status::OverBudget`] also means that a path
    /// exists which these turns cannot follow.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the route reaches a goal. A partial one does not.
    pub fn is_found(&self) -> bool {
        self.status == Status::Found
    }

    /// How many turns it takes: 0 if the unit is already there, or there is no route.
    pub fn turns(&self) -> usize {
        self.stops.len()
    }

    /// Where each turn ends. The last is the end of the route.
    pub fn stops(&self) -> &[Pos] {
        &self.stops
    }

    /// Every cell, start and end included; empty if there is no route.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// Each step from one cell to the next, as for [`Path::steps`](crate::Path::steps).
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The way that the unit faces at each stop, from which its next turn starts; none while it has
    /// been given no facing and has not walked.
    pub fn facings(&self) -> &[Option<Facing>] {
        &self.facings
    }

    /// What all the turns spend together; none if there is no route.
    pub fn cost(&self) -> Option<Cost> {
        self.status.has_way().then_some(self.cost)
    }

    /// What the last turn spends, which is the least of any route of as few turns.
    pub fn last_turn(&self) -> Option<Cost> {
        self.status.has_way().then_some(self.last_turn)
    }

    fn without_moves(status: Status, cells: Vec<Pos>) -> Self {
        Self {
            status,
            stops: Vec::new(),
            cells,
            steps: Vec::new(),
            facings: Vec::new(),
            cost: Cost::ZERO,
            last_turn: Cost::ZERO,
        }
    }

    /// From a search's nodes, each with what its turn has spent.
    fn new(scene: &Scene, status: Status, chain: &[Node<State>], options: &Options) -> Self {
        let shape = scene.shape();
        let mut route = Self::without_moves(status, vec![shape.name(chain[0].state.cell)]);
        let (mut crossed, mut ends) = (Vec::new(), Vec::new());
        for turn in chain.chunk_by(|_, next| next.dir != STAY) {
            for step in turn.windows(2) {
                let (from, to, into) =
                    (step[0].state.cell, step[1].state.cell, route.cells.len() as u32);
                let crossing = Crossing::of(scene, from, to, step[1].dir.into());
                crossed.extend(crossing.map(|crossing| Crossing { into, ..crossing }));
                route.cells.push(shape.name(to));
            }
            ends.push(route.cells.len() - 1);
            route.last_turn = Cost(turn[turn.len() - 1].g);
            route.cost += route.last_turn;
        }
        route.steps = crossings::steps(shape, &route.cells, &crossed, options.facing);
        route.stops = ends.iter().map(|&end| route.cells[end]).collect();
        let facing =
            |end: usize| end.checked_sub(1).map_or(options.facing, |step| route.steps[step].facing);
        route.facings = ends.into_iter().map(facing).collect();
        if let (Some(last), Status::Found) = (route.facings.last_mut(), status) {
            *last = options.arrive_facing.or(*last);
        }
        route
    }
}

/// Finds the cost to a target from every position within `limit`, if that is quick.
fn flood_from(
    flood: &mut Flood,
    world: World,
    scratch: &mut Scratch,
    target: &Target,
    limit: u64,
) -> bool {
    let (poses, overlay) = (Poses::new(world.view), std::mem::take(&mut scratch.overlay));
    let (scene, mut seeds) = (world.scene(&overlay), Vec::new());
    let mut sow = |cell| {
        seeds.extend((scene.is_open(cell) && target.holds(&scene, cell)).then_some((cell, 0)));
        false
    };
    match target {
        _ if poses.count() > 1 => {}
        Target::Only(goal) => _ = sow(*goal),
        Target::Any(goals) => _ = goals.iter().copied().any(sow),
        Target::Near(goals, reach) => _ = scene.any_near(goals, world.view.size(), *reach, sow),
    }
    if !seeds.is_empty() {
        let flooded = Flooded { steps: scene.steps(), poses, features: scene.features() };
        flood.fill(
            scratch,
            flooded,
            Sources { seeds: &seeds, stance: Stance::default(), max_cost: limit },
        );
    }
    scratch.overlay = overlay;
    !seeds.is_empty()
}

impl Searcher {
    /// The fewest turns to a goal and, among those, the least spent in the last turn.
    ///
    /// ```
    /// use gridway::{Grid, RouteQuery, Searcher};
    /// let query = RouteQuery::new((0, 0), (4, 0), 2).allies([(2, 0)]);
    /// let route = Searcher::new().route(&Grid::from_text(".....")?, query)?;
    /// assert_eq!(route.stops(), [(1, 0), (3, 0), (4, 0)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn route(&mut self, grid: &Grid, query: impl Borrow<RouteQuery>) -> Result<Route> {
        self.answer_route(grid, query.borrow())
    }

    fn answer_route(&mut self, grid: &Grid, query: &RouteQuery) -> Result<Route> {
        let scratch = &mut *self.scratch;
        let (world, start) = query.options.stage(grid, query.from, &mut scratch.overlay)?;
        let aim = query.options.aim(world.view, &query.goal)?;
        let allowance =
            query.turn.allowance(&world.scene(&scratch.overlay), &query.options.units)?;
        let (status, path) = solve(world, scratch, start, &aim);
        let Some(&end) = path.cells.last().filter(|_| path.cells.len() > 1 || path.cost > 0) else {
            let cells = Vec::from_iter(status.has_way().then_some(query.from));
            return Ok(Route::without_moves(status, cells));
        };

        let scene = world.compiled(&mut scratch.overlay);
        let end = Target::Only(scene.shape().cell(end));
        let (target, stance) = match status {
            Status::Found => (aim.target_from(&scene, start).unwrap_or(end), aim.stance),
            _ => (end, Stance { arrive_facing: None, ..aim.stance }),
        };
        let destination = Destination::new(world.view, start, target, stance);
        let (features, departure) =
            (scene.features(), Departure { scene: &scene, start, stance, allowance: &allowance });
        let is_plain =
            scratch.switches.admit(Engine::Buckets, features) && !features.contains(Features::FREE);
        let known = is_plain
            .then(|| Itinerary::along(departure, prints_of(scene.steps(), &path)))
            .flatten();
        let direct = known.as_ref().filter(|known| known.wastes_nothing());
        let direct = direct.and_then(|known| route_shape::despite_allies(departure, known));
        let search = |flood: &mut Flood| {
            // Open ground says little of a long way over varied prices or round walls. A field says
            // all of it, and leaves the search only what turns waste.
            let least = destination.least_from(world.cells.shape.pos(start));
            let far = path.cells.len() > LONG_ROUTE && path.cost > least + least / 256;
            let limit = path.cost + allowance.budget.min(path.cost);
            let flooded = far && flood_from(flood, world, scratch, &destination.target, limit);
            let scene = world.scene(&scratch.overlay);
            let rest = |cell| flood.cost(scene.steps(), State { cell, pose: 0 }).unwrap_or(limit);
            let steering = Steering { destination: &destination, rest: flooded.then_some(&rest) };
            let departure = Departure { scene: &scene, start, stance, allowance: &allowance };
            let quick = known.and_then(|known| {
                let labels = &mut scratch.wave.distances;
                let best = scratch.fewest_turns.improve(departure, steering, &known, labels);
                route_shape::despite_allies(departure, &best.unwrap_or(known))
            });
            quick.map_or_else(|| scratch.turns.route(departure, steering), |chain| Ok(Some(chain)))
        };
        let chain = direct.map_or_else(|| Flood::with_spare(search), |chain| Ok(Some(chain)));
        let scene = world.scene(&scratch.overlay);
        let departure = Departure { scene: &scene, start, stance, allowance: &allowance };
        scratch.turns.astar.release();
        Ok(match chain? {
            Some(mut chain) => {
                route_shape::reshape(departure, aim.ties, &path, &mut chain);
                Route::new(&scene, status, &chain, &query.options)
            }
            None => Route::without_moves(Status::OverBudget, Vec::new()),
        })
    }
}

impl Grid {
    /// The fewest turns to a goal for the default profile. [`Searcher::route`] takes every option.
    pub fn route(
        &self,
        from: impl Into<Pos>,
        to: impl Into<Goal>,
        budget: impl Into<f64>,
    ) -> Result<Route> {
        let query = RouteQuery::new(from, to, budget);
        Searcher::of_thread(|searcher| searcher.route(self, &query))
    }
}
