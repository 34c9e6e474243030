//! Refuses a map for which there is no memory, before any time is spent on it.

use crate::error::{Error, Result};

/// What the engine asks for to build a cell: its terrain, and the default profile's view of it.
const GRID_BYTES: u64 = 14;
/// Less than this is not worth asking for twice.
const TRIFLE: u64 = 1 << 20;
/// The most that is asked for in one piece, since a 32-bit address space has no room for more.
const PIECE: u64 = 1 << 29;

/// Checks that there is room for a grid, and beside it for the reader's own bytes for each cell.
pub(crate) fn check_grid(cells: u64, own_bytes: u64) -> Result<()> {
    check(cells * (GRID_BYTES + own_bytes))
}

/// Checks that so many bytes can be had, ahead of a decoder that would abort without them.
pub(crate) fn check(bytes: u64) -> Result<()> {
    if bytes < TRIFLE {
        return Ok(());
    }
    let mut pieces = Vec::new();
    for start in (0..bytes).step_by(PIECE as usize) {
        let piece = with_room::<u8>((bytes - start).min(PIECE) as usize);
        pieces.push(piece.map_err(|_| Error::out_of_memory(bytes))?);
    }
    // The compiler may otherwise leave out an allocation that nothing uses.
    std::hint::black_box(&pieces);
    Ok(())
}

/// An empty list with room for `count` items.
pub(crate) fn with_room<T>(count: usize) -> Result<Vec<T>> {
    let mut list = Vec::new();
    let bytes = count as u64 * size_of::<T>() as u64;
    list.try_reserve_exact(count).map_err(|_| Error::out_of_memory(bytes))?;
    Ok(list)
}

pub(crate) fn zeros<T: Clone + Default>(count: usize) -> Result<Vec<T>> {
    let mut list = with_room(count)?;
    list.resize(count, T::default());
    Ok(list)
}

/// How often a byte occurs, which tells the size of a text's contents before it is parsed.
pub(crate) fn count(text: &str, byte: u8) -> u64 {
    // Sums that fit a byte are added many at a time.
    let in_block =
        |block: &[u8]| block.iter().map(|&b| u8::from(b == byte)).fold(0, u8::wrapping_add);
    text.as_bytes().chunks(128).map(|block| u64::from(in_block(block))).sum()
}
