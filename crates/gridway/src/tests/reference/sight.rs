//! The reference's lines: what a unit can see, and where it can glide.

use super::{Cell, Mover};

impl Mover<'_> {
    fn opaque(&self, cell: Cell) -> bool {
        match (self.world.on_map(cell), &self.unit.opaque) {
            (Some(cell), Some(terrains)) => terrains.contains(&self.world.terrain(cell)),
            _ => self.ground(cell).price.is_none(),
        }
    }

    pub fn sees(&self, from: Cell, to: Cell) -> bool {
        let screened = |from, to| {
            self.fence(from, to).is_some_and(|fence| fence.cost.is_none() && !fence.clear)
        };
        let clear = |here, next| {
            (self.world.on_map(next) == Some(to) || !self.opaque(next))
                && !(screened(here, next) && screened(next, here))
        };
        let lines = self.world.lines(from, to);
        lines.iter().any(|line| stretches(line).all(|sides| either(sides, clear)))
    }

    /// Whether a unit that moves freely can go straight, over ground no dearer than `limit`.
    pub fn glides(&self, from: Cell, to: Cell, limit: u64) -> bool {
        let enters = |from, to| self.enter(from, to).is_some_and(|price| price <= limit);
        stretches(&self.world.line(from, to)).all(|sides @ [left, _]| match self.world.is_hex() {
            // Through a corner, the line is a diagonal step, or goes both ways round it.
            false => {
                enters(left[0], left[left.len() - 1])
                    || sides.iter().all(|&side| either([side; 2], enters))
            }
            true => either(sides, enters),
        })
    }

    /// For each position, by rows, whether some cell of the unit there has `target` in reach.
    pub fn reaching(&self, target: Cell, [min, max]: [u32; 2]) -> Vec<bool> {
        let steps = self.open_steps(target);
        let reaches = |cell: Cell| {
            cell.z == target.z
                && (min.into()..=max.into()).contains(&steps[self.world.index(cell)])
                && (!self.crowd.sight || self.sees(cell, target))
        };
        self.world.cells().map(|at| self.covered(at).any(reaches)).collect()
    }
}

/// The two sides of a line, cut at each cell that both pass through.
fn stretches(line: &[Vec<Cell>; 2]) -> impl Iterator<Item = [&[Cell]; 2]> {
    let [left, right] = line.each_ref().map(|side| {
        let shared = |&i: &usize| line.iter().all(|cells| cells.contains(&side[i]));
        let cuts: Vec<usize> = (0..side.len()).filter(shared).collect();
        cuts.windows(2).map(|cut| &side[cut[0]..=cut[1]]).collect::<Vec<_>>()
    });
    left.into_iter().zip(right).map(<[_; 2]>::from)
}

/// Whether one side of a stretch, at least, is clear all the way.
fn either(sides: [&[Cell]; 2], clear: impl Fn(Cell, Cell) -> bool) -> bool {
    sides.iter().any(|side| side.windows(2).all(|pair| clear(pair[0], pair[1])))
}
