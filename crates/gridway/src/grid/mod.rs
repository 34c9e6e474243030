//! The public grid: it owns the cells, the profiles and their indexes, and keeps them in step.

pub(crate) mod barriers;
pub(crate) mod builder;
mod edit;
pub(crate) mod prepare;

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::accel::Indexes;
use crate::accel::World;
use crate::accel::regions::survey;
use crate::cells::Cells;
use crate::cells::shape::Cell;
use crate::profile::builder::{Profile, ProfileId, Rules};
use crate::profile::view::View;
use crate::types::choices::{Layout, Wrap};
use crate::types::cost::{Cost, STRAIGHT};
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
    stamp: Stamp,
}

/// One profile's share of a grid.
#[derive(Clone)]
struct Mover {
    view: View,
    indexes: Indexes,
}

impl Mover {
    fn new(cells: &Cells, profile: Profile) -> Result<Self> {
        let view = View::new(cells, profile)?;
        Ok(Self { indexes: Indexes::new(&view.board), view })
    }
}

/// Names one state of one grid. Two grids share a stamp only while one is an unedited clone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp(u64);

impl Stamp {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Grid {
    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.cells.shape.width as u32
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.cells.shape.height as u32
    }

    /// The shape of the cells.
    pub fn layout(&self) -> Layout {
        self.cells.shape.layout
    }

    /// Which edges join.
    pub fn wrap(&self) -> Wrap {
        self.cells.shape.wrap
    }

    /// Whether a cell is on the map.
    pub fn contains(&self, pos: impl Into<Pos>) -> bool {
        self.cells.shape.contains(pos.into())
    }

    /// What a cell holds.
    pub fn terrain(&self, pos: impl Into<Pos>) -> Result<&Terrain> {
        let palette = &self.cells.terrain;
        Ok(palette.terrain(palette.swatch(self.cell(pos)?)))
    }

    /// The terrains on the map, each with its number of cells.
    pub fn terrains(&self) -> Vec<(&Terrain, usize)> {
        let palette = &self.cells.terrain;
        palette.in_use().map(|swatch| (palette.terrain(swatch), palette.count(swatch))).collect()
    }

    /// A cell's price for a profile, which is the cost of a straight step into it; none for a wall.
    pub fn price(&self, pos: impl Into<Pos>, profile: ProfileId) -> Result<Option<Cost>> {
        let pos = pos.into();
        let ground = self.mover(profile)?.view.ground(&self.cells, self.cell(pos)?);
        if ground.unpriced {
            return Err(no_price(&[(self.terrain(pos)?, pos)]));
        }
        Ok((ground.price != 0).then_some(Cost(u64::from(ground.price) * STRAIGHT)))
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
            firsts.map(|(cell, swatch)| (palette.terrain(swatch), self.cells.shape.pos(cell)));
        Ok(named.take(prices.unpriced).collect())
    }

    /// The movement rules in force for a profile.
    pub fn rules(&self, profile: ProfileId) -> Result<Rules> {
        Ok(self.mover(profile)?.view.rules)
    }

    /// How many separate areas a profile's open positions form. A step or link in either direction
    /// joins two. This walks the whole map.
    pub fn regions(&self, profile: ProfileId) -> Result<usize> {
        Ok(survey(&self.world(profile)?.view.board, true).1.len())
    }

    /// The steps between two cells on open ground: with the layout, wrap and moves, but no terrain,
    /// fences or links. `within`, `attack` and `zoc` count these.
    pub fn open_steps(
        &self,
        a: impl Into<Pos>,
        b: impl Into<Pos>,
        profile: ProfileId,
    ) -> Result<u32> {
        let (shape, metric) = (&self.cells.shape, self.mover(profile)?.view.board.step_metric());
        Ok(metric.between(shape.pos(self.cell(a)?), shape.pos(self.cell(b)?)) as u32)
    }

    /// The legal steps from a position, links included, each with its cost.
    ///
    /// ```
    /// use gridway::{Grid, ProfileId};
    /// let steps = Grid::from_text(".3\n#.")?.neighbors((0, 0), ProfileId::DEFAULT)?;
    /// assert_eq!(format!("{steps:?}"), "[((1, 0), 3)]");
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn neighbors(&self, pos: impl Into<Pos>, profile: ProfileId) -> Result<Vec<(Pos, Cost)>> {
        let (steps, mut found) = (self.world(profile)?.view.board.steps(), Vec::new());
        steps.each(self.cell(pos)?, |to, cost, _| {
            found.push((self.cells.shape.pos(to), Cost(cost)))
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
        Ok(self.world(profile)?.view.sees(&self.cells, self.cell(a)?, self.cell(b)?))
    }

    /// The grid as a profile sees it, if that profile can answer questions.
    #[inline]
    pub(crate) fn world(&self, profile: ProfileId) -> Result<World<'_>> {
        let Mover { view, indexes } = self.mover(profile)?;
        if view.prices.unpriced > 0 {
            return Err(no_price(&self.unpriced(profile)?));
        }
        Ok(World { cells: &self.cells, view, indexes })
    }

    pub(crate) fn stamp(&self) -> Stamp {
        self.stamp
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
            .field("layout", &self.layout())
            .field("wrap", &self.wrap())
            .field("profiles", &self.movers.len())
            .finish_non_exhaustive()
    }
}
