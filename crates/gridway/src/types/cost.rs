//! Costs and prices as integers, so that sums never drift and every platform agrees.
//!
//! A price is a whole number of 1/1200ths and a step's length a whole number of 1/13,860ths. Their
//! product is a cost, in 1/16,632,000ths.

use std::fmt;
use std::ops::{Add, AddAssign, Sub};

use super::error::{Error, Result};

/// A price of 1.
pub(crate) const PRICE_ONE: u32 = 1200;
/// The length of a straight step. Against a diagonal of 19,601 it gives √2 to 1.3e-9.
pub(crate) const STRAIGHT: u64 = 13_860;
/// A cost of 1.
pub(crate) const COST_ONE: u64 = PRICE_ONE as u64 * STRAIGHT;
/// Above the cost of any step but for its toll: a diagonal of 2 at the greatest price, with the
/// greatest `extra`.
pub(crate) const DEAREST_STEP: u64 = 1 << 37;
/// The most that a path may cost, about 10^12. 2^28 diagonal steps at the greatest price come to
/// less; only thousands of the dearest slopes could come to more.
pub(crate) const UNLIMITED: u64 = u64::MAX - (1 << 59);

/// The greatest common divisor, which is quickest with the likely answer second.
pub(crate) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// An exact amount of movement: the cost of a step, a path or a turn.
///
/// ```
/// use gridway::Cost;
/// let tenth = Cost::new(0.1)?;
/// assert_eq!(tenth + tenth + tenth, Cost::new(0.3)?);
/// assert_eq!(tenth.as_f64(), 0.1);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(crate) u64);

impl Cost {
    /// No cost at all.
    pub const ZERO: Self = Self(0);

    /// The cost nearest to `value`, which must lie between 0 and 1e9.
    pub fn new(value: f64) -> Result<Self> {
        amount(value, "a cost").map(Self)
    }

    /// The cost as a number, where a straight step at price 1 costs 1.
    #[inline]
    pub fn as_f64(self) -> f64 {
        self.0 as f64 / COST_ONE as f64
    }

    /// The cost exactly, as a count of 1/16,632,000ths.
    #[inline]
    pub fn units(self) -> u64 {
        self.0
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Cost {
    type Output = Self;

    /// What is left, and zero if `other` is the greater.
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl From<Cost> for f64 {
    fn from(cost: Cost) -> f64 {
        cost.as_f64()
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.as_f64(), f)
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A budget, limit or starting value as a cost.
pub(crate) fn amount(value: f64, what: &str) -> Result<u64> {
    if !(0.0..=1e9).contains(&value) {
        return Err(outside(what, "0 and 1e9", value));
    }
    // The whole part is scaled apart: 1e9 in cost units has more digits than an `f64` holds.
    let whole = value as u64;
    Ok(whole * COST_ONE + ((value - whole as f64) * COST_ONE as f64 + 0.5) as u64)
}

/// A terrain's price in 1/1200ths.
pub(crate) fn price(value: f64, what: impl fmt::Display) -> Result<u32> {
    // The slack lets 1/1200 be written as a decimal, such as 0.000833.
    if !(0.999 / f64::from(PRICE_ONE)..=1000.0).contains(&value) {
        return Err(outside(what, "1/1200 and 1000", value));
    }
    Ok((value * f64::from(PRICE_ONE)).round() as u32)
}

/// A cost that may be 0, in 1/1200ths: an addition to a price, a link's, a slope's.
pub(crate) fn surcharge(value: f64, what: impl fmt::Display) -> Result<u32> {
    if !(0.0..=1000.0).contains(&value) {
        return Err(outside(what, "0 and 1000", value));
    }
    Ok((value * f64::from(PRICE_ONE)).round() as u32)
}

/// The length of a diagonal step.
pub(crate) fn diagonal(factor: f64) -> Result<u64> {
    if !(1.0..=2.0).contains(&factor) {
        return Err(outside("diagonal", "1 and 2", factor));
    }
    Ok((factor * STRAIGHT as f64).round() as u64)
}

/// A count of 1/1200ths as a number.
pub(crate) fn from_parts(parts: u32) -> f64 {
    f64::from(parts) / f64::from(PRICE_ONE)
}

#[cold]
pub(crate) fn outside(what: impl fmt::Display, limits: &str, value: f64) -> Error {
    // `Debug` writes 1e300 as such, where `Display` would write three hundred digits.
    let value = format!("{value:?}");
    let value = value.strip_suffix(".0").unwrap_or(&value);
    Error::bad_value(format!("{what} must lie between {limits}, not {value}"))
}
