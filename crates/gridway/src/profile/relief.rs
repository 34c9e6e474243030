//! The part of the step rule that looks at both ends of a step: slopes, transitions, and fences
//! that can be crossed at a cost. A map that has none of them skips it.

use super::board::Word;
use super::prices::Prices;
use super::rules::{Rules, in_parts};
use crate::cells::Cells;
use crate::cells::shape::Cell;
use crate::types::cost::STRAIGHT;

/// What the rule needs to know of one end.
#[derive(Clone, Copy, Default)]
pub(super) struct End {
    cell: Cell,
    elevation: i16,
    class: u16,
    /// Its terrain's worth, which is what a transition replaces.
    worth: u32,
}

/// What one cell's step costs beyond the entered cell's price times the step's length.
#[derive(Clone, Copy, Default)]
pub(super) struct Charge {
    /// Added to the price.
    pub price: i64,
    /// Added to the cost.
    pub flat: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Relief<'a> {
    cells: &'a Cells,
    prices: &'a Prices,
    climb: i32,
    drop: i32,
    uphill: i64,
    downhill: i64,
}

impl<'a> Relief<'a> {
    pub fn new(cells: &'a Cells, prices: &'a Prices, rules: &Rules) -> Self {
        let limit = |limit: Option<u32>| limit.map_or(i32::MAX, |most| most as i32);
        let rate = |rate: f64| (in_parts(rate) * STRAIGHT) as i64;
        let (climb, drop) = (limit(rules.climb), limit(rules.drop));
        Self {
            cells,
            prices,
            climb,
            drop,
            uphill: rate(rules.uphill),
            downhill: rate(rules.downhill),
        }
    }

    #[inline]
    pub fn end(&self, cell: Cell) -> End {
        let ground = self.prices.ground(self.cells.terrain.swatch(cell));
        let elevation = self.cells.elevations.at(cell);
        End { cell, elevation, class: ground.class, worth: Word::worth_of(ground.price) }
    }

    /// Whether a slope or a transition forbids the step.
    #[inline]
    pub fn forbids(&self, from: End, to: End) -> bool {
        let rise = i32::from(to.elevation) - i32::from(from.elevation);
        rise > self.climb || -rise > self.drop || self.transition(from, to) == Some(0)
    }

    /// The charge of a step that is not forbidden, and that may cross a fence with a cost.
    #[inline]
    pub fn charge(&self, from: End, to: End, crosses_fence: bool) -> Charge {
        let rise = i64::from(to.elevation) - i64::from(from.elevation);
        let mut flat = if rise > 0 { rise * self.uphill } else { -rise * self.downhill };
        if crosses_fence {
            let cost = self.cells.fences.get(&(from.cell, to.cell)).and_then(|fence| fence.cost);
            flat += i64::from(cost.unwrap_or(0)) * STRAIGHT as i64;
        }
        let replaced = |price| i64::from(Word::worth_of(price)) - i64::from(to.worth);
        Charge { price: self.transition(from, to).map_or(0, replaced), flat }
    }

    #[inline]
    fn transition(&self, from: End, to: End) -> Option<u32> {
        self.prices.transitions.price(from.class, to.class)
    }
}
