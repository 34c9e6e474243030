//! A*'s heuristic: a consistent lower bound on the cost from a position to the target.
//!
//! It is the exact cost on one of the board's relaxations: open ground, with wrap, floors and a few
//! shortcuts. Each question takes the relaxation that gives its start the highest bound.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::kd_tree::KdTree;
use super::target::Target;
use crate::cells::area::Area;
use crate::cells::metric::{Extent, Metric};
use crate::cells::shape::Cell;
use crate::profile::relaxation::{Relaxation, Shortcut};
use crate::profile::view::View;
use crate::types::cost::UNLIMITED;
use crate::types::pos::Pos;

/// Up to so many shortcuts are all weighed. With more, it is only known that a path takes one or none.
const MOST_WEIGHED: usize = 160;

/// Where a shortcut starts, with a bound on the cost from there.
#[derive(Clone, Copy)]
pub(crate) struct Entrance {
    pub at: Extent,
    pub weight: u64,
}

#[derive(Clone)]
pub(crate) struct Heuristic {
    price: u64,
    pub metric: Metric,
    /// Every position of the target is within `slack` of `first` or of one of `rest`.
    first: Extent,
    rest: Vec<Extent>,
    slack: u64,
    /// Those that shorten the way from somewhere, lightest first.
    entrances: Vec<Entrance>,
    /// Where shortcuts are too many to weigh, none leads to the target for less.
    pub ceiling: u64,
}

/// Which relaxations a heuristic may use, and which way its paths run.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Forward,
    Plain,
    Back,
}

impl Heuristic {
    #[inline]
    pub fn new(view: &View, target: &Target, start: Cell) -> Self {
        Self::best(view, target, start, Kind::Forward)
    }

    /// One that takes no position to be dearer than the board's least price.
    pub fn plain(view: &View, target: &Target, start: Cell) -> Self {
        Self::best(view, target, start, Kind::Plain)
    }

    /// A bound on the cost from `start` instead, for a search that comes back to it from `goal`.
    pub fn back(view: &View, start: Cell, goal: Cell) -> Self {
        Self::best(view, &Target::Only(start), goal, Kind::Back)
    }

    /// Whether so many links save so much that every relaxation is far below the true costs.
    pub fn is_weak(view: &View) -> bool {
        let least = view.board.price_range.least;
        let is_weak =
            |one: &Relaxation| one.shortcuts.len() > MOST_WEIGHED || one.price < least / 4 * 3;
        view.relaxations().iter().all(is_weak)
    }

    /// The price of open ground.
    #[inline]
    pub fn price(&self) -> u64 {
        self.price
    }

    /// Whether it knows of any shortcut by its place.
    #[inline]
    pub fn has_entrances(&self) -> bool {
        !self.entrances.is_empty()
    }

    /// Whether it is anywhere less than the cost over open ground.
    #[inline]
    pub fn has_shortcuts(&self) -> bool {
        !self.entrances.is_empty() || self.ceiling < UNLIMITED
    }

    #[inline]
    pub fn at(&self, pos: Pos) -> u64 {
        self.least(&self.metric.point(pos), &self.entrances)
    }

    /// [`Self::at`] for a long search. In a small tile of the map only a shortcut or two can be the
    /// best, so it lists those when it first comes to the tile.
    #[inline]
    pub fn by_tiles(&self) -> impl FnMut(Pos) -> u64 {
        const TILE: i32 = 16;
        let mut lists: FxHashMap<Pos, Vec<Entrance>> = FxHashMap::default();
        move |pos| {
            if self.entrances.len() <= 4 {
                return self.at(pos);
            }
            let corner = Pos::new(pos.x & -TILE, pos.y & -TILE).on_floor(pos.z);
            let list = lists
                .entry(corner)
                .or_insert_with(|| self.best_within(Area::square(corner, TILE)).collect());
            self.least(&self.metric.point(pos), list)
        }
    }

    /// The entrances that may give the bound somewhere in an area.
    pub fn best_within(&self, area: Area) -> impl Iterator<Item = Entrance> {
        let (metric, area) = (&self.metric, self.metric.extent(area));
        let on_foot = (metric.span(&area, &self.first)).min(self.ceiling);
        let at_worst = |entrance: &Entrance| metric.span(&area, &entrance.at) + entrance.weight;
        let worst = self.entrances.iter().map(at_worst).fold(on_foot, u64::min);
        let entrances =
            self.entrances.iter().copied().take_while(move |entrance| entrance.weight <= worst);
        entrances.filter(move |entrance| metric.gap(&area, &entrance.at) + entrance.weight <= worst)
    }

    /// The cells across and down to the target, by which a tie goes to the more direct way.
    pub fn directness(&self, pos: Pos) -> u32 {
        let point = self.metric.point(pos);
        (0..2).map(|axis| point.low[axis].abs_diff(self.first.low[axis])).sum()
    }

    #[inline]
    fn least(&self, from: &Extent, entrances: &[Entrance]) -> u64 {
        let mut least = self.on_foot(from).min(self.ceiling);
        for entrance in entrances {
            if entrance.weight >= least {
                break;
            }
            least = least.min(self.metric.gap(from, &entrance.at) + entrance.weight);
        }
        least
    }

