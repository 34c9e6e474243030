//! Reads map files into [`gridway`] grids: text, Moving AI, CSV, Tiled, LDtk and images.
//!
//! ```no_run
//! use gridway_formats::{ReadOptions, load};
//!
//! let map = load("maps/cave.tmx", &ReadOptions::default())?;
//! map.check_prices()?;
//! map.check_questions()?;
//! let path = map.grid.path((1, 1), (20, 14))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A file that leaves its walls in doubt is refused with a message that lists what was found.
//! Messages name options as the `gridway` command does: `--walls` is [`ReadOptions::walls`],
//! `--level` is [`ReadOptions::level`], and `--costs` is [`ReadOptions::profile`].
//!
//! Text and Moving AI maps are always read. The features `csv`, `image`, `ldtk` and `tiled`, all
//! on by default, add the rest.

// The shared parts serve all the readers, so leaving one out leaves some of them idle.
#![cfg_attr(
    not(all(feature = "csv", feature = "image", feature = "ldtk", feature = "tiled")),
    allow(dead_code)
)]

#[cfg(feature = "csv")]
mod csv;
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
mod scenario;
mod text;
#[cfg(feature = "tiled")]
mod tiled;

use std::io;
use std::path::Path;

pub use error::Error;
pub use format::Format;
pub use map::Map;
pub use options::{Headers, ReadOptions, Walls};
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
    let bytes = files::read_named(path)?;
    read(&path.display().to_string(), &bytes, options, |name| {
        files::read_referenced(&folder.join(name))
    })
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
    let mut map =
        format::read(file_name, bytes, options, &mut open).map_err(|e| e.at(file_name))?;
    map.file_name = file_name.to_owned();
    Ok(map)
}
