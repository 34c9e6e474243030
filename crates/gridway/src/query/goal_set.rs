//! A set of goals that outlives a question.

use std::fmt;

use rustc_hash::FxHashSet;

use crate::cells::shape::Shape;
use crate::sorting::SortSmall;
use crate::types::error::Result;
use crate::types::pos::Pos;

/// Goals that are listed once, changed one at a time, and asked about often: trees to fell, jobs to
/// do. [`Searcher::cheapest`](crate::Searcher::cheapest) finds near ones in a time that does not grow
/// with the set. It belongs to no grid, so edits do not affect it.
#[derive(Clone, Default)]
pub struct GoalSet {
    cells: FxHashSet<Pos>,
    /// The least and the greatest of each coordinate that a member has had.
    bounds: Option<[Pos; 2]>,
}

impl GoalSet {
    /// A set with no goals.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a goal, and says whether it is new.
    pub fn insert(&mut self, cell: impl Into<Pos>) -> bool {
        let cell = cell.into();
        let each = |pick: fn(i32, i32) -> i32, end: Pos| {
            Pos::new(pick(end.x, cell.x), pick(end.y, cell.y)).on_floor(pick(end.z, cell.z))
        };
        let [least, most] = self.bounds.unwrap_or([cell; 2]);
        self.bounds = Some([each(i32::min, least), each(i32::max, most)]);
        self.cells.insert(cell)
    }

    /// Takes a goal out, and says whether it was there.
    pub fn remove(&mut self, cell: impl Into<Pos>) -> bool {
        self.cells.remove(&cell.into())
    }

    /// Whether a cell is a goal.
    #[inline]
    pub fn contains(&self, cell: impl Into<Pos>) -> bool {
        self.cells.contains(&cell.into())
    }

    /// How many goals there are.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The goals, by rows.
    pub fn cells(&self) -> Vec<Pos> {
        let mut cells = Vec::from_iter(self.cells.iter().copied());
        cells.sort_small();
        cells
    }

    /// Fails if a goal is off the map.
    pub(super) fn check(&self, shape: &Shape) -> Result<()> {
        if self.bounds.iter().flatten().all(|&corner| shape.locate(corner).is_some()) {
            return Ok(());
        }
        let first = self.cells.iter().filter(|&&cell| shape.locate(cell).is_none()).min();
        first.map_or(Ok(()), |&cell| shape.check(cell, "goal").map(drop))
    }
}

impl<P: Into<Pos>> Extend<P> for GoalSet {
    fn extend<I: IntoIterator<Item = P>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| _ = self.insert(cell));
    }
}

impl<P: Into<Pos>> FromIterator<P> for GoalSet {
    fn from_iter<I: IntoIterator<Item = P>>(cells: I) -> Self {
        let mut set = Self::new();
        set.extend(cells);
        set
    }
}

impl PartialEq for GoalSet {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
    }
}

impl fmt::Debug for GoalSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.cells()).finish()
    }
}