    #[inline]
    fn on_foot(&self, from: &Extent) -> u64 {
        let gaps = self.rest.iter().map(|extent| self.metric.gap(from, extent));
        gaps.fold(self.metric.gap(from, &self.first), u64::min).saturating_sub(self.slack)
    }

    #[inline]
    fn best(view: &View, target: &Target, start: Cell, kind: Kind) -> Self {
        let board = &view.board;
        let (least, start) = (board.price_range.least, board.shape.pos(start));
        let open_ground = Self::over_open_ground(view, target);
        if least == board.price_range.most && board.links.is_empty() && board.shape.floors == 1 {
            return open_ground;
        }
        let mut best: Option<(Self, (u64, Reverse<usize>))> = None;
        for relaxation in
            view.relaxations().iter().filter(|one| kind != Kind::Plain || one.price <= least)
        {
            let (price, metric) = (relaxation.price, relaxation.metric);
            let slack = Self::slack(view, target) * metric.straight;
            let mut heuristic = Self { price, metric, slack, ..open_ground.clone() };
            let on_foot = heuristic.on_foot(&metric.point(start));
            if best.as_ref().is_some_and(|(_, merit)| on_foot < merit.0) {
                continue;
            }
            heuristic.weigh(&relaxation.shortcuts, kind == Kind::Back, 2 * on_foot);
            let merit = (heuristic.at(start), Reverse(heuristic.entrances.len()));
            if best.as_ref().is_none_or(|(_, best)| merit > *best) {
                best = Some((heuristic, merit));
            }
        }
        best.expect("a board has a relaxation at its least price, or below").0
    }

    /// With eight moves the cells within n steps of a box form a larger box. With fewer, those
    /// steps are left as slack.
    fn slack(view: &View, target: &Target) -> u64 {
        match target {
            Target::Near(_, reach) if view.board.dirs != 8 => reach.max.into(),
            _ => 0,
        }
    }

    /// Every position at the least price, and no shortcuts.
    #[inline]
    fn over_open_ground(view: &View, target: &Target) -> Self {
        let (board, size) = (&view.board, view.size());
        let price = board.price_range.least;
        let metric = board.metric(price);
        let mut rest = Vec::new();
        match target {
            Target::Only(_) => {}
            Target::Any(goals) => rest = KdTree::unweighted(board, goals.iter().copied()).boxes(),
            Target::Near(goals, reach) => {
                let grow = if board.dirs == 8 { reach.max as i32 } else { 0 };
                rest = goals.boxes();
                for extent in &mut rest {
                    extent.low = [
                        extent.low[0] - grow - (size.width - 1),
                        extent.low[1] - grow - (size.height - 1),
                    ];
                    extent.high = extent.high.map(|high| high + grow);
                }
            }
        }
        let first = match target {
            Target::Only(goal) => metric.point(board.shape.pos(*goal)),
            _ => rest.pop().unwrap_or_default(),
        };
        let slack = Self::slack(view, target) * metric.straight;
        Self { price, metric, first, rest, slack, entrances: Vec::new(), ceiling: UNLIMITED }
    }

    /// Dijkstra's algorithm over the shortcuts alone, back from the target, joined by open ground.
    ///
    /// It stops once those left weigh more than `enough`. They then get the weight that it had come
    /// to, which is still a consistent bound.
    fn weigh(&mut self, shortcuts: &[Shortcut], back: bool, enough: u64) {
        let metric = self.metric;
        let turned = |&Shortcut { from, to, cost }: &Shortcut| match back {
            true => Shortcut { from: to, to: from, cost },
            false => Shortcut { from, to, cost },
        };
        let weighed = |shortcut: Shortcut| (shortcut.cost + self.on_foot(&shortcut.to), shortcut);
        let all = shortcuts.iter().map(turned).map(weighed);
        if shortcuts.len() > MOST_WEIGHED {
            self.ceiling = all.map(|(weight, _)| weight).fold(UNLIMITED, u64::min);
            return;
        }
        let mut waiting: Vec<(u64, Shortcut)> = all.collect();
        while let Some(next) = (0..waiting.len()).min_by_key(|&index| waiting[index].0) {
            let weight = waiting[next].0;
            if weight > enough {
                return waiting
                    .iter()
                    .for_each(|(_, shortcut)| _ = self.admit(shortcut.from, weight));
            }
            let (_, Shortcut { from, .. }) = waiting.swap_remove(next);
            if self.admit(from, weight) {
                for (other, shortcut) in &mut waiting {
                    *other = (*other).min(shortcut.cost + metric.gap(&shortcut.to, &from) + weight);
                }
            }
        }
    }

    /// Lists an entrance, unless it is a single position whose bound is no higher without it.
    fn admit(&mut self, at: Extent, weight: u64) -> bool {
        let useful = at.low != at.high || weight < self.least(&at, &self.entrances);
        self.entrances.extend(useful.then_some(Entrance { at, weight }));
        useful
    }
}
