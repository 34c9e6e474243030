//! Each cell's terrain, stored as a small number into a list of the terrains in use.

use rustc_hash::FxHashMap;

use super::shape::Cell;
use crate::types::terrain::{Name, Own, Terrain};

/// A terrain's place in the palette. It is given to another once no cell holds the terrain.
pub(crate) type Swatch = usize;

#[derive(Clone, Default)]
pub(crate) struct Palette {
    terrains: Vec<Terrain>,
    counts: Vec<u32>,
    swatches: FxHashMap<Terrain, u32>,
    unused: Vec<Swatch>,
    /// Each cell's swatch: the low half, and the high half once there are over 65,536 terrains.
    low: Vec<u16>,
    high: Vec<u16>,
}

impl Palette {
    pub fn new(cells: impl Iterator<Item = Terrain>) -> Self {
        let mut palette = Self { low: Vec::with_capacity(cells.size_hint().0), ..Self::default() };
        // Nearly every map uses characters or small tile ids, which need no hashing.
        let mut common = [usize::MAX; 1024];
        for terrain in cells {
            let slot = match (&terrain.name, terrain.own) {
                (&Name::Char(c @ '\0'..='\x7f'), Own::Nothing) => Some(c as usize),
                (&Name::Int(n @ -1..895), Own::Nothing) => Some((n + 129) as usize),
                _ => None,
            };
            let swatch = match slot {
                Some(slot) if common[slot] != usize::MAX => common[slot],
                _ => palette.swatch_for(terrain),
            };
            if let Some(slot) = slot {
                common[slot] = swatch;
            }
            palette.counts[swatch] += 1;
            palette.low.push(0);
            palette.store(palette.low.len() - 1, swatch);
        }
        palette.low.shrink_to_fit();
        palette.high.shrink_to_fit();
        palette
    }

    /// Each cell is a place in `terrains`. Fails with the first that is not.
    pub fn from_indices(
        terrains: &[Terrain],
        cells: impl ExactSizeIterator<Item = usize>,
    ) -> Result<Self, usize> {
        let mut palette = Self { low: vec![0; cells.len()], ..Self::default() };
        let mut swatches = vec![usize::MAX; terrains.len()];
        for (cell, index) in (0..palette.len()).zip(cells) {
            let swatch = swatches.get_mut(index).ok_or(index)?;
            if *swatch == usize::MAX {
                *swatch = palette.swatch_for(terrains[index].clone());
            }
            palette.counts[*swatch] += 1;
            palette.store(cell, *swatch);
        }
        Ok(palette)
    }

    /// The palette of another map, whose cells `carry(old, filler)` lays out: it is given a half of
    /// each cell's swatch here, and the same half of the swatch of `fill`.
    pub fn rearranged(&self, fill: Terrain, carry: impl Fn(&[u16], u16) -> Vec<u16>) -> Self {
        let mut new = Self {
            terrains: self.terrains.clone(),
            counts: vec![0; self.counts.len()],
            swatches: self.swatches.clone(),
            unused: self.unused.clone(),
            ..Self::default()
        };
        let fill = new.swatch_for(fill);
        new.low = carry(&self.low, fill as u16);
        if new.terrains.len() > 1 << 16 {
            let mut high = self.high.clone();
            high.resize(self.len(), 0);
            new.high = carry(&high, (fill >> 16) as u16);
        }
        for cell in 0..new.len() {
            let swatch = new.swatch(cell as Cell);
            new.counts[swatch] += 1;
        }
        new.swatches.retain(|_, swatch| new.counts[*swatch as usize] > 0);
        new.unused = (0..new.counts.len()).filter(|&swatch| new.counts[swatch] == 0).collect();
        new
    }

    pub fn len(&self) -> usize {
        self.low.len()
    }

    #[inline]
    pub fn swatch(&self, cell: Cell) -> Swatch {
        let high = self.high.get(cell as usize).map_or(0, |&high| usize::from(high) << 16);
        usize::from(self.low[cell as usize]) | high
    }

    pub fn terrain(&self, swatch: Swatch) -> &Terrain {
        &self.terrains[swatch]
    }

    pub fn count(&self, swatch: Swatch) -> usize {
        self.counts[swatch] as usize
    }

    /// The swatches that some cell holds.
    pub fn in_use(&self) -> impl Iterator<Item = Swatch> {
        (0..self.counts.len()).filter(|&swatch| self.counts[swatch] > 0)
    }

    /// Gives a cell a terrain other than the one that it has; returns its old and new swatch.
    pub fn set(&mut self, cell: Cell, terrain: Terrain) -> (Swatch, Swatch) {
        let (old, new) = (self.swatch(cell), self.swatch_for(terrain));
        self.store(cell as usize, new);
        self.counts[new] += 1;
        self.counts[old] -= 1;
        if self.counts[old] == 0 {
            self.swatches.remove(&self.terrains[old]);
            self.unused.push(old);
        }
        (old, new)
    }

    #[inline]
    fn store(&mut self, cell: usize, swatch: Swatch) {
        self.low[cell] = swatch as u16;
        if self.terrains.len() > 1 << 16 {
            self.high.resize(self.low.len(), 0);
            self.high[cell] = (swatch >> 16) as u16;
        }
    }

    fn swatch_for(&mut self, terrain: Terrain) -> Swatch {
        *self.swatches.entry(terrain).or_insert_with_key(|terrain| {
            if let Some(swatch) = self.unused.pop() {
                self.terrains[swatch] = terrain.clone();
                return swatch as u32;
            }
            self.terrains.push(terrain.clone());
            self.counts.push(0);
            self.terrains.len() as u32 - 1
        }) as Swatch
    }
}
