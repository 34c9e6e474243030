//! A cell's coordinates.

use std::cmp::Ordering;
use std::fmt;

/// A cell: `x` grows to the right, `y` downward and `z` from floor to floor. Cells sort by floors,
/// then by rows.
///
/// Wherever a call takes a cell, a tuple or an array will do.
///
/// ```
/// use gridway::Pos;
/// assert_eq!(Pos::new(3, 1), (3, 1));
/// assert_eq!(Pos::from([3, 1]).x, 3);
/// assert_eq!(Pos::new(3, 1).on_floor(2), Pos::from((3, 1, 2)));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
    /// The floor, which is 0 on a grid that has only one.
    pub z: i32,
}

impl Pos {
    /// The cell in column `x` of row `y`, on floor 0.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y, z: 0 }
    }

    /// The same column and row on floor `z`.
    #[inline]
    #[must_use]
    pub const fn on_floor(self, z: i32) -> Self {
        Self { z, ..self }
    }

    /// The cell this many columns and rows further on the same floor.
    #[inline(always)]
    pub(crate) const fn moved(self, across: i32, down: i32) -> Self {
        Self { x: self.x.wrapping_add(across), y: self.y.wrapping_add(down), z: self.z }
    }
}

impl Ord for Pos {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.z, self.y, self.x).cmp(&(other.z, other.y, other.x))
    }
}

impl PartialOrd for Pos {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { x, y, z: 0 } => write!(f, "({x}, {y})"),
            Self { x, y, z } => write!(f, "({x}, {y}, {z})"),
        }
    }
}

impl fmt::Debug for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

macro_rules! from_tuples {
    ($($number:ty),*) => {$(
        impl From<($number, $number)> for Pos {
            /// A coordinate too large for `i32` becomes `i32::MAX`, which is off every map.
            #[inline]
            fn from((x, y): ($number, $number)) -> Self {
                let fit = |n: $number| i32::try_from(n).unwrap_or(i32::MAX);
                Self::new(fit(x), fit(y))
            }
        }

        impl From<&($number, $number)> for Pos {
            #[inline]
            fn from(pair: &($number, $number)) -> Self {
                Self::from(*pair)
            }
        }

        impl From<($number, $number, $number)> for Pos {
            #[inline]
            fn from((x, y, z): ($number, $number, $number)) -> Self {
                Self::from((x, y)).on_floor(i32::try_from(z).unwrap_or(i32::MAX))
            }
        }

        impl From<&($number, $number, $number)> for Pos {
            #[inline]
            fn from(triple: &($number, $number, $number)) -> Self {
                Self::from(*triple)
            }
        }
    )*};
}
from_tuples!(i32, u32, usize);

impl From<[i32; 2]> for Pos {
    #[inline]
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<&[i32; 2]> for Pos {
    #[inline]
    fn from(pair: &[i32; 2]) -> Self {
        Self::from(*pair)
    }
}

impl From<[i32; 3]> for Pos {
    #[inline]
    fn from([x, y, z]: [i32; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<&[i32; 3]> for Pos {
    #[inline]
    fn from(triple: &[i32; 3]) -> Self {
        Self::from(*triple)
    }
}

impl From<&Pos> for Pos {
    #[inline]
    fn from(pos: &Pos) -> Self {
        *pos
    }
}

impl From<Pos> for (i32, i32) {
    #[inline]
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl From<Pos> for [i32; 2] {
    #[inline]
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

impl PartialEq<(i32, i32)> for Pos {
    fn eq(&self, other: &(i32, i32)) -> bool {
        *self == Self::from(*other)
    }
}
