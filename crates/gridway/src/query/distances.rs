//! The costs from many starts to many goals.

use std::borrow::Borrow;

use super::goal::{Goal, limit_options};
use super::options::{Options, pose_options, shared_options};
use super::searcher::Searcher;
use super::solve::solve;
use crate::accel::flood::{Flood, Flooded};
use crate::accel::{Scratch, World};
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::grid::Grid;
use crate::memory;
use crate::profile::pose::{Poses, State};
use crate::search::pose_flood::Sources;
use crate::search::scene::{Overlay, Scene, Units};
use crate::search::target::CheckedGoal;
use crate::types::choices::Ties;
use crate::types::cost::{Cost, STRAIGHT};
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;
use crate::types::status::Status;

/// About how many paths take as long as one flood back from a goal, without `prepare` and with it.
const PATHS_PER_FLOOD: [usize; 2] = [3, 16];
/// About how many of those floods take as long as one that goes forward from a start.
const FLOODS_PER_FORWARD: usize = 4;

/// Asks for the cost from each of many starts to each of many goals. See [`Searcher::distances`] and
/// [`Searcher::assign`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct DistancesQuery {
    from: Vec<Pos>,
    goal: Goal,
    options: Options,
}

shared_options!(DistancesQuery);
pose_options!(DistancesQuery: facing, arrive_facing, diagonals_taken);
limit_options!(DistancesQuery);

impl DistancesQuery {
    /// From each of these cells to each of those. Neither list may be empty.
    pub fn new(
        from: impl IntoIterator<Item: Into<Pos>>,
        to: impl IntoIterator<Item: Into<Pos>>,
    ) -> Self {
        Self {
            from: from.into_iter().map(Into::into).collect(),
            goal: Goal::any(to),
            options: Options::default(),
        }
    }
}

/// A table of costs as it is filled in.
struct Table<'a> {
    world: World<'a>,
    units: &'a Units,
    aim: CheckedGoal<'a>,
    starts: Vec<Cell>,
    rows: Vec<Vec<Option<Cost>>>,
}

impl<'a> Table<'a> {
    fn aim_at(&self, column: usize) -> CheckedGoal<'a> {
        CheckedGoal { goals: &self.aim.goals[column..=column], ..self.aim }
    }

    fn load(&self, overlay: &mut Overlay, start: Option<Cell>) -> Result<()> {
        overlay.load(self.world.cells, self.world.view, self.units, start)
    }

    fn fill(&mut self, scratch: &mut Scratch) -> Result<()> {
        let (view, goals) = (self.world.view, self.aim.goals.len());
        let posed = Poses::new(view).count() > 1;
        self.load(&mut scratch.overlay, None)?;
        // Units under a start are ignored for that start alone. A small unit on simple ground gains
        // nothing by passing its own cell again, so it can share the others' floods all the same.
        let simple = view.size() == Size::ONE && !posed && !view.has_relief(self.world.cells);
        let marks = [&scratch.overlay.closed, &scratch.overlay.allies];
        let is_apart = |start: Cell| {
            !simple
                && view
                    .board
                    .shape
                    .place(start, view.size())
                    .any(|cell| marks.iter().any(|marks| marks.contains(cell)))
        };
        let (mut apart, mut shared): (Vec<usize>, Vec<usize>) =
            (0..self.starts.len()).partition(|&row| is_apart(self.starts[row]));
        let paths = PATHS_PER_FLOOD[usize::from(self.world.indexes.prepared.is_some())];
        let forward = !posed && goals > paths * FLOODS_PER_FORWARD;
        if shared.len() <= paths || forward && shared.len() * FLOODS_PER_FORWARD < goals {
            apart.append(&mut shared);
        }
        if !shared.is_empty() {
            let mut overlay = std::mem::take(&mut scratch.overlay);
            let scene = self.world.compiled(&mut overlay);
            Flood::with_spare(|flood| {
                (0..goals)
                    .for_each(|column| self.fill_column(&scene, scratch, flood, column, &shared))
            });
            scratch.overlay = overlay;
        }
        for &row in &apart {
            self.load(&mut scratch.overlay, Some(self.starts[row]))?;
            if forward {
                self.fill_row(scratch, row);
            } else {
                (0..goals).for_each(|column| self.fill_cell(scratch, row, column));
            }
        }
        // A unit that starts where it may end need not be able to come there.
        for row in shared.into_iter().chain(apart.into_iter().filter(|_| forward)) {
            let (start, mut loaded) = (self.starts[row], false);
            for column in 0..goals {
                if self.aim_at(column).reached(&self.world.scene(&scratch.overlay), start).is_some()
                {
                    if !std::mem::replace(&mut loaded, true) {
                        self.load(&mut scratch.overlay, Some(start))?;
                    }
                    self.fill_cell(scratch, row, column);
                }
            }
        }
        Ok(())
    }

    fn fill_cell(&mut self, scratch: &mut Scratch, row: usize, column: usize) {
        let (status, trail) = solve(self.world, scratch, self.starts[row], &self.aim_at(column));
        self.rows[row][column] = (status == Status::Found).then_some(Cost(trail.cost));
    }

    fn fill_column(
        &mut self,
        scene: &Scene,
        scratch: &mut Scratch,
        flood: &mut Flood,
        column: usize,
        rows: &[usize],
    ) {
        let (aim, steps, poses) = (self.aim_at(column), scene.steps(), Poses::new(scene.view));
        let Some(target) = aim.target(scene) else { return };
        let (seeds, goal) = (&target.seeds(scene), scene.shape().index(aim.goals[0]));
        for max_cost in self.limits(goal, rows.iter().map(|&row| self.starts[row])) {
            let flooded = Flooded { steps, poses, features: scene.features() };
            flood.fill(scratch, flooded, Sources { seeds, stance: aim.stance, max_cost });
            for &row in rows {
                let mut least = u64::MAX;
                for pose in poses.starts(aim.stance) {
                    poses.each(steps, State { cell: self.starts[row], pose }, |to, step, _| {
                        least = flood.cost(steps, to).map_or(least, |rest| least.min(step + rest));
                    });
                }
                self.rows[row][column] = (least <= max_cost).then_some(Cost(least));
            }
            if rows.iter().all(|&row| self.rows[row][column].is_some()) {
                return;
            }
        }
    }

    fn fill_row(&mut self, scratch: &mut Scratch, row: usize) {
        let (scene, start) = (self.world.compiled(&mut scratch.overlay), self.starts[row]);
        let targets = Vec::from_iter(
            (0..self.aim.goals.len()).map(|column| self.aim_at(column).target(&scene)),
        );
        for max_cost in self.limits(start, self.aim.cells(&scene)) {
            scratch.wave.flood::<false>(scene.steps(), &[(start, 0)], max_cost);
            for (cost, target) in self.rows[row].iter_mut().zip(&targets) {
                let ends = target.iter().flat_map(|target| target.seeds(&scene));
                let least = ends.filter_map(|(end, _)| scratch.wave.distances.reached(end)).min();
                *cost = least.filter(|&least| least <= max_cost).map(Cost);
            }
            if self.rows[row]
                .iter()
                .zip(&targets)
                .all(|(cost, target)| cost.is_some() || target.is_none())
            {
                return;
            }
        }
    }

    /// The limits under which to flood from one cell until it reaches the others. All but the last take
    /// in a small part of the map.
    fn limits(&self, from: Cell, others: impl Iterator<Item = Cell>) -> Vec<u64> {
        let (board, most) = (&self.world.view.board, self.aim.max_cost);
        let steps = |to| board.step_metric().between(board.shape.pos(from), board.shape.pos(to));
        let small = (board.words.len() as u64 / 64).isqrt();
        let radii =
            std::iter::successors(others.map(steps).max().map(|far| 2 * far + 4), |radius| {
                Some(4 * radius)
            });
        let limits = radii
            .take_while(|&radius| radius <= small)
            .map(|radius| radius * board.least_step.max(STRAIGHT));
        limits.filter(|&limit| limit < most).chain([most]).collect()
    }
}

