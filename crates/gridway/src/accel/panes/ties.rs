//! Settles every position that lies on a cheapest path, where a search stops at the first such path.

use super::heuristic::PaneHeuristic;
use super::scale::Scale;
use super::sheet::RESTING;
use super::{Panes, Pass};
use crate::cells::shape::Cell;
use crate::search::scene::Scene;

impl Panes {
    /// Leaves in the sheet the exact cost to a seed from each position of each path from `start` that
    /// costs `least`, which no path undercuts. False if the costs do not fit it exactly.
    pub fn settle_ties(
        &mut self,
        scene: &Scene,
        start: Cell,
        seeds: &[(Cell, u64)],
        least: u64,
    ) -> bool {
        let steps = scene.steps();
        let Some(scale) = Scale::exact(steps, 0).filter(|_| !steps.board.has_free_steps()) else {
            return false;
        };
        let mut heuristic = PaneHeuristic::new(scene, start, seeds[0].0, scale);
        heuristic.keeps_ties = true;
        self.run(Pass { steps, scale, seeds, heuristic: Some(heuristic), max_cost: least })
            > RESTING
    }
}
