//! Converts between the engine's cells and Godot's names for them, which depend on the scene's node.

use godot::prelude::*;
use gridway::Pos;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Axes {
    /// `(x, y)`, or `(x, y, floor)`.
    #[default]
    Same,
    /// A `GridMap`'s `(x, height, z)`, where floor 0 is at the height `lowest`.
    Upright { lowest: i32 },
    /// A tile set of shifted lines whose axes run slantwise, in place of the engine's odd offsets.
    Slanted { tile_layout: i32, in_columns: bool },
}

/// `TileSet`'s layouts from `TILE_LAYOUT_STAIRS_RIGHT` on. Each matrix takes a tile's coordinates to
/// its place along its line, in half tiles, and the number of that line: for rows, then for columns.
const FIRST_SLANTED: i32 = 2;
const SLANTS: [[[i64; 4]; 2]; 4] = [
    [[2, 1, 0, 1], [0, 1, 2, 1]],
    [[1, 0, 1, 2], [1, 2, 1, 0]],
    [[1, 1, -1, 1], [-1, 1, 1, 1]],
    [[1, -1, 1, 1], [1, 1, 1, -1]],
];

impl Axes {
    pub fn to_numbers(self) -> Vec<i32> {
        match self {
            Self::Same => Vec::new(),
            Self::Upright { lowest } => vec![lowest],
            Self::Slanted { tile_layout, in_columns } => vec![tile_layout, in_columns.into()],
        }
    }

    pub fn from_numbers(numbers: &[i32]) -> Option<Self> {
        match *numbers {
            [] => Some(Self::Same),
            [lowest] => Some(Self::Upright { lowest }),
            [tile_layout @ 2..=5, columns] => {
                Some(Self::Slanted { tile_layout, in_columns: columns != 0 })
            }
            _ => None,
        }
    }

    pub fn to_engine(self, Vector3i { x, y, z }: Vector3i) -> Pos {
        match self {
            Self::Same => Pos::new(x, y).on_floor(z),
            Self::Upright { lowest } => Pos::new(x, z).on_floor(y.saturating_sub(lowest)),
            Self::Slanted { tile_layout, in_columns } => {
                let ([a, b, c, d], x, y) =
                    (slant(tile_layout, in_columns), i64::from(x), i64::from(y));
                let (along, line) = (narrow((a * x + b * y) >> 1), narrow(c * x + d * y));
                if in_columns { Pos::new(line, along) } else { Pos::new(along, line) }.on_floor(z)
            }
        }
    }

    pub fn to_scene(self, Pos { x, y, z, .. }: Pos) -> Vector3i {
        match self {
            Self::Same => Vector3i::new(x, y, z),
            Self::Upright { lowest } => Vector3i::new(x, z.saturating_add(lowest), y),
            Self::Slanted { tile_layout, in_columns } => {
                let [a, b, c, d] = slant(tile_layout, in_columns);
                let [along, line] = if in_columns { [y, x] } else { [x, y] }.map(i64::from);
                let (halves, determinant) = (2 * along + (line & 1), a * d - b * c);
                let [x, y] = [d * halves - b * line, a * line - c * halves]
                    .map(|it| narrow(it / determinant));
                Vector3i::new(x, y, z)
            }
        }
    }
}

fn slant(tile_layout: i32, in_columns: bool) -> [i64; 4] {
    SLANTS[(tile_layout - FIRST_SLANTED) as usize][usize::from(in_columns)]
}

/// What does not fit is off every map either way.
fn narrow(number: i64) -> i32 {
    number.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// How one grid's cells and points are written.
#[derive(Clone, Copy, Default)]
pub struct Naming {
    pub axes: Axes,
    pub has_floors: bool,
}

impl Naming {
    pub fn is_3d(self) -> bool {
        self.has_floors || matches!(self.axes, Axes::Upright { .. })
    }

    pub fn flat(self, cell: Pos) -> Vector2i {
        let Vector3i { x, y, .. } = self.axes.to_scene(cell);
        Vector2i::new(x, y)
    }

    pub fn name(self, cell: Pos) -> Variant {
        if self.is_3d() {
            self.axes.to_scene(cell).to_variant()
        } else {
            self.flat(cell).to_variant()
        }
    }

    pub fn cell(self, name: &Variant) -> Option<Pos> {
        let flat = || name.try_to().ok().map(|Vector2i { x, y }| Vector3i::new(x, y, 0));
        if self.is_3d() { name.try_to().ok() } else { flat() }.map(|cell| self.axes.to_engine(cell))
    }

    /// Reads a point where a cell is 1 by 1, and its floor.
    pub fn point(self, name: &Variant) -> Option<(f64, f64, i32)> {
        if !self.is_3d() {
            return name.try_to().ok().map(|Vector2 { x, y }| (x.into(), y.into(), 0));
        }
        let Vector3 { x, y, z } = name.try_to().ok()?;
        Some(match self.axes {
            Axes::Upright { lowest } => {
                (x.into(), z.into(), (y.floor() as i32).saturating_sub(lowest))
            }
            _ => (x.into(), y.into(), z.floor() as i32),
        })
    }

    pub fn name_point(self, x: f64, y: f64, floor: i32) -> Variant {
        let (x, y) = (x as f32, y as f32);
        match self.axes {
            Axes::Upright { lowest } => {
                Vector3::new(x, floor.saturating_add(lowest) as f32, y).to_variant()
            }
            _ if self.has_floors => Vector3::new(x, y, floor as f32).to_variant(),
            _ => Vector2::new(x, y).to_variant(),
        }
    }
}
