//! The reference's answers: one page of Dijkstra, and each question put to it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::{Cell, Crowd, Mover, Stand, units};
use crate::{Facing, Spend, Status};

/// A cost for each cell that has one, by rows.
pub type Costs = Vec<Option<u64>>;

/// The options of every question; each kind reads those that it has.
#[derive(Clone, Debug, Default)]
pub struct Ask {
    pub unit: usize,
    pub from: Cell,
    pub goals: Vec<Cell>,
    /// One for each goal of a field, or none.
    pub values: Vec<f64>,
    pub within: [u32; 2],
    pub max_cost: Option<f64>,
    pub nearest: bool,
    pub crowd: Crowd,
    pub budget: f64,
    pub zoc: bool,
    pub spend: Spend,
    pub attack: [u32; 2],
}

/// What a path must be.
#[derive(Debug)]
pub struct Verdict {
    /// Any of these is right: under `max_cost` a goal that is cut off may be called either.
    pub statuses: Vec<Status>,
    pub cost: Option<u64>,
    /// The positions where it may end.
    pub ends: Vec<Cell>,
}

/// Dijkstra's algorithm over `count` nodes, each with a `number`. `steps` is given a node and the
/// cost of getting there.
pub fn cheapest<N: Copy + Ord>(
    count: usize,
    number: impl Fn(N) -> usize,
    starts: impl IntoIterator<Item = (N, u64)>,
    steps: impl Fn(N, u64) -> Vec<(N, u64)>,
) -> Costs {
    let mut costs = vec![None; count];
    let mut queue: BinaryHeap<_> =
        starts.into_iter().map(|(node, cost)| Reverse((cost, node))).collect();
    while let Some(Reverse((cost, node))) = queue.pop() {
        if costs[number(node)].is_none() {
            costs[number(node)] = Some(cost);
            let new = steps(node, cost).into_iter().filter(|step| costs[number(step.0)].is_none());
            queue.extend(new.map(|(next, step)| Reverse((cost + step, next))));
        }
    }
    costs
}

/// The least costs from one start to each position: as the unit comes, and facing as it is asked to.
pub struct Flood {
    pub coming: Costs,
    pub arriving: Costs,
}

impl Ask {
    pub fn limit(&self) -> u64 {
        self.max_cost.map_or(u64::MAX, units)
    }

    /// Whether a turn that has spent so much may take a step.
    pub fn affords(&self, spent: u64, step: u64) -> bool {
        let budget = units(self.budget);
        match self.spend {
            Spend::Exact => spent + step <= budget,
            Spend::FirstStep => spent == 0 || spent + step <= budget,
            _ => spent < budget,
        }
    }
}

