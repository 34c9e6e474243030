//! The map as one profile sees it, kept in step with every edit.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::board::{Board, Word};
use super::builder::Profile;
use super::census::Census;
use super::journal::Change;
use super::prices::{Ground, Prices};
use super::relaxation::{Relaxation, Relaxations};
use super::relief::Relief;
use super::rules::Rules;
use super::stairs::Stairs;
use super::step::{self, Compiled, StepRule, Tile, Window};
use super::tolls::NO_TOLLS;
use crate::cells::Cells;
use crate::cells::area::{Area, Size};
use crate::cells::palette::Swatch;
use crate::cells::shape::Cell;
use crate::types::cost::{STRAIGHT, gcd};
use crate::types::error::Result;
use crate::types::pos::Pos;

/// For each cell that has any, a bit for each of some of its sides.
pub(crate) type Sides = FxHashMap<Cell, u8>;

/// What an edit did to a board.
#[derive(Default)]
pub(crate) struct Changes {
    /// The positions that changed, each with the word that it had. One whose tolls or stairs
    /// changed is listed even if its word is the same.
    pub words: Vec<(Cell, Word)>,
    /// The same for the journal, with every position from which a step enters a repriced one.
    pub steps: Vec<Change>,
}

#[derive(Clone)]
pub(crate) struct View {
    pub profile: Profile,
    pub rules: Rules,
    pub prices: Prices,
    /// The fences that the profile heeds; those of them that have a cost; and those that can be
    /// seen through, as all that have a cost can.
    pub fences: Sides,
    pub paid_fences: Sides,
    pub clear_fences: Sides,
    /// Shared with fields and preparations until the next edit.
    pub board: Arc<Board>,
    /// Whether any cell has an elevation.
    pub hilly: bool,
    /// How many sides are fenced otherwise from one cell than from the other.
    one_way_fences: usize,
    /// Each cell's that is not 0.
    surcharges: Census,
    relaxations: Relaxations,
    window: Window,
}

impl View {
    pub fn new(cells: &Cells, profile: Profile) -> Result<Self> {
        let rules = Rules::new(&profile, cells.shape.dimensions().layout)?;
        let mut view = Self {
            prices: Prices::new(&profile, &cells.terrain)?,
            board: Arc::new(Board::new(cells.shape, &rules)),
            fences: Sides::default(),
            paid_fences: Sides::default(),
            clear_fences: Sides::default(),
            hilly: false,
            one_way_fences: 0,
            surcharges: Census::default(),
            relaxations: Relaxations::default(),
            window: Window::default(),
            profile,
            rules,
        };
        cells.surcharges.values().iter().for_each(|&surcharge| view.note_surcharge(0, surcharge));
        cells.fences.keys().for_each(|&(from, to)| view.note_fence(cells, from, to));
        cells.links.keys().for_each(|&(from, to)| _ = view.link_changed(cells, from, to));
        cells.shape.areas().for_each(|floor| view.compile(cells, floor, None));
        view.window = Window::default();
        view.relaxations = Relaxations::new(&view.board);
        Ok(view)
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.rules.place()
    }

    /// The simpler maps from which heuristics are made.
    #[inline]
    pub fn relaxations(&self) -> &[Relaxation] {
        self.relaxations.all(&self.board, self.prices.transitions.is_empty())
    }

    /// Whether a unit at a local position covers a local cell.
    pub fn covers(&self, position: Pos, cell: Pos) -> bool {
        let shape = &self.board.shape;
        let covers = |offset: i32, side: i32, wraps: bool, length: i32| {
            (0..side).contains(&if wraps { offset.rem_euclid(length) } else { offset })
        };
        shape.contains(cell)
            && cell.z == position.z
            && covers(cell.x - position.x, self.size().width, shape.wraps_x(), shape.width)
            && covers(cell.y - position.y, self.size().height, shape.wraps_y(), shape.height)
    }

    #[inline]
    pub fn ground(&self, cells: &Cells, cell: Cell) -> Ground {
        self.prices.ground(cells.terrain.swatch(cell))
    }

