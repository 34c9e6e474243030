//! Which slots are blocked, as rows of bits that are worked out from the cells when first read.

use super::frame::{Frame, Vector};
use super::obstacles::Obstacles;
use crate::cells::shape::{Cell, Shape};
use crate::types::pos::Pos;

/// A blocked even slot always has a blocked odd one after it, so no word has this pattern. Words are
/// stored XORed with it, and zeroed memory is then a map of which nothing is known.
const UNKNOWN: u64 = 0x5555_5555_5555_5555;

/// The words that are known, for one size of body.
#[derive(Clone, Default)]
pub(super) struct Layer {
    words: Vec<u64>,
    known: Vec<u32>,
}

impl Layer {
    pub fn forget(&mut self) {
        self.known.drain(..).for_each(|index| self.words[index as usize] = 0);
    }

    fn fit(&mut self, len: usize) {
        if self.words.len() != len {
            *self = Self { words: vec![0; len], known: Vec::new() };
        }
    }

    fn learn(&mut self, index: usize, word: u64) -> u64 {
        self.words[index] = word ^ UNKNOWN;
        self.known.push(index as u32);
        word
    }
}

/// What is known of one map's slots.
#[derive(Clone, Default)]
pub(super) struct Slots {
    /// For a body no wider than a cell, and for a wider one.
    pub layers: [Layer; 2],
    /// The words in a row.
    stride: i32,
    pub rows: i32,
}

impl Slots {
    /// The memory that a map's slots can take.
    pub fn bytes(obstacles: &Obstacles) -> usize {
        let (stride, rows) = Self::extent(obstacles);
        (stride as usize * rows as usize).saturating_mul(24)
    }

    /// Forgets what depends on whether a cell is closed.
    pub fn forget_cell(&mut self, shape: &Shape, cell: Cell) {
        let ([narrow, wide], Pos { x, y, z }) = (&mut self.layers, shape.pos(cell));
        wide.forget();
        if narrow.known.len() > 2 * narrow.words.len() {
            narrow.forget();
        }
        let row = 2 * (z * (shape.height + 1) + y + 1);
        for row in (row - 1..=row + 1).filter(|_| !narrow.known.is_empty()) {
            (x / 32..=(x + 1) / 32)
                .for_each(|index| narrow.words[(row * self.stride + index) as usize] = 0);
        }
    }

    /// Every slot of a narrow body, from each [`Obstacles::word`].
    pub fn known(words: &[u64], stride: i32) -> Self {
        let (mut slots, step) = (
            Self { stride, rows: words.len() as i32 / stride, ..Self::default() },
            stride as usize,
        );
        let word = |at: usize| match at / step % 2 {
            0 => words[at],
            _ => words[at - step] | words[at] | words.get(at + step).unwrap_or(&u64::MAX),
        };
        slots.layers[0].words = (0..words.len()).map(|at| word(at) ^ UNKNOWN).collect();
        slots
    }

    /// The words in a row, and the rows.
    pub fn extent(obstacles: &Obstacles) -> (i32, i32) {
        let shape = &obstacles.cells.shape;
        ((shape.width + 1) / 32 + 1, 2 * (shape.floors * (shape.height + 1) + 1))
    }
}

/// The slots of one body on one map. Everything off the map is blocked.
pub(super) struct Space<'a> {
    pub frame: Frame,
    pub slots: &'a mut Slots,
    /// None if every word is known.
    pub obstacles: Option<Obstacles<'a>>,
}

impl<'a> Space<'a> {
    /// Whatever `slots` knows must be true of these obstacles and this frame.
    pub fn new(frame: Frame, slots: &'a mut Slots, obstacles: Obstacles<'a>) -> Self {
        (slots.stride, slots.rows) = Slots::extent(&obstacles);
        let len = slots.stride as usize * slots.rows as usize;
        slots.layers[..=usize::from(frame.spread > 0)].iter_mut().for_each(|layer| layer.fit(len));
        Self { frame, slots, obstacles: Some(obstacles) }
    }

    #[inline]
    pub fn last_column(&self) -> i32 {
        64 * self.slots.stride - 1
    }

