//! Dijkstra's algorithm over a whole board, a slice at a time.

use super::super::pace::Pace;
use crate::cells::shape::Cell;
use crate::profile::board::Board;
use crate::search::wave::{Guide, Wave};
use crate::types::cost::UNLIMITED;

/// How many cells are queued between two counts of the work, and the work for each.
const RATION: usize = 2048;
const WORK_PER_CELL: usize = 15;

/// Rests the wave once it has queued its ration.
struct Ration {
    queued: usize,
}

impl Guide for Ration {
    #[inline(always)]
    fn key(&mut self, _: Cell, g: u64) -> Option<u64> {
        self.queued += 1;
        Some(g)
    }

    #[inline(always)]
    fn limit(&self) -> u64 {
        if self.queued < RATION { UNLIMITED } else { 0 }
    }
}

/// Fills the wave's distances from some seeds: along the steps or, if `BACK`, against them.
pub(super) async fn flood<const BACK: bool>(
    wave: &mut Wave,
    board: &Board,
    seeds: &[(Cell, u64)],
    pace: &Pace,
) {
    wave.sow(board.steps(), seeds);
    loop {
        let mut ration = Ration { queued: 0 };
        wave.run::<BACK>(board.steps(), &mut ration);
        pace.spend(ration.queued * WORK_PER_CELL).await;
        if ration.queued < RATION {
            return;
        }
    }
}
