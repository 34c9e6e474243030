//! Every reader, on small files written here. This file holds what the tests share.

#![cfg(all(feature = "csv", feature = "image", feature = "ldtk", feature = "tiled"))]

mod cases;
mod csv;
mod image;
mod ldtk;
mod movingai;
mod saved;
mod text;
mod tiled_layers;
mod tiled_limits;
mod tiled_notes;
mod tiled_objects;
mod tiled_walls;
mod world;

use gridway::{Profile, ProfileId};
use gridway_formats::{Error, Map, ReadOptions};

/// Reads the first file, which may refer to the others.
fn read_all(files: &[(&str, &str)], options: &ReadOptions) -> Result<Map, Error> {
    gridway_formats::read(files[0].0, files[0].1.as_bytes(), options, |name| {
        let file = files.iter().find(|file| file.0 == name).ok_or(std::io::ErrorKind::NotFound)?;
        Ok(file.1.into())
    })
}

fn read(name: &str, bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Map, Error> {
    gridway_formats::read(name, bytes.as_ref(), options, |_| {
        Err(std::io::ErrorKind::NotFound.into())
    })
}

fn plain() -> ReadOptions {
    ReadOptions::default()
}

fn option(name: &str, value: &str) -> ReadOptions {
    plain().option(name, value).unwrap()
}

fn walls(rule: &str) -> ReadOptions {
    plain().walls(rule.parse().unwrap())
}

/// Options from prices as the command line writes them.
fn costs(list: &str) -> ReadOptions {
    plain().profile(list.split(',').fold(Profile::new(), |profile, entry| {
        match entry.split_once('=').unwrap() {
            ("*", "wall") => profile.other_wall(),
            ("*", price) => profile.other_cost(price.parse::<f64>().unwrap()),
            (name, "wall") => profile.wall(name),
            (name, price) => profile.cost(name, price.parse::<f64>().unwrap()),
        }
    }))
}

fn rows(map: &Map, gap: &str, cell: impl Fn((u32, u32)) -> String) -> String {
    let row = |y| (0..map.grid.width()).map(|x| cell((x, y))).collect::<Vec<_>>().join(gap);
    (0..map.grid.height()).map(row).collect::<Vec<_>>().join("/")
}

/// The rows, with `/` between: `#` for a wall, `.` for a price of 1, and any other in brackets.
fn drawn(map: &Map) -> String {
    rows(map, "", |cell| match map.grid.price(cell, ProfileId::DEFAULT).unwrap() {
        None => "#".into(),
        Some(price) if price.as_f64() == 1.0 => ".".into(),
        Some(price) => format!("({})", price.as_f64()),
    })
}

fn terrains(map: &Map) -> String {
    rows(map, " ", |cell| map.grid.terrain(cell).unwrap().to_string())
}

#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, words: &[&str]) {
    let Err(error) = result else { panic!("accepted, though {words:?} was expected") };
    let message = error.to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} is not in: {message}");
}

#[track_caller]
fn assert_warned(map: &Map, words: &str) {
    assert!(
        map.warnings.iter().any(|w| w.contains(words)),
        "{words:?} is not in {:?}",
        map.warnings
    );
}

/// A TMX map of 16-pixel tiles. `attributes` gives its size.
fn tmx(attributes: &str, body: &str) -> String {
    format!(
        "<?xml version='1.0'?>\n<map tilewidth='16' tileheight='16' {attributes}>\n{body}\n</map>"
    )
}

fn layer(attributes: &str, gids: &str) -> String {
    format!("<layer {attributes}><data encoding='csv'>{gids}</data></layer>")
}
