//! Making, sharing and freeing a grid.

use std::ffi::c_char;
use std::sync::{Arc, RwLock, RwLockReadGuard, RwLockWriteGuard};

use gridway::{Grid, GridBuilder, Searcher};
use gridway_formats::{ReadOptions, Walls};
use gridway_request::calls::Source;
use gridway_request::{Object, with_searcher};

use crate::error::GridwayCode::{self, GRIDWAY_BAD_VALUE, GRIDWAY_CONFLICT, GRIDWAY_SHORT_BUFFER};
use crate::error::Outcome;
use crate::pointer::{
    self, Growable, give_handle, growable, list, need, optional_text, release, texts,
};
use crate::profile::{GridwayProfile, profile};
use crate::values::{LAYOUTS, WRAPS, decode};

/// A map and its profiles. Questions run side by side; an edit waits for those in progress.
#[derive(Clone)]
pub struct GridwayGrid {
    shared: Arc<RwLock<Grid>>,
    /// What its file says, if it was read from one.
    pub(crate) source: Option<Object>,
}

impl From<Grid> for GridwayGrid {
    fn from(grid: Grid) -> Self {
        Self { shared: Arc::new(RwLock::new(grid)), source: None }
    }
}

pub(crate) fn read_any(grid: Option<&GridwayGrid>) -> Outcome<RwLockReadGuard<'_, Grid>> {
    Ok(need("grid", grid)?.shared.read()?)
}

/// The grid, for a call whose cells have no floor.
pub(crate) fn read(grid: Option<&GridwayGrid>) -> Outcome<RwLockReadGuard<'_, Grid>> {
    Some(read_any(grid)?).filter(|grid| grid.floors() == 1).ok_or_else(|| {
        GRIDWAY_CONFLICT
            .because("a GridwayCell has no floor; ask this grid through gridway_calls.h")
    })
}

pub(crate) fn write(grid: Option<&GridwayGrid>) -> Outcome<RwLockWriteGuard<'_, Grid>> {
    Ok(need("grid", grid)?.shared.write()?)
}

/// Asks a question with this thread's scratch memory.
pub(crate) fn ask<T>(
    grid: Option<&GridwayGrid>,
    question: impl FnOnce(&mut Searcher, &Grid) -> Result<T, gridway::Error>,
) -> Outcome<T> {
    let grid = read(grid)?;
    Ok(with_searcher(|searcher| question(searcher, &grid))?)
}

/// How to make a grid.
#[repr(C)]
pub struct GridwayGridOptions {
    /// `sizeof(GridwayGridOptions)`.
    pub struct_size: usize,
    /// The default profile, or NULL.
    pub profile: *const GridwayProfile,
    /// A GridwayLayout.
    pub layout: u32,
    /// A GridwayWrap.
    pub wrap: u32,
}

/// How to read a map file.
#[repr(C)]
pub struct GridwayLoadOptions {
    /// `sizeof(GridwayLoadOptions)`.
    pub struct_size: usize,
    /// Laid over the file's own layout, prices and moves; or NULL.
    pub grid: *const GridwayGridOptions,
    /// If true, each number in a CSV file is its own price.
    pub cost_values: u32,
    /// "layer:NAME", "layer:NAME=1,3" or "property:NAME"; or NULL for the file's own walls.
    pub walls: *const c_char,
    /// The name of an LDtk level, or NULL.
    pub level: *const c_char,
}

// SAFETY: integers and raw pointers only, from `struct_size` to a last pair of `u32`.
unsafe impl Growable for GridwayGridOptions {}
// SAFETY: integers and raw pointers only, from `struct_size` to a last pointer.
unsafe impl Growable for GridwayLoadOptions {}

unsafe fn builder(options: *const GridwayGridOptions) -> Outcome<GridBuilder> {
    let options = unsafe { growable("options", options) }?;
    Ok(Grid::builder()
        .layout(decode("layout", options.layout, &LAYOUTS)?.unwrap_or_default())
        .wrap(decode("wrap", options.wrap, &WRAPS)?)
        .profile(unsafe { profile(options.profile) }?))
}

