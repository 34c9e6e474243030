//! Which moves cross: the two diagonals of one square of four cells.

use crate::cells::shape::{Cell, Shape};
use crate::profile::board::LINK;

/// The direction in which a step goes. A link to a neighbouring cell counts as a step that way,
/// since it crosses what such a step would.
#[inline]
pub(super) fn heading(shape: &Shape, from: Cell, to: Cell, dir: usize) -> usize {
    if dir != LINK {
        return dir;
    }
    (0..shape.dirs().len()).find(|&dir| shape.neighbor(from, dir) == Some(to)).unwrap_or(LINK)
}

#[inline]
pub(super) fn is_diagonal(shape: &Shape, dir: usize) -> bool {
    (4..8).contains(&dir) && shape.sides() == 4
}

/// For a diagonal direction, the moves that cross it: each as the direction of the cell from which
/// it starts, and its own direction.
#[inline]
pub(super) fn crossings(dir: usize) -> [(usize, usize); 2] {
    [[(0, 6), (2, 7)], [(1, 7), (3, 6)], [(1, 4), (2, 5)], [(0, 5), (3, 4)]][dir & 3]
}
