//! Who hauls what. Every worker bound for one source, or for the stores, has the same goal, so the crowd
//! keeps one set of distances for them all.

use gridway::UnitStatus::{Idle, Settled, Stuck};
use gridway::{Goal, Pos};

use super::{Colony, Land};
use crate::Result;

/// With more workers than this, the outposts are worked too.
const VILLAGE_WORKERS: usize = 600;
/// A worker that cannot do its job looks for another once in this many ticks.
const PATIENCE: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Job {
    /// No source can be reached.
    Idle,
    /// Going to a source, by its index.
    Fetch(usize),
    /// Taking a load to a store.
    Deliver,
    /// Sent somewhere by the player.
    Ordered(Pos),
}

impl Colony {
    /// Finds out which sources have a way to a store.
    pub(super) fn survey(&mut self) -> Result<()> {
        self.worked.clear();
        for (index, source) in self.land.sources.iter().enumerate() {
            let wanted = !source.outpost || self.workers.len() > VILLAGE_WORKERS;
            if wanted && self.land.grid.connected(source.cells[0], Goal::any(&self.land.stores))? {
                self.worked.push(index);
            }
        }
        Ok(())
    }

    /// Sends workers to any store with their loads, or else for new ones. Each goes where the
    /// fewest are bound, or in the end all would be queueing for the slowest source.
    pub(super) fn employ(&mut self, workers: impl IntoIterator<Item = usize>) -> Result<()> {
        let Land { grid, stores, sources, .. } = &self.land;
        let mut bound = vec![0; sources.len()];
        for worker in &self.workers {
            if let Job::Fetch(source) = worker.job {
                bound[source] += 1;
            }
        }
        for index in workers {
            let worker = &mut self.workers[index];
            let source = self.worked.iter().copied().min_by_key(|&source| bound[source]);
            if worker.load.is_some() {
                worker.job = Job::Deliver;
                self.crowd.send(grid, worker.id, Goal::any(stores))?;
            } else if let Some(source) = source {
                worker.job = Job::Fetch(source);
                bound[source] += 1;
                self.crowd.send(grid, worker.id, Goal::any(&sources[source].cells))?;
            } else {
                worker.job = Job::Idle;
                self.crowd.stop(worker.id)?;
            }
        }
        Ok(())
    }

    pub(super) fn finish_jobs(&mut self) -> Result<()> {
        let mut free = Vec::new();
        for id in self.crowd.arrivals() {
            let index = self.workers.partition_point(|worker| worker.id.index() < id.index());
            let worker = &mut self.workers[index];
            match (worker.job, worker.load) {
                (Job::Fetch(source), _) => worker.load = Some(self.land.sources[source].good),
                (Job::Deliver, Some(good)) => {
                    worker.load = None;
                    self.stock[good as usize] += 1;
                    self.deliveries += 1;
                }
                _ => continue,
            }
            free.push(index);
        }
        for index in (self.ticks as usize % PATIENCE..self.workers.len()).step_by(PATIENCE) {
            let worker = &self.workers[index];
            let stopped = matches!(self.crowd.unit(worker.id)?.status, Idle | Settled | Stuck(_));
            if stopped && !matches!(worker.job, Job::Ordered(_)) {
                free.push(index);
            }
        }
        self.employ(free)
    }
}