impl Searcher {
    /// A row for each start, with the cost that [`Searcher::path`] would give for each goal, or none.
    /// So the `blocked` cells and allies under a start are ignored in that start's row alone.
    ///
    /// ```
    /// let costs = gridway::Grid::from_text("..#..")?.distances([(0, 0), (3, 0)], [(1, 0), (4, 0)])?;
    /// assert_eq!(format!("{costs:?}"), "[[Some(1), None], [None, Some(1)]]");
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn distances(
        &mut self,
        grid: &Grid,
        query: impl Borrow<DistancesQuery>,
    ) -> Result<Vec<Vec<Option<Cost>>>> {
        self.answer_distances(grid, query.borrow())
    }

    fn answer_distances(
        &mut self,
        grid: &Grid,
        query: &DistancesQuery,
    ) -> Result<Vec<Vec<Option<Cost>>>> {
        let world = grid.world(query.options.profile)?;
        if query.from.is_empty() {
            return Err(Error::bad_value("the list of starts is empty"));
        }
        let starts = query
            .from
            .iter()
            .map(|&pos| world.cells.shape.check(pos, "from"))
            .collect::<Result<Vec<_>>>()?;
        let aim = CheckedGoal { ties: Ties::Runs, ..query.options.aim(world.view, &query.goal)? };
        let flood = world.cells.shape.len().saturating_mul(12 * Poses::new(world.view).count());
        let table =
            starts.len().saturating_mul(aim.goals.len()).saturating_mul(size_of::<Option<Cost>>());
        memory::reserve(flood.saturating_add(table), "these distances")?;
        let rows = vec![vec![None; aim.goals.len()]; starts.len()];
        let mut table = Table { world, units: &query.options.units, aim, starts, rows };
        table.fill(&mut self.scratch)?;
        Ok(table.rows)
    }
}

impl Grid {
    /// A table of costs for the default profile. [`Searcher::distances`] takes every option.
    pub fn distances(
        &self,
        from: impl IntoIterator<Item: Into<Pos>>,
        to: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<Vec<Vec<Option<Cost>>>> {
        let query = DistancesQuery::new(from, to);
        Searcher::of_thread(|searcher| searcher.distances(self, &query))
    }
}
