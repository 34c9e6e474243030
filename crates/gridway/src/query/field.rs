//! Distance fields: the cost to the nearest goal and the next step, from every cell at once.

use crate::sorting::SortSmall;
use std::borrow::Borrow;
use std::fmt;
use std::mem::{swap, take};
use std::sync::Arc;

use super::goal::Goal;
use super::options::{Options, shared_options};
use super::searcher::Searcher;
use crate::accel::Engine;
use crate::accel::Scratch;
use crate::accel::panes::Sheet;
use crate::cells::shape::Cell;
use crate::grid::Grid;
use crate::profile::board::Board;
use crate::profile::features::Features;
use crate::search::distances::Distances;
use crate::search::kd_tree::KdTree;
use crate::search::patch::Patch;
use crate::types::cost::{self, Cost, UNLIMITED};
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;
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

/// For every open cell, the cost of its path to the cheapest goal and the next step: one search for
/// a whole crowd. It is a snapshot: it borrows nothing, and later edits do not change it.
///
/// ```
/// let field = gridway::Grid::from_text(".4.\n##.")?.field((0, 0))?;
/// assert_eq!(field.cost((2, 1)).unwrap().as_f64(), 6.0);
/// assert_eq!(field.next((2, 1)).unwrap(), (2, 0));
/// assert_eq!(field.cost((0, 1)), None);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone)]
pub struct Field {
    status: Status,
    board: Arc<Board>,
    patch: Patch,
    features: Features,
    costs: Costs,
    max_cost: u64,
    /// The closed positions at which a unit has arrived, sorted, each with its goal's value.
    closed_goals: Vec<(Cell, u64)>,
}

/// The results of either search, and whether they are in the sheet.
#[derive(Clone, Default)]
struct Costs {
    distances: Distances,
    sheet: Sheet,
    in_sheet: bool,
}

thread_local! {
    /// The memory of the last field dropped on this thread, for the next. A game makes a field every
    /// turn, and fresh pages from the system cost half as much again as the search.
    static SPARE: std::cell::Cell<(Patch, Costs)> = std::cell::Cell::default();
}

impl Drop for Field {
    fn drop(&mut self) {
        let memory = (take(&mut self.patch), take(&mut self.costs));
        // While the thread itself is ending, there is no next field to keep it for.
        let _ = SPARE.try_with(|spare| spare.set(memory));
    }
}

impl Field {
    /// A board of the field's own, and room for its costs.
    fn memory(board: &Arc<Board>, units: &Patch) -> (Arc<Board>, Patch, Costs) {
        let (mut patch, costs) = SPARE.try_with(std::cell::Cell::take).unwrap_or_default();
        patch.copy(units);
        (board.clone(), patch, costs)
    }

    /// Floods against the steps from the seeds, into memory that the field keeps.
    fn spread(
        Scratch { panes, wave, switches, .. }: &mut Scratch,
        (board, patch, mut costs): (Arc<Board>, Patch, Costs),
        seeds: &[(Cell, u64)],
        max_cost: u64,
        features: Features,
    ) -> Self {
        swap(&mut panes.sheet, &mut costs.sheet);
        costs.in_sheet = switches.admit(Engine::Panes, features)
            && panes.flood(patch.steps(&board), seeds, max_cost);
        swap(&mut panes.sheet, &mut costs.sheet);
        if costs.in_sheet {
            switches.count(Engine::Panes);
        } else {
            swap(&mut wave.distances, &mut costs.distances);
            wave.flood::<true>(patch.steps(&board), seeds, max_cost);
            swap(&mut wave.distances, &mut costs.distances);
        }
        Self {
            status: Status::Found,
            board,
            patch,
            features,
            costs,
            max_cost,
            closed_goals: Vec::new(),
        }
    }

