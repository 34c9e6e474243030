//! Costs as the jump search counts them. They are the real ones, unless a diagonal is just one or
//! two straight steps: then they are refined, so that [`tie`] can settle which path to follow.

use super::pruning::tie;
use crate::profile::board::Steps;
use crate::types::cost::{STRAIGHT, UNLIMITED};

#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// A cost of `unit` weighs `1 << shift`: more than the ties of any path add up to.
    unit: u64,
    shift: u32,
    tie: i64,
    /// No cheapest path weighs more.
    pub heaviest: u64,
}

/// The weights of a straight step and of a diagonal one. With four moves, that is two straight ones.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub straight: u64,
    pub diagonal: u64,
}

impl Pace {
    /// The weight of a way over open ground.
    #[inline(always)]
    pub fn over(self, across: u32, down: u32) -> u64 {
        let (long, short) = (u64::from(across.max(down)), u64::from(across.min(down)));
        self.straight * long + (self.diagonal - self.straight) * short
    }
}

impl Weights {
    /// None if they could overflow.
    #[inline]
    pub fn new(steps: Steps) -> Option<Self> {
        let tie = tie(steps.board);
        let (unit, shift) = match tie {
            0 => (1, 0),
            _ => (steps.common_factor().max(1), steps.board.words.len().ilog2() + 3),
        };
        let heaviest = (steps.dearest_path() / unit + 1).checked_mul(1 << shift)?;
        (heaviest < UNLIMITED / 4).then_some(Self { unit, shift, tie, heaviest })
    }

    /// Rounded down, and at most the heaviest.
    #[inline(always)]
    pub fn of(&self, cost: u64) -> u64 {
        if self.tie == 0 { cost.min(self.heaviest) } else { self.refined(cost) }
    }

    #[inline(never)]
    fn refined(&self, cost: u64) -> u64 {
        ((u128::from(cost) << self.shift) / u128::from(self.unit)).min(self.heaviest.into()) as u64
    }

    #[inline(always)]
    pub fn of_step(&self, cost: u64, diagonal: bool) -> u64 {
        self.of(cost).saturating_add_signed(if diagonal && cost > 0 { self.tie } else { 0 })
    }

    /// No less than the weight of any path that costs this much.
    #[inline]
    pub fn allowing(&self, cost: u64) -> u64 {
        self.of(cost) + (1 << self.shift) / 2
    }

    #[inline]
    pub fn pace(&self, steps: Steps, price: u64) -> Pace {
        let straight = self.of(price * STRAIGHT);
        let diagonal = match steps.board.dirs {
            8 => self.of_step(price * steps.board.lengths[7], true).max(straight),
            _ => 2 * straight,
        };
        Pace { straight, diagonal }
    }
}
