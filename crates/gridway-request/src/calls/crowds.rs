//! Many units at once: a whole plan, a run of so many ticks, and the live crowd.

use std::sync::MutexGuard;

use gridway::{Crowd, CrowdQuery, Goal, Pos, ProfileId, Unit, UnitId};

use super::{AT, FROM, SAVED};
use crate::answers;
use crate::call::Run::{Ask, Derive, Look, Read};
use crate::error::{Error, Result};
use crate::key::Form;
use crate::kind::Kind::{
    self, Bytes, Cell, CellOrCells, Cells, Flag, Goals, List, Maybe, Nothing, Object, Record, Whole,
};
use crate::kind::Span;
use crate::request::Request;
use crate::value::Value;

const LARGE: Kind = Whole(Span(0.0, 9e15));

static PLANNED: Form = form!((FROM; DESTINATION) with [ProfileId]);
static RUNNING: Form = form!((FROM; ITINERARY, WITHIN, PRIORITY, PACE) with [ProfileId]);

keys! {
    /// Each unit's start and goal.
    PLANNED_UNITS = units: List(&Record("PlanUnit", &PLANNED));
    /// Where the unit must end. Without it, the unit only makes way.
    DESTINATION = to: Cell;
    /// How much work may go into a better plan, once there is one; 0 stops at the first.
    EFFORT = effort: Kind::COUNT;
    /// The most work that may go into finding a first plan.
    MAX_WORK = max_work: LARGE;
    /// Each unit's start and goals.
    RUNNING_UNITS = units: List(&Record("RunUnit", &RUNNING));
    /// The goals to visit, in order.
    ITINERARY = to: CellOrCells;
    /// How many ticks to run.
    TICKS = ticks: Kind::COUNT;
    /// Arrive anywhere this many open-ground steps from a goal.
    WITHIN = within: Kind::REACH;
    /// Of two units in each other's way, the one with the greater goes first; by default 0.
    PRIORITY = priority: Kind::INTEGER;
    /// The ticks that each step takes; by default 1.
    PACE = pace: Whole(Span(1.0, u32::MAX as f64));
    /// The most bytes that the distances to goals may take.
    MEMORY_LIMIT = memory_limit: LARGE;
    /// The most cells that a tick may search for distances. By default it grows with the crowd.
    WORK_LIMIT = work_limit: LARGE;
    /// A goal, or several of which the cheapest counts.
    ANY_GOAL = to: Goals;
    /// The unit, as `add` gave it.
    UNIT = unit: Kind::COUNT;
    /// The units, as `add` gave them.
    GROUP = units: List(&Kind::COUNT);
    /// The cells of the formation.
    SLOTS = slots: Goals;
    /// Whether it stays where it is, whoever pushes.
    HELD = held: Flag;
}

calls! { CROWD_QUESTIONS;
    /// Paths for all the units at once, on which no two ever collide.
    CROWD_PLAN = Method crowd_plan(PLANNED_UNITS; EFFORT, MAX_WORK) with [ProfileId]
        -> Object(&answers::CROWD_PLAN),
        Ask(|grid, _, request| {
            let mut query = CrowdQuery::new(units(request));
            if let Some(effort) = request.get("effort").given() {
                query = query.effort(effort.count());
            }
            if let Some(work) = request.get("max_work").given() {
                query = query.max_work(work.whole() as u64);
            }
            Ok(answers::CROWD_PLAN.of(grid.crowd_plan(&query)?).into())
        });

    /// Runs a live crowd for so many ticks, and gives where each unit stood at each.
    CROWD_RUN = Method crowd_run(RUNNING_UNITS, TICKS) with [ProfileId]
        -> Object(&answers::CROWD_RUN),
        Ask(|grid, _, request| {
            let run = grid.crowd_run(units(request), request.get("ticks").count())?;
            Ok(answers::CROWD_RUN.of(run).into())
        });
}

calls! { CROWD_MAKING;
    /// A live crowd, with no units yet.
    CROWD = Method crowd(; MEMORY_LIMIT, WORK_LIMIT) -> Object(&answers::CROWD),
        Look(|_, request| {
            let mut crowd = Crowd::new();
            if let Some(bytes) = request.get("memory_limit").given() {
                crowd.set_memory_limit(usize::try_from(bytes.whole()).unwrap_or(usize::MAX));
            }
            crowd.set_work_limit(request.get("work_limit").given().map(|cells| cells.whole() as u64));
            Ok(answers::CROWD.changing(crowd).into())
        });

    /// The crowd that its `to_bytes` saved. On the grid as it was then, it makes the same moves.
    CROWD_FROM_BYTES = Method crowd_from_bytes(SAVED) -> Object(&answers::CROWD),
        Ask(|grid, _, request| {
            Ok(answers::CROWD.changing(Crowd::from_bytes(grid, request.get("data").bytes())?).into())
        });
}

