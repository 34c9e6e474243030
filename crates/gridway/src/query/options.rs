//! The options that mean the same in every question.

use crate::accel::World;
use crate::cells::shape::Cell;
use crate::grid::Grid;
use crate::profile::builder::ProfileId;
use crate::search::scene::{Overlay, Units};
use crate::types::error::Result;
use crate::types::pos::Pos;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Options {
    pub profile: ProfileId,
    pub units: Units,
}

impl Options {
    /// Checks a question that starts at `from`, and loads its units into the overlay.
    #[inline]
    pub fn stage<'g>(
        &self,
        grid: &'g Grid,
        from: Pos,
        overlay: &mut Overlay,
    ) -> Result<(World<'g>, Cell)> {
        let world = grid.world(self.profile)?;
        let start = world.cells.shape.check(from, "from")?;
        overlay.load(world.cells, world.view, &self.units, Some(start))?;
        Ok((world, start))
    }
}

/// Gives a query with an `options` field the builder methods that all queries share.
macro_rules! shared_options {
    ($query:ty) => {
        impl $query {
            /// The kind of unit that moves.
            pub fn profile(mut self, profile: $crate::ProfileId) -> Self {
                self.options.profile = profile;
                self
            }

            /// Adds cells that are closed for this question. Any under the unit's starting place are
            /// ignored, so a game can list all its units.
            pub fn blocked(mut self, cells: impl IntoIterator<Item: Into<$crate::Pos>>) -> Self {
                self.options.units.blocked.extend(cells.into_iter().map(Into::into));
                self
            }

            /// Adds enemies: closed cells that also exert a zone of control, where that is on.
            pub fn enemies(mut self, cells: impl IntoIterator<Item: Into<$crate::Pos>>) -> Self {
                self.options.units.enemies.extend(cells.into_iter().map(Into::into));
                self
            }

            /// Adds allies: the unit may pass through them and may not stop on them. Any under its
            /// starting place are ignored.
            pub fn allies(mut self, cells: impl IntoIterator<Item: Into<$crate::Pos>>) -> Self {
                self.options.units.allies.extend(cells.into_iter().map(Into::into));
                self
            }

            /// Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. Entries for
            /// one cell add up, to at most 2000.
            pub fn extra(
                mut self,
                cells: impl IntoIterator<Item = (impl Into<$crate::Pos>, impl Into<f64>)>,
            ) -> Self {
                let entries = cells.into_iter().map(|(pos, more)| (pos.into(), more.into()));
                self.options.units.extra.extend(entries);
                self
            }

            /// Whether `within`, `attack` and `zoc` reach only cells in line of sight.
            pub fn sight(mut self, sight: bool) -> Self {
                self.options.units.sight = sight;
                self
            }
        }
    };
}
pub(super) use shared_options;
