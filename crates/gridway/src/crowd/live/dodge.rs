//! Making way where a large unit is involved.
//!
//! A push lasts one step, and one step does not take a unit out of a wide lane. So a unit in the way
//! is given a short route to a place clear of the other's, which it follows before all else.

use rustc_hash::FxHashSet;

use super::Crowd;
use super::flood::Flood;
use super::follow::Views;

use super::member::Member;
use super::occupancy::{any_covered, each_covered};
use super::way::Way;
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::crowd::{NONE, mix};

/// How many steps of the other's route to get clear of.
const LOOKAHEAD: usize = 32;

impl Member {
    /// Ticks off a step of a dodge. One that has been stopped is soon given up.
    pub(super) fn follow_dodge(&mut self, tick: u64) {
        if self.dodge.last() == Some(&self.at) {
            self.dodge.pop();
        } else if self.at != self.from || mix(tick << 32 ^ u64::from(self.id)).is_multiple_of(6) {
            self.dodge.clear();
        }
    }
}

impl Crowd {
    /// Finds ways aside for the units that have just stood in another's way.
    pub(super) fn plan_dodges(&mut self, views: &Views) {
        if self.members.iter().all(|member| member.size == Size::ONE) {
            return;
        }
        let mut searches = 2 + self.members.len() / 64;
        for place in 0..self.scratch.order.len() {
            let index = self.scratch.order[place] as u32 as usize;
            let Some(other) = self.obstacle(index) else { continue };
            if searches == 0 {
                break;
            }
            searches -= 1;
            if !self.dodge(other, index, views) && self.members[index].dodge.is_empty() {
                self.dodge(index, other, views);
            }
        }
    }

    /// A unit of lower rank that is in this one's way, and is not going on ahead of it.
    fn obstacle(&self, index: usize) -> Option<usize> {
        let (member, to) = (&self.members[index], self.scratch.intents[index].to);
        let (rank, mut found) = (member.rank(index, self.ticks), None);
        // One that has just been sent aside no longer wants that step, or both would give way.
        if to == NONE || member.dodge.last().is_some_and(|&next| next != to) {
            return None;
        }
        any_covered(self.shape(), to, member.size, |cell| {
            found = self.occupancy.owner(cell).filter(|&other| {
                let (ahead, wanted) = (&self.members[other], self.scratch.intents[other].to);
                (member.size != Size::ONE || ahead.size != Size::ONE)
                    && !ahead.held
                    && ahead.rest == 0
                    && ahead.dodge.is_empty()
                    && (ahead.is_parked() || ahead.rank(other, self.ticks) > rank)
                    && other != index
                    && (wanted == NONE || self.scratch.moves[other].to != wanted)
            });
            found.is_some()
        });
        found
    }

    /// Where a unit will be after this tick.
    fn landing(&self, index: usize) -> Cell {
        Some(self.scratch.moves[index].to)
            .filter(|&to| to != NONE)
            .unwrap_or(self.members[index].at)
    }

    /// The cells that a unit covers over its next steps.
    fn lane(&self, index: usize, views: &Views) -> FxHashSet<Cell> {
        let member = &self.members[index];
        let mut route = member.dodge.clone();
        let (intent, steps) = (self.scratch.intents[index], views.of(member).board.steps());
        route.extend(Some(intent.to).filter(|&to| to != NONE));
        if intent.guided {
            route.extend(Way::of(member, &self.guides.all).onward(steps, intent.to, LOOKAHEAD));
        }
        let mut cells = FxHashSet::default();
        for position in route {
            each_covered(self.shape(), position, member.size, |cell| _ = cells.insert(cell));
        }
        cells
    }

    /// Gives a unit the fewest steps to a place clear of another's lane, if there is one near.
    fn dodge(&mut self, index: usize, other: usize, views: &Views) -> bool {
        let (shape, lane) = (self.shape(), self.lane(other, views));
        let (member, start) = (&self.members[index], self.landing(index));
        let mut barred = FxHashSet::default();
        each_covered(shape, self.landing(other), self.members[other].size, |cell| {
            _ = barred.insert(cell)
        });
        let is_barred = |cell| {
            barred.contains(&cell)
                || self.occupancy.owner(cell).is_some_and(|owner| self.members[owner].held)
        };
        let in_lane =
            |position| any_covered(shape, position, member.size, |cell| lane.contains(&cell));
        let crowded = |position| {
            let another = |cell| self.occupancy.owner(cell).is_some_and(|owner| owner != index);
            any_covered(shape, position, member.size, another)
        };
        let allows = |position| !any_covered(shape, position, member.size, is_barred);
        let flood = Flood::new(views.of(member).board.steps(), start, allows);
        let clear = (0..).zip(&flood.stops).filter(|(_, stop)| !in_lane(stop.at));
        let best = clear.min_by_key(|(_, stop)| stop.steps + 4 * u32::from(crowded(stop.at)));
        let Some((place, stop)) = best.filter(|_| !lane.is_empty()) else { return false };
        // It stays there while the other comes level.
        let Size { width, height } = self.members[other].size;
        let linger = width.max(height) as usize * usize::from(self.members[other].pace.min(4));
        self.members[index].dodge = [vec![stop.at; linger], flood.route(place)].concat();
        true
    }
}
