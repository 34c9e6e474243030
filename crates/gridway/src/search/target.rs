//! Where a search may end.

use super::kd_tree::KdTree;
use super::scene::Scene;
use crate::cells::shape::Cell;
use crate::profile::pose::Stance;
use crate::sorting::SortSmall;
use crate::types::choices::Ties;
use crate::types::cost::UNLIMITED;
use crate::types::pos::Pos;
use crate::types::reach::Reach;
use crate::types::status::Status;

/// A question's goal, checked against the map.
#[derive(Clone, Copy)]
pub(crate) struct CheckedGoal<'a> {
    pub goals: &'a [Pos],
    pub within: Option<Reach>,
    pub max_cost: u64,
    pub nearest: bool,
    pub stance: Stance,
    pub ties: Ties,
}

/// What a search is asked.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub start: Cell,
    /// It does not hold at the start.
    pub target: &'a Target,
    /// The most that a path may cost.
    pub max_cost: u64,
}

/// How a question stands before any search.
pub(crate) enum Opening {
    Arrived,
    GoalBlocked,
    Search(Target),
}

impl CheckedGoal<'_> {
    #[inline]
    pub fn opening(&self, scene: &Scene, start: Cell) -> Opening {
        if self.within.is_none() && self.goals.contains(&scene.shape().name(start)) {
            return Opening::Arrived;
        }
        // A list of the positions in sight would leave out a closed start.
        let listed = self.within.is_some_and(|reach| scene.casts(reach));
        if listed && !scene.holds_ally(start) && self.reached(scene, start).is_some() {
            return Opening::Arrived;
        }
        match self.target(scene) {
            Some(target) if target.holds(scene, start) => Opening::Arrived,
            Some(target) => Opening::Search(target),
            None => Opening::GoalBlocked,
        }
    }

    /// Where a unit that has moved may end; none if every goal is blocked.
    #[inline]
    pub fn target(&self, scene: &Scene) -> Option<Target> {
        match (self.within, self.goals) {
            (Some(reach), _) if scene.casts(reach) => {
                Some(scene.sighted_target(self.cells(scene), reach))
            }
            (Some(reach), _) => Some(Target::Near(self.kd_tree(scene), reach)),
            (None, &[goal]) => Some(scene.shape().index(goal))
                .filter(|&goal| scene.can_stop(goal))
                .map(Target::Only),
            (None, _) => {
                Target::among(self.cells(scene).filter(|&goal| scene.can_stop(goal)).collect())
            }
        }
    }

    /// The same with the start, if that is a goal: it is never checked.
    pub fn target_from(&self, scene: &Scene, start: Cell) -> Option<Target> {
        match self.within {
            Some(reach) if !scene.is_open(start) => Some(Target::Near(self.kd_tree(scene), reach)),
            Some(_) => self.target(scene),
            None => Target::among(
                self.cells(scene).filter(|&goal| goal == start || scene.can_stop(goal)).collect(),
            ),
        }
    }

    /// The index of the first goal at which a unit in this position has arrived, allies aside.
    pub fn reached(&self, scene: &Scene, position: Cell) -> Option<usize> {
        let (shape, metric) = (scene.shape(), scene.view.board.step_metric());
        let Some(Reach { min, max }) = self.within else {
            return self.cells(scene).position(|goal| goal == position);
        };
        self.cells(scene).position(|goal| {
            shape.place(position, scene.view.size()).any(|cell| {
                (min.into()..=max.into())
                    .contains(&metric.between(shape.pos(cell), shape.pos(goal)))
                    && (!scene.overlay.sight || scene.sight().sees(cell, goal))
            })
        })
    }

    pub fn cells(&self, scene: &Scene) -> impl Iterator<Item = Cell> {
        self.goals.iter().map(|&goal| scene.shape().index(goal))
    }

    pub fn kd_tree(&self, scene: &Scene) -> KdTree {
        KdTree::unweighted(&scene.view.board, self.cells(scene))
    }

    /// Why a search that found nothing did not.
    pub fn failure(&self) -> Status {
        if self.max_cost == UNLIMITED { Status::Unreachable } else { Status::OverBudget }
    }
}

#[derive(Clone)]
pub(crate) enum Target {
    /// This position, where the unit can stop.
    Only(Cell),
    /// Any of these positions, sorted, at each of which the unit can stop.
    Any(Vec<Cell>),
    /// Any position where the unit can stop with one of these cells in reach.
    Near(KdTree, Reach),
}

impl Target {
    /// Whether a search that has come to this position, by a step or by starting there, has arrived.
    #[inline]
    pub fn holds(&self, scene: &Scene, position: Cell) -> bool {
        match self {
            Self::Only(goal) => *goal == position,
            Self::Any(goals) => goals.binary_search(&position).is_ok(),
            Self::Near(goals, reach) => {
                !scene.holds_ally(position)
                    && scene.in_reach(goals, position, scene.view.size(), *reach).is_some()
            }
        }
    }

    /// Every open position at which it holds, sorted, as seeds for a flood.
    pub fn seeds(&self, scene: &Scene) -> Vec<(Cell, u64)> {
        let mut seeds = Vec::new();
        match self {
            Self::Only(goal) => seeds.push((*goal, 0)),
            Self::Any(goals) => seeds.extend(goals.iter().map(|&goal| (goal, 0))),
            Self::Near(goals, reach) => {
                scene.any_near(goals, scene.view.size(), *reach, |cell| {
                    seeds.extend(
                        (scene.is_open(cell) && self.holds(scene, cell)).then_some((cell, 0)),
                    );
                    false
                });
                seeds.sort_small();
            }
        }
        seeds
    }

    /// A target of the given positions; none if there are none.
    pub fn among(mut goals: Vec<Cell>) -> Option<Self> {
        goals.sort_small();
        goals.dedup();
        match goals[..] {
            [] => None,
            [goal] => Some(Self::Only(goal)),
            _ => Some(Self::Any(goals)),
        }
    }
}
