//! What a chaser is told at each tick, and what it answers.

use std::fmt;

use crate::query::goal::Goal;
use crate::query::options::{Options, pose_options, shared_options};
use crate::query::ties::ties_option;
use crate::types::choices::Facing;
use crate::types::pos::Pos;
use crate::types::status::Status;

/// Where a chaser's target is at one tick, and who stands in the way. Wherever a call takes one, a
/// cell or a [`Goal`] will do.
///
/// `facing` and `diagonals_taken` count only until the chaser's first step. It keeps its own after that.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct ChaseQuery {
    pub(super) goal: Goal,
    pub(super) options: Options,
}

shared_options!(ChaseQuery);
ties_option!(ChaseQuery);
pose_options!(ChaseQuery: facing, arrive_facing, diagonals_taken);

impl ChaseQuery {
    /// After a target that stands here.
    pub fn new(target: impl Into<Goal>) -> Self {
        Self { goal: target.into(), options: Options::default() }
    }
}

impl<G: Into<Goal>> From<G> for ChaseQuery {
    fn from(target: G) -> Self {
        Self::new(target)
    }
}

/// What a chaser did in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tick {
    /// Where it is now.
    pub at: Pos,
    /// How the chase stands.
    pub status: TickStatus,
    /// The way that it faces, if it has been given a facing or its profile pays for rotating.
    pub facing: Option<Facing>,
}

/// How a chase stands after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TickStatus {
    /// The chaser took a step.
    Moved,
    /// It is at the target, by this tick's step or without one.
    Caught,
    /// It held still, for this reason. [`Status::Partial`] means that it is as near as it can get.
    Stuck(Status),
}

impl TickStatus {
    /// `moved`, `caught`, or the reason's name.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Moved => "moved",
            Self::Caught => "caught",
            Self::Stuck(reason) => reason.as_str(),
        }
    }
}

impl fmt::Display for TickStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
