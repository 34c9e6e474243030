//! Hub labels by pruned Dijkstra (Akiba, Iwata and Yoshida, 2013). Each vertex has a forward label,
//! with its distances to some hubs, and a backward one, with distances from them. They are one and
//! the same unless some needed step differs from its reverse.
//!
//! Invariant: for any two vertices with a path between them, some hub is in the first's forward
//! label and the second's backward one with lengths that add up to their distance, and no hub's add
//! up to less.

use super::graph::{Edge, Graph, Vertex};
use super::order::Order;
use super::tree::{Dijkstra, Node, Pruning};
use crate::accel::prepared::pace::{Headroom, Pace, reserve};
use crate::cells::shape::Cell;
use crate::search::cpu;
use crate::types::error::Result;

/// How many uncovered samples to keep for each vertex.
const SAMPLES: usize = 20;

/// A hub, numbered in the order that hubs were chosen, and its distance.
#[derive(Clone, Copy)]
pub(super) struct Entry(pub u64);

impl Entry {
    #[inline(always)]
    pub fn hub(self) -> usize {
        self.0 as usize & ((1 << Edge::VERTEX_BITS) - 1)
    }

    #[inline(always)]
    pub fn length(self) -> u64 {
        self.0 >> Edge::VERTEX_BITS
    }
}

/// The index of the next waypoint towards a hub, and below that a bit for an irregular step to it.
/// It is 0 at the hub.
pub(super) type Next = u32;

/// A vertex on the way to a hub. The next one always stands earlier in the list.
#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    pub cell: Cell,
    pub next: Next,
}

/// Where a vertex is, and which entries are its labels.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Header {
    pub cell: Cell,
    /// The forward label runs from the first to the second, and any other from there to the third.
    pub bounds: [u32; 3],
}

#[derive(Clone)]
pub(super) struct Labels {
    pub directed: bool,
    pub headers: Vec<Header>,
    /// Each label's are sorted by hub.
    pub entries: Vec<Entry>,
    /// For each entry, how its way to the hub starts.
    pub ways: Vec<Next>,
    pub waypoints: Vec<Waypoint>,
}

/// What the labels may take.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub bytes: usize,
    pub work: usize,
}

/// Prunes a tree at the vertices whose paths from its root pass some hub already.
struct Covered<'a> {
    labels: &'a [Vec<Entry>],
    /// The root's distance to each hub.
    from_root: &'a [u64],
    work: &'a mut usize,
}

impl Pruning for Covered<'_> {
    #[inline(always)]
    fn prunes(&mut self, vertex: Vertex, length: u64) -> bool {
        let label = &self.labels[vertex as usize];
        *self.work += label.len() + 100;
        label.iter().rev().any(|entry| self.from_root[entry.hub()] + entry.length() <= length)
    }

    #[inline(always)]
    fn expect(&self, vertex: Vertex) {
        cpu::prefetch_ends(&self.labels[vertex as usize]);
    }
}

/// Labels while they grow. Each of the graph's sides has its own: a tree over the edges that enter
/// vertices gives forward labels.
struct Builder<'a> {
    graph: &'a Graph,
    pace: &'a Pace,
    dijkstra: Dijkstra,
    labels: Vec<Vec<Vec<Entry>>>,
    ways: Vec<Vec<Vec<Next>>>,
    waypoints: Vec<Waypoint>,
    entries: usize,
    /// Above any length, but while a tree is grown.
    from_root: Vec<u64>,
    work: usize,
}

impl Builder<'_> {
    const FAR: u64 = 2 * Edge::TOO_LONG;

    /// The tree of cheapest paths to or from a vertex that pass no hub so far.
    async fn uncovered(&mut self, root: Vertex, side: usize) -> Vec<Node> {
        let Self { graph, pace, dijkstra, labels, from_root, work, .. } = self;
        let own = &labels[labels.len() - 1 - side][root as usize];
        own.iter().for_each(|entry| from_root[entry.hub()] = entry.length());
        dijkstra.begin(graph.cells.len(), root);
        loop {
            let before = *work;
            let mut covered = Covered { labels: &labels[side], from_root, work };
            let whole = dijkstra.grow(&graph.sides[side], &mut covered);
            *work += 3 * std::mem::take(&mut dijkstra.relaxed);
            pace.spend(*work - before).await;
            if whole {
                break;
            }
        }
        own.iter().for_each(|entry| from_root[entry.hub()] = Self::FAR);
        dijkstra.tree()
    }

    /// Enters a hub in the labels of its tree, unless a length would not fit an entry.
    fn enter(&mut self, hub: usize, side: usize, tree: &[Node]) -> Option<()> {
        let mut places = vec![0; tree.len()];
        for (index, node) in tree.iter().enumerate() {
            let next = places[node.parent as usize] << 1 | Next::from(node.irregular);
            let length = Some(node.length).filter(|&length| length < Edge::TOO_LONG)?;
            let vertex = node.vertex as usize;
            self.labels[side][vertex].push(Entry(length << Edge::VERTEX_BITS | hub as u64));
            self.ways[side][vertex].push(next);
            // No way leads through a leaf.
            if node.size > 1 {
                places[index] = self.waypoints.len() as Next;
                self.waypoints.push(Waypoint { cell: self.graph.cells[vertex], next });
            }
        }
        self.entries += tree.len();
        Some(())
    }

    fn bytes(&self) -> usize {
        self.entries * (size_of::<Entry>() + size_of::<Next>()) + size_of_val(&self.waypoints[..])
    }

    /// Lays the labels end to end.
    async fn finish(mut self) -> Result<Labels> {
        reserve(self.bytes())?;
        let (mut entries, mut ways) =
            (Vec::with_capacity(self.entries), Vec::with_capacity(self.entries));
        let mut headers = Vec::with_capacity(self.graph.cells.len());
        for (vertex, &cell) in self.graph.cells.iter().enumerate() {
            let mut bounds = [entries.len() as u32; 3];
            for side in 0..self.labels.len() {
                entries.extend(std::mem::take(&mut self.labels[side][vertex]));
                ways.extend(std::mem::take(&mut self.ways[side][vertex]));
                bounds[side + 1..].fill(entries.len() as u32);
            }
            headers.push(Header { cell, bounds });
            self.pace.spend(200 + 8 * (bounds[2] - bounds[0]) as usize).await;
        }
        self.waypoints.shrink_to_fit();
        let directed = self.labels.len() == 2;
        Ok(Labels { directed, headers, entries, ways, waypoints: self.waypoints })
    }
}

