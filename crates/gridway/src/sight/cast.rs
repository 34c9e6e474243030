//! Shadowcasting with exact slopes, which sees just the centres that a line of sight reaches.
//!
//! Going out through a sector ring by ring, each opaque cell or fence takes an open range of slopes
//! out of the closed ranges that are still lit.
//!
//! The end of a lit range has light on one side all the way, which is enough. Only a range that has
//! shrunk to one slope may have been pinched shut at a corner, so its line is followed cell by cell.

use super::Sight;
use super::sector::{Beam, Geometry, HEXAGONS, Place, SQUARES, Sector, Slope};
use super::window::{Line, Span, Spot, Window, ones};
use crate::cells::line::Offset;
use crate::cells::shape::{Cell, MAX_SIDE};
use crate::types::choices::Wrap;
use crate::types::cost::gcd;
use crate::types::pos::Pos;
use crate::types::reach::Reach;

/// How far from its source a cell may be.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    /// In open-ground steps. With `diagonals`, or on hexagons, a cell's depth is its steps.
    Steps { reach: Reach, diagonals: bool },
    /// The square of the distance between centres, on squares.
    Squared(u64),
}

impl Limit {
    pub fn depth(self) -> i32 {
        let depth = match self {
            Self::Steps { reach, .. } => reach.max.into(),
            Self::Squared(squared) => squared.isqrt(),
        };
        depth.min(2 * u64::from(MAX_SIDE)) as i32
    }

    /// How far from column 0 the cells at this depth may be.
    #[inline]
    fn columns(self, depth: i32) -> Span {
        match self {
            Self::Steps { reach, diagonals: true } if depth < reach.min as i32 => Span::new(0, -1),
            Self::Steps { reach, diagonals: true } => Span::new(0, reach.max as i32),
            Self::Steps { reach, .. } => {
                Span::new(reach.min as i32, reach.max as i32).moved(-depth)
            }
            // The root of a whole number below 2^52 never rounds up to a whole number.
            Self::Squared(squared) => {
                Span::new(0, ((squared - (depth as u64).pow(2)) as f64).sqrt() as i32)
            }
        }
    }
}

/// One ring of one sector.
#[derive(Clone, Copy)]
struct Ring {
    sector: Sector,
    depth: i32,
    line: Line,
    /// Where along the line column 0 is.
    zero: i32,
    /// The columns that are near enough, less those within `too_near` of column 0.
    allowed: Span,
    too_near: i32,
}

pub(super) struct Caster<'a> {
    sight: Sight<'a>,
    geometry: &'static Geometry,
    limit: Limit,
    /// Whether an opaque cell is also seen beside a seen clear one that is no further away.
    pub shows_walls: bool,
    window: Window<'a>,
    source: Pos,
    /// The beams that reach the next ring, and room for those that pass it.
    beams: Vec<Beam>,
    passed: Vec<Beam>,
    shadows: Vec<Beam>,
}

impl<'a> Caster<'a> {
    pub fn new(sight: Sight<'a>, limit: Limit) -> Self {
        Self {
            sight,
            geometry: if sight.shape().layout.is_hex() { &HEXAGONS } else { &SQUARES },
            limit,
            shows_walls: false,
            window: Window::new(sight),
            source: Pos::default(),
            beams: Vec::new(),
            passed: Vec::new(),
            shadows: Vec::new(),
        }
    }

    /// Adds what sorted sources see, with repeats. Those that are close together share a window.
    pub fn cast_from(&mut self, sources: &[Cell], seen: &mut Vec<Cell>) {
        let (shape, depth) = (self.sight.cells.shape, self.limit.depth());
        for floor in sources.chunk_by(|&a, &b| shape.pos(a).z == shape.pos(b).z) {
            let apart = (2 * depth as usize + 1).saturating_pow(2).saturating_mul(floor.len());
            let shared = self.window.open(floor, depth) <= apart;
            for group in floor.chunks(if shared { floor.len() } else { 1 }) {
                if !shared {
                    self.window.open(group, depth);
                }
                for &source in group {
                    self.source = shape.pos(source);
                    self.geometry.sectors.iter().for_each(|&sector| self.cast(sector, depth));
                }
                self.window.list_seen(seen);
            }
        }
    }

