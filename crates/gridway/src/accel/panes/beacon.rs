//! What steers a search back from the goals: lower bounds on the cost from the start.

use super::lanes::Lanes;
use super::lattice::{PITCH, Pane};
use super::scale::{FULL, Scale};
use crate::accel::prepared::landmarks::{Landmarks, Sights};
use crate::cells::metric::Metric;
use crate::cells::shape::Shape;
use crate::profile::board::Board;
use crate::types::pos::Pos;

/// No bound is greater, which leaves half the levels for the cost so far.
const GREATEST: i32 = FULL / 2;

/// Each side of a pane: where it starts, and whether it runs down.
const SIDES: [(i32, i32, usize); 4] = [(0, 0, 0), (0, PITCH, 0), (0, 0, 1), (PITCH, 0, 1)];

pub(super) struct Beacon<'a> {
    pub start: Pos,
    /// Open ground, in units.
    metric: Metric,
    hexagons: bool,
    /// In the metric's coordinates, from a side's first position to each of the eight: for a side
    /// that runs across and one that runs down, from an even and from an odd position.
    offsets: [[[[i32; 8]; 2]; 2]; 2],
    scale: Scale,
    /// On a board with links, the bound that takes the place of open ground's.
    pub by_links: Option<&'a mut dyn FnMut(Pos) -> u64>,
    pub landmarks: Option<(&'a Landmarks, &'a mut Sights)>,
}

impl Beacon<'_> {
    pub fn new(board: &Board, start: Pos, scale: Scale) -> Self {
        let (shape, plain): (&Shape, _) = (&board.shape, board.metric(board.price_range.least));
        let [straight, diagonal] = [plain.straight, plain.diagonal].map(|cost| cost / scale.unit);
        let metric = Metric::new(shape, straight, diagonal.min(2 * straight));
        let mut offsets = [[[[0; 8]; 2]; 2]; 2];
        for case in 0..32 {
            let (down, odd, lane) = (case >> 4, case >> 3 & 1, case & 7);
            let point = |along: usize| {
                let along = along as i32;
                metric.point(if down == 1 { Pos::new(0, along) } else { Pos::new(along, 0) }).low
            };
            for (axis, offsets) in offsets[down][odd].iter_mut().enumerate() {
                offsets[lane] = point(odd + lane)[axis] - point(odd)[axis];
            }
        }
        let hexagons = shape.layout.is_hex();
        Self { start, metric, hexagons, offsets, scale, by_links: None, landmarks: None }
    }

    /// The bound at any one position, landmarks aside.
    pub fn at(&mut self, pos: Pos) -> i32 {
        match &mut self.by_links {
            Some(bound) => self.scale.units(bound(pos)),
            None => self.metric.between(self.start, pos) as i32,
        }
    }

    /// Says that the bounds round a pane will soon be wanted.
    #[inline(always)]
    pub fn expect(&mut self, pane: Pane) {
        if let Some((landmarks, sights)) = &self.landmarks {
            landmarks.prefetch(sights, pane);
        }
    }

    /// The bounds along one side of a pane.
    #[inline(always)]
    pub fn along<L: Lanes>(&mut self, pane: Pane, side: usize) -> L {
        let (corner, (across, down, runs_down)) = (pane.corner(), SIDES[side]);
        let first = Pos::new(corner.x + across, corner.y + down);
        let mut bounds = match self.by_links {
            Some(_) => L::load(&self.one_by_one(first, runs_down as i32)),
            None if self.landmarks.is_some() => L::splat(0),
            None => self.over_open_ground::<L>(first, runs_down),
        };
        if let Some((landmarks, sights)) = &mut self.landmarks {
            let owner = pane.moved(((across / PITCH) as i16, (down / PITCH) as i16));
            let drops = L::widen(landmarks.drops(sights, owner, runs_down));
            let (units, most) = sights.in_units;
            bounds = bounds.max(drops.min(L::splat(most)).mul(L::splat(units)));
        }
        bounds
    }

    #[inline(never)]
    fn one_by_one(&mut self, first: Pos, down: i32) -> [i32; 8] {
        let mut bounds = [0; 8];
        for (lane, bound) in (0..).zip(&mut bounds) {
            *bound = self.at(Pos::new(first.x + lane * (1 - down), first.y + lane * down));
        }
        bounds
    }

    /// [`Metric::between`], for eight positions.
    #[inline(always)]
    fn over_open_ground<L: Lanes>(&self, first: Pos, runs_down: usize) -> L {
        let Self { metric, .. } = self;
        let offsets = &self.offsets[runs_down][[first.x, first.y][runs_down] as usize & 1];
        let (from, to) = (metric.point(first).low, metric.point(self.start).low);
        let mut gaps = [L::splat(0); 2];
        for axis in 0..2 {
            let gap = L::load(&offsets[axis]).add(L::splat(from[axis] - to[axis]));
            let gap = gap.max(L::splat(0).sub(gap));
            gaps[axis] = gap.min(L::splat(metric.period[axis]).sub(gap));
        }
        let (long, straight) = (gaps[0].max(gaps[1]), L::splat(metric.straight as i32));
        if self.hexagons {
            return long.add(gaps[1]).shift_right(1).mul(straight);
        }
        let more = L::splat((metric.diagonal - metric.straight) as i32);
        long.mul(straight).add(gaps[0].min(gaps[1]).mul(more))
    }

    /// What a landmark's unit is in the scale's, rounded down, and the most of them that a bound may be.
    pub fn convert(&self, unit: u64) -> (i32, i32) {
        let units = self.scale.units(unit);
        (units, GREATEST / units.max(1))
    }
}
