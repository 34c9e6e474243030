//! Reads a file of elevations that goes with a map.

use std::path::Path;

use gridway::Grid;

use crate::error::{Result, quoted, refuse};
use crate::{files, format, limits, memory};

const HIGHEST: f64 = 30_000.0;

/// A rectangle of elevations.
#[derive(Debug)]
pub(crate) struct Elevations {
    pub width: u32,
    /// By rows.
    pub values: Vec<i16>,
    pub warnings: Vec<String>,
}

impl Elevations {
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self> {
        limits::bytes(bytes.len(), limits::FILE_BYTES)?;
        let extension = format::extension(path);
        if format::is_image(&extension, bytes)? {
            #[cfg(feature = "image")]
            return crate::image::elevations(bytes);
            #[cfg(not(feature = "image"))]
            refuse!("this build of gridway-formats lacks the `image` feature");
        }
        let text = files::decode(bytes)?;
        if !matches!(&*extension, "csv" | "tsv")
            && let Some(digits) = Self::from_digits(&text)?
        {
            return Ok(digits);
        }
        #[cfg(feature = "csv")]
        return crate::csv::elevations(&text);
        #[cfg(not(feature = "csv"))]
        refuse!("this build of gridway-formats lacks the `csv` feature")
    }

    /// Rows of one length with a digit for each cell, like a text map.
    fn from_digits(text: &str) -> Result<Option<Self>> {
        let rows = files::lines(text).map(|(_, line)| line.trim()).filter(|row| !row.is_empty());
        let width = rows.clone().next().map_or(0, str::len);
        let is_digits = |row: &str| row.len() == width && row.bytes().all(|b| b.is_ascii_digit());
        if width == 0 || !rows.clone().all(is_digits) {
            return Ok(None);
        }
        let mut values = memory::with_room(text.len())?;
        values.extend(rows.flat_map(str::bytes).map(|digit| i16::from(digit - b'0')));
        Ok(Some(Self { width: width as u32, values, warnings: Vec::new() }))
    }

    /// The engine takes a copy at four bytes a cell, and keeps one at two.
    pub fn check_memory(self) -> Result<Self> {
        memory::check_grid(self.values.len() as u64, 6).map(|()| self)
    }

    /// The engine has checked the count of values, which a table on its side also has.
    pub fn check_fits(&self, grid: &Grid) -> Result<()> {
        if self.width != grid.width() {
            refuse!("it has {} columns, and the map has {}", self.width, grid.width());
        }
        Ok(())
    }
}

/// Checks a number that a file gives as an elevation. `text` is how the file spells it.
pub(crate) fn checked(number: Option<f64>, text: &str) -> Result<i16> {
    match number {
        Some(number) if number.fract() == 0.0 && number.abs() <= HIGHEST => Ok(number as i16),
        _ => refuse!(
            "an elevation must be a whole number from -{HIGHEST} to {HIGHEST}, not {}",
            quoted(text)
        ),
    }
}
