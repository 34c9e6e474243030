//! A path's status and trail, for every question that needs one.

use super::{partial, ties};
use crate::accel::planner::search;
use crate::accel::{Scratch, World};
use crate::cells::shape::Cell;
use crate::profile::pose::Poses;
use crate::search::target::{CheckedGoal, Opening};
use crate::search::trail::Trail;
use crate::types::status::Status;

/// From this reach on, listing all that a goal sees may take far longer than a search.
const FAR_SIGHT: u32 = 16;

/// Answers a path question whose units are loaded in the scratch's overlay.
#[inline]
pub(crate) fn solve(
    world: World,
    scratch: &mut Scratch,
    start: Cell,
    aim: &CheckedGoal,
) -> (Status, Trail) {
    if aim.within.is_some_and(|reach| scratch.overlay.sight && reach.max >= FAR_SIGHT)
        && let Some(trail) = in_sight_anyway(world, scratch, start, aim)
    {
        return (Status::Found, trail);
    }
    let found = match aim.opening(&world.scene(&scratch.overlay), start) {
        Opening::Arrived => rotate(world, scratch, start, aim),
        Opening::GoalBlocked => Err(Status::GoalBlocked),
        Opening::Search(target) => search(world, scratch, start, target, aim),
    };
    let (status, mut trail) = match found {
        Ok(trail) => (Status::Found, trail),
        Err(_) if aim.nearest => (Status::Partial, partial::closest(world, scratch, start, aim)),
        Err(reason) => (reason, Trail::default()),
    };
    ties::reshape(world, scratch, aim, status, &mut trail);
    (status, trail)
}

/// The path of a unit that starts at its goal. If it may not rotate far enough there, it must go
/// round; otherwise no walk could rotate it for less.
fn rotate(
    world: World,
    scratch: &mut Scratch,
    start: Cell,
    aim: &CheckedGoal,
) -> Result<Trail, Status> {
    match Poses::new(world.view).rotation_on_the_spot(aim.stance) {
        Some(cost) if cost <= aim.max_cost => {
            Ok(Trail::new(&world.cells.shape, std::iter::once((start, cost))))
        }
        Some(_) => Err(Status::OverBudget),
        None => {
            let target = aim.target(&world.scene(&scratch.overlay)).ok_or(Status::Unreachable)?;
            search(world, scratch, start, target, aim)
        }
    }
}

/// The path that the question would have without `sight`, if it ends in sight all the same.
fn in_sight_anyway(
    world: World,
    scratch: &mut Scratch,
    start: Cell,
    aim: &CheckedGoal,
) -> Option<Trail> {
    scratch.overlay.sight = false;
    let (_, trail) = solve(world, scratch, start, &CheckedGoal { nearest: false, ..*aim });
    scratch.overlay.sight = true;
    let end = world.cells.shape.cell(*trail.cells.last()?);
    aim.reached(&world.scene(&scratch.overlay), end).map(|_| trail)
}
