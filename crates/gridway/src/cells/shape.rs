//! A map's size, layout and wrap, and from them which cell lies in which direction.

use super::area::{Area, Size};
use crate::types::choices::{Layout, Wrap};
use crate::types::error::{Error, ErrorKind, Result};
use crate::types::pos::Pos;

/// The most cells that a side of a grid may have.
pub const MAX_SIDE: u32 = 65_535;
/// The most cells that a grid may have.
pub const MAX_CELLS: u64 = 1 << 28;

/// A cell's index, counted by rows.
pub(crate) type Cell = u32;

/// Directions in axial coordinates. `dir ^ 1` is the opposite of `dir`; the last four are diagonals.
pub(crate) const SQUARE_DIRS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];
const HEX_DIRS: [(i32, i32); 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (-1, 1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub width: i32,
    pub height: i32,
    pub layout: Layout,
    pub wrap: Wrap,
    /// ⌈2^44 / width⌉: a multiplication by it divides any cell's index exactly.
    reciprocal: u64,
}

/// Refuses a size past the limits, before anything of that size is allocated.
pub(crate) fn check_size(width: u64, height: u64) -> Result<()> {
    if width == 0 || height == 0 {
        return Err(Error::new(ErrorKind::BadMap, "the map is empty"));
    }
    if width.max(height) > MAX_SIDE.into() || width * height > MAX_CELLS {
        let limits = "the limits are 65,535 cells a side and 2^28 in all";
        let message = format!("a map of {width} × {height} cells is too large: {limits}");
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    Ok(())
}

impl Shape {
    pub fn new(width: u32, height: u32, layout: Layout, wrap: Wrap) -> Result<Self> {
        check_size(width.into(), height.into())?;
        let reciprocal = (1u64 << 44).div_ceil(width.into());
        let shape = Self { width: width as i32, height: height as i32, layout, wrap, reciprocal };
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

    #[inline]
    pub fn len(&self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn area(&self) -> Area {
        Area { x: 0, y: 0, z: 0, width: self.width, height: self.height }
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
        (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32 && pos.z == 0
    }

    /// The index of a cell known to be on the map.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        (pos.y * self.width + pos.x) as Cell
    }

    #[inline]
    pub fn pos(&self, cell: Cell) -> Pos {
        let y = ((u64::from(cell) * self.reciprocal) >> 44) as i32;
        Pos::new(cell as i32 - y * self.width, y)
    }

    /// A cell as users name it.
    #[inline]
    pub fn name(&self, cell: Cell) -> Pos {
        self.pos(cell)
    }

    /// The index of a cell that a caller named as `what`.
    #[inline]
    pub fn check(&self, pos: Pos, what: &str) -> Result<Cell> {
        if self.contains(pos) { Ok(self.cell(pos)) } else { Err(self.off_map(pos, what)) }
    }

    #[cold]
    fn off_map(&self, pos: Pos, what: &str) -> Error {
        let message = format!("{what} {pos} is off the {} × {} map", self.width, self.height);
        Error::new(ErrorKind::OffMap, message).at(pos)
    }

    /// The cell that coordinates beyond the edges come to, if the map wraps there.
    #[inline(always)]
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

    /// 1 where a hexagon is in an odd row or column, whose neighbours lie at other offsets.
    #[inline]
    pub fn parity(&self, pos: Pos) -> usize {
        let line = if self.layout.in_columns() { pos.x } else { pos.y };
        usize::from(self.layout.is_hex() && line & 1 == 1)
    }

    /// The coordinates one step on, which may be beyond the edges.
    #[inline]
    pub fn beside(&self, pos: Pos, dir: usize) -> Pos {
        let ((q, r), (dq, dr)) = (self.layout.to_axial(pos), self.dirs()[dir]);
        self.layout.from_axial((q + dq, r + dr))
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
        let row = move |dy| xs.into_iter().flatten().map(move |dx| Pos::new(to.x + dx, to.y + dy));
        ys.into_iter().flatten().flat_map(row)
    }
}
