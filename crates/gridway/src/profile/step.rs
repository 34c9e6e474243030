//! The step rule, written once: which steps leave a position, and what entering it costs.
//!
//! It runs over a rectangle of positions at a time: the whole map when a profile is added, a few
//! cells round an edit, and a few round each unit that a question lists. Every search reads its
//! results and nothing else, so layout, fences, corners and size cost a search nothing.

use super::builder::Rules;
use crate::cells::area::Area;
use crate::cells::shape::{Cell, Shape};
use crate::types::choices::Corners;
use crate::types::pos::Pos;

/// What the rule needs to know of one cell. The default is a cell off the map.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    /// In 1/1200ths; 0 if the cell is closed.
    pub price: u32,
    /// Whether a diagonal step may pass the cell as a corner.
    pub clear: bool,
    /// A bit for each direction in which a fence forbids leaving.
    pub fenced: u8,
}

/// Each diagonal with the two straight directions that make up its detours.
const DIAGONALS: [(usize, usize, usize); 4] = [(4, 0, 2), (5, 1, 3), (6, 1, 2), (7, 0, 3)];

/// A tile's flags: its fences in the low six bits, then these.
const OPEN: u8 = 1 << 6;
const CLEAR: u8 = 1 << 7;

/// The rule's working memory: a copy of the cells round the rectangle, with any wrap undone.
#[derive(Clone, Default)]
pub(crate) struct Window {
    tiles: Vec<Tile>,
    flags: Vec<u8>,
    /// The exits of each single cell, were it of either parity.
    exits: [Vec<u8>; 2],
    /// For a large unit, the price of the place whose top left each cell is.
    places: Vec<u32>,
}

/// The positions whose steps or price can depend on the cells within `reach` of `pos`.
pub(crate) fn around(pos: Pos, reach: i32, rules: &Rules) -> Area {
    let before = rules.size as i32 + reach;
    let side = before + reach + 2;
    Area { x: pos.x - before, y: pos.y - before, z: pos.z, width: side, height: side }
}

impl Window {
    /// Calls `out(cell, price, exits)` for each position of `area` that is on the map, with a price
    /// of 0 if it is closed, and a bit for each direction in which a step leaves it. A closed
    /// position has exits too, since a unit may start on one.
    pub fn apply(
        &mut self,
        (shape, rules): (&Shape, &Rules),
        area: Area,
        tile: impl Fn(Cell) -> Tile,
        mut out: impl FnMut(Cell, u32, u8),
    ) {
        const BAND: i32 = 32;
        let size = rules.size as usize;
        let stride = area.width as usize + size + 1;
        let strides = shape.strides(stride as i32);
        for top in (area.y..area.y + area.height).step_by(BAND as usize) {
            let height = BAND.min(area.y + area.height - top);
            self.tiles.clear();
            for y in top - 1..top + height + size as i32 {
                let (left, right) = (area.x - 1, area.x - 1 + stride as i32);
                let inside = if (0..shape.height).contains(&y) {
                    left.max(0)..right.min(shape.width)
                } else {
                    left..left
                };
                let beyond = |x| shape.resolve(Pos::new(x, y)).map_or(Tile::default(), &tile);
                self.tiles.extend((left..inside.start).map(beyond));
                self.tiles.extend(inside.clone().map(|x| tile(shape.cell(Pos::new(x, y)))));
                self.tiles.extend((inside.end..right).map(beyond));
            }
            self.flags.clear();
            let flags = |tile: &Tile| {
                tile.fenced | (OPEN * u8::from(tile.price != 0)) | (CLEAR * u8::from(tile.clear))
            };
            self.flags.extend(self.tiles.iter().map(flags));
            for (exits, strides) in
                self.exits.iter_mut().zip(&strides).take(1 + usize::from(rules.moves == 6))
            {
                cell_exits(&self.flags, (stride, strides), rules, exits);
            }
            if size > 1 {
                self.price_places(size, stride);
            }
            for y in 0..height {
                for x in 0..area.width {
                    let pos = Pos::new(area.x + x, top + y);
                    let Some(cell) = shape.resolve(pos) else { continue };
                    let at = (y as usize + 1) * stride + x as usize + 1;
                    let (price, exits) = match size {
                        1 => (self.tiles[at].price, self.exits[shape.parity(pos)][at]),
                        _ => (self.places[at], self.place_exits(at, &strides[0], rules)),
                    };
                    out(cell, price, exits);
                }
            }
        }
    }

    /// A place is closed if it holds a closed cell or a fence, and costs as much as its dearest cell.
    fn price_places(&mut self, size: usize, stride: usize) {
        let tiles = &self.tiles[..];
        let any_fence = tiles.iter().any(|tile| tile.fenced != 0);
        let price = |at: usize| {
            let mut dearest = 0;
            for dy in 0..size {
                for (dx, tile) in tiles[at + dy * stride..][..size].iter().enumerate() {
                    let inward = || {
                        let sides = [dx + 1 < size, dx > 0, dy + 1 < size, dy > 0];
                        sides.iter().rev().fold(0, |bits, &inside| bits << 1 | u8::from(inside))
                    };
                    if tile.price == 0 || any_fence && tile.fenced & inward() != 0 {
                        return 0;
                    }
                    dearest = tile.price.max(dearest);
                }
            }
            dearest
        };
        self.places.clear();
        self.places.extend((0..tiles.len() - (size - 1) * (stride + 1)).map(price));
    }

    /// A large unit steps to an open position when every cell that it covers could take that step.
    fn place_exits(&self, at: usize, strides: &[i32; 8], rules: &Rules) -> u8 {
        let (size, stride) = (rules.size as usize, strides[2] as usize);
        let row = |dy: usize| &self.exits[0][at + dy * stride..][..size];
        let shared = (0..size).flat_map(row).fold(u8::MAX, |all, exits| all & exits);
        let open = |dir: usize| self.places[at.wrapping_add_signed(strides[dir] as isize)] != 0;
        shared & (0..rules.moves as usize).fold(0, |bits, dir| bits | u8::from(open(dir)) << dir)
    }
}

/// The steps that a unit of one cell can take from each cell but those on the window's rim. It goes
/// over them all for one direction at a time, which the compiler turns into vector instructions.
fn cell_exits(
    flags: &[u8],
    (stride, strides): (usize, &[i32; 8]),
    rules: &Rules,
    exits: &mut Vec<u8>,
) {
    let (first, count) = (stride + 1, flags.len() - 2 * (stride + 1));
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
