//! The one error type, and the way that messages quote what a file holds.

use std::fmt::{self, Display};

use gridway::ErrorKind;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a file was refused: its name, the line or layer, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    /// [`ErrorKind::OutOfMemory`] if memory ran out, the engine's own kind if it was the engine
    /// that refused the map, and otherwise [`ErrorKind::BadMap`].
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(message: impl Display) -> Self {
        Self { kind: ErrorKind::BadMap, message: message.to_string() }
    }

    pub(crate) fn out_of_memory(bytes: u64) -> Self {
        let message =
            format!("out of memory: reading this map needs {} MiB more", bytes.div_ceil(1 << 20));
        Self { kind: ErrorKind::OutOfMemory, message }
    }

    /// A failure to get a file, which may be for want of memory.
    pub(crate) fn from_io(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::OutOfMemory => {
                Self { kind: ErrorKind::OutOfMemory, message: "out of memory for the file".into() }
            }
            _ => Self::new(error),
        }
    }

    /// A parser's complaint, which may quote any amount of the file. Its end holds the line.
    pub(crate) fn from_parser(complaint: impl Display) -> Self {
        let mut text = complaint.to_string();
        let head = text.char_indices().nth(150);
        let tail = text.char_indices().nth_back(100);
        if let Some(((head, _), (tail, _))) = head.zip(tail).filter(|(head, tail)| head < tail) {
            text.replace_range(head..tail, "…");
        }
        Self::new(text.replace(char::is_control, " "))
    }

    /// Puts a wider place in front: a line, then a layer, then a file.
    pub(crate) fn at(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        self.at(format_args!("line {line}"))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<gridway::Error> for Error {
    fn from(error: gridway::Error) -> Self {
        Self { kind: error.kind(), message: error.to_string() }
    }
}

/// Returns an error with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::error::Error::new(format_args!($($message)*)))
    };
}
pub(crate) use refuse;

/// A file's own words in quotes, cut short, with nothing in them that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 120;
    let mut shown = String::from('\'');
    for character in text.chars().take(LONGEST) {
        match character {
            '\'' | '"' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown + "'"
}

/// The first few items and a count of the rest, or "none".
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    const MOST: usize = 24;
    let mut items = items.into_iter();
    let shown = items.by_ref().take(MOST).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 if shown.is_empty() => "none".to_owned(),
        0 => shown,
        rest => format!("{shown} and {rest} more"),
    }
}
