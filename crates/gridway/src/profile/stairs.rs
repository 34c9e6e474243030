//! The positions that a step joins to the floor above or below.
//!
//! Stairs follow from terrain alone, so they lead both ways. Like a link, they can be taken while
//! their far end is open.

use std::collections::BTreeSet;

use crate::cells::layer::Layer;
use crate::cells::shape::{Cell, Shape};

#[derive(Clone, Default)]
pub(crate) struct Stairs {
    ways: Layer<u8>,
    lower_ends: BTreeSet<Cell>,
}

impl Stairs {
    /// Toward the floor with the next higher number.
    pub const UP: u8 = 1;
    pub const DOWN: u8 = 2;

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.ways.is_empty()
    }

    /// [`Self::UP`], [`Self::DOWN`], both or neither.
    #[inline]
    pub fn at(&self, cell: Cell) -> u8 {
        self.ways.at(cell)
    }

    /// The positions that have stairs up, in order.
    pub fn lower_ends(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.lower_ends.iter().copied()
    }

    /// The positions that stairs join to this one.
    #[inline]
    pub fn far_ends(&self, shape: &Shape, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (ways, floor) = (self.at(cell), shape.floor_len() as Cell);
        let up = (ways & Self::UP != 0).then(|| cell + floor);
        up.into_iter().chain((ways & Self::DOWN != 0).then(|| cell - floor))
    }

    /// Adds the stairs up from a position if it has none, and takes them away if it has.
    pub(super) fn toggle(&mut self, shape: &Shape, lower: Cell) {
        for (cell, way) in [(lower, Self::UP), (lower + shape.floor_len() as Cell, Self::DOWN)] {
            self.ways.set(cell, self.at(cell) ^ way, shape.len());
        }
        if !self.lower_ends.remove(&lower) {
            self.lower_ends.insert(lower);
        }
    }
}
