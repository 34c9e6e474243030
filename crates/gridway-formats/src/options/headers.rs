//! The caller's word on a table's first row and column.

use std::str::FromStr;

use crate::error::{Error, quoted, refuse};

/// The edges of a table that number or name its cells. Parsed from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Headers {
    /// Every row and column holds cells.
    None,
    /// The first row labels the columns.
    Top,
    /// The first column labels the rows.
    Left,
    /// The first row and the first column are labels.
    Both,
}

impl Headers {
    pub(crate) fn on_top(self) -> bool {
        matches!(self, Self::Top | Self::Both)
    }

    pub(crate) fn on_left(self) -> bool {
        matches!(self, Self::Left | Self::Both)
    }
}

impl FromStr for Headers {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(match name {
            "none" => Self::None,
            "top" => Self::Top,
            "left" => Self::Left,
            "both" => Self::Both,
            _ => refuse!(
                "{} is not a place for headers: write none, top, left or both",
                quoted(name)
            ),
        })
    }
}
