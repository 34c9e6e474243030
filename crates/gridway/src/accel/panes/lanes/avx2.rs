//! Lanes in one AVX2 register.
//!
//! Invariant: the type is private, and [`run`] hands it to a job only after detecting AVX2. So its
//! methods run only where their instructions exist.
#![expect(unsafe_code, reason = "the compiler does not find these shuffles by itself")]

use std::arch::is_x86_feature_detected as has;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Job, Lane, Lanes, Square};

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Gives the job back on a processor without AVX2.
pub(super) fn run<J: Job>(job: J) -> Result<(), J> {
    #[target_feature(enable = "avx2")]
    fn with_avx2(job: impl Job) {
        job.run::<Avx2>();
    }

    /// The same code, with twice the registers to keep it in.
    #[target_feature(enable = "avx2,avx512vl")]
    fn with_avx512(job: impl Job) {
        job.run::<Avx2>();
    }

    // SAFETY: every feature that either function enables has just been detected.
    match (has!("avx2"), has!("avx512vl")) {
        (true, true) => unsafe { with_avx512(job) },
        (true, false) => unsafe { with_avx2(job) },
        (false, _) => return Err(job),
    }
    Ok(())
}

macro_rules! pairwise {
    ($($name:ident: $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            unsafe { Self($instruction(self.0, other.0)) }
        }
    )*};
}

// SAFETY, for every block below: the module's invariant. Each load reads just the array that it is
// given, and a `Lane` is 32 bits.
impl Lanes for Avx2 {
    pairwise! {
        add: _mm256_add_epi32,
        sub: _mm256_sub_epi32,
        mul: _mm256_mullo_epi32,
        max: _mm256_max_epi32,
        min: _mm256_min_epi32,
        and: _mm256_and_si256,
        or: _mm256_or_si256,
        xor: _mm256_xor_si256,
        greater: _mm256_cmpgt_epi32,
        equal: _mm256_cmpeq_epi32,
    }

    #[inline(always)]
    fn splat(value: i32) -> Self {
        unsafe { Self(_mm256_set1_epi32(value)) }
    }

    #[inline(always)]
    fn load<T: Lane>(values: &[T; 8]) -> Self {
        const { assert!(size_of::<T>() == 4) };
        unsafe { Self(_mm256_loadu_si256(values.as_ptr().cast())) }
    }

    #[inline(always)]
    fn widen(values: &[u16; 8]) -> Self {
        unsafe { Self(_mm256_cvtepu16_epi32(_mm_loadu_si128(values.as_ptr().cast()))) }
    }

    #[inline(always)]
    fn rounded(values: &[f32; 8], factor: f32) -> Self {
        unsafe {
            Self(_mm256_cvtps_epi32(_mm256_mul_ps(
                _mm256_loadu_ps(values.as_ptr()),
                _mm256_set1_ps(factor),
            )))
        }
    }

    #[inline(always)]
    fn to_array(self) -> [i32; 8] {
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        unsafe { Self(_mm256_srlv_epi32(self.0, _mm256_set1_epi32(bits as i32))) }
    }

    #[inline(always)]
    fn scaled(self, factor: f32) -> Self {
        unsafe {
            let product = _mm256_mul_ps(_mm256_cvtepi32_ps(self.0), _mm256_set1_ps(factor));
            Self(_mm256_cvtps_epi32(product))
        }
    }

    #[inline(always)]
    fn to_next(self) -> Self {
        unsafe {
            Self(_mm256_permutevar8x32_epi32(self.0, Self::load(&[0, 0, 1, 2, 3, 4, 5, 6]).0))
        }
    }

    #[inline(always)]
    fn to_previous(self) -> Self {
        unsafe {
            Self(_mm256_permutevar8x32_epi32(self.0, Self::load(&[1, 2, 3, 4, 5, 6, 7, 7]).0))
        }
    }

    #[inline(always)]
    fn transpose([a, b, c, d, e, f, g, h]: Square<Self>) -> Square<Self> {
        let (top, bottom) = (transpose_halves([a, b, c, d]), transpose_halves([e, f, g, h]));
        let mut turned = [a; 8];
        for (column, (top, bottom)) in top.into_iter().zip(bottom).enumerate() {
            unsafe {
                turned[column] = Self(_mm256_permute2x128_si256::<0x20>(top.0, bottom.0));
                turned[column + 4] = Self(_mm256_permute2x128_si256::<0x31>(top.0, bottom.0));
            }
        }
        turned
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn greatest(four: [Self; 4]) -> [i32; 4] {
        let [a, b, c, d] = transpose_halves(four);
        let both = a.max(b).max(c.max(d)).0;
        unsafe {
            let (low, high) = (_mm256_castsi256_si128(both), _mm256_extracti128_si256::<1>(both));
            transmute(_mm_max_epi32(low, high))
        }
    }
}

/// Transposes the low four lanes of four rows, and the high four likewise.
#[inline(always)]
fn transpose_halves([a, b, c, d]: [Avx2; 4]) -> [Avx2; 4] {
    // SAFETY: the module's invariant.
    unsafe {
        let (ab_low, ab_high) = (_mm256_unpacklo_epi32(a.0, b.0), _mm256_unpackhi_epi32(a.0, b.0));
        let (cd_low, cd_high) = (_mm256_unpacklo_epi32(c.0, d.0), _mm256_unpackhi_epi32(c.0, d.0));
        [
            Avx2(_mm256_unpacklo_epi64(ab_low, cd_low)),
            Avx2(_mm256_unpackhi_epi64(ab_low, cd_low)),
            Avx2(_mm256_unpacklo_epi64(ab_high, cd_high)),
            Avx2(_mm256_unpackhi_epi64(ab_high, cd_high)),
        ]
    }
}
