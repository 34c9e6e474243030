//! A* (Hart, Nilsson and Raphael, 1968) over any state space: the engine that answers under every
//! rule, and the one that can be watched and paused.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::trail::Footprint;
use crate::cells::shape::Cell;
use crate::profile::board::LINK;
use crate::types::cost::UNLIMITED;

/// The direction of a node that no step led to: a start, or a rest between turns.
pub(crate) const STAY: u8 = u8::MAX;
/// The direction of the node that ends a search, once its last rotation has been paid for.
const FINISH: u8 = STAY - 1;
const NO_PARENT: u32 = u32::MAX;

/// The graph that A* walks, with the best cost so far of each of its states.
pub(crate) trait Space {
    type State: Copy;

    fn cell(state: Self::State) -> Cell;

    /// Lists the states one step on from a node, less any that have been reached as cheaply.
    fn expand(&mut self, node: &Node<Self::State>, children: &mut Vec<Child<Self::State>>);

    /// Whether a node is still the best way to its state.
    fn is_current(&self, node: &Node<Self::State>) -> bool;

    fn estimate(&self, state: Self::State, g: u64) -> Estimate;

    /// What it costs to end the search at a node whose heuristic is 0, if it may end there.
    fn finish(&self, node: &Node<Self::State>) -> Option<u64>;
}

/// A state with a way to it.
#[derive(Clone, Copy)]
pub(crate) struct Node<S> {
    pub g: u64,
    pub state: S,
    pub parent: u32,
    /// Of the step from the parent.
    pub dir: u8,
}

/// The same, before it has been given its parent.
#[derive(Clone, Copy)]
pub(crate) struct Child<S> {
    pub g: u64,
    pub state: S,
    pub dir: u8,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Estimate {
    /// A lower bound on the cost from here.
    pub h: u64,
    /// Among equals the lower goes first, which keeps a walk straight.
    pub directness: u32,
}

/// What a watcher is told.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    /// Whether the node has left the open list, rather than joined it.
    pub closed: bool,
    pub index: u32,
    pub cell: Cell,
    pub g: u64,
    pub h: u64,
}

pub(crate) enum Outcome {
    /// At the node with this index.
    Arrived(u32),
    Exhausted,
    Paused,
}

/// Lowest f first; then nearest the target, most direct and newest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    /// f, then h.
    priority: Reverse<u128>,
    /// Directness, then the node's index counted down.
    order: Reverse<u64>,
}

impl Open {
    #[inline]
    fn new(index: u32, g: u64, Estimate { h, directness }: Estimate) -> Self {
        let priority = u128::from(g + h) << 64 | u128::from(h);
        Self {
            priority: Reverse(priority),
            order: Reverse(u64::from(directness) << 32 | u64::from(!index)),
        }
    }

    #[inline]
    fn index(self) -> u32 {
        !(self.order.0 as u32)
    }
}

#[derive(Clone)]
pub(crate) struct AStar<S> {
    pub nodes: Vec<Node<S>>,
    open: BinaryHeap<Open>,
    /// Waiting to join the open list, with their parent.
    children: Vec<Child<S>>,
    parent: u32,
    /// No node is opened with a greater g, or a greater f.
    max_g: u64,
    max_f: u64,
    /// Whether those limits have kept the search out of any state.
    pub cut_short: bool,
}

impl<S> Default for AStar<S> {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            open: BinaryHeap::new(),
            children: Vec::new(),
            parent: NO_PARENT,
            max_g: UNLIMITED,
            max_f: UNLIMITED,
            cut_short: false,
        }
    }
}

impl<S: Copy> AStar<S> {
    /// Starts afresh from states that the space has at a cost of 0.
    pub fn begin(&mut self, starts: impl Iterator<Item = S>, max_cost: u64) {
        self.nodes.clear();
        self.open.clear();
        self.children.clear();
        self.children.extend(starts.map(|state| Child { g: 0, state, dir: STAY }));
        (self.parent, self.max_g, self.max_f, self.cut_short) =
            (NO_PARENT, max_cost, max_cost, false);
    }

