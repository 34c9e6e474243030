//! The inner loop of the bucket searches: every step of a batch of cells, relaxed without a branch.
//!
//! Whether a step is legal and whether it improves a cost are as good as random, so a branch on
//! either is mispredicted about once a cell. Here an illegal step leads back to the cell itself,
//! which never gains by it, and every neighbour is listed but only one that gained is counted.

use std::hint::select_unpredictable;

use super::cpu;
use super::distances::Distances;
use crate::cells::shape::Cell;
use crate::profile::board::{Board, Steps, Word};
use crate::types::cost::STRAIGHT;

/// How many cells ahead in a batch memory is asked for.
const LOOK_AHEAD: usize = 6;

/// What a search keeps in its queue: a cell, and perhaps how it was reached.
pub(super) trait Item: Copy + Default {
    /// Whether the search has a limit that no stored cost may pass.
    const LIMITED: bool;

    fn cell(self) -> Cell;

    fn step(self, to: Cell, cost: u64) -> Self;
}

impl Item for Cell {
    const LIMITED: bool = false;

    #[inline(always)]
    fn cell(self) -> Cell {
        self
    }

    #[inline(always)]
    fn step(self, to: Cell, _: u64) -> Self {
        to
    }
}

#[derive(Clone, Default)]
pub(super) struct Relaxer<T> {
    improved: Vec<T>,
    /// Cells on an edge, a link or stairs, or with tolls, which take the general way.
    left_over: Vec<T>,
    /// The greatest cost to store, for a search that is limited.
    pub limit: u64,
}

impl<T: Item> Relaxer<T> {
    /// The cells whose costs the batch's steps lowered; one may be listed twice.
    #[inline(always)]
    pub fn relax<const BACK: bool>(
        &mut self,
        steps: Steps,
        distances: &mut Distances,
        batch: &[T],
    ) -> &[T] {
        if self.improved.len() < 8 * batch.len() {
            self.improved.resize(16 * batch.len(), T::default());
        }
        let board = steps.board;
        let priced = board.price_range.least > 0 && steps.tolls.is_none();
        let mut count = match (board.dirs, steps.patch.is_empty()) {
            _ if !priced || BACK && (board.asymmetric || !board.tolls.is_empty()) => {
                self.left_over.extend(batch);
                0
            }
            (4, true) => self.regular::<4, BACK, false>(steps, distances, batch),
            (6, true) => self.regular::<6, BACK, false>(steps, distances, batch),
            (_, true) => self.regular::<8, BACK, false>(steps, distances, batch),
            (6, false) => self.regular::<6, BACK, true>(steps, distances, batch),
            (4, false) => self.regular::<4, BACK, true>(steps, distances, batch),
            (_, false) => self.regular::<8, BACK, true>(steps, distances, batch),
        };
        if !self.left_over.is_empty() {
            count = self.irregular::<BACK>(steps, distances, count);
        }
        &self.improved[..count]
    }

