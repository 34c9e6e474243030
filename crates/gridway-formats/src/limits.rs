//! How much a file may ask for. Each limit is checked before the memory or the time is spent.

use gridway::{MAX_CELLS, MAX_SIDE};

use crate::error::{Result, refuse};

/// Bytes in any one file: room for the largest grid written as text.
pub(crate) const FILE_BYTES: usize = 400 << 20;
/// Bytes of XML or JSON in an editor's map together with the files that it refers to.
pub(crate) const DOCUMENT_BYTES: usize = 128 << 20;
/// Different terrains in one map.
pub(crate) const TERRAINS: usize = 1 << 20;
const FLOORS: usize = 1024;

/// Checks a size that a file claims.
pub(crate) fn size(width: u64, height: u64) -> Result<(u32, u32)> {
    if width == 0 || height == 0 {
        refuse!("the map is empty: {width} x {height} cells");
    }
    if width.max(height) > u64::from(MAX_SIDE) || width * height > MAX_CELLS {
        refuse!(
            "the map is too large: {width} x {height} cells, \
             and the limits are {MAX_SIDE} a side and {MAX_CELLS} in all"
        );
    }
    Ok((width as u32, height as u32))
}

/// Checks a count of floors that each have so many cells.
pub(crate) fn floors(cells: u64, floors: usize) -> Result<()> {
    if floors > FLOORS || cells * floors as u64 > MAX_CELLS {
        refuse!(
            "the map is too large: it has {floors} floors, \
             and the limits are {FLOORS} floors and {MAX_CELLS} cells in all"
        );
    }
    Ok(())
}

pub(crate) fn bytes(length: usize, limit: usize) -> Result<()> {
    if length > limit {
        refuse!("too large: the limit is {} MiB", limit >> 20);
    }
    Ok(())
}

pub(crate) fn terrains(count: usize) -> Result<()> {
    if count > TERRAINS {
        refuse!("too many different terrains: the limit is {TERRAINS}");
    }
    Ok(())
}