    /// Lets the search go everywhere inside its limit, even where the target is out of reach.
    pub fn roam(&mut self) {
        self.max_f = u64::MAX;
    }

    /// Closes at most `expansions` nodes, telling `watch` as it goes.
    pub fn run<P: Space<State = S>>(
        &mut self,
        space: &mut P,
        mut expansions: usize,
        watch: &mut dyn FnMut(Visit),
    ) -> Outcome {
        loop {
            self.open_children(space, watch);
            if expansions == 0 {
                return Outcome::Paused;
            }
            let Some(open) = self.open.pop() else { return Outcome::Exhausted };
            let (index, h) = (open.index(), open.priority.0 as u64);
            let node = self.nodes[index as usize];
            if node.dir == FINISH {
                return Outcome::Arrived(index);
            }
            if !space.is_current(&node) {
                continue;
            }
            expansions -= 1;
            watch(Visit { closed: true, index, cell: P::cell(node.state), g: node.g, h });
            match if h == 0 { space.finish(&node) } else { None } {
                Some(0) => return Outcome::Arrived(index),
                Some(cost) if node.g + cost > self.max_g => self.cut_short = true,
                Some(cost) => {
                    self.push(
                        Node { g: node.g + cost, parent: index, dir: FINISH, ..node },
                        Estimate::default(),
                    );
                }
                None => {}
            }
            space.expand(&node, &mut self.children);
            self.parent = index;
        }
    }

    /// Sorts the open list again, for a space whose heuristic has changed.
    pub fn reorder(&mut self, space: &impl Space<State = S>) {
        for index in std::mem::take(&mut self.open).into_iter().map(Open::index) {
            let Node { g, state, dir, .. } = self.nodes[index as usize];
            let estimate =
                if dir == FINISH { Estimate::default() } else { space.estimate(state, g) };
            self.open.push(Open::new(index, g, estimate));
        }
    }

    /// The nodes that lead to one, from the start. A last rotation counts in the cost of the node
    /// where it is made.
    pub fn chain(&self, index: u32) -> Vec<Node<S>> {
        let parent = |node: &Node<S>| self.nodes.get(node.parent as usize).copied();
        let mut chain: Vec<_> =
            std::iter::successors(Some(self.nodes[index as usize]), parent).collect();
        if let [Node { dir: FINISH, g, .. }, ..] = chain[..] {
            chain.remove(0);
            chain[0].g = g;
        }
        chain.reverse();
        chain
    }

    /// The same, as a path.
    pub fn prints<P: Space<State = S>>(&self, index: u32) -> Vec<Footprint> {
        let print = |Node { g, state, dir, .. }| Footprint {
            cell: P::cell(state),
            dir: if dir == STAY { LINK as u8 } else { dir },
            cost: g,
        };
        self.chain(index).into_iter().map(print).collect()
    }

    /// Gives back the memory of a search far longer than most.
    pub fn release(&mut self) {
        if self.nodes.capacity() > 1 << 18 {
            *self = Self::default();
        }
    }

    #[inline]
    fn open_children<P: Space<State = S>>(&mut self, space: &P, watch: &mut dyn FnMut(Visit)) {
        let mut children = std::mem::take(&mut self.children);
        for Child { g, state, dir } in children.drain(..) {
            let estimate = space.estimate(state, g);
            if g > self.max_g || g + estimate.h > self.max_f {
                self.cut_short = true;
                continue;
            }
            let index = self.push(Node { g, state, parent: self.parent, dir }, estimate);
            watch(Visit { closed: false, index, cell: P::cell(state), g, h: estimate.h });
        }
        self.children = children;
    }

    #[inline]
    fn push(&mut self, node: Node<S>, estimate: Estimate) -> u32 {
        let index = self.nodes.len() as u32;
        self.open.push(Open::new(index, node.g, estimate));
        self.nodes.push(node);
        index
    }
}
