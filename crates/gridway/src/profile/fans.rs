//! For each set of exits, the differences of index that they lead to.
//!
//! Invariant: no stride is longer than [`Fans::reach`]. The unchecked reads in `relax` rest on that
//! alone, so both are private here and neither changes once made.

use std::sync::Arc;

use super::board::Word;

#[derive(Clone)]
pub(crate) struct Fans {
    table: Arc<[[i32; 8]]>,
    reach: usize,
}

impl Fans {
    /// From each direction's stride, for either parity.
    pub fn new(strides: [[i32; 8]; 2]) -> Self {
        let fan = |fan: usize| {
            std::array::from_fn(|dir| strides[fan >> 8][dir] * (fan >> dir & 1) as i32)
        };
        let longest = strides.as_flattened().iter().map(|stride| stride.unsigned_abs()).max();
        Self { table: (0..Word::FANS).map(fan).collect(), reach: longest.unwrap_or(0) as usize }
    }

    /// For each [`Word::fan`], each direction's stride, or 0 if it is no exit.
    #[inline(always)]
    pub fn table(&self) -> &[[i32; 8]] {
        &self.table[..Word::FANS]
    }

    #[inline(always)]
    pub fn reach(&self) -> usize {
        self.reach
    }
}
