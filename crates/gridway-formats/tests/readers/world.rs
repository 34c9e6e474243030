//! A map's origin, floors and elevation.

use gridway::{Layout, Pos};

use crate::*;

fn with(options: &[(&str, &str)]) -> ReadOptions {
    options.iter().fold(plain(), |all, (name, value)| all.option(name, value).unwrap())
}

/// Something of each cell, with `/` between the rows and `|` between the floors.
fn floors(map: &Map, cell: impl Fn(Pos) -> String) -> String {
    let (grid, origin) = (&map.grid, map.grid.origin());
    let floor = |z| {
        let at = |(x, y)| Pos::new(origin.x + x as i32, origin.y + y as i32).on_floor(z);
        rows(map, " ", |place| cell(at(place)))
    };
    (0..grid.floors() as i32).map(floor).collect::<Vec<_>>().join("|")
}

fn mask(map: &Map) -> String {
    let open = |cell| map.grid.price(cell, ProfileId::DEFAULT).unwrap().is_some();
    floors(map, |cell| if open(cell) { "." } else { "#" }.into()).replace(' ', "")
}

fn elevations(map: &Map) -> String {
    floors(map, |cell| map.grid.elevation(cell).unwrap().to_string())
}

fn property(name: &str, value: &str) -> String {
    format!("<properties><property name='{name}' value='{value}'/></properties>")
}

#[test]
fn ends_lines_and_pixels_follow_the_origin_and_the_floors() {
    for (text, line) in [("\nS#\n..\n.x\n#G\n", 4), ("\nS#\n..\n\n.x\n#G\n", 5)] {
        let map = read("a.txt", text, &with(&[("origin", "-5, 7"), ("floors", "2")])).unwrap();
        assert_eq!((map.start, map.goal), (Some((-5, 7).into()), Some((-4, 8, 1).into())));
        assert_refused(map.check_prices(), &[&format!("'x' (line {line}, column 2)")]);
        assert_eq!((map.center((-4, 8, 1)), map.cell_at((1.5, 3.5))), ((1.5, 3.5), map.goal));
        assert_eq!((map.line_of((-5, 9)), map.origin), (None, (0, 0)));
    }
    assert_refused(read("a.csv", "1\n1\n1", &plain().floors(2)), &["3 rows", "2 floors"]);
}

#[test]
fn shifted_cells_keep_the_neighbours_that_tiled_draws_whatever_the_origin() {
    for orientation in ["'staggered'", "'hexagonal' hexsidelength='8'"] {
        for (axis, index) in [("x", "odd"), ("x", "even"), ("y", "odd"), ("y", "even")] {
            let attributes = format!(
                "orientation={orientation} staggeraxis='{axis}' staggerindex='{index}' infinite='1'"
            );
            let chunk =
                format!("<chunk x='-3' y='5' width='5' height='5'>{}</chunk>", "0,".repeat(25));
            let file = tmx(&attributes, &layer("name='Collision'", &chunk));
            for origin in ["0,0", "file", "1,0", "-2,-1"] {
                let map = read("a.tmx", &file, &option("origin", origin)).unwrap();
                let middle = Pos::new(map.grid.origin().x + 2, map.grid.origin().y + 2);
                let steps = map.grid.neighbors(middle, ProfileId::DEFAULT).unwrap();
                assert_eq!(steps.len(), if map.grid.layout().is_hex() { 6 } else { 4 });
                for (next, _) in steps {
                    let (from, to) = (map.center(middle), map.center(next));
                    let apart = (to.0 - from.0).hypot(to.1 - from.1);
                    assert!(
                        apart <= 16.0 && (apart < 12.0 || map.grid.layout().is_hex()),
                        "{attributes} {origin}"
                    );
                    assert_eq!(map.cell_at(to), Some(next));
                }
            }
        }
    }
    let hexagons = plain().layout(Layout::OddR).origin((0, 1));
    assert_eq!(read("a.txt", "..\n..", &hexagons).unwrap().center((0, 1)).0, 1.0);
}

#[test]
fn groups_or_layers_are_floors_on_request() {
    let read = |body: &[String], floors| {
        let body = format!("<tileset firstgid='1'/>{}", body.concat());
        read("a.tmx", tmx("width='3' height='1'", &body), &option("floors", floors))
    };
    let (ground, walls) = (layer("name='Ground'", "1,1,1"), layer("name='Collision'", "1,0,0"));
    let upper = layer("name='Upper' visible='0'", "0,1,1");
    let pillar =
        "<objectgroup name='Collision'><object x='32' width='16' height='16'/></objectgroup>";
    let loose = [ground.clone(), walls.clone(), upper.clone(), pillar.into()];
    let grouped = [
        format!("<group name='A'>{ground}{walls}</group>"),
        format!("<group name='B' visible='0' offsety='-32'>{}{pillar}</group>", layer("", "0,1,1")),
    ];
    for (body, floors) in
        [(&loose[..], "layers"), (&grouped, "layers"), (&loose, "layers:ground, Upper")]
    {
        let map = read(body, floors).unwrap();
        assert_eq!((&*mask(&map), map.warnings.len()), ("#..|#.#", 0), "{floors}");
        assert_eq!(map.center((1, 0, 1)), (24.0, 8.0));
    }
    assert_refused(read(&loose, "layers:Ground,Roof"), &["no layer is named 'Roof'", "'Upper'"]);
    assert_refused(read(&loose, "layers:Upper,Ground"), &["out of order: 'Ground'"]);
}

