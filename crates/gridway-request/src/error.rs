//! Why a request was refused, in terms that every front end can map to its own errors.

use std::fmt;

use gridway::{ErrorKind, Pos};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refused request, which changed nothing.
#[derive(Debug)]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    /// The cell concerned, where there is one.
    pub pos: Option<Pos>,
}

impl Error {
    #[cold]
    pub fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message, pos: None }
    }

    #[cold]
    pub fn bad_value(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadValue, message.into())
    }

    /// Says which item of a list was at fault.
    #[cold]
    pub fn in_item(self, list: &str, index: usize) -> Self {
        Self { message: format!("{list}[{index}]: {}", self.message), ..self }
    }
}

impl From<gridway::Error> for Error {
    fn from(error: gridway::Error) -> Self {
        Self { kind: error.kind(), message: error.to_string(), pos: error.pos() }
    }
}

impl From<gridway_formats::Error> for Error {
    fn from(error: gridway_formats::Error) -> Self {
        Self::new(error.kind(), error.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A user's text, cut short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
