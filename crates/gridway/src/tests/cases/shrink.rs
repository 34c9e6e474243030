//! Cuts a failing case down to one that a person can read.

use std::f64::consts::SQRT_2;

use super::super::reference::{Ask, Cell, Unit, moved};
use super::{Case, Op};
use crate::{Corners, Spend, Wrap};

/// Applies every simplification under which the case still fails, until none is left.
pub fn shrink(case: Case, fails: impl Fn(&Case) -> bool) -> Case {
    let mut shrinker = Shrinker { case, fails, changed: true };
    while std::mem::take(&mut shrinker.changed) {
        shrinker.thin(|case| Some(&mut case.script));
        shrinker.crop();
        shrinker.options();
        shrinker.clear_cells();
    }
    shrinker.case
}

struct Shrinker<F> {
    case: Case,
    fails: F,
    changed: bool,
}

impl<F: Fn(&Case) -> bool> Shrinker<F> {
    fn attempt(&mut self, change: impl FnOnce(&mut Case)) -> bool {
        let mut case = self.case.clone();
        change(&mut case);
        let kept = format!("{case:?}") != format!("{:?}", self.case)
            && is_valid(&mut case)
            && (self.fails)(&case);
        if kept {
            (self.case, self.changed) = (case, true);
        }
        kept
    }

    /// Drops a list's items, in ever smaller runs.
    fn thin<T>(&mut self, list: impl Fn(&mut Case) -> Option<&mut Vec<T>>) {
        let length = |case: &mut Case| list(case).map_or(0, |items| items.len());
        let mut run = length(&mut self.case);
        while run > 0 {
            let mut at = 0;
            while at + run <= length(&mut self.case) {
                if !self.attempt(|case| drop(list(case).map(|items| items.drain(at..at + run)))) {
                    at += run;
                }
            }
            run /= 2;
        }
    }

    /// Takes rows and columns off each edge of every floor. Two at a time keeps the wrap of hexagons.
    fn crop(&mut self) {
        for count in [8, 2, 1] {
            for (left, top, right, bottom) in
                [(count, 0, 0, 0), (0, count, 0, 0), (0, 0, count, 0), (0, 0, 0, count)]
            {
                while self.attempt(|Case { world, .. }| {
                    let (width, height) = (world.width() - right, world.height() - bottom);
                    if left + 1 < width
                        && top + 1 < height
                        && world.origin.x.max(world.origin.y) < 999_000_000
                    {
                        let floors = world.rows.chunks(world.height() as usize);
                        let rows = floors.flat_map(|floor| &floor[top as usize..height as usize]);
                        world.rows =
                            rows.map(|row| row[left as usize..width as usize].into()).collect();
                        world.origin = moved(world.origin, left, top);
                    }
                }) {}
            }
        }
    }

    fn options(&mut self) {
        self.attempt(|case| case.world.wrap = Wrap::None);
        self.attempt(|case| case.world.elevations.clear());
        let plainer_units: [fn(&mut Unit); 14] = [
            |unit| {
                unit.prices
                    .iter_mut()
                    .for_each(|(&terrain, price)| *price = (terrain != '#').then_some(1.0))
            },
            |unit| unit.eight = false,
            |unit| unit.diagonal = Some(SQRT_2),
            |unit| unit.corners = Corners::Avoid,
            |unit| unit.slip = false,
            |unit| unit.size = unit.size.map(|side| (side - 1).max(1)),
            |unit| unit.stairs.clear(),
            |unit| (unit.climb, unit.drop) = (None, None),
            |unit| (unit.uphill, unit.downhill) = (0.0, 0.0),
            |unit| unit.transitions.clear(),
            |unit| unit.rotation = 0.0,
            |unit| unit.max_rotation = None,
            |unit| unit.ignore.clear(),
            |unit| unit.opaque = None,
        ];
        for plainer in plainer_units {
            self.attempt(|case| plainer(&mut case.units[0]));
            self.attempt(|case| plainer(&mut case.units[1]));
        }
        let plainer_asks: [fn(&mut Ask); 11] = [
            |ask| ask.values.clear(),
            |ask| ask.within = [0, 0],
            |ask| ask.max_cost = None,
            |ask| ask.nearest = false,
            |ask| ask.crowd.sight = false,
            |ask| ask.zoc = false,
            |ask| ask.crowd.facing = None,
            |ask| ask.crowd.arrive_facing = None,
            |ask| ask.crowd.diagonals_taken = 0,
            |ask| ask.spend = Spend::Exact,
            |ask| ask.attack = [0, 0],
        ];
        for i in 0..self.case.script.len() {
            for plainer in plainer_asks {
                self.attempt(|case| ask_at(case, i).into_iter().for_each(plainer));
            }
            self.thin(|case| Some(&mut ask_at(case, i)?.goals));
            self.thin(|case| Some(&mut ask_at(case, i)?.crowd.blocked));
            self.thin(|case| Some(&mut ask_at(case, i)?.crowd.enemies));
            self.thin(|case| Some(&mut ask_at(case, i)?.crowd.allies));
            self.thin(|case| Some(&mut ask_at(case, i)?.crowd.extra));
        }
    }

    fn clear_cells(&mut self) {
        let world = &self.case.world;
        let cells: Vec<Cell> = world.cells().filter(|&cell| world.terrain(cell) != '.').collect();
        for run in [256, 16, 1] {
            for cells in cells.chunks(run) {
                self.attempt(|case| cells.iter().for_each(|&cell| case.world.set(cell, '.')));
            }
        }
    }
}

fn ask_at(case: &mut Case, i: usize) -> Option<&mut Ask> {
    match &mut case.script[i] {
        Op::Ask(_, ask) => Some(ask),
        _ => None,
    }
}

fn cells_of(op: &mut Op) -> Vec<&mut Cell> {
    match op {
        Op::Set(at, _) | Op::Elevate(at, _) | Op::Surcharge(at, _) | Op::Chaser { at, .. } => {
            vec![at]
        }
        Op::Fill([from, to], ..) | Op::Crop([from, to], _) => vec![from, to],
        Op::Fence(from, to, _)
        | Op::Unfence(from, to)
        | Op::Link(from, to, ..)
        | Op::Unlink(from, to) => vec![from, to],
        Op::Ask(_, Ask { from, goals, crowd, .. }) => {
            let lists = [goals, &mut crowd.blocked, &mut crowd.enemies, &mut crowd.allies];
            let extra = crowd.extra.iter_mut().map(|extra| &mut extra.0);
            lists.into_iter().flatten().chain(extra).chain([from]).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether the case is still one that the generator could have made.
fn is_valid(case: &mut Case) -> bool {
    let Case { world, units, script } = case;
    let fits = |unit: &Unit| {
        unit.size.iter().all(|&side| side == 1 || side < world.width().min(world.height()))
    };
    let inside = |cell: Cell| world.on_map(cell) == Some(cell);
    let is_valid = |op: &mut Op| match op {
        Op::Ask(_, ask)
            if ask.goals.is_empty() || ![0, ask.goals.len()].contains(&ask.values.len()) =>
        {
            false
        }
        Op::Replace(unit) => fits(unit),
        _ => cells_of(op).into_iter().all(|cell| inside(*cell)),
    };
    world.can_wrap() && units.iter().all(fits) && script.iter_mut().all(is_valid)
}
