//! The jump point search itself.
//!
//! Among equally cheap paths it follows only those that take the slant first: the diagonal with
//! eight moves, and the column with four. Such a path leaves a straight run only at a jump point or
//! an irregular position, so only those are queued; the positions of a slant are not.

use super::inputs::Inputs;
use super::legs::{Entry, Node};
use super::open::OpenList;
use super::reached::{Reached, Run};
use super::scan::Stop;
use super::weights::Pace;
use crate::cells::shape::{Cell, SQUARE_DIRS};
use crate::profile::board::LINK;
use crate::search::cpu;
use crate::types::pos::Pos;

/// Before a slant is set aside, it takes up to so many steps toward the goal, and so many more.
const ONWARD: i32 = 16;
const ASTRAY: i32 = 8;

#[derive(Clone, Default)]
pub(super) struct Frontier {
    pub open: OpenList,
    reached: Reached,
}

/// A position on the floor being searched, with the weight of the way to it.
#[derive(Clone, Copy)]
struct Visit {
    x: i32,
    y: i32,
    cell: Cell,
    g: u64,
}

pub(super) struct JumpSearch<'a, const EIGHT: bool> {
    inputs: Inputs<'a>,
    frontier: &'a mut Frontier,
    outlook: &'a [u8],
    alerts: [&'a [u8]; 2],
    width: i32,
    goal_cell: Cell,
    /// Plain steps, and steps as the heuristic counts them.
    plain: Pace,
    least: Pace,
    /// The floor being searched, and what the heuristic adds for the floors between it and the goal.
    floor: i32,
    climb: u64,
    /// Only a path that weighs no more than this is of use.
    limit: u64,
    /// The node being expanded.
    parent: u32,
    /// The goal, as the best path so far comes to it.
    arrival: Option<Node>,
    /// Whether a scan has shown that there is a cheaper way to the position that it began at.
    beaten: bool,
}

/// The index of the direction with these offsets.
#[inline(always)]
const fn dir_of(dx: i32, dy: i32) -> usize {
    let mut dir = 0;
    while SQUARE_DIRS[dir].0 != dx || SQUARE_DIRS[dir].1 != dy {
        dir += 1;
    }
    dir
}

impl<'a, const EIGHT: bool> JumpSearch<'a, EIGHT> {
    /// The outlook's bits for slants.
    const SLANTS: u8 = if EIGHT { 0b1111_0000 } else { 0b1100 };

    /// The goal's node on a cheapest path. That may cost a little more than `max_cost`.
    pub fn run(
        inputs: Inputs<'a>,
        frontier: &'a mut Frontier,
        start: Pos,
        max_cost: u64,
    ) -> Option<Node> {
        let Inputs { steps, tables, units, weights, heuristic, goal, .. } = inputs;
        let shape = &steps.board.shape;
        frontier.reached.begin();
        let mut search = JumpSearch::<EIGHT> {
            inputs,
            frontier,
            outlook: &tables.outlook.0,
            alerts: [&units.alerts[0], &units.alerts[1]],
            width: shape.width,
            goal_cell: shape.cell(goal),
            plain: weights.pace(steps, tables.irregulars.base),
            least: weights.pace(steps, heuristic.price()),
            floor: goal.z,
            climb: 0,
            limit: weights.allowing(max_cost),
            parent: 0,
            arrival: None,
            beaten: false,
        };
        search.change_floor(start.z);
        let (h, step) = (search.h(start.x, start.y), weights.of(steps.board.least_step));
        // A bucket is searched depth first, which could take exponential time if steps stayed inside it.
        search.frontier.open.begin(h, step / 3);
        // A search through a whole maze takes many times the usual memory, which need not be kept.
        search.frontier.open.nodes.shrink_to(shape.len() / 8 + 64);
        search.land(shape.cell(start), 0);
        cpu::tuned(
            #[inline(always)]
            || search.explore(),
        );
        search.arrival
    }

    #[inline(always)]
    fn explore(&mut self) {
        while let Some(index) = self.frontier.open.pop(self.limit) {
            let node = self.frontier.open.nodes[index as usize];
            let Pos { x, y, z } = node.pos();
            let from = Visit { x, y, cell: node.cell, g: node.g };
            if self.frontier.reached.beats(from.cell, from.g) {
                continue;
            }
            if z != self.floor {
                self.change_floor(z);
            }
            (self.parent, self.beaten) = (index, false);
            // Scans come first, since one may show that the slants are not needed.
            let mut ways = node.ways;
            while ways != 0 && !self.beaten {
                match ways.trailing_zeros() {
                    0 => self.straight::<1, 0>(from),
                    1 => self.straight::<-1, 0>(from),
                    2 if EIGHT => self.straight::<0, 1>(from),
                    3 if EIGHT => self.straight::<0, -1>(from),
                    2 => self.slant::<0, 1>(from),
                    3 => self.slant::<0, -1>(from),
                    4 if EIGHT => self.slant::<1, 1>(from),
                    5 if EIGHT => self.slant::<-1, -1>(from),
                    6 if EIGHT => self.slant::<-1, 1>(from),
                    7 if EIGHT => self.slant::<1, -1>(from),
                    _ => {}
                }
                ways &= ways - 1;
            }
            if node.leaps {
                self.leap(from);
            }
        }
    }

