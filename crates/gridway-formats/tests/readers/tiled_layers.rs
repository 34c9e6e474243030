//! Tiled's layer encodings, chunks and orientations.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use gridway::Layout;

use crate::*;

pub fn packed(gids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut out = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(
            &bytes[..],
            &mut out,
            ruzstd::encoding::CompressionLevel::Fastest,
        ),
        _ => out = bytes,
    }
    BASE64_STANDARD.encode(out)
}

#[test]
fn every_encoding_gives_the_same_cells_without_flip_bits() {
    let gids = [0, 0x8000_0002, 0x1000_0000, 0x7000_0003];
    let list = gids.map(|gid: u32| gid.to_string()).join(",\n");
    let tiles = gids.map(|gid| format!("<tile gid='{gid}'/>")).concat().replace(" gid='0'", "");
    let mut xml =
        vec![format!("<data encoding='csv'>\n{list}\n</data>"), format!("<data>{tiles}</data>")];
    let mut json = vec![format!(r#""data":[{list}]"#)];
    for kind in ["", "zlib", "gzip", "zstd"] {
        let text = packed(&gids, kind);
        xml.push(format!("<data encoding='base64' compression='{kind}'>\r\n {text}\r\n</data>"));
        json.push(format!(r#""data":"{text}","encoding":"base64","compression":"{kind}""#));
    }
    let xml = xml.iter().map(|data| {
        tmx("width='2' height='2'", &format!("<layer name='Collision'>{data}</layer>"))
    });
    let json = json.iter().map(|data| {
        let layer = format!(r#"{{"type":"tilelayer","name":"Collision",{data}}}"#);
        format!(r#"{{"width":2,"height":2,"tilewidth":16,"tileheight":16,"layers":[{layer}]}}"#)
    });
    for text in xml.chain(json) {
        let map = read("saved", &text, &plain()).expect(&text);
        assert_eq!((&*drawn(&map), &*terrains(&map)), (".#/.#", "0 2/0 3"), "{text}");
    }
}

fn infinite(attributes: &str, chunks: &[(&str, i32, i32)]) -> String {
    let layer = |&(name, x, y): &(&str, i32, i32)| {
        layer(
            &format!("name='{name}'"),
            &format!("<chunk x='{x}' y='{y}' width='2' height='1'>1,0</chunk>"),
        )
    };
    tmx(
        &format!("infinite='1' width='9' height='9' {attributes}"),
        &chunks.iter().map(layer).collect::<String>(),
    )
}

#[test]
fn an_infinite_map_is_the_box_round_the_chunks_of_all_layers() {
    let map =
        read("a.tmx", infinite("", &[("Ground", -2, -1), ("Collision", 0, 1)]), &plain()).unwrap();
    assert_eq!(
        (&*drawn(&map), map.origin, map.tile_size),
        ("..../..../..#.", (-2, -1), Some((16, 16)))
    );
    assert_eq!(map.center((0, 0)), (-24.0, -8.0));
    assert_eq!(map.cell_at((0.0, 16.0)), Some((2, 2).into()));
    for off in [(-32.5, 0.0), (f64::NAN, 0.0), (1e300, 0.0)] {
        assert_eq!(map.cell_at(off), None);
    }
    assert_refused(read("a.tmx", infinite("", &[]), &plain()), &["empty"]);
}

#[test]
fn hexagons_keep_their_neighbours_whatever_the_origin() {
    for (axis, index, origin, layout) in [
        ("y", "odd", (0, 0), Layout::OddR),
        ("y", "even", (-1, -2), Layout::EvenR),
        ("y", "odd", (0, -1), Layout::EvenR),
        ("x", "odd", (0, -1), Layout::OddQ),
        ("x", "even", (0, 0), Layout::EvenQ),
        ("x", "even", (-3, 0), Layout::OddQ),
    ] {
        let hex = format!(
            "orientation='hexagonal' hexsidelength='8' staggeraxis='{axis}' staggerindex='{index}'"
        );
        let text = infinite(&hex, &[("Collision", origin.0, origin.1), ("Ground", 4, 4)]);
        let map = read("a.tmx", &text, &plain()).unwrap();
        assert_eq!(map.grid.layout(), layout);
        let middle = map.center((2, 2));
        for (cell, _) in map.grid.neighbors((2, 2), ProfileId::DEFAULT).unwrap() {
            let (x, y) = map.center(cell);
            let between =
                |share: f64| (middle.0 + share * (x - middle.0), middle.1 + share * (y - middle.1));
            assert_eq!(map.cell_at(between(0.49)), Some((2, 2).into()));
            assert_eq!(map.cell_at(between(0.51)), Some(cell));
        }
        assert_refused(read("a.tmx", &text, &plain().layout(Layout::Square)), &["own layout"]);
    }
}

#[test]
fn slanted_maps_are_square_grids_and_a_staggered_one_has_diamonds() {
    let with = |orientation: &str| {
        let size = format!("width='2' height='2' orientation='{orientation}' skewx='8'");
        read("a.tmx", tmx(&size, &layer("name='Collision'", "0,1,0,0")), &plain())
    };
    for (orientation, center) in
        [("isometric", (8.0, 16.0)), ("oblique", (20.0, 24.0)), ("staggered", (16.0, 16.0))]
    {
        let map = with(orientation).unwrap();
        assert_eq!((&*drawn(&map), map.center((0, 1))), (".#/..", center));
        assert_eq!(map.cell_at(center), Some((0, 1).into()));
        assert_eq!(map.grid.layout().is_staggered(), orientation == "staggered");
    }
    assert_refused(with("round"), &["'round'"]);
}

#[test]
fn a_damaged_layer_is_refused_by_name() {
    let zlib = packed(&[1, 1], "zlib");
    for (data, words) in [
        ("encoding='csv'>1".to_owned(), "holds 1"),
        ("encoding='csv'>1,1,1".into(), "holds more"),
        ("encoding='csv'>1,x".into(), "'x' is not a tile id"),
        ("encoding='hex'>11".into(), "'hex'"),
        ("encoding='base64'>A?AA".into(), "Base64"),
        ("encoding='base64'>AAAAAAAAAAAA".into(), "middle of a tile"),
        (format!("encoding='base64' compression='gzip'>{zlib}"), "damaged"),
        (format!("encoding='base64' compression='zstd'>{zlib}"), "damaged"),
        (format!("encoding='base64' compression='lzma'>{zlib}"), "'lzma'"),
    ] {
        let text = tmx(
            "width='2' height='1'",
            &format!("<layer name='Collision'><data {data}</data></layer>"),
        );
        assert_refused(read("a.tmx", text, &plain()), &["a.tmx: layer 'Collision'", words]);
    }
    let whole = tmx("width='2' height='1'", &layer("name='Collision'", "1,0"));
    assert_refused(read("a.tmx", whole.replace("</map>", ""), &plain()), &["line 3", "cut short"]);
    assert_refused(read("a.tmx", whole.replace("'2'", "'two'"), &plain()), &["line 2", "'two'"]);
    assert_refused(
        read("a.tmx", whole.replace("name=", "width='1' name="), &plain()),
        &["the map is 2 x 1"],
    );
}
