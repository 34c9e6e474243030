//! The WebAssembly of `gridway/lite`: what `gridway-js` exports without its feature `further`.

pub use gridway_js::RawGrid;
