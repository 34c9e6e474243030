//! How a chaser brings its course up to date, doing as little as the tick's changes allow.

use super::course::Course;
use crate::accel::{Scratch, World, planner};
use crate::cells::shape::Cell;
use crate::profile::pose::{Poses, Stance};
use crate::query::solve::solve;
use crate::query::ties;
use crate::search::nearest::Nearest;
use crate::search::scene::Scene;
use crate::search::spaces::{Destination, onward};
use crate::search::target::{CheckedGoal, Opening, Target};
use crate::search::trail::{Footprint, Trail};
use crate::search::tree::{Ends, Tree};
use crate::types::choices::Ties;
use crate::types::status::Status;

/// A kept search costs as much as a few fresh paths, and as dozens where those are found by jumping.
/// There it is begun only after this many in a row to a target that moved but a little.
const FRESH_JUMPS: u8 = 16;
/// How many more it waits after units stood in the way of its answer.
const REST: u8 = 8;
/// The open-ground steps that count as a little.
const NEAR: u64 = 4;

/// One tick's question.
#[derive(Clone, Copy)]
pub(super) struct Chase<'a> {
    pub world: World<'a>,
    pub start: Cell,
    /// Where the chaser came from, if it may not turn on the spot.
    pub behind: Option<Cell>,
    pub aim: &'a CheckedGoal<'a>,
}

#[derive(Clone, Default)]
pub(super) struct Plan {
    pub course: Course,
    /// Where the course leads, for showing its heuristic.
    pub destination: Option<Destination>,
    tree: Option<Box<Tree>>,
    /// The fresh paths in a row that a kept search might have spared.
    fresh: i16,
}

impl Plan {
    /// Forgets the kept search, which a step that is new or cheaper could undercut.
    pub fn forget_search(&mut self) {
        (self.tree, self.fresh) = (None, 0);
    }

    /// Makes the course, whose costs must be current, a cheapest one.
    pub fn update(&mut self, chase: Chase, scratch: &mut Scratch) -> Status {
        let Chase { world, start, behind, aim } = chase;
        let opening = aim.opening(&world.scene(&scratch.overlay), start);
        let (poses, old) = (Poses::new(world.view), behind.map(|_| self.course.clone()));
        let status = match &opening {
            _ if poses.count() > 1 => self.search_over_poses(chase, scratch),
            Opening::Search(Target::Only(goal)) if self.follow_tree(chase, scratch, *goal) => {
                Status::Found
            }
            _ => self.search_afresh(chase, scratch, &opening),
        };
        let Some((end, _)) = self.course.end() else { return status };
        let (target, stance) = match opening {
            Opening::Search(target) if status == Status::Found => (target, aim.stance),
            _ if status == Status::Found => {
                let target = aim.target_from(&world.scene(&scratch.overlay), start);
                (target.unwrap_or(Target::Only(end)), aim.stance)
            }
            _ => (Target::Only(end), Stance { arrive_facing: None, ..aim.stance }),
        };
        let destination =
            self.destination.insert(Destination::new(world.view, start, target, stance));
        let (Some(behind), Some(mut old)) = (behind, old) else { return status };

        let scene = world.compiled(&mut scratch.overlay);
        let goes_on = |course: &mut Course| {
            let steps = course.ahead().len();
            let first = course
                .next()
                .is_none_or(|next| onward::may_step(scene.steps(), behind, start, next.cell));
            first && course.clone().reprice(scene.steps(), poses, stance, true).len() == steps
        };
        if !goes_on(&mut self.course)
            && let Some(walk) = onward::walk(&scene, behind, start, destination, aim.max_cost)
        {
            let arrives = |cell| destination.target.holds(&scene, cell);
            let kept = keep(&mut old, &scene, stance, walk[walk.len() - 1].cost, true, arrives);
            if kept && goes_on(&mut old) {
                self.course = old;
            } else {
                self.take_walk(&scene, walk, stance);
            }
        }
        status
    }

    /// Takes the course from the kept search, unless there is none yet or its answer will not do.
    fn follow_tree(
        &mut self,
        Chase { world, start, aim, .. }: Chase,
        scratch: &mut Scratch,
        goal: Cell,
    ) -> bool {
        let (view, shape, ends) = (world.view, &world.cells.shape, Ends { start, goal });
        let moved = |(end, _)| view.board.step_metric().between(shape.pos(end), shape.pos(goal));
        if self.course.end().filter(|&(end, _)| end != start).is_none_or(|end| moved(end) > NEAR)
            || view.board.has_free_steps()
        {
            self.forget_search();
            return false;
        }
        self.tree.take_if(|tree| !tree.is_aimed_near(shape, ends));
        let wait = || if planner::is_quick(world, &scratch.overlay) { FRESH_JUMPS } else { 0 };
        if self.tree.is_none() && self.fresh < wait().into() {
            self.fresh += 1;
            return false;
        }
        let scene = world.compiled(&mut scratch.overlay);
        if planner::narrow(&scene, &world.indexes.regions, start, Target::Only(goal)).is_none() {
            return false;
        }
        let known = |cell, cost| self.course.find(cell, cost).is_some();
        let mut tail = self.tree.as_mut().and_then(|tree| tree.tail(view, ends, known));
        if tail.is_none() {
            tail = self
                .tree
                .insert(Box::new(Tree::new(view, ends, &mut scratch.wave)))
                .tail(view, ends, known);
        }
        // The search ignores units, so its cost is a lower bound; a path that has it is a cheapest one.
        let holds = |step: &[(Cell, u64)]| {
            scene.steps().cost(step[0].0, step[1].0) == Some(step[1].1 - step[0].1)
        };
        let tail = tail.filter(|tail| {
            tail.last().is_some_and(|&(_, cost)| cost <= aim.max_cost) && tail.windows(2).all(holds)
        });
        match &tail {
            Some(tail) if aim.ties == Ties::Runs || tail.len() < 4 => self.course.splice(tail),
            Some(tail) => self.course.splice(&ties::tidied_tail(scene.steps(), aim.ties, tail)),
            None => (self.tree, self.fresh) = (None, -i16::from(REST)),
        }
        tail.is_some()
    }

