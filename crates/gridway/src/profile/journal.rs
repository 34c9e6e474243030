//! The latest edits to one profile's steps, by which whatever outlives a question can tell that
//! nothing which matters to it has changed.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::cells::shape::Cell;

/// Past this many changes or edits, the older half is forgotten.
const CAPACITY: usize = 1 << 13;

/// Names one state of one grid. Two grids share a stamp only while one is an unedited clone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp(u64);

impl Stamp {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A position that opened or closed, or that some step now leaves otherwise than it did. Changes to
/// sight alone are not listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub cell: Cell,
    /// Whether it opened, or one of its steps is new or cheaper. Otherwise no path has gained.
    pub gain: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Journal {
    /// For each edit, the grid's stamp before it, and where its changes start.
    edits: Vec<(Stamp, usize)>,
    changes: Vec<Change>,
}

impl Journal {
    /// Notes an edit to the grid as it was at `before`.
    pub fn record(&mut self, before: Stamp, changes: &[Change]) {
        if changes.len() > CAPACITY {
            return *self = Self::default();
        }
        while self.edits.len().max(self.changes.len() + changes.len()) > CAPACITY {
            self.edits.drain(..self.edits.len().div_ceil(2));
            let kept = self.edits.first().map_or(self.changes.len(), |edit| edit.1);
            self.changes.drain(..kept);
            self.edits.iter_mut().for_each(|edit| edit.1 -= kept);
        }
        self.edits.push((before, self.changes.len()));
        self.changes.extend(changes);
    }

    /// The changes since the grid had this stamp; none if it never had, or that is too long ago.
    pub fn since(&self, stamp: Stamp) -> Option<&[Change]> {
        let edit = self.edits.binary_search_by_key(&stamp, |edit| edit.0).ok()?;
        Some(&self.changes[self.edits[edit].1..])
    }
}
