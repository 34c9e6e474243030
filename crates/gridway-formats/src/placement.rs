//! Relates a grid's cells to the pixels of its map, as the map's editor draws it.

use gridway::{Grid, Pos};

use crate::projection::{Coords, Point, Projection, Size};

/// Where a map's cells lie in its editor's picture. It needs no grid, so it can be kept apart.
///
/// ```
/// # use gridway_formats::{ReadOptions, read};
/// # let map = read("a.txt", b"...\n...", &ReadOptions::default(), |_| unreachable!())?;
/// let (placement, grid) = (map.placement(), map.grid);
/// assert_eq!(placement.cell_at((2.9, 1.1)), Some((2, 1).into()));
/// # Ok::<(), gridway_formats::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub(crate) projection: Projection,
    /// The projection's name for the top left cell.
    pub(crate) first: Coords,
    width: i64,
    height: i64,
}

impl Placement {
    /// Each cell of the grid fills a box of `size`.
    pub(crate) fn even(grid: &Grid, size: Size) -> Self {
        Self {
            projection: Projection::even(grid.layout(), size),
            first: Coords::default(),
            width: grid.width().into(),
            height: grid.height().into(),
        }
    }

    /// The cell under a pixel, or `None` off the map as it was read.
    pub fn cell_at(&self, pixel: (f64, f64)) -> Option<Pos> {
        let Coords { x, y } = self.projection.cell_at(Point::new(pixel.0, pixel.1))?;
        let (x, y) = (x - self.first.x, y - self.first.y);
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| Pos::new(x as i32, y as i32))
    }

    /// The pixel at the centre of a cell: the way back from [`cell_at`](Self::cell_at).
    pub fn center(&self, cell: impl Into<Pos>) -> (f64, f64) {
        let cell = cell.into();
        let (x, y) = (i64::from(cell.x) + self.first.x, i64::from(cell.y) + self.first.y);
        let Point { x, y } = self.projection.center(Coords { x, y });
        (x, y)
    }
}
