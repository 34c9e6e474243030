//! The engines that only add speed, their indexes, and the planner that picks among them.

mod alternating;
pub(crate) mod fewest_turns;
pub(crate) mod flood;
pub(crate) mod jump;
mod lattice;
pub(crate) mod panes;
pub(crate) mod planner;
pub(crate) mod prepared;
pub(crate) mod regions;
mod scratch;
mod world;

use crate::cells::shape::Cell;
use crate::profile::board::{Board, Word};
use crate::profile::features::Features;
use jump::JumpIndex;
use prepared::Index;
use regions::Regions;
pub(crate) use scratch::Scratch;
pub(crate) use world::World;

/// An engine that the planner may pick in place of plain A*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    Regions,
    Jump,
    Buckets,
    Panes,
    Hubs,
    Landmarks,
}

impl Engine {
    /// The rules under which the engine is exact. It is never asked under any other.
    #[inline]
    const fn honours(self) -> Features {
        use Features as F;
        const WORDS: Features = F::of(&[
            F::HEXAGONS,
            F::WRAP,
            F::PRICES,
            F::CUT_CORNERS,
            F::FENCES,
            F::LINKS,
            F::UNITS,
            F::SLIP,
            F::EXTRA,
        ]);
        const COSTS: Features =
            F::of(&[WORDS, F::STAGGERED, F::FLOORS, F::STAIRS, F::TOLLS, F::FREE, F::EXTRA_TOLLS]);
        match self {
            Self::Jump => F::of(&[
                F::PRICES,
                F::CUT_CORNERS,
                F::FENCES,
                F::LINKS,
                F::UNITS,
                F::SLIP,
                F::EXTRA,
                F::FLOORS,
                F::STAIRS,
                F::TOLLS,
                F::FREE,
            ]),
            Self::Panes | Self::Landmarks => {
                F::of(&[WORDS, F::FLOORS, F::STAIRS, F::TOLLS, F::FREE])
            }
            Self::Buckets | Self::Hubs => COSTS,
            Self::Regions => F::of(&[COSTS, F::FACING, F::ALTERNATING]),
        }
    }
}

impl Switches {
    /// Whether an engine may be asked a question that has these features.
    #[inline]
    pub fn admit(&self, engine: Engine, features: Features) -> bool {
        engine.honours().contains(features) && self.allow(engine)
    }
}

#[cfg(test)]
impl Engine {
    pub const ALL: [Self; 6] =
        [Self::Regions, Self::Jump, Self::Buckets, Self::Panes, Self::Hubs, Self::Landmarks];
}

/// Lets tests switch each engine off, and count the questions that it settles.
#[derive(Clone, Default)]
pub(crate) struct Switches {
    #[cfg(test)]
    pub off: [bool; 6],
    #[cfg(test)]
    pub settled: [usize; 6],
}

#[cfg(test)]
impl Switches {
    fn allow(&self, engine: Engine) -> bool {
        !self.off[engine as usize]
    }

    pub fn count(&mut self, engine: Engine) {
        self.settled[engine as usize] += 1;
    }
}

#[cfg(not(test))]
impl Switches {
    fn allow(&self, _: Engine) -> bool {
        true
    }

    pub fn count(&mut self, _: Engine) {}
}

/// What is kept beside one profile's board. An edit updates all of it at once.
#[derive(Clone)]
pub(crate) struct Indexes {
    pub regions: Regions,
    /// Only where the board's rules allow jumping at all.
    pub jump: Option<JumpIndex>,
    pub prepared: Option<Box<Index>>,
}

impl Indexes {
    pub fn new(board: &Board) -> Self {
        let jumpable =
            board.shape.layout == crate::Layout::Square && board.shape.wrap == crate::Wrap::None;
        let jump = jumpable.then(|| JumpIndex::new(board));
        Self { regions: Regions::new(board), jump, prepared: None }
    }

    /// Follows an edit that changed these positions from these words.
    pub fn update(&mut self, board: &Board, changes: &[(Cell, Word)]) {
        self.regions.update(board, changes);
        if let Some(jump) = &mut self.jump {
            jump.update(board, changes);
        }
        if let Some(index) = &mut self.prepared {
            index.update(board, changes);
        }
    }

    /// Follows a change to the links that leave `from`.
    pub fn links_changed(&mut self, board: &Board, from: Cell) {
        self.regions.links_changed(board, from);
        if let Some(jump) = &mut self.jump {
            jump.links_changed(board, from);
        }
        if let Some(index) = &mut self.prepared {
            index.review(board, from);
        }
    }
}
