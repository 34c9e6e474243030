//! Every cheapest way through a range, kept so that its paths can be given the shape that `ties` asks for.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::crossings::{self, Crossing};
use crate::cells::shape::{Cell, Shape};
use crate::profile::board::LINK;
use crate::profile::pose::State;
use crate::search::spaces::turns::Departure;
use crate::search::ties::bends::{self, Cheapest, Reached};
use crate::search::ties::line::Ruler;
use crate::search::trail::Footprint;
use crate::search::turn::Arrival;
use crate::types::choices::Ties;

#[derive(Clone)]
pub(super) struct Previews {
    ties: Ties,
    dirs: usize,
    /// For each arrival, the directions of the plain walks that lead on to another at its least cost.
    exits: Vec<u8>,
    /// The cheapest arrival at each cell.
    by_cell: OnceLock<FxHashMap<Cell, u32>>,
}

fn by_cell(all: &[Arrival]) -> FxHashMap<Cell, u32> {
    let mut cheapest = FxHashMap::default();
    for (index, arrival) in (0..).zip(all) {
        let known: &mut u32 = cheapest.entry(arrival.cell).or_insert(index);
        if arrival.spent < all[*known as usize].spent {
            *known = index;
        }
    }
    cheapest
}

impl Previews {
    /// For a unit of one pose. `distances` hold the arrivals' costs, if the search left them there.
    pub fn new(
        departure: Departure,
        ties: Ties,
        all: &[Arrival],
        least: Option<&dyn Fn(Cell) -> Option<u64>>,
    ) -> Self {
        let Departure { scene, allowance, start, .. } = departure;
        let (steps, may_cross, index) =
            (scene.steps(), crossings::are_possible(scene.view), OnceLock::new());
        let least = |cell: Cell| match least {
            Some(least) => least(cell),
            None => index.get_or_init(|| by_cell(all)).get(&cell).map(|&at| all[at as usize].spent),
        };
        let exits = |&Arrival { cell, spent, .. }: &Arrival| {
            let mut exits = 0u16;
            if let Some(limit) = allowance
                .limit(spent)
                .filter(|_| cell == start || !allowance.is_controlled(scene, cell))
            {
                steps.each(cell, |to, step, dir| {
                    let leads_on = (spent + step <= limit) & (least(to) == Some(spent + step));
                    exits |= u16::from(
                        leads_on && !(may_cross && Crossing::of(scene, cell, to, dir).is_some()),
                    ) << dir;
                });
            }
            exits as u8
        };
        Self {
            ties,
            dirs: steps.board.dirs,
            exits: all.iter().map(exits).collect(),
            by_cell: index,
        }
    }

    /// Another way between two arrivals that plain walks join, given as the arrivals on one such way.
    pub fn reshaped(&self, shape: &Shape, all: &[Arrival], chain: &[usize]) -> Vec<Footprint> {
        let print =
            |&index: &usize| Footprint { cell: all[index].cell, dir: 0, cost: all[index].spent };
        let mut prints = Vec::from_iter(chain.iter().map(print));
        prints[0].dir = LINK as u8;
        for index in 1..prints.len() {
            let leads = |&dir: &usize| {
                shape.neighbor(prints[index - 1].cell, dir) == Some(prints[index].cell)
            };
            prints[index].dir = (0..self.dirs).find(leads).unwrap_or(LINK) as u8;
        }
        let ways = Ways { previews: self, shape, all, end: prints[prints.len() - 1].cell };
        if self.ties == Ties::Line {
            Ruler { shape, dirs: self.dirs, step: |cell, dir| ways.step(cell, dir) }
                .pull(&mut prints);
            return prints;
        }
        let start =
            Reached { state: State { cell: prints[0].cell, pose: 0 }, cost: prints[0].cost };
        bends::fewest(&ways, std::iter::once(start)).unwrap_or(prints)
    }
}

/// The ways to one cell.
struct Ways<'a> {
    previews: &'a Previews,
    shape: &'a Shape,
    all: &'a [Arrival],
    end: Cell,
}

impl Ways<'_> {
    fn step(&self, cell: Cell, dir: usize) -> Option<(Cell, u64)> {
        let index = self.previews.by_cell.get_or_init(|| by_cell(self.all));
        let from = *index.get(&cell)? as usize;
        let to =
            self.shape.neighbor(cell, dir).filter(|_| self.previews.exits[from] >> dir & 1 == 1)?;
        Some((to, self.all[*index.get(&to)? as usize].spent - self.all[from].spent))
    }
}

impl Cheapest for Ways<'_> {
    fn counts(&self) -> [usize; 2] {
        [self.previews.dirs, 1]
    }

    fn walk(&self, from: Reached, dir: usize) -> Option<Reached> {
        let (cell, step) = self.step(from.state.cell, dir)?;
        Some(Reached { state: State { cell, pose: 0 }, cost: from.cost + step })
    }

    fn is_end(&self, at: Reached) -> bool {
        at.state.cell == self.end
    }
}