    /// A cell as the step rule sees it before any units are placed.
    #[inline(always)]
    pub fn tile(&self, cells: &Cells, cell: Cell) -> Tile {
        let mut price = self.ground(cells, cell).price;
        if !cells.surcharges.is_empty() && price != 0 {
            price = Word::price_of(Word::worth_of(price) + cells.surcharges.at(cell));
        }
        let fenced = sides(&self.fences, cell);
        let paid = if fenced == 0 { 0 } else { sides(&self.paid_fences, cell) };
        Tile { price, clear: price != 0, fenced, paid }
    }

    pub fn step_rule<'a>(&'a self, cells: &'a Cells) -> StepRule<'a> {
        let relief = self.has_relief(cells).then(|| Relief::new(cells, &self.prices, &self.rules));
        StepRule { shape: &cells.shape, rules: &self.rules, lengths: self.board.lengths, relief }
    }

    /// Whether any step may depend on both its ends.
    pub fn has_relief(&self, cells: &Cells) -> bool {
        self.rules.feels_slopes() && !cells.elevations.is_empty()
            || !self.prices.transitions.is_empty()
            || !self.paid_fences.is_empty()
    }

    /// Notes that a cell has gone from one terrain to another.
    pub fn note_terrain(&mut self, cells: &Cells, old: Swatch, new: Swatch) {
        if cells.terrain.count(new) == 1 {
            self.prices.admit(new, cells.terrain.terrain(new), &self.profile);
        }
        if cells.terrain.count(old) == 0 {
            self.prices.dismiss(old);
        }
    }

    /// Notes that a cell has gone from one surcharge to another.
    pub fn note_surcharge(&mut self, old: u32, new: u32) {
        if new != 0 {
            self.surcharges.add(new.into());
        }
        self.surcharges.remove(old.into());
    }

    /// Notes that a fence has come, gone or changed.
    pub fn note_fence(&mut self, cells: &Cells, from: Cell, to: Cell) {
        let Some(dir) = cells.shape.side(from, to) else { return };
        let one_way = |view: &Self| {
            let differs =
                |all: &Sides| (sides(all, from) >> dir ^ sides(all, to) >> (dir ^ 1)) & 1 == 1;
            usize::from(differs(&view.fences) || differs(&view.paid_fences))
        };
        self.one_way_fences -= one_way(self);
        let fence = cells.fences.get(&(from, to)).filter(|fence| self.profile.heeds(&fence.kind));
        let paid = fence.is_some_and(|fence| fence.cost.is_some());
        for (all, stands) in [
            (&mut self.fences, fence.is_some()),
            (&mut self.paid_fences, paid),
            (&mut self.clear_fences, paid || fence.is_some_and(|fence| fence.clear)),
        ] {
            match sides(all, from) & !(1 << dir) | u8::from(stands) << dir {
                0 => all.remove(&from),
                bits => all.insert(from, bits),
            };
        }
        self.one_way_fences += one_way(self);
    }

    /// Follows a link that has come, gone or changed.
    pub fn link_changed(&mut self, cells: &Cells, from: Cell, to: Cell) -> Change {
        let link = cells.links.get(&(from, to)).filter(|(_, kind)| self.profile.heeds(kind));
        let cost = link.map(|&(price, _)| u64::from(price) * STRAIGHT);
        let old = self.board.links_from(from).find(|link| link.far == to).map(|link| link.cost);
        Arc::make_mut(&mut self.board).set_link(from, to, cost);
        self.relaxations.forget();
        Change { cell: from, gain: cost.is_some_and(|cost| old.is_none_or(|old| cost < old)) }
    }

    /// Runs the step rule again round some cells, once all that changed in them has been noted.
    pub fn recompile(&mut self, cells: &Cells, edited: &[Area]) -> Changes {
        let mut changes = Changes { words: Vec::with_capacity(16), steps: Vec::with_capacity(24) };
        for &area in edited {
            self.compile(cells, step::around(area, &cells.shape, self.size()), Some(&mut changes));
        }
        let (board, Changes { words, steps }) = (&self.board, &mut changes);
        self.relaxations.update(board, words);
        for &(cell, old) in words.iter() {
            let new = board.words[cell as usize];
            if new.price() == old.price() {
                continue;
            }
            let gain = new.is_open() && (!old.is_open() || new.worth() < old.worth());
            if new.is_open() {
                board.steps().each_back(cell, |cell, _, _| steps.push(Change { cell, gain }));
            } else if new.is_irregular() {
                let sources =
                    board.links_into(cell).chain(board.stairs.far_ends(&board.shape, cell));
                steps.extend(sources.map(|cell| Change { cell, gain }));
            }
        }
        changes
    }

