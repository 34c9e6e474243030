//! Settles who steps where in one tick.
//!
//! In order of rank, each unit claims the best position that it can. Any unit in the way inherits
//! its turn and must leave; if one cannot, the claim is taken back and the next position tried. A
//! large unit may have to move several, so every move since the claim is taken back with it.

use super::follow::Views;
use super::guide::{Guide, UNKNOWN};
use super::member::{Member, Stage};
use super::occupancy::{Occupancy, any_covered, each_covered};
use super::scale::STEP;
use super::slab::Slab;
use super::steer::Intent;
use crate::cells::area::Size;
use crate::cells::shape::{Cell, Shape};
use crate::crowd::corridor::{Corridors, Onward, Stride};
use crate::crowd::diagonal::{crossings, heading, is_diagonal};
use crate::crowd::{NONE, mix};
use crate::profile::steps::Steps;

/// The longest chain of units that one may push, which bounds the stack.
const LONGEST_CHAIN: u32 = 256;
/// A unit that has waited this long pushes an idle one even where it cannot step back.
const DESPERATE: u32 = 8;
/// A unit that has waited between these two tries another lane.
const IMPATIENT: u32 = 1;
const RESIGNED: u32 = 8;

/// What a unit does in this tick. `to` is its own position if it stays, and none until it chooses.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub to: Cell,
    pub dir: u8,
}

impl Move {
    pub const UNDECIDED: Self = Self { to: NONE, dir: u8::MAX };

    pub fn stay(at: Cell) -> Self {
        Self { to: at, dir: u8::MAX }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    score: u64,
    step: Move,
}

pub(super) struct Pibt<'a> {
    pub shape: &'a Shape,
    pub views: &'a Views<'a>,
    pub members: &'a [Member],
    pub guides: &'a Slab<Guide>,
    pub intents: &'a [Intent],
    pub occupancy: &'a mut Occupancy,
    pub moves: &'a mut [Move],
    /// The units that move, in the order that they chose to.
    pub movers: &'a mut Vec<u32>,
    /// The positions yet to try, for every unit of the chain.
    pub candidates: &'a mut Vec<Candidate>,
    pub tick: u64,
}

