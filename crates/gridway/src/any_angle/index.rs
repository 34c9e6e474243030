//! A prepared graph, with the record of edits that says whether it still holds.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use super::frame::Frame;
use super::graph::Graph;
use super::obstacles::Obstacles;
use super::space::Slots;
use super::survey::Survey;
use crate::cells::Cells;
use crate::cells::area::Area;
use crate::memory;
use crate::profile::view::View;

/// The graph holds while every wall and fence is as it was, so it survives edits to prices, and a door
/// that is put back.
#[derive(Clone)]
pub(crate) struct Tangents {
    pub(super) snapshot: Snapshot,
    /// A grid that was loaded builds it again when it is first needed.
    pub(super) graph: Arc<OnceLock<Option<Graph>>>,
    /// The indices of the snapshot's words that differ now.
    pub(super) changed: FxHashSet<usize>,
}

/// Each of a map's [`Obstacles::word`]s as it once was, by rows.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(super) frame: Frame,
    pub(super) stride: i32,
    pub(super) words: Arc<[u64]>,
}

impl Snapshot {
    /// None where any-angle questions are refused.
    pub fn new(cells: &Cells, view: &View) -> Option<Self> {
        super::check_shape(&cells.shape).ok()?;
        let obstacles = Obstacles { cells, view, closed: &[] };
        memory::reserve(Slots::bytes(&obstacles), "an index of corners").ok()?;
        let (stride, rows) = Slots::extent(&obstacles);
        let words = (0..stride * rows).map(|at| obstacles.word(at / stride, at % stride)).collect();
        Some(Self { frame: Frame::new(&cells.shape, 0), stride, words })
    }
}

impl Tangents {
    pub fn unbuilt(snapshot: Snapshot) -> Self {
        Self { snapshot, graph: Arc::default(), changed: FxHashSet::default() }
    }

    pub fn holds(&self) -> bool {
        self.changed.is_empty()
    }

    pub fn graph(&self) -> Option<&Graph> {
        let build = || Survey::new(self.snapshot.clone()).into_graph();
        self.holds().then(|| self.graph.get_or_init(build))?.as_ref()
    }

    pub fn bytes(&self) -> usize {
        let graph = self.graph.get().and_then(Option::as_ref);
        graph.map_or(0, Graph::bytes) + size_of_val(&*self.snapshot.words)
    }

    /// Follows an edit to the cells of an area, or to the fences that start in them.
    pub fn review(&mut self, cells: &Cells, view: &View, area: Area) {
        let obstacles = &Obstacles { cells, view, closed: &[] };
        let Snapshot { stride, ref words, .. } = self.snapshot;
        let top = 2 * (area.z * (obstacles.cells.shape.height + 1) + area.y + 1);
        for row in top - 1..top + 2 * area.height {
            for index in (area.x - 1).max(0) / 32..=(area.x + area.width) / 32 {
                let at = (row * stride + index) as usize;
                if obstacles.word(row, index) == words[at] {
                    self.changed.remove(&at);
                } else {
                    self.changed.insert(at);
                }
            }
        }
    }
}