calls! { CROWD_CALLS of answers::CROWD;
    /// Puts a unit on a cell, and gives its number, which is never used again.
    CROWD_ADD = Method add(FROM; ANY_GOAL, WITHIN, PRIORITY, PACE) with [ProfileId] -> Kind::COUNT,
        Look(|grid, request| {
            let goals = request.get("to").given().map(|to| goal(request, to.cells()));
            let unit = goals.into_iter().fold(unit(request), Unit::goal);
            Ok(crowd(request).add(grid, unit)?.index().into())
        });

    /// Takes a unit away.
    CROWD_REMOVE = Method remove(UNIT) -> Nothing,
        Read(|request| done(crowd(request).remove(id(request))));

    /// Gives a unit a new goal. Units that are sent to one place spread round it.
    CROWD_SEND = Method send(UNIT, ANY_GOAL; WITHIN) -> Nothing,
        Look(|grid, request| {
            done(crowd(request).send(grid, id(request), goal(request, request.get("to").cells())))
        });

    /// Gives a unit goals to visit in order.
    CROWD_SEND_THROUGH = Method send_through(UNIT, ITINERARY; WITHIN) -> Nothing,
        Look(|grid, request| done(crowd(request).send_through(grid, id(request), itinerary(request))));

    /// Sends each unit to a different slot, at the least total cost.
    CROWD_SEND_FORMATION = Method send_formation(GROUP, SLOTS) -> Nothing,
        Ask(|grid, _, request| {
            let units = request.get("units").items().iter();
            let units: Vec<_> = units.map(|unit| UnitId::from_index(unit.count())).collect();
            done(crowd(request).send_formation(grid, &units, request.get("slots").cells()))
        });

    /// Takes a unit's goal away. It then steps aside for others, and returns.
    CROWD_STOP = Method stop(UNIT) -> Nothing, Read(|request| done(crowd(request).stop(id(request))));

    /// Holds a unit still, or lets it go.
    CROWD_HOLD = Method hold(UNIT, HELD) -> Nothing,
        Read(|request| done(crowd(request).hold(id(request), request.get("held").flag())));

    /// Puts a unit somewhere else.
    CROWD_PLACE = Method place(UNIT, AT) -> Nothing,
        Look(|grid, request| done(crowd(request).place(grid, id(request), request.get("at").cell())));

    /// Changes a unit's priority.
    CROWD_SET_PRIORITY = Method set_priority(UNIT, PRIORITY) -> Nothing,
        Read(|request| {
            done(crowd(request).set_priority(id(request), request.get("priority").whole() as i32))
        });

    /// Changes a unit's pace.
    CROWD_SET_PACE = Method set_pace(UNIT, PACE) -> Nothing,
        Read(|request| done(crowd(request).set_pace(id(request), request.get("pace").count())));

    /// Moves every unit by at most one step, and gives those that have just visited a goal.
    CROWD_TICK = Method tick() -> List(&Kind::COUNT),
        Ask(|grid, _, request| {
            let mut crowd = crowd(request);
            crowd.tick(grid)?;
            Ok(Value::list(crowd.arrivals().iter().map(|unit| unit.index())))
        });

    /// Where one unit stands, and how it fares.
    CROWD_UNIT = Method unit(UNIT) -> Object(&answers::UNIT_STATE),
        Read(|request| Ok(answers::UNIT_STATE.of(crowd(request).unit(id(request))?).into()));

    /// Every unit, in the order in which they were added.
    CROWD_UNITS = Method units() -> List(&Object(&answers::UNIT_STATE)),
        Derive(|request| Ok(answers::UNIT_STATE.list(crowd(request).units())));

    /// Only their cells, in the same order: the quick way to draw them.
    CROWD_POSITIONS = Method positions() -> Cells,
        Derive(|request| Ok(Value::Cells(crowd(request).units().map(|unit| unit.at).collect())));

    /// The unit that covers a cell, if any does.
    CROWD_UNIT_AT = Method unit_at(AT) -> Maybe(&Kind::COUNT),
        Read(|request| Ok(crowd(request).unit_at(request.get("at").cell()).map(UnitId::index).into()));

    /// The whole crowd as bytes, for the grid's `crowd_from_bytes`. The grid is saved apart.
    CROWD_TO_BYTES = Method to_bytes() -> Bytes,
        Ask(|grid, _, request| Ok(Value::Bytes(crowd(request).to_bytes(grid)?)));

    /// How many units there are.
    CROWD_COUNT = Property count() -> Kind::COUNT, Read(|request| Ok(crowd(request).len().into()));

    /// How many ticks have passed.
    CROWD_TICKS = Property ticks() -> LARGE, Read(|request| Ok(crowd(request).ticks().into()));

    /// The bytes that the distances to goals now take.
    CROWD_MEMORY = Property memory() -> LARGE, Read(|request| Ok(crowd(request).memory().into()));
}

fn crowd(request: &Request) -> MutexGuard<'_, Crowd> {
    request.receiver().lock()
}

fn id(request: &Request) -> UnitId {
    UnitId::from_index(request.get("unit").count())
}

fn done(outcome: gridway::Result<()>) -> Result<Value> {
    outcome.map(Value::from).map_err(Error::from)
}

fn goal(request: &Request, cells: &[Pos]) -> Goal {
    let reach = request.get("within").given().map(Value::reach);
    reach.into_iter().fold(Goal::any(cells), Goal::within)
}

fn itinerary(request: &Request) -> impl Iterator<Item = Goal> {
    request.get("to").cells().chunks(1).map(|cell| goal(request, cell))
}

/// A unit with no goal.
fn unit(request: &Request) -> Unit {
    let pace = request.get("pace").given().map_or(1, Value::count);
    let unit = Unit::new(request.get("from").cell()).profile(request.profile_id());
    unit.priority(request.get("priority").whole() as i32).pace(pace)
}

/// Each of `units`, with the question's profile unless it has its own.
fn units(request: &Request) -> impl Iterator<Item = Unit> {
    let own = request.get("units").records().map(|own| own.laid_over(request));
    own.map(|own| itinerary(&own).fold(unit(&own), Unit::then))
}
