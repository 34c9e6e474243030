//! The edits that give a grid another shape. Each walks the whole map, and a refusal changes nothing.

use super::{Grid, Mover, Stamp};
use crate::cells::Cells;
use crate::cells::shape::{Dimensions, Shape};
use crate::memory;
use crate::types::choices::Wrap;
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::terrain::Terrain;

/// The most that the cells themselves take: terrain, elevation and surcharge.
const BYTES_PER_CELL: usize = 10;

impl Grid {
    /// Joins or parts opposite edges. This walks the whole map, and undoes [`Grid::prepare`].
    pub fn set_wrap(&mut self, wrap: Wrap) -> Result<()> {
        if wrap == self.wrap() {
            return Ok(());
        }
        let shape = Shape::new(Dimensions { wrap, ..self.cells.shape.dimensions() })?;
        memory::reserve(shape.len().saturating_mul(BYTES_PER_CELL), "a change of wrap")?;
        self.take_cells(Cells { shape, ..self.cells.clone() })
    }

    /// Grows, crops or slides the map, on every floor, so that its top left cell is `origin`. Cells
    /// keep their coordinates, and new ones hold `fill` at elevation 0. Fences and links that lose
    /// an end go. This takes as long as loading the map, and undoes [`Grid::prepare`].
    ///
    /// ```
    /// let mut grid = gridway::Grid::from_text("..")?;
    /// grid.resize((-2, 0), 4, 1, '.')?;
    /// assert_eq!(grid.path((-2, 0), (1, 0))?.cells().len(), 4);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn resize(
        &mut self,
        origin: impl Into<Pos>,
        width: u32,
        height: u32,
        fill: impl Into<Terrain>,
    ) -> Result<()> {
        let origin = origin.into();
        let shape =
            Shape::new(Dimensions { origin, width, height, ..self.cells.shape.dimensions() })?;
        memory::reserve(shape.len().saturating_mul(BYTES_PER_CELL), "the resized map")?;
        self.take_cells(self.cells.resized(shape, fill.into()))
    }

    fn take_cells(&mut self, cells: Cells) -> Result<()> {
        let movers = self.movers.iter().map(|mover| Mover::new(&cells, mover.view.profile.clone()));
        self.movers = movers.collect::<Result<_>>()?;
        (self.cells, self.stamp) = (cells, Stamp::fresh());
        Ok(())
    }
}
