//! A map's size, layout and wrap, and from them which cell lies in which direction.

use super::area::{Area, Size};
use crate::types::choices::{Layout, Wrap};
use crate::types::cost;
use crate::types::error::{Error, ErrorKind, Result};
use crate::types::pos::Pos;

/// The most cells that a side of a grid may have.
pub const MAX_SIDE: u32 = 65_535;
/// The most floors that a grid may have.
pub const MAX_FLOORS: u32 = 1024;
/// The most cells that a grid may have, on all its floors.
pub const MAX_CELLS: u64 = 1 << 28;

const MAX_ORIGIN: u32 = 1_000_000_000;

/// A cell's index, counted by floors and then by rows.
pub(crate) type Cell = u32;

/// Directions in axial coordinates. `dir ^ 1` is the opposite of `dir`; the last four are diagonals.
pub(crate) const SQUARE_DIRS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];
const HEX_DIRS: [(i32, i32); 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (-1, 1), (1, -1)];

/// Inside the engine a position is *local*: the top left cell is (0, 0). Users count from `origin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub width: i32,
    /// Of one floor.
    pub height: i32,
    pub floors: i32,
    /// As local positions see it.
    pub layout: Layout,
    pub wrap: Wrap,
    pub origin: Pos,
    by_width: Divisor,
    by_height: Divisor,
}

/// A shape as users give it, not yet checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dimensions {
    pub width: u32,
    pub height: u32,
    pub floors: u32,
    pub layout: Layout,
    pub wrap: Wrap,
    pub origin: Pos,
}

/// Divides any cell's index exactly, by a multiplication.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Divisor {
    factor: u32,
    shift: u32,
}

impl Divisor {
    fn new(by: u32) -> Self {
        let shift = MAX_CELLS.ilog2() + by.next_power_of_two().ilog2();
        Self { factor: (1u64 << shift).div_ceil(by.into()) as u32, shift }
    }

    #[inline(always)]
    fn divide(self, index: u32) -> i32 {
        ((u64::from(index) * u64::from(self.factor)) >> self.shift) as i32
    }
}

