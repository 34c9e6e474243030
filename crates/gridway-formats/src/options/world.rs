//! The caller's word on where a map lies: its origin, its floors and its elevation.

use std::path::PathBuf;
use std::str::FromStr;

use gridway::Pos;

use crate::error::{Error, quoted, refuse};

/// The coordinates of a map's top left cell, parsed from `X,Y` or `file`.
///
/// ```
/// use gridway_formats::Origin;
/// assert_eq!("-16,0".parse::<Origin>()?, (-16, 0).into());
/// assert_eq!("file".parse::<Origin>()?, Origin::FILE);
/// # Ok::<(), gridway_formats::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin(pub(crate) Option<Pos>);

impl Origin {
    /// The file's own, so that cells are named as in the editor: an infinite Tiled map's, or an
    /// LDtk level's place in its world. In any other file it is (0, 0).
    pub const FILE: Self = Self(None);
}

impl From<Pos> for Origin {
    fn from(cell: Pos) -> Self {
        Self(Some(cell))
    }
}

impl From<(i32, i32)> for Origin {
    fn from(cell: (i32, i32)) -> Self {
        Pos::from(cell).into()
    }
}

impl FromStr for Origin {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let coordinate = |text: &str| {
            text.trim().parse::<i32>().ok().filter(|n| n.unsigned_abs() <= 1_000_000_000)
        };
        match text.split_once(',').and_then(|(x, y)| coordinate(x).zip(coordinate(y))) {
            Some(cell) => Ok(cell.into()),
            None if text.trim() == "file" => Ok(Self::FILE),
            None => refuse!(
                "{} is not an origin: write file, or X,Y with each from -1000000000 to 1000000000",
                quoted(text)
            ),
        }
    }
}

/// How a map is shared among floors, parsed from one of three forms.
///
/// | Form | Floors |
/// |---|---|
/// | `3` | The rows are that many floors of one size, floor 0 first. |
/// | `layers` | Each outermost group of a Tiled map starts a floor, or with no groups each tile layer that is not a wall layer. |
/// | `layers:A,B` | Each of those layers or groups starts a floor. |
///
/// A floor has every layer from its own up to the next floor's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floors(pub(crate) Split);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    Rows(u32),
    /// The layers that start floors. With none, the map's structure tells.
    Layers(Vec<String>),
}

impl From<u32> for Floors {
    fn from(count: u32) -> Self {
        Self(Split::Rows(count))
    }
}

impl FromStr for Floors {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match (text.trim().parse::<u32>(), text.split_once(':')) {
            (Ok(count @ 1..=1024), _) => Ok(count.into()),
            (_, None) if text.trim() == "layers" => Ok(Self(Split::Layers(Vec::new()))),
            (_, Some(("layers", names))) if !names.is_empty() => {
                Ok(Self(Split::Layers(names.split(',').map(|name| name.trim().into()).collect())))
            }
            _ => refuse!(
                "floors must be a number from 1 to 1024, layers or layers:NAME,NAME, not {}",
                quoted(text)
            ),
        }
    }
}

/// Where the cells' elevations come from, parsed from one of three forms.
///
/// | Form | Elevation |
/// |---|---|
/// | `property:NAME` | That property of the top Tiled tile, object or layer that has it. |
/// | `layer:NAME` | The value in that IntGrid layer of an LDtk level. |
/// | anything else | The file of that name: a table of whole numbers, or a grey image. |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elevation(pub(crate) Source);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    File(PathBuf),
    Property(String),
    Layer(String),
}

impl Elevation {
    /// A table of whole numbers, or a grey image, of the map's size. [`load`](crate::load) takes
    /// the path as it takes the map's, and [`read`](crate::read) asks `open` for it.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self(Source::File(path.into()))
    }
}

impl FromStr for Elevation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.split_once(':').unwrap_or((text, "")) {
            ("" | "property" | "layer", "") => refuse!(
                "elevation must be a file's name, property:NAME or layer:NAME, not {}",
                quoted(text)
            ),
            ("property", name) => Ok(Self(Source::Property(name.into()))),
            ("layer", name) => Ok(Self(Source::Layer(name.into()))),
            _ => Ok(Self::file(text)),
        }
    }
}
