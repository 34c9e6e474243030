//! The options that shape a grid, and those that say how to read its file.

use gridway::GridBuilder;
use gridway_formats::ReadOptions;

use crate::choices::{LAYOUT, WRAP};
use crate::kind::Kind::{self, Choice, Flag, Integers, OrText, Text, Tuple, Whole};
use crate::kind::Span;
use crate::value::Value;

const COORDINATE: Kind = Whole(Span(-1e9, 1e9));
const ORIGIN: Kind = Tuple(&[COORDINATE, COORDINATE]);
const FLOORS: Kind = Whole(Span(1.0, gridway::MAX_FLOORS as f64));

options! { GRID;
    /// The shape of the cells; by default the file's, or squares.
    layout: Choice(&LAYOUT), for GridBuilder, ReadOptions => |grid, it| grid.layout(it.parse()?);
    /// Which opposite edges join; by default none.
    wrap: Choice(&WRAP), for GridBuilder, ReadOptions => |grid, it| grid.wrap(it.parse()?);
    /// The coordinates of the top left cell, in which every other cell is then named.
    origin: ORIGIN, for GridBuilder => |grid, it| grid.origin(it.pair());
    /// Reads the rows as this many floors of one size, floor 0 first. A cell then has a third coordinate.
    floors: FLOORS, for GridBuilder => |grid, it| grid.floors(it.count());
    /// Each cell's elevation, within ±30,000, by floors and then by rows.
    elevation: Integers, for GridBuilder => |grid, it| grid.elevation(it.integers().iter().copied());
}

options! { FILE;
    /// The coordinates of the top left cell, as `X,Y`; or `file`, to name cells as the editor does.
    origin: OrText(&ORIGIN), for ReadOptions => |file, it| file.option("origin", &spelled(it))?;
    /// Reads the rows as `N` floors, floor 0 first; or an editor's `layers`, or `layers:A,B`, as floors.
    floors: OrText(&FLOORS), for ReadOptions => |file, it| file.option("floors", &spelled(it))?;
    /// Where each cell's elevation is: a `FILE` of numbers or greys, `property:NAME` or `layer:NAME`.
    elevation: Text, for ReadOptions => |file, it| file.option("elevation", it.text())?;
    /// The file's format, if its name misleads: text, movingai, csv, tiled, ldtk or image.
    format: Text, for ReadOptions => |file, it| file.option("format", it.text())?;
    /// Which edges of a table hold row and column numbers: none, top, left or both.
    headers: Text, for ReadOptions => |file, it| file.option("headers", it.text())?;
    /// What a wall is in an editor's map: `layer:NAME`, `layer:NAME=1,3` or `property:NAME`.
    walls: Text, for ReadOptions => |file, it| file.walls(it.parse()?);
    /// The level of an LDtk project.
    level: Text, for ReadOptions => |file, it| file.level(it.text());
    /// Read each number of a CSV file as its price, and 0 or less as a wall.
    cost_values: Flag, for ReadOptions => |file, it| file.cost_values(it.flag());
}

/// A value as the readers' own text for it.
fn spelled(value: &Value) -> String {
    match value {
        Value::Whole(number) => number.to_string(),
        Value::List(pair) => format!("{},{}", pair[0].whole(), pair[1].whole()),
        _ => value.text().to_owned(),
    }
}
