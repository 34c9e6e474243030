//! The rules again, written as plainly as they can be and sharing no code with the engine. Slow on
//! purpose: each function should be checkable by eye against docs/movement.md and docs/questions.md.

mod answers;
mod poses;
mod sight;
mod steps;
mod world;

pub use answers::{Ask, Verdict, cheapest};
pub use poses::{Stand, Walk};
pub use steps::{Crowd, Mover, Unit};
pub use world::{Barrier, Cell, Kind, World, moved};

/// A straight step's length, in the parts to which a diagonal factor is rounded.
pub const STRAIGHT: u64 = 13_860;
/// A cost of 1.
pub const ONE: u64 = 1200 * STRAIGHT;

/// A budget in the unit of every cost.
pub fn units(budget: f64) -> u64 {
    (budget * ONE as f64).round() as u64
}
