//! What the targets share: the layout of an input, and what must hold of any map that is read.
//!
//! An input's first line is a file name and options, separated by `|`. The rest is the file. A line
//! `=====` starts another file, which is given for any name that begins with its number, such
//! as that of a tileset or of `elevation=1.csv`.

use std::io::ErrorKind;

use gridway::{Pos, Profile, ProfileId};
use gridway_formats::{Map, ReadOptions};

const NEXT_FILE: &[u8] = b"\n=====\n";

/// Splits an input into its file name, its options and its files.
pub fn unpack(input: &[u8]) -> Option<(&str, ReadOptions, Vec<&[u8]>)> {
    let end = input.iter().position(|&byte| byte == b'\n')?;
    let mut words = str::from_utf8(&input[..end]).ok()?.split('|');
    let name = words.next()?;
    let options = words.try_fold(ReadOptions::default(), with_option)?;
    let (mut files, mut rest) = (Vec::new(), &input[end + 1..]);
    while let Some(at) = rest.windows(NEXT_FILE.len()).position(|part| part == NEXT_FILE) {
        files.push(&rest[..at]);
        rest = &rest[at + NEXT_FILE.len()..];
    }
    files.push(rest);
    Some((name, options, files))
}

fn with_option(options: ReadOptions, word: &str) -> Option<ReadOptions> {
    let (key, value) = word.split_once('=')?;
    Some(match (key, value) {
        ("walls" | "level" | "format" | "headers" | "origin" | "floors" | "elevation", _) => {
            options.option(key, value).ok()?
        }
        ("layout", _) => options.layout(value.parse().ok()?),
        ("wrap", _) => options.wrap(value.parse().ok()?),
        ("costs", "values") => options.cost_values(true),
        ("*", _) => options.profile(Profile::new().other_cost(value.parse::<f64>().ok()?)),
        (_, "wall") => options.profile(Profile::new().wall(key)),
        _ => options.profile(Profile::new().cost(key, value.parse::<f64>().ok()?)),
    })
}

/// Reads an input as a map, and checks whichever of a map and a refusal comes of it.
pub fn read(input: &[u8]) -> Option<Map> {
    let (name, options, files) = unpack(input)?;
    let open = |name: &str| {
        let number = name.chars().next().and_then(|first| first.to_digit(10));
        let file = number.and_then(|number| files.get(number as usize));
        Ok(file.ok_or(ErrorKind::NotFound)?.to_vec())
    };
    match gridway_formats::read(name, files[0], &options, open) {
        Ok(map) => {
            check(&map);
            Some(map)
        }
        Err(error) => {
            let message = error.to_string();
            let cause = message.strip_prefix(name).or(message.strip_prefix("--elevation "));
            let cause = cause.expect("a refusal names the file");
            assert!(!cause.contains(char::is_control), "a refusal is one plain line: {message:?}");
            None
        }
    }
}

fn check(map: &Map) {
    let grid = &map.grid;
    let first = grid.origin();
    let last = Pos::new(first.x + grid.width() as i32 - 1, first.y + grid.height() as i32 - 1);
    let last = last.on_floor(grid.floors() as i32 - 1);
    assert!(!map.wall_rule.is_empty());
    assert!(!map.warnings.iter().any(|warning| warning.contains(char::is_control)));
    for (end, mark) in [(map.start, "S"), (map.goal, "G")] {
        assert!(end.is_none_or(|cell| grid.terrain(cell).unwrap().to_string() == mark));
    }
    assert!(map.cell_at(map.center(last)).is_none_or(|cell| grid.contains(cell)));
    if map.check_prices().is_ok() {
        grid.price(last, ProfileId::DEFAULT).unwrap();
        grid.path(first, last).unwrap();
    }
}

/// A save with some bytes changed, each by a place and a value, and its checksum made right.
pub fn forged(save: &[u8], changes: &[u8]) -> Vec<u8> {
    const CHECKSUM: usize = 24;
    const BODY: usize = 28;
    let mut bytes = save.to_vec();
    for &[low, high, value] in changes.as_chunks().0 {
        bytes[BODY + usize::from(u16::from_le_bytes([low, high])) % (save.len() - BODY)] = value;
    }
    let checksum = crc32fast::hash(&bytes[BODY..]);
    bytes[CHECKSUM..BODY].copy_from_slice(&checksum.to_le_bytes());
    bytes
}
