//! A search that a chaser keeps from tick to tick, after Fringe-Retrieving A* (Sun, Yeoh and
//! Koenig, 2009).
//!
//! Invariant: the wave holds an unfinished A* from `root`, where the chaser once stood, over the
//! map without units. Its heuristic is consistent, so it gives the exact cost of any cell when run
//! far enough, wherever the target has gone. If a cheapest path from the root to the target passes
//! the chaser, the rest of that path is a cheapest one for the chaser.

use super::heuristic::Heuristic;
use super::marks::Marks;
use super::target::Target;
use super::wave::{Guide, Wave};
use crate::cells::shape::{Cell, Shape};
use crate::profile::view::View;
use crate::types::cost::UNLIMITED;

#[derive(Clone, Default)]
pub(crate) struct Tree {
    wave: Wave,
    /// The heuristic, toward where the target was when the search began; none if there is no search.
    heuristic: Option<Heuristic>,
    visited: Marks,
    /// Cells on cheapest paths to the target, each with the index of the one after it.
    behind: Vec<(Cell, usize)>,
    pending: Vec<usize>,
}

struct Grower<'a> {
    shape: &'a Shape,
    heuristic: &'a Heuristic,
    goal: Cell,
    limit: u64,
}

impl Guide for Grower<'_> {
    #[inline(always)]
    fn key(&mut self, cell: Cell, g: u64) -> Option<u64> {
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
    pub fn discard(&mut self) {
        self.heuristic = None;
    }

    /// The last part of a cheapest path from `start` to `goal`, with costs counted from `start`.
    /// It begins at the first cell, looking back from the goal, for which `known(cell, cost)` says
    /// that the caller has a way there at that cost; that must hold for `start` itself.
    pub fn tail(
        &mut self,
        view: &View,
        (start, goal): (Cell, Cell),
        known: impl Fn(Cell, u64) -> bool,
    ) -> Option<Vec<(Cell, u64)>> {
        let shape = &view.board.shape;
        // A target far from where the search was aimed would take a flood to get to.
        let near =
            |heuristic: &Heuristic| heuristic.at(shape.pos(goal)) <= heuristic.at(shape.pos(start));
        if self.heuristic.as_ref().is_some_and(near)
            && let Some(tail) = self.grow_and_look_back(view, (start, goal), &known)
        {
            return Some(tail);
        }
        let heuristic = self.heuristic.insert(Heuristic::new(view, &Target::Only(goal), start));
        let h = heuristic.at(shape.pos(start));
        self.wave.start(view.board.steps(), (start, h), UNLIMITED);
        self.grow_and_look_back(view, (start, goal), &known)
    }

    fn grow_and_look_back(
        &mut self,
        view: &View,
        (start, goal): (Cell, Cell),
        known: &impl Fn(Cell, u64) -> bool,
    ) -> Option<Vec<(Cell, u64)>> {
        let Self { wave, heuristic, visited, behind, pending } = self;
        let (shape, steps, heuristic) =
            (&view.board.shape, view.board.steps(), heuristic.as_ref()?);
        let limit =
            wave.distances.reached(goal).map_or(UNLIMITED, |g| g + heuristic.at(shape.pos(goal)));
        wave.run::<false>(steps, &mut Grower { shape, heuristic, goal, limit });

        let distances = &wave.distances;
        let origin = distances.reached(start)?;
        let cost = |cell| distances.reached(cell)?.checked_sub(origin);
        let mut joined = known(goal, cost(goal)?).then_some(0);
        visited.clear();
        behind.clear();
        behind.push((goal, usize::MAX));
        pending.clear();
        pending.push(0);
        while joined.is_none() {
            let index = pending.pop()?;
            let cell = behind[index].0;
            steps.each_back(cell, |from, step, _| {
                if let Some(before) = cost(from)
                    && cost(cell) == Some(before + step)
                    && !visited.contains(from)
                {
                    visited.insert(from);
                    pending.push(behind.len());
                    joined = joined.or(known(from, before).then_some(behind.len()));
                    behind.push((from, index));
                }
            });
        }
        let chain = std::iter::successors(behind.get(joined?), |&&(_, next)| behind.get(next));
        chain.map(|&(cell, _)| Some((cell, cost(cell)?))).collect()
    }
}
