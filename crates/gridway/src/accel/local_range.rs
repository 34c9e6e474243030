//! A range that stays near its start, which is nearly every one that a game asks for.
//!
//! It is Dijkstra's algorithm on a bucket queue, as in `search/turn.rs`, in a *window* round the
//! start. Costs then fit 32 bits and a table that stays in the processor's nearest cache, however
//! wide the map, and a whole queue entry fits one register.

use std::hint::select_unpredictable;

use crate::cells::shape::{Cell, Shape};
use crate::profile::board::Steps;
use crate::profile::features::Features;
use crate::search::relax::prefetch_round;
use crate::search::spaces::turns::Departure;
use crate::search::turn::Arrival;
use crate::sorting::SortSmall;
use crate::types::choices::Spend;
use crate::types::cost::STRAIGHT;

/// The widest window, and the slots of its table.
const SIDE: usize = 128;
const SLOTS: usize = SIDE * SIDE;
/// The most buckets, which a step's cost must not span.
const RING: usize = 64;
/// How many entries are listed before they are filed.
const IMPROVED: usize = 64;
const UNREACHED: u32 = u32::MAX;

/// What has been spent, then the position's slot in the window, then the index of the arrival that
/// the step came from; 32, 16 and 16 bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    #[inline(always)]
    fn new(spent: u64, slot: usize, parent: usize) -> Self {
        Self(spent << 32 | (slot as u64) << 16 | parent as u64)
    }

    #[inline(always)]
    fn spent(self) -> u64 {
        self.0 >> 32
    }

    #[inline(always)]
    fn slot(self) -> usize {
        (self.0 >> 16) as usize % SLOTS
    }

    #[inline(always)]
    fn parent(self) -> u32 {
        (self.0 as u16).into()
    }

    /// After a step to the slot this far on, which must be in the window.
    #[inline(always)]
    fn moved(self, stride: i32, cost: u64) -> Self {
        Self(self.0.wrapping_add(cost << 32).wrapping_add_signed(i64::from(stride) << 16))
    }
}

#[derive(Clone, Default)]
pub(crate) struct LocalRange {
    /// By slot. [`UNREACHED`] but for those in `used`.
    costs: Vec<u32>,
    ring: Vec<Vec<Entry>>,
    batch: Vec<Entry>,
    left_over: Vec<Entry>,
    /// The slots that have a cost.
    used: Vec<u16>,
    /// The last range's.
    window: Window,
    /// How many arrivals the last range had, which the next is likely to need room for.
    expected: usize,
}

/// Where a window lies on the map.
#[derive(Clone, Copy, Default)]
struct Window {
    start: Cell,
    /// Its side is 2 to this power.
    bits: u32,
    /// The cell of slot 0, which may be off the map.
    corner: Cell,
    /// A bucket is 2 to this power wide.
    shift: u32,
}

impl LocalRange {
    /// Links and stairs are honoured until the range comes to one.
    pub const HONOURS: Features = Features::of(&[
        Features::HEXAGONS,
        Features::WRAP,
        Features::FLOORS,
        Features::PRICES,
        Features::CUT_CORNERS,
        Features::FENCES,
        Features::LINKS,
        Features::STAIRS,
        Features::TOLLS,
        Features::UNITS,
        Features::SLIP,
        Features::EXTRA,
    ]);

    /// Every position that the turn can come to, at its least cost, cheapest first. None if the
    /// budget or the prices are too great for a window, or a link, stairs or a seam leads out of it.
    #[inline]
    pub fn play(&mut self, departure: Departure) -> Option<Vec<Arrival>> {
        let Departure { scene, start, allowance, .. } = departure;
        let (steps, board) = (scene.steps(), &scene.view.board);
        let dearest = steps.prices().most * board.lengths[7] + steps.dearest_toll();
        let side = (2 * (allowance.budget / board.least_step + 2) + 1).next_power_of_two();
        let shift = board.least_step.ilog2();
        // Unless a step may overspend, one that costs more than the budget is never queued.
        let queued =
            if allowance.spend == Spend::Exact { dearest.min(allowance.budget) } else { dearest };
        if side > SIDE as u64
            || allowance.budget + queued >= UNREACHED.into()
            || queued >> shift >= RING as u64 - 1
        {
            return None;
        }
        if self.costs.is_empty() {
            (self.costs, self.ring) = (vec![UNREACHED; SLOTS], vec![Vec::new(); RING]);
        }
        prefetch_round(board, start, allowance.budget);
        let costs = &mut self.costs[..SLOTS];
        self.used.drain(..).for_each(|slot| costs[usize::from(slot) % SLOTS] = UNREACHED);
        let corner = start.wrapping_sub(side as Cell / 2 * (board.shape.width as Cell + 1));
        let (window, mut arrivals) = (
            Window { start, bits: side.ilog2(), corner, shift },
            Vec::with_capacity(self.expected),
        );
        self.window = window;
        let finished = self.drain(departure, &mut arrivals);
        if !finished {
            let rest = self.ring.iter_mut().flat_map(|bucket| bucket.drain(..));
            self.used.extend(rest.map(|entry| entry.slot() as u16));
        }
        self.expected = (arrivals.len() + arrivals.len() / 2).min(4096);
        finished.then_some(arrivals)
    }

