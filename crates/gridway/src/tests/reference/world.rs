//! The reference's map and its geometry. Neighbours and straight lines are worked out from where
//! the cells' centres lie, so no table of offsets can share a mistake with the engine.

use std::collections::BTreeMap;

use crate::{Facing, Layout, Pos, Wrap};

/// In the user's coordinates.
pub type Cell = Pos;
pub type Kind = Option<&'static str>;

/// The cell itself and the eight round it, as offsets.
const AROUND: [(i32, i32); 9] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Clockwise from north.
pub const COMPASS: [Facing; 8] = {
    use Facing::*;
    [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Barrier {
    pub kind: Kind,
    pub cost: Option<f64>,
    pub clear: bool,
}

#[derive(Clone, Debug)]
pub struct World {
    /// One ASCII character for each cell, floor 0 first. A digit is its own price; a unit prices
    /// the others.
    pub rows: Vec<String>,
    pub floors: i32,
    pub origin: Cell,
    pub layout: Layout,
    pub wrap: Wrap,
    /// For the cells that have any.
    pub elevations: BTreeMap<Cell, i32>,
    pub surcharges: BTreeMap<Cell, f64>,
    /// Each fence, by its two cells.
    pub fences: BTreeMap<(Cell, Cell), Barrier>,
    /// Each link's cost and kind, by its two cells.
    pub links: BTreeMap<(Cell, Cell), (f64, Kind)>,
}

/// The coordinates so many columns and rows on.
pub fn moved(cell: Cell, across: i32, down: i32) -> Cell {
    Pos::new(cell.x + across, cell.y + down).on_floor(cell.z)
}

impl World {
    pub fn new(rows: Vec<String>) -> World {
        World {
            rows,
            floors: 1,
            origin: Pos::new(0, 0),
            layout: Layout::Square,
            wrap: Wrap::None,
            elevations: BTreeMap::new(),
            surcharges: BTreeMap::new(),
            fences: BTreeMap::new(),
            links: BTreeMap::new(),
        }
    }

    pub fn width(&self) -> i32 {
        self.rows[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32 / self.floors
    }

    /// Every cell, by floors and then by rows.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height, origin) = (self.width(), self.height(), self.origin);
        let cell =
            move |i| moved(origin, i % width, i / width % height).on_floor(i / width / height);
        (0..width * height * self.floors).map(cell)
    }

    /// A cell's row among those of all floors, and its column.
    fn place(&self, cell: Cell) -> (usize, usize) {
        (
            (cell.z * self.height() + cell.y - self.origin.y) as usize,
            (cell.x - self.origin.x) as usize,
        )
    }

    pub fn index(&self, cell: Cell) -> usize {
        let (row, column) = self.place(cell);
        row * self.width() as usize + column
    }

    pub fn terrain(&self, cell: Cell) -> char {
        let (row, column) = self.place(cell);
        self.rows[row].as_bytes()[column].into()
    }

    pub fn set(&mut self, cell: Cell, terrain: char) {
        let (row, column) = self.place(cell);
        self.rows[row].replace_range(column..=column, &terrain.to_string());
    }

    pub fn elevation(&self, cell: Cell) -> i32 {
        self.elevations.get(&cell).copied().unwrap_or(0)
    }

    pub fn wraps(&self) -> (bool, bool) {
        (matches!(self.wrap, Wrap::X | Wrap::Both), matches!(self.wrap, Wrap::Y | Wrap::Both))
    }

    pub fn is_hex(&self) -> bool {
        matches!(self.layout, Layout::OddR | Layout::EvenR | Layout::OddQ | Layout::EvenQ)
    }

    /// Whether the edges that `wrap` joins are long enough, and their shifted hexagons fit.
    pub fn can_wrap(&self) -> bool {
        let fits = |wraps: bool, side: i32, shifted: bool| {
            !wraps
                || side >= 3
                    && !(shifted && side % 2 == 1)
                    && (self.is_hex() || self.layout == Layout::Square)
        };
        fits(self.wraps().0, self.width(), matches!(self.layout, Layout::OddQ | Layout::EvenQ))
            && fits(
                self.wraps().1,
                self.height(),
                matches!(self.layout, Layout::OddR | Layout::EvenR),
            )
    }

    /// The cell of the map that any coordinates stand for, if there is one.
    pub fn on_map(&self, cell: Cell) -> Option<Cell> {
        let fold = |at: i32, side: i32, wraps: bool| {
            if (0..side).contains(&at) { Some(at) } else { wraps.then(|| at.rem_euclid(side)) }
        };
        let across = fold(cell.x - self.origin.x, self.width(), self.wraps().0)?;
        let down = fold(cell.y - self.origin.y, self.height(), self.wraps().1)?;
        Some(moved(self.origin, across, down).on_floor(fold(cell.z, self.floors, false)?))
    }

    /// A cell's centre, where cells that share a side are 1 apart.
    pub fn centre(&self, Pos { x, y, .. }: Cell) -> (f64, f64) {
        let (pitch, diagonal) = (0.75f64.sqrt(), std::f64::consts::SQRT_2);
        let shift = |line: i32, parity: i32| if line.rem_euclid(2) == parity { 0.5 } else { 0.0 };
        let (across, down) = (f64::from(x - self.origin.x), f64::from(y - self.origin.y));
        match self.layout {
            Layout::OddR => (across + shift(y, 1), down * pitch),
            Layout::EvenR => (across + shift(y, 0), down * pitch),
            Layout::OddQ => (across * pitch, down + shift(x, 1)),
            Layout::EvenQ => (across * pitch, down + shift(x, 0)),
            Layout::StaggeredOddR => ((across + shift(y, 1)) * diagonal, down / diagonal),
            Layout::StaggeredEvenR => ((across + shift(y, 0)) * diagonal, down / diagonal),
            Layout::StaggeredOddQ => (across / diagonal, (down + shift(x, 1)) * diagonal),
            Layout::StaggeredEvenQ => (across / diagonal, (down + shift(x, 0)) * diagonal),
            _ => (across, down),
        }
    }

    /// The point of the compass that lies nearest the way from one centre to another.
    pub fn facing(&self, from: Cell, to: Cell) -> Facing {
        let (east, south) = self.between(from, to);
        COMPASS[((east.atan2(-south).to_degrees() / 45.0).round() as i32).rem_euclid(8) as usize]
    }

    /// The coordinates that touch a square or a diamond at a corner alone, on the map or not.
    pub fn corners(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around = [
            (-1, -1),
            (1, -1),
            (-1, 1),
            (1, 1),
            (-1, 0),
            (1, 0),
            (0, -1),
            (0, 1),
            (-2, 0),
            (2, 0),
            (0, -2),
            (0, 2),
        ];
        let around = around.into_iter().take(if self.layout == Layout::Square { 4 } else { 12 });
        let around = around.map(move |(dx, dy)| moved(cell, dx, dy));
        around.filter(move |&other| (square(self.between(cell, other)) - 2.0).abs() < 1e-6)
    }

    /// The offset from one centre to another.
    pub fn between(&self, from: Cell, to: Cell) -> (f64, f64) {
        let (from, to) = (self.centre(from), self.centre(to));
        (to.0 - from.0, to.1 - from.1)
    }

    /// The coordinates that share a side with a cell, on the map or not.
    pub fn sides(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around = AROUND.into_iter().map(move |(dx, dy)| moved(cell, dx, dy));
        around.filter(move |&other| (square(self.between(cell, other)) - 1.0).abs() < 1e-6)
    }

    /// The shortest straight lines between two cells; wrap can make several.
    pub fn lines(&self, from: Cell, to: Cell) -> Vec<[Vec<Cell>; 2]> {
        let copies = AROUND.map(|(i, j)| moved(to, i * self.width(), j * self.height()));
        let copies =
            copies.into_iter().filter(|&copy| self.on_map(copy) == Some(to) && from.z == to.z);
        let length = |copy| square(self.between(from, copy));
        let shortest = copies.clone().map(length).fold(f64::INFINITY, f64::min);
        copies
            .filter(|&copy| length(copy) < shortest + 1e-6)
            .map(|copy| self.line(from, copy))
            .collect()
    }

    /// The coordinates met a hair to the left of a straight line and a hair to its right, which differ
    /// just where it runs through a corner or along an edge. They are not folded back onto the map.
    pub fn line(&self, from: Cell, to: Cell) -> [Vec<Cell>; 2] {
        [1e-7, -1e-7].map(|hair| self.follow(from, to, hair))
    }

    /// A point leaves a cell through the side whose neighbour's centre it first gets as near to.
    fn follow(&self, from: Cell, to: Cell, hair: f64) -> Vec<Cell> {
        let way = self.between(from, to);
        let start = (way.1 * hair, -way.0 * hair);
        let mut cells = vec![from];
        let mut at = from;
        while at != to {
            let here = self.between(from, at);
            let crossing = |side: Cell| {
                let normal = self.between(at, side);
                let gap = dot((here.0 - start.0, here.1 - start.1), normal) + 0.5;
                (dot(way, normal) > 1e-9).then(|| (gap / dot(way, normal), side))
            };
            let first = self.sides(at).filter_map(crossing).min_by(|a, b| a.0.total_cmp(&b.0));
            at = first.expect("a line leaves every cell").1;
            cells.push(at);
        }
        cells
    }
}

fn dot(a: (f64, f64), b: (f64, f64)) -> f64 {
    a.0 * b.0 + a.1 * b.1
}

fn square(offset: (f64, f64)) -> f64 {
    dot(offset, offset)
}
