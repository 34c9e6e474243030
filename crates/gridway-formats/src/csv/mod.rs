//! CSV and TSV tables, whose cells' texts are the terrains.

mod frame;
mod headers;
mod table;

use gridway::{Profile, Terrain};

use crate::elevation::{self, Elevations};
use crate::error::{Error, Result, listed, quoted};
use crate::{Format, Map, ReadOptions, memory};
use table::{Entry, Table};

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Map> {
    let mut table = Table::parse(text)?;
    let mut terrains: Vec<Terrain> = table.texts.iter().map(|text| text.as_str().into()).collect();
    let named: Vec<bool> = options.quotes(&terrains)?.iter().map(|quote| quote.named).collect();
    let mut warnings = Vec::new();
    headers::strip(&mut table, &named, options.headers, &mut warnings)?;
    frame::crop(&mut table, &named, &mut warnings)?;

    let unnamed = table.entries().filter(|entry| !named[entry.index]).collect();
    let unnamed = respell(unnamed, &mut terrains, options, &mut warnings)?;
    let (profile, rule) = match options.cost_values {
        true => {
            (price_by_value(&table, &unnamed)?, "each number is its price, and 0 or less is a wall")
        }
        false => (Profile::new(), "only the terrains that --costs makes walls"),
    };
    if let Some(Entry { line, text, .. }) = unnamed.iter().find(|entry| is_flipped_tile(entry.text))
    {
        warnings.push(format!(
            "line {line}: {} looks like a flipped Tiled tile, and is a terrain apart from the \
             unflipped one; read the Tiled map itself to have them agree",
            quoted(text)
        ));
    }

    let grid = options.builder(profile).from_palette(table.width(), &terrains, table.cells())?;
    let mut map = Map::new(grid, Format::Csv, rule);
    map.lines = table.rows.iter().map(|row| row.line).collect();
    map.warnings = warnings;
    Ok(map)
}

/// Reads a table of whole numbers.
pub(crate) fn elevations(text: &str) -> Result<Elevations> {
    let mut table = Table::parse(text)?;
    let (named, mut warnings) = (vec![false; table.texts.len()], Vec::new());
    // A column that counts up may as well be a ramp, so only certain headers come off.
    let certain = headers::certain(&table, &named);
    headers::strip(&mut table, &named, Some(certain), &mut warnings)?;
    frame::crop(&mut table, &named, &mut warnings)?;
    let mut of_texts = vec![0; table.texts.len()];
    for Entry { index, text, line } in table.entries() {
        let number = number(text).filter(|_| !may_be_grouped(text));
        of_texts[index] = elevation::checked(number, text).map_err(|error| error.on_line(line))?;
    }
    let mut values = memory::with_room(table.cells().len())?;
    values.extend(table.cells().map(|cell| of_texts[cell]));
    Ok(Elevations { width: table.width(), values, warnings })
}

/// Finds near misses, which `*` would take without a word. A price for 1 is meant for 1.0 and 1e0
/// too; a price for x may or may not be meant for X. Returns the entries that are still unnamed.
fn respell<'a>(
    mut entries: Vec<Entry<'a>>,
    terrains: &mut [Terrain],
    options: &ReadOptions,
    warnings: &mut Vec<String>,
) -> Result<Vec<Entry<'a>>> {
    // Adding 0 turns -0 into 0.
    let plain =
        |text: &str| number(text).map_or_else(|| text.to_lowercase(), |n| (n + 0.0).to_string());
    let plain: Vec<Terrain> = entries.iter().map(|entry| plain(entry.text).into()).collect();
    let mut spellings = options.quotes(&plain)?.into_iter().zip(plain);
    let mut doubtful = Vec::new();
    entries.retain(|entry| match spellings.next().filter(|(quote, _)| quote.named) {
        Some((_, plain)) if number(entry.text).is_some() => {
            terrains[entry.index] = plain;
            false
        }
        Some(_) => {
            doubtful.push(format!("{} (line {})", quoted(entry.text), entry.line));
            true
        }
        None => true,
    });
    if !doubtful.is_empty() {
        let found = listed(doubtful);
        warnings.push(format!("the price of a name in lower case does not cover {found}"));
    }
    Ok(entries)
}

/// The profile in which each number is its own price.
fn price_by_value(table: &Table, entries: &[Entry]) -> Result<Profile> {
    let is_decimal =
        |text: &str| text.contains(',') && number(text).is_some() && !may_be_grouped(text);
    let decimal_commas = table.texts.iter().any(|text| is_decimal(text));
    // Whole numbers that are not on the map yet may come with an edit.
    let mut profile = (1..=1000).fold(Profile::new().wall(0).wall(-1), |all, n| all.cost(n, n));
    for &Entry { text, line, .. } in entries {
        let place = |error: Error| error.at(format_args!("line {line}: the cell {}", quoted(text)));
        match number(text) {
            None => {}
            Some(_) if !decimal_commas && may_be_grouped(text) => {
                return Err(place(Error::new(
                    "its comma may mark decimals or thousands; leave it out",
                )));
            }
            Some(value) if value <= 0.0 || value == f64::INFINITY => profile = profile.wall(text),
            Some(value) => {
                Terrain::from_price(value).map_err(|error| place(error.into()))?;
                profile = profile.cost(text, value);
            }
        }
    }
    Ok(profile)
}

/// Tiled's CSV export keeps the flip bits, the top four of 32, in a tile's number.
fn is_flipped_tile(text: &str) -> bool {
    text.parse::<i64>().is_ok_and(|id| (1 << 28..1 << 32).contains(&id.unsigned_abs()))
}

/// A cell's value, with a decimal point or a decimal comma.
fn number(text: &str) -> Option<f64> {
    text.replacen(',', ".", 1).parse().ok().filter(|value: &f64| !value.is_nan())
}

/// Whether this is 1,000 or the like, which is a thousand in some countries and one in others.
fn may_be_grouped(text: &str) -> bool {
    text.split_once(',').is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len()) && !whole.starts_with(['0', '-']) && rest.len() == 3
    })
}