    /// Walks a slant whose first step is an exit, scanning two ways from each position. After a while
    /// it is set aside in the queue, where it stays if it leads away from the goal.
    #[inline(always)]
    fn slant<const DX: i32, const DY: i32>(&mut self, mut at: Visit) {
        let (dir, goal) = (const { dir_of(DX, DY) }, self.inputs.goal);
        let [first, second] = if EIGHT { [u8::from(DX < 0), 2 + u8::from(DY < 0)] } else { [0, 1] };
        let (across, down) = ((goal.x - at.x) * DX, (goal.y - at.y) * DY);
        let useful = if EIGHT { across.min(down) } else { down };
        let step = if EIGHT { self.plain.diagonal } else { self.plain.straight };
        if self.inputs.meets_unit(self.pos(at), DX, DY) {
            return;
        }
        for _ in 0..useful.clamp(0, ONWARD) + ASTRAY {
            at = self.moved(at, DX, DY, step);
            let outlook = self.outlook(at);
            if outlook & (1 << first | 1 << second | 1 << dir) == 0 {
                continue;
            }
            let halts = outlook >> dir & 1 == 1;
            if halts && self.inputs.tables.irregulars.class(at.cell).stops >> dir & 1 == 1
                || self.inputs.is_disturbed(self.pos(at))
            {
                return self.enter_irregular(at, dir, 0);
            }
            if outlook >> first & 1 == 1 {
                if EIGHT { self.straight::<DX, 0>(at) } else { self.straight::<1, 0>(at) }
            }
            if outlook >> second & 1 == 1 {
                if EIGHT { self.straight::<0, DY>(at) } else { self.straight::<-1, 0>(at) }
            }
            if std::mem::take(&mut self.beaten)
                || halts
                || self.inputs.meets_unit(self.pos(at), DX, DY)
            {
                return;
            }
        }
        self.queue(at, 1 << dir, Entry::Plain, false);
    }

