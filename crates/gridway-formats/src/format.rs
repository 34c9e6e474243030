//! Tells a file's format from its name and first bytes, and hands it to that format's reader.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use gridway::Grid;

use crate::error::{Error, Result, quoted, refuse};
use crate::files::{self, Open};
use crate::{Map, ReadOptions, limits, movingai, saved, text};

/// The kind of file that a map came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One character a cell. Displays as `text`.
    Text,
    /// A Moving AI benchmark map. Displays as `movingai`.
    MovingAi,
    /// A table with commas, semicolons, tabs or spaces. Displays as `csv`.
    Csv,
    /// A Tiled map, in XML or JSON. Displays as `tiled`.
    Tiled,
    /// One level of an LDtk project. Displays as `ldtk`.
    Ldtk,
    /// One pixel a cell. Displays as `image`.
    Image,
    /// What `Grid::to_bytes` wrote. Displays as `gridway`.
    Saved,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Text => "text",
            Self::MovingAi => "movingai",
            Self::Csv => "csv",
            Self::Tiled => "tiled",
            Self::Ldtk => "ldtk",
            Self::Image => "image",
            Self::Saved => "gridway",
        })
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let all = [
            Self::Text,
            Self::MovingAi,
            Self::Csv,
            Self::Tiled,
            Self::Ldtk,
            Self::Image,
            Self::Saved,
        ];
        match all.into_iter().find(|format| format.to_string() == name) {
            Some(format) => Ok(format),
            None => refuse!(
                "{} is not a format: write text, movingai, csv, tiled, ldtk, image or gridway",
                quoted(name)
            ),
        }
    }
}

#[cfg_attr(not(any(feature = "ldtk", feature = "tiled")), allow(unused_variables))]
pub(crate) fn read(name: &str, bytes: &[u8], options: &ReadOptions, open: Open) -> Result<Map> {
    limits::bytes(bytes.len(), limits::FILE_BYTES)?;
    if bytes.is_empty() {
        refuse!("the file is empty");
    }
    let extension = extension(Path::new(name));
    let known = match options.format {
        None if extension == "gridway" || Grid::is_saved(bytes) => Some(Format::Saved),
        None => is_image(&extension, bytes)?.then_some(Format::Image),
        given => given,
    };
    let is_binary = matches!(known, Some(Format::Image | Format::Saved));
    let text = if is_binary { "".into() } else { files::decode(bytes)? };
    let format = known.unwrap_or_else(|| of_text(&extension, &text));
    options.check_for(format)?;
    match format {
        Format::Saved => saved::read(bytes, options),
        Format::Text => text::read(&text, options),
        Format::MovingAi => movingai::read(&text, options),
        #[cfg(feature = "csv")]
        Format::Csv => crate::csv::read(&text, options),
        #[cfg(feature = "tiled")]
        Format::Tiled => crate::tiled::read(&text, options, open),
        #[cfg(feature = "ldtk")]
        Format::Ldtk => crate::ldtk::read(&text, options, open),
        #[cfg(feature = "image")]
        Format::Image => crate::image::read(bytes, options),
        #[allow(unreachable_patterns)]
        _ => refuse!("this build of gridway-formats lacks the `{format}` feature"),
    }
}

pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Whether a file is an image and not text. Other binary files that hold maps are refused.
pub(crate) fn is_image(extension: &str, bytes: &[u8]) -> Result<bool> {
    match extension {
        "jpg" | "jpeg" | "gif" | "webp" | "tif" | "tiff" => {
            refuse!("of images, only PNG, PGM and BMP are read; save it as PNG")
        }
        "xlsx" | "xls" | "ods" => refuse!("a workbook is not read; save the sheet as CSV"),
        "png" | "bmp" | "pgm" | "pbm" | "ppm" | "pnm" => Ok(true),
        _ => Ok(bytes.starts_with(b"\x89PNG")),
    }
}

fn of_text(extension: &str, text: &str) -> Format {
    let start = text.trim_start();
    let xml = start.starts_with("<?xml") || start.starts_with("<map ");
    let json = start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    match extension {
        "csv" | "tsv" => Format::Csv,
        "ldtk" | "ldtkl" => Format::Ldtk,
        "tmx" | "tmj" => Format::Tiled,
        _ if movingai::has_header(start) => Format::MovingAi,
        _ if json && text.contains("\"layerInstances\"") => Format::Ldtk,
        _ if json || xml || extension == "json" => Format::Tiled,
        _ => Format::Text,
    }
}
