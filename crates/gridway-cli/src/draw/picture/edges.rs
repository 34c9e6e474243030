//! What lies along the sides of cells in a picture: a range's outline, contours, cliffs and fences.

use gridway::Fence;

use super::board::SHAPED;
use super::painter::{LABELLED, Painter};
use super::scene::{Pen, Point, along, between, length};
use crate::draw::colour::Colour;
use crate::draw::mark::Mark;
use crate::draw::text::to_decimals;

/// A kind of line between two cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    Fence,
    ClearFence,
    PaidFence,
    Cliff,
}

impl Edge {
    fn of(fence: &Fence) -> Edge {
        match (fence.cost, fence.clear) {
            (Some(_), _) => Edge::PaidFence,
            (None, true) => Edge::ClearFence,
            (None, false) => Edge::Fence,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Edge::Fence => "fence",
            Edge::ClearFence => "clear fence",
            Edge::PaidFence => "fence with a cost",
            Edge::Cliff => "too steep, one way or both",
        }
    }

    pub fn pen(self, width: f64) -> Pen {
        match self {
            Edge::Fence => Pen::solid(Colour::hex(0x7a3b00), width),
            Edge::ClearFence => Pen { dashed: true, ..Edge::Fence.pen(0.7 * width) },
            Edge::PaidFence => Pen::solid(Colour::hex(0x1585c5), width),
            Edge::Cliff => Pen::solid(Colour::INK, 0.7 * width),
        }
    }
}

impl Painter<'_> {
    pub fn outline(&mut self) {
        let pen = Pen::solid(Mark::Range.look().colour.mix(Colour::INK, 0.4), self.stroke() / 3.0);
        let (board, range) = (self.board, self.drawing.range);
        for &floor in &board.floors {
            for ring in range.iter().flat_map(|range| range.outline_on(floor, board.cell)) {
                let points = ring.iter().chain(ring.first());
                self.scene.line(points.map(|&point| board.placed(point, floor)).collect(), pen);
            }
        }
    }

    /// Draws each side between two open cells that is too steep for the unit.
    pub fn cliffs(&mut self) {
        let (board, drawing) = (self.board, self.drawing);
        let Some(relief) = drawing.relief.as_ref().filter(|_| board.side() >= SHAPED) else {
            return;
        };
        let is_open = |cell| drawing.ground.tile(cell).is_some_and(|tile| !tile.is_wall);
        for cell in board.cells().filter(|&cell| is_open(cell)) {
            let (centre, corners) = (board.centre(cell), board.corners(cell));
            for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let middle = along(a, between(a, b), 0.5);
                let beyond = board.cell_at(along(centre, between(centre, middle), 2.0), cell.z);
                if beyond > cell && is_open(beyond) && relief.is_cliff(cell, beyond) {
                    self.scene.line(vec![a, b], Edge::Cliff.pen(0.7 * self.stroke()));
                    self.edges.insert(Edge::Cliff);
                }
            }
        }
    }

    /// Each fence lies along the side that it is on, just inside the cell that it keeps in.
    pub fn fences(&mut self) {
        let board = self.board;
        for fence in self.drawing.grid.fences().iter().filter(|fence| board.shows(fence.from)) {
            let (centre, edge) = (board.centre(fence.from), Edge::of(fence));
            let way = self.way(fence.from, fence.to);
            let distance = |corner: &Point| {
                // In cells, since a stretched diamond's nearest corners are not those of its side.
                let (x, y) = between(*corner, along(centre, way, 1.0));
                length((x / board.cell.0, y / board.cell.1))
            };
            let mut corners = board.corners(fence.from);
            corners.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
            let inside = |&corner: &Point| along(corner, between(corner, centre), 0.1);
            let pen = edge.pen(0.7 * self.stroke());
            self.scene.line(corners.iter().take(2).map(inside).collect(), pen);
            self.edges.insert(edge);
            if let Some(cost) = fence.cost.filter(|_| board.side() >= 2.0 * LABELLED) {
                // Off the middle of the side, where a path would cross.
                let corner = along(corners[0], between(corners[0], corners[1]), 0.15);
                let at = along(corner, between(corner, centre), 0.42);
                let text = format!("+{}", to_decimals(cost, 1));
                self.scene.centred_text(at, &text, 0.19 * board.side(), pen.colour);
            }
        }
    }
}