    /// Scans a straight run, and queues what it ends at.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn straight<const DX: i32, const DY: i32>(&mut self, from: Visit) {
        let (dir, goal) = (dir_of(DX, DY), self.inputs.goal);
        let track = self.inputs.track(dir);
        let [[line, along], [goal_line, goal_along]] = if DY == 0 {
            [[from.y, from.x], [goal.y, goal.x]]
        } else {
            [[from.x, from.y], [goal.x, goal.y]]
        };
        let Stop { distance, closed, irregular, ended } =
            track.scan(track.walls.bit(self.floor, line, along), DX + DY > 0);
        if line == goal_line && self.floor == goal.z {
            let to_goal = (goal_along - along) * (DX + DY);
            if (0..distance).contains(&to_goal) {
                self.arrive(from.g + to_goal as u64 * self.plain.straight, Entry::Plain);
            }
        }
        if closed {
            return;
        }
        let to =
            self.moved(from, distance * DX, distance * DY, distance as u64 * self.plain.straight);
        if irregular {
            return self.enter_irregular(to, dir, distance);
        }
        if self.improve(to, dir, distance) {
            // Round each wall that ends here: to that side, and by the slant between.
            let turn = |side: i32| match (DX, EIGHT) {
                (0, _) => 1 << dir_of(side, 0) | 1 << dir_of(side, if DY < 0 { -1 } else { 1 }),
                (_, true) => 1 << dir_of(0, side) | 1 << dir_of(DX, side),
                (_, false) => 1u8 << dir_of(0, side),
            };
            let ways = 1 << dir | (u8::from(ended[0]) * turn(-1)) | (u8::from(ended[1]) * turn(1));
            self.queue(to, ways & (self.outlook(to) ^ Self::SLANTS), Entry::Plain, false);
        }
    }

    /// Comes to a position that stops jumps, weighed as if its last step were plain. `run` is the
    /// length of the straight run that ends there, if any.
    #[inline(never)]
    fn enter_irregular(&mut self, mut to: Visit, dir: usize, mut run: i32) {
        let Inputs { steps, tables, weights, .. } = self.inputs;
        let (class, disturbed) =
            (tables.irregulars.class(to.cell), self.inputs.is_disturbed(self.pos(to)));
        let is_goal = to.cell == self.goal_cell;
        if class.successors[dir] == 0 && !(class.leaps || disturbed || is_goal) {
            return;
        }
        let mut entry = Entry::Plain;
        if disturbed || class.plain >> dir & 1 == 0 {
            // A step that has successors is legal, so the class may save reading two words.
            let priced = class.price.filter(|_| class.successors[dir] != 0 && !disturbed);
            let Some(cost) =
                priced.map(|price| u64::from(price) * steps.board.lengths[dir]).or_else(|| {
                    let (dx, dy) = SQUARE_DIRS[dir];
                    Some(steps.step(self.moved(to, -dx, -dy, 0).cell, dir)?.1)
                })
            else {
                return;
            };
            let plain = if dir < 4 { self.plain.straight } else { self.plain.diagonal };
            (to.g, run, entry) = (to.g - plain + weights.of_step(cost, dir >= 4), 0, Entry::Priced);
        }
        if self.improve(to, dir, run) {
            let ways = match disturbed || class.successors[dir] == u8::MAX {
                true => steps.word(to.cell).exits(),
                false => class.successors[dir],
            };
            self.queue(
                to,
                ways & (self.outlook(to) | Self::SLANTS),
                entry,
                class.leaps || disturbed,
            );
        }
    }

    /// Takes each link and stairs from a position.
    #[inline(never)]
    fn leap(&mut self, from: Visit) {
        let Inputs { steps, weights, units, crowded, .. } = self.inputs;
        steps.each(from.cell, |to, cost, dir| {
            if dir >= LINK && !(crowded && units.closed.has(steps.board.shape.pos(to))) {
                self.land(to, from.g + weights.of(cost));
            }
        });
    }

    /// Comes to a position from no direction, so that none of its steps can be pruned.
    #[inline(never)]
    fn land(&mut self, cell: Cell, g: u64) {
        let steps = self.inputs.steps;
        let Pos { x, y, z } = steps.board.shape.pos(cell);
        let at = Visit { x, y, cell, g };
        if self.improve(at, 0, 0) {
            self.change_floor(z);
            let ways = steps.word(cell).exits() & (self.outlook(at) | Self::SLANTS);
            self.queue(at, ways, Entry::Leap, steps.word(cell).is_irregular());
        }
    }

    /// Whether this is the best way so far to a position, by a run of so many steps that are plain
    /// both ways.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn improve(&mut self, to: Visit, dir: usize, run: i32) -> bool {
        let own = Run::new(dir, run);
        let Err(known) = self.frontier.reached.improve(to.cell, to.g, own) else { return true };
        // Every position of the earlier run has a known cost too. If a way leaves it as near to this
        // run's first position as it can, and gets there for less, the slant that this run left can
        // stop (after Zhao, Harabor and Stuckey, 2023).
        self.beaten |= run > 0 && known.g + 2 * own.before(known.run) * self.plain.straight < to.g;
        false
    }

    /// Queues a position from which these ways are to be taken.
    #[inline(never)]
    fn queue(&mut self, at: Visit, ways: u8, entry: Entry, leaps: bool) {
        if at.cell == self.goal_cell {
            return self.arrive(at.g, entry);
        }
        if ways == 0 && !leaps {
            return;
        }
        let f = at.g + self.h(at.x, at.y);
        if f <= self.limit {
            let (Visit { cell, g, .. }, at) = (at, [at.x as u16, at.y as u16, self.floor as u16]);
            self.frontier
                .open
                .push(f, Node { g, parent: self.parent, below: 0, cell, at, ways, entry, leaps });
        }
    }

    #[inline(always)]
    fn arrive(&mut self, g: u64, entry: Entry) {
        if g <= self.limit && self.arrival.is_none_or(|best| g < best.g) {
            let Pos { x, y, z } = self.inputs.goal;
            let (parent, at) = (self.parent, [x as u16, y as u16, z as u16]);
            self.limit = g.saturating_sub(1);
            self.arrival = Some(Node {
                g,
                parent,
                below: 0,
                cell: self.goal_cell,
                at,
                ways: 0,
                entry,
                leaps: false,
            });
        }
    }

    fn change_floor(&mut self, floor: i32) {
        let Inputs { heuristic, weights, goal, .. } = self.inputs;
        (self.floor, self.climb) =
            (floor, weights.of(heuristic.metric.floor * u64::from(floor.abs_diff(goal.z))));
    }

    #[inline(always)]
    fn moved(&self, from: Visit, dx: i32, dy: i32, weight: u64) -> Visit {
        let cell = from.cell.wrapping_add_signed(dy * self.width + dx);
        Visit { x: from.x + dx, y: from.y + dy, cell, g: from.g + weight }
    }

    #[inline(always)]
    fn outlook(&self, at: Visit) -> u8 {
        let column = if EIGHT { self.alerts[1][at.x as usize] } else { 0 };
        self.outlook[at.cell as usize] | self.alerts[0][at.y as usize] | column
    }

    #[inline(always)]
    fn pos(&self, Visit { x, y, .. }: Visit) -> Pos {
        Pos { x, y, z: self.floor }
    }

    #[inline(never)]
    fn h_by_shortcuts(&self, x: i32, y: i32) -> u64 {
        self.inputs.weights.of(self.inputs.heuristic.at(Pos { x, y, z: self.floor }))
    }

    #[inline(always)]
    fn h(&self, x: i32, y: i32) -> u64 {
        let Inputs { heuristic, goal, .. } = self.inputs;
        if heuristic.has_shortcuts() {
            return self.h_by_shortcuts(x, y);
        }
        self.least.over(x.abs_diff(goal.x), y.abs_diff(goal.y)) + self.climb
    }
}
