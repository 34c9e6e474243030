//! Finds the cells whose centres an object holds.
//!
//! A centre exactly on a left or top edge is inside and one on a right or bottom edge is not, so
//! a box of one cell's size blocks one cell wherever it stands.

use std::ops::Range;

use super::cells::Area;
use super::geometry::Geometry;
use super::model::Object;
use super::scene::{Instance, Sheet};
use super::sprite::{Frame, Sprite};
use crate::error::{Result, refuse};
use crate::projection::{Affine, Coords, Point, Projection, Size};

/// Cells and polygon edges looked at, over all objects.
const MAX_WORK: u64 = 1 << 29;

#[derive(Clone, Copy)]
pub(super) enum Shape<'a> {
    Rectangle,
    Ellipse,
    Capsule,
    Polygon(&'a [Point]),
}

impl Instance<'_> {
    /// The object's shape, or the name of a kind that has no inside.
    pub fn shape(&self) -> std::result::Result<Shape<'_>, &'static str> {
        let shape = self.inherit(own_shape).unwrap_or(Ok(Shape::Rectangle))?;
        let size = self.size();
        match shape {
            Shape::Polygon([_, _, _, ..]) => Ok(shape),
            Shape::Polygon(_) => Err("polygons of under three points"),
            _ if size.width == 0.0 || size.height == 0.0 => Err("objects with no width or height"),
            _ if self.picture.is_some() => Ok(Shape::Rectangle),
            _ => Ok(shape),
        }
    }

    fn sprite(&self) -> Option<Sprite<'_>> {
        self.picture.and_then(|picture| Sprite::of(picture.gid, picture.catalog))
    }

    fn size(&self) -> Size {
        let tile = self.sprite().map_or(Size::square(0.0), |sprite| sprite.size);
        let side = |side: Option<f64>, tile: f64| side.filter(|&side| side != 0.0).unwrap_or(tile);
        Size {
            width: side(self.inherit(|object| object.width), tile.width),
            height: side(self.inherit(|object| object.height), tile.height),
        }
    }

    /// The corners of the shape or of the box round it, in its own coordinates.
    fn outline(&self, shape: Shape, geometry: &Geometry) -> Vec<Point> {
        let size @ Size { width, height } = self.size();
        match (shape, self.sprite()) {
            (Shape::Polygon(points), _) => points.to_vec(),
            (_, Some(sprite)) => sprite.as_object(size, geometry).footprint(geometry).into(),
            _ if self.picture.is_some() => {
                Frame::aligned(size, None, geometry).footprint(geometry).into()
            }
            _ => [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]
                .map(|[x, y]| Point { x, y })
                .into(),
        }
    }

    /// From the shape's own coordinates to those of objects. Tiled turns an object, and shifts its
    /// layer, on the screen, which on a slanted map is not the same as doing so on the ground.
    fn placement(&self, offset: Point, geometry: &Geometry) -> Affine {
        let screen = Affine { shift: Point::ZERO, ..geometry.screen };
        let turn = rotation(self.inherit(|object| object.rotation).unwrap_or(0.0));
        // A picture is upright on the screen, and any other shape lies on the ground.
        let own = if self.picture.is_some() { Affine::scale(Size::ONE) } else { screen };
        let to_ground = |vector| screen.undo(turn.apply(vector));
        let shift = Point::new(self.object.x, self.object.y) + screen.undo(offset);
        Affine { x: to_ground(own.x), y: to_ground(own.y), shift }
    }
}

fn own_shape(object: &Object) -> Option<std::result::Result<Shape<'_>, &'static str>> {
    Some(match object {
        Object { polygon: Some(points), .. } => Ok(Shape::Polygon(points)),
        Object { polyline: Some(_), .. } => Err("polylines"),
        Object { text: Some(_), .. } => Err("texts"),
        Object { point: Some(true), .. } => Err("points"),
        Object { ellipse: Some(true), .. } => Ok(Shape::Ellipse),
        Object { capsule: Some(true), .. } => Ok(Shape::Capsule),
        _ => return None,
    })
}

/// Clockwise on the screen. Sines are rounded, which makes quarter turns exact and leaves next to
/// no room for platforms' maths libraries to disagree.
fn rotation(degrees: f64) -> Affine {
    let (sin, cos) = (degrees % 360.0).to_radians().sin_cos();
    let [sin, cos] = [sin, cos].map(|value| (value * 1e12).round() / 1e12);
    Affine { x: Point::new(cos, sin), y: Point::new(-sin, cos), shift: Point::ZERO }
}

