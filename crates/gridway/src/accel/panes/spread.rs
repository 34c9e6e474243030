//! The best-first loop over panes: Dijkstra's algorithm without a beacon, and A* with one.
//!
//! Invariant: on a cheapest path, the last position from the goal's end whose level is right lies
//! in a waiting pane, whose state is at least that level less the beacon's bound there. Or it is
//! the start. So once no state is above the start's level, that level is right.

use super::beacon::Beacon;
use super::lanes::{Job, Lanes, Square, load_rows, store_rows};
use super::lattice::{PITCH, Pane};
use super::scale::FULL;
use super::settle::{Layout, Rim, settle};
use super::sheet::{RESTING, Sheet};
use crate::cells::area::Area;
use crate::cells::shape::Cell;
use crate::profile::board::{LINK, Steps, Word};
use crate::profile::prices::PriceRange;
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

pub(super) struct Spread<'a, 'b> {
    pub steps: Steps<'a>,
    pub sheet: &'a mut Sheet,
    pub queue: &'a mut Queue,
    pub layout: &'a Layout,
    pub beacon: Option<Beacon<'b>>,
    /// A path that brings no more than this level to the start is of no use.
    pub floor: i32,
}

impl Job for &mut Spread<'_, '_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        if self.steps.board.dirs == 4 { self.drain::<L, false>() } else { self.drain::<L, true>() }
    }
}

impl Spread<'_, '_> {
    /// Starts from seeds, each with its cost.
    pub fn sow(&mut self, seeds: &[(Cell, u64)]) {
        let (scale, PriceRange { least, most: dearest }) = (self.sheet.scale, self.steps.prices());
        let step = |price: u64| price * STRAIGHT / scale.unit;
        self.queue.buckets.begin(0, step(least), 32 * step(dearest));
        self.queue.batch.clear();
        seeds.iter().for_each(|&(cell, cost)| self.offer(cell, FULL - scale.units(cost)));
    }

