//! What leads from cell to cell in a picture: links, paths, any-angle lines and assigned pairs.

use gridway::{Pos, StepKind};

use super::painter::Painter;
use super::scene::{Pen, Point, along, between, length};
use crate::draw::colour::Colour;
use crate::draw::drawing::Trail;
use crate::draw::mark::Mark;

pub const PAIR: Colour = Colour::hex(0x0b62d6);

impl Painter<'_> {
    pub fn links(&mut self) {
        for link in self.drawing.grid.links() {
            self.leap([link.from, link.to], Mark::Link.look().colour, self.stroke() * 0.5);
        }
    }

    /// An arrow from each start to the edge of its goal's token.
    pub fn pairs(&mut self) {
        let (board, width) = (self.board, self.stroke() * 0.5);
        for ends in
            self.drawing.pairs.iter().filter(|ends| ends.iter().all(|&end| board.shows(end)))
        {
            let [from, to] = ends.map(|end| board.centre(end));
            let way = between(from, to);
            if length(way) > 2.0 * self.token_radius() {
                let tip = along(to, way, -1.15 * self.token_radius() / length(way));
                self.scene.line(vec![from, tip], Pen { colour: PAIR, width, dashed: true });
                self.scene.arrowhead(tip, way, 2.6 * self.stroke(), PAIR);
            }
        }
    }

    /// A dashed arrow from one cell to another, if both are shown.
    fn leap(&mut self, ends: [Pos; 2], colour: Colour, width: f64) {
        if ends.iter().all(|&end| self.board.shows(end)) {
            let [from, to] = ends.map(|end| self.board.centre(end));
            self.scene.line(vec![from, to], Pen { colour, width, dashed: true });
            self.scene.arrowhead(to, between(from, to), 3.2 * self.stroke(), colour);
        }
    }

    /// A line through cells. It breaks at links and stairs, and where it leaves by an edge that wraps.
    pub fn trail(&mut self, trail: &Trail, mark: Mark, weight: f64) {
        let board = self.board;
        let pen = Pen::solid(mark.look().colour, self.stroke() * weight);
        let mut points = Vec::new();
        for (ends, &kind) in trail.cells.windows(2).zip(&trail.kinds) {
            let (from, to) = (ends[0], ends[1]);
            if kind != StepKind::Walk || !board.shows(from) {
                self.scene.line(std::mem::take(&mut points), pen);
                if kind == StepKind::Link {
                    self.leap([from, to], pen.colour, pen.width * 0.7);
                }
                continue;
            }
            let (start, end, way) = (board.centre(from), board.centre(to), self.way(from, to));
            if points.is_empty() {
                points.push(start);
            }
            if length(between(along(start, way, 1.0), end)) > 0.5 {
                points.push(self.up_to_edge(from, way));
                let entry = self.up_to_edge(to, (-way.0, -way.1));
                self.scene.line(std::mem::replace(&mut points, vec![entry]), pen);
            }
            points.push(end);
        }
        self.scene.line(points, pen);
    }

    /// The end of a way from a cell, or the point where it leaves the map.
    fn up_to_edge(&self, cell: Pos, way: Point) -> Point {
        let (start, panel) = (self.board.centre(cell), self.board.panel);
        let share =
            |at: f64, way: f64, side: f64| (if way > 0.0 { side - at } else { at }) / way.abs();
        let (x, y) = between(self.board.panel_corner(cell.z), start);
        along(start, way, share(x, way.0, panel.0).min(share(y, way.1, panel.1)).min(1.0))
    }

    /// An any-angle line, with the outline of the body at each of its points.
    pub fn line(&mut self) {
        let (board, colour) = (self.board, Mark::Path.look().colour);
        let points: Vec<_> = self.drawing.line.iter().map(|&point| board.point(point)).collect();
        let reach = (self.drawing.radius * board.cell.0, self.drawing.radius * board.cell.1);
        for &(x, y) in points.iter().filter(|_| reach.0 > 1.0) {
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
            let corners = corners.map(|[dx, dy]| (x + dx * reach.0, y + dy * reach.1));
            self.scene.line(corners.into(), Pen::solid(colour, self.stroke() / 4.0));
        }
        self.scene.line(points, Pen::solid(colour, 0.7 * self.stroke()));
    }
}
