//! Each cell's best known cost, in memory that a new search need not clear.
//!
//! A cell stores `top - cost`, so more is better. A new search raises `top` by more than any cost
//! that it can find, which leaves every old value worse than any new one. One comparison thus asks
//! both "not reached yet?" and "reached at a higher cost?".

use crate::cells::shape::Cell;
use crate::profile::board::Steps;
use crate::types::choices::Wrap;
use crate::types::cost::UNLIMITED;

#[derive(Clone, Default)]
pub(crate) struct Distances {
    pub(super) stored: Vec<u64>,
    pub(super) top: u64,
    /// No cost of this search is greater.
    most: u64,
    /// The cell that has the first slot, which may lie before the map.
    pub(super) origin: Cell,
    /// Where the search began, if it began in one place.
    pub(super) start: Cell,
}

impl Distances {
    /// Forgets every cost, for a search that stores none above `most`.
    #[inline]
    pub fn begin(&mut self, cells: usize, most: u64) {
        (self.most, self.origin) = (most.min(UNLIMITED), 0);
        match self.top.checked_add(self.most + 1) {
            Some(top) if self.stored.len() >= cells => self.top = top,
            // Zeroed memory comes untouched from the system, so this costs nothing until it is used.
            _ => (self.stored, self.top) = (vec![0; cells], self.most + 1),
        }
    }

    /// Forgets every cost, for a search from `start` that expands no cell dearer than `limit`.
    ///
    /// A search that cannot get far takes its slots from the front, wherever it is. Short questions
    /// then share the same few pages of memory on however large a map.
    #[inline]
    pub fn begin_from(&mut self, steps: Steps, start: Cell, limit: u64) {
        let (board, cells) = (steps.board, steps.board.words.len());
        self.begin(cells, steps.dearest_path().min(limit).saturating_add(steps.dearest_step()));
        self.start = start;
        let walks_only =
            board.links.is_empty() && board.stairs.is_empty() && board.shape.wrap == Wrap::None;
        if limit < UNLIMITED && walks_only && board.price_range.least > 0 {
            let rows = limit / board.least_step + 3;
            let before = rows.saturating_mul(board.fans.reach() as u64);
            if before < cells as u64 / 2 {
                self.origin = start.wrapping_sub(before as Cell);
            }
        }
    }

    #[inline]
    pub fn most(&self) -> u64 {
        self.most
    }

    /// The cell's cost, or more than any cost of this search if it has not been reached.
    #[inline(always)]
    pub fn get(&self, cell: Cell) -> u64 {
        self.top - self.stored[self.slot(cell)]
    }

    /// The cell's cost if it has been reached. Unlike the others, this takes any cell of the map.
    #[inline]
    pub fn reached(&self, cell: Cell) -> Option<u64> {
        Some(self.top - self.stored.get(self.slot(cell))?).filter(|&cost| cost <= self.most)
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, cost: u64) {
        debug_assert!(cost <= self.most);
        let slot = self.slot(cell);
        self.stored[slot] = self.top - cost;
    }

    /// Stores the cost if it is the best so far.
    #[inline(always)]
    pub fn improve(&mut self, cell: Cell, cost: u64) -> bool {
        debug_assert!(cost <= self.most);
        let better = cost < self.get(cell);
        if better {
            self.set(cell, cost);
        }
        better
    }

    #[inline(always)]
    fn slot(&self, cell: Cell) -> usize {
        cell.wrapping_sub(self.origin) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cost_survives_into_a_later_search_when_the_top_wraps() {
        let mut distances = Distances::default();
        for round in 0..40 {
            let most = if round % 7 == 6 { UNLIMITED } else { u64::MAX / 5 };
            distances.begin(2, most);
            assert_eq!((distances.reached(0), distances.reached(1)), (None, None));
            let cost = if round % 3 == 0 { 0 } else { most };
            assert!(distances.improve(round % 2, cost));
            assert_eq!(distances.reached(round % 2), Some(cost));
        }
    }
}
