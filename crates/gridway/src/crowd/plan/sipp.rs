//! One agent's earliest walk among the walks of all the others: A* over the intervals in which
//! vertices are free (SIPP; Phillips and Likhachev, 2011).

use super::graph::{FAR, Vertex};
use super::problem::{Agent, Dice, Walk};
use super::timetable::{FOREVER, Timetable};
use crate::crowd::NONE;

/// An arrival at a vertex, in the gap before one of its stays.
#[derive(Clone, Copy)]
struct Node {
    vertex: Vertex,
    gap: u32,
    tick: u32,
    parent: u32,
    /// The next node of its bucket.
    next: u32,
}

#[derive(Default)]
pub(super) struct Sipp {
    nodes: Vec<Node>,
    /// The latest node of each key, counted from the start's.
    buckets: Vec<u32>,
    searches: u32,
    /// How many nodes have been expanded, over all searches.
    pub expanded: u64,
}

impl Sipp {
    /// A walk that arrives, to stay, no later than `deadline`.
    pub fn search(
        &mut self,
        agent: &Agent,
        table: &mut Timetable,
        deadline: u32,
        dice: &mut Dice,
    ) -> Option<Walk> {
        let at_goal = table.stays_mut(agent.goal);
        let last_gap = at_goal.len() as u32 - 1;
        let vacated = at_goal.iter().rev().nth(1).map_or(0, |stay| stay.until);
        // No arrival is sooner than the last passer-by leaves. Below that all keys are equal, and the
        // search goes depth first.
        let floor = agent.distance(agent.start).max(vacated);
        self.buckets.clear();
        self.buckets.resize(deadline.checked_sub(floor)? as usize + 1, NONE);
        self.searches = self.searches.checked_add(1)?;
        self.nodes.clear();
        self.nodes.push(Node { vertex: agent.start, gap: 0, tick: 0, parent: NONE, next: NONE });
        self.buckets[0] = 0;
        let first = &mut table.stays_mut(agent.start)[0];
        (first.search, first.earliest) = (self.searches, 0);
        let (mut bucket, mut luck) = (0, dice.roll());
        while bucket < self.buckets.len() {
            let index = self.buckets[bucket];
            let Some(&node) = self.nodes.get(index as usize) else {
                bucket += 1;
                continue;
            };
            self.buckets[bucket] = node.next;
            if node.vertex == agent.goal && node.gap == last_gap {
                return Some(self.walk(index));
            }
            let closer = table.stays(node.vertex)[node.gap as usize];
            if closer.earliest < node.tick {
                continue;
            }
            self.expanded += 1;
            luck = luck.rotate_right(3);
            let edges = agent.graph.edges(node.vertex);
            let (here, turn) =
                (agent.distance(node.vertex), ((luck & 0xFF) as usize * edges.len()) >> 8);
            // The steps that gain come last, so that they are taken up first.
            for gaining in [false, true] {
                for edge in (edges.start + turn..edges.end).chain(edges.start..edges.start + turn) {
                    let to = agent.graph.head(edge);
                    let distance = agent.distance(to);
                    if (distance < here) != gaining
                        || distance == u32::from(FAR)
                        || node.tick + distance >= deadline
                    {
                        continue;
                    }
                    let latest = closer.from.min(deadline - distance);
                    let stays = table.stays_mut(to);
                    let mut gap = stays.partition_point(|stay| stay.from <= node.tick + 1);
                    while let Some(&after) = table.stays(to).get(gap) {
                        let before = gap.checked_sub(1).map(|gap| table.stays(to)[gap]);
                        let mut tick = before.map_or(0, |stay| stay.until).max(node.tick + 1);
                        if let Some(corners) = agent.graph.corners(edge) {
                            while tick <= latest && is_crossed(table, corners, tick) {
                                tick += 1;
                            }
                        }
                        if tick > latest || tick == FOREVER {
                            break;
                        }
                        let swaps = tick == closer.from
                            && before.is_some_and(|stay| {
                                stay.until == tick && stay.agent == closer.agent
                            });
                        if tick < after.from
                            && !swaps
                            && (after.search != self.searches || tick < after.earliest)
                        {
                            let stay = &mut table.stays_mut(to)[gap];
                            (stay.search, stay.earliest) = (self.searches, tick);
                            let key =
                                ((tick + distance).saturating_sub(floor) as usize).max(bucket);
                            let next =
                                std::mem::replace(&mut self.buckets[key], self.nodes.len() as u32);
                            self.nodes.push(Node {
                                vertex: to,
                                gap: gap as u32,
                                tick,
                                parent: index,
                                next,
                            });
                        }
                        gap += 1;
                    }
                }
            }
        }
        None
    }

    fn walk(&self, last: u32) -> Walk {
        let mut node = self.nodes[last as usize];
        let mut walk = vec![node.vertex; node.tick as usize + 1];
        while let Some(&parent) = self.nodes.get(node.parent as usize) {
            walk[parent.tick as usize..node.tick as usize].fill(parent.vertex);
            node = parent;
        }
        walk
    }
}

/// Whether an agent goes from one of two corners to the other, to be there at this tick.
fn is_crossed(table: &Timetable, [a, b]: [Vertex; 2], tick: u32) -> bool {
    let goes = |from, to| {
        table.agent_at(from, tick - 1).is_some_and(|agent| table.agent_at(to, tick) == Some(agent))
    };
    goes(a, b) || goes(b, a)
}