/// A block of cells.
struct Window {
    columns: Range<i64>,
    rows: Range<i64>,
}

pub(super) struct Raster<'a> {
    geometry: &'a Geometry,
    area: Area,
    work: u64,
}

impl<'a> Raster<'a> {
    pub fn new(geometry: &'a Geometry, area: Area) -> Self {
        Self { geometry, area, work: 0 }
    }

    /// Calls `mark` with the index of each cell held, and tells whether there was any.
    pub fn fill(
        &mut self,
        object: &Instance,
        sheet: &Sheet,
        mut mark: impl FnMut(usize),
    ) -> Result<bool> {
        let Ok(shape) = object.shape() else {
            return Ok(false);
        };
        let placement = object.placement(sheet.offset, self.geometry);
        let mut outline = object.outline(shape, self.geometry);
        outline.iter_mut().for_each(|point| *point = placement.apply(*point));
        if !outline.iter().all(|point| point.x.abs() < 1e15 && point.y.abs() < 1e15) {
            refuse!(
                "object {} has a position, size or rotation that is not a usable number",
                object.object.id
            );
        }
        let cells = self.geometry.upright();
        let Window { columns, rows } = self.bounds(&outline, &cells);
        let (width, height) = (columns.clone().count() as u64, rows.clone().count() as u64);
        self.work += (height + 1) * (width + 2 * outline.len() as u64);
        if self.work > MAX_WORK {
            refuse!(
                "the wall objects are too many and too large: they cover over {MAX_WORK} cells"
            );
        }

        let size = object.size();
        let mut any = false;
        let mut crossings = Vec::new();
        // Every second cell of a row has its centre at the same height, even with shifted columns.
        for first in rows.flat_map(|y| [0, 1].map(|x| Coords { x: columns.start + x, y })) {
            cross(&outline, cells.center(first).y, &mut crossings);
            for cell in (first.x..columns.end).step_by(2).map(|x| Coords { x, ..first }) {
                let center = cells.center(cell);
                let inside = match shape {
                    Shape::Ellipse | Shape::Capsule => {
                        is_in_round(shape, size, placement.undo(center))
                    }
                    _ => crossings.partition_point(|&edge| edge <= center.x) % 2 == 1,
                };
                if inside {
                    any = true;
                    mark(self.area.index(cell, sheet.floor));
                }
            }
        }
        Ok(any)
    }

    /// The cells of the map that an outline could touch.
    fn bounds(&self, outline: &[Point], cells: &Projection) -> Window {
        let touched = outline.iter().filter_map(|&point| cells.cell_at(point));
        let span = |axis: fn(Coords) -> i64, start: i64, length: u32| {
            let along = touched.clone().map(axis);
            let (low, high) = (along.clone().min().unwrap_or(0), along.max().unwrap_or(0));
            (low - 1).max(start)..(high + 2).min(start + i64::from(length))
        };
        let Area { x, y, width, height } = self.area;
        Window { columns: span(|cell| cell.x, x, width), rows: span(|cell| cell.y, y, height) }
    }
}

/// Where the outline's edges cross the level line at `y`, from left to right.
fn cross(outline: &[Point], y: f64, crossings: &mut Vec<f64>) {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossing = edges.filter(|(a, b)| (a.y <= y) != (b.y <= y));
    crossings.clear();
    crossings.extend(crossing.map(|(a, b)| a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y)));
    crossings.sort_unstable_by(f64::total_cmp);
}

/// Whether a point, from the top left corner of a box, is in the box's ellipse or capsule.
fn is_in_round(shape: Shape, size: Size, point: Point) -> bool {
    let half = Point::new(size.width.abs() / 2.0, size.height.abs() / 2.0);
    let radii = match shape {
        Shape::Capsule => Point::new(half.x.min(half.y), half.x.min(half.y)),
        _ => half,
    };
    let x = ((point.x - size.width / 2.0).abs() - (half.x - radii.x)).max(0.0) / radii.x;
    let y = ((point.y - size.height / 2.0).abs() - (half.y - radii.y)).max(0.0) / radii.y;
    x * x + y * y <= 1.0
}
