//! The cutting of a map into panes of 8 × 8 positions. Neighbours share a row or a column, so every
//! step lies inside some pane, links and seams aside.

use crate::cells::shape::Shape;
use crate::types::pos::Pos;

/// From one pane to the next, in positions.
pub(crate) const PITCH: i32 = 7;

/// A pane by its column and row in the lattice. The map's first is (1, 1): a border of panes round
/// each floor, which are never visited, saves asking whether a neighbour exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(8))]
pub(crate) struct Pane {
    pub column: u16,
    pub row: u16,
    pub floor: u16,
}

impl Pane {
    /// The neighbours above, below, to the left and to the right; then the top left, top right,
    /// bottom left and bottom right ones.
    pub const AROUND: [(i16, i16); 8] =
        [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

    /// The pane that has a position inside it, or on its top or left side.
    #[inline(always)]
    pub fn at(pos: Pos) -> Self {
        Self {
            column: (pos.x / PITCH + 1) as u16,
            row: (pos.y / PITCH + 1) as u16,
            floor: pos.z as u16,
        }
    }

    /// Its top left position.
    #[inline(always)]
    pub fn corner(self) -> Pos {
        Pos::new(PITCH * (i32::from(self.column) - 1), PITCH * (i32::from(self.row) - 1))
            .on_floor(self.floor.into())
    }

    #[inline(always)]
    pub fn moved(self, (across, down): (i16, i16)) -> Self {
        Self {
            column: self.column.wrapping_add_signed(across),
            row: self.row.wrapping_add_signed(down),
            floor: self.floor,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Lattice {
    /// The panes in a row and in a column, the border included.
    pub across: u32,
    pub down: u32,
    pub floors: u32,
}

impl Lattice {
    pub fn new(shape: &Shape) -> Self {
        let count = |length: i32| (length as u32 - 1).div_ceil(PITCH as u32).max(1) + 2;
        Self { across: count(shape.width), down: count(shape.height), floors: shape.floors as u32 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.across as usize * self.down as usize * self.floors as usize
    }

    #[inline(always)]
    pub fn index(&self, pane: Pane) -> usize {
        let row = usize::from(pane.floor) * self.down as usize + usize::from(pane.row);
        row * self.across as usize + usize::from(pane.column)
    }

    pub fn pane(&self, index: usize) -> Pane {
        let (row, down) = (index / self.across as usize, self.down as usize);
        Pane {
            column: (index % self.across as usize) as u16,
            row: (row % down) as u16,
            floor: (row / down) as u16,
        }
    }

    /// The indexes of the border's panes.
    pub fn border(self) -> impl Iterator<Item = usize> {
        let (across, down) = (self.across as usize, self.down as usize);
        (0..down * self.floors as usize).flat_map(move |row| {
            let inner = (1..down - 1).contains(&(row % down));
            (row * across..(row + 1) * across).step_by(if inner { across - 1 } else { 1 })
        })
    }
}
