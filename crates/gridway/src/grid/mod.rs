//! The public grid: it owns the cells, the profiles and their indexes, and keeps them in step.

pub(crate) mod barriers;
pub(crate) mod builder;
mod commit;
pub(crate) mod edit;
pub(crate) mod prepare;
mod profiles;
mod reshape;
#[cfg(feature = "save")]
mod saved_indexes;
#[cfg(feature = "save")]
mod saving;
mod tangents;

use std::collections::BTreeMap;
use std::fmt;

use crate::accel::Indexes;
use crate::accel::World;
use crate::accel::regions::survey;
use crate::any_angle::Tangents;
use crate::cells::Cells;
use crate::cells::shape::Cell;
use crate::memory;
use crate::profile::board::Word;
use crate::profile::builder::{Profile, ProfileId};
pub(crate) use crate::profile::journal::Stamp;
use crate::profile::journal::{Change, Journal};
use crate::profile::rules::Rules;
use crate::profile::view::View;
use crate::sight::Sight;
use crate::types::choices::{Layout, Wrap};
use crate::types::cost::{self, Cost, STRAIGHT};
use crate::types::error::{Error, ErrorKind, Result};
use crate::types::pos::Pos;
use crate::types::terrain::Terrain;

/// A map, with the profiles of the units that move on it.
///
/// Questions take `&Grid`, so threads may share one. After an edit every answer is already right.
///
/// ```
/// let mut grid = gridway::Grid::from_text("...\n...")?;
/// assert_eq!(grid.path((0, 0), (2, 0))?.cells().len(), 3);
/// grid.set((1, 0), '#')?;
/// assert_eq!(grid.path((0, 0), (2, 0))?.cells().len(), 5);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    cells: Cells,
    movers: Vec<Mover>,
    /// The profiles that have names.
    names: BTreeMap<String, ProfileId>,
    stamp: Stamp,
}

/// One profile's share of a grid.
#[derive(Clone)]
struct Mover {
    view: View,
    indexes: Indexes,
    journal: Journal,
    /// What `prepare` has built for any-angle questions.
    tangents: Option<Tangents>,
}

impl Mover {
    /// The most memory that one takes for each cell while it is built, and the more with relief.
    const BYTES_PER_CELL: usize = 12;
    const BYTES_FOR_TOLLS: usize = 4;
    /// The least that one keeps, for each cell and whatever the map.
    #[cfg(feature = "save")]
    const KEPT_PER_CELL: usize = 6;
    #[cfg(feature = "save")]
    const KEPT: usize = 20_000;

    fn new(cells: &Cells, profile: Profile) -> Result<Self> {
        let tolls = if cells.elevations.is_empty() { 0 } else { Self::BYTES_FOR_TOLLS };
        memory::reserve(
            cells.shape.len().saturating_mul(Self::BYTES_PER_CELL + tolls),
            "a profile on this map",
        )?;
        let view = View::new(cells, profile)?;
        Ok(Self {
            indexes: Indexes::new(&view.board),
            view,
            journal: Journal::default(),
            tangents: None,
        })
    }
}

