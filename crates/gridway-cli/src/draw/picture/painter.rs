//! Paints what stands on the cells of a picture, in order, and itself their numbers and tokens.

use std::collections::{BTreeSet, HashMap};

use gridway::{Cost, Facing, Layout, Pos};

use super::board::Board;
use super::edges::Edge;
use super::scene::{Point, Scene, along, length, text_width};
use crate::draw::colour::Colour;
use crate::draw::drawing::Drawing;
use crate::draw::mark::Mark;
use crate::draw::text::to_decimals;

/// Cells smaller than this, in pixels, have no room for a number or an arrow.
pub const LABELLED: f64 = 20.0;

/// From this size, a cell has room for a second number.
const SCORED: f64 = 40.0;

/// Past this many tokens, each keeps to its own cell however small that is.
const CROWD: usize = 60;

/// Gives the kinds of edge that were drawn.
pub fn paint(scene: &mut Scene, board: &Board, drawing: &Drawing) -> BTreeSet<Edge> {
    let mut painter = Painter { scene, board, drawing, edges: BTreeSet::new() };
    painter.outline();
    painter.cliffs();
    painter.fences();
    painter.links();
    painter.pairs();
    painter.trail(&drawing.trail, Mark::Path, 1.0);
    painter.trail(&drawing.waypoints, Mark::Waypoint, 0.7);
    painter.line();
    if board.side() >= LABELLED {
        painter.labels();
    }
    painter.tokens();
    painter.facings();
    painter.edges
}

/// What the numbers in the cells mean, if that needs saying.
pub fn caption(board: &Board, drawing: &Drawing) -> Option<&'static str> {
    match board.side() {
        _ if drawing.scores.is_empty() => None,
        SCORED.. => {
            Some("In each cell: f, and below it g+h (the cost so far, and the least to come).")
        }
        LABELLED.. => Some("In each cell: f = g + h (the cost so far, and the least to come)."),
        _ => None,
    }
}

pub struct Painter<'a> {
    pub scene: &'a mut Scene,
    pub board: &'a Board,
    pub drawing: &'a Drawing<'a>,
    pub edges: BTreeSet<Edge>,
}

