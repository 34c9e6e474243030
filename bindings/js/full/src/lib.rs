//! The WebAssembly of `gridway/full`: all that `gridway-js` exports, with every declared call.

use wasm_bindgen::prelude::*;

/// Runs as the module is loaded.
#[wasm_bindgen(start)]
pub fn start() {
    gridway_js::offer_further_calls();
}
