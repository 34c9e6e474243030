//! The live crowd: its state, and what can be read of it.
//!
//! A tick steers each unit by its route or guide (`steer`), spends a bounded amount of work on new
//! ones (`searches`), settles who steps where (`pibt`), and then moves everyone (`tick`).

mod dodge;
mod flood;
mod follow;
mod formation;
mod guide;
mod guides;
mod homes;
mod labels;
mod member;
mod occupancy;
mod orders;
mod pibt;
mod preference;
mod route;
#[cfg(feature = "save")]
mod save;
mod scale;
mod searches;
mod seats;
mod slab;
mod steer;
pub(super) mod target;
mod tick;
mod way;

use std::fmt;

use super::unit::{UnitId, UnitState};
use crate::cells::shape::Shape;
use crate::grid::Stamp;
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;
use guides::Guides;
use member::Member;
use occupancy::Occupancy;

use target::Parties;
use tick::Scratch;

/// Units that move together on one grid, a tick at a time, and never collide: no two share a cell,
/// swap cells or cross diagonals. Units may be added, removed, sent elsewhere and held at any tick,
/// and the grid may be edited between ticks. The same calls give the same moves on every platform.
///
/// ```
/// use gridway::{Crowd, Grid, Unit, UnitStatus};
/// let grid = Grid::from_text(".....\n##.##")?;
/// let mut crowd = Crowd::new();
/// let hauler = crowd.add(&grid, Unit::new((0, 0)).goal((4, 0)))?;
/// let idler = crowd.add(&grid, (2, 0))?; // steps aside, and comes back
/// for _ in 0..6 {
///     crowd.tick(&grid)?;
/// }
/// assert_eq!(crowd.unit(hauler)?.status, UnitStatus::Arrived);
/// assert_eq!(crowd.unit(idler)?.at, (2, 0));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Crowd {
    /// In order of id.
    members: Vec<Member>,
    /// How many of those have been removed.
    removed: usize,
    next_id: u32,
    /// How many units have each profile.
    profiles: Vec<u32>,
    /// The grid as it was last seen, and how many times it has been found edited.
    map: Option<(Shape, Stamp)>,
    edits: u32,
    ticks: u64,
    arrivals: Vec<UnitId>,
    occupancy: Occupancy,
    parties: Parties,
    guides: Guides,
    scratch: Scratch,
}

impl Crowd {
    /// A crowd of no units.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many units it has.
    pub fn len(&self) -> usize {
        self.members.len() - self.removed
    }

    /// Whether it has no units.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many ticks it has run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The units that visited a goal in the last tick, once for each goal.
    pub fn arrivals(&self) -> &[UnitId] {
        &self.arrivals
    }

    /// How one unit stands.
    pub fn unit(&self, id: UnitId) -> Result<UnitState> {
        Ok(self.state(&self.members[self.index_of(id)?]))
    }

    /// How every unit stands, in the order that they were added.
    pub fn units(&self) -> impl Iterator<Item = UnitState> {
        self.members.iter().filter(|member| !member.removed).map(|member| self.state(member))
    }

    /// The unit that covers a cell.
    pub fn unit_at(&self, pos: impl Into<Pos>) -> Option<UnitId> {
        let cell = self.map?.0.locate(pos.into())?;
        self.occupancy.owner(cell).map(|index| UnitId(self.members[index].id))
    }

    /// At most how many bytes its distances take now.
    pub fn memory(&self) -> usize {
        (self.guides.memory + self.route_memory()) as usize
    }

    /// Limits the memory for distances, which is 256 MiB by default. They may pass it by one search.
    /// Near the limit units keep only their own routes, and at it they wait for others to arrive.
    pub fn set_memory_limit(&mut self, bytes: usize) {
        self.guides.memory_limit = bytes as u64;
    }

    /// Limits the cells that one tick searches for distances; units wait for the rest. The default,
    /// `None`, grows with the crowd and keeps ticks even. With `u64::MAX` no unit waits.
    pub fn set_work_limit(&mut self, cells: Option<u64>) {
        self.guides.work_limit = cells;
    }

    fn route_memory(&self) -> u64 {
        self.members.iter().map(|member| way::bytes(&member.route)).sum()
    }

    fn index_of(&self, id: UnitId) -> Result<usize> {
        let index = self.members.binary_search_by_key(&id.0, |member| member.id).ok();
        index
            .filter(|&index| !self.members[index].removed)
            .ok_or_else(|| Error::bad_value(format!("this crowd has no unit {}", id.0)))
    }

    #[inline]
    fn state(&self, member: &Member) -> UnitState {
        let shape = self.shape();
        UnitState {
            id: UnitId(member.id),
            at: shape.name(member.at),
            from: shape.name(member.from),
            rest: member.rest.into(),
            status: member.status(),
        }
    }

    #[inline]
    fn shape(&self) -> &Shape {
        &self.map.as_ref().expect("adding a unit notes the map").0
    }
}

impl fmt::Debug for Crowd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Crowd")
            .field("units", &self.len())
            .field("ticks", &self.ticks)
            .finish_non_exhaustive()
    }
}
