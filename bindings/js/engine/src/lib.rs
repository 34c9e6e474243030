//! The WebAssembly half of the npm package: it reads a request, runs it, and writes its answer.
//!
//! Nothing here is public to JavaScript users. Both ways, values travel as a *tape* of tagged
//! numbers, which `../src/request.ts` writes after checking every argument, and `../src/answer.ts`
//! reads straight from memory.

#[cfg(feature = "further")]
mod further;
mod grid;
mod read;
mod tag;
mod write;

pub use grid::RawGrid;
pub use read::request;
pub use write::answer;

/// A result whose error is thrown as a JavaScript `Error`.
pub type Result<T> = std::result::Result<T, wasm_bindgen::JsError>;
