//! Reads a pane's words and tolls from the board into lanes.

use super::lanes::{Lane, Lanes, Square, load_rows};
use crate::accel::lattice::PITCH;
use crate::cells::shape::{Cell, Shape};
use crate::profile::board::{Steps, Word};
use crate::types::pos::Pos;

/// A pane's words, with 0 where it hangs over the map's edge, and a price of 0 where ground is free.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn words<L: Lanes>(steps: Steps, corner: Pos) -> Square<L> {
    let Steps { board, patch, .. } = steps;
    let mut words = values::<L, _>(&board.shape, &board.words, corner);
    if !patch.is_empty() {
        for (words, patch) in words.iter_mut().zip(values(&board.shape, patch, corner)) {
            *words = words.xor(patch);
        }
    }
    if board.price_range.least == 0 {
        let free = L::splat((Word::FREE << Word::PRICE_SHIFT) as i32);
        for words in &mut words {
            *words = words.xor(words.and(free).equal(free).and(free));
        }
    }
    words
}

/// By rows, each position's tolls times a factor, with a direction in each lane.
#[inline(always)]
pub(super) fn tolls<L: Lanes>(steps: Steps, corner: Pos, factor: f32, tolls: &mut [Square<L>; 8]) {
    let (shape, all) = (&steps.board.shape, &steps.board.tolls);
    for (row, numbers) in tolls.iter_mut().zip(values::<L, _>(shape, all.numbers(), corner)) {
        for (tolls, number) in row.iter_mut().zip(numbers.to_array()) {
            *tolls = L::rounded(all.approximate(number as u32), factor);
        }
    }
}

/// A pane's part of an array that has a value for each cell.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn values<L: Lanes, T: Lane>(shape: &Shape, all: &[T], corner: Pos) -> Square<L> {
    match corner.x + PITCH < shape.width && corner.y + PITCH < shape.height {
        true => load_rows(&all[shape.cell(corner) as usize..], shape.width as u32),
        false => load_rows(&overhanging(shape, &|cell| all[cell as usize].bits(), corner), 8),
    }
}

#[inline(never)]
fn overhanging(shape: &Shape, value: &dyn Fn(Cell) -> i32, corner: Pos) -> [i32; 64] {
    let mut values = [0; 64];
    for y in 0..(shape.height - corner.y).min(8) {
        for x in 0..(shape.width - corner.x).min(8) {
            values[(8 * y + x) as usize] = value(shape.cell(corner.moved(x, y)));
        }
    }
    values
}
