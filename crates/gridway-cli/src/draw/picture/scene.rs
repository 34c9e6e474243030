//! The few shapes that both picture formats draw. All lengths are in pixels.

use tiny_skia::Pixmap;

use super::motion::Keyframe;
use crate::draw::colour::Colour;

pub type Point = (f64, f64);

/// A character's width over the font size. Text is monospaced, so a layout needs no font.
pub const ADVANCE: f64 = 0.602;

/// How far the baseline lies below the middle of a line of text, over the font size.
pub const BASELINE: f64 = 0.36;

/// The length of a dash, and of the gap after it, over the line's width.
pub const DASH: f64 = 2.5;

pub enum Shape {
    Polygon {
        points: Vec<Point>,
        fill: Colour,
        edge: Option<Colour>,
    },
    Line {
        points: Vec<Point>,
        pen: Pen,
    },
    Disc {
        centre: Point,
        radius: f64,
        fill: Colour,
    },
    /// A disc that goes through its frames again and again. A still picture shows the first.
    Traveller {
        frames: Vec<Keyframe>,
        seconds: f64,
        radius: f64,
        fill: Colour,
    },
    /// `at` is the middle of the text, or of its left end.
    Text {
        at: Point,
        centred: bool,
        text: String,
        size: f64,
        colour: Colour,
    },
    Bitmap {
        at: Point,
        pixels: Pixmap,
    },
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub dashed: bool,
}

impl Pen {
    pub fn solid(colour: Colour, width: f64) -> Pen {
        Pen { colour, width, dashed: false }
    }
}

/// Shapes on white paper, the last on top.
#[derive(Default)]
pub struct Scene {
    pub width: u32,
    pub height: u32,
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn polygon(&mut self, points: Vec<Point>, fill: Colour, edge: Option<Colour>) {
        self.shapes.push(Shape::Polygon { points, fill, edge });
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, fill: Colour, edge: Option<Colour>) {
        let ((x, y), (w, h)) = (corner, size);
        self.polygon(vec![(x, y), (x + w, y), (x + w, y + h), (x, y + h)], fill, edge);
    }

    pub fn line(&mut self, points: Vec<Point>, pen: Pen) {
        if points.len() > 1 {
            self.shapes.push(Shape::Line { points, pen });
        }
    }

    pub fn arrowhead(&mut self, tip: Point, way: Point, size: f64, colour: Colour) {
        let base = along(tip, way, -size / length(way).max(f64::EPSILON));
        let (dx, dy) = between(base, tip);
        let wings = [0.33, -0.33].map(|side| along(base, (-dy, dx), side));
        self.polygon(vec![tip, wings[0], wings[1]], colour, None);
    }

    /// A disc in a white ring, so that it shows on any ground, with a label if that can be read.
    pub fn token(&mut self, centre: Point, radius: f64, fill: Colour, label: &str) {
        let ring = radius + (radius / 8.0).max(1.0);
        self.shapes.push(Shape::Disc { centre, radius: ring, fill: Colour::PAPER });
        self.shapes.push(Shape::Disc { centre, radius, fill });
        let size = (1.35 * radius).min(1.6 * radius / text_width(label, 1.0));
        if !label.is_empty() && size >= 6.0 {
            self.centred_text(centre, label, size, Colour::PAPER);
        }
    }

    pub fn text(&mut self, at: Point, text: &str, size: f64, colour: Colour) {
        self.shapes.push(Shape::Text { at, centred: false, text: text.to_owned(), size, colour });
    }

    pub fn centred_text(&mut self, at: Point, text: &str, size: f64, colour: Colour) {
        self.shapes.push(Shape::Text { at, centred: true, text: text.to_owned(), size, colour });
    }
}

pub fn text_width(text: &str, size: f64) -> f64 {
    unicode_width::UnicodeWidthStr::width(text) as f64 * ADVANCE * size
}

pub fn along(from: Point, way: Point, share: f64) -> Point {
    (from.0 + way.0 * share, from.1 + way.1 * share)
}

pub fn between(from: Point, to: Point) -> Point {
    (to.0 - from.0, to.1 - from.1)
}

pub fn length(way: Point) -> f64 {
    way.0.hypot(way.1)
}
