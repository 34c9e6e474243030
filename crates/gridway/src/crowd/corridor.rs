//! Tells when two units in a corridor can only get past each other if one backs out to a junction
//! and draws the other after it. This is PIBT's swap (Okumura, 2023), after Push and Swap (Luna and
//! Bekris, 2011). Pushing alone would drive one into a dead end for ever.

use crate::cells::shape::Cell;

/// How far along a corridor to look. A longer one is judged as the units near its end.
const FURTHEST: usize = 96;

/// What lies beyond a cell, for a unit that has come to it from another.
#[derive(Clone, Copy)]
pub(super) enum Onward {
    DeadEnd,
    Only(Cell),
    Junction,
}

impl Onward {
    /// With one more way on.
    #[inline]
    pub fn and(self, cell: Cell) -> Self {
        match self {
            Self::DeadEnd => Self::Only(cell),
            Self::Only(only) if only == cell => self,
            _ => Self::Junction,
        }
    }
}

/// Two cells, one step apart.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub from: Cell,
    pub to: Cell,
}

impl Stride {
    #[inline]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

pub(super) trait Corridors {
    /// The ways on after a stride, less any niche in which a unit is at home.
    fn onward(&self, unit: usize, stride: Stride) -> Onward;

    /// Whether a stride takes a unit nearer to its goal.
    fn gains(&self, unit: usize, stride: Stride) -> bool;

    fn is_goal(&self, unit: usize, cell: Cell) -> bool;

    /// Of two units with the same goal, whether the first has to get there though the second is.
    fn displaces(&self, _unit: usize, _other: usize) -> bool {
        false
    }

    /// Whether `pusher`, driving `other` before it from this stride on, would come to a dead end or
    /// to its goal with `other` on the wrong side.
    fn must_swap(&self, pusher: usize, other: usize, mut stride: Stride) -> bool {
        let shares = |cell| self.is_goal(pusher, cell) && self.is_goal(other, cell);
        for _ in 0..FURTHEST {
            if !self.gains(pusher, stride) {
                if shares(stride.from) {
                    // The other need only be pushed on, if there is room beyond.
                    return self.displaces(pusher, other) && !self.can_back_out(pusher, stride);
                }
                return self.is_goal(pusher, stride.from) && !self.gains(other, stride);
            }
            match self.onward(pusher, stride) {
                Onward::Junction => return false,
                Onward::DeadEnd if shares(stride.to) => return self.displaces(pusher, other),
                Onward::DeadEnd => return !self.gains(other, stride),
                Onward::Only(to) => stride = Stride { from: stride.to, to },
            }
        }
        false
    }

    /// Whether a unit that backs out from this stride on comes to a junction.
    fn can_back_out(&self, unit: usize, mut stride: Stride) -> bool {
        let start = stride.from;
        for _ in 0..FURTHEST {
            match self.onward(unit, stride) {
                Onward::Junction => return true,
                Onward::Only(to) if to != start => stride = Stride { from: stride.to, to },
                _ => return false,
            }
        }
        true
    }
}
