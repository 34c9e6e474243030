//! Hub labels by pruned Dijkstra (Akiba, Iwata and Yoshida, 2013).
//!
//! Invariant: for any two corners with a path between them, some hub is in both their labels with
//! lengths that add up to their distance, and no hub's add up to less.

use super::corners::{Corner, Graph};
use super::order::Order;
use super::sweep::{Sweep, Twig};
use crate::search::cpu;
use crate::sorting::SortSmall;
use crate::types::pos::Pos;

/// How many uncovered samples to keep for each corner.
const SAMPLES: usize = 20;
const FAR: u32 = u32::MAX / 2;

/// A hub, numbered in the order that hubs were chosen, and the distance to it.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub hub: u32,
    pub length: u32,
}

/// A corner on the way to a hub.
#[derive(Clone, Copy)]
struct Waypoint {
    x: u16,
    y: u16,
    /// How far back the next one stands; 0 at the hub.
    back: u32,
}

/// Where a corner is, and which entries are its label.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub pos: Pos,
    pub start: u32,
    pub end: u32,
}

#[derive(Clone)]
pub(super) struct Labels {
    pub labels: Vec<Label>,
    /// Each label's are sorted by hub.
    pub entries: Vec<Entry>,
    /// For each entry, where its way to the hub starts.
    ways: Vec<u32>,
    waypoints: Vec<Waypoint>,
}

/// Labels while they grow.
struct Builder<'a> {
    graph: &'a Graph,
    sweep: Sweep,
    labels: Vec<Vec<Entry>>,
    /// The root's distance to each hub while a tree is grown, and `FAR` otherwise.
    from_root: Vec<u32>,
    work: usize,
}

impl Builder<'_> {
    /// The tree of cheapest paths from a corner that pass no hub so far.
    fn uncovered(&mut self, root: Corner) -> Vec<Twig> {
        let Self { graph, sweep, labels, from_root, work } = self;
        labels[root as usize].iter().for_each(|entry| from_root[entry.hub as usize] = entry.length);
        let tree = sweep.tree(
            graph,
            root,
            |corner, length| {
                let label = &labels[corner as usize];
                *work += label.len() + 4 * graph.edges[corner as usize].len() + 32;
                !label
                    .iter()
                    .rev()
                    .any(|entry| u64::from(from_root[entry.hub as usize] + entry.length) <= length)
            },
            |corner| cpu::prefetch_ends(&labels[corner as usize]),
        );
        labels[root as usize].iter().for_each(|entry| from_root[entry.hub as usize] = FAR);
        tree
    }
}

impl Labels {
    pub const BYTES_PER_ENTRY: usize =
        size_of::<Entry>() + size_of::<u32>() + size_of::<Waypoint>();

    /// None if they would pass either limit, or a distance would not fit an entry.
    pub fn new(
        graph: &Graph,
        most_entries: usize,
        most_work: usize,
        progress: &mut dyn FnMut(f64),
    ) -> Option<Self> {
        let count = graph.positions.len();
        let (labels, from_root) = (vec![Vec::new(); count], vec![FAR; count]);
        let mut builder = Builder { graph, sweep: Sweep::default(), labels, from_root, work: 0 };
        let mut order = Order::new(count);
        // Multiplying by the golden ratio spreads the roots evenly over the map, which the corners cover by rows.
        let spread = |root: u32| (root.wrapping_mul(0x9E37_79B9), root);
        let mut keyed: Vec<_> = (0..count as u32).map(spread).collect();
        keyed.sort_small();
        let mut roots: Vec<Corner> = keyed.into_iter().map(|(_, root)| root).collect();
        let mut ways = vec![Vec::new(); count];
        let mut waypoints = Vec::new();
        let mut work_before = 0;
        let wanted = (SAMPLES * count).min(most_entries);
        for hub in 0..count as u32 {
            if order.live < wanted / 2 {
                while order.live < wanted
                    && builder.work < most_work / 2
                    && let Some(root) = roots.pop()
                {
                    if !order.is_taken(root) {
                        order.sample(&builder.uncovered(root));
                    }
                }
            }
            for (index, twig) in (0..).zip(builder.uncovered(order.take()?)) {
                let length = u32::try_from(twig.length).ok().filter(|&length| length < FAR / 2)?;
                let Pos { x, y, .. } = graph.positions[twig.corner as usize];
                builder.labels[twig.corner as usize].push(Entry { hub, length });
                ways[twig.corner as usize].push(waypoints.len() as u32);
                waypoints.push(Waypoint { x: x as u16, y: y as u16, back: index - twig.parent });
            }
            if waypoints.len() > most_entries || builder.work > most_work {
                return None;
            }
            if hub.is_power_of_two() {
                // Each doubling of the hubs takes about as much work as the last, until near the end.
                // Giving up early leaves the time for another index.
                let doublings = (count.ilog2() - hub.ilog2()) as usize / 2;
                let last = builder.work - std::mem::replace(&mut work_before, builder.work);
                if hub >= 32 && builder.work + last * doublings > most_work {
                    return None;
                }
                progress(f64::from(hub.ilog2()) / f64::from(count.ilog2() + 1));
            }
        }
        waypoints.shrink_to_fit();
        let mut end = 0;
        let label = |(entries, &pos): (&Vec<Entry>, &Pos)| {
            end += entries.len() as u32;
            Label { pos, start: end - entries.len() as u32, end }
        };
        let labels = builder.labels.iter().zip(&graph.positions).map(label).collect();
        Some(Self { labels, entries: builder.labels.concat(), ways: ways.concat(), waypoints })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.labels[..]) + self.entries.len() * Self::BYTES_PER_ENTRY
    }

    #[inline(always)]
    pub fn of(&self, label: &Label) -> &[Entry] {
        &self.entries[label.start as usize..label.end as usize]
    }

    /// The corners from an entry's own to its hub, both included.
    #[inline(always)]
    pub fn way(&self, entry: usize) -> impl Iterator<Item = Pos> {
        let next = |&at: &u32| {
            Some(self.waypoints[at as usize].back).filter(|&back| back > 0).map(|back| at - back)
        };
        std::iter::successors(Some(self.ways[entry]), next).map(|at| {
            let Waypoint { x, y, .. } = self.waypoints[at as usize];
            Pos::new(x.into(), y.into())
        })
    }
}
