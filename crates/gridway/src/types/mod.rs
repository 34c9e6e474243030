//! The plain values that every other module speaks in.

pub(crate) mod choices;
pub(crate) mod cost;
pub(crate) mod error;
pub(crate) mod point;
pub(crate) mod pos;
pub(crate) mod reach;
pub(crate) mod status;
pub(crate) mod step;
pub(crate) mod terrain;
