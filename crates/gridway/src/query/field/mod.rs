//! Distance fields: the cost to the nearest goal and the next step, from every cell at once.

mod ask;
mod heading;
mod plateaus;

use std::fmt;
use std::mem::take;
use std::sync::{Arc, OnceLock};

use super::searcher::Searcher;
use crate::accel::Scratch;
use crate::accel::flood::{Flood, Flooded};
use crate::cells::shape::Cell;
use crate::memory;
use crate::profile::board::{Board, Steps};
use crate::profile::features::Features;
use crate::profile::pose::{Poses, Stance, State};
use crate::search::labels::UNREACHED;
use crate::search::patch::Patch;
use crate::search::pose_flood::Sources;
use crate::types::choices::Facing;
use crate::types::cost::{self, Cost, UNLIMITED};
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::status::Status;
pub use ask::FieldQuery;
use plateaus::Plateaus;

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
    ground: Ground,
    flood: Flood,
    /// The positions at which a unit has arrived, closed ones too, sorted, each with its goal's value.
    ends: Vec<(Cell, u64)>,
    stance: Stance,
    max_cost: u64,
    /// Worked out once a unit first stands where its best steps cost nothing.
    plateaus: OnceLock<Plateaus>,
    aims: heading::Aims,
}

/// The steps as they were when a field was asked for.
#[derive(Clone)]
struct Ground {
    board: Arc<Board>,
    patch: Patch,
    poses: Poses,
    features: Features,
}

/// The best that a unit in some state can do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    /// To the goal, with its value.
    total: u64,
    /// Whether it is a step that costs nothing, and so may bring the unit no nearer.
    free: bool,
    /// None to stay.
    next: Option<Cell>,
}

thread_local! {
    /// The memory of the last field dropped on this thread, for the next. A game makes a field every
    /// turn, and fresh pages from the system cost half as much again as the search.
    static SPARE_PATCH: std::cell::Cell<Patch> = std::cell::Cell::default();
    static SPARE_FLOOD: std::cell::Cell<Flood> = std::cell::Cell::default();
}

impl Drop for Field {
    fn drop(&mut self) {
        // While the thread itself is ending, there is no next field to keep it for.
        let _ = SPARE_PATCH.try_with(|spare| spare.set(take(&mut self.ground.patch)));
        let _ = SPARE_FLOOD.try_with(|spare| spare.set(take(&mut self.flood)));
    }
}

impl Ground {
    fn new(board: &Arc<Board>, units: &Patch, poses: Poses, features: Features) -> Self {
        let mut patch = SPARE_PATCH.try_with(std::cell::Cell::take).unwrap_or_default();
        patch.copy(units);
        Self { board: board.clone(), patch, poses, features }
    }

    #[inline]
    fn steps(&self) -> Steps<'_> {
        self.patch.steps(&self.board)
    }
}

impl Field {
    /// The most that the costs take, with a patch beside them.
    const BYTES_PER_STATE: usize = 12;

    fn new(
        scratch: &mut Scratch,
        ground: Ground,
        ends: Vec<(Cell, u64)>,
        stance: Stance,
        max_cost: u64,
    ) -> Self {
        let Ground { poses, features, .. } = ground;
        let steps = ground.steps();
        let seeds: Vec<_> =
            ends.iter().copied().filter(|end| steps.word(end.0).is_open()).collect();
        let mut flood = SPARE_FLOOD.try_with(std::cell::Cell::take).unwrap_or_default();
        flood.fill(
            scratch,
            Flooded { steps, poses, features },
            Sources { seeds: &seeds, stance, max_cost },
        );
        Self {
            status: Status::Found,
            ground,
            flood,
            ends,
            stance,
            max_cost,
            plateaus: OnceLock::new(),
            aims: heading::Aims::default(),
        }
    }

