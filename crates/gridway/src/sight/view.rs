//! A field of view: what is in line of sight, with the walls round it, perhaps narrowed to a cone.

use super::cast::{Caster, Limit};
use super::{Sight, sort_cells};
use crate::cells::line::{self, Offset};
use crate::cells::shape::{Cell, Shape};
use crate::types::choices::Wrap;
use crate::types::pos::Pos;
use crate::types::reach::Reach;

/// The directions within half an arc of one.
#[derive(Clone, Copy)]
pub(crate) struct Cone {
    /// Unit vectors: the anticlockwise edge, the middle and the clockwise edge.
    ways: [(f64, f64); 3],
    reflex: bool,
}

/// The cosine and the sine, by their series: the same bits everywhere, and less code than the library's.
fn unit_vector(degrees: f64) -> (f64, f64) {
    let angle = (degrees - 360.0 * (degrees / 360.0).round()).to_radians();
    (1..=32)
        .rev()
        .map(|n| angle / f64::from(n))
        .fold((1.0, 0.0), |(x, y), by| (1.0 - by * y, by * x))
}

impl Cone {
    /// Both are in degrees, and the direction is clockwise from east.
    pub fn new(direction: f64, arc: f64) -> Self {
        let way = |turn: f64| unit_vector(direction % 360.0 + turn * arc / 2.0);
        Self { ways: [-1.0, 0.0, 1.0].map(way), reflex: arc > 180.0 }
    }

    /// A centre on an edge is inside, by a margin far above the error in a sine.
    fn holds(&self, shape: &Shape, from: Pos, to: Pos) -> bool {
        let size = line::regular_cell(shape.layout);
        let (from, to) = (shape.layout.center(from, size), shape.layout.center(to, size));
        let (x, y) = (to.0 - from.0, to.1 - from.1);
        let ([first, middle, last], margin) = (self.ways, -1e-9);
        let (after, before) =
            (first.0 * y - first.1 * x >= margin, last.1 * x - last.0 * y >= margin);
        if self.reflex {
            after || before
        } else {
            after && before && middle.0 * x + middle.1 * y >= margin
        }
    }
}

impl Sight<'_> {
    /// Adds the cells that sorted sources see within a radius, some of them more than once.
    pub fn view(&self, sources: &[Cell], radius: f64, cone: Option<Cone>, seen: &mut Vec<Cell>) {
        let (shape, radius) = (self.shape(), radius.min(1e6));
        // The margin lets a radius that was worked out as a square root take in that distance.
        let limit = match shape.layout.is_hex() {
            true => Limit::Steps { reach: Reach::from(radius as u32), diagonals: true },
            false => Limit::Squared((radius * radius * (1.0 + 1e-15)) as u64),
        };
        // The caster shows walls beside what it lights, and knows of none round the far side of a map.
        let meets_itself = |wraps: bool, side: i32| wraps && 2 * limit.depth() + 2 >= side;
        let mut caster = Caster::new(*self, limit);
        caster.shows_walls = self.eye().is_none()
            && !meets_itself(shape.wraps_x(), shape.width)
            && !meets_itself(shape.wraps_y(), shape.height);
        if caster.shows_walls && cone.is_none() {
            return caster.cast_from(sources, seen);
        }
        let mut own = Vec::new();
        for &source in sources {
            let from = shape.pos(source);
            caster.cast_from(&[source], &mut own);
            if !caster.shows_walls {
                self.add_walls(from, limit, &mut own);
            }
            let inside = |cell: Cell, cone: Cone| match shape.wrap {
                Wrap::None => cone.holds(shape, from, shape.pos(cell)),
                _ => shape
                    .nearest_copies(from, shape.pos(cell))
                    .any(|to| cone.holds(shape, from, to)),
            };
            seen.extend(own.drain(..).filter(|&cell| cone.is_none_or(|cone| inside(cell, cone))));
            if seen.len() > 2 * shape.len() {
                sort_cells(seen);
            }
        }
    }

    /// Adds each opaque cell that touches a seen clear one that is no further away.
    fn add_walls(&self, from: Pos, limit: Limit, seen: &mut Vec<Cell>) {
        let shape = self.shape();
        let way = |cell: Cell| {
            let to = shape.nearest_copies(from, shape.pos(cell)).next();
            Offset::between(shape, from, to.unwrap_or(from))
        };
        let steps = |way: Offset| way.legs(6).counts.iter().sum::<i32>();
        let shows = |clear: Offset, wall: Offset| match limit {
            Limit::Steps { .. } => steps(clear) < steps(wall) && steps(wall) <= limit.depth(),
            Limit::Squared(squared) => {
                clear.q.abs() <= wall.q.abs()
                    && clear.r.abs() <= wall.r.abs()
                    && wall.dot(wall, false) as u64 <= 2 * squared
            }
        };
        for index in 0..seen.len() {
            let cell = seen[index];
            if !self.is_opaque(cell) {
                let round = (0..shape.dirs().len()).filter_map(|dir| shape.neighbor(cell, dir));
                seen.extend(
                    round.filter(|&wall| self.is_opaque(wall) && shows(way(cell), way(wall))),
                );
            }
        }
    }
}
