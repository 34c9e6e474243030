//! The best-first loop over panes: Dijkstra's algorithm without a heuristic, and A* with one.
//!
//! Invariant: on a cheapest path, the last position from the goal's end whose level is right lies
//! in a waiting pane, whose priority is at least that level less the heuristic's bound there. Or it is
//! the start. So once no priority is above the start's level, that level is right.

use super::heuristic::PaneHeuristic;
use super::lanes::{Job, Lanes, Square, load_rows, store_rows};
use super::read;
use super::scale::FULL;
use super::settle::{ExitTable, PaneSteps, Rim, settle};
use super::sheet::{RESTING, Sheet};
use crate::accel::lattice::{PITCH, Pane};
use crate::cells::shape::Cell;
use crate::profile::board::{LINK, Steps, Word};
use crate::search::buckets::Buckets;
use crate::search::cpu;
use crate::types::choices::Wrap;
use crate::types::cost::STRAIGHT;
use crate::types::pos::Pos;

/// The waiting panes.
#[derive(Clone, Default)]
pub(super) struct Queue {
    buckets: Buckets<Pane>,
    /// The lowest bucket's panes, first come first served. A pane then seldom needs a second visit,
    /// since the neighbours that feed it have had theirs.
    batch: Vec<Pane>,
}

pub(super) struct BestFirst<'a, 'b> {
    pub steps: Steps<'a>,
    pub sheet: &'a mut Sheet,
    pub queue: &'a mut Queue,
    pub exits: &'a ExitTable,
    pub heuristic: Option<PaneHeuristic<'b>>,
    /// A path that brings no more than this level to the start is of no use.
    pub floor: i32,
}

impl Job for &mut BestFirst<'_, '_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        match (self.steps.board.dirs, self.steps.board.tolls.is_empty()) {
            (4, true) => self.drain::<L, false, false>(),
            (_, true) => self.drain::<L, true, false>(),
            (_, false) => self.drain::<L, true, true>(),
        }
    }
}

impl BestFirst<'_, '_> {
    /// Starts from seeds, each with its cost.
    pub fn sow(&mut self, seeds: &[(Cell, u64)]) {
        let (scale, board) = (self.sheet.scale, self.steps.board);
        let usual = self.heuristic.as_ref().map_or(0, |heuristic| heuristic.exact.metric.straight);
        let dearest = self.steps.prices().most * STRAIGHT + board.tolls.dearest;
        self.queue.buckets.begin(
            0,
            usual.max(board.least_step) / scale.unit,
            32 * dearest / scale.unit,
        );
        self.queue.batch.clear();
        seeds.iter().for_each(|&(cell, cost)| self.offer(cell, FULL - scale.units(cost)));
    }

    #[inline(always)]
    fn drain<L: Lanes, const SLANT: bool, const TOLLS: bool>(&mut self) {
        let (mut served, mut ahead, tolls) = (0, None, &mut [[L::splat(0); 8]; 8]);
        loop {
            let pane = match ahead.take() {
                Some(pane) => pane,
                None => {
                    let Queue { buckets, batch } = &mut *self.queue;
                    if served == batch.len() {
                        let Some(bucket) = buckets.lowest((FULL - self.floor) as u64) else {
                            return;
                        };
                        batch.clear();
                        batch.append(bucket);
                        served = 0;
                    }
                    served += 1;
                    batch[served - 1]
                }
            };
            let state = &mut self.sheet.states[self.sheet.lattice.index(pane)];
            let served_at = std::mem::replace(state, RESTING);
            if served_at > self.floor {
                let rim = self.visit::<L, SLANT, TOLLS>(pane, tolls);
                ahead = self.pass_on::<L, SLANT>(pane, rim, served_at);
            }
        }
    }

    #[inline(always)]
    fn visit<L: Lanes, const SLANT: bool, const TOLLS: bool>(
        &mut self,
        pane: Pane,
        tolls: &mut [Square<L>; 8],
    ) -> Rim<L> {
        let (board, corner) = (self.steps.board, pane.corner());
        if let Some(heuristic) = &mut self.heuristic {
            heuristic.expect(pane);
        }
        let (first, Sheet { levels, stride, scale, .. }) =
            (self.sheet.slot(corner), &mut *self.sheet);
        let words = read::words::<L>(self.steps, corner);
        if TOLLS {
            read::tolls(self.steps, corner, scale.toll_factor, tolls);
        }
        let steps = PaneSteps {
            table: self.exits,
            corner,
            words,
            factors: scale.factors,
            tolls: TOLLS.then_some(tolls),
        };
        let mut rows = load_rows::<L, _>(&levels[first..], *stride);
        let rim = settle::<L, SLANT>(&mut rows, &steps);
        store_rows(rows, &mut levels[first..], *stride);
        if board.shape.wrap != Wrap::None || !board.links.is_empty() || !board.stairs.is_empty() {
            let irregular = with_bit(words, Word::IRREGULAR);
            if irregular != 0 {
                self.leap(corner, irregular);
            }
        }
        if let Some(heuristic) = &self.heuristic {
            let level = self.sheet.level(heuristic.start);
            if level > self.floor && !heuristic.keeps_ties {
                // Rounded steps may hide a cheaper path just below the best, and it needs levels too.
                let doubt =
                    self.sheet.scale.shortfall.map_or(0, |parts| (FULL - level) / parts + 2);
                self.floor = self.floor.max(level - doubt);
            }
        }
        rim
    }

