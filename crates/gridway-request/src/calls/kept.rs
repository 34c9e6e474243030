//! What can be asked of a range, a field, a pursuit and a sliced search.

use std::collections::BinaryHeap;

use gridway::{
    ChaseQuery, Facing, Field, Goal, Grid, Progress, Pursuit, Range, Search, Searcher, Status,
};

use super::{AT, CELL_SIZE, INCLUDE, cell_size};
use crate::answers;
use crate::call::Run::{Ask, Derive, Look, Read};
use crate::choices;
use crate::error::Result;
use crate::kind::Kind::{
    self, Cell, CellNumbers, Cells, Choice, Flag, Goals, List, Maybe, Nothing, Number, Numbers,
    Object, Point,
};
use crate::kind::Span;
use crate::request::Request;
use crate::value::Value;

keys! {
    /// Which floor; by default the start's.
    FLOOR = floor: Kind::INTEGER;
    /// The way that the unit faces.
    UNIT_FACING = facing: Choice(&choices::FACING);
    /// How many diagonals it has taken.
    DIAGONALS = diagonals_taken: Kind::COUNT;
    /// Where the unit is, in world space.
    WHERE = point: Kind::FloorPoint;
    /// The cell to strike.
    VICTIM = target: Cell;
    /// Where the quarry now stands; of several cells, the cheapest counts.
    TARGET = target: Goals;
    /// How much a distant refuge outweighs the danger on the way; by default 1.2.
    BOLDNESS = boldness: Number(Span(1.0, 10.0));
    /// The most cells to expand.
    EXPANSIONS = expansions: Kind::COUNT;
}

fn range(request: &Request) -> &Range {
    request.receiver().get()
}

calls! { RANGE_CALLS of answers::RANGE;
    /// Each cell with its least cost, by rows, the start included.
    RANGE_CELLS = Property cells() -> CellNumbers,
        // A heap sort, for a tenth of the standard sort's code.
        Read(|request| Ok(range(request).cells().collect::<BinaryHeap<_>>().into_sorted_vec().into()));

    /// With `attack`, every cell that the unit could strike this turn, by rows.
    RANGE_THREAT = Property threat() -> Maybe(&Cells),
        Read(|request| Ok(range(request).threat().into()));

    /// Whether the unit may end its turn on a cell.
    RANGE_CONTAINS = Method contains(AT) -> Flag,
        Read(|request| Ok(range(request).contains(request.get("at").cell()).into()));

    /// The least cost of moving to a cell, if it is in the range.
    RANGE_COST = Method cost(AT) -> Maybe(&Kind::NUMBER),
        Read(|request| Ok(range(request).cost(request.get("at").cell()).into()));

    /// The way that the unit faces after its cheapest path to a cell, if it has a facing there.
    RANGE_FACING = Method facing(AT) -> Maybe(&Choice(&choices::FACING)),
        Read(|request| Ok(range(request).facing(request.get("at").cell()).map(Facing::as_str).into()));

    /// The path to a cell, with no new search, if it is in the range.
    RANGE_PATH_TO = Method path_to(AT; INCLUDE) -> Maybe(&Object(&answers::PATH)),
        Read(|request| {
            let path = range(request).path_to(request.get("at").cell());
            Ok(path.map(|path| answers::PATH.of(path).including(request.get("include"))).into())
        });

    /// The cells of the range from which the unit can strike a target, cheapest first.
    RANGE_ATTACK_FROM = Method attack_from(VICTIM) -> Cells,
        Ask(|grid, _, request| {
            Ok(range(request).attack_from(grid, request.get("target").cell())?.into())
        });

    /// The range's border in world space, as closed loops.
    RANGE_OUTLINE = Method outline(CELL_SIZE.optional(), FLOOR.optional()) -> List(&List(&Point)),
        Derive(|request| {
            let (range, cell) = (range(request), cell_size(request)?);
            let loops = match request.get("floor").given() {
                Some(floor) => range.outline_on(floor.whole() as i32, cell),
                None => range.outline(cell),
            };
            Ok(Value::list(loops.into_iter().map(Value::list)))
        });
}

fn field(request: &Request) -> &Field {
    request.receiver().get()
}

