//! Rectangles of cells.

use crate::types::pos::Pos;

/// The columns and rows that a unit covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const ONE: Self = Self { width: 1, height: 1 };

    #[inline]
    pub fn cells(self) -> usize {
        (self.width * self.height) as usize
    }
}

/// A rectangle of cells on one floor, which may hang over the map's edges.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub x: i32,
    pub y: i32,
    pub z: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    /// The cells that a unit of this size covers.
    #[inline]
    pub fn place(Pos { x, y, z }: Pos, Size { width, height }: Size) -> Self {
        Self { x, y, z, width, height }
    }

    /// The positions at which a unit of this size covers a cell.
    #[inline]
    pub fn covering(cell: Pos, size: Size) -> Self {
        Self::place(cell.moved(1 - size.width, 1 - size.height), size)
    }

    #[inline]
    pub fn square(corner: Pos, side: i32) -> Self {
        Self::place(corner, Size { width: side, height: side })
    }

    /// The top left cell.
    #[inline]
    pub fn corner(self) -> Pos {
        Pos::new(self.x, self.y).on_floor(self.z)
    }

    /// The least area that holds this one and another on the same floor.
    pub fn joined(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, z: self.z, width: right - x, height: bottom - y }
    }

    /// The area cut across its longer side.
    pub fn halves(self) -> [Self; 2] {
        let Self { x, y, width, height, .. } = self;
        if width > height {
            [
                Self { width: width / 2, ..self },
                Self { x: x + width / 2, width: width - width / 2, ..self },
            ]
        } else {
            [
                Self { height: height / 2, ..self },
                Self { y: y + height / 2, height: height - height / 2, ..self },
            ]
        }
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let row =
            move |y| (self.x..self.x + self.width).map(move |x| Pos::new(x, y).on_floor(self.z));
        (self.y..self.y + self.height).flat_map(row)
    }
}
