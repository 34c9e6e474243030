//! A short breadth-first search from a unit, for the small moves that need no guide.

use rustc_hash::FxHashSet;

use crate::cells::shape::Cell;
use crate::profile::steps::Steps;

const MOST_STOPS: usize = 192;

#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub at: Cell,
    pub steps: u32,
    /// The place in the list of the stop before it.
    before: u32,
}

pub(super) struct Flood {
    /// The nearest first.
    pub stops: Vec<Stop>,
}

impl Flood {
    /// Goes only by steps that can be taken back, to positions that `allows` takes.
    pub fn new(steps: Steps, start: Cell, allows: impl Fn(Cell) -> bool) -> Self {
        let mut seen = FxHashSet::with_capacity_and_hasher(2 * MOST_STOPS, Default::default());
        let mut stops = Vec::with_capacity(MOST_STOPS + 8);
        seen.insert(start);
        stops.push(Stop { at: start, steps: 0, before: 0 });
        let mut before = 0;
        while let Some(&from) = stops.get(before as usize).filter(|_| stops.len() < MOST_STOPS) {
            steps.each(from.at, |at, _, dir| {
                let returns = || {
                    dir < 8 && steps.word(at).has_exit(dir ^ 1) || steps.cost(at, from.at).is_some()
                };
                if seen.insert(at) && allows(at) && returns() {
                    stops.push(Stop { at, steps: from.steps + 1, before });
                }
            });
            before += 1;
        }
        Self { stops }
    }

    /// The positions after the start on the way to a stop, the last first.
    pub fn route(&self, mut place: usize) -> Vec<Cell> {
        let mut route = Vec::new();
        while place != 0 {
            route.push(self.stops[place].at);
            place = self.stops[place].before as usize;
        }
        route
    }
}
