//! How one kind of unit moves: its prices and rules, and the step rule compiled from them.

pub(crate) mod board;
pub(crate) mod builder;
mod census;
pub(crate) mod fans;
pub(crate) mod features;
pub(crate) mod journal;
pub(crate) mod pose;
pub(crate) mod prices;
pub(crate) mod relaxation;
pub(crate) mod relief;
pub(crate) mod rules;
pub(crate) mod stairs;
pub(crate) mod step;
pub(crate) mod steps;
pub(crate) mod tolls;
pub(crate) mod transitions;
pub(crate) mod view;
