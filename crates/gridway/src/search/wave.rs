//! The tuned best-first loop over a bucket queue: A* with a heuristic, Dijkstra without.
//!
//! It takes a batch of cells from the lowest bucket, relaxes all their steps without a branch, and
//! only then files the cells that improved. A bucket has no order, so a cell may be expanded before
//! its cost is final; it is then expanded again, and every cost whose key is in an emptied bucket
//! is exact.

use super::buckets::Buckets;
use super::cpu;
use super::distances::Distances;
use super::relax::Relaxer;
use crate::cells::shape::Cell;
use crate::profile::board::Steps;
use crate::types::cost::{STRAIGHT, UNLIMITED};

/// Steers a wave.
pub(crate) trait Guide {
    /// The key under which to queue a cell just reached at cost `g`; none to drop it.
    fn key(&mut self, cell: Cell, g: u64) -> Option<u64>;

    /// The wave rests once every key left is above this.
    fn limit(&self) -> u64;

    /// How many cells to expand at once. Few go deep, and so break ties well; many keep the
    /// processor busy. So many were expanded in earlier buckets, and so many in this one.
    fn batch(&self, _earlier: usize, _here: usize) -> usize {
        256
    }
}

/// No heuristic: every cell up to a cost.
pub(crate) struct Flood(pub u64);

impl Guide for Flood {
    #[inline(always)]
    fn key(&mut self, _: Cell, g: u64) -> Option<u64> {
        Some(g)
    }

    #[inline(always)]
    fn limit(&self) -> u64 {
        self.0
    }
}

#[derive(Clone, Default)]
pub(crate) struct Wave {
    pub distances: Distances,
    queue: Buckets<Cell>,
    relaxer: Relaxer<Cell>,
}

impl Wave {
    /// Starts afresh from one cell, whose heuristic is `h`. The guide must queue no cell dearer
    /// than `limit`.
    #[inline]
    pub fn start(&mut self, steps: Steps, (start, h): (Cell, u64), limit: u64) {
        let board = steps.board;
        let (most, longest) = (board.price_range.most, board.lengths[7]);
        // A heuristic makes keys differ by less than a step, the more so with diagonals.
        let parts = if longest == STRAIGHT { 1 } else { 4 };
        self.queue.begin(h, board.least_step / parts, 2 * most * longest);
        self.queue.push(h, start);
        self.distances.begin_from(steps, start, limit);
        self.distances.set(start, 0);
    }

    /// Dijkstra's algorithm from weighted seeds, up to a cost: along the steps or, if `BACK`,
    /// against them.
    pub fn flood<const BACK: bool>(&mut self, steps: Steps, seeds: &[(Cell, u64)], limit: u64) {
        self.sow(steps, seeds);
        self.run::<BACK>(steps, &mut Flood(limit.min(UNLIMITED)));
    }

    /// Starts afresh from weighted seeds, for a guide that adds no heuristic.
    pub fn sow(&mut self, steps: Steps, seeds: &[(Cell, u64)]) {
        let (board, floor) = (steps.board, seeds.iter().map(|seed| seed.1).min().unwrap_or(0));
        self.queue.begin(floor, board.least_step, board.price_range.most * board.lengths[7]);
        let dearest = seeds.iter().map(|seed| seed.1).max().unwrap_or(0) + steps.dearest_step();
        self.distances.begin(board.words.len(), steps.dearest_path().saturating_add(dearest));
        for &(cell, cost) in seeds {
            if self.distances.improve(cell, cost) {
                self.queue.push(cost, cell);
            }
        }
    }

    /// A copy of the queue, for a search that goes on elsewhere.
    pub fn waiting(&self) -> Buckets<Cell> {
        self.queue.trimmed()
    }

    /// Runs until the guide's limit. It can be called again with a higher one.
    #[inline(never)]
    pub fn run<const BACK: bool>(&mut self, steps: Steps, guide: &mut impl Guide) {
        cpu::tuned(
            #[inline(always)]
            || self.drain::<BACK>(steps, guide),
        );
    }

    #[inline(always)]
    fn drain<const BACK: bool>(&mut self, steps: Steps, guide: &mut impl Guide) {
        let Self { distances, queue, relaxer } = self;
        let (mut earlier, mut here, mut current) = (0, 0, 0);
        while let Some(bucket) = queue.lowest(guide.limit()) {
            let batch = bucket.len().saturating_sub(guide.batch(earlier, here));
            let improved = relaxer.relax::<BACK>(steps, distances, &bucket[batch..]);
            here += bucket.len() - batch;
            bucket.truncate(batch);
            let (stored, top, origin) = (&distances.stored[..], distances.top, distances.origin);
            let floor = queue.next_floor();
            if std::mem::replace(&mut current, floor) != floor {
                earlier += std::mem::take(&mut here);
            }
            let mut filer = queue.filer();
            for &cell in improved {
                if let Some(key) = guide.key(cell, top - stored[cell.wrapping_sub(origin) as usize])
                {
                    filer.push(key, cell);
                }
            }
        }
    }
}
