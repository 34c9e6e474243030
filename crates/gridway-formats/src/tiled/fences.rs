//! Turns the closed sides of tiles into one-way fences.

use gridway::{Fence, Grid, Layout, Pos, Wrap};

use super::conventions::SIDES;
use crate::error::{Result, refuse};

const MAX_FENCES: u64 = 1 << 22;

/// Fences each cell off from the neighbours on its closed `sides`.
pub(super) fn add(grid: &mut Grid, sides: &[u8], warnings: &mut Vec<String>) -> Result<()> {
    let count: u64 = sides.iter().map(|sides| u64::from(sides.count_ones())).sum();
    if count > 0 && grid.layout() != Layout::Square {
        let layout = grid.layout();
        warnings
            .push(format!("ge_collide_up and its kin are ignored, since the layout is {layout}"));
        return Ok(());
    }
    if count > MAX_FENCES {
        refuse!("too many one-way sides of tiles: the limit is {MAX_FENCES}");
    }
    let (width, height) = (grid.width() as i32, grid.height() as i32);
    let wraps_x = matches!(grid.wrap(), Wrap::X | Wrap::Both);
    let wraps_y = matches!(grid.wrap(), Wrap::Y | Wrap::Both);
    for (cell, &closed) in (0..).zip(sides).filter(|(_, closed)| **closed != 0) {
        let to = Pos::new(cell % width, cell / width);
        for (_, side) in SIDES.iter().enumerate().filter(|(bit, _)| closed >> bit & 1 == 1) {
            let (x, y) = (to.x + side.dx, to.y + side.dy);
            let x = if wraps_x { x.rem_euclid(width) } else { x };
            let y = if wraps_y { y.rem_euclid(height) } else { y };
            if grid.contains((x, y)) {
                grid.add_fence(Fence::new((x, y), to))?;
            }
        }
    }
    Ok(())
}
