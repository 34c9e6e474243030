//! Where an editor draws each cell, in pixels.

use std::ops::{Add, Sub};

use gridway::{Layout, Pos};

/// A place in the plane, or the way from one to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "tiled", derive(serde::Deserialize), serde(default))]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    pub const ONE: Self = Self::square(1.0);

    pub const fn square(side: f64) -> Self {
        Self { width: side, height: side }
    }
}

/// A cell as the editor names it, on the map or off it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Coords {
    pub x: i64,
    pub y: i64,
}

impl From<Pos> for Coords {
    fn from(cell: Pos) -> Self {
        Self { x: cell.x.into(), y: cell.y.into() }
    }
}

/// What tells apart the layouts in which every second row or column is shifted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Shift {
    pub diamonds: bool,
    pub columns: bool,
    pub odd: bool,
}

impl Shift {
    /// In the order of the three fields as bits.
    const LAYOUTS: [Layout; 8] = [
        Layout::EvenR,
        Layout::OddR,
        Layout::EvenQ,
        Layout::OddQ,
        Layout::StaggeredEvenR,
        Layout::StaggeredOddR,
        Layout::StaggeredEvenQ,
        Layout::StaggeredOddQ,
    ];

    pub fn of(layout: Layout) -> Option<Self> {
        let bits = Self::LAYOUTS.iter().position(|&shifted| shifted == layout)?;
        Some(Self { diamonds: bits & 4 != 0, columns: bits & 2 != 0, odd: bits & 1 != 0 })
    }

    pub fn layout(self) -> Layout {
        let Self { diamonds, columns, odd } = self;
        Self::LAYOUTS[4 * usize::from(diamonds) + 2 * usize::from(columns) + usize::from(odd)]
    }

    /// The same cells, once their coordinates differ by so much either way.
    pub fn moved(self, by: Coords) -> Self {
        let lines = if self.columns { by.x } else { by.y };
        Self { odd: self.odd ^ (lines & 1 == 1), ..self }
    }
}

/// A linear map of the plane and then a shift.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Affine {
    /// Where a step of one along x leads.
    pub x: Point,
    pub y: Point,
    pub shift: Point,
}

impl Affine {
    pub fn scale(size: Size) -> Self {
        Self { x: Point::new(size.width, 0.0), y: Point::new(0.0, size.height), shift: Point::ZERO }
    }

    pub fn apply(&self, Point { x, y }: Point) -> Point {
        Point::new(self.x.x * x + self.y.x * y, self.x.y * x + self.y.y * y) + self.shift
    }

    /// The point that `apply` takes here. It divides last, so whole pixels give exact answers.
    pub fn undo(&self, point: Point) -> Point {
        let Point { x, y } = point - self.shift;
        let area = self.x.x * self.y.y - self.y.x * self.x.y;
        Point::new((x * self.y.y - y * self.y.x) / area, (y * self.x.x - x * self.x.y) / area)
    }
}

/// Tiled's hexagons, whose straight sides may have any length. With none they are diamonds.
///
/// Lengths are for shifted rows; with shifted columns, x and y change places.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stagger {
    pub columns: bool,
    /// 1 if odd rows are shifted, 0 if even ones are.
    pub parity: i64,
    pub width: f64,
    /// The height of a hexagon's tip, above its straight sides.
    pub tip: f64,
    pub side: f64,
}

impl Stagger {
    fn center(&self, cell: Coords) -> Point {
        if !self.columns {
            return self.center_in_rows(cell);
        }
        let Point { x, y } = self.center_in_rows(Coords { x: cell.y, y: cell.x });
        Point::new(y, x)
    }

    fn cell_at(&self, pixel: Point) -> Coords {
        if !self.columns {
            return self.cell_in_rows(pixel);
        }
        let Coords { x, y } = self.cell_in_rows(Point::new(pixel.y, pixel.x));
        Coords { x: y, y: x }
    }

    fn center_in_rows(&self, Coords { x, y }: Coords) -> Point {
        let shift = if y & 1 == self.parity { 1.0 } else { 0.5 };
        let top = y as f64 * (self.tip + self.side);
        Point::new((x as f64 + shift) * self.width, top + self.tip + self.side / 2.0)
    }

    fn cell_in_rows(&self, Point { x, y }: Point) -> Coords {
        let in_row = |row: i64| {
            let shift = if row & 1 == self.parity { 0.5 } else { 0.0 };
            Coords { x: floor(x / self.width - shift), y: row }
        };
        // Rows overlap by one tip, so a point outside this row's hexagon is in the row above.
        let cell = in_row(floor(y / (self.tip + self.side)));
        let depth = y - cell.y as f64 * (self.tip + self.side);
        let aside = (x - self.center_in_rows(cell).x).abs();
        if depth * self.width >= 2.0 * aside * self.tip { cell } else { in_row(cell.y - 1) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Projection {
    /// Rectangles, diamonds or parallelograms: the corner of cell (x, y) is `apply((x, y))`.
    Lattice(Affine),
    Stagger(Stagger),
    /// The engine's shifted rows or columns, each cell in a box of this size.
    Shifted(Layout, Size),
}

impl Projection {
    /// Upright cells that each fill a box of `size`.
    pub fn even(shift: Option<Shift>, size: Size) -> Self {
        match shift {
            None => Self::Lattice(Affine::scale(size)),
            Some(shift) => Self::Shifted(shift.layout(), size),
        }
    }

    pub fn center(&self, cell: Coords) -> Point {
        match self {
            Self::Lattice(lattice) => {
                lattice.apply(Point::new(cell.x as f64 + 0.5, cell.y as f64 + 0.5))
            }
            Self::Stagger(stagger) => stagger.center(cell),
            Self::Shifted(layout, size) => {
                let cell = (cell.x as i32, cell.y as i32);
                let (x, y) = layout.center(cell, (size.width, size.height));
                Point { x, y }
            }
        }
    }

    pub fn cell_at(&self, pixel: Point) -> Option<Coords> {
        (pixel.x.is_finite() && pixel.y.is_finite()).then(|| match self {
            Self::Lattice(lattice) => {
                let Point { x, y } = lattice.undo(pixel);
                Coords { x: floor(x), y: floor(y) }
            }
            Self::Stagger(stagger) => stagger.cell_at(pixel),
            Self::Shifted(layout, size) => {
                layout.cell_at((pixel.x, pixel.y), (size.width, size.height)).into()
            }
        })
    }
}

/// Rounds down. A value far beyond any map, or no number at all, stays clear of overflow.
pub(crate) fn floor(value: f64) -> i64 {
    const FAR: f64 = 1e15;
    if value.abs() < FAR { value.floor() as i64 } else { FAR.copysign(value) as i64 }
}
