//! One tick, from start to end.

use super::Crowd;
use super::follow::Views;

use super::member::{Member, Stage};
use super::pibt::{Move, Pibt};
use super::preference::Candidate;
use super::steer::Intent;
use super::way;
use crate::crowd::NONE;
use crate::grid::Grid;
use crate::search::cpu;
use crate::sorting::SortSmall;
use crate::types::error::Result;

/// A large crowd outgrows the cache, so each pass asks for memory this many units before it needs it.
const AHEAD: usize = 8;

/// A tick's working memory. Nothing in it decides a later tick.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    pub intents: Vec<Intent>,
    pub moves: Vec<Move>,
    /// The ranks of the units that have no guide and need one.
    pub lost: Vec<u128>,
    /// The units whose ways edits have outdated, and those that traffic has held up.
    pub stale: [Vec<u32>; 2],
    /// The units that have just been given ways, and those that need seats.
    pub guided: Vec<u32>,
    pub unseated: Vec<u32>,
    /// Each a unit, and the one in its way with which it may trade homes.
    pub trades: Vec<(u32, u32)>,
    /// Each unit's rank in the last tick, and all of them in order.
    ranks: Vec<u128>,
    pub order: Vec<u128>,
    changed: Vec<u128>,
    movers: Vec<u32>,
    candidates: Vec<Candidate>,
}

impl Scratch {
    /// Follows units to their new places in the list, none for those that have gone.
    pub fn renumber(&mut self, places: &[u32]) {
        let moved = |rank: &mut u128| {
            let place = places[*rank as u32 as usize];
            *rank = *rank >> 32 << 32 | u128::from(place);
            place != NONE
        };
        self.ranks.retain_mut(moved);
        self.order.retain_mut(moved);
    }
}

impl Crowd {
    /// Moves every unit by at most one step.
    ///
    /// It fails, and changes nothing, if a unit's profile has no price for a terrain on the grid, or
    /// if a change to the grid's size or a profile's has left a unit off the map or on another.
    pub fn tick(&mut self, grid: &Grid) -> Result<()> {
        self.follow(grid)?;
        let views = self.views(grid)?;
        self.close_ranks();
        self.arrivals.clear();
        self.steer_all(&views);
        self.sort_by_rank();
        self.choose_moves(&views);
        self.plan_dodges(&views);
        self.ticks = self.ticks.wrapping_add(1);
        self.make_moves(&views);
        Ok(())
    }

    /// Counts the goals on which units stand, without moving any.
    pub(in crate::crowd) fn visit_goals(&mut self, grid: &Grid) -> Result<()> {
        let views = self.views(grid)?;
        (0..self.members.len())
            .for_each(|index| self.look_round(index, views.of(&self.members[index])));
        Ok(())
    }

    fn steer_all(&mut self, views: &Views) {
        self.scratch.intents.resize(self.members.len(), Intent::STAY);
        self.scratch.lost.clear();
        self.scratch.stale.iter_mut().for_each(Vec::clear);
        for index in 0..self.members.len() {
            self.prefetch_route(index + AHEAD);
            let member = &self.members[index];
            let view = views.of(member);
            if !member.has_way() && member.stage == Stage::Travelling {
                self.look_round(index, view);
            }
            self.steer(index, view);
        }
        self.rehouse(views);
        self.scratch.lost.sort_small();
        self.scratch.lost.dedup_by_key(|rank| *rank as u32);
        self.find_ways(views);
        while let Some(index) = self.scratch.guided.pop() {
            self.steer(index as usize, views.of(&self.members[index as usize]));
        }
        // One that meets a taken goal with a new guide waits, and is seated in the next tick.
        let Scratch { unseated, trades, intents, .. } = &mut self.scratch;
        for index in unseated.drain(..).chain(trades.drain(..).map(|trade| trade.0)) {
            intents[index as usize] = Intent::STAY;
        }
        // Taking a home may have cost another unit its guide since it was steered.
        for (intent, member) in intents.iter_mut().zip(&self.members) {
            if intent.guided && !member.has_way() {
                *intent = Intent::STAY;
            }
        }
    }

    #[inline]
    fn prefetch_route(&self, index: usize) {
        self.members.get(index).inspect(|member| way::prefetch(&member.route));
    }

    /// Finds seats for the units that need them, as far as work allows, and makes trades.
    fn rehouse(&mut self, views: &Views) {
        let mut work = 2048 + 4 * self.members.len() as u64;
        let mut changed = Vec::new();
        for index in std::mem::take(&mut self.scratch.unseated) {
            self.scratch.intents[index as usize] = Intent::STAY;
            if work > 0 {
                let view = views.of(&self.members[index as usize]);
                work = work.saturating_sub(self.seat(index as usize, view));
                self.look_round(index as usize, view);
                changed.push(index);
            }
        }
        changed
            .into_iter()
            .for_each(|index| self.steer(index as usize, views.of(&self.members[index as usize])));
        // The one that takes on a longer way may trade in its turn, so that all step together.
        while let Some((index, other)) = self.scratch.trades.pop().filter(|_| work > 0) {
            let [index, other] = [index, other].map(|index| index as usize);
            let [mover, resident] = [index, other].map(|index| &self.members[index]);
            if mover.stage == Stage::Seating
                && resident.stage == Stage::Arrived
                && resident.home == resident.at
            {
                let view = views.of(mover);
                self.trade_homes(index, other);
                self.steer(index, view);
                self.steer(other, view);
            }
            work = work.saturating_sub(8);
        }
    }

