//! Checks distance fields and flight fields: every cost, and every next step.

use super::super::reference::{self, Cell, Stand};
use super::convert::units;
use super::{Checked, Scene};
use crate::{Facing, Field, Searcher, Status};

impl Scene<'_> {
    pub fn field(&self, searchers: &mut [Searcher]) -> Checked {
        let values = self
            .ask
            .values
            .iter()
            .map(|&value| reference::units(value))
            .chain(std::iter::repeat(0));
        let ends: Vec<(Cell, u64)> = (self.ask.goals.iter().zip(values))
            .flat_map(|(&goal, value)| {
                self.mover.at_goal(self.ask, goal).into_iter().map(move |at| (at, value))
            })
            // A unit that stands on a closed position is its own question's start, and no ally of itself.
            .filter(|&(at, _)| !self.mover.meets_ally(at) || self.mover.price(at).is_none())
            .collect();
        let mut expected = self.mover.field(&ends, self.ask.crowd.arrive_facing);
        expected.iter_mut().for_each(|cost| *cost = cost.filter(|&cost| cost <= self.ask.limit()));
        let status =
            if self.mover.goals_blocked(self.ask) { Status::GoalBlocked } else { Status::Found };
        for (i, searcher) in searchers.iter_mut().enumerate() {
            let field = searcher.field(self.grid, self.field_query())?;
            require_eq!("the status", field.status(), status);
            self.same_costs(&field, &expected)?;
            if i == 0 {
                self.next_steps(
                    &field,
                    &expected,
                    &ends,
                    self.ask.crowd.arrive_facing,
                    self.ask.limit(),
                )?;
                self.flight(&field, &expected).map_err(|error| format!("in flight: {error}"))?;
                let first = Searcher::new().field(&self.untouched.clone(), self.field_query())?;
                let same = self.mover.world.cells().all(|at| field.next(at) == first.next(at));
                require!(same, "other steps after other questions");
            }
        }
        Ok(())
    }

    /// Of the costs of every way to stand, those of the way that the question asks about.
    fn at_start(&self, costs: &[Option<u64>]) -> Vec<Option<u64>> {
        self.mover.world.cells().map(|at| costs[self.mover.number(self.mover.start(at))]).collect()
    }

    fn same_costs(&self, field: &Field, expected: &[Option<u64>]) -> Checked {
        let expected = &self.at_start(expected);
        require_eq!("the count of costs", field.costs().len(), expected.len());
        for ((at, cost), &expected) in self.mover.world.cells().zip(field.costs()).zip(expected) {
            require_eq!(
                format!("the cost at {at:?}"),
                [units(cost), units(field.cost(at))],
                [expected; 2]
            );
        }
        Ok(())
    }

    /// Each cell's step, or its staying put, costs the least that anything could.
    fn next_steps(
        &self,
        field: &Field,
        costs: &[Option<u64>],
        ends: &[(Cell, u64)],
        facing: Option<Facing>,
        limit: u64,
    ) -> Checked {
        let mut values = vec![None; self.mover.world.cells().count()];
        for &(at, value) in ends {
            let least: &mut Option<u64> = &mut values[self.mover.world.index(at)];
            *least = Some(least.map_or(value, |least| least.min(value)));
        }
        let (mover, facings) = (self.mover, self.mover.facings());
        let can_be = |stand: &Stand| stand.facing().is_none_or(|facing| facings.contains(&facing));
        for stand in mover.stands().into_iter().filter(can_be) {
            let onward =
                |(to, step): (Stand, u64)| Some((Some(to.at), step + costs[mover.number(to)]?));
            let mut choices: Vec<(Option<Cell>, u64)> =
                mover.moves(stand).into_iter().filter_map(onward).collect();
            let stay = values[mover.world.index(stand.at)].zip(mover.rotation(stand, facing));
            choices.extend(stay.map(|(value, rotation)| (None, value + rotation)));
            let least = choices.iter().map(|choice| choice.1).min().filter(|&least| least <= limit);
            let next = field.next_for(stand.at, stand.facing(), stand.odd.into());
            let right = least.map_or(next.is_none(), |least| choices.contains(&(next, least)));
            require!(right, "from {stand:?} it leads to {next:?}; the choices are {choices:?}");
            require!(
                stand != mover.start(stand.at) || next == field.next(stand.at),
                "`next` differs at {stand:?}"
            );
        }
        // A unit that loses count of its diagonals may go round for ever. No other does.
        let mut arrives = vec![false; values.len()];
        for from in mover.world.cells().filter(|_| !mover.alternates()) {
            let way = std::iter::successors(Some(from), |&at| field.next(at));
            let way: Vec<_> = way
                .take_while(|&at| !arrives[mover.world.index(at)])
                .take(values.len() + 1)
                .collect();
            require!(way.len() <= values.len(), "from {from} it leads in a circle");
            way.into_iter().for_each(|at| arrives[mover.world.index(at)] = true);
        }
        Ok(())
    }

    /// A flight field is a field to every cell, each valued by how far it is from being the safest.
    fn flight(&self, field: &Field, danger: &[Option<u64>]) -> Checked {
        const BOLDNESS: u64 = 2;
        let danger = &self.at_start(danger);
        let safest = danger.iter().flatten().max().copied().unwrap_or(0);
        let ends: Vec<(Cell, u64)> = (self.mover.world.cells().zip(danger))
            .filter_map(|(at, &cost)| Some((at, (safest - cost?) * BOLDNESS)))
            .collect();
        let expected = self.mover.field(&ends, None);
        let flight = field.flight(BOLDNESS as f64)?;
        self.same_costs(&flight, &expected)?;
        self.next_steps(&flight, &expected, &ends, None, u64::MAX)
    }
}
