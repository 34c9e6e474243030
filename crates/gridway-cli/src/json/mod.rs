//! Requests and answers as JSON, by the kinds that their keys and parts are declared with.

mod keys;
mod read;
pub mod write;

pub use keys::Keys;
pub use read::value;
