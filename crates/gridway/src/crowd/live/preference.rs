//! The order in which a unit tries its positions when its way is not clear.

use super::guide::UNKNOWN;
use super::member::{Member, Stage};
use super::pibt::{Move, Pibt};
use super::scale::STEP;
use super::way::Way;
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::crowd::corridor::{Corridors, Onward, Stride};
use crate::crowd::{NONE, mix};

/// The score of waiting. Every step downhill has a lower one, and every other step a higher.
const WAIT: u32 = 1 << 20;
/// A unit that has waited this long pushes even those that it would rather leave alone.
const DESPERATE: u32 = 8;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    score: u32,
    pub step: Move,
}

impl Pibt<'_> {
    /// Lists a unit's positions, the best first; or the worst first, if it backs out of a corridor.
    #[inline(never)]
    pub fn list(&mut self, index: usize, pusher: Option<usize>, backs_out: bool) {
        let (member, intent) = (&self.members[index], self.intents[index]);
        let (steps, first) = (self.views.of(member).board.steps(), self.candidates.len());
        let way = Way::of(member, self.guides);
        let here = if intent.guided { way.estimate(steps, member.at) } else { UNKNOWN };
        let luck = mix(!self.tick << 32 ^ u64::from(member.id));
        let usual = if intent.guided {
            steps.word(intent.to).worth()
        } else {
            steps.word(member.at).worth()
        };
        // Those that come later go round the ones that have settled at their goal.
        let gathers = member.later.is_empty()
            && member.home == NONE
            && member.is_on_its_way()
            && pusher.is_none_or(|pusher| self.members[pusher].goal == member.goal);
        steps.each(
            member.at,
            #[inline(always)]
            |to, _, dir| {
                let other = self.occupancy.owner(to).filter(|&other| other != index);
                let is_barred =
                    |other: usize| self.moves[other].to == to || self.moves[other].to == member.at;
                if to == member.at || self.occupancy.is_claimed(to) || other.is_some_and(is_barred)
                {
                    return;
                }
                let parked =
                    other.and(self.occupancy.resident(to)).map(|other| &self.members[other]);
                if gathers
                    && parked.is_some_and(|other| other.goal == member.goal && !other.is_stuck())
                {
                    return;
                }
                let mut score = if to == intent.to {
                    0
                } else if here != UNKNOWN {
                    match way.estimate(steps, to) {
                        UNKNOWN => return,
                        beyond if beyond < here => (beyond + STEP).saturating_sub(here) + 2,
                        beyond => WAIT + (beyond + STEP - here).min(WAIT / 4),
                    }
                } else if steps.cost(to, member.at).is_some() {
                    WAIT + STEP
                } else if pusher.is_some_and(|pusher| self.members[pusher].stalled >= DESPERATE) {
                    4 * WAIT
                } else {
                    return;
                };
                // Ground much dearer than it meant to walk on is no short cut.
                if to != intent.to && steps.word(to).worth() > 2 * usual {
                    score = score.max(WAIT) + 4 * STEP;
                }
                if backs_out && score < 2 * WAIT {
                    score = 2 * WAIT - score;
                }
                score += if parked.is_some() {
                    3 * STEP / 4
                } else {
                    u32::from(other.is_some()) * STEP / 8
                };
                // A unit that is pushed gets out of the way, rather than be pushed along it.
                if pusher.is_some_and(|pusher| self.is_next(pusher, member.at, to)) {
                    score += if score < WAIT { 4 } else { 3 * STEP / 2 };
                }
                score += u32::from(to == member.from);
                self.candidates.push(Candidate {
                    score: score << 4 | (luck >> (4 * dir)) as u32 & 15,
                    step: Move::new(to, dir),
                });
            },
        );
        if pusher.is_none() && !backs_out {
            let score = if self.overtakes(index) { WAIT + 2 * STEP + STEP / 16 } else { WAIT };
            self.candidates.push(Candidate { score: score << 4, step: Move::stay(member.at) });
        }
        // An insertion sort, which keeps equals in order. There are seldom more than nine.
        let list = &mut self.candidates[first..];
        for end in 1..list.len() {
            let mut place = end;
            while place > 0 && list[place - 1].score > list[place].score {
                list.swap(place - 1, place);
                place -= 1;
            }
        }
    }

    /// Whether a unit that steps to one cell would go on to another.
    #[inline]
    fn is_next(&self, index: usize, from: Cell, to: Cell) -> bool {
        match self.members[index].route[..] {
            [.., after, next, _] => (next, after) == (from, to),
            _ => self.gains(index, Stride { from, to }),
        }
    }

    /// Whether a unit would rather step aside than wait, since the one ahead is held or slower.
    fn overtakes(&self, index: usize) -> bool {
        let member = &self.members[index];
        let ahead = self.occupancy.owner(self.intents[index].to).map(|other| &self.members[other]);
        member.stalled < DESPERATE
            && member.is_on_its_way()
            && member.dodge.is_empty()
            && ahead.is_some_and(|ahead| ahead.held || ahead.pace > member.pace)
            && self.steps(index).word(member.at).exits().count_ones() > 2
    }

    /// The unit with which this one has to change places in a corridor, by backing out.
    #[inline]
    pub fn swap_partner(&self, index: usize) -> Option<usize> {
        let (member, to) = (&self.members[index], self.intents[index].to);
        let stride = Stride { from: member.at, to };
        if to == NONE
            || member.size != Size::ONE
            || self.steps(index).word(to).exits().count_ones() > 3 && !self.is_hemmed_in(index, to)
            || matches!(self.onward(index, stride), Onward::Junction)
        {
            return None;
        }
        let small =
            |&other: &usize| self.members[other].size == Size::ONE && !self.members[other].held;
        let ahead = self.occupancy.owner(to).filter(small);
        let ahead = ahead
            .filter(|&other| self.moves[other].to == NONE && self.must_swap(index, other, stride));
        // One behind that has to get further in goes first.
        let mut behind = None;
        if ahead.is_none() {
            self.steps(index).each_back(member.at, |cell, _, _| {
                let other = self.occupancy.owner(cell).filter(|_| cell != to && behind.is_none());
                let comes = |&other: &usize| self.intents[other].to == member.at;
                if let Some(other) = other.filter(small).filter(comes) {
                    behind = self.must_swap(other, index, stride).then_some(other);
                }
            });
        }
        ahead.or(behind).filter(|_| self.can_back_out(index, stride.reversed()))
    }

    /// Whether a cell with many ways on may yet be a corridor, since units stay on those.
    #[inline]
    fn is_hemmed_in(&self, index: usize, cell: Cell) -> bool {
        let mut residents = 0;
        if self.members[index].stalled >= DESPERATE {
            self.steps(index).each(cell, |to, _, _| {
                residents += u32::from(self.occupancy.resident(to).is_some())
            });
        }
        residents > 0
    }

    /// A unit's distance from a cell, as far as it is known.
    #[inline]
    fn distance(&self, index: usize, cell: Cell) -> u32 {
        let member = &self.members[index];
        if member.has_way() {
            Way::of(member, self.guides).distance(cell)
        } else if cell == member.home {
            0
        } else if cell == member.at && member.home != NONE {
            STEP
        } else {
            UNKNOWN
        }
    }
}