    /// [`Status::Found`], or [`Status::GoalBlocked`], in which case no cell has a cost.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.board.shape.width as u32
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.board.shape.height as u32
    }

    /// The number of floors.
    pub fn floors(&self) -> u32 {
        self.board.shape.floors as u32
    }

    /// The coordinates of the top left cell.
    pub fn origin(&self) -> Pos {
        self.board.shape.origin
    }

    /// Every cell's [`Field::next`], by floors and then by rows.
    pub fn next_cells(&self) -> impl ExactSizeIterator<Item = Option<Pos>> + '_ {
        (0..self.board.words.len() as Cell).map(|cell| self.next(self.board.shape.name(cell)))
    }

    /// The cost from a cell; none if it is closed, cut off or not on the map.
    pub fn cost(&self, pos: impl Into<Pos>) -> Option<Cost> {
        self.value(self.board.shape.check(pos.into(), "cell").ok()?).map(Cost)
    }

    /// Every cell's cost, by rows.
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> + '_ {
        (0..self.board.words.len() as Cell).map(|cell| self.value(cell).map(Cost))
    }

    /// The first step of a cheapest path from a cell, a closed one too; none if the unit has arrived
    /// or is cut off.
    pub fn next(&self, pos: impl Into<Pos>) -> Option<Pos> {
        let cell = self.board.shape.check(pos.into(), "cell").ok()?;
        let mut limit = self.value(cell).unwrap_or(self.max_cost);
        if let Ok(index) = self.closed_goals.binary_search_by_key(&cell, |goal| goal.0) {
            limit = limit.min(self.closed_goals[index].1.saturating_sub(1));
        }
        let mut next = None;
        self.patch.steps(&self.board).each(cell, |to, step, _| {
            if let Some(total) =
                self.value(to).map(|rest| rest + step).filter(|&total| total <= limit)
            {
                (next, limit) = (Some(to), total - 1);
            }
        });
        next.map(|cell| self.board.shape.name(cell))
    }

    /// A field that leads away from this one's goals, and past them where that opens more room,
    /// rather than into the nearest corner. Follow its [`Field::next`].
    ///
    /// Every cell becomes a goal whose value is `boldness` times how much nearer the danger it is
    /// than the furthest cell. `boldness` lies between 1 and 10, and 1.2 is usual; the greater it
    /// is, the further a unit will run past the danger for a better refuge.
    ///
    /// ```
    /// let danger = gridway::Grid::from_text(".....")?.field((1, 0))?;
    /// assert_eq!(danger.flight(1.2)?.next((2, 0)).unwrap(), (3, 0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn flight(&self, boldness: f64) -> Result<Field> {
        if !(1.0..=10.0).contains(&boldness) {
            return Err(cost::outside("boldness", "1 and 10", boldness));
        }
        let scale = (boldness * 1200.0).round() as u128;
        let cells = || {
            (0..self.board.words.len() as Cell).filter_map(|cell| Some((cell, self.value(cell)?)))
        };
        let furthest = cells().map(|(_, cost)| cost).max().unwrap_or(0);
        let value = |cost: u64| {
            (u128::from(furthest - cost) * scale / 1200).min((UNLIMITED / 2).into()) as u64
        };
        let seeds: Vec<_> = cells().map(|(cell, cost)| (cell, value(cost))).collect();
        let mut flight = Searcher::of_thread(|searcher| {
            let memory = Self::memory(&self.board, &self.patch);
            Self::spread(&mut searcher.scratch, memory, &seeds, UNLIMITED, self.features)
        });
        flight.status = self.status;
        Ok(flight)
    }

    #[inline]
    fn value(&self, cell: Cell) -> Option<u64> {
        let Self { board, costs, .. } = self;
        let cost = match costs.in_sheet {
            true => costs
                .sheet
                .cost(board.shape.pos(cell))
                .filter(|_| self.patch.steps(board).word(cell).is_open()),
            false => costs.distances.reached(cell),
        };
        cost.filter(|&cost| cost <= self.max_cost)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Field"))
            .field("status", &self.status)
            .field("width", &self.width())
            .field("height", &self.height())
            .finish_non_exhaustive()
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
        let aim = query.goal.aim(&world.cells.shape)?;
        if aim.nearest {
            return Err(Error::bad_value(
                "a field cannot take `nearest`: each cell would have its own goal",
            ));
        }
        let values = query.checked_values(aim.goals.len())?;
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
        let (mut seeds, mut closed_goals): (Vec<_>, Vec<_>) =
            ends.into_iter().partition(|end| scene.is_open(end.0));
        seeds.retain(|seed| !scene.holds_ally(seed.0));
        closed_goals.sort_small();
        closed_goals.dedup_by_key(|goal| goal.0);
        let status = if seeds.is_empty() && aim.within.is_none() {
            Status::GoalBlocked
        } else {
            Status::Found
        };
        let (memory, features) =
            (Field::memory(&world.view.board, &scene.overlay.patch), scene.features());
        let mut field = Field::spread(&mut self.scratch, memory, &seeds, aim.max_cost, features);
        (field.status, field.closed_goals) = (status, closed_goals);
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
