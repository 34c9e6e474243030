//! A plan's units as the solvers see them, and the count of work that limits those.

use std::ops::ControlFlow;

use super::PlanProgress;
use super::graph::{Graph, Vertex};

#[derive(Clone, Copy)]
pub(super) struct Agent<'a> {
    pub start: Vertex,
    pub goal: Vertex,
    pub graph: &'a Graph,

    /// The fewest steps from each vertex to its goal.
    pub steps: &'a [u16],
}

impl Agent<'_> {
    #[inline(always)]
    pub fn distance(&self, from: Vertex) -> u32 {
        self.steps[from as usize].into()
    }
}

/// An agent's vertex at each tick, up to the one from which it stays at its goal.
pub(super) type Walk = Vec<Vertex>;

/// The sum of arrival ticks.
pub(super) fn cost(walks: &[Walk]) -> u64 {
    walks.iter().map(|walk| walk.len() as u64 - 1).sum()
}

/// Counts work, of which one is about what it takes to move one agent by one tick, and tells a
/// watcher how things stand.
pub(super) struct Meter<'a> {
    pub progress: PlanProgress,
    pub limit: u64,
    next_report: u64,
    stopped: bool,
    watcher: &'a mut dyn FnMut(PlanProgress) -> ControlFlow<()>,
}

impl<'a> Meter<'a> {
    pub fn new(watcher: &'a mut dyn FnMut(PlanProgress) -> ControlFlow<()>) -> Self {
        let progress = PlanProgress { work: 0, measured: 0, arrived: 0, cost: None };
        Self { progress, limit: u64::MAX, next_report: 0, stopped: false, watcher }
    }

    /// Counts some work, and says whether more may be done.
    #[inline]
    pub fn spend(&mut self, work: u64) -> bool {
        self.progress.work += work;
        if self.progress.work >= self.next_report {
            self.report();
        }
        self.has_work()
    }

    #[inline]
    pub fn has_work(&self) -> bool {
        !self.stopped && self.progress.work <= self.limit
    }

    #[cold]
    pub fn report(&mut self) {
        self.next_report = self.progress.work + (1 << 16);
        self.stopped = self.stopped || (self.watcher)(self.progress).is_break();
    }
}

/// A seeded source of random numbers.
pub(super) struct Dice(pub u64);

impl Dice {
    #[inline]
    pub fn roll(&mut self) -> u64 {
        self.0 += 1;
        crate::crowd::mix(self.0)
    }

    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        (((self.roll() >> 32) * count as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|end| items.swap(end, self.below(end + 1)));
    }
}
