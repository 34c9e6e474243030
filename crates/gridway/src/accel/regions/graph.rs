//! An undirected graph whose connected components stay labelled while its nodes come and go.
//!
//! A join or a cut floods both sides by turns until one runs out, so the work is that of the
//! smaller side (after Even and Shiloach, 1981).

pub(super) type NodeId = u32;
/// Labels are never used twice.
pub(super) type Label = u64;

#[derive(Clone)]
struct Node {
    label: Label,
    neighbours: Vec<NodeId>,
}

#[derive(Clone, Default)]
pub(super) struct Graph {
    nodes: Vec<Node>,
    unused: Vec<NodeId>,
    last_label: Label,
    /// The edges added since the labels were last right.
    new_edges: Vec<[NodeId; 2]>,
    /// The nodes that have lost a neighbour since then.
    loose_ends: Vec<NodeId>,
    floods: [Vec<NodeId>; 2],
}

impl Graph {
    #[inline]
    pub fn label(&self, node: NodeId) -> Label {
        self.nodes[node as usize].label
    }

    pub fn add(&mut self) -> NodeId {
        let label = self.fresh_label();
        let Some(node) = self.unused.pop() else {
            self.nodes.push(Node { label, neighbours: Vec::new() });
            return self.nodes.len() as NodeId - 1;
        };
        self.nodes[node as usize].label = label;
        node
    }

    pub fn remove(&mut self, node: NodeId) {
        while let Some(other) = self.nodes[node as usize].neighbours.pop() {
            self.nodes[other as usize].neighbours.retain(|&neighbour| neighbour != node);
            self.loose_ends.push(other);
        }
        self.unused.push(node);
    }

    #[inline]
    pub fn connect(&mut self, a: NodeId, b: NodeId) {
        if !self.nodes[a as usize].neighbours.contains(&b) {
            self.nodes[a as usize].neighbours.push(b);
            self.nodes[b as usize].neighbours.push(a);
            self.new_edges.push([a, b]);
        }
    }

    /// Makes the labels right again after nodes and edges have changed.
    pub fn relabel(&mut self) {
        let (mut edges, mut ends) =
            (std::mem::take(&mut self.new_edges), std::mem::take(&mut self.loose_ends));
        if edges.len() + ends.len() > 4 * self.nodes.len().isqrt() + 32 {
            return self.label_all();
        }
        for &[a, b] in &edges {
            let labels = [a, b].map(|node| self.label(node));
            if labels[0] != labels[1]
                && let Some(side) = self.race([a, b])
            {
                self.paint(side, labels[1 - side]);
            }
        }
        // Each piece of a component that has fallen apart holds a loose end. One that has a new
        // neighbour is stood for by that, since few races are then needed, and those are short.
        for end in &mut ends {
            *end = edges.iter().find(|edge| edge[1] == *end).map_or(*end, |edge| edge[0]);
        }
        for later in 1..ends.len() {
            let end = ends[later];
            if !ends[..later].contains(&end)
                && let Some(&other) =
                    ends[..later].iter().rfind(|&&other| self.label(other) == self.label(end))
                && let Some(side) = self.race([end, other])
            {
                let label = self.fresh_label();
                self.paint(side, label);
            }
        }
        edges.clear();
        ends.clear();
        (self.new_edges, self.loose_ends) = (edges, ends);
    }

    fn label_all(&mut self) {
        let (old, mut stack) = (self.last_label, Vec::new());
        for seed in 0..self.nodes.len() as NodeId {
            let label = self.fresh_label();
            stack.push(seed);
            while let Some(node) = stack.pop() {
                let node = &mut self.nodes[node as usize];
                if node.label <= old {
                    node.label = label;
                    stack.extend(&node.neighbours);
                }
            }
        }
    }

    fn fresh_label(&mut self) -> Label {
        self.last_label += 1;
        self.last_label
    }

    /// Floods from two nodes by turns, each within its own label. Returns the side that runs out
    /// first, whose flood then lists its nodes, or none if they meet.
    fn race(&mut self, starts: [NodeId; 2]) -> Option<usize> {
        let (own, marks) =
            (starts.map(|start| self.label(start)), [0; 2].map(|_| self.fresh_label()));
        for side in 0..2 {
            self.floods[side].clear();
            self.floods[side].push(starts[side]);
            self.paint(side, marks[side]);
        }
        let (mut met, mut turn) = (false, 0);
        while !met && let Some(&node) = self.floods[turn % 2].get(turn / 2) {
            let side = turn % 2;
            for index in 0..self.nodes[node as usize].neighbours.len() {
                let next = self.nodes[node as usize].neighbours[index];
                let label = &mut self.nodes[next as usize].label;
                met |= *label == marks[1 - side] && own[0] == own[1];
                if *label == own[side] {
                    *label = marks[side];
                    self.floods[side].push(next);
                }
            }
            turn += 1;
        }
        (0..2).for_each(|side| self.paint(side, own[side]));
        (!met).then_some(turn % 2)
    }

    fn paint(&mut self, side: usize, label: Label) {
        self.floods[side].iter().for_each(|&node| self.nodes[node as usize].label = label);
    }
}
