//! The best known way to each position that a jump search has stopped at.
//!
//! Those are few and far apart, so a small hash table keeps them in the cache where an array with a
//! place for every position would not.

use crate::cells::shape::Cell;

const LEAST_SLOTS: usize = 1 << 10;

/// The straight run by which a position was reached. Each of its steps is plain both ways.
#[derive(Clone, Copy, Default)]
pub(super) struct Run(u16);

impl Run {
    /// No scan is longer than a few hundred steps.
    #[inline(always)]
    pub fn new(dir: usize, steps: i32) -> Self {
        Self((steps as u16) << 3 | dir as u16)
    }

    /// How many steps of this run come before it joins another that ends at the same position.
    #[inline(always)]
    pub fn before(self, other: Self) -> u64 {
        let shared = if (self.0 ^ other.0) & 7 == 0 { other.0 >> 3 } else { 0 };
        (self.0 >> 3).saturating_sub(shared).into()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub g: u64,
    cell: Cell,
    pub run: Run,
    /// The search that it belongs to. A slot that holds an earlier one's is empty.
    search: u16,
}

/// Open addressing with linear probing, at most a quarter full.
#[derive(Clone, Default)]
pub(super) struct Reached {
    slots: Vec<Way>,
    len: usize,
    /// A bit for each group of positions in which a way has given place to a better one.
    bettered: [u64; 8],
    search: u16,
}

impl Reached {
    /// Forgets every way.
    #[inline]
    pub fn begin(&mut self) {
        // The table shrinks again after a long search, a little at a time.
        if self.slots.len() > LEAST_SLOTS.max(64 * self.len) {
            self.slots.truncate(self.slots.len() / 2);
        }
        (self.len, self.search) = (0, self.search.wrapping_add(1));
        self.bettered = [0; 8];
        if self.search <= 1 {
            self.slots.clear();
            self.slots.resize(LEAST_SLOTS, Way::default());
            self.search = 1;
        }
    }

    /// Whether a way that was kept at this weight has since given place to a better one.
    #[inline(always)]
    pub fn beats(&self, cell: Cell, g: u64) -> bool {
        let is_better = |way: &Way| way.search == self.search && way.g < g;
        self.bettered[cell as usize / 64 % 8] >> (cell % 64) & 1 == 1
            && is_better(&self.slots[self.slot(cell)])
    }

    /// Keeps this way, or gives the known one if that is no worse.
    #[inline(always)]
    pub fn improve(&mut self, cell: Cell, g: u64, run: Run) -> Result<(), Way> {
        let slot = self.slot(cell);
        let known = self.slots[slot];
        let is_new = known.search != self.search;
        if !is_new & (known.g <= g) {
            return Err(known);
        }
        self.slots[slot] = Way { g, cell, run, search: self.search };
        self.bettered[cell as usize / 64 % 8] |= u64::from(!is_new) << (cell % 64);
        self.len += usize::from(is_new);
        if 4 * self.len > self.slots.len() {
            self.grow();
        }
        Ok(())
    }

    /// The position's slot, or the empty one that it would take.
    #[inline(always)]
    fn slot(&self, cell: Cell) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (u64::from(cell).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize & mask;
        while (self.slots[slot].search == self.search) & (self.slots[slot].cell != cell) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        let ways: Vec<Way> =
            self.slots.iter().filter(|way| way.search == self.search).copied().collect();
        let len = 2 * self.slots.len();
        self.slots.clear();
        self.slots.resize(len, Way::default());
        for way in ways {
            let slot = self.slot(way.cell);
            self.slots[slot] = way;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ways_survive_growth_and_never_a_new_search() {
        let mut reached = Reached::default();
        for search in 0..70_000u32 {
            reached.begin();
            let cells = if search % 30_000 == 7 { 0..5000 } else { 0..2 };
            for (g, kept) in [(6, true), (6, false), (5, true)] {
                assert!(
                    cells
                        .clone()
                        .all(|cell| reached.improve(cell, g, Run::default()).is_ok() == kept)
                );
            }
            assert!(cells.clone().all(|cell| reached.beats(cell, 6) && !reached.beats(cell, 5)));
        }
    }
}
