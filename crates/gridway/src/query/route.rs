//! A journey over several turns.

use std::borrow::Borrow;

use super::goal::Goal;
use super::options::{Options, shared_options};
use super::range::{TurnRules, turn_options};
use super::searcher::Searcher;
use super::solve::solve;
use crate::cells::shape::Cell;
use crate::grid::Grid;
use crate::search::distances::Distances;
use crate::search::scene::Scene;
use crate::search::target::{Opening, Target};
use crate::search::turn::{Allowance, Arrival, Turns};
use crate::types::cost::Cost;
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::status::Status;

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
turn_options!(RouteQuery);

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

    /// What all the turns spend together; none if there is no route.
    pub fn cost(&self) -> Option<Cost> {
        self.status.has_way().then_some(self.cost)
    }

    /// What the last turn spends, which is the least of any route of as few turns.
    pub fn last_turn(&self) -> Option<Cost> {
        self.status.has_way().then_some(self.last_turn)
    }

    fn without_moves(status: Status, cells: Vec<Pos>) -> Self {
        Self { status, stops: Vec::new(), cells, cost: Cost::ZERO, last_turn: Cost::ZERO }
    }
}

/// Plays turn after turn, each from every cell where the one before could first have ended, and
/// returns the arrivals that lead to the target.
///
/// An earlier stop is never worse than a later arrival, since the unit could wait there. That does
/// not hold on an ally, where it cannot stop, so those cells are open again in every turn.
fn journey(
    scene: &Scene,
    (turns, distances): (&mut Turns, &mut Distances),
    allowance: &Allowance,
    (start, target): (Cell, &Target),
) -> Option<Vec<Arrival>> {
    // Each turn but the last finds a new stop, and raises the offset by what it spends.
    let turn = allowance.budget.min(scene.steps().dearest_path()) + scene.steps().dearest_step();
    distances.begin(scene.shape().len(), turn.saturating_mul(scene.shape().len() as u64 + 1));
    turns.begin();
    let mut starts = vec![(start, Arrival::NO_PARENT)];
    while !starts.is_empty() {
        let first = turns.arrivals.len();
        turns.play(scene, distances, allowance, &starts);
        starts.clear();
        for (index, arrival) in turns.arrivals.iter().enumerate().skip(first) {
            if scene.holds_ally(arrival.cell) {
                distances.forget(arrival.cell);
            } else if arrival.spent > 0 {
                if target.holds(scene, arrival.cell) {
                    return Some(Arrival::chain(&turns.arrivals, index));
                }
                starts.push((arrival.cell, index as u32));
            }
        }
    }
    None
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
        let shape = &world.cells.shape;
        let aim = query.goal.aim(shape)?;
        let allowance =
            query.turn.allowance(&world.scene(&scratch.overlay), &query.options.units)?;
        let (status, path) = solve(world, scratch, start, &aim);
        let [_, .., end] = path.cells[..] else {
            return Ok(Route::without_moves(status, path.cells));
        };

        let scene = world.compiled(&mut scratch.overlay);
        let target = match aim.opening(&scene, start) {
            Opening::Search(target) if status == Status::Found => target,
            _ => Target::Only(shape.cell(end)),
        };
        let memory = (&mut scratch.turns, &mut scratch.wave.distances);
        let chain = journey(&scene, memory, &allowance, (start, &target));
        scratch.turns.release();
        let Some(chain) = chain else {
            return Ok(Route::without_moves(Status::OverBudget, Vec::new()));
        };
        let mut route = Route::without_moves(status, vec![query.from]);
        for turn in chain.chunk_by(|_, next| next.spent > 0) {
            route.cells.extend(turn[1..].iter().map(|arrival| shape.name(arrival.cell)));
            let stop = turn[turn.len() - 1];
            route.stops.push(shape.name(stop.cell));
            route.last_turn = Cost(stop.spent);
            route.cost += route.last_turn;
        }
        Ok(route)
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
