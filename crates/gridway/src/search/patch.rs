//! What a question's units change in a board's words and tolls. The board itself is never touched,
//! so threads may share it.

use rustc_hash::FxHashMap;

use crate::cells::shape::Cell;
use crate::profile::board::{Board, Steps};
use crate::profile::step::Compiled;
use crate::profile::steps::Surcharge;
use crate::profile::tolls::TollRow;

#[derive(Clone, Default)]
pub(crate) struct Patch {
    /// To be XORed onto each word. All zero but at `patched`.
    words: Vec<u32>,
    patched: Vec<Cell>,
    tolls: FxHashMap<Cell, TollRow>,
    pub surcharge: Surcharge,
}

impl Patch {
    #[inline]
    pub fn clear(&mut self) {
        self.patched.drain(..).for_each(|cell| self.words[cell as usize] = 0);
        self.tolls.clear();
        self.surcharge = Surcharge::default();
    }

    /// Makes room for a board's words. The patch must have no changes yet.
    pub fn fit(&mut self, cells: usize) {
        if self.words.len() < cells {
            self.words = vec![0; cells];
        }
    }

    /// Takes the step rule's new result for a position.
    #[inline]
    pub fn write(&mut self, board: &Board, Compiled { cell, price, exits, tolls }: Compiled) {
        let word = board.words[cell as usize];
        let change = word.0 ^ word.with(price, exits).0;
        if std::mem::replace(&mut self.words[cell as usize], change) != change {
            self.patched.push(cell);
        }
        if let Some(tolls) = tolls.filter(|&tolls| tolls != board.tolls.of(cell)) {
            self.tolls.insert(cell, *tolls);
        }
    }

    /// Becomes the same as another, in time that depends on the changes alone.
    pub fn copy(&mut self, other: &Self) {
        self.clear();
        if !other.patched.is_empty() {
            self.fit(other.words.len());
        }
        other
            .patched
            .iter()
            .for_each(|&cell| self.words[cell as usize] = other.words[cell as usize]);
        self.patched.clone_from(&other.patched);
        self.tolls.clone_from(&other.tolls);
        self.surcharge = other.surcharge;
    }

    #[inline]
    pub fn steps<'a>(&'a self, board: &'a Board) -> Steps<'a> {
        let patch = if self.patched.is_empty() { &[] } else { &self.words[..] };
        let tolls = (!self.tolls.is_empty()).then_some(&self.tolls);
        Steps { board, patch, tolls, surcharge: self.surcharge }
    }
}
