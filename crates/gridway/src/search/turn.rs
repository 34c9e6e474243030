//! One turn's move: Dijkstra's algorithm under a budget and zones of control. A range is one such
//! turn and a route is many, so the two cannot disagree.

use super::buckets::Buckets;
use super::cpu;
use super::distances::Distances;
use super::kd_tree::KdTree;
use super::relax::{Item, Relaxer};
use super::scene::Scene;
use crate::cells::shape::Cell;
use crate::sorting::SortSmall;
use crate::types::choices::Spend;
use crate::types::reach::Reach;

/// A position reached in a turn, at the least cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Arrival {
    /// Spent in this turn; 0 only where the turn began.
    pub spent: u64,
    pub cell: Cell,
    /// The index of the arrival that the step came from, or at which the turn before ended.
    pub parent: u32,
}

impl Arrival {
    pub const NO_PARENT: u32 = u32::MAX;

    /// The arrivals that lead to `arrivals[index]`, from the first.
    pub fn chain(arrivals: &[Self], index: usize) -> Vec<Self> {
        let parent = |arrival: &Self| arrivals.get(arrival.parent as usize).copied();
        let mut chain: Vec<_> = std::iter::successors(Some(arrivals[index]), parent).collect();
        chain.reverse();
        chain
    }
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

/// What limits a turn.
pub(crate) struct Allowance {
    pub budget: u64,
    pub spend: Spend,
    /// The enemies, if they exert a zone of control.
    pub controllers: KdTree,
}

#[derive(Clone, Default)]
pub(crate) struct Turns {
    queue: Buckets<Arrival>,
    /// The arrivals that go on, each with its own index as `parent`, for its steps to inherit.
    batch: Vec<Arrival>,
    relaxer: Relaxer<Arrival>,
    /// Every turn's arrivals so far, each turn's in order of cost.
    pub arrivals: Vec<Arrival>,
    /// Added to this turn's costs in `Distances`. It is above those of every earlier turn, so that a
    /// cell where the unit could already have stopped is not entered again.
    offset: u64,
}

impl Turns {
    /// Starts afresh, once the distances have been begun.
    pub fn begin(&mut self) {
        self.arrivals.clear();
        self.offset = 0;
    }

    /// The arrivals, in a list of their own.
    pub fn take_arrivals(&mut self) -> Vec<Arrival> {
        let arrivals = self.arrivals.clone();
        self.release();
        arrivals
    }

    /// Gives back the memory of a move far longer than any in a turn-based game.
    pub fn release(&mut self) {
        self.arrivals.clear();
        self.arrivals.shrink_to(1 << 13);
    }

    /// Plays one turn from each of `starts`, a cell and its parent, and appends the arrivals.
    pub fn play(
        &mut self,
        scene: &Scene,
        distances: &mut Distances,
        allowance: &Allowance,
        starts: &[(Cell, u32)],
    ) {
        cpu::tuned(
            #[inline(always)]
            || self.drain(scene, distances, allowance, starts),
        );
    }

    #[inline(always)]
    fn drain(
        &mut self,
        scene: &Scene,
        distances: &mut Distances,
        allowance: &Allowance,
        starts: &[(Cell, u32)],
    ) {
        let Self { queue, batch, relaxer, arrivals, offset } = self;
        let steps = scene.steps();
        let board = steps.board;
        // No step is shorter than a bucket is wide, so a bucket's costs are final when it comes up.
        let links = board.links.iter().map(|link| link.cost);
        let width = links.fold(board.least_step, u64::min);
        queue.begin(0, width, board.price_range.most * board.lengths[7]);
        relaxer.offset = *offset;
        for &(cell, parent) in starts {
            distances.set(cell, *offset);
            queue.push(0, Arrival { spent: 0, cell, parent });
        }
        while let Some(bucket) = queue.lowest(u64::MAX) {
            if !bucket.is_sorted_by_key(|arrival| arrival.spent) {
                bucket.sort_small();
            }
            relaxer.limit = offset.saturating_add(allowance.limit(bucket[0].spent));
            batch.clear();
            let (stored, top, origin) =
                (&distances.stored[..], distances.top - *offset, distances.origin);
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
            let goes_on = |arrival: &Arrival| allowance.goes_on(scene, arrival);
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
        *offset += arrivals.last().map_or(0, |arrival| arrival.spent) + 1;
    }
}

impl Allowance {
    /// The most that may have been spent after one more step.
    #[inline]
    fn limit(&self, spent: u64) -> u64 {
        match (self.spend, spent) {
            (Spend::FirstStep, 0) | (Spend::AnyLeft, _) => u64::MAX,
            _ => self.budget,
        }
    }

    #[inline(always)]
    fn goes_on(&self, scene: &Scene, &Arrival { spent, cell, .. }: &Arrival) -> bool {
        let controlled = || {
            scene.in_reach(&self.controllers, cell, scene.view.size(), Reach::ADJACENT).is_some()
        };
        match spent {
            0 => self.budget > 0 || self.spend == Spend::FirstStep,
            _ => spent < self.budget && (self.controllers.is_empty() || !controlled()),
        }
    }
}
