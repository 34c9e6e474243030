//! Costs cut down to 32 bits, and the estimate that steers a guide's search.

use crate::cells::metric::Metric;
use crate::cells::shape::{Cell, Shape};
use crate::profile::board::Board;
use crate::types::choices::{Layout, Wrap};
use crate::types::cost::{PRICE_ONE, STRAIGHT};
use crate::types::pos::Pos;

/// The distance of a straight step over the cheapest ground. Most ratios of prices divide it, and
/// 594 is within 0.005% of a diagonal.
pub(super) const STEP: u32 = 420;
/// No step counts for more than this many of those.
const DEAREST: u64 = 2048;

/// Turns costs into distances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Scale {
    /// The cost that comes to [`STEP`].
    pub cost: u64,
    factor: u64,
}

impl Scale {
    pub fn of(board: &Board) -> Self {
        let prices = board.price_range;
        let least =
            if prices.least == 0 { prices.most.min(PRICE_ONE.into()) } else { prices.least };
        Self::new(least.max(prices.most / 32) * STRAIGHT)
    }

    pub fn new(cost: u64) -> Self {
        let cost = cost.clamp(STRAIGHT, 1 << 40);
        Self { cost, factor: (u64::from(STEP) << 44) / cost }
    }

    /// At least 1, so that a unit on free ground never goes round in a circle.
    #[inline(always)]
    pub fn distance(self, cost: u64) -> u32 {
        (((cost.min(self.cost * DEAREST) * self.factor + (1 << 43)) >> 44) as u32).max(1)
    }
}

/// No more than the distance from one cell to any other, times a weight.
pub(super) struct Heuristic {
    shape: Shape,
    metric: Metric,
    plain: bool,
    from: Pos,
    /// No way that takes a link is shorter.
    cap: u64,
    /// In sixteenths.
    weight: u64,
}

impl Heuristic {
    pub fn new(board: &Board, scale: Scale, from: Cell, weight: u8) -> Self {
        let (shape, from) = (board.shape, board.shape.pos(from));
        let mut metric = board.metric(board.price_range.least);
        let (straight, diagonal) = (metric.straight, metric.diagonal);
        let shrink = |cost| if cost == 0 { 0 } else { u64::from(scale.distance(cost)) };
        metric.straight = shrink(straight);
        metric.floor = metric.straight;
        metric.diagonal = shrink(diagonal).min(2 * metric.straight);
        // A link that is no cheaper than open ground cannot undercut the estimate.
        let by_link = board.links.iter().filter_map(|link| {
            let (near, far, cost) = (shape.pos(link.near), shape.pos(link.far), shrink(link.cost));
            (cost < metric.between(near, far)).then(|| metric.between(from, near) + cost)
        });
        let cap = by_link.min().unwrap_or(u64::MAX);
        let plain = shape.layout == Layout::Square && shape.wrap == Wrap::None;
        Self { shape, metric, plain, from, cap, weight: weight.into() }
    }

    /// A cell's place in the open list. Among equal totals, the cell nearer as the crow flies comes
    /// first, which keeps a route off the sides of its rectangle.
    #[inline(always)]
    pub fn key(&self, cell: Cell, distance: u32) -> u64 {
        let (from, to) = (self.from, self.shape.pos(cell));
        let (estimate, tie) = if self.plain {
            let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
            (
                self.metric.on_plain_squares(from, to)
                    + self.metric.floor * u64::from(from.z.abs_diff(to.z)),
                (across * across).saturating_add(down * down),
            )
        } else {
            let estimate = self.metric.between(from, to);
            (estimate, estimate as u32)
        };
        let total = u64::from(distance) + ((estimate.min(self.cap) * self.weight) >> 4);
        total.min(u32::MAX.into()) << 32 | u64::from(tie)
    }
}
