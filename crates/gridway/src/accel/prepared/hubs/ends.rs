//! How one end of a question joins the subgoal graph.
//!
//! An end on plain ground has its access nodes stored. One inside a patch, or on a wall, first floods
//! out to the plain ground round it, and has the access nodes of each *outlet* that it finds there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::Hubs;
use super::graph::{Edge, Vertex};
use super::patches::LARGEST_PATCH;
use crate::accel::prepared::legs::{Stop, Way};
use crate::cells::shape::Cell;
use crate::profile::board::Board;
use crate::search::cpu;
use crate::types::pos::Pos;

/// Enough for the index of any access node of an end.
const INDEX_BITS: u32 = 12;

/// A position at which a path may begin or end, with what that costs.
pub(crate) type Seed = (Cell, u64);

/// A position that the flood has settled. Lengths are in the index's unit.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub pos: Pos,
    pub length: u64,
    /// The index of the visit before it; a seed's is its own.
    pub parent: u32,
}

/// An access node of an end.
#[derive(Clone, Copy)]
pub(super) struct Access {
    pub pos: Pos,
    /// The visit from whose position a leg leads here.
    pub outlet: u32,
    /// Where its label starts and ends among the entries.
    pub label: [u32; 2],
    pub length: u64,
    /// No path through it is shorter.
    pub bound: u64,
}

#[derive(Clone, Default)]
pub(super) struct End {
    pub visits: Vec<Visit>,
    /// The visits on plain ground or at vertices, but for those that another leads to as cheaply.
    pub outlets: Vec<u32>,
    pub access: Vec<Access>,
    /// The least cost that the flood has found for each cell.
    costs: FxHashMap<Cell, u64>,
    /// The first outlet's lists of access nodes.
    lists: [u32; 4],
    found: Vec<Vertex>,
    /// How many access nodes its outlets have had, with repeats.
    gathered: usize,
}

/// One end of a question, and whether it is the goal's.
#[derive(Clone, Copy)]
pub(super) struct Terminus<'a> {
    pub seeds: &'a [Seed],
    pub is_goal: bool,
}

impl End {
    /// Finds the outlets, and asks for the memory of the first one's access nodes.
    #[inline(always)]
    pub fn open(&mut self, hubs: &Hubs, board: &Board, terminus: Terminus) {
        self.visits.clear();
        self.outlets.clear();
        self.gathered = 0;
        match *terminus.seeds {
            [(cell, 0)] if hubs.is_outlet(cell) => {
                self.visits.push(Visit { pos: board.shape.pos(cell), length: 0, parent: 0 });
                self.outlets.push(0);
            }
            _ => self.flood(hubs, board, terminus),
        }
        if let Some(&first) = self.outlets.first() {
            self.lists = hubs.access.lists(&hubs.plain, self.visits[first as usize].pos);
            for list in self.lists {
                cpu::prefetch(hubs.access.entries.as_ptr().wrapping_add(list as usize));
            }
        }
    }

    #[inline(never)]
    fn flood(&mut self, hubs: &Hubs, board: &Board, Terminus { seeds, is_goal }: Terminus) {
        // Each holds a cost, then a cell and the visit that it is reached from.
        let mut open = BinaryHeap::with_capacity(64);
        self.costs.clear();
        for &(cell, cost) in seeds {
            self.offer(&mut open, (cell, cost), u32::MAX);
        }
        while let Some(Reverse((cost, key))) = open.pop()
            && (self.visits.is_empty() || !self.is_cut_short())
        {
            let (cell, index) = ((key >> 32) as Cell, self.visits.len() as u32);
            if self.costs.get(&cell) != Some(&cost) {
                continue;
            }
            let visit = Visit {
                pos: board.shape.pos(cell),
                length: (cost / hubs.unit).min(Edge::TOO_LONG),
                parent: index.min(key as u32),
            };
            self.visits.push(visit);
            if hubs.is_outlet(cell) {
                let leads_here = |&other: &u32| {
                    let other = self.visits[other as usize];
                    other.length + hubs.legs.cost(other.pos, visit.pos) <= visit.length
                        && hubs.plain.is_leg(other.pos, visit.pos)
                };
                if !self.outlets.iter().any(leads_here) {
                    self.outlets.push(index);
                }
                continue;
            }
            let mut queue = |next: Cell, step: u64, _| {
                if board.words[next as usize].is_open() {
                    self.offer(&mut open, (next, cost.saturating_add(step)), index);
                }
            };
            let queue: &mut dyn FnMut(Cell, u64, usize) = &mut queue;
            if is_goal {
                board.steps().each_back(cell, queue)
            } else {
                board.steps().each(cell, queue)
            }
        }
    }

