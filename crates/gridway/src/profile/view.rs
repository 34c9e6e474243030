//! The map as one profile sees it, kept in step with every edit.

use rustc_hash::FxHashMap;

use super::board::{Board, Word};
use super::builder::{Profile, Rules};
use super::prices::{Ground, Prices};
use super::step::{self, Tile, Window};
use crate::cells::Cells;
use crate::cells::area::{Area, Size};
use crate::cells::line::{self, Graze};
use crate::cells::palette::Swatch;
use crate::cells::shape::Cell;
use crate::types::cost::STRAIGHT;
use crate::types::error::Result;
use crate::types::pos::Pos;

/// The positions that an edit changed, each with the word that it had. One whose tolls or stairs
/// changed is listed even if its word is the same.
pub(crate) type Changes = Vec<(Cell, Word)>;

#[derive(Clone)]
pub(crate) struct View {
    pub profile: Profile,
    pub rules: Rules,
    pub prices: Prices,
    /// For each cell that has any, a bit for each direction fenced against this profile.
    pub fences: FxHashMap<Cell, u8>,
    pub board: Board,
    window: Window,
}

impl View {
    pub fn new(cells: &Cells, profile: Profile) -> Result<Self> {
        let rules = profile.rules(cells.shape.layout)?;
        let mut view = Self {
            prices: Prices::new(&profile, &cells.terrain)?,
            board: Board::new(cells.shape, &rules),
            fences: FxHashMap::default(),
            window: Window::default(),
            profile,
            rules,
        };
        cells.fences.keys().for_each(|&(from, to)| view.note_fence(cells, from, to));
        cells.links.keys().for_each(|&(from, to)| view.link_changed(cells, from, to));
        view.compile(cells, cells.shape.area(), |_, _| {});
        view.window = Window::default();
        Ok(view)
    }

    #[inline]
    pub fn size(&self) -> Size {
        Size { width: self.rules.size as i32, height: self.rules.size as i32 }
    }

    /// Whether a unit at `position` covers a cell.
    pub fn covers(&self, position: Pos, cell: Pos) -> bool {
        let shape = &self.board.shape;
        let covers = |offset: i32, side: i32, wraps: bool, length: i32| {
            (0..side).contains(&if wraps { offset.rem_euclid(length) } else { offset })
        };
        shape.contains(cell)
            && covers(cell.x - position.x, self.size().width, shape.wraps_x(), shape.width)
            && covers(cell.y - position.y, self.size().height, shape.wraps_y(), shape.height)
    }

    #[inline]
    pub fn ground(&self, cells: &Cells, cell: Cell) -> Ground {
        self.prices.ground(cells.terrain.swatch(cell))
    }

    /// A cell as the step rule sees it before any units are placed.
    #[inline]
    pub fn tile(&self, cells: &Cells, cell: Cell) -> Tile {
        tile(cells, &self.prices, &self.fences, cell)
    }

    pub fn terrain_changed(
        &mut self,
        cells: &Cells,
        cell: Cell,
        old: Swatch,
        new: Swatch,
    ) -> Changes {
        if cells.terrain.count(new) == 1 {
            self.prices.admit(new, cells.terrain.terrain(new), &self.profile);
        }
        if cells.terrain.count(old) == 0 {
            self.prices.dismiss(old);
        }
        self.recompile(cells, cell, 0)
    }

    pub fn fence_changed(&mut self, cells: &Cells, from: Cell, to: Cell) -> Changes {
        self.note_fence(cells, from, to);
        self.recompile(cells, from, 1)
    }

    pub fn link_changed(&mut self, cells: &Cells, from: Cell, to: Cell) {
        let link = cells.links.get(&(from, to)).filter(|(_, kind)| self.profile.heeds(kind));
        self.board.set_link(from, to, link.map(|&(price, _)| u64::from(price) * STRAIGHT));
    }

    /// Whether the shortest line between two centres crosses no opaque cell between them and no
    /// two-way fence.
    pub fn sees(&self, cells: &Cells, a: Cell, b: Cell) -> bool {
        let shape = &cells.shape;
        let fenced = |cell, dir| self.is_fenced(cell, dir);
        let cross = |from: Cell, dir: usize, to: Cell| {
            (to == b || !self.ground(cells, to).opaque)
                && !(fenced(from, dir) && fenced(to, dir ^ 1))
        };
        let from = shape.pos(a);
        let mut ends = shape.nearest_copies(from, shape.pos(b));
        ends.any(|to| line::follow(shape, (from, to), Graze::EitherSide, cross))
    }

    fn is_fenced(&self, cell: Cell, dir: usize) -> bool {
        self.fences.get(&cell).is_some_and(|bits| bits >> dir & 1 == 1)
    }

    fn note_fence(&mut self, cells: &Cells, from: Cell, to: Cell) {
        let Some(dir) = cells.shape.side(from, to) else { return };
        let stands = cells.fences.get(&(from, to)).is_some_and(|kind| self.profile.heeds(kind));
        if stands != self.is_fenced(from, dir) {
            let one_way = stands != self.is_fenced(to, dir ^ 1);
            let count = &mut self.board.one_way_fences;
            *count = if one_way { *count + 1 } else { *count - 1 };
        }
        let others = self.fences.get(&from).map_or(0, |bits| bits & !(1 << dir));
        match others | u8::from(stands) << dir {
            0 => self.fences.remove(&from),
            bits => self.fences.insert(from, bits),
        };
    }

    fn recompile(&mut self, cells: &Cells, cell: Cell, reach: i32) -> Changes {
        let mut changes = Changes::with_capacity(16);
        let area = step::around(cells.shape.pos(cell), reach, &self.rules);
        self.compile(cells, area, |cell, old| changes.push((cell, old)));
        changes
    }

    fn compile(&mut self, cells: &Cells, area: Area, mut changed: impl FnMut(Cell, Word)) {
        let Self { board, prices, fences, rules, window, .. } = self;
        board.price_range = prices.range;
        board.factor = prices.factor.max(1);
        let tile = |cell| tile(cells, prices, fences, cell);
        window.apply((&cells.shape, rules), area, tile, |cell, price, exits| {
            let word = &mut board.words[cell as usize];
            let old = std::mem::replace(word, word.with(price, exits));
            if old != *word {
                changed(cell, old);
            }
        });
    }
}

#[inline(always)]
fn tile(cells: &Cells, prices: &Prices, fences: &FxHashMap<Cell, u8>, cell: Cell) -> Tile {
    let price = prices.ground(cells.terrain.swatch(cell)).price;
    Tile { price, clear: price != 0, fenced: fences.get(&cell).copied().unwrap_or(0) }
}
