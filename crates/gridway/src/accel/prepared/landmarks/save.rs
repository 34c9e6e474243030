//! Landmarks as bytes, and back.

use std::io;

use super::{Landmarks, Lattice, Line, READINGS};
use crate::accel::prepared::save::{ensure, put, take};
use crate::profile::board::Board;

/// A line's values, each with its low byte first.
type SavedLine = [u8; size_of::<Line>()];

impl Landmarks {
    pub fn write(&self, bytes: &mut Vec<u8>) {
        put(bytes, &(self.unit, self.rounding == 1, self.symmetric, self.distances.len() as u32));
        for Line(values) in self.distances.iter().flatten() {
            let saved: SavedLine = std::array::from_fn(|at| values[at / 2].to_le_bytes()[at % 2]);
            put(bytes, &saved);
        }
    }

    pub fn read(bytes: &mut &[u8], board: &Board) -> io::Result<Self> {
        let (unit, rounded, symmetric, lines): (u64, bool, bool, u32) = take(bytes)?;
        let (lattice, lines) = (Lattice::new(&board.shape), lines as usize);
        ensure(lines == lattice.len().div_ceil(2), "it is for another shape of map")?;
        ensure(lines <= bytes.len() / size_of::<[Line; READINGS]>(), "it is cut short")?;
        ensure(unit > 0, "its unit is 0")?;
        let mut distances = Vec::with_capacity(lines);
        for _ in 0..lines {
            let saved: [u8; READINGS * size_of::<Line>()] = take(bytes)?;
            let line = |saved: &SavedLine| {
                Line(std::array::from_fn(|at| {
                    u16::from_le_bytes([saved[2 * at], saved[2 * at + 1]])
                }))
            };
            distances.push(std::array::from_fn(|reading| line(&saved.as_chunks().0[reading])));
        }
        Ok(Self { lattice, distances, symmetric, unit, rounding: rounded.into() })
    }
}
