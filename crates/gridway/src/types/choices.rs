//! The rules that are a choice among a few names.

use super::error::{Error, Result};

/// Defines an enum whose variants have the names that the command line and JSON use.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident, $word:literal { $($(#[$meta:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$meta])* $variant,)*
        }

        impl $name {
            /// The name that the command line, JSON and the bindings use.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl std::str::FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                match text {
                    $($text => Ok(Self::$variant),)*
                    _ => Err(unknown($word, &[$($text),*], text)),
                }
            }
        }
    };
}

fn unknown(word: &str, names: &[&str], text: &str) -> Error {
    Error::bad_value(format!("{word} must be one of {}, not {text:?}", names.join(", ")))
}

choice! {
    /// The shape of the cells. Hexagons and diamonds use offset coordinates, so a map is still a
    /// rectangle of rows.
    Layout, "layout" {
        /// Squares.
        #[default]
        Square = "square",
        /// Pointy-topped hexagons; odd rows are shifted right.
        OddR = "odd-r",
        /// Pointy-topped hexagons; even rows are shifted right.
        EvenR = "even-r",
        /// Flat-topped hexagons; odd columns are shifted down.
        OddQ = "odd-q",
        /// Flat-topped hexagons; even columns are shifted down.
        EvenQ = "even-q",
        /// Diamonds, which are squares turned 45°, in rows that interlock; odd rows are shifted right.
        StaggeredOddR = "staggered-odd-r",
        /// Diamonds in rows; even rows are shifted right.
        StaggeredEvenR = "staggered-even-r",
        /// Diamonds in columns; odd columns are shifted down.
        StaggeredOddQ = "staggered-odd-q",
        /// Diamonds in columns; even columns are shifted down.
        StaggeredEvenQ = "staggered-even-q",
    }
}

choice! {
    /// Which opposite edges of the map join.
    Wrap, "wrap" {
        /// None do.
        #[default]
        None = "none",
        /// The left and right edges.
        X = "x",
        /// The top and bottom edges.
        Y = "y",
        /// Both pairs.
        Both = "both",
    }
}

choice! {
    /// The steps that a unit takes on squares. A hexagon always has six.
    Moves, "moves" {
        /// Across sides only.
        #[default]
        Four = "4",
        /// Across sides and diagonally.
        Eight = "8",
    }
}

choice! {
    /// What a diagonal step needs of its two L-shaped detours.
    Corners, "corners" {
        /// Both are free of fences and closed cells.
        #[default]
        Avoid = "avoid",
        /// One is free of fences and closed cells.
        Cut = "cut",
        /// One is free of fences.
        Squeeze = "squeeze",
    }
}

choice! {
    /// When what is left of a turn's budget pays for a step.
    Spend, "spend" {
        /// A step needs its whole price.
        #[default]
        Exact = "exact",
        /// The same, but a turn's first step is always allowed.
        FirstStep = "first-step",
        /// A step needs only some budget left.
        AnyLeft = "any-left",
    }
}

choice! {
    /// The way that a unit looks, as on the screen: north is up. It can face only the ways that it
    /// can step.
    Facing, "facing" {
        /// Up.
        #[default]
        North = "n",
        /// Up and right.
        NorthEast = "ne",
        /// Right.
        East = "e",
        /// Down and right.
        SouthEast = "se",
        /// Down.
        South = "s",
        /// Down and left.
        SouthWest = "sw",
        /// Left.
        West = "w",
        /// Up and left.
        NorthWest = "nw",
    }
}

choice! {
    /// How a path gets from one cell to the next.
    StepKind, "a step's kind" {
        /// To a neighbour on the same floor.
        #[default]
        Walk = "walk",
        /// By a [`Link`](crate::Link).
        Link = "link",
        /// To the cell above or below.
        Stairs = "stairs",
    }
}

choice! {
    /// Which of several cheapest paths to take.
    Ties, "ties" {
        /// One with long straight runs, which takes no extra time to find.
        #[default]
        Runs = "runs",
        /// One with the fewest changes of direction.
        Bends = "bends",
        /// One that hugs the taut line round the walls. On open ground every cell's centre is less
        /// than one cell from the straight line.
        Line = "line",
    }
}
