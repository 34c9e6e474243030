//! The jump search's open list: a bucket queue for keys that are few and far apart. Two levels of
//! bits find the lowest bucket without a loop, and each bucket is a stack threaded through its nodes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::legs::Node;

const BUCKETS: usize = 64 * 64;
const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct OpenList {
    /// Every node that was ever queued in this search.
    pub nodes: Vec<Node>,
    /// Each bucket's top node, which means nothing unless its bit in `used` is set.
    tops: Box<[u32; BUCKETS]>,
    used: [u64; 64],
    /// A bit for each word of `used` that is not 0.
    summary: u64,
    /// The least key of the first bucket, and the logarithm of a bucket's width.
    floor: u64,
    shift: u32,
    /// The nodes whose keys lie beyond the last bucket.
    far: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Default for OpenList {
    fn default() -> Self {
        let (nodes, tops, far) = (Vec::new(), Box::new([NONE; BUCKETS]), BinaryHeap::new());
        Self { nodes, tops, used: [0; 64], summary: 0, floor: 0, shift: 0, far }
    }
}

impl OpenList {
    /// Empties the list, for keys from `floor` in buckets no wider than `width`.
    #[inline]
    pub fn begin(&mut self, floor: u64, width: u64) {
        (self.used, self.summary, self.floor, self.shift) =
            ([0; 64], 0, floor, width.max(1).ilog2());
        self.nodes.clear();
        self.far.clear();
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn push(&mut self, key: u64, mut node: Node) {
        node.below = self.file(key, self.nodes.len() as u32);
        self.nodes.push(node);
    }

    /// The index of the latest node in the lowest bucket, unless all keys there are above `limit`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn pop(&mut self, limit: u64) -> Option<u32> {
        if self.summary == 0 {
            self.move_on()?;
        }
        let word = self.summary.trailing_zeros() as usize % 64;
        let bucket = 64 * word + self.used[word].trailing_zeros() as usize % 64;
        if self.floor + ((bucket as u64) << self.shift) > limit {
            return None;
        }
        let index = self.tops[bucket];
        self.tops[bucket] = self.nodes[index as usize].below;
        self.used[word] &= self.used[word] - u64::from(self.tops[bucket] == NONE);
        self.summary &= self.summary - u64::from(self.used[word] == 0);
        Some(index)
    }

    /// Puts a node on top of its bucket, and returns the one that was there.
    #[inline(always)]
    fn file(&mut self, key: u64, index: u32) -> u32 {
        let bucket = key.saturating_sub(self.floor) >> self.shift;
        if bucket >= BUCKETS as u64 {
            self.put_off(key, index);
            return NONE;
        }
        let (word, bit) = (bucket as usize / 64, 1 << (bucket % 64));
        let top = std::mem::replace(&mut self.tops[bucket as usize], index);
        let below = std::hint::select_unpredictable(self.used[word] & bit == 0, NONE, top);
        self.used[word] |= bit;
        self.summary |= 1 << word;
        below
    }

    #[inline(never)]
    fn put_off(&mut self, key: u64, index: u32) {
        self.far.push(Reverse((key, index)));
    }

    /// Starts the buckets again from the least key beyond them.
    #[inline(never)]
    fn move_on(&mut self) -> Option<()> {
        self.floor = self.far.peek()?.0.0;
        while let Some(&Reverse((key, index))) = self.far.peek()
            && (key - self.floor) >> self.shift < BUCKETS as u64
        {
            self.far.pop();
            self.nodes[index as usize].below = self.file(key, index);
        }
        Some(())
    }
}
