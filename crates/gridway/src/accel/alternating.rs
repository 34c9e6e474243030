//! Lends every engine to alternating diagonals, where all steps have one price.
//!
//! There a path costs what it would at a length of 1.5, give or take the half that an odd number of
//! diagonals leaves. Rounding keeps the order of costs, so a cheapest path at 1.5 is a cheapest one.

use super::{Scratch, World, planner};
use crate::cells::shape::Cell;
use crate::profile::features::Features;
use crate::search::target::{CheckedGoal, Target};
use crate::search::trail::{Tally, Trail};
use crate::types::cost::{STRAIGHT, UNLIMITED};
use crate::types::status::Status;

/// The rules that leave each step at one price times its length.
pub(super) const HONOURS: Features = Features::of(&[
    Features::ALTERNATING,
    Features::STAGGERED,
    Features::WRAP,
    Features::FLOORS,
    Features::CUT_CORNERS,
    Features::FENCES,
    Features::STAIRS,
    Features::UNITS,
    Features::SLIP,
]);

#[inline(never)]
pub(super) fn search(
    world: World,
    scratch: &mut Scratch,
    start: Cell,
    target: Target,
    aim: &CheckedGoal,
) -> Result<Trail, Status> {
    let half = world.view.board.price_range.least * STRAIGHT / 2;
    let max_cost = if aim.max_cost == UNLIMITED { UNLIMITED } else { aim.max_cost + half };
    scratch.overlay.mean_diagonals = true;
    let found = planner::search(world, scratch, start, target, &CheckedGoal { max_cost, ..*aim });
    scratch.overlay.mean_diagonals = false;

    let mut trail = found?;
    let round = |cost: u64| match (cost / half % 2, aim.stance.odd) {
        (0, _) => cost,
        (_, true) => cost + half,
        (_, false) => cost - half,
    };
    trail.tally = Tally::Listed(trail.costs().into_iter().map(round).collect());
    trail.cost = round(trail.cost);
    if trail.cost <= aim.max_cost { Ok(trail) } else { Err(Status::OverBudget) }
}