    fn search_afresh(
        &mut self,
        Chase { world, start, aim, .. }: Chase,
        scratch: &mut Scratch,
        opening: &Opening,
    ) -> Status {
        let (status, trail) = solve(world, scratch, start, aim);
        let scene = world.compiled(&mut scratch.overlay);
        let mut path = trail.map_costs(|pos, cost| (scene.shape().cell(pos), cost));
        let Some(&(end, cost)) = path.last() else {
            self.course.replace([]);
            return status;
        };
        let as_good = |cell: Cell| match opening {
            Opening::Search(target) if status == Status::Found => target.holds(&scene, cell),
            _ => status == Status::Partial && is_as_near(&scene, aim, end, cell),
        };
        // The course stands if it is as good as the new path, or would be with one more step.
        if let Some((_, kept)) = self.course.first_at(cost, as_good) {
            path = vec![(kept, cost)];
        } else if path.len() > 1 {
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

    /// For a chaser whose costs depend on its pose, so that no two courses can be spliced.
    fn search_over_poses(
        &mut self,
        Chase { world, start, aim, .. }: Chase,
        scratch: &mut Scratch,
    ) -> Status {
        let (status, trail) = solve(world, scratch, start, aim);
        let scene = world.compiled(&mut scratch.overlay);
        let Some(end) = trail.cells.last().map(|&end| scene.shape().cell(end)) else {
            self.course.replace([]);
            return status;
        };
        let found = status == Status::Found;
        let stance =
            Stance { arrive_facing: aim.stance.arrive_facing.filter(|_| found), ..aim.stance };
        let target = aim.target_from(&scene, start);
        let as_good = |cell| match &target {
            Some(target) if found => target.holds(&scene, cell),
            _ => is_as_near(&scene, aim, end, cell),
        };
        if !keep(&mut self.course, &scene, stance, trail.cost, false, as_good) {
            self.take_walk(&scene, prints(&scene, &trail), stance);
        }
        status
    }

    /// A course's costs leave out the rotation at its end.
    fn take_walk(&mut self, scene: &Scene, walk: Vec<Footprint>, stance: Stance) {
        self.course.replace_prints(walk);
        self.course.reprice(scene.steps(), Poses::new(scene.view), stance, false);
    }
}

/// Cuts a course where it first `arrives` at just this cost, its last rotation counted, if it does.
fn keep(
    course: &mut Course,
    scene: &Scene,
    stance: Stance,
    cost: u64,
    forwards: bool,
    arrives: impl Fn(Cell) -> bool,
) -> bool {
    let poses = Poses::new(scene.view);
    let taken = course.reprice(scene.steps(), poses, stance, forwards);
    let as_cheap = |((cell, so_far), pose): ((Cell, u64), u8)| {
        poses.last_rotation(pose, stance).map(|rotation| so_far + rotation) == Some(cost)
            && arrives(cell)
    };
    let steps = course.ahead().zip(taken).position(as_cheap);
    steps.inspect(|&steps| course.cut(steps)).is_some()
}

/// Whether a partial path could end at `cell` as well as at `end`.
fn is_as_near(scene: &Scene, aim: &CheckedGoal, end: Cell, cell: Cell) -> bool {
    let nearest = Nearest::new(scene, aim, end);
    !scene.holds_ally(cell) && nearest.gap(scene, cell, u64::MAX) == nearest.best.0
}

/// A trail's cells with the direction of each step.
fn prints(scene: &Scene, trail: &Trail) -> Vec<Footprint> {
    let cell = |index: usize| scene.shape().cell(trail.cells[index]);
    let print = |index: usize| {
        let cheapest = || Some(scene.steps().cheapest(cell(index.checked_sub(1)?), cell(index))?.1);
        Footprint {
            cell: cell(index),
            dir: trail.dir_into(index).or_else(cheapest).unwrap_or(0) as u8,
            cost: 0,
        }
    };
    (0..trail.cells.len()).map(print).collect()
}
