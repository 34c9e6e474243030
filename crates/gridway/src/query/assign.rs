//! A different goal for each of many units, at the least total cost.

use std::borrow::Borrow;

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use super::distances::DistancesQuery;
use super::searcher::Searcher;
use crate::grid::Grid;
use crate::memory;
use crate::types::cost::Cost;
use crate::types::error::Result;
use crate::types::pos::Pos;

/// Which goal each start takes.
///
/// ```
/// let orders = gridway::Grid::from_text(".....")?.assign([(1, 0), (2, 0), (4, 0)], [(3, 0), (0, 0)])?;
/// assert_eq!(orders.goals()[0], Some(1));
/// assert_eq!(orders.goals().iter().flatten().count(), 2);
/// assert_eq!(orders.cost().as_f64(), 2.0);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    goals: Vec<Option<usize>>,
    cost: Cost,
}

impl Assignment {
    /// For each start, the index of its goal, if it has one.
    pub fn goals(&self) -> &[Option<usize>] {
        &self.goals
    }

    /// The sum of the costs of their paths.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The best for a table with a row for each start and a column for each goal, and some of each.
    pub(crate) fn of(costs: &[Vec<Option<Cost>>]) -> Result<Self> {
        let (starts, goals) = (costs.len(), costs[0].len());
        memory::reserve((starts * goals).saturating_mul(size_of::<i128>()), "this assignment")?;
        // The algorithm pairs every one of the fewer side. A pair with no path is made dearer than all
        // the others together, so that there are as few as can be.
        let pair =
            |few: usize, many: usize| if starts <= goals { (few, many) } else { (many, few) };
        let weights = Matrix::from_fn(starts.min(goals), starts.max(goals), |(few, many)| {
            let (start, goal) = pair(few, many);
            costs[start][goal].map_or(1 << 90, |cost| i128::from(cost.units()))
        });
        let mut assignment = Self { goals: vec![None; starts], cost: Cost::ZERO };
        for (few, many) in kuhn_munkres_min(&weights).1.into_iter().enumerate() {
            let (start, goal) = pair(few, many);
            if let Some(cost) = costs[start][goal] {
                assignment.goals[start] = Some(goal);
                assignment.cost += cost;
            }
        }
        Ok(assignment)
    }
}

impl Searcher {
    /// A different goal for each start, for as many as can have one, at the least total of the costs
    /// that [`Searcher::distances`] gives.
    pub fn assign(
        &mut self,
        grid: &Grid,
        query: impl Borrow<DistancesQuery>,
    ) -> Result<Assignment> {
        Assignment::of(&self.distances(grid, query)?)
    }
}

impl Grid {
    /// An assignment for the default profile. [`Searcher::assign`] takes every option.
    pub fn assign(
        &self,
        from: impl IntoIterator<Item: Into<Pos>>,
        to: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<Assignment> {
        Assignment::of(&self.distances(from, to)?)
    }
}
