//! A collection of numbers, with their least, their greatest and their common factor.
//!
//! All three depend on the numbers that are in it now, and never on those that have been. They
//! steer the choice among equally cheap paths, in which a saved grid must agree with its original.

use std::collections::BTreeMap;

use crate::types::cost::gcd;

#[derive(Clone, Default)]
pub(crate) struct Census {
    counts: BTreeMap<u64, u32>,
    factor: u64,
}

impl Census {
    pub fn add(&mut self, value: u64) {
        *self.counts.entry(value).or_default() += 1;
        self.factor = gcd(value, self.factor);
    }

    /// Takes out one of the copies of a number.
    pub fn remove(&mut self, value: u64) {
        let Some(count) = self.counts.get_mut(&value) else { return };
        *count -= 1;
        if *count == 0 {
            self.counts.remove(&value);
            // The factor can only grow, so once it is back where it was the rest need no look.
            let mut factor = 0;
            for &value in self.counts.keys() {
                factor = gcd(value, factor);
                if factor == self.factor {
                    break;
                }
            }
            self.factor = factor;
        }
    }

    /// The least number from `floor` up.
    pub fn least_from(&self, floor: u64) -> Option<u64> {
        self.counts.range(floor..).next().map(|(&value, _)| value)
    }

    pub fn most(&self) -> Option<u64> {
        self.counts.last_key_value().map(|(&value, _)| value)
    }

    /// 0 if every number is, or there is none.
    pub fn factor(&self) -> u64 {
        self.factor
    }
}