    /// Queues the neighbours that share a position whose level rose. Returns one whose
    /// priority is no lower than this pane's was, to be visited at once: that crosses open ground in a line.
    #[inline(always)]
    fn pass_on<L: Lanes, const SLANT: bool>(
        &mut self,
        pane: Pane,
        Rim { before, after }: Rim<L>,
        served_at: i32,
    ) -> Option<Pane> {
        let mut priorities = after;
        if let Some(heuristic) = &mut self.heuristic {
            for (priority, bounds) in priorities.iter_mut().zip(heuristic.round(pane)) {
                *priority = priority.sub(bounds);
            }
        }
        for side in 0..4 {
            priorities[side] = priorities[side].and(after[side].greater(before[side]));
        }
        let ([a, b, c, d], top, bottom) =
            (L::greatest(priorities), priorities[0].to_array(), priorities[1].to_array());
        let priorities = [a, b, c, d, top[0], top[7], bottom[0], bottom[7]];
        let (lattice, mut better) = (self.sheet.lattice, 0u32);
        for (way, &priority) in priorities[..if SLANT { 8 } else { 4 }].iter().enumerate() {
            let state = self.sheet.states[lattice.index(pane.moved(Pane::AROUND[way]))];
            better |= u32::from(priority > state.max(self.floor)) << way;
        }
        let (mut ahead, mut nearest) = (None, i64::MAX);
        while better != 0 {
            let way = better.trailing_zeros() as usize % 8;
            better &= better - 1;
            let next = pane.moved(Pane::AROUND[way]);
            self.enqueue(next, priorities[way]);
            if let Some(PaneHeuristic { start, .. }) =
                self.heuristic.as_ref().filter(|_| priorities[way] >= served_at)
            {
                let Pos { x, y, .. } = next.corner();
                let gap = i64::from(x + 3 - start.x).pow(2) + i64::from(y + 3 - start.y).pow(2);
                if gap < nearest {
                    (ahead, nearest) = (Some(next), gap);
                }
            }
        }
        ahead
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn enqueue(&mut self, pane: Pane, priority: i32) {
        let index = self.sheet.lattice.index(pane);
        if std::mem::replace(&mut self.sheet.states[index], priority) == 0 {
            self.sheet.touched.push(pane);
            self.prefetch(pane.corner());
        }
        self.queue.buckets.push((FULL - priority) as u64, pane);
    }

    #[inline(always)]
    fn prefetch(&self, corner: Pos) {
        let (board, sheet) = (self.steps.board, &*self.sheet);
        let words = board.words.as_ptr().wrapping_add(board.shape.cell(corner) as usize);
        let levels = sheet.levels.as_ptr().wrapping_add(sheet.slot(corner));
        for row in 0..8 {
            // A row often lies across two cache lines.
            for end in [0, 7] {
                cpu::prefetch(words.wrapping_add(row * board.shape.width as usize + end));
                cpu::prefetch(levels.wrapping_add(row * sheet.stride as usize + end));
            }
        }
    }

    /// Carries a pane's levels back over the steps that no pane holds: links, stairs and seams.
    /// `irregular` has a bit for each position that may have any, by rows.
    #[inline(never)]
    fn leap(&mut self, corner: Pos, mut irregular: u64) {
        let (steps, board) = (self.steps, self.steps.board);
        while irregular != 0 {
            let slot = irregular.trailing_zeros() as i32;
            irregular &= irregular - 1;
            let pos = corner.moved(slot % 8, slot / 8);
            let (cell, level) = (board.shape.cell(pos), self.sheet.level(pos));
            if level <= 0 || !steps.word(cell).is_open() {
                continue;
            }
            let mut offer = |from: Cell, cost: u64, dir: usize| {
                let Pos { x, y, .. } = board.shape.pos(from);
                if dir >= LINK || x.abs_diff(pos.x).max(y.abs_diff(pos.y)) > 1 {
                    self.offer(from, level - self.sheet.scale.units(cost));
                }
            };
            match board.shape.wrap {
                Wrap::None => steps.each_shortcut_back(cell, &mut offer),
                _ => steps.each_back(cell, offer),
            }
        }
    }

    /// Raises one position's level, if this one is higher, and queues every pane that holds it.
    #[inline(never)]
    fn offer(&mut self, cell: Cell, level: i32) {
        let pos = self.steps.board.shape.pos(cell);
        let slot = self.sheet.slot(pos);
        if level <= self.sheet.levels[slot] {
            return;
        }
        let priority = level - self.heuristic.as_ref().map_or(0, |heuristic| heuristic.at(pos));
        // The sheet must stay 0 outside the touched panes, and a priority this low touches none.
        let priority = priority.max(RESTING + 1);
        self.sheet.levels[slot] = level;
        for across in -i16::from(pos.x % PITCH == 0)..=0 {
            for down in -i16::from(pos.y % PITCH == 0)..=0 {
                let pane = Pane::at(pos).moved((across, down));
                if priority > self.sheet.states[self.sheet.lattice.index(pane)] {
                    self.enqueue(pane, priority);
                }
            }
        }
    }
}

/// A bit for each of a pane's words that has this one, by rows.
#[inline(always)]
fn with_bit<L: Lanes>(words: Square<L>, bit: u32) -> u64 {
    let (bit, mut halves) = (L::splat(bit as i32), [L::splat(0); 2]);
    for (row, words) in words.into_iter().enumerate() {
        let places = L::load(&[1, 2, 4, 8, 16, 32, 64, 128]).mul(L::splat(1 << (8 * (row % 4))));
        halves[row / 4] = halves[row / 4].or(words.and(bit).equal(bit).and(places));
    }
    let [low, high] = [halves[0].to_array(), halves[1].to_array()];
    let fold =
        |lanes: [i32; 8]| u64::from(lanes.into_iter().fold(0, |all, lane| all | lane) as u32);
    fold(low) | fold(high) << 32
}
