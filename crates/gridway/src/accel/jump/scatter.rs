//! How scattered the walls are. Each lone wall gives a jump point search corners to queue, so among
//! enough of them panes are faster.
//!
//! Invariant: `islands` is the Euler number of the closed positions: their groups, joined by sides,
//! less the holes in those. It is a sum over windows of 2 × 2 (Gray, 1971), so an edit changes four terms.

use super::lines::{Lines, Plane};
use crate::cells::shape::Shape;
use crate::profile::board::Board;
use crate::types::pos::Pos;

/// The cells to an island below which panes win, with four moves and with eight. Both come from
/// random maps with 0.1% to 30% of walls.
const CELLS_PER_ISLAND: [i64; 2] = [128, 16];
/// With four moves they also win on open ground where nearly every wall is a speck.
const WALLS_PER_SPECK: i64 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scatter {
    islands: i64,
    closed: i64,
}

impl Scatter {
    pub fn new(walls: &Plane, board: &Board) -> Self {
        let shape = &board.shape;
        let row = |index: i32| {
            let (y, z) = (index % (shape.height + 1), index / (shape.height + 1));
            let run = |x| windows(&walls.0[0], Pos { x, y, z }, (shape.width + 1 - x).min(48));
            (0..=shape.width).step_by(48).map(run).sum::<i64>()
        };
        let closed = board.words.iter().filter(|word| !word.is_open()).count() as i64;
        Self { islands: (0..(shape.height + 1) * shape.floors).map(row).sum(), closed }
    }

    /// Opens or closes a position in the walls, and follows that.
    pub fn set(&mut self, walls: &mut Plane, pos: Pos, closed: bool) {
        if walls.has(pos) == closed {
            return;
        }
        self.closed += if closed { 1 } else { -1 };
        let below = Pos { y: pos.y + 1, ..pos };
        let round = |rows: &Lines| windows(rows, pos, 2) + windows(rows, below, 2);
        self.islands -= round(&walls.0[0]);
        walls.set(pos, closed);
        self.islands += round(&walls.0[0]);
    }

    /// How many positions are closed.
    pub fn closed(self) -> usize {
        self.closed as usize
    }

    pub fn favours_panes(self, shape: &Shape, eight: bool) -> bool {
        self.islands * CELLS_PER_ISLAND[usize::from(eight)] > shape.len() as i64
            || !eight && self.islands * WALLS_PER_SPECK > self.closed
    }
}

/// The terms of the windows whose lower right cells are these, in a row from `first`.
fn windows(rows: &Lines, first: Pos, count: i32) -> i64 {
    let bits = |y| {
        let bit = rows.bit(first.z, y, first.x - 1);
        rows.word(bit / 8) >> (bit % 8)
    };
    let (above_left, left) = (bits(first.y - 1), bits(first.y));
    let (above, here) = (above_left >> 1, left >> 1 & ((1 << count) - 1));
    let (begun, joined) = (here & !left & !above, here & left & above & !above_left);
    i64::from(begun.count_ones()) - i64::from(joined.count_ones())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, ProfileId};

    #[test]
    fn lone_walls_count_and_joined_ones_do_not() {
        for width in [7, 8, 47, 48, 49, 100] {
            let grid = Grid::from_text(&format!("{}\n", ".".repeat(width)).repeat(6)).unwrap();
            let board = &grid.world(ProfileId::DEFAULT).unwrap().view.board;
            let mut walls = Plane::of_walls(board);
            let mut scatter = Scatter::new(&walls, board);
            let (bare, last) = (scatter.islands, width as i32 - 1);
            let edits = [
                ((last - 1, 2), true, 1),
                ((last - 2, 3), true, 2),
                ((last - 1, 3), true, 1),
                ((last, 3), true, 0),
                ((0, 0), true, 0),
                ((last, 5), true, 0),
                ((last - 1, 3), false, 2),
            ];
            for (pos, closed, more) in edits {
                scatter.set(&mut walls, pos.into(), closed);
                assert_eq!(scatter.islands, bare + more, "at {pos:?} of {width}");
                assert_eq!(scatter.islands, Scatter::new(&walls, board).islands);
            }
        }
    }
}
