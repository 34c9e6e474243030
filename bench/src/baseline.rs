//! The `pathfinding` crate, used as well as it can be: `u32` nodes in a padded array, integer
//! costs, the exact open-ground heuristic, and successors in an `ArrayVec`. Its steps also judge
//! whether a path from anyone else is legal.

use arrayvec::ArrayVec;
use gridway::{Cost, Pos};
use pathfinding::prelude::{astar, dijkstra_reach};

use crate::board::{Board, PricedLink, Rules, Steps, WALL};

/// A straight step at price 1. Its ratio to [`DIAGONAL`] is Gridway's, so that costs can be
/// compared for equality.
pub const STRAIGHT: u32 = 13_860;
pub const DIAGONAL: u32 = 19_601;

/// A bit for each of the eight steps.
fn step_bit(dx: i32, dy: i32) -> u16 {
    1 << (3 * dy + dx + 4)
}

/// One of Gridway's costs in the baseline's unit.
pub fn ticks(cost: Cost) -> u32 {
    (cost.units() / 1200) as u32
}

#[derive(Clone)]
pub struct Baseline {
    steps: Steps,
    stride: u32,
    /// For a large unit, the dearest price in its place: its rules are then those of a small one.
    prices: Vec<u8>,
    /// For each node, the steps that fences stop. Empty without fences.
    barred: Vec<u16>,
    /// For each node, where its link leads, or 0, and what that costs. Empty without links.
    link_from: Vec<(u32, u32)>,
    /// The links that are cheaper than open ground.
    shortcuts: Vec<PricedLink>,
    /// For each node, the open-ground cost to the nearest shortcut's entrance.
    to_link: Vec<u32>,
    /// In 1/65,536ths, the least share of the open-ground cost that any link costs.
    thrift: u64,
}

impl Baseline {
    pub fn new(board: &Board, rules: Rules) -> Baseline {
        let stride = board.width as u32 + 2;
        let mut baseline = Baseline {
            steps: rules.steps,
            stride,
            prices: vec![WALL; stride as usize * (board.height as usize + 2)],
            link_from: Vec::new(),
            to_link: Vec::new(),
            thrift: 0,
            barred: Vec::new(),
            shortcuts: Vec::new(),
        };
        for at in board.cells() {
            let place = (0..rules.size * rules.size)
                .map(|i| board.price(Pos::new(at.x + i % rules.size, at.y + i / rules.size)));
            if place.clone().all(|price| price != WALL) {
                baseline.set(at, place.max().unwrap_or(WALL));
            }
        }
        baseline.add_fences(&board.fences);
        baseline.add_links(&board.links);
        baseline
    }

    /// A fence stops the straight step across it, and each diagonal that has it on a detour.
    fn add_fences(&mut self, fences: &[[Pos; 2]]) {
        self.barred = vec![0; if fences.is_empty() { 0 } else { self.prices.len() }];
        for &[a, b] in fences {
            let (aside_x, aside_y) = (b.y - a.y, b.x - a.x);
            let beside = |at: Pos, by: i32| Pos::new(at.x + by * aside_x, at.y + by * aside_y);
            for by in -1..=1 {
                for (one, other) in [(a, beside(b, by)), (b, beside(a, by))] {
                    for (from, to) in [(one, other), (other, one)] {
                        let node = self.node(from) as usize;
                        self.barred[node] |= step_bit(to.x - from.x, to.y - from.y);
                    }
                }
            }
        }
    }

    /// Only the links that are cheaper than open ground weaken the heuristic.
    fn add_links(&mut self, links: &[PricedLink]) {
        self.link_from = vec![(0, 0); if links.is_empty() { 0 } else { self.prices.len() }];
        for link in links {
            let entrance = self.node(link.from) as usize;
            self.link_from[entrance] = (self.node(link.to), link.price * STRAIGHT);
        }
        let saves =
            |link: &&PricedLink| link.price * STRAIGHT < self.open_ground(link.from, link.to);
        self.shortcuts = links.iter().filter(saves).copied().collect();
        let share = |link: &PricedLink| {
            (u64::from(link.price * STRAIGHT) << 16)
                / u64::from(self.open_ground(link.from, link.to))
        };
        self.thrift = self.shortcuts.iter().map(share).min().unwrap_or(0);
        let to_link = |node| {
            self.shortcuts.iter().map(|link| self.open_ground(self.pos(node), link.from)).min()
        };
        self.to_link = (0..self.prices.len() as u32).map_while(to_link).collect();
    }

    /// Sets a price and returns the old one.
    pub fn set(&mut self, at: Pos, price: u8) -> u8 {
        let node = self.node(at) as usize;
        std::mem::replace(&mut self.prices[node], price)
    }

    pub fn is_open(&self, at: Pos) -> bool {
        self.prices[self.node(at) as usize] != WALL
    }

    fn node(&self, at: Pos) -> u32 {
        (at.y + 1) as u32 * self.stride + (at.x + 1) as u32
    }

    fn pos(&self, node: u32) -> Pos {
        Pos::new((node % self.stride) as i32 - 1, (node / self.stride) as i32 - 1)
    }

