//! The step rule, written once: which steps leave a position, and what each costs.
//!
//! It runs over a rectangle of positions at a time: the whole map when a profile is added, a few
//! cells round an edit, and a few round each unit that a question lists. Searches read its results,
//! so layout, fences, corners, slopes and size cost a search nothing.

use super::board::Word;
use super::relief::{End, Relief};
use super::rules::Rules;
use super::tolls::{LONG, NO_TOLLS, SHORT, TollRow};
use crate::cells::area::{Area, Size};
use crate::cells::shape::{Cell, Shape};
use crate::types::choices::{Corners, Layout};
use crate::types::cost::STRAIGHT;
use crate::types::pos::Pos;

/// What the rule needs to know of one cell. The default is a cell off the map.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    /// As a word has it: 0 if the cell is closed.
    pub price: u32,
    /// Whether a diagonal step may pass the cell as a corner.
    pub clear: bool,
    /// A bit for each direction in which a fence stands, and for each of those that has a cost.
    pub fenced: u8,
    pub paid: u8,
}

/// The rule's result for one position. A closed one has exits too, since a unit may start on it.
pub(crate) struct Compiled<'a> {
    pub cell: Cell,
    /// As a word has it: 0 if the position is closed.
    pub price: u32,
    /// A bit for each direction in which a step leaves it.
    pub exits: u8,
    /// None where the map has nothing that could make a toll.
    pub tolls: Option<&'a TollRow>,
}

/// One profile's rule on one map.
#[derive(Clone, Copy)]
pub(crate) struct StepRule<'a> {
    pub(super) shape: &'a Shape,
    pub(super) rules: &'a Rules,
    pub(super) lengths: [u64; 8],
    pub(super) relief: Option<Relief<'a>>,
}

/// Each diagonal with the two straight directions that make up its detours.
const DIAGONALS: [(usize, usize, usize); 4] = [(4, 0, 2), (5, 1, 3), (6, 1, 2), (7, 0, 3)];

/// A tile's flags: the sides that count as fenced in the low six bits, then these.
const OPEN: u8 = 1 << 6;
const CLEAR: u8 = 1 << 7;

/// The rule's working memory: a copy of the cells round the rectangle, with any wrap undone.
#[derive(Clone, Default)]
pub(crate) struct Window {
    /// The cells in a row of the window, and each direction's difference of index for either parity.
    stride: usize,
    strides: [[i32; 8]; 2],
    tiles: Vec<Tile>,
    flags: Vec<u8>,
    /// With relief, each cell as the end of a step, and the directions that the relief forbids.
    ends: Vec<End>,
    forbidden: Vec<u8>,
    /// The exits of each single cell, were it of either parity.
    exits: [Vec<u8>; 2],
    /// For a large unit, the price of the place whose top left each cell is.
    places: Vec<u32>,
}

/// The positions whose steps or price can depend on the cells of `area`, or on their fences.
pub(crate) fn around(area: Area, shape: &Shape, size: Size) -> Area {
    let margin = shape.step_span();
    let (left, top) = (margin + size.width - 1, margin + size.height - 1);
    let size = Size { width: left + area.width + margin, height: top + area.height + margin };
    Area::place(area.corner().moved(-left, -top), size)
}

/// Fills `values` with one for each cell of an area, by rows; the default where it is off the map.
#[inline]
fn gather<T: Default>(values: &mut Vec<T>, shape: &Shape, area: Area, value: impl Fn(Cell) -> T) {
    values.clear();
    let (left, right) = (area.x, area.x + area.width);
    for y in area.y..area.y + area.height {
        let pos = |x| Pos::new(x, y).on_floor(area.z);
        let inside = match (0..shape.height).contains(&y) {
            true => left.max(0)..right.min(shape.width),
            false => left..left,
        };
        let beyond = |x| shape.resolve(pos(x)).map_or_else(T::default, &value);
        values.extend((left..inside.start).map(beyond));
        values.extend(inside.clone().map(|x| value(shape.cell(pos(x)))));
        values.extend((inside.end..right).map(beyond));
    }
}

