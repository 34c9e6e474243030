//! Random cases: small ones that mix every rule, and larger ones of the kinds that the fast
//! engines serve.

use super::super::reference::{Ask, Barrier, Cell, Crowd, Unit, World, moved};
use super::maps::{self, any_cell};
use super::{Case, Dice, Op, Question};
use crate::{Facing, Layout, Spend, Wrap};

const KINDS: [Option<&str>; 4] = [None, None, Some("hedge"), Some("ladder")];
const LAYOUTS: [Layout; 4] = [Layout::OddR, Layout::EvenR, Layout::OddQ, Layout::EvenQ];
const DIAMONDS: [Layout; 4] =
    [Layout::StaggeredOddR, Layout::StaggeredEvenR, Layout::StaggeredOddQ, Layout::StaggeredEvenQ];
const WRAPS: [Wrap; 4] = [Wrap::None, Wrap::X, Wrap::Y, Wrap::Both];

/// How a family of cases is made. Chances are in percent.
pub(super) struct Recipe {
    /// The chance of each rule beyond walls, moves and blocked cells.
    pub rules: i32,
    /// The chance of each of floors, slopes, transitions, free ground, facing and their like.
    pub worldly: i32,
    /// The terrains that the map and its edits use.
    terrains: &'static [char],
    questions: &'static [Question],
}

/// The rules of flat ground at random, on a map of at most 12 × 12.
pub fn mixed(dice: &mut Dice) -> Case {
    use Question::{Field, Look, Path, Range, Route, Tick};
    let (width, height) = (dice.roll(1, 12), dice.roll(1, 12));
    let mut world = maps::walls(dice, width, height);
    let percent = dice.pick(&[0, 20, 60]);
    maps::scatter(dice, &mut world, percent, &['a', 'b', 'c', '.', '3']);
    let recipe = Recipe {
        rules: dice.pick(&[8, 25, 40]),
        worldly: 0,
        terrains: &['.', '.', '#', '#', 'a', 'b', 'c', '1', '7'],
        questions: &[Path, Path, Path, Range, Route, Field, Look, Tick],
    };
    recipe.case(dice, world)
}

/// Every rule at random, on up to three floors of at most 9 × 9.
pub fn worldly(dice: &mut Dice) -> Case {
    use Question::{Field, Look, Path, Range, Route, Tick};
    let (width, height, floors) = (dice.roll(2, 9), dice.roll(2, 9), dice.pick(&[1, 1, 2, 3]));
    let rows = (0..floors).flat_map(|_| maps::walls(dice, width, height).rows).collect();
    let mut world = World { floors, ..World::new(rows) };
    let (percent, terrains) =
        (dice.pick(&[0, 0, 20, 60]), &['.', '.', '#', 'a', 'b', 'c', '1', '7']);
    maps::scatter(dice, &mut world, percent, terrains);
    let questions = &[Path, Path, Path, Range, Route, Route, Field, Look, Tick];
    Recipe {
        rules: dice.pick(&[4, 20, 35]),
        worldly: dice.pick(&[10, 25, 40]),
        terrains,
        questions,
    }
    .case(dice, world)
}

/// Walls and one price, on a map up to 150 wide.
pub fn plain(dice: &mut Dice) -> Case {
    use Question::{Paths, Tick};
    let world = large_map(dice);
    let questions = &[Paths, Paths, Paths, Paths, Paths, Paths, Paths, Tick];
    Recipe { rules: 0, worldly: 0, terrains: &['.', '#'], questions }.case(dice, world)
}

/// Varied prices and now and then another rule, on a map up to 150 wide.
pub fn priced(dice: &mut Dice) -> Case {
    use Question::{Field, Paths, Range, Tick};
    let mut world = large_map(dice);
    maps::patches(dice, &mut world, &['a', 'b', '2']);
    let questions = &[Paths, Paths, Paths, Paths, Paths, Range, Field, Tick];
    Recipe {
        rules: dice.pick(&[0, 0, 8]),
        worldly: 0,
        terrains: &['.', '#', 'a', 'b', '2'],
        questions,
    }
    .case(dice, world)
}

/// Every rule at random, on a map of several panes each way.
pub fn sprawling(dice: &mut Dice) -> Case {
    use Question::{Field, Path, Paths};
    let (width, height) = (dice.roll(6, 44), dice.roll(6, 44));
    let mut world = maps::walls(dice, width, height);
    maps::patches(dice, &mut world, &['a', 'b', '2']);
    let percent = dice.pick(&[0, 0, 30]);
    maps::scatter(dice, &mut world, percent, &['a', 'b', 'c', '3']);
    let (terrains, questions) = (&['.', '#', '#', 'a', 'b', '7'], &[Path, Path, Paths, Field]);
    Recipe { rules: dice.pick(&[25, 40]), worldly: dice.pick(&[0, 0, 8]), terrains, questions }
        .case(dice, world)
}

