//! Keeps a crowd in step with its grid, through edits and even a change of size.

use super::Crowd;
use super::labels::Tiling;
use super::member::Member;
use super::occupancy::{Occupancy, any_covered};

use super::target::Target;
use crate::cells::shape::{Cell, Shape};
use crate::crowd::{NONE, overlap, view};
use crate::grid::Grid;
use crate::profile::builder::ProfileId;
use crate::profile::view::View;
use crate::types::error::{Error, Result};

/// The map as each profile in use sees it, by the profile's number.
pub(super) struct Views<'a> {
    pub grid: &'a Grid,
    by_profile: Vec<Option<&'a View>>,
}

impl<'a> Views<'a> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn of(&self, member: &Member) -> &'a View {
        self.by_profile[member.profile.index() as usize].expect("every unit's profile is counted")
    }
}

impl Crowd {
    pub(super) fn views<'a>(&self, grid: &'a Grid) -> Result<Views<'a>> {
        let view = |(profile, &units): (u32, &u32)| {
            (units > 0).then(|| view(grid, ProfileId::from_index(profile))).transpose()
        };
        Ok(Views { grid, by_profile: (0..).zip(&self.profiles).map(view).collect::<Result<_>>()? })
    }

    /// Notes any edit. That costs nothing now: guides are made again as work allows, and until then
    /// units follow the old ones by legal steps. Units may change their places in the list.
    pub(super) fn follow(&mut self, grid: &Grid) -> Result<()> {
        if self.map.is_some_and(|(_, stamp)| stamp == grid.stamp()) {
            return Ok(());
        }
        let (views, shape) = (self.views(grid)?, *grid.shape());
        let same_size = |member: &Member| member.removed || views.of(member).size() == member.size;
        if self.map.is_none_or(|(old, _)| old != shape) || !self.members.iter().all(same_size) {
            *self = self.moved_to(grid, &views)?;
        }
        self.map = Some((shape, grid.stamp()));
        self.edits = self.edits.wrapping_add(1);
        Ok(())
    }

    /// The same units with the same goals, on a map whose cells have other numbers.
    fn moved_to(&self, grid: &Grid, views: &Views) -> Result<Self> {
        let shape = grid.shape();
        let mut crowd = Self {
            next_id: self.next_id,
            profiles: self.profiles.clone(),
            map: Some((*shape, grid.stamp())),
            edits: self.edits,
            ticks: self.ticks,
            arrivals: self.arrivals.clone(),
            occupancy: Occupancy::new(shape)?,
            guides: self.guides.emptied(Tiling::new(shape)),
            ..Self::default()
        };
        for member in self.members.iter().filter(|member| !member.removed) {
            let (pos, size) = (self.shape().name(member.at), views.of(member).size());
            let refusal = |error: Error| {
                let message = format!("remove unit {} from the crowd first: {error}", member.id);
                Error::new(error.kind(), message).at(pos)
            };
            let at = shape.check(pos, "its cell").map_err(refusal)?;
            let mut other = None;
            any_covered(shape, at, size, |cell| {
                other = crowd.occupancy.owner(cell);
                other.is_some()
            });
            if let Some(other) = other {
                return Err(refusal(overlap(shape, pos, crowd.members[other].id)));
            }
            let Member { id, profile, priority, pace, rest, held, .. } = *member;
            let index = crowd.members.len();
            crowd.members.push(Member {
                priority,
                pace,
                rest,
                held,
                ..Member::new(id, profile, size, at)
            });
            let goals = [&member.goal].into_iter().chain(member.later.iter().rev());
            let targets = goals.filter(|&&party| party != NONE).map(|&party| {
                let target = &self.parties.all[party].target;
                let cells = target.cells.iter().filter_map(|&cell| self.renumber(cell, shape));
                Target { cells: cells.collect(), ..*target }
            });
            crowd.set_goals(index, targets.collect());
            (crowd.members[index].visited, crowd.members[index].since) =
                (member.visited, member.since);
            let home =
                self.renumber(member.home, shape).filter(|&home| crowd.is_free_home(index, home));
            if let Some(home) = home.filter(|_| !member.is_on_its_way()) {
                crowd.take_home(index, home, member.stage);
            }
        }
        Ok(crowd)
    }

    fn renumber(&self, cell: Cell, shape: &Shape) -> Option<Cell> {
        shape.locate((cell != NONE).then(|| self.shape().name(cell))?)
    }

    /// Drops the units that have been removed from the list.
    pub(super) fn close_ranks(&mut self) {
        if std::mem::take(&mut self.removed) == 0 {
            return;
        }
        let mut kept = 0;
        let place = |member: &Member| {
            kept += u32::from(!member.removed);
            if member.removed { NONE } else { kept - 1 }
        };
        let places: Vec<u32> = self.members.iter().map(place).collect();
        self.members.retain(|member| !member.removed);
        (0..self.members.len()).for_each(|index| self.set_down(index));
        self.occupancy.homes.values_mut().for_each(|index| *index = places[*index as usize]);
        self.scratch.renumber(&places);
    }
}
