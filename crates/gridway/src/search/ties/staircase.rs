//! Gives each staircase of a path with 4 moves the fewest bends that its bounding box allows.
//!
//! Where every step costs the same, so does every way through the box that keeps to the staircase's
//! two directions. Small boxes keep the work linear in the path's length.

use crate::profile::board::{LINK, Steps};
use crate::search::trail::Footprint;
use crate::types::choices::{Layout, Wrap};

/// The most cells that a box may hold.
const MOST_CELLS: usize = 512;
/// A longer path gets boxes a quarter of that size, which take half as long for each step.
const SHORT_PATH: usize = 128;

/// One bit, which stands for more bends than any box has room for.
const NO_WAY: u16 = 1 << 12;

/// Whether the board has 4 moves at one price, at fixed differences of index.
#[inline]
pub(crate) fn suits(steps: Steps) -> bool {
    let (board, prices) = (steps.board, steps.prices());
    board.dirs == 4
        && (board.shape.layout, board.shape.wrap) == (Layout::Square, Wrap::None)
        && prices.least == prices.most
        && board.tolls.is_empty()
        && !board.has_free_steps()
}

pub(crate) fn unbend(steps: Steps, prints: &mut [Footprint]) {
    let (mut first, most_cells) = (0, MOST_CELLS / if prints.len() > SHORT_PATH { 4 } else { 1 });
    while first + 3 < prints.len() {
        // The direction taken across and down, and how many steps of each.
        let (mut dirs, mut counts, mut last, mut bends) = ([0, 2], [0, 0], first, 0);
        let mut last_leg = first + 1;
        while let Some(dir) =
            prints.get(last + 1).map(|print| usize::from(print.dir)).filter(|&dir| dir < LINK)
        {
            let axis = dir / 2;
            if counts[axis] > 0 && dirs[axis] != dir
                || (counts[axis] + 2) * (counts[1 - axis] + 1) > most_cells
            {
                break;
            }
            if last > first && prints[last].dir != prints[last + 1].dir {
                (bends, last_leg) = (bends + 1, last);
            }
            (dirs[axis], counts[axis], last) = (dir, counts[axis] + 1, last + 1);
        }
        if bends >= 2 {
            relay(steps, prints, first, dirs, counts);
            last_leg =
                (first + 1..last).rfind(|&at| prints[at].dir != prints[at + 1].dir).unwrap_or(last);
        }
        // The last leg also belongs to the next staircase.
        first = match bends {
            _ if last + 1 == prints.len() => return,
            0 => last.max(first + 1),
            _ => last_leg.max((first + last) / 2),
        };
    }
}

/// Replaces so many steps in each of two directions, from the footprint at `first`.
fn relay(
    steps: Steps,
    prints: &mut [Footprint],
    first: usize,
    dirs: [usize; 2],
    counts: [usize; 2],
) {
    let (strides, width, last) =
        (dirs.map(|dir| steps.board.strides[0][dir]), counts[0] + 1, first + counts[0] + counts[1]);
    let bend_at = |print: Option<&Footprint>| {
        dirs.map(|dir| u16::from(print.is_some_and(|print| usize::from(print.dir) != dir)))
    };
    // For each cell, the fewest bends with which a path can enter it across, and down.
    let mut entering = [[NO_WAY; 2]; 2 * MOST_CELLS];
    entering[0] = bend_at(prints.get(first));
    let mut row_start = prints[first].cell;
    for row in (0..=counts[1]).map(|row| row * width) {
        let (here, below) = entering[row..][..2 * width].split_at_mut(width);
        let (mut across, mut cell) = (here[0][0], row_start);
        for (here, below) in here.iter_mut().zip(below) {
            let (down, exits) = (here[1], steps.word(cell).exits());
            let barred = |dir: usize| u16::from(exits >> dir & 1 == 0) * NO_WAY;
            (here[0], below[1]) = (across, down.min(across + 1) | barred(dirs[1]));
            across = across.min(down + 1) | barred(dirs[0]);
            cell = cell.wrapping_add_signed(strides[0]);
        }
        row_start = row_start.wrapping_add_signed(strides[1]);
    }
    let (mut at, mut after) = (width * (counts[1] + 1) - 1, bend_at(prints.get(last + 1)));
    for index in (first + 1..=last).rev() {
        let [across, down] = entering[at];
        let axis = usize::from(down + after[1] < across + after[0]);
        prints[index].dir = dirs[axis] as u8;
        prints[index - 1].cell = prints[index].cell.wrapping_add_signed(-strides[axis]);
        (at, after) = if axis == 0 { (at - 1, [0, 1]) } else { (at - width, [1, 0]) };
    }
}
