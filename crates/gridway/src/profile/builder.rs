//! The public description of how a unit moves.

use std::collections::{BTreeMap, BinaryHeap};

use super::transitions::Transition;
use crate::cells::Kind;
use crate::types::choices::{Corners, Moves};
use crate::types::terrain::{Name, Terrain};

/// How one kind of unit moves: what each terrain costs it, and which steps it can take.
///
/// A profile holds only what you name. The rest comes from the profile that it is laid over, which
/// for [`Grid::add_profile`](crate::Grid::add_profile) is the grid's default one. Values are
/// checked when a grid takes the profile.
///
/// ```
/// use gridway::{Grid, PathQuery, Profile, Searcher};
/// let mut grid = Grid::builder().profile(Profile::new().cost('f', 1)).from_text(".f.\n...")?;
/// let cart = grid.add_profile(Profile::new().wall('f'))?;
/// let path = Searcher::new().path(&grid, PathQuery::new((0, 0), (2, 0)).profile(cart))?;
/// assert_eq!(path.cells().len(), 5);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Profile {
    pub(crate) costs: BTreeMap<Name, Entry>,
    pub(crate) other: Option<Entry>,
    /// This and the other lists of names are in order.
    pub(crate) opaque: Option<Vec<Name>>,
    pub(crate) moves: Option<Moves>,
    pub(crate) diagonal: Option<Diagonal>,
    pub(crate) corners: Option<Corners>,
    pub(crate) slip: Option<bool>,
    pub(crate) size: Option<[u32; 2]>,
    pub(crate) ignore: Option<Vec<String>>,
    pub(crate) stairs: Option<Vec<Name>>,
    pub(crate) climb: Option<u32>,
    pub(crate) drop: Option<u32>,
    pub(crate) uphill: Option<f64>,
    pub(crate) downhill: Option<f64>,
    pub(crate) transitions: Option<Vec<Transition>>,
    pub(crate) eye: Option<f64>,
    pub(crate) rotation: Option<f64>,
    pub(crate) max_rotation: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Entry {
    Price(f64),
    Free,
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Diagonal {
    Factor(f64),
    Alternating,
}

/// Names a profile of one grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ProfileId(u32);

impl ProfileId {
    /// The profile that every grid has, and that a question uses unless it names another.
    pub const DEFAULT: Self = Self(0);

    /// The profile's number: 0 for the default one, then in the order that they were added.
    pub fn index(self) -> u32 {
        self.0
    }

    /// The profile with this number.
    pub fn from_index(index: u32) -> Self {
        Self(index)
    }
}

impl Profile {
    /// A profile that changes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// The price of entering a terrain, from 1/1200 to 1000, rounded to the nearest 1/1200.
    pub fn cost(self, terrain: impl Into<Terrain>, price: impl Into<f64>) -> Self {
        self.entry(terrain.into(), Entry::Price(price.into()))
    }

    /// Makes a terrain cost nothing to enter.
    pub fn free(self, terrain: impl Into<Terrain>) -> Self {
        self.entry(terrain.into(), Entry::Free)
    }

    /// Makes a terrain a wall.
    pub fn wall(self, terrain: impl Into<Terrain>) -> Self {
        self.entry(terrain.into(), Entry::Wall)
    }

    /// The price of every terrain that has no entry: `*` on the command line and in JSON.
    pub fn other_cost(mut self, price: impl Into<f64>) -> Self {
        self.other = Some(Entry::Price(price.into()));
        self
    }

    /// Makes every terrain that has no entry cost nothing to enter.
    pub fn other_free(mut self) -> Self {
        self.other = Some(Entry::Free);
        self
    }

    /// Makes every terrain that has no entry a wall.
    pub fn other_wall(mut self) -> Self {
        self.other = Some(Entry::Wall);
        self
    }

    /// Four moves (the default) or eight. Not for hexagons.
    pub fn moves(mut self, moves: Moves) -> Self {
        self.moves = Some(moves);
        self
    }

    /// A diagonal step's length, from 1 to 2, rounded to the nearest 1/13,860. The default is √2.
    pub fn diagonal(mut self, factor: impl Into<f64>) -> Self {
        self.diagonal = Some(Diagonal::Factor(factor.into()));
        self
    }

    /// In place of one length, diagonals count 1, 2, 1, 2 and so on: the 5-10-5 rule. The count
    /// starts afresh in each question and in each turn of a route.
    pub fn alternating(mut self) -> Self {
        self.diagonal = Some(Diagonal::Alternating);
        self
    }

    /// How a diagonal step may pass corners.
    pub fn corners(mut self, corners: Corners) -> Self {
        self.corners = Some(corners);
        self
    }

    /// Whether only walls count as corners, so that the unit slips diagonally past other units.
    pub fn slip(mut self, slip: bool) -> Self {
        self.slip = Some(slip);
        self
    }

    /// The unit covers `size` × `size` cells, from 1 to 8, and its position is the top left one.
    /// For squares only.
    pub fn size(self, size: u32) -> Self {
        self.size_xy(size, size)
    }

    /// The unit covers `width` × `height` cells, each from 1 to 8. Its place does not rotate.
    pub fn size_xy(mut self, width: u32, height: u32) -> Self {
        self.size = Some([width, height]);
        self
    }

    /// A straight step joins a cell to the one above or below it where both hold one of these
    /// terrains. `"*"` is every terrain.
    pub fn stairs(mut self, terrains: impl IntoIterator<Item: Into<Terrain>>) -> Self {
        self.stairs = Some(names(terrains));
        self
    }

    /// The most elevation that one step may gain, from 0 to 60,000, which is no limit.
    pub fn climb(mut self, most: u32) -> Self {
        self.climb = Some(most);
        self
    }

    /// The most elevation that one step may lose, from 0 to 60,000, which is no limit.
    pub fn drop(mut self, most: u32) -> Self {
        self.drop = Some(most);
        self
    }

    /// What a step pays for each unit of elevation gained, from 0 (the default) to 1000.
    pub fn uphill(mut self, cost: impl Into<f64>) -> Self {
        self.uphill = Some(cost.into());
        self
    }

    /// What a step pays for each unit of elevation lost, from 0 (the default) to 1000.
    pub fn downhill(mut self, cost: impl Into<f64>) -> Self {
        self.downhill = Some(cost.into());
        self
    }

    /// Prices that depend on the terrain that a step leaves. The last one that matches a step
    /// replaces the entered cell's price, and never opens a closed cell.
    pub fn transitions(mut self, transitions: impl IntoIterator<Item = Transition>) -> Self {
        self.transitions = Some(transitions.into_iter().collect());
        self
    }

    /// How far above the ground the unit sees and is seen, from 0 to 60,000. With it, ground that
    /// rises above a line of sight blocks it. Without it, sight ignores elevation.
    pub fn eye(mut self, height: impl Into<f64>) -> Self {
        self.eye = Some(height.into());
        self
    }

    /// What a step pays for each notch by which its direction differs from the unit's facing, from
    /// 0 (the default) to 1000. A notch is 90° with four moves, 45° with eight and 60° on hexagons.
    pub fn rotation(mut self, cost: impl Into<f64>) -> Self {
        self.rotation = Some(cost.into());
        self
    }

    /// The most notches for one step. Half a turn or more is no limit. A path may then pass a cell
    /// twice.
    pub fn max_rotation(mut self, notches: u32) -> Self {
        self.max_rotation = Some(notches);
        self
    }

    /// Fences and links of these kinds do not exist for the unit.
    pub fn ignore(mut self, kinds: impl IntoIterator<Item: Into<String>>) -> Self {
        self.ignore = Some(in_order(kinds.into_iter().map(Into::into).collect()));
        self
    }

    /// The terrains that block the unit's sight, in place of its walls.
    pub fn opaque(mut self, terrains: impl IntoIterator<Item: Into<Terrain>>) -> Self {
        self.opaque = Some(names(terrains));
        self
    }

    /// This profile with everything that `over` names put in place of its own.
    pub fn merge(mut self, over: Profile) -> Self {
        self.costs.extend(over.costs);
        Self {
            costs: self.costs,
            other: over.other.or(self.other),
            opaque: over.opaque.or(self.opaque),
            moves: over.moves.or(self.moves),
            diagonal: over.diagonal.or(self.diagonal),
            corners: over.corners.or(self.corners),
            slip: over.slip.or(self.slip),
            size: over.size.or(self.size),
            ignore: over.ignore.or(self.ignore),
            stairs: over.stairs.or(self.stairs),
            climb: over.climb.or(self.climb),
            drop: over.drop.or(self.drop),
            uphill: over.uphill.or(self.uphill),
            downhill: over.downhill.or(self.downhill),
            transitions: over.transitions.or(self.transitions),
            eye: over.eye.or(self.eye),
            rotation: over.rotation.or(self.rotation),
            max_rotation: over.max_rotation.or(self.max_rotation),
        }
    }

    /// The prices that a text map has unless it is given others.
    pub(crate) fn for_text() -> Self {
        let open = ". SG".chars().fold(Self::new(), |profile, c| profile.cost(c, 1));
        let walled = "#%█".chars().fold(open, Self::wall);
        (1..=9).fold(walled, |profile, digit| profile.cost(digit, digit))
    }

    pub(crate) fn heeds(&self, kind: &Kind) -> bool {
        !matches!((kind, &self.ignore), (Some(kind), Some(ignored)) if ignored.binary_search(kind).is_ok())
    }

    pub(crate) fn entry(mut self, terrain: Terrain, entry: Entry) -> Self {
        if terrain.name != Name::None {
            self.costs.insert(terrain.name, entry);
        }
        self
    }
}

fn names(terrains: impl IntoIterator<Item: Into<Terrain>>) -> Vec<Name> {
    let all = terrains.into_iter().map(|terrain| terrain.into().name);
    in_order(all.filter(|name| *name != Name::None).collect())
}

/// Each once. A heap is far less WebAssembly than a set or a sort.
fn in_order<T: Ord>(items: BinaryHeap<T>) -> Vec<T> {
    let mut items = items.into_sorted_vec();
    items.dedup();
    items
}
