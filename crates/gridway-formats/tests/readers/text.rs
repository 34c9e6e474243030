//! Text maps, and what every format shares: encodings, options and files on disk.

use gridway::{Layout, Wrap};
use gridway_formats::{Format, Walls, load};

use crate::*;

#[test]
fn a_text_map_reads_the_same_however_it_was_saved() {
    let clean = "S█3\n..G\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others =
        [format!("\u{feff}\r\n{}\r\n", clean.replace('\n', "\r\n")), clean.replace('\n', "\r")];
    for bytes in [clean.as_bytes(), &utf16, others[0].as_bytes(), others[1].as_bytes()] {
        let map = read("hall", bytes, &plain()).unwrap();
        assert_eq!((map.format, &*drawn(&map)), (Format::Text, ".#(3)/..."));
        assert_eq!((map.start, map.goal), (Some((0, 0).into()), Some((2, 1).into())));
    }
}

#[test]
fn an_end_that_is_marked_twice_is_no_default() {
    let map = read("a.txt", "SS.\n.G.\n..G", &plain()).unwrap();
    assert_eq!((map.start, map.goal), (None, None));
}

#[test]
fn a_column_that_only_trailing_spaces_make_is_reported() {
    let map = read("a.txt", "###\n#.# \n###", &plain()).unwrap();
    assert_eq!(drawn(&map), "###./#.#./###.");
    assert_warned(&map, "line 2 ends in a space");
    assert_eq!(read("a.txt", "###\n#  \n###", &plain()).unwrap().warnings, [""; 0]);
}

#[test]
fn an_unpriced_terrain_is_named_with_its_line() {
    let map = read("a.txt", "\n\n...\n.f~", &plain()).unwrap();
    let words = ["a.txt", "'f' (line 4, column 2), '~' (line 4, column 3)", "--costs"];
    assert_refused(map.check_prices(), &words);
    assert_eq!((map.line_of((2, 0)), map.line_of((3, 0))), (Some(3), None));
    assert_eq!(read("a.txt", ".f~", &costs("f=2,*=wall")).map(|map| drawn(&map)).unwrap(), ".(2)#");
}

#[test]
fn what_is_not_a_text_map_is_refused() {
    assert_refused(read("a.txt", "", &plain()), &["a.txt", "empty"]);
    assert_refused(read("a.txt", "...\n..", &plain()), &["ragged", "line 2"]);
    assert_refused(read("a.txt", b"...\n.\xdb.", &plain()), &["line 2", "UTF-8"]);
    assert_refused(read("a.txt", b".\0.\0", &plain()), &["UTF-8"]);
    assert_refused(read("a.txt", "\n".repeat(1 << 20) + ".", &plain()), &["too large"]);
    assert_refused(read("a.xlsx", "PK", &plain()), &["CSV"]);
    assert_refused(read("a.json", "{\"name\":1}", &plain()), &["not a Tiled map"]);
}

#[test]
fn options_apply_or_are_refused() {
    let options = plain().layout(Layout::OddR).wrap(Wrap::X);
    let map = read("a.txt", "...\n...", &options).unwrap();
    assert_eq!((map.grid.layout(), map.grid.wrap()), (Layout::OddR, Wrap::X));
    assert_eq!(map.cell_at(map.center((2, 1))), Some((2, 1).into()));
    assert_refused(read("a.txt", ".", &walls("layer:A")), &["--walls"]);
    assert_refused(read("a.txt", ".", &plain().level("A")), &["--level"]);
    assert_refused(read("a.txt", ".", &plain().cost_values(true)), &["--costs values"]);
}

#[test]
fn a_wall_rule_prints_as_it_was_written() {
    for rule in ["layer:Tile Layer 1", "layer:A=1,3", "layer:z=top", "property:solid"] {
        assert_eq!(rule.parse::<Walls>().unwrap().to_string(), rule);
    }
    for rule in ["", "Walls", "layer:", "tile:3"] {
        assert_refused(rule.parse::<Walls>(), &["layer:NAME"]);
    }
}

#[test]
fn load_finds_files_beside_the_map() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("beside");
    std::fs::create_dir_all(folder.join("maps")).unwrap();
    let tile =
        "<tile id='0'><properties><property name='collides' value='true'/></properties></tile>";
    std::fs::write(folder.join("set.tsx"), format!("<tileset>{tile}</tileset>")).unwrap();
    let with_source = |source: &str| {
        let body = format!("<tileset firstgid='1' source='{source}'/>{}", layer("", "1,2"));
        std::fs::write(folder.join("maps/a.tmx"), tmx("width='2' height='1'", &body)).unwrap();
        load(folder.join("maps/a.tmx"), &plain())
    };
    assert_eq!(drawn(&with_source("..\\set.tsx").unwrap()), "#.");
    assert_refused(with_source("../maps"), &["a.tmx", "not a regular file"]);
    assert_refused(load(folder.join("absent.txt"), &plain()), &["absent.txt"]);
}

#[test]
fn a_table_is_told_from_a_map() {
    for table in ["1,0\n0,1", "1;2,5;1", "# by numpy\n1.0 2.0\n 10 -1", "grass\tx\nx\tmud"] {
        assert_refused(read("a.txt", table, &plain()), &["like a table", "--format csv"]);
    }
    assert_warned(&read("a.txt", "# . #\n. . #", &plain()).unwrap(), "like a table with spaces");
    for map in ["1 9", "# #\n# #", "11 1\n1111\n1 11", "S 1 2\n## ##"] {
        assert_eq!(read("a.txt", map, &plain()).unwrap().warnings, [""; 0], "{map}");
    }
    assert_eq!(
        drawn(&read("a.txt", "1,1\n1,1", &plain().profile(Profile::new().wall(','))).unwrap()),
        ".#./.#."
    );
}
