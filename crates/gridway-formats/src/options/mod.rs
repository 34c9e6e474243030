//! What the caller says about a map that its file does not.

mod headers;
mod walls;
mod world;

use std::sync::Arc;

use gridway::{Grid, GridBuilder, Layout, Pos, Profile, ProfileId, Terrain, Wrap};

use crate::Format;
use crate::elevation::Elevations;
use crate::error::{Result, quoted, refuse};
pub use headers::Headers;
pub(crate) use walls::Rule;
pub use walls::Walls;
pub use world::{Elevation, Floors, Origin};
pub(crate) use world::{Source, Split};

/// How to read a map. An option that means nothing to the file's format is refused.
///
/// ```
/// use gridway::{Profile, Wrap};
/// use gridway_formats::ReadOptions;
///
/// let options = ReadOptions::default().wrap(Wrap::X).profile(Profile::new().cost('f', 2));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    pub(crate) layout: Option<Layout>,
    pub(crate) wrap: Wrap,
    pub(crate) profile: Profile,
    pub(crate) cost_values: bool,
    pub(crate) walls: Option<Walls>,
    pub(crate) level: Option<String>,
    pub(crate) format: Option<Format>,
    pub(crate) headers: Option<Headers>,
    pub(crate) origin: Option<Origin>,
    pub(crate) floors: Option<Split>,
    pub(crate) elevation: Option<Source>,
    /// The contents of the file that `elevation` names, once it is read.
    pub(crate) elevations: Option<Arc<Elevations>>,
}

/// What the caller's profile says about one terrain.
#[derive(Clone, Copy)]
pub(crate) struct Quote {
    /// It has an entry of its own.
    pub named: bool,
    /// It has an entry of its own, or `*` covers it.
    pub priced: bool,
    pub wall: bool,
}

impl ReadOptions {
    /// The shape of the cells. A hexagonal or staggered Tiled map brings its own, and refuses any other.
    pub fn layout(mut self, layout: Layout) -> Self {
        self.layout = Some(layout);
        self
    }

    /// Which opposite edges join.
    pub fn wrap(mut self, wrap: Wrap) -> Self {
        self.wrap = wrap;
        self
    }

    /// The grid's default profile, laid over the format's own prices and moves. Calls add up.
    pub fn profile(mut self, profile: Profile) -> Self {
        self.profile = self.profile.merge(profile);
        self
    }

    /// Reads each number in a CSV file as its own price, and 0 or less as a wall.
    pub fn cost_values(mut self, cost_values: bool) -> Self {
        self.cost_values = cost_values;
        self
    }

    /// What a wall is in a Tiled or LDtk map, in place of the file's own wall rules.
    pub fn walls(mut self, walls: Walls) -> Self {
        self.walls = Some(walls);
        self
    }

    /// The level of an LDtk project: its name, `World/Level`, or its `iid`.
    pub fn level(mut self, name: impl Into<String>) -> Self {
        self.level = Some(name.into());
        self
    }

    /// The file's format, where its name and contents would be taken for another.
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Which edges of a CSV table number or name its cells, and so are not part of the map.
    pub fn headers(mut self, headers: Headers) -> Self {
        self.headers = Some(headers);
        self
    }

    /// The coordinates of the top left cell, in place of (0, 0).
    pub fn origin(mut self, origin: impl Into<Origin>) -> Self {
        self.origin = Some(origin.into());
        self
    }

    /// Reads the map's rows, or a Tiled map's layers, as several floors.
    pub fn floors(mut self, floors: impl Into<Floors>) -> Self {
        self.floors = Some(floors.into().0);
        self
    }

    /// Gives the cells elevations, from a file of their own or from the map's.
    pub fn elevation(mut self, elevation: Elevation) -> Self {
        self.elevation = Some(elevation.0);
        self
    }

