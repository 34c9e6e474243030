//! Legs: the cheapest ways across open squares, each a *slant* and then a straight run. The slant
//! is the diagonal part with eight moves, and the vertical part with four.

use crate::profile::board::Board;
use crate::types::cost::STRAIGHT;
use crate::types::pos::Pos;

/// Some steps in one direction.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub dir: usize,
    pub steps: u32,
}

/// How a place on a route is reached from the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    SlantFirst,
    SlantLast,
    /// By the cheapest single step, which may be a link or stairs.
    Step,
}

/// A place on a route. A route's first is its start, whose way means nothing.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub pos: Pos,
    pub way: Way,
}

/// What legs cost at one price.
#[derive(Clone, Copy)]
pub(super) struct Legs {
    pub eight: bool,
    pub straight: u64,
    /// Twice `straight` where there are four moves.
    pub diagonal: u64,
}

impl Legs {
    /// With costs counted in `unit`s, rounded down.
    pub fn new(board: &Board, price: u64, unit: u64) -> Self {
        let (eight, straight) = (board.dirs == 8, price * STRAIGHT / unit);
        let diagonal = if eight { price * board.lengths[7] / unit } else { 2 * straight };
        Self { eight, straight, diagonal: diagonal.min(2 * straight) }
    }

    /// The cost of a leg, whatever floors its ends are on.
    #[inline(always)]
    pub fn cost(&self, a: Pos, b: Pos) -> u64 {
        let (across, down) = (u64::from(a.x.abs_diff(b.x)), u64::from(a.y.abs_diff(b.y)));
        self.straight * across.max(down) + (self.diagonal - self.straight) * across.min(down)
    }

    /// The number of steps in a leg.
    #[inline(always)]
    pub fn steps(&self, a: Pos, b: Pos) -> usize {
        let (across, down) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        (if self.eight { across.max(down) } else { across + down }) as usize
    }

    #[inline(always)]
    pub fn step_cost(&self, dir: usize) -> u64 {
        if dir < 4 { self.straight } else { self.diagonal }
    }

    /// A leg's two runs, in the order that they are walked.
    #[inline(always)]
    pub fn runs(&self, from: Pos, to: Stop) -> [Run; 2] {
        let (dx, dy) = (to.pos.x - from.x, to.pos.y - from.y);
        let (left, up) = (usize::from(dx < 0), usize::from(dy < 0));
        let (across, down) = (dx.unsigned_abs(), dy.unsigned_abs());
        let (slant, straight) = if self.eight {
            let dir = if across > down { left } else { 2 + up };
            let slant = Run { dir: 4 + 2 * (left ^ up) + up, steps: across.min(down) };
            (slant, Run { dir, steps: across.abs_diff(down) })
        } else {
            (Run { dir: 2 + up, steps: down }, Run { dir: left, steps: across })
        };
        if to.way == Way::SlantFirst { [slant, straight] } else { [straight, slant] }
    }
}
