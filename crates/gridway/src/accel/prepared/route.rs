//! A route's stops filled in to the cells of a path.

use rustc_hash::FxHashMap;

use super::legs::{Legs, Stop, Way};
use crate::cells::shape::SQUARE_DIRS;
use crate::profile::board::Board;
use crate::search::trail::{Tally, Trail};
use crate::types::pos::Pos;

/// Cells are written this many at a time and then cut to length, since a loop over a run's own
/// length would be mispredicted at nearly every bend.
const CHUNK: usize = 8;

/// For each direction, the offsets of a chunk's cells.
const OFFSETS: [[Pos; CHUNK]; 8] = {
    let mut offsets = [[Pos::new(0, 0); CHUNK]; 8];
    let mut case = 0;
    while case < 8 * CHUNK {
        let ((dx, dy), steps) = (SQUARE_DIRS[case / CHUNK], (case % CHUNK) as i32 + 1);
        offsets[case / CHUNK][case % CHUNK] = Pos::new(dx * steps, dy * steps);
        case += 1;
    }
    offsets
};

/// The path of a route on the board as it is now; none if one of its single steps has gone.
#[inline(always)]
pub(super) fn trail(board: &Board, legs: Legs, route: &[Stop]) -> Option<Trail> {
    let (start, shape) = (route.first()?.pos, &board.shape);
    let (mut count, mut cost) = (1, 0u64);
    // The index of each cell that a single step enters, with that step's cost.
    let mut singles = Vec::new();
    for pair in route.windows(2) {
        let (from, to) = (pair[0].pos, pair[1]);
        if to.way == Way::Step {
            let step = board.steps().cost(shape.cell(from), shape.cell(to.pos))?;
            singles.push((count, step));
            (count, cost) = (count + 1, cost.checked_add(step)?);
        } else {
            count += legs.steps(from, to.pos);
            cost = cost.checked_add(legs.cost(from, to.pos))?;
        }
    }
    // Only an index from a damaged file has a route that is longer than the map has room for.
    if count > 2 * board.words.len() {
        return None;
    }
    let mut cells = Vec::with_capacity(count + CHUNK);
    cells.push(start);
    for pair in route.windows(2) {
        let (mut at, to) = (pair[0].pos, pair[1]);
        if to.way == Way::Step {
            cells.push(to.pos);
            continue;
        }
        for run in legs.runs(at, to) {
            let (offsets, end) = (&OFFSETS[run.dir % 8], cells.len() + run.steps as usize);
            let mut from = at;
            loop {
                let chunk = offsets
                    .map(|by| Pos::new(from.x + by.x, from.y + by.y).on_floor(from.z + by.z));
                cells.extend_from_slice(&chunk);
                from = from.moved(offsets[CHUNK - 1].x, offsets[CHUNK - 1].y);
                if cells.len() >= end {
                    break;
                }
            }
            cells.truncate(end);
            at = at.moved(offsets[0].x * run.steps as i32, offsets[0].y * run.steps as i32);
        }
    }
    let tally = Tally::Even { straight: legs.straight, diagonal: legs.diagonal };
    let trail = Trail { cells, cost, tally };
    Some(if singles.is_empty() { trail } else { with_singles(trail, legs, &singles) })
}

/// A trail with the costs of its single steps listed among those of its legs.
#[inline(never)]
fn with_singles(mut trail: Trail, legs: Legs, singles: &[(usize, u64)]) -> Trail {
    let step = |pair: &[Pos]| {
        let slants = (pair[0].x != pair[1].x) & (pair[0].y != pair[1].y);
        if slants { legs.diagonal } else { legs.straight }
    };
    let mut costs = Vec::with_capacity(trail.cells.len());
    costs.push(0);
    costs.extend(trail.cells.windows(2).map(step));
    singles.iter().for_each(|&(index, step)| costs[index] = step);
    costs.iter_mut().fold(0, |sum, cost| {
        *cost += sum;
        *cost
    });
    if singles.iter().any(|&(_, step)| step == 0) {
        cut_loops(&mut trail.cells, &mut costs);
    }
    Trail { tally: Tally::Listed(costs), ..trail }
}

/// The ways up to a hub and down from it can cross where steps are free.
fn cut_loops(cells: &mut Vec<Pos>, costs: &mut Vec<u64>) {
    let last: FxHashMap<Pos, usize> = cells.iter().copied().zip(0..).collect();
    let (mut read, mut kept) = (0, 0);
    while let Some(pos) = cells.get(read) {
        read = last[pos];
        (cells[kept], costs[kept]) = (cells[read], costs[read]);
        (read, kept) = (read + 1, kept + 1);
    }
    cells.truncate(kept);
    costs.truncate(kept);
}