    fn cast(&mut self, sector: Sector, deepest: i32) {
        let origin = sector.family.spot(self.sight.shape().layout.to_axial(self.source));
        let Some(mut ring) = self.ring(sector, origin, 0) else { return };
        self.beams.clear();
        self.beams.push(Beam { low: Slope(self.geometry.lowest, 1), high: Slope(1, 1) });
        while !self.beams.is_empty() {
            let next =
                (ring.depth < deepest).then(|| self.ring(sector, origin, ring.depth + 1)).flatten();
            if ring.depth == 0 {
                self.light(&ring, next.as_ref(), Span::new(0, 0));
            } else {
                self.pass_fences(&ring, self.geometry.near_sides);
                for index in 0..self.beams.len() {
                    self.pass_cells(&ring, next.as_ref(), self.beams[index]);
                }
                self.turn();
                self.pass_fences(&ring, self.geometry.flanks);
            }
            let Some(next) = next else { return };
            ring = next;
        }
    }

    #[inline]
    fn turn(&mut self) {
        std::mem::swap(&mut self.beams, &mut self.passed);
        self.passed.clear();
    }

    #[inline]
    fn ring(&mut self, sector: Sector, origin: Spot, depth: i32) -> Option<Ring> {
        let line = self.window.line(sector.family, origin.line + depth * sector.sense)?;
        let Span { first: least, last: most } = self.limit.columns(depth);
        let mut allowed = Span::new(-most, most);
        if self.sight.shape().wrap != Wrap::None {
            allowed = allowed.and(self.nearest_copies(sector, depth));
        }
        Some(Ring {
            sector,
            depth,
            line,
            zero: origin.along + depth * sector.shift,
            allowed,
            too_near: least - 1,
        })
    }

    /// The columns at which a wrapped map's cells are no further than they are the other way round.
    fn nearest_copies(&self, sector: Sector, depth: i32) -> Span {
        let (shape, mut span) = (self.sight.shape(), Span::new(0, 0).grown(depth + 1));
        let from_source = |pos: Pos| {
            let (at, source) = (shape.layout.lattice(pos), shape.layout.lattice(self.source));
            [at.0 - source.0, at.1 - source.1]
        };
        let [zero, one] =
            [0, 1].map(|column| from_source(sector.offset(depth, column).from(shape, self.source)));
        let periods = from_source(self.source.moved(2 * shape.width, 2 * shape.height))
            .map(|twice| twice / 2);
        for axis in (0..2).filter(|&axis| [shape.wraps_x(), shape.wraps_y()][axis]) {
            let (at, step, half) = (zero[axis], one[axis] - zero[axis], periods[axis] / 2);
            let (at, step) = if step < 0 { (-at, -step) } else { (at, step) };
            span = span.and(match step {
                0 if at.abs() <= half => span,
                0 => Span::new(0, -1),
                _ => Span::new(
                    -(half + at).div_euclid(step) as i32,
                    (half - at).div_euclid(step) as i32,
                ),
            });
        }
        span
    }

    /// The columns whose cells may cast a shadow on a beam, as places along the ring's line.
    #[inline]
    fn touched(&self, ring: &Ring, centres: Span) -> Span {
        let sector = Span::new(self.geometry.lowest * ring.depth, ring.depth);
        centres.grown(1).and(sector).moved(ring.zero).and(ring.line.along)
    }

    /// Lights the centres in a beam, and passes on what the ring's opaque cells leave of it.
    #[inline]
    fn pass_cells(&mut self, ring: &Ring, next: Option<&Ring>, mut beam: Beam) {
        let (depth, mut centres) = (ring.depth, beam.centres(ring.depth));
        let Span { mut first, last } = self.touched(ring, centres);
        if first > last {
            return;
        }
        let obstacle = self
            .window
            .find(ring.line, Span::new(first, last), |strip| strip.opaque | strip.screened);
        if !beam.low.is_below(beam.high) {
            if !centres.is_empty() && !self.ray_passes(ring, centres.first) {
                return;
            }
        } else if obstacle <= last && self.geometry.lowest < 0 {
            // A square's diagonal passes a corner of the cell beside its end, in the same ring.
            if centres.first == -depth && self.is_pinched(ring, -1) {
                (centres.first, beam.low) = (1 - depth, Slope(1 - 2 * depth, 2 * depth + 1));
            }
            if centres.last == depth && self.is_pinched(ring, 1) {
                (centres.last, beam.high) = (depth - 1, Slope(2 * depth - 1, 2 * depth + 1));
            }
        }
        self.light(ring, next, centres);
        first = obstacle;
        while first <= last {
            let wall = self.window.find(ring.line, Span::new(first, last), |strip| strip.opaque);
            first = self.window.find(ring.line, Span::new(wall, last), |strip| !strip.opaque);
            if wall < first {
                let columns = Span::new(wall, first - 1).moved(-ring.zero);
                beam.shade(self.geometry.shadow(depth, columns), &mut self.passed);
            }
        }
        beam.keep(&mut self.passed);
    }

