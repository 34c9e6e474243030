//! What a game tells its crowd between ticks. Each call checks everything first, so a refusal
//! changes nothing.

use super::Crowd;
use super::guide::UNKNOWN;
use super::member::{Member, Stage};
use super::occupancy::{any_covered, each_covered};
use super::target::Target;
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::crowd::unit::{Unit, UnitId};
use crate::crowd::{NONE, overlap, view};
use crate::grid::Grid;
use crate::profile::builder::ProfileId;
use crate::query::goal::Goal;
use crate::types::error::{Error, ErrorKind, Result};
use crate::types::pos::Pos;

impl Crowd {
    /// Adds a unit. Its place may be closed, and may not overlap another unit's.
    pub fn add(&mut self, grid: &Grid, unit: impl Into<Unit>) -> Result<UnitId> {
        self.add_unit(grid, &unit.into())
    }

    /// Takes a unit out.
    pub fn remove(&mut self, id: UnitId) -> Result<()> {
        let index = self.index_of(id)?;
        self.set_goals(index, Vec::new());
        self.give_up_home(index);
        self.lift(index);
        self.members[index].removed = true;
        self.profiles[self.members[index].profile.index() as usize] -= 1;
        self.removed += 1;
        Ok(())
    }

    /// Gives a unit a goal in place of those that it has. Units sent to the same goal share its
    /// distances, and spread round it. To send a unit where it is already going changes nothing.
    pub fn send(&mut self, grid: &Grid, id: UnitId, goal: impl Into<Goal>) -> Result<()> {
        self.redirect(grid, id, &[goal.into()])
    }

    /// Gives a unit goals to visit in order, in place of those that it has.
    pub fn send_through(
        &mut self,
        grid: &Grid,
        id: UnitId,
        goals: impl IntoIterator<Item: Into<Goal>>,
    ) -> Result<()> {
        self.redirect(grid, id, &goals.into_iter().map(Into::into).collect::<Vec<_>>())
    }

    /// Takes a unit's goals away. It stays where it is, and steps aside for others.
    pub fn stop(&mut self, id: UnitId) -> Result<()> {
        self.set_goals(self.index_of(id)?, Vec::new());
        Ok(())
    }

    /// Holds a unit still, or lets it go. A held unit keeps its goals, and steps aside for no one.
    pub fn hold(&mut self, id: UnitId, held: bool) -> Result<()> {
        let index = self.index_of(id)?;
        self.members[index].held = held;
        self.set_down(index);
        Ok(())
    }

    /// Puts a unit somewhere else at once. It keeps its goals; without any, it stays there.
    pub fn place(&mut self, grid: &Grid, id: UnitId, pos: impl Into<Pos>) -> Result<()> {
        self.index_of(id)?;
        self.follow(grid)?;
        let index = self.index_of(id)?;
        let at = self.vacancy(pos.into(), self.members[index].size, Some(index))?;
        self.lift(index);
        let member = &mut self.members[index];
        (member.at, member.from) = (at, at);
        self.set_out(index);
        Ok(())
    }

    /// See [`Unit::priority`].
    pub fn set_priority(&mut self, id: UnitId, priority: i32) -> Result<()> {
        let index = self.index_of(id)?;
        self.members[index].priority = priority;
        Ok(())
    }

    /// See [`Unit::pace`].
    pub fn set_pace(&mut self, id: UnitId, ticks: u32) -> Result<()> {
        let (index, pace) = (self.index_of(id)?, check_pace(ticks)?);
        let member = &mut self.members[index];
        (member.pace, member.rest) = (pace, member.rest.min(pace - 1));
        Ok(())
    }

    fn add_unit(&mut self, grid: &Grid, unit: &Unit) -> Result<UnitId> {
        let (size, pace) = (view(grid, unit.profile)?.size(), check_pace(unit.pace)?);
        let targets = targets(grid, unit.profile, &unit.goals)?;
        if self.next_id == NONE {
            return Err(Error::new(ErrorKind::TooLarge, "this crowd has used every unit number"));
        }
        self.follow(grid)?;
        let at = self.vacancy(unit.from, size, None)?;
        let (id, index) = (self.next_id, self.members.len());
        self.next_id += 1;
        let member = Member::new(id, unit.profile, size, at);
        self.members.push(Member { priority: unit.priority, pace, ..member });
        self.count_profile(unit.profile);
        self.set_goals(index, targets);
        Ok(UnitId(id))
    }