/// Checks that a list of `count` items is exactly the map's cells, before any is read.
fn check_count(count: usize, width: u32, height: u32) -> Outcome {
    let cells = u64::from(width) * u64::from(height);
    if count as u64 == cells {
        return Ok(());
    }
    let code = if (count as u64) < cells { GRIDWAY_SHORT_BUFFER } else { GRIDWAY_BAD_VALUE };
    Err(code.because(format!("a {width} x {height} map has {cells} cells, and `count` is {count}")))
}

/// Reads one character a cell, a line a row: `.`, space, `S` and `G` cost 1, a digit costs itself,
/// and `#` is a wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_from_text(
    text: *const c_char,
    options: *const GridwayGridOptions,
    out: *mut *mut GridwayGrid,
) -> GridwayCode {
    unsafe {
        give_handle(out, || Ok(builder(options)?.from_text(pointer::text("text", text)?)?.into()))
    }
}

/// Reads `count` tile ids, by rows. The profile prices id 7 as the terrain "7".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_from_terrain(
    ids: *const i32,
    count: usize,
    width: u32,
    height: u32,
    options: *const GridwayGridOptions,
    out: *mut *mut GridwayGrid,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            check_count(count, width, height)?;
            Ok(builder(options)?.from_terrain(width, list("ids", ids, count)?)?.into())
        })
    }
}

/// Reads `count` terrain names, by rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_from_names(
    names: *const *const c_char,
    count: usize,
    width: u32,
    height: u32,
    options: *const GridwayGridOptions,
    out: *mut *mut GridwayGrid,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            check_count(count, width, height)?;
            Ok(builder(options)?.from_terrain(width, texts("names", names, count)?)?.into())
        })
    }
}

/// Reads `count` prices, by rows. 0, a negative or GRIDWAY_WALL is a wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_from_costs(
    costs: *const f64,
    count: usize,
    width: u32,
    height: u32,
    options: *const GridwayGridOptions,
    out: *mut *mut GridwayGrid,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            check_count(count, width, height)?;
            Ok(builder(options)?
                .from_costs(width, list("costs", costs, count)?.iter().copied())?
                .into())
        })
    }
}

unsafe fn read_options(options: *const GridwayLoadOptions) -> Outcome<ReadOptions> {
    let options = unsafe { growable("options", options) }?;
    let grid = unsafe { growable("grid", options.grid) }?;
    let mut reading = ReadOptions::default()
        .cost_values(options.cost_values != 0)
        .wrap(decode("wrap", grid.wrap, &WRAPS)?)
        .profile(unsafe { profile(grid.profile) }?);
    if let Some(layout) = decode("layout", grid.layout, &LAYOUTS)? {
        reading = reading.layout(layout);
    }
    if let Some(walls) = unsafe { optional_text("walls", options.walls) }? {
        reading = reading
            .walls(walls.parse::<Walls>().map_err(|error| GRIDWAY_BAD_VALUE.because(error))?);
    }
    if let Some(level) = unsafe { optional_text("level", options.level) }? {
        reading = reading.level(level);
    }
    Ok(reading)
}

/// Reads a map file: text, Moving AI, CSV, Tiled, LDtk or an image. See gridway_grid_warnings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_load(
    path: *const c_char,
    options: *const GridwayLoadOptions,
    out: *mut *mut GridwayGrid,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            let (path, options) = (pointer::text("path", path)?, read_options(options)?);
            crate::file::grid_of(gridway_formats::load(path, &options))
        })
    }
}

/// What gridway_grid_load ignored and could matter, a line each. `*count` includes the closing NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_warnings(
    grid: Option<&GridwayGrid>,
    buffer: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> GridwayCode {
    unsafe {
        pointer::give_list(buffer, capacity, count, || {
            let source = need("grid", grid)?.source.as_ref().map(Object::get::<Source>);
            Ok(pointer::c_string(
                &source.map_or(String::new(), |source| source.warnings.join("\n")),
            ))
        })
    }
}

/// Makes an independent grid with the same cells, profiles and preparations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_clone(
    grid: Option<&GridwayGrid>,
    out: *mut *mut GridwayGrid,
) -> GridwayCode {
    unsafe { give_handle(out, || Ok(read_any(grid)?.clone().into())) }
}

/// Releases a grid, or does nothing with NULL. Its ranges, pursuits and searches stay usable.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_grid_free(grid: Option<Box<GridwayGrid>>) {
    release(grid);
}
