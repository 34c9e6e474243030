//! Where the landmarks stand.
//!
//! A landmark bounds best the paths that lead straight to it or from it, so they ring each region:
//! it is cut into sectors round its middle, and each sector gives its furthest position.

use crate::accel::regions::survey;
use crate::cells::shape::Cell;
use crate::profile::board::Board;
use crate::search::wave::Wave;
use crate::types::cost::UNLIMITED;
use crate::types::pos::Pos;

/// A smaller region is searched quickly anyway.
const LEAST_REGION: u32 = 8;

/// One landmark in every region, as the seeds of a flood.
pub(super) type Seeds = Vec<(Cell, u64)>;

/// A position of a region that gets landmarks.
struct Member {
    cell: Cell,
    region: u32,
    /// From the region's centroid.
    offset: (i32, i32),
    /// From the region's middle.
    cost: u64,
}

pub(super) struct Sites {
    members: Vec<Member>,
    middles: Seeds,
}

impl Sites {
    pub fn new(board: &Board, wave: &mut Wave) -> Self {
        let (regions, sizes) = survey(board, true);
        let mut sums = Vec::new();
        let number = |&size: &u32| {
            (size >= LEAST_REGION).then(|| {
                sums.push((0, 0, i64::from(size)));
                sums.len() as u32 - 1
            })
        };
        let numbers: Vec<Option<u32>> = sizes.iter().map(number).collect();
        let member = |(cell, &region): (Cell, &u32)| {
            let Pos { x, y, .. } = board.shape.pos(cell);
            Some(Member {
                cell,
                region: (*numbers.get(region as usize)?)?,
                offset: (x, y),
                cost: 0,
            })
        };
        let mut members: Vec<Member> = (0..).zip(&regions).filter_map(member).collect();
        for Member { region, offset: (x, y), .. } in &members {
            sums[*region as usize].0 += i64::from(*x);
            sums[*region as usize].1 += i64::from(*y);
        }
        let mut middles = vec![(i32::MAX, 0); sums.len()];
        for Member { cell, region, offset: (x, y), .. } in &mut members {
            let ((sum_x, sum_y, cells), middle) =
                (sums[*region as usize], &mut middles[*region as usize]);
            (*x, *y) = (*x - (sum_x / cells) as i32, *y - (sum_y / cells) as i32);
            *middle = (*middle).min((x.abs() + y.abs(), *cell));
        }
        let middles: Seeds = middles.iter().map(|&(_, cell)| (cell, 0)).collect();
        wave.flood::<false>(board.steps(), &middles, UNLIMITED);
        members
            .iter_mut()
            .for_each(|member| member.cost = wave.distances.reached(member.cell).unwrap_or(0));
        Self { members, middles }
    }

    /// The greatest cost from a region's middle.
    pub fn radius(&self) -> u64 {
        self.members.iter().map(|member| member.cost).max().unwrap_or(0)
    }

    /// Whether the ways from the middles are, on average, within two steps of those on open ground.
    pub fn are_direct(&self, board: &Board) -> bool {
        let (metric, pos) = (board.metric(board.price_range.least), |cell| board.shape.pos(cell));
        let excess = |member: &Member| {
            let middle = pos(self.middles[member.region as usize].0);
            let allowed = metric.between(middle, pos(member.cell)) + 2 * metric.straight;
            i128::from(member.cost) - i128::from(allowed)
        };
        self.members.iter().map(excess).sum::<i128>() < 0
    }

    /// This many landmarks round every region.
    pub fn ring(&self, count: usize) -> Vec<Seeds> {
        let mut furthest = vec![self.middles.clone(); count];
        for &Member { cell, region, offset, cost } in &self.members {
            let best = &mut furthest[sector(offset, count)][region as usize];
            if cost > best.1 {
                *best = (cell, cost);
            }
        }
        furthest.iter_mut().flatten().for_each(|(_, cost)| *cost = 0);
        furthest
    }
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
