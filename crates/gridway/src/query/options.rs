//! The options that mean the same in every question.

use super::goal::Goal;
use crate::accel::World;
use crate::cells::shape::Cell;
use crate::grid::Grid;
use crate::memory;
use crate::profile::builder::ProfileId;
use crate::profile::pose::Stance;
use crate::profile::view::View;
use crate::search::scene::{Overlay, Units};
use crate::search::target::CheckedGoal;
use crate::types::choices::{Facing, Ties};
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;

/// What a searcher may come to take: costs, panes and the patch.
const SEARCH_BYTES_PER_CELL: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Options {
    pub profile: ProfileId,
    pub units: Units,
    pub facing: Option<Facing>,
    pub arrive_facing: Option<Facing>,
    pub diagonals_taken: u32,
    pub ties: Option<Ties>,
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
        memory::reserve_once(
            &mut overlay.reserved,
            world.cells.shape.len().saturating_mul(SEARCH_BYTES_PER_CELL),
            "a search of this map",
        )?;
        let start = world.cells.shape.check(from, "from")?;
        overlay.load(world.cells, world.view, &self.units, Some(start))?;
        Ok((world, start))
    }

    /// The facings as directions, which the unit must be able to step in.
    #[inline]
    pub fn stance(&self, view: &View) -> Result<Stance> {
        let check = |facing: Option<Facing>, name| {
            facing.map(|facing| direction(view, facing, name)).transpose()
        };
        Ok(Stance {
            facing: check(self.facing, "facing")?,
            odd: self.diagonals_taken % 2 == 1,
            arrive_facing: check(self.arrive_facing, "arrive_facing")?,
        })
    }

    /// A goal checked against the map, for a unit that starts and arrives as these options say.
    #[inline]
    pub fn aim<'a>(&self, view: &View, goal: &'a Goal) -> Result<CheckedGoal<'a>> {
        let ties = self.ties(view).unwrap_or_default();
        Ok(CheckedGoal { stance: self.stance(view)?, ties, ..goal.aim(&view.board.shape)? })
    }

    /// The shape that paths must be given, if any.
    #[inline]
    pub fn ties(&self, view: &View) -> Option<Ties> {
        self.ties.or((view.board.dirs == 6).then_some(Ties::Line))
    }
}

fn direction(view: &View, facing: Facing, name: &str) -> Result<u8> {
    let facings = &view.board.shape.layout.facings()[..view.board.dirs];
    facings.iter().position(|&other| other == facing).map(|dir| dir as u8).ok_or_else(|| {
        let compass = ["n", "ne", "e", "se", "s", "sw", "w", "nw"].into_iter();
        let names: Vec<_> =
            compass.filter(|&name| facings.iter().any(|facing| facing.as_str() == name)).collect();
        let names = names.join(", ");
        Error::bad_value(format!(
            "{name} must be a way that the unit can step, one of {names}, not {facing}"
        ))
    })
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

/// Gives a query with an `options` field the builder methods that it names, of those for a pose.
macro_rules! pose_options {
    ($query:ty: $($option:ident),*) => {
        impl $query {
            $($crate::query::options::pose_options!($option);)*
        }
    };
    (facing) => {
        /// The way that the unit faces at the start, one of those that it can step in. Without it,
        /// the first step's direction is free.
        pub fn facing(mut self, facing: $crate::Facing) -> Self {
            self.options.facing = Some(facing);
            self
        }
    };
    (arrive_facing) => {
        /// At the goal the unit rotates to this, at the usual cost and within `max_rotation`, even
        /// if it starts there. A partial path ends as it comes.
        pub fn arrive_facing(mut self, facing: $crate::Facing) -> Self {
            self.options.arrive_facing = Some(facing);
            self
        }
    };
    (diagonals_taken) => {
        /// Where diagonals alternate, how many the unit has taken already.
        pub fn diagonals_taken(mut self, count: u32) -> Self {
            self.options.diagonals_taken = count;
            self
        }
    };
}
pub(super) use pose_options;
