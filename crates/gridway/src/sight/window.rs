//! The part of one floor that shadows are cast on, as lines of bits in each of the lattice's
//! directions. A line's cells are read from the map only when a ray gets near them.

use super::Sight;
use crate::cells::line::Offset;
use crate::cells::shape::{Cell, Shape};
use crate::types::pos::Pos;

/// Lines of constant `q`, of constant `r` and, on hexagons, of constant `q + r`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Family {
    Q,
    R,
    S,
}

/// A cell as a line of a family and a place along it.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub line: i32,
    pub along: i32,
}

impl Family {
    #[inline]
    pub fn spot(self, (q, r): (i32, i32)) -> Spot {
        match self {
            Self::Q => Spot { line: q, along: r },
            Self::R => Spot { line: r, along: q },
            Self::S => Spot { line: q + r, along: q },
        }
    }

    #[inline]
    pub fn offset(self, Spot { line, along }: Spot) -> Offset {
        Offset::new(match self {
            Self::Q => (line, along),
            Self::R => (along, line),
            Self::S => (along, line - along),
        })
    }
}

/// From one number to another, both included.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub first: i32,
    pub last: i32,
}

impl Span {
    #[inline]
    pub fn new(first: i32, last: i32) -> Self {
        Self { first, last }
    }

    fn of(values: impl Iterator<Item = i32>) -> Self {
        values.fold(Self::new(i32::MAX, i32::MIN), |span, at| {
            Self::new(span.first.min(at), span.last.max(at))
        })
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self::new(self.first.max(other.first), self.last.min(other.last))
    }

    #[inline]
    pub fn grown(self, by: i32) -> Self {
        Self::new(self.first - by, self.last + by)
    }

    #[inline]
    pub fn moved(self, by: i32) -> Self {
        Self::new(self.first + by, self.last + by)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.first > self.last
    }

    pub fn len(self) -> usize {
        (self.last - self.first + 1) as usize
    }
}

/// 64 cells of a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Strip {
    /// Cells off the map count as opaque.
    pub opaque: u64,
    /// The cells with a fence that may block sight.
    pub screened: u64,
    pub seen: u64,
    known: bool,
}

/// One family's share of a window.
#[derive(Clone, Default)]
pub(super) struct Lines {
    pub lines: Span,
    pub along: Span,
    /// One more than the index of each line's first strip; 0 until it has any.
    starts: Vec<u32>,
}

/// A line that has its strips.
#[derive(Clone, Copy)]
pub(super) struct Line {
    family: Family,
    number: i32,
    start: usize,
    pub along: Span,
}

pub(super) struct Window<'a> {
    sight: Sight<'a>,
    /// The cell at axial coordinates (0, 0), on the window's floor.
    anchor: Pos,
    families: [Lines; 3],
    strips: Vec<Strip>,
    /// The strips that have been read, each with its first cell.
    known: Vec<(u32, Family, Spot)>,
}

impl<'a> Window<'a> {
    pub fn new(sight: Sight<'a>) -> Self {
        let anchor = sight.shape().layout.from_axial((0, 0));
        Self { sight, anchor, families: Default::default(), strips: Vec::new(), known: Vec::new() }
    }

    /// Starts afresh round sources on one floor, which see no further than `depth` lines. Returns the
    /// window's area.
    pub fn open(&mut self, sources: &[Cell], depth: i32) -> usize {
        let shape = self.sight.shape();
        self.anchor.z = shape.pos(sources[0]).z;
        let families = &[Family::Q, Family::R, Family::S][..shape.sides() / 2];
        for (lines, &family) in self.families.iter_mut().zip(families) {
            let spot = |pos: Pos| family.spot(shape.layout.to_axial(pos));
            let (rim, spots) =
                (rim(shape).map(spot), sources.iter().map(|&cell| spot(shape.pos(cell))));
            let span = |pick: fn(Spot) -> i32| {
                Span::of(spots.clone().map(pick))
                    .grown(depth)
                    .and(Span::of(rim.into_iter().map(pick)).grown(2))
            };
            (lines.lines, lines.along) = (span(|spot| spot.line), span(|spot| spot.along));
            lines.starts.clear();
            lines.starts.resize(lines.lines.len(), 0);
        }
        self.strips.clear();
        self.known.clear();
        self.families[0].lines.len().saturating_mul(self.families[0].along.len())
    }

    /// A line, if it is in the window.
    #[inline]
    pub fn line(&mut self, family: Family, number: i32) -> Option<Line> {
        let Lines { lines, along, starts } = &mut self.families[family as usize];
        let start = starts.get_mut((number - lines.first) as usize)?;
        if *start == 0 {
            *start = self.strips.len() as u32 + 1;
            self.strips.resize(self.strips.len() + along.len().div_ceil(64), Strip::default());
        }
        Some(Line { family, number, start: *start as usize - 1, along: *along })
    }

