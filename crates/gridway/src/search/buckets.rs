//! A bucket queue (Dial, 1969): a ring of lists, one for each span of keys, and a heap for the few
//! keys beyond the ring. Within a bucket there is no order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_BUCKETS: u64 = 1024;

#[derive(Clone)]
pub(crate) struct Buckets<T> {
    ring: Vec<Vec<T>>,
    /// One less than the number of buckets in use, a power of two.
    mask: u64,
    shift: u32,
    /// The lowest bucket that may hold anything, and the highest, counted from key 0.
    first: u64,
    last: u64,
    far: BinaryHeap<Reverse<(u64, T)>>,
}

pub(crate) struct Filer<'a, T> {
    ring: &'a mut [Vec<T>],
    far: &'a mut BinaryHeap<Reverse<(u64, T)>>,
    shift: u32,
    first: u64,
}

impl<T: Ord> Filer<'_, T> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn push(&mut self, key: u64, item: T) {
        let (bucket, mask) = (key >> self.shift, self.ring.len() - 1);
        if bucket.wrapping_sub(self.first) > mask as u64 {
            return push_outside(self.ring, self.far, (self.first, bucket), item);
        }
        self.ring[bucket as usize & mask].push(item);
    }
}

impl<T: Ord> Default for Buckets<T> {
    fn default() -> Self {
        Self { ring: Vec::new(), mask: 0, shift: 0, first: 1, last: 0, far: BinaryHeap::new() }
    }
}

impl<T: Ord + Copy> Buckets<T> {
    /// Empties the queue and sets it up for keys from `floor`, in buckets no wider than `width`,
    /// where most keys will be within `span` of the lowest.
    #[inline]
    pub fn begin(&mut self, floor: u64, width: u64, span: u64) {
        for bucket in self.first..self.last + 1 {
            self.ring[(bucket & self.mask) as usize].clear();
        }
        self.far.clear();
        self.shift = width.max(1).ilog2();
        let count = ((span >> self.shift) + 2).min(MOST_BUCKETS).next_power_of_two();
        if self.ring.len() < count as usize {
            self.ring.resize_with(count as usize, Vec::new);
        }
        self.mask = count - 1;
        self.first = floor >> self.shift;
        self.last = self.first;
    }

    /// A copy without the buckets that earlier searches needed.
    pub fn trimmed(&self) -> Self {
        Self { ring: self.ring[..=self.mask as usize].to_vec(), far: self.far.clone(), ..*self }
    }

    /// A key below the lowest bucket goes into that bucket.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn push(&mut self, key: u64, item: T) {
        let last = self.last.max(key >> self.shift).min(self.first + self.mask);
        self.filer().push(key, item);
        self.last = last;
    }

    /// For pushing many items, with the queue's settings held in registers.
    #[inline(always)]
    pub fn filer(&mut self) -> Filer<'_, T> {
        let Self { mask, shift, first, .. } = *self;
        self.last = first + mask;
        Filer { ring: &mut self.ring[..=mask as usize], far: &mut self.far, shift, first }
    }

    /// The least key that belongs in a bucket above the lowest.
    #[inline(always)]
    pub fn next_floor(&self) -> u64 {
        (self.first + 1) << self.shift
    }

    /// The lowest bucket that holds anything, unless all its keys are above `limit`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn lowest(&mut self, limit: u64) -> Option<&mut Vec<T>> {
        while self.ring[(self.first & self.mask) as usize].is_empty() {
            if self.first < self.last {
                self.first += 1;
            } else {
                self.first = self.far.peek()?.0.0;
                self.last = self.first;
            }
            if !self.far.is_empty() {
                self.admit_far();
            }
        }
        (self.first <= limit >> self.shift)
            .then(|| &mut self.ring[(self.first & self.mask) as usize])
    }

    #[inline(never)]
    fn admit_far(&mut self) {
        while let Some(&Reverse((bucket, item))) = self.far.peek()
            && bucket - self.first <= self.mask
        {
            self.far.pop();
            self.push(bucket << self.shift, item);
        }
    }
}

#[cold]
#[inline(never)]
fn push_outside<T: Ord>(
    ring: &mut [Vec<T>],
    far: &mut BinaryHeap<Reverse<(u64, T)>>,
    (first, bucket): (u64, u64),
    item: T,
) {
    if bucket < first {
        ring[first as usize & (ring.len() - 1)].push(item);
    } else {
        far.push(Reverse((bucket, item)));
    }
}
