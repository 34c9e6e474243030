//! Pulls a path toward the taut line round the walls: wherever the cells nearest a straight line make
//! a stretch that is legal and costs the same, they replace the stretch that was there.

use crate::cells::line::{Legs, Offset};
use crate::cells::shape::{Cell, Shape};
use crate::profile::board::LINK;
use crate::search::straighten::furthest;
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
            if self.lay(first, last, |_| {}) {
                self.lay(first, last, |print| pulled.push(print));
                continue;
            }
            // Each line of the first pass runs on past the corner that it touches. Lines drawn back from
            // the other end then find that corner.
            spare.clear();
            spare.push(first);
            self.pass(stretch, false, &mut spare);
            self.pass(&spare, true, &mut pulled);
        }
        *prints = pulled;
    }

    /// Adds a stretch's steps, as lines that are each as long as they can be, measured from its start or
    /// from its end.
    fn pass(&self, stretch: &[Footprint], from_end: bool, out: &mut Vec<Footprint>) {
        let last = stretch.len() - 1;
        let ends =
            |near: usize, far: usize| if from_end { last - far..=last - near } else { near..=far };
        let (mut lines, mut at) = (Vec::new(), 0);
        while at < last {
            let far = furthest(at + 2, last, |far| {
                let (from, to) = ends(at, far).into_inner();
                self.lay(stretch[from], stretch[to], |_| {})
            });
            lines.push(ends(at, far.unwrap_or(at + 1)).into_inner());
            at = far.unwrap_or(at + 1);
        }
        if from_end {
            lines.reverse();
        }
        for (from, to) in lines {
            if to == from + 1 {
                out.push(stretch[to]);
            } else {
                self.lay(stretch[from], stretch[to], |print| out.push(print));
            }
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
