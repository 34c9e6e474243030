//! The rules in play on a board or in a question, as a set. An engine states the set that it
//! honours and is asked only inside it, so a rule that it has never heard of is never ignored.

use std::ops::BitOr;

use super::rules::Rules;
use super::view::View;
use crate::types::choices::{Corners, Wrap};

/// How a question differs from squares of one price among walls, where diagonals avoid corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Features(u32);

impl Features {
    pub const NONE: Self = Self(0);
    pub const HEXAGONS: Self = Self(1);
    /// Diamonds, whose neighbours lie up to two rows or columns away.
    pub const STAGGERED: Self = Self(1 << 1);
    pub const WRAP: Self = Self(1 << 2);
    pub const FLOORS: Self = Self(1 << 3);
    /// Open positions have more than one price.
    pub const PRICES: Self = Self(1 << 4);
    /// A diagonal may cut a corner or squeeze between two.
    pub const CUT_CORNERS: Self = Self(1 << 5);
    /// Some steps between open positions are missing, perhaps one way only: a fence, a cliff or a
    /// transition forbids them.
    pub const FENCES: Self = Self(1 << 6);
    pub const LINKS: Self = Self(1 << 7);
    pub const STAIRS: Self = Self(1 << 8);
    /// Some steps cost more or less than price times length.
    pub const TOLLS: Self = Self(1 << 9);
    /// Some steps or links cost nothing.
    pub const FREE: Self = Self(1 << 10);
    /// The question closes some cells.
    pub const UNITS: Self = Self(1 << 11);
    /// Diagonals pass the cells that it closes.
    pub const SLIP: Self = Self(1 << 12);
    /// The question adds to some prices.
    pub const EXTRA: Self = Self(1 << 13);
    /// That changes tolls too, so `board.tolls` does not hold.
    pub const EXTRA_TOLLS: Self = Self(1 << 14);
    /// A step's cost depends on the way that the unit faces.
    pub const FACING: Self = Self(1 << 15);
    /// A diagonal's cost depends on how many came before it.
    pub const ALTERNATING: Self = Self(1 << 16);

    pub const fn of(all: &[Self]) -> Self {
        match all {
            [] => Self::NONE,
            [first, rest @ ..] => Self(first.0 | Self::of(rest).0),
        }
    }

    #[inline]
    pub fn when(self, holds: bool) -> Self {
        Self(self.0 * u32::from(holds))
    }

    /// Whether every one of `others` is in the set.
    #[inline]
    pub fn contains(self, others: Self) -> bool {
        others.0 & !self.0 == 0
    }
}

impl BitOr for Features {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl View {
    /// The rules in play before any question's units are placed.
    #[inline]
    pub fn features(&self) -> Features {
        // Every rule is named here, so that a new one does not compile until it has been placed.
        let Rules {
            moves,
            corners,
            climb,
            drop,
            // These change only words and lengths, in ways that every engine reads.
            diagonal: _,
            size: _,
            width: _,
            height: _,
            // These make tolls.
            uphill: _,
            downhill: _,
            // These belong to a question's features.
            slip: _,
            alternating: _,
            rotation: _,
            max_rotation: _,
            // This changes no step.
            eye: _,
        } = self.rules;
        let cliffs =
            climb.or(drop).is_some() && self.hilly || self.prices.transitions.forbids_some();
        let board = &self.board;
        Features::HEXAGONS.when(moves == 6)
            | Features::WRAP.when(board.shape.wrap != Wrap::None)
            | Features::PRICES.when(board.price_range.least != board.price_range.most)
            | Features::CUT_CORNERS.when(moves == 8 && corners != Corners::Avoid)
            | Features::FENCES.when(!self.fences.is_empty() || cliffs)
            | Features::LINKS.when(!board.links.is_empty())
            | Features::STAGGERED.when(board.shape.layout.is_staggered())
            | Features::FLOORS.when(board.shape.floors > 1)
            | Features::STAIRS.when(!board.stairs.is_empty())
            | Features::TOLLS.when(!board.tolls.is_empty())
            | Features::FREE.when(board.has_free_steps())
    }
}
