//! What a colony shows of itself.

use std::collections::BTreeSet;

use gridway::{Pos, UnitStatus};
use serde::Serialize;

use super::{Colony, Good, HEIGHT, Job, NEEDED, Tile, WIDTH};

/// One worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    /// Where it stands.
    pub at: Pos,
    /// Where it stood before the last tick.
    pub was: Pos,
    /// What it carries.
    pub load: Option<Good>,
    /// Whether the next order is for it.
    pub selected: bool,
    /// Whether it has no way to its goal.
    pub stuck: bool,
}

/// The colony as it stands, but for its tiles and its workers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    /// The columns and rows of each floor.
    pub size: [i32; 2],
    /// How many workers there are.
    pub workers: usize,
    /// How many of them are selected.
    pub selected: usize,
    /// How many have the player's orders, and so haul nothing.
    pub ordered: usize,
    /// How many have no way to their goals.
    pub stuck: usize,
    /// Where groups have been sent, each as `[x, y, floor]`.
    pub flags: Vec<[i32; 3]>,
    /// The walls that wait for their cells to be free, likewise.
    pub planned: Vec<[i32; 3]>,
    /// The timber, stone and crystal in the stores.
    pub stock: [u32; 3],
    /// The stock that wins.
    pub needed: [u32; 3],
    /// For each good, whether any source of it has a way to a store.
    pub supplied: [bool; 3],
    /// The loads brought in so far.
    pub deliveries: u32,
    /// The ticks played so far.
    pub ticks: u32,
    /// The tick at which the stock first sufficed.
    pub won_at: Option<u32>,
    /// Changes whenever the tiles do, so that they are drawn only then.
    pub revision: u32,
}

impl Colony {
    /// The colony as it stands.
    pub fn view(&self) -> View {
        let orders = self.workers.iter().filter_map(|worker| match worker.job {
            Job::Ordered(to) => Some(to),
            _ => None,
        });
        let spots = |cells: &BTreeSet<Pos>| cells.iter().map(|at| [at.x, at.y, at.z]).collect();
        let supplied = |good| self.worked.iter().any(|&i| self.land.sources[i].good == good);
        View {
            size: [WIDTH, HEIGHT],
            workers: self.workers.len(),
            selected: self.workers.iter().filter(|worker| worker.selected).count(),
            ordered: orders.clone().count(),
            stuck: self.figures().filter(|figure| figure.stuck).count(),
            flags: spots(&orders.collect()),
            planned: spots(&self.planned),
            stock: self.stock,
            needed: NEEDED,
            supplied: [Good::Timber, Good::Stone, Good::Crystal].map(supplied),
            deliveries: self.deliveries,
            ticks: self.ticks,
            won_at: self.won_at,
            revision: self.revision,
        }
    }

    /// Every cell, by floors and rows.
    pub fn tiles(&self) -> &[Tile] {
        &self.land.tiles
    }

    /// Every worker, the oldest first.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.workers.iter().zip(self.crowd.units()).map(|(worker, unit)| Figure {
            at: unit.at,
            was: worker.was,
            load: worker.load,
            selected: worker.selected,
            stuck: matches!(unit.status, UnitStatus::Stuck(_)),
        })
    }
}
