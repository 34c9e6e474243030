//! Moving AI scenario files: pairs of cells, each with the published length of its shortest path.

use std::path::Path;

use gridway::{Cost, Grid, Pos, Profile, ProfileId, Terrain, Transition};

use crate::error::{Error, quoted, refuse};
use crate::{Format, Map, files};

/// The queries of a Moving AI scenario file.
///
/// ```
/// use gridway::Grid;
/// use gridway_formats::Scenario;
///
/// let grid = Grid::from_text("...\n...")?;
/// let scenario = Scenario::parse("version 1\n0 hall.map 3 2 0 0 2 0 2.00")?;
/// scenario.check(&grid)?;
/// for query in scenario.queries() {
///     assert!(query.matches(grid.path(query.from, query.to)?.cost()));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scenario {
    file_name: Option<String>,
    queries: Vec<ScenarioQuery>,
}

/// One line of a scenario file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScenarioQuery {
    /// Its line in the file, from 1.
    pub line: usize,
    /// The start.
    pub from: Pos,
    /// The goal.
    pub to: Pos,
    /// The published length. Between two different cells, 0 means that there is no path.
    pub length: f64,
    /// One unit of the length's last printed digit.
    precision: f64,
    map_size: (u32, u32),
}

const MAX_QUERIES: usize = 1 << 22;

impl Scenario {
    /// Reads the scenario file at `path`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let file_name = path.as_ref().display().to_string();
        let bytes = files::read_named(path.as_ref()).map_err(|error| error.at(&file_name))?;
        let parsed = files::decode(&bytes).and_then(|text| Self::parse(&text));
        let queries = parsed.map_err(|error| error.at(&file_name))?.queries;
        Ok(Self { file_name: Some(file_name), queries })
    }

    /// Reads the text of a scenario file. One with no queries is refused.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut queries = Vec::new();
        for (number, line) in files::lines(text) {
            let mut words = line.split_whitespace();
            match (words.next(), words.next(), words.next()) {
                (None, ..) | (Some("version"), Some("1" | "1.0"), None) => {}
                (Some("version"), Some(version), None) => {
                    refuse!("line {number}: only version 1 is read, not {}", quoted(version))
                }
                _ if queries.len() == MAX_QUERIES => {
                    refuse!("line {number}: too many queries: the limit is {MAX_QUERIES}")
                }
                _ => {
                    queries.push(ScenarioQuery::parse(number, line).map_err(|e| e.on_line(number))?)
                }
            }
        }
        if queries.is_empty() {
            refuse!("the scenario is empty: it holds no queries");
        }
        Ok(Self { file_name: None, queries })
    }

    /// Lets the queries that start in the water of a Moving AI map move there: `W` then costs 1,
    /// and is entered only from `W`. Without such queries it stays a wall, which is the same to
    /// the rest, and faster.
    pub fn open_water(&self, map: &mut Map) -> Result<(), Error> {
        let (grid, water) = (&mut map.grid, Terrain::from('W'));
        let is_afloat = |query: &ScenarioQuery| {
            grid.terrain(query.from) == Ok(&water)
                && grid.price(query.from, ProfileId::DEFAULT) == Ok(None)
        };
        if map.format == Format::MovingAi && self.queries.iter().any(is_afloat) {
            let shores = [Transition::wall('*', 'W'), Transition::new('W', 'W', 1)];
            grid.update_profile(
                ProfileId::DEFAULT,
                Profile::new().cost('W', 1).transitions(shores),
            )?;
        }
        Ok(())
    }

    /// Fails if the file is for another map: one of another size, or with a wall at an end of a
    /// path that is said to exist.
    pub fn check(&self, grid: &Grid) -> Result<(), Error> {
        let check = |query: &ScenarioQuery| query.check(grid).map_err(|e| e.on_line(query.line));
        self.queries.iter().try_for_each(check).map_err(|error| match &self.file_name {
            Some(name) => error.at(name),
            None => error,
        })
    }

    /// The queries, in the file's order.
    pub fn queries(&self) -> &[ScenarioQuery] {
        &self.queries
    }
}

impl ScenarioQuery {
    /// Whether a path's cost, `None` for no path, agrees with the published length.
    ///
    /// It may differ by one unit of the last digit printed (0.01 for a whole number) plus 1e-8 of
    /// the length.
    pub fn matches(&self, cost: Option<Cost>) -> bool {
        if self.length == 0.0 && self.from != self.to {
            return cost.is_none();
        }
        let tolerance = self.precision + 1e-8 * self.length;
        cost.is_some_and(|cost| (cost.as_f64() - self.length).abs() <= tolerance)
    }

    fn parse(line: usize, text: &str) -> Result<Self, Error> {
        // The map's name may hold spaces, so the numbers are counted from the end.
        let fields: Vec<_> = text.split_whitespace().rev().take(9).collect();
        let [length, to_y, to_x, from_y, from_x, height, width, _, _] = fields[..] else {
            refuse!(
                "a query has 9 fields (bucket, map, width, height, start x and y, goal x and y, \
                 length), and this line has {}",
                fields.len()
            );
        };
        let whole = |field: &str, what: &str| match field.parse::<u16>() {
            Ok(number) => Ok(u32::from(number)),
            Err(_) => {
                refuse!("the {what} is {}, not a whole number from 0 to 65535", quoted(field))
            }
        };
        let map_size = (whole(width, "width")?, whole(height, "height")?);
        let from = (whole(from_x, "start's x")?, whole(from_y, "start's y")?).into();
        let to = (whole(to_x, "goal's x")?, whole(to_y, "goal's y")?).into();
        let Some(value) = length.parse().ok().filter(|n: &f64| n.is_finite() && *n >= 0.0) else {
            refuse!("the length is {}, not a number from 0 up", quoted(length));
        };
        Ok(Self { line, from, to, length: value, precision: precision(length), map_size })
    }

    fn check(&self, grid: &Grid) -> Result<(), Error> {
        let (width, height) = self.map_size;
        if self.map_size != (grid.width(), grid.height()) {
            refuse!(
                "the scenario is for another map: one of {width} x {height} cells, not {} x {}",
                grid.width(),
                grid.height()
            );
        }
        for (end, cell) in [("start", self.from), ("goal", self.to)] {
            if !grid.contains(cell) {
                refuse!("the {end} {cell} is off the map, which is {width} x {height}");
            }
            if self.length > 0.0 && grid.price(cell, ProfileId::DEFAULT)?.is_none() {
                refuse!("the {end} {cell} is a wall, so the scenario is for another map");
            }
        }
        Ok(())
    }
}

fn precision(number: &str) -> f64 {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let place = exponent.parse::<f64>().unwrap_or(0.0) - decimals as f64;
    if place < 0.0 { 10f64.powf(place) } else { 0.01 }
}
