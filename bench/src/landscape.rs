//! Maps with floors or elevation, and the `pathfinding` crate's A* on them, with 8 moves. Each rule
//! has a successor function of its own, and the best heuristic that is simple to write.

use anyhow::Result;
use arrayvec::ArrayVec;
use fastrand::Rng;
use gridway::{Grid, Moves, Pos, Profile};
use pathfinding::prelude::astar;

use crate::baseline::{DIAGONAL, STRAIGHT};
use crate::board::{Board, WALL};
use crate::generate::{noise, open_ground, rooms};

const CLIMB: i32 = 2;
const DROP: i32 = 3;
/// For each unit of elevation gained, and for each notch turned.
const UPHILL: u32 = STRAIGHT;
const ROTATION: u32 = STRAIGHT / 2;

/// Clockwise, so that neighbours are one notch apart and the odd ones are diagonals.
const STEPS: [(i32, i32); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// A state is a node times 16, plus the facing or the count of diagonals. The start has no facing.
type State = u32;
const NO_FACING: u32 = 8;
type Successors = ArrayVec<(State, u32), 10>;

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Stairs,
    Slopes,
    Rotation,
    Alternating,
}

/// Floors with a wall all round each, stacked in one array.
pub struct Landscape {
    rule: Rule,
    pub width: i32,
    pub height: i32,
    pub floors: i32,
    terrain: Vec<u8>,
    elevations: Vec<i16>,
}

impl Landscape {
    /// The boards are its floors.
    pub fn new(rule: Rule, boards: &[Board]) -> Landscape {
        let (width, height, floors) = (boards[0].width, boards[0].height, boards.len() as i32);
        let len = ((width + 2) * (height + 2) * floors) as usize;
        let (terrain, elevations) = (vec![b'#'; len], vec![0; len]);
        let mut landscape = Landscape { rule, width, height, floors, terrain, elevations };
        for (z, board) in (0..).zip(boards) {
            for at in board.cells().filter(|&at| board.price(at) != WALL) {
                let node = landscape.node(at.on_floor(z));
                landscape.terrain[node] = b'.';
            }
        }
        landscape
    }

    /// Three floors of 256 × 256, with rooms and doors, and 800 flights of stairs.
    pub fn tower() -> Landscape {
        let mut rng = Rng::with_seed(11);
        let mut tower =
            Landscape::new(Rule::Stairs, &[16, 32, 16].map(|pitch| rooms(256, pitch, &mut rng)));
        let mut flights = 0;
        while flights < 800 {
            let foot = Pos::new(rng.i32(0..256), rng.i32(0..256)).on_floor(flights % 2);
            let ends = [foot, foot.on_floor(foot.z + 1)].map(|at| tower.node(at));
            if ends.iter().all(|&node| tower.terrain[node] == b'.') {
                ends.iter().for_each(|&node| tower.terrain[node] = b's');
                flights += 1;
            }
        }
        tower
    }

    /// 512 × 512 of smooth noise, with plateaus whose edges are mostly cliffs.
    pub fn hills() -> Landscape {
        let mut rng = Rng::with_seed(12);
        let [broad, fine, plateaus, steepness] =
            [64, 16, 48, 24].map(|period| noise(512, period, &mut rng));
        let mut hills = Landscape::new(Rule::Slopes, &[open_ground(512)]);
        for at in hills.cells().collect::<Vec<_>>() {
            let edge = (plateaus(at) - 0.6) * (4.0 + 400.0 * steepness(at).powi(2));
            let node = hills.node(at);
            hills.elevations[node] =
                (30.0 * broad(at) + 5.0 * fine(at) + 8.0 * edge.clamp(0.0, 1.0)) as i16;
        }
        hills
    }

    pub fn grid(&self) -> Result<Grid> {
        let (profile, mut builder) = (Profile::new().moves(Moves::Eight), Grid::builder());
        let in_steps = |cost: u32| f64::from(cost) / f64::from(STRAIGHT);
        let profile = match self.rule {
            Rule::Stairs => profile.cost('s', 1).stairs(['s']),
            Rule::Slopes => profile.climb(CLIMB as u32).drop(DROP as u32).uphill(in_steps(UPHILL)),
            Rule::Rotation => profile.rotation(in_steps(ROTATION)),
            Rule::Alternating => profile.alternating(),
        };
        if self.rule == Rule::Slopes {
            builder = builder.elevation(self.cells().map(|at| self.elevations[self.node(at)]));
        }
        let mut text = String::new();
        for at in self.cells() {
            text.push(self.terrain[self.node(at)].into());
            text.extend((at.x == self.width - 1).then_some('\n'));
        }
        Ok(builder.floors(self.floors as u32).profile(profile).from_text(&text)?)
    }

