//! The steps that a board allows and what each costs, as every search reads them.

use rustc_hash::FxHashMap;

use super::board::{Board, LINK, Passage, STAIRS, Word};
use super::prices::PriceRange;
use super::tolls::{LONG, SHORT, TollRow};
use crate::cells::shape::Cell;
use crate::types::choices::Wrap;
use crate::types::cost::{DEAREST_STEP, STRAIGHT, gcd};

/// What a question's `extra` adds to prices.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surcharge {
    /// It adds to no more positions than this.
    pub positions: usize,
    pub most: u64,
    /// What it adds is a multiple of this.
    pub factor: u64,
}

/// A board as one question sees it.
#[derive(Clone, Copy)]
pub(crate) struct Steps<'a> {
    pub board: &'a Board,
    /// What the question's units change, to be XORed onto each word; empty if nothing.
    pub patch: &'a [u32],
    /// The tolls that it changes, which only `extra` under a large unit can.
    pub tolls: Option<&'a FxHashMap<Cell, TollRow>>,
    pub surcharge: Surcharge,
}

/// The cost of a step into a position whose word is `entered`.
#[inline(always)]
fn cost(entered: Word, length: u64, toll: i64) -> u64 {
    (entered.worth() * length).wrapping_add_signed(toll)
}

impl<'a> Steps<'a> {
    #[inline(always)]
    pub fn word(&self, cell: Cell) -> Word {
        let patch = self.patch.get(cell as usize).copied().unwrap_or(0);
        Word(self.board.words[cell as usize].0 ^ patch)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn tolls_of(&self, from: Cell) -> &'a TollRow {
        self.tolls.and_then(|tolls| tolls.get(&from)).unwrap_or(self.board.tolls.of(from))
    }

    /// The position one step on from `cell`, whose word is `word`, whether or not that step is legal.
    #[inline(always)]
    pub fn beside(&self, cell: Cell, word: Word, dir: usize) -> Option<Cell> {
        if word.is_irregular() {
            return self.board.shape.neighbor(cell, dir);
        }
        Some(cell.wrapping_add_signed(self.board.strides[word.parity()][dir]))
    }

    /// Where one of a position's exits leads.
    #[inline(always)]
    fn through(&self, cell: Cell, word: Word, dir: usize) -> Cell {
        if word.is_irregular() && self.board.shape.wrap != Wrap::None {
            return self.board.shape.neighbor(cell, dir).unwrap_or(cell);
        }
        cell.wrapping_add_signed(self.board.strides[word.parity()][dir])
    }

