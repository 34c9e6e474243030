//! The few cheapest goals of a set, each with its path.

use std::borrow::Borrow;

use super::goal::{Goal, limit_options};
use super::goal_set::GoalSet;
use super::options::{Options, pose_options, shared_options};
use super::path::Path;
use super::searcher::Searcher;
use super::solve::solve;
use super::ties::{self, ties_option};
use crate::accel::{Scratch, World};
use crate::cells::area::Size;
use crate::cells::line::Offset;
use crate::cells::shape::{Cell, Shape};
use crate::grid::Grid;
use crate::profile::pose::Poses;
use crate::search::straighten::straighten;
use crate::search::target::CheckedGoal;
use crate::search::trail::{Trail, retrace};
use crate::search::wave::Guide;
use crate::sorting::SortSmall;
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::status::Status;

/// About how many cells a flood covers while a search makes ready for one goal of its list, and while
/// it finds a path.
const CELLS_PER_GOAL: usize = 8;
const CELLS_PER_PATH: usize = 2000;
/// With a greater `within`, looking round each cell of a flood does not pay.
const FURTHEST_LOOK: u32 = 8;

/// Asks for the cheapest goals of a set. See [`Searcher::cheapest`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct CheapestQuery {
    from: Pos,
    count: usize,
    /// Only its limits count.
    goal: Goal,
    options: Options,
}

shared_options!(CheapestQuery);
pose_options!(CheapestQuery: facing, arrive_facing, diagonals_taken);
limit_options!(CheapestQuery);
ties_option!(CheapestQuery);

impl CheapestQuery {
    /// From a cell, to at most this many goals.
    pub fn new(from: impl Into<Pos>, count: usize) -> Self {
        let from = from.into();
        Self { from, count, goal: Goal::new(from), options: Options::default() }
    }
}

/// Notes the goals that a flood comes to.
struct Lookout<'a> {
    shape: Shape,
    goals: &'a GoalSet,
    /// Where a goal may lie from a position that has it in reach.
    offsets: Vec<Offset>,
    /// The flood rests past the first, and drops what costs more than the second.
    limit: u64,
    max_cost: u64,
    dearest: u64,
    visits: usize,
    /// Each goal with each position from which it lies at one of those offsets.
    found: Vec<(Cell, Cell)>,
}

impl Guide for Lookout<'_> {
    #[inline]
    fn key(&mut self, cell: Cell, g: u64) -> Option<u64> {
        if g > self.max_cost {
            return None;
        }
        (self.dearest, self.visits) = (self.dearest.max(g), self.visits + self.offsets.len());
        let Self { shape, goals, offsets, found, .. } = self;
        let near =
            offsets.iter().filter_map(|offset| shape.resolve(offset.from(shape, shape.pos(cell))));
        found
            .extend(near.filter(|&goal| goals.contains(shape.name(goal))).map(|goal| (goal, cell)));
        Some(g)
    }

    #[inline]
    fn limit(&self) -> u64 {
        self.limit
    }
}

struct Errand<'a> {
    world: World<'a>,
    start: Cell,
    aim: CheckedGoal<'a>,
    goals: &'a GoalSet,
    count: usize,
}