impl Window {
    /// Calls `out` for each position of `area` that is on the map.
    pub fn apply(
        &mut self,
        rule: StepRule,
        area: Area,
        tile: impl Fn(Cell) -> Tile + Copy,
        mut out: impl FnMut(Compiled),
    ) {
        const BAND: i32 = 32;
        let (shape, size, rim) = (rule.shape, rule.rules.place(), rule.shape.step_span());
        for top in (area.y..area.y + area.height).step_by(BAND as usize) {
            let band = Area { y: top, height: BAND.min(area.y + area.height - top), ..area };
            let (width, height) = (band.width + size.width - 1, band.height + size.height - 1);
            let size_with_rim = Size { width: width + 2 * rim, height: height + 2 * rim };
            let window = Area::place(band.corner().moved(-rim, -rim), size_with_rim);
            gather(&mut self.tiles, shape, window, tile);
            self.find_cell_exits(rule, window);
            if size != Size::ONE {
                self.price_places(size);
            }
            for y in 0..band.height {
                for x in 0..band.width {
                    let pos = band.corner().moved(x, y);
                    let Some(cell) = shape.resolve(pos) else { continue };
                    let (at, parity) =
                        ((y + rim) as usize * self.stride + (x + rim) as usize, shape.parity(pos));
                    let (price, exits) = match size {
                        Size::ONE => (self.tiles[at].price, self.exits[parity][at]),
                        _ => (self.places[at], self.place_exits(at, rule.rules)),
                    };
                    match rule.relief {
                        None => out(Compiled { cell, price, exits, tolls: None }),
                        Some(relief) => {
                            let tolls = self.tolls(rule, relief, at, parity, exits);
                            out(Compiled { cell, price, exits, tolls: Some(&tolls) });
                        }
                    }
                }
            }
        }
    }

    /// The steps that a unit of one cell can take from each cell but those on the window's rim.
    fn find_cell_exits(&mut self, StepRule { shape, rules, relief, .. }: StepRule, window: Area) {
        (self.stride, self.strides) = (window.width as usize, shape.strides(window.width));
        let flags = |tile: &Tile| {
            tile.fenced | (OPEN * u8::from(tile.price != 0)) | (CLEAR * u8::from(tile.clear))
        };
        self.flags.clear();
        self.flags.extend(self.tiles.iter().map(flags));
        if let Some(relief) = relief {
            gather(&mut self.ends, shape, window, |cell| relief.end(cell));
            self.forbidden.clear();
            for (at, pos) in window.positions().enumerate() {
                // From the rim some strides lead astray, and nothing reads those bits.
                let strides = &self.strides[shape.parity(pos)][..rules.moves as usize];
                let forbidden = strides.iter().rfold(0, |bits, &stride| {
                    let to = self.ends.get(at.wrapping_add_signed(stride as isize));
                    bits << 1 | u8::from(to.is_some_and(|&to| relief.forbids(self.ends[at], to)))
                });
                self.forbidden.push(forbidden);
                self.flags[at] |= forbidden & ((1 << shape.sides()) - 1);
            }
        }
        let first = shape.step_span() as usize * (self.stride + 1);
        for parity in 0..if shape.layout == Layout::Square { 1 } else { 2 } {
            let (exits, strides) = (&mut self.exits[parity], &self.strides[parity]);
            cell_exits(&self.flags, first, strides, rules, exits);
            if relief.is_none() {
                continue;
            }
            // A fence with a cost bars a diagonal's detours, and not the straight step itself.
            for at in first..exits.len() - first {
                for dir in directions(self.tiles[at].paid) {
                    let there = self.tiles[at.wrapping_add_signed(strides[dir] as isize)];
                    exits[at] |= u8::from(there.price != 0) << dir;
                }
                exits[at] &= !self.forbidden[at];
            }
        }
    }

    /// A place is closed if it holds a closed cell or a fence that cannot be crossed, and costs as
    /// much as its dearest cell.
    fn price_places(&mut self, size: Size) {
        let (tiles, stride) = (&self.tiles[..], self.stride);
        let (width, height) = (size.width as usize, size.height as usize);
        let any_fence = tiles.iter().any(|tile| tile.fenced != 0);
        let price = |at: usize| {
            let mut dearest = 0;
            for dy in 0..height {
                for (dx, tile) in tiles[at + dy * stride..][..width].iter().enumerate() {
                    let inward = || {
                        let sides = [dx + 1 < width, dx > 0, dy + 1 < height, dy > 0];
                        sides.iter().rev().fold(0, |bits, &inside| bits << 1 | u8::from(inside))
                    };
                    if tile.price == 0 || any_fence && tile.fenced & !tile.paid & inward() != 0 {
                        return 0;
                    }
                    dearest = Word::worth_of(tile.price).max(dearest);
                }
            }
            Word::price_of(dearest)
        };
        self.places.clear();
        self.places.extend((0..tiles.len() - (height - 1) * stride - (width - 1)).map(price));
    }

