//! The step rule's results for one profile, one word a position, and the steps read back from them.

use std::sync::Arc;

use super::builder::Rules;
use super::prices::PriceRange;
use crate::cells::metric::Metric;
use crate::cells::shape::{Cell, Shape};
use crate::types::choices::Corners;
use crate::types::cost::{DEAREST_STEP, STRAIGHT, gcd};
use crate::types::pos::Pos;

/// The direction of a step that is a link.
pub(crate) const LINK: usize = 8;
/// The direction of a step to the floor above or below.
pub(crate) const STAIRS: usize = 9;

/// One position: its exits in bits 0 to 7, two facts of its geometry, and its price from bit 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Word(pub u32);

impl Word {
    const ODD: u32 = 1 << 8;
    pub const IRREGULAR: u32 = 1 << 9;
    pub const PRICE_SHIFT: u32 = 10;

    #[inline]
    pub fn exits(self) -> u8 {
        self.0 as u8
    }

    #[inline]
    pub fn has_exit(self, dir: usize) -> bool {
        self.0 >> dir & 1 == 1
    }

    #[inline]
    pub fn parity(self) -> usize {
        usize::from(self.0 & Self::ODD != 0)
    }

    /// The exits and the parity together: an index into [`Board::fans`].
    #[inline]
    pub fn fan(self) -> usize {
        (self.0 & (Self::ODD | 0xFF)) as usize
    }

    /// Whether the position is on the map's edge or an end of a link. Every other one has all its
    /// neighbours on the map, at fixed differences of index.
    #[inline]
    pub fn is_irregular(self) -> bool {
        self.0 & Self::IRREGULAR != 0
    }

    /// In 1/1200ths; 0 if the position is closed.
    #[inline]
    pub fn price(self) -> u64 {
        u64::from(self.0 >> Self::PRICE_SHIFT)
    }

    #[inline]
    pub fn is_open(self) -> bool {
        self.price() != 0
    }

    #[inline]
    pub fn with(self, price: u32, exits: u8) -> Self {
        Self(self.0 & (Self::ODD | Self::IRREGULAR) | price << Self::PRICE_SHIFT | u32::from(exits))
    }
}

/// A link as seen from one end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Passage {
    pub near: Cell,
    pub far: Cell,
    pub cost: u64,
}

#[derive(Clone)]
pub(crate) struct Board {
    pub shape: Shape,
    /// 4, 6 or 8.
    pub dirs: usize,
    /// How many of the directions decide what is connected. A diagonal that avoids corners adds
    /// nothing, except for a large unit, whose detours a fence inside their places may close.
    pub joining_dirs: usize,
    /// Each direction's length.
    pub lengths: [u64; 8],
    /// Each direction's difference of index, for either parity.
    pub strides: [[i32; 8]; 2],
    /// For each [`Word::fan`], each direction's stride, or 0 if it is no exit. None is longer than
    /// `width + 1`, which the unchecked reads in `relax` rely on.
    pub fans: Arc<[[i32; 8]]>,
    pub words: Vec<Word>,
    pub one_way_fences: usize,
    /// The links that the profile heeds, sorted by where they start, and again by where they end.
    pub links: Vec<Passage>,
    pub links_back: Vec<Passage>,
    /// No open position has a price outside these.
    pub price_range: PriceRange,
    /// Every price is a multiple of this.
    pub factor: u64,
    /// The exceptions to both, on a board that has a question's units built in.
    surcharge: Surcharge,
}

/// What a question's `extra` adds to prices.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surcharge {
    /// It adds to no more positions than this.
    pub positions: usize,
    pub most: u64,
    /// What it adds is a multiple of this.
    pub factor: u64,
}

