//! Fences and links: the steps taken from the grid, and the steps added to it.

use super::Grid;
use super::edit::Edit;
use crate::cells::Barrier;
use crate::cells::shape::Cell;
use crate::types::cost;
use crate::types::error::Result;
use crate::types::pos::Pos;

/// Forbids the step from one cell to another that shares a side with it, in that direction. Two
/// make a thin wall; one makes a ledge or a one-way door.
///
/// ```
/// use gridway::{Fence, Grid};
/// let mut grid = Grid::from_text("..")?;
/// grid.add_fence(Fence::new((0, 0), (1, 0)).kind("ledge"))?;
/// assert!(!grid.path((0, 0), (1, 0))?.is_found());
/// assert!(grid.path((1, 0), (0, 0))?.is_found());
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fence {
    /// The cell that may not be left this way.
    pub from: Pos,
    /// The cell that may not be entered this way.
    pub to: Pos,
    /// A name by which a profile may [ignore](crate::Profile::ignore) it.
    pub kind: Option<String>,
    /// What a straight step pays to cross it; none if it cannot be crossed.
    pub cost: Option<f64>,
    /// Whether it stops feet and not sight.
    pub clear: bool,
}

// Costs are compared by their bits, which makes the comparison an equivalence.
impl PartialEq for Fence {
    fn eq(&self, other: &Self) -> bool {
        let parts =
            |fence: &Self| (fence.from, fence.to, fence.cost.map(f64::to_bits), fence.clear);
        parts(self) == parts(other) && self.kind == other.kind
    }
}

impl Eq for Fence {}

impl Fence {
    /// A fence that every profile heeds.
    pub fn new(from: impl Into<Pos>, to: impl Into<Pos>) -> Self {
        Self { from: from.into(), to: to.into(), kind: None, cost: None, clear: false }
    }

    /// Lets a straight step cross the fence for this much more, from 0 to 1000: a river, a low wall.
    /// It then blocks no sight and closes no large unit's place. Diagonals still go round it.
    #[must_use]
    pub fn cost(self, cost: impl Into<f64>) -> Self {
        Self { cost: Some(cost.into()), ..self }
    }

    /// Whether the fence can be seen through: a window, a railing.
    #[must_use]
    pub fn clear(self, clear: bool) -> Self {
        Self { clear, ..self }
    }

    /// Gives the fence a kind.
    #[must_use]
    pub fn kind(self, kind: impl Into<String>) -> Self {
        Self { kind: Some(kind.into()), ..self }
    }
}

/// One more step, one way, from any cell to any other at a flat cost: a portal, a ladder, a ferry.
/// It can be taken while its far end is open, and fences do not stop it.
///
/// ```
/// use gridway::{Grid, Link};
/// let mut grid = Grid::from_text(".#.")?;
/// grid.add_link(Link::new((0, 0), (2, 0), 1.5))?;
/// assert_eq!(grid.path((0, 0), (2, 0))?.cells(), [(0, 0), (2, 0)]);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Pos,
    /// Where it ends.
    pub to: Pos,
    /// Its whole cost: 0, or from 1/1200 to 1000.
    pub cost: f64,
    /// A name by which a profile may [ignore](crate::Profile::ignore) it.
    pub kind: Option<String>,
}

impl Link {
    /// A link that every profile may take.
    pub fn new(from: impl Into<Pos>, to: impl Into<Pos>, cost: impl Into<f64>) -> Self {
        Self { from: from.into(), to: to.into(), cost: cost.into(), kind: None }
    }

    /// Gives the link a kind.
    #[must_use]
    pub fn kind(self, kind: impl Into<String>) -> Self {
        Self { kind: Some(kind.into()), ..self }
    }
}

impl Grid {
    /// Adds a fence, in place of any between the same cells in the same direction.
    pub fn add_fence(&mut self, fence: Fence) -> Result<()> {
        self.edit_one(Edit::add_fence(fence))
    }

    /// Takes a fence away, if there is one.
    pub fn remove_fence(&mut self, from: impl Into<Pos>, to: impl Into<Pos>) -> Result<()> {
        self.edit_one(Edit::remove_fence(from, to))
    }

    /// Every fence, by rows of the cells that they start from, with any cost as rounded.
    pub fn fences(&self) -> Vec<Fence> {
        let name = |cell| self.cells.shape.name(cell);
        let fence = |(&(from, to), fence): (&(Cell, Cell), &Barrier)| Fence {
            from: name(from),
            to: name(to),
            kind: fence.kind.clone(),
            cost: fence.cost.map(cost::from_parts),
            clear: fence.clear,
        };
        self.cells.fences.iter().map(fence).collect()
    }

    /// Adds a link, in place of any between the same cells in the same direction.
    pub fn add_link(&mut self, link: Link) -> Result<()> {
        self.edit_one(Edit::add_link(link))
    }

    /// Takes a link away, if there is one.
    pub fn remove_link(&mut self, from: impl Into<Pos>, to: impl Into<Pos>) -> Result<()> {
        self.edit_one(Edit::remove_link(from, to))
    }

    /// Every link, by rows of the cells that they start from, with its cost as rounded.
    pub fn links(&self) -> Vec<Link> {
        let name = |cell| self.cells.shape.name(cell);
        let link = |(&(from, to), (price, kind)): (&(Cell, Cell), &(u32, Option<String>))| Link {
            from: name(from),
            to: name(to),
            cost: cost::from_parts(*price),
            kind: kind.clone(),
        };
        self.cells.links.iter().map(link).collect()
    }
}
