//! Lanes in two WebAssembly vectors.

use std::arch::wasm32::*;

use super::{Lane, Lanes, Square};

/// The first four lanes and the last four.
#[derive(Clone, Copy)]
pub(in super::super) struct Simd128(v128, v128);

macro_rules! pairwise {
    ($($name:ident: $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self($instruction(self.0, other.0), $instruction(self.1, other.1))
        }
    )*};
}

#[inline(always)]
fn transpose_four([a, b, c, d]: [v128; 4]) -> [v128; 4] {
    let (low, high) = (i32x4_shuffle::<0, 4, 1, 5>, i32x4_shuffle::<2, 6, 3, 7>);
    let (ab_low, ab_high, cd_low, cd_high) = (low(a, b), high(a, b), low(c, d), high(c, d));
    let (low, high) = (i64x2_shuffle::<0, 2>, i64x2_shuffle::<1, 3>);
    [low(ab_low, cd_low), high(ab_low, cd_low), low(ab_high, cd_high), high(ab_high, cd_high)]
}

#[inline(always)]
fn to_four(lanes: v128) -> [i32; 4] {
    [
        i32x4_extract_lane::<0>(lanes),
        i32x4_extract_lane::<1>(lanes),
        i32x4_extract_lane::<2>(lanes),
        i32x4_extract_lane::<3>(lanes),
    ]
}

impl Lanes for Simd128 {
    pairwise! {
        add: i32x4_add,
        sub: i32x4_sub,
        mul: i32x4_mul,
        max: i32x4_max,
        min: i32x4_min,
        and: v128_and,
        or: v128_or,
        xor: v128_xor,
        greater: i32x4_gt,
        equal: i32x4_eq,
    }

    #[inline(always)]
    fn splat(value: i32) -> Self {
        Self(i32x4_splat(value), i32x4_splat(value))
    }

    #[inline(always)]
    fn load<T: Lane>(&[a, b, c, d, e, f, g, h]: &[T; 8]) -> Self {
        let four = |a: T, b: T, c: T, d: T| i32x4(a.bits(), b.bits(), c.bits(), d.bits());
        Self(four(a, b, c, d), four(e, f, g, h))
    }

    #[inline(always)]
    fn widen(&[a, b, c, d, e, f, g, h]: &[u16; 8]) -> Self {
        let narrow = u16x8(a, b, c, d, e, f, g, h);
        Self(u32x4_extend_low_u16x8(narrow), u32x4_extend_high_u16x8(narrow))
    }

    #[inline(always)]
    fn rounded(&[a, b, c, d, e, f, g, h]: &[f32; 8], factor: f32) -> Self {
        // Round 1.5 × 2^23 an `f32` holds whole numbers only, so adding that rounds, with ties to even.
        let (whole, factor) = (f32x4_splat((3 << 22) as f32), f32x4_splat(factor));
        let half = |lanes| i32x4_sub(f32x4_add(f32x4_mul(lanes, factor), whole), whole);
        Self(half(f32x4(a, b, c, d)), half(f32x4(e, f, g, h)))
    }

    #[inline(always)]
    fn to_array(self) -> [i32; 8] {
        let ([a, b, c, d], [e, f, g, h]) = (to_four(self.0), to_four(self.1));
        [a, b, c, d, e, f, g, h]
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits), u32x4_shr(self.1, bits))
    }

    #[inline(always)]
    fn scaled(self, factor: f32) -> Self {
        // From 2^23 an `f32` holds whole numbers only, so adding that rounds, with ties to even.
        let (whole, factor) = (f32x4_splat((1 << 23) as f32), f32x4_splat(factor));
        let half = |lanes| {
            v128_xor(f32x4_add(f32x4_mul(f32x4_convert_i32x4(lanes), factor), whole), whole)
        };
        Self(half(self.0), half(self.1))
    }

    #[inline(always)]
    fn to_next(self) -> Self {
        let Self(low, high) = self;
        Self(i32x4_shuffle::<0, 0, 1, 2>(low, low), i32x4_shuffle::<3, 4, 5, 6>(low, high))
    }

    #[inline(always)]
    fn to_previous(self) -> Self {
        let Self(low, high) = self;
        Self(i32x4_shuffle::<1, 2, 3, 4>(low, high), i32x4_shuffle::<1, 2, 3, 3>(high, high))
    }

    #[inline(always)]
    fn transpose([a, b, c, d, e, f, g, h]: Square<Self>) -> Square<Self> {
        let join = |[a, b, c, d]: [v128; 4], [e, f, g, h]: [v128; 4]| {
            [Self(a, e), Self(b, f), Self(c, g), Self(d, h)]
        };
        let left = join(transpose_four([a.0, b.0, c.0, d.0]), transpose_four([e.0, f.0, g.0, h.0]));
        let right =
            join(transpose_four([a.1, b.1, c.1, d.1]), transpose_four([e.1, f.1, g.1, h.1]));
        [left[0], left[1], left[2], left[3], right[0], right[1], right[2], right[3]]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(v128_or(self.0, self.1))
    }

    #[inline(always)]
    fn greatest([a, b, c, d]: [Self; 4]) -> [i32; 4] {
        let fold = |lanes: Self| i32x4_max(lanes.0, lanes.1);
        let [a, b, c, d] = transpose_four([fold(a), fold(b), fold(c), fold(d)]);
        to_four(i32x4_max(i32x4_max(a, b), i32x4_max(c, d)))
    }
}