    /// Where the step in this direction leads and what it costs, if it is legal.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn step(&self, cell: Cell, dir: usize) -> Option<(Cell, u64)> {
        let word = self.word(cell);
        let to = word.has_exit(dir).then(|| self.through(cell, word, dir))?;
        Some((to, cost(self.word(to), self.board.lengths[dir], self.tolls_of(cell)[dir])))
    }

    /// What a legal diagonal step costs where diagonals alternate: at a length of 2 if `long`, and
    /// otherwise of 1.
    #[inline]
    pub fn alternating_cost(&self, from: Cell, dir: usize, to: Cell, long: bool) -> u64 {
        let (length, first) = if long { (2 * STRAIGHT, LONG) } else { (STRAIGHT, SHORT) };
        cost(self.word(to), length, self.tolls_of(from)[first + dir % 4])
    }

    /// Calls `visit(to, cost, dir)` for each step that leaves a position.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn each(&self, from: Cell, mut visit: impl FnMut(Cell, u64, usize)) {
        let (board, word, tolls) = (self.board, self.word(from), self.tolls_of(from));
        let mut exits = word.exits();
        while exits != 0 {
            let dir = exits.trailing_zeros() as usize % 8;
            exits &= exits - 1;
            let to = self.through(from, word, dir);
            visit(to, cost(self.word(to), board.lengths[dir], tolls[dir]), dir);
        }
        if word.is_irregular() {
            self.each_shortcut(from, &mut visit);
        }
    }

    #[inline(never)]
    fn each_shortcut(&self, from: Cell, visit: &mut dyn FnMut(Cell, u64, usize)) {
        let board = self.board;
        for link in board.links_from(from).filter(|link| self.word(link.far).is_open()) {
            visit(link.far, link.cost, LINK);
        }
        for to in board.stairs.far_ends(&board.shape, from).filter(|&to| self.word(to).is_open()) {
            visit(to, cost(self.word(to), STRAIGHT, 0), STAIRS);
        }
    }

    /// Calls `visit(from, cost, dir)` for each step that enters a position, from a closed one too.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn each_back(&self, to: Cell, mut visit: impl FnMut(Cell, u64, usize)) {
        let (board, word) = (self.board, self.word(to));
        for dir in 0..board.dirs {
            if let Some(from) = self.beside(to, word, dir ^ 1)
                && self.word(from).has_exit(dir)
            {
                visit(from, cost(word, board.lengths[dir], self.tolls_of(from)[dir]), dir);
            }
        }
        if word.is_irregular() && word.is_open() {
            self.each_shortcut_back(to, &mut visit);
        }
    }

    /// The links and stairs of [`Self::each_back`], for an open position.
    #[inline(never)]
    pub fn each_shortcut_back(&self, to: Cell, visit: &mut dyn FnMut(Cell, u64, usize)) {
        let (board, climb) = (self.board, cost(self.word(to), STRAIGHT, 0));
        board.links_to(to).for_each(|link| visit(link.far, link.cost, LINK));
        board.stairs.far_ends(&board.shape, to).for_each(|from| visit(from, climb, STAIRS));
    }

    /// Every link, and all stairs in both directions, whose far end is open.
    pub fn shortcuts(self) -> impl Iterator<Item = Passage> + 'a {
        let floor = self.board.shape.floor_len() as Cell;
        let flight =
            move |near, far| Passage { near, far, cost: cost(self.word(far), STRAIGHT, 0) };
        let both_ways = move |lower| [flight(lower, lower + floor), flight(lower + floor, lower)];
        let all = self
            .board
            .links
            .iter()
            .copied()
            .chain(self.board.stairs.lower_ends().flat_map(both_ways));
        all.filter(move |passage| self.word(passage.far).is_open())
    }

    /// The cost of the cheapest single step from one position to another, if there is one.
    pub fn cost(&self, from: Cell, to: Cell) -> Option<u64> {
        self.cheapest(from, to).map(|(cost, _)| cost)
    }

    /// The same, with its direction. Where a link costs just what a walk does, the unit walks.
    pub fn cheapest(&self, from: Cell, to: Cell) -> Option<(u64, usize)> {
        let (word, stride) = (self.word(from), to.wrapping_sub(from) as i32);
        if !word.is_irregular() {
            let dir = self.board.strides[word.parity()].iter().position(|&step| step == stride)?;
            return Some((self.step(from, dir)?.1, dir));
        }
        let mut best = None;
        self.each(from, |next, cost, dir| {
            if next == to && best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, dir));
            }
        });
        best
    }

    /// No step has a price outside these.
    #[inline]
    pub fn prices(&self) -> PriceRange {
        let range = self.board.price_range;
        PriceRange { most: range.most + self.surcharge.most, ..range }
    }

    /// A cost of which every step's is a multiple.
    pub fn common_factor(&self) -> u64 {
        let board = self.board;
        let plain = gcd(board.factor, self.surcharge.factor) * gcd(board.lengths[7], STRAIGHT);
        gcd(board.link_costs.factor, gcd(board.tolls.factor, plain))
    }

    /// No step costs more.
    #[inline]
    pub fn dearest_step(&self) -> u64 {
        DEAREST_STEP + self.dearest_toll()
    }

    #[inline]
    pub fn dearest_toll(&self) -> u64 {
        let patched = self.tolls.iter().flat_map(|tolls| tolls.values().flatten());
        patched.fold(self.board.tolls.dearest, |most, &toll| most.max(toll.max(0) as u64))
    }

    /// No path that repeats no position costs more.
    #[inline]
    pub fn dearest_path(&self) -> u64 {
        let board = self.board;
        let step = board.price_range.most * board.lengths[7] + board.tolls.dearest;
        let unusual = (board.links.len() + self.surcharge.positions) as u64;
        (step.saturating_mul(board.words.len() as u64))
            .saturating_add(unusual.saturating_mul(self.dearest_step()))
    }
}
