//! What steers a search back from the goals: lower bounds on the cost from the start, for the eight
//! positions along a side of a pane at once.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lanes::Lanes;
use super::scale::{FULL, Scale};
use crate::accel::lattice::{PITCH, Pane};
use crate::accel::prepared::landmarks::{Landmarks, Sights};
use crate::cells::area::{Area, Size};
use crate::cells::metric::Metric;
use crate::cells::shape::{Cell, Shape};
use crate::profile::rules::in_parts;
use crate::search::heuristic::{Entrance, Heuristic};
use crate::search::scene::Scene;
use crate::types::cost::STRAIGHT;
use crate::types::pos::Pos;

/// No bound is greater, which leaves half the levels for the cost so far.
const GREATEST: i32 = FULL / 2;

/// Each side of a pane: where it starts, and whether it runs down.
const SIDES: [(i32, i32, usize); 4] = [(0, 0, 0), (0, PITCH, 0), (0, 0, 1), (PITCH, 0, 1)];

/// So many panes across and down share a list of the shortcuts that matter there.
const BLOCK: u16 = 4;

pub(super) struct PaneHeuristic<'a> {
    pub start: Pos,
    pub exact: Heuristic,
    /// Whether the search goes on to its limit after it has come to the start.
    pub keeps_ties: bool,
    shape: &'a Shape,
    scale: Scale,
    /// Open ground, and the ceiling of `exact`, in units.
    metric: Metric,
    ceiling: i32,
    /// Whether `exact` is so weak that working it out would cost more than it saves.
    weak: bool,
    /// In the metric's coordinates, from a side's first position to each of the eight: for a side
    /// that runs across and one that runs down, from an even and from an odd position.
    offsets: [[[[i32; 8]; 2]; 2]; 2],
    /// For each block met so far, its span of `entrances`, whose weights are in units.
    blocks: FxHashMap<Pane, Range<usize>>,
    entrances: Vec<Entrance>,
    slopes: Option<Slopes<'a>>,
    pub landmarks: Option<(&'a Landmarks, &'a mut Sights)>,
}

/// Every path pays at least for the difference of elevation between its ends.
struct Slopes<'a> {
    elevations: &'a [i16],
    start: i32,
    /// The units for each unit of elevation gained, and lost.
    rates: [i32; 2],
}

impl<'a> Slopes<'a> {
    /// Links and stairs ignore elevation, and a large unit's dearest step need not be its steepest.
    fn new(scene: &Scene<'a>, start: Cell, scale: Scale) -> Option<Self> {
        let (board, rules) = (&scene.view.board, &scene.view.rules);
        let elevations = scene.cells.elevations.values();
        let rate = |rate| scale.units(in_parts(rate) * STRAIGHT);
        let rates = [rate(rules.uphill), rate(rules.downhill)];
        let start = (*elevations.get(start as usize)?).into();
        (rates != [0; 2]
            && board.links.is_empty()
            && board.stairs.is_empty()
            && scene.view.size() == Size::ONE)
            .then_some(Self { elevations, start, rates })
    }

    #[inline(always)]
    fn along<L: Lanes>(&self, first: usize, stride: usize) -> L {
        let mut rises = [0; 8];
        for (lane, rise) in rises.iter_mut().enumerate() {
            // Where a pane hangs over the map's edge it has no levels, and any bound will do.
            *rise = self.elevations.get(first + lane * stride).map_or(0, |&at| at.into());
        }
        let (rise, zero) = (L::load(&rises).sub(L::splat(self.start)), L::splat(0));
        let [up, down] = self.rates;
        let most = L::splat(GREATEST / 2 / up.max(down));
        let (gained, lost) = (rise.max(zero).min(most), zero.sub(rise).max(zero).min(most));
        gained.mul(L::splat(up)).add(lost.mul(L::splat(down)))
    }
}

impl<'a> PaneHeuristic<'a> {
    pub fn new(scene: &Scene<'a>, start: Cell, goal: Cell, scale: Scale) -> Self {
        let (shape, exact) = (scene.shape(), Heuristic::back(scene.view, start, goal));
        // Any way across the map must fit a lane, which at worst takes a lower price.
        let dearest = GREATEST as u64 / 2 / (shape.width + shape.height + 16) as u64;
        let [straight, diagonal] =
            [exact.metric.straight, exact.metric.diagonal].map(|cost| cost / scale.unit);
        let straight = straight.min(dearest);
        let mut metric = Metric::new(shape, straight, diagonal.min(2 * straight));
        metric.floor = exact.metric.floor / scale.unit;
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
        let board = &scene.view.board;
        let unhindered =
            board.metric(board.price_range.least).between(shape.pos(start), shape.pos(goal));
        Self {
            start: shape.pos(start),
            ceiling: scale.units(exact.ceiling).min(GREATEST / 2),
            weak: !exact.has_entrances() && exact.at(shape.pos(goal)) < unhindered / 3,
            exact,
            keeps_ties: false,
            shape,
            scale,
            metric,
            offsets,
            blocks: FxHashMap::default(),
            entrances: Vec::new(),
            slopes: Slopes::new(scene, start, scale),
            landmarks: None,
        }
    }

