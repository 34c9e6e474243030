//! The sectors round a source, and the slopes that cells and their sides cover in them.
//!
//! There are four sectors, or six on hexagons. In each, a cell is named by its *depth*, which is the
//! ring that it is in, and its *column* along that ring.

use super::window::{Family, Span, Spot};
use crate::cells::line::Offset;

/// A column over a depth, which is positive.
#[derive(Clone, Copy)]
pub(super) struct Slope(pub i32, pub i32);

impl Slope {
    #[inline]
    pub fn is_below(self, other: Self) -> bool {
        i64::from(self.0) * i64::from(other.1) < i64::from(other.0) * i64::from(self.1)
    }

    #[inline]
    pub fn floor_at(self, depth: i32) -> i32 {
        (i64::from(self.0) * i64::from(depth)).div_euclid(self.1.into()) as i32
    }
}

/// The slopes between two.
#[derive(Clone, Copy)]
pub(super) struct Beam {
    pub low: Slope,
    pub high: Slope,
}

impl Beam {
    /// The columns whose centres it holds.
    #[inline]
    pub fn centres(self, depth: i32) -> Span {
        Span::new(-Slope(-self.low.0, self.low.1).floor_at(depth), self.high.floor_at(depth))
    }

    /// Moves what lies below a shadow to `lit`, and keeps what lies above. Shadows must come in the
    /// order of their low sides.
    #[inline]
    pub fn shade(&mut self, shadow: Self, lit: &mut Vec<Self>) {
        if self.low.is_below(shadow.high) && shadow.low.is_below(self.high) {
            Self { low: self.low, high: shadow.low }.keep(lit);
            self.low = shadow.high;
        }
    }

    #[inline]
    pub fn keep(self, lit: &mut Vec<Self>) {
        if !self.high.is_below(self.low) {
            lit.push(self);
        }
    }
}

/// The rings of a sector are lines of one family. Column 0 of each is `shift` further along its
/// line, and `sense` lines further out, than that of the last.
#[derive(Clone, Copy)]
pub(super) struct Sector {
    pub family: Family,
    pub sense: i32,
    pub shift: i32,
}

impl Sector {
    const fn new(family: Family, sense: i32, shift: i32) -> Self {
        Self { family, sense, shift }
    }

    #[inline]
    pub fn offset(self, depth: i32, column: i32) -> Offset {
        self.family.offset(Spot { line: depth * self.sense, along: depth * self.shift + column })
    }
}

/// A depth and a column.
pub(super) type Place = (i32, i32);

/// One shape of cell, in depths and columns.
pub(super) struct Geometry {
    pub sectors: &'static [Sector],
    /// The least slope in a sector. The greatest is 1.
    pub lowest: i32,
    /// Corners count these parts of a cell, from its centre.
    parts: i32,
    /// The two corners that may cast the low side of a cell's shadow. Their opposites cast the high.
    low_corners: [Place; 2],
    /// The sides toward the ring before, and those within a ring, each as the way through it and its ends.
    pub near_sides: &'static [[Place; 3]],
    pub flanks: &'static [[Place; 3]],
}

pub(super) const SQUARES: Geometry = Geometry {
    sectors: &[
        Sector::new(Family::Q, 1, 0),
        Sector::new(Family::Q, -1, 0),
        Sector::new(Family::R, 1, 0),
        Sector::new(Family::R, -1, 0),
    ],
    lowest: -1,
    parts: 2,
    low_corners: [(1, -1), (-1, -1)],
    near_sides: &[[(-1, 0), (-1, -1), (-1, 1)]],
    flanks: &[[(0, 1), (-1, 1), (1, 1)]],
};

pub(super) const HEXAGONS: Geometry = Geometry {
    sectors: &[
        Sector::new(Family::Q, 1, -1),
        Sector::new(Family::Q, -1, 0),
        Sector::new(Family::R, 1, -1),
        Sector::new(Family::R, -1, 0),
        Sector::new(Family::S, 1, 0),
        Sector::new(Family::S, -1, -1),
    ],
    lowest: 0,
    parts: 3,
    low_corners: [(1, -1), (-1, -2)],
    near_sides: &[[(-1, -1), (-1, -2), (-2, -1)], [(-1, 0), (-2, -1), (-1, 1)]],
    flanks: &[[(0, 1), (-1, 1), (1, 2)]],
};

impl Geometry {
    /// The slopes to two corners of a cell.
    #[inline]
    pub fn between(&self, (depth, column): Place, corners: [Place; 2]) -> Beam {
        let [a, b] = corners.map(|by| Slope(self.parts * column + by.1, self.parts * depth + by.0));
        if a.is_below(b) { Beam { low: a, high: b } } else { Beam { low: b, high: a } }
    }

    /// The shadow of cells side by side.
    #[inline]
    pub fn shadow(&self, depth: i32, columns: Span) -> Beam {
        let high_corners = self.low_corners.map(|(depth, column)| (-depth, -column));
        let low = self.between((depth, columns.first), self.low_corners).low;
        Beam { low, high: self.between((depth, columns.last), high_corners).high }
    }
}
