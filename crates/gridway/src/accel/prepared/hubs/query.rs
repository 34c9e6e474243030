//! A cheapest path from the labels: the best hub that the two ends' access nodes share, unless the
//! path is too short to pass two of them.

use super::Hubs;
use super::ends::{Access, End, Seed, Terminus};
use super::graph::Edge;
use super::labels::Entry;
use crate::accel::prepared::legs::{Stop, Way};
use crate::profile::board::Board;
use crate::search::cpu;
use crate::types::cost::UNLIMITED;

/// Above the length of any path that is found.
const FAR: u64 = 16 * Edge::TOO_LONG;

/// The kinds of cheapest path. Each number is an index into an end's visits or access nodes.
#[derive(Clone, Copy, Default)]
enum Join {
    #[default]
    None,
    /// One leg from a visit of the start to one of the goal.
    Leg { start: u32, goal: u32 },
    /// A leg to an access node of the start, and another from there to a visit of the goal.
    Corner { access: usize, goal: u32 },
    /// Through a hub in the label of this access node of the goal.
    Hub { access: usize },
}

/// The start's distance to each hub, in memory that a new question need not clear: a slot holds
/// `top` less the distance, and each question raises `top` by more than any.
#[derive(Clone, Default)]
struct Table {
    slots: Vec<u64>,
    top: u64,
}

impl Table {
    #[inline(always)]
    fn begin(&mut self, hubs: usize) {
        if self.slots.len() < hubs || self.top > UNLIMITED {
            *self = Self { slots: vec![0; hubs.next_power_of_two()], top: 0 };
        }
        self.top += 2 * FAR;
    }

    #[inline(always)]
    fn load(&mut self, label: &[Entry], length: u64) {
        let (mask, top) = (self.slots.len() - 1, self.top - length.min(FAR));
        let slots = &mut self.slots[..=mask];
        for entry in label {
            let slot = &mut slots[entry.hub() & mask];
            *slot = (*slot).max(top - entry.length());
        }
    }

    /// The least distance through a hub of this label, which is at least `FAR` if there is none.
    #[inline(always)]
    fn scan(&self, label: &[Entry]) -> u64 {
        let mask = self.slots.len() - 1;
        let slots = &self.slots[..=mask];
        let through = |entry: &Entry| self.top - slots[entry.hub() & mask] + entry.length();
        label.iter().map(through).fold(FAR, u64::min)
    }
}

/// A question's working memory, and its answer.
#[derive(Clone, Default)]
pub(crate) struct Query {
    start: End,
    goal: End,
    table: Table,
    picked: Vec<usize>,
    length: u64,
    join: Join,
}

impl Query {
    #[inline(always)]
    fn offer(&mut self, length: u64, join: Join) {
        (self.length, self.join) = (length, join);
    }
}

impl Hubs {
    /// The least cost from any of some seeds to any of the others on the board that was prepared,
    /// with each seed's own cost rounded down. It is [`UNLIMITED`] if there is no path, and none if
    /// the labels cannot tell.
    pub fn cost(
        &self,
        board: &Board,
        starts: &[Seed],
        goals: &[Seed],
        query: &mut Query,
    ) -> Option<u64> {
        query.start.open(self, board, Terminus { seeds: starts, is_goal: false });
        query.goal.open(self, board, Terminus { seeds: goals, is_goal: true });
        if query.start.is_cut_short() || query.goal.is_cut_short() {
            return None;
        }
        query.offer(FAR, Join::None);
        self.join_directly(query);
        let is_plain = query.start.visits.len() + query.goal.visits.len() == 2;
        // Where no step is cheaper than plain ones, nothing beats a single leg.
        if !(query.length < FAR && is_plain && self.least_price == self.plain.price) {
            self.join_by_hubs(query);
            if query.start.is_cut_short() || query.goal.is_cut_short() {
                return None;
            }
            self.join_by_corner(query);
        }
        Some(if query.length < FAR { query.length.saturating_mul(self.unit) } else { UNLIMITED })
    }

    #[inline(always)]
    fn join_directly(&self, query: &mut Query) {
        let Query { start, goal, length: best, join, .. } = query;
        // Both ends may lie in one patch.
        for (last, b) in (0..).zip(&goal.visits).filter(|(last, b)| b.parent == *last) {
            if let Some((first, a)) = (0..).zip(&start.visits).find(|(_, a)| a.pos == b.pos)
                && a.length + b.length < *best
            {
                (*best, *join) = (a.length + b.length, Join::Leg { start: first, goal: last });
            }
        }
        for &first in &start.outlets {
            for &last in &goal.outlets {
                let (a, b) = (start.visits[first as usize], goal.visits[last as usize]);
                let length = a.length + self.legs.cost(a.pos, b.pos) + b.length;
                if length < *best && self.plain.is_leg(a.pos, b.pos) {
                    (*best, *join) = (length, Join::Leg { start: first, goal: last });
                }
            }
        }
    }

