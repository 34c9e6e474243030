//! Pulls a path toward the taut line round the walls: wherever the cells nearest a straight line make
//! a stretch that is legal and costs the same, they replace the stretch that was there.

use crate::cells::line::{Legs, Offset};
use crate::cells::shape::{Cell, Shape};
use crate::profile::board::LINK;
use crate::search::trail::Footprint;

/// Lays straight lines of steps. `step(cell, dir)` gives where one leads and its cost, if it is legal.
pub(crate) struct Ruler<'a, S> {
    pub shape: &'a Shape,
    /// 4, 6 or 8.
    pub dirs: usize,
    pub step: S,
}

impl<S: Fn(Cell, usize) -> Option<(Cell, u64)>> Ruler<'_, S> {
    /// Both ends of each link and stair stay where they are.
    pub fn pull(&self, prints: &mut Vec<Footprint>) {
        let mut pulled = Vec::with_capacity(prints.len());
        let mut spare = Vec::with_capacity(prints.len());
        for stretch in prints.chunk_by(|_, next| usize::from(next.dir) < LINK) {
            let (first, last) = (stretch[0], stretch[stretch.len() - 1]);
            pulled.push(first);
            let before = pulled.len();
            if self.lay(first, last, |print| pulled.push(print)) {
                continue;
            }
            pulled.truncate(before);
            // Each line of the first pass runs on past the corner that it touches. Lines drawn back from
            // the other end then find that corner.
            spare.clear();
            spare.push(first);
            let run = |at: usize| {
                at + stretch[at + 1..]
                    .iter()
                    .take_while(|print| print.dir == stretch[at + 1].dir)
                    .count()
            };
            let ends = Self::lines(stretch.len() - 1, run, |near, far| {
                self.lay(stretch[near], stretch[far], |_| {})
            });
            let mut joints = vec![0];
            for line in ends.windows(2) {
                self.draw(&stretch[line[0]..=line[1]], &mut spare);
                joints.push(spare.len() - 1);
            }
            let last = spare.len() - 1;
            let joint =
                |at: usize| last - joints[joints.partition_point(|&joint| joint < last - at) - 1];
            let ends = Self::lines(last, joint, |near, far| {
                self.lay(spare[last - far], spare[last - near], |_| {})
            });
            for line in ends.windows(2).rev() {
                self.draw(&spare[last - line[1]..=last - line[0]], &mut pulled);
            }
        }
        *prints = pulled;
    }

    /// Cuts so many steps into lines that are each nearly as long as they can be, and gives their ends.
    /// From any step, the path is straight enough already as far as `straight` says.
    fn lines(
        last: usize,
        straight: impl Fn(usize) -> usize,
        clear: impl Fn(usize, usize) -> bool,
    ) -> Vec<usize> {
        let (mut ends, mut at) = (vec![0], 0);
        while at < last {
            let (mut good, mut bad) = (straight(at), last + 1);
            // A long line need not end exactly, since its direction hardly changes.
            while good < last && bad - good > 1 + (good - at) / 8 {
                let next =
                    if bad > last { last.min(2 * good - at + 1) } else { good.midpoint(bad) };
                *(if clear(at, next) { &mut good } else { &mut bad }) = next;
            }
            ends.push(good);
            at = good;
        }
        ends
    }

    /// Adds the line between a stretch's ends or, if there is none, its own steps.
    fn draw(&self, stretch: &[Footprint], out: &mut Vec<Footprint>) {
        let before = out.len();
        if !self.lay(stretch[0], stretch[stretch.len() - 1], |print| out.push(print)) {
            out.truncate(before);
            out.extend(&stretch[1..]);
        }
    }

    /// Whether the line of steps between two footprints is legal and costs just what the path did. It
    /// may give way to a wall by less than one step.
    #[inline]
    fn lay(&self, from: Footprint, to: Footprint, mut visit: impl FnMut(Footprint)) -> bool {
        let Legs { dirs, counts } =
            Offset::shortest(self.shape, from.cell, to.cell).legs(self.dirs);
        let (total, minors) = (counts[0] + counts[1], counts[1]);
        // By how much the line is ahead in the minor direction, in parts of which a step has `total`.
        let (mut print, mut error) = (from, 0);
        for _ in 0..total {
            error += minors;
            let mut minor = 2 * error > total;
            let mut step = (self.step)(print.cell, dirs[usize::from(minor)]);
            if step.is_none() && 0 < error && error < total {
                minor = !minor;
                step = (self.step)(print.cell, dirs[usize::from(minor)]);
            }
            let Some((cell, cost)) = step.filter(|step| print.cost + step.1 <= to.cost) else {
                return false;
            };
            error -= i32::from(minor) * total;
            print =
                Footprint { cell, dir: dirs[usize::from(minor)] as u8, cost: print.cost + cost };
            visit(print);
        }
        (print.cell, print.cost) == (to.cell, to.cost)
    }
}
