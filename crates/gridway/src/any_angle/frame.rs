//! Exact coordinates for the centre of a square body, and the slots into which they cut the map.
//!
//! As a body slides along an axis it overlaps `n` cells, then `n + 1`, then `n` again. Each such
//! stretch is a *slot*, and a slot of the plane is either all free or all blocked. So any radius
//! gives a grid again, with twice the rows and columns, of two alternating widths.
//!
//! The body is taken to be one unit smaller than it is, so that it may touch what it may not overlap.
//! A body of no size is taken to be one unit larger, so that it fits through no fence and between no
//! two corners. No question's own point then lies on the edge of a slot.

use crate::cells::shape::Shape;
use crate::types::point::norm;

/// Points and radii are rounded to this many parts of a cell: eight decimals, thirds and 256ths.
pub(crate) const GRAINS: i64 = 300_000_000;
/// The units in a grain.
const GRAIN: i64 = 40;
/// The units in a cell.
pub(super) const CELL: i64 = GRAINS * GRAIN;

/// A point, or the way from one point to another, in units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vector {
    pub x: i64,
    pub y: i64,
}

impl Vector {
    #[inline]
    pub fn to(self, other: Self) -> Self {
        Self { x: other.x - self.x, y: other.y - self.y }
    }

    #[inline]
    pub fn length(self) -> f64 {
        norm((self.x as f64, self.y as f64))
    }

    /// Positive if `other` points clockwise of this on the screen.
    #[inline]
    pub fn cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }
}

/// A convex corner of the blocked slots: the top left of the slot in this column and row. Of the
/// four slots round it only one is blocked, and that is always the one with two odd indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Corner {
    pub column: i32,
    pub row: i32,
}

impl Corner {
    /// The signs of the way from the corner into its obstacle.
    #[inline]
    pub fn inward(self) -> Vector {
        Vector { x: i64::from(self.column & 1) * 2 - 1, y: i64::from(self.row & 1) * 2 - 1 }
    }
}

/// The slots for one body. The cell in column `x` starts at slot `2x + 2`, and floors lie one
/// below the other with a row of blocked cells above each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    /// How far the body reaches from its centre.
    reach: i64,
    /// The width of an even slot.
    even: i64,
    /// A slot is blocked if any of the next so many would be for a small body.
    pub(super) spread: i32,
    /// The rows of cells from one floor to the next.
    pitch: i32,
}

impl Frame {
    /// `radius` is in grains.
    pub fn new(shape: &Shape, radius: i64) -> Self {
        let reach = if radius == 0 { 1 } else { radius * GRAIN - 1 };
        let cells = 2 * reach / CELL + 1;
        let (even, spread) = (cells * CELL - 2 * reach, 2 * (cells as i32 - 1));
        Self { reach, even, spread, pitch: shape.height + 1 }
    }

    pub fn is_point(&self) -> bool {
        self.reach == 1
    }

    /// A point of a floor, given in grains from the map's top left.
    pub fn point(&self, grains: Vector, floor: i32) -> Vector {
        let place = |grains: i64| grains * GRAIN + CELL - self.reach;
        Vector { x: place(grains.x), y: place(grains.y) + i64::from(floor * self.pitch) * CELL }
    }

    /// The reverse of [`Self::point`], to the nearest grain, which undoes the body's change of size.
    pub fn grains(&self, point: Vector, floor: i32) -> Vector {
        let offset = self.point(Vector::default(), floor).to(point);
        let round = |units: i64| (units + GRAIN / 2).div_euclid(GRAIN);
        Vector { x: round(offset.x), y: round(offset.y) }
    }

    /// Where a slot starts.
    #[inline]
    pub(super) fn edge(&self, slot: i32) -> i64 {
        i64::from(slot >> 1) * CELL + i64::from(slot & 1) * self.even
    }

    /// The slot that holds a coordinate.
    #[inline]
    pub(super) fn slot(&self, at: i64) -> i32 {
        2 * at.div_euclid(CELL) as i32 + i32::from(at.rem_euclid(CELL) >= self.even)
    }

    #[inline]
    pub(super) fn at(&self, corner: Corner) -> Vector {
        Vector { x: self.edge(corner.column), y: self.edge(corner.row) }
    }
}
