//! The cells that a straight line between two centres crosses, in exact arithmetic.
//!
//! It works in axial coordinates, where every layout is a lattice and straight lines stay straight.

use std::f64::consts::SQRT_2;

use super::shape::{Cell, Shape};
use crate::types::choices::{Layout, Wrap};
use crate::types::pos::Pos;

/// The way from one cell to another, in axial coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offset {
    pub q: i32,
    pub r: i32,
}

/// An offset as so many steps in each of two neighbouring directions, the greater number first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Legs {
    pub dirs: [usize; 2],
    pub counts: [i32; 2],
}

impl Offset {
    #[inline]
    pub fn new((q, r): (i32, i32)) -> Self {
        Self { q, r }
    }

    #[inline]
    pub fn between(shape: &Shape, from: Pos, to: Pos) -> Self {
        let (from, to) = (shape.layout.to_axial(from), shape.layout.to_axial(to));
        Self { q: to.0 - from.0, r: to.1 - from.1 }
    }

    /// Between two cells, the short way round if the map wraps.
    #[inline]
    pub fn shortest(shape: &Shape, from: Cell, to: Cell) -> Self {
        let (from, to) = (shape.pos(from), shape.pos(to));
        let nearest = || shape.nearest_copies(from, to).next().unwrap_or(to);
        Self::between(shape, from, if shape.wrap == Wrap::None { to } else { nearest() })
    }

    /// Where the offset leads from a cell, which may be beyond the edges.
    #[inline]
    pub fn from(self, shape: &Shape, pos: Pos) -> Pos {
        let (q, r) = shape.layout.to_axial(pos);
        shape.layout.from_axial((q + self.q, r + self.r)).on_floor(pos.z)
    }

    #[inline]
    pub fn plus(self, (q, r): (i32, i32)) -> Self {
        Self { q: self.q + q, r: self.r + r }
    }

    /// Twice the dot product in the plane, where cells that share a side are 1 apart.
    #[inline]
    pub fn dot(self, other: Self, hex: bool) -> i64 {
        let [q, r, other_q, other_r] = [self.q, self.r, other.q, other.r].map(i64::from);
        2 * (q * other_q + r * other_r) + if hex { q * other_r + r * other_q } else { 0 }
    }

    #[inline]
    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.q) * i64::from(other.r) - i64::from(self.r) * i64::from(other.q)
    }

    /// The fewest steps that make up the offset, for a unit with 4, 6 or 8 directions.
    #[inline]
    pub fn legs(self, dirs: usize) -> Legs {
        let Self { q, r } = self;
        let along = |dir: usize, count: i32| (dir + usize::from(count < 0), count.abs());
        let shorter = q.abs().min(r.abs());
        let (dq, dr) = (shorter * q.signum(), shorter * r.signum());
        let slant = match dirs {
            8 if (q < 0) == (r < 0) => Some(along(4, dr)),
            8 => Some(along(6, dr)),
            6 if shorter > 0 && (q < 0) != (r < 0) => Some(along(4, dr)),
            _ => None,
        };
        let [first, second] = match slant {
            Some(slant) if q == dq => [slant, along(2, r - dr)],
            Some(slant) => [slant, along(0, q - dq)],
            None => [along(0, q), along(2, r)],
        };
        let [major, minor] = if first.1 >= second.1 { [first, second] } else { [second, first] };
        Legs { dirs: [major.0, minor.0], counts: [major.1, minor.1] }
    }
}

/// The width and height of a cell whose sides are all alike, where neighbours' centres are 1 apart.
pub(crate) fn regular_cell(layout: Layout) -> (f64, f64) {
    let long = 2.0 / 3f64.sqrt();
    match (layout.is_hex(), layout.in_columns()) {
        (true, true) => (long, 1.0),
        (true, false) => (1.0, long),
        _ if layout.is_staggered() => (SQRT_2, SQRT_2),
        _ => (1.0, 1.0),
    }
}

/// How a line may pass exactly through a corner or along an edge.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Graze {
    EitherSide,
    BothSides,
}

/// A line's passage through the side between two cells.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub from: Cell,
    pub dir: usize,
    pub to: Cell,
    /// Where `to` is, from the line's start.
    pub offset: Offset,
}

/// A cell on the line.
#[derive(Clone, Copy)]
struct Walker {
    offset: Offset,
    cell: Option<Cell>,
    /// How far its centre lies from the line, toward the minor direction.
    error: i64,
}

/// Whether `cross` allows every crossing on the line that runs `way` from a cell, which may lie beyond
/// a wrapped edge. A crossing off the map is never allowed.
///
/// Two walkers follow the line, nudged a hair to either side. They part only where it runs through
/// a corner or along an edge, and meet again in the next cell whose inside it crosses. The same
/// cells and sides come up from either end, so the answer does not depend on the direction.
#[inline]
pub(crate) fn follow(
    shape: &Shape,
    from: Pos,
    way: Offset,
    graze: Graze,
    mut cross: impl FnMut(Crossing) -> bool,
) -> bool {
    let (Legs { dirs: [major, minor], counts }, dirs) = (way.legs(shape.sides()), shape.dirs());
    let [long, short] = counts.map(i64::from);
    // Errors count halves of a cell on squares and thirds on hexagons, so that corners have whole
    // ones. Below `low` the line leaves in the minor direction, and above `high`, which only a
    // hexagon can reach, in the one on the major direction's other side.
    let (scale, low, high, widest) = match shape.layout.is_hex() {
        true => (3, short - long, long + 2 * short, 2 * long + short),
        false => (2, short - long, i64::MAX / 4, long + short),
    };
    let aside = (dirs[major].0 - dirs[minor].0, dirs[major].1 - dirs[minor].1);
    let aside = dirs.iter().position(|&dir| dir == aside).unwrap_or(major);
    let mut walk = |mut at: Walker, nudge: i64| {
        let (mut clear, mut grazed) = (true, false);
        loop {
            grazed |= at.error == low || at.error == high;
            let (dir, change) = match 2 * at.error + nudge {
                error if error < 2 * low => (minor, long),
                error if error > 2 * high => (aside, -long - short),
                _ => (major, -short),
            };
            let offset = at.offset.plus(dirs[dir]);
            let cell = shape.resolve(offset.from(shape, from));
            clear = clear
                && at
                    .cell
                    .zip(cell)
                    .is_some_and(|(from, to)| cross(Crossing { from, dir, to, offset }));
            at = Walker { offset, cell, error: at.error + scale * change };
            if at.error.abs() < widest {
                return (at, clear, grazed);
            }
        }
    };
    let mut at = Walker { offset: Offset::default(), cell: shape.resolve(from), error: 0 };
    while at.offset != way {
        let mut nudge = -1;
        at = loop {
            let (next, clear, grazed) = walk(at, nudge);
            if grazed && nudge < 0 && clear == (graze == Graze::BothSides) {
                nudge = 1;
            } else if clear {
                break next;
            } else {
                return false;
            }
        };
    }
    true
}
