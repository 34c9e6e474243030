//! A path's status and trail, for every question that needs one.

use super::partial;
use crate::accel::planner::search;
use crate::accel::{Scratch, World};
use crate::cells::shape::Cell;
use crate::search::target::{CheckedGoal, Opening};
use crate::search::trail::Trail;
use crate::types::status::Status;

/// Answers a path question whose units are loaded in the scratch's overlay.
#[inline]
pub(crate) fn solve(
    world: World,
    scratch: &mut Scratch,
    start: Cell,
    aim: &CheckedGoal,
) -> (Status, Trail) {
    let found = match aim.opening(&world.scene(&scratch.overlay), start) {
        Opening::Arrived => Ok(Trail::staying(&world.cells.shape, start)),
        Opening::GoalBlocked => Err(Status::GoalBlocked),
        Opening::Search(target) => search(world, scratch, start, target, aim),
    };
    match found {
        Ok(trail) => (Status::Found, trail),
        Err(_) if aim.nearest => (Status::Partial, partial::closest(world, scratch, start, aim)),
        Err(reason) => (reason, Trail::default()),
    }
}
