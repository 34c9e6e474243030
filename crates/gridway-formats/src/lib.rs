//! Reads map files into [`gridway`] grids: text, Moving AI, CSV, Tiled, LDtk, images and saves.
//!
//! ```no_run
//! use gridway_formats::{ReadOptions, load};
//!
//! let map = load("maps/cave.tmx", &ReadOptions::default())?;
//! map.check_prices()?;
//! let path = map.grid.path((1, 1), (20, 14))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A file that leaves its walls in doubt is refused with a message that lists what was found.
//! Messages name options as the `gridway` command does: `--walls` is [`ReadOptions::walls`],
//! `--level` is [`ReadOptions::level`], and `--costs` is [`ReadOptions::profile`].
//!
//! Text maps, Moving AI maps and saves are always read. The features `csv`, `image`, `ldtk` and `tiled`, all
//! on by default, add the rest.

// The shared parts serve all the readers, so leaving one out leaves some of them idle.
#![cfg_attr(
    not(all(feature = "csv", feature = "image", feature = "ldtk", feature = "tiled")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "csv")]
mod csv;
mod elevation;
mod error;
mod files;
mod format;
#[cfg(feature = "image")]
mod image;
#[cfg(feature = "ldtk")]
mod ldtk;
mod limits;
mod map;
mod memory;
mod movingai;
mod names;
mod options;
mod placement;
mod projection;
mod saved;
mod scenario;
mod text;
#[cfg(feature = "tiled")]
mod tiled;

use std::io;
use std::path::Path;
use std::sync::Arc;

use elevation::Elevations;
use files::Open;
use gridway::Pos;
use options::Source;

pub use error::Error;
pub use format::Format;
pub use map::Map;
pub use options::{Elevation, Floors, Headers, Origin, ReadOptions, Walls};
pub use placement::Placement;
pub use scenario::{Scenario, ScenarioQuery};

/// Reads the map at `path`, and any tilesets, templates or levels that it refers to.
///
/// Terrains of a text, Moving AI or CSV map may still be without a price, so that a profile added
/// later can give one; [`Map::check_prices`] says which.
///
/// ```no_run
/// use gridway_formats::{ReadOptions, load};
///
/// let options = ReadOptions::default().level("Cellar").walls("layer:Ground=1,3".parse()?);
/// let map = load("world.ldtk", &options)?;
/// println!("{}", map.wall_rule);
/// # Ok::<(), gridway_formats::Error>(())
/// ```
pub fn load(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Map, Error> {
    let path = path.as_ref();
    let folder = path.parent().unwrap_or(Path::new(""));
    let bytes = files::read_named(path).map_err(|error| error.at(path.display()))?;
    let options = with_elevations(options, files::read_named)?;
    let mut open = |name: &str| files::read_referenced(&folder.join(name));
    read_map(&path.display().to_string(), &bytes, &options, &mut open)
}

/// Reads a map from memory, as [`load`] does from disk.
///
/// `file_name` tells the format and appears in messages. `open` gives the bytes of a file that the
/// map refers to, by its path from the map's folder, with `/` between the parts.
///
/// ```
/// use gridway_formats::{ReadOptions, read};
///
/// let no_files = |_: &str| Err(std::io::ErrorKind::NotFound.into());
/// let map = read("hall.txt", b"S#G\n...", &ReadOptions::default(), no_files)?;
/// let path = map.grid.path(map.start.unwrap(), map.goal.unwrap())?;
/// assert_eq!(path.cells().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(
    file_name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    mut open: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Map, Error> {
    let options =
        with_elevations(options, |path| open(&path.to_string_lossy()).map_err(Error::from_io))?;
    read_map(file_name, bytes, &options, &mut open)
}

/// The options, with the contents of the file of elevations that they name, if they name one.
fn with_elevations(
    options: &ReadOptions,
    get: impl FnOnce(&Path) -> Result<Vec<u8>, Error>,
) -> Result<ReadOptions, Error> {
    let mut options = options.clone();
    if let Some(Source::File(path)) = &options.elevation {
        let elevations = get(path).and_then(|bytes| Elevations::read(path, &bytes));
        let elevations = elevations.and_then(Elevations::check_memory);
        let place = format!("--elevation {}", error::quoted(&path.to_string_lossy()));
        options.elevations = Some(Arc::new(elevations.map_err(|error| error.at(place))?));
    }
    Ok(options)
}

fn read_map(name: &str, bytes: &[u8], options: &ReadOptions, open: Open) -> Result<Map, Error> {
    let mut map = format::read(name, bytes, options, open).map_err(|error| error.at(name))?;
    map.file_name = name.to_owned();
    if let Some(elevations) = &options.elevations {
        elevations.check_fits(&map.grid).map_err(|error| error.at("--elevation").at(name))?;
        map.warnings.extend(elevations.warnings.iter().map(|note| format!("--elevation: {note}")));
    }
    if options.origin.is_some() {
        map.unused_origin = Pos::default();
    }
    Ok(map)
}
