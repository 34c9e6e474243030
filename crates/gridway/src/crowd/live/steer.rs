//! Where each unit would step in this tick, were it alone.

use super::Crowd;
use super::guide::UNKNOWN;
use super::member::Stage;
use super::scale::STEP;
use super::searches::OUTDATED;
use super::way::Way;
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::crowd::{NONE, mix};
use crate::profile::view::View;

/// A unit's wish for one tick.
#[derive(Clone, Copy)]
pub(super) struct Intent {
    /// The position that it wants, if any, and the direction of that step.
    pub to: Cell,
    pub dir: u8,
    /// Whether that is by its route or guide.
    pub guided: bool,
}

impl Intent {
    pub const STAY: Self = Self { to: NONE, dir: 0, guided: false };
}

impl Crowd {
    /// Works out a unit's intent, and notes if it needs a guide or a seat.
    #[inline]
    pub(super) fn steer(&mut self, index: usize, view: &View) {
        self.scratch.intents[index] = Intent::STAY;
        let member = &self.members[index];
        if member.held {
            return;
        }
        if member.route.len() > 1
            && member.dodge.is_empty()
            && let Some(intent) = self.one_step(index, view, member.route[member.route.len() - 2])
        {
            let is_clear = member.size == Size::ONE && self.occupancy.owner(intent.to).is_none();
            self.scratch.intents[index] = Intent { guided: true, ..intent };
            self.note_if_stale(index);
            if !is_clear {
                self.meet(index, intent);
            }
            return;
        }
        self.steer_anew(index, view);
    }

    #[inline(never)]
    fn steer_anew(&mut self, index: usize, view: &View) {
        let member = &self.members[index];
        if !member.is_on_its_way() {
            self.review_home(index);
        }
        let member = &self.members[index];
        if member.stage == Stage::Spreading {
            let (end, next) = (member.dodge.first(), member.dodge.last());
            let open = |&&cell: &&Cell| self.resident_at(index, cell).is_none();
            match end
                .filter(open)
                .and(next.filter(open))
                .and_then(|&to| self.one_step(index, view, to))
            {
                Some(intent) => self.scratch.intents[index] = intent,
                None => self.scratch.unseated.push(index as u32),
            }
        } else if let Some(&to) = member.dodge.last() {
            self.scratch.intents[index] = self.one_step(index, view, to).unwrap_or(Intent::STAY);
        } else if member.is_parked() {
            if member.is_stuck() && (member.asked != self.edits || member.pending != NONE) {
                self.scratch.stale[OUTDATED].push(index as u32);
            }
        } else if let Some(intent) = self.way_on(index, view) {
            self.scratch.intents[index] = intent;
            self.meet(index, intent);
        } else {
            self.scratch.lost.push(self.members[index].rank(index, self.ticks));
        }
    }

    /// Finds a home for a unit that has lost its own, and a better one if its goal has come free.
    fn review_home(&mut self, index: usize) {
        let member = &self.members[index];
        let wished = member.wished;
        // The look at who stands there is cheap, and nearly always settles it.
        if member.stage == Stage::Settled
            && wished != NONE
            && self.occupancy.owner(wished).is_none()
            && self.may_claim(index, wished)
        {
            self.take_home(index, wished, Stage::Seating);
        } else if member.home == NONE {
            self.stay_if_free(index);
        }
    }

    #[inline(always)]
    fn one_step(&self, index: usize, view: &View, to: Cell) -> Option<Intent> {
        let mut found = None;
        view.board.steps().each(
            self.members[index].at,
            #[inline(always)]
            |next, _, dir| {
                if next == to && found.is_none() {
                    found = Some(Intent { to, dir: dir as u8, ..Intent::STAY });
                }
            },
        );
        found
    }

    /// The best step downhill by a unit's guide. Among equals it is to a free cell.
    #[inline]
    fn way_on(&mut self, index: usize, view: &View) -> Option<Intent> {
        let (member, steps) = (&self.members[index], view.board.steps());
        let (slot, at) = (member.guide, member.at);
        if slot == NONE {
            // Any route that it has is at an end, or has been cut.
            let is_at_goal =
                member.route.len() == 1 && member.visited && member.stage == Stage::Travelling;
            let home = (member.home != NONE && member.pending == NONE).then_some(member.home);
            self.members[index].route = Vec::new();
            return is_at_goal
                .then_some(Intent::STAY)
                .or_else(|| self.one_step(index, view, home?));
        }
        let mut here = self.guides.all[slot].distance(at);
        if here == UNKNOWN {
            here = self.guides.all[slot].extend(steps, at);
            self.guides.recount(slot);
        }
        let (guide, luck) = (&self.guides.all[slot], mix(self.ticks << 32 ^ u64::from(member.id)));
        let is_taken = |to| self.occupancy.owner(to).is_some_and(|other| other != index);
        let step = guide.descend(steps, at, here, |to, dir| {
            u64::from(is_taken(to)) << 7 | luck >> (4 * dir) & 15
        });
        if step.is_some() || here == 0 && member.visited && member.stage == Stage::Travelling {
            self.note_if_stale(index);
            return Some(step.map_or(Intent::STAY, |(to, dir)| Intent {
                to,
                dir: dir as u8,
                guided: true,
            }));
        }
        if here != UNKNOWN {
            self.withdraw(slot);
        }
        self.members[index].guide = NONE;
        self.release(slot);
        None
    }

    /// Notes when a unit has come up against one that is at home in the place where it is going.
    #[inline]
    fn meet(&mut self, index: usize, intent: Intent) {
        let member = &self.members[index];
        if member.goal == NONE || !member.later.is_empty() || member.is_stuck() {
            return;
        }
        if intent.to == NONE {
            return self.scratch.unseated.push(index as u32);
        }
        let Some(met) = self.resident_at(index, intent.to) else { return };
        let other = &self.members[met];
        let fellow =
            other.goal == member.goal && matches!(other.stage, Stage::Arrived | Stage::Settled);
        if member.stage == Stage::Travelling {
            let left = Way::of(member, &self.guides.all).distance(intent.to);
            let stopped = other.held
                && left < 4 * STEP
                && member.spot != NONE
                && self.is_taken(index, member.spot);
            if fellow || stopped || left == 0 && self.is_taken(index, intent.to) {
                self.scratch.unseated.push(index as u32);
            }
        } else if intent.to == member.home && other.held && member.stage == Stage::Seating {
            self.scratch.unseated.push(index as u32);
        } else if fellow
            && !other.held
            && other.stage == Stage::Arrived
            && member.stage == Stage::Seating
        {
            self.scratch.trades.push((index as u32, met as u32));
        }
    }
}
