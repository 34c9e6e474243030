//! A path as the engines hand it over, and how it is read out of a search's costs.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::distances::Distances;
use crate::cells::shape::{Cell, Shape};
use crate::profile::board::{LINK, Steps};
use crate::types::pos::Pos;

#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    /// Local positions.
    pub cells: Vec<Pos>,
    pub cost: u64,
    pub tally: Tally,
}

/// How the cost mounts up along a trail.
#[derive(Clone, Debug)]
pub(crate) enum Tally {
    /// Every straight step costs the same, and every diagonal one.
    Even { straight: u64, diagonal: u64 },
    /// The running cost at each cell.
    Listed(Vec<u64>),
    /// The same with the direction of each step, where the cheapest between two cells may not be
    /// the one that was taken.
    Directed(Vec<Footprint>),
}

impl Default for Tally {
    fn default() -> Self {
        Self::Listed(Vec::new())
    }
}

/// A position on a path, with the cost so far and the direction of the step that entered it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Footprint {
    pub cell: Cell,
    pub dir: u8,
    pub cost: u64,
}

impl Trail {
    /// From cells with their running costs.
    pub fn new(shape: &Shape, steps: impl Iterator<Item = (Cell, u64)> + Clone) -> Self {
        let costs: Vec<u64> = steps.clone().map(|(_, cost)| cost).collect();
        Self {
            cells: steps.map(|(cell, _)| shape.pos(cell)).collect(),
            cost: costs.last().copied().unwrap_or(0),
            tally: Tally::Listed(costs),
        }
    }

    pub fn from_prints(shape: &Shape, prints: &[Footprint]) -> Self {
        Self::new(shape, prints.iter().map(|print| (print.cell, print.cost)))
    }

    pub fn directed(shape: &Shape, prints: &[Footprint]) -> Self {
        Self { tally: Tally::Directed(prints.to_vec()), ..Self::from_prints(shape, prints) }
    }

    /// The direction of the step into the cell with this index, if the trail holds it.
    #[inline]
    pub fn dir_into(&self, index: usize) -> Option<usize> {
        let Tally::Directed(prints) = &self.tally else { return None };
        Some(prints[index].dir.into())
    }

    /// The path that goes nowhere.
    pub fn staying(shape: &Shape, cell: Cell) -> Self {
        Self::new(shape, std::iter::once((cell, 0)))
    }

    /// The running cost at each cell.
    pub fn costs(&self) -> Vec<u64> {
        self.map_costs(|_, cost| cost)
    }

    /// Something made of each cell and its running cost.
    #[inline]
    pub fn map_costs<T>(&self, make: impl Fn(Pos, u64) -> T) -> Vec<T> {
        let cells = self.cells.iter().copied();
        match self.tally {
            Tally::Listed(ref costs) => {
                cells.zip(costs).map(|(pos, &cost)| make(pos, cost)).collect()
            }
            Tally::Directed(ref prints) => {
                cells.zip(prints).map(|(pos, print)| make(pos, print.cost)).collect()
            }
            Tally::Even { straight, diagonal } => {
                let (mut last, mut cost) = (self.cells.first().copied().unwrap_or_default(), 0);
                let step = |pos: Pos| {
                    let axes = usize::from(pos.x != last.x) + usize::from(pos.y != last.y);
                    (last, cost) = (pos, cost + [0, straight, diagonal][axes]);
                    make(pos, cost)
                };
                cells.map(step).collect()
            }
        }
    }
}

/// Follows a search's costs back from `end`, whose cost is exact, to its start, going straight on
/// wherever that is as cheap.
///
/// No parents are stored. Any neighbour whose cost plus the step equals the cell's will do: its
/// cost is then exact too, and was itself set from such a neighbour.
pub(crate) fn retrace(steps: Steps, distances: &Distances, end: Cell, prints: &mut Vec<Footprint>) {
    prints.clear();
    if steps.board.has_free_steps() {
        return retrace_over_free_steps(steps, distances, end, prints);
    }
    let (mut cell, mut cost, mut heading) = (end, distances.get(end), 0);
    while cost > 0 {
        let fits = |from: Cell, step: u64| cost.checked_sub(step) == Some(distances.get(from));
        let word = steps.word(cell);
        let mut back = steps.beside(cell, word, heading ^ 1).map(|from| (from, heading)).filter(
            |&(from, _)| steps.step(from, heading).is_some_and(|(_, step)| fits(from, step)),
        );
        if back.is_none() {
            steps.each_back(cell, |from, step, dir| {
                if back.is_none() && fits(from, step) {
                    back = Some((from, dir));
                }
            });
        }
        let Some((from, dir)) = back else { unreachable!("an exact cost has a source") };
        prints.push(Footprint { cell, dir: dir as u8, cost });
        (cell, cost, heading) = (from, distances.get(from), dir % LINK);
    }
    prints.push(Footprint { cell, dir: LINK as u8, cost });
    prints.reverse();
}

/// Where steps may cost nothing, equal costs can lead round in a circle. So this looks back breadth
/// first, through the neighbours whose costs fit, until it meets the start.
fn retrace_over_free_steps(
    steps: Steps,
    distances: &Distances,
    end: Cell,
    prints: &mut Vec<Footprint>,
) {
    // For each cell met, the step by which the path would leave it.
    let mut onward: FxHashMap<Cell, Footprint> = FxHashMap::default();
    let mut waiting = VecDeque::from([end]);
    while let Some(cell) = waiting.pop_front().filter(|&cell| cell != distances.start) {
        let cost = distances.get(cell);
        steps.each_back(cell, |from, step, dir| {
            if from != end && cost.checked_sub(step) == Some(distances.get(from)) {
                onward.entry(from).or_insert_with(|| {
                    waiting.push_back(from);
                    Footprint { cell, dir: dir as u8, cost }
                });
            }
        });
    }
    let first = Footprint { cell: distances.start, dir: LINK as u8, cost: 0 };
    prints.extend(std::iter::successors(Some(first), |print| onward.get(&print.cell).copied()));
}

/// Follows the exact costs that `rest` gives, from each position to the goal, down from `start`. It
/// goes straight on wherever that is as cheap. None if they prove not to be exact.
pub(crate) fn descend(
    steps: Steps,
    start: Cell,
    rest: impl Fn(Cell) -> Option<u64>,
    prints: &mut Vec<Footprint>,
) -> Option<()> {
    let (total, mut print) = (rest(start), Footprint { cell: start, dir: LINK as u8, cost: 0 });
    prints.clear();
    prints.push(print);
    while Some(print.cost) < total {
        let Footprint { cell, dir, cost } = print;
        let fits = |to: Cell, step: u64| rest(to).map(|rest| cost + step + rest) == total;
        match steps.step(cell, usize::from(dir) % LINK).filter(|&(to, step)| fits(to, step)) {
            Some((to, step)) => {
                print = Footprint { cell: to, dir: dir % LINK as u8, cost: cost + step }
            }
            None => steps.each(cell, |to, step, dir| {
                if print.cell == cell && fits(to, step) {
                    print = Footprint { cell: to, dir: dir as u8, cost: cost + step };
                }
            }),
        }
        (print.cell != cell).then(|| prints.push(print))?;
    }
    Some(())
}