    /// The cost of a position in the last range.
    pub fn cost(&self, shape: &Shape, cell: Cell) -> Option<u64> {
        let (side, pos, start) =
            (1 << self.window.bits, shape.pos(cell), shape.pos(self.window.start));
        let (x, y) = (pos.x - start.x + side / 2, pos.y - start.y + side / 2);
        let inside = (0..side).contains(&x) && (0..side).contains(&y) && pos.z == start.z;
        inside
            .then(|| self.costs[(y * side + x) as usize])
            .filter(|&cost| cost != UNREACHED)
            .map(u64::from)
    }

    /// Returns false, with every slot that has a cost in `used` or the ring, if it had to give up.
    fn drain(
        &mut self,
        Departure { scene, allowance, .. }: Departure,
        arrivals: &mut Vec<Arrival>,
    ) -> bool {
        let Self { costs, ring, batch, left_over, used, window, .. } = self;
        let (Some(costs), Some(ring)) = (costs.first_chunk_mut(), ring.first_chunk_mut::<RING>())
        else {
            return false;
        };
        let (board, side) = (&scene.view.board, 1 << window.bits);
        let strides = board.shape.strides(side as i32);
        let mut frontier = Frontier {
            steps: scene.steps(),
            window: *window,
            strides,
            costs,
            ring,
            waiting: 0,
            limit: 0,
        };
        frontier.offer(Entry::new(0, side / 2 * (side + 1), 0));
        let (mut current, mut inside, width) = (0, true, board.shape.width as Cell);
        while frontier.waiting > 0 && inside {
            batch.clear();
            batch.append(&mut frontier.ring[current % RING]);
            (current, frontier.waiting) = (current + 1, frontier.waiting - batch.len());
            let Some(first) = batch.first().map(|entry| entry.spent()) else { continue };
            let is_current =
                |entry: &Entry| u64::from(frontier.costs[entry.slot()]) == entry.spent();
            if !batch
                .iter()
                .fold(true, |plain, entry| plain & (entry.spent() == first) & is_current(entry))
            {
                batch.retain(is_current);
                batch.sort_small();
            }
            let (index, window) = (arrivals.len(), *window);
            arrivals.extend(batch.iter().map(|&entry| Arrival {
                spent: entry.spent(),
                cell: window.cell(entry, width),
                parent: entry.parent(),
            }));
            used.extend(batch.iter().map(|entry| entry.slot() as u16));
            batch
                .iter_mut()
                .zip(index..)
                .for_each(|(entry, index)| *entry = Entry::new(entry.spent(), entry.slot(), index));

            // The dearest arrival is the first to run out of budget.
            let goes_on = |&entry: &Entry| {
                allowance.affords(entry.spent(), 1)
                    && (index == 0 || !allowance.is_controlled(scene, window.cell(entry, width)))
            };
            if !allowance.controllers.is_empty() || !batch.last().is_none_or(goes_on) {
                batch.retain(goes_on);
            }
            frontier.limit = batch
                .first()
                .and_then(|entry| allowance.limit(entry.spent()))
                .unwrap_or(0)
                .min(u64::from(UNREACHED) - 1);
            match (board.dirs, frontier.steps.patch.is_empty()) {
                (4, true) => frontier.relax::<4, false>(batch, left_over),
                (4, false) => frontier.relax::<4, true>(batch, left_over),
                (_, true) => frontier.relax::<8, false>(batch, left_over),
                (_, false) => frontier.relax::<8, true>(batch, left_over),
            }
            inside = left_over.drain(..).all(|entry| frontier.relax_irregular(entry));
        }
        arrivals[0].parent = Arrival::NO_PARENT;
        inside
    }
}

