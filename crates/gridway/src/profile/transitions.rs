//! Prices that depend on the terrain that a step leaves.

use super::builder::Entry;
use crate::types::error::{Error, Result};
use crate::types::terrain::{Name, Terrain};

/// The table has a row and a column for each.
const MOST_TERRAINS: usize = 1024;

/// The price of a step from one terrain into another: road to road, boarding a boat. `"*"` matches
/// any terrain. See [`Profile::transitions`](crate::Profile::transitions).
///
/// ```
/// use gridway::{Grid, Profile, Transition};
/// let roads = Profile::new().cost('=', 1).transitions([Transition::new('=', '=', 0.25)]);
/// let grid = Grid::builder().profile(roads).from_text(".===")?;
/// assert_eq!(grid.path((0, 0), (3, 0))?.cost().unwrap().as_f64(), 1.5);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    pub(crate) from: Name,
    pub(crate) to: Name,
    pub(crate) entry: Entry,
}

impl Transition {
    /// Such a step has this price, from 1/1200 to 1000.
    pub fn new(from: impl Into<Terrain>, to: impl Into<Terrain>, price: impl Into<f64>) -> Self {
        Self { from: from.into().name, to: to.into().name, entry: Entry::Price(price.into()) }
    }

    /// Such a step has no price.
    pub fn free(from: impl Into<Terrain>, to: impl Into<Terrain>) -> Self {
        Self { entry: Entry::Free, ..Self::wall(from, to) }
    }

    /// Such a step is forbidden.
    pub fn wall(from: impl Into<Terrain>, to: impl Into<Terrain>) -> Self {
        Self { from: from.into().name, to: to.into().name, entry: Entry::Wall }
    }
}

/// A profile's transitions as a table over *classes*: 0 for every terrain that none of them names,
/// and one for each that is named.
#[derive(Clone, Default)]
pub(crate) struct Transitions {
    /// Sorted. The first is class 1.
    names: Vec<Name>,
    /// By the class left and then the class entered, each price as a word has it.
    table: Vec<Option<u32>>,
    walls: bool,
}

impl Transitions {
    pub fn new(list: &[Transition]) -> Result<Self> {
        let mut names = Vec::new();
        for name in list.iter().flat_map(|transition| [&transition.from, &transition.to]) {
            if let (Err(at), false) =
                (names.binary_search(name), [Name::ANY, Name::None].contains(name))
            {
                names.insert(at, name.clone());
            }
            if names.len() > MOST_TERRAINS {
                return Err(Error::bad_value("transitions may name at most 1024 terrains"));
            }
        }
        let classes = if list.is_empty() { 0 } else { names.len() + 1 };
        let mut transitions = Self { names, table: vec![None; classes * classes], walls: false };
        for Transition { from, to, entry } in list {
            let (left, entered) = (from.to_string(), to.to_string());
            let price = entry.check(format_args!("the transition from {left:?} to {entered:?}"))?;
            let [rows, columns] =
                [from, to].map(|name| match usize::from(transitions.class(name)) {
                    _ if *name == Name::ANY => 0..classes,
                    0 => 0..0,
                    class => class..class + 1,
                });
            for row in rows {
                transitions.table[row * classes..][columns.clone()].fill(Some(price));
            }
        }
        transitions.walls = transitions.table.contains(&Some(0));
        Ok(transitions)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.table.is_empty()
    }

    pub fn forbids_some(&self) -> bool {
        self.walls
    }

    pub fn class(&self, name: &Name) -> u16 {
        self.names.binary_search(name).map_or(0, |index| index as u16 + 1)
    }

    /// The price that replaces the entered cell's, if one does.
    #[inline]
    pub fn price(&self, from: u16, to: u16) -> Option<u32> {
        *self.table.get(usize::from(from) * (self.names.len() + 1) + usize::from(to))?
    }

    /// Every price in the table.
    pub fn prices(&self) -> impl Iterator<Item = u32> {
        self.table.iter().flatten().copied()
    }
}
