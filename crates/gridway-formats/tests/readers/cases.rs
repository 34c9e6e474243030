//! The files in `tests/cases`, each as its editor or its program wrote it.

use gridway::Moves;
use gridway_formats::Scenario;

use crate::*;

fn try_case(name: &str, options: &ReadOptions) -> Result<Map, Error> {
    gridway_formats::load(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR")), options)
}

fn case(name: &str, options: &ReadOptions) -> Map {
    try_case(name, options).unwrap()
}

#[test]
fn a_tile_object_blocks_the_ground_where_tiled_draws_it() {
    for (name, options, expected) in [
        ("template_gid.tmx", walls("layer:Props=1"), "....../.#.#../....../....../....../......"),
        ("iso_flat_object.tmx", plain(), "....../....../..#.../....../....../......"),
        ("iso_tall_object.tmx", plain(), "....../....../....../....../....#./......"),
        ("offset_scaled.tmx", plain(), "....../....../.####./.####./.####./.####./......"),
        ("aspect_fit.tmx", plain(), "....../....../..#.../....../....../......"),
    ] {
        let map = case(name, &options);
        assert_eq!((&*drawn(&map), &map.warnings[..]), (expected, &[][..]), "{name}");
    }
}

#[test]
fn what_looks_like_a_wall_and_is_none_gets_a_warning() {
    for (name, words) in [
        ("big_tile.tmx", "drawn over other cells"),
        ("tileoffset_layer.tmx", "drawn over other cells"),
        ("tileobject_shapes.tmx", "'Collision': shapes from the tile collision editor"),
        ("tileobject_shapes.tmx", "'Trees': shapes from the tile collision editor"),
        ("solid_prop.tmx", "'Ground': tiles with solid are walls only with --walls property:solid"),
        ("layer_class.tmx", "'Rocks': its name, class or properties suggest walls"),
        ("layer_class.tmx", "'Things': objects of the class 'Wall'"),
    ] {
        assert_warned(&case(name, &plain()), words);
    }
}

#[test]
fn the_padding_of_an_infinite_map_is_reported_and_can_be_closed() {
    let across = |map: &Map| map.grid.path((0, 0), (4, 0)).unwrap().cost().is_some();
    let open = case("infinite_padding.tmx", &plain());
    assert_warned(&open, "unpainted cells are open");
    assert_warned(&open, "--costs 0=wall");
    let closed = case("infinite_padding.tmx", &costs("0=wall"));
    assert_eq!((across(&open), across(&closed), closed.warnings.len()), (true, false, 0));
}

#[test]
fn an_only_value_named_floor_is_reported_and_can_be_turned_round() {
    let map = case("floor.ldtk", &plain());
    assert_warned(&map, "1 'floor' of layer 'Walkable' is read as the wall");
    assert_warned(&map, "--walls 'layer:Walkable=0'");
    let turned = case("floor.ldtk", &walls("layer:Walkable=0"));
    assert_eq!((&*drawn(&turned), turned.warnings.len()), ("####/#..#/####", 0));
}

#[test]
fn row_numbers_are_left_out_or_asked_about() {
    let table = "1 1 2 1 1/1 0 0 3 1/1 1 1 1 1/2 1 1 0 1";
    assert_eq!(terrains(&case("r_write_csv.csv", &plain())), table);
    assert_refused(try_case("pandas_noheader.csv", &plain()), &["row numbers", "--headers left"]);
    assert_eq!(terrains(&case("pandas_noheader.csv", &option("headers", "left"))), table);
    assert_eq!(case("pandas_noheader.csv", &option("headers", "none")).grid.width(), 6);
}

#[test]
fn excel_may_leave_off_trailing_commas() {
    let map = case("excel_16rows.csv", &costs("x=wall,=1"));
    assert_eq!((drawn(&map), map.warnings.len()), (format!("#..#{}", "/.#..".repeat(19)), 0));
}

#[test]
fn a_table_saved_as_text_is_refused_until_its_format_is_named() {
    for (name, separator, second_row) in
        [("np_space.txt", "spaces", "/1 9 9 3 1/"), ("excel_tab.txt", "tabs", "/1 0 0 3 1/")]
    {
        assert_refused(try_case(name, &plain()), &["like a table", separator, "--format csv"]);
        assert!(terrains(&case(name, &option("format", "csv"))).contains(second_row));
        assert_eq!(case(name, &option("format", "text")).grid.width(), 9);
    }
}

#[test]
fn sixteen_bit_values_are_kept_apart() {
    assert_refused(try_case("ids16.png", &plain()), &["1 (2), 2 (1), 3 (1), 256 (1), 300 (1)"]);
    assert_eq!(drawn(&case("ids16.png", &costs("300=wall,256=3,*=1"))), "(3)#./...");
}

#[test]
fn a_closed_side_is_a_one_way_fence() {
    let map = case("one_way.tmj", &plain().profile(Profile::new().moves(Moves::Eight)));
    let cost =
        |from, to| format!("{:.3}", map.grid.path(from, to).unwrap().cost().unwrap().as_f64());
    assert_eq!((&*cost((0, 0), (1, 2)), &*cost((1, 2), (0, 0))), ("8.414", "2.414"));
    assert_eq!((map.grid.fences().len(), map.warnings.len()), (4, 0));
}

fn steps(map: &Map, from: (i32, i32), to: (i32, i32)) -> usize {
    map.grid.path(from, to).unwrap().cells().len() - 1
}

#[test]
fn cells_go_by_the_editor_s_names_on_request() {
    let named = case("negative.tmj", &option("origin", "file"));
    assert_eq!((steps(&named, (2, 0), (-4, -1)), named.origin_note()), (11, None));
    assert_eq!(
        (named.center((-1, 0)), named.cell_at((-8.0, 8.0))),
        ((-8.0, 8.0), Some((-1, 0).into()))
    );
    let unnamed = case("negative.tmj", &plain());
    assert_eq!((named.origin, unnamed.origin), ((-16, -16), (-16, -16)));
    assert!(unnamed.origin_note().unwrap().contains("origin is (-16, -16)"));
}

#[test]
fn a_staggered_map_is_walked() {
    let map = case("staggered.tmj", &plain());
    assert_eq!((steps(&map, (0, 0), (2, 4)), map.warnings.len()), (6, 0));
}

#[test]
fn a_scenario_enters_water_only_from_water() {
    let mut map = case("water.map", &plain());
    assert_eq!(drawn(&map), "..##/..##");
    let scenario =
        Scenario::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/water.map.scen"));
    let scenario = scenario.unwrap();
    scenario.open_water(&mut map).unwrap();
    scenario.check(&map.grid).unwrap();
    let cost = |from, to| map.grid.path(from, to).unwrap().cost();
    assert!(scenario.queries()[0].matches(cost((2, 0), (3, 0))));
    assert_eq!((cost((1, 0), (2, 0)), cost((1, 0), (2, 1))), (None, None));
}
