//! Exact, fast pathfinding for grid games: shortest paths, movement range, journeys over turns,
//! distance fields and pursuit, on squares or hexagons.
//!
//! ```
//! let grid = gridway::Grid::from_text(".#.\n.#.\n...")?;
//! let path = grid.path((0, 0), (2, 0))?;
//! assert_eq!(path.cells().len(), 7);
//! # Ok::<(), gridway::Error>(())
//! ```
//!
//! A [`Grid`] holds the map. A [`Profile`] says how one kind of unit moves on it. A [`Searcher`]
//! asks the questions, with other units and dangers as options:
//!
//! | Question | Ask with | Answer |
//! |---|---|---|
//! | A cheapest path | [`PathQuery`] | [`Path`] |
//! | The same, watched or spread over frames | [`Searcher::trace`], [`Search`] | [`Trace`], [`Progress`] |
//! | Where a unit may end this turn | [`RangeQuery`] | [`Range`] |
//! | The fewest turns to a goal | [`RouteQuery`] | [`Route`] |
//! | The way to a goal from every cell | [`FieldQuery`] | [`Field`] |
//! | The next step after a moving target | [`Pursuit`], [`ChaseQuery`] | [`Tick`] |
//! | The next step of many units that must not collide | [`Crowd`], [`Unit`] | [`UnitState`] |
//! | Whole paths for all of them | [`CrowdQuery`] | [`CrowdPlan`] |
//!
//! There is no algorithm to choose: each question goes to the fastest engine that is exact for it.
//! [`Grid::prepare`] buys more speed with time and memory. Costs are integers inside, so the same
//! question gives the same cells on every platform.

mod accel;
mod any_angle;
mod cells;
mod crowd;
mod grid;
mod memory;
mod profile;
mod query;
#[cfg(feature = "save")]
mod save;
mod search;
mod sight;
mod sorting;
#[cfg(test)]
mod tests;
mod types;

pub use cells::shape::{MAX_CELLS, MAX_FLOORS, MAX_SIDE};
pub use crowd::live::Crowd;
pub use crowd::plan::{CrowdPlan, CrowdQuery, PlanProgress, PlanStatus};
pub use crowd::run::CrowdRun;
pub use crowd::unit::{Unit, UnitId, UnitState, UnitStatus};
pub use grid::Grid;
pub use grid::barriers::{Fence, Link};
pub use grid::builder::GridBuilder;
pub use grid::edit::Edit;
pub use grid::prepare::{Preparation, Prepared};
pub use profile::builder::{Profile, ProfileId};
pub use profile::rules::Rules;
pub use profile::transitions::Transition;
pub use query::any_angle::{AnyAnglePath, AnyAngleQuery};
pub use query::assign::Assignment;
pub use query::cheapest::CheapestQuery;
pub use query::distances::DistancesQuery;
pub use query::field::{Field, FieldQuery};
pub use query::goal::Goal;
pub use query::goal_set::GoalSet;
pub use query::path::{Path, PathQuery};
pub use query::pursuit::{ChaseQuery, Pursuit, Tick, TickStatus};
pub use query::range::{Range, RangeQuery};
pub use query::route::{Route, RouteQuery};
pub use query::searcher::Searcher;
pub use query::track::Track;
pub use query::view::ViewQuery;
pub use query::walk::{Walk, WalkQuery};
pub use query::watch::{Event, Progress, Score, Search, Trace};
pub use types::choices::{Corners, Facing, Layout, Moves, Spend, StepKind, Ties, Wrap};
pub use types::cost::Cost;
pub use types::error::{Error, ErrorKind, Result};
pub use types::point::Point;
pub use types::pos::Pos;
pub use types::reach::Reach;
pub use types::status::Status;
pub use types::step::Step;
pub use types::terrain::Terrain;
