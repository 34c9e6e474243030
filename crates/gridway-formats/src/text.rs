//! Text maps. The engine reads the cells; this finds the lines that they stand on, and the ends.

use gridway::{MAX_SIDE, Profile};

use crate::error::{Error, Result, refuse};
use crate::projection::Coords;
use crate::{Format, Map, ReadOptions, files, limits, memory};

/// Blank lines round a map are not rows, so the limit on its height does not bound them.
const MAX_LINES: u64 = 1 << 20;

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Map> {
    if memory::count(text, b'\n').max(memory::count(text, b'\r')) >= MAX_LINES {
        refuse!("the map is too large: the limits are {MAX_SIDE} rows and {MAX_LINES} lines");
    }
    check_memory(text)?;
    let doubt = if options.format.is_none() { check_not_table(text, options)? } else { None };
    let grid = options.builder(Profile::new()).from_text(text)?;
    let (width, height) = (grid.width() as usize, grid.height() as usize);
    // The engine drops blank lines above the map, but keeps a full row of spaces.
    let is_blank = |line: &str| line.trim().is_empty() && line.chars().count() != width;
    let lines = files::lines(text).skip_while(|(_, line)| is_blank(line));
    // Only empty lines between floors can make the map run on past its count of rows.
    let count = height * grid.floors() as usize;
    let pitch = height + usize::from(lines.clone().skip(count).any(|(_, line)| !is_blank(line)));
    let rows = lines.enumerate().filter(|(index, _)| index % pitch < height).take(count);
    let rows = rows.map(|(_, row)| row);

    let mut map = Map::new(grid, Format::Text, "'#', '%' and '█' are walls");
    map.warnings.extend(doubt);
    map.lines = rows.clone().map(|(number, _)| number).collect();
    // Stray spaces at the ends of lines would open a way round the map's outer wall.
    let last_cells =
        rows.clone().filter_map(|(number, row)| Some((number, row.chars().nth(width - 1)?)));
    if let Some((line, _)) = last_cells.clone().next()
        && last_cells.into_iter().all(|(_, cell)| cell == ' ')
    {
        map.warnings.push(format!(
            "line {line} ends in a space, which gives the map a last column of open cells"
        ));
    }
    let only = |mark: char| {
        let mut holders = rows.clone().enumerate().filter(|(_, (_, row))| row.contains(mark));
        let (y, (_, row)) = holders.next()?;
        let (before, after) = row.split_once(mark)?;
        let alone = !after.contains(mark) && holders.next().is_none();
        alone.then(|| map.placement.cell(Coords { x: before.chars().count() as i64, y: y as i64 }))
    };
    (map.start, map.goal) = (only('S'), only('G'));
    Ok(map)
}

/// Short rows are filled, so a small file may hold a large map.
fn check_memory(text: &str) -> Result<()> {
    let drawn = files::lines(text).filter(|(_, line)| !line.trim().is_empty());
    let (width, height) = drawn
        .fold((0, 0), |(width, height), (_, line)| (line.chars().count().max(width), height + 1));
    // The engine refuses a size that is past the limits in its own words.
    match limits::size(width as u64, height) {
        Ok(_) => memory::check_grid(width as u64 * height, 0),
        Err(_) => Ok(()),
    }
}

/// Refuses a table that was saved as plain text, whose separators would become cells. Gives a
/// warning for what may as well be a map as a table.
fn check_not_table(text: &str, options: &ReadOptions) -> Result<Option<String>> {
    const SAMPLE: usize = 32;
    // Titles stand on top, so lines are taken from the end, and a few may be anything.
    let lines = text.rsplit(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let lines: Vec<_> = lines.take(SAMPLE).collect();
    for (separator, name) in [('\t', "tabs"), (';', "semicolons"), (',', "commas"), (' ', "spaces")]
    {
        let rows = || lines.iter().map(|line| fields(line, separator));
        let width = rows().next().map_or(0, Iterator::count);
        let is_row = |fits: fn(&str) -> bool| {
            let fitting =
                rows().take_while(|row| row.clone().count() == width && row.clone().all(fits));
            width > 1 && width * lines.len() > 2 && 3 * fitting.count() >= 2 * lines.len()
        };
        let is_number = |field: &str| field.replacen(',', ".", 1).parse::<f64>().is_ok();
        let is_table = is_row(is_number) || (separator == '\t' && is_row(|_| true));
        let may_be_table =
            width > 2 && lines.len() > 1 && is_row(|field| field.chars().count() == 1);
        if !(is_table || may_be_table) || options.quotes(&[separator.into()])?[0].named {
            continue;
        }
        let message = format!(
            "this looks like a table with {name} between its cells; --format csv reads it as one, \
             and --format text makes every character a cell"
        );
        return if is_table { Err(Error::new(message)) } else { Ok(Some(message)) };
    }
    Ok(None)
}

/// The cells of a table's row. Any number of spaces are one separator, and one may end the row.
fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let fields = line.trim_end_matches(' ').split_terminator(separator).map(str::trim);
    fields.filter(move |field| separator != ' ' || !field.is_empty())
}
