//! One turn's move, quickly: Dijkstra's algorithm under a budget, a bucket at a time. It needs every
//! step to cost something, and that cost to depend on the positions alone.

use super::allowance::Allowance;
use super::buckets::Buckets;
use super::cpu;
use super::distances::Distances;
use super::relax::{Item, Relaxer, prefetch_round};
use super::scene::Scene;
use crate::cells::shape::Cell;
use crate::sorting::SortSmall;

/// A position reached in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Arrival {
    pub spent: u64,
    pub cell: Cell,
    /// The index of the arrival that the step came from.
    pub parent: u32,
}

impl Arrival {
    pub const NO_PARENT: u32 = u32::MAX;
}

impl Item for Arrival {
    const LIMITED: bool = true;

    #[inline(always)]
    fn cell(self) -> Cell {
        self.cell
    }

    #[inline(always)]
    fn step(self, cell: Cell, spent: u64) -> Self {
        Self { spent, cell, parent: self.parent }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Turn {
    queue: Buckets<Arrival>,
    /// The arrivals that go on, each with its own index as `parent`, for its steps to inherit.
    batch: Vec<Arrival>,
    relaxer: Relaxer<Arrival>,
    arrivals: Vec<Arrival>,
}

impl Turn {
    /// Every position that the turn can come to, at its least cost, cheapest first.
    pub fn play(
        &mut self,
        scene: &Scene,
        distances: &mut Distances,
        allowance: &Allowance,
        start: Cell,
    ) -> Vec<Arrival> {
        prefetch_round(&scene.view.board, start, allowance.budget);
        distances.begin_from(scene.steps(), start, allowance.budget);
        cpu::tuned(
            #[inline(always)]
            || self.drain(scene, distances, allowance, start),
        );
        let arrivals = self.arrivals.clone();
        // The memory of a move far longer than any in a turn-based game is given back.
        self.arrivals.clear();
        self.arrivals.shrink_to(1 << 13);
        arrivals
    }

    #[inline(always)]
    fn drain(
        &mut self,
        scene: &Scene,
        distances: &mut Distances,
        allowance: &Allowance,
        start: Cell,
    ) {
        let Self { queue, batch, relaxer, arrivals } = self;
        let (steps, board) = (scene.steps(), &scene.view.board);
        // No step is shorter than a bucket is wide, so a bucket's costs are final when it comes up.
        queue.begin(
            0,
            board.least_step.min(board.least_link),
            board.price_range.most * board.lengths[7],
        );
        distances.set(start, 0);
        queue.push(0, Arrival { spent: 0, cell: start, parent: Arrival::NO_PARENT });
        while let Some(bucket) = queue.lowest(u64::MAX) {
            if !bucket.is_sorted_by_key(|arrival| arrival.spent) {
                bucket.sort_small();
            }
            relaxer.limit = allowance.limit(bucket[0].spent).unwrap_or(0);
            batch.clear();
            let (stored, top, origin) = (&distances.stored[..], distances.top, distances.origin);
            let current = |arrival: &Arrival| {
                stored[arrival.cell.wrapping_sub(origin) as usize] == top - arrival.spent
            };
            if !bucket.iter().all(current) {
                bucket.retain(current);
            }
            let numbered = bucket.iter().zip(arrivals.len()..arrivals.len() + bucket.len());
            batch.extend(
                numbered.map(|(&arrival, index)| Arrival { parent: index as u32, ..arrival }),
            );
            arrivals.append(bucket);
            // The dearest arrival is the first to run out of budget.
            let goes_on = |&Arrival { spent, cell, .. }: &Arrival| {
                allowance.affords(spent, 1) && (spent == 0 || !allowance.is_controlled(scene, cell))
            };
            if !allowance.controllers.is_empty() || !batch.last().is_none_or(goes_on) {
                batch.retain(goes_on);
            }
            if batch.is_empty() {
                continue;
            }
            let mut filer = queue.filer();
            for &arrival in relaxer.relax::<false>(steps, distances, batch) {
                filer.push(arrival.spent, arrival);
            }
        }
    }
}
