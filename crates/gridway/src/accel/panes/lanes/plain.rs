//! Lanes as an array, which the compiler turns into whatever vector instructions it may assume.

use super::{Lane, Lanes, Square};

#[derive(Clone, Copy)]
pub(in super::super) struct Plain([i32; 8]);

macro_rules! each_lane {
    (|$lane:ident| $value:expr) => {
        each_lane!($lane, $value, 0 1 2 3 4 5 6 7)
    };
    ($lane:ident, $value:expr, $($number:literal)*) => {
        Plain([$({
            let $lane: usize = $number;
            $value
        }),*])
    };
}

macro_rules! pairwise {
    ($($name:ident: |$a:ident, $b:ident| $value:expr,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            each_lane!(|lane| {
                let ($a, $b) = (self.0[lane], other.0[lane]);
                $value
            })
        }
    )*};
}

impl Lanes for Plain {
    pairwise! {
        add: |a, b| a.wrapping_add(b),
        sub: |a, b| a.wrapping_sub(b),
        mul: |a, b| a.wrapping_mul(b),
        max: |a, b| Ord::max(a, b),
        min: |a, b| Ord::min(a, b),
        and: |a, b| a & b,
        or: |a, b| a | b,
        xor: |a, b| a ^ b,
        greater: |a, b| -i32::from(a > b),
        equal: |a, b| -i32::from(a == b),
    }

    #[inline(always)]
    fn splat(value: i32) -> Self {
        Self([value; 8])
    }

    #[inline(always)]
    fn load<T: Lane>(values: &[T; 8]) -> Self {
        each_lane!(|lane| values[lane].bits())
    }

    #[inline(always)]
    fn widen(values: &[u16; 8]) -> Self {
        each_lane!(|lane| values[lane].into())
    }

    #[inline(always)]
    fn rounded(values: &[f32; 8], factor: f32) -> Self {
        // Round 1.5 × 2^23 an `f32` holds whole numbers only, so adding that rounds, with ties to even.
        const WHOLE: f32 = (3 << 22) as f32;
        each_lane!(
            |lane| (values[lane] * factor + WHOLE).to_bits().wrapping_sub(WHOLE.to_bits()) as i32
        )
    }

    #[inline(always)]
    fn to_array(self) -> [i32; 8] {
        self.0
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        each_lane!(|lane| (self.0[lane] as u32 >> bits) as i32)
    }

    #[inline(always)]
    fn scaled(self, factor: f32) -> Self {
        // From 2^23 an `f32` holds whole numbers only, so adding that rounds, with ties to even.
        const WHOLE: f32 = (1 << 23) as f32;
        each_lane!(|lane| {
            ((self.0[lane] as f32 * factor + WHOLE).to_bits() ^ WHOLE.to_bits()) as i32
        })
    }

    #[inline(always)]
    fn to_next(self) -> Self {
        each_lane!(|lane| self.0[lane.saturating_sub(1)])
    }

    #[inline(always)]
    fn to_previous(self) -> Self {
        each_lane!(|lane| self.0[(lane + 1).min(7)])
    }

    #[inline(always)]
    fn transpose(square: Square<Self>) -> Square<Self> {
        let mut turned = square;
        for (column, lanes) in turned.iter_mut().enumerate() {
            *lanes = each_lane!(|row| square[row].0[column]);
        }
        turned
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.into_iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn greatest(four: [Self; 4]) -> [i32; 4] {
        four.map(|lanes| lanes.0.into_iter().fold(i32::MIN, Ord::max))
    }
}
