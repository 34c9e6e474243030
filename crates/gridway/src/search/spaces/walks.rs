//! Paths as a state space: a state is a position with a pose.

use super::Destination;
use crate::cells::shape::Cell;
use crate::profile::pose::{Poses, State};
use crate::search::astar::{AStar, Child, Estimate, Node, Outcome, Space, Visit};
use crate::search::labels::Labels;
use crate::search::scene::Scene;
use crate::search::trail::Trail;

struct Walks<'a> {
    scene: &'a Scene<'a>,
    poses: Poses,
    destination: &'a Destination,
    labels: &'a mut Labels,
}

impl Space for Walks<'_> {
    type State = State;

    #[inline]
    fn cell(state: State) -> Cell {
        state.cell
    }

    #[inline]
    fn expand(&mut self, node: &Node<State>, children: &mut Vec<Child<State>>) {
        let Self { scene, poses, labels, .. } = self;
        poses.each(scene.steps(), node.state, |state, cost, dir| {
            let (g, costs) = (node.g + cost, labels.of_mut(state.cell));
            if g < costs[usize::from(state.pose)] && !poses.is_dominated(state.pose, g, costs) {
                costs[usize::from(state.pose)] = g;
                children.push(Child { g, state, dir: dir as u8 });
            }
        });
    }

    #[inline]
    fn is_current(&self, &Node { g, state, .. }: &Node<State>) -> bool {
        let costs = self.labels.of(state.cell);
        g == costs[usize::from(state.pose)] && !self.poses.is_dominated(state.pose, g, costs)
    }

    #[inline]
    fn estimate(&self, state: State, _: u64) -> Estimate {
        self.destination.estimate(self.scene, &self.poses, state)
    }

    #[inline]
    fn finish(&self, node: &Node<State>) -> Option<u64> {
        self.destination.finish(self.scene, &self.poses, node.state)
    }
}

/// A search for a cheapest path, with its memory.
#[derive(Clone, Default)]
pub(crate) struct WalkSearch {
    pub astar: AStar<State>,
    pub labels: Labels,
}

impl WalkSearch {
    pub fn begin(&mut self, scene: &Scene, start: Cell, destination: &Destination, max_cost: u64) {
        let poses = Poses::new(scene.view);
        let starts = || poses.starts(destination.stance);
        self.labels.begin(poses.count());
        starts().for_each(|pose| self.labels.of_mut(start)[usize::from(pose)] = 0);
        self.astar.begin(starts().map(|pose| State { cell: start, pose }), max_cost);
    }

    /// Closes at most `expansions` states.
    pub fn run(
        &mut self,
        scene: &Scene,
        destination: &Destination,
        expansions: usize,
        watch: &mut dyn FnMut(Visit),
    ) -> Outcome {
        let mut space =
            Walks { scene, poses: Poses::new(scene.view), destination, labels: &mut self.labels };
        self.astar.run(&mut space, expansions, watch)
    }

    /// Steers what is left of the search toward another destination.
    pub fn redirect(&mut self, scene: &Scene, destination: &Destination) {
        let labels = &mut self.labels;
        self.astar.reorder(&Walks { scene, poses: Poses::new(scene.view), destination, labels });
    }

    /// The path to a node.
    pub fn trail(&self, scene: &Scene, node: u32) -> Trail {
        Trail::directed(scene.shape(), &self.astar.prints::<Walks>(node))
    }

    /// A whole search.
    pub fn solve(
        &mut self,
        scene: &Scene,
        start: Cell,
        destination: &Destination,
        max_cost: u64,
    ) -> Option<Trail> {
        self.begin(scene, start, destination, max_cost);
        match self.run(scene, destination, usize::MAX, &mut |_| {}) {
            Outcome::Arrived(node) => Some(self.trail(scene, node)),
            Outcome::Exhausted | Outcome::Paused => None,
        }
    }
}
