//! The cheapest walk that never steps straight back, for a chaser that may not turn on the spot.
//!
//! It is A* in which a cell is closed twice, from two different neighbours: whichever way the walk
//! goes on, one of the two did not come from there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::heuristic::Heuristic;
use super::scene::Scene;
use super::target::Target;
use super::turn::Arrival;
use crate::cells::shape::Cell;
use crate::profile::board::Steps;

/// Whether a walk at `cell`, having come from `previous`, may step to `next`. Only a dead end lets
/// it turn back.
pub(crate) fn may_step(steps: Steps, previous: Cell, cell: Cell, next: Cell) -> bool {
    let mut dead_end = true;
    if next == previous {
        steps.each(cell, |other, _, _| dead_end &= other == previous);
    }
    dead_end
}

/// The walk's cells with their running costs, from `start`, which was entered from `behind`.
pub(crate) fn walk(
    scene: &Scene,
    (behind, start): (Cell, Cell),
    (target, heuristic): (&Target, &Heuristic),
    max_cost: u64,
) -> Option<Vec<(Cell, u64)>> {
    let steps = scene.steps();
    let h = |cell| heuristic.at(scene.shape().pos(cell));
    let mut closed: Vec<Arrival> = Vec::new();
    // Where each cell was first entered from; none once it has been closed twice.
    let mut entered: FxHashMap<Cell, Option<Cell>> = FxHashMap::default();
    let first = Arrival { spent: 0, cell: start, parent: Arrival::NO_PARENT };
    let mut open = BinaryHeap::from([(Reverse(h(start)), first, behind)]);
    while let Some((_, arrival, previous)) = open.pop() {
        let Arrival { spent, cell, .. } = arrival;
        match entered.get(&cell) {
            None => entered.insert(cell, Some(previous)),
            Some(&Some(first)) if first != previous => entered.insert(cell, None),
            Some(_) => continue,
        };
        closed.push(arrival);
        if target.holds(scene, cell) {
            let chain = Arrival::chain(&closed, closed.len() - 1);
            return Some(chain.iter().map(|arrival| (arrival.cell, arrival.spent)).collect());
        }
        steps.each(cell, |next, cost, _| {
            let f = spent + cost + h(next);
            if f <= max_cost && may_step(steps, previous, cell, next) {
                let parent = closed.len() as u32 - 1;
                open.push((Reverse(f), Arrival { spent: spent + cost, cell: next, parent }, cell));
            }
        });
    }
    None
}