impl Mover<'_> {
    fn over_stands(
        &self,
        starts: impl IntoIterator<Item = (Stand, u64)>,
        steps: impl Fn(Stand, u64) -> Vec<(Stand, u64)>,
    ) -> Costs {
        cheapest(
            self.world.cells().count() * self.stands_per_cell(),
            |stand| self.number(stand),
            starts,
            steps,
        )
    }

    fn reached(&self, costs: Costs) -> Vec<(Stand, u64)> {
        self.stands()
            .into_iter()
            .zip(costs)
            .filter_map(|(stand, cost)| Some((stand, cost?)))
            .collect()
    }

    fn by_position(&self, reached: &[(Stand, u64)]) -> Flood {
        let least = |facing| {
            let mut costs = vec![None; self.world.cells().count()];
            for &(stand, cost) in reached {
                let least: &mut Option<u64> = &mut costs[self.world.index(stand.at)];
                *least = least
                    .iter()
                    .copied()
                    .chain(self.rotation(stand, facing).map(|last| cost + last))
                    .min();
            }
            costs
        };
        Flood { coming: least(None), arriving: least(self.crowd.arrive_facing) }
    }

    pub fn flood(&self, from: Cell) -> Flood {
        self.by_position(
            &self.reached(self.over_stands([(self.start(from), 0)], |stand, _| self.moves(stand))),
        )
    }

    /// The same for a unit that came from `behind` and steps straight back only where it must.
    pub fn flood_forwards(&self, from: Cell, behind: Option<Cell>) -> Flood {
        let (mut reached, mut seen) = (Vec::new(), BTreeSet::new());
        let mut queue = BinaryHeap::from([Reverse((0, self.start(from), behind))]);
        while let Some(Reverse((cost, stand, behind))) = queue.pop() {
            if seen.insert((self.number(stand), behind)) {
                reached.push((stand, cost));
                let steps = self
                    .moves(stand)
                    .into_iter()
                    .filter(|step| self.goes_forwards(behind, stand.at, step.0.at));
                queue
                    .extend(steps.map(|(next, step)| Reverse((cost + step, next, Some(stand.at)))));
            }
        }
        self.by_position(&reached)
    }

    pub fn goes_forwards(&self, behind: Option<Cell>, at: Cell, next: Cell) -> bool {
        Some(next) != behind || self.exits(at).iter().all(|exit| exit.to == next)
    }

    /// The positions that count as being at a goal, whatever stands there.
    pub fn at_goal(&self, ask: &Ask, goal: Cell) -> Vec<Cell> {
        if ask.within == [0, 0] {
            return vec![goal];
        }
        let reaching = self.reaching(goal, ask.within);
        self.world.cells().filter(|&at| reaching[self.world.index(at)]).collect()
    }

    /// The positions where a walk to any of the goals may end, open or not.
    pub fn arrivals(&self, ask: &Ask) -> Vec<Cell> {
        let at_goals = ask.goals.iter().flat_map(|&goal| self.at_goal(ask, goal));
        at_goals.filter(|&at| !self.meets_ally(at)).collect()
    }

    pub fn goals_blocked(&self, ask: &Ask) -> bool {
        let blocked = |&goal: &Cell| self.price(goal).is_none() || self.meets_ally(goal);
        ask.within == [0, 0] && ask.goals.iter().all(blocked)
    }

    /// What a path must be, given the least costs from its start.
    pub fn verdict(&self, ask: &Ask, flood: &Flood) -> Verdict {
        let cost = |at: Cell| flood.arriving[self.world.index(at)];
        let affordable = |at: Cell| cost(at).filter(|&cost| cost <= ask.limit());
        let arrivals = self.arrivals(ask);
        if let Some((least, ends)) = least_by(&arrivals, affordable) {
            return Verdict { statuses: vec![Status::Found], cost: Some(least), ends };
        }
        if ask.nearest {
            let from_goals: Vec<_> = ask.goals.iter().map(|&goal| self.open_costs(goal)).collect();
            let gap = |at| from_goals.iter().map(|costs| costs[self.world.index(at)]).min();
            let stops: Vec<Cell> = self.world.cells().filter(|&at| !self.meets_ally(at)).collect();
            let nearest = least_by(&stops, |at| {
                Some((
                    gap(at)?,
                    flood.coming[self.world.index(at)].filter(|&cost| cost <= ask.limit())?,
                ))
            });
            let ((_, cost), ends) = nearest.expect("the unit can stay where it is");
            return Verdict { statuses: vec![Status::Partial], cost: Some(cost), ends };
        }
        let statuses = if self.goals_blocked(ask) && !ask.goals.contains(&ask.from) {
            vec![Status::GoalBlocked]
        } else if arrivals.iter().any(|&at| cost(at).is_some()) {
            vec![Status::OverBudget]
        } else if ask.max_cost.is_some() {
            vec![Status::Unreachable, Status::OverBudget]
        } else {
            vec![Status::Unreachable]
        };
        Verdict { statuses, cost: None, ends: Vec::new() }
    }

    /// For each position, by rows, whether entering it ends a turn.
    pub fn zones(&self, ask: &Ask) -> Vec<bool> {
        let enemies = ask.crowd.enemies.iter().filter(|_| ask.zoc);
        let zones: Vec<_> = enemies.map(|&enemy| self.reaching(enemy, [1, 1])).collect();
        (0..self.world.cells().count()).map(|i| zones.iter().any(|zone| zone[i])).collect()
    }

    /// How one turn may end, from any of the starts, each at its least cost.
    fn turn(&self, ask: &Ask, zones: &[bool], starts: &[Stand]) -> Vec<(Stand, u64)> {
        let steps = |stand, spent| {
            self.moves(stand).into_iter().filter(move |step| ask.affords(spent, step.1))
        };
        // Only a unit that has moved is held by a zone, so the first steps are taken apart.
        let firsts = starts.iter().flat_map(|&start| steps(start, 0));
        let costs = self.over_stands(firsts, |stand, spent| {
            steps(stand, spent).filter(|_| !zones[self.world.index(stand.at)]).collect()
        });
        let all = starts.iter().map(|&start| (start, 0)).chain(self.reached(costs));
        all.filter(|(stand, _)| !self.meets_ally(stand.at)).collect()
    }

    /// Where a turn may end, with the least cost, by rows.
    pub fn range(&self, ask: &Ask, zones: &[bool], from: Cell) -> Vec<(Cell, u64)> {
        let costs = self.by_position(&self.turn(ask, zones, &[self.start(from)])).coming;
        self.world.cells().zip(costs).filter_map(|(at, cost)| Some((at, cost?))).collect()
    }

    /// The fewest turns to one of `ends`, facing so, and the least spent in the last: the stops of
    /// one turn are the starts of the next.
    pub fn turns(&self, ask: &Ask, ends: &[Cell], facing: Option<Facing>) -> Option<(usize, u64)> {
        let (zones, mut seen, mut starts) =
            (self.zones(ask), BTreeSet::new(), vec![self.start(ask.from)]);
        if ends.contains(&ask.from) && self.rotation(starts[0], facing) == Some(0) {
            return Some((0, 0));
        }
        for turns in 1.. {
            starts.retain(|&start| seen.insert(self.number(start)));
            if starts.is_empty() {
                break;
            }
            let stops = self.turn(ask, &zones, &starts);
            let finish = |&(stand, spent): &(Stand, u64)| {
                let last = self
                    .rotation(stand, facing)
                    .filter(|&last| last == 0 || ask.affords(spent, last))?;
                ends.contains(&stand.at).then_some(spent + last)
            };
            if let Some(spent) = stops.iter().filter_map(finish).min() {
                return Some((turns, spent));
            }
            starts = stops
                .into_iter()
                .map(|(mut stand, _)| {
                    stand.odd = false;
                    stand
                })
                .collect();
        }
        None
    }

    /// For each way to stand on an open position, by its number, the least of a walk's cost plus
    /// the value where it ends.
    pub fn field(&self, ends: &[(Cell, u64)], facing: Option<Facing>) -> Costs {
        let stands = self.stands();
        let mut leading_to = vec![Vec::new(); stands.len()];
        for &from in stands.iter().filter(|from| self.price(from.at).is_some()) {
            for (to, cost) in self.moves(from) {
                leading_to[self.number(to)].push((from, cost));
            }
        }
        let open = ends.iter().filter(|end| self.price(end.0).is_some());
        let seeds = open.flat_map(|&(at, value)| {
            let there =
                &stands[self.world.index(at) * self.stands_per_cell()..][..self.stands_per_cell()];
            there
                .iter()
                .filter_map(move |&stand| Some((stand, value + self.rotation(stand, facing)?)))
        });
        self.over_stands(seeds, |stand, _| leading_to[self.number(stand)].clone())
    }
}

/// The least key that any of the cells has, and the cells that have it.
fn least_by<K: Ord + Copy>(
    cells: &[Cell],
    key: impl Fn(Cell) -> Option<K>,
) -> Option<(K, Vec<Cell>)> {
    let least = cells.iter().filter_map(|&at| key(at)).min()?;
    Some((least, cells.iter().copied().filter(|&at| key(at) == Some(least)).collect()))
}
