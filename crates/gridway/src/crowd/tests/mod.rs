//! Tests of crowds through their public API, under a referee that shares no code with them.

mod live;
mod plans;
mod random;
mod referee;
#[cfg(feature = "save")]
mod saves;
mod scenes;
