//! Among equally cheap paths, picks one that looks natural: a stretch that zigzags gives way to two
//! straight legs wherever those are legal and cost no more.

use super::ties::staircase;
use super::trail::Footprint;
use crate::cells::line::{Legs, Offset};
use crate::cells::shape::Cell;
use crate::profile::board::Steps;
use crate::types::cost::STRAIGHT;

/// A direction and a number of steps.
type Leg = (usize, i32);

/// The furthest of `first..=last` that passes, if the first does. It doubles its stride and then
/// halves it, so a long stretch takes few tries; what it returns has always been tested.
pub(crate) fn furthest(
    first: usize,
    last: usize,
    mut passes: impl FnMut(usize) -> bool,
) -> Option<usize> {
    if first > last || !passes(first) {
        return None;
    }
    let (mut good, mut bad, mut stride) = (first, last + 1, 1);
    while good + 1 < bad {
        let next = if bad > last { last.min(good + stride) } else { good.midpoint(bad) };
        if passes(next) {
            (good, stride) = (next, 2 * stride);
        } else {
            bad = next;
        }
    }
    Some(good)
}

/// `prints` must be a cheapest path.
pub(crate) fn straighten(steps: Steps, prints: &mut Vec<Footprint>) {
    lengthen_legs(steps, prints);
    if staircase::suits(steps) {
        staircase::unbend(steps, prints);
    }
}

fn lengthen_legs(steps: Steps, prints: &mut Vec<Footprint>) {
    let last = prints.len() - 1;
    let is_bend = |&at: &usize| at == 0 || at == last || prints[at].dir != prints[at + 1].dir;
    // Two legs that make one turn already have nothing to gain, unless they could be one.
    let shortest = if steps.board.dirs == 8 && steps.board.lengths[7].is_multiple_of(STRAIGHT) {
        2
    } else {
        3
    };
    if (0..=last).filter(is_bend).nth(shortest).is_none() {
        return;
    }
    let bends: Vec<usize> = (0..=last).filter(is_bend).collect();
    let mut result = Vec::with_capacity(prints.len());
    result.push(prints[0]);
    let mut bend = 0;
    while bend + 1 < bends.len() {
        let from = prints[bends[bend]];
        let mut best = [(0, 0); 2];
        let far = furthest(bend + shortest, bends.len() - 1, |far| {
            two_legs(steps, from, prints[bends[far]]).map(|legs| best = legs).is_some()
        });
        if far.is_some() {
            walk(steps, from, best, |print| result.push(print));
        } else {
            result.extend_from_slice(&prints[bends[bend] + 1..=bends[bend + 1]]);
        }
        bend = far.unwrap_or(bend + 1);
    }
    *prints = result;
}

/// At most two straight legs from one footprint to another that cost just what the path did.
fn two_legs(steps: Steps, from: Footprint, to: Footprint) -> Option<[Leg; 2]> {
    let Legs { dirs, counts } =
        Offset::shortest(&steps.board.shape, from.cell, to.cell).legs(steps.board.dirs);
    let [mut first, mut second] = [0, 1].map(|leg| (dirs[leg], counts[leg]));
    // A slant is tried first, and otherwise the leg across.
    if second.0 >= 4 || first.0 < 4 && second.0 < first.0 {
        (first, second) = (second, first);
    }
    let orders = [[first, second], [second, first]];
    orders.into_iter().find(|&legs| walk(steps, from, legs, |_| {}) == Some((to.cell, to.cost)))
}

/// Where the legs end and the running cost there, if every step is legal.
#[inline]
fn walk(
    steps: Steps,
    from: Footprint,
    legs: [Leg; 2],
    mut visit: impl FnMut(Footprint),
) -> Option<(Cell, u64)> {
    let Footprint { mut cell, mut cost, .. } = from;
    for (dir, count) in legs {
        for _ in 0..count {
            let (next, step) = steps.step(cell, dir)?;
            (cell, cost) = (next, cost + step);
            visit(Footprint { cell, dir: dir as u8, cost });
        }
    }
    Some((cell, cost))
}