/// Sides near 64 and 128 are frequent, since the engine keeps 64 cells in a word.
fn large_map(dice: &mut Dice) -> World {
    let long = match dice.roll(0, 3) {
        0 => dice.pick(&[64, 128]) + dice.roll(-3, 2),
        1 => dice.roll(40, 150),
        _ => dice.roll(8, 40),
    };
    let short = if dice.chance(8) { long } else { dice.roll(3, 40) };
    let (width, height) = if dice.chance(50) { (long, short) } else { (short, long) };
    maps::walls(dice, width, height)
}

impl Recipe {
    fn case(&self, dice: &mut Dice, mut world: World) -> Case {
        if dice.chance(self.rules) {
            world.layout = dice.pick(&LAYOUTS);
        }
        if dice.chance(self.worldly / 2) {
            world.layout = dice.pick(&DIAMONDS);
        }
        if dice.chance(self.worldly * 2) {
            let mut coordinate = || dice.pick(&[-1_000_000_000, -7, -2, 0, 1, 4, 999_999_001]);
            world.origin = Cell::new(coordinate(), coordinate());
        }
        if dice.chance(self.worldly * 2) {
            maps::hills(dice, &mut world);
        }
        if dice.chance(self.rules) {
            world.wrap = dice.pick(&WRAPS);
        }
        if !world.can_wrap() {
            world.wrap = Wrap::None;
        }
        let default = Unit { ignore: Vec::new(), opaque: None, ..self.unit(dice, &world) };
        let units = [default, self.unit(dice, &world)];
        let mut script = dice.some(self.rules * 2, 12, |dice| self.fence(dice, &world)).concat();
        script.extend(dice.some(self.rules, 6, |dice| self.link(dice, &world)));
        // Mostly one unit, so that what is prepared and edited is also asked.
        let favourite = dice.roll(0, 1) as usize;
        if dice.chance(50) {
            script.push(Op::Prepare(favourite));
        }
        for _ in 0..dice.roll(2, 8) {
            let unit = if dice.chance(85) { favourite } else { 1 - favourite };
            let ask = self.ask(dice, &world, unit);
            match dice.pick(self.questions) {
                Question::Tick => self.chase(dice, &world, ask, &mut script),
                Question::Paths => {
                    let goals = (0..12).map(|_| open_cell(dice, &world)).collect();
                    script.push(Op::Ask(Question::Paths, Ask { goals, ..ask }));
                }
                question => script.push(Op::Ask(question, ask)),
            }
            for _ in 0..dice.pick(&[0, 0, 1, 1, 2, 5]) {
                self.edit(dice, &world, unit, &mut script);
            }
        }
        Case { world, units, script }
    }

    fn ask(&self, dice: &mut Dice, world: &World, unit: usize) -> Ask {
        let rules = self.rules;
        let mut goals = vec![open_cell(dice, world)];
        goals.extend(dice.some(rules, 12, |dice| any_cell(dice, world)));
        let value = |dice: &mut Dice| dice.pick(&[0.0, 0.5, 1.0, 3.0, 7.25, 1e6]);
        let values = if dice.chance(rules) {
            goals.iter().map(|_| value(dice)).collect()
        } else {
            Vec::new()
        };
        Ask {
            unit,
            from: open_cell(dice, world),
            goals,
            values,
            within: if dice.chance(rules) { reach(dice) } else { [0, 0] },
            max_cost: dice.chance(rules.max(5)).then(|| budget(dice) * 2.0),
            nearest: dice.chance(rules),
            crowd: self.crowd(dice, world),
            budget: budget(dice),
            zoc: dice.chance(rules * 2),
            spend: dice.pick(&[Spend::Exact, Spend::Exact, Spend::FirstStep, Spend::AnyLeft]),
            attack: reach(dice),
        }
    }

    fn crowd(&self, dice: &mut Dice, world: &World) -> Crowd {
        let most = (world.width() * world.height() / 12).clamp(1, 50);
        let extra =
            |dice: &mut Dice| (any_cell(dice, world), dice.pick(&[0.0, 0.1, 1.0, 2.5, 9.0]));
        let mut extra = dice.some(self.rules, most, extra);
        extra.extend(dice.some(self.rules / 4, 1, |dice| (any_cell(dice, world), 1000.0)));
        Crowd {
            blocked: dice.some(30, most, |dice| any_cell(dice, world)),
            enemies: dice.some(self.rules, 4, |dice| any_cell(dice, world)),
            allies: dice.some(self.rules, most * 2, |dice| any_cell(dice, world)),
            extra,
            sight: dice.chance(self.rules),
            facing: dice.chance(self.worldly * 3).then(|| facing(dice)),
            arrive_facing: dice.chance(self.worldly * 2).then(|| facing(dice)),
            diagonals_taken: dice.roll(0, 2) as u32,
        }
    }

    /// A ledge, a thin wall, a river or a window.
    fn fence(&self, dice: &mut Dice, world: &World) -> Vec<Op> {
        let from = any_cell(dice, world);
        let Some(to) = beside(dice, world, from) else {
            return Vec::new();
        };
        let barrier = |dice: &mut Dice| Barrier {
            kind: dice.pick(&KINDS),
            cost: dice.chance(self.worldly * 2).then(|| dice.pick(&[0.0, 0.5, 2.0, 1000.0])),
            clear: dice.chance(self.worldly),
        };
        let mut fences = vec![Op::Fence(from, to, barrier(dice))];
        fences.extend(dice.some(50, 1, |dice| Op::Fence(to, from, barrier(dice))));
        fences
    }

