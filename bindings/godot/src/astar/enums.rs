//! `AStarGrid2D`'s three enums, and what each value means.

use godot::prelude::*;
use godot::register::private::constant::{ConstantKind, ExportConstant, IntegerConstant};
use gridway::{Corners, Moves, Profile};

use super::GridwayAStarGrid2D;
use crate::error::{Error, Result};

/// Declares the enums, and `register`, which shows them to scripts.
macro_rules! enums {
    ($($name:ident $prefix:literal { $($variant:ident $constant:literal),* })*) => {
        $(
            #[derive(GodotConvert, Clone, Copy, PartialEq)]
            #[godot(via = i64)]
            pub enum $name { $($variant),* }

            impl $name {
                pub fn from_number(number: i64) -> Result<Self> {
                    Self::try_from_godot(number)
                        .map_err(|_| Error(format!("{number} is not a {}", stringify!($name))))
                }
            }
        )*

        /// The `godot` crate's attributes can declare loose constants, but not yet named enums.
        pub fn register() {
            $(
                let constants = [$($constant,)* "MAX"].into_iter().enumerate();
                let enumerators = constants
                    .map(|(value, name)| IntegerConstant::new(&format!("{}_{name}", $prefix), value))
                    .collect();
                let kind = ConstantKind::Enum { name: stringify!($name).into(), enumerators };
                ExportConstant::new(GridwayAStarGrid2D::class_id(), kind).register();
            )*
        }
    };
}

enums! {
    Heuristic "HEURISTIC" {
        Euclidean "EUCLIDEAN", Manhattan "MANHATTAN", Octile "OCTILE", Chebyshev "CHEBYSHEV"
    }
    DiagonalMode "DIAGONAL_MODE" {
        Always "ALWAYS", Never "NEVER", AtLeastOneWalkable "AT_LEAST_ONE_WALKABLE",
        OnlyIfNoObstacles "ONLY_IF_NO_OBSTACLES"
    }
    CellShape "CELL_SHAPE" {
        Square "SQUARE", IsometricRight "ISOMETRIC_RIGHT", IsometricDown "ISOMETRIC_DOWN"
    }
}

impl Heuristic {
    /// The distance that it gives across so many columns and rows.
    pub fn distance(self, dx: i32, dy: i32) -> f64 {
        let (dx, dy) = (f64::from(dx).abs(), f64::from(dy).abs());
        match self {
            Self::Euclidean => (dx * dx + dy * dy).sqrt(),
            Self::Manhattan => dx + dy,
            Self::Octile => dx.max(dy) + (std::f64::consts::SQRT_2 - 1.0) * dx.min(dy),
            Self::Chebyshev => dx.max(dy),
        }
    }
}

impl DiagonalMode {
    /// The engine's rules for this mode, where `compute` gives the length of a step.
    pub fn profile(self, compute: Heuristic) -> Profile {
        let corners = match self {
            Self::Never => return Profile::new().moves(Moves::Four),
            Self::Always => Corners::Squeeze,
            Self::AtLeastOneWalkable => Corners::Cut,
            Self::OnlyIfNoObstacles => Corners::Avoid,
        };
        Profile::new().moves(Moves::Eight).corners(corners).diagonal(compute.distance(1, 1))
    }

    /// The heuristic that equals the cost of crossing open ground.
    pub fn open_ground(self, compute: Heuristic) -> Heuristic {
        match (self, compute) {
            (Self::Never, _) => Heuristic::Manhattan,
            (_, Heuristic::Euclidean) => Heuristic::Octile,
            _ => compute,
        }
    }
}

impl CellShape {
    /// A point's position before the offset, in units of the cell size.
    pub fn position(self, id: Vector2i) -> Vector2 {
        let Vector2 { x, y } = id.to_vector2();
        match self {
            Self::Square => Vector2::new(x, y),
            Self::IsometricRight => Vector2::new(x + y + 1.0, y - x + 1.0) / 2.0,
            Self::IsometricDown => Vector2::new(x - y + 1.0, x + y + 1.0) / 2.0,
        }
    }
}
