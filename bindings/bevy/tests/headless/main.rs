//! The plugin in an app with no window, whose frames are a tenth of a second each.

#[cfg(feature = "asset")]
mod assets;
mod crowds;
mod game;
mod paths;
