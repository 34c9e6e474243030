//! Checks a path that was found earlier against the grid as it is now.

use std::borrow::Borrow;

use super::options::{Options, pose_options, shared_options};
use super::searcher::Searcher;
use crate::grid::Grid;
use crate::profile::pose::{Poses, State};
use crate::types::cost::Cost;
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;

/// Asks whether a unit can walk these cells now. See [`Searcher::check_walk`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct WalkQuery {
    cells: Vec<Pos>,
    options: Options,
}

shared_options!(WalkQuery);
pose_options!(WalkQuery: facing, diagonals_taken);

impl WalkQuery {
    /// The cell where the unit stands, and those that lie ahead. A cell that repeats the last is a wait.
    pub fn new(cells: impl IntoIterator<Item: Into<Pos>>) -> Self {
        Self { cells: cells.into_iter().map(Into::into).collect(), options: Options::default() }
    }
}

/// How much of a list of cells can be walked.
///
/// ```
/// let mut grid = gridway::Grid::from_text("....")?;
/// let path = grid.path((0, 0), (3, 0))?;
/// grid.set((2, 0), '#')?;
/// assert_eq!(grid.check_walk(path.cells())?.blocked_at(), Some(1));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    blocked_at: Option<usize>,
    cost: Cost,
}

impl Walk {
    /// Whether every step is legal. The walk need no longer be a cheapest one.
    pub fn is_walkable(&self) -> bool {
        self.blocked_at.is_none()
    }

    /// The index of the last cell that the unit can get to, if the step from there is not legal.
    pub fn blocked_at(&self) -> Option<usize> {
        self.blocked_at
    }

    /// What the steps that can be taken cost now.
    pub fn cost(&self) -> Cost {
        self.cost
    }
}

impl Searcher {
    /// Checks each step of a path against the grid and the units as they are now, with no search. The
    /// last step also fails if it ends on an ally.
    pub fn check_walk(&mut self, grid: &Grid, query: impl Borrow<WalkQuery>) -> Result<Walk> {
        self.answer_walk(grid, query.borrow())
    }

    fn answer_walk(
        &mut self,
        grid: &Grid,
        WalkQuery { cells, options }: &WalkQuery,
    ) -> Result<Walk> {
        let &first = cells.first().ok_or_else(|| Error::bad_value("the list of cells is empty"))?;
        let (world, start) = options.stage(grid, first, &mut self.scratch.overlay)?;
        let cells = cells
            .iter()
            .map(|&pos| world.cells.shape.check(pos, "cell"))
            .collect::<Result<Vec<_>>>()?;
        let (scene, poses) = (world.compiled(&mut self.scratch.overlay), Poses::new(world.view));
        // The poses that the unit may be in, each at its least cost. A link may run beside a walk.
        let mut ways = Vec::from_iter(
            poses.starts(options.stance(world.view)?).map(|pose| (State { cell: start, pose }, 0)),
        );
        let (mut onward, mut blocked_at) = (Vec::<(State, u64)>::new(), None);
        let last_move = cells.windows(2).rposition(|step| step[0] != step[1]);
        for (index, step) in cells.windows(2).enumerate().filter(|(_, step)| step[0] != step[1]) {
            for &(from, so_far) in &ways {
                poses.each(scene.steps(), from, |to, cost, _| {
                    match onward.iter_mut().find(|way| way.0 == to) {
                        Some(way) => way.1 = way.1.min(cost.saturating_add(so_far)),
                        None => onward.extend(
                            (to.cell == step[1]).then_some((to, cost.saturating_add(so_far))),
                        ),
                    }
                });
            }
            if onward.is_empty() || Some(index) == last_move && scene.holds_ally(step[1]) {
                blocked_at = Some(index);
                break;
            }
            ways.clear();
            ways.append(&mut onward);
        }
        Ok(Walk { blocked_at, cost: Cost(ways.iter().map(|way| way.1).min().unwrap_or(0)) })
    }
}

impl Grid {
    /// Checks a path for the default profile. [`Searcher::check_walk`] takes every option.
    pub fn check_walk(&self, cells: impl IntoIterator<Item: Into<Pos>>) -> Result<Walk> {
        let query = WalkQuery::new(cells);
        Searcher::of_thread(|searcher| searcher.check_walk(self, &query))
    }
}