    /// The window's cells under a unit.
    fn covered(&self, at: usize, rules: &Rules) -> impl Iterator<Item = usize> + use<> {
        let (stride, width) = (self.stride, rules.width as usize);
        (0..rules.height as usize).flat_map(move |dy| at + dy * stride..at + dy * stride + width)
    }

    /// A large unit steps to an open position when every cell that it covers could take that step.
    fn place_exits(&self, at: usize, rules: &Rules) -> u8 {
        let shared = self.covered(at, rules).fold(u8::MAX, |all, at| all & self.exits[0][at]);
        let open =
            |dir: usize| self.places[at.wrapping_add_signed(self.strides[0][dir] as isize)] != 0;
        shared & (0..rules.moves as usize).fold(0, |bits, dir| bits | u8::from(open(dir)) << dir)
    }

    /// A unit pays the dearest of the steps that the cells it covers take. The toll is what that
    /// comes to beyond the dearest price in its new place times the length.
    fn tolls(
        &self,
        rule: StepRule,
        relief: Relief,
        at: usize,
        parity: usize,
        exits: u8,
    ) -> TollRow {
        let mut tolls = NO_TOLLS;
        for dir in directions(exits) {
            let toll = |length: u64| {
                let (mut dearest, mut plain) = (0, 0);
                for from in self.covered(at, rule.rules) {
                    let to = from.wrapping_add_signed(self.strides[parity][dir] as isize);
                    let crosses_fence = self.tiles[from].paid >> dir & 1 == 1;
                    let charge = relief.charge(self.ends[from], self.ends[to], crosses_fence);
                    let price = i64::from(Word::worth_of(self.tiles[to].price));
                    dearest = dearest.max((price + charge.price) * length as i64 + charge.flat);
                    plain = plain.max(price * length as i64);
                }
                dearest - plain
            };
            tolls[dir] = toll(rule.lengths[dir]);
            if dir >= 4 && rule.rules.alternates() {
                (tolls[SHORT + dir % 4], tolls[LONG + dir % 4]) =
                    (toll(STRAIGHT), toll(2 * STRAIGHT));
            }
        }
        tolls
    }
}

/// The directions whose bits are set.
fn directions(bits: u8) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
    rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
}

/// The steps that a unit of one cell can take from each cell but the `first` at either end of the
/// window. It goes over them all for one direction at a time, which the compiler turns into vector instructions.
fn cell_exits(flags: &[u8], first: usize, strides: &[i32; 8], rules: &Rules, exits: &mut Vec<u8>) {
    let count = flags.len() - 2 * first;
    exits.clear();
    exits.resize(flags.len(), 0);
    let (exits, here) = (&mut exits[first..][..count], &flags[first..][..count]);
    let toward = |dir: usize| &flags[first.wrapping_add_signed(strides[dir] as isize)..][..count];
    let unfenced = |flags: u8, dir: usize| flags & 1 << dir == 0;
    let (open, clear) = (|flags: u8| flags & OPEN != 0, |flags: u8| flags & CLEAR != 0);

    for dir in 0..if rules.moves == 6 { 6 } else { 4 } {
        for ((exits, &here), &there) in exits.iter_mut().zip(here).zip(toward(dir)) {
            *exits |= u8::from(unfenced(here, dir) & open(there)) << dir;
        }
    }
    let (avoid, squeeze) = (rules.corners == Corners::Avoid, rules.corners == Corners::Squeeze);
    for (dir, across, down) in DIAGONALS.into_iter().filter(|_| rules.moves == 8) {
        let (a, b, there) = (toward(across), toward(down), toward(dir));
        for (at, exits) in exits.iter_mut().enumerate() {
            let by_a =
                unfenced(here[at], across) & unfenced(a[at], down) & (squeeze | clear(a[at]));
            let by_b =
                unfenced(here[at], down) & unfenced(b[at], across) & (squeeze | clear(b[at]));
            let passes = by_a & by_b | !avoid & (by_a | by_b);
            *exits |= u8::from(passes & open(there[at])) << dir;
        }
    }
}