    fn offer(
        &mut self,
        open: &mut BinaryHeap<Reverse<(u64, u64)>>,
        (cell, cost): Seed,
        parent: u32,
    ) {
        let known = self.costs.entry(cell).or_insert(u64::MAX);
        if cost < *known {
            *known = cost;
            open.push(Reverse((cost, u64::from(cell) << 32 | u64::from(parent))));
        }
    }

    /// Whether it met too much to go on, or went too far for its lengths to be of use.
    #[inline(always)]
    pub fn is_cut_short(&self) -> bool {
        self.visits.len() >= Hubs::MOST_VISITS
            || self.outlets.len() > LARGEST_PATCH
            || self.gathered > Hubs::MOST_GATHERED
            || self.visits.last().is_none_or(|visit| visit.length >= Edge::TOO_LONG)
    }

    /// Lists the access nodes, each with a bound on the paths through it to the other end, and
    /// returns the index of the one whose bound is least.
    #[inline(never)]
    pub fn gather(&mut self, hubs: &Hubs, other: &End, is_goal: bool) -> Option<usize> {
        let Self { visits, outlets, access, lists, found, gathered, .. } = self;
        access.clear();
        // Every outlet of the other end is at least as far away as its first visit, less this.
        let far = other.visits[0].pos;
        let nearer = |&outlet: &u32| {
            let Visit { pos, length, .. } = other.visits[outlet as usize];
            hubs.least.cost(pos, far).saturating_sub(length)
        };
        let slack = other.outlets.iter().map(nearer).max().unwrap_or(0);
        let side = usize::from(is_goal && hubs.labels.directed);
        for (nth, &outlet) in outlets.iter().enumerate() {
            let from = visits[outlet as usize];
            if nth > 0 {
                *lists = hubs.access.lists(&hubs.plain, from.pos);
            }
            hubs.access.gather(*lists, found);
            *gathered += found.len();
            if *gathered > Hubs::MOST_GATHERED {
                return None;
            }
            let (earlier, shape, legs, least) =
                (access.len(), hubs.plain.shape, hubs.legs, hubs.least);
            access.extend(found.iter().map(|&vertex| {
                let header = &hubs.labels.headers[vertex as usize];
                let label = [header.bounds[side], header.bounds[side + 1]];
                let entries = hubs.labels.entries.as_ptr().wrapping_add(label[0] as usize);
                cpu::prefetch(entries);
                cpu::prefetch(entries.wrapping_add(8));
                let pos = shape.pos(header.cell);
                let length = from.length + legs.cost(from.pos, pos);
                let bound = length + least.cost(pos, far).saturating_sub(slack);
                Access { pos, outlet, label, length, bound }
            }));
            if earlier > 0 {
                merge_repeats(access, earlier);
            }
        }
        // Packed, so that no branch depends on which is least.
        let keys = (0..).zip(access.iter()).map(|(index, node)| node.bound << INDEX_BITS | index);
        keys.min().map(|key| key as usize % (1 << INDEX_BITS))
    }

    /// Appends a visit, reached in this way, and then the steps from it back to its seed.
    #[inline(always)]
    pub fn retrace(&self, mut at: u32, mut way: Way, route: &mut Vec<Stop>) {
        loop {
            let Visit { pos, parent, .. } = self.visits[at as usize];
            route.push(Stop { pos, way });
            if parent == at {
                return;
            }
            (at, way) = (parent, Way::Step);
        }
    }
}

/// Keeps the shorter of any two access nodes that are one vertex. Those before `earlier` are distinct.
#[inline(never)]
fn merge_repeats(access: &mut Vec<Access>, earlier: usize) {
    for index in (earlier..access.len()).rev() {
        let node = access[index];
        if let Some(known) = access[..earlier].iter_mut().find(|known| known.label == node.label) {
            if node.length < known.length {
                *known = node;
            }
            access.swap_remove(index);
        }
    }
}

impl Hubs {
    const MOST_VISITS: usize = 8 * LARGEST_PATCH;
    const MOST_GATHERED: usize = 1 << INDEX_BITS;

    /// Whether a position has its access nodes stored: it is open and in no patch.
    #[inline(always)]
    pub fn is_outlet(&self, cell: Cell) -> bool {
        self.access.starts[cell as usize] != 0
    }
}
