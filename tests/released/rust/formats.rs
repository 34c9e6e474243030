//! Every public item of `gridway-formats`.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::path::Path;
use std::str::FromStr;

use gridway::{Cost, Grid, Layout, Pos, Profile, Wrap};
use gridway_formats::*;

use crate::Plain;

fn loads(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Map, Error> {
    load(path, options)
}

fn reads(
    file_name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    open: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Map, Error> {
    read(file_name, bytes, options, open)
}

methods! {
    Map:
    fn check_prices(it: &Map) -> Result<(), Error>;
    fn line_of(it: &Map, cell: impl Into<Pos>) -> Option<usize>;
    fn check_questions(it: &Map) -> Result<(), Error>;
    fn cell_at(it: &Map, pixel: (f64, f64)) -> Option<Pos>;
    fn center(it: &Map, cell: impl Into<Pos>) -> (f64, f64);
}

methods! {
    ReadOptions:
    fn layout(it: ReadOptions, layout: Layout) -> ReadOptions;
    fn wrap(it: ReadOptions, wrap: Wrap) -> ReadOptions;
    fn profile(it: ReadOptions, profile: Profile) -> ReadOptions;
    fn cost_values(it: ReadOptions, cost_values: bool) -> ReadOptions;
    fn walls(it: ReadOptions, walls: Walls) -> ReadOptions;
    fn level(it: ReadOptions, name: impl Into<String>) -> ReadOptions;
}

methods! {
    Scenario:
    fn load(path: impl AsRef<Path>) -> Result<Scenario, Error>;
    fn parse(text: &str) -> Result<Scenario, Error>;
    fn check(it: &Scenario, grid: &Grid) -> Result<(), Error>;
    fn queries(it: &Scenario) -> &[ScenarioQuery];
}

methods! {
    ScenarioQuery:
    fn matches(it: &ScenarioQuery, cost: Option<Cost>) -> bool;
}

fields! {
    Map {
        grid: Grid,
        format: Format,
        wall_rule: String,
        warnings: Vec<String>,
        tile_size: Option<(u32, u32)>,
        origin: (i32, i32),
        start: Option<Pos>,
        goal: Option<Pos>
    }
    ScenarioQuery { line: usize, from: Pos, to: Pos, length: f64 }
}

traits!([Error, Format, Map, ReadOptions, Scenario, ScenarioQuery, Walls]: Plain + Clone + Debug);
traits!([Error]: Eq + std::error::Error + From<gridway::Error>);
traits!([Format]: Copy + Eq + Hash + Display);
traits!([ReadOptions]: Default);
traits!([ScenarioQuery]: PartialEq);
traits!([Walls]: Eq + Display + FromStr<Err = Error>);

#[test]
fn formats_keep_their_names() {
    use Format::*;
    let names = [Text, MovingAi, Csv, Tiled, Ldtk, Image].map(|format| format.to_string());
    assert_eq!(names, ["text", "movingai", "csv", "tiled", "ldtk", "image"]);
}
