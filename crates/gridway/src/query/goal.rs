//! Where a unit wants to go: one type for every question.

use crate::cells::shape::Shape;
use crate::search::target::CheckedGoal;
use crate::types::cost::{self, UNLIMITED};
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;
use crate::types::reach::Reach;

/// Where a unit wants to go. Wherever a call takes a goal, a cell will do.
///
/// ```
/// use gridway::{Goal, Grid, Status};
/// let grid = Grid::from_text("....#")?;
/// let archer = grid.path((3, 0), Goal::new((4, 0)).within(2..=3))?;
/// assert_eq!(archer.cells(), [(3, 0), (2, 0)]);
/// let click = grid.path((0, 0), Goal::new((4, 0)).nearest(true))?;
/// assert_eq!((click.status(), click.cells().len()), (Status::Partial, 4));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Goal {
    cells: Places,
    within: Option<Reach>,
    max_cost: Option<f64>,
    nearest: bool,
}

/// Most goals are one cell, which needs no allocation.
#[derive(Clone, Debug, PartialEq)]
enum Places {
    One([Pos; 1]),
    Many(Vec<Pos>),
}

impl Goal {
    /// One cell.
    #[inline]
    pub fn new(cell: impl Into<Pos>) -> Self {
        Self::of(Places::One([cell.into()]))
    }

    /// Whichever of these cells is the cheapest to get to. There must be at least one.
    pub fn any(cells: impl IntoIterator<Item: Into<Pos>>) -> Self {
        Self::of(Places::Many(cells.into_iter().map(Into::into).collect()))
    }

    /// Arrive anywhere this many open-ground steps from a goal, which may itself be closed. Any cell
    /// of a large unit's place counts. `within(0)` is the same as none.
    pub fn within(mut self, steps: impl Into<Reach>) -> Self {
        self.within = Some(steps.into());
        self
    }

    /// Give up past this cost, from 0 to 1e9. A field leaves dearer cells out; a route is judged by
    /// the cheapest path.
    pub fn max_cost(mut self, cost: impl Into<f64>) -> Self {
        self.max_cost = Some(cost.into());
        self
    }

    /// If no goal can be reached, go as near as possible: to the cell of least open-ground cost to a
    /// goal, and among equals the cheapest to get to. A field refuses this.
    pub fn nearest(mut self, nearest: bool) -> Self {
        self.nearest = nearest;
        self
    }

    #[inline]
    fn of(cells: Places) -> Self {
        Self { cells, within: None, max_cost: None, nearest: false }
    }

    #[inline]
    pub(crate) fn aim(&self, shape: &Shape) -> Result<CheckedGoal<'_>> {
        let goals = match &self.cells {
            Places::One(cell) => &cell[..],
            Places::Many(cells) if cells.is_empty() => {
                return Err(Error::bad_value("the list of goals is empty"));
            }
            Places::Many(cells) => cells,
        };
        goals.iter().try_for_each(|&goal| shape.check(goal, "goal").map(drop))?;
        Ok(CheckedGoal {
            goals,
            within: self
                .within
                .map(|reach| reach.check("within"))
                .transpose()?
                .filter(|reach| reach.max > 0),
            max_cost: self
                .max_cost
                .map_or(Ok(UNLIMITED), |limit| cost::amount(limit, "max_cost"))?,
            nearest: self.nearest,
            stance: Default::default(),
            ties: Default::default(),
        })
    }
}

impl<P: Into<Pos>> From<P> for Goal {
    #[inline]
    fn from(cell: P) -> Self {
        Self::new(cell)
    }
}

/// Gives a query with a `goal` field of its own making the builder methods for that goal's limits.
macro_rules! limit_options {
    ($query:ty) => {
        impl $query {
            /// Arrive anywhere this many open-ground steps from a goal, as with
            /// [`Goal::within`](crate::Goal::within).
            pub fn within(mut self, steps: impl Into<$crate::Reach>) -> Self {
                self.goal = self.goal.within(steps);
                self
            }

            /// Give up past this cost, from 0 to 1e9.
            pub fn max_cost(mut self, cost: impl Into<f64>) -> Self {
                self.goal = self.goal.max_cost(cost);
                self
            }
        }
    };
}
pub(super) use limit_options;
