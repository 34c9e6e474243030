//! Which slots are blocked, as rows of bits that are worked out from the cells when first read.

use super::frame::{Frame, Vector};
use crate::cells::Cells;
use crate::cells::shape::Cell;
use crate::profile::view::View;
use crate::types::pos::Pos;

/// A blocked even slot always has a blocked odd one after it, so no word has this pattern. Words are
/// stored XORed with it, and zeroed memory is then a map of which nothing is known.
const UNKNOWN: u64 = 0x5555_5555_5555_5555;

/// What blocks a body.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles<'a> {
    pub cells: &'a Cells,
    pub view: &'a View,
    /// The cells that the question closes, sorted.
    pub closed: &'a [Cell],
}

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

    fn extent(obstacles: &Obstacles) -> (i32, i32) {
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

    /// Works out every word.
    pub fn learn_all(&mut self) {
        for row in 0..self.slots.rows {
            (0..self.slots.stride).for_each(|index| _ = self.word(row, index));
        }
    }

    #[inline]
    pub fn last_column(&self) -> i32 {
        64 * self.slots.stride - 1
    }

    /// The 64 slots of a row from column `64 * index`. Both must be in range.
    #[inline(always)]
    pub fn word(&mut self, row: i32, index: i32) -> u64 {
        let layer = &self.slots.layers[usize::from(self.frame.spread > 0)];
        match layer.words[(row * self.slots.stride + index) as usize] {
            0 if self.frame.spread > 0 => self.learn_wide(row, index),
            0 => self.narrow(row, index),
            stored => stored ^ UNKNOWN,
        }
    }

    #[inline(always)]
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
    #[inline(always)]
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
        let line = row >> 1;
        let first = Pos::new(32 * index - 1, line % self.frame.pitch - 1);
        let first = first.on_floor(line / self.frame.pitch);
        let word = match row & 1 {
            _ if first.y < 0 => u64::MAX,
            0 => obstacles.along(first),
            _ => self.narrow(row - 1, index) | self.narrow(row + 1, index) | obstacles.below(first),
        };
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

impl Obstacles<'_> {
    /// The slots through 32 cells from `first`, and between each and the next.
    fn along(&self, first: Pos) -> u64 {
        let (start, cells) = self.stretch(first);
        let mut open = 0u64;
        for cell in cells.clone() {
            open |= u64::from(self.view.ground(self.cells, cell).price != 0)
                << cell.wrapping_sub(start);
        }
        let closed = &self.closed[self.closed.partition_point(|&cell| cell < cells.start)..];
        for &cell in closed.iter().take_while(|&&cell| cell < cells.end) {
            open &= !(1 << cell.wrapping_sub(start));
        }
        let passable = open & open >> 1 & !self.fences(first, 1, 0);
        !(interleave(open) | interleave(passable) << 1)
    }

    /// The slots that the fences under those cells block, with their ends.
    fn below(&self, first: Pos) -> u64 {
        let fenced = self.fences(first, 0, 1);
        interleave(fenced) | interleave(fenced | fenced >> 1) << 1
    }

    /// A bit for each of 33 cells that is fenced, either way, from the cell at this offset from it.
    fn fences(&self, first: Pos, dx: i32, dy: i32) -> u64 {
        let (shape, mut bits) = (&self.cells.shape, 0);
        if self.cells.fences.is_empty() || first.y + dy >= shape.height {
            return 0;
        }
        let offset = (dx + dy * shape.width) as Cell;
        let (start, cells) = self.stretch(first);
        let nearby = |by: Cell| self.cells.fences.range((cells.start + by, 0)..(cells.end + by, 0));
        for (&(from, to), fence) in nearby(0).chain(nearby(offset)) {
            let near = from.min(to);
            if from.abs_diff(to) == offset
                && cells.contains(&near)
                && self.view.profile.heeds(&fence.kind)
            {
                bits |= 1 << near.wrapping_sub(start);
            }
        }
        bits
    }

    /// The index that `first` would have, and those of the 33 cells from it that are on the map.
    fn stretch(&self, first: Pos) -> (Cell, std::ops::Range<Cell>) {
        let shape = &self.cells.shape;
        let row = shape.cell(first.moved(-first.x, 0));
        let column = |x: i32| row + x.clamp(0, shape.width) as Cell;
        (row.wrapping_add_signed(first.x), column(first.x)..column(first.x + 33))
    }
}

/// The low 32 bits, moved to the even places.
fn interleave(bits: u64) -> u64 {
    let spread = |bits: u64, by: u32, mask: u64| (bits | bits << by) & mask;
    let bits = spread(bits & 0xFFFF_FFFF, 16, 0x0000_FFFF_0000_FFFF);
    let bits = spread(spread(bits, 8, 0x00FF_00FF_00FF_00FF), 4, 0x0F0F_0F0F_0F0F_0F0F);
    spread(spread(bits, 2, 0x3333_3333_3333_3333), 1, UNKNOWN)
}
