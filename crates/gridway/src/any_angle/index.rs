//! A prepared graph, with the record of edits that says whether it still holds.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::graph::Graph;
use super::obstacles::Obstacles;
use super::space::Slots;
use crate::cells::Cells;
use crate::cells::area::Area;
use crate::profile::view::View;

/// The graph holds while every wall and fence is as it was, so it survives edits to prices, and a door
/// that is put back.
#[derive(Clone)]
pub(crate) struct Tangents {
    pub(super) graph: Arc<Graph>,
    /// Each of the map's [`Obstacles::word`]s as it was, by rows.
    pub(super) words: Arc<[u64]>,
    /// The indices of those that differ now.
    pub(super) changed: FxHashSet<usize>,
}

impl Tangents {
    pub fn graph(&self) -> Option<&Graph> {
        self.changed.is_empty().then_some(&self.graph)
    }

    pub fn bytes(&self) -> usize {
        self.graph.bytes() + size_of_val(&*self.words)
    }

    /// Follows an edit to the cells of an area, or to the fences that start in them.
    pub fn review(&mut self, cells: &Cells, view: &View, area: Area) {
        let obstacles = &Obstacles { cells, view, closed: &[] };
        let (stride, _) = Slots::extent(obstacles);
        let top = 2 * (area.z * (obstacles.cells.shape.height + 1) + area.y + 1);
        for row in top - 1..top + 2 * area.height {
            for index in (area.x - 1).max(0) / 32..=(area.x + area.width) / 32 {
                let at = (row * stride + index) as usize;
                if obstacles.word(row, index) == self.words[at] {
                    self.changed.remove(&at);
                } else {
                    self.changed.insert(at);
                }
            }
        }
    }
}
