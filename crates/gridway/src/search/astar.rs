//! Plain A* (Hart, Nilsson and Raphael, 1968): the engine that answers under every rule, and the
//! one that can be watched and paused.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::distances::Distances;
use super::heuristic::Heuristic;
use super::scene::Scene;
use super::target::{CheckedGoal, Target};
use crate::cells::shape::Cell;

/// What a watcher is told.
#[derive(Clone, Copy)]
pub(crate) enum Visit {
    Opened,
    Closed,
}

pub(crate) enum Outcome {
    Arrived(Cell),
    Exhausted,
    Paused,
}

/// Lowest f first; then nearest the target, most direct and newest, which keeps a walk straight.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    f: Reverse<u64>,
    h: Reverse<u64>,
    directness: Reverse<u32>,
    serial: u32,
    cell: Cell,
}

#[derive(Clone)]
pub(crate) struct AStar {
    target: Target,
    heuristic: Heuristic,
    /// No cell is opened with a greater g, or a greater f.
    max_g: u64,
    max_f: u64,
    open: BinaryHeap<Open>,
    serial: u32,
    /// The start, until it has been opened.
    start: Option<Cell>,
    /// Whether `max_cost` has kept the search out of any cell.
    pub cut_short: bool,
}

impl AStar {
    pub fn new(start: Cell, target: Target, heuristic: Heuristic, aim: &CheckedGoal) -> Self {
        // The nearest cell may be anywhere inside the limit, even where the target is out of reach.
        let max_f = if aim.nearest { u64::MAX } else { aim.max_cost };
        let (open, start) = (BinaryHeap::new(), Some(start));
        Self {
            target,
            heuristic,
            max_g: aim.max_cost,
            max_f,
            open,
            serial: 0,
            start,
            cut_short: false,
        }
    }

    /// Closes at most `expansions` cells, telling `watch(visit, cell, g, h)` as it goes.
    pub fn run(
        &mut self,
        scene: &Scene,
        distances: &mut Distances,
        mut expansions: usize,
        watch: &mut dyn FnMut(Visit, Cell, u64, u64),
    ) -> Outcome {
        let steps = scene.steps();
        if let Some(start) = self.start.take() {
            distances.begin_from(steps, start, self.max_g);
            distances.set(start, 0);
            self.open(scene, start, 0, watch);
        }
        while expansions > 0 {
            let Some(Open { f: Reverse(f), h: Reverse(h), cell, .. }) = self.open.pop() else {
                return Outcome::Exhausted;
            };
            let g = f - h;
            if g != distances.get(cell) {
                continue;
            }
            expansions -= 1;
            watch(Visit::Closed, cell, g, h);
            if h == 0 && self.target.holds(scene, cell) {
                return Outcome::Arrived(cell);
            }
            steps.each(cell, |next, cost, _| {
                if distances.improve(next, g + cost) {
                    self.open(scene, next, g + cost, watch);
                }
            });
        }
        Outcome::Paused
    }

    /// Forgets the cells that are still open, so that a path read back passes closed ones only.
    pub fn forget_open(&mut self, distances: &mut Distances) {
        for Open { f, h, cell, .. } in self.open.drain() {
            if f.0 - h.0 == distances.get(cell) {
                distances.forget(cell);
            }
        }
    }

    fn open(
        &mut self,
        scene: &Scene,
        cell: Cell,
        g: u64,
        watch: &mut dyn FnMut(Visit, Cell, u64, u64),
    ) {
        let pos = scene.shape().pos(cell);
        let h = self.heuristic.at(pos);
        if g > self.max_g || g + h > self.max_f {
            self.cut_short = true;
            return;
        }
        watch(Visit::Opened, cell, g, h);
        self.serial = self.serial.wrapping_add(1);
        let directness = Reverse(self.heuristic.directness(pos));
        self.open.push(Open {
            f: Reverse(g + h),
            h: Reverse(h),
            directness,
            serial: self.serial,
            cell,
        });
    }
}
