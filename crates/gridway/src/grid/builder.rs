//! The ways to make a grid.

use super::{Grid, Mover, Stamp};
use crate::cells::layer::Layer;
use crate::cells::palette::Palette;
use crate::cells::shape::{Dimensions, MAX_CELLS, MAX_SIDE, Shape, check_size};
use crate::cells::{Cells, check_elevation, text};
use crate::memory;
use crate::profile::builder::Profile;
use crate::types::choices::{Layout, Wrap};
use crate::types::error::{Error, ErrorKind, Result};
use crate::types::pos::Pos;
use crate::types::terrain::Terrain;

/// A grid's layout, floors, default profile and so on, waiting for its cells.
///
/// ```
/// use gridway::{Grid, Moves, Profile};
/// let tiles = [0, 0, 7, 0, 1, 0];
/// let walker = Profile::new().moves(Moves::Eight).cost(0, 1).cost(7, 4).wall(1);
/// let grid = Grid::builder().profile(walker).from_terrain(3, tiles)?;
/// assert_eq!(grid.height(), 2);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GridBuilder {
    layout: Layout,
    wrap: Wrap,
    origin: Pos,
    floors: Option<u32>,
    elevation: Option<Vec<i32>>,
    profile: Profile,
}

impl GridBuilder {
    /// Squares (the default), hexagons or diamonds.
    pub fn layout(mut self, layout: Layout) -> Self {
        self.layout = layout;
        self
    }

    /// Which edges join.
    pub fn wrap(mut self, wrap: Wrap) -> Self {
        self.wrap = wrap;
        self
    }

    /// The coordinates of the top left cell, each within ±10^9. Every cell in a question, an answer
    /// or a message is in these coordinates, and so is the parity of shifted rows.
    pub fn origin(mut self, origin: impl Into<Pos>) -> Self {
        self.origin = origin.into();
        self
    }

