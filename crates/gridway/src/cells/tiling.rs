//! The cutting of a map into tiles of 16 × 16, for whatever is kept by the tile.

use super::area::Area;
use super::shape::Shape;
use crate::types::pos::Pos;

#[derive(Clone, Copy)]
pub(crate) struct Tiling {
    across: i32,
    down: i32,
}

impl Tiling {
    pub const SIDE: i32 = 16;
    pub const CELLS: usize = 256;

    #[inline]
    pub fn new(shape: &Shape) -> Self {
        let count = |length: i32| (length + Self::SIDE - 1) / Self::SIDE;
        Self { across: count(shape.width), down: count(shape.height) }
    }

    pub fn len(&self, shape: &Shape) -> usize {
        (self.across * self.down * shape.floors) as usize
    }

    /// The index of the tile that holds a position.
    #[inline(always)]
    pub fn tile(&self, pos: Pos) -> usize {
        let [column, row] = [pos.x >> Self::SIDE.ilog2(), pos.y >> Self::SIDE.ilog2()];
        ((pos.z * self.down + row) * self.across + column) as usize
    }

    /// A position's place in its tile, by rows.
    #[inline(always)]
    pub fn slot(pos: Pos) -> usize {
        ((pos.y & (Self::SIDE - 1)) * Self::SIDE + (pos.x & (Self::SIDE - 1))) as usize
    }

    /// The part of a tile that is on the map.
    pub fn area(&self, shape: &Shape, tile: usize) -> Area {
        let (column, row) = (tile as i32 % self.across, tile as i32 / self.across);
        let (x, y, z) = (column * Self::SIDE, row % self.down * Self::SIDE, row / self.down);
        let (width, height) = (Self::SIDE.min(shape.width - x), Self::SIDE.min(shape.height - y));
        Area { x, y, z, width, height }
    }
}
