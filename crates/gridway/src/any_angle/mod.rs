//! The shortest line of straight pieces for a square body, in exact integer geometry.
//!
//! Such a line bends only round convex corners of the obstacles, grown by the body. The search finds
//! those corners as it goes, in bits that it reads off the cells as it goes, so an edit leaves
//! nothing to rebuild. `prepare` finds them all beforehand.

mod frame;
mod graph;
mod index;
mod obstacles;
mod search;
mod space;
mod survey;
mod sweep;

pub(crate) use frame::{Frame, GRAINS, Vector};
pub(crate) use graph::Graph;
pub(crate) use index::{Snapshot, Tangents};
pub(crate) use obstacles::Obstacles;
pub(crate) use survey::Survey;

use crate::cells::shape::{Cell, Shape};
use crate::memory;
use crate::types::choices::{Layout, Wrap};
use crate::types::error::{Error, ErrorKind, Result};
use crate::types::status::Status;
use frame::Corner;
use graph::GraphSearch;
use search::{Search, Trip};
use space::{Slots, Space};
use sweep::Sweeper;

/// Refuses a map on which lines are not looked for.
pub(crate) fn check_shape(shape: &Shape) -> Result<()> {
    let message = match (shape.dimensions().layout, shape.wrap) {
        (Layout::Square, Wrap::None) => return Ok(()),
        (Layout::Square, wrap) => {
            format!("any_angle needs a map without wrap, and this one has wrap {wrap}")
        }
        (layout, _) => format!("any_angle needs the square layout, and this map's is {layout}"),
    };
    Err(Error::new(ErrorKind::Conflict, message))
}

/// One question, in a frame's coordinates.
pub(crate) struct Question<'a> {
    pub obstacles: Obstacles<'a>,
    pub frame: Frame,
    pub start: Vector,
    pub goal: Vector,
    /// In grains.
    pub max_length: f64,
    /// Only if it was built for these very obstacles and this frame.
    pub graph: Option<&'a Graph>,
}

/// Working memory, with the slots that earlier questions have read.
#[derive(Clone, Default)]
pub(crate) struct Pathfinder {
    slots: Slots,
    /// The closed cells and the spread for which the slots hold.
    closed: Vec<Cell>,
    spread: i32,
    sweeper: Sweeper,
    search: Search,
    graph_search: GraphSearch,
}

impl Pathfinder {
    /// To be called before a question about another map or profile, or after any edit that
    /// [`Self::forget_cells`] does not cover.
    pub fn forget(&mut self) {
        self.closed.clear();
        self.slots.layers.iter_mut().for_each(|layer| layer.forget());
    }

    /// To be called after edits that changed no fence, with every cell that may have opened or closed.
    pub fn forget_cells(&mut self, shape: &Shape, cells: impl Iterator<Item = Cell>) {
        cells.for_each(|cell| self.slots.forget_cell(shape, cell));
    }

    /// The points of a shortest line, or why there is none. It may be a little over `max_length`.
    pub fn solve(&mut self, question: &Question) -> Result<Result<Vec<Vector>, Status>> {
        let Question { obstacles, frame, .. } = *question;
        memory::reserve(Slots::bytes(&obstacles), "an any-angle search")?;
        if self.closed != obstacles.closed {
            let before = std::mem::replace(&mut self.closed, obstacles.closed.to_vec());
            self.forget_cells(
                &obstacles.cells.shape,
                before.iter().chain(obstacles.closed).copied(),
            );
        }
        if frame.spread > 0 && std::mem::replace(&mut self.spread, frame.spread) != frame.spread {
            self.slots.layers[1].forget();
        }
        Ok(self.find(question))
    }

    fn find(&mut self, question: &Question) -> Result<Vec<Vector>, Status> {
        let Question { obstacles, frame, start, goal, max_length, graph } = *question;
        let mut space = Space::new(frame, &mut self.slots, obstacles);
        let (starts, goals) = (footholds(&mut space, start), footholds(&mut space, goal));
        if starts.is_empty() || goals.is_empty() {
            return Err(if starts.is_empty() { Status::Unreachable } else { Status::GoalBlocked });
        }
        if starts.iter().any(|&start| goals.iter().any(|&goal| space.is_clear(start, goal))) {
            return Ok(vec![start, goal]);
        }
        let mut last: Vec<Corner> = Vec::new();
        for &goal in &goals {
            self.sweeper.all_round(&mut space, goal);
            last.extend(&self.sweeper.found);
        }
        let max_length = (max_length + 1.0) * (frame::CELL / GRAINS) as f64;
        let mut best: Option<(f64, Vec<Vector>)> = None;
        for &start in &starts {
            self.sweeper.all_round(&mut space, start);
            let first = &self.sweeper.found.clone();
            let trip = Trip { start, goal, first, last: &last, max_length };
            let corners = match graph {
                _ if last.is_empty() => None,
                Some(graph) => self.graph_search.run(graph, &trip),
                None => self.search.run(&mut space, &mut self.sweeper, &trip),
            };
            let Some(corners) = corners else { continue };
            let bends = corners.iter().rev().map(|&corner| frame.at(corner));
            let points: Vec<_> = [start].into_iter().chain(bends).chain([goal]).collect();
            let length = points.windows(2).map(|piece| piece[0].to(piece[1]).length()).sum();
            if best.as_ref().is_none_or(|best| length < best.0) {
                best = Some((length, points));
            }
        }
        let failure = if max_length.is_finite() { Status::OverBudget } else { Status::Unreachable };
        best.map(|best| best.1).ok_or(failure)
    }
}

/// The point, if the body fits there. A body of no size that touches an obstacle is instead a hair
/// inside each open cell that it touches, since it may leave by any of them.
fn footholds(space: &mut Space, point: Vector) -> Vec<Vector> {
    if space.fits(point) {
        return vec![point];
    }
    let (frame, mut found) = (space.frame, Vec::new());
    if frame.is_point() {
        let hairs = |at: i64| if frame.slot(at) & 1 == 1 { &[-2, 2][..] } else { &[0] };
        for dy in hairs(point.y) {
            found.extend(
                hairs(point.x).iter().map(|dx| Vector { x: point.x + dx, y: point.y + dy }),
            );
        }
        found.retain(|&point| space.fits(point));
    }
    found
}
