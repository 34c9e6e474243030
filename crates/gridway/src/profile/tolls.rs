//! What steps cost beyond price times length: slopes, fences with a cost, and transitions.
//!
//! A word has no room for a cost in each direction. So a position whose steps have any points to a
//! row of *tolls*, which it shares with every position that has the same ones. A board without
//! tolls stores nothing.

use rustc_hash::FxHashMap;

use super::census::Census;
use crate::cells::layer::Layer;
use crate::cells::shape::Cell;
use crate::types::cost::gcd;

/// The toll of the step that leaves a position in each direction, 0 where there is no such step. It
/// is negative where a transition lowers the price. Where diagonals alternate, the four follow
/// again from [`SHORT`] at a length of 1, and from [`LONG`] at a length of 2.
pub(crate) type TollRow = [i64; 16];
pub(crate) const NO_TOLLS: TollRow = [0; 16];
pub(crate) const SHORT: usize = 8;
pub(crate) const LONG: usize = 12;

#[derive(Clone, Default)]
pub(crate) struct Tolls {
    /// Each position's row, counted from 1; 0 if it has no tolls.
    numbers: Layer<u32>,
    rows: Vec<TollRow>,
    /// The first eight of each row, as nearly as vectors can hold them.
    approximate: Vec<[f32; 8]>,
    /// How many positions have each row.
    users: Vec<u32>,
    by_row: FxHashMap<TollRow, u32>,
    unused: Vec<u32>,
    /// Each row's greatest toll, and the factor that its tolls have in common.
    greatest: Census,
    factors: Census,
    /// No toll is greater.
    pub dearest: u64,
    /// Every toll is a multiple of this.
    pub factor: u64,
}

impl Tolls {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    /// For each position, a number that is 0 unless it has tolls; empty if none has.
    #[inline]
    pub fn numbers(&self) -> &[u32] {
        self.numbers.values()
    }

    #[inline(always)]
    pub fn of(&self, from: Cell) -> &TollRow {
        self.rows.get(self.numbers.at(from).wrapping_sub(1) as usize).unwrap_or(&NO_TOLLS)
    }

    /// The tolls in each direction of the positions that have this number, to 24 bits.
    #[inline(always)]
    pub fn approximate(&self, number: u32) -> &[f32; 8] {
        self.approximate.get(number.wrapping_sub(1) as usize).unwrap_or(&[0.0; 8])
    }

    /// Gives one of a board's `cells` positions other tolls than it has.
    pub fn replace(&mut self, from: Cell, row: &TollRow, cells: usize) {
        let number = if *row == NO_TOLLS { 0 } else { self.number(row) };
        let Some(old) = (self.numbers.set(from, number, cells) as usize).checked_sub(1) else {
            return;
        };
        self.users[old] -= 1;
        if self.users[old] == 0 {
            self.by_row.remove(&self.rows[old]);
            self.unused.push(old as u32);
            let (greatest, factor) = summary(&self.rows[old]);
            self.greatest.remove(greatest);
            self.factors.remove(factor);
            (self.dearest, self.factor) =
                (self.greatest.most().unwrap_or(0), self.factors.factor());
        }
    }

    /// The number of a row that one more position is about to have.
    fn number(&mut self, row: &TollRow) -> u32 {
        let index = *self.by_row.entry(*row).or_insert_with(|| {
            let (greatest, factor) = summary(row);
            self.greatest.add(greatest);
            self.factors.add(factor);
            (self.dearest, self.factor) = (self.dearest.max(greatest), self.factors.factor());
            let index = self.unused.pop().unwrap_or_else(|| {
                self.rows.push(NO_TOLLS);
                self.approximate.push([0.0; 8]);
                self.users.push(0);
                self.rows.len() as u32 - 1
            });
            self.rows[index as usize] = *row;
            self.approximate[index as usize] = std::array::from_fn(|dir| row[dir] as f32);
            index
        });
        self.users[index as usize] += 1;
        index + 1
    }
}

/// A row's greatest toll, or 0, and the factor that its tolls have in common.
fn summary(row: &TollRow) -> (u64, u64) {
    row.iter().fold((0, 0), |(most, factor), &toll| {
        (most.max(toll.max(0) as u64), gcd(toll.unsigned_abs(), factor))
    })
}
