//! The options that ranges and routes share.

use crate::search::allowance::Allowance;
use crate::search::kd_tree::KdTree;
use crate::search::scene::{Scene, Units};
use crate::types::choices::Spend;
use crate::types::cost;
use crate::types::error::Result;

/// What limits each turn of a range or a route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TurnRules {
    pub budget: f64,
    pub zoc: bool,
    pub spend: Spend,
}

impl TurnRules {
    pub fn new(budget: f64) -> Self {
        Self { budget, zoc: false, spend: Spend::Exact }
    }

    /// `units` must have been checked against the scene's map.
    #[inline]
    pub fn allowance(&self, scene: &Scene, units: &Units) -> Result<Allowance> {
        let enemies = units.enemies.iter().map(|&enemy| scene.shape().index(enemy));
        let controllers = if self.zoc {
            KdTree::unweighted(&scene.view.board, enemies)
        } else {
            KdTree::default()
        };
        Ok(Allowance {
            budget: cost::amount(self.budget, "budget")?,
            spend: self.spend,
            controllers,
        })
    }
}

/// Gives a query with a `turn` field the builder methods for it.
macro_rules! turn_options {
    ($query:ty) => {
        impl $query {
            /// Zone of control: entering a cell one open-ground step from an enemy ends the move. A
            /// unit that starts in one may leave.
            pub fn zoc(mut self, zoc: bool) -> Self {
                self.turn.zoc = zoc;
                self
            }

            /// When what is left of the budget pays for a step.
            pub fn spend(mut self, spend: $crate::Spend) -> Self {
                self.turn.spend = spend;
                self
            }
        }
    };
}
pub(super) use turn_options;