    #[inline]
    fn is_pinched(&mut self, ring: &Ring, side: i32) -> bool {
        let beside = ring.zero + side * (ring.depth - 1);
        let found = self
            .window
            .find(ring.line, Span::new(beside, beside), |strip| strip.opaque | strip.screened);
        found == beside && !self.ray_passes(ring, side * ring.depth)
    }

    /// Whether the line to a centre is clear from the last centre that it passed.
    #[inline(never)]
    fn ray_passes(&self, ring: &Ring, column: i32) -> bool {
        let parts = gcd(ring.depth as u64, column.unsigned_abs().into()) as i32;
        let (depth, last) = (ring.depth / parts, column / parts);
        let from = ring
            .sector
            .offset(ring.depth - depth, column - last)
            .from(self.sight.shape(), self.source);
        self.sight.is_clear(from, ring.sector.offset(depth, last), None)
    }

    /// Takes the shadows of the fences on these sides of the ring's cells out of every beam.
    #[inline]
    fn pass_fences(&mut self, ring: &Ring, sides: &[[Place; 3]]) {
        if self.sight.has_screens() {
            (0..self.beams.len())
                .for_each(|index| self.shade_by_fences(ring, sides, self.beams[index]));
            self.turn();
        }
    }

    fn shade_by_fences(&mut self, ring: &Ring, sides: &[[Place; 3]], mut beam: Beam) {
        let touched = self.touched(ring, beam.centres(ring.depth));
        let Self { sight, geometry, window, source, passed, shadows, .. } = self;
        let shape = sight.shape();
        window.each(ring.line, touched, |strip, mask, base| {
            for column in ones(strip.screened & mask).map(|bit| base + bit - ring.zero) {
                let cell =
                    shape.resolve(ring.sector.offset(ring.depth, column).from(shape, *source));
                for &[through, a, b] in sides {
                    let way = ring.sector.offset(through.0, through.1);
                    let dir = shape.dirs().iter().position(|&dir| Offset::new(dir) == way);
                    if cell.zip(dir).is_some_and(|(cell, dir)| sight.is_screened(cell, dir)) {
                        shadows.push(geometry.between((ring.depth, column), [a, b]));
                    }
                }
            }
            true
        });
        shadows.drain(..).for_each(|shadow| beam.shade(shadow, passed));
        beam.keep(passed);
    }

    /// Marks as seen those of the lit columns that are within the limit and not hidden by higher ground.
    #[inline]
    fn light(&mut self, ring: &Ring, next: Option<&Ring>, columns: Span) {
        let columns = columns.and(ring.allowed);
        if ring.too_near < 0 {
            self.mark(ring, columns);
        } else {
            for side in [
                Span::new(columns.first, -ring.too_near - 1),
                Span::new(ring.too_near + 1, columns.last),
            ] {
                self.mark(ring, columns.and(side));
            }
        }
        if self.shows_walls {
            self.show_walls(ring, next, columns);
        }
    }

    #[inline]
    fn mark(&mut self, ring: &Ring, columns: Span) {
        let (sight, source, eye) = (&self.sight, self.source, self.sight.eye());
        self.window.each(ring.line, columns.moved(ring.zero), |strip, mask, base| {
            if eye.is_none() {
                strip.seen |= mask;
            }
            for bit in ones(mask & !strip.seen) {
                let way = ring.sector.offset(ring.depth, base + bit - ring.zero);
                strip.seen |= u64::from(sight.is_clear(source, way, eye)) << bit;
            }
            true
        });
    }

    /// Marks the opaque cells that lie just beyond the clear ones among these columns.
    fn show_walls(&mut self, ring: &Ring, next: Option<&Ring>, columns: Span) {
        let Span { mut first, last } = columns.moved(ring.zero).and(ring.line.along);
        while first <= last {
            let clear = self.window.find(ring.line, Span::new(first, last), |strip| !strip.opaque);
            first = self.window.find(ring.line, Span::new(clear, last), |strip| strip.opaque);
            if clear == first {
                return;
            }
            let (low, high) = (clear - ring.zero, first - 1 - ring.zero);
            let (beyond, rings) = match self.geometry.lowest {
                0 => (Span::new(low, high + 1), [None, next]),
                _ => (
                    Span::new(low - i32::from(low <= 0), high + i32::from(high >= 0)),
                    [Some(ring), next],
                ),
            };
            for ring in rings.into_iter().flatten() {
                self.window.each(
                    ring.line,
                    beyond.and(ring.allowed).moved(ring.zero),
                    |strip, mask, _| {
                        strip.seen |= strip.opaque & mask;
                        true
                    },
                );
            }
        }
    }
}