    /// Few ranks change in a tick, so only those are sorted, and then merged with the rest.
    fn sort_by_rank(&mut self) {
        let Scratch { ranks, order, changed, .. } = &mut self.scratch;
        ranks.resize(self.members.len(), u128::MAX);
        changed.clear();
        for (index, (member, rank)) in self.members.iter().zip(ranks.iter_mut()).enumerate() {
            let now = member.rank(index, self.ticks);
            if std::mem::replace(rank, now) != now {
                changed.push(now);
            }
        }
        if changed.is_empty() {
            return;
        }
        changed.sort_small();
        order.retain(|&rank| ranks[rank as u32 as usize] == rank);
        let mut kept = order.len();
        order.resize(ranks.len(), 0);
        while let Some(&last) = changed.last() {
            let end = kept + changed.len() - 1;
            if kept > 0 && order[kept - 1] > last {
                kept -= 1;
                order[end] = order[kept];
            } else {
                order[end] = last;
                changed.pop();
            }
        }
    }

    fn choose_moves(&mut self, views: &Views) {
        let shape = *self.shape();
        let Scratch { intents, moves, order, movers, candidates, .. } = &mut self.scratch;
        moves.clear();
        moves.extend(self.members.iter().map(|member| match member.held || member.rest > 0 {
            true => Move::stay(member.at),
            false => Move::UNDECIDED,
        }));
        movers.clear();
        let mut pibt = Pibt {
            shape: &shape,
            views,
            members: &self.members,
            guides: &self.guides.all,
            intents,
            occupancy: &mut self.occupancy,
            moves,
            movers,
            candidates,
            tick: self.ticks,
        };
        let unit = |place: usize| order.get(place).map(|&rank| &self.members[rank as u32 as usize]);
        for (place, &rank) in order.iter().enumerate() {
            unit(place + AHEAD).inspect(|member| cpu::prefetch_ends(std::slice::from_ref(*member)));
            unit(place + AHEAD / 2).inspect(|member| cpu::prefetch_ends(&member.route));
            pibt.lead(rank as u32 as usize);
        }
    }

    fn make_moves(&mut self, views: &Views) {
        for index in 0..self.members.len() {
            if ![NONE, self.members[index].at].contains(&self.scratch.moves[index].to) {
                self.lift(index);
            }
        }
        for index in 0..self.members.len() {
            self.prefetch_route(index + AHEAD);
            let (member, to) = (&mut self.members[index], self.scratch.moves[index].to);
            if member.rest > 0 {
                member.rest -= 1;
                continue;
            }
            member.from = member.at;
            if to != NONE && to != member.at {
                if member.is_parked() {
                    member.since = self.ticks as u32;
                }
                (member.at, member.rest) =
                    (to, member.pace.max(self.scratch.moves[index].pace) - 1);
            } else if member.held || member.is_parked() && member.dodge.is_empty() {
                continue;
            }
            self.note_progress(index, views);
            self.set_down(index);
        }
        for index in 0..self.members.len() {
            let member = &self.members[index];
            let moved = self.scratch.moves[index].to == member.at && member.from != member.at;
            if moved
                && (member.spot == NONE || member.spot == member.at || member.home == member.at)
            {
                self.look_round(index, views.of(member));
            }
        }
    }

    #[inline]
    fn note_progress(&mut self, index: usize, views: &Views) {
        let (member, intent) = (&mut self.members[index], self.scratch.intents[index]);
        let as_wished = member.at == intent.to;
        let (mut downhill, mut nearer) =
            (as_wished, as_wished && (member.stalled == 0 || !intent.guided));
        // A route ends where its unit stands, so no search of it is needed.
        let distance = |member: &Member, cell| match member.guide {
            NONE => (member.route.len() as u32).wrapping_sub(1),
            guide => self.guides.all[guide].distance(cell),
        };
        let before = (intent.guided && !nearer).then(|| distance(member, member.from));
        if member.at != member.from && !member.route.is_empty() {
            let steps = views.of(member).board.steps();
            way::advance(&mut member.route, steps, member.at);
        }
        if let Some(before) = before {
            let now = distance(member, member.at);
            let nearest = if member.stalled == 0 { before } else { member.nearest.min(before) };
            (downhill, nearer, member.nearest) = (now < before, now < nearest, nearest);
        }
        if !member.dodge.is_empty() {
            member.follow_dodge(self.ticks);
        }
        if intent.to != NONE {
            member.stalled = if nearer { 0 } else { member.stalled.saturating_add(1) };
            member.note_step(downhill);
        }
    }
}
