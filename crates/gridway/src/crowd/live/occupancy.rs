//! Who stands on each cell, who is about to, and whose home it is.

use rustc_hash::FxHashMap;

use crate::cells::area::Size;
use crate::cells::shape::{Cell, Shape};
use crate::memory;
use crate::types::error::Result;

/// The toll of a cell on which a unit is held.
pub(super) const HELD: u8 = u8::MAX;
/// A unit moves to the cell in this tick.
const CLAIMED: u32 = 1 << 31;
/// The unit on the cell is held, or has nowhere to go.
const RESIDENT: u32 = 1 << 30;

/// Whether `test` holds for any cell that a unit covers. It stops at the first.
#[inline(always)]
pub(super) fn any_covered(
    shape: &Shape,
    position: Cell,
    size: Size,
    mut test: impl FnMut(Cell) -> bool,
) -> bool {
    if size == Size::ONE { test(position) } else { any_of_many(shape, position, size, &mut test) }
}

#[inline(never)]
fn any_of_many(shape: &Shape, at: Cell, size: Size, test: &mut dyn FnMut(Cell) -> bool) -> bool {
    shape.place(at, size).any(test)
}

#[inline(always)]
pub(super) fn each_covered(shape: &Shape, position: Cell, size: Size, mut visit: impl FnMut(Cell)) {
    any_covered(shape, position, size, |cell| {
        visit(cell);
        false
    });
}

/// Units are named by their places in the crowd's list. All of this follows from that list.
#[derive(Clone, Default)]
pub(super) struct Occupancy {
    /// One more than the unit on each cell, and those two flags. An empty map is then all zero, and
    /// takes no memory where no unit goes.
    cells: Vec<u32>,
    /// What a search adds for passing the unit on each cell, in quarters of a step.
    pub tolls: Vec<u8>,
    /// The cells at which units stay, or will once they get there.
    pub homes: FxHashMap<Cell, u32>,
}

impl Occupancy {
    pub fn new(shape: &Shape) -> Result<Self> {
        memory::reserve(shape.len().saturating_mul(5), "a crowd on this map")?;
        let (cells, tolls) = (vec![0; shape.len()], vec![0; shape.len()]);
        Ok(Self { cells, tolls, homes: FxHashMap::default() })
    }

    #[inline(always)]
    pub fn owner(&self, cell: Cell) -> Option<usize> {
        ((self.cells[cell as usize] & (RESIDENT - 1)) as usize).checked_sub(1)
    }

    #[inline(always)]
    pub fn resident(&self, cell: Cell) -> Option<usize> {
        self.owner(cell).filter(|_| self.cells[cell as usize] & RESIDENT != 0)
    }

    #[inline(always)]
    pub fn is_claimed(&self, cell: Cell) -> bool {
        self.cells[cell as usize] & CLAIMED != 0
    }

    #[inline(always)]
    pub fn claim(&mut self, cell: Cell, claimed: bool) {
        let entry = &mut self.cells[cell as usize];
        *entry = if claimed { *entry | CLAIMED } else { *entry & !CLAIMED };
    }

    #[inline(always)]
    pub fn enter(&mut self, cell: Cell, unit: usize, toll: u8, resident: bool) {
        self.cells[cell as usize] = (unit as u32 + 1) | (RESIDENT * u32::from(resident));
        self.tolls[cell as usize] = toll;
    }

    #[inline(always)]
    pub fn leave(&mut self, cell: Cell) {
        self.cells[cell as usize] = 0;
        self.tolls[cell as usize] = 0;
    }
}
