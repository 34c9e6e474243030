//! Settles who steps where in one tick.
//!
//! In order of rank, each unit claims the best position that it can. Any unit in the way inherits
//! its turn and must leave; if one cannot, the claim is taken back and the next position tried. A
//! large unit may have to move several, so every move since the claim is taken back with it.

use super::follow::Views;
use super::guide::Guide;
use super::member::Member;
use super::occupancy::{Occupancy, any_covered, each_covered};
use super::preference::Candidate;
use super::slab::Slab;
use super::steer::Intent;
use crate::cells::area::Size;
use crate::cells::shape::{Cell, Shape};
use crate::crowd::NONE;
use crate::crowd::diagonal::{crossings, heading, is_diagonal};
use crate::profile::steps::Steps;

/// The longest chain of units that one may push, which bounds the stack.
const LONGEST_CHAIN: u32 = 512;
/// A unit that has got no nearer in this many chances pushes only once in this many ticks.
const DROWSY: u32 = 4;
const NAP: u32 = 8;

/// What a unit does in this tick. `to` is its own position if it stays, and none until it chooses.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub to: Cell,
    pub dir: u8,
    /// It takes at least this many ticks, to keep time with a slower unit in a corridor.
    pub pace: u16,
}

impl Move {
    pub const UNDECIDED: Self = Self::stay(NONE);

    pub fn new(to: Cell, dir: usize) -> Self {
        Self { to, dir: dir as u8, pace: 1 }
    }

    pub const fn stay(at: Cell) -> Self {
        Self { to: at, dir: u8::MAX, pace: 1 }
    }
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
        if self.goes_on(index) {
            return;
        }
        // Deep in a jam, pushing at every tick gains nothing and is most of the work.
        let is_early = self.tick.wrapping_add(member.id.into()) % u64::from(NAP) != 0;
        if !(member.stalled >= DROWSY && is_early && self.is_packed(index)) {
            self.choose(index, None, 0);
        }
    }

    /// Moves a unit as it wishes if that is into the open and concerns no other.
    #[inline]
    fn goes_on(&mut self, index: usize) -> bool {
        let step = Move::new(self.intents[index].to, self.intents[index].dir.into());
        let clear = step.to != NONE
            && step.dir < 8
            && self.occupancy.owner(step.to).is_none()
            && !self.occupancy.is_claimed(step.to)
            && self.members[index].size == Size::ONE
            && self.steps(index).word(step.to).exits().count_ones() > 2
            && !self.crosses(index, step);
        if clear {
            self.commit(index, step);
        }
        clear
    }

    /// Whether a unit is in the open, and the one in its way is on its way too.
    #[inline]
    fn is_packed(&self, index: usize) -> bool {
        let (at, to) = (self.members[index].at, self.intents[index].to);
        self.steps(index).word(at).exits().count_ones() > 2 && self.occupancy.resident(to).is_none()
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn steps(&self, index: usize) -> Steps<'_> {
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
                    self.draw(follower, at, self.members[index].pace);
                    self.moves[index].pace = self.members[follower].pace;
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
                NONE => !self.goes_on(other) && !self.choose(other, Some(index), depth + 1),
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
    fn draw(&mut self, index: usize, to: Cell, pace: u16) {
        let (at, mut found) = (self.members[index].at, None);
        self.steps(index).each(at, |next, _, dir| found = found.or((next == to).then_some(dir)));
        if let Some(dir) = found.filter(|_| self.moves[index].to == NONE) {
            let step = Move { pace, ..Move::new(to, heading(self.shape, at, to, dir)) };
            if self.admits(index, step) {
                self.commit(index, step);
            }
        }
    }
}
