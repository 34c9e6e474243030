//! Edits to a grid. Every later answer is already right.

use std::ffi::c_char;

use gridway::{Fence, Link};

use crate::error::{GridwayCode, guard};
use crate::grid::{GridwayGrid, write};
use crate::pointer::{optional_text, text};
use crate::values::{GridwayCell, WRAPS, decode};

/// Changes a cell's terrain. Tile id 7 is "7".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_set(
    grid: *mut GridwayGrid,
    at: GridwayCell,
    terrain: *const c_char,
) -> GridwayCode {
    guard(|| Ok(write(unsafe { grid.as_ref() })?.set(at, unsafe { text("terrain", terrain) }?)?))
}

/// Changes a cell's terrain to a tile id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_set_id(
    grid: *mut GridwayGrid,
    at: GridwayCell,
    id: i32,
) -> GridwayCode {
    guard(|| Ok(write(unsafe { grid.as_ref() })?.set(at, id)?))
}

/// Gives a cell its own price. 0, a negative or GRIDWAY_WALL is a wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_set_price(
    grid: *mut GridwayGrid,
    at: GridwayCell,
    price: f64,
) -> GridwayCode {
    guard(|| Ok(write(unsafe { grid.as_ref() })?.set_price(at, price)?))
}

/// Changes which edges join, to a GridwayWrap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_set_wrap(grid: *mut GridwayGrid, wrap: u32) -> GridwayCode {
    guard(|| Ok(write(unsafe { grid.as_ref() })?.set_wrap(decode("wrap", wrap, &WRAPS)?)?))
}

/// Forbids the step between two cells that share a side, in that direction. `kind` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_add_fence(
    grid: *mut GridwayGrid,
    from: GridwayCell,
    to: GridwayCell,
    kind: *const c_char,
) -> GridwayCode {
    guard(|| {
        let mut fence = Fence::new(from, to);
        fence.kind = unsafe { optional_text("kind", kind) }?.map(String::from);
        Ok(write(unsafe { grid.as_ref() })?.add_fence(fence)?)
    })
}

/// Takes a fence away, if it is there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_remove_fence(
    grid: *mut GridwayGrid,
    from: GridwayCell,
    to: GridwayCell,
) -> GridwayCode {
    guard(|| Ok(write(unsafe { grid.as_ref() })?.remove_fence(from, to)?))
}

/// Adds a one-way step between any two cells, at a flat cost. `kind` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_add_link(
    grid: *mut GridwayGrid,
    from: GridwayCell,
    to: GridwayCell,
    cost: f64,
    kind: *const c_char,
) -> GridwayCode {
    guard(|| {
        let mut link = Link::new(from, to, cost);
        link.kind = unsafe { optional_text("kind", kind) }?.map(String::from);
        Ok(write(unsafe { grid.as_ref() })?.add_link(link)?)
    })
}

/// Takes a link away, if it is there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_remove_link(
    grid: *mut GridwayGrid,
    from: GridwayCell,
    to: GridwayCell,
) -> GridwayCode {
    guard(|| Ok(write(unsafe { grid.as_ref() })?.remove_link(from, to)?))
}
