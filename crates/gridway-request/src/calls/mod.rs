//! Every call, declared once with its keys, its answer and its work.

mod ai;
mod bulk;
mod crowds;
mod edits;
mod geometry;
mod kept;
mod looks;
mod making;
mod preparing;
mod questions;
mod saving;
mod source;

pub use ai::*;
pub use bulk::*;
pub use crowds::*;
pub use edits::*;
pub use geometry::*;
pub use kept::*;
pub use looks::*;
pub use making::*;
pub use preparing::*;
pub use questions::*;
pub use saving::*;
pub use source::*;

use crate::call::Call;
use crate::choices::PATH_PART;
use crate::error::{Error, Result};
use crate::kind::Kind::{self, Cell, Choice, Goals, List, Point};
use crate::request::Request;

keys! {
    /// The start.
    FROM = from: Cell;
    /// A goal, or several of which the cheapest counts.
    TO = to: Goals;
    /// The other end.
    TO_CELL = to: Cell;
    /// The cell.
    AT = at: Cell;
    /// Movement points for one turn.
    BUDGET = budget: Kind::COST;
    /// Parts of the answer that are worked out only on request.
    INCLUDE = include: List(&Choice(&PATH_PART));
    /// The width and height of one cell's bounding box in world space; by default 1 by 1.
    CELL_SIZE = cell_size: Point;
}

/// The calls that every build has, in groups.
pub static BASIC: &[&[&Call]] = &[MAKING, QUESTIONS, LOOKS, EDITS, RANGE_CALLS, FIELD_CALLS];

/// The calls that a page which only finds paths, ranges and fields does not download.
pub static FURTHER: &[&[&Call]] = &[
    FURTHER_QUESTIONS,
    SIGHT,
    BULK_EDITS,
    PREPARING,
    PREPARATION_CALLS,
    PURSUIT_CALLS,
    SEARCH_CALLS,
    FREE_MOVEMENT,
    WALKS,
    AI_QUESTIONS,
    GOAL_SET_MAKING,
    GOAL_SET_CALLS,
    TRACK_MAKING,
    TRACK_CALLS,
    CROWD_QUESTIONS,
    CROWD_MAKING,
    CROWD_CALLS,
    SAVING,
    PLACEMENT_CALLS,
];

/// The calls that `batch` takes just as they are declared.
pub fn ops() -> impl Iterator<Item = &'static Call> {
    static OPS: &[&[&Call]] = &[
        SIGHT,
        FREE_MOVEMENT,
        AI_QUESTIONS,
        WALKS,
        CROWD_QUESTIONS,
        &[&RESIZE, &EDIT, &WORTH_PREPARING],
    ];
    OPS.iter().copied().flatten().copied()
}

/// Every call.
pub fn all() -> impl Iterator<Item = &'static Call> {
    BASIC.iter().chain(FURTHER).copied().flatten().copied()
}

fn cell_size(request: &Request) -> Result<(f64, f64)> {
    let name = if cfg!(target_family = "wasm") { "cellSize" } else { "cell_size" };
    match request.get("cell_size").given().map_or((1.0, 1.0), |size| size.point()) {
        (width, height) if width > 0.0 && height > 0.0 => Ok((width, height)),
        (width, height) => Err(Error::bad_value(format!(
            "{name} must be a width and a height above 0, not [{width}, {height}]"
        ))),
    }
}
