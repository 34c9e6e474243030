//! What an engine is given to read.

use super::Indexes;
use crate::cells::Cells;
use crate::profile::view::View;
use crate::search::scene::{Overlay, Scene};

/// A grid as one profile sees it.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub cells: &'a Cells,
    pub view: &'a View,
    pub indexes: &'a Indexes,
}

impl<'a> World<'a> {
    #[inline]
    pub fn scene(&self, overlay: &'a Overlay) -> Scene<'a> {
        Scene { cells: self.cells, view: self.view, overlay }
    }

    /// The scene with its steps worked out.
    #[inline]
    pub fn compiled(&self, overlay: &'a mut Overlay) -> Scene<'a> {
        overlay.compile(self.cells, self.view);
        self.scene(overlay)
    }
}
