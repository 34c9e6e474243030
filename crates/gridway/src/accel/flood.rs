//! Picks the fastest engine that is exact for a field, and keeps what it found.

use std::mem::swap;

use super::panes::Sheet;
use super::{Engine, Scratch};
use crate::cells::shape::Cell;
use crate::profile::board::Steps;
use crate::profile::features::Features;
use crate::profile::pose::{Poses, State};
use crate::search::distances::Distances;
use crate::search::labels::{Labels, UNREACHED};
use crate::search::pose_flood::{self, Sources};

/// The steps that a flood goes against.
#[derive(Clone, Copy)]
pub(crate) struct Flooded<'a> {
    pub steps: Steps<'a>,
    pub poses: Poses,
    pub features: Features,
}

/// The cost to a goal from each state, in the memory of whichever engine found it.
#[derive(Clone, Default)]
pub(crate) struct Flood {
    sheet: Sheet,
    distances: Distances,
    labels: Labels,
    engine: Option<Engine>,
    max_cost: u64,
}

impl Flood {
    /// Lends this thread's memory for a flood that no answer keeps.
    pub fn with_spare<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static SPARE: std::cell::Cell<Flood> = std::cell::Cell::default());
        let mut flood = SPARE.try_with(std::cell::Cell::take).unwrap_or_default();
        let result = work(&mut flood);
        let _ = SPARE.try_with(|spare| spare.set(flood));
        result
    }

    pub fn fill(&mut self, scratch: &mut Scratch, flooded: Flooded, sources: Sources) {
        let (Scratch { panes, wave, switches, .. }, Flooded { steps, poses, features }) =
            (scratch, flooded);
        let Sources { seeds, max_cost, .. } = sources;
        (self.engine, self.max_cost) = (None, max_cost);
        if switches.admit(Engine::Panes, features) {
            swap(&mut panes.sheet, &mut self.sheet);
            self.engine = panes.flood(steps, seeds, max_cost).then_some(Engine::Panes);
            swap(&mut panes.sheet, &mut self.sheet);
        }
        if self.engine.is_none() && switches.admit(Engine::Buckets, features) {
            swap(&mut wave.distances, &mut self.distances);
            wave.flood::<true>(steps, seeds, max_cost);
            swap(&mut wave.distances, &mut self.distances);
            self.engine = Some(Engine::Buckets);
        }
        match self.engine {
            Some(engine) => switches.count(engine),
            None => pose_flood::flood(steps, poses, sources, &mut self.labels),
        }
    }

    /// None if the position is closed, or the cost is past the limit.
    #[inline]
    pub fn cost(&self, steps: Steps, State { cell, pose }: State) -> Option<u64> {
        let cost = match self.engine {
            Some(Engine::Panes) => {
                self.sheet.cost(steps.board.shape.pos(cell)).filter(|_| steps.word(cell).is_open())
            }
            Some(_) => self.distances.reached(cell),
            None => Some(self.labels.get(cell, pose.into())).filter(|&cost| cost != UNREACHED),
        };
        cost.filter(|&cost| cost <= self.max_cost)
    }

    /// [`Self::cost`] for the row that starts at a cell, if panes found it.
    pub fn read_row(&self, steps: Steps, first: Cell, row: &mut [u64]) -> bool {
        if self.engine != Some(Engine::Panes) {
            return false;
        }
        let costs = self.sheet.row(steps.board.shape.pos(first));
        for ((slot, cost), cell) in row.iter_mut().zip(costs).zip(first..) {
            let is_known = steps.word(cell).is_open() & (cost <= self.max_cost);
            *slot = if is_known { cost } else { UNREACHED };
        }
        true
    }
}
