//! A unit as a crowd's user describes it, and as the crowd reports it.

use std::fmt;

use crate::profile::builder::ProfileId;
use crate::query::goal::Goal;
use crate::types::pos::Pos;
use crate::types::status::Status;

/// A unit for a crowd: where it starts, where it goes and how it moves. Wherever a call takes one, a
/// cell will do for a unit with no goal.
///
/// ```
/// use gridway::{Goal, Unit};
/// let hauler = Unit::new((0, 0)).goal((5, 2)).then(Goal::new((9, 9)).within(1)).pace(2);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Unit {
    pub(super) from: Pos,
    pub(super) goals: Vec<Goal>,
    pub(super) profile: ProfileId,
    pub(super) priority: i32,
    pub(super) pace: u32,
}

impl Unit {
    /// A unit that stands here, and has no goal.
    pub fn new(from: impl Into<Pos>) -> Self {
        let profile = ProfileId::DEFAULT;
        Self { from: from.into(), goals: Vec::new(), profile, priority: 0, pace: 1 }
    }

    /// Where it goes, in place of any goals given before. A crowd refuses a goal with `max_cost` or
    /// `nearest`.
    pub fn goal(mut self, goal: impl Into<Goal>) -> Self {
        self.goals.clear();
        self.then(goal)
    }

    /// One more goal, which it visits after those given before.
    pub fn then(mut self, goal: impl Into<Goal>) -> Self {
        self.goals.push(goal.into());
        self
    }

    /// The kind of unit that it is.
    pub fn profile(mut self, profile: ProfileId) -> Self {
        self.profile = profile;
        self
    }

    /// Others make way for a unit of a higher priority. The default is 0. Among equals, the one that
    /// has been longest on its way goes first.
    pub fn priority(mut self, priority: i32) -> Self {
        self.priority = priority;
        self
    }

    /// It takes at most one step in this many ticks, from 1 (the default) to 65,535.
    pub fn pace(mut self, ticks: u32) -> Self {
        self.pace = ticks;
        self
    }
}

impl<P: Into<Pos>> From<P> for Unit {
    fn from(cell: P) -> Self {
        Self::new(cell)
    }
}

/// Names a unit of one crowd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId(pub(super) u32);

impl UnitId {
    /// The unit's number, counted from 0 in the order that units were added. None is used twice.
    pub fn index(self) -> u32 {
        self.0
    }

    /// The unit with this number.
    pub fn from_index(index: u32) -> Self {
        Self(index)
    }
}

/// How a unit of a crowd stands between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnitState {
    /// Which unit it is.
    pub id: UnitId,
    /// Where it is.
    pub at: Pos,
    /// Where it was before the step that it is taking, for drawing it on its way. The same as `at`
    /// if it stands still.
    pub from: Pos,
    /// How many more ticks that step lasts, by its pace.
    pub rest: u32,
    /// What it is doing.
    pub status: UnitStatus,
}

/// What a unit of a crowd is doing. One that steps aside for another keeps its status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UnitStatus {
    /// It has no goal.
    Idle,
    /// It is taking a step on its way.
    Moving,
    /// It is on its way and took no step: it waits for others, or for its distances.
    Waiting,
    /// It has come to its last goal.
    Arrived,
    /// Another unit has taken its last goal, so it has settled near by.
    Settled,
    /// It is held still.
    Held,
    /// Other units have long kept it from getting any nearer. It goes on trying.
    Blocked,
    /// The map has no way to its goal: [`Status::GoalBlocked`] or [`Status::Unreachable`]. It tries
    /// again after an edit.
    Stuck(Status),
}

impl UnitStatus {
    /// The name that JSON and the bindings use; for a stuck unit, the reason's.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Moving => "moving",
            Self::Waiting => "waiting",
            Self::Arrived => "arrived",
            Self::Settled => "settled",
            Self::Held => "held",
            Self::Blocked => "blocked",
            Self::Stuck(reason) => reason.as_str(),
        }
    }
}

impl fmt::Display for UnitStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
