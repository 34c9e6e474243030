//! The distances to one target, worked out only as far as units need them: a search back from the
//! target that can stop and go on (Reverse Resumable A*; Silver, 2005).
//!
//! Invariant: on the map as it was searched, each cell with a distance above 0 has a step to a cell
//! with a smaller one. So a unit that keeps going downhill arrives, and one that finds no way
//! downhill knows that an edit has cut its route. Distances never make a step legal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::labels::{BLANK, Labels};
use super::occupancy::{HELD, each_covered};
use super::scale::{Heuristic, STEP, Scale};
use super::target::Target;
use crate::cells::shape::Cell;
use crate::crowd::NONE;
use crate::profile::steps::Steps;
use crate::profile::view::View;
use crate::types::status::Status;

/// The distance of a cell that has none yet.
pub(super) const UNKNOWN: u32 = BLANK >> 1;
/// A label is twice the distance, plus this while the cell is in the open list.
const OPEN: u32 = 1;
/// A route passes a held unit only if every other is longer by this much.
const PAST_HELD: u32 = 1024 * STEP;
/// After turning toward so many units, a search goes out evenly in all directions.
const MOST_TURNS: u8 = 8;
/// Each time that a search has done this much work, it looks whether its unit is shut in.
const LONG_SEARCH: u64 = 1 << 14;
const POCKET: usize = 1024;

pub(super) type OpenList = BinaryHeap<Reverse<(u64, Cell)>>;

/// What a search reads.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub view: &'a View,
    pub target: &'a Target,
    pub tolls: &'a [u8],
}

impl Ground<'_> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn toll(&self, position: Cell) -> u32 {
        let mut toll = 0;
        each_covered(&self.view.board.shape, position, self.view.size(), |cell| {
            toll = toll.max(self.tolls[cell as usize]);
        });
        if toll == HELD { PAST_HELD } else { u32::from(toll) * (STEP / 4) }
    }
}

#[derive(Clone, Default)]
pub(super) struct Guide {
    pub labels: Labels,
    pub open: OpenList,
    pub scale: Scale,
    /// The cell that the search heads for, how greedily in sixteenths, and how often it has turned.
    pub toward: Cell,
    pub weight: u8,
    pub turns: u8,
    /// How many of the target's rows have been entered, and whether any position of them was open.
    pub rows: u64,
    pub seeded: bool,
    pub work: u64,

    /// The tick at which it was begun, and how many edits the crowd had then seen.
    pub born: u32,
    pub edits: u32,
    pub party: u32,
    pub users: u32,
    /// Its share of the crowd's memory, when that was last counted.
    pub counted: usize,
}

impl Guide {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn distance(&self, cell: Cell) -> u32 {
        self.labels.get(cell) >> 1
    }

    /// A cell's distance; failing that, the least by one step to a cell that has one.
    #[inline]
    pub fn estimate(&self, steps: Steps, cell: Cell) -> u32 {
        let mut least = self.distance(cell);
        if least == UNKNOWN {
            steps.each(
                cell,
                #[inline(always)]
                |to, cost, _| {
                    least = least.min(self.distance(to) + self.scale.distance(cost));
                },
            );
        }
        least
    }

    /// Extends the distances to a cell beside them, on to which a unit has strayed.
    pub fn extend(&mut self, steps: Steps, cell: Cell) -> u32 {
        let distance = self.estimate(steps, cell);
        if distance != UNKNOWN {
            *self.labels.entry(cell) = distance << 1 | OPEN;
            if self.toward != NONE {
                let heuristic = Heuristic::new(steps.board, self.scale, self.toward, self.weight);
                self.open.push(Reverse((heuristic.key(cell, distance), cell)));
            }
        }
        distance
    }

