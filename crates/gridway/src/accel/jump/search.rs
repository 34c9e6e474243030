//! The jump point search itself.
//!
//! Among equally cheap paths it follows only those that take the slant first. Such a path leaves a
//! straight run only at a jump point, so only those are queued; the cells of a slant are not.

use super::runs::Runs;
use super::walls::Bits;
use super::{Leg, Question};
use crate::search::buckets::Buckets;
use crate::search::cpu;
use crate::search::distances::Distances;
use crate::search::trail::Trail;
use crate::types::cost::{STRAIGHT, UNLIMITED};
use crate::types::pos::Pos;

/// How many steps a slant goes on once it leads away from the goal.
const ASTRAY: i32 = 16;

/// A jump point, with the straight direction in which it was entered, or a slant to go on with.
#[derive(Clone, Copy)]
struct Node {
    g: u64,
    /// The parent's index, then three bits of direction.
    link: u32,
    x: u16,
    y: u16,
}

impl Node {
    #[inline(always)]
    fn parent(self) -> u32 {
        self.link >> 3
    }
}

#[derive(Clone, Default)]
pub(super) struct Frontier {
    nodes: Vec<Node>,
    queue: Buckets<u32>,
    runs: Runs,
    legs: Vec<Leg>,
}

pub(super) struct Search<'a, B, const EIGHT: bool> {
    /// By rows, then by columns.
    bits: [B; 2],
    frontier: &'a mut Frontier,
    distances: &'a mut Distances,
    width: i32,
    goal: Pos,
    straight: u64,
    diagonal: u64,
    /// Only a path that costs no more than this is of use.
    limit: u64,
    /// The node being expanded, and the one from which the best path so far runs to the goal.
    parent: u32,
    last: Option<u32>,
    /// Whether a scan has shown that there is a cheaper way to the cell that it began at.
    beaten: bool,
}

