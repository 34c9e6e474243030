//! How a chaser brings its course up to date, doing as little as the tick's changes allow.

use super::course::Course;
use crate::accel::{Scratch, World, planner};
use crate::cells::shape::Cell;
use crate::query::solve::solve;
use crate::search::heuristic::Heuristic;
use crate::search::nearest::Nearest;
use crate::search::onward;
use crate::search::scene::Scene;
use crate::search::target::{CheckedGoal, Opening, Target};
use crate::search::tree::Tree;
use crate::types::status::Status;

/// How many ticks the kept search rests after units stood in the way of its answer.
const REST: u8 = 8;

#[derive(Clone, Default)]
pub(super) struct Plan {
    pub course: Course,
    /// The heuristic toward the course's target, for showing.
    pub heuristic: Option<Heuristic>,
    tree: Tree,
    resting: u8,
}

impl Plan {
    /// Notes that the map has changed. The search is not begun again until it holds still for a tick.
    pub fn map_changed(&mut self) {
        self.tree.discard();
        self.resting = 1;
    }

    /// Makes the course, whose costs must be current, a cheapest one from `start`. If the chaser may
    /// not turn on the spot, `behind` is where it came from.
    pub fn update(
        &mut self,
        world: World,
        scratch: &mut Scratch,
        start: Cell,
        behind: Option<Cell>,
        aim: &CheckedGoal,
    ) -> Status {
        let scene = world.compiled(&mut scratch.overlay);
        let opening = aim.opening(&scene, start);
        let old = behind.map(|_| self.course.clone());
        let status = match &opening {
            Opening::Search(Target::Only(goal))
                if self.follow_tree(world, &scene, (start, *goal), aim) =>
            {
                Status::Found
            }
            _ => self.search_afresh(world, scratch, start, &opening, aim),
        };
        let Some((end, _)) = self.course.end() else { return status };
        let target = match opening {
            Opening::Search(target) if status == Status::Found => target,
            _ => Target::Only(end),
        };
        let heuristic = self.heuristic.insert(Heuristic::new(world.view, &target, start));

        let scene = world.scene(&scratch.overlay);
        let turns_back = |course: &Course, behind| {
            course.next().is_some_and(|next| !onward::may_step(scene.steps(), behind, start, next))
        };
        if let (Some(behind), Some(old)) = (behind, old)
            && turns_back(&self.course, behind)
            && let Some(walk) =
                onward::walk(&scene, (behind, start), (&target, heuristic), aim.max_cost)
        {
            let as_good = |(end, cost)| {
                target.holds(&scene, end) && Some(cost) == walk.last().map(|last| last.1)
            };
            if old.end().is_some_and(as_good) && !turns_back(&old, behind) {
                self.course = old;
            } else {
                self.course.replace(walk);
            }
        }
        status
    }

    /// Takes the course from the kept search, unless that is resting or its answer will not do.
    fn follow_tree(
        &mut self,
        world: World,
        scene: &Scene,
        (start, goal): (Cell, Cell),
        aim: &CheckedGoal,
    ) -> bool {
        if self.resting > 0 {
            self.resting -= 1;
            return false;
        }
        if planner::narrow(scene, &world.indexes.regions, start, Target::Only(goal)).is_none() {
            return false;
        }
        let known = |cell, cost| self.course.find(cell, cost).is_some();
        // The search ignores units, so its cost is a lower bound; a path that has it is a cheapest one.
        let holds = |step: &[(Cell, u64)]| {
            scene.steps().cost(step[0].0, step[1].0) == Some(step[1].1 - step[0].1)
        };
        let tail = self.tree.tail(world.view, (start, goal), known).filter(|tail| {
            tail.last().is_some_and(|&(_, cost)| cost <= aim.max_cost) && tail.windows(2).all(holds)
        });
        match &tail {
            Some(tail) => self.course.splice(tail),
            None => self.resting = REST,
        }
        tail.is_some()
    }

    fn search_afresh(
        &mut self,
        world: World,
        scratch: &mut Scratch,
        start: Cell,
        opening: &Opening,
        aim: &CheckedGoal,
    ) -> Status {
        let (status, trail) = solve(world, scratch, start, aim);
        let scene = world.scene(&scratch.overlay);
        let cells = trail.cells.iter().map(|&pos| scene.shape().cell(pos));
        let mut path: Vec<_> = cells.zip(trail.costs()).collect();
        let Some(&(end, cost)) = path.last() else {
            self.course.replace([]);
            return status;
        };
        let as_good = |cell: Cell| match opening {
            Opening::Search(target) if status == Status::Found => target.holds(&scene, cell),
            _ if status == Status::Partial => {
                let nearest = Nearest::new(&scene, aim, end);
                !scene.holds_ally(cell) && nearest.gap(&scene, cell, u64::MAX) == nearest.best.0
            }
            _ => false,
        };
        // The course stands if it is as good as the new path, or would be with one more step.
        if let Some(kept) =
            self.course.ahead().find(|&(cell, so_far)| so_far == cost && as_good(cell))
        {
            path = vec![kept];
        } else {
            scene.steps().each_back(end, |from, step, _| {
                if let Some(before) = cost
                    .checked_sub(step)
                    .filter(|&before| self.course.find(from, before).is_some())
                {
                    path = vec![(from, before), (end, cost)];
                }
            });
        }
        self.course.splice(&path);
        status
    }
}
