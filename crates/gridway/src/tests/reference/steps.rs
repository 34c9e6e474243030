//! The reference's step rule: where one unit, among the others, may go next.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::{Barrier, Cell, Kind, STRAIGHT, World, cheapest, moved};
use crate::{Corners, Facing, Layout, StepKind};

/// A profile.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    /// `None` is a wall, and 0 is free.
    pub prices: BTreeMap<char, Option<f64>>,
    pub eight: bool,
    /// None if diagonals alternate.
    pub diagonal: Option<f64>,
    pub corners: Corners,
    pub slip: bool,
    pub size: [i32; 2],
    pub ignore: Vec<&'static str>,
    pub opaque: Option<Vec<char>>,
    pub stairs: Vec<char>,
    pub climb: Option<i32>,
    pub drop: Option<i32>,
    pub uphill: f64,
    pub downhill: f64,
    pub transitions: Vec<(char, char, Option<f64>)>,
    pub rotation: f64,
    pub max_rotation: Option<u64>,
}

/// A legal step from some position, before facing is counted.
#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub to: Cell,
    /// Its cost, and its cost as the second of two diagonals that alternate.
    pub costs: [u64; 2],
    pub diagonal: bool,
    pub kind: StepKind,
    pub via: Kind,
    /// None for a link or stairs.
    pub heading: Option<Facing>,
}

/// What a question lays over the map, and how its unit stands.
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    pub blocked: Vec<Cell>,
    pub enemies: Vec<Cell>,
    pub allies: Vec<Cell>,
    pub extra: Vec<(Cell, f64)>,
    pub sight: bool,
    pub facing: Option<Facing>,
    pub arrive_facing: Option<Facing>,
    pub diagonals_taken: u32,
}

/// One cell as this unit finds it in this question.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    /// In 1/1200ths; `None` is a wall.
    pub price: Option<u64>,
    /// With the surcharge.
    extra: u64,
    taken: bool,
    ally: bool,
}

pub struct Mover<'a> {
    pub world: &'a World,
    pub unit: &'a Unit,
    pub crowd: &'a Crowd,
    ground: Vec<Ground>,
    /// Each position's price and steps, by rows, kept once they have been worked out.
    prices: Vec<OnceCell<Option<u64>>>,
    steps: Vec<OnceCell<Vec<Exit>>>,
    pub(super) compass: OnceCell<Vec<Facing>>,
}

pub(super) fn twelve_hundredths(price: f64) -> u64 {
    (price * 1200.0).round() as u64
}

