//! Runs the Rust examples in the README and `docs/` as tests. The published crates cannot, since a
//! package holds no file from outside its own folder.
#![cfg(doctest)]

#[doc = include_str!("../../../docs/ai.md")]
mod ai {}

#[doc = include_str!("../../../docs/chase.md")]
mod chase {}

#[doc = include_str!("../../../docs/crowds.md")]
mod crowds {}

#[doc = include_str!("../../../docs/grids.md")]
mod grids {}

#[doc = include_str!("../../../docs/movement.md")]
mod movement {}

#[doc = include_str!("../../../docs/questions.md")]
mod questions {}

#[doc = include_str!("../../../README.md")]
mod readme {}

#[doc = include_str!("../../../docs/roguelike.md")]
mod roguelike {}

#[doc = include_str!("../../../docs/saving.md")]
mod saving {}

#[doc = include_str!("../../../docs/sight.md")]
mod sight {}

#[doc = include_str!("../../../docs/steering.md")]
mod steering {}

#[doc = include_str!("../../../docs/tactics.md")]
mod tactics {}

#[doc = include_str!("../../../docs/world.md")]
mod world {}