    fn link(&self, dice: &mut Dice, world: &World) -> Op {
        let (from, to) = (any_cell(dice, world), any_cell(dice, world));
        Op::Link(from, to, self.price(dice).unwrap_or(1.0), dice.pick(&KINDS))
    }

    /// A target that wanders, stands and jumps, among units that move and edits to the map.
    fn chase(&self, dice: &mut Dice, world: &World, mut ask: Ask, script: &mut Vec<Op>) {
        script.push(Op::Chaser { at: ask.from, no_reverse: dice.chance(self.rules) });
        for _ in 0..dice.roll(3, 14) {
            script.push(Op::Ask(Question::Tick, ask.clone()));
            match dice.roll(0, 19) {
                0 => ask.goals[0] = open_cell(dice, world),
                1 | 2 => ask.crowd = self.crowd(dice, world),
                3 | 4 => self.edit(dice, world, ask.unit, script),
                5..=7 => {}
                _ => ask.goals[0] = beside(dice, world, ask.goals[0]).unwrap_or(ask.goals[0]),
            }
        }
    }

    fn edit(&self, dice: &mut Dice, world: &World, unit: usize, script: &mut Vec<Op>) {
        if dice.chance(10) {
            script.push(Op::Reload);
        }
        if dice.chance(self.worldly) {
            let (corners, terrain) =
                ([0; 2].map(|_| any_cell(dice, world)), dice.pick(self.terrains));
            return script.push(match dice.roll(0, 5) {
                0 | 1 => Op::Elevate(corners[0], maps::rise(dice)),
                2 | 3 => Op::Surcharge(corners[0], dice.pick(&[0.0, 0.25, 2.0, 500.0])),
                4 => Op::Fill(corners, terrain, maps::rise(dice)),
                _ => Op::Crop(corners, terrain),
            });
        }
        if dice.chance(self.rules * 2) && !script.is_empty() {
            let earlier = dice.pick(script);
            match (dice.roll(0, 5), earlier) {
                (0..=3, Op::Fence(from, to, _)) => script.push(Op::Unfence(from, to)),
                (0..=2, Op::Link(from, to, ..)) => script.push(Op::Unlink(from, to)),
                (3, Op::Link(from, to, ..)) => {
                    script.push(Op::Link(from, to, 2.0, dice.pick(&KINDS)))
                }
                (0 | 1, _) => script.extend(self.fence(dice, world)),
                (2 | 3, _) => script.push(self.link(dice, world)),
                (4, _) => script.push(Op::Wrap(dice.pick(&WRAPS))),
                _ => script.push(Op::Replace(self.unit(dice, world))),
            }
            return;
        }
        match dice.roll(0, 19) {
            0 => script.push(Op::Prepare(unit)),
            1 => script.push(Op::Begin(unit)),
            2 | 3 => script.push(Op::Install),
            4 => script.push(Op::Reprice(unit, dice.pick(&['.', 'a', 'a', 'b']), self.price(dice))),
            // A line of walls or a corridor, which parts or joins whole regions.
            5 | 6 => {
                let (middle, terrain) = (any_cell(dice, world), dice.pick(self.terrains));
                let (dx, dy) = dice.pick(&[(1, 0), (0, 1), (1, 1), (1, -1)]);
                let line = (-20..20)
                    .filter_map(|along| world.on_map(moved(middle, dx * along, dy * along)));
                script.extend(line.map(|cell| Op::Set(cell, terrain)));
            }
            // A door: a cell that was set before goes back, or to something else.
            7..=10 => {
                let last = script
                    .iter()
                    .rev()
                    .find_map(|op| if let Op::Set(cell, _) = op { Some(*cell) } else { None });
                script.extend(last.map(|cell| Op::Set(cell, world.terrain(cell))));
            }
            _ => script.push(Op::Set(any_cell(dice, world), dice.pick(self.terrains))),
        }
    }
}

/// Usually not a wall, as the map was first drawn.
fn open_cell(dice: &mut Dice, world: &World) -> Cell {
    let cell = any_cell(dice, world);
    if world.terrain(cell) == '#' { any_cell(dice, world) } else { cell }
}

fn beside(dice: &mut Dice, world: &World, cell: Cell) -> Option<Cell> {
    let sides: Vec<Cell> = world.sides(cell).collect();
    world.on_map(dice.pick(&sides))
}

fn budget(dice: &mut Dice) -> f64 {
    match dice.roll(0, 9) {
        0 => dice.pick(&[0.0, 0.3, 2.5, 30.0, 1000.0, 5e8]),
        _ => dice.roll(1, 8).into(),
    }
}

fn reach(dice: &mut Dice) -> [u32; 2] {
    let min = dice.pick(&[0, 0, 1, 1, 2, 3]);
    [min, min + dice.pick(&[0, 1, 1, 2, 4, 30])]
}

fn facing(dice: &mut Dice) -> Facing {
    use Facing::*;
    dice.pick(&[North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest])
}