    /// [`Status::Found`], or [`Status::GoalBlocked`], in which case no cell has a cost.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.ground.board.shape.width as u32
    }

    /// The number of rows on each floor.
    pub fn height(&self) -> u32 {
        self.ground.board.shape.height as u32
    }

    /// The number of floors.
    pub fn floors(&self) -> u32 {
        self.ground.board.shape.floors as u32
    }

    /// The coordinates of the top left cell.
    pub fn origin(&self) -> Pos {
        self.ground.board.shape.origin
    }

    /// The cost from a cell, for a unit that has no facing; none if it is closed, cut off or not on
    /// the map.
    pub fn cost(&self, pos: impl Into<Pos>) -> Option<Cost> {
        self.value(self.ground.board.shape.locate(pos.into())?, self.stance).map(Cost)
    }

    /// Every cell's cost, by floors and then by rows.
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> + '_ {
        let width = self.width();
        let (mut row, mut first) = (vec![UNREACHED; width as usize], None::<Cell>);
        self.cells().map(move |cell| {
            let first =
                first.filter(|&first| cell.wrapping_sub(first) < width).unwrap_or_else(|| {
                    self.read_row(cell - cell % width, &mut row);
                    *first.insert(cell - cell % width)
                });
            Some(Cost(row[(cell - first) as usize])).filter(|cost| cost.0 != UNREACHED)
        })
    }

    /// The first step of a cheapest path from a cell, a closed one too; none if the unit has arrived
    /// or is cut off. Over free ground it takes the fewest steps, so it never leads in a circle.
    pub fn next(&self, pos: impl Into<Pos>) -> Option<Pos> {
        self.step(self.ground.board.shape.locate(pos.into())?, self.stance)
    }

    /// Every cell's [`Field::next`], by floors and then by rows.
    pub fn next_cells(&self) -> impl ExactSizeIterator<Item = Option<Pos>> + '_ {
        self.cells().map(|cell| self.step(cell, self.stance))
    }

    /// [`Field::next`] for a unit on its way, where that depends on how it faces or on how many
    /// diagonals it has taken. A facing in which it cannot step counts as none.
    pub fn next_for(
        &self,
        pos: impl Into<Pos>,
        facing: Option<Facing>,
        diagonals_taken: u32,
    ) -> Option<Pos> {
        let board = &self.ground.board;
        let dir = board.shape.layout.facings()[..board.dirs]
            .iter()
            .position(|&other| Some(other) == facing);
        let stance = Stance {
            facing: dir.map(|dir| dir as u8),
            odd: diagonals_taken % 2 == 1,
            ..self.stance
        };
        self.step(board.shape.locate(pos.into())?, stance)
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
        let Ground { board, patch, poses, features } = &self.ground;
        let per_cell = 2 * size_of::<(Cell, u64)>() + Self::BYTES_PER_STATE * poses.count();
        memory::reserve(board.words.len().saturating_mul(per_cell), "a field of this map")?;
        let cells = || self.cells().filter_map(|cell| Some((cell, self.value(cell, self.stance)?)));
        let furthest = cells().map(|(_, cost)| cost).max().unwrap_or(0);
        let value = |cost: u64| {
            (u128::from(furthest - cost) * scale / 1200).min((UNLIMITED / 2).into()) as u64
        };
        let ends = cells().map(|(cell, cost)| (cell, value(cost))).collect();
        let (ground, stance) = (
            Ground::new(board, patch, *poses, *features),
            Stance { arrive_facing: None, ..self.stance },
        );
        let mut flight = Searcher::of_thread(|searcher| {
            Self::new(&mut searcher.scratch, ground, ends, stance, UNLIMITED)
        });
        flight.status = self.status;
        Ok(flight)
    }

    fn cells(&self) -> std::ops::Range<Cell> {
        0..self.ground.board.words.len() as Cell
    }

    /// The costs of the row that starts at a cell, which is much quicker than one at a time.
    #[inline(never)]
    fn read_row(&self, first: Cell, row: &mut [u64]) {
        if !self.flood.read_row(self.ground.steps(), first, row) {
            for (cost, cell) in row.iter_mut().zip(first..) {
                *cost = self.value(cell, self.stance).unwrap_or(UNREACHED);
            }
        }
    }

    #[inline]
    fn value(&self, cell: Cell, stance: Stance) -> Option<u64> {
        let (steps, poses) = (self.ground.steps(), self.ground.poses);
        poses.starts(stance).filter_map(|pose| self.flood.cost(steps, State { cell, pose })).min()
    }

    fn step(&self, cell: Cell, stance: Stance) -> Option<Pos> {
        let states = || self.ground.poses.starts(stance).map(|pose| State { cell, pose });
        let best = states().filter_map(|state| self.choose(state)).min()?;
        let mut next = best.next;
        if best.free && self.ground.steps().word(cell).is_open() {
            let plateaus = self.plateaus.get_or_init(|| Plateaus::new(self));
            let as_good =
                |&state: &State| self.flood.cost(self.ground.steps(), state) == Some(best.total);
            next = plateaus.way_off(states().filter(as_good));
        }
        next.map(|cell| self.ground.board.shape.name(cell))
    }

    /// Among equals, staying comes first, and then the first step that costs something.
    fn choose(&self, state: State) -> Option<Choice> {
        let (steps, poses) = (self.ground.steps(), self.ground.poses);
        let end = self.ends.binary_search_by_key(&state.cell, |end| end.0).ok();
        let stay = end.zip(poses.last_rotation(state.pose, self.stance));
        let mut best = stay.map(|(end, rotation)| Choice {
            total: self.ends[end].1 + rotation,
            free: false,
            next: None,
        });
        poses.each(steps, state, |to, step, _| {
            let Some(rest) = self.flood.cost(steps, to) else { return };
            let choice = Choice { total: rest + step, free: step == 0, next: Some(to.cell) };
            if best.is_none_or(|best| (choice.total, choice.free) < (best.total, best.free)) {
                best = Some(choice);
            }
        });
        best.filter(|best| best.total <= self.max_cost)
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