    /// The 64 slots of a row from column `64 * index`. Both must be in range.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn word(&mut self, row: i32, index: i32) -> u64 {
        let layer = &self.slots.layers[usize::from(self.frame.spread > 0)];
        match layer.words[(row * self.slots.stride + index) as usize] {
            0 if self.frame.spread > 0 => self.learn_wide(row, index),
            0 => self.narrow(row, index),
            stored => stored ^ UNKNOWN,
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn is_blocked(&mut self, column: i32, row: i32) -> bool {
        self.word(row, column >> 6) >> (column & 63) & 1 == 1
    }

    /// Whether the body fits at any point.
    pub fn fits(&mut self, point: Vector) -> bool {
        let (column, row) = (self.frame.slot(point.x), self.frame.slot(point.y));
        (0..=self.last_column()).contains(&column)
            && (0..self.slots.rows).contains(&row)
            && !self.is_blocked(column, row)
    }

    /// The first column from `from` to `last` that is blocked, or that is free; else one past `last`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn next(&mut self, row: i32, mut from: i32, last: i32, blocked: bool) -> i32 {
        let flip = u64::from(blocked).wrapping_sub(1);
        while from <= last {
            let bits = (self.word(row, from >> 6) ^ flip) >> (from & 63);
            if bits != 0 {
                return (from + bits.trailing_zeros() as i32).min(last + 1);
            }
            from = (from | 63) + 1;
        }
        last + 1
    }

    /// [`Self::next`] to the left, from `from` down to `last`.
    #[inline]
    pub fn previous(&mut self, row: i32, mut from: i32, last: i32, blocked: bool) -> i32 {
        let flip = u64::from(blocked).wrapping_sub(1);
        while from >= last {
            let bits = (self.word(row, from >> 6) ^ flip) << (63 - (from & 63));
            if bits != 0 {
                return (from - bits.leading_zeros() as i32).max(last - 1);
            }
            from = (from & !63) - 1;
        }
        last - 1
    }

    /// Whether the body can slide straight from one point where it fits to another.
    pub fn is_clear(&mut self, a: Vector, b: Vector) -> bool {
        let (top, bottom) = if a.y <= b.y { (a, b) } else { (b, a) };
        let (frame, way) = (self.frame, top.to(bottom));
        // The line's x on an edge between rows, rounded down and up.
        let crossing = |y: i64| {
            let product = i128::from(way.x) * i128::from(y - top.y);
            let down = product.div_euclid(way.y.into());
            let x = top.x + down as i64;
            (x, x + i64::from(down * i128::from(way.y) != product))
        };
        let (mut enters, last) = ((top.x, top.x), frame.slot(bottom.y));
        (frame.slot(top.y)..=last).all(|row| {
            let leaves =
                if row == last { (bottom.x, bottom.x) } else { crossing(frame.edge(row + 1)) };
            let (left, right) = (enters.0.min(leaves.0), enters.1.max(leaves.1));
            enters = leaves;
            let right = frame.slot((right - 1).max(left));
            self.next(row, frame.slot(left), right, true) > right
        })
    }

    /// A word for a body no wider than a cell.
    #[inline(never)]
    fn narrow(&mut self, row: i32, index: i32) -> u64 {
        let Slots { stride, rows, .. } = *self.slots;
        let (true, Some(obstacles)) = (row < rows - 2 && index < stride, self.obstacles) else {
            return u64::MAX;
        };
        let at = (row * stride + index) as usize;
        let stored = self.slots.layers[0].words[at];
        if stored != 0 {
            return stored ^ UNKNOWN;
        }
        let mut word = obstacles.word(row, index);
        if row & 1 == 1 {
            word |= self.narrow(row - 1, index) | self.narrow(row + 1, index);
        }
        self.slots.layers[0].learn(at, word)
    }

    /// A wide body is blocked wherever a narrow one is at any place that it covers.
    #[inline(never)]
    fn learn_wide(&mut self, row: i32, index: i32) -> u64 {
        let spread = self.frame.spread;
        let mut stacked = |index: i32| {
            let mut bits = 0;
            for row in (row..=row + spread).filter(|row| row & 1 == 1) {
                bits |= if bits == u64::MAX { break } else { self.narrow(row, index) };
            }
            u128::from(bits)
        };
        let (mut word, mut pair) = (0, stacked(index) << 64);
        for shift in 0..=spread {
            if shift & 63 == 0 {
                pair = pair >> 64 | stacked(index + shift / 64 + 1) << 64;
            }
            word |= (pair >> (shift & 63)) as u64;
            if word == u64::MAX {
                break;
            }
        }
        self.slots.layers[1].learn((row * self.slots.stride + index) as usize, word)
    }
}