    #[inline(always)]
    fn join_by_hubs(&self, query: &mut Query) {
        let Query { start, goal, table, picked, length: best, join } = query;
        let (Some(first), Some(last)) =
            (start.gather(self, goal, false), goal.gather(self, start, true))
        else {
            return;
        };
        // The likeliest pair gives a length that rules out many of the other access nodes.
        let (node, other) = (&start.access[first], &goal.access[last]);
        table.begin(self.labels.headers.len());
        table.load(self.label(node), node.length);
        let length = other.length + table.scan(self.label(other));
        if length < *best {
            (*best, *join) = (length, Join::Hub { access: last });
        }
        let others = hopeful(&start.access, first, *best, picked);
        others.iter().for_each(|&index| {
            table.load(self.label(&start.access[index]), start.access[index].length)
        });
        // Its label has nothing new to meet unless another has been loaded.
        let done = if others.is_empty() { last } else { usize::MAX };
        for &access in hopeful(&goal.access, done, *best, picked) {
            let node = &goal.access[access];
            let length = node.length + table.scan(self.label(node));
            if length < *best {
                (*best, *join) = (length, Join::Hub { access });
            }
        }
    }

    /// A path with one corner may have it as an access node of the start alone.
    #[inline(always)]
    fn join_by_corner(&self, query: &mut Query) {
        let Query { start, goal, length: best, join, .. } = query;
        for &last in &goal.outlets {
            let end = goal.visits[last as usize];
            for (access, node) in start.access.iter().enumerate() {
                let length = node.length + self.legs.cost(node.pos, end.pos) + end.length;
                // It has fewer bends than a path through a hub that is as cheap.
                let limit = *best + u64::from(matches!(join, Join::Hub { .. }));
                if length < limit && self.plain.is_leg(end.pos, node.pos) {
                    (*best, *join) = (length, Join::Corner { access, goal: last });
                }
            }
        }
    }

    /// Appends the path whose cost was last found, from its start on.
    pub fn unpack(&self, query: &Query, route: &mut Vec<Stop>) -> Option<()> {
        let Query { start, goal, .. } = query;
        let leave = |visit: u32, route: &mut Vec<Stop>| {
            let first = route.len();
            start.retrace(visit, Way::Step, route);
            route[first..].reverse();
        };
        let (last, way) = match query.join {
            Join::None => return None,
            Join::Leg { start, goal } => {
                leave(start, route);
                (goal, Way::SlantFirst)
            }
            Join::Corner { access, goal } => {
                leave(start.access[access].outlet, route);
                route.push(Stop { pos: start.access[access].pos, way: Way::SlantFirst });
                (goal, Way::SlantLast)
            }
            Join::Hub { access } => {
                let last = &goal.access[access];
                let (first, entries) = self.meeting_entries(query, last)?;
                leave(first.outlet, route);
                route.push(Stop { pos: first.pos, way: Way::SlantFirst });
                self.follow_ways(entries, last, route);
                (last.outlet, Way::SlantLast)
            }
        };
        goal.retrace(last, way, route);
        Some(())
    }

    /// The start's access node on the path through one of the goal's, and their entries for its hub.
    #[inline(always)]
    fn meeting_entries<'q>(
        &self,
        query: &'q Query,
        last: &Access,
    ) -> Option<(&'q Access, [usize; 2])> {
        let (label, rest) = (self.label(last), query.length - last.length);
        let down = label.chunks(1).position(|entry| query.table.scan(entry) == rest)?;
        let (hub, to_hub) = (label[down].hub(), rest - label[down].length());
        let down = last.label[0] as usize + down;
        cpu::prefetch(self.labels.ways.as_ptr().wrapping_add(down));
        query.start.access.iter().filter(|node| node.bound <= query.length).find_map(|node| {
            let label = self.label(node);
            let up = label.binary_search_by_key(&hub, |entry| entry.hub()).ok()?;
            (node.length + label[up].length() == to_hub)
                .then_some((node, [node.label[0] as usize + up, down]))
        })
    }

    /// Appends the waypoints up to the hub of two entries, and down from it to `last`.
    #[inline(always)]
    fn follow_ways(&self, [up, down]: [usize; 2], last: &Access, route: &mut Vec<Stop>) {
        let way = |irregular| if irregular { Way::Step } else { Way::SlantFirst };
        let (up, down, shape) = (self.labels.way(up), self.labels.way(down), self.plain.shape);
        for (cell, irregular) in up {
            route.push(Stop { pos: shape.pos(cell), way: way(irregular) });
        }
        let (hub, mut below) = (route.len(), last.pos);
        for (cell, irregular) in down {
            let pos = std::mem::replace(&mut below, shape.pos(cell));
            route.push(Stop { pos, way: way(irregular) });
        }
        route[hub..].reverse();
    }

    #[inline(always)]
    fn label(&self, node: &Access) -> &[Entry] {
        &self.labels.entries[node.label[0] as usize..node.label[1] as usize]
    }
}

/// The indexes of the access nodes whose bounds are below a limit, less one that is `done`. Which
/// they are cannot be predicted, so it takes no branch on that.
#[inline(always)]
fn hopeful<'p>(
    access: &[Access],
    done: usize,
    limit: u64,
    picked: &'p mut Vec<usize>,
) -> &'p [usize] {
    if picked.len() < access.len() {
        picked.resize(access.len(), 0);
    }
    let mut count = 0;
    for (index, node) in access.iter().enumerate() {
        picked[count] = index;
        count += usize::from((node.bound < limit) & (index != done));
    }
    &picked[..count]
}
