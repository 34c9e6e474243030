//! The questions that a game's AI asks about many starts or many goals.

use std::sync::MutexGuard;

use gridway::{CheapestQuery, DistancesQuery, Goal, GoalSet, PathQuery};

use super::{AT, FROM, TO};
use crate::answers;
use crate::call::Run::{Ask, Derive, Read};
use crate::error::Result;
use crate::kind::Kind::{self, CellOrCells, Cells, Flag, List, Maybe, Object};
use crate::request::Request;
use crate::value::Value;

keys! {
    /// The starts.
    STARTS = from: CellOrCells;
    /// The goals.
    GOALS = to: CellOrCells;
    /// The goals to begin with.
    FIRST_GOALS = cells: Cells;
    /// How many goals to give at most.
    HOW_MANY = count: Kind::COUNT;
}

calls! { AI_QUESTIONS;
    /// The cost from each start to each goal: a row for each start, with nothing where no path exists.
    DISTANCES = Method distances(STARTS, GOALS) with [DistancesQuery] as "costs"
        -> List(&List(&Maybe(&Kind::NUMBER))),
        Ask(|grid, searcher, request| {
            Ok(Value::list(searcher.distances(grid, pairs(request)?)?.into_iter().map(Value::list)))
        });

    /// Whether `path` would find a way.
    CONNECTED = Method connected(FROM, TO) with [Goal, PathQuery] -> Flag,
        Ask(|grid, searcher, request| Ok(searcher.connected(grid, request.path_query()?)?.into()));

    /// A different goal for each start, for as many as can have one, at the least total cost.
    ASSIGN = Method assign(STARTS, GOALS) with [DistancesQuery] -> Object(&answers::ASSIGNMENT),
        Ask(|grid, searcher, request| {
            Ok(answers::ASSIGNMENT.of(searcher.assign(grid, pairs(request)?)?).into())
        });
}

calls! { GOAL_SET_MAKING;
    /// A set of goals that is built once, changed an item at a time, and asked for its cheapest.
    GOAL_SET = Method goal_set(FIRST_GOALS) -> Object(&answers::GOAL_SET),
        Ask(|_, _, request| {
            let goals: GoalSet = request.get("cells").cells().iter().copied().collect();
            Ok(answers::GOAL_SET.changing(goals).into())
        });
}

calls! { GOAL_SET_CALLS of answers::GOAL_SET;
    /// Adds a goal, and says whether it is new.
    GOAL_SET_ADD = Method add(AT) -> Flag,
        Ask(|grid, _, request| {
            grid.terrain(request.get("at").cell())?;
            Ok(set(request).insert(request.get("at").cell()).into())
        });

    /// Takes a goal away, and says whether it was there.
    GOAL_SET_REMOVE = Method remove(AT) -> Flag,
        Read(|request| Ok(set(request).remove(request.get("at").cell()).into()));

    /// Whether a cell is one of the goals.
    GOAL_SET_CONTAINS = Method contains(AT) -> Flag,
        Read(|request| Ok(set(request).contains(request.get("at").cell()).into()));

    /// How many goals there are.
    GOAL_SET_COUNT = Property count() -> Kind::COUNT, Read(|request| Ok(set(request).len().into()));

    /// The goals, by rows.
    GOAL_SET_CELLS = Method cells() -> Cells, Derive(|request| Ok(set(request).cells().into()));

    /// The goals that are cheapest to get to from a cell, cheapest first, each with its path.
    GOAL_SET_CHEAPEST = Method cheapest(FROM, HOW_MANY) with [CheapestQuery]
        -> List(&Object(&answers::REACHED)),
        Ask(|grid, searcher, request| {
            let count = request.get("count").count() as usize;
            let query = request.apply(CheapestQuery::new(request.get("from").cell(), count))?;
            let found = searcher.cheapest(grid, &set(request), query)?.into_iter();
            Ok(answers::REACHED.list(found.map(|(goal, path)| (goal, request.path(grid, path)))))
        });
}

fn set(request: &Request) -> MutexGuard<'_, GoalSet> {
    request.receiver().lock()
}

fn pairs(request: &Request) -> Result<DistancesQuery> {
    request.apply(DistancesQuery::new(request.get("from").cells(), request.get("to").cells()))
}
