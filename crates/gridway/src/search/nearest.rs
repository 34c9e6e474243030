//! Keeps the best place to stop when no goal can be reached: the least open-ground cost to a goal,
//! and among equals the cheapest to get to.

use super::kd_tree::KdTree;
use super::scene::Scene;
use super::target::CheckedGoal;
use crate::cells::metric::Metric;
use crate::cells::shape::Cell;

#[derive(Clone)]
pub(crate) struct Nearest {
    pub goals: KdTree,
    /// Open-ground cost, in lengths.
    metric: Metric,
    /// The best position so far: its gap to a goal, its cost, itself.
    pub best: (u64, u64, Cell),
}

impl Nearest {
    pub fn new(scene: &Scene, aim: &CheckedGoal, start: Cell) -> Self {
        let mut nearest = Self {
            goals: aim.kd_tree(scene),
            metric: scene.view.board.metric(1),
            best: (0, 0, start),
        };
        nearest.best.0 = nearest.gap(scene, start, u64::MAX);
        nearest
    }

    /// The open-ground cost from a position to the nearest goal, or `cap` if that is less.
    #[inline]
    pub fn gap(&self, scene: &Scene, position: Cell, cap: u64) -> u64 {
        self.goals.least(&self.metric, &self.metric.point(scene.shape().pos(position)), cap)
    }

    /// Considers a position that the unit can get to at this cost, and says whether it is the best so far.
    #[inline]
    pub fn offer(&mut self, scene: &Scene, position: Cell, cost: u64) -> bool {
        let offer = (self.gap(scene, position, self.best.0 + 1), cost, position);
        let better = offer < self.best && !scene.holds_ally(position);
        if better {
            self.best = offer;
        }
        better
    }
}