impl Corridors for Pibt<'_> {
    fn onward(&self, unit: usize, stride: Stride) -> Onward {
        let (steps, mut onward) = (self.steps(unit), Onward::DeadEnd);
        // A unit that only shelters in a niche leaves it in time, unless that is why all are waiting.
        let stays = |other: &Member| other.is_parked() || other.stalled >= DESPERATE;
        steps.each(stride.to, |cell, _, _| {
            let is_niche =
                || steps.word(cell).exits().count_ones() == 1 && self.distance(unit, cell) != 0;
            let sheltered = self
                .occupancy
                .owner(cell)
                .is_some_and(|other| is_niche() && stays(&self.members[other]));
            let held = self.occupancy.resident(cell).is_some_and(|other| self.members[other].held);
            if cell != stride.from && !sheltered && !held {
                onward = onward.and(cell);
            }
        });
        onward
    }

    #[inline]
    fn gains(&self, unit: usize, stride: Stride) -> bool {
        self.distance(unit, stride.to) < self.distance(unit, stride.from)
    }

    fn is_goal(&self, unit: usize, cell: Cell) -> bool {
        self.distance(unit, cell) == 0
    }

    fn displaces(&self, unit: usize, other: usize) -> bool {
        let (member, other) = (&self.members[unit], &self.members[other]);
        member.is_on_its_way()
            && !other.is_on_its_way()
            && (!member.later.is_empty() || other.stage != Stage::Arrived)
    }
}
