//! Spends each tick's work on finding ways: first for the units that have none, and then for those
//! whose ways edits have outdated or traffic has spoiled.

use super::Crowd;
use super::follow::Views;
use super::guide::{Ground, UNKNOWN};
use super::member::Stage;
use super::route::{self, SPEEDUP};
use super::scale::Scale;
use super::target::Target;
use super::way;
use crate::cells::shape::Cell;
use crate::crowd::NONE;
use crate::sorting::SortSmall;
use crate::types::status::Status;

/// The cells that a tick may search, for each unit and at the least.
const WORK_PER_UNIT: u64 = 12;
const LEAST_WORK: u64 = 4096;
/// The reasons to search again for a unit that has a way.
pub(super) const OUTDATED: usize = 0;
const HELD_UP: usize = 1;
/// The second of them gets this part of a large crowd's work.
const UPKEEP: u64 = 24;
/// A goal within this many steps is served first, since its search is short.
const NEAR: u64 = 8;
/// A shared guide is joined for this many ticks after an edit outdates it, and not replaced sooner.
const FRESH: u32 = 8;
/// A crowd of this many units can afford searches for the cheapest routes.
const SMALL_CROWD: usize = 64;
/// This many units with one goal share a guide. Fewer are better served by a route each.
const LARGE_PARTY: u32 = 4;
/// How greedy a search is, in sixteenths: its route costs at most this much of the cheapest.
const EXACT: u8 = 16;
const HASTY: u8 = 20;

/// What one tick's searches have left to spend.
struct Allowance {
    work: u64,
    /// The memory that routes take.
    routes: u64,
    /// A search is under way past the memory limit, so no other may be.
    overdrawn: bool,
    /// The map is small enough for all but the very worst paths over it to fit a tick.
    may_plot: bool,
    /// The searches that failed. They are kept to the end of the tick, for others that ask the same.
    failed: Vec<u32>,
}

impl Crowd {
    /// Notes if a unit that has a way should search for another.
    #[inline]
    pub(super) fn note_if_stale(&mut self, index: usize) {
        let member = &self.members[index];
        let (age, pending) =
            ((self.ticks as u32).wrapping_sub(member.searched), member.pending != NONE);
        if member.is_aggrieved() && (pending || age >= FRESH.max(member.stalled.min(128) / 2)) {
            self.scratch.stale[HELD_UP].push(index as u32);
        }
        if (pending || member.asked != self.edits)
            && (member.guide == NONE || pending || age >= FRESH)
            && !(pending && member.is_aggrieved())
        {
            self.scratch.stale[OUTDATED].push(index as u32);
        }
    }

    pub(super) fn find_ways(&mut self, views: &Views) {
        let usual = LEAST_WORK.max(WORK_PER_UNIT * self.members.len() as u64);
        let work = self.guides.work_limit.unwrap_or(usual).max(8);
        let may_plot = views.grid.shape().len() as u64 / (4 * SPEEDUP) <= work;
        let routes = self.route_memory();
        let mut allowance =
            Allowance { work, routes, overdrawn: false, may_plot, failed: Vec::new() };
        self.serve_the_lost(views, &mut allowance);
        let upkeep = work.min(usual) / 4;
        allowance.work = allowance.work.clamp(upkeep / 2, upkeep);
        self.serve_the_stale(OUTDATED, views, &mut allowance);
        allowance.work = upkeep.min((LEAST_WORK / 4).max(usual / UPKEEP));
        self.serve_the_stale(HELD_UP, views, &mut allowance);
        allowance.failed.into_iter().for_each(|guide| self.release(guide));
    }

