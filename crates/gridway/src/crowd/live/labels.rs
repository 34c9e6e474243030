//! A number for each of some cells, in memory that grows with their count rather than with the map.
//!
//! Cells are grouped in tiles of 4 × 4, one cache line each, and tiles in square blocks. A block or
//! tile that holds nothing points at a shared blank one, so a read never branches.

use crate::cells::shape::{Cell, Shape};

/// What a cell holds until it is written.
pub(super) const BLANK: u32 = u32::MAX;
const TILE: usize = 16;

/// How one map's cells are grouped. Floors count as further rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tiling {
    width: u32,
    /// ⌈2^44 / width⌉, by which a multiplication divides a cell's index exactly.
    reciprocal: u64,
    /// A block is `1 << shift` tiles a side.
    shift: u32,
    blocks_across: u32,
    blocks: u32,
}

impl Tiling {
    pub fn new(shape: &Shape) -> Self {
        let (width, rows) = (shape.width as u32, (shape.len() / shape.width as usize) as u32);
        // As many blocks as a block has tiles keeps the two tables small together.
        let shift = (shape.len().div_ceil(TILE).ilog2() / 4).max(2);
        let blocks_across = width.div_ceil(4 << shift);
        let blocks = blocks_across * rows.div_ceil(4 << shift);
        let reciprocal = (1u64 << 44).div_ceil(width.into());
        Self { width, reciprocal, shift, blocks_across, blocks }
    }

    #[inline(always)]
    fn block_len(&self) -> usize {
        1 << (2 * self.shift)
    }

    /// A cell's entry in the table of blocks, its tile's in that block, and its own in that tile.
    #[inline(always)]
    fn locate(&self, cell: Cell) -> [usize; 3] {
        let y = ((u64::from(cell) * self.reciprocal) >> 44) as u32;
        let x = cell - y * self.width;
        let (across, down, mask) = (x >> 2, y >> 2, (1 << self.shift) - 1);
        let block = (down >> self.shift) * self.blocks_across + (across >> self.shift);
        let tile = (down & mask) << self.shift | across & mask;
        [self.block_len() + block as usize, tile as usize, ((y & 3) << 2 | x & 3) as usize]
    }
}

#[derive(Clone, Default)]
pub(super) struct Labels {
    tiling: Tiling,
    /// The blank block, then where each block starts, then the blocks: where each tile starts.
    tables: Vec<u32>,
    /// The blank tile, then the others.
    values: Vec<u32>,
}

impl Labels {
    /// Blank labels, in this one's memory.
    pub fn reset(&mut self, tiling: Tiling) {
        self.tiling = tiling;
        self.tables.clear();
        self.values.clear();
        self.tables.resize(tiling.block_len() + tiling.blocks as usize, 0);
        self.values.resize(TILE, BLANK);
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn get(&self, cell: Cell) -> u32 {
        let [block, tile, within] = self.tiling.locate(cell);
        self.values[self.tables[self.tables[block] as usize + tile] as usize + within]
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn entry(&mut self, cell: Cell) -> &mut u32 {
        let [block, tile, within] = self.tiling.locate(cell);
        let mut start = self.tables[self.tables[block] as usize + tile] as usize;
        if start == 0 {
            start = self.add_tile(block, tile);
        }
        &mut self.values[start + within]
    }

    #[inline(never)]
    fn add_tile(&mut self, block: usize, tile: usize) -> usize {
        if self.tables[block] == 0 {
            self.tables[block] = self.tables.len() as u32;
            self.tables.resize(self.tables.len() + self.tiling.block_len(), 0);
        }
        let (entry, start) = (self.tables[block] as usize + tile, self.values.len());
        self.tables[entry] = start as u32;
        self.values.extend_from_slice(&[BLANK; TILE]);
        start
    }

    /// The most memory that the labels hold, since a growing list doubles its room. It does not ask
    /// the lists, whose room differs in a copy.
    pub fn bytes(&self) -> usize {
        8 * (self.tables.len() + self.values.len())
    }
}

/// A tile as it is saved: its block, its place in that, and its cells' labels.
#[cfg(feature = "save")]
pub(super) type Tile = (u32, u32, [u32; TILE]);

#[cfg(feature = "save")]
impl Labels {
    pub fn tiles(&self) -> Vec<Tile> {
        let (length, mut tiles) = (self.tiling.block_len(), Vec::new());
        let blocks = (0..self.tiling.blocks).zip(&self.tables[length..]);
        for (block, &start) in blocks.filter(|(_, start)| **start != 0) {
            let starts = (0..).zip(&self.tables[start as usize..][..length]);
            for (tile, &start) in starts.filter(|(_, start)| **start != 0) {
                tiles.push((
                    block,
                    tile,
                    std::array::from_fn(|at| self.values[start as usize + at]),
                ));
            }
        }
        tiles
    }

    /// None if a tile is not on the map.
    pub fn from_tiles(tiling: Tiling, tiles: &[Tile]) -> Option<Self> {
        let mut labels = Self::default();
        labels.reset(tiling);
        for (block, tile, values) in tiles {
            if *block >= tiling.blocks || *tile as usize >= tiling.block_len() {
                return None;
            }
            let start = labels.add_tile(tiling.block_len() + *block as usize, *tile as usize);
            labels.values[start..].copy_from_slice(values);
        }
        Some(labels)
    }
}