    /// Every cell, by floors and then by rows.
    fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let Landscape { width, height, floors, .. } = *self;
        let at = move |i| Pos::new(i % width, i / width % height).on_floor(i / (width * height));
        (0..width * height * floors).map(at)
    }

    pub fn is_open(&self, at: Pos) -> bool {
        self.terrain[self.node(at)] != b'#'
    }

    fn node(&self, at: Pos) -> usize {
        ((at.z * (self.height + 2) + at.y + 1) * (self.width + 2) + at.x + 1) as usize
    }

    #[inline]
    fn pos(&self, state: State) -> Pos {
        let (node, stride, rows) = (state / 16, self.width as u32 + 2, self.height as u32 + 2);
        let (x, row) = ((node % stride) as i32, node / stride);
        match self.floors {
            1 => Pos::new(x - 1, row as i32 - 1),
            _ => Pos::new(x - 1, (row % rows) as i32 - 1).on_floor((row / rows) as i32),
        }
    }

    fn start(&self, at: Pos) -> State {
        16 * self.node(at) as u32 + if self.rule == Rule::Rotation { NO_FACING } else { 0 }
    }

    /// `rule` is a constant wherever this is timed, so each rule pays only for itself.
    #[inline(always)]
    fn successors(&self, rule: Rule, state: State) -> Successors {
        let (node, extra, stride) = (state as usize / 16, state % 16, self.width as isize + 2);
        let rise = |from: usize, to: usize| i32::from(self.elevations[to] - self.elevations[from]);
        let legal = |from: usize, to: usize| {
            self.terrain[to] != b'#'
                && (rule != Rule::Slopes || (-DROP..=CLIMB).contains(&rise(from, to)))
        };
        let mut next = Successors::new();
        for (dir, (dx, dy)) in (0u32..).zip(STEPS) {
            let moved =
                |dx: i32, dy: i32| node.wrapping_add_signed(dy as isize * stride + dx as isize);
            let (to, diagonal) = (moved(dx, dy), dir % 2);
            let by = |corner| legal(node, corner) && (rule != Rule::Slopes || legal(corner, to));
            if !legal(node, to) || diagonal == 1 && !(by(moved(dx, 0)) && by(moved(0, dy))) {
                continue;
            }
            let length = if diagonal == 1 { DIAGONAL } else { STRAIGHT };
            let notches = if extra == NO_FACING {
                0
            } else {
                dir.abs_diff(extra).min(8 - dir.abs_diff(extra))
            };
            let (extra, cost) = match rule {
                Rule::Stairs => (0, length),
                Rule::Slopes => (0, length + UPHILL * rise(node, to).max(0) as u32),
                Rule::Rotation => (dir, length + ROTATION * notches),
                Rule::Alternating => (extra ^ diagonal, STRAIGHT * (1 + (extra & diagonal))),
            };
            next.push((16 * to as u32 + extra, cost));
        }
        if rule == Rule::Stairs && self.terrain[node] == b's' {
            let floor = stride * (self.height as isize + 2);
            let ends = [floor, -floor].map(|by| node.wrapping_add_signed(by));
            let joined = ends.into_iter().filter(|&to| self.terrain.get(to) == Some(&b's'));
            next.extend(joined.map(|to| (16 * to as u32, STRAIGHT)));
        }
        next
    }

    #[inline(always)]
    fn heuristic(&self, rule: Rule, state: State, goal: Pos) -> u32 {
        let at = self.pos(state);
        let (dx, dy) = (at.x.abs_diff(goal.x), at.y.abs_diff(goal.y));
        let octile = dx.min(dy) * DIAGONAL + dx.abs_diff(dy) * STRAIGHT;
        let rise = || self.elevations[self.node(goal)] - self.elevations[state as usize / 16];
        match rule {
            Rule::Stairs => octile + at.z.abs_diff(goal.z) * STRAIGHT,
            Rule::Slopes => octile + UPHILL * rise().max(0) as u32,
            // A goal that lies in none of the eight directions takes at least one turn.
            Rule::Rotation => octile + ROTATION * u32::from(dx != dy && dx.min(dy) > 0),
            Rule::Alternating => (dx.max(dy) + (dx.min(dy) + state % 2) / 2) * STRAIGHT,
        }
    }

    /// A cheapest path and its cost.
    pub fn path(&self, from: Pos, to: Pos) -> Option<(Vec<Pos>, u32)> {
        let (start, goal) = (self.start(from), self.node(to) as u32);
        macro_rules! search {
            ($rule:expr) => {
                astar(
                    &start,
                    |&state| self.successors($rule, state),
                    |&state| self.heuristic($rule, state, to),
                    |&state| state / 16 == goal,
                )
            };
        }
        let (states, cost) = match self.rule {
            Rule::Stairs => search!(Rule::Stairs),
            Rule::Slopes => search!(Rule::Slopes),
            Rule::Rotation => search!(Rule::Rotation),
            Rule::Alternating => search!(Rule::Alternating),
        }?;
        Some((states.into_iter().map(|state| self.pos(state)).collect(), cost))
    }

    /// What a walk costs, or `None` if one of its steps is illegal.
    pub fn walk(&self, cells: &[Pos]) -> Option<u32> {
        let step = |(state, cost): (State, u32), &to: &Pos| {
            let mut steps = self.successors(self.rule, state).into_iter();
            steps.find(|step| self.pos(step.0) == to).map(|(state, step)| (state, cost + step))
        };
        Some(cells[1..].iter().try_fold((self.start(cells[0]), 0), step)?.1)
    }
}