    /// Short searches go first, then ordinary ones, then those that have long been going on. The
    /// last keep a quarter of the work, so that none of the three starves another.
    fn serve_the_lost(&mut self, views: &Views, allowance: &mut Allowance) {
        let (lost, work) = (std::mem::take(&mut self.scratch.lost), allowance.work);
        allowance.work -= work / 4;
        for round in 0..3 {
            allowance.work += if round == 2 { work / 4 } else { 0 };
            for index in lost.iter().map(|&rank| rank as u32 as usize) {
                let member = &self.members[index];
                let long =
                    member.pending != NONE && self.guides.all[member.pending].work / 4 > work;
                let due =
                    !(member.has_way() || member.is_parked() || member.stage == Stage::Spreading)
                        && match round {
                            0 => {
                                member.pending == NONE
                                    && allowance.work > 0
                                    && self.is_near(index, views)
                            }
                            1 => !long,
                            _ => allowance.work > 0 || long,
                        };
                if due {
                    self.serve(index, views, allowance);
                }
            }
        }
        self.scratch.lost = lost;
    }

    /// Units take turns, so that each is served even if the map is edited at every tick.
    fn serve_the_stale(&mut self, reason: usize, views: &Views, allowance: &mut Allowance) {
        let mut stale = std::mem::take(&mut self.scratch.stale[reason]);
        stale.sort_small();
        stale.dedup();
        let turn = self.guides.turns[reason];
        let (last, first) =
            stale.split_at(stale.partition_point(|&index| self.members[index as usize].id < turn));
        let patience = 64 * allowance.work;
        for index in first.iter().chain(last).map(|&index| index as usize) {
            let member = &self.members[index];
            if allowance.work == 0 {
                break;
            }
            let wishes =
                member.pending != NONE || member.asked != self.edits || member.is_aggrieved();
            if wishes && (member.has_way() || member.is_stuck() && member.is_parked()) {
                self.serve(index, views, allowance);
                let member = &self.members[index];
                let keeps_turn =
                    member.pending != NONE && self.guides.all[member.pending].work <= patience;
                self.guides.turns[reason] = member.id + u32::from(!keeps_turn);
            }
        }
        self.scratch.stale[reason] = stale;
    }

    fn is_near(&self, index: usize, views: &Views) -> bool {
        let member = &self.members[index];
        let (board, goal) =
            (&views.of(member).board, if member.home == NONE { member.spot } else { member.home });
        goal != NONE
            && board.step_metric().between(board.shape.pos(member.at), board.shape.pos(goal))
                <= NEAR
    }

    /// Begins or goes on with the search for one unit.
    fn serve(&mut self, index: usize, views: &Views, allowance: &mut Allowance) {
        let member = &mut self.members[index];
        let to_goal = member.home == NONE || member.is_parked();
        if !to_goal && member.homing == NONE {
            member.homing = self.parties.join(Target::only(member.profile, member.home));
        }
        let party = if to_goal { member.goal } else { member.homing };
        if party == NONE {
            return;
        }
        let (memory, limit) = (self.guides.memory + allowance.routes, self.guides.memory_limit);
        let alone = memory > limit / 2 || self.parties.all[party].members < LARGE_PARTY;
        let (view, pending) = (views.of(member), member.pending);
        // A way home is short, and has to heed the units that stand round it.
        let plots = alone
            && to_goal
            && allowance.may_plot
            && !member.is_aggrieved()
            && !view.rules.alternating;
        if pending == NONE || self.guides.all[pending].party != party {
            member.pending = NONE;
            self.release(pending);
            let guide = match self.joinable(index, party) {
                Some(guide) => guide,
                None if allowance.work == 0 || memory > 0 && memory >= limit => return,
                None if plots => return self.plot(index, party, views, allowance),
                None => {
                    let weight =
                        if alone && self.members.len() > SMALL_CROWD { HASTY } else { EXACT };
                    let guide = self.begin_guide(party, Scale::of(&view.board), weight);
                    self.parties.all[party].guide = Some(guide);
                    guide
                }
            };
            self.guides.all[guide].users += 1;
            (self.members[index].pending, self.members[index].asked) = (guide, self.edits);
        }
        self.search(index, alone, views, allowance);
    }

