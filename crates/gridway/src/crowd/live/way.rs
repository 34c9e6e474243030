//! How far a unit has to go from the cells round it, by its own route or by a shared guide.
//!
//! A route is a list of positions from the goal back to where the unit stands. A unit that strays
//! joins it again as far on as one step allows, so it never needs a search to get round another.

use super::guide::{Guide, UNKNOWN};
use super::member::Member;
use super::scale::STEP;
use super::slab::Slab;
use crate::cells::shape::Cell;
use crate::crowd::NONE;
use crate::profile::board::Word;
use crate::profile::steps::Steps;
use crate::search::cpu;

/// How many of a route's next positions a unit may join it at.
const WINDOW: usize = 8;
/// How many are looked through for a cell further on.
const HORIZON: usize = 128;
/// How many steps early a unit may take a turn.
const TURN: usize = 48;

#[derive(Clone, Copy)]
pub(super) enum Way<'a> {
    /// Each step of it counts as [`STEP`].
    Route(&'a [Cell]),
    Guide(&'a Guide),
}

impl<'a> Way<'a> {
    #[inline(always)]
    pub fn of(member: &'a Member, guides: &'a Slab<Guide>) -> Self {
        if member.guide == NONE {
            Self::Route(&member.route)
        } else {
            Self::Guide(&guides[member.guide])
        }
    }

    #[inline]
    pub fn distance(self, cell: Cell) -> u32 {
        match self {
            Self::Guide(guide) => guide.distance(cell),
            Self::Route(route) => {
                let back = route.iter().rev().take(HORIZON).position(|&on| on == cell);
                back.map_or(UNKNOWN, |back| in_distance(route.len() - 1 - back))
            }
        }
    }

    /// A cell's distance; failing that, the least by one step to a cell that has one.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn estimate(self, steps: Steps, cell: Cell) -> u32 {
        match self {
            Self::Guide(guide) => guide.estimate(steps, cell),
            Self::Route(route) => match steps_left(route, steps, cell) {
                Some(left)
                    if left + 1 >= route.len() && early_turn(route, steps, cell).is_some() =>
                {
                    in_distance(route.len() - 2)
                }
                left => left.map_or(UNKNOWN, in_distance),
            },
        }
    }

    /// Its next positions after one that is on it.
    pub fn onward(self, steps: Steps, from: Cell, most: usize) -> Vec<Cell> {
        match self {
            Self::Guide(guide) => guide.descent(steps, from).skip(1).take(most).collect(),
            Self::Route(route) => route
                .iter()
                .rev()
                .skip_while(|&&on| on != from)
                .skip(1)
                .take(most)
                .copied()
                .collect(),
        }
    }
}

#[inline(always)]
fn in_distance(steps: usize) -> u32 {
    (steps as u32).saturating_mul(STEP).min(UNKNOWN - 1)
}

/// The fewest steps to a route's end from a cell on or beside its next positions.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn steps_left(route: &[Cell], steps: Steps, cell: Cell) -> Option<usize> {
    let first = route.len().saturating_sub(WINDOW);
    let window: [Cell; WINDOW] = match route.last_chunk() {
        Some(window) => *window,
        None => std::array::from_fn(|at| route.get(at).copied().unwrap_or(NONE)),
    };
    let places = |cell| (0..WINDOW).fold(0, |bits, at| bits | u32::from(window[at] == cell) << at);
    let mut bits = places(cell);
    if bits == 0 {
        steps.each(
            cell,
            #[inline(always)]
            |to, _, _| bits |= places(to) << 1,
        );
    }
    (bits != 0).then(|| first + bits.trailing_zeros() as usize)
}

/// If a route takes the step to this cell later on, and could as well take it now and the steps
/// before it in the next lane, how many steps those are.
#[inline]
fn early_turn(route: &[Cell], steps: Steps, cell: Cell) -> Option<usize> {
    let (board, shift) = (steps.board, cell.wrapping_sub(*route.last().filter(|&&at| at != cell)?));
    let ahead = &route[route.len().saturating_sub(TURN + 1)..];
    let strides = ahead.windows(2).rev().map(|pair| (pair[1], pair[0].wrapping_sub(pair[1])));
    let turns = ahead.iter().zip(&ahead[1..]).map(|(to, from)| to.wrapping_sub(*from) == shift);
    if !turns.fold(false, |any, turn| any | turn) {
        return None;
    }
    let count = strides.clone().position(|(_, stride)| stride == shift)?;
    let (mut heading, is_plain) = (None, board.tolls.is_empty());
    for (from, stride) in strides.take(count) {
        if heading.is_none_or(|(last, _)| last != stride) {
            let usual = &board.strides[0][..board.dirs];
            heading = Some((stride, usual.iter().position(|&usual| usual as Cell == stride)?));
        }
        let (beside, dir) = (from.wrapping_add(shift), heading?.1);
        let (word, lane) = (board.words[from as usize], *board.words.get(beside as usize)?);
        let worth = |cell: Cell| board.words[cell.wrapping_add(stride) as usize].worth();
        let is_usual = |word: Word| !word.is_irregular() && word.parity() == 0;
        let is_as_good = if is_plain && is_usual(word) && is_usual(lane) {
            word.has_exit(dir) && lane.has_exit(dir) && worth(beside) <= worth(from)
        } else {
            let ((to, cost), (_, usual)) = (steps.step(beside, dir)?, steps.step(from, dir)?);
            to == beside.wrapping_add(stride) && cost <= usual
        };
        if !is_as_good {
            return None;
        }
    }
    Some(count)
}

/// Asks for the memory of a route's next positions.
#[inline]
pub(super) fn prefetch(route: &[Cell]) {
    cpu::prefetch(route.as_ptr_range().end.wrapping_sub(2));
}

/// Has a route start at the position to which its unit has just moved, or empties it if it cannot.
#[inline]
pub(super) fn advance(route: &mut Vec<Cell>, steps: Steps, to: Cell) {
    if matches!(route[..], [.., next, _] if next == to) {
        route.pop();
    } else if let Some(left) = steps_left(route, steps, to) {
        if let Some(count) =
            (left + 1 >= route.len()).then(|| early_turn(route, steps, to)).flatten()
        {
            let (end, shift) = (route.len() - 1, to.wrapping_sub(route[route.len() - 1]));
            (end - count..end)
                .for_each(|place| route[place] = route[place + 1].wrapping_add(shift));
            route.pop();
        } else {
            route.truncate(left);
            route.push(to);
        }
    } else {
        route.clear();
    }
    if route.capacity() > 2 * route.len() + SPARE_ROOM {
        route.shrink_to(route.len() + SPARE_ROOM / 2);
    }
}

const SPARE_ROOM: usize = 32;

/// The most memory that a route holds.
#[inline]
pub(super) fn bytes(route: &[Cell]) -> u64 {
    if route.is_empty() { 0 } else { 4 * (2 * route.len() + SPARE_ROOM) as u64 }
}