impl<B: Bits, const EIGHT: bool> Search<'_, B, EIGHT> {
    pub fn run(
        question: &Question,
        bits: [B; 2],
        frontier: &mut Frontier,
        distances: &mut Distances,
    ) -> Option<Trail> {
        let Question { scene, even, max_cost, .. } = *question;
        let shape = scene.shape();
        let (start, goal) = (shape.pos(question.start), shape.pos(question.goal));
        // Taking the slant first is sound only where a diagonal is strictly between one and two
        // straight steps. At either end, a difference too small to add up to a step settles ties.
        const FINE: u64 = 1 << 30;
        let (straight, diagonal) = match even.diagonal {
            _ if !EIGHT => (STRAIGHT, 2 * STRAIGHT),
            STRAIGHT => (FINE, FINE + 1),
            diagonal if diagonal == 2 * STRAIGHT => (FINE, 2 * FINE - 1),
            diagonal => (STRAIGHT, diagonal),
        };
        let limit =
            (max_cost / (even.price * STRAIGHT) + 2).saturating_mul(straight).min(UNLIMITED);
        distances.begin(shape.len(), 2 * shape.len() as u64 * diagonal);
        frontier.nodes.clear();
        // A search through a whole maze takes many times the usual memory, which need not be kept.
        frontier.nodes.shrink_to(shape.len() / 4 + 64);
        let width = shape.width;
        let mut search = Search::<_, EIGHT> {
            bits,
            frontier,
            distances,
            width,
            goal,
            straight,
            diagonal,
            limit,
            parent: 0,
            last: None,
            beaten: false,
        };
        cpu::tuned(
            #[inline(always)]
            || search.explore(start),
        );

        let mut index = search.last?;
        let Frontier { nodes, legs, .. } = frontier;
        legs.clear();
        legs.push((goal, true));
        while index != 0 {
            let node = nodes[index as usize];
            legs.push((Pos::new(node.x.into(), node.y.into()), true));
            index = node.parent();
        }
        legs.reverse();
        Some(even.trail(start, legs)).filter(|trail| trail.cost <= max_cost)
    }

    #[inline(always)]
    fn explore(&mut self, start: Pos) {
        let Pos { x, y, .. } = start;
        self.frontier.queue.begin(self.h(x, y), self.straight / 2, 256 * self.straight);
        self.frontier.nodes.push(Node { g: 0, link: 0, x: x as u16, y: y as u16 });
        let cell = (y * self.width + x) as u32;
        self.distances.set(cell, 0);
        self.frontier.runs.note(cell, 0, 0);
        // The start goes on in every direction, and no wall ends beside a cell that was not entered.
        let sideways = [self.straight::<1, 0>(x, y, 0), self.straight::<-1, 0>(x, y, 0)];
        let upright = match EIGHT {
            true => [self.straight::<0, 1>(x, y, 0), self.straight::<0, -1>(x, y, 0)],
            false => [true; 2],
        };
        for slant in 0..4 {
            if upright[slant / 2] && if EIGHT { sideways[slant % 2] } else { slant % 2 == 0 } {
                self.queue(x, y, 0, 4 + slant as u8);
            }
        }
        while let Some(index) = self.frontier.queue.lowest(self.limit).and_then(Vec::pop) {
            let node @ Node { g, x, y, .. } = self.frontier.nodes[index as usize];
            let dir = node.link & 7;
            let (x, y) = (i32::from(x), i32::from(y));
            if g > self.distances.get((y * self.width + x) as u32) {
                continue;
            }
            // A slant that was set aside goes on as the same leg.
            self.parent = if dir < 4 { index } else { node.parent() };
            match dir {
                0 => self.expand::<1, 0>(x, y, g),
                1 => self.expand::<-1, 0>(x, y, g),
                2 => self.expand::<0, 1>(x, y, g),
                3 => self.expand::<0, -1>(x, y, g),
                4 => self.slant::<1, 1>(x, y, g),
                5 => self.slant::<-1, 1>(x, y, g),
                6 => self.slant::<1, -1>(x, y, g),
                _ => self.slant::<-1, -1>(x, y, g),
            }
        }
    }

    /// Goes on from a jump point, and round each wall that ends beside it.
    #[inline(always)]
    fn expand<const DX: i32, const DY: i32>(&mut self, x: i32, y: i32, g: u64) {
        self.beaten = false;
        let ahead = self.straight::<DX, DY>(x, y, g);
        if self.beaten {
            return;
        }
        if DY == 0 {
            self.round_corner::<DX, 1, false>(x, y, g, ahead);
            self.round_corner::<DX, -1, false>(x, y, g, ahead);
        } else {
            self.round_corner::<1, DY, true>(x, y, g, ahead);
            self.round_corner::<-1, DY, true>(x, y, g, ahead);
        }
    }

    /// Turns from a row into a column, or the reverse if `TO_ROW`, if a wall ends on that side.
    #[inline(always)]
    fn round_corner<const DX: i32, const DY: i32, const TO_ROW: bool>(
        &mut self,
        x: i32,
        y: i32,
        g: u64,
        ahead: bool,
    ) {
        let (side, behind) =
            if TO_ROW { ((x + DX, y), (x + DX, y - DY)) } else { ((x, y + DY), (x - DX, y + DY)) };
        if self.open(behind.0, behind.1) || !self.open(side.0, side.1) {
            return;
        }
        self.beaten = false;
        if TO_ROW {
            self.straight::<DX, 0>(x, y, g);
        } else if EIGHT {
            self.straight::<0, DY>(x, y, g);
        }
        if (ahead || !EIGHT) && !self.beaten {
            self.slant::<DX, DY>(x, y, g);
        }
    }

    /// Walks a slant, scanning two ways from each cell. With eight moves that is a diagonal whose
    /// first two corners are open; with four, a column. Once it has led away from the goal for a
    /// while it is set aside in the queue, from where it may never be needed.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn slant<const DX: i32, const DY: i32>(&mut self, mut x: i32, mut y: i32, mut g: u64) {
        let (across, down) = ((self.goal.x - x) * DX, (self.goal.y - y) * DY);
        let useful = if EIGHT { across.min(down) } else { down };
        self.beaten = false;
        for _ in 0..useful.max(0) + ASTRAY {
            if EIGHT {
                if !self.open(x + DX, y + DY) {
                    return;
                }
                (x, y, g) = (x + DX, y + DY, g + self.diagonal);
                if !(self.straight::<DX, 0>(x, y, g) & self.straight::<0, DY>(x, y, g)) {
                    return;
                }
            } else {
                if !self.open(x, y + DY) {
                    return;
                }
                (y, g) = (y + DY, g + self.straight);
                self.straight::<1, 0>(x, y, g);
                self.straight::<-1, 0>(x, y, g);
            }
            if self.beaten {
                return;
            }
        }
        self.queue(x, y, g, 4 + u8::from(DX < 0) + 2 * u8::from(DY < 0));
    }

    /// Scans a straight run and queues the jump point at its end. Returns whether its first cell is open.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn straight<const DX: i32, const DY: i32>(&mut self, x: i32, y: i32, g: u64) -> bool {
        let (bits, line, along) = if DY == 0 { (self.bits[0], y, x) } else { (self.bits[1], x, y) };
        let (distance, jump) = bits.scan(bits.lines().bit(line, along), DX + DY > 0);
        let (goal_line, goal_along) =
            if DY == 0 { (self.goal.y, self.goal.x) } else { (self.goal.x, self.goal.y) };
        if line == goal_line {
            let to_goal = (goal_along - along) * (DX + DY);
            let cost = g.wrapping_add((to_goal as u64).wrapping_mul(self.straight));
            if (0..=distance).contains(&to_goal) && cost <= self.limit {
                (self.limit, self.last) = (cost - 1, Some(self.parent));
            }
        }
        if jump {
            let dir = if DY == 0 { u8::from(DX < 0) } else { 2 + u8::from(DY < 0) };
            self.reach(x + distance * DX, y + distance * DY, g, (dir, distance));
        }
        jump | (distance > 1)
    }

    /// Comes to a jump point by a run from a cell that costs `g`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn reach(&mut self, x: i32, y: i32, g: u64, (dir, steps): (u8, i32)) {
        let (cell, run) = ((y * self.width + x) as u32, steps as u64 * self.straight);
        if self.distances.improve(cell, g + run) {
            self.frontier.runs.note(cell, dir, steps);
            self.queue(x, y, g + run, dir);
        } else {
            // The other way leaves the earlier run as near to this one's first cell as it can.
            let shared = self.frontier.runs.shared(cell, dir, steps) * self.straight;
            self.beaten |= self.distances.get(cell) + run < g + 2 * shared;
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn queue(&mut self, x: i32, y: i32, g: u64, dir: u8) {
        let f = g + self.h(x, y);
        if f <= self.limit {
            self.frontier.queue.push(f, self.frontier.nodes.len() as u32);
            self.frontier.nodes.push(Node {
                g,
                link: self.parent << 3 | u32::from(dir),
                x: x as u16,
                y: y as u16,
            });
        }
    }

    #[inline(always)]
    fn open(&self, x: i32, y: i32) -> bool {
        !self.bits[0].is_closed(self.bits[0].lines().bit(y, x))
    }

    #[inline(always)]
    fn h(&self, x: i32, y: i32) -> u64 {
        let (across, down) =
            (u64::from(x.abs_diff(self.goal.x)), u64::from(y.abs_diff(self.goal.y)));
        self.straight * across.max(down) + (self.diagonal - self.straight) * across.min(down)
    }
}
