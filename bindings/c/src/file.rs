//! Reads a map with the declared options, from a path or from bytes.

use std::ffi::{CString, c_char, c_void};
use std::{io, ptr};

use gridway::ErrorKind;
use gridway_formats::{Map, ReadOptions};
use gridway_request::Request;
use gridway_request::calls::{FILE_OPTIONS, Source};

use crate::error::GridwayCode::{self, GRIDWAY_BAD_MAP, GRIDWAY_OUT_OF_MEMORY};
use crate::error::Outcome;
use crate::grid::GridwayGrid;
use crate::pointer::{give_handle, list, text};
use crate::request::{Given, bytes};
use crate::tagged::GridwayValue;

/// Finds a file that a map names, such as a tileset, by its path from the map. It sets `*bytes` and
/// `*count` and returns true, or returns false if there is none. The bytes must last until it is
/// called again or the map has been read.
pub type GridwayOpen = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        path: *const c_char,
        bytes: *mut *const u8,
        count: *mut usize,
    ) -> bool,
>;

pub(crate) fn grid_of(map: Result<Map, gridway_formats::Error>) -> Outcome<GridwayGrid> {
    let map = map.map_err(|error| {
        let short = error.kind() == ErrorKind::OutOfMemory;
        if short { GRIDWAY_OUT_OF_MEMORY } else { GRIDWAY_BAD_MAP }.because(error)
    })?;
    let source = Some(Source::of(&map));
    let mut grid = GridwayGrid::from(map.grid);
    grid.source = source;
    Ok(grid)
}

unsafe fn read_options(options: *const GridwayValue, count: usize) -> Outcome<ReadOptions> {
    let given = Given { arguments: &[], options: unsafe { list("options", options, count) }? };
    Ok(unsafe { given.read("reading a map", &FILE_OPTIONS, Request::default()) }?.read_options()?)
}

/// As gridway_grid_load, with options from gridway_calls.h.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_read_file(
    path: *const c_char,
    options: *const GridwayValue,
    options_count: usize,
    out: *mut *mut GridwayGrid,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            grid_of(gridway_formats::load(
                text("path", path)?,
                &read_options(options, options_count)?,
            ))
        })
    }
}

/// Reads a map from its file's bytes. The extension of `name` gives its format. `open` may be NULL
/// if the map names no other file; it is passed `context`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_read_bytes(
    name: *const c_char,
    contents: *const u8,
    contents_count: usize,
    open: GridwayOpen,
    context: *mut c_void,
    options: *const GridwayValue,
    options_count: usize,
    out: *mut *mut GridwayGrid,
) -> GridwayCode {
    let find = |path: &str| {
        let missing = || io::Error::new(io::ErrorKind::NotFound, "the callback did not find it");
        let (path, mut first, mut count) = (CString::new(path)?, ptr::null(), 0);
        let found = open
            .is_some_and(|open| unsafe { open(context, path.as_ptr(), &mut first, &mut count) });
        let file = found.then(|| unsafe { bytes("the file", first, count) }.ok()).flatten();
        file.map(<[u8]>::to_vec).ok_or_else(missing)
    };
    unsafe {
        give_handle(out, || {
            let (name, contents) =
                (text("name", name)?, bytes("contents", contents, contents_count)?);
            grid_of(gridway_formats::read(
                name,
                contents,
                &read_options(options, options_count)?,
                find,
            ))
        })
    }
}
