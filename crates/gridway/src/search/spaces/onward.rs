//! Walks that never step straight back, for a chaser that may not turn on the spot.
//!
//! A state also holds the position before. Only the best two ways into a position count, from two
//! different neighbours: whichever way the walk goes on, one of the two did not come from there.

use rustc_hash::FxHashMap;

use super::Destination;
use crate::cells::shape::Cell;
use crate::profile::board::Steps;
use crate::profile::pose::{Poses, State};
use crate::search::astar::{AStar, Child, Estimate, Node, Outcome, Space};
use crate::search::labels::UNREACHED;
use crate::search::scene::Scene;
use crate::search::trail::Footprint;

/// A position, and the one from which it was entered.
#[derive(Clone, Copy)]
pub(crate) struct Entered {
    pub state: State,
    pub previous: Cell,
}

struct Onward<'a> {
    scene: &'a Scene<'a>,
    poses: Poses,
    destination: &'a Destination,
    /// The cost of each of the best two ways, and where it came from; the better first.
    ways: FxHashMap<State, [(u64, Cell); 2]>,
}

/// Whether a walk at `cell`, having come from `previous`, may step to `next`. Only a dead end lets
/// it turn back.
pub(crate) fn may_step(steps: Steps, previous: Cell, cell: Cell, next: Cell) -> bool {
    let mut dead_end = true;
    if next == previous {
        steps.each(cell, |other, _, _| dead_end &= other == previous);
    }
    dead_end
}

impl Onward<'_> {
    fn improve(&mut self, Entered { state, previous }: Entered, g: u64) -> bool {
        let ways = self.ways.entry(state).or_insert([(UNREACHED, Cell::MAX); 2]);
        let rival = usize::from(ways[0].1 != previous);
        let better = g < ways[rival].0;
        if better {
            ways[rival] = (g, previous);
            if ways[1].0 < ways[0].0 {
                ways.reverse();
            }
        }
        better
    }
}

impl Space for Onward<'_> {
    type State = Entered;

    fn cell(entered: Entered) -> Cell {
        entered.state.cell
    }

    fn expand(&mut self, node: &Node<Entered>, children: &mut Vec<Child<Entered>>) {
        let (steps, poses, Entered { state: from, previous }) =
            (self.scene.steps(), self.poses, node.state);
        poses.each(steps, from, |to, cost, dir| {
            let (state, g) = (Entered { state: to, previous: from.cell }, node.g + cost);
            if may_step(steps, previous, from.cell, to.cell) && self.improve(state, g) {
                children.push(Child { g, state, dir: dir as u8 });
            }
        });
    }

    fn is_current(&self, node: &Node<Entered>) -> bool {
        self.ways
            .get(&node.state.state)
            .is_some_and(|ways| ways.contains(&(node.g, node.state.previous)))
    }

    fn estimate(&self, entered: Entered, _: u64) -> Estimate {
        self.destination.estimate(self.scene, &self.poses, entered.state)
    }

    fn finish(&self, node: &Node<Entered>) -> Option<u64> {
        self.destination.finish(self.scene, &self.poses, node.state.state)
    }
}

/// The cheapest such walk from `start`, which was entered from `behind`.
pub(crate) fn walk(
    scene: &Scene,
    behind: Cell,
    start: Cell,
    destination: &Destination,
    max_cost: u64,
) -> Option<Vec<Footprint>> {
    let (poses, mut astar) = (Poses::new(scene.view), AStar::default());
    let mut space = Onward { scene, poses, destination, ways: FxHashMap::default() };
    let entered = |pose| Entered { state: State { cell: start, pose }, previous: behind };
    astar.begin(
        poses.starts(destination.stance).map(entered).filter(|&state| space.improve(state, 0)),
        max_cost,
    );
    match astar.run(&mut space, usize::MAX, &mut |_| {}) {
        Outcome::Arrived(node) => Some(astar.prints::<Onward>(node)),
        Outcome::Exhausted | Outcome::Paused => None,
    }
}