    /// Sets an option by its name, from text as the `gridway` command takes it: `walls`, `level`,
    /// `format`, `headers`, `origin`, `floors` or `elevation`.
    ///
    /// ```
    /// let options = gridway_formats::ReadOptions::default().option("walls", "layer:Rocks")?;
    /// # Ok::<(), gridway_formats::Error>(())
    /// ```
    pub fn option(self, name: &str, value: &str) -> Result<Self> {
        Ok(match name {
            "walls" => self.walls(value.parse()?),
            "level" => self.level(value),
            "format" => self.format(value.parse()?),
            "headers" => self.headers(value.parse()?),
            "origin" => self.origin(value.parse::<Origin>()?),
            "floors" => self.floors(value.parse::<Floors>()?),
            "elevation" => self.elevation(value.parse()?),
            _ => refuse!("{} is not an option for reading a map", quoted(name)),
        })
    }

    pub(crate) fn check_for(&self, format: Format) -> Result<()> {
        if self.headers.is_some() && format != Format::Csv {
            refuse!("--headers is for CSV and TSV files, and this map's format is {format}");
        }
        if self.walls.is_some() && !matches!(format, Format::Tiled | Format::Ldtk) {
            refuse!(
                "--walls is for Tiled and LDtk maps, and this map's format is {format}; \
                 name its walls with --costs TERRAIN=wall"
            );
        }
        if matches!(self.floors, Some(Split::Layers(_))) && format != Format::Tiled {
            refuse!("--floors layers is for Tiled maps, and this map's format is {format}");
        }
        match &self.elevation {
            Some(Source::Property(_)) if format != Format::Tiled => refuse!(
                "--elevation property:NAME is for Tiled maps, and this map's format is {format}"
            ),
            Some(Source::Layer(_)) if format != Format::Ldtk => refuse!(
                "--elevation layer:NAME is for LDtk projects, and this map's format is {format}"
            ),
            _ => {}
        }
        if self.level.is_some() && format != Format::Ldtk {
            refuse!("--level is for LDtk projects, and this map's format is {format}");
        }
        if self.cost_values && format != Format::Csv {
            refuse!(
                "--costs values is for CSV and TSV files, and this map's format is {format}; \
                 --format csv reads it as one"
            );
        }
        Ok(())
    }

    /// A builder whose default profile is the caller's, laid over the format's `own`.
    pub(crate) fn builder(&self, own: Profile) -> GridBuilder {
        let builder = Grid::builder().layout(self.layout.unwrap_or_default()).wrap(self.wrap);
        let mut builder = builder.origin(self.grid_origin(Pos::default()));
        if let Some(Split::Rows(floors)) = self.floors {
            builder = builder.floors(floors);
        }
        if let Some(elevations) = &self.elevations {
            builder = builder.elevation(elevations.values.iter().copied());
        }
        builder.profile(own.merge(self.profile.clone()))
    }

    /// The grid's origin, for a file whose own is `own`.
    pub(crate) fn grid_origin(&self, own: Pos) -> Pos {
        self.origin.map_or(Pos::default(), |origin| origin.0.unwrap_or(own))
    }

    /// Asks the engine how the caller's profile prices each terrain, so that its rules of
    /// precedence are not repeated here. Only an entry by name overrides a terrain's own price.
    pub(crate) fn quotes(&self, terrains: &[Terrain]) -> Result<Vec<Quote>> {
        let mut quotes = Vec::with_capacity(terrains.len());
        for terrains in terrains.chunks(4096) {
            let mut rows = Vec::new();
            for terrain in terrains {
                let own = |price| terrain.clone().with_price(price);
                rows.extend([terrain.clone(), own(1.0)?, own(2.0)?]);
            }
            let grid = Grid::builder().profile(self.profile.clone()).from_terrain(3, rows)?;
            quotes.extend((0..terrains.len()).map(|y| {
                let price = |x: usize| grid.price((x, y), ProfileId::DEFAULT).ok();
                let plain = price(0);
                Quote {
                    named: price(1) == price(2),
                    priced: plain.is_some(),
                    wall: plain == Some(None),
                }
            }));
        }
        Ok(quotes)
    }
}
