//! The questions about one unit's movement: path, range, route, field and chase.

use gridway::{
    ChaseQuery, FieldQuery, Goal, Grid, Path, PathQuery, Pos, Progress, Pursuit, RangeQuery,
    RouteQuery, Search, Searcher, Tick,
};

use super::{BUDGET, FROM, INCLUDE, Sliced, TO};
use crate::answers::{self, Watched};
use crate::call::Run::{Ask, Look};
use crate::choices::ROUTE_PART;
use crate::error::Result;
use crate::key::Form;
use crate::kind::Kind::{Cells, Choice, Goals, List, Number, Object, Record};
use crate::kind::Span;
use crate::request::Request;
use crate::value::Value;

static RANGE_QUERY: Form = form!((FROM, BUDGET) with [RangeQuery]);

keys! {
    /// Each unit's range, laid over the options given here. `attack` is 1 to 1 by default.
    RANGES = units: List(&Record("RangeQuery", &RANGE_QUERY));
    /// Parts of the answer that are worked out only on request.
    ROUTE_PARTS = include: List(&Choice(&ROUTE_PART));
    /// Where the quarry stands at each tick.
    QUARRY = target: Goals;
    /// Lead away from the goals. Bolder units pass nearer to reach a better refuge; 1.2 is usual.
    FLIGHT = flight: Number(Span(1.0, 10.0));
}

calls! { QUESTIONS;
    /// A cheapest path, or the reason that there is none.
    PATH = Method path(FROM, TO; INCLUDE) with [Goal, PathQuery] -> Object(&answers::PATH),
        Ask(|grid, searcher, request| {
            let path = searcher.path(grid, request.path_query()?)?;
            Ok(request.path(grid, path).into())
        });

    /// Every cell where a unit with this budget may end its turn.
    RANGE = Method range(FROM, BUDGET) with [RangeQuery] -> Object(&answers::RANGE),
        Ask(|grid, searcher, request| {
            Ok(answers::RANGE.of(searcher.range(grid, request.range_query()?)?).into())
        });

    /// The cost and the next step from every cell to the cheapest goal.
    FIELD = Method field(TO; FLIGHT) with [Goal, FieldQuery] -> Object(&answers::FIELD), Ask(field);
}

calls! { FURTHER_QUESTIONS;
    /// The same question as `path`, answered by plain A* with every step recorded.
    TRACE = Method trace(FROM, TO; INCLUDE) with [Goal, PathQuery] -> Object(&answers::TRACE),
        Ask(|grid, searcher, request| {
            let trace = searcher.trace(grid, request.path_query()?)?;
            let path = request.path(grid, trace.path().clone());
            Ok(answers::TRACE.of(Watched { trace, path }).into())
        });

    /// The same question as `path`, to be answered a slice at a time.
    SEARCH = Method search(FROM, TO; INCLUDE) with [Goal, PathQuery] -> Object(&answers::SEARCH),
        Ask(|grid, _, request| {
            let search = Search::new(grid, request.path_query()?)?;
            let include = request.get("include").clone();
            let faced = request.heeds_facing(grid);
            let sliced = Sliced { search, progress: Progress::Running, include, faced };
            Ok(answers::SEARCH.changing(sliced).into())
        });

    /// Every cell that any of these units could strike this turn, by rows.
    DANGER = Method danger(RANGES) with [RangeQuery] as "cells" -> Cells,
        Ask(|grid, searcher, request| {
            let units = request.get("units").records();
            let side = units.map(|unit| unit.laid_over(request).range_query());
            Ok(searcher.danger(grid, &side.collect::<Result<Vec<_>>>()?)?.into())
        });

    /// The fewest turns to a goal, for a unit with this budget in each.
    ROUTE = Method route(FROM, TO, BUDGET; ROUTE_PARTS) with [Goal, RouteQuery] -> Object(&answers::ROUTE),
        Ask(|grid, searcher, request| {
            let route = answers::ROUTE.of(searcher.route(grid, request.route_query()?)?);
            Ok(route.including(request.get("include")).with("facings", request.heeds_facing(grid)).into())
        });

    /// A chaser that starts on a cell. Call its `tick` as the target moves.
    PURSUIT = Method pursuit(FROM) with [Pursuit] -> Object(&answers::PURSUIT),
        Look(|_, request| Ok(answers::PURSUIT.changing(request.pursuit()?).into()));

    /// A whole pursuit, one tick for each place of the quarry, up to the catch.
    CHASE = Method chase(FROM, QUARRY) with [Goal, ChaseQuery, Pursuit] as "ticks"
        -> List(&Object(&answers::TICK)),
        Ask(|grid, _, request| {
            let ticks = request.pursuit()?.chase(grid, request.chase_queries()?)?;
            Ok(answers::TICK.list(ticks.into_iter().map(|tick| request.tick(grid, tick))))
        });
}

fn field(grid: &Grid, searcher: &mut Searcher, request: &Request) -> Result<Value> {
    let mut field = searcher.field(grid, request.field_query()?)?;
    if let Some(boldness) = request.get("flight").given() {
        field = field.flight(boldness.number())?;
    }
    Ok(answers::FIELD.of(field).into())
}

impl Request {
    /// Whether the answer should say how the unit faces: it was asked about, or costs something.
    pub fn heeds_facing(&self, grid: &Grid) -> bool {
        let turns = |rules: gridway::Rules| rules.rotation > 0.0 || rules.max_rotation.is_some();
        self.names().any(|name| name.ends_with("facing"))
            || grid.rules(self.profile_id()).is_ok_and(turns)
    }

    /// A path, with the parts that this request calls for.
    pub fn path(&self, grid: &Grid, path: Path) -> crate::Object {
        answers::PATH
            .of(path)
            .including(self.get("include"))
            .with("facing", self.heeds_facing(grid))
    }

    pub(super) fn tick(&self, grid: &Grid, mut tick: Tick) -> Tick {
        tick.facing = tick.facing.filter(|_| self.heeds_facing(grid));
        tick
    }

    pub fn path_query(&self) -> Result<PathQuery> {
        self.path_between(self.get("from").cell(), self.get("to").cells())
    }

    pub fn path_between(&self, from: Pos, to: &[Pos]) -> Result<PathQuery> {
        self.apply(PathQuery::new(from, self.goal(to)?))
    }

    pub fn range_query(&self) -> Result<RangeQuery> {
        self.apply(RangeQuery::new(self.get("from").cell(), self.get("budget").number()))
    }

    pub fn route_query(&self) -> Result<RouteQuery> {
        let goal = self.goal(self.get("to").cells())?;
        self.apply(RouteQuery::new(self.get("from").cell(), goal, self.get("budget").number()))
    }

    pub fn field_query(&self) -> Result<FieldQuery> {
        self.apply(FieldQuery::new(self.goal(self.get("to").cells())?))
    }

    pub fn pursuit(&self) -> Result<Pursuit> {
        self.apply(Pursuit::new(self.get("from").cell()))
    }

    pub fn chase_query(&self, target: &[Pos]) -> Result<ChaseQuery> {
        self.apply(ChaseQuery::new(self.goal(target)?))
    }

    /// One query for each tick, made only when it is needed, since each copies the other units.
    pub fn chase_queries(&self) -> Result<impl Iterator<Item = ChaseQuery> + Clone> {
        // Only an option can be refused here, and that is the same at every tick.
        drop(self.chase_query(&[])?);
        Ok(self.get("target").cells().chunks(1).flat_map(|quarry| self.chase_query(quarry).ok()))
    }
}
