//! Where the map's floors lie in a picture, their cells, and the coordinates along their edges.

use std::ops::Range;

use anyhow::{Context, Result};
use gridway::{Layout, Pos};
use tiny_skia::{ColorU8, Pixmap};

use super::scene::{Point, Scene, Shape, text_width};
use crate::draw::colour::Colour;
use crate::draw::drawing::Drawing;
use crate::draw::viewport::{Room, Viewport};

/// The longest side of the map in pixels. Past it, cells are sampled.
const LONGEST: f64 = 4200.0;

/// From this many pixels a cell, each cell is a shape of its own; below it they are one bitmap.
pub const SHAPED: f64 = 8.0;

/// On a map with a longer side than this, an answer that fits a square of it is shown close up.
const CLOSE_UP: Room = Room { columns: 128, rows: 128 };

/// One panel for each floor that is shown, in rows like words.
pub struct Board {
    /// The cells that are shown.
    pub view: Viewport,
    pub floors: Vec<i32>,
    /// The top left corner of the first panel, and the size of all together.
    pub origin: Point,
    pub size: Point,
    /// The size of one panel.
    pub panel: Point,
    /// One cell's bounding box.
    pub cell: Point,
    /// The size of the text around the map, which grows with the picture.
    pub font: f64,
    pub layout: Layout,
    /// Where a panel's corner lies in the engine's world space.
    corner: Point,
    /// Panels in a row, and the way from each to the next across and down.
    across: usize,
    pitch: Point,
    titled: bool,
}

impl Board {
    pub fn new(drawing: &Drawing) -> Board {
        let (grid, layout, floors) = (drawing.grid, drawing.grid.layout(), drawing.floors());
        // Without an answer there is nothing to look at closely, and the whole map may show why.
        let close = drawing.is_answered().then(|| drawing.view(CLOSE_UP));
        let view = close.filter(|view| view.scale == 1).unwrap_or(Viewport::whole(grid));
        let across = panels_across(&view, floors.len());
        let down = floors.len().div_ceil(across);
        let cell = cell_size(layout, &view, across, down);

        // Where lines are shifted, either of the two outer rows or columns may reach farther out.
        let block = |x: i32, y: i32| {
            let block = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[dx, dy]| Pos::new(x + dx, y + dy));
            let block = block.into_iter().filter(|&at| view.block_of(at).is_some());
            block.flat_map(|at| layout.polygon(at, cell))
        };
        let corner = block(view.xs.start, view.ys.start)
            .fold((f64::MAX, f64::MAX), |least, (x, y)| (x.min(least.0), y.min(least.1)));
        let end = block(view.xs.end - 2, view.ys.end - 2)
            .fold(corner, |most, (x, y)| (x.max(most.0), y.max(most.1)));
        let panel = (end.0 - corner.0, end.1 - corner.1);
        let font = ((panel.0 * across as f64).max(panel.1 * down as f64) / 64.0).max(15.0).round();
        let titled = grid.floors() > 1;
        let left = (font + label_width(&view.ys, 0.8 * font)).ceil();
        let origin = (left, if titled { 3.5 * font } else { 2.0 * font }.ceil());
        let least = if titled { text_width("floor 1000", font) } else { 0.0 };
        let pitch = ((panel.0.max(least) + origin.0 + font).ceil(), (panel.1 + origin.1).ceil());
        let size = (
            pitch.0 * (across - 1) as f64 + panel.0.max(least),
            pitch.1 * (down - 1) as f64 + panel.1,
        );
        Board {
            view,
            floors,
            origin,
            size,
            panel,
            cell,
            font,
            layout,
            corner,
            across,
            pitch,
            titled,
        }
    }

    /// The width of a cell between its flat sides.
    pub fn side(&self) -> f64 {
        self.cell.0.min(self.cell.1) * if self.layout.is_staggered() { 0.9 } else { 1.0 }
    }

    pub fn shows(&self, cell: Pos) -> bool {
        self.view.block_of(cell).is_some() && self.floors.contains(&cell.z)
    }

    /// Every cell that is shown.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.floors.iter().flat_map(|&floor| self.view.cells(floor))
    }

    pub fn centre(&self, cell: Pos) -> Point {
        self.placed(self.layout.center(cell, self.cell), cell.z)
    }

    /// Where a point that is measured in cells lies in the picture.
    pub fn point(&self, point: gridway::Point) -> Point {
        self.placed((point.x * self.cell.0, point.y * self.cell.1), point.z)
    }

    /// Where a point of the engine's world space lies on a floor's panel.
    pub fn placed(&self, point: Point, floor: i32) -> Point {
        let (left, top) = self.panel_corner(floor);
        (point.0 - self.corner.0 + left, point.1 - self.corner.1 + top)
    }

    pub fn panel_corner(&self, floor: i32) -> Point {
        let index = self.floors.partition_point(|&shown| shown < floor);
        let (column, row) = ((index % self.across) as f64, (index / self.across) as f64);
        (self.origin.0 + column * self.pitch.0, self.origin.1 + row * self.pitch.1)
    }

    pub fn corners(&self, cell: Pos) -> Vec<Point> {
        let corners = self.layout.polygon(cell, self.cell);
        corners.into_iter().map(|corner| self.placed(corner, cell.z)).collect()
    }

    /// The cell that holds a point of a floor's panel, on the map or not.
    pub fn cell_at(&self, point: Point, floor: i32) -> Pos {
        let (left, top) = self.panel_corner(floor);
        let world = (point.0 - left + self.corner.0, point.1 - top + self.corner.1);
        self.layout.cell_at(world, self.cell).on_floor(floor)
    }

    pub fn add_cells(&self, scene: &mut Scene, drawing: &Drawing) -> Result<()> {
        if self.side() < SHAPED {
            return self
                .floors
                .iter()
                .try_for_each(|&floor| self.add_bitmap(scene, drawing, floor));
        }
        for cell in self.cells() {
            let fill = drawing.colour(cell).unwrap_or(Colour::PAPER);
            scene.polygon(self.corners(cell), fill, Some(fill.mix(fill.contrast(), 0.12)));
        }
        Ok(())
    }

    fn add_bitmap(&self, scene: &mut Scene, drawing: &Drawing, floor: i32) -> Result<()> {
        let (width, height) = (self.panel.0.ceil() as u32, self.panel.1.ceil() as u32);
        let mut pixels = Pixmap::new(width, height).context("the picture is too large")?;
        let mut last = (None, Colour::PAPER);
        let places = (0..height).flat_map(|y| (0..width).map(move |x| [x, y].map(f64::from)));
        for (pixel, [x, y]) in pixels.pixels_mut().iter_mut().zip(places) {
            let middle = (self.corner.0 + x + 0.5, self.corner.1 + y + 0.5);
            let cell = self.layout.cell_at(middle, self.cell).on_floor(floor);
            if last.0 != Some(cell) {
                last = (Some(cell), drawing.colour(cell).unwrap_or(Colour::PAPER));
            }
            let Colour([r, g, b]) = last.1;
            *pixel = ColorU8::from_rgba(r, g, b, 255).premultiply();
        }
        scene.shapes.push(Shape::Bitmap { at: self.panel_corner(floor), pixels });
        Ok(())
    }

    /// Names each floor, and numbers its columns and rows at round intervals that leave room for
    /// the digits.
    pub fn add_rulers(&self, scene: &mut Scene) {
        let size = 0.8 * self.font;
        let Viewport { xs, ys, .. } = &self.view;
        let numbered = |all: &Range<i32>, length: f64, room: f64| {
            let mut steps = (0..6).flat_map(|power| [1, 2, 5].map(|step| step * 10i32.pow(power)));
            let step = steps.find(|&step| length * f64::from(step) >= room * all.len() as f64);
            let round = all.clone().filter(|number| number % step.unwrap_or(i32::MAX) == 0);
            let round: Vec<_> = round.collect();
            if round.is_empty() { vec![all.start] } else { round }
        };
        for &floor in &self.floors {
            let (left, top) = self.panel_corner(floor);
            let centre = |x, y| self.centre(Pos::new(x, y).on_floor(floor));
            if self.titled {
                scene.text(
                    (left, top - 2.2 * self.font),
                    &format!("floor {floor}"),
                    self.font,
                    Colour::INK,
                );
            }
            for x in numbered(xs, self.panel.0, 1.6 * label_width(xs, size) + size) {
                let at = (centre(x, ys.start).0, top - size);
                scene.centred_text(at, &x.to_string(), size, Colour::FAINT);
            }
            for y in numbered(ys, self.panel.1, 2.0 * size) {
                let number = y.to_string();
                let at = (left - size / 2.0 - text_width(&number, size), centre(xs.start, y).1);
                scene.text(at, &number, size, Colour::FAINT);
            }
        }
    }
}