impl Pibt<'_> {
    /// Chooses the move of a unit that no one has pushed.
    #[inline]
    pub fn lead(&mut self, index: usize) {
        let (member, intent) = (&self.members[index], self.intents[index]);
        if self.moves[index].to != NONE || intent.to == NONE {
            return;
        }
        let step = Move { to: intent.to, dir: intent.dir };
        let clear = member.size == Size::ONE
            && intent.dir < 8
            && self.occupancy.owner(step.to).is_none()
            && !self.occupancy.is_claimed(step.to)
            && self.steps(index).word(step.to).exits().count_ones() > 2
            && !self.crosses(index, step);
        if clear {
            self.commit(index, step);
        } else {
            self.choose(index, None, 0);
        }
    }

    #[inline(always)]
    fn steps(&self, index: usize) -> Steps<'_> {
        self.views.of(&self.members[index]).board.steps()
    }

    /// Tries a unit's positions in turn, and says whether it moved.
    fn choose(&mut self, index: usize, pusher: Option<usize>, depth: u32) -> bool {
        let (at, first) = (self.members[index].at, self.candidates.len());
        let follower = self.swap_partner(index);
        if depth < LONGEST_CHAIN {
            self.list(index, pusher, follower.is_some());
        }
        let mut moved = false;
        for slot in first..self.candidates.len() {
            let step = self.candidates[slot].step;
            if step.to == at {
                break;
            }
            if self.attempt(index, step, depth) {
                if let Some(follower) = follower.filter(|_| step.to != self.intents[index].to) {
                    self.draw(follower, at);
                }
                moved = true;
                break;
            }
        }
        self.candidates.truncate(first);
        if !moved {
            self.moves[index] = Move::stay(at);
        }
        moved
    }

    fn attempt(&mut self, index: usize, step: Move, depth: u32) -> bool {
        let (member, shape) = (&self.members[index], self.shape);
        let step = Move { dir: heading(shape, member.at, step.to, step.dir.into()) as u8, ..step };
        if !self.admits(index, step) {
            return false;
        }
        let mark = self.movers.len();
        self.commit(index, step);
        let stopped = any_covered(shape, step.to, member.size, |cell| {
            self.occupancy.owner(cell).is_some_and(|other| match self.moves[other].to {
                NONE => !self.choose(other, Some(index), depth + 1),
                to => to == self.members[other].at,
            })
        });
        if stopped {
            for undone in self.movers.drain(mark..).map(|undone| undone as usize) {
                let to = std::mem::replace(&mut self.moves[undone], Move::UNDECIDED).to;
                each_covered(shape, to, self.members[undone].size, |cell| {
                    self.occupancy.claim(cell, false)
                });
            }
        }
        !stopped
    }

    #[inline]
    fn commit(&mut self, index: usize, step: Move) {
        self.moves[index] = step;
        self.movers.push(index as u32);
        each_covered(self.shape, step.to, self.members[index].size, |cell| {
            self.occupancy.claim(cell, true)
        });
    }

    /// Whether a move agrees with every one chosen so far.
    #[inline]
    fn admits(&self, index: usize, step: Move) -> bool {
        let clashes = |cell| {
            let other = self.occupancy.owner(cell).filter(|&other| other != index);
            self.occupancy.is_claimed(cell)
                || other.is_some_and(|other| {
                    let (Member { at, size, .. }, to) =
                        (&self.members[other], self.moves[other].to);
                    let mine = |cell| self.occupancy.owner(cell) == Some(index);
                    to == *at || to != NONE && any_covered(self.shape, to, *size, mine)
                })
        };
        !any_covered(self.shape, step.to, self.members[index].size, clashes)
            && !self.crosses(index, step)
    }

    #[inline]
    fn crosses(&self, index: usize, step: Move) -> bool {
        let (member, steps) = (&self.members[index], self.steps(index));
        is_diagonal(self.shape, step.dir.into())
            && any_covered(self.shape, member.at, member.size, |cell| {
                crossings(step.dir.into()).into_iter().any(|(side, dir)| {
                    let other = steps
                        .beside(cell, steps.word(cell), side)
                        .and_then(|cell| self.occupancy.owner(cell));
                    other.is_some_and(|other| usize::from(self.moves[other].dir) == dir)
                })
            })
    }

    /// Has a unit follow one that backs out of a corridor.
    fn draw(&mut self, index: usize, to: Cell) {
        let (at, mut found) = (self.members[index].at, None);
        self.steps(index).each(at, |next, _, dir| found = found.or((next == to).then_some(dir)));
        if let Some(dir) = found.filter(|_| self.moves[index].to == NONE) {
            let step = Move { to, dir: heading(self.shape, at, to, dir) as u8 };
            if self.admits(index, step) {
                self.commit(index, step);
            }
        }
    }

    /// Lists a unit's positions, the best first; or the worst first, if it backs out of a corridor.
    #[inline(never)]
    fn list(&mut self, index: usize, pusher: Option<usize>, backs_out: bool) {
        const STAY: u64 = 1 << 20;
        let (member, intent) = (&self.members[index], self.intents[index]);
        let (steps, first) = (self.views.of(member).board.steps(), self.candidates.len());
        let guide = intent.guided.then(|| {
            let guide = &self.guides[member.guide];
            let cost = steps.cost(member.at, intent.to).unwrap_or(0);
            (
                guide,
                guide.estimate(steps, member.at),
                guide.distance(intent.to) + guide.scale.distance(cost),
            )
        });
        let luck = mix(!self.tick << 32 ^ u64::from(member.id));
        let (step, quarter) = (u64::from(STEP), u64::from(STEP / 4));
        steps.each(member.at, |to, cost, dir| {
            if to == member.at || self.occupancy.is_claimed(to) {
                return;
            }
            let other = self.occupancy.owner(to).filter(|&other| other != index);
            // Those that come later go round the ones that have settled at their goal.
            let gathers = member.later.is_empty()
                && matches!(member.stage, Stage::Travelling | Stage::Spreading);
            let fellow = |other: &Member| {
                other.goal == member.goal && other.is_parked() && !other.is_stuck()
            };
            if gathers
                && member.stalled < DESPERATE
                && other.is_some_and(|other| fellow(&self.members[other]))
            {
                return;
            }
            let mut score = match guide {
                _ if to == intent.to => 0,
                Some((guide, here, best)) => {
                    let beyond = guide.estimate(steps, to);
                    if beyond == UNKNOWN {
                        return;
                    }
                    let regret = (beyond + guide.scale.distance(cost)).saturating_sub(best);
                    let regret = u64::from(regret).min(STAY / 2);
                    if beyond < here { regret } else { STAY + regret }
                }
                None if steps.cost(to, member.at).is_some() => STAY + step,
                None if pusher.is_some_and(|pusher| self.members[pusher].stalled >= DESPERATE) => {
                    4 * STAY
                }
                None => return,
            };
            if backs_out {
                score =
                    8 * STAY - score.min(2 * STAY) + if score > 2 * STAY { 8 * STAY } else { 0 };
            }
            score += other.map_or(0, |other| {
                if self.members[other].is_parked() { 3 * quarter } else { quarter / 2 }
            });
            // A unit that is pushed gets out of the way, rather than be pushed along it.
            if pusher.is_some_and(|pusher| self.gains(pusher, Stride { from: member.at, to })) {
                score += if score < STAY { 1 } else { 6 * quarter };
            }
            score += u64::from(to == member.from);
            let step = Move { to, dir: dir as u8 };
            self.candidates.push(Candidate { score: score << 4 | luck >> (4 * dir) & 15, step });
        });
        if pusher.is_none() && !backs_out {
            let score =
                if self.is_impatient(index, luck) { STAY + 2 * step + quarter / 4 } else { STAY };
            self.candidates.push(Candidate { score: score << 4, step: Move::stay(member.at) });
        }
        // An insertion sort, which keeps equals in order. There are seldom more than nine.
        let list = &mut self.candidates[first..];
        for end in 1..list.len() {
            let place = list[..end].partition_point(|other| other.score <= list[end].score);
            list[place..=end].rotate_right(1);
        }
    }

    /// Whether a unit would rather step aside to another lane than wait.
    fn is_impatient(&self, index: usize, luck: u64) -> bool {
        let member = &self.members[index];
        let ahead = self.occupancy.owner(self.intents[index].to).map(|other| &self.members[other]);
        let in_open = self.steps(index).word(member.at).exits().count_ones() > 2;
        member.is_on_its_way()
            && member.dodge.is_empty()
            && in_open
            && member.stalled < RESIGNED
            && (ahead.is_some_and(|ahead| ahead.held || ahead.pace > member.pace)
                || member.stalled >= IMPATIENT && luck >> 63 == 0)
    }

    /// The unit with which this one has to change places in a corridor, by backing out.
    fn swap_partner(&self, index: usize) -> Option<usize> {
        let (member, to) = (&self.members[index], self.intents[index].to);
        if to == NONE || member.size != Size::ONE {
            return None;
        }
        let stride = Stride { from: member.at, to };
        if matches!(self.onward(index, stride), Onward::Junction) {
            return None;
        }
        let small =
            |&other: &usize| self.members[other].size == Size::ONE && !self.members[other].held;
        let ahead =
            self.occupancy.owner(to).filter(small).filter(|&other| {
                self.moves[other].to == NONE && self.must_swap(index, other, stride)
            });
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

    /// A unit's distance from a cell, as far as it is known.
    #[inline]
    fn distance(&self, index: usize, cell: Cell) -> u32 {
        let member = &self.members[index];
        match member.guide {
            NONE if cell == member.home => 0,
            NONE if cell == member.at && member.home != NONE => STEP,
            NONE => UNKNOWN,
            guide => self.guides[guide].distance(cell),
        }
    }
}

impl Corridors for Pibt<'_> {
    fn onward(&self, unit: usize, stride: Stride) -> Onward {
        let (steps, mut onward) = (self.steps(unit), Onward::DeadEnd);
        steps.each(stride.to, |cell, _, _| {
            let filled = || {
                let stays = |other: usize| self.members[other].is_parked();
                let other = self.occupancy.owner(cell);
                other.is_some_and(|other| {
                    self.members[other].held
                        || stays(other)
                            && steps.word(cell).exits().count_ones() == 1
                            && self.distance(unit, cell) != 0
                })
            };
            if cell != stride.from && !filled() {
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
}
