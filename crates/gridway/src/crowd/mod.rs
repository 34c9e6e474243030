//! Many units at once, none of which ever collide: a live crowd that moves a tick at a time, and a
//! whole plan for all.
//!
//! Both choose each tick's moves by priority inheritance with backtracking (PIBT; Okumura, Machida,
//! Défago and Tamura, 2019), and read the map only through its steps, so every rule holds.

mod corridor;
mod diagonal;
pub(crate) mod live;
pub(crate) mod plan;
pub(crate) mod run;
#[cfg(test)]
mod tests;
pub(crate) mod unit;

use crate::cells::shape::Shape;
use crate::grid::Grid;
use crate::profile::builder::ProfileId;
use crate::profile::view::View;
use crate::types::error::{Error, ErrorKind, Result};
use crate::types::pos::Pos;

/// Stands for no unit, cell or slot.
const NONE: u32 = u32::MAX;

/// A well-mixed number that depends on nothing but its seed: the finaliser of SplitMix64 (Steele,
/// Lea and Flood, 2014).
#[inline]
fn mix(seed: u64) -> u64 {
    let seed = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let seed = (seed ^ seed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let seed = (seed ^ seed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    seed ^ seed >> 31
}

/// The map as a profile sees it, if a crowd's units can have that profile.
fn view(grid: &Grid, profile: ProfileId) -> Result<&View> {
    let view = grid.world(profile)?.view;
    if view.rules.rotation > 0.0 || view.rules.max_rotation.is_some() {
        let message =
            "a crowd's units have no facing: use a profile without `rotation` and `max_rotation`";
        return Err(Error::new(ErrorKind::Conflict, message));
    }
    Ok(view)
}

/// The error for a unit that would stand on another.
fn overlap(shape: &Shape, pos: Pos, other: u32) -> Error {
    let message = format!("a unit at {} would overlap unit {other}", shape.spell(pos));
    Error::new(ErrorKind::Conflict, message).at(pos)
}
