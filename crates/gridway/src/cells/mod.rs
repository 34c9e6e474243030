//! What a map holds, whoever walks on it: its shape, terrain, fences and links.

pub(crate) mod area;
pub(crate) mod layout;
pub(crate) mod line;
pub(crate) mod metric;
pub(crate) mod palette;
pub(crate) mod shape;
pub(crate) mod text;

use std::collections::BTreeMap;

use palette::Palette;
use shape::{Cell, Shape};

/// A fence's or link's kind, which a profile may ignore.
pub(crate) type Kind = Option<String>;

#[derive(Clone)]
pub(crate) struct Cells {
    pub shape: Shape,
    pub terrain: Palette,
    /// By `(from, to)`. One across a seam stays here, without effect, while the map does not wrap.
    pub fences: BTreeMap<(Cell, Cell), Kind>,
    /// By `(from, to)`, each with its cost as a price.
    pub links: BTreeMap<(Cell, Cell), (u32, Kind)>,
}
