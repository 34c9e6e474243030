//! Paints a scene and writes it as PNG. The font is built in, so every machine gives one picture.

use ab_glyph::{Font, FontRef, OutlineCurve};
use anyhow::{Context, Result};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke,
    StrokeDash, Transform,
};

use super::scene::{ADVANCE, BASELINE, DASH, Pen, Point, Scene, Shape};
use crate::draw::colour::Colour;

/// The most points stroked in one go. Filling slows sharply on a path of very many edges.
const PIECE: usize = 256;

pub fn encode(scene: &Scene) -> Result<Vec<u8>> {
    let mut pixels = Pixmap::new(scene.width, scene.height).context("the picture is too large")?;
    pixels.fill(Color::WHITE);
    let font = FontRef::try_from_slice(dejavu::sans_mono::regular())?;
    let mut canvas = Canvas { pixels, font };
    for shape in &scene.shapes {
        canvas.draw(shape);
    }
    Ok(canvas.pixels.encode_png()?)
}

struct Canvas {
    pixels: Pixmap,
    font: FontRef<'static>,
}

impl Canvas {
    fn draw(&mut self, shape: &Shape) {
        let same = Transform::identity();
        match shape {
            Shape::Polygon { points, fill, edge } => {
                let path = through(points.iter().chain(points.first()));
                self.fill(path.as_ref(), *fill, same);
                if let Some(edge) = *edge {
                    self.stroke(path, Pen::solid(edge, 1.0));
                }
            }
            Shape::Line { points, pen } => {
                for first in (0..points.len() - 1).step_by(PIECE) {
                    self.stroke(through(points[first..].iter().take(PIECE + 1)), *pen);
                }
            }
            Shape::Disc { centre: (x, y), radius, fill } => {
                let disc = PathBuilder::from_circle(*x as f32, *y as f32, *radius as f32);
                self.fill(disc.as_ref(), *fill, same);
            }
            Shape::Traveller { frames, radius, fill, .. } => {
                self.draw(&Shape::Disc { centre: frames[0].at, radius: *radius, fill: *fill });
            }
            Shape::Text { at, centred, text, size, colour } => {
                let width = text.chars().count() as f64 * ADVANCE * size;
                let left = if *centred { at.0 - width / 2.0 } else { at.0 };
                self.write((left, at.1 + BASELINE * size), text, *size, *colour);
            }
            Shape::Bitmap { at: (x, y), pixels } => {
                let paint = PixmapPaint::default();
                self.pixels.draw_pixmap(*x as i32, *y as i32, pixels.as_ref(), &paint, same, None);
            }
        }
    }

    fn fill(&mut self, path: Option<&Path>, colour: Colour, transform: Transform) {
        if let Some(path) = path {
            self.pixels.fill_path(path, &paint(colour), FillRule::Winding, transform, None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, pen: Pen) {
        let dash = || StrokeDash::new(vec![(DASH * pen.width) as f32; 2], 0.0);
        let stroke = Stroke {
            width: pen.width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: pen.dashed.then(dash).flatten(),
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixels.stroke_path(
                &path,
                &paint(pen.colour),
                &stroke,
                Transform::identity(),
                None,
            );
        }
    }

    /// Writes text from the left end of its baseline.
    fn write(&mut self, (left, baseline): Point, text: &str, size: f64, colour: Colour) {
        let scale = size as f32 / self.font.units_per_em().unwrap_or(2048.0);
        for (index, character) in text.chars().enumerate() {
            let x = left + index as f64 * ADVANCE * size;
            // A font's y grows upward.
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, x as f32, baseline as f32);
            self.fill(self.glyph(character).as_ref(), colour, place);
        }
    }

    /// A character's outline in the font's own units. A space has none.
    fn glyph(&self, character: char) -> Option<Path> {
        let mut path = PathBuilder::new();
        for curve in self.font.outline(self.font.glyph_id(character))?.curves {
            let (OutlineCurve::Line(start, _)
            | OutlineCurve::Quad(start, ..)
            | OutlineCurve::Cubic(start, ..)) = curve;
            if path.last_point().is_none_or(|last| (last.x, last.y) != (start.x, start.y)) {
                path.move_to(start.x, start.y);
            }
            match curve {
                OutlineCurve::Line(_, a) => path.line_to(a.x, a.y),
                OutlineCurve::Quad(_, a, b) => path.quad_to(a.x, a.y, b.x, b.y),
                OutlineCurve::Cubic(_, a, b, c) => path.cubic_to(a.x, a.y, b.x, b.y, c.x, c.y),
            }
        }
        path.finish()
    }
}

/// The path through some points, or `None` if it has no extent.
fn through<'a>(mut points: impl Iterator<Item = &'a Point>) -> Option<Path> {
    let mut path = PathBuilder::new();
    let &(x, y) = points.next()?;
    path.move_to(x as f32, y as f32);
    points.for_each(|&(x, y)| path.line_to(x as f32, y as f32));
    path.finish()
}

fn paint(Colour([r, g, b]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, 255);
    paint
}
