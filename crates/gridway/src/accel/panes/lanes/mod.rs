//! Eight integers worked on at once, with the best instructions that the processor has.
//!
//! Every implementation gives the same bits, so answers do not depend on the processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(any(
    test,
    not(any(target_feature = "simd128", all(target_arch = "aarch64", target_feature = "neon")))
))]
mod plain;
#[cfg(target_feature = "simd128")]
mod simd128;

use crate::profile::board::Word;

// The lanes that need no detecting.
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
use neon::Neon as Assumed;
#[cfg(not(any(
    target_feature = "simd128",
    all(target_arch = "aarch64", target_feature = "neon")
)))]
use plain::Plain as Assumed;
#[cfg(target_feature = "simd128")]
use simd128::Simd128 as Assumed;

/// Eight rows of eight, or eight columns.
pub(super) type Square<L> = [L; 8];

/// A type that is 32 bits and nothing else.
pub(super) trait Lane: Copy {
    fn bits(self) -> i32;
}

impl Lane for i32 {
    #[inline(always)]
    fn bits(self) -> i32 {
        self
    }
}

impl Lane for u32 {
    #[inline(always)]
    fn bits(self) -> i32 {
        self as i32
    }
}

impl Lane for Word {
    #[inline(always)]
    fn bits(self) -> i32 {
        self.0 as i32
    }
}

/// Arithmetic wraps, and comparisons are signed.
pub(super) trait Lanes: Copy {
    fn splat(value: i32) -> Self;
    fn load<T: Lane>(values: &[T; 8]) -> Self;
    fn widen(values: &[u16; 8]) -> Self;
    /// Each `f32` product, rounded to the nearest integer. It must lie between -2^22 and 2^22.
    fn rounded(values: &[f32; 8], factor: f32) -> Self;
    fn to_array(self) -> [i32; 8];

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// All ones where the comparison holds, and zero elsewhere.
    fn greater(self, other: Self) -> Self;
    fn equal(self, other: Self) -> Self;
    /// A shift that brings in zeros.
    fn shift_right(self, bits: u32) -> Self;
    /// The `f32` product, rounded to the nearest integer. It must lie between 0 and 2^22.
    fn scaled(self, factor: f32) -> Self;

    /// Each value moved to the next lane, or to the one before. The lane left empty keeps its own.
    fn to_next(self) -> Self;
    fn to_previous(self) -> Self;
    fn transpose(square: Square<Self>) -> Square<Self>;

    fn is_zero(self) -> bool;
    /// The greatest value in each of four.
    fn greatest(four: [Self; 4]) -> [i32; 4];
}

/// Eight rows from the front of an array whose rows are `stride` apart.
#[inline(always)]
pub(super) fn load_rows<L: Lanes, T: Lane>(values: &[T], stride: u32) -> Square<L> {
    let (stride, mut square) = (stride as usize, [L::splat(0); 8]);
    let values = &values[..7 * stride + 8];
    for (row, lanes) in square.iter_mut().enumerate() {
        *lanes = L::load(&values[row * stride..][..8].as_chunks().0[0]);
    }
    square
}

#[inline(always)]
pub(super) fn store_rows<L: Lanes>(square: Square<L>, values: &mut [i32], stride: u32) {
    let stride = stride as usize;
    let values = &mut values[..7 * stride + 8];
    for (row, lanes) in square.into_iter().enumerate() {
        values[row * stride..][..8].copy_from_slice(&lanes.to_array());
    }
}

/// Work that can be done with any lanes. `run` and all that it calls must be `#[inline(always)]`.
pub(super) trait Job {
    fn run<L: Lanes>(self);
}

pub(super) fn run(job: impl Job) {
    #[cfg(target_arch = "x86_64")]
    let Err(job) = avx2::run(job) else { return };
    job.run::<Assumed>();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Puts random numbers through every operation.
    struct Everything<'a>(&'a mut Vec<[i32; 8]>);

    impl Job for Everything<'_> {
        fn run<L: Lanes>(self) {
            let mut random = fastrand::Rng::with_seed(1);
            for round in 0..200 {
                let mut any = || L::load(&[0; 8].map(|_| random.i32(..) >> (round % 32)));
                let square = [0; 8].map(|_| any());
                let [a, b, c, d, ..] = square;
                let pairs = [L::add, L::sub, L::mul, L::max, L::min, L::and, L::or, L::xor];
                let mut results = Vec::from(pairs.map(|pair| pair(a, b)));
                results.extend([a.greater(b), a.equal(b), a.to_next(), a.to_previous()]);
                results.extend(L::transpose(square));
                results.extend([0.5, random.f32()].map(|factor| a.shift_right(10).scaled(factor)));
                results.push(L::widen(&[0; 8].map(|_| random.u16(..))));
                results.push(L::rounded(&a.to_array().map(|value| (value >> 10) as f32), 0.5));
                results.push(L::splat(a.greater(b).is_zero().into()));
                results.extend(L::greatest([a, b, c, d]).map(L::splat));
                self.0.extend(results.into_iter().map(L::to_array));
            }
        }
    }

    #[test]
    fn this_processors_lanes_agree_with_the_plain_ones() {
        let (mut best, mut plain) = (Vec::new(), Vec::new());
        run(Everything(&mut best));
        Everything(&mut plain).run::<plain::Plain>();
        assert_eq!(best, plain);
    }
}
