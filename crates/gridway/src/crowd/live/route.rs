//! A guide for a unit that has its goal to itself: its cheapest path, from the grid's own engines.
//!
//! They are many times faster than a guide's search, but cannot stop half way and know nothing of
//! traffic. So they serve where the map is small for a tick's work, and the unit is not held up.

use super::guide::Guide;
use super::labels::Tiling;
use super::scale::Scale;
use super::target::Target;
use crate::cells::shape::Cell;
use crate::grid::Grid;
use crate::profile::view::View;
use crate::query::goal::Goal;
use crate::query::path::PathQuery;
use crate::query::searcher::Searcher;
use crate::types::status::Status;

/// At their slowest, the engines cover about this many cells while a guide's search does one.
pub(super) const SPEEDUP: u64 = 16;
/// The work put down to each bend of a path, since winding paths are the dear ones to find. The
/// engines' own counts could differ in a restored grid.
const BEND: u64 = 16;

/// The route from a position, or why there is none. Takes its work from `budget`.
pub(super) fn plot(
    grid: &Grid,
    view: &View,
    target: &Target,
    from: Cell,
    tiling: Tiling,
    budget: &mut u64,
) -> Result<Guide, Status> {
    let (shape, steps) = (&view.board.shape, view.board.steps());
    let goal = match target.cells[..] {
        [] => return Err(Status::GoalBlocked),
        [cell] => Goal::new(shape.name(cell)),
        _ => Goal::any(target.cells.iter().map(|&cell| shape.name(cell))),
    };
    let goal = target.within.into_iter().fold(goal, Goal::within);
    let query = PathQuery::new(shape.name(from), goal).profile(target.profile);
    let path = Searcher::of_thread(|searcher| searcher.path(grid, &query));
    let path = path.map_err(|_| Status::Unreachable)?;
    if !path.is_found() {
        *budget = budget.saturating_sub(64 + target.cells.len() as u64 + shape.len() as u64 / 256);
        return Err(path.status());
    }
    let mut guide = Guide { scale: Scale::of(&view.board), trimmed: true, ..Guide::default() };
    guide.labels.reset(tiling, path.cells().len());
    let (mut distance, mut bends, mut last) = (0u32, 0, None);
    for cell in path.cells().iter().rev().map(|&pos| shape.index(pos)) {
        let step = last.and_then(|(next, _)| steps.cheapest(cell, next));
        if let Some((cost, dir)) = step {
            distance = distance.saturating_add(guide.scale.distance(cost));
            bends += u64::from(last.is_some_and(|(_, heading)| heading != dir));
        }
        guide.settle(cell, distance);
        last = Some((cell, step.map_or(usize::MAX, |(_, dir)| dir)));
    }
    *budget = budget
        .saturating_sub(32 + target.cells.len() as u64 + path.cells().len() as u64 + BEND * bends);
    Ok(guide)
}
