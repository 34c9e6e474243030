//! The search for a first plan: LaCAM (Okumura, 2023), a depth-first search over configurations of
//! all the agents, whose successors PIBT makes one at a time.
//!
//! Each visit to a configuration forces the moves of its first few agents in a new way, until every
//! way of moving all of them has been tried. So the search is complete.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::graph::Vertex;
use super::pibt::Pibt;
use super::problem::{Agent, Meter, Walk};
use crate::crowd::{NONE, mix};
use crate::memory;
use crate::sorting::SortSmall;
use crate::types::error::Result;

/// What a visit costs beside moving the agents.
const VISIT: u64 = 8;
/// On one in this many returns to a known configuration, the search takes up the first again.
const RESTART: usize = 1000;

pub(super) enum Outcome {
    Found(Vec<Walk>),
    Impossible,
    GaveUp,
}

struct Node {
    parent: u32,
    /// The node before it whose configuration has the same hash.
    twin: u32,
    /// How many agents the next visit forces, and how: one digit for each, the first the highest.
    depth: u32,
    choice: u64,
}

struct Lacam<'a, 'p> {
    agents: &'a [Agent<'a>],
    pibt: &'p mut Pibt<'a>,
    nodes: Vec<Node>,
    /// For each node, every agent's vertex, and then the agents in order of priority.
    arena: Vec<u32>,
    known: FxHashMap<u64, u32>,
}

/// Searches from these vertices.
pub(super) fn solve<'a>(
    agents: &'a [Agent<'a>],
    starts: &[Vertex],
    pibt: &mut Pibt<'a>,
    meter: &mut Meter,
) -> Result<Outcome> {
    let mut search =
        Lacam { agents, pibt, nodes: Vec::new(), arena: Vec::new(), known: FxHashMap::default() };
    let mut keys: Vec<u64> = (0..)
        .zip(agents.iter().zip(starts))
        .map(|(index, (agent, &start))| u64::from(!agent.distance(start)) << 32 | index)
        .collect();
    keys.sort_small();
    search.arena.extend(starts.iter().copied().chain(keys.iter().map(|&key| key as u32)));
    search.nodes.push(Node { parent: NONE, twin: NONE, depth: 0, choice: 0 });
    search.known.insert(fingerprint(starts), 0);
    search.run(meter)
}

fn fingerprint(vertices: &[Vertex]) -> u64 {
    FxBuildHasher.hash_one(vertices)
}

impl Lacam<'_, '_> {
    fn run(&mut self, meter: &mut Meter) -> Result<Outcome> {
        let (count, before) = (self.agents.len(), meter.progress.arrived);
        let mut open = vec![0];
        while let Some(&node) = open.last() {
            let at_goal = self
                .vertices(node)
                .iter()
                .zip(self.agents)
                .filter(|(at, agent)| **at == agent.goal);
            let arrived = at_goal.count();
            meter.progress.arrived = meter.progress.arrived.max(before + arrived);
            if arrived == count {
                return Ok(Outcome::Found(self.walks(node)));
            }
            if self.nodes[node as usize].depth as usize > count {
                open.pop();
                continue;
            }
            if !meter.spend(count as u64 + VISIT) {
                return Ok(Outcome::GaveUp);
            }
            if self.successor(node) {
                let (next, new) = self.enter(node)?;
                let next = if !new && self.pibt.dice.below(RESTART) == 0 { 0 } else { next };
                if next != node {
                    open.push(next);
                }
            }
        }
        Ok(Outcome::Impossible)
    }

    fn vertices(&self, node: u32) -> &[Vertex] {
        &self.arena[2 * self.agents.len() * node as usize..][..self.agents.len()]
    }

    /// Tries a node's next way of forcing moves, and says whether that gave a configuration.
    fn successor(&mut self, index: u32) -> bool {
        let (agents, node) = (self.agents, &mut self.nodes[index as usize]);
        let (from, order) = self.arena[2 * agents.len() * index as usize..][..2 * agents.len()]
            .split_at(agents.len());
        self.pibt.begin(agents, from);
        let edges = |agent: u32| agents[agent as usize].graph.edges(from[agent as usize]);
        let forced = &order[..node.depth as usize];
        let all = forced
            .iter()
            .fold(1u64, |all, &agent| all.saturating_mul(edges(agent).len() as u64 + 1));
        let mut span = all;
        let fits = forced.iter().all(|&agent| {
            let (mut edges, salt) =
                (edges(agent), mix(u64::from(index) << 32 | u64::from(agent)) >> 32);
            let ways = edges.len() as u64 + 1;
            span = (span / ways).max(1);
            let digit = (node.choice / span % ways + salt) % ways;
            self.pibt.force(agent as usize, edges.nth(digit as usize))
        });
        // Where the first few moves clash, so does every choice that begins with them.
        node.choice = (node.choice / span + 1) * span;
        if node.choice >= all {
            (node.depth, node.choice) = (node.depth + 1, 0);
        }
        fits && self.pibt.finish(order)
    }

    /// The node of the configuration just made, and whether it is new.
    fn enter(&mut self, parent: u32) -> Result<(u32, bool)> {
        let (count, to) = (self.agents.len(), &self.pibt.to);
        let hash = fingerprint(to);
        let twin = self.known.get(&hash).copied().unwrap_or(NONE);
        let twins = |&node: &u32| Some(self.nodes[node as usize].twin).filter(|&twin| twin != NONE);
        let mut alike = std::iter::successors(Some(twin).filter(|&twin| twin != NONE), twins);
        if let Some(known) = alike.find(|&node| self.vertices(node) == to) {
            return Ok((known, false));
        }
        if self.arena.capacity() - self.arena.len() < 2 * count {
            memory::reserve(
                self.arena.len().saturating_mul(8).saturating_add(128 * self.nodes.len()),
                "the search for a plan",
            )?;
            self.arena.reserve(2 * count);
        }
        // An agent's priority grows while it is away from its goal, so those at theirs go last.
        let order = (2 * parent as usize + 1) * count;
        self.arena.extend(to);
        for home in [false, true] {
            for place in order..order + count {
                let agent = self.arena[place];
                if (to[agent as usize] == self.agents[agent as usize].goal) == home {
                    self.arena.push(agent);
                }
            }
        }
        self.known.insert(hash, self.nodes.len() as u32);
        self.nodes.push(Node { parent, twin, depth: 0, choice: 0 });
        Ok((self.nodes.len() as u32 - 1, true))
    }

    fn walks(&self, last: u32) -> Vec<Walk> {
        let parents =
            |&node: &u32| Some(self.nodes[node as usize].parent).filter(|&parent| parent != NONE);
        let mut walks: Vec<Walk> = self.agents.iter().map(|agent| vec![agent.goal]).collect();
        for node in std::iter::successors(Some(last), parents) {
            for (walk, &vertex) in walks.iter_mut().zip(self.vertices(node)) {
                if walk.len() > 1 || vertex != walk[0] {
                    walk.push(vertex);
                }
            }
        }
        walks.iter_mut().for_each(|walk| walk.reverse());
        walks
    }
}
