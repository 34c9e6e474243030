//! Checks a stored route against the steps as they are now, with edits and a question's units.
//!
//! The index's cost is a lower bound. So any path that still has that cost is a cheapest one,
//! whatever has changed elsewhere.

use super::edits::Edits;
use super::legs::{Legs, Stop, Way};
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::search::marks::Marks;
use crate::search::scene::Scene;
use crate::types::pos::Pos;

/// The straight directions that make up each diagonal.
const CORNERS: [[usize; 2]; 4] = [[0, 2], [1, 3], [1, 2], [0, 3]];

/// A mend may try this many positions for each step of its leg.
const PATIENCE: u32 = 12;

pub(super) struct Checker<'a> {
    pub scene: &'a Scene<'a>,
    pub edits: &'a Edits,
    pub legs: Legs,
}

impl Checker<'_> {
    /// Copies a route, with each leg that is no longer clear walked another way at the same cost.
    /// None if there is one that cannot be. The costs of single steps are left to the trail.
    pub fn mend(&self, route: &[Stop], mended: &mut Vec<Stop>, tried: &mut Marks) -> Option<()> {
        mended.clear();
        mended.push(*route.first()?);
        for pair in route.windows(2) {
            let (from, to) = (pair[0].pos, pair[1]);
            let other = if to.way == Way::SlantFirst { Way::SlantLast } else { Way::SlantFirst };
            if to.way == Way::Step {
                mended.push(Some(to).filter(|to| self.is_unhindered(from, to.pos))?);
            } else if let Some(way) = [to.way, other]
                .into_iter()
                .find(|&way| self.is_clear(from, Stop { way, ..to }, way == to.way))
            {
                mended.push(Stop { way, ..to });
            } else {
                self.weave(from, to, mended, tried)?;
            }
        }
        Some(())
    }

    fn is_clear(&self, from: Pos, to: Stop, stored: bool) -> bool {
        let mut cell = self.scene.shape().cell(from);
        from.z == to.pos.z
            && self.legs.runs(from, to).iter().all(|run| {
                (0..run.steps)
                    .all(|_| self.step(cell, run.dir, stored).map(|next| cell = next).is_some())
            })
    }

    /// A depth-first search for some other order of a leg's steps, which goes straight on if it can.
    fn weave(&self, from: Pos, to: Stop, mended: &mut Vec<Stop>, tried: &mut Marks) -> Option<()> {
        let (shape, runs) = (self.scene.shape(), self.legs.runs(from, to));
        let (first, most) = (mended.len(), PATIENCE * (runs[0].steps + runs[1].steps + 8));
        tried.clear();
        // Each holds a position, the steps taken of each run, and the run of the last one.
        let mut stack = vec![(shape.cell(from), [0, 0], 0)];
        while let Some((cell, taken, last)) =
            stack.pop().filter(|_| tried.cells().len() < most as usize)
        {
            if tried.contains(cell) {
                continue;
            }
            tried.insert(cell);
            mended.truncate(first + (taken[0] + taken[1]) as usize);
            mended.push(Stop { pos: shape.pos(cell), way: Way::SlantFirst });
            if taken == runs.map(|run| run.steps) {
                return (from.z == to.pos.z).then_some(());
            }
            for run in [1 - last, last].into_iter().filter(|&run| taken[run] < runs[run].steps) {
                let mut taken = taken;
                taken[run] += 1;
                stack.extend(self.step(cell, runs[run].dir, false).map(|next| (next, taken, run)));
            }
        }
        None
    }

    /// Where the step in a direction leads, if it can be taken now at the plain cost. One that
    /// is `stored` in the index could be when it was prepared.
    #[inline(always)]
    fn step(&self, cell: Cell, dir: usize, stored: bool) -> Option<Cell> {
        let board = &self.scene.view.board;
        let beside = |dir: usize| cell.wrapping_add_signed(board.strides[0][dir]);
        let next = beside(dir);
        let stands = stored && !self.edits.has_changed(cell)
            || board.steps().step(cell, dir) == Some((next, self.legs.step_cost(dir)));
        let hindered = self.scene.overlay.alters_steps()
            && (self.is_hindered(next)
                || dir >= 4 && CORNERS[dir % 4].iter().any(|&dir| self.is_hindered(beside(dir))));
        (stands && !hindered).then_some(next)
    }

    /// Whether the units leave a single step alone, be it a link or one across a seam.
    fn is_unhindered(&self, from: Pos, to: Pos) -> bool {
        let shape = self.scene.shape();
        let (from, to) = (shape.cell(from), shape.cell(to));
        let diagonals =
            (4..self.scene.view.board.dirs).filter(|&dir| shape.neighbor(from, dir) == Some(to));
        let corners =
            diagonals.flat_map(|dir| CORNERS[dir % 4]).filter_map(|dir| shape.neighbor(from, dir));
        !self.scene.overlay.alters_steps()
            || !corners.chain([to]).any(|cell| self.is_hindered(cell))
    }

    /// Whether the question closes a cell under a position's place, or adds to its price.
    #[inline(always)]
    fn is_hindered(&self, position: Cell) -> bool {
        let (overlay, size) = (self.scene.overlay, self.scene.view.size());
        let holds = |cell| {
            overlay.closed.contains(cell)
                || !overlay.extra.is_empty() && overlay.extra.contains_key(&cell)
        };
        if size == Size::ONE {
            holds(position)
        } else {
            self.scene.shape().place(position, size).any(holds)
        }
    }
}