impl<'a> Mover<'a> {
    /// Blocked cells and allies under the place at `start` are ignored.
    pub fn new(
        world: &'a World,
        unit: &'a Unit,
        crowd: &'a Crowd,
        start: Option<Cell>,
    ) -> Mover<'a> {
        let ground = world.cells().map(|cell| {
            let terrain = world.terrain(cell);
            let price = terrain.to_digit(10).map(f64::from).or_else(|| unit.prices[&terrain]);
            let extra = twelve_hundredths(world.surcharges.get(&cell).copied().unwrap_or(0.0));
            Ground { price: price.map(twelve_hundredths), extra, taken: false, ally: false }
        });
        let ground: Vec<Ground> = ground.collect();
        let (prices, steps) =
            (vec![OnceCell::new(); ground.len()], vec![OnceCell::new(); ground.len()]);
        let mut mover =
            Mover { world, unit, crowd, ground, prices, steps, compass: OnceCell::new() };
        let under: Vec<Cell> = start.iter().flat_map(|&start| mover.covered(start)).collect();
        let elsewhere = |cell: &&Cell| !under.contains(cell);
        for &cell in crowd.blocked.iter().filter(elsewhere).chain(&crowd.enemies) {
            mover.ground[world.index(cell)].taken = true;
        }
        for &cell in crowd.allies.iter().filter(elsewhere) {
            mover.ground[world.index(cell)].ally = true;
        }
        for &(cell, extra) in &crowd.extra {
            mover.ground[world.index(cell)].extra += twelve_hundredths(extra);
        }
        mover
    }

    /// Everything off the map is a wall.
    pub(super) fn ground(&self, cell: Cell) -> Ground {
        let outside = Ground { price: None, extra: 0, taken: false, ally: false };
        self.world.on_map(cell).map_or(outside, |cell| self.ground[self.world.index(cell)])
    }

    fn heeds(&self, kind: Option<&str>) -> bool {
        kind.is_none_or(|kind| !self.unit.ignore.contains(&kind))
    }

    /// The fence that the unit heeds on a step, if there is one.
    pub(super) fn fence(&self, from: Cell, to: Cell) -> Option<&Barrier> {
        if self.world.fences.is_empty() {
            return None;
        }
        let fence = self.world.fences.get(&(self.world.on_map(from)?, self.world.on_map(to)?))?;
        self.heeds(fence.kind).then_some(fence)
    }

    fn barred(&self, from: Cell, to: Cell) -> bool {
        self.fence(from, to).is_some_and(|fence| fence.cost.is_none())
    }

    fn rise(&self, from: Cell, to: Cell) -> i32 {
        let elevation = |cell| self.world.on_map(cell).map_or(0, |cell| self.world.elevation(cell));
        if self.world.elevations.is_empty() { 0 } else { elevation(to) - elevation(from) }
    }

    /// The price of the last transition that matches a step, if one does. A bare price has no name.
    fn transition(&self, from: Cell, to: Cell) -> Option<Option<f64>> {
        let matches = |name: char, cell| {
            name == '*'
                || self.world.on_map(cell).is_some_and(|cell| self.world.terrain(cell) == name)
        };
        let mut transitions = self.unit.transitions.iter();
        transitions
            .rfind(|entry| matches(entry.0, from) && matches(entry.1, to))
            .map(|entry| entry.2)
    }

    /// Whether a slope or a transition forbids a step.
    fn forbidden(&self, from: Cell, to: Cell) -> bool {
        let rise = self.rise(from, to);
        self.unit.climb.is_some_and(|most| rise > most)
            || self.unit.drop.is_some_and(|most| -rise > most)
            || self.transition(from, to) == Some(None)
    }

    /// The coordinates of the unit's place, on the map or not.
    fn place(&self, at: Cell) -> impl Iterator<Item = Cell> + use<> {
        let [width, height] = self.unit.size;
        (0..width * height).map(move |i| moved(at, i % width, i / width))
    }

    /// The cells of the map under the unit.
    pub fn covered(&self, at: Cell) -> impl Iterator<Item = Cell> {
        self.place(at).filter_map(|cell| self.world.on_map(cell))
    }

    /// The dearest price in a place, or `None` if the position is closed.
    pub fn price(&self, at: Cell) -> Option<u64> {
        let at = self.world.on_map(at)?;
        *self.prices[self.world.index(at)].get_or_init(|| self.find_price(at))
    }

    fn find_price(&self, at: Cell) -> Option<u64> {
        let mut dearest = 0;
        for cell in self.place(at) {
            let ground = self.ground(cell);
            dearest = dearest.max(ground.price.filter(|_| !ground.taken)? + ground.extra);
            for next in [moved(cell, 1, 0), moved(cell, 0, 1)] {
                let inside = next.x < at.x + self.unit.size[0] && next.y < at.y + self.unit.size[1];
                if inside && (self.barred(cell, next) || self.barred(next, cell)) {
                    return None;
                }
            }
        }
        Some(dearest)
    }

    pub fn meets_ally(&self, at: Cell) -> bool {
        self.place(at).any(|cell| self.ground(cell).ally)
    }

    /// The cells that a diagonal's two detours pass; none if the step is straight.
    fn detours(&self, from: Cell, to: Cell) -> Option<[Cell; 2]> {
        if self.world.layout == Layout::Square {
            let detours = [moved(from, to.x - from.x, 0), moved(from, 0, to.y - from.y)];
            return (from.x != to.x && from.y != to.y).then_some(detours);
        }
        let mut shared =
            self.world.sides(from).filter(|&via| self.world.sides(to).any(|side| side == via));
        self.world
            .corners(from)
            .find(|&corner| corner == to)
            .and_then(|_| Some([shared.next()?, shared.next()?]))
    }

    /// Whether fences, corners, slopes and transitions let one cell of the unit make a step.
    fn passes(&self, from: Cell, to: Cell) -> bool {
        let Some(detours) = self.detours(from, to) else {
            return !self.barred(from, to) && !self.forbidden(from, to);
        };
        let fenced = |from, to| self.fence(from, to).is_some() || self.forbidden(from, to);
        let unfenced = |via: Cell| !fenced(from, via) && !fenced(via, to);
        let free = |via: Cell| {
            let ground = self.ground(via);
            unfenced(via) && ground.price.is_some() && (self.unit.slip || !ground.taken)
        };
        !self.forbidden(from, to)
            && match self.unit.corners {
                Corners::Avoid => detours.into_iter().all(free),
                Corners::Cut => detours.into_iter().any(free),
                _ => detours.into_iter().any(unfenced),
            }
    }

    /// The price of the position beside this one or diagonal to it, if the unit may go there.
    pub fn enter(&self, from: Cell, to: Cell) -> Option<u64> {
        let mut moves = self.place(from).zip(self.place(to));
        self.price(to).filter(|_| moves.all(|(from, to)| self.passes(from, to)))
    }

    /// What one cell of the unit pays for a legal step of this length.
    fn fare(&self, from: Cell, to: Cell, length: u64) -> u64 {
        let ground = self.ground(to);
        let price = self.transition(from, to).flatten().map(twelve_hundredths).or(ground.price);
        let fence = self.fence(from, to).filter(|_| self.detours(from, to).is_none());
        let rise = self.rise(from, to);
        let rate = if rise > 0 { self.unit.uphill } else { self.unit.downhill };
        let flat = twelve_hundredths(fence.and_then(|fence| fence.cost).unwrap_or(0.0))
            + twelve_hundredths(rate) * u64::from(rise.unsigned_abs());
        (price.expect("the cell is open") + ground.extra) * length + flat * STRAIGHT
    }

    /// The coordinates one step away on open ground, each with the step's length if it is a first
    /// diagonal and if it is a second.
    pub(super) fn directions(&self, at: Cell) -> Vec<(Cell, [u64; 2])> {
        let mut steps: Vec<_> = self.world.sides(at).map(|to| (to, [STRAIGHT; 2])).collect();
        let lengths = self.unit.diagonal.map_or([1.0, 2.0], |factor| [factor; 2]);
        let lengths = lengths.map(|factor| (factor * STRAIGHT as f64).round() as u64);
        steps.extend(self.world.corners(at).filter(|_| self.unit.eight).map(|to| (to, lengths)));
        steps
    }

    /// Every legal step from a position. A link may repeat a neighbour.
    pub fn exits(&self, from: Cell) -> &[Exit] {
        self.steps[self.world.index(from)].get_or_init(|| self.find_exits(from))
    }

    fn find_exits(&self, from: Cell) -> Vec<Exit> {
        let walk = |(to, lengths): (Cell, [u64; 2])| {
            self.enter(from, to)?;
            let (moves, diagonal) =
                (|| self.place(from).zip(self.place(to)), self.detours(from, to).is_some());
            let cost =
                |length| moves().map(|(from, to)| self.fare(from, to, length)).max().unwrap_or(0);
            let via =
                moves().filter(|_| !diagonal).find_map(|(from, to)| self.fence(from, to)?.kind);
            let heading = Some(self.world.facing(from, to));
            Some(Exit {
                to: self.world.on_map(to)?,
                costs: lengths.map(cost),
                diagonal,
                kind: StepKind::Walk,
                via,
                heading,
            })
        };
        let mut exits: Vec<_> = self.directions(from).into_iter().filter_map(walk).collect();
        let leap = |to, price: u64, kind, via| Exit {
            to,
            costs: [price * STRAIGHT; 2],
            diagonal: false,
            kind,
            via,
            heading: None,
        };
        for (&(entrance, exit), &(cost, kind)) in &self.world.links {
            if entrance == from && self.heeds(kind) && self.price(exit).is_some() {
                exits.push(leap(exit, twelve_hundredths(cost), StepKind::Link, kind));
            }
        }
        let has_stairs = |cell| {
            let listed = |cell| {
                self.unit.stairs.iter().any(|&name| name == '*' || name == self.world.terrain(cell))
            };
            self.world.on_map(cell).is_some_and(listed)
        };
        for to in [from.on_floor(from.z + 1), from.on_floor(from.z - 1)] {
            let joined = self.place(from).chain(self.place(to)).all(has_stairs);
            exits.extend(
                self.price(to)
                    .filter(|_| joined)
                    .map(|price| leap(to, price, StepKind::Stairs, None)),
            );
        }
        exits
    }

    /// Open-ground distances from a cell, by rows, where `measure` turns a step's mean length into
    /// its share, and each floor counts as `floor`.
    fn open_ground(&self, from: Cell, measure: fn(u64) -> u64, floor: u64) -> Vec<u64> {
        let steps = |at: Cell, _| {
            let step =
                |(to, [first, second]): (Cell, [u64; 2])| (to, measure((first + second) / 2));
            let floors = [1, -1].map(|up| (at.on_floor(at.z + up), floor));
            let all = self.directions(at).into_iter().map(step).chain(floors);
            all.filter_map(|(to, cost)| Some((self.world.on_map(to)?, cost))).collect()
        };
        let found =
            cheapest(self.world.cells().count(), |cell| self.world.index(cell), [(from, 0)], steps);
        found.into_iter().map(|distance| distance.expect("open ground is in one piece")).collect()
    }

    pub fn open_steps(&self, from: Cell) -> Vec<u64> {
        self.open_ground(from, |_| 1, 1)
    }

    pub fn open_costs(&self, from: Cell) -> Vec<u64> {
        self.open_ground(from, |length| length, STRAIGHT)
    }
}