    #[inline(always)]
    fn drain<L: Lanes, const SLANT: bool>(&mut self) {
        let (mut served, mut ahead) = (0, None);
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
            let promise = std::mem::replace(state, RESTING);
            if promise > self.floor {
                let rims = self.visit::<L, SLANT>(pane);
                ahead = self.pass_on::<L, SLANT>(pane, rims, promise);
            }
        }
    }

    #[inline(always)]
    fn visit<L: Lanes, const SLANT: bool>(&mut self, pane: Pane) -> [Rim<L>; 2] {
        let (board, corner) = (self.steps.board, pane.corner());
        if let Some(beacon) = &mut self.beacon {
            beacon.expect(pane);
        }
        let words = self.words::<L>(corner);
        let (first, Sheet { levels, stride, scale, .. }) =
            (self.sheet.slot(corner), &mut *self.sheet);
        let mut rows = load_rows::<L, _>(&levels[first..], *stride);
        let rims = settle::<L, SLANT>(&mut rows, words, (self.layout, corner), scale.factors);
        store_rows(rows, &mut levels[first..], *stride);
        if board.shape.wrap != Wrap::None || !board.links.is_empty() {
            let mut any = words[0];
            for row in words {
                any = any.or(row);
            }
            if !any.and(L::splat(Word::IRREGULAR as i32)).is_zero() {
                self.leap(corner);
            }
        }
        if let Some(beacon) = &self.beacon {
            let level = self.sheet.level(beacon.start);
            if level > self.floor {
                // Rounded steps may hide a cheaper path just below the best, and it needs levels too.
                let doubt =
                    self.sheet.scale.shortfall.map_or(0, |parts| (FULL - level) / parts + 2);
                self.floor = self.floor.max(level - doubt);
            }
        }
        rims
    }

    /// A pane's words, with 0 where it hangs over the map's edge.
    #[inline(always)]
    fn words<L: Lanes>(&self, corner: Pos) -> Square<L> {
        let Steps { board, patch, .. } = self.steps;
        if !board.shape.contains(Pos::new(corner.x + PITCH, corner.y + PITCH)) {
            return load_rows(&self.overhanging_words(corner), 8);
        }
        let (first, width) = (board.shape.cell(corner) as usize, board.shape.width as u32);
        let mut words = load_rows::<L, _>(&board.words[first..], width);
        if !patch.is_empty() {
            for (words, patch) in words.iter_mut().zip(load_rows(&patch[first..], width)) {
                *words = words.xor(patch);
            }
        }
        words
    }

    #[inline(never)]
    fn overhanging_words(&self, corner: Pos) -> [Word; 64] {
        let (shape, mut words) = (&self.steps.board.shape, [Word(0); 64]);
        for y in 0..(shape.height - corner.y).min(8) {
            for x in 0..(shape.width - corner.x).min(8) {
                let cell = shape.cell(Pos::new(corner.x + x, corner.y + y));
                words[(8 * y + x) as usize] = self.steps.word(cell);
            }
        }
        words
    }

    /// Queues the neighbours that share a position whose level rose. Returns one that is as
    /// promising as this pane was, to be visited at once: that crosses open ground in a line.
    #[inline(always)]
    fn pass_on<L: Lanes, const SLANT: bool>(
        &mut self,
        pane: Pane,
        [before, after]: [Rim<L>; 2],
        promise: i32,
    ) -> Option<Pane> {
        let mut hopes = after;
        for side in 0..4 {
            if let Some(beacon) = &mut self.beacon {
                hopes[side] = hopes[side].sub(beacon.along(pane, side));
            }
            hopes[side] = hopes[side].and(after[side].greater(before[side]));
        }
        let ([a, b, c, d], top, bottom) =
            (L::greatest(hopes), hopes[0].to_array(), hopes[1].to_array());
        let hopes = [a, b, c, d, top[0], top[7], bottom[0], bottom[7]];
        let (lattice, mut better) = (self.sheet.lattice, 0u32);
        for (way, &hope) in hopes[..if SLANT { 8 } else { 4 }].iter().enumerate() {
            let state = self.sheet.states[lattice.index(pane.moved(Pane::AROUND[way]))];
            better |= u32::from(hope > state.max(self.floor)) << way;
        }
        let (mut ahead, mut nearest) = (None, i64::MAX);
        while better != 0 {
            let way = better.trailing_zeros() as usize % 8;
            better &= better - 1;
            let next = pane.moved(Pane::AROUND[way]);
            self.enqueue(next, hopes[way]);
            if let Some(Beacon { start, .. }) =
                self.beacon.as_ref().filter(|_| hopes[way] >= promise)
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

    #[inline(always)]
    fn enqueue(&mut self, pane: Pane, hope: i32) {
        let index = self.sheet.lattice.index(pane);
        if std::mem::replace(&mut self.sheet.states[index], hope) == 0 {
            self.sheet.touched.push(pane);
            self.prefetch(pane.corner());
        }
        self.queue.buckets.push((FULL - hope) as u64, pane);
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

    /// Carries a pane's levels back over the steps that no pane holds: links and seams.
    #[inline(never)]
    fn leap(&mut self, corner: Pos) {
        let (steps, shape) = (self.steps, &self.steps.board.shape);
        for pos in Area::square(corner, 8).positions().filter(|&pos| shape.contains(pos)) {
            let (cell, level) = (shape.cell(pos), self.sheet.level(pos));
            if level > 0 && steps.word(cell).is_irregular() {
                steps.each_back(cell, |from, cost, dir| {
                    let Pos { x, y, .. } = shape.pos(from);
                    if dir == LINK || x.abs_diff(pos.x).max(y.abs_diff(pos.y)) > 1 {
                        self.offer(from, level - self.sheet.scale.units(cost));
                    }
                });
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
        let hope = level - self.beacon.as_mut().map_or(0, |beacon| beacon.at(pos));
        // The sheet must stay 0 outside the touched panes, and a hope this low touches none.
        let hope = hope.max(RESTING + 1);
        self.sheet.levels[slot] = level;
        for across in -i16::from(pos.x % PITCH == 0)..=0 {
            for down in -i16::from(pos.y % PITCH == 0)..=0 {
                let pane = Pane::at(pos).moved((across, down));
                if hope > self.sheet.states[self.sheet.lattice.index(pane)] {
                    self.enqueue(pane, hope);
                }
            }
        }
    }
}
