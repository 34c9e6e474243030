//! Makes one configuration from the last, by PIBT with its swap.
//!
//! Among equally short moves, an agent prefers one that does not hinder its neighbours (Okumura and
//! Nagai, 2025).

use super::graph::{FAR, Vertex};
use super::problem::{Agent, Dice};
use crate::crowd::NONE;
use crate::crowd::corridor::{Corridors, Onward, Stride};

/// The longest chain of agents that one may push, which bounds the stack.
const LONGEST_CHAIN: u32 = 1024;
/// The most moves of one agent that are tried. The search above tries the rest.
const MOST_MOVES: usize = 12;
/// Among equally short moves, what counts against one: each neighbour whose way it is on, and an
/// agent there that is at its goal or coming the other way. Chance counts up to 15.
const HINDRANCE: u32 = 256;
const RESISTANCE: u32 = 128;

/// The agent on a vertex now, and the one that will be next.
#[derive(Clone, Copy)]
struct Spot {
    now: u32,
    next: u32,
}

pub(super) struct Pibt<'a> {
    agents: &'a [Agent<'a>],
    spots: Vec<Spot>,
    /// Each agent's vertex now, and next.
    from: Vec<Vertex>,
    pub to: Vec<Vertex>,

    pub dice: Dice,
}

impl<'a> Pibt<'a> {
    pub fn new(vertices: usize) -> Self {
        Self {
            agents: &[],
            spots: vec![Spot { now: NONE, next: NONE }; vertices],
            from: Vec::new(),
            to: Vec::new(),

            dice: Dice(0),
        }
    }