calls! { FIELD_CALLS of answers::FIELD;
    /// Whether any goal is open. If none is, no cell has a cost.
    FIELD_STATUS = Property status() -> Choice(&choices::FIELD_STATUS),
        Read(|request| {
            let status = field(request).status();
            Ok(if status == Status::Found { "ok" } else { status.as_str() }.into())
        });

    /// Every cell's cost, by floors and then by rows; infinity where a cell is closed or cut off.
    FIELD_COSTS = Property costs() -> Numbers,
        Derive(|request| {
            let costs = field(request).costs();
            Ok(Value::Numbers(costs.map(|cost| cost.map_or(f64::INFINITY, f64::from)).collect()))
        });

    /// The cost from a cell, unless it is closed or cut off.
    FIELD_COST = Method cost(AT) -> Maybe(&Kind::NUMBER),
        Read(|request| Ok(field(request).cost(request.get("at").cell()).into()));

    /// The step to take from a cell, unless the unit has arrived or is cut off.
    FIELD_NEXT = Method next(AT) -> Maybe(&Cell),
        Read(|request| Ok(field(request).next(request.get("at").cell()).into()));

    /// The step for a unit that has a facing, or has taken diagonals, where those have rules.
    FIELD_NEXT_FOR = Method next_for(AT; UNIT_FACING, DIAGONALS) -> Maybe(&Cell),
        Read(|request| {
            let facing = request.get("facing").given().map(Value::parse::<Facing>).transpose()?;
            let (at, diagonals) = (request.get("at").cell(), request.get("diagonals_taken").count());
            Ok(field(request).next_for(at, facing, diagonals).into())
        });

    /// A unit vector for a unit at any point, which never leads into a wall; none once it has
    /// arrived, where it is cut off, and where it must take a link or stairs.
    FIELD_HEADING = Method heading(WHERE, CELL_SIZE.optional()) -> Maybe(&Point),
        Read(|request| {
            let at = super::geometry::point(request.get("point"));
            Ok(field(request).heading(at, cell_size(request)?).into())
        });

    /// A field whose steps lead away from the goals, and past them rather than into a corner.
    FIELD_FLIGHT = Method flight(BOLDNESS.optional()) -> Object(&answers::FIELD),
        Derive(|request| {
            let boldness = request.get("boldness").given().map_or(1.2, Value::number);
            Ok(answers::FIELD.of(field(request).flight(boldness)?).into())
        });
}

calls! { PURSUIT_CALLS of answers::PURSUIT;
    /// Where the chaser stands.
    PURSUIT_AT = Property at() -> Cell,
        Read(|request| Ok(request.receiver().lock::<Pursuit>().at().into()));

    /// Takes one step along a cheapest path to the target. With no path, stays and says why.
    PURSUIT_TICK = Method tick(TARGET) with [Goal, ChaseQuery] -> Object(&answers::TICK),
        Ask(|grid, _, request| {
            let query = request.chase_query(request.get("target").cells())?;
            let tick = request.receiver().lock::<Pursuit>().tick(grid, query)?;
            Ok(answers::TICK.of(request.tick(grid, tick)).into())
        });

    /// The route ahead, from the chaser to its target; empty with no path.
    PURSUIT_ROUTE = Method route() -> List(&Object(&answers::SCORE)),
        Derive(|request| Ok(answers::SCORE.list(request.receiver().lock::<Pursuit>().route())));

    /// Puts the chaser somewhere else. It forgets its route and its facing.
    PURSUIT_PLACE = Method place(AT) -> Nothing,
        Look(|_, request| {
            request.receiver().lock::<Pursuit>().place(request.get("at").cell());
            Ok(Value::None)
        });
}

/// A search, how it stands, and the parts that its path is to show.
pub(super) struct Sliced {
    pub search: Search,
    pub progress: Progress,
    pub include: Value,
    pub faced: bool,
}

calls! { SEARCH_CALLS of answers::SEARCH;
    /// Expands at most this many cells, and says how the search stands.
    SEARCH_ADVANCE = Method advance(EXPANSIONS) -> Choice(&choices::SEARCH_STATUS), Ask(advance);

    /// The answer, once the search is done.
    SEARCH_PATH = Property path() -> Maybe(&Object(&answers::PATH)),
        Derive(|request| {
            let sliced = request.receiver().lock::<Sliced>();
            let Progress::Done(path) = &sliced.progress else { return Ok(Value::None) };
            Ok(answers::PATH.of(path.clone()).including(&sliced.include).with("facing", sliced.faced).into())
        });
}

fn advance(grid: &Grid, _: &mut Searcher, request: &Request) -> Result<Value> {
    let Sliced { search, progress, .. } = &mut *request.receiver().lock();
    if matches!(progress, Progress::Running) {
        *progress = search.advance(grid, request.get("expansions").count() as usize);
    }
    Ok(Value::from(match progress {
        Progress::Running => "running",
        Progress::Done(_) => "done",
        _ => "stale",
    }))
}
