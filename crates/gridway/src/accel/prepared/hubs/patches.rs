//! Which irregular steps a path may need on its way between two places that lie elsewhere.
//!
//! A *patch* is a small connected set of open positions without plain steps, such as a door or some
//! mud, and its *rim* is the plain ground round it. Most patches are as cheaply skirted as crossed.
//! To the graph they are then walls, and only a question that begins or ends in one looks inside.
//!
//! Invariant: plain steps and the needed ones give the board's distance between any two positions
//! that are in no patch.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::plain::Plain;
use crate::accel::prepared::pace::{Headroom, Pace};
use crate::cells::shape::Cell;
use crate::profile::board::{Board, Passage};
use crate::search::marks::Marks;
use crate::types::error::Result;

/// The most positions in a patch. In a larger set every step counts as needed.
pub(super) const LARGEST_PATCH: usize = 768;

/// A search's key has this many bits below the cost, to count steps in a patch.
const COUNT_BITS: u32 = 11;

#[derive(Default)]
pub(super) struct Patches {
    /// The positions that are in a patch.
    pub inside: Marks,
    pub needed: Vec<Passage>,
}

impl Patches {
    /// `irregular` lists the positions that irregular steps leave.
    pub async fn new(
        board: &Board,
        plain: &Plain,
        irregular: &[Cell],
        pace: &Pace,
    ) -> Result<Self> {
        let (mut patches, mut seen, mut headroom) =
            (Self::default(), Marks::default(), Headroom::default());
        let is_inner =
            |cell: Cell| plain.exits[cell as usize] == 0 && board.words[cell as usize].is_open();
        for &seed in irregular {
            if !is_inner(seed) || seen.contains(seed) {
                continue;
            }
            let first = seen.cells().len();
            let mut next = first;
            seen.insert(seed);
            while let Some(&cell) = seen.cells().get(next) {
                neighbours(board, cell, &mut |other| {
                    if is_inner(other) {
                        seen.insert(other);
                    }
                });
                next += 1;
                pace.spend(60).await;
            }
            let members = &seen.cells()[first..];
            if members.len() <= LARGEST_PATCH
                && let Some(patch) = Patch::new(board, plain, members)
            {
                members.iter().for_each(|&cell| patches.inside.insert(cell));
                patch.list_needed(&mut patches.needed, pace).await;
                headroom.follow(size_of_val(&patches.needed[..]))?;
            }
        }
        for &from in irregular {
            let Self { inside, needed } = &mut patches;
            board.steps().each(from, |to, cost, dir| {
                let (a, b) = (plain.shape.pos(from), plain.shape.pos(to));
                let is_spare = || cost >= plain.legs.cost(a, b) && plain.is_leg(a, b);
                if !(plain.has(from, dir)
                    || inside.contains(from)
                    || inside.contains(to)
                    || is_spare())
                {
                    needed.push(Passage { near: from, far: to, cost });
                }
            });
            headroom.follow(size_of_val(&needed[..]))?;
            pace.spend(60).await;
        }
        Ok(patches)
    }
}

/// The positions that a step joins to this one, either way.
fn neighbours(board: &Board, cell: Cell, visit: &mut dyn FnMut(Cell)) {
    board.steps().each(cell, |to, _, _| visit(to));
    board.steps().each_back(cell, |from, _, _| visit(from));
}

/// One patch and its rim as a graph of their own, the patch's positions first.
struct Patch {
    cells: Vec<Cell>,
    inner: usize,
    /// For each position, where its steps lead and what they cost.
    steps: Vec<Vec<(usize, u64)>>,
}

impl Patch {
    /// None if links give it too long a rim, or its costs would not fit a key.
    fn new(board: &Board, plain: &Plain, members: &[Cell]) -> Option<Self> {
        let mut cells = members.to_vec();
        let mut numbers: FxHashMap<Cell, u32> = members.iter().copied().zip(0..).collect();
        let mut add_to_rim = |cell: Cell| {
            if plain.exits[cell as usize] != 0 && !numbers.contains_key(&cell) {
                numbers.insert(cell, cells.len() as u32);
                cells.push(cell);
            }
        };
        for &cell in members {
            neighbours(board, cell, &mut add_to_rim);
            // With four moves, the way round passes the corners too.
            (4..8).filter_map(|dir| plain.shape.neighbor(cell, dir)).for_each(&mut add_to_rim);
        }
        let inner = members.len();
        let steps_from = |(from, &cell): (usize, &Cell)| {
            let mut steps = Vec::new();
            board.steps().each(cell, |to, cost, dir| {
                let to = numbers.get(&to).map(|&to| to as usize);
                let counts = |&to: &usize| from.min(to) < inner || plain.has(cell, dir);
                steps.extend(to.filter(counts).map(|to| (to, cost)));
            });
            steps
        };
        if cells.len() - inner > LARGEST_PATCH {
            return None;
        }
        let steps: Vec<Vec<_>> = cells.iter().enumerate().map(steps_from).collect();
        let fits =
            steps.iter().flatten().all(|&(_, cost)| cost <= u64::MAX >> (2 * COUNT_BITS + 1));
        fits.then_some(Self { cells, inner, steps })
    }

    /// Runs Dijkstra's algorithm from each way in, and keeps the steps inside the patch that lead
    /// back to the rim. Among equally cheap ways it takes the one with the fewest of those.
    async fn list_needed(&self, needed: &mut Vec<Passage>, pace: &Pace) {
        let count = self.cells.len();
        let mut listed = vec![Vec::new(); count];
        for source in self.inner..count {
            if self.steps[source].iter().all(|&(to, _)| to >= self.inner) {
                continue;
            }
            let (mut keys, mut parents) = (vec![u64::MAX; count], vec![None; count]);
            let mut open = BinaryHeap::from([Reverse((0, source as u32))]);
            keys[source] = 0;
            while let Some(Reverse((key, from))) = open.pop() {
                let from = from as usize;
                if key > keys[from] {
                    continue;
                }
                for &(to, cost) in &self.steps[from] {
                    let key = key + (cost << COUNT_BITS) + u64::from(from.min(to) < self.inner);
                    if key < keys[to] {
                        (keys[to], parents[to]) = (key, Some((from, cost)));
                        open.push(Reverse((key, to as u32)));
                    }
                }
            }
            for end in self.inner..count {
                let mut to = end;
                while let Some((from, cost)) = parents[to].take() {
                    if from.min(to) < self.inner && !listed[from].contains(&to) {
                        listed[from].push(to);
                        needed.push(Passage { near: self.cells[from], far: self.cells[to], cost });
                    }
                    to = from;
                }
            }
            pace.spend(60 * count).await;
        }
    }
}