    /// Calls `visit(strip, mask, place of its first cell)` for the strips that hold a span of a line,
    /// until it returns false.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn each(
        &mut self,
        line: Line,
        span: Span,
        mut visit: impl FnMut(&mut Strip, u64, i32) -> bool,
    ) {
        let Span { mut first, last } = span.and(line.along).moved(-line.along.first);
        while first <= last {
            let (index, base) =
                (line.start + (first >> 6) as usize, line.along.first + (first & !63));
            if !self.strips[index].known {
                self.read(line, index, base);
            }
            let end = last.min(first | 63);
            let mask = u64::MAX << (first & 63) & u64::MAX >> (63 - (end & 63));
            if !visit(&mut self.strips[index], mask, base) {
                return;
            }
            first = end + 1;
        }
    }

    /// The first place in a span whose bit `pick` sets, or else one past the span.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn find(&mut self, line: Line, span: Span, pick: impl Fn(&Strip) -> u64) -> i32 {
        let mut found = span.last + 1;
        self.each(line, span, |strip, mask, base| {
            let bits = pick(strip) & mask;
            if bits != 0 {
                found = base + bits.trailing_zeros() as i32;
            }
            bits == 0
        });
        found
    }

    /// Adds the cells that have been seen, some of them more than once.
    pub fn list_seen(&self, seen: &mut Vec<Cell>) {
        for &(index, family, first) in &self.known {
            let bits = self.strips[index as usize].seen;
            match self.stride(family, first, 64 - bits.leading_zeros() as i32) {
                Some((cell, stride)) => {
                    seen.extend(ones(bits).map(|bit| cell + stride * bit as Cell))
                }
                None => seen.extend(ones(bits).filter_map(|bit| self.cell(family, first, bit))),
            }
        }
    }

    #[inline]
    pub fn cell(&self, family: Family, first: Spot, further: i32) -> Option<Cell> {
        let (shape, spot) = (self.sight.shape(), Spot { along: first.along + further, ..first });
        shape.resolve(family.offset(spot).from(shape, self.anchor))
    }

    /// A cell's index and that of each next one less its own, where so many are evenly spaced on the map.
    #[inline]
    fn stride(&self, family: Family, first: Spot, count: i32) -> Option<(Cell, Cell)> {
        let (shape, Offset { q, r }) = (self.sight.shape(), family.offset(first));
        let (pos, (dx, dy)) = (
            Pos::new(q, r).on_floor(self.anchor.z),
            if family == Family::Q { (0, 1) } else { (1, 0) },
        );
        let even = shape.layout == crate::Layout::Square
            && shape.contains(pos)
            && shape.contains(pos.moved(dx * (count - 1), dy * (count - 1)));
        even.then(|| (shape.cell(pos), (dx + dy * shape.width) as Cell))
    }

    #[inline(never)]
    fn read(&mut self, line: Line, index: usize, base: i32) {
        let (sight, first) = (self.sight, Spot { line: line.number, along: base });
        let count = (line.along.last - base + 1).min(64);
        let mut strip = Strip { known: true, ..Strip::default() };
        match self.stride(line.family, first, count).filter(|_| !sight.has_screens()) {
            Some((cell, stride)) => {
                let opaque = |bit: Cell| u64::from(sight.is_opaque(cell + stride * bit)) << bit;
                strip.opaque = (0..count as Cell).map(opaque).sum();
            }
            None => {
                for bit in 0..count {
                    let cell = self.cell(line.family, first, bit);
                    strip.opaque |= u64::from(cell.is_none_or(|cell| sight.is_opaque(cell))) << bit;
                    strip.screened |=
                        u64::from(cell.is_some_and(|cell| sight.screens(cell) != 0)) << bit;
                }
            }
        }
        self.strips[index] = strip;
        self.known.push((index as u32, line.family, first));
    }
}

/// The corners of all that can be seen: the map, and half of it again beyond each edge that wraps.
fn rim(shape: &Shape) -> [Pos; 4] {
    let ends = |wraps: bool, side: i32| {
        if wraps { [-side / 2 - 1, side + side / 2] } else { [0, side - 1] }
    };
    let (xs, ys) = (ends(shape.wraps_x(), shape.width), ends(shape.wraps_y(), shape.height));
    [0, 1, 2, 3].map(|corner| Pos::new(xs[corner % 2], ys[corner / 2]))
}

/// The places of a word's set bits, lowest first.
#[inline]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = i32> {
    (0..bits.count_ones()).map(move |_| {
        let place = bits.trailing_zeros() as i32;
        bits &= bits - 1;
        place
    })
}
