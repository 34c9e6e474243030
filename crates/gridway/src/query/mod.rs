//! The public questions: path, trace, range, route, field and pursuit.

pub(crate) mod any_angle;
mod arrivals;
mod crossings;
pub(crate) mod field;
pub(crate) mod goal;
mod options;
mod outline;
mod partial;
pub(crate) mod path;
pub(crate) mod pursuit;
pub(crate) mod range;
pub(crate) mod route;
pub(crate) mod searcher;
mod solve;
pub(crate) mod track;
mod turn_rules;
pub(crate) mod view;
pub(crate) mod watch;
mod waypoints;
