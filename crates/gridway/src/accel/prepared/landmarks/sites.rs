//! Where the landmarks stand.
//!
//! A landmark bounds best the paths that lead straight to it or from it, so they ring each region:
//! it is cut into sectors round its middle, and each sector gives its furthest position.

use super::READINGS;
use super::flood::flood;
use crate::accel::prepared::pace::Pace;
use crate::cells::shape::Cell;
use crate::profile::board::{Board, LINK};
use crate::search::marks::Marks;
use crate::search::wave::Wave;
use crate::types::pos::Pos;

/// A smaller region is searched quickly anyway.
const LEAST_REGION: usize = 8;

/// One landmark in every region, as the seeds of a flood.
pub(super) type Seeds = Vec<(Cell, u64)>;

/// A set of positions that steps join, one way or the other.
struct Region {
    /// Where its positions are in the list of all.
    members: std::ops::Range<usize>,
    centroid: Pos,
    /// The position that is nearest the centroid.
    middle: Cell,
}

pub(super) struct Sites {
    pub ring: Vec<Seeds>,
    /// The greatest cost from a region's middle.
    pub radius: u64,
    /// Whether the ways from the middles are, on average, within two steps of those on open ground.
    pub are_direct: bool,
    /// Whether every step has a reverse that costs the same.
    pub are_symmetric: bool,
}

impl Sites {
    pub async fn new(board: &Board, wave: &mut Wave, pace: &Pace) -> Self {
        let (mut all, shape) = (Marks::default(), &board.shape);
        let (regions, are_symmetric) = regions(board, &mut all, pace).await;
        let count = if are_symmetric { READINGS } else { READINGS / 2 };
        let middles: Seeds = regions.iter().map(|region| (region.middle, 0)).collect();
        flood::<false>(wave, board, &middles, pace).await;

        let metric = board.metric(board.price_range.least);
        let (mut ring, mut radius, mut excess) = (vec![middles; count], 0, 0);
        for (index, Region { members, centroid, middle }) in regions.into_iter().enumerate() {
            let (members, mut furthest) = (&all.cells()[members], [0; READINGS]);
            pace.pass(members.len(), 20, |batch| {
                for cell in batch.map(|member| members[member as usize]) {
                    let (pos, cost) = (shape.pos(cell), wave.distances.reached(cell).unwrap_or(0));
                    let sector = sector((pos.x - centroid.x, pos.y - centroid.y), count);
                    if cost > furthest[sector] {
                        (furthest[sector], ring[sector][index].0) = (cost, cell);
                    }
                    let open = metric.between(shape.pos(middle), pos);
                    excess += i128::from(cost.abs_diff(open)) - i128::from(2 * metric.straight);
                }
            })
            .await;
            radius = furthest.into_iter().fold(radius, u64::max);
        }
        Self { ring, radius, are_direct: excess < 0, are_symmetric }
    }
}

/// The regions that get landmarks, and whether all steps are symmetric. It puts every open position
/// in `all`, region by region.
async fn regions(board: &Board, all: &mut Marks, pace: &Pace) -> (Vec<Region>, bool) {
    let (mut regions, mut symmetric, shape) = (Vec::new(), true, &board.shape);
    for seed in 0..board.words.len() as Cell {
        pace.spend(3).await;
        if all.contains(seed) || !board.words[seed as usize].is_open() {
            continue;
        }
        let (mut members, mut sums) = (all.cells().len()..all.cells().len(), [0; 2]);
        all.insert(seed);
        while let Some(&cell) = all.cells().get(members.end) {
            let Pos { x, y, .. } = shape.pos(cell);
            (members.end, sums) =
                (members.end + 1, [sums[0] + i64::from(x), sums[1] + i64::from(y)]);
            symmetric &= add_neighbours(board, cell, all);
            pace.spend(40).await;
        }
        if members.len() >= LEAST_REGION {
            let [x, y] = sums.map(|sum| (sum / members.len() as i64) as i32);
            let (cells, mut nearest) = (&all.cells()[members.clone()], (u32::MAX, seed));
            pace.pass(cells.len(), 4, |batch| {
                for cell in batch.map(|member| cells[member as usize]) {
                    let pos = shape.pos(cell);
                    nearest = nearest.min((pos.x.abs_diff(x) + pos.y.abs_diff(y), cell));
                }
            })
            .await;
            regions.push(Region { members, centroid: Pos::new(x, y), middle: nearest.1 });
        }
    }
    (regions, symmetric)
}

/// Says whether the position's steps are all walks whose reverses cost the same.
fn add_neighbours(board: &Board, cell: Cell, all: &mut Marks) -> bool {
    let (mut costs, mut walks) = ([[u64::MAX; LINK]; 2], true);
    let mut add = |back: usize, other: Cell, cost, dir: usize| {
        if board.words[other as usize].is_open() {
            all.insert(other);
            walks &= dir < LINK;
            costs[back][(dir ^ back) % LINK] = cost;
        }
    };
    board.steps().each(cell, |to, cost, dir| add(0, to, cost, dir));
    board.steps().each_back(cell, |from, cost, dir| add(1, from, cost, dir));
    walks && costs[0] == costs[1]
}

/// Which of `count` equal parts of a square's rim an offset from its centre points at.
fn sector((dx, dy): (i32, i32), count: usize) -> usize {
    let reach = dx.abs().max(dy.abs()).max(1);
    let (side, along) = match (dx.abs() >= dy.abs(), dx > 0, dy > 0) {
        (true, true, _) => (0, dy),
        (false, _, true) => (1, -dx),
        (true, false, _) => (2, -dy),
        (false, _, false) => (3, dx),
    };
    let round = (2 * side + 1) * reach + along;
    ((round * count as i32 + 4 * reach) / (8 * reach)) as usize % count
}
