//! The ways off a field's *plateaus*: the states whose best steps all cost nothing, so that costs
//! alone cannot say which way leads on.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Field;
use crate::cells::shape::Cell;
use crate::profile::pose::State;

/// For each such state, the fewest steps to one that is not, and the first of them.
#[derive(Clone)]
pub(super) struct Plateaus(FxHashMap<State, (u32, Cell)>);

impl Plateaus {
    /// A breadth-first search back from the plateaus' edges, along free steps that keep the cost.
    pub fn new(field: &Field) -> Self {
        let (steps, poses) = (field.ground.steps(), field.ground.poses);
        let cost = |state| field.flood.cost(steps, state);
        let on_plateau =
            |state| cost(state).is_some() && field.choose(state).is_some_and(|best| best.free);
        let states = field
            .cells()
            .flat_map(|cell| (0..poses.count() as u8).map(move |pose| State { cell, pose }));
        let (mut ways, mut waiting) = (FxHashMap::default(), VecDeque::new());
        for state in states.filter(|&state| on_plateau(state)) {
            poses.each(steps, state, |to, step, _| {
                if step == 0
                    && cost(to) == cost(state)
                    && !ways.contains_key(&state)
                    && !on_plateau(to)
                {
                    ways.insert(state, (1, to.cell));
                    waiting.push_back((1, state));
                }
            });
        }
        while let Some((count, to)) = waiting.pop_front() {
            poses.each_back(steps, to, |from, step| {
                if step == 0
                    && cost(from) == cost(to)
                    && !ways.contains_key(&from)
                    && on_plateau(from)
                {
                    ways.insert(from, (count + 1, to.cell));
                    waiting.push_back((count + 1, from));
                }
            });
        }
        Self(ways)
    }

    /// The first step of the shortest way from any of these states.
    pub fn way_off(&self, states: impl Iterator<Item = State>) -> Option<Cell> {
        states.filter_map(|state| self.0.get(&state)).min().map(|way| way.1)
    }
}