impl Errand<'_> {
    /// Floods from the start, which never looks at the goals that are far away. It gives up once a search
    /// for each goal in turn would have been quicker.
    fn by_flood(&self, scratch: &mut Scratch) -> Option<Vec<(Pos, Trail)>> {
        let Self { world, start, aim, goals, count } = *self;
        let (scene, wave) = (world.compiled(&mut scratch.overlay), &mut scratch.wave);
        let (steps, shape) = (scene.steps(), *scene.shape());
        let patience = count.saturating_mul(CELLS_PER_GOAL * goals.len() + CELLS_PER_PATH);
        let (reach, size) = (
            aim.within.map_or(0, |reach| reach.max as i32),
            aim.within.map_or(Size::ONE, |_| world.view.size()),
        );
        let row = |r| (-reach..reach + size.width).map(move |q| Offset { q, r });
        let mut lookout = Lookout {
            shape,
            goals,
            offsets: (-reach..reach + size.height).flat_map(row).collect(),
            limit: 0,
            max_cost: aim.max_cost,
            dearest: 0,
            visits: 0,
            found: Vec::new(),
        };
        wave.start(steps, (start, 0), aim.max_cost);
        lookout.key(start, 0);
        let mut ends = loop {
            lookout.limit = lookout
                .limit
                .saturating_add(lookout.limit / 4 + steps.board.least_step)
                .min(aim.max_cost);
            wave.run::<false>(steps, &mut lookout);
            lookout.found.sort_small();
            lookout.found.dedup();
            let arrives = |&&(goal, cell): &&(Cell, Cell)| {
                let aim = CheckedGoal { goals: &[shape.name(goal)], ..aim };
                (cell == start || scene.can_stop(cell)) && aim.reached(&scene, cell).is_some()
            };
            let cheapest = |ways: &[(Cell, Cell)]| {
                ways.iter()
                    .filter(arrives)
                    .map(|&(goal, cell)| (wave.distances.get(cell), goal, cell))
                    .min()
            };
            let ends = lookout.found.chunk_by(|a, b| a.0 == b.0).filter_map(cheapest);
            let ends = Vec::from_iter(ends.filter(|end| end.0 <= lookout.limit));
            if ends.len() >= count || lookout.dearest <= lookout.limit {
                break ends;
            } else if lookout.visits > patience {
                return None;
            }
        };
        ends.sort_small();
        let path = |(_, goal, end): (u64, Cell, Cell)| {
            retrace(steps, &wave.distances, end, &mut scratch.prints);
            straighten(steps, &mut scratch.prints);
            (shape.name(goal), Trail::from_prints(&shape, &scratch.prints))
        };
        let mut found = Vec::from_iter(ends.into_iter().take(count).map(path));
        for (goal, trail) in &mut found {
            ties::reshape(
                world,
                scratch,
                &CheckedGoal { goals: &[*goal], ..aim },
                Status::Found,
                trail,
            );
        }
        Some(found)
    }

    fn one_by_one(&self, scratch: &mut Scratch) -> Vec<(Pos, Trail)> {
        let (mut left, mut found) = (self.goals.cells(), Vec::new());
        while found.len() < self.count {
            let aim = CheckedGoal { goals: &left, ..self.aim };
            let (_, trail) = solve(self.world, scratch, self.start, &aim);
            let end = trail.cells.last().map(|&end| self.world.cells.shape.cell(end));
            let Some(index) =
                end.and_then(|end| aim.reached(&self.world.scene(&scratch.overlay), end))
            else {
                break;
            };
            found.push((left.remove(index), trail));
        }
        found
    }
}

impl Searcher {
    /// The goals of a set that are cheapest to get to, cheapest first, each with the path that leads
    /// there. There are fewer than were asked for if no more can be reached.
    ///
    /// ```
    /// use gridway::{CheapestQuery, GoalSet, Grid, Searcher};
    /// let grid = Grid::from_text("......")?;
    /// let mut trees = GoalSet::from_iter([(0, 0), (3, 0), (5, 0)]);
    /// trees.remove((3, 0));
    /// let found = Searcher::new().cheapest(&grid, &trees, CheapestQuery::new((3, 0), 2))?;
    /// assert_eq!([found[0].0, found[1].0], [(5, 0), (0, 0)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn cheapest(
        &mut self,
        grid: &Grid,
        goals: &GoalSet,
        query: impl Borrow<CheapestQuery>,
    ) -> Result<Vec<(Pos, Path)>> {
        self.answer_cheapest(grid, goals, query.borrow())
    }

    fn answer_cheapest(
        &mut self,
        grid: &Grid,
        goals: &GoalSet,
        query: &CheapestQuery,
    ) -> Result<Vec<(Pos, Path)>> {
        let (scratch, options) = (&mut *self.scratch, &query.options);
        let (world, start) = options.stage(grid, query.from, &mut scratch.overlay)?;
        goals.check(&world.cells.shape)?;
        let aim = options.aim(world.view, &query.goal)?;
        let errand = Errand { world, start, aim, goals, count: query.count.min(goals.len()) };
        let floods = aim.within.is_none_or(|reach| reach.max <= FURTHEST_LOOK)
            && Poses::new(world.view).count() == 1;
        let found = floods
            .then(|| errand.by_flood(scratch))
            .flatten()
            .unwrap_or_else(|| errand.one_by_one(scratch));
        let answer = |(goal, trail)| {
            (goal, Path::answer(world, &mut scratch.overlay, options, Status::Found, trail))
        };
        Ok(found.into_iter().map(answer).collect())
    }
}
