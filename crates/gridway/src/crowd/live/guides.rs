//! Shares guides among units, and spends each tick's work and the crowd's memory on them.

use super::Crowd;
use super::follow::Views;
use super::guide::{Ground, Guide, OpenList, UNKNOWN};
use super::labels::{Labels, Tiling};
use super::member::Stage;
use super::route::{self, SPEEDUP};
use super::scale::Scale;
use super::slab::Slab;
use super::target::Target;
use crate::crowd::NONE;
use crate::profile::view::View;
use crate::types::status::Status;

/// The cells that a tick may search, for each unit and at the least.
const WORK_PER_UNIT: u64 = 12;
const LEAST_WORK: u64 = 4096;
/// A goal within this many steps is served first, since its search is short.
const NEAR: u64 = 8;
/// A shared guide is joined for this many ticks after an edit outdates it, and not replaced sooner.
const FRESH: u64 = 8;
/// A crowd of this many units can afford searches for the cheapest routes.
const SMALL_CROWD: usize = 64;
/// This many units with one goal share a search. Fewer are better served by a route each.
const LARGE_PARTY: u32 = 4;
/// How greedy a search is, in sixteenths: a route costs at most this much of the cheapest.
const EXACT: u32 = 16;
const HASTY: u32 = 20;
/// The memory of a finished search is kept for the next if it is no more than this.
const SPARE_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub(super) struct Guides {
    pub all: Slab<Guide>,
    pub tiling: Tiling,
    pub memory: u64,
    pub memory_limit: u64,
    pub work_limit: Option<u64>,
    /// The id from which units next have their guides made again, so that each gets its turn.
    pub turn: u32,
    spare: (Labels, OpenList),
}

impl Default for Guides {
    fn default() -> Self {
        Self {
            all: Slab::default(),
            tiling: Tiling::default(),
            memory: 0,
            memory_limit: 256 << 20,
            work_limit: None,
            turn: 0,
            spare: Default::default(),
        }
    }
}

impl Guides {
    /// No guides, under the same limits.
    pub fn emptied(&self, tiling: Tiling) -> Self {
        let Self { memory_limit, work_limit, .. } = *self;
        Self { tiling, memory_limit, work_limit, ..Self::default() }
    }

    pub fn recount(&mut self, guide: u32) {
        let guide = &mut self.all[guide];
        let bytes = guide.bytes();
        self.memory =
            self.memory - std::mem::replace(&mut guide.counted, bytes) as u64 + bytes as u64;
    }
}

/// What is left to spend on one round of searches.
struct Allowance {
    work: u64,
    /// A search is under way past the memory limit, so no other may be.
    overdrawn: bool,
    /// The map is small enough for a path over it to fit a tick, but for the very worst.
    may_plot: bool,
}

impl Crowd {
    /// Searches for the units that have no guide, and then for those whose guides are out of date.
    pub(super) fn find_guides(&mut self, views: &Views) {
        let usual = LEAST_WORK.max(WORK_PER_UNIT * self.members.len() as u64);
        let work = self.guides.work_limit.unwrap_or(usual).max(8);
        let upkeep = work.min(usual) / 4;
        let lost = std::mem::take(&mut self.scratch.lost);
        let mut allowance = Allowance {
            work: work - work / 4,
            overdrawn: false,
            may_plot: views.grid.shape().len() as u64 / (4 * SPEEDUP) <= work,
        };
        let mut spent = Vec::new();
        // Short searches, then ordinary ones, then those that have long been going on. The last keep
        // a quarter of the work, so that none of the three starves another.
        for round in 0..3 {
            allowance.work += if round == 2 { work / 4 } else { 0 };
            for &rank in &lost {
                let index = rank as u32 as usize;
                let member = &self.members[index];
                let long =
                    member.pending != NONE && self.guides.all[member.pending].work / 4 > work;
                let due = member.guide == NONE
                    && !member.is_parked()
                    && member.stage != Stage::Spreading
                    && match round {
                        0 => member.pending == NONE && self.is_near(index, views),
                        1 => !long,
                        _ => allowance.work > 0 || long,
                    };
                if due {
                    self.serve(index, views, &mut allowance, &mut spent);
                }
            }
        }
        self.scratch.lost = lost;

        let stale = std::mem::take(&mut self.scratch.stale);
        let first =
            stale.partition_point(|&index| self.members[index as usize].id < self.guides.turn);
        allowance.work = allowance.work.clamp(upkeep / 4, upkeep).max(1);
        for &index in stale[first..].iter().chain(&stale[..first]) {
            let member = &self.members[index as usize];
            if allowance.work == 0 {
                break;
            }
            if member.guide != NONE && self.is_stale(index as usize)
                || member.is_stuck() && member.is_parked()
            {
                let id = member.id;
                let done = self.serve(index as usize, views, &mut allowance, &mut spent);
                let long = self.members[index as usize].pending;
                let long = long != NONE && self.guides.all[long].work > 16 * upkeep;
                self.guides.turn = id + u32::from(done || long);
            }
        }
        self.scratch.stale = stale;
        // A search that failed is kept until now, for the others that ask the same.
        spent.into_iter().for_each(|guide| self.release(guide));
    }

