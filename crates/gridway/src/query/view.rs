//! The field of view question.

use std::borrow::Borrow;

use super::searcher::Searcher;
use crate::cells::shape::Cell;
use crate::grid::Grid;
use crate::profile::builder::ProfileId;
use crate::sight::{Cone, Sight, sort_cells};
use crate::types::cost;
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;

/// Asks what can be seen from one cell or many. See [`Searcher::view`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct ViewQuery {
    from: Vec<Pos>,
    radius: f64,
    /// The direction and the arc.
    cone: Option<(f64, f64)>,
    profile: ProfileId,
}

impl ViewQuery {
    /// From one cell, as far as `radius`, which may be infinite. It is measured between centres, and
    /// on hexagons in steps.
    pub fn new(from: impl Into<Pos>, radius: impl Into<f64>) -> Self {
        Self::any([from], radius)
    }

    /// From any of these cells: a whole side's fog of war. With none, nothing is seen.
    pub fn any(from: impl IntoIterator<Item: Into<Pos>>, radius: impl Into<f64>) -> Self {
        let from = from.into_iter().map(Into::into).collect();
        Self { from, radius: radius.into(), cone: None, profile: ProfileId::DEFAULT }
    }

    /// Whose sight it is.
    pub fn profile(mut self, profile: ProfileId) -> Self {
        self.profile = profile;
        self
    }

    /// Keeps only the cells whose centres lie within half of `arc`, from 0 to 360, of `direction`. Both
    /// are in degrees, and the direction is clockwise from east. The viewer's own cell always stays.
    pub fn cone(mut self, direction: impl Into<f64>, arc: impl Into<f64>) -> Self {
        self.cone = Some((direction.into(), arc.into()));
        self
    }

    /// The cells that are seen, in no order and with repeats.
    fn seen(&self, grid: &Grid) -> Result<Vec<Cell>> {
        let world = grid.world(self.profile)?;
        let sources = self.from.iter().map(|&pos| world.cells.shape.check(pos, "from"));
        let mut sources = sources.collect::<Result<Vec<_>>>()?;
        if self.radius.is_nan() || self.radius < 0.0 {
            return Err(cost::outside("radius", "0 and infinity", self.radius));
        }
        let cone = match self.cone {
            Some((direction, _)) if !direction.is_finite() => {
                return Err(Error::bad_value(format!(
                    "direction must be a number of degrees, not {direction}"
                )));
            }
            Some((_, arc)) if !(0.0..=360.0).contains(&arc) => {
                return Err(cost::outside("arc", "0 and 360", arc));
            }
            cone => cone
                .filter(|&(_, arc)| arc < 360.0)
                .map(|(direction, arc)| Cone::new(direction, arc)),
        };
        sort_cells(&mut sources);
        let mut seen = Vec::with_capacity(512);
        Sight { cells: world.cells, view: world.view }.view(&sources, self.radius, cone, &mut seen);
        Ok(seen)
    }
}

impl Searcher {
    /// The cells that are seen, by rows. A clear cell is seen exactly when it is in
    /// [`Grid::line_of_sight`]. So that a room's walls show, an opaque cell is also seen when it touches
    /// a seen clear cell that is no further away on either axis or, on hexagons, that is nearer.
    ///
    /// ```
    /// use gridway::{Grid, Searcher, ViewQuery};
    /// let grid = Grid::from_text("...#.")?;
    /// let guard = ViewQuery::new((1, 0), 10).cone(0, 90);
    /// assert_eq!(Searcher::new().view(&grid, guard)?, [(1, 0), (2, 0), (3, 0)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn view(&mut self, grid: &Grid, query: impl Borrow<ViewQuery>) -> Result<Vec<Pos>> {
        let mut seen = query.borrow().seen(grid)?;
        sort_cells(&mut seen);
        let shape = &grid.world(query.borrow().profile)?.cells.shape;
        Ok(seen.into_iter().map(|cell| shape.name(cell)).collect())
    }

    /// Sets to 1 each seen cell's byte of a mask that has one for every cell, by floors and rows. The
    /// other bytes are left alone, so several questions add up, and a mask that is never cleared
    /// holds all that has been explored.
    ///
    /// ```
    /// use gridway::{Grid, Searcher, ViewQuery};
    /// let mut fog = [0; 5];
    /// Searcher::new().view_into(&Grid::from_text(".....")?, ViewQuery::any([(0, 0), (4, 0)], 1), &mut fog)?;
    /// assert_eq!(fog, [1, 1, 0, 1, 1]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn view_into(
        &mut self,
        grid: &Grid,
        query: impl Borrow<ViewQuery>,
        mask: &mut [u8],
    ) -> Result<()> {
        let cells = grid.world(query.borrow().profile)?.cells.shape.len();
        if mask.len() != cells {
            let message =
                format!("the mask has {} bytes, and the grid has {cells} cells", mask.len());
            return Err(Error::bad_value(message));
        }
        query.borrow().seen(grid)?.into_iter().for_each(|cell| mask[cell as usize] = 1);
        Ok(())
    }
}

impl Grid {
    /// What the default profile sees from a cell, by rows. [`Searcher::view`] takes every option.
    pub fn view(&self, from: impl Into<Pos>, radius: impl Into<f64>) -> Result<Vec<Pos>> {
        let query = ViewQuery::new(from, radius);
        Searcher::of_thread(|searcher| searcher.view(self, &query))
    }
}
