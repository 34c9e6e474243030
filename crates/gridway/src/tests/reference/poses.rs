//! The reference's facing and count of diagonals, and the walks that a list of cells could be.

use super::steps::{Exit, twelve_hundredths};
use super::world::COMPASS;
use super::{Cell, Mover, STRAIGHT};
use crate::Facing;

/// How a unit stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stand {
    pub at: Cell,
    /// An index into the compass.
    facing: Option<usize>,
    pub odd: bool,
}

impl Stand {
    pub fn facing(self) -> Option<Facing> {
        self.facing.map(|point| COMPASS[point])
    }
}

/// One way to follow a list of cells. There are several only where a link joins neighbours.
#[derive(Clone, Debug)]
pub struct Walk {
    /// At each cell, how the unit stands and the cost so far.
    pub stands: Vec<Stand>,
    pub costs: Vec<u64>,
    pub exits: Vec<Exit>,
}

impl Walk {
    pub fn end(&self) -> (Stand, u64) {
        (self.stands[self.exits.len()], self.costs[self.exits.len()])
    }
}

fn point(facing: Option<Facing>) -> Option<usize> {
    COMPASS.iter().position(|&point| Some(point) == facing)
}

impl Mover<'_> {
    /// The facings that the unit can step in, clockwise.
    pub fn facings(&self) -> Vec<Facing> {
        let from = self.world.origin;
        let ways: Vec<_> =
            self.directions(from).iter().map(|&(to, _)| self.world.facing(from, to)).collect();
        COMPASS.into_iter().filter(|point| ways.contains(point)).collect()
    }

    pub fn rotates(&self) -> bool {
        self.unit.rotation > 0.0 || self.unit.max_rotation.is_some()
    }

    pub fn alternates(&self) -> bool {
        self.unit.eight && self.unit.diagonal.is_none()
    }

    /// How the question's unit starts.
    pub fn start(&self, at: Cell) -> Stand {
        Stand {
            at,
            facing: point(self.crowd.facing),
            odd: self.alternates() && self.crowd.diagonals_taken % 2 == 1,
        }
    }

    /// Every way to stand that costs tell apart, in the order of [`Self::number`].
    pub fn stands(&self) -> Vec<Stand> {
        let stands = |at| {
            (0..self.stands_per_cell()).map(move |i| Stand {
                at,
                facing: (i / 2).checked_sub(1),
                odd: i % 2 == 1,
            })
        };
        self.world.cells().flat_map(stands).collect()
    }

    pub fn stands_per_cell(&self) -> usize {
        if self.rotates() { 18 } else { 1 + usize::from(self.alternates()) }
    }

    pub fn number(&self, stand: Stand) -> usize {
        let facing = stand.facing.filter(|_| self.rotates()).map_or(0, |point| point + 1);
        self.world.index(stand.at) * self.stands_per_cell() + 2 * facing + usize::from(stand.odd)
    }

    /// The cost of rotating to a facing, if that is allowed.
    pub fn rotation(&self, stand: Stand, to: Option<Facing>) -> Option<u64> {
        let (Some(from), Some(to), true) = (stand.facing(), to, self.rotates()) else {
            return Some(0);
        };
        let facings = self.compass.get_or_init(|| self.facings());
        let place = |facing| facings.iter().position(|&other| other == facing);
        let apart = place(from)?.abs_diff(place(to)?);
        let notches = apart.min(facings.len() - apart) as u64;
        let cost = notches * twelve_hundredths(self.unit.rotation) * STRAIGHT;
        self.unit.max_rotation.is_none_or(|most| notches <= most).then_some(cost)
    }

    fn take(&self, from: Stand, exit: &Exit) -> Option<(Stand, u64)> {
        let odd = from.odd ^ (exit.diagonal && self.alternates());
        let cost = exit.costs[usize::from(from.odd)] + self.rotation(from, exit.heading)?;
        Some((Stand { at: exit.to, facing: point(exit.heading).or(from.facing), odd }, cost))
    }

    /// Every legal step of a unit that stands so, with its cost.
    pub fn moves(&self, from: Stand) -> Vec<(Stand, u64)> {
        self.exits(from.at).iter().filter_map(|exit| self.take(from, exit)).collect()
    }

    /// Every legal way to follow the cells, the first of which is where the unit stands.
    pub fn walks(&self, from: Stand, cells: &[Cell]) -> Vec<Walk> {
        let mut walks = vec![Walk { stands: vec![from], costs: vec![0], exits: Vec::new() }];
        for &next in cells.iter().skip(1) {
            for walk in std::mem::take(&mut walks) {
                let (stand, so_far) = walk.end();
                let exits = self.exits(stand.at).iter().filter(|exit| exit.to == next);
                let ways: Vec<_> =
                    exits.filter_map(|exit| Some((*exit, self.take(stand, exit)?))).collect();
                for (mut walk, (exit, (stand, cost))) in
                    std::iter::repeat_n(walk, ways.len()).zip(ways)
                {
                    walk.exits.push(exit);
                    walk.stands.push(stand);
                    walk.costs.push(so_far + cost);
                    walks.push(walk);
                }
            }
        }
        walks
    }
}
