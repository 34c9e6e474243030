//! Tests of the whole engine through its public API.
//!
//! `reference` restates the rules naively, `cases` makes seeded random maps and scripts, and `checks`
//! plays a case on both. The fuzzer includes those three as they are, so they use nothing private.

mod cases;
mod checks;
mod extremes;
mod geometry;
mod irregular;
mod prepared;
pub(crate) mod random;
mod reference;
#[cfg(feature = "save")]
mod saved_indexes;
mod shapes;
