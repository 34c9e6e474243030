//! The one error type: input that was refused, and why.

use std::fmt;

use super::pos::Pos;

/// What the library's fallible calls return.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of input that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A cell lies outside the grid.
    OffMap,
    /// The grid holds a terrain for which the profile has no price.
    Unpriced,
    /// A number, name or list is not one that the rules allow.
    BadValue,
    /// The map is empty or ragged.
    BadMap,
    /// The map is past [`MAX_SIDE`](crate::MAX_SIDE) or [`MAX_CELLS`](crate::MAX_CELLS).
    TooLarge,
    /// Two rules cannot work together, such as hexagons and a large unit.
    Conflict,
    /// The profile does not belong to this grid.
    UnknownProfile,
    /// The system will not give the memory that the call needs.
    OutOfMemory,
}

/// Refused input. The call that returned it changed nothing.
///
/// "No path" is not an error: see [`Status`](crate::Status).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Refusal>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Refusal {
    kind: ErrorKind,
    message: String,
    pos: Option<Pos>,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Refusal { kind, message, pos: None }))
    }

    pub(crate) fn bad_value(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadValue, message)
    }

    pub(crate) fn at(mut self, pos: Pos) -> Self {
        self.0.pos = Some(pos);
        self
    }

    /// The kind of input that was refused.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cell concerned, where there is one.
    pub fn pos(&self) -> Option<Pos> {
        self.0.pos
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}
