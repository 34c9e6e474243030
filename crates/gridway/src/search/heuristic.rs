//! A*'s heuristic: a consistent lower bound on the cost from a position to the target.
//!
//! It is the exact cost on open ground with every cell at the map's least price, so prices under 1
//! and wrap are allowed for, and with the profile's links in place.

use rustc_hash::FxHashMap;

use super::kd_tree::{KdPoint, KdTree};
use super::target::Target;
use crate::cells::area::Area;
use crate::cells::metric::{Extent, Metric};
use crate::cells::shape::Cell;
use crate::profile::board::Passage;
use crate::profile::view::View;
use crate::types::pos::Pos;

/// How many pairs of links one question may compare before it settles for a weaker bound.
const LINK_WORK: usize = 1 << 18;

#[derive(Clone)]
pub(crate) struct Heuristic {
    metric: Metric,
    /// Every position of the target is within `slack` of `first` or of one of `rest`.
    first: Extent,
    rest: Vec<Extent>,
    slack: u64,
    /// The near ends of the links that shorten the way, weighted by a bound on the cost from there.
    links: KdTree,
}

impl Heuristic {
    pub fn new(view: &View, target: &Target, start: Cell) -> Self {
        Self::by_links(view, &view.board.links, target, start)
    }

    /// A bound on the cost from `start` instead, for a search that comes back to it from `goal`.
    pub fn back(view: &View, start: Cell, goal: Cell) -> Self {
        Self::by_links(view, &view.board.links_back, &Target::Only(start), goal)
    }

    fn by_links(view: &View, links: &[Passage], target: &Target, start: Cell) -> Self {
        let board = &view.board;
        let metric = board.metric(board.price_range.least);
        let (size, mut slack) = (view.size(), 0);
        let mut rest = Vec::new();
        match target {
            Target::Only(_) => {}
            Target::Any(goals) => rest = KdTree::unweighted(board, goals.iter().copied()).boxes(),
            Target::Near(goals, reach) => {
                // With eight moves, the cells within n steps of a box form a larger box.
                let grow = if board.dirs == 8 { reach.max as i32 } else { 0 };
                slack = u64::from(reach.max - grow as u32) * metric.straight;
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
        let mut heuristic = Self { metric, first, rest, slack, links: KdTree::default() };
        if !links.is_empty() {
            heuristic.links = heuristic.weigh_links(view, links, board.shape.pos(start));
        }
        heuristic
    }

    #[inline]
    pub fn at(&self, pos: Pos) -> u64 {
        let point = self.metric.point(pos);
        let on_foot = self.on_foot(&point);
        if self.links.is_empty() {
            on_foot
        } else {
            self.links.least(&self.metric, &point, on_foot)
        }
    }

    /// [`Self::at`] for a long search. In a small tile of the map only a link or two can be the best,
    /// so it lists those when it first comes to the tile.
    #[inline]
    pub fn by_tiles(&self) -> impl FnMut(Pos) -> u64 {
        const TILE: i32 = 16;
        let mut lists: FxHashMap<Pos, Vec<KdPoint>> = FxHashMap::default();
        move |pos| {
            let (metric, point) = (&self.metric, self.metric.point(pos));
            let on_foot = self.on_foot(&point);
            if self.links.is_empty() {
                return on_foot;
            }
            let corner = Pos::new(pos.x & -TILE, pos.y & -TILE).on_floor(pos.z);
            let list = lists.entry(corner).or_insert_with(|| {
                let (tile, links) =
                    (metric.extent(Area::square(corner, TILE)), self.links.all().iter());
                let worst =
                    links.clone().map(|link| metric.span(&tile, &link.at) + link.weight).min();
                links
                    .filter(|link| Some(metric.gap(&tile, &link.at) + link.weight) <= worst)
                    .copied()
                    .collect()
            });
            list.iter()
                .map(|link| metric.gap(&point, &link.at) + link.weight)
                .fold(on_foot, u64::min)
        }
    }

    /// The cells across and down to the target, by which a tie goes to the more direct way.
    pub fn directness(&self, pos: Pos) -> u32 {
        let point = self.metric.point(pos);
        (0..2).map(|axis| point.low[axis].abs_diff(self.first.low[axis])).sum()
    }

    #[inline]
    fn on_foot(&self, point: &Extent) -> u64 {
        let gaps = self.rest.iter().map(|extent| self.metric.gap(point, extent));
        gaps.fold(self.metric.gap(point, &self.first), u64::min).saturating_sub(self.slack)
    }

    /// Dijkstra's algorithm over the links alone, back from the target, joined by open ground.
    ///
    /// It stops once the links left are too dear to matter, or too many to compare. Those get the
    /// cost that it had come to, which is still a consistent bound.
    fn weigh_links(&self, view: &View, links: &[Passage], start: Pos) -> KdTree {
        let (board, metric) = (&view.board, &self.metric);
        let point = |cell| metric.point(board.shape.pos(cell));
        let mut waiting: Vec<_> = (links.iter())
            .map(|link| (link.cost + self.on_foot(&point(link.far)), point(link.far), link))
            .collect();
        let enough = 2 * self.on_foot(&metric.point(start));
        let mut weighed = Vec::new();
        let mut work = 0;
        while let Some(next) = (0..waiting.len()).min_by_key(|&index| waiting[index].0) {
            let (weight, _, link) = waiting.swap_remove(next);
            weighed.push((link.near, weight));
            work += waiting.len();
            if weight > enough || work > LINK_WORK {
                weighed.extend(waiting.drain(..).map(|(_, _, link)| (link.near, weight)));
            }
            let near = point(link.near);
            for (other, far, link) in &mut waiting {
                *other = (*other).min(link.cost + metric.gap(far, &near) + weight);
            }
        }
        weighed.retain(|&(near, weight)| weight < self.on_foot(&point(near)));
        KdTree::new(board, weighed)
    }
}
