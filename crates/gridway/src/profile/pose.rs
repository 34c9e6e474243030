//! What a step's cost depends on beside the position: the way that the unit faces, and whether its
//! next diagonal is a long one.

use super::board::{LINK, Steps};
use super::rules::in_parts;
use super::view::View;
use crate::cells::shape::Cell;
use crate::types::cost::STRAIGHT;

/// Numbers a profile's combinations of facing and parity from 0. Most profiles have only that one.
pub(crate) type Pose = u8;

/// How a question's unit starts and must arrive. Facings are given as directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stance {
    pub facing: Option<u8>,
    /// Whether it has taken an odd number of diagonals.
    pub odd: bool,
    pub arrive_facing: Option<u8>,
}

/// A position with a pose: a node of the graph that searches walk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State {
    pub cell: Cell,
    pub pose: Pose,
}

/// One profile's poses, and its steps between them. A pose is twice the facing plus the parity,
/// less whichever of the two changes no cost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Poses {
    /// How many facings are told apart: every direction, or 1.
    facings: u8,
    /// 1 if diagonals alternate, and 0 otherwise.
    parity_bits: u8,
    /// Each direction's place round the compass, in notches.
    bearings: [u8; 8],
    notch: u64,
    most_notches: u8,
}

impl Poses {
    #[inline]
    pub fn new(view: &View) -> Self {
        let rules = &view.rules;
        let mut poses = Self {
            facings: 1,
            parity_bits: rules.alternates().into(),
            bearings: [0; 8],
            notch: in_parts(rules.rotation) * STRAIGHT,
            most_notches: rules.max_rotation.map_or(u8::MAX, |most| most as u8),
        };
        if rules.turns() {
            let facings = &view.board.shape.layout.facings()[..view.board.dirs];
            for (bearing, &facing) in poses.bearings.iter_mut().zip(facings) {
                *bearing =
                    facings.iter().filter(|&&other| (other as u8) < facing as u8).count() as u8;
            }
            poses.facings = facings.len() as u8;
        }
        poses
    }

    #[inline]
    pub fn count(&self) -> usize {
        usize::from(self.facings << self.parity_bits)
    }

    #[inline]
    fn pose(&self, facing: u8, odd: bool) -> Pose {
        let facing = if self.facings == 1 { 0 } else { facing };
        facing << self.parity_bits | u8::from(odd) & self.parity_bits
    }

    #[inline]
    fn facing(&self, pose: Pose) -> u8 {
        pose >> self.parity_bits
    }

    #[inline]
    pub fn is_odd(&self, pose: Pose) -> bool {
        pose & self.parity_bits == 1
    }

    /// The pose at the start of the next turn, when the count of diagonals starts afresh.
    #[inline]
    pub fn rested(&self, pose: Pose) -> Pose {
        pose & !self.parity_bits
    }

    /// The poses in which a unit may start. One that has no facing may take any.
    pub fn starts(self, stance: Stance) -> impl Iterator<Item = Pose> {
        let facings = stance.facing.map_or(0..self.facings, |facing| facing..facing + 1);
        facings.map(move |facing| self.pose(facing, stance.odd))
    }

    /// The cost of rotating to face in a direction, if that is allowed.
    #[inline]
    pub fn rotation(&self, pose: Pose, dir: u8) -> Option<u64> {
        let bearing = |dir: u8| self.bearings[usize::from(dir % 8)];
        let clockwise = bearing(self.facing(pose)).abs_diff(bearing(dir));
        let notches = clockwise.min(self.facings - clockwise);
        (notches <= self.most_notches).then(|| u64::from(notches) * self.notch)
    }

    /// What it costs to face as a question asks at its goal, if that is allowed.
    #[inline]
    pub fn last_rotation(&self, pose: Pose, stance: Stance) -> Option<u64> {
        stance.arrive_facing.map_or(Some(0), |dir| self.rotation(pose, dir))
    }

    /// The same for a unit that stays where it starts.
    pub fn rotation_on_the_spot(&self, stance: Stance) -> Option<u64> {
        self.starts(stance).filter_map(|pose| self.last_rotation(pose, stance)).min()
    }

    /// No step's rotation costs more.
    pub fn dearest_rotation(&self) -> u64 {
        u64::from(self.facings / 2) * self.notch
    }

    /// Whether a unit in another of a position's poses, at its cost in `costs`, could do all that
    /// one in this pose could at `cost`, by rotating further in its next step.
    #[inline]
    pub fn is_dominated(&self, pose: Pose, cost: u64, costs: &[u64]) -> bool {
        let rival = |facing: u8| {
            let other = self.pose(facing, self.is_odd(pose));
            let rotation = self.rotation(other, self.facing(pose)).unwrap_or(0);
            (other != pose) & (costs[usize::from(other)].saturating_add(rotation) <= cost)
        };
        self.facings > 1 && self.most_notches == u8::MAX && (0..self.facings).any(rival)
    }

    /// Calls `visit(to, cost, dir)` for each step that leaves a state.
    #[inline]
    pub fn each(&self, steps: Steps, from: State, mut visit: impl FnMut(State, u64, usize)) {
        steps.each(from.cell, |cell, cost, dir| {
            if let Some((pose, cost)) = self.step(steps, from, Move { to: cell, dir, cost }) {
                visit(State { cell, pose }, cost, dir);
            }
        });
    }

    /// Calls `visit(from, cost)` for each step that enters a state.
    pub fn each_back(&self, steps: Steps, to: State, mut visit: impl FnMut(State, u64)) {
        steps.each_back(to.cell, |cell, cost, dir| {
            if dir >= LINK {
                return visit(State { cell, ..to }, cost);
            }
            if self.pose(dir as u8, self.is_odd(to.pose)) != to.pose {
                return;
            }
            for facing in 0..self.facings {
                let from =
                    State { cell, pose: self.pose(facing, self.is_odd(to.pose) ^ (dir >= 4)) };
                if let Some((_, cost)) = self.step(steps, from, Move { to: to.cell, dir, cost }) {
                    visit(from, cost);
                }
            }
        });
    }

    /// The pose after a move and its whole cost, if the unit can rotate that far. Links and stairs
    /// keep the pose.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn step(
        &self,
        steps: Steps,
        from: State,
        Move { to, dir, mut cost }: Move,
    ) -> Option<(Pose, u64)> {
        if dir >= LINK || self.count() == 1 {
            return Some((from.pose, cost));
        }
        let odd = self.is_odd(from.pose);
        if dir >= 4 && self.parity_bits == 1 {
            cost = steps.alternating_cost(from.cell, dir, to, odd);
        }
        Some((self.pose(dir as u8, odd ^ (dir >= 4)), cost + self.rotation(from.pose, dir as u8)?))
    }
}

/// A step as the board has it, whatever the pose.
#[derive(Clone, Copy)]
struct Move {
    to: Cell,
    dir: usize,
    cost: u64,
}
