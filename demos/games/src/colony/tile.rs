//! What the colony's cells are made of, what is hauled, and what the player can do to a cell.

use gridway::{Moves, Profile};
use serde::Deserialize;

/// What a cell is made of. The page knows each by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Grass above, and a tunnel's floor below.
    Ground,
    /// The floor of a house or a bridge.
    Boards,
    /// A way through a wall.
    Door,
    /// A step to the same cell of the other floor.
    Stairs,
    /// Where loads are put down.
    Store,
    /// Where timber is picked up.
    Woodpile,
    /// Where stone is picked up.
    Quarry,
    /// Where crystal is picked up.
    Geode,
    /// Built.
    Wall,
    /// All that is not yet dug.
    Rock,
    /// In the way until it is felled.
    Tree,
    /// In the way for good.
    Water,
}

impl Tile {
    /// The terrain's name on the grid.
    pub(super) fn mark(self) -> char {
        b".=+>STQC#%t~"[self as usize].into()
    }

    /// Whether a worker can stand on it.
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Wall | Self::Rock | Self::Tree | Self::Water)
    }

    pub(super) fn profile() -> Profile {
        let closed = [Self::Wall, Self::Rock, Self::Tree, Self::Water];
        let open = Profile::new().moves(Moves::Eight).other_cost(1).stairs([Self::Stairs.mark()]);
        closed.into_iter().fold(open, |profile, tile| profile.wall(tile.mark()))
    }
}

/// What is hauled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Good {
    /// From the woodpiles.
    Timber,
    /// From the quarries below.
    Stone,
    /// From the geodes, once a tunnel reaches one.
    Crystal,
}

impl Good {
    pub(super) fn name(self) -> &'static str {
        ["timber", "stone", "crystal"][self as usize]
    }

    pub(super) fn tile(self) -> Tile {
        [Tile::Woodpile, Tile::Quarry, Tile::Geode][self as usize]
    }
}

/// What the player can do to the cells of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Work {
    /// Walls its rim.
    Wall,
    /// Puts doors in its walls.
    Door,
    /// Clears it of rock, trees, walls and doors.
    Dig,
    /// Joins it to the other floor.
    Stairs,
}

impl Work {
    /// What it takes from the stores, for each cell.
    pub(super) fn price(self) -> (u32, Good) {
        match self {
            Self::Wall => (1, Good::Stone),
            Self::Door => (2, Good::Timber),
            Self::Dig => (1, Good::Timber),
            Self::Stairs => (10, Good::Timber),
        }
    }

    /// Whether it can be done to a tile.
    pub(super) fn suits(self, tile: Tile) -> bool {
        use Tile::{Boards, Door, Ground, Rock, Stairs, Tree, Wall};
        match self {
            Self::Wall => matches!(tile, Ground | Boards | Door | Stairs),
            Self::Door => tile == Wall,
            Self::Dig => matches!(tile, Rock | Tree | Wall | Door),
            Self::Stairs => matches!(tile, Ground | Boards | Rock | Tree | Stairs),
        }
    }

    /// Why a box has no cell for it.
    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::Wall => "A wall needs open ground.",
            Self::Door => "A door goes in a wall.",
            Self::Dig => "There is nothing to dig there.",
            Self::Stairs => "Stairs need ground or rock on both floors.",
        }
    }
}
