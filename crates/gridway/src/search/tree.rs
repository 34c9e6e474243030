//! A search that a chaser keeps from tick to tick, after Fringe-Retrieving A* (Sun, Yeoh and
//! Koenig, 2009).
//!
//! Invariant: the labels and the queue hold an unfinished A* from where the chaser once stood, over
//! the map without units. Its heuristic is consistent, so it gives the exact cost of any cell when
//! run far enough, wherever the target has gone. If a cheapest path from the root to the target
//! passes the chaser, the rest of that path is a cheapest one for the chaser. Steps that have since
//! gone or become dearer leave the costs lower bounds, and a way that still has one is a cheapest one.

use rustc_hash::FxHashSet;

use super::buckets::Buckets;
use super::heuristic::Heuristic;
use super::labels::{Labels, UNREACHED};
use super::marks::Marks;
use super::target::Target;
use super::wave::{Guide, Wave};
use crate::cells::shape::{Cell, Shape};
use crate::profile::view::View;
use crate::types::cost::UNLIMITED;

#[derive(Clone)]
pub(crate) struct Tree {
    labels: Labels,
    queue: Buckets<Cell>,
    /// Toward where the target was when the search began.
    heuristic: Heuristic,
}

/// The two ends of a chase.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub start: Cell,
    pub goal: Cell,
}

/// Steers the first and longest part of the search, and notes the pages that it comes to.
struct Grower<'a> {
    shape: &'a Shape,
    heuristic: &'a Heuristic,
    pages: &'a mut Marks,
    goal: Cell,
    limit: u64,
}

impl Guide for Grower<'_> {
    #[inline(always)]
    fn key(&mut self, cell: Cell, g: u64) -> Option<u64> {
        self.pages.insert(Labels::page(cell));
        let f = g + self.heuristic.at(self.shape.pos(cell));
        if cell == self.goal {
            self.limit = f;
        }
        Some(f)
    }

    #[inline(always)]
    fn limit(&self) -> u64 {
        self.limit
    }
}

impl Tree {
    /// Searches as far as the goal, on a borrowed wave.
    pub fn new(view: &View, Ends { start, goal }: Ends, wave: &mut Wave) -> Self {
        let (shape, steps) = (&view.board.shape, view.board.steps());
        let (heuristic, mut pages) =
            (Heuristic::new(view, &Target::Only(goal), start), Marks::default());
        pages.insert(Labels::page(start));
        wave.start(steps, (start, heuristic.at(shape.pos(start))), UNLIMITED);
        wave.run::<false>(
            steps,
            &mut Grower { shape, heuristic: &heuristic, pages: &mut pages, goal, limit: UNLIMITED },
        );
        let labels = Labels::of_pages(pages.cells(), |cell| {
            wave.distances.reached(cell).unwrap_or(UNREACHED)
        });
        Self { labels, queue: wave.waiting(), heuristic }
    }

    /// Whether the goal is no further than the chaser from where the search was aimed. To get to one
    /// that is would take a flood.
    pub fn is_aimed_near(&self, shape: &Shape, Ends { start, goal }: Ends) -> bool {
        self.heuristic.at(shape.pos(goal)) <= self.heuristic.at(shape.pos(start))
    }

    /// The last part of a cheapest path between the ends, with costs counted from the start. It
    /// begins at the first cell, looking back from the goal, for which `known(cell, cost)` says that
    /// the caller has a way there at that cost; that must hold for the start itself.
    pub fn tail(
        &mut self,
        view: &View,
        Ends { start, goal }: Ends,
        known: impl Fn(Cell, u64) -> bool,
    ) -> Option<Vec<(Cell, u64)>> {
        self.grow(view, goal);
        let reached = |cell| Some(self.labels.get(cell, 0)).filter(|&cost| cost != UNREACHED);
        let origin = reached(start)?;
        let cost = |cell| reached(cell)?.checked_sub(origin);
        let mut joined = known(goal, cost(goal)?).then_some(0);
        // Cells on cheapest paths to the goal, each with the index of the one after it.
        let (mut behind, mut pending, mut visited) =
            (vec![(goal, usize::MAX)], vec![0], FxHashSet::default());
        while joined.is_none() {
            let index = pending.pop()?;
            let cell = behind[index].0;
            view.board.steps().each_back(cell, |from, step, _| {
                if let Some(before) = cost(from)
                    && cost(cell) == Some(before + step)
                    && visited.insert(from)
                {
                    pending.push(behind.len());
                    joined = joined.or(known(from, before).then_some(behind.len()));
                    behind.push((from, index));
                }
            });
        }
        let chain = std::iter::successors(behind.get(joined?), |&&(_, next)| behind.get(next));
        chain.map(|&(cell, _)| Some((cell, cost(cell)?))).collect()
    }

    /// Goes on until the goal's cost is exact.
    fn grow(&mut self, view: &View, goal: Cell) {
        let (Self { labels, queue, heuristic }, shape) = (self, &view.board.shape);
        let (h, mut batch) = (|cell| heuristic.at(shape.pos(cell)), Vec::new());
        let to_go = h(goal);
        while let Some(bucket) = queue.lowest(labels.get(goal, 0).saturating_add(to_go)) {
            batch.append(bucket);
            for from in batch.drain(..) {
                let g = labels.get(from, 0);
                view.board.steps().each(from, |to, cost, _| {
                    if labels.improve(to, 0, g + cost) {
                        queue.push(g + cost + h(to), to);
                    }
                });
            }
        }
    }
}
