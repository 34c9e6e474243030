//! Conversions between offset coordinates, axial coordinates and world space.

use crate::types::choices::{Facing, Layout};
use crate::types::pos::Pos;

/// A square's corners from its centre, in half cells, clockwise on the screen from the top right.
const SQUARE: [(i64, i64); 4] = [(1, -1), (1, 1), (-1, 1), (-1, -1)];
/// The same for a pointy-topped hexagon, in half widths and quarter heights.
const POINTY: [(i64, i64); 6] = [(1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2)];
/// The same for a flat-topped hexagon, in quarter widths and half heights.
const FLAT: [(i64, i64); 6] = [(1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1)];
/// The same for a diamond, in half widths and half heights.
const DIAMOND: [(i64, i64); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

impl Layout {
    /// Whether the cells are hexagons.
    #[inline]
    pub fn is_hex(self) -> bool {
        matches!(self, Self::OddR | Self::EvenR | Self::OddQ | Self::EvenQ)
    }

    /// Whether the cells are diamonds.
    #[inline]
    pub fn is_staggered(self) -> bool {
        self != Self::Square && !self.is_hex()
    }

    /// A cell's axial coordinates `(q, r)`, in which a direction is the same offset everywhere.
    /// On squares they are `(x, y)`. On diamonds `q` grows to the south-east and `r` to the south-west.
    ///
    /// ```
    /// use gridway::Layout;
    /// assert_eq!(Layout::OddR.to_axial((2, 3)), (1, 3));
    /// assert_eq!(Layout::OddR.from_axial((1, 3)), (2, 3));
    /// ```
    #[inline]
    pub fn to_axial(self, pos: impl Into<Pos>) -> (i32, i32) {
        let Pos { x, y, .. } = pos.into();
        match (self.is_staggered(), self.in_columns()) {
            (true, true) => {
                let q = y.wrapping_add(self.half(x));
                (q, q.wrapping_sub(x))
            }
            (true, false) => {
                let q = x.wrapping_add(self.half(y));
                (q, y.wrapping_sub(q))
            }
            (false, _) => {
                let (dx, dy) = self.shear(x, y);
                (x.wrapping_sub(dx), y.wrapping_sub(dy))
            }
        }
    }

    /// The cell at axial coordinates `(q, r)`.
    #[inline]
    pub fn from_axial(self, (q, r): (i32, i32)) -> Pos {
        match (self.is_staggered(), self.in_columns()) {
            (true, true) => {
                Pos::new(q.wrapping_sub(r), q.wrapping_sub(self.half(q.wrapping_sub(r))))
            }
            (true, false) => {
                Pos::new(q.wrapping_sub(self.half(q.wrapping_add(r))), q.wrapping_add(r))
            }
            (false, _) => {
                let (dx, dy) = self.shear(q, r);
                Pos::new(q.wrapping_add(dx), r.wrapping_add(dy))
            }
        }
    }

    /// A cell's centre in world space, where `cell` is the width and height of one cell's bounding
    /// box, the origin is the top left of the map's, and y grows downward.
    ///
    /// ```
    /// use gridway::Layout;
    /// assert_eq!(Layout::Square.center((2, 0), (16.0, 16.0)), (40.0, 8.0));
    /// assert_eq!(Layout::OddR.center((0, 1), (28.0, 32.0)), (28.0, 40.0));
    /// ```
    pub fn center(self, pos: impl Into<Pos>, cell: (f64, f64)) -> (f64, f64) {
        self.to_world(self.lattice(pos.into()), cell)
    }

    /// The cell that holds a point of world space: a click, say. It may be off the map.
    ///
    /// ```
    /// use gridway::Layout;
    /// assert_eq!(Layout::OddR.cell_at((30.0, 38.0), (28.0, 32.0)), (0, 1));
    /// ```
    pub fn cell_at(self, point: (f64, f64), cell: (f64, f64)) -> Pos {
        let (x, y) = (point.0 / cell.0, point.1 / cell.1);
        if !(x.is_finite() && y.is_finite()) {
            return Pos::new(-1, -1);
        }
        if self == Self::Square {
            return Pos::new(x.floor() as i32, y.floor() as i32);
        }
        if self.is_staggered() {
            let (left, top) = self.center((0, 0), (1.0, 1.0));
            let (x, y) = (x - left, y - top);
            return self.from_axial(((x + y).round() as i32, (y - x).round() as i32));
        }
        // A point lies in one of two overlapping lines of hexagons, in the one with the nearer centre.
        let (along, across) = if self.in_columns() { (y, x) } else { (x, y) };
        let nearest_in = |line: f64| {
            let shift = f64::from(self.shift(line as i32)) / 2.0;
            let index = (along - shift).floor();
            let (a, b) = (along - shift - index - 0.5, across - 0.75 * line - 0.5);
            (3.0 * a * a + 4.0 * b * b, index as i32, line as i32)
        };
        let line = (across / 0.75).floor();
        let (upper, lower) = (nearest_in(line - 1.0), nearest_in(line));
        let (_, index, line) = if upper.0 < lower.0 { upper } else { lower };
        if self.in_columns() { Pos::new(line, index) } else { Pos::new(index, line) }
    }

    /// A cell's four or six corners in world space, clockwise on the screen.
    pub fn polygon(self, pos: impl Into<Pos>, cell: (f64, f64)) -> Vec<(f64, f64)> {
        let (x, y) = self.lattice(pos.into());
        let corners = self.corners().iter();
        corners.map(|(dx, dy)| self.to_world((x + dx, y + dy), cell)).collect()
    }

    #[inline]
    pub(crate) fn in_columns(self) -> bool {
        matches!(self, Self::OddQ | Self::EvenQ | Self::StaggeredOddQ | Self::StaggeredEvenQ)
    }

    /// 1 if this row or column is a shifted one.
    #[inline]
    pub(crate) fn shift(self, line: i32) -> i32 {
        (line & 1)
            ^ i32::from(matches!(
                self,
                Self::EvenR | Self::EvenQ | Self::StaggeredEvenR | Self::StaggeredEvenQ
            ))
    }

    /// The layout as it looks when rows and columns are counted from `origin`: if that lies in an
    /// odd line, odd and even change places.
    pub(crate) fn counted_from(self, origin: Pos) -> Self {
        let odd = if self.in_columns() { origin.x } else { origin.y } & 1 == 1;
        match self {
            Self::OddR if odd => Self::EvenR,
            Self::EvenR if odd => Self::OddR,
            Self::OddQ if odd => Self::EvenQ,
            Self::EvenQ if odd => Self::OddQ,
            Self::StaggeredOddR if odd => Self::StaggeredEvenR,
            Self::StaggeredEvenR if odd => Self::StaggeredOddR,
            Self::StaggeredOddQ if odd => Self::StaggeredEvenQ,
            Self::StaggeredEvenQ if odd => Self::StaggeredOddQ,
            same => same,
        }
    }

    /// The way that each direction faces.
    pub(crate) fn facings(self) -> &'static [Facing] {
        use Facing::*;
        match self {
            Self::Square => &[East, West, South, North, SouthEast, NorthWest, SouthWest, NorthEast],
            Self::OddR | Self::EvenR => &[East, West, SouthEast, NorthWest, SouthWest, NorthEast],
            Self::OddQ | Self::EvenQ => &[SouthEast, NorthWest, South, North, SouthWest, NorthEast],
            _ => &[SouthEast, NorthWest, SouthWest, NorthEast, South, North, West, East],
        }
    }

    /// Half the number of a line of diamonds, rounded toward the shifted lines.
    #[inline]
    fn half(self, line: i32) -> i32 {
        (line >> 1) + (line & self.shift(1))
    }

    #[inline]
    fn shear(self, x: i32, y: i32) -> (i32, i32) {
        match self {
            Self::OddR => (y >> 1, 0),
            Self::EvenR => ((y >> 1) + (y & 1), 0),
            Self::OddQ => (0, x >> 1),
            Self::EvenQ => (0, (x >> 1) + (x & 1)),
            _ => (0, 0),
        }
    }

    /// A cell's centre on a lattice fine enough that every corner has whole coordinates too.
    pub(crate) fn lattice(self, pos: Pos) -> (i64, i64) {
        let (x, y) = (i64::from(pos.x), i64::from(pos.y));
        match self {
            Self::Square => (2 * x + 1, 2 * y + 1),
            Self::OddR | Self::EvenR => (2 * x + 1 + i64::from(self.shift(pos.y)), 3 * y + 2),
            Self::OddQ | Self::EvenQ => (3 * x + 2, 2 * y + 1 + i64::from(self.shift(pos.x))),
            _ if self.in_columns() => (x + 1, 2 * y + 1 + i64::from(self.shift(pos.x))),
            _ => (2 * x + 1 + i64::from(self.shift(pos.y)), y + 1),
        }
    }

    /// A cell's corners on that lattice, from its centre.
    pub(crate) fn corners(self) -> &'static [(i64, i64)] {
        match self {
            Self::Square => &SQUARE,
            Self::OddR | Self::EvenR => &POINTY,
            Self::OddQ | Self::EvenQ => &FLAT,
            _ => &DIAMOND,
        }
    }

    /// The direction that leaves a cell between each corner and the next.
    pub(crate) fn sides(self) -> &'static [usize] {
        match self {
            Self::OddR | Self::EvenR => &[0, 2, 4, 1, 3, 5],
            Self::OddQ | Self::EvenQ => &[5, 0, 2, 4, 1, 3],
            _ => &[0, 2, 1, 3],
        }
    }

    pub(crate) fn to_world(self, (x, y): (i64, i64), cell: (f64, f64)) -> (f64, f64) {
        let (per_x, per_y) = match self {
            Self::OddR | Self::EvenR => (2.0, 4.0),
            Self::OddQ | Self::EvenQ => (4.0, 2.0),
            _ => (2.0, 2.0),
        };
        (x as f64 * cell.0 / per_x, y as f64 * cell.1 / per_y)
    }
}