    pub(super) fn count_profile(&mut self, profile: ProfileId) {
        let profile = profile.index() as usize;
        self.profiles.resize(self.profiles.len().max(profile + 1), 0);
        self.profiles[profile] += 1;
    }

    fn redirect(&mut self, grid: &Grid, id: UnitId, goals: &[Goal]) -> Result<()> {
        let targets = targets(grid, self.members[self.index_of(id)?].profile, goals)?;
        self.follow(grid)?;
        let index = self.index_of(id)?;
        let member = &self.members[index];
        // A game that repeats an order every tick must not make its unit start again each time.
        let same = |(&party, target): (&u32, &Target)| {
            party != NONE && self.parties.all[party].target == *target
        };
        let repeated = targets.len() == member.later.len() + 1
            && std::iter::once(&member.goal)
                .chain(member.later.iter().rev())
                .zip(&targets)
                .all(same);
        if member.visited || !repeated {
            self.set_goals(index, targets);
        }
        Ok(())
    }

    /// The position that a caller named, if no unit but `except` is in its place.
    fn vacancy(&self, pos: Pos, size: Size, except: Option<usize>) -> Result<Cell> {
        let at = self.shape().check(pos, "unit")?;
        let mut other = None;
        any_covered(self.shape(), at, size, |cell| {
            other = self.occupancy.owner(cell).filter(|&owner| Some(owner) != except);
            other.is_some()
        });
        other.map_or(Ok(at), |other| Err(overlap(self.shape(), pos, self.members[other].id)))
    }

    pub(super) fn set_goals(&mut self, index: usize, targets: Vec<Target>) {
        let later = targets.into_iter().rev().map(|target| self.parties.join(target)).collect();
        for party in std::mem::replace(&mut self.members[index].later, later) {
            self.parties.leave(party);
        }
        self.next_goal(index);
    }

    /// Turns a unit to the next of its goals, or makes it idle.
    pub(super) fn next_goal(&mut self, index: usize) {
        let member = &mut self.members[index];
        let next = member.later.pop().unwrap_or(NONE);
        let last = std::mem::replace(&mut member.goal, next);
        (member.visited, member.spot) = (false, NONE);
        if next != NONE {
            self.parties.all[next].members += 1;
            member.spot = self.parties.all[next].target.single().unwrap_or(NONE);
        }
        self.set_out(index);
        if last != NONE {
            self.parties.all[last].members -= 1;
            self.parties.leave(last);
        }
    }

    /// Has a unit start afresh from where it stands.
    pub(super) fn set_out(&mut self, index: usize) {
        self.give_up_home(index);
        let member = &mut self.members[index];
        member.stage = if member.goal == NONE { Stage::Idle } else { Stage::Travelling };
        (member.since, member.wished) = (self.ticks as u32, NONE);
        (member.nearest, member.stalled, member.delay) = (UNKNOWN, 0, 0);
        member.dodge.clear();
        if member.goal == NONE {
            self.stay_if_free(index);
        }
        self.set_down(index);
    }

    /// Takes a unit off its cells.
    #[inline]
    pub(super) fn lift(&mut self, index: usize) {
        let (Member { at, size, .. }, Some((shape, _))) = (&self.members[index], &self.map) else {
            return;
        };
        each_covered(shape, *at, *size, |cell| self.occupancy.leave(cell));
    }

    /// Puts a unit on its cells, with its toll as it is now.
    #[inline]
    pub(super) fn set_down(&mut self, index: usize) {
        let (member, Some((shape, _))) = (&self.members[index], &self.map) else { return };
        let (toll, resident) = (member.toll(), member.held || member.is_parked());
        each_covered(shape, member.at, member.size, |cell| {
            self.occupancy.enter(cell, index, toll, resident)
        });
    }
}

fn targets(grid: &Grid, profile: ProfileId, goals: &[Goal]) -> Result<Vec<Target>> {
    goals.iter().map(|goal| Target::new(grid, profile, goal)).collect()
}

fn check_pace(ticks: u32) -> Result<u16> {
    u16::try_from(ticks).ok().filter(|&ticks| ticks > 0).ok_or_else(|| {
        Error::bad_value(format!("pace is {ticks}: it must be from 1 to 65,535 ticks a step"))
    })
}
