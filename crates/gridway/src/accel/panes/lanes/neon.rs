//! Lanes in two NEON registers.
//!
//! Invariant: this module is compiled only where NEON is enabled for the whole program, so every
//! instruction that it names exists.
#![expect(unsafe_code, reason = "the compiler does not find these shuffles by itself")]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Lane, Lanes, Square};

/// The first four lanes and the last four.
#[derive(Clone, Copy)]
pub(in super::super) struct Neon(int32x4_t, int32x4_t);

macro_rules! pairwise {
    ($($name:ident: $instruction:ident $(as $cast:ident)?,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            unsafe {
                let halves = [$instruction(self.0, other.0), $instruction(self.1, other.1)];
                $(let halves = [$cast(halves[0]), $cast(halves[1])];)?
                Self(halves[0], halves[1])
            }
        }
    )*};
}

// SAFETY, for every block below: the module's invariant. Each load reads just the array that it is
// given, and a `Lane` is 32 bits.
impl Lanes for Neon {
    pairwise! {
        add: vaddq_s32,
        sub: vsubq_s32,
        mul: vmulq_s32,
        max: vmaxq_s32,
        min: vminq_s32,
        and: vandq_s32,
        or: vorrq_s32,
        xor: veorq_s32,
        greater: vcgtq_s32 as vreinterpretq_s32_u32,
        equal: vceqq_s32 as vreinterpretq_s32_u32,
    }

    #[inline(always)]
    fn splat(value: i32) -> Self {
        unsafe { Self(vdupq_n_s32(value), vdupq_n_s32(value)) }
    }

    #[inline(always)]
    fn load<T: Lane>(values: &[T; 8]) -> Self {
        const { assert!(size_of::<T>() == 4) };
        let first: *const i32 = values.as_ptr().cast();
        unsafe { Self(vld1q_s32(first), vld1q_s32(first.add(4))) }
    }

    #[inline(always)]
    fn widen(values: &[u16; 8]) -> Self {
        unsafe {
            let narrow = vld1q_u16(values.as_ptr());
            let (low, high) = (vmovl_u16(vget_low_u16(narrow)), vmovl_high_u16(narrow));
            Self(vreinterpretq_s32_u32(low), vreinterpretq_s32_u32(high))
        }
    }

    #[inline(always)]
    fn rounded(values: &[f32; 8], factor: f32) -> Self {
        let half = |first| unsafe {
            vcvtnq_s32_f32(vmulq_n_f32(vld1q_f32(values.as_ptr().add(first)), factor))
        };
        Self(half(0), half(4))
    }

    #[inline(always)]
    fn to_array(self) -> [i32; 8] {
        unsafe { transmute([self.0, self.1]) }
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        let half = |lanes| unsafe {
            vreinterpretq_s32_u32(vshlq_u32(
                vreinterpretq_u32_s32(lanes),
                vdupq_n_s32(-(bits as i32)),
            ))
        };
        Self(half(self.0), half(self.1))
    }

    #[inline(always)]
    fn scaled(self, factor: f32) -> Self {
        let half = |lanes| unsafe { vcvtnq_s32_f32(vmulq_n_f32(vcvtq_f32_s32(lanes), factor)) };
        Self(half(self.0), half(self.1))
    }

    #[inline(always)]
    fn to_next(self) -> Self {
        let Self(low, high) = self;
        unsafe { Self(vextq_s32::<3>(vdupq_laneq_s32::<0>(low), low), vextq_s32::<3>(low, high)) }
    }

    #[inline(always)]
    fn to_previous(self) -> Self {
        let Self(low, high) = self;
        unsafe { Self(vextq_s32::<1>(low, high), vextq_s32::<1>(high, vdupq_laneq_s32::<3>(high))) }
    }

    #[inline(always)]
    fn transpose([a, b, c, d, e, f, g, h]: Square<Self>) -> Square<Self> {
        let top = [transpose_four([a.0, b.0, c.0, d.0]), transpose_four([a.1, b.1, c.1, d.1])];
        let bottom = [transpose_four([e.0, f.0, g.0, h.0]), transpose_four([e.1, f.1, g.1, h.1])];
        let mut turned = [a; 8];
        for (column, lanes) in turned.iter_mut().enumerate() {
            *lanes = Self(top[column / 4][column % 4], bottom[column / 4][column % 4]);
        }
        turned
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { vmaxvq_u32(vreinterpretq_u32_s32(vorrq_s32(self.0, self.1))) == 0 }
    }

    #[inline(always)]
    fn greatest([a, b, c, d]: [Self; 4]) -> [i32; 4] {
        unsafe {
            let fold = |lanes: Self| vmaxq_s32(lanes.0, lanes.1);
            transmute(vpmaxq_s32(vpmaxq_s32(fold(a), fold(b)), vpmaxq_s32(fold(c), fold(d))))
        }
    }
}

#[inline(always)]
fn transpose_four([a, b, c, d]: [int32x4_t; 4]) -> [int32x4_t; 4] {
    // SAFETY: the module's invariant.
    unsafe {
        let (ac_low, ac_high) = (vzip1q_s32(a, c), vzip2q_s32(a, c));
        let (bd_low, bd_high) = (vzip1q_s32(b, d), vzip2q_s32(b, d));
        [
            vzip1q_s32(ac_low, bd_low),
            vzip2q_s32(ac_low, bd_low),
            vzip1q_s32(ac_high, bd_high),
            vzip2q_s32(ac_high, bd_high),
        ]
    }
}
