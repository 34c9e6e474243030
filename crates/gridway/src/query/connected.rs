//! Whether there is a way, without the way itself.

use std::borrow::Borrow;

use super::goal::Goal;
use super::path::PathQuery;
use super::searcher::Searcher;
use super::solve::solve;
use crate::accel::World;
use crate::cells::shape::Cell;
use crate::grid::Grid;
use crate::search::scene::Scene;
use crate::search::target::{CheckedGoal, Opening, Target};
use crate::types::choices::Ties;
use crate::types::cost::UNLIMITED;
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::status::Status;

/// None if the labels leave any doubt.
fn by_regions(world: World, scene: &Scene, start: Cell, aim: &CheckedGoal) -> Option<bool> {
    if aim.max_cost != UNLIMITED
        || world.view.rules.max_rotation.is_some()
        || !scene.overlay.closed.cells().is_empty()
    {
        return None;
    }
    let joined = |goal: Cell| world.indexes.regions.joined(&world.view.board, start, goal);
    match aim.opening(scene, start) {
        Opening::Arrived => Some(true),
        Opening::GoalBlocked => Some(false),
        Opening::Search(Target::Only(goal)) => joined(goal),
        Opening::Search(target) => target
            .seeds(scene)
            .into_iter()
            .map(|(goal, _)| joined(goal))
            .find(|&joined| joined != Some(false))
            .unwrap_or(Some(false)),
    }
}

impl Searcher {
    /// Whether [`Searcher::path`] would find a way. It takes constant time for each goal unless some
    /// step goes one way only, the question closes cells, or it has `max_cost` or `max_rotation`.
    pub fn connected(&mut self, grid: &Grid, query: impl Borrow<PathQuery>) -> Result<bool> {
        self.answer_connected(grid, query.borrow())
    }

    fn answer_connected(&mut self, grid: &Grid, query: &PathQuery) -> Result<bool> {
        let scratch = &mut *self.scratch;
        let (world, start) = query.options.stage(grid, query.from, &mut scratch.overlay)?;
        let aim = CheckedGoal {
            nearest: false,
            ties: Ties::Runs,
            ..query.options.aim(world.view, &query.goal)?
        };
        let known = by_regions(world, &world.scene(&scratch.overlay), start, &aim);
        Ok(known.unwrap_or_else(|| solve(world, scratch, start, &aim).0 == Status::Found))
    }
}

impl Grid {
    /// Whether the default profile has a way. [`Searcher::connected`] takes every option.
    ///
    /// ```
    /// let grid = gridway::Grid::from_text("..#.")?;
    /// assert!(grid.connected((0, 0), (1, 0))? && !grid.connected((0, 0), (3, 0))?);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn connected(&self, from: impl Into<Pos>, to: impl Into<Goal>) -> Result<bool> {
        let query = PathQuery::new(from, to);
        Searcher::of_thread(|searcher| searcher.connected(self, &query))
    }
}
