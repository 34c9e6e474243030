//! Maps of the Moving AI benchmark sets: a short header, then one character a cell.

use gridway::{Layout, Moves, Profile};

use crate::error::{Result, quoted, refuse};
use crate::{Format, Map, ReadOptions, files, limits, memory};

pub(crate) fn has_header(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or("");
    ["type", "height", "width"].iter().any(|key| first.eq_ignore_ascii_case(key))
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Map> {
    let lines = files::lines(text).map(|(number, line)| (number, line.trim()));
    let mut lines = lines.filter(|(_, line)| !line.is_empty());
    let header = Header::read(&mut lines)?;
    let (width, height) = (header.width as usize, header.height as usize);

    // A header may claim any size, but a true one has a character for each cell.
    memory::check_grid((width * height).min(text.len()) as u64, 0)?;

    let mut numbers = Vec::new();
    for (number, row) in lines.clone() {
        let length = row.chars().count();
        if numbers.len() == height {
            refuse!("line {number}: the header says height {height}, but the rows go on");
        }
        if length != width {
            refuse!(
                "line {number}: the header says width {width}, but this row has {length} cells"
            );
        }
        numbers.push(number);
    }
    if numbers.len() < height {
        let (last, rows) = (numbers.last().unwrap_or(&header.last_line), numbers.len());
        refuse!(
            "line {last}: the header says height {height}, but the file ends after {rows} rows"
        );
    }

    let mut profile = ".GS".chars().fold(Profile::new(), |profile, open| profile.cost(open, 1));
    profile = "@OTW".chars().fold(profile, Profile::wall);
    if header.octile && !options.layout.is_some_and(Layout::is_hex) {
        profile = profile.moves(Moves::Eight);
    }
    let cells = lines.flat_map(|(_, row)| row.chars());
    let grid = options.builder(profile).from_terrain(header.width, cells)?;
    let mut map = Map::new(grid, Format::MovingAi, "'@', 'O', 'T' and 'W' are walls");
    map.lines = numbers;
    if !header.octile {
        map.warnings
            .push("the header does not say 'type octile', so the default is 4 moves".into());
    }
    Ok(map)
}

struct Header {
    octile: bool,
    width: u32,
    height: u32,
    last_line: usize,
}

impl Header {
    fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self> {
        let (mut octile, mut width, mut height) = (false, None, None);
        for (number, line) in lines {
            let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let value = value.trim_start();
            let side = match &*key.to_ascii_lowercase() {
                "width" if width.is_none() => &mut width,
                "height" if height.is_none() => &mut height,
                "type" => {
                    octile = value.eq_ignore_ascii_case("octile");
                    continue;
                }
                "map" if value.is_empty() => {
                    let (Some((width, a)), Some((height, b))) = (width, height) else {
                        refuse!("line {number}: the header must give a width and a height");
                    };
                    let size = limits::size(width, height);
                    let blamed = if width == 0 || (height > 0 && width > height) { a } else { b };
                    let (width, height) = size.map_err(|error| error.on_line(blamed))?;
                    return Ok(Self { octile, width, height, last_line: number });
                }
                _ => refuse!(
                    "line {number}: {} does not belong in the header, \
                     which is one line each of 'type', 'height' and 'width', and then 'map'",
                    quoted(line)
                ),
            };
            let Ok(cells) = value.parse::<u64>() else {
                refuse!("line {number}: {} is not a possible {key}", quoted(value));
            };
            *side = Some((cells, number));
        }
        refuse!("the file ends inside its header, before the line 'map'")
    }
}
