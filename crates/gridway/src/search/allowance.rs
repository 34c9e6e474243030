//! What limits one turn's move: the budget, and zones of control. Ranges and routes share it, so the
//! two cannot disagree.

use super::kd_tree::KdTree;
use super::scene::Scene;
use crate::cells::shape::Cell;
use crate::types::choices::Spend;
use crate::types::reach::Reach;

pub(crate) struct Allowance {
    pub budget: u64,
    pub spend: Spend,
    /// The enemies, if they exert a zone of control.
    pub controllers: KdTree,
}

impl Allowance {
    /// The most that a turn which has spent so much may have spent after one more step; none if it
    /// may take no step, not even a free one.
    #[inline]
    pub fn limit(&self, spent: u64) -> Option<u64> {
        match (self.spend, spent) {
            (Spend::FirstStep, 0) => Some(u64::MAX),
            (Spend::AnyLeft, _) => (spent < self.budget).then_some(u64::MAX),
            _ => Some(self.budget),
        }
    }

    #[inline]
    pub fn affords(&self, spent: u64, step: u64) -> bool {
        self.limit(spent).is_some_and(|limit| spent + step <= limit)
    }

    /// The most that a turn can spend, where no step costs more than this.
    pub fn capacity(&self, step: u64) -> u64 {
        match self.spend {
            Spend::Exact => self.budget,
            Spend::FirstStep => self.budget.max(step),
            Spend::AnyLeft => (self.budget + step).saturating_sub(1),
        }
    }

    /// Whether entering a position ends the move.
    #[inline]
    pub fn is_controlled(&self, scene: &Scene, position: Cell) -> bool {
        !self.controllers.is_empty()
            && scene
                .in_reach(&self.controllers, position, scene.view.size(), Reach::ADJACENT)
                .is_some()
    }
}