impl Painter<'_> {
    /// The width of a path: in step with the cells, yet never too thin for the whole picture.
    pub fn stroke(&self) -> f64 {
        (self.board.side() * 0.11).max(self.board.font / 6.0)
    }

    /// The way from one cell to another, in pixels.
    pub fn way(&self, from: Pos, to: Pos) -> Point {
        let (dx, dy) = self.drawing.offset(from, to);
        (dx * self.board.cell.0, dy * self.board.cell.1)
    }

    /// The radius of a token that can be read.
    pub fn token_radius(&self) -> f64 {
        (self.board.side() * 0.33).max(self.board.font * 0.6)
    }

    /// The mark on top of each cell that has any.
    fn top_marks(&self) -> HashMap<Pos, Mark> {
        self.drawing.tokens.iter().map(|token| (token.cell, token.mark)).collect()
    }

    fn labels(&mut self) {
        let (drawing, side, marks) = (self.drawing, self.board.side(), self.top_marks());
        for cell in self.board.cells() {
            let mark = marks.get(&cell);
            if mark.is_some_and(|&mark| mark > Mark::Path) {
                continue;
            }
            let fill = drawing.colour(cell).unwrap_or(Colour::PAPER);
            let centre = self.board.centre(cell);
            let mut write = |text: String, down: f64, size: f64| {
                let size = (size * side).max(9.0).min(0.86 * side / text_width(&text, 1.0));
                let (at, width) = ((centre.0, centre.1 + down * side), text_width(&text, size));
                if mark.is_some() {
                    // A line runs through this cell, and would strike the text out.
                    let corner = (at.0 - width / 2.0 - 1.0, at.1 - 0.55 * size);
                    self.scene.rectangle(corner, (width + 2.0, 1.1 * size), fill, None);
                }
                self.scene.centred_text(at, &text, size, fill.contrast());
            };
            match (drawing.scores.get(&cell), drawing.cost(cell)) {
                (Some(score), _) if side >= SCORED => {
                    write(brief(score.f, 1), -0.2, 0.28);
                    write(format!("{}+{}", brief(score.g, 1), brief(score.h, 1)), 0.22, 0.2);
                }
                (Some(score), _) => write(brief(score.f, 1), 0.0, 0.3),
                (_, Some(cost)) => write(brief(cost, if side >= SCORED { 2 } else { 1 }), 0.0, 0.3),
                _ => continue,
            }
            let next = drawing.heat.as_ref().and_then(|heat| heat.field.next(cell));
            if let Some(next) = next.filter(|next| next.z == cell.z) {
                let way = self.way(cell, next);
                let tip = along(centre, way, 0.56 * side / length(way));
                self.scene.arrowhead(tip, way, 0.18 * side, fill.contrast());
            }
        }
        self.elevations();
    }

    /// Writes each open cell's elevation, unless it is 0, faintly and clear of any other number.
    fn elevations(&mut self) {
        let (drawing, side) = (self.drawing, self.board.side());
        let has_room = side >= SCORED || (drawing.range.is_none() && drawing.heat.is_none());
        let Some(relief) =
            drawing.relief.as_ref().filter(|_| has_room && drawing.scores.is_empty())
        else {
            return;
        };
        let is_open = |&cell: &Pos| drawing.ground.tile(cell).is_some_and(|tile| !tile.is_wall);
        let aside = if self.board.layout == Layout::Square { -0.24 } else { 0.0 };
        for cell in self.board.cells().filter(is_open).filter(|&cell| relief.at(cell) != 0) {
            let (text, fill) =
                (relief.at(cell).to_string(), drawing.colour(cell).unwrap_or(Colour::PAPER));
            let size = (0.18 * side).max(8.0).min(0.5 * side / text_width(&text, 1.0));
            let at = along(self.board.centre(cell), (aside, -0.3), side);
            self.scene.centred_text(at, &text, size, fill.mix(fill.contrast(), 0.6));
        }
    }

    fn tokens(&mut self) {
        let (board, drawing) = (self.board, self.drawing);
        let tokens =
            drawing.tokens.iter().filter(|token| has_token(token.mark) && board.shows(token.cell));
        let own = board.side() * 0.33;
        let is_crowd = tokens.clone().filter(|token| !token.mark.is_of_the_map()).count() > CROWD;
        for token in tokens {
            let mut centre =
                token.point.map_or(board.centre(token.cell), |point| board.point(point));
            let mut radius = match token.mark {
                mark if mark.is_of_the_map() || (is_crowd && mark != Mark::Start) => {
                    own.max(self.stroke())
                }
                _ => self.token_radius(),
            };
            // Stairs make way for the cell's cost.
            if token.mark.is_of_the_map()
                && board.side() >= LABELLED
                && drawing.cost(token.cell).is_some()
            {
                (centre, radius) = (along(centre, (0.3, 0.3), board.side()), radius / 2.0);
            }
            // The body's outline shows round the ends of an any-angle line.
            if token.point.is_some() {
                radius = radius.min(board.font * 0.8);
            }
            let label = token.number.map(|number| number.to_string());
            add_token(self.scene, centre, radius, token.mark, label);
        }
    }

    /// A pointer on the rim of the cell's token, or inside the rim of the cell.
    fn facings(&mut self) {
        let (board, marks) = (self.board, self.top_marks());
        let mut facings: Vec<_> =
            self.drawing.facings.iter().filter(|(cell, _)| board.shows(**cell)).collect();
        facings.sort_by_key(|&(cell, _)| cell);
        for (&cell, &facing) in facings {
            let way = direction(facing, board.layout);
            let (reach, size, colour) = match marks.get(&cell).filter(|&&mark| mark > Mark::Path) {
                Some(_) => (1.95 * self.token_radius(), 0.9 * self.token_radius(), Colour::INK),
                None if board.side() >= LABELLED => {
                    (0.47 * board.side(), 0.16 * board.side(), Colour::INK)
                }
                None => continue,
            };
            self.scene.arrowhead(
                along(board.centre(cell), way, reach / length(way)),
                way,
                size,
                colour,
            );
        }
    }
}

/// One mark's token, with the mark's own letter unless it has another label.
pub fn add_token(scene: &mut Scene, centre: Point, radius: f64, mark: Mark, label: Option<String>) {
    let look = mark.look();
    match mark {
        Mark::Waypoint => scene.token(centre, radius / 2.0, look.colour, ""),
        _ => {
            scene.token(centre, radius, look.colour, &label.unwrap_or(look.glyph(|_| false).into()))
        }
    }
}

/// Paths and links are lines instead.
fn has_token(mark: Mark) -> bool {
    !matches!(mark, Mark::Path | Mark::Link)
}

/// The way to the neighbour that a unit faces.
fn direction(facing: Facing, layout: Layout) -> Point {
    // How far across a step to the north-east goes for each unit up.
    let slant = match layout {
        Layout::Square => 1.0,
        Layout::OddR | Layout::EvenR => 1.0 / 3f64.sqrt(),
        Layout::OddQ | Layout::EvenQ => 3f64.sqrt(),
        _ => 2.0,
    };
    let toward = |letter| f64::from(facing.as_str().contains(letter));
    (slant * (toward('e') - toward('w')), toward('s') - toward('n'))
}

/// A cost in about three digits.
fn brief(cost: Cost, most_decimals: i32) -> String {
    let cost = cost.as_f64();
    to_decimals(cost, most_decimals.min(i32::from(cost < 100.0) + i32::from(cost < 10.0)))
}
