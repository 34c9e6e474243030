//! A route's stops filled in to the cells of a path.

use std::hint::black_box;

use rustc_hash::FxHashMap;

use super::legs::{Legs, Run, Stop, Way};
use crate::cells::shape::SQUARE_DIRS;
use crate::profile::board::Board;
use crate::search::trail::{Tally, Trail};
use crate::types::pos::Pos;

/// Cells are written this many at a time and then cut to length, since a loop over a run's own
/// length would be mispredicted at nearly every bend.
const CHUNK: usize = 8;

/// The coordinates of a chunk's cells, end to end, which the compiler adds on vectors.
type Chunk = [i32; 3 * CHUNK];

/// For each direction, the offsets of a chunk's cells, and one step for each of them.
static OFFSETS: [[Chunk; 2]; 8] = {
    let mut offsets = [[[0; 3 * CHUNK]; 2]; 8];
    let mut case = 0;
    while case < 8 * CHUNK {
        let (dir, cell) = (case / CHUNK, case % CHUNK);
        let ((dx, dy), [ramp, step]) = (SQUARE_DIRS[dir], &mut offsets[dir]);
        (ramp[3 * cell], ramp[3 * cell + 1]) = (dx * (cell as i32 + 1), dy * (cell as i32 + 1));
        (step[3 * cell], step[3 * cell + 1]) = (dx, dy);
        case += 1;
    }
    offsets
};

/// A 1 in the lanes of each axis.
static AXES: [Chunk; 3] = {
    let (mut axes, mut lane) = ([[0; 3 * CHUNK]; 3], 0);
    while lane < 3 * CHUNK {
        axes[lane % 3][lane] = 1;
        lane += 1;
    }
    axes
};

#[inline(always)]
fn moved(mut chunk: Chunk, by: &Chunk, times: i32) -> Chunk {
    for lane in 0..3 * CHUNK {
        chunk[lane] = chunk[lane].wrapping_add(by[lane].wrapping_mul(times));
    }
    chunk
}

/// Appends the cells of a run from a position.
#[inline(always)]
fn write_run(cells: &mut Vec<[i32; 3]>, from: Pos, run: Run) {
    // If the compiler sees the tables' zeros, it takes the vectors apart to save on them.
    let ([ramp, step], [xs, ys, zs]) = (&black_box(&OFFSETS)[run.dir % 8], black_box(&AXES));
    let mut chunk = moved(moved(moved(*ramp, xs, from.x), ys, from.y), zs, from.z);
    let end = cells.len() + run.steps as usize;
    loop {
        cells.extend_from_slice(chunk.as_chunks().0);
        if cells.len() >= end {
            return cells.truncate(end);
        }
        chunk = moved(chunk, step, CHUNK as i32);
    }
}

/// The path of a route on the board as it is now, if its steps are there and add up to `cost`.
#[inline(always)]
pub(super) fn trail(board: &Board, legs: Legs, route: &[Stop], cost: u64) -> Option<Trail> {
    let (start, shape) = (route.first()?.pos, &board.shape);
    // A guess, which a dear link must not make huge.
    let room = (cost / legs.straight).min(16 * (shape.width + shape.height) as u64) as usize;
    let mut cells: Vec<[i32; 3]> = Vec::with_capacity(room + 1 + CHUNK);
    // The index of each cell that a single step enters, with that step's cost.
    let (mut singles, mut left) = (Vec::new(), cost);
    cells.push([start.x, start.y, start.z]);
    for pair in route.windows(2) {
        let (from, to) = (pair[0].pos, pair[1]);
        if to.way == Way::Step {
            let step = board.steps().cost(shape.cell(from), shape.cell(to.pos))?;
            singles.push((cells.len(), step));
            cells.push([to.pos.x, to.pos.y, to.pos.z]);
            left = left.checked_sub(step)?;
            continue;
        }
        // Only an index from a damaged file leaves its floor by a leg, or winds on and on.
        if from.z != to.pos.z || cells.len() > 2 * board.words.len() {
            return None;
        }
        left = left.checked_sub(legs.cost(from, to.pos))?;
        let [first, second] = legs.runs(from, to);
        let ((dx, dy), steps) = (SQUARE_DIRS[first.dir % 8], first.steps as i32);
        write_run(&mut cells, from, first);
        write_run(&mut cells, from.moved(dx * steps, dy * steps), second);
    }
    let tally = Tally::Even { straight: legs.straight, diagonal: legs.diagonal };
    let trail = Trail { cells: cells.into_iter().map(Pos::from).collect(), cost, tally };
    (left == 0)
        .then(|| if singles.is_empty() { trail } else { with_singles(trail, legs, &singles) })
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
