//! The best known costs of a search's states, in memory that grows with the cells that it visits.
//!
//! Cells are kept in pages, which two levels of tables lead to, as a processor keeps addresses.

use crate::cells::shape::Cell;

/// The cost of a state that has not been reached.
pub(crate) const UNREACHED: u64 = u64::MAX;

/// The cells of a page, and the pages of a table.
const PAGE: usize = 16;
const TABLE: usize = 128;

#[derive(Clone, Default)]
pub(crate) struct Labels {
    /// The costs that each cell has.
    slots: usize,
    /// Tables and pages are numbered from 1; 0 stands for one that is not there.
    directory: Vec<u32>,
    tables: Vec<[u32; TABLE]>,
    costs: Vec<u64>,
}

impl Labels {
    /// One cost for each cell of some pages, which are all different.
    pub fn of_pages(pages: &[u32], cost: impl Fn(Cell) -> u64) -> Self {
        // A search that goes on soon needs a few more.
        let mut labels = Self {
            slots: 1,
            costs: Vec::with_capacity(pages.len() * PAGE * 5 / 4),
            ..Self::default()
        };
        for first in pages.iter().map(|page| page * PAGE as Cell) {
            let at = labels.add_page(first);
            labels.costs[at..].iter_mut().zip(first..).for_each(|(slot, cell)| *slot = cost(cell));
        }
        labels
    }

    /// The page that holds a cell.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn page(cell: Cell) -> u32 {
        cell / PAGE as Cell
    }

    /// Forgets every cost, and gives each cell this many.
    pub fn begin(&mut self, slots: usize) {
        self.slots = slots;
        self.directory.clear();
        self.tables.clear();
        self.costs.clear();
    }

    /// A cell's costs; empty if no cell near it has been reached.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn of(&self, cell: Cell) -> &[u64] {
        self.find(cell).map_or(&[], |first| &self.costs[first..][..self.slots])
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn get(&self, cell: Cell, slot: usize) -> u64 {
        self.find(cell).map_or(UNREACHED, |first| self.costs[first + slot])
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn of_mut(&mut self, cell: Cell) -> &mut [u64] {
        let first = self.find(cell).unwrap_or_else(|| self.add_page(cell));
        &mut self.costs[first..][..self.slots]
    }

    /// Stores a cost if it is the best so far.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn improve(&mut self, cell: Cell, slot: usize, cost: u64) -> bool {
        let best = &mut self.of_mut(cell)[slot];
        let better = cost < *best;
        *best = cost.min(*best);
        better
    }

    /// Whether any of a cell's states has been reached.
    pub fn has(&self, cell: Cell) -> bool {
        self.of(cell).iter().any(|&cost| cost != UNREACHED)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn find(&self, cell: Cell) -> Option<usize> {
        let (page, place) = (cell as usize / PAGE, cell as usize % PAGE);
        let table = self.tables.get(self.directory.get(page / TABLE)?.wrapping_sub(1) as usize)?;
        Some((table[page % TABLE].checked_sub(1)? as usize * PAGE + place) * self.slots)
    }

    #[cold]
    fn add_page(&mut self, cell: Cell) -> usize {
        let (page, first) = (cell as usize / PAGE, self.costs.len());
        if self.directory.len() <= page / TABLE {
            self.directory.resize(page / TABLE + 1, 0);
        }
        let table = &mut self.directory[page / TABLE];
        if *table == 0 {
            self.tables.push([0; TABLE]);
            *table = self.tables.len() as u32;
        }
        self.costs.resize(first + PAGE * self.slots, UNREACHED);
        self.tables[*table as usize - 1][page % TABLE] =
            (self.costs.len() / (PAGE * self.slots)) as u32;
        first + cell as usize % PAGE * self.slots
    }
}