    #[inline]
    fn successors(&self, node: u32) -> ArrayVec<(u32, u32), 9> {
        match self.barred.get(node as usize) {
            None | Some(0) => self.steps_but(node, 0),
            Some(&barred) => self.steps_but(node, barred),
        }
    }

    #[inline(always)]
    fn steps_but(&self, node: u32, barred: u16) -> ArrayVec<(u32, u32), 9> {
        let mut next = ArrayVec::new();
        let mut enter = |to: u32, length: u32, bit: u16| {
            let price = self.prices[to as usize];
            if price != WALL && barred & bit == 0 {
                next.push((to, u32::from(price) * length));
            }
            price != WALL
        };
        let (up, down) = (node - self.stride, node + self.stride);
        let north = enter(up, STRAIGHT, step_bit(0, -1));
        let south = enter(down, STRAIGHT, step_bit(0, 1));
        let west = enter(node - 1, STRAIGHT, step_bit(-1, 0));
        let east = enter(node + 1, STRAIGHT, step_bit(1, 0));
        match self.steps {
            Steps::Four => {}
            Steps::Eight => {
                let corners = [
                    (north && west, up - 1, step_bit(-1, -1)),
                    (north && east, up + 1, step_bit(1, -1)),
                    (south && west, down - 1, step_bit(-1, 1)),
                    (south && east, down + 1, step_bit(1, 1)),
                ];
                for (clear, to, bit) in corners {
                    if clear {
                        enter(to, DIAGONAL, bit);
                    }
                }
            }
            Steps::Six => {
                let shift = if self.pos(node).y % 2 == 1 { 1 } else { -1 };
                enter(up.wrapping_add_signed(shift), STRAIGHT, 0);
                enter(down.wrapping_add_signed(shift), STRAIGHT, 0);
            }
        }
        if let Some(&(exit, cost)) = self.link_from.get(node as usize)
            && self.prices[exit as usize] != WALL
        {
            next.push((exit, cost));
        }
        next
    }

    #[inline]
    fn open_ground(&self, a: Pos, b: Pos) -> u32 {
        let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        match self.steps {
            Steps::Four => (dx + dy) * STRAIGHT,
            Steps::Eight => dx.min(dy) * DIAGONAL + dx.abs_diff(dy) * STRAIGHT,
            Steps::Six => {
                let dq = (a.x - (a.y >> 1)) - (b.x - (b.y >> 1));
                let ds = dq + a.y - b.y;
                dq.unsigned_abs().max(dy).max(ds.unsigned_abs()) * STRAIGHT
            }
        }
    }

    /// A cheapest path and its cost.
    pub fn path(&self, from: Pos, to: Pos) -> Option<(Vec<Pos>, u32)> {
        let (start, goal) = (self.node(from), self.node(to));
        let successors = |&node: &u32| self.successors(node);
        let direct = |&node: &u32| self.open_ground(self.pos(node), to);
        let from_exit =
            self.shortcuts.iter().map(|link| link.price * STRAIGHT + self.open_ground(link.to, to));
        let (nodes, cost) = match from_exit.min() {
            None => astar(&start, successors, direct, |&node| node == goal),
            // A path that uses links walks to some entrance, pays, and walks on from some exit.
            Some(rest) => {
                let linked = |node: u32| self.to_link[node as usize] + rest;
                let thrifty = |node| ((u64::from(direct(&node)) * self.thrift) >> 16) as u32;
                let bound = |&node: &u32| direct(&node).min(linked(node)).max(thrifty(node));
                astar(&start, successors, bound, |&node| node == goal)
            }
        }?;
        Some((nodes.into_iter().map(|node| self.pos(node)).collect(), cost))
    }

    /// Every cell inside a budget, with its cost.
    pub fn range(&self, from: Pos, budget: u32) -> Vec<(Pos, u32)> {
        dijkstra_reach(&self.node(from), |&node| self.successors(node))
            .take_while(|reached| reached.total_cost <= budget * STRAIGHT)
            .map(|reached| (self.pos(reached.node), reached.total_cost))
            .collect()
    }

    /// Every cell that can reach a goal by straight steps, with its cost.
    pub fn field(&self, goal: Pos) -> Vec<(Pos, u32)> {
        let predecessors = |&node: &u32| {
            let cost = u32::from(self.prices[node as usize]) * STRAIGHT;
            self.successors(node).into_iter().map(move |(from, _)| (from, cost))
        };
        dijkstra_reach(&self.node(goal), predecessors)
            .map(|reached| (self.pos(reached.node), reached.total_cost))
            .collect()
    }

    /// The cells one step from this one.
    pub fn neighbors(&self, at: Pos) -> impl Iterator<Item = Pos> {
        self.successors(self.node(at)).into_iter().map(|(node, _)| self.pos(node))
    }

    /// What a walk costs, or `None` if one of its steps is illegal.
    pub fn walk(&self, cells: &[Pos]) -> Option<u32> {
        let step = |pair: &[Pos]| {
            let steps = self.successors(self.node(pair[0])).into_iter();
            steps.filter(|step| step.0 == self.node(pair[1])).map(|step| step.1).min()
        };
        cells.windows(2).map(step).sum()
    }
}
