//! The public items for reading a map's format, headers, origin, floors and elevation.

use std::fmt::Debug;
use std::hash::Hash;
use std::path::PathBuf;
use std::str::FromStr;

use gridway::{ErrorKind, Grid, GridBuilder, Pos, Terrain};
use gridway_formats::*;

use crate::Plain;

methods! {
    ReadOptions:
    fn format(it: ReadOptions, format: Format) -> ReadOptions;
    fn headers(it: ReadOptions, headers: Headers) -> ReadOptions;
    fn origin(it: ReadOptions, origin: impl Into<Origin>) -> ReadOptions;
    fn floors(it: ReadOptions, floors: impl Into<Floors>) -> ReadOptions;
    fn elevation(it: ReadOptions, elevation: Elevation) -> ReadOptions;
    fn option(it: ReadOptions, name: &str, value: &str) -> Result<ReadOptions, Error>;
}

methods! {
    Map:
    fn origin_note(it: &Map) -> Option<String>;
    fn placement(it: &Map) -> Placement;
}

methods! {
    Placement:
    fn cell_at(it: &Placement, pixel: (f64, f64)) -> Option<Pos>;
    fn center(it: &Placement, cell: impl Into<Pos>) -> (f64, f64);
}

methods! {
    Elevation:
    fn file(path: impl Into<PathBuf>) -> Elevation;
}

methods! {
    Error:
    fn kind(it: &Error) -> ErrorKind;
}

methods! {
    Scenario:
    fn open_water(it: &Scenario, map: &mut Map) -> Result<(), Error>;
}

methods! {
    GridBuilder:
    fn from_palette(
        it: GridBuilder,
        width: u32,
        palette: &[Terrain],
        cells: impl IntoIterator<Item = usize, IntoIter: ExactSizeIterator>
    ) -> gridway::Result<Grid>;
}

const _: Format = Format::Saved;
const _: Origin = Origin::FILE;
const _: [Headers; 4] = [Headers::None, Headers::Top, Headers::Left, Headers::Both];

traits!([Elevation, Floors, Headers, Origin, Placement]: Plain + Clone + Debug);
traits!([Elevation, Floors, Format, Headers, Origin]: Eq + FromStr<Err = Error>);
traits!([Headers]: Copy + Hash);
traits!([Origin]: Copy + From<Pos> + From<(i32, i32)>);
traits!([Floors]: From<u32>);
traits!([Placement]: Copy);