impl Board {
    /// A board of closed positions.
    pub fn new(shape: Shape, rules: &Rules) -> Self {
        let mut lengths = [STRAIGHT; 8];
        if rules.moves == 8 {
            lengths[4..].fill((rules.diagonal * STRAIGHT as f64).round() as u64);
        }
        // Rows differ only by their parity, and by being the first or the last.
        let mut words: Vec<Word> = Vec::with_capacity(shape.len());
        let width = shape.width as usize;
        for y in 0..shape.height {
            if y > 2 && y < shape.height - 1 {
                words.extend_from_within(words.len() - 2 * width..words.len() - width);
                continue;
            }
            let blank = |pos| Word(Word::ODD * shape.parity(pos) as u32 + Self::edge(&shape, pos));
            words.extend((0..shape.width).map(|x| blank(Pos::new(x, y))));
        }
        let strides = shape.strides(shape.width);
        let fan = |fan: usize| {
            std::array::from_fn(|dir| strides[fan >> 8][dir] * (fan >> dir & 1) as i32)
        };
        Self {
            shape,
            dirs: rules.moves as usize,
            joining_dirs: if rules.corners == Corners::Avoid && rules.size == 1 {
                shape.sides()
            } else {
                rules.moves as usize
            },
            lengths,
            strides,
            fans: (0..fan_count(rules.moves as usize)).map(fan).collect(),
            words,
            one_way_fences: 0,
            links: Vec::new(),
            links_back: Vec::new(),
            price_range: PriceRange::of(1, 1),
            factor: 1,
            surcharge: Surcharge::default(),
        }
    }

    #[inline]
    fn edge(shape: &Shape, pos: Pos) -> u32 {
        let inside = |at: i32, length: i32| at > 0 && at < length - 1;
        Word::IRREGULAR * u32::from(!(inside(pos.x, shape.width) && inside(pos.y, shape.height)))
    }

    /// Adds, reprices or, with no cost, removes a link.
    pub fn set_link(&mut self, from: Cell, to: Cell, cost: Option<u64>) {
        for (list, near, far) in [(&mut self.links, from, to), (&mut self.links_back, to, from)] {
            match (list.binary_search_by_key(&(near, far), |link| (link.near, link.far)), cost) {
                (Ok(at), Some(cost)) => list[at].cost = cost,
                (Ok(at), None) => _ = list.remove(at),
                (Err(at), Some(cost)) => list.insert(at, Passage { near, far, cost }),
                (Err(_), None) => {}
            }
        }
        for cell in [from, to] {
            let linked = passages(&self.links, cell).chain(passages(&self.links_back, cell)).next();
            let edge = Self::edge(&self.shape, self.shape.pos(cell));
            let word = &mut self.words[cell as usize].0;
            *word = *word & !Word::IRREGULAR | linked.map_or(edge, |_| Word::IRREGULAR);
        }
    }

    /// Where the links that end at a position start.
    pub fn links_into(&self, to: Cell) -> impl Iterator<Item = Cell> {
        passages(&self.links_back, to).map(|link| link.far)
    }

    /// Open-ground cost with every cell at this price.
    pub fn metric(&self, price: u64) -> Metric {
        let diagonal = if self.dirs == 8 { self.lengths[4] } else { 2 * STRAIGHT };
        Metric::new(&self.shape, price * STRAIGHT, price * diagonal)
    }

    /// Open-ground steps.
    pub fn step_metric(&self) -> Metric {
        Metric::new(&self.shape, 1, if self.dirs == 8 { 1 } else { 2 })
    }

    /// The board's steps with no units on it.
    #[inline]
    pub fn steps(&self) -> Steps<'_> {
        Steps { board: self, patch: &[], surcharge: self.surcharge }
    }
}

/// How many values [`Word::fan`] can have, rounded up to a power of two.
pub(crate) const fn fan_count(dirs: usize) -> usize {
    if dirs == 6 { 512 } else { 1 << dirs }
}

fn passages(list: &[Passage], near: Cell) -> impl Iterator<Item = &Passage> {
    let first = list.partition_point(|link| link.near < near);
    list[first..].iter().take_while(move |link| link.near == near)
}

/// A board as one question sees it.
#[derive(Clone, Copy)]
pub(crate) struct Steps<'a> {
    pub board: &'a Board,
    /// What the question's units change, to be XORed onto each word; empty if nothing.
    pub patch: &'a [u32],
    pub surcharge: Surcharge,
}

