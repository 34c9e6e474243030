//! The summary and the legend under a picture's map. They also settle the picture's size.

use std::collections::BTreeSet;

use super::board::Board;
use super::edges::Edge;
use super::lines::PAIR;
use super::painter;
use super::scene::{ADVANCE, Pen, Point, Scene, text_width};
use crate::draw::colour::Colour;
use crate::draw::drawing::Drawing;
use crate::draw::ground::PLAIN;
use crate::draw::mark::Mark;
use crate::draw::relief::shade;
use crate::draw::text::rounded;

/// The least width of the text, in characters, however narrow the map is.
const LEAST_COLUMNS: f64 = 56.0;

/// Flat steps of colour in a scale.
const SCALE_STEPS: u32 = 48;

pub fn add(scene: &mut Scene, board: &Board, drawing: &Drawing, edges: &BTreeSet<Edge>) {
    let font = board.font;
    let (left, width) = (board.origin.0, board.size.0.max(LEAST_COLUMNS * ADVANCE * font));
    let at = (left, board.origin.1 + board.size.1 + 1.5 * font);
    let mut legend = Legend { scene, font, left, right: left + width, at };

    drawing.summary.iter().for_each(|sentence| legend.sentence(sentence));
    drawing.table.iter().for_each(|line| legend.table_line(line));
    let caption = painter::caption(board, drawing).map(str::to_owned);
    let notes = [caption, board.view.note(drawing.grid), drawing.floors_note(&board.floors)];
    notes.iter().flatten().for_each(|note| legend.sentence(note));
    legend.at.1 += 0.5 * font;

    for &mark in drawing.marks.iter().rev() {
        legend.mark(mark);
    }
    if !drawing.facings.is_empty() {
        let (x, y) = legend.entry(font, "facing");
        legend.scene.arrowhead((x + font, y), (1.0, 0.0), font, Colour::INK);
    }
    if !drawing.pairs.is_empty() {
        legend.stroke("assigned to", Pen { colour: PAIR, width: font / 7.0, dashed: true });
    }
    for edge in edges {
        legend.stroke(edge.label(), edge.pen(font / 4.0));
    }
    if let Some(heat) = &drawing.heat {
        legend.scale(&format!("cost {}", rounded(heat.least)), &rounded(heat.most), Colour::heat);
    } else if let Some(relief) = &drawing.relief {
        let (lowest, highest) =
            (format!("elevation {}", relief.lowest), relief.highest.to_string());
        legend.scale(&lowest, &highest, |share| shade(PLAIN, share));
    }
    legend.new_line();
    // A close-up or a heat map may hide all of a kind of ground.
    let cells = board.cells();
    let bare = cells.filter(|&cell| drawing.heat.is_none() || drawing.cost(cell).is_none());
    let shown: BTreeSet<_> =
        bare.filter_map(|cell| Some(drawing.ground.tile(cell)?.kind)).collect();
    for kind in shown.into_iter().map(|kind| &drawing.ground.kinds[kind]) {
        legend.swatch(&kind.label, kind.colour);
    }
    let Legend { right, at, .. } = legend;
    scene.width = (right + 1.5 * font).ceil() as u32;
    scene.height = (at.1 + 1.5 * font).ceil() as u32;
}

/// Sets entries one after another, like words.
struct Legend<'a> {
    scene: &'a mut Scene,
    font: f64,
    left: f64,
    right: f64,
    /// The middle of the left end of the next entry.
    at: Point,
}

impl Legend<'_> {
    fn sentence(&mut self, sentence: &str) {
        // A line must not break inside a cell such as (3, 4).
        let tie =
            |text: String, next| text.replace(&format!(", {next}"), &format!(",\u{a0}{next}"));
        let sentence = "-0123456789".chars().fold(sentence.to_owned(), tie);
        let columns = (self.right - self.left) / (ADVANCE * self.font);
        for line in textwrap::wrap(&sentence, columns as usize) {
            self.line(&line.replace('\u{a0}', " "));
        }
    }

    /// Ordinary spaces would run together in an SVG.
    fn table_line(&mut self, line: &str) {
        self.right = self.right.max(self.left + text_width(line, self.font));
        self.line(&line.replace(' ', "\u{a0}"));
    }

    fn line(&mut self, line: &str) {
        self.scene.text(self.at, line, self.font, Colour::INK);
        self.at.1 += 1.35 * self.font;
    }

    fn new_line(&mut self) {
        if self.at.0 > self.left {
            self.at = (self.left, self.at.1 + 1.8 * self.font);
        }
    }

    /// Writes a label after room for a symbol, and gives the middle of that room's left end.
    fn entry(&mut self, symbol: f64, label: &str) -> Point {
        let indent = symbol + 0.45 * self.font;
        let width = indent + text_width(label, self.font);
        if self.at.0 + width > self.right {
            self.new_line();
        }
        let (x, y) = self.at;
        self.scene.text((x + indent, y), label, self.font, Colour::INK);
        self.right = self.right.max(x + width);
        self.at.0 += width + 1.4 * self.font;
        (x, y)
    }

    fn swatch(&mut self, label: &str, colour: Colour) {
        let side = 1.2 * self.font;
        let (x, y) = self.entry(side, label);
        self.scene.rectangle((x, y - side / 2.0), (side, side), colour, Some(Colour::FAINT));
    }

    fn stroke(&mut self, label: &str, pen: Pen) {
        let (x, y) = self.entry(1.8 * self.font, label);
        self.scene.line(vec![(x, y), (x + 1.7 * self.font, y)], pen);
    }

    fn mark(&mut self, mark: Mark) {
        let (look, font) = (mark.look(), self.font);
        match mark {
            _ if mark.is_tint() => self.swatch(look.label, mark.over(PLAIN)),
            Mark::Path => self.stroke(look.label, Pen::solid(look.colour, font / 4.0)),
            Mark::Link => {
                self.stroke(
                    look.label,
                    Pen { colour: look.colour, width: font / 7.0, dashed: true },
                );
            }
            _ => {
                let (x, y) = self.entry(1.2 * font, look.label);
                let label = (mark == Mark::Stop).then(|| "1".to_owned());
                painter::add_token(self.scene, (x + 0.6 * font, y), 0.6 * font, mark, label);
            }
        }
    }

    /// A band of the colours from share 0 to share 1, between the labels of its ends.
    fn scale(&mut self, least: &str, most: &str, colour: fn(f64) -> Colour) {
        let least = format!("{least} ");
        let (indent, step) = (text_width(&least, self.font), (self.font / 4.0).round());
        let (x, y) = self.entry(indent + step * f64::from(SCALE_STEPS), most);
        self.scene.text((x, y), least.trim_end(), self.font, Colour::INK);
        for index in 0..SCALE_STEPS {
            let colour = colour(f64::from(index) / f64::from(SCALE_STEPS - 1));
            let corner = ((x + indent).round() + step * f64::from(index), y - 0.6 * self.font);
            self.scene.rectangle(corner, (step, 1.2 * self.font), colour, Some(colour));
        }
    }
}
