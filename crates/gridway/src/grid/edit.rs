//! Changes to cells, fences and links, one at a time or many at once. All of a call's edits are
//! checked before any is made, so a refusal changes nothing.

use super::Grid;
use super::barriers::{Fence, Link};
use super::commit::Checked;
use crate::cells::area::{Area, Size};
use crate::cells::shape::{Cell, Shape};
use crate::cells::{Barrier, check_elevation};
use crate::types::cost;
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;
use crate::types::terrain::Terrain;

/// One change for [`Grid::edit`]. Each does what the grid's method of a like name does.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Edit {
    action: Action,
    /// The columns and rows that it covers.
    size: [u32; 2],
}

#[derive(Clone, Debug, PartialEq)]
enum Action {
    Terrain(Pos, Terrain),
    Price(Pos, f64),
    Elevation(Pos, i32),
    Surcharge(Pos, f64),
    AddFence(Fence),
    RemoveFence(Pos, Pos),
    AddLink(Link),
    RemoveLink(Pos, Pos),
}

impl Edit {
    /// As [`Grid::set`].
    pub fn terrain(pos: impl Into<Pos>, terrain: impl Into<Terrain>) -> Self {
        Self::of(Action::Terrain(pos.into(), terrain.into()))
    }

    /// As [`Grid::set_price`].
    pub fn price(pos: impl Into<Pos>, price: impl Into<f64>) -> Self {
        Self::of(Action::Price(pos.into(), price.into()))
    }

    /// As [`Grid::set_elevation`].
    pub fn elevation(pos: impl Into<Pos>, elevation: i32) -> Self {
        Self::of(Action::Elevation(pos.into(), elevation))
    }

    /// As [`Grid::set_surcharge`].
    pub fn surcharge(pos: impl Into<Pos>, surcharge: impl Into<f64>) -> Self {
        Self::of(Action::Surcharge(pos.into(), surcharge.into()))
    }

    /// As [`Grid::add_fence`].
    pub fn add_fence(fence: Fence) -> Self {
        Self::of(Action::AddFence(fence))
    }

    /// As [`Grid::remove_fence`].
    pub fn remove_fence(from: impl Into<Pos>, to: impl Into<Pos>) -> Self {
        Self::of(Action::RemoveFence(from.into(), to.into()))
    }

    /// As [`Grid::add_link`].
    pub fn add_link(link: Link) -> Self {
        Self::of(Action::AddLink(link))
    }

    /// As [`Grid::remove_link`].
    pub fn remove_link(from: impl Into<Pos>, to: impl Into<Pos>) -> Self {
        Self::of(Action::RemoveLink(from.into(), to.into()))
    }

    /// The same change to every cell of a rectangle, whose top left is the edit's own cell. It must
    /// lie on the map. Not for fences and links.
    pub fn over(self, width: u32, height: u32) -> Self {
        Self { size: [width, height], ..self }
    }

    fn of(action: Action) -> Self {
        Self { action, size: [1, 1] }
    }

    fn check(self, shape: &Shape) -> Result<Checked> {
        let area = |corner| check_area(shape, corner, self.size);
        let ends = |from, to| match self.size {
            [1, 1] => Ok((shape.check(from, "from")?, shape.check(to, "to")?)),
            _ => Err(Error::bad_value("a fence or a link cannot cover a rectangle").at(from)),
        };
        let placed = |pos| {
            move |error| Error::bad_value(format!("cell {}: {error}", shape.spell(pos))).at(pos)
        };
        Ok(match self.action {
            Action::Terrain(pos, terrain) => Checked::Terrain(area(pos)?, terrain),
            Action::Price(pos, price) => {
                let terrain = Terrain::from_price(price).map_err(placed(pos))?;
                Checked::Terrain(area(pos)?, terrain)
            }
            Action::Elevation(pos, elevation) => {
                Checked::Elevation(area(pos)?, check_elevation(elevation, shape, shape.index(pos))?)
            }
            Action::Surcharge(pos, more) => Checked::Surcharge(
                area(pos)?,
                cost::surcharge(more, "surcharge").map_err(placed(pos))?,
            ),
            Action::AddFence(fence) => {
                let ends = ends(fence.from, fence.to)?;
                Checked::Fence(ends, Some(check_fence(shape, ends, fence)?))
            }
            Action::RemoveFence(from, to) => Checked::Fence(ends(from, to)?, None),
            Action::AddLink(link) => Checked::Link(
                ends(link.from, link.to)?,
                Some((check_link(shape, &link)?, link.kind)),
            ),
            Action::RemoveLink(from, to) => Checked::Link(ends(from, to)?, None),
        })
    }
}

