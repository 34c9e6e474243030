//! Region labels, which prove a goal unreachable without a search.
//!
//! Invariant: two open positions joined by steps, in either direction, have the same label, and a
//! closed one has none. Links are left out here and joined in when a question is asked.
//!
//! The converse is not needed, so a label fits a byte. Where a map has more regions than labels, a
//! new region takes the label with the fewest cells: only small pockets ever share, and a search
//! that starts in one of those soon ends anyway.

use crate::cells::shape::Cell;
use crate::profile::board::{Board, Word};
use crate::sorting::SortSmall;

const CLOSED: u8 = 0;
/// Worn by the two sides of a race while it runs.
const RACERS: [u8; 2] = [254, 255];

#[derive(Clone)]
pub(crate) struct Regions {
    labels: Vec<u8>,
    /// How many cells have each label.
    sizes: Vec<u32>,
}

/// The labels of the regions that a unit might get to.
pub(crate) struct Reachable([bool; 256]);

/// Calls `visit` for each position that a step, not a link, joins to `cell` in either direction.
/// It may be closed.
#[inline(always)]
fn each_joined(board: &Board, cell: Cell, mut visit: impl FnMut(Cell)) {
    let (steps, word) = (board.steps(), board.words[cell as usize]);
    for dir in 0..board.joining_dirs {
        if let Some(next) = steps.beside(cell, word, dir)
            && (word.has_exit(dir) || board.words[next as usize].has_exit(dir ^ 1))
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
                if next < cell && open(next) {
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

impl Regions {
    pub fn new(board: &Board) -> Self {
        let (numbers, sizes) = survey(board, false);
        let mut regions = Self { labels: Vec::new(), sizes: vec![0; 256] };
        let mut by_size: Vec<_> = sizes.iter().zip(0..).collect();
        by_size.sort_small();
        by_size.reverse();
        let mut labels = vec![CLOSED; sizes.len()];
        for (&size, number) in by_size {
            labels[number] = regions.rarest(CLOSED);
            regions.sizes[usize::from(labels[number])] += size;
        }
        let label = |&number: &u32| labels.get(number as usize).copied().unwrap_or(CLOSED);
        regions.labels = numbers.iter().map(label).collect();
        regions
    }

    /// Whether the labels alone allow a path between two open positions.
    #[inline]
    pub fn same(&self, a: Cell, b: Cell) -> bool {
        self.label(a) == self.label(b)
    }

    /// Where a unit might get to from `start`, which may be closed, by steps and links.
    pub fn reachable(&self, board: &Board, start: Cell) -> Reachable {
        let mut seen = [false; 256];
        seen[usize::from(self.label(start))] = true;
        board.steps().each(start, |next, _, _| seen[usize::from(self.label(next))] = true);
        seen[usize::from(CLOSED)] = false;
        let mut grew = true;
        while std::mem::take(&mut grew) {
            for link in board.steps().shortcuts() {
                let (near, far) = (self.label(link.near), self.label(link.far));
                if far != CLOSED && seen[usize::from(near)] {
                    grew |= !std::mem::replace(&mut seen[usize::from(far)], true);
                }
            }
        }
        Reachable(seen)
    }

    #[inline]
    pub fn allows(&self, reachable: &Reachable, cell: Cell) -> bool {
        reachable.0[usize::from(self.label(cell))]
    }

    /// Follows one edit, which either only adds steps or only takes some away.
    pub fn update(&mut self, board: &Board, changes: &[(Cell, Word)]) {
        let now = |cell: Cell| board.words[cell as usize];
        let mut loose_ends = Vec::new();
        for &(cell, old) in changes {
            if old.is_open() && !now(cell).is_open() {
                self.relabel(&[cell], self.label(cell), CLOSED);
            }
            // Both ends of each step that has gone may now be in different regions.
            let lost = old.exits() & if now(cell).is_open() { !now(cell).exits() } else { u8::MAX };
            for dir in (0..board.joining_dirs).filter(|dir| old.is_open() && lost >> dir & 1 == 1) {
                loose_ends.extend(
                    [Some(cell), board.steps().beside(cell, old, dir)].into_iter().flatten(),
                );
            }
        }
        for &(cell, old) in changes {
            let gained = now(cell).exits() & !old.exits() != 0 || !old.is_open();
            if gained && now(cell).is_open() {
                self.merge_round(board, cell);
            }
        }
        loose_ends.retain(|&cell| now(cell).is_open());
        loose_ends.sort_small();
        loose_ends.dedup();
        self.split_among(board, loose_ends);
    }

    #[inline]
    fn label(&self, cell: Cell) -> u8 {
        self.labels[cell as usize]
    }

    fn rarest(&self, other_than: u8) -> u8 {
        let mut rarest = (u32::MAX, 1);
        for label in (1..RACERS[0]).filter(|&label| label != other_than) {
            rarest = rarest.min((self.sizes[usize::from(label)], label));
            if rarest.0 == 0 {
                break;
            }
        }
        rarest.1
    }

    fn relabel(&mut self, cells: &[Cell], from: u8, to: u8) {
        cells.iter().for_each(|&cell| self.labels[cell as usize] = to);
        let count = cells.len() as u32;
        self.sizes[usize::from(from)] = self.sizes[usize::from(from)].wrapping_sub(count);
        self.sizes[usize::from(to)] = self.sizes[usize::from(to)].wrapping_add(count);
    }

    /// Gives `cell` and its neighbours one label; the smaller side of each join takes the other's.
    fn merge_round(&mut self, board: &Board, cell: Cell) {
        each_joined(board, cell, |next| {
            let (here, there) = (self.label(cell), self.label(next));
            if here == CLOSED && there != CLOSED {
                self.relabel(&[cell], CLOSED, there);
            } else if here != there
                && there != CLOSED
                && let Some((side, cells)) = self.race(board, [cell, next])
            {
                self.relabel(&cells, [here, there][side], [there, here][side]);
            }
        });
        if self.label(cell) == CLOSED {
            self.relabel(&[cell], CLOSED, self.rarest(CLOSED));
        }
    }

    /// Gives a label of its own to each part that the loose ends no longer share.
    fn split_among(&mut self, board: &Board, mut ends: Vec<Cell>) {
        while let Some(end) = ends.pop() {
            let label = self.label(end);
            if let Some(&other) = ends.iter().rfind(|&&other| self.label(other) == label)
                && let Some((side, cells)) = self.race(board, [end, other])
            {
                self.relabel(&cells, label, self.rarest(label));
                ends.retain(|end| !cells.contains(end));
                if side == 1 {
                    ends.push(end);
                }
            }
        }
    }

    /// Floods from two positions by turns, each within its own label. Returns the side that runs
    /// out first, with its cells, or none if they meet. The work is at most twice the smaller side.
    fn race(&mut self, board: &Board, starts: [Cell; 2]) -> Option<(usize, Vec<Cell>)> {
        let own = starts.map(|start| self.label(start));
        let mut floods = [0, 1].map(|side| {
            self.labels[starts[side] as usize] = RACERS[side];
            let mut flood = Vec::with_capacity(64);
            flood.push(starts[side]);
            flood
        });
        let mut met = false;
        let mut turn = 0;
        while !met && let Some(&cell) = floods[turn % 2].get(turn / 2) {
            let side = turn % 2;
            each_joined(board, cell, |next| {
                let label = &mut self.labels[next as usize];
                met |= *label == RACERS[1 - side] && own[0] == own[1];
                if *label == own[side] {
                    *label = RACERS[side];
                    floods[side].push(next);
                }
            });
            turn += 1;
        }
        for (flood, label) in floods.iter().zip(own) {
            flood.iter().for_each(|&cell| self.labels[cell as usize] = label);
        }
        (!met).then(|| (turn % 2, std::mem::take(&mut floods[turn % 2])))
    }
}