    /// Whether a unit's guide should be made again: the map has changed, or traffic has held it up.
    fn is_stale(&self, index: usize) -> bool {
        let member = &self.members[index];
        let guide = &self.guides.all[member.guide];
        let age = self.ticks.wrapping_sub(guide.born);
        member.pending != NONE
            || guide.edits != self.edits && (guide.trimmed || age >= FRESH)
            || member.is_aggrieved() && age >= FRESH.max(u64::from(member.stalled.min(128) / 2))
    }

    fn is_near(&self, index: usize, views: &Views) -> bool {
        let member = &self.members[index];
        let board = &views.of(member).board;
        let goal = match member.stage {
            Stage::Travelling => self.parties.all[member.goal].target.cells.first(),
            _ => Some(&member.home),
        };
        let (at, goal) = (board.shape.pos(member.at), goal.map(|&goal| board.shape.pos(goal)));
        goal.is_none_or(|goal| board.step_metric().between(at, goal) <= NEAR)
    }

    /// The party to which a unit needs a guide.
    fn destination(&mut self, index: usize) -> u32 {
        let member = &mut self.members[index];
        if member.stage == Stage::Travelling || member.is_parked() {
            return member.goal;
        }
        if member.homing == NONE {
            member.homing = self.parties.join(Target::only(member.profile, member.home));
        }
        member.homing
    }

    /// Goes on with the search for one unit, and says whether it is over.
    fn serve(
        &mut self,
        index: usize,
        views: &Views,
        allowance: &mut Allowance,
        spent: &mut Vec<u32>,
    ) -> bool {
        let (party, view) = (self.destination(index), views.of(&self.members[index]));
        let (pending, at) = (self.members[index].pending, self.members[index].at);
        let tight = self.guides.memory > self.guides.memory_limit / 2;
        let alone = tight || self.parties.all[party].members < LARGE_PARTY;
        if pending == NONE || self.guides.all[pending].party != party {
            self.members[index].pending = NONE;
            self.release(pending);
            let full = self.guides.memory > 0 && self.guides.memory >= self.guides.memory_limit;
            let guide = match self.joinable(index, party) {
                Some(guide) => guide,
                None if allowance.work == 0 || full => return false,
                None if alone && allowance.may_plot && self.may_plot(index, view) => {
                    self.plot(index, party, views, &mut allowance.work);
                    return true;
                }
                None => self.begin(party, Scale::of(&view.board)),
            };
            self.guides.all[guide].users += 1;
            (self.members[index].pending, self.members[index].asked) = (guide, self.edits);
        }
        let slot = self.members[index].pending;
        let target = &self.parties.all[party].target;
        let ground = Ground { view, target, tolls: &self.occupancy.tolls };
        let guide = &mut self.guides.all[slot];
        let work = if allowance.overdrawn { &mut 0 } else { &mut allowance.work };
        let status = guide.search(ground, at, work);
        if status == Some(Status::Found) && alone && guide.users == 1 && !guide.trimmed {
            let before = guide.work;
            let spare = guide.trim(view.board.steps(), self.guides.tiling, at);
            allowance.work = allowance.work.saturating_sub(guide.work - before);
            if spare.0.bytes() <= SPARE_BYTES {
                self.guides.spare = spare;
            }
            self.withdraw(slot);
        }
        self.guides.recount(slot);
        allowance.overdrawn |= status.is_none() && self.guides.memory > self.guides.memory_limit;
        match status {
            None => return false,
            Some(Status::Found) => self.take_guide(index),
            Some(reason) => {
                spent.push(std::mem::replace(&mut self.members[index].pending, NONE));
                let edits = self.guides.all[slot].edits;
                // A search that began before an edit of which the unit knew proves nothing.
                if (self.members[index].asked.wrapping_sub(edits) as i32) > 0 {
                    self.members[index].asked = edits;
                    self.withdraw(slot);
                } else {
                    self.give_up(index, edits, reason);
                }
            }
        }
        true
    }

