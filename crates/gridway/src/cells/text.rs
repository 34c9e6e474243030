//! Reads a map written as text, one character a cell.

use super::shape::check_size;
use crate::types::error::{Error, ErrorKind, Result};

/// A text map's width, its rows on all floors together, and its characters by rows. One empty line
/// may part each floor from the next.
pub(crate) fn read(text: &str, floors: u32) -> Result<(u32, u32, impl Iterator<Item = char>)> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let lines = || text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let length = |line: &str| line.chars().count();
    let drawn = |line: &str| !line.trim().is_empty();
    let widest = lines().filter(|line| drawn(line)).map(length).max();
    let width = widest.or_else(|| lines().map(length).max()).unwrap_or(0);

    // At either end, a line of nothing but spaces is a row of open cells only if it is a whole one.
    let is_row = |line: &str| drawn(line) || length(line) == width;
    let first = lines().position(is_row).unwrap_or(0);
    let last = lines().enumerate().filter(|(_, line)| is_row(line)).last();
    let height = last.map_or(0, |(last, _)| last + 1 - first);
    let floor_count = floors.max(1) as usize;
    check_size(width as u64, (height / floor_count).max(height.min(1)) as u64, floors)?;

    let numbered = move || lines().enumerate().skip(first).take(height);
    let pitch = (height + 1) / floor_count;
    let parts = move |line: usize| (line + 1 - first).is_multiple_of(pitch);
    let parted = pitch * floor_count == height + 1
        && numbered().all(|(line, row)| !parts(line) || row.is_empty());
    let numbered = move || numbered().filter(move |&(line, _)| !(parted && parts(line)));
    let rows = move || numbered().map(|(_, row)| row);
    if !rows().any(|row| row.contains(' ')) {
        let expected = rows().next().map_or(0, length);
        if let Some((line, row)) = numbered().find(|(_, row)| length(row) != expected) {
            let message = format!(
                "the map is ragged: line {} has {} cells, and line {} has {expected}",
                line + 1,
                length(row),
                first + 1,
            );
            return Err(Error::new(ErrorKind::BadMap, message));
        }
    }
    let filled = rows().flat_map(move |row| row.chars().chain(std::iter::repeat(' ')).take(width));
    Ok((width as u32, rows().count() as u32, filled))
}
