//! A whole plan for many units: the question and its answer.

mod graph;
mod lacam;
mod pibt;
mod problem;
mod refine;
mod sipp;
mod solve;
mod timetable;

use std::fmt;
use std::ops::ControlFlow;

use super::unit::Unit;
use crate::grid::Grid;
use crate::types::error::Result;
use crate::types::pos::Pos;

/// Asks for a path for each of many units, such that none collide.
///
/// Each unit has size 1, pace 1 and one cell as its goal, or no goal if it is to end where it
/// starts. Units may have different profiles. A plan counts ticks, so prices and priorities play no
/// part in it.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct CrowdQuery {
    units: Vec<Unit>,
    effort: u32,
    max_work: u64,
}

impl CrowdQuery {
    /// For these units.
    pub fn new(units: impl IntoIterator<Item: Into<Unit>>) -> Self {
        Self { units: units.into_iter().map(Into::into).collect(), effort: 0, max_work: 40_000_000 }
    }

    /// Work to spend on making the first plan cheaper, in lots of 5,000: about a millisecond each.
    /// The default, 0, gives the first plan. More never gives a dearer one, and is left unspent once
    /// it has long gained nothing.
    pub fn effort(mut self, effort: u32) -> Self {
        self.effort = effort;
        self
    }

    /// Gives up the search for a first plan after this much work, where moving one unit by one tick
    /// is 1. The default is 40 million, which takes seconds. The search keeps 8 bytes for each.
    pub fn max_work(mut self, work: u64) -> Self {
        self.max_work = work;
        self
    }
}

/// Whether there is a plan, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlanStatus {
    /// Every unit has a path.
    Found,
    /// It is proved that no plan exists.
    Unreachable,
    /// The work ran out, or the watcher stopped it, before a plan or a proof was found.
    GaveUp,
}

impl PlanStatus {
    /// The name that the command line, JSON and the bindings use.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Found => "found",
            Self::Unreachable => "unreachable",
            Self::GaveUp => "gave-up",
        }
    }
}

impl fmt::Display for PlanStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Paths for many units. At each tick a unit takes one legal step or waits, and no two share a
/// cell, swap cells or cross diagonals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrowdPlan {
    status: PlanStatus,
    paths: Vec<Vec<Pos>>,
    lower_bound: u64,
}

impl CrowdPlan {
    /// Whether there is a plan, and if not, why.
    pub fn status(&self) -> PlanStatus {
        self.status
    }

    /// For each unit, its cell at each tick from 0 until it has arrived to stay. Empty with no plan.
    pub fn paths(&self) -> &[Vec<Pos>] {
        &self.paths
    }

    /// The sum of the ticks at which the units arrive to stay; 0 with no plan.
    pub fn cost(&self) -> u64 {
        self.paths.iter().map(|path| path.len() as u64 - 1).sum()
    }

    /// What that sum would be if each unit were alone; 0 with no plan.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }
}

/// How far the making of a plan has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlanProgress {
    /// The work of searching so far.
    pub work: u64,
    /// For how many units the distances to their goals are known, which comes first.
    pub measured: usize,
    /// The most units that have been at their goals together.
    pub arrived: usize,
    /// The [cost](CrowdPlan::cost) of the best plan so far, once there is one.
    pub cost: Option<u64>,
}

impl Grid {
    /// Plans paths for many units at once. Given enough work, it finds a plan or proves that there
    /// is none. The same question gives the same plan on every platform.
    ///
    /// ```
    /// use gridway::{CrowdQuery, Grid, PlanStatus, Unit};
    /// let pass = CrowdQuery::new([Unit::new((0, 0)).goal((2, 0)), Unit::new((2, 0)).goal((0, 0))]);
    /// assert_eq!(Grid::from_text("...\n#.#")?.crowd_plan(&pass.clone().effort(1))?.cost(), 7);
    /// assert_eq!(Grid::from_text("...")?.crowd_plan(&pass)?.status(), PlanStatus::Unreachable);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn crowd_plan(&self, query: &CrowdQuery) -> Result<CrowdPlan> {
        self.crowd_plan_with(query, |_| ControlFlow::Continue(()))
    }

    /// [`Grid::crowd_plan`] with a watcher, which is told the progress every few milliseconds. If it
    /// breaks, the answer is the best plan so far, or [`PlanStatus::GaveUp`].
    pub fn crowd_plan_with(
        &self,
        query: &CrowdQuery,
        mut watcher: impl FnMut(PlanProgress) -> ControlFlow<()>,
    ) -> Result<CrowdPlan> {
        solve::solve(self, query, &mut problem::Meter::new(&mut watcher))
    }
}
