//! The route that a chaser is following, which it changes as little as it can.

use crate::cells::shape::Cell;
use crate::profile::board::{LINK, Steps};
use crate::profile::pose::{Poses, Stance, State};
use crate::search::spaces::onward::may_step;
use crate::search::ties::take;
use crate::search::trail::Footprint;

/// Cells with their running costs. The chaser stands at `head`. Directions are kept only for a
/// profile that has more than one pose.
#[derive(Clone, Default)]
pub(super) struct Course {
    prints: Vec<Footprint>,
    head: usize,
}

fn print((cell, cost): (Cell, u64)) -> Footprint {
    Footprint { cell, dir: LINK as u8, cost }
}

impl Course {
    /// What lies ahead, from the chaser's own cell, with costs counted from there.
    pub fn ahead(&self) -> impl ExactSizeIterator<Item = (Cell, u64)> + DoubleEndedIterator + '_ {
        let prints = &self.prints[self.head..];
        prints.iter().map(|print| (print.cell, print.cost - prints[0].cost))
    }

    pub fn end(&self) -> Option<(Cell, u64)> {
        self.ahead().next_back()
    }

    pub fn next(&self) -> Option<Footprint> {
        self.prints.get(self.head + 1).copied()
    }

    pub fn advance(&mut self) {
        self.head += 1;
    }

    pub fn replace(&mut self, cells: impl IntoIterator<Item = (Cell, u64)>) {
        self.prints.clear();
        self.prints.extend(cells.into_iter().map(print));
        self.head = 0;
    }

    pub fn replace_prints(&mut self, prints: Vec<Footprint>) {
        (self.prints, self.head) = (prints, 0);
    }

    /// Keeps only this many steps.
    pub fn cut(&mut self, steps: usize) {
        self.prints.truncate(self.head + steps + 1);
    }

    /// How many steps ahead the course first comes to a cell at just this cost, if it does.
    pub fn find(&self, cell: Cell, cost: u64) -> Option<usize> {
        Some(self.first_at(cost, |other| other == cell)?.0)
    }

    /// Whether edits to some cells, which are sorted, have changed a step on the course. Without
    /// `steps` to tell, any at one of them has.
    pub fn is_changed(&self, cells: &[Cell], steps: Option<Steps>) -> bool {
        let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else { return false };
        let prints = &self.prints[self.head..];
        let holds = |step: &[Footprint]| {
            steps.and_then(|steps| steps.cost(step[0].cell, step[1].cell))
                == Some(step[1].cost - step[0].cost)
        };
        prints.iter().enumerate().any(|(index, print)| {
            print.cell.wrapping_sub(first) <= last - first
                && cells.binary_search(&print.cell).is_ok()
                && (prints.len() == 1
                    || !prints[index.saturating_sub(1)..].windows(2).take(2).all(holds))
        })
    }

    /// The first cell that the course comes to at just this cost and that passes a test.
    pub fn first_at(&self, cost: u64, test: impl Fn(Cell) -> bool) -> Option<(usize, Cell)> {
        let prints = &self.prints[self.head..];
        let cost = prints.first()?.cost + cost;
        let first = prints.partition_point(|print| print.cost < cost);
        let same_cost = prints[first..].iter().take_while(|print| print.cost == cost);
        (first..).zip(same_cost.map(|print| print.cell)).find(|&(_, cell)| test(cell))
    }

    /// Follows the course as far as the last cell that it shares with `path`, and `path` from there.
    pub fn splice(&mut self, path: &[(Cell, u64)]) {
        let Some((index, kept)) = self.last_shared(path) else {
            return self.replace(path.iter().copied());
        };
        let origin = self.prints[self.head].cost;
        self.cut(kept);
        self.prints
            .extend(path[index + 1..].iter().map(|&(cell, cost)| print((cell, origin + cost))));
        if self.head > self.prints.len() / 2 {
            self.prints.drain(..std::mem::take(&mut self.head));
            self.prints.iter_mut().for_each(|print| print.cost -= origin);
        }
    }

    /// The last cell of `path` that the course comes to at the same cost: its index in each.
    fn last_shared(&self, path: &[(Cell, u64)]) -> Option<(usize, usize)> {
        let mut prints = &self.prints[self.head..];
        let origin = prints.first()?.cost;
        for (index, &(cell, cost)) in path.iter().enumerate().rev() {
            while let [before @ .., last] = prints
                && last.cost > origin + cost
            {
                prints = before;
            }
            let same_cost = prints
                .iter()
                .enumerate()
                .rev()
                .take_while(|(_, print)| print.cost == origin + cost);
            if let Some((kept, _)) = same_cost.filter(|(_, print)| print.cell == cell).last() {
                return Some((index, kept));
            }
        }
        None
    }

    /// Prices the course again after a change, and cuts it at the first step that is now illegal.
    /// Returns the pose at each cell that is left.
    pub fn reprice(
        &mut self,
        steps: Steps,
        poses: Poses,
        stance: Stance,
        forwards: bool,
    ) -> Vec<u8> {
        self.prints.drain(..std::mem::take(&mut self.head));
        // A unit that has no facing takes that of its first walk.
        let first_walk =
            self.prints.iter().skip(1).map(|print| print.dir).find(|&dir| usize::from(dir) < LINK);
        let facing = stance.facing.or(first_walk).or(stance.arrive_facing);
        let mut taken: Vec<u8> = poses.starts(Stance { facing, ..stance }).take(1).collect();
        for index in 1..self.prints.len() {
            let (from, to) = (self.prints[index - 1], self.prints[index]);
            let state = State { cell: from.cell, pose: taken[index - 1] };
            let best = match poses.count() {
                1 => steps.cost(from.cell, to.cell).map(|cost| (cost, 0)),
                _ => take(steps, &poses, state, to).map(|(state, cost)| (cost, state.pose)),
            };
            let previous =
                index.checked_sub(2).filter(|_| forwards).map(|index| self.prints[index].cell);
            let Some((cost, pose)) = best
                .filter(|_| previous.is_none_or(|back| may_step(steps, back, from.cell, to.cell)))
            else {
                self.prints.truncate(index);
                break;
            };
            self.prints[index].cost = from.cost + cost;
            taken.push(pose);
        }
        taken
    }
}
