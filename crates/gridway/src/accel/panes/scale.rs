//! Costs in the coarser unit that lets them fit a lane.
//!
//! Where every cost is a multiple of a large enough unit, nothing is lost. Elsewhere each step is
//! rounded down, and the results are lower bounds.

use crate::profile::board::Steps;
use crate::types::cost::{STRAIGHT, gcd};

/// A position's *level* is this less its cost, in units; 0 if it has not been reached.
pub(super) const FULL: i32 = 1 << 30;

/// Up to here a price times a factor is right to less than a half, for all the rounding of `f32`.
const DEAREST: u64 = 1 << 21;
/// Below this, rounded steps make too weak a bound to be worth having.
const CHEAPEST: u64 = 64;

#[derive(Clone, Copy, Default)]
pub(super) struct Scale {
    pub unit: u64,
    /// What turns a price into the units of a straight step, and of a diagonal one.
    pub factors: [f32; 2],
    /// The same for a toll.
    pub toll_factor: f32,
    /// Unless the scale is exact, no path's units fall short by more than one part in this many.
    pub shortfall: Option<i32>,
}

impl Scale {
    /// A scale in which costs that are multiples of `others` are exact too.
    pub fn exact(steps: Steps, others: u64) -> Option<Self> {
        let (board, unit) = (steps.board, gcd(steps.common_factor(), others));
        let crossing = Self::crossing(steps) * board.price_range.least * board.lengths[7];
        let longest = crossing.max(board.link_costs.most);
        (Self::dearest_step(steps) / unit <= DEAREST && longest / unit <= FULL as u64 / 4)
            .then(|| Self::new(steps, unit, None))
    }

    pub fn rounded(steps: Steps) -> Option<Self> {
        let (board, step) = (steps.board, Self::dearest_step(steps));
        let longest = Self::crossing(steps).saturating_mul(step).max(board.link_costs.most);
        let unit = (step / DEAREST).max(longest / (FULL as u64 / 4)) + 1;
        // A step that is free loses nothing by rounding. With a toll it may cost next to nothing.
        let tolled =
            board.price_range.least == 0 && (!board.tolls.is_empty() || steps.surcharge.most > 0);
        let cheapest =
            if tolled { STRAIGHT } else { board.least_step.min(board.link_costs.least) } / unit;
        (cheapest >= CHEAPEST).then(|| Self::new(steps, unit, Some(cheapest as i32 / 4)))
    }

    /// Links aside.
    fn dearest_step(steps: Steps) -> u64 {
        steps.prices().most * steps.board.lengths[7] + steps.board.tolls.dearest
    }

    /// No way across open ground takes more steps.
    fn crossing(steps: Steps) -> u64 {
        (steps.board.shape.width + steps.board.shape.height) as u64
    }

    fn new(steps: Steps, unit: u64, shortfall: Option<i32>) -> Self {
        // A price is rounded to the nearest unit, and so is a toll. A step must first lose a unit
        // for each, never to gain by that.
        let roundings = if steps.board.tolls.is_empty() { 1.0 } else { 2.0 };
        let kept = shortfall.map_or(1.0, |parts| 1.0 - roundings * 0.25 / f64::from(parts));
        let factor = |length: u64| (kept * length as f64 / unit as f64) as f32;
        let factors = [STRAIGHT, steps.board.lengths[7]].map(factor);
        Self { unit, factors, toll_factor: factor(1), shortfall }
    }

    /// A cost in units, rounded down, and at most [`FULL`].
    #[inline(always)]
    pub fn units(&self, cost: u64) -> i32 {
        (cost / self.unit).min(FULL as u64) as i32
    }
}