    /// The best step downhill, as its end and its direction. Among equals
    /// it has the least `tie`, which is less than 256.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn descend(
        &self,
        steps: Steps,
        from: Cell,
        here: u32,
        tie: impl Fn(Cell, usize) -> u64,
    ) -> Option<(Cell, usize)> {
        let (mut least, mut best) = (u64::MAX, None);
        steps.each(
            from,
            #[inline(always)]
            |to, cost, dir| {
                let beyond = self.distance(to);
                if beyond < here {
                    let score = u64::from(beyond + self.scale.distance(cost)) << 8 | tie(to, dir);
                    if score < least {
                        (least, best) = (score, Some((to, dir)));
                    }
                }
            },
        );
        best
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.labels.bytes() + 32 * self.open.len()
    }

    /// Searches until the distance of `from` is final or there is proved to be none. Gives no
    /// status if the budget runs out first.
    pub fn search(&mut self, ground: Ground, from: Cell, budget: &mut u64) -> Option<Status> {
        if self.is_closed(from) {
            return Some(Status::Found);
        }
        if *budget == 0 {
            return None;
        }
        let (board, limit) = (&ground.view.board, self.work.saturating_add(*budget));
        let before = self.work;
        let heuristic = self.head_for(ground, from);
        let rows = ground.target.rows(ground.view);
        while self.rows < rows && self.work < limit {
            self.work += ground.target.each_in_row(ground.view, self.rows, |cell| {
                if std::mem::replace(self.labels.entry(cell), OPEN) != OPEN {
                    self.open.push(Reverse((heuristic.key(cell, 0), cell)));
                }
                self.seeded = true;
            });
            self.rows += 1;
        }
        let mut status = None;
        while status.is_none() && self.work < limit {
            let pause = (self.work / LONG_SEARCH + 1) * LONG_SEARCH;
            status = self.expand(ground, &heuristic, from, limit.min(pause));
            if status.is_none() && self.work == pause && self.is_shut_in(board.steps(), from) {
                status = Some(Status::Unreachable);
            }
        }
        *budget = budget.saturating_sub(self.work - before + board.links.len() as u64 / 4);
        status
    }

    #[inline]
    fn is_closed(&self, cell: Cell) -> bool {
        self.labels.get(cell) & OPEN == 0
    }

    /// Turns the search toward a cell, once it has got to the last. Distances that are final stay
    /// right, so only the open list changes.
    fn head_for(&mut self, ground: Ground, from: Cell) -> Heuristic {
        let board = &ground.view.board;
        let turns = self.toward == NONE || self.weight > 0 && self.is_closed(self.toward);
        if turns {
            self.toward = from;
            self.turns = self.turns.saturating_add(1);
            self.weight = if self.turns > MOST_TURNS { 0 } else { self.weight };
        }
        let heuristic = Heuristic::new(board, self.scale, self.toward, self.weight);
        if turns {
            let mut open = std::mem::take(&mut self.open).into_vec();
            self.work += open.len() as u64 / 4;
            for Reverse((key, cell)) in &mut open {
                *key = heuristic.key(*cell, self.distance(*cell));
            }
            self.open = open.into();
        }
        heuristic
    }

    fn expand(
        &mut self,
        ground: Ground,
        heuristic: &Heuristic,
        from: Cell,
        limit: u64,
    ) -> Option<Status> {
        let Self { labels, open, scale, work, .. } = self;
        let steps = ground.view.board.steps();
        // The best cell just found is most often the next, so it skips the heap.
        let mut best: Option<(u64, Cell)> = None;
        let mut status = None;
        while *work < limit && status.is_none() {
            let next = match (best.take(), open.peek_mut()) {
                (Some(best), Some(mut top)) if top.0 < best => std::mem::replace(&mut top.0, best),
                (Some(best), _) => best,
                (None, Some(top)) => std::collections::binary_heap::PeekMut::pop(top).0,
                (None, None) if self.seeded => return Some(Status::Unreachable),
                (None, None) => return Some(Status::GoalBlocked),
            };
            let (cell, label) = (next.1, labels.entry(next.1));
            if *label & OPEN == 0 {
                continue;
            }
            *label &= !OPEN;
            let distance = *label >> 1;
            *work += 1;
            steps.each_back(
                cell,
                #[inline(always)]
                |before, cost, _| {
                    let known = labels.entry(before);
                    if *known & OPEN == 0 {
                        return;
                    }
                    let through = distance + scale.distance(cost) + ground.toll(before);
                    if through >= *known >> 1 {
                        return;
                    }
                    *known = through << 1 | OPEN;
                    let found = (heuristic.key(before, through), before);
                    match &mut best {
                        Some(best) => {
                            open.push(Reverse(found.max(std::mem::replace(best, found.min(*best)))))
                        }
                        None => best = Some(found),
                    }
                },
            );
            status = (cell == from).then_some(Status::Found);
        }
        open.extend(best.map(Reverse));
        status
    }

    /// Whether all that can be reached from a cell is a small pocket that the search has not met.
    fn is_shut_in(&mut self, steps: Steps, from: Cell) -> bool {
        let (mut seen, mut stack) = (FxHashSet::from_iter([from]), vec![from]);
        while let Some(cell) = stack.pop() {
            self.work += 1;
            if seen.len() > POCKET || self.distance(cell) != UNKNOWN {
                return false;
            }
            steps.each(cell, |to, _, _| stack.extend(seen.insert(to).then_some(to)));
        }
        true
    }

    /// A cell, and the positions downhill from it to the target.
    pub fn descent(&self, steps: Steps, from: Cell) -> impl Iterator<Item = Cell> {
        let next =
            move |&cell: &Cell| Some(self.descend(steps, cell, self.distance(cell), |_, _| 0)?.0);
        std::iter::successors(Some(from), next)
    }
}
