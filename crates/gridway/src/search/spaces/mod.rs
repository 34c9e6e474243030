//! The state spaces that [`AStar`](super::astar::AStar) walks.

pub(crate) mod onward;
pub(crate) mod turns;
pub(crate) mod walks;

use super::astar::Estimate;
use super::heuristic::Heuristic;
use super::scene::Scene;
use super::target::{CheckedGoal, Target};
use crate::cells::shape::Cell;
use crate::profile::pose::{Poses, Stance, State};
use crate::profile::view::View;
use crate::types::cost::STRAIGHT;

/// Where a search over states may end, and what steers it there.
#[derive(Clone)]
pub(crate) struct Destination {
    pub target: Target,
    pub stance: Stance,
    heuristic: Heuristic,
    /// Where diagonals alternate, the heuristic counts each as 1.5. If the next is a short one,
    /// they may come to this much less.
    short_diagonal: u64,
}

impl Destination {
    pub fn new(view: &View, start: Cell, target: Target, stance: Stance) -> Self {
        if view.rules.alternates() {
            let short_diagonal = view.board.price_range.least * STRAIGHT / 2;
            return Self {
                heuristic: Heuristic::plain(view, &target, start),
                target,
                stance,
                short_diagonal,
            };
        }
        Self { heuristic: Heuristic::new(view, &target, start), target, stance, short_diagonal: 0 }
    }

    /// Steers toward a question's goals, and never arrives.
    pub fn nowhere(view: &View, start: Cell, aim: &CheckedGoal) -> Self {
        let goals = aim.goals.iter().map(|&goal| view.board.shape.index(goal)).collect();
        Self {
            target: Target::Any(Vec::new()),
            ..Self::new(view, start, Target::Any(goals), aim.stance)
        }
    }

    #[inline]
    pub fn estimate(&self, scene: &Scene, poses: &Poses, state: State) -> Estimate {
        let pos = scene.shape().pos(state.cell);
        let saving = if poses.is_odd(state.pose) { 0 } else { self.short_diagonal };
        Estimate {
            h: self.heuristic.at(pos).saturating_sub(saving),
            directness: self.heuristic.directness(pos),
        }
    }

    /// A lower bound on the cost from a local position, in any pose.
    pub fn least_from(&self, pos: crate::Pos) -> u64 {
        self.heuristic.at(pos).saturating_sub(self.short_diagonal)
    }

    /// What it costs to end at a state, if a path may end there.
    #[inline]
    pub fn finish(&self, scene: &Scene, poses: &Poses, state: State) -> Option<u64> {
        poses
            .last_rotation(state.pose, self.stance)
            .filter(|_| self.target.holds(scene, state.cell))
    }
}