/// The width of the longest number in a span.
fn label_width(span: &Range<i32>, size: f64) -> f64 {
    text_width(&span.start.to_string(), size).max(text_width(&span.end.to_string(), size))
}

/// How many panels stand in a row, so that the picture is somewhat wider than high.
fn panels_across(view: &Viewport, panels: usize) -> usize {
    let shape = f64::from(view.columns()) / f64::from(view.rows());
    let oddness = |&across: &usize| {
        let down = panels.div_ceil(across);
        let gaps = (across * down - panels) as f64;
        (shape * across as f64 / down as f64 / 1.6).ln().abs() + gaps / 2.0
    };
    (1..=panels).min_by(|a, b| oddness(a).total_cmp(&oddness(b))).unwrap_or(1)
}

/// The bounding box of a cell, for a picture of so many panels.
fn cell_size(layout: Layout, view: &Viewport, across: usize, down: usize) -> Point {
    let (columns, rows) = (f64::from(view.columns()), f64::from(view.rows()));
    let tall = 2.0 / 3f64.sqrt();
    // In sides: the box, and the room that each further column and row takes.
    let (shape, step) = match layout {
        Layout::OddR | Layout::EvenR => ((1.0, tall), (1.0, 1.0)),
        Layout::OddQ | Layout::EvenQ => ((tall, 1.0), (1.0, 1.0)),
        Layout::StaggeredOddR | Layout::StaggeredEvenR => ((2.0, 1.0), (2.0, 0.5)),
        Layout::StaggeredOddQ | Layout::StaggeredEvenQ => ((2.0, 1.0), (1.0, 1.0)),
        _ => ((1.0, 1.0), (1.0, 1.0)),
    };
    let (width, height) = (columns * step.0 * across as f64, rows * step.1 * down as f64);
    let longer = width.max(height);
    // About a million pixels, in a picture that is not much wider than a screen.
    let side = (1024.0 / (width * height).sqrt()).min((1600.0 / longer).max(SHAPED)).floor();
    let least = if layout == Layout::Square { 2.0 } else { 4.0 };
    let side = side.clamp(least, 64.0).min(LONGEST / longer);
    let side = if side >= 1.0 { side.floor() } else { side };
    // A map that is one thin strip is stretched across, or nothing of it would show.
    ((side * shape.0).max(12.0 / columns), (side * shape.1).max(12.0 / rows))
}
