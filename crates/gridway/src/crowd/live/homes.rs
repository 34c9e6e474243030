//! Arrivals, and the homes to which units keep when they are going nowhere.

use super::Crowd;
use super::guide::UNKNOWN;
use super::member::Stage;
use super::occupancy::{any_covered, each_covered};
use super::scale::STEP;
use super::way::Way;
use crate::cells::shape::Cell;
use crate::crowd::NONE;
use crate::crowd::unit::UnitId;
use crate::profile::view::View;

impl Crowd {
    /// Counts the goals on which a unit stands, and notes when it has come home.
    #[inline]
    pub(super) fn look_round(&mut self, index: usize, view: &View) {
        while self.is_at_goal(index, view) {
            let member = &mut self.members[index];
            if !std::mem::replace(&mut member.visited, true) {
                self.arrivals.push(UnitId(member.id));
            }
            if member.later.is_empty() {
                let at = member.at;
                if !self.is_taken(index, at) {
                    self.take_home(index, at, Stage::Arrived);
                }
                break;
            }
            self.next_goal(index);
        }
        let member = &mut self.members[index];
        if member.at == member.home
            && (member.stage == Stage::Seating || member.homing != NONE || member.has_way())
        {
            // An edit may have left its seat outside the goal.
            if member.stage == Stage::Seating {
                member.stage = Stage::Settled;
            }
            self.drop_guides(index);
        }
    }

    /// Whether a unit stands at its goal, and has not already made its home there.
    #[inline]
    fn is_at_goal(&self, index: usize, view: &View) -> bool {
        let member = &self.members[index];
        if member.goal == NONE || member.stage == Stage::Arrived && member.at == member.home {
            return false;
        }
        if member.spot != NONE {
            return member.spot == member.at;
        }
        // Its way tells at a glance what would take a look round every cell of a long list.
        let target = &self.parties.all[member.goal].target;
        let far =
            || (8 * STEP..UNKNOWN).contains(&Way::of(member, &self.guides.all).distance(member.at));
        !(target.cells.len() > 16
            && member.stage == Stage::Travelling
            && target.within.is_some()
            && far())
            && target.holds(view, member.at)
    }

    /// Whether another unit has arrived to stay, or is held, in a unit's place at this position.
    pub(super) fn is_taken(&self, index: usize, position: Cell) -> bool {
        any_covered(self.shape(), position, self.members[index].size, |cell| {
            let resident = self.occupancy.homes.get(&cell).map(|&other| other as usize);
            let owner = self.occupancy.owner(cell);
            resident
                .is_some_and(|other| other != index && self.members[other].stage == Stage::Arrived)
                || owner.is_some_and(|other| other != index && self.members[other].held)
        })
    }

    /// Whether a unit's place at this position is no other's home, and holds no held unit.
    pub(super) fn is_free_home(&self, index: usize, position: Cell) -> bool {
        !any_covered(self.shape(), position, self.members[index].size, |cell| {
            let owner = self.occupancy.owner(cell);
            self.occupancy.homes.get(&cell).is_some_and(|&other| other as usize != index)
                || owner.is_some_and(|other| other != index && self.members[other].held)
        })
    }

    /// Makes a unit's home where it stands, unless that is another's.
    pub(super) fn stay_if_free(&mut self, index: usize) {
        let member = &self.members[index];
        if self.is_free_home(index, member.at) {
            self.take_home(index, member.at, member.stage);
        }
    }

    /// Gives a unit a home. Any other whose home overlaps it has to find a new one.
    pub(super) fn take_home(&mut self, index: usize, home: Cell, stage: Stage) {
        self.give_up_home(index);
        let (shape, size) = (*self.shape(), self.members[index].size);
        each_covered(&shape, home, size, |cell| {
            if let Some(&other) = self.occupancy.homes.get(&cell) {
                self.evict(other as usize);
            }
        });
        each_covered(&shape, home, size, |cell| {
            _ = self.occupancy.homes.insert(cell, index as u32)
        });
        let member = &mut self.members[index];
        if member.stage == Stage::Spreading {
            member.dodge.clear();
        }
        (member.home, member.stage) = (home, stage);
        if stage == Stage::Arrived {
            member.wished = NONE;
        }
        self.set_down(index);
    }

    fn evict(&mut self, index: usize) {
        self.give_up_home(index);
        let member = &mut self.members[index];
        if matches!(member.stage, Stage::Seating | Stage::Settled | Stage::Arrived) {
            (member.stage, member.wished) = (Stage::Travelling, NONE);
        }
        self.set_down(index);
    }

    /// Leaves a unit with no home and no guides.
    pub(super) fn give_up_home(&mut self, index: usize) {
        self.drop_guides(index);
        let (shape, member) = (*self.shape(), &mut self.members[index]);
        let home = std::mem::replace(&mut member.home, NONE);
        if home != NONE {
            each_covered(&shape, home, member.size, |cell| _ = self.occupancy.homes.remove(&cell));
        }
    }

    /// Trades the homes of two units with one goal, where the first would have to pass the second
    /// (target swapping; Okumura and Défago, 2022).
    pub(super) fn trade_homes(&mut self, index: usize, other: usize) {
        let (mine, theirs) = (self.members[index].home, self.members[other].home);
        // The other stands on its route, and goes on with it.
        let member = &mut self.members[index];
        let (mut route, asked, searched) =
            (std::mem::take(&mut member.route), member.asked, member.searched);
        self.give_up_home(index);
        self.take_home(other, mine, Stage::Seating);
        self.take_home(index, theirs, Stage::Seating);
        let member = &mut self.members[other];
        route.truncate(
            route.iter().position(|&cell| cell == member.at).map_or(0, |place| place + 1),
        );
        route.shrink_to_fit();
        (member.route, member.asked, member.searched) = (route, asked, searched);
    }
}
