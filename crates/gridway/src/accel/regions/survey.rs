//! Numbers every region of a board in one pass over it.

use super::parts::joins;
use crate::cells::shape::Cell;
use crate::profile::board::Board;

/// Calls `visit` for each open position that a step joins to `cell` in either direction.
#[inline(always)]
fn each_joined(board: &Board, cell: Cell, mut visit: impl FnMut(Cell)) {
    let (steps, word) = (board.steps(), board.words[cell as usize]);
    for dir in 0..board.joining_dirs {
        if let Some(next) = steps.beside(cell, word, dir)
            && joins(word, dir, board.words[next as usize])
        {
            visit(next);
        }
    }
}

/// Each position's region as a number, counted from 0 in the order of their first cells, and each
/// region's size. Closed positions get `u32::MAX`.
pub(crate) fn survey(board: &Board, with_links: bool) -> (Vec<u32>, Vec<u32>) {
    fn root(parents: &mut [u32], mut cell: Cell) -> Cell {
        while parents[cell as usize] != cell {
            parents[cell as usize] = parents[parents[cell as usize] as usize];
            cell = parents[cell as usize];
        }
        cell
    }
    let open = |cell: Cell| board.words[cell as usize].is_open();
    let count = board.words.len() as Cell;
    let mut parents: Vec<u32> = (0..count).collect();
    let join = |parents: &mut [u32], a: Cell, b: Cell| {
        let (a, b) = (root(parents, a), root(parents, b));
        parents[a.max(b) as usize] = a.min(b);
    };
    // The directions that lead to an earlier cell, for either parity.
    let earlier = board.strides.map(|strides| {
        (0..board.joining_dirs).fold(0, |bits, dir| bits | u8::from(strides[dir] < 0) << dir)
    });
    for (cell, &word) in (0..).zip(&board.words).filter(|(_, word)| word.is_open()) {
        if word.is_irregular() || board.asymmetric {
            each_joined(board, cell, |next| {
                if next < cell {
                    join(&mut parents, cell, next);
                }
            });
            continue;
        }
        let (mut exits, strides) =
            (word.exits() & earlier[word.parity()], &board.strides[word.parity()]);
        let mut own = cell;
        while exits != 0 {
            let theirs = parents
                [cell.wrapping_add_signed(strides[exits.trailing_zeros() as usize]) as usize];
            exits &= exits - 1;
            if own == cell {
                own = theirs;
            } else if own != theirs {
                join(&mut parents, own, theirs);
                own = root(&mut parents, own);
            }
        }
        parents[cell as usize] = own;
    }
    for link in
        board.steps().shortcuts().filter(|link| with_links && open(link.near) && open(link.far))
    {
        join(&mut parents, link.near, link.far);
    }
    // A parent always comes before its child, so one pass turns parents into region numbers.
    let mut sizes = Vec::new();
    for cell in 0..count as usize {
        if !open(cell as Cell) {
            parents[cell] = u32::MAX;
            continue;
        }
        parents[cell] = match parents[cell] as usize {
            parent if parent == cell => {
                sizes.push(0);
                sizes.len() as u32 - 1
            }
            parent => parents[parent],
        };
        sizes[parents[cell] as usize] += 1;
    }
    (parents, sizes)
}
