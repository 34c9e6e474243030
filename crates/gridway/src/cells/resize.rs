//! Moves a map's cells into another shape, where they keep their names.

use super::Cells;
use super::layer::Layer;
use super::shape::{Cell, Shape};
use crate::types::terrain::Terrain;

/// The cells that two shapes share, as runs along rows.
struct Overlap {
    /// Where each run starts in the old shape, and in the new one.
    starts: Vec<(usize, usize)>,
    length: usize,
    new_len: usize,
}

impl Overlap {
    fn new(old: &Shape, new: &Shape) -> Self {
        let left = old.origin.x.max(new.origin.x);
        let right = (old.origin.x + old.width).min(new.origin.x + new.width);
        let row_start = |row: usize| {
            let mut first = old.name((row * old.width as usize) as Cell);
            first.x = left;
            Some((old.locate(first)? as usize, new.locate(first)? as usize))
        };
        let starts = (0..(old.height * old.floors) as usize).filter_map(row_start).collect();
        Self { starts, length: right.saturating_sub(left).max(0) as usize, new_len: new.len() }
    }

    /// A value for each new cell; none at all if `old` has none.
    fn carry<T: Copy>(&self, old: &[T], fill: T) -> Vec<T> {
        if old.is_empty() {
            return Vec::new();
        }
        let mut new = vec![fill; self.new_len];
        for &(from, to) in &self.starts {
            new[to..][..self.length].copy_from_slice(&old[from..][..self.length]);
        }
        new
    }
}

impl Cells {
    /// New cells are flat and hold `fill`. Fences and links that lose an end go.
    pub fn resized(&self, shape: Shape, fill: Terrain) -> Self {
        let overlap = Overlap::new(&self.shape, &shape);
        let moved = |cell| shape.locate(self.shape.name(cell));
        let ends = |&(from, to): &(Cell, Cell)| moved(from).zip(moved(to));
        let terrain = self.terrain.rearranged(fill, |halves, fill| overlap.carry(halves, fill));
        let mut cells = Self::new(shape, terrain);
        cells.elevations = Layer::new(overlap.carry(self.elevations.values(), 0));
        cells.surcharges = Layer::new(overlap.carry(self.surcharges.values(), 0));
        cells
            .fences
            .extend(self.fences.iter().filter_map(|(at, fence)| Some((ends(at)?, fence.clone()))));
        cells
            .links
            .extend(self.links.iter().filter_map(|(at, link)| Some((ends(at)?, link.clone()))));
        cells
    }
}