#[test]
fn the_top_property_is_a_cell_s_elevation() {
    let file = |tile: &str| {
        let tileset = format!(
            "<tileset firstgid='1'><tile id='1'>{}</tile></tileset>",
            property("elevation", tile)
        );
        let hill = format!(
            "<group visible='0'>{}{}</group>",
            property("Elevation", "3"),
            layer("", "0,0,1,1")
        );
        let pit = format!(
            "<objectgroup><object x='48' width='16' height='16'>{}</object></objectgroup>",
            property("elevation", "-2")
        );
        tmx("width='4' height='1'", &format!("{tileset}{}{hill}{pit}", layer("", "1,2,2,2")))
    };
    let asked = |name: &str| costs("*=1").option("elevation", name).unwrap();
    assert_eq!(
        elevations(&read("a.tmx", file("1.0"), &asked("property:elevation")).unwrap()),
        "0 1 3 -2"
    );
    assert_refused(
        read("a.tmx", file("1.5"), &asked("property:elevation")),
        &["tile 2", "'1.5'", "30000"],
    );
    assert_refused(read("a.tmx", file("1"), &asked("property:z")), &["property named 'z'"]);
    let flat = read("a.tmx", file("1"), &costs("*=1")).unwrap();
    assert_eq!(elevations(&flat), "0 0 0 0");
    assert_warned(&flat, "--elevation property:elevation");
}

#[test]
fn elevations_come_from_a_table_or_a_grey_image() {
    let read = |name, file| {
        read_all(
            &[("a.txt", "..\n..\n..\n.."), (name, file)],
            &with(&[("elevation", name), ("floors", "2")]),
        )
    };
    for (name, file) in [
        ("e.csv", "0,5\r\n1,5\r\n2,5\r\n3,9"),
        ("e.csv", ",0,1\n0,0,5\n1,1,5\n2,2,5\n3,3,9\n"),
        ("e.txt", "0.0e+00 5\n1 5\n\n2 5\n3 9\n"),
        ("e.txt", "05\n15\n\n25\n39\n"),
        ("e.pgm", "P2 2 4 9 0 5 1 5 2 5 3 9"),
        ("e.pgm", "P2 2 4 1000 0 5 1 5 2 5 3 9"),
    ] {
        assert_eq!(elevations(&read(name, file).unwrap()), "0 5/1 5|2 5/3 9", "{file}");
    }
    for (name, file, words) in [
        ("e.csv", "0,0\n0,x\n0,0\n0,0", ["--elevation 'e.csv': line 2", "'x'"]),
        ("e.csv", "0,0\n0,0\n0,0\n0,-30001", ["line 4", "-30000 to 30000"]),
        ("e.csv", "0,0\n0,0", ["4 values", "8 cells"]),
        ("e.csv", "0,0,0,0\n0,0,0,0", ["4 columns", "the map has 2"]),
        ("e.ppm", "P3 2 1 255 0 0 0 255 0 0", ["pixel (1, 0)", "#ff0000"]),
        ("e.pgm", "P2 2 1 65535 0 40000", ["pixel (1, 0)", "'40000'"]),
    ] {
        assert_refused(read(name, file), &words);
    }
}

#[test]
fn a_level_has_a_place_in_its_world_and_a_layer_of_heights() {
    let level = |corner: &str| {
        let layer = |name, cells| {
            format!(
                r#"{{"__identifier":"{name}","__type":"IntGrid","__cWid":2,"__cHei":1,"__gridSize":16,"intGridCsv":{cells}}}"#
            )
        };
        let layers = [layer("Height", "[2,7]"), layer("Walls", "[0,1]")].join(",");
        format!(
            r#"{{"defs":{{}},"levels":[{{"identifier":"A",{corner},"layerInstances":[{layers}]}}]}}"#
        )
    };
    let options = with(&[("origin", "file"), ("elevation", "layer:height")]);
    for (corner, origin, warnings) in [
        (r#""worldX":352,"worldY":-352"#, (22, -22), 0),
        (r#""worldX":-1,"worldY":-1"#, (0, 0), 0),
        (r#""worldX":-8,"worldY":0"#, (-1, 0), 1),
    ] {
        let map = read("a.ldtk", level(corner), &options).unwrap();
        assert_eq!((map.grid.origin(), map.warnings.len()), (origin.into(), warnings));
        assert_eq!((&*mask(&map), &*elevations(&map)), (".#", "2 7"));
    }
}

#[test]
fn a_bad_option_is_refused_with_what_it_could_be() {
    for (name, value, words) in [
        ("origin", "1,2000000000", "-1000000000 to 1000000000"),
        ("floors", "0", "from 1 to 1024"),
        ("elevation", "property:", "property:NAME"),
        ("headers", "yes", "none, top, left or both"),
        ("format", "tsv", "text, movingai, csv"),
    ] {
        assert_refused(plain().option(name, value), &[value, words]);
    }
    assert_refused(read("a.txt", ".", &option("floors", "layers")), &["for Tiled maps"]);
    assert_refused(read("a.txt", ".", &option("elevation", "layer:A")), &["for LDtk"]);
    assert_refused(
        read("a.txt", ".", &option("elevation", "gone.csv")),
        &["gone.csv", "not found"],
    );
}
