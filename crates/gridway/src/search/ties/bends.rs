//! The path of the fewest straight legs through a graph of the steps that cheapest paths take.
//!
//! It is a breadth-first search in which a whole leg is one edge. A leg stops where another has gone
//! the same way before it, so each step is tried once.

use crate::profile::board::LINK;
use crate::profile::pose::State;
use crate::search::labels::{Labels, UNREACHED};
use crate::search::trail::Footprint;

/// A state that a cheapest path comes to, with what it has cost so far.
#[derive(Clone, Copy)]
pub(crate) struct Reached {
    pub state: State,
    pub cost: u64,
}

/// The steps that lie on cheapest paths.
pub(crate) trait Cheapest {
    /// How many directions there are, and how many poses.
    fn counts(&self) -> [usize; 2];

    /// Where a walk in this direction leads, if it is one of them.
    fn walk(&self, from: Reached, dir: usize) -> Option<Reached>;

    /// Calls `visit(to, dir)` for the links and stairs among them.
    fn jumps(&self, _from: Reached, _visit: impl FnMut(Reached, usize)) {}

    fn is_end(&self, at: Reached) -> bool;
}

/// The end of a leg.
#[derive(Clone, Copy)]
struct Bend {
    at: Reached,
    dir: u8,
    /// The index of the bend at which the leg starts.
    parent: u32,
}

/// None if no start leads to an end.
pub(crate) fn fewest(
    graph: &impl Cheapest,
    starts: impl Iterator<Item = Reached>,
) -> Option<Vec<Footprint>> {
    let [dirs, poses] = graph.counts();
    // Each state's bits start set. One is cleared for each direction by which it has been entered.
    let mut entered = Labels::default();
    entered.begin(poses);
    let mut bends = Vec::from_iter(starts.map(|at| Bend { at, dir: LINK as u8, parent: u32::MAX }));
    bends
        .iter()
        .for_each(|bend| entered.of_mut(bend.at.state.cell)[usize::from(bend.at.state.pose)] = 0);
    let (mut end, mut parent) = (bends.iter().position(|bend| graph.is_end(bend.at)), 0);
    while end.is_none() {
        let from = *bends.get(parent as usize)?;
        let mut enter = |at: Reached, dir: usize| {
            let bits = &mut entered.of_mut(at.state.cell)[usize::from(at.state.pose)];
            let before = std::mem::replace(bits, *bits & !(1 << dir));
            if before == UNREACHED {
                end = end.or(graph.is_end(at).then_some(bends.len()));
                bends.push(Bend { at, dir: dir as u8, parent });
            }
            before >> dir & 1 == 1
        };
        for dir in (0..dirs).filter(|&dir| dir != usize::from(from.dir)) {
            let mut at = from.at;
            while let Some(next) = graph.walk(at, dir).filter(|&next| enter(next, dir)) {
                at = next;
            }
        }
        graph.jumps(from.at, |to, dir| _ = enter(to, dir));
        parent += 1;
    }
    let back = |bend: &Bend| bends.get(bend.parent as usize).copied();
    let legs = Vec::from_iter(std::iter::successors(end.map(|end| bends[end]), back));
    let print = |at: Reached, dir: u8| Footprint { cell: at.state.cell, dir, cost: at.cost };
    let mut prints = vec![print(legs.last()?.at, LINK as u8)];
    for pair in legs.windows(2).rev() {
        let (mut at, Bend { at: end, dir, .. }) = (pair[1].at, pair[0]);
        while at.state != end.state {
            at = if usize::from(dir) < LINK { graph.walk(at, dir.into())? } else { end };
            prints.push(print(at, dir));
        }
    }
    Some(prints)
}
