//! How a board differs from the one that was prepared.
//!
//! A step that has since gone or become dearer leaves an index's costs valid as lower bounds. Only
//! a *gain*, a step that is new or cheaper, can undercut them.
//!
//! Invariant: the record is exact for every position that is open now, and is a function of the two
//! boards alone. So undoing an edit restores the full speed.

use rustc_hash::FxHashMap;

use crate::cells::metric::Metric;
use crate::cells::shape::Cell;
use crate::profile::board::{Board, LINK, Passage};

/// With gains at more positions than this, checking a path against them costs more than it saves.
const MOST_GAINS: usize = 48;

#[derive(Clone)]
pub(super) struct Edits {
    /// A bit for each position that has opened or closed, or whose steps differ.
    changed: Vec<u64>,
    count: usize,
    /// The gains, by the open position that they leave.
    gains: FxHashMap<Cell, Vec<Passage>>,
}

/// A position's steps: the cost in each direction, and then links and stairs.
#[derive(PartialEq)]
struct Departures {
    walks: [Passage; LINK],
    shortcuts: Vec<Passage>,
}

impl Departures {
    fn of(board: &Board, near: Cell) -> Self {
        let none = Passage { near, far: near, cost: u64::MAX };
        let mut all = Self { walks: [none; LINK], shortcuts: Vec::new() };
        board.steps().each(near, |far, cost, dir| match all.walks.get_mut(dir) {
            Some(walk) => *walk = Passage { near, far, cost },
            None => all.shortcuts.push(Passage { near, far, cost }),
        });
        all
    }

    /// The steps that are new or cheaper since `old`.
    fn gains(&self, old: &Self) -> Vec<Passage> {
        let walks = self.walks.iter().zip(&old.walks).filter(|(now, was)| now.cost < was.cost);
        // Links come sorted by where they lead. Stairs may follow them, two at most.
        let (links, last) = old.shortcuts.split_at(old.shortcuts.len().saturating_sub(2));
        let is_new = |step: &&Passage| {
            let found = links.binary_search_by_key(&step.far, |link| link.far).map(|at| &links[at]);
            !found.into_iter().chain(last).any(|was| was.far == step.far && was.cost <= step.cost)
        };
        walks.map(|(now, _)| now).chain(self.shortcuts.iter().filter(is_new)).copied().collect()
    }
}

/// Two boards of one shape.
#[derive(Clone, Copy)]
pub(super) struct Boards<'a> {
    pub prepared: &'a Board,
    pub now: &'a Board,
}

impl Edits {
    pub fn new(cells: usize) -> Self {
        Self { changed: vec![0; cells.div_ceil(64)], count: 0, gains: FxHashMap::default() }
    }

    /// How many positions differ.
    #[inline]
    pub fn len(&self) -> usize {
        self.count
    }

    /// How many positions a gain leaves.
    #[inline]
    pub fn gaining(&self) -> usize {
        self.gains.len()
    }

    #[inline(always)]
    pub fn has_changed(&self, cell: Cell) -> bool {
        self.changed[cell as usize / 64] >> (cell % 64) & 1 == 1
    }

    /// Works out again how the steps that leave a position differ.
    pub fn review(&mut self, Boards { prepared, now }: Boards, cell: Cell) {
        let [was_open, is_open] = [prepared, now].map(|board| board.words[cell as usize].is_open());
        let (mut differs, mut gains) = (was_open != is_open, Vec::new());
        if is_open {
            let [old, new] = [prepared, now].map(|board| Departures::of(board, cell));
            if old != new {
                (differs, gains) = (true, new.gains(&old));
            }
        }
        if differs != self.has_changed(cell) {
            self.changed[cell as usize / 64] ^= 1 << (cell % 64);
            self.count = if differs { self.count + 1 } else { self.count - 1 };
        }
        if gains.is_empty() {
            self.gains.remove(&cell);
        } else {
            self.gains.insert(cell, gains);
        }
    }

    /// Each gain with a cost that no path through it goes below, given that no step of the prepared
    /// board is cheaper than open ground at `least_price`. None if there are too many.
    pub fn detours<'a>(
        &'a self,
        board: &'a Board,
        least_price: u64,
        [start, goal]: [Cell; 2],
    ) -> Option<impl Iterator<Item = (Passage, u64)> + 'a> {
        let gains = Some(self.gains.values().flatten()).filter(|_| self.gaining() <= MOST_GAINS)?;
        let (lengths, pos) = (board.metric(1), |cell| board.shape.pos(cell));
        let price =
            gains.clone().fold(least_price, |price, gain| undercut(board, &lengths, price, *gain));
        let (start, goal) = (pos(start), pos(goal));
        Some(gains.map(move |&gain| {
            let length =
                lengths.between(start, pos(gain.near)) + lengths.between(pos(gain.far), goal);
            (gain, (price * length).saturating_add(gain.cost))
        }))
    }
}

/// A price, lowered if need be so that open ground is no dearer than a step. `lengths` is the
/// board's metric at a price of 1.
#[inline]
pub(super) fn undercut(board: &Board, lengths: &Metric, price: u64, step: Passage) -> u64 {
    let length = lengths.between(board.shape.pos(step.near), board.shape.pos(step.far));
    if step.cost < price * length { step.cost / length } else { price }
}
