//! Sends a group to the slots of a formation.

use super::Crowd;
use crate::crowd::unit::UnitId;
use crate::grid::Grid;
use crate::query::distances::DistancesQuery;
use crate::query::goal::Goal;
use crate::query::searcher::Searcher;
use crate::types::error::Result;
use crate::types::pos::Pos;

impl Crowd {
    /// Sends each unit to a different slot, at the least total cost for the first unit's profile, as
    /// [`Searcher::assign`] pairs them. That is done at once, and not within a tick's work. Any unit
    /// left without a slot goes to the nearest, and settles beside it.
    pub fn send_formation(&mut self, grid: &Grid, units: &[UnitId], slots: &[Pos]) -> Result<()> {
        let starts = units.iter().map(|&id| Ok(self.unit(id)?.at)).collect::<Result<Vec<_>>>()?;
        let Some(&first) = units.first() else { return Ok(()) };
        let query =
            DistancesQuery::new(starts, slots).profile(self.members[self.index_of(first)?].profile);
        let assignment = Searcher::of_thread(|searcher| searcher.assign(grid, &query))?;
        let goal = |slot: &Option<usize>| {
            slot.map_or_else(|| Goal::any(slots), |slot| Goal::new(slots[slot]))
        };
        // Whatever could refuse one of these orders refuses the first.
        self.views(grid)?;
        units
            .iter()
            .zip(assignment.goals())
            .try_for_each(|(&id, slot)| self.send(grid, id, goal(slot)))
    }
}