impl Window {
    /// The position of an entry, on a map this wide.
    #[inline(always)]
    fn cell(self, entry: Entry, width: Cell) -> Cell {
        let slot = entry.slot() as Cell;
        self.corner.wrapping_add((slot >> self.bits) * width + (slot & ((1 << self.bits) - 1)))
    }
}

/// The search as its inner loops see it.
struct Frontier<'a> {
    steps: Steps<'a>,
    window: Window,
    /// Each direction's difference of slot, for either parity.
    strides: [[i32; 8]; 2],
    costs: &'a mut [u32; SLOTS],
    ring: &'a mut [Vec<Entry>; RING],
    /// The entries in the ring.
    waiting: usize,
    /// The most that the present bucket's steps may bring a turn to.
    limit: u64,
}

impl Frontier<'_> {
    /// Takes every step from a batch of entries, each its own parent, without a branch. Those on an
    /// edge, a link or stairs, or with tolls, are left over.
    #[inline(never)]
    fn relax<const DIRS: usize, const PATCHED: bool>(
        &mut self,
        batch: &[Entry],
        left_over: &mut Vec<Entry>,
    ) {
        let (steps, window, beyond) = (self.steps, self.window, self.limit + 1);
        let (board, words, costs) = (steps.board, &steps.board.words[..], &mut *self.costs);
        let word_at = |cell: Cell| if PATCHED { steps.word(cell) } else { words[cell as usize] };
        let (fans, tolled, diagonal) =
            (board.fans.table(), board.tolls.numbers(), board.lengths[7]);
        let mut improved = [Entry::default(); IMPROVED];
        for entries in batch.chunks(IMPROVED / DIRS) {
            let mut count = 0;
            for &entry in entries {
                let cell = window.cell(entry, board.shape.width as Cell);
                let word = word_at(cell);
                if word.is_irregular() || tolled.get(cell as usize).is_some_and(|&row| row != 0) {
                    left_over.push(entry);
                    continue;
                }
                // An illegal step has a stride of 0. It leads back to the position, which never gains by it.
                let (fan, strides) = (&fans[word.fan()], &self.strides[word.parity()]);
                for dir in 0..DIRS {
                    let cost = word_at(cell.wrapping_add_signed(fan[dir])).price()
                        * if dir >= 4 { diagonal } else { STRAIGHT };
                    let next =
                        entry.moved(select_unpredictable(fan[dir] != 0, strides[dir], 0), cost);
                    let (new, old) = (entry.spent() + cost, costs[next.slot()]);
                    let better = new < beyond.min(old.into());
                    costs[next.slot()] = select_unpredictable(better, new as u32, old);
                    improved[count % IMPROVED] = next;
                    count += usize::from(better);
                }
            }
            for &entry in &improved[..count] {
                self.ring[(entry.spent() >> window.shift) as usize % RING].push(entry);
            }
            self.waiting += count;
        }
    }

    /// Takes every step from one entry. Returns false if one leads out of the window.
    #[inline(never)]
    fn relax_irregular(&mut self, entry: Entry) -> bool {
        let (steps, mut inside) = (self.steps, true);
        let cell = self.window.cell(entry, steps.board.shape.width as Cell);
        let parity = steps.word(cell).parity();
        steps.each(cell, |to, cost, dir| {
            let walks = steps.board.strides[parity]
                .get(dir)
                .is_some_and(|&stride| cell.wrapping_add_signed(stride) == to);
            match (entry.spent() + cost <= self.limit, walks) {
                (true, true) => self.offer(entry.moved(self.strides[parity][dir], cost)),
                (affordable, _) => inside &= !affordable,
            }
        });
        inside
    }

    fn offer(&mut self, entry: Entry) {
        if entry.spent() < self.costs[entry.slot()].into() {
            self.costs[entry.slot()] = entry.spent() as u32;
            self.ring[(entry.spent() >> self.window.shift) as usize % RING].push(entry);
            self.waiting += 1;
        }
    }
}