    /// `BACK` takes a position's exits for its entrances, which holds while every step has one back.
    #[inline(never)]
    #[expect(unsafe_code, reason = "bounds checks were a third of this loop")]
    fn regular<const DIRS: usize, const BACK: bool, const PATCHED: bool>(
        &mut self,
        steps: Steps,
        distances: &mut Distances,
        batch: &[T],
    ) -> usize {
        let (board, origin) = (steps.board, distances.origin);
        let (words, patch, stored) = (&board.words[..], steps.patch, &mut distances.stored[..]);
        let (fans, improved) = (board.fans.table(), &mut self.improved[..DIRS * batch.len()]);
        // The cells and slots from `reach` to `reach + inner` have all their neighbours in the arrays.
        let (reach, tolled) = (board.fans.reach(), board.tolls.numbers());
        let length =
            words.len().min(stored.len()).min(if PATCHED { patch.len() } else { usize::MAX });
        let inner = length.saturating_sub(2 * reach);
        let width = (board.shape.width as usize).min(reach);
        let diagonal = board.lengths[7];
        let mut count = 0;
        let top = distances.top;
        let floor = distances.top.saturating_sub(self.limit).saturating_sub(1);
        for (index, &item) in batch.iter().enumerate() {
            if let Some(soon) = batch.get(index + LOOK_AHEAD) {
                let (at, slot) = (soon.cell() as usize, soon.cell().wrapping_sub(origin) as usize);
                for row in [reach - width, reach, reach + width] {
                    cpu::prefetch(stored.as_ptr().wrapping_add(slot + row).wrapping_sub(reach));
                    if !BACK || row == reach {
                        cpu::prefetch(words.as_ptr().wrapping_add(at + row).wrapping_sub(reach));
                    }
                }
            }
            let cell = item.cell();
            let (at, slot) = (cell as usize, cell.wrapping_sub(origin) as usize);
            if at.wrapping_sub(reach) >= inner || slot.wrapping_sub(reach) >= inner {
                leave(&mut self.left_over, item);
                continue;
            }
            // SAFETY: `at` and `slot` are at least `reach` from both ends of their arrays, as just
            // checked, and `Fans` has no stride longer than that. Each cell raises `count` by at
            // most `DIRS`, and `improved` has that many places for each.
            unsafe {
                let (words, stored) = (words.as_ptr().add(at), stored.as_mut_ptr().add(slot));
                let word_at = |stride: isize| match PATCHED {
                    true => {
                        Word((*words.offset(stride)).0 ^ *patch.as_ptr().add(at).offset(stride))
                    }
                    false => *words.offset(stride),
                };
                let (word, here) = (word_at(0), *stored);
                if word.is_irregular() || tolled.get(at).is_some_and(|&row| row != 0) {
                    leave(&mut self.left_over, item);
                    continue;
                }
                for (dir, &stride) in fans[word.fan()][..DIRS].iter().enumerate() {
                    let price = if BACK { word } else { word_at(stride as isize) }.price();
                    let new =
                        here - price * if DIRS == 8 && dir >= 4 { diagonal } else { STRAIGHT };
                    let slot = stored.offset(stride as isize);
                    let better = if T::LIMITED { floor.max(*slot) } else { *slot } < new;
                    *slot = select_unpredictable(better, new, *slot);
                    *improved.get_unchecked_mut(count) =
                        item.step(cell.wrapping_add_signed(stride), top - new);
                    count += usize::from(better);
                }
            }
        }
        count
    }

    #[inline(never)]
    fn irregular<const BACK: bool>(
        &mut self,
        steps: Steps,
        distances: &mut Distances,
        mut count: usize,
    ) -> usize {
        let Self { left_over, improved, limit } = self;
        let most = if T::LIMITED { distances.most().min(*limit) } else { distances.most() };
        for item in left_over.drain(..) {
            let (cell, g) = (item.cell(), distances.get(item.cell()));
            let visit = |next, cost, _| {
                let allowed = steps.word(next).is_open() && g + cost <= most;
                if allowed && distances.improve(next, g + cost) {
                    if improved.len() == count {
                        improved.push(T::default());
                    }
                    improved[count] = item.step(next, g + cost);
                    count += 1;
                }
            };
            if BACK { steps.each_back(cell, visit) } else { steps.each(cell, visit) }
        }
        count
    }
}

#[cold]
#[inline(never)]
fn leave<T>(left_over: &mut Vec<T>, item: T) {
    left_over.push(item);
}

/// Asks for the rows round a start all at once. A short search would otherwise wait for them one
/// by one, as it spreads.
#[inline]
pub(crate) fn prefetch_round(board: &Board, start: Cell, limit: u64) {
    let rows = (limit / board.least_step).min(12) as isize;
    let start = board.words.as_ptr().wrapping_add(start as usize);
    for row in -rows..=rows {
        let (middle, half) = (row * board.shape.width as isize, (rows - row.abs()).min(8));
        cpu::prefetch(start.wrapping_offset(middle - half));
        cpu::prefetch(start.wrapping_offset(middle + half));
    }
}
