//! The WebAssembly of `gridway/formats`: that of `gridway`, and the map readers.

use std::io;

use gridway_formats::Map;
use gridway_js::{RawGrid, Result, answer, request};
use gridway_request::calls::{FILE_OPTIONS, Source};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Finds the files that a map names.
    #[wasm_bindgen(typescript_type = "{ open(path: string): Uint8Array | undefined }")]
    pub type Files;
    #[wasm_bindgen(method)]
    fn open(this: &Files, path: &str) -> Option<Vec<u8>>;
}

/// A map as it was read from its file.
#[wasm_bindgen]
pub struct RawMap(Map);

#[wasm_bindgen]
impl RawMap {
    /// Reads a file by the options on a tape, and refuses one that no question could be asked of.
    pub fn read(name: &str, bytes: &[u8], tape: &[f64], files: &Files) -> Result<RawMap> {
        let options = request(&FILE_OPTIONS, None, tape)?.read_options()?;
        let open = |path: &str| {
            let missing =
                || io::Error::new(io::ErrorKind::NotFound, "it is not among the files given");
            files.open(path).ok_or_else(missing)
        };
        let map = gridway_formats::read(name, bytes, &options, open)?;
        // A saved grid's named profiles may price what its default one does not.
        if map.grid.profile_names().len() == 0 {
            map.check_prices()?;
        }
        Ok(RawMap(map))
    }

    /// The address of an answer that holds what the file says beside its cells.
    pub fn source(&self) -> usize {
        answer(Source::of(&self.0).into())
    }

    /// The grid of the map's cells.
    pub fn into_grid(self) -> Result<RawGrid> {
        RawGrid::new(self.0.grid)
    }
}