    /// The party's latest guide, if it is of use to a unit.
    fn joinable(&self, index: usize, party: u32) -> Option<u32> {
        let (slot, had) = (self.parties.all[party].guide?, self.members[index].guide);
        let guide = &self.guides.all[slot];
        let fresh =
            guide.edits == self.edits || (self.ticks as u32).wrapping_sub(guide.born) < FRESH;
        (slot != had && fresh).then_some(slot)
    }

    fn plot(&mut self, index: usize, party: u32, views: &Views, allowance: &mut Allowance) {
        let (member, target) = (&self.members[index], &self.parties.all[party].target);
        match route::plot(views.grid, views.of(member), target, member.at, &mut allowance.work) {
            Ok(route) => {
                allowance.routes += way::bytes(&route);
                self.take_way(index, route, NONE);
                (self.members[index].asked, self.members[index].searched) =
                    (self.edits, self.ticks as u32);
            }
            Err(reason) => self.give_up(index, self.edits, reason),
        }
    }

    /// Goes on with a unit's pending guide. One that is `alone` keeps only its route from that.
    fn search(&mut self, index: usize, alone: bool, views: &Views, allowance: &mut Allowance) {
        let member = &self.members[index];
        let (slot, at, asked, view) = (member.pending, member.at, member.asked, views.of(member));
        let guide = &mut self.guides.all[slot];
        let ground = Ground {
            view,
            target: &self.parties.all[guide.party].target,
            tolls: &self.occupancy.tolls,
        };
        let work = if allowance.overdrawn { &mut 0 } else { &mut allowance.work };
        let status = guide.search(ground, at, work);
        let (edits, born) = (guide.edits, guide.born);
        self.guides.recount(slot);
        let Some(status) = status else {
            allowance.overdrawn |= self.guides.memory + allowance.routes > self.guides.memory_limit;
            return;
        };
        self.members[index].pending = NONE;
        if status != Status::Found {
            allowance.failed.push(slot);
            // A search that began before an edit of which the unit knew proves nothing.
            if (asked.wrapping_sub(edits) as i32) <= 0 {
                return self.give_up(index, edits, status);
            }
            self.withdraw(slot);
        } else if alone {
            let mut route: Vec<Cell> =
                self.guides.all[slot].descent(view.board.steps(), at).collect();
            route.reverse();
            allowance.work = allowance.work.saturating_sub(route.len() as u64 / 2);
            allowance.routes += way::bytes(&route);
            self.take_way(index, route, NONE);
            self.release(slot);
        } else {
            self.take_way(index, Vec::new(), slot);
        }
        (self.members[index].asked, self.members[index].searched) = (edits, born);
    }

    fn take_way(&mut self, index: usize, route: Vec<Cell>, guide: u32) {
        if self.members[index].is_stuck() && self.members[index].is_parked() {
            self.set_out(index);
        }
        let member = &mut self.members[index];
        let old = std::mem::replace(&mut member.guide, guide);
        (member.route, member.nearest, member.grievance) = (route, UNKNOWN, 0);
        self.release(old);
        self.scratch.guided.push(index as u32);
    }

    /// Acts on a search, begun after this many edits, that found no way.
    fn give_up(&mut self, index: usize, edits: u32, reason: Status) {
        let member = &mut self.members[index];
        if member.home == NONE || member.is_parked() {
            member.stage =
                if reason == Status::GoalBlocked { Stage::GoalBlocked } else { Stage::Unreachable };
            member.asked = edits;
            self.drop_guides(index);
        } else if matches!(member.stage, Stage::Arrived | Stage::Seating) && member.wished == NONE {
            self.set_out(index);
        } else {
            if member.stage == Stage::Seating {
                (member.stage, member.wished) = (Stage::Settled, NONE);
            }
            self.give_up_home(index);
        }
        self.set_down(index);
        self.scratch.guided.push(index as u32);
    }
}