    /// Whether a path that heeds no other unit will do. One to a home is too short to gain by it.
    fn may_plot(&self, index: usize, view: &View) -> bool {
        let member = &self.members[index];
        (member.stage == Stage::Travelling || member.is_parked())
            && !member.is_aggrieved()
            && !view.rules.alternating
    }

    fn plot(&mut self, index: usize, party: u32, views: &Views, work: &mut u64) {
        let (member, target) = (&self.members[index], &self.parties.all[party].target);
        match route::plot(views.grid, views.of(member), target, member.at, self.guides.tiling, work)
        {
            Ok(route) => {
                let slot = self.enrol(Guide { users: 1, ..route }, party);
                self.guides.recount(slot);
                self.members[index].pending = slot;
                self.take_guide(index);
            }
            Err(reason) => self.give_up(index, self.edits, reason),
        }
    }

    fn enrol(&mut self, guide: Guide, party: u32) -> u32 {
        self.parties.all[party].mentions += 1;
        self.guides.all.insert(Guide { born: self.ticks, edits: self.edits, party, ..guide })
    }

    /// The party's latest guide, if it is of use to a unit.
    fn joinable(&self, index: usize, party: u32) -> Option<u32> {
        let (slot, had) = (self.parties.all[party].guide?, self.members[index].guide);
        let guide = &self.guides.all[slot];
        let fresh = guide.edits == self.edits || self.ticks.wrapping_sub(guide.born) < FRESH;
        (slot != had && fresh).then_some(slot)
    }

    fn begin(&mut self, party: u32, scale: Scale) -> u32 {
        let (mut labels, mut open) = std::mem::take(&mut self.guides.spare);
        labels.reset(self.guides.tiling, 0);
        open.clear();
        let exact =
            self.members.len() <= SMALL_CROWD || self.parties.all[party].members >= LARGE_PARTY;
        let weight = if exact { EXACT } else { HASTY };
        let guide = self
            .enrol(Guide { labels, open, scale, toward: NONE, weight, ..Guide::default() }, party);
        self.parties.all[party].guide = Some(guide);
        guide
    }

    fn take_guide(&mut self, index: usize) {
        let member = &mut self.members[index];
        let guide = std::mem::replace(&mut member.pending, NONE);
        if member.is_stuck() && member.is_parked() {
            self.set_out(index);
        }
        let member = &mut self.members[index];
        let old = std::mem::replace(&mut member.guide, guide);
        (member.nearest, member.grievance, member.ahead) = (UNKNOWN, 0, 0);
        member.asked = self.guides.all[guide].edits;
        self.release(old);
        self.scratch.guided.push(index as u32);
    }

    /// Acts on a search, begun after this many edits, that found no way.
    fn give_up(&mut self, index: usize, edits: u32, reason: Status) {
        let member = &mut self.members[index];
        if member.stage == Stage::Travelling || member.is_parked() {
            let stage =
                if reason == Status::GoalBlocked { Stage::GoalBlocked } else { Stage::Unreachable };
            (member.stage, member.asked) = (stage, edits);
            self.drop_guides(index);
        } else if member.stage == Stage::Arrived {
            self.set_out(index);
        } else {
            if member.stage == Stage::Seating {
                (member.stage, member.wished) = (Stage::Settled, NONE);
            }
            self.give_up_home(index);
        }
        self.scratch.guided.push(index as u32);
    }

    /// Keeps any more units from joining a guide.
    pub(super) fn withdraw(&mut self, guide: u32) {
        let party = &mut self.parties.all[self.guides.all[guide].party];
        party.guide = party.guide.filter(|&latest| latest != guide);
    }

    pub(super) fn drop_guides(&mut self, index: usize) {
        let member = &mut self.members[index];
        let [guide, pending, homing] = [&mut member.guide, &mut member.pending, &mut member.homing]
            .map(|slot| std::mem::replace(slot, NONE));
        (member.nearest, member.stalled, member.grievance, member.ahead) = (UNKNOWN, 0, 0, 0);
        self.release(guide);
        self.release(pending);
        self.parties.leave(homing);
    }

    /// Takes one user from a guide, if `guide` is one.
    pub(super) fn release(&mut self, guide: u32) {
        if guide == NONE {
            return;
        }
        self.guides.all[guide].users -= 1;
        if self.guides.all[guide].users == 0 {
            self.withdraw(guide);
            let guide = self.guides.all.remove(guide);
            self.guides.memory -= guide.counted as u64;
            self.parties.leave(guide.party);
        }
    }
}