impl Grid {
    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.cells.shape.width as u32
    }

    /// The number of rows on each floor.
    pub fn height(&self) -> u32 {
        self.cells.shape.height as u32
    }

    /// The number of floors.
    pub fn floors(&self) -> u32 {
        self.cells.shape.floors as u32
    }

    /// The coordinates of the top left cell.
    pub fn origin(&self) -> Pos {
        self.cells.shape.origin
    }

    /// The shape of the cells.
    pub fn layout(&self) -> Layout {
        self.cells.shape.dimensions().layout
    }

    /// Which edges join.
    pub fn wrap(&self) -> Wrap {
        self.cells.shape.wrap
    }

    /// Whether a cell is on the map.
    pub fn contains(&self, pos: impl Into<Pos>) -> bool {
        self.cells.shape.locate(pos.into()).is_some()
    }

    /// What a cell holds.
    pub fn terrain(&self, pos: impl Into<Pos>) -> Result<&Terrain> {
        let palette = &self.cells.terrain;
        Ok(palette.terrain(palette.swatch(self.cell(pos)?)))
    }

    /// A cell's elevation.
    pub fn elevation(&self, pos: impl Into<Pos>) -> Result<i32> {
        Ok(self.cells.elevation(self.cell(pos)?))
    }

    /// What [`Grid::set_surcharge`] has added to a cell's price.
    pub fn surcharge(&self, pos: impl Into<Pos>) -> Result<f64> {
        Ok(cost::from_parts(self.cells.surcharges.at(self.cell(pos)?)))
    }

    /// The terrains on the map, each with its number of cells.
    pub fn terrains(&self) -> Vec<(&Terrain, usize)> {
        let palette = &self.cells.terrain;
        palette.in_use().map(|swatch| (palette.terrain(swatch), palette.count(swatch))).collect()
    }

    /// A cell's price for a profile, with any surcharge; none for a wall.
    pub fn price(&self, pos: impl Into<Pos>, profile: ProfileId) -> Result<Option<Cost>> {
        let pos = pos.into();
        let (view, cell) = (&self.mover(profile)?.view, self.cell(pos)?);
        if view.ground(&self.cells, cell).unpriced {
            return Err(no_price(&[(self.terrain(pos)?, pos)]));
        }
        let price = view.tile(&self.cells, cell).price;
        Ok((price != 0).then_some(Cost(u64::from(Word::worth_of(price)) * STRAIGHT)))
    }

    /// The terrains on the map for which a profile has no price, each with its first cell. While
    /// there are any, that profile's questions are errors.
    pub fn unpriced(&self, profile: ProfileId) -> Result<Vec<(&Terrain, Pos)>> {
        let (prices, palette) = (&self.mover(profile)?.view.prices, &self.cells.terrain);
        let mut seen = rustc_hash::FxHashSet::default();
        let cells = (0..palette.len() as Cell).map(|cell| (cell, palette.swatch(cell)));
        let firsts =
            cells.filter(|&(_, swatch)| prices.ground(swatch).unpriced && seen.insert(swatch));
        let named =
            firsts.map(|(cell, swatch)| (palette.terrain(swatch), self.cells.shape.name(cell)));
        Ok(named.take(prices.unpriced).collect())
    }

    /// The movement rules in force for a profile.
    pub fn rules(&self, profile: ProfileId) -> Result<Rules> {
        Ok(self.mover(profile)?.view.rules)
    }

    /// How many separate areas a profile's open positions form. A step, a link or stairs in either
    /// direction join two. This walks the whole map.
    pub fn regions(&self, profile: ProfileId) -> Result<usize> {
        Ok(survey(&self.world(profile)?.view.board, true).1.len())
    }

    /// The steps between two cells on open ground: with the layout, wrap and moves, but no terrain,
    /// fences or links. `within`, `attack` and `zoc` count these, on one floor; here each floor
    /// between the cells adds one.
    pub fn open_steps(
        &self,
        a: impl Into<Pos>,
        b: impl Into<Pos>,
        profile: ProfileId,
    ) -> Result<u32> {
        let (shape, mut metric) =
            (&self.cells.shape, self.mover(profile)?.view.board.step_metric());
        metric.floor = 1;
        Ok(metric.between(shape.pos(self.cell(a)?), shape.pos(self.cell(b)?)) as u32)
    }

    /// The legal steps from a position, links and stairs included, each with its cost for a unit
    /// that has no facing and has taken no diagonal.
    ///
    /// ```
    /// use gridway::{Grid, ProfileId};
    /// let steps = Grid::from_text(".3\n#.")?.neighbors((0, 0), ProfileId::DEFAULT)?;
    /// assert_eq!(format!("{steps:?}"), "[((1, 0), 3)]");
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn neighbors(&self, pos: impl Into<Pos>, profile: ProfileId) -> Result<Vec<(Pos, Cost)>> {
        let (view, from, mut found) = (self.world(profile)?.view, self.cell(pos)?, Vec::new());
        let steps = view.board.steps();
        steps.each(from, |to, mut cost, dir| {
            if view.rules.alternates() && (4..8).contains(&dir) {
                cost = steps.alternating_cost(from, dir, to, false);
            }
            found.push((self.cells.shape.name(to), Cost(cost)))
        });
        Ok(found)
    }

    /// Whether the shortest straight line between two centres crosses no opaque cell between them
    /// and no two-way fence. Where it runs through a corner or along an edge, one clear side is
    /// enough. The answer is the same in both directions.
    ///
    /// ```
    /// use gridway::{Grid, ProfileId};
    /// let grid = Grid::from_text(".#.\n...")?;
    /// assert!(!grid.line_of_sight((0, 0), (2, 0), ProfileId::DEFAULT)?);
    /// assert!(grid.line_of_sight((0, 0), (1, 1), ProfileId::DEFAULT)?);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn line_of_sight(
        &self,
        a: impl Into<Pos>,
        b: impl Into<Pos>,
        profile: ProfileId,
    ) -> Result<bool> {
        Ok(Sight { cells: &self.cells, view: self.world(profile)?.view }
            .sees(self.cell(a)?, self.cell(b)?))
    }

    /// The grid as a profile sees it, if that profile can answer questions.
    #[inline]
    pub(crate) fn world(&self, profile: ProfileId) -> Result<World<'_>> {
        let Mover { view, indexes, .. } = self.mover(profile)?;
        if view.prices.unpriced > 0 {
            return Err(no_price(&self.unpriced(profile)?));
        }
        Ok(World { cells: &self.cells, view, indexes })
    }

    pub(crate) fn shape(&self) -> &crate::cells::shape::Shape {
        &self.cells.shape
    }

    pub(crate) fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// What edits have done to a profile's steps since the grid had this stamp; none if it never had,
    /// if that is too long ago, or if the profile or the map's shape has changed.
    pub(crate) fn changes_since(&self, profile: ProfileId, stamp: Stamp) -> Option<&[Change]> {
        let journal = &self.mover(profile).ok()?.journal;
        if stamp == self.stamp { Some(&[]) } else { journal.since(stamp) }
    }

    fn cell(&self, pos: impl Into<Pos>) -> Result<Cell> {
        self.cells.shape.check(pos.into(), "cell")
    }

    #[inline]
    fn mover(&self, profile: ProfileId) -> Result<&Mover> {
        self.movers.get(profile.index() as usize).ok_or_else(|| {
            Error::new(
                ErrorKind::UnknownProfile,
                format!("this grid has no profile {}", profile.index()),
            )
        })
    }
}

/// The error for one or more terrains with no price.
#[cold]
fn no_price(terrains: &[(&Terrain, Pos)]) -> Error {
    const SHOWN: usize = 8;
    let name = |(terrain, pos): &(&Terrain, Pos)| format!("{:?} at {pos}", terrain.to_string());
    let mut names: Vec<_> = terrains.iter().take(SHOWN).map(name).collect();
    if terrains.len() > SHOWN {
        names.push(format!("{} more", terrains.len() - SHOWN));
    }
    let message = format!("the profile has no price for terrain {}", names.join(", "));
    terrains
        .iter()
        .take(1)
        .fold(Error::new(ErrorKind::Unpriced, message), |error, first| error.at(first.1))
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Grid"))
            .field("width", &self.width())
            .field("height", &self.height())
            .field("floors", &self.floors())
            .field("origin", &self.origin())
            .field("layout", &self.layout())
            .field("wrap", &self.wrap())
            .field("profiles", &self.movers.len())
            .finish_non_exhaustive()
    }
}
