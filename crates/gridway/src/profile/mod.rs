//! How one kind of unit moves: its prices and rules, and the step rule compiled from them.

pub(crate) mod board;
pub(crate) mod builder;
pub(crate) mod features;
pub(crate) mod prices;
pub(crate) mod step;
pub(crate) mod view;
