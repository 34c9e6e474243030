//! A colony on two floors, whose workers haul timber, stone and crystal as one [`Crowd`].
//!
//! ```
//! use gridway_demos::colony::Colony;
//!
//! let mut colony = Colony::new(1, 20)?;
//! for _ in 0..150 {
//!     colony.tick()?;
//! }
//! assert!(colony.view().deliveries > 0);
//! # Ok::<(), gridway_demos::Error>(())
//! ```

mod jobs;
mod land;
mod tile;
mod view;
mod works;

use std::collections::BTreeSet;

use fastrand::Rng;
use gridway::{Crowd, Pos, Unit, UnitId};

pub use land::{Area, HEIGHT, MINE, SURFACE, WIDTH};
pub use tile::{Good, Tile, Work};
pub use view::{Figure, View};

use crate::{Cell, Result, refuse};
use jobs::Job;
use land::Land;

/// The most workers that a colony can have.
pub const MAX_WORKERS: usize = 5000;
/// The stock of each good that sees the colony through the winter.
const NEEDED: [u32; 3] = [1000, 1000, 300];

struct Worker {
    id: UnitId,
    job: Job,
    load: Option<Good>,
    /// Where it stood before the last tick.
    was: Pos,
    selected: bool,
}

/// One colony.
pub struct Colony {
    land: Land,
    crowd: Crowd,
    rng: Rng,
    /// In the order of their ids.
    workers: Vec<Worker>,
    /// The indexes of the sources that are being worked.
    worked: Vec<usize>,
    /// Walls that are paid for, and wait for their cells to be free.
    planned: BTreeSet<Pos>,
    stock: [u32; 3],
    deliveries: u32,
    ticks: u32,
    won_at: Option<u32>,
    revision: u32,
}

impl Colony {
    /// A new colony. The seed sets its woods, ponds and tunnels, and where its workers start.
    pub fn new(seed: u32, workers: usize) -> Result<Self> {
        let mut rng = Rng::with_seed(seed.into());
        let mut colony = Self {
            land: Land::generate(&mut rng)?,
            crowd: Crowd::new(),
            rng,
            workers: Vec::new(),
            worked: Vec::new(),
            planned: BTreeSet::new(),
            stock: [100, 100, 0],
            deliveries: 0,
            ticks: 0,
            won_at: None,
            revision: 0,
        };
        colony.set_workers(workers)?;
        Ok(colony)
    }

    /// Sends the newest workers away, or brings more: as many as there is room for.
    pub fn set_workers(&mut self, count: usize) -> Result<()> {
        if count > MAX_WORKERS {
            return refuse(format!("Workers must be from 0 to {MAX_WORKERS}, not {count}."));
        }
        for worker in self.workers.split_off(count.min(self.workers.len())) {
            self.crowd.remove(worker.id)?;
        }
        let first = self.workers.len();
        for at in self.vacancies(count)?.into_iter().take(count - first) {
            let id = self.crowd.add(&self.land.grid, Unit::new(at))?;
            self.workers.push(Worker { id, job: Job::Idle, load: None, was: at, selected: false });
        }
        self.survey()?;
        self.employ(first..self.workers.len())
    }

    /// Moves every worker one step, and gives new jobs to those that have done theirs.
    pub fn tick(&mut self) -> Result<()> {
        for (worker, unit) in self.workers.iter_mut().zip(self.crowd.units()) {
            worker.was = unit.at;
        }
        self.crowd.tick(&self.land.grid)?;
        self.ticks += 1;
        self.finish_jobs()?;
        self.raise_walls()?;
        if self.stock.iter().zip(NEEDED).all(|(&stock, needed)| stock >= needed) {
            self.won_at.get_or_insert(self.ticks);
        }
        Ok(())
    }

    /// Selects the workers in a box, and no others.
    pub fn select(&mut self, area: Area) {
        let inside: BTreeSet<Pos> = area.cells().collect();
        for (worker, unit) in self.workers.iter_mut().zip(self.crowd.units()) {
            worker.selected = inside.contains(&unit.at);
        }
    }

    /// Leaves no worker selected. Those that have orders keep them.
    pub fn deselect(&mut self) {
        self.workers.iter_mut().for_each(|worker| worker.selected = false);
    }

    /// Sends the selected workers to gather round a cell, and to stay there.
    pub fn order(&mut self, [x, y]: Cell, floor: i32) -> Result<()> {
        let to = Pos::new(x, y).on_floor(floor);
        self.land.grid.terrain(to)?;
        if !self.land.at(to).is_open() {
            return refuse("Nobody can stand there.");
        }
        for worker in self.workers.iter_mut().filter(|worker| worker.selected) {
            self.crowd.send(&self.land.grid, worker.id, to)?;
            worker.job = Job::Ordered(to);
        }
        Ok(())
    }

    /// Sends the selected workers back to hauling or, with none selected, all that have orders.
    pub fn dismiss(&mut self) -> Result<()> {
        let everyone = !self.workers.iter().any(|worker| worker.selected);
        let workers = self.workers.iter().enumerate();
        let ordered = workers.filter(|(_, worker)| matches!(worker.job, Job::Ordered(_)));
        let chosen = ordered.filter(|(_, worker)| everyone || worker.selected);
        let chosen: Vec<usize> = chosen.map(|(index, _)| index).collect();
        self.deselect();
        self.employ(chosen)
    }

    /// The free cells that lead to the village's store. A colony of that size fills the first ones
    /// thinly, from the store outward.
    fn vacancies(&mut self, workers: usize) -> Result<Vec<Pos>> {
        let field = self.land.grid.field(self.land.stores[0])?;
        let floor = |floor| Area { corners: [[0, 0], [WIDTH, HEIGHT]], floor }.cells();
        let free = floor(SURFACE)
            .chain(floor(MINE))
            .filter(|&at| self.land.at(at).is_open() && self.crowd.unit_at(at).is_none());
        let mut free: Vec<Pos> = free.collect();
        let spread = 150 + workers as u32 / 4;
        free.sort_by_cached_key(|&at| match field.cost(at) {
            Some(cost) => cost.as_f64() as u32 + self.rng.u32(..spread),
            // A store that is walled in must not stop the colony from growing.
            None => u32::MAX - self.rng.u32(..spread),
        });
        Ok(free)
    }
}