impl Steps<'_> {
    #[inline(always)]
    pub fn word(&self, cell: Cell) -> Word {
        let patch = self.patch.get(cell as usize).copied().unwrap_or(0);
        Word(self.board.words[cell as usize].0 ^ patch)
    }

    /// The position one step on from `cell`, whose word is `word`, whether or not that step is legal.
    #[inline(always)]
    pub fn beside(&self, cell: Cell, word: Word, dir: usize) -> Option<Cell> {
        if word.is_irregular() {
            return self.board.shape.neighbor(cell, dir);
        }
        Some(cell.wrapping_add_signed(self.board.strides[word.parity()][dir]))
    }

    /// Where the step in this direction leads and what it costs, if it is legal.
    #[inline(always)]
    pub fn step(&self, cell: Cell, dir: usize) -> Option<(Cell, u64)> {
        let word = self.word(cell);
        let to = self.beside(cell, word, dir).filter(|_| word.has_exit(dir))?;
        Some((to, self.word(to).price() * self.board.lengths[dir]))
    }

    /// Calls `visit(to, cost, dir)` for each step that leaves a position.
    #[inline(always)]
    pub fn each(&self, from: Cell, mut visit: impl FnMut(Cell, u64, usize)) {
        let word = self.word(from);
        let mut exits = word.exits();
        while exits != 0 {
            let dir = exits.trailing_zeros() as usize;
            exits &= exits - 1;
            if let Some(to) = self.beside(from, word, dir) {
                visit(to, self.word(to).price() * self.board.lengths[dir], dir);
            }
        }
        if word.is_irregular() {
            for link in passages(&self.board.links, from) {
                if self.word(link.far).is_open() {
                    visit(link.far, link.cost, LINK);
                }
            }
        }
    }

    /// Calls `visit(from, cost, dir)` for each step that enters a position, from a closed one too.
    #[inline(always)]
    pub fn each_back(&self, to: Cell, mut visit: impl FnMut(Cell, u64, usize)) {
        let word = self.word(to);
        for dir in 0..self.board.dirs {
            if let Some(from) = self.beside(to, word, dir ^ 1)
                && self.word(from).has_exit(dir)
            {
                visit(from, word.price() * self.board.lengths[dir], dir);
            }
        }
        if word.is_irregular() && word.is_open() {
            passages(&self.board.links_back, to).for_each(|link| visit(link.far, link.cost, LINK));
        }
    }

    /// The cost of the cheapest single step from one position to another, if there is one.
    pub fn cost(&self, from: Cell, to: Cell) -> Option<u64> {
        let mut least = None;
        self.each(from, |next, cost, _| {
            if next == to && least.is_none_or(|least| cost < least) {
                least = Some(cost);
            }
        });
        least
    }

    /// No open position has a price outside these.
    #[inline]
    pub fn prices(&self) -> PriceRange {
        let range = self.board.price_range;
        PriceRange { most: range.most + self.surcharge.most, ..range }
    }

    /// A cost of which every step's is a multiple.
    pub fn common_factor(&self) -> u64 {
        let board = self.board;
        let plain = gcd(board.factor, self.surcharge.factor) * gcd(board.lengths[7], STRAIGHT);
        board.links.iter().fold(plain, |factor, link| gcd(link.cost, factor))
    }

    /// No path that repeats no position costs more.
    #[inline]
    pub fn dearest_path(&self) -> u64 {
        let board = self.board;
        let plain = board.words.len() as u64 * board.price_range.most * board.lengths[7];
        plain.saturating_add(
            ((board.links.len() + self.surcharge.positions) as u64).saturating_mul(DEAREST_STEP),
        )
    }

    /// A board of its own with the question's units built in, which reuses the memory of `words`.
    pub fn to_board(self, mut words: Vec<Word>) -> Board {
        let board = self.board;
        words.clone_from(&board.words);
        words.iter_mut().zip(self.patch).for_each(|(word, patch)| word.0 ^= patch);
        let (links, links_back) = (board.links.clone(), board.links_back.clone());
        Board {
            words,
            links,
            links_back,
            fans: board.fans.clone(),
            surcharge: self.surcharge,
            ..*board
        }
    }
}
