//! Turns the closed sides of tiles into one-way fences.

use gridway::{Edit, Fence, Grid, Layout, Pos, Wrap};

use super::conventions::SIDES;
use crate::error::{Result, refuse};
use crate::memory;

const MAX_FENCES: u64 = 1 << 20;
/// What a fence takes, as an edit and then in the grid.
const FENCE_BYTES: u64 = 512;

/// Fences each cell off from the neighbours on its closed `sides`.
pub(super) fn add(grid: &mut Grid, sides: &[u8], warnings: &mut Vec<String>) -> Result<()> {
    let count: u64 = sides.iter().map(|sides| u64::from(sides.count_ones())).sum();
    if count == 0 {
        return Ok(());
    }
    if grid.layout() != Layout::Square {
        let layout = grid.layout();
        warnings
            .push(format!("ge_collide_up and its kin are ignored, since the layout is {layout}"));
        return Ok(());
    }
    if count > MAX_FENCES {
        refuse!("too many one-way sides of tiles: the limit is {MAX_FENCES}");
    }
    memory::check(count * FENCE_BYTES)?;
    let (width, height) = (grid.width() as i32, grid.height() as i32);
    let wraps_x = matches!(grid.wrap(), Wrap::X | Wrap::Both);
    let wraps_y = matches!(grid.wrap(), Wrap::Y | Wrap::Both);
    let origin = grid.origin();
    let mut fences = Vec::new();
    for (cell, &closed) in (0..).zip(sides).filter(|(_, closed)| **closed != 0) {
        let (x, y, floor) = (cell % width, cell / width % height, cell / width / height);
        let name = |x: i32, y: i32| Pos::new(origin.x + x, origin.y + y).on_floor(floor);
        for (_, side) in SIDES.iter().enumerate().filter(|(bit, _)| closed >> bit & 1 == 1) {
            let beside = |at: i32, length, wraps| if wraps { at.rem_euclid(length) } else { at };
            let from =
                name(beside(x + side.dx, width, wraps_x), beside(y + side.dy, height, wraps_y));
            if grid.contains(from) {
                fences.push(Edit::add_fence(Fence::new(from, name(x, y))));
            }
        }
    }
    Ok(grid.edit(fences)?)
}
