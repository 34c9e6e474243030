//! The field question.

use std::borrow::Borrow;

use super::{Field, Ground};
use crate::cells::shape::Cell;
use crate::grid::Grid;
use crate::memory;
use crate::profile::pose::Poses;
use crate::query::goal::Goal;
use crate::query::options::{Options, pose_options, shared_options};
use crate::query::searcher::Searcher;
use crate::search::kd_tree::KdTree;
use crate::sorting::SortSmall;
use crate::types::cost;
use crate::types::error::{Error, Result};
use crate::types::status::Status;

/// Asks for the cost to the cheapest goal from every cell. See [`Searcher::field`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct FieldQuery {
    goal: Goal,
    values: Option<Vec<f64>>,
    options: Options,
}

shared_options!(FieldQuery);
pose_options!(FieldQuery: arrive_facing, diagonals_taken);

impl FieldQuery {
    /// Toward one goal or many.
    pub fn new(to: impl Into<Goal>) -> Self {
        Self { goal: to.into(), values: None, options: Options::default() }
    }

    /// A starting value for each goal, from 0 to 1e9, added to the cost of every path that ends
    /// there. A goal with a lower value draws units from further away.
    pub fn values(mut self, values: impl IntoIterator<Item: Into<f64>>) -> Self {
        self.values = Some(values.into_iter().map(Into::into).collect());
        self
    }

    fn checked_values(&self, goals: usize) -> Result<Vec<u64>> {
        match &self.values {
            None => Ok(vec![0; goals]),
            Some(values) if values.len() == goals => {
                values.iter().map(|&v| cost::amount(v, "a goal's value")).collect()
            }
            Some(values) => Err(Error::bad_value(format!(
                "there are {} values for {goals} goals",
                values.len()
            ))),
        }
    }
}

impl Searcher {
    /// The cost to the cheapest goal, and the next step, from every cell.
    ///
    /// ```
    /// use gridway::{FieldQuery, Goal, Grid, Searcher};
    /// let treasure = FieldQuery::new(Goal::any([(0, 0), (4, 0)])).values([5, 0]);
    /// let field = Searcher::new().field(&Grid::from_text(".....")?, treasure)?;
    /// assert_eq!(field.next((1, 0)).unwrap(), (2, 0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn field(&mut self, grid: &Grid, query: impl Borrow<FieldQuery>) -> Result<Field> {
        self.answer_field(grid, query.borrow())
    }

    fn answer_field(&mut self, grid: &Grid, query: &FieldQuery) -> Result<Field> {
        let world = grid.world(query.options.profile)?;
        let aim = query.options.aim(world.view, &query.goal)?;
        if aim.nearest {
            return Err(Error::bad_value(
                "a field cannot take `nearest`: each cell would have its own goal",
            ));
        }
        let values = query.checked_values(aim.goals.len())?;
        let poses = Poses::new(world.view);
        memory::reserve(
            world.cells.shape.len().saturating_mul(Field::BYTES_PER_STATE * poses.count()),
            "a field of this map",
        )?;
        self.scratch.overlay.load(world.cells, world.view, &query.options.units, None)?;
        let scene = world.compiled(&mut self.scratch.overlay);

        let mut ends: Vec<(Cell, u64)> = aim.cells(&scene).zip(values).collect();
        if let Some(reach) = aim.within.filter(|&reach| scene.casts(reach)) {
            ends = scene.sighted_ends(&ends, reach);
        } else if let Some(reach) = aim.within {
            let (goals, size) = (KdTree::new(&world.view.board, ends.drain(..)), world.view.size());
            scene.any_near(&goals, size, reach, |cell| {
                ends.extend(scene.in_reach(&goals, cell, size, reach).map(|value| (cell, value)));
                false
            });
        }
        // A unit that stands on a closed goal has arrived, though none can come there.
        ends.retain(|end| !(scene.is_open(end.0) && scene.holds_ally(end.0)));
        ends.sort_small();
        ends.dedup_by_key(|end| end.0);
        let blocked = aim.within.is_none() && !ends.iter().any(|end| scene.is_open(end.0));
        let ground = Ground::new(&world.view.board, &scene.overlay.patch, poses, scene.features());
        let mut field = Field::new(&mut self.scratch, ground, ends, aim.stance, aim.max_cost);
        field.status = if blocked { Status::GoalBlocked } else { Status::Found };
        Ok(field)
    }
}

impl Grid {
    /// A field for the default profile. [`Searcher::field`] takes every option.
    pub fn field(&self, to: impl Into<Goal>) -> Result<Field> {
        let query = FieldQuery::new(to);
        Searcher::of_thread(|searcher| searcher.field(self, &query))
    }
}
