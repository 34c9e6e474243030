//! All that one jump search reads.

use super::index::Tables;
use super::lines::Plane;
use super::scan::Track;
use super::units::UnitBits;
use super::weights::Weights;
use crate::profile::board::Steps;
use crate::search::heuristic::Heuristic;
use crate::types::pos::Pos;

#[derive(Clone, Copy)]
pub(super) struct Inputs<'a> {
    pub steps: Steps<'a>,
    pub walls: &'a Plane,
    pub tables: &'a Tables,
    pub units: &'a UnitBits,
    /// Whether the question closes or disturbs any position, and whether it disturbs any.
    pub crowded: bool,
    pub disturbing: bool,
    /// Whether a unit on either side stops a diagonal.
    pub cornered: bool,
    pub heuristic: &'a Heuristic,
    pub weights: Weights,
    pub goal: Pos,
}

impl<'a> Inputs<'a> {
    /// What a scan in a straight direction reads.
    #[inline(always)]
    pub fn track(&self, dir: usize) -> Track<'a> {
        let (Self { walls, tables, units, crowded, .. }, axis) = (*self, dir / 2);
        Track {
            walls: &walls.0[axis],
            stops: &tables.irregulars.stops[dir],
            units: crowded.then_some([&units.closed.0[axis], &units.disturbed.0[axis]]),
        }
    }

    #[inline(always)]
    pub fn is_disturbed(&self, at: Pos) -> bool {
        self.disturbing && self.units.disturbed.has(at)
    }

    /// Whether a unit stands in the way of a slant's step from a position that has none.
    #[inline(always)]
    pub fn meets_unit(&self, at: Pos, dx: i32, dy: i32) -> bool {
        let rows = &self.units.closed.0[0];
        self.cornered && {
            let bit = rows.bit(at.z, at.y + dy.min(0), at.x + dx.min(0));
            let both = rows.word(bit / 8) | rows.word(bit / 8 + rows.stride);
            both >> (bit % 8) & if dx == 0 { 0b01 } else { 0b11 } != 0
        }
    }
}
