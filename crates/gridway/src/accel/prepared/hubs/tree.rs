//! Dijkstra's algorithm on the subgoal graph, giving a tree laid out for quick walks to its root.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Edge, Edges, Vertex};
use crate::search::cpu;
use crate::search::distances::Distances;

/// A vertex in a tree of cheapest paths.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub vertex: Vertex,
    /// An index into the tree; the root's is its own, 0.
    pub parent: u32,
    /// The size of the subtree, which follows the node at once.
    pub size: u32,
    /// Whether an irregular step joins it to its parent, and not a leg.
    pub irregular: bool,
    pub length: u64,
}

/// What cuts a tree short.
pub(super) trait Pruning {
    /// Whether a vertex at this length stays out of the tree.
    fn prunes(&mut self, vertex: Vertex, length: u64) -> bool;

    /// Hears of a vertex when it is queued: on a large map, half the time would go in waiting for memory.
    fn expect(&self, vertex: Vertex);
}

#[derive(Default)]
pub(super) struct Dijkstra {
    distances: Distances,
    /// A length, then a vertex.
    open: BinaryHeap<Reverse<u64>>,
    /// For each vertex in `open`, the index of the node that it was reached from, and below that a
    /// bit for an irregular step.
    parents: Vec<u32>,
    settled: Vec<Node>,
    /// How many edges it has looked at, in all its trees.
    pub relaxed: usize,
}

impl Dijkstra {
    pub fn begin(&mut self, vertices: usize, root: Vertex) {
        self.parents.resize(vertices, 0);
        self.parents[root as usize] = 0;
        self.distances.begin(vertices, Edge::TOO_LONG);
        self.distances.set(root, 0);
        self.settled.clear();
        self.open.push(Reverse(root.into()));
    }

    /// Settles a few hundred vertices, and says whether the tree is whole. Lengths stop at
    /// [`Edge::TOO_LONG`].
    pub fn grow(&mut self, edges: &Edges, pruning: &mut impl Pruning) -> bool {
        const BITS: u32 = Edge::VERTEX_BITS;
        let Self { distances, open, parents, settled, relaxed } = self;
        for _ in 0..256 {
            let Some(Reverse(key)) = open.pop() else { return true };
            let (length, vertex) = (key >> BITS, key as Vertex & ((1 << BITS) - 1));
            if length != distances.get(vertex) || pruning.prunes(vertex, length) {
                continue;
            }
            *relaxed += edges[vertex as usize].len();
            for edge in &edges[vertex as usize] {
                let (next, length) = (edge.to(), (length + edge.length()).min(Edge::TOO_LONG));
                if distances.improve(next, length) {
                    cpu::prefetch_ends(&edges[next as usize]);
                    pruning.expect(next);
                    parents[next as usize] =
                        (settled.len() as u32) << 1 | u32::from(edge.is_irregular());
                    open.push(Reverse(length << BITS | u64::from(next)));
                }
            }
            let parent = parents[vertex as usize];
            settled.push(Node {
                vertex,
                parent: parent >> 1,
                size: 1,
                irregular: parent & 1 == 1,
                length,
            });
        }
        false
    }

    /// The whole tree. Each node's largest child comes right after it, so a walk to the root mostly
    /// reads memory in a line.
    pub fn tree(&mut self) -> Vec<Node> {
        let settled = &mut self.settled;
        // For each node, its largest child's size and index.
        let mut heaviest = vec![(0, 0); settled.len()];
        for index in (1..settled.len()).rev() {
            let Node { parent, size, .. } = settled[index];
            settled[parent as usize].size += size;
            heaviest[parent as usize] = heaviest[parent as usize].max((size, index));
        }
        let mut tree = settled.clone();
        // For each node, its place in the tree and the next free place for a lesser child.
        let mut places = vec![(0, 1 + heaviest.first().map_or(0, |child| child.0)); settled.len()];
        for (index, node) in settled.iter().enumerate().skip(1) {
            let (above, free) = &mut places[node.parent as usize];
            let mut place = *above + 1;
            if heaviest[node.parent as usize].1 != index {
                place = std::mem::replace(free, *free + node.size);
            }
            tree[place as usize] = Node { parent: *above, ..*node };
            places[index] = (place, place + 1 + heaviest[index].0);
        }
        tree
    }
}
