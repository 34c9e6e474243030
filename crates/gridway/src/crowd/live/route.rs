//! A route for a unit that has its goal to itself: its cheapest path, from the grid's own engines.
//!
//! They are many times faster than a guide's search, but cannot stop half way and know nothing of
//! traffic. So they serve where the map is small for a tick's work, and the unit is not held up.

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
const BEND: usize = 8;

/// The route from a position, or why there is none. Takes its work from `budget`.
pub(super) fn plot(
    grid: &Grid,
    view: &View,
    target: &Target,
    from: Cell,

    budget: &mut u64,
) -> Result<Vec<Cell>, Status> {
    let shape = &view.board.shape;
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
    let route: Vec<Cell> = path.cells().iter().rev().map(|&pos| shape.index(pos)).collect();
    let bends = route.windows(3).filter(|cells| cells[0] + cells[2] != 2 * cells[1]).count();
    let work = 32 + target.cells.len() + route.len() / 4 + BEND * bends;
    *budget = budget.saturating_sub(work as u64);
    Ok(route)
}
