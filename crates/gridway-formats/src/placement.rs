//! Relates a grid's cells to the rows of its file, and to the pixels that its editor draws.

use gridway::{Grid, Pos};

use crate::projection::{Coords, Point, Projection, Shift, Size};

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
    /// Whether floors lie over each other in the picture, and not one below the other.
    pub(crate) layered: bool,
    /// The grid as it was read. A later resize leaves its cells their names.
    origin: Pos,
    width: i64,
    height: i64,
    floors: i64,
}

impl Placement {
    /// Each cell of the grid fills a box of `size`.
    pub(crate) fn even(grid: &Grid, size: Size) -> Self {
        let origin = grid.origin();
        let shift = Shift::of(grid.layout()).map(|shift| shift.moved(origin.into()));
        Self {
            projection: Projection::even(shift, size),
            first: Coords::default(),
            layered: false,
            origin,
            width: grid.width().into(),
            height: grid.height().into(),
            floors: grid.floors().into(),
        }
    }

    /// The cell under a pixel, or `None` off the map as it was read. Where layers are floors, it
    /// is the cell on floor 0.
    pub fn cell_at(&self, pixel: (f64, f64)) -> Option<Pos> {
        let Coords { x, y } = self.projection.cell_at(Point::new(pixel.0, pixel.1))?;
        let place = Coords { x: x - self.first.x, y: y - self.first.y };
        self.is_in_file(place).then(|| self.cell(place))
    }

    /// The pixel at the centre of a cell: the way back from [`cell_at`](Self::cell_at).
    pub fn center(&self, cell: impl Into<Pos>) -> (f64, f64) {
        let Coords { x, y } = self.place(cell.into());
        let place = Coords { x: x + self.first.x, y: y + self.first.y };
        let Point { x, y } = self.projection.center(place);
        (x, y)
    }

    /// The cell in a column and a row of the file, both counted from 0.
    pub(crate) fn cell(&self, place: Coords) -> Pos {
        let (floor, row) = (place.y / self.height, place.y % self.height);
        Pos::new(self.origin.x + place.x as i32, self.origin.y + row as i32).on_floor(floor as i32)
    }

    /// The way back from [`cell`](Self::cell), if the file holds the cell.
    pub(crate) fn locate(&self, cell: Pos) -> Option<Coords> {
        Some(self.place(cell)).filter(|&place| self.is_in_file(place) && self.cell(place) == cell)
    }

    fn place(&self, cell: Pos) -> Coords {
        let above = if self.layered { 0 } else { i64::from(cell.z) * self.height };
        let (cell, origin) = (Coords::from(cell), Coords::from(self.origin));
        Coords { x: cell.x - origin.x, y: cell.y - origin.y + above }
    }

    fn is_in_file(&self, place: Coords) -> bool {
        let rows = if self.layered { self.height } else { self.height * self.floors };
        (0..self.width).contains(&place.x) && (0..rows).contains(&place.y)
    }
}