fn check_area(shape: &Shape, corner: Pos, [width, height]: [u32; 2]) -> Result<Area> {
    let local = shape.pos(shape.check(corner, "cell")?);
    if let Some(side) =
        [width, height].into_iter().find(|side| !(1..=crate::MAX_SIDE).contains(side))
    {
        return Err(
            cost::outside("a rectangle's width and height", "1 and 65535", side.into()).at(corner)
        );
    }
    let size = Size { width: width as i32, height: height as i32 };
    shape.check(corner.moved(size.width - 1, size.height - 1), "the rectangle's last cell")?;
    Ok(Area::place(local, size))
}

fn check_fence(shape: &Shape, ends: (Cell, Cell), fence: Fence) -> Result<Barrier> {
    let Fence { from, to, kind, cost, clear } = fence;
    let spelt = || (shape.spell(from), shape.spell(to));
    if shape.side(ends.0, ends.1).is_none() {
        let (a, b) = spelt();
        let message = format!("a fence needs two cells that share a side, and {a} and {b} do not");
        return Err(Error::bad_value(message).at(from));
    }
    let check = |cost| {
        let (a, b) = spelt();
        cost::surcharge(cost, format_args!("the cost of the fence from {a} to {b}"))
    };
    Ok(Barrier { kind, cost: cost.map(check).transpose().map_err(|error| error.at(from))?, clear })
}

/// The link's cost, as a price.
fn check_link(shape: &Shape, &Link { from, to, cost, .. }: &Link) -> Result<u32> {
    if from == to {
        let message = format!("a link cannot lead from {} to itself", shape.spell(from));
        return Err(Error::bad_value(message).at(from));
    }
    // A cost that is too small to keep is refused, rather than made free.
    if cost == 0.0 {
        return Ok(0);
    }
    cost::price(cost, "").map_err(|_| {
        let (a, b) = (shape.spell(from), shape.spell(to));
        cost::outside(
            format_args!("the cost of the link from {a} to {b}, unless it is 0,"),
            "1/1200 and 1000",
            cost,
        )
    })
}

impl Grid {
    /// Gives a cell another terrain.
    pub fn set(&mut self, pos: impl Into<Pos>, terrain: impl Into<Terrain>) -> Result<()> {
        self.edit_one(Edit::terrain(pos, terrain))
    }

    /// Gives a cell a price that holds for every profile, in place of its terrain: a door that only
    /// some could pass is then open to all. [`Grid::set_surcharge`] keeps the terrain. Zero, a
    /// negative number or infinity makes it a wall.
    pub fn set_price(&mut self, pos: impl Into<Pos>, price: impl Into<f64>) -> Result<()> {
        self.edit_one(Edit::price(pos, price))
    }

    /// Adds from 0 to 1000 to a cell's price for every profile that can enter it, as a question's
    /// `extra` would, until it is set to something else. The cell keeps its terrain, and keeps the
    /// surcharge when its terrain changes.
    ///
    /// ```
    /// let mut grid = gridway::Grid::from_text(".2")?;
    /// grid.set_surcharge((1, 0), 0.5)?;
    /// assert_eq!(grid.path((0, 0), (1, 0))?.cost().unwrap().as_f64(), 2.5);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn set_surcharge(&mut self, pos: impl Into<Pos>, surcharge: impl Into<f64>) -> Result<()> {
        self.edit_one(Edit::surcharge(pos, surcharge))
    }

    /// Gives a cell an elevation, within ±30,000.
    pub fn set_elevation(&mut self, pos: impl Into<Pos>, elevation: i32) -> Result<()> {
        self.edit_one(Edit::elevation(pos, elevation))
    }

    /// Makes many changes, in order: all of them or, if one is refused, none. It is faster than
    /// making them one by one, since steps and indexes are brought up to date once.
    ///
    /// ```
    /// use gridway::{Edit, Grid};
    /// let mut grid = Grid::from_text("....\n....\n....")?;
    /// grid.edit([Edit::terrain((1, 0), '#').over(2, 3), Edit::terrain((1, 2), '.').over(2, 1)])?;
    /// assert_eq!(grid.path((0, 0), (3, 0))?.cells().len(), 8);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<()> {
        let checked = edits.into_iter().map(|edit| edit.check(&self.cells.shape));
        self.commit(&checked.collect::<Result<Vec<_>>>()?)
    }

    pub(super) fn edit_one(&mut self, edit: Edit) -> Result<()> {
        self.commit(&[edit.check(&self.cells.shape)?])
    }
}