    /// The bound at any one position, slopes and landmarks aside.
    pub fn at(&self, pos: Pos) -> i32 {
        if self.weak { 0 } else { self.scale.units(self.exact.at(pos)).min(GREATEST) }
    }

    /// Says that the bounds round a pane will soon be wanted.
    #[inline(always)]
    pub fn expect(&mut self, pane: Pane) {
        if let Some((landmarks, sights)) = &self.landmarks {
            landmarks.prefetch(sights, pane);
        }
    }

    /// The bounds along a pane's top, bottom, left and right side.
    #[inline(always)]
    pub fn round<L: Lanes>(&mut self, pane: Pane) -> [L; 4] {
        let (corner, mut bounds) = (pane.corner(), [L::splat(0); 4]);
        if !self.weak && (self.landmarks.is_none() || self.exact.has_shortcuts()) {
            bounds = [L::splat(self.ceiling); 4];
            self.lower(
                &mut bounds,
                corner,
                &Entrance { at: self.metric.point(self.start), weight: 0 },
            );
            if self.exact.has_entrances() {
                for index in self.entrances_for(pane) {
                    self.lower(&mut bounds, corner, &self.entrances[index]);
                }
            }
        }
        for (bounds, (across, down, runs_down)) in bounds.iter_mut().zip(SIDES) {
            if let Some((landmarks, sights)) = &mut self.landmarks {
                let owner = pane.moved(((across / PITCH) as i16, (down / PITCH) as i16));
                let drops = L::widen(landmarks.drops(sights, owner, runs_down));
                let (units, most) = sights.in_units;
                *bounds = bounds.max(drops.min(L::splat(most)).mul(L::splat(units)));
            } else if let Some(slopes) = &self.slopes {
                let (first, width) =
                    (self.shape.cell(corner.moved(across, down)), self.shape.width);
                *bounds = bounds.add(slopes.along(first as usize, [1, width as usize][runs_down]));
            }
        }
        bounds
    }

    #[inline(never)]
    fn entrances_for(&mut self, pane: Pane) -> Range<usize> {
        let first = |line: u16| line - (line - 1) % BLOCK;
        let block = Pane { column: first(pane.column), row: first(pane.row), ..pane };
        let Self { blocks, entrances, exact, scale, .. } = self;
        let list = || {
            let (known, area) =
                (entrances.len(), Area::square(block.corner(), i32::from(BLOCK) * PITCH + 1));
            let in_units =
                |entrance: Entrance| Entrance { weight: entrance.weight / scale.unit, ..entrance };
            entrances.extend(exact.best_within(area).map(in_units));
            known..entrances.len()
        };
        blocks.entry(block).or_insert_with(list).clone()
    }

    /// Lowers the bounds round a pane to those by way of an entrance: [`Metric::gap`], on vectors.
    #[inline(always)]
    fn lower<L: Lanes>(
        &self,
        bounds: &mut [L; 4],
        corner: Pos,
        &Entrance { at, weight }: &Entrance,
    ) {
        let (metric, zero) = (&self.metric, L::splat(0));
        let floors = (at.floors[0] - corner.z).max(corner.z - at.floors[1]).max(0);
        let weight = L::splat((weight + floors as u64 * metric.floor).min(GREATEST as u64) as i32);
        let (straight, more) = (metric.straight as i32, (metric.diagonal - metric.straight) as i32);
        for (bounds, (across, down, runs_down)) in bounds.iter_mut().zip(SIDES) {
            let first = corner.moved(across, down);
            let offsets = &self.offsets[runs_down][[first.x, first.y][runs_down] as usize & 1];
            let (first, mut gaps) = (metric.point(first).low, [zero; 2]);
            for axis in 0..2 {
                let size = at.high[axis] - at.low[axis];
                let past = L::load(&offsets[axis]).add(L::splat(first[axis] - at.low[axis]));
                let gap = past.sub(L::splat(size)).max(zero.sub(past));
                gaps[axis] = gap.min(L::splat(metric.period[axis] - size).sub(gap)).max(zero);
            }
            let long = gaps[0].max(gaps[1]);
            let length = match self.shape.layout.is_hex() {
                true => long.add(gaps[1]).shift_right(1).mul(L::splat(straight)),
                false => long.mul(L::splat(straight)).add(gaps[0].min(gaps[1]).mul(L::splat(more))),
            };
            *bounds = bounds.min(length.add(weight));
        }
    }

    /// What a landmark's unit is in the scale's, rounded down, and the most of them that a bound may be.
    pub fn convert(&self, unit: u64) -> (i32, i32) {
        let units = self.scale.units(unit);
        (units, GREATEST / units.max(1))
    }
}
