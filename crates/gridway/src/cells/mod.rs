//! What a map holds, whoever walks on it: its shape, terrain, elevation, fences and links.

pub(crate) mod area;
pub(crate) mod layer;
pub(crate) mod layout;
pub(crate) mod line;
pub(crate) mod metric;
pub(crate) mod palette;
mod resize;
pub(crate) mod shape;
pub(crate) mod text;
pub(crate) mod tiling;

use std::collections::BTreeMap;

use crate::types::cost;
use crate::types::error::Result;
use layer::Layer;
use palette::Palette;
use shape::{Cell, Shape};

/// A fence's or link's kind, which a profile may ignore.
pub(crate) type Kind = Option<String>;

/// The greatest elevation, and the depth of the least.
pub(crate) const MAX_ELEVATION: i32 = 30_000;

/// A fence as it is stored.
#[derive(Clone)]
pub(crate) struct Barrier {
    pub kind: Kind,
    /// What it costs to cross, as a price; none if it cannot be crossed.
    pub cost: Option<u32>,
    pub clear: bool,
}

#[derive(Clone)]
pub(crate) struct Cells {
    pub shape: Shape,
    pub terrain: Palette,
    pub elevations: Layer<i16>,
    /// What is added to each cell's price for every profile, in 1/1200ths.
    pub surcharges: Layer<u32>,
    /// By `(from, to)`. One across a seam stays here, without effect, while the map does not wrap.
    pub fences: BTreeMap<(Cell, Cell), Barrier>,
    /// By `(from, to)`, each with its cost as a price.
    pub links: BTreeMap<(Cell, Cell), (u32, Kind)>,
}

impl Cells {
    /// Flat ground with no fences or links.
    pub fn new(shape: Shape, terrain: Palette) -> Self {
        Self {
            shape,
            terrain,
            elevations: Layer::default(),
            surcharges: Layer::default(),
            fences: BTreeMap::new(),
            links: BTreeMap::new(),
        }
    }

    #[inline]
    pub fn elevation(&self, cell: Cell) -> i32 {
        self.elevations.at(cell).into()
    }
}

/// An elevation that a user gave for a cell.
pub(crate) fn check_elevation(elevation: i32, shape: &Shape, cell: Cell) -> Result<i16> {
    if elevation.unsigned_abs() > MAX_ELEVATION as u32 {
        let what = format!("the elevation of {}", shape.spell(shape.name(cell)));
        return Err(cost::outside(what, "-30000 and 30000", elevation.into()).at(shape.name(cell)));
    }
    Ok(elevation as i16)
}
