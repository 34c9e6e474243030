//! What can be seen from where: one line at a time, or all round by shadowcasting.

mod cast;
mod sector;
mod view;
mod window;

pub(crate) use view::Cone;

use crate::cells::Cells;
use crate::cells::line::{self, Crossing, Graze, Offset};
use crate::cells::shape::{Cell, Shape};
use crate::profile::rules::in_parts;
use crate::profile::view::View;
use crate::sorting::SortSmall;
use crate::types::cost::PRICE_ONE;
use crate::types::pos::Pos;
use crate::types::reach::Reach;
use cast::{Caster, Limit};

/// A map, with what blocks one profile's sight.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub cells: &'a Cells,
    pub view: &'a View,
}

impl Sight<'_> {
    /// Whether the shortest line between two centres crosses no opaque cell between them and no
    /// fence that stands both ways and blocks sight.
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        let shape = self.shape();
        let (from, to) = (shape.pos(a), shape.pos(b));
        let clear = |to| self.is_clear(from, Offset::between(shape, from, to), self.eye());
        from.z == to.z && shape.nearest_copies(from, to).any(clear)
    }

    /// The cells, sorted, that some source sees and has in reach. The sources must be sorted.
    pub fn in_reach(&self, sources: &[Cell], reach: Reach) -> Vec<Cell> {
        let limit = Limit::Steps { reach, diagonals: self.view.board.dirs > 4 };
        let mut seen = Vec::new();
        Caster::new(*self, limit).cast_from(sources, &mut seen);
        sort_cells(&mut seen);
        seen
    }

    #[inline]
    fn shape(&self) -> &Shape {
        &self.cells.shape
    }

    #[inline]
    fn is_opaque(&self, cell: Cell) -> bool {
        self.view.ground(self.cells, cell).opaque
    }

    /// How far above the ground the unit sees, if elevation can hide anything from it.
    #[inline]
    fn eye(&self) -> Option<Eye> {
        self.view.rules.eye.filter(|_| self.view.hilly).map(|eye| Eye(in_parts(eye) as i64))
    }

    fn has_screens(&self) -> bool {
        !self.view.fences.is_empty()
    }

    /// A bit for each direction in which a fence blocks sight out of a cell. It takes one each way.
    #[inline]
    fn screens(&self, cell: Cell) -> u8 {
        let seen_through = || self.view.clear_fences.get(&cell).copied().unwrap_or(0);
        self.view.fences.get(&cell).map_or(0, |sides| sides & !seen_through())
    }

    /// Whether sight cannot pass the side of a cell.
    #[inline]
    fn is_screened(&self, cell: Cell, dir: usize) -> bool {
        let back = |other| self.screens(other) >> (dir ^ 1) & 1 == 1;
        self.screens(cell) >> dir & 1 == 1 && self.shape().neighbor(cell, dir).is_some_and(back)
    }

    /// Whether nothing blocks the line that runs `way` from a cell, which may lie beyond a wrapped edge.
    fn is_clear(&self, from: Pos, way: Offset, eye: Option<Eye>) -> bool {
        let shape = self.shape();
        let (hex, screens) = (shape.layout.is_hex(), self.has_screens());
        let height = |cell: Cell| i64::from(self.cells.elevation(cell));
        let end = |pos: Pos| shape.resolve(pos).map_or(0, height);
        let (base, top, length) = (end(from), end(way.from(shape, from)), way.dot(way, hex));
        // The line comes nearest a centre at `offset.dot(way) / length` of the way along.
        let rises_above = |cell: Cell, offset: Offset, Eye(eye): Eye| {
            let above = (height(cell) - base) * length - (top - base) * offset.dot(way, hex);
            above > 0 && above * i64::from(PRICE_ONE) > eye * length
        };
        line::follow(shape, from, way, Graze::EitherSide, |Crossing { from, dir, to, offset }| {
            let hides =
                || self.is_opaque(to) || eye.is_some_and(|eye| rises_above(to, offset, eye));
            (offset == way || !hides()) && !(screens && self.is_screened(from, dir))
        })
    }
}

/// A height above the ground, in 1/1200ths of a unit of elevation.
#[derive(Clone, Copy)]
struct Eye(i64);

/// Sorts cells and drops repeats. Where they lie close together it takes linear time.
pub(crate) fn sort_cells(cells: &mut Vec<Cell>) {
    let (first, last) =
        cells.iter().fold((Cell::MAX, 0), |(low, high), &cell| (cell.min(low), cell.max(high)));
    let words = last.saturating_sub(first) as usize / 64 + 1;
    if words > 8 * cells.len() {
        cells.sort_small();
        return cells.dedup();
    }
    let mut bits = vec![0u64; words];
    for cell in cells.drain(..) {
        bits[(cell - first) as usize / 64] |= 1 << ((cell - first) % 64);
    }
    for (index, word) in (0..).zip(bits) {
        cells.extend(window::ones(word).map(|bit| first + 64 * index + bit as Cell));
    }
}