    /// Reads the rows as this many floors of one size, from 1 to 1,024, floor 0 first.
    ///
    /// ```
    /// use gridway::{Grid, Profile};
    /// let walker = Profile::new().cost('<', 1).stairs(['<']);
    /// let house = Grid::builder().floors(2).profile(walker).from_text("..<\n\n..<")?;
    /// assert_eq!(house.path((0, 0, 0), (0, 0, 1))?.cells().len(), 6);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn floors(mut self, floors: u32) -> Self {
        self.floors = Some(floors);
        self
    }

    /// Each cell's elevation, within ±30,000, by floors and then by rows.
    pub fn elevation(mut self, elevations: impl IntoIterator<Item: Into<i32>>) -> Self {
        self.elevation =
            Some(elevations.into_iter().take(MAX_CELLS as usize + 1).map(Into::into).collect());
        self
    }

    /// The default profile. A second call is laid over the first.
    pub fn profile(mut self, profile: Profile) -> Self {
        self.profile = self.profile.merge(profile);
        self
    }

    /// A grid with one cell for each character.
    ///
    /// Unless the profile says otherwise, `.`, space, `S` and `G` cost 1, `#`, `%` and `█` are
    /// walls, and `1` to `9` cost that number. A byte order mark, CRLF and blank lines at either end
    /// make no difference. Short rows are filled with spaces if any row holds a space, and refused
    /// if none does. An empty line may part each floor from the next.
    pub fn from_text(mut self, map: &str) -> Result<Grid> {
        let (width, rows, characters) = text::read(map, self.floor_count())?;
        let shape = self.shape_of_rows(width, rows)?;
        reserve(shape.len())?;
        self.profile = Profile::for_text().merge(self.profile);
        self.build(shape, Palette::new(characters.map(Terrain::from)))
    }

    /// A grid of any terrain, such as a game's own tile ids, given by rows. The profile prices them.
    pub fn from_terrain(
        self,
        width: u32,
        cells: impl IntoIterator<Item: Into<Terrain>>,
    ) -> Result<Grid> {
        let (cells, columns) = (cells.into_iter(), u64::from(width));
        let floors = self.floor_count();
        let across_floors = columns * u64::from(floors);
        check_size(
            columns,
            (cells.size_hint().0 as u64).div_ceil(across_floors.max(1)).max(1),
            floors,
        )?;
        reserve(cells.size_hint().0)?;
        let most = (across_floors * u64::from(MAX_SIDE)).min(MAX_CELLS) as usize;
        let terrain = Palette::new(cells.take(most + 1).map(Into::into));
        let shape = self.shape_of_cells(width, terrain.len())?;
        self.build(shape, terrain)
    }

    /// A grid whose cells, given by rows, are each an index into `palette`. This is faster than
    /// [`from_terrain`](Self::from_terrain) where terrains have long names or prices of their own.
    ///
    /// ```
    /// let grid = gridway::Grid::builder().from_palette(2, &["mud".into(), "ice".into()], [1, 0])?;
    /// assert_eq!(grid.terrain((0, 0))?.to_string(), "ice");
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn from_palette(
        self,
        width: u32,
        palette: &[Terrain],
        cells: impl IntoIterator<Item = usize, IntoIter: ExactSizeIterator>,
    ) -> Result<Grid> {
        let cells = cells.into_iter();
        let shape = self.shape_of_cells(width, cells.len())?;
        reserve(shape.len())?;
        let terrain = Palette::from_indices(palette, cells).map_err(|index| {
            Error::bad_value(format!("a palette of {} has no terrain {index}", palette.len()))
        })?;
        self.build(shape, terrain)
    }

    /// A grid of prices, given by rows. Zero, a negative number or infinity is a wall.
    pub fn from_costs(self, width: u32, prices: impl IntoIterator<Item = f64>) -> Result<Grid> {
        let mut refusal = None;
        let terrain = prices.into_iter().enumerate().map(|(index, price)| {
            Terrain::from_price(price).unwrap_or_else(|error| {
                refusal.get_or_insert((index, error));
                Terrain::from('#')
            })
        });
        let grid = self.from_terrain(width, terrain)?;
        let Some((index, error)) = refusal else { return Ok(grid) };
        let pos = grid.cells.shape.name(index as u32);
        Err(Error::bad_value(format!("cell {pos}: {error}")).at(pos))
    }

    /// A grid whose terrain a closure gives, cell by cell. `height` is that of one floor.
    pub fn from_fn<T: Into<Terrain>>(
        self,
        width: u32,
        height: u32,
        terrain: impl FnMut(Pos) -> T,
    ) -> Result<Grid> {
        let shape = self.shape(width, height)?;
        reserve(shape.len())?;
        let cells = (0..shape.len() as u32).map(|cell| shape.name(cell));
        self.build(shape, Palette::new(cells.map(terrain).map(Into::into)))
    }

    fn floor_count(&self) -> u32 {
        self.floors.unwrap_or(1)
    }

    fn shape(&self, width: u32, height: u32) -> Result<Shape> {
        let Self { layout, wrap, origin, .. } = *self;
        Shape::new(Dimensions { width, height, floors: self.floor_count(), layout, wrap, origin })
    }

    /// The shape that has this many cells on all its floors together.
    fn shape_of_cells(&self, width: u32, count: usize) -> Result<Shape> {
        let (count, columns, floors) = (count as u64, u64::from(width), self.floor_count());
        check_size(columns, count.div_ceil((columns * u64::from(floors)).max(1)), floors)?;
        if !count.is_multiple_of(columns) {
            let message = format!("the map is ragged: {count} cells do not fill rows of {width}");
            return Err(Error::new(ErrorKind::BadMap, message));
        }
        self.shape_of_rows(width, (count / columns) as u32)
    }

    /// The shape that has this many rows on all its floors together.
    fn shape_of_rows(&self, width: u32, rows: u32) -> Result<Shape> {
        let floors = self.floor_count();
        if !rows.is_multiple_of(floors) {
            let message = format!("the map's {rows} rows do not make {floors} floors of one size");
            return Err(Error::new(ErrorKind::BadMap, message));
        }
        self.shape(width, rows / floors)
    }

    fn build(self, shape: Shape, terrain: Palette) -> Result<Grid> {
        let mut cells = Cells::new(shape, terrain);
        if let Some(elevations) = self.elevation {
            if elevations.len() != shape.len() {
                let (given, needed) = (elevations.len(), shape.len());
                let message = format!("elevation has {given} values for the map's {needed} cells");
                return Err(Error::new(ErrorKind::BadMap, message));
            }
            let checked =
                (0..).zip(elevations).map(|(cell, value)| check_elevation(value, &shape, cell));
            cells.elevations = Layer::new(checked.collect::<Result<_>>()?);
        }
        let movers = vec![Mover::new(&cells, self.profile)?];
        Ok(Grid { cells, movers, names: Default::default(), stamp: Stamp::fresh() })
    }
}

/// Refuses a map that will not fit, before its cells are read.
fn reserve(cells: usize) -> Result<()> {
    memory::reserve(cells.saturating_mul(size_of::<u16>() + Mover::BYTES_PER_CELL), "this map")
}

impl Grid {
    /// Starts a grid with a layout, wrap or default profile of your choosing.
    pub fn builder() -> GridBuilder {
        GridBuilder::default()
    }

    /// [`GridBuilder::from_text`] on squares with four moves.
    pub fn from_text(map: &str) -> Result<Self> {
        Self::builder().from_text(map)
    }

    /// [`GridBuilder::from_terrain`] on squares with four moves. Nothing has a price until
    /// [`Grid::update_profile`] or [`Grid::add_profile`] gives one.
    pub fn from_terrain(width: u32, cells: impl IntoIterator<Item: Into<Terrain>>) -> Result<Self> {
        Self::builder().from_terrain(width, cells)
    }

    /// [`GridBuilder::from_costs`] on squares with four moves.
    ///
    /// ```
    /// let grid = gridway::Grid::from_costs(3, [1.0, 0.5, 2.0])?;
    /// assert_eq!(grid.path((0, 0), (2, 0))?.cost().unwrap().as_f64(), 2.5);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn from_costs(width: u32, prices: impl IntoIterator<Item = f64>) -> Result<Self> {
        Self::builder().from_costs(width, prices)
    }

    /// [`GridBuilder::from_fn`] on squares with four moves. As with [`Grid::from_terrain`], only a
    /// terrain that carries a price has one at first.
    pub fn from_fn<T: Into<Terrain>>(
        width: u32,
        height: u32,
        terrain: impl FnMut(Pos) -> T,
    ) -> Result<Self> {
        Self::builder().from_fn(width, height, terrain)
    }
}
