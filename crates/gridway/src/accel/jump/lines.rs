//! One bit for each position, in lines that a scan reads 56 positions at a time (Harabor and
//! Grastien, 2014).

use crate::cells::shape::Shape;
use crate::profile::board::{Board, Word};
use crate::types::pos::Pos;

/// Bytes before the first line and after the last, so that a word can be read anywhere.
const MARGIN: usize = 16;

/// Parallel lines of bits: a map's rows, or its columns. The padding that ends one line also comes
/// before the next, and a line of padding lies above and below each floor.
#[derive(Clone, Default)]
pub(super) struct Lines {
    bytes: Vec<u8>,
    /// Bytes from one line to the next.
    pub stride: usize,
    /// Lines from one floor to the next.
    pitch: i32,
}

impl Lines {
    /// The rows for `axis` 0, and the columns for 1.
    pub fn new(shape: &Shape, axis: usize, fill: u8) -> Self {
        let (length, count) = [(shape.width, shape.height), (shape.height, shape.width)][axis];
        let (stride, pitch) = (length as usize / 8 + 1, count + 1);
        let lines = pitch as usize * shape.floors as usize + 1;
        Self { bytes: vec![fill; lines * stride + 2 * MARGIN], stride, pitch }
    }

    /// The index of the bit for a position, which may be one step off the map.
    #[inline(always)]
    pub fn bit(&self, floor: i32, line: i32, along: i32) -> usize {
        let line = (floor * self.pitch + line + 1) as usize;
        (8 * (MARGIN + line * self.stride)).wrapping_add_signed(along as isize)
    }

    /// The 64 bits that start at a byte. Default lines have none set.
    #[inline(always)]
    pub fn word(&self, byte: usize) -> u64 {
        let bytes = self.bytes.get(byte..byte.wrapping_add(8)).and_then(<[u8]>::first_chunk);
        bytes.map_or(0, |&bytes| u64::from_le_bytes(bytes))
    }

    #[inline(always)]
    pub fn get(&self, bit: usize) -> bool {
        self.bytes[bit / 8] >> (bit % 8) & 1 == 1
    }

    /// Sets a position's bit, where these are the lines of that axis.
    #[inline]
    pub fn set(&mut self, axis: usize, pos: Pos, value: bool) {
        let (line, along) = if axis == 0 { (pos.y, pos.x) } else { (pos.x, pos.y) };
        let bit = self.bit(pos.z, line, along);
        let byte = &mut self.bytes[bit / 8];
        *byte = *byte & !(1 << (bit % 8)) | u8::from(value) << (bit % 8);
    }
}

/// A set of positions, by rows and again by columns.
#[derive(Clone, Default)]
pub(super) struct Plane(pub [Lines; 2]);

impl Plane {
    pub fn empty(shape: &Shape) -> Self {
        Self([0, 1].map(|axis| Lines::new(shape, axis, 0)))
    }

    /// The closed positions, and all round each floor.
    pub fn of_walls(board: &Board) -> Self {
        /// Up to eight positions as bits, the first lowest, with any that are missing closed.
        fn byte<'a>(words: impl DoubleEndedIterator<Item = &'a Word>) -> u8 {
            words.rfold(u8::MAX, |bits, word| bits << 1 | u8::from(!word.is_open()))
        }
        let (width, height) = (board.shape.width as usize, board.shape.height as usize);
        let [mut rows, mut columns] = [0, 1].map(|axis| Lines::new(&board.shape, axis, u8::MAX));
        for (z, floor) in (0..).zip(board.words.chunks(width * height)) {
            for (y, row) in (0..).zip(floor.chunks(width)) {
                for (at, cells) in (rows.bit(z, y, 0) / 8..).zip(row.chunks(8)) {
                    rows.bytes[at] = byte(cells.iter());
                }
            }
            for (y, band) in (0..).step_by(8).zip(floor.chunks(8 * width)) {
                for x in 0..width {
                    let at = columns.bit(z, x as i32, y) / 8;
                    columns.bytes[at] = byte(band[x..].iter().step_by(width));
                }
            }
        }
        Self([rows, columns])
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, value: bool) {
        self.0[0].set(0, pos, value);
        self.0[1].set(1, pos, value);
    }

    /// Whether a position, which may be one step off the map, is in the set.
    #[inline(always)]
    pub fn has(&self, pos: Pos) -> bool {
        self.0[0].get(self.0[0].bit(pos.z, pos.y, pos.x))
    }
}
