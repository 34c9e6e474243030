//! `within` and `attack` with `sight`, by casting shadows once rather than following a line for each
//! pair of cells.

use super::kd_tree::KdTree;
use super::scene::Scene;
use super::target::Target;
use crate::cells::area::{Area, Size};
use crate::cells::shape::Cell;
use crate::sight::{Sight, sort_cells};
use crate::sorting::SortSmall;
use crate::types::reach::Reach;

/// Up to this reach a line is so short that following one when it is needed costs less.
const SHORT: u32 = 4;

impl<'a> Scene<'a> {
    #[inline]
    pub fn sight(&self) -> Sight<'a> {
        Sight { cells: self.cells, view: self.view }
    }

    /// Whether it pays to list beforehand what is in sight and in reach.
    #[inline]
    pub fn casts(&self, reach: Reach) -> bool {
        self.overlay.sight && reach.max > SHORT
    }

    /// The positions, sorted, of which some cell has one of these sorted cells in sight and in reach.
    fn sighting(&self, goals: &[Cell], reach: Reach) -> Vec<Cell> {
        let (shape, size, cells) =
            (self.shape(), self.view.size(), self.sight().in_reach(goals, reach));
        if size == Size::ONE {
            return cells;
        }
        let covering = |cell| Area::covering(shape.pos(cell), size).positions();
        let mut positions =
            cells.into_iter().flat_map(covering).filter_map(|pos| shape.resolve(pos)).collect();
        sort_cells(&mut positions);
        positions
    }

    /// The positions where the unit can stop with one of these cells in sight and in reach.
    pub fn sighted_target(&self, goals: impl Iterator<Item = Cell>, reach: Reach) -> Target {
        let mut goals = goals.collect();
        sort_cells(&mut goals);
        let mut stops = self.sighting(&goals, reach);
        stops.retain(|&position| self.can_stop(position));
        Target::among(stops).unwrap_or(Target::Near(KdTree::default(), reach))
    }

    /// Each position that has a goal in sight and in reach, with the values of those that it has.
    pub fn sighted_ends(&self, goals: &[(Cell, u64)], reach: Reach) -> Vec<(Cell, u64)> {
        let (mut by_value, mut ends) =
            (Vec::from_iter(goals.iter().map(|&(cell, value)| (value, cell))), Vec::new());
        by_value.sort_small();
        for alike in by_value.chunk_by(|a, b| a.0 == b.0) {
            let cells = Vec::from_iter(alike.iter().map(|goal| goal.1));
            ends.extend(
                self.sighting(&cells, reach).into_iter().map(|position| (position, alike[0].0)),
            );
            if ends.len() > 2 * self.shape().len() {
                ends.sort_small();
                ends.dedup_by_key(|end| end.0);
            }
        }
        ends
    }
}
