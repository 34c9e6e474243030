//! Every position's level, in memory that is wiped only where the last search went.

use super::scale::{FULL, Scale};
use crate::accel::lattice::{Lattice, PITCH, Pane};
use crate::cells::shape::Shape;
use crate::search::labels::UNREACHED;
use crate::types::pos::Pos;

/// A pane's state once it has been queued, while it is not waiting. Before that it is 0.
pub(super) const RESTING: i32 = 1;

#[derive(Clone, Default)]
pub(crate) struct Sheet {
    pub(super) lattice: Lattice,
    pub(super) scale: Scale,
    /// By rows of `stride`, which cover whole panes. All 0 outside the `touched` ones.
    pub(super) levels: Vec<i32>,
    pub(super) stride: u32,
    /// The rows of one floor.
    rows: usize,
    /// For a pane that waits, its priority: the highest level that a path through it might bring to
    /// the start.
    /// The border's panes hold the highest of all, so nothing queues them.
    pub(super) states: Vec<i32>,
    pub(super) touched: Vec<Pane>,
}

impl Sheet {
    pub(super) fn begin(&mut self, shape: &Shape, scale: Scale) {
        let lattice = Lattice::new(shape);
        for index in 0..self.touched.len() {
            let pane = self.touched[index];
            let first = self.slot(pane.corner());
            for row in 0..8 {
                self.levels[first + row * self.stride as usize..][..8].fill(0);
            }
            self.states[self.lattice.index(pane)] = 0;
        }
        self.touched.clear();
        self.scale = scale;
        if self.lattice != lattice {
            self.reshape(lattice);
        }
    }

    fn reshape(&mut self, lattice: Lattice) {
        let length = |panes: u32| (panes - 2) * PITCH as u32 + 1;
        // Rows a multiple of 1 KB apart would fight for the same few places in the cache.
        self.stride = length(lattice.across) + 8 * u32::from(length(lattice.across) % 256 < 8);
        self.rows = length(lattice.down) as usize;
        let slots = self.stride as usize * self.rows * lattice.floors as usize;
        // Zeroed memory comes untouched from the system, so this costs nothing until it is used.
        if self.levels.len() < slots {
            self.levels = vec![0; slots];
        }
        self.lattice.border().for_each(|index| self.states[index] = 0);
        if self.states.len() < lattice.len() {
            self.states = vec![0; lattice.len()];
        }
        lattice.border().for_each(|index| self.states[index] = i32::MAX);
        self.lattice = lattice;
    }

    #[inline(always)]
    pub(super) fn slot(&self, pos: Pos) -> usize {
        (pos.z as usize * self.rows + pos.y as usize) * self.stride as usize + pos.x as usize
    }

    #[inline(always)]
    pub(super) fn level(&self, pos: Pos) -> i32 {
        self.levels[self.slot(pos)]
    }

    /// The cost from a position, a closed one too, if it has been reached.
    #[inline(always)]
    pub fn cost(&self, pos: Pos) -> Option<u64> {
        let level = self.level(pos);
        (level > 0).then(|| (FULL - level) as u64 * self.scale.unit)
    }

    /// The costs along a row from a position on, [`UNREACHED`] where there is none.
    #[inline]
    pub fn row(&self, pos: Pos) -> impl Iterator<Item = u64> {
        let unit = self.scale.unit;
        let cost =
            move |&level: &i32| if level > 0 { (FULL - level) as u64 * unit } else { UNREACHED };
        self.levels[self.slot(pos)..].iter().map(cost)
    }

    /// Whether some cost is so great that a path beyond it may have run out of levels.
    pub(super) fn ran_low(&self) -> bool {
        self.touched.iter().any(|pane| {
            let rows = self.levels[self.slot(pane.corner())..].chunks(self.stride as usize).take(8);
            let levels = rows.flat_map(|row| &row[..8]);
            levels.fold(false, |low, level| low | (1..FULL / 2 + 2).contains(level))
        })
    }
}