/// Refuses a size past the limits, before anything of that size is allocated.
pub(crate) fn check_size(width: u64, height: u64, floors: u32) -> Result<()> {
    if !(1..=MAX_FLOORS).contains(&floors) {
        return Err(cost::outside("floors", "1 and 1024", floors.into()));
    }
    if width == 0 || height == 0 {
        return Err(Error::new(ErrorKind::BadMap, "the map is empty"));
    }
    if width.max(height) > MAX_SIDE.into() || width * height * u64::from(floors) > MAX_CELLS {
        let limits = "the limits are 65,535 cells a side and 2^28 in all";
        let floors = if floors > 1 { format!(" × {floors}") } else { String::new() };
        let message = format!("a map of {width} × {height}{floors} cells is too large: {limits}");
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    Ok(())
}

impl Shape {
    pub fn new(
        Dimensions { width, height, floors, layout, wrap, origin }: Dimensions,
    ) -> Result<Self> {
        check_size(width.into(), height.into(), floors)?;
        if origin.x.unsigned_abs().max(origin.y.unsigned_abs()) > MAX_ORIGIN || origin.z != 0 {
            let message = format!("origin must be two numbers between -1e9 and 1e9, not {origin}");
            return Err(Error::bad_value(message));
        }
        if layout.is_staggered() && wrap != Wrap::None {
            let message = format!("wrap needs squares or hexagons, and the layout is {layout}");
            return Err(Error::new(ErrorKind::Conflict, message));
        }
        let shape = Self {
            width: width as i32,
            height: height as i32,
            floors: floors as i32,
            layout: layout.counted_from(origin),
            wrap,
            origin,
            by_width: Divisor::new(width),
            by_height: Divisor::new(height),
        };
        let hex = layout.is_hex();
        let axes = [
            (shape.wraps_x(), 'x', width, "columns", layout.in_columns()),
            (shape.wraps_y(), 'y', height, "rows", hex && !layout.in_columns()),
        ];
        for (wraps, axis, count, lines, shifted) in axes {
            let need = match (wraps, count) {
                (true, ..3) => format!("at least 3 {lines}"),
                (true, _) if shifted && count % 2 == 1 => {
                    format!("an even count of {lines}, so that {layout} hexagons meet")
                }
                _ => continue,
            };
            let message = format!("wrap in {axis} needs {need}, and the map has {count}");
            return Err(Error::new(ErrorKind::Conflict, message));
        }
        Ok(shape)
    }

    pub fn dimensions(&self) -> Dimensions {
        let Self { width, height, floors, wrap, origin, .. } = *self;
        let (width, height, floors) = (width as u32, height as u32, floors as u32);
        Dimensions { width, height, floors, layout: self.layout.counted_from(origin), wrap, origin }
    }

    /// The cells of all floors.
    #[inline]
    pub fn len(&self) -> usize {
        self.floor_len() * self.floors as usize
    }

    /// The cells of one floor, which is the difference of index from a cell to the one above it.
    #[inline]
    pub fn floor_len(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The whole of floor 0.
    pub fn area(&self) -> Area {
        Area { x: 0, y: 0, z: 0, width: self.width, height: self.height }
    }

    /// The whole of each floor.
    pub fn areas(&self) -> impl Iterator<Item = Area> + use<> {
        let area = self.area();
        (0..self.floors).map(move |z| Area { z, ..area })
    }

    #[inline]
    pub fn wraps_x(&self) -> bool {
        matches!(self.wrap, Wrap::X | Wrap::Both)
    }

    #[inline]
    pub fn wraps_y(&self) -> bool {
        matches!(self.wrap, Wrap::Y | Wrap::Both)
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        (pos.x as u32) < self.width as u32
            && (pos.y as u32) < self.height as u32
            && (pos.z as u32) < self.floors as u32
    }

    /// The index of a local position known to be on the map.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        ((pos.z * self.height + pos.y) * self.width + pos.x) as Cell
    }

    /// A cell's local position.
    #[inline]
    pub fn pos(&self, cell: Cell) -> Pos {
        let row = self.by_width.divide(cell);
        let x = cell as i32 - row * self.width;
        if self.floors == 1 {
            return Pos::new(x, row);
        }
        let z = self.by_height.divide(row as u32);
        Pos::new(x, row - z * self.height).on_floor(z)
    }

    /// A cell as users name it.
    #[inline]
    pub fn name(&self, cell: Cell) -> Pos {
        self.to_named(self.pos(cell))
    }

    #[inline]
    pub fn to_named(self, local: Pos) -> Pos {
        local.moved(self.origin.x, self.origin.y)
    }

    #[inline]
    pub fn to_local(self, named: Pos) -> Pos {
        named.moved(-self.origin.x, -self.origin.y)
    }

    /// The index of a cell that a user named, if it is on the map.
    #[inline]
    pub fn locate(&self, named: Pos) -> Option<Cell> {
        let pos = self.to_local(named);
        self.contains(pos).then(|| self.cell(pos))
    }

    /// The index of a cell that a user named, and that has been checked.
    #[inline]
    pub fn index(&self, named: Pos) -> Cell {
        self.cell(self.to_local(named))
    }

    /// The index of a cell that a user named as `what`.
    #[inline]
    pub fn check(&self, named: Pos, what: &str) -> Result<Cell> {
        self.locate(named).ok_or_else(|| self.off_map(named, what))
    }

    /// A cell that a user named, for a message: with its floor wherever there are several.
    pub fn spell(&self, named @ Pos { x, y, z }: Pos) -> String {
        if self.floors > 1 { format!("({x}, {y}, {z})") } else { named.to_string() }
    }

    #[cold]
    fn off_map(&self, named: Pos, what: &str) -> Error {
        let Self { width, height, floors, origin, .. } = *self;
        let mut message = format!("{what} {} is off the {width} × {height} map", self.spell(named));
        if floors > 1 {
            message += &format!(" of {floors} floors");
        }
        if origin != Pos::default() {
            message += &format!(", whose origin is {origin}");
        }
        Error::new(ErrorKind::OffMap, message).at(named)
    }

    /// The cell that coordinates beyond the edges come to, if the map wraps there.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn resolve(&self, mut pos: Pos) -> Option<Cell> {
        if !self.contains(pos) {
            if self.wraps_x() {
                pos.x = pos.x.rem_euclid(self.width);
            }
            if self.wraps_y() {
                pos.y = pos.y.rem_euclid(self.height);
            }
        }
        self.contains(pos).then(|| self.cell(pos))
    }

    /// The cells on the map that a unit of this size covers.
    pub fn place(&self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        Area::place(self.pos(cell), size).positions().filter_map(|pos| self.resolve(pos))
    }

    /// How many neighbours share a side with a cell. They are the first directions.
    #[inline]
    pub fn sides(&self) -> usize {
        if self.layout.is_hex() { 6 } else { 4 }
    }

    #[inline]
    pub fn dirs(&self) -> &'static [(i32, i32)] {
        if self.layout.is_hex() { &HEX_DIRS } else { &SQUARE_DIRS }
    }

    /// 1 where a hexagon or a diamond is in an odd row or column, whose neighbours lie at other offsets.
    #[inline]
    pub fn parity(&self, pos: Pos) -> usize {
        let line = if self.layout.in_columns() { pos.x } else { pos.y };
        usize::from(self.layout != Layout::Square && line & 1 == 1)
    }

    /// The most rows or columns that one step crosses.
    #[inline]
    pub fn step_span(&self) -> i32 {
        1 + i32::from(self.layout.is_staggered())
    }

    /// The coordinates one step on, which may be beyond the edges.
    #[inline]
    pub fn beside(&self, pos: Pos, dir: usize) -> Pos {
        let ((q, r), (dq, dr)) = (self.layout.to_axial(pos), self.dirs()[dir]);
        self.layout.from_axial((q + dq, r + dr)).on_floor(pos.z)
    }

    /// Each direction as a difference of index in rows of `stride` cells, for either parity.
    pub fn strides(&self, stride: i32) -> [[i32; 8]; 2] {
        let mut strides = [[0; 8]; 2];
        for (parity, row) in strides.iter_mut().enumerate() {
            let from = Pos::new(parity as i32, parity as i32);
            for (dir, delta) in row.iter_mut().enumerate().take(self.dirs().len()) {
                let to = self.beside(from, dir);
                *delta = (to.y - from.y) * stride + to.x - from.x;
            }
        }
        strides
    }

    #[inline]
    pub fn neighbor(&self, cell: Cell, dir: usize) -> Option<Cell> {
        self.resolve(self.beside(self.pos(cell), dir))
    }

    /// The direction from one cell to another that shares a side with it.
    pub fn side(&self, from: Cell, to: Cell) -> Option<usize> {
        (0..self.sides()).find(|&dir| self.neighbor(from, dir) == Some(to))
    }

    /// The copies of `to`, on the endless plane that a wrapped map tiles, that are nearest to
    /// `from`: more than one only where both ways round are equally long.
    pub fn nearest_copies(&self, from: Pos, to: Pos) -> impl Iterator<Item = Pos> + use<> {
        let layout = self.layout;
        let origin = layout.lattice(from);
        let offsets = |wraps: bool, gap: &dyn Fn(i32) -> i64, period: i32| {
            let all = [0, -period, period];
            let least = if wraps { all.map(gap).into_iter().min() } else { None };
            all.map(|by| least.map_or(by == 0, |least| gap(by) == least).then_some(by))
        };
        let gap_x = |by| (layout.lattice(Pos::new(to.x + by, to.y)).0 - origin.0).abs();
        let gap_y = |by| (layout.lattice(Pos::new(to.x, to.y + by)).1 - origin.1).abs();
        let xs = offsets(self.wraps_x(), &gap_x, self.width);
        let ys = offsets(self.wraps_y(), &gap_y, self.height);
        let row = move |dy| xs.into_iter().flatten().map(move |dx| to.moved(dx, dy));
        ys.into_iter().flatten().flat_map(row)
    }
}
