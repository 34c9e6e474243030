//! One step of a path, as a game animates it.

use super::choices::{Facing, StepKind};

/// How a path gets from one cell to the next. See [`Path::steps`](crate::Path::steps).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// A walk, a link or stairs.
    pub kind: StepKind,
    /// The kind of the link that it took or of the fence that it crossed, if that has one.
    pub via: Option<String>,
    /// The way that the unit faces afterwards; none until it has been given a facing or has walked.
    pub facing: Option<Facing>,
}