    fn compile(&mut self, cells: &Cells, area: Area, mut changes: Option<&mut Changes>) {
        self.hilly = !cells.elevations.is_empty();
        // The rule reads the view while the board is written, so the words are taken out meanwhile.
        let mut window = std::mem::take(&mut self.window);
        let board = Arc::make_mut(&mut self.board);
        let (mut words, mut tolls) =
            (std::mem::take(&mut board.words), std::mem::take(&mut board.tolls));
        let write = |Compiled { cell, price, exits, tolls: row }: Compiled| {
            let (old, count) = (words[cell as usize], words.len());
            let new = old.with(price, exits);
            words[cell as usize] = new;
            let row = row.or((!tolls.is_empty()).then_some(&NO_TOLLS));
            let retolled = row.filter(|&row| row != tolls.of(cell));
            if let Some(changes) = changes.as_mut().filter(|_| new != old || retolled.is_some()) {
                let cheaper = retolled
                    .is_some_and(|row| row.iter().zip(tolls.of(cell)).any(|(new, old)| new < old));
                let opened = new.is_open() && !old.is_open();
                changes.words.push((cell, old));
                changes
                    .steps
                    .push(Change { cell, gain: cheaper || opened || exits & !old.exits() != 0 });
            }
            if let Some(row) = retolled {
                tolls.replace(cell, row, count);
            }
        };
        window.apply(
            self.step_rule(cells),
            area,
            #[inline(always)]
            |cell| self.tile(cells, cell),
            write,
        );
        self.window = window;

        let asymmetric = self.one_way_fences > 0
            || self.rules.climb != self.rules.drop && self.hilly
            || self.prices.transitions.forbids_some();
        let board = Arc::make_mut(&mut self.board);
        (board.words, board.tolls, board.asymmetric) = (words, tolls, asymmetric);
        board.price_range = self.prices.range();
        board.price_range.most += self.surcharges.most().unwrap_or(0);
        board.least_step = self.prices.least_paid() * STRAIGHT;
        board.factor = gcd(self.prices.factor(), self.surcharges.factor()).max(1);
        if cells.shape.floors > 1 && self.profile.stairs.is_some() {
            self.compile_stairs(cells, area, changes);
        }
    }

    /// Works out the stairs up from an area's positions and down from them. A large unit needs them
    /// under every cell of its place.
    fn compile_stairs(&mut self, cells: &Cells, area: Area, mut changes: Option<&mut Changes>) {
        let (shape, size, floor) = (&cells.shape, self.size(), cells.shape.floor_len() as Cell);
        for z in (area.z - 1).max(0)..(area.z + 1).min(shape.floors - 1) {
            for lower in (Area { z, ..area }).positions().filter_map(|pos| shape.resolve(pos)) {
                let joined = |cell| {
                    self.ground(cells, cell).stairs && self.ground(cells, cell + floor).stairs
                };
                let stands = joined(lower)
                    && shape.place(lower, size).filter(|&cell| joined(cell)).count()
                        == size.cells();
                if stands == (self.board.stairs.at(lower) & Stairs::UP != 0) {
                    continue;
                }
                if let Some(changes) = &mut changes {
                    for cell in [lower, lower + floor] {
                        changes.words.push((cell, self.board.words[cell as usize]));
                        changes.steps.push(Change { cell, gain: stands });
                    }
                }
                Arc::make_mut(&mut self.board).toggle_stairs(lower);
            }
        }
    }
}

#[inline(always)]
fn sides(all: &Sides, cell: Cell) -> u8 {
    all.get(&cell).copied().unwrap_or(0)
}
