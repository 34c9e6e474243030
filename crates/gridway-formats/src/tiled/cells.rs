//! Streams the tile ids of a layer, in any encoding, never past the count that it declares.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use gridway::Pos;

use super::library::GID_MASK;
use super::model::{Data, Layer};
use crate::error::{Error, Result, quoted, refuse};
use crate::projection::Coords;

/// A rectangle of cells, in the editor's coordinates.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub x: i64,
    pub y: i64,
    pub width: u32,
    pub height: u32,
}

impl Area {
    pub fn cells(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    /// The top left cell. A chunk's coordinates always fit.
    pub fn corner(&self) -> Pos {
        Pos::new(self.x as i32, self.y as i32)
    }

    /// The place, by floors and then by rows, of a cell that lies inside.
    pub fn index(&self, cell: Coords, floor: u32) -> usize {
        let row = floor as usize * self.height as usize + (cell.y - self.y) as usize;
        row * self.width as usize + (cell.x - self.x) as usize
    }
}

/// The whole of a finite layer, or one chunk of an infinite one.
pub(super) struct Patch<'a> {
    pub area: Area,
    pub data: &'a Data,
}

impl Patch<'_> {
    /// Calls `visit` with the place in the patch, and the id without flip bits, of every tile.
    pub fn for_each(
        &self,
        layer: &Layer,
        mut visit: impl FnMut(u32, u32) -> Result<()>,
    ) -> Result<()> {
        let Area { width, height, .. } = self.area;
        let expected = self.area.cells();
        let mut count = 0;
        let mut take = |gid: u32| {
            if count == expected {
                refuse!("it claims {width} x {height} tiles, but holds more");
            }
            count += 1;
            match gid & GID_MASK {
                0 => Ok(()),
                gid => visit(count as u32 - 1, gid),
            }
        };
        match (self.data, layer.encoding.as_deref()) {
            (Data::Gids(gids), _) => gids.iter().copied().try_for_each(take)?,
            (Data::Text(text), Some("csv")) => {
                for field in text.trim_end().split_terminator(',').map(str::trim) {
                    match field.parse() {
                        Ok(gid) => take(gid)?,
                        Err(_) => refuse!("{} is not a tile id", quoted(field)),
                    }
                }
            }
            (Data::Text(text), Some("base64")) => {
                let packed: Vec<_> = text.bytes().filter(|b| !b.is_ascii_whitespace()).collect();
                let bytes = STANDARD_PAD_INDIFFERENT.decode(packed);
                let bytes = bytes.map_err(|error| Error::new(error).at("its Base64 is damaged"))?;
                words(inflate(&bytes, layer.compression.as_deref())?, expected, take)?;
            }
            (_, Some(other)) => refuse!("the encoding {} is not csv or base64", quoted(other)),
            (_, None) => refuse!("its data is text, but it names no encoding"),
        }
        if count < expected {
            refuse!("it claims {width} x {height} tiles, but holds {count}");
        }
        Ok(())
    }
}

fn inflate<'a>(bytes: &'a [u8], compression: Option<&str>) -> Result<Box<dyn Read + 'a>> {
    Ok(match compression.unwrap_or("") {
        "" => Box::new(bytes),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(bytes)),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(bytes)),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(bytes).map_err(damaged)?),
        other => refuse!("the compression {} is not zlib, gzip or zstd", quoted(other)),
    })
}

fn damaged(error: impl std::fmt::Display) -> Error {
    Error::new(error).at("its compressed data is damaged")
}

/// Reads little-endian words until the stream ends or `take` has had enough.
fn words(
    mut stream: impl Read,
    expected: u64,
    mut take: impl FnMut(u32) -> Result<()>,
) -> Result<()> {
    let block = 4 * (expected + 1).min(1 << 14);
    let mut buffer = Vec::with_capacity(block as usize);
    loop {
        buffer.clear();
        stream.by_ref().take(block).read_to_end(&mut buffer).map_err(damaged)?;
        let (words, rest) = buffer.as_chunks();
        words.iter().try_for_each(|&word| take(u32::from_le_bytes(word)))?;
        if !rest.is_empty() {
            refuse!("its data ends in the middle of a tile");
        }
        if (buffer.len() as u64) < block {
            return Ok(());
        }
    }
}
