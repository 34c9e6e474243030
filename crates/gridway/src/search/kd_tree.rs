//! A k-d tree (Bentley, 1975) over weighted cells, so that thousands of goals, enemies or links
//! cost a search little more than one does.

use crate::cells::metric::{Extent, Metric};
use crate::cells::shape::Cell;
use crate::profile::board::Board;
use crate::sorting::SortSmall;
use crate::types::reach::Reach;

const LEAF: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct KdPoint {
    pub cell: Cell,
    pub at: Extent,
    pub weight: u64,
}

#[derive(Clone, Copy, Default)]
struct Node {
    extent: Extent,
    lightest: u64,
}

/// Node `n` covers a slice of the points; its children `2n + 1` and `2n + 2` cover the halves.
#[derive(Clone, Default)]
pub(crate) struct KdTree {
    points: Vec<KdPoint>,
    nodes: Vec<Node>,
}

/// A node and the points that it covers.
#[derive(Clone, Copy)]
struct Branch<'a>(usize, &'a [KdPoint]);

impl Branch<'_> {
    #[inline]
    fn children(self) -> Option<[Self; 2]> {
        let (left, right) = self.1.split_at(self.1.len() / 2);
        (self.1.len() > LEAF).then_some([Self(2 * self.0 + 1, left), Self(2 * self.0 + 2, right)])
    }
}

impl KdTree {
    pub fn new(board: &Board, weighted: impl IntoIterator<Item = (Cell, u64)>) -> Self {
        let metric = board.step_metric();
        let point =
            |(cell, weight)| KdPoint { cell, weight, at: metric.point(board.shape.pos(cell)) };
        let mut points: Vec<KdPoint> = weighted.into_iter().map(point).collect();
        let mut nodes = Vec::new();
        build(&mut nodes, 0, &mut points);
        Self { points, nodes }
    }

    pub fn unweighted(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::new(board, cells.into_iter().map(|cell| (cell, 0)))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    pub fn all(&self) -> &[KdPoint] {
        &self.points
    }

    /// At most eight boxes that hold every point between them.
    pub fn boxes(&self) -> Vec<Extent> {
        if self.points.len() <= 8 {
            return self.points.iter().map(|point| point.at).collect();
        }
        let mut branches = vec![Branch(0, &self.points)];
        for _ in 0..3 {
            let split = |branch| Branch::children(branch).map_or(vec![branch], Vec::from);
            branches = branches.into_iter().flat_map(split).collect();
        }
        branches.iter().map(|branch| self.nodes[branch.0].extent).collect()
    }

    /// The least distance to a point plus that point's weight, or `best` if that is less.
    pub fn least(&self, metric: &Metric, from: &Extent, mut best: u64) -> u64 {
        if !self.is_empty() {
            self.descend(Branch(0, &self.points), metric, from, &mut best);
        }
        best
    }

    fn descend(&self, branch: Branch, metric: &Metric, from: &Extent, best: &mut u64) {
        let Some(children) = branch.children() else {
            let totals = branch.1.iter().map(|point| metric.gap(from, &point.at) + point.weight);
            *best = totals.fold(*best, u64::min);
            return;
        };
        let mut children = children.map(|child| {
            let node = &self.nodes[child.0];
            (metric.gap(from, &node.extent) + node.lightest, child)
        });
        if children[1].0 < children[0].0 {
            children.reverse();
        }
        for (floor, child) in children {
            if floor < *best {
                self.descend(child, metric, from, best);
            }
        }
    }

    /// The least weight among the points that may be in reach of the box and that `accept` takes.
    pub fn lightest_near(
        &self,
        steps: &Metric,
        from: &Extent,
        reach: Reach,
        mut accept: impl FnMut(&KdPoint) -> bool,
    ) -> Option<u64> {
        let near = |extent: &Extent| {
            steps.gap(from, extent) <= reach.max.into()
                && steps.span(from, extent) >= reach.min.into()
        };
        let mut best = u64::MAX;
        if !self.is_empty() {
            self.gather(Branch(0, &self.points), &near, &mut accept, &mut best);
        }
        (best != u64::MAX).then_some(best)
    }

    fn gather(
        &self,
        branch: Branch,
        near: &impl Fn(&Extent) -> bool,
        accept: &mut impl FnMut(&KdPoint) -> bool,
        best: &mut u64,
    ) {
        let node = &self.nodes[branch.0];
        if node.lightest >= *best || !near(&node.extent) {
            return;
        }
        if let Some(children) = branch.children() {
            return children.into_iter().for_each(|child| self.gather(child, near, accept, best));
        }
        for point in branch.1 {
            if point.weight < *best && near(&point.at) && accept(point) {
                *best = point.weight;
            }
        }
    }
}

fn build(nodes: &mut Vec<Node>, index: usize, points: &mut [KdPoint]) {
    let Some(extent) = points.iter().map(|point| point.at).reduce(Extent::join) else { return };
    if nodes.len() <= index {
        nodes.resize(index + 1, Node::default());
    }
    nodes[index] =
        Node { extent, lightest: points.iter().map(|point| point.weight).min().unwrap_or(0) };
    if points.len() > LEAF {
        let axis = usize::from(extent.high[1] - extent.low[1] > extent.high[0] - extent.low[0]);
        let middle = points.len() / 2;
        // The key is a total order, so the halves do not depend on how the library selects.
        points.select_small(middle, |point| (point.at.floors[0], point.at.low[axis], point.cell));
        let (left, right) = points.split_at_mut(middle);
        build(nodes, 2 * index + 1, left);
        build(nodes, 2 * index + 2, right);
    }
}
