//! Gets a file's bytes, within the limits, and its text.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Error, Result, refuse};
use crate::limits::{self, DOCUMENT_BYTES, FILE_BYTES};
use crate::memory;

/// Gives a file that a map refers to, by its path from the map's folder.
pub(crate) type Open<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

/// Reads a file that the user named, which may be a pipe.
pub(crate) fn read_named(path: &Path) -> Result<Vec<u8>> {
    read_at_most(path, FILE_BYTES).map_err(Error::from_io)
}

/// Reads a file that a map named. A pipe or a device could keep the reader waiting for ever.
pub(crate) fn read_referenced(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    read_at_most(path, DOCUMENT_BYTES)
}

fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let check = |length| limits::bytes(length, limit).map_err(io::Error::other);
    let file = File::open(path)?;
    let length = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    check(length)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length)?;
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    check(bytes.len())?;
    Ok(bytes)
}

/// UTF-8, or UTF-16 where a byte order mark says so.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    // Replacing bad bytes trebles them, so a large file that is not text is caught by its start.
    const START: usize = 1 << 20;
    if bytes.len() > 2 * START {
        let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..START]);
        check_text(start.trim_end_matches('\u{fffd}'), true)?;
    }
    // Anything but UTF-8 is copied, into a buffer with room for three bytes for each.
    let is_marked =
        encoding_rs::Encoding::for_bom(bytes).is_some_and(|(e, _)| e != encoding_rs::UTF_8);
    if is_marked || str::from_utf8(bytes).is_err() {
        memory::check(3 * bytes.len() as u64 / if is_marked { 2 } else { 1 })?;
    }
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    check_text(&text, damaged)?;
    Ok(text)
}

fn check_text(text: &str, damaged: bool) -> Result<()> {
    let Some(at) = text.find('\0').or_else(|| text.find('\u{fffd}').filter(|_| damaged)) else {
        return Ok(());
    };
    let line = line_at(text, at);
    refuse!("line {line}: this is not UTF-8 text; if the file is text, save it as UTF-8")
}

/// The lines of a text, numbered from 1, whichever of LF, CRLF and CR ends them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines)
}

/// How many lines end in the first `offset` bytes, plus one.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    let bytes = text.as_bytes();
    let ends_line = |&at: &usize| {
        bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
    };
    1 + (0..offset.min(bytes.len())).filter(ends_line).count()
}

/// The path of `reference`, as written in the file `from`, from the map's folder.
pub(crate) fn resolve(from: &str, reference: &str) -> String {
    let reference = reference.replace('\\', "/");
    let absolute = reference.starts_with('/') || reference.get(1..3) == Some(":/");
    let mut parts: Vec<&str> = from.split('/').filter(|_| !absolute).collect();
    parts.pop();
    for part in reference.split('/') {
        match part {
            "." => {}
            ".." if parts.last().is_some_and(|last| !matches!(*last, ".." | "")) => {
                parts.pop();
            }
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