    /// Starts on a new configuration, in which no agent has a vertex yet.
    pub fn begin(&mut self, agents: &'a [Agent<'a>], from: &[Vertex]) {
        for &vertex in self.from.iter().chain(&self.to).filter(|&&vertex| vertex != NONE) {
            self.spots[vertex as usize] = Spot { now: NONE, next: NONE };
        }
        self.agents = agents;
        from.clone_into(&mut self.from);
        self.to.clear();
        self.to.resize(from.len(), NONE);
        (0..).zip(from).for_each(|(agent, &vertex)| self.spots[vertex as usize].now = agent);
    }

    /// Has an agent take an edge, or stay, if that agrees with the moves so far.
    pub fn force(&mut self, agent: usize, edge: Option<usize>) -> bool {
        let to = edge.map_or(self.from[agent], |edge| self.agents[agent].graph.head(edge));
        let fits = self.agents[agent].steps[to as usize] != FAR && self.admits(agent, to, edge);
        if fits {
            self.claim(agent, to);
        }
        fits
    }

    /// Chooses for the other agents, in order, and says whether all found a vertex.
    pub fn finish(&mut self, order: &[u32]) -> bool {
        order.iter().all(|&agent| {
            let (agent, at) = (agent as usize, self.from[agent as usize]);
            if self.to[agent] != NONE {
                return true;
            }
            if at == self.agents[agent].goal && self.spots[at as usize].next == NONE {
                self.claim(agent, at);
                return true;
            }
            // One that finds no move stays, which fails only if it has been forced off its vertex.
            let forced = self.spots[at as usize].next != NONE;
            self.choose(agent, 0) || !forced
        })
    }

    #[inline(always)]
    fn claim(&mut self, agent: usize, to: Vertex) {
        self.to[agent] = to;
        self.spots[to as usize].next = agent as u32;
    }

    #[inline(always)]
    fn admits(&self, agent: usize, to: Vertex, edge: Option<usize>) -> bool {
        let goes = |from: Vertex, to: Vertex| {
            let other = self.spots[from as usize].now;
            other != NONE && other as usize != agent && self.to[other as usize] == to
        };
        let corners = edge.and_then(|edge| self.agents[agent].graph.corners(edge));
        self.spots[to as usize].next == NONE
            && !goes(to, self.from[agent])
            && !corners.is_some_and(|[a, b]| goes(a, b) || goes(b, a))
    }

    fn choose(&mut self, agent: usize, depth: u32) -> bool {
        let (graph, at) = (self.agents[agent].graph, self.from[agent]);
        let mut moves = [0; MOST_MOVES];
        let count = if depth < LONGEST_CHAIN { self.list(agent, &mut moves) } else { 0 };
        let moves = &mut moves[..count];
        let edge_of =
            |entry: u64| Some(entry as u32).filter(|&edge| edge != NONE).map(|edge| edge as usize);
        let best = moves.first().and_then(|&entry| edge_of(entry));
        let follower = best.and_then(|edge| self.swap_partner(agent, graph.head(edge)));
        if follower.is_some() {
            moves.reverse();
        }
        for (place, edge) in moves.iter().map(|&entry| edge_of(entry)).enumerate() {
            let to = edge.map_or(at, |edge| graph.head(edge));
            if !self.admits(agent, to, edge) {
                continue;
            }
            self.claim(agent, to);
            let other = self.spots[to as usize].now as usize;
            if self.to.get(other) == Some(&NONE) && !self.choose(other, depth + 1) {
                continue;
            }
            if let Some(follower) =
                follower.filter(|&follower| place == 0 && self.to[follower] == NONE)
            {
                let (graph, from) = (self.agents[follower].graph, self.from[follower]);
                if let Some(edge) = graph.edges(from).find(|&edge| graph.head(edge) == at) {
                    self.force(follower, Some(edge));
                }
            }
            return true;
        }
        self.claim(agent, at);
        false
    }

    /// Lists an agent's moves, the best first: each a score, then an edge or none to stay.
    #[inline]
    fn list(&mut self, agent: usize, moves: &mut [u64; MOST_MOVES]) -> usize {
        let (me, at) = (&self.agents[agent], self.from[agent]);
        let (mut luck, here) = (self.dice.roll(), me.distance(at));
        let (mut neighbors, mut beside) = ([0; 8], 0);
        for &vertex in me.graph.neighbors(at).iter().take(8) {
            neighbors[beside] = self.spots[vertex as usize].now as usize;
            beside += usize::from(neighbors[beside] != NONE as usize);
        }
        moves[0] = u64::from(here << 12) << 32 | u64::from(NONE);
        let mut count = 1;
        for edge in me.graph.edges(at) {
            let to = me.graph.head(edge);
            let distance = me.distance(to);
            if distance == u32::from(FAR) {
                continue;
            }
            let hinders = |&&other: &&usize| {
                self.from[other] != to && self.gains(other, Stride { from: at, to })
            };
            let hindrance = neighbors[..beside].iter().filter(hinders).count() as u32;
            let other = self.spots[to as usize].now as usize;
            let resists = |them: &Agent| {
                them.goal == to || self.to[other] == NONE && them.distance(at) < them.distance(to)
            };
            let resistance = u32::from(self.agents.get(other).is_some_and(resists));
            let tie = hindrance * HINDRANCE + resistance * RESISTANCE + (luck & 15) as u32;
            luck = luck.rotate_right(5);
            let entry = u64::from((distance << 12) + tie) << 32 | edge as u64;
            let mut place = count;
            count = (count + 1).min(MOST_MOVES);
            while place > 0 && moves[place - 1] > entry {
                if place < MOST_MOVES {
                    moves[place] = moves[place - 1];
                }
                place -= 1;
            }
            if place < MOST_MOVES {
                moves[place] = entry;
            }
        }
        count
    }

    /// The agent with which this one has to change places in a corridor, by backing out.
    #[inline]
    fn swap_partner(&self, agent: usize, to: Vertex) -> Option<usize> {
        let (graph, at) = (self.agents[agent].graph, self.from[agent]);
        let stride = Stride { from: at, to };
        let on = |vertex: Vertex| {
            Some(self.spots[vertex as usize].now)
                .filter(|&other| other != NONE)
                .map(|other| other as usize)
        };
        if graph.edges(to).len() > 3 {
            return None;
        }
        let ahead =
            on(to).filter(|&other| self.to[other] == NONE && self.must_swap(agent, other, stride));
        // One behind that has to get further in goes first.
        let behind = || {
            let others = graph
                .neighbors(at)
                .iter()
                .filter(|&&vertex| vertex != to)
                .filter_map(|&vertex| on(vertex));
            others.into_iter().find(|&other| self.must_swap(other, agent, stride))
        };
        ahead.or_else(behind).filter(|_| self.can_back_out(agent, stride.reversed()))
    }
}

impl Corridors for Pibt<'_> {
    #[inline]
    fn onward(&self, agent: usize, stride: Stride) -> Onward {
        let graph = self.agents[agent].graph;
        let filled = |vertex: Vertex| {
            let other = self.spots[vertex as usize].now as usize;
            graph.edges(vertex).len() == 1
                && self.agents.get(other).is_some_and(|other| other.goal == vertex)
        };
        let ways = graph
            .neighbors(stride.to)
            .iter()
            .filter(|&&vertex| vertex != stride.from && !filled(vertex));
        ways.take(3).fold(Onward::DeadEnd, |onward, &vertex| onward.and(vertex))
    }

    #[inline]
    fn gains(&self, agent: usize, stride: Stride) -> bool {
        self.agents[agent].distance(stride.to) < self.agents[agent].distance(stride.from)
    }

    #[inline]
    fn is_goal(&self, agent: usize, vertex: Vertex) -> bool {
        self.agents[agent].goal == vertex
    }
}
