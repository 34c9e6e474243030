//! Chooses the part of a map that is shown, and at what scale.

use std::ops::Range;

use gridway::{Grid, Pos};

/// Cells of context that are kept around an answer when there is room.
const MARGIN: i32 = 6;

/// How many blocks there is room for.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub columns: i32,
    pub rows: i32,
}

/// A rectangle of cells, the same on every floor, cut into square blocks that are one glyph each.
#[derive(Clone, Debug, PartialEq)]
pub struct Viewport {
    pub xs: Range<i32>,
    pub ys: Range<i32>,
    /// Cells along a block's side.
    pub scale: i32,
}

impl Viewport {
    pub fn whole(grid: &Grid) -> Viewport {
        let Pos { x, y, .. } = grid.origin();
        Viewport { xs: x..x + grid.width() as i32, ys: y..y + grid.height() as i32, scale: 1 }
    }

    /// All of this if it fits the room; otherwise the focus and a margin, scaled down if even the
    /// focus alone does not fit. No part of the focus is ever cut off.
    pub fn fitted(self, room: Room, focus: impl Iterator<Item = Pos>) -> Viewport {
        if self.columns() <= room.columns && self.rows() <= room.rows {
            return self;
        }
        let join = |a: Range<i32>, b: Range<i32>| a.start.min(b.start)..a.end.max(b.end);
        let cells = focus.map(|Pos { x, y, .. }| Viewport { xs: x..x + 1, ys: y..y + 1, scale: 1 });
        let bounds =
            cells.reduce(|a, b| Viewport { xs: join(a.xs, b.xs), ys: join(a.ys, b.ys), ..a });
        let Viewport { xs, ys, .. } = bounds.unwrap_or(self.clone());
        let scale = blocks(&xs, room.columns).max(blocks(&ys, room.rows));
        let widen = |focus: Range<i32>, all: Range<i32>, room: i32| {
            let needed = focus.len() as i32;
            let length = (needed + 2 * MARGIN * scale).min(room * scale).min(all.len() as i32);
            let start = (focus.start - (length - needed) / 2).clamp(all.start, all.end - length);
            start..start + length
        };
        Viewport { xs: widen(xs, self.xs, room.columns), ys: widen(ys, self.ys, room.rows), scale }
    }

    /// Says which part of the map this is, unless it is all of it, cell for cell.
    pub fn note(&self, grid: &Grid) -> Option<String> {
        let scale = match self.scale {
            1 => String::new(),
            scale => format!(", {scale} × {scale} cells to a character (--out shows more)"),
        };
        let note = format!("Showing {self} of {} × {}{scale}.", grid.width(), grid.height());
        (*self != Viewport::whole(grid)).then_some(note)
    }

    /// Every cell in view on a floor, by rows.
    pub fn cells(&self, floor: i32) -> impl Iterator<Item = Pos> + use<> {
        let xs = self.xs.clone();
        self.ys.clone().flat_map(move |y| xs.clone().map(move |x| Pos::new(x, y).on_floor(floor)))
    }

    pub fn columns(&self) -> i32 {
        blocks(&self.xs, self.scale)
    }

    pub fn rows(&self) -> i32 {
        blocks(&self.ys, self.scale)
    }

    /// The column, row and floor of the block that holds a cell.
    pub fn block_of(&self, Pos { x, y, z, .. }: Pos) -> Option<Pos> {
        let block = || Pos::new((x - self.xs.start) / self.scale, (y - self.ys.start) / self.scale);
        (self.xs.contains(&x) && self.ys.contains(&y)).then(|| block().on_floor(z))
    }

    /// The cells of a block: all of a small one, and an even spread over a large one.
    pub fn samples(&self, block: Pos) -> Vec<Pos> {
        let span = |all: &Range<i32>, index: i32| {
            let start = all.start + index * self.scale;
            (start..all.end.min(start + self.scale)).step_by((self.scale as usize).div_ceil(8))
        };
        let line = |y| span(&self.xs, block.x).map(move |x| Pos::new(x, y).on_floor(block.z));
        span(&self.ys, block.y).flat_map(line).collect()
    }
}

impl std::fmt::Display for Viewport {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Viewport { xs, ys, .. } = self;
        write!(f, "x {} to {}, y {} to {}", xs.start, xs.end - 1, ys.start, ys.end - 1)
    }
}

/// How many blocks of so many cells cover a span.
fn blocks(span: &Range<i32>, size: i32) -> i32 {
    span.len().div_ceil(size as usize) as i32
}

#[test]
fn the_focus_always_shows_and_always_fits() {
    let mut random = oorandom::Rand32::new(1);
    let mut within = |span: Range<i32>| span.start + random.rand_range(0..span.len() as u32) as i32;
    for _ in 0..2000 {
        let [xs, ys] = [0; 2].map(|_| within(-200..0)..within(0..100) + 1);
        let room = Room { columns: within(1..80), rows: within(1..40) };
        let focus = [0; 2].map(|_| Pos::new(within(xs.clone()), within(ys.clone())));
        let map = Viewport { xs, ys, scale: 1 };
        let view = map.clone().fitted(room, focus.into_iter());
        assert!(view.columns() <= room.columns && view.rows() <= room.rows, "{view:?} in {room:?}");
        let corners =
            [Pos::new(view.xs.start, view.ys.start), Pos::new(view.xs.end - 1, view.ys.end - 1)];
        assert!(corners.iter().all(|&cell| map.block_of(cell).is_some()), "{view:?} on {map:?}");
        assert!(focus.iter().all(|&cell| view.block_of(cell).is_some()), "{view:?} of {focus:?}");
    }
}