impl Labels {
    /// None if they would pass either limit, or a distance would not fit an entry.
    pub async fn new(graph: &Graph, limits: Limits, pace: &Pace) -> Result<Option<Self>> {
        let (count, sides) = (graph.cells.len(), graph.sides.len());
        // Empty lists, and a few trees over the whole graph.
        reserve(count * 512)?;
        let mut builder = Builder {
            graph,
            pace,
            dijkstra: Dijkstra::default(),
            labels: vec![vec![Vec::new(); count]; sides],
            ways: vec![vec![Vec::new(); count]; sides],
            waypoints: vec![Waypoint { cell: 0, next: 0 }],
            entries: 0,
            from_root: vec![Builder::FAR; count],
            work: 0,
        };
        let (mut order, mut headroom) = (Order::new(count), Headroom::default());
        let (mut roots, mut before) = (scattered(count), Limits { bytes: 0, work: 0 });
        for hub in 0..count {
            if order.live < SAMPLES * count / 2 {
                while order.live < SAMPLES * count
                    && builder.work < limits.work / 2
                    && let Some(root) = roots.next()
                {
                    if !order.is_taken(root) {
                        order.sample(&builder.uncovered(root, root as usize % sides).await);
                        headroom.follow(builder.bytes() + order.bytes() + 64 * count)?;
                    }
                }
            }
            let (vertex, work) = (order.take(), std::mem::take(&mut order.work));
            pace.spend(work).await;
            let Some(vertex) = vertex else { break };
            for side in 0..sides {
                let tree = builder.uncovered(vertex, side).await;
                let Some(()) = builder.enter(hub, side, &tree) else { return Ok(None) };
                pace.spend(200 + 50 * tree.len()).await;
            }
            if builder.bytes() > limits.bytes || builder.work > limits.work {
                return Ok(None);
            }
            headroom.follow(builder.bytes() + order.bytes() + 64 * count)?;
            if hub.is_power_of_two() {
                // Each doubling of the hubs takes about as much as the last, until near the end.
                // Giving up early leaves the time for another index.
                let doublings = (count.ilog2() - hub.ilog2()) as usize / 2;
                let now = Limits { bytes: builder.bytes(), work: builder.work };
                let forecast = |now: usize, before: usize| {
                    now.saturating_add((now - before).saturating_mul(doublings))
                };
                if hub >= 32
                    && (forecast(now.work, before.work) > limits.work
                        || forecast(now.bytes, before.bytes) > limits.bytes)
                {
                    return Ok(None);
                }
                before = now;
                pace.report(0.15 + 0.8 * hub.ilog2() as f32 / (count.ilog2() + 1) as f32);
            }
        }
        builder.finish().await.map(Some)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.headers[..])
            + size_of_val(&self.entries[..])
            + size_of_val(&self.ways[..])
            + size_of_val(&self.waypoints[..])
    }

    /// The waypoints after an entry's own vertex, up to its hub, each with whether an irregular
    /// step joins it to the one before.
    #[inline(always)]
    pub fn way(&self, entry: usize) -> impl Iterator<Item = (Cell, bool)> {
        let mut next = self.ways[entry];
        std::iter::from_fn(move || {
            let waypoint = (next > 1).then(|| self.waypoints[next as usize >> 1])?;
            Some((waypoint.cell, std::mem::replace(&mut next, waypoint.next) & 1 == 1))
        })
    }
}

/// Every vertex once, scattered evenly over the map, which their numbers cover by rows. Multiplying
/// by an odd number near the golden ratio of a power of two does that.
fn scattered(count: usize) -> impl Iterator<Item = Vertex> {
    let range = count.next_power_of_two() as u64;
    let stride = (range * 0x9E37_79B9) >> 32 | 1;
    (0..range).map(move |n| (n * stride % range) as Vertex).filter(move |&n| (n as usize) < count)
}
