//! What a Tiled map's author is told about, and what is no cause for a warning.

use crate::*;

/// A row of four cells, the first under a collision layer. Tile 2 has the attributes and children
/// of `tile`.
fn map(tile: &str, layers: &str) -> Map {
    let ground = layer("name='Ground'", "1,1,1,1") + &layer("name='Collision'", "1,0,0,0");
    let body =
        format!("<tileset firstgid='1'><tile id='1' {tile}</tile></tileset>{ground}{layers}");
    read("a.tmx", tmx("width='4' height='1'", &body), &plain()).unwrap()
}

fn with(name: &str, value: &str) -> String {
    format!("><properties><property name='{name}' value='{value}'/></properties>")
}

#[test]
fn a_tile_or_object_that_looks_like_a_wall_is_reported_where_its_cell_is_open() {
    for (sign, words) in [
        (with("isSolid", "true"), "--walls property:isSolid"),
        (with("impassable", "1"), "--walls property:impassable"),
        (with("walkable", "false"), "whose 'walkable' is 'false'"),
        (with("kind", "Wall"), "whose 'kind' is 'Wall'"),
        ("type='stone_wall'>".to_owned(), "of the class 'stone_wall'"),
    ] {
        let object = |x| {
            format!(
                "<objectgroup><object x='{x}' width='16' height='16' {sign}</object></objectgroup>"
            )
        };
        assert_warned(&map(&sign, &layer("", "0,2,0,0")), words);
        assert_warned(&map(">", &object(16)), words);
        assert_eq!(map(&sign, &(layer("", "2,0,0,0") + &object(0))).warnings, [""; 0], "{sign}");
    }
}

#[test]
fn what_says_that_it_does_not_block_is_not_reported() {
    for sign in [with("solid", "false"), with("walkable", "true"), with("no_collision", "true")] {
        assert_eq!(map(&sign, &layer("", "0,2,0,0")).warnings, [""; 0], "{sign}");
    }
    assert_eq!(map(">", &layer("name='Walkable'", "0,2,0,0")).warnings, [""; 0]);
}

#[test]
fn an_image_layer_cannot_hold_walls() {
    assert_warned(&map(">", "<imagelayer name='Collision mask'/>"), "'Collision mask': its name");
}

#[test]
fn a_wall_tile_is_reported_only_if_it_stands_on_another_cell() {
    let warnings = |map: &str, tileset: &str| {
        let walls = layer("name='Collision'", "1");
        let body = format!("<tileset firstgid='1' {tileset}</tileset>{walls}");
        let map = read("a.tmx", tmx(&format!("width='1' height='1' {map}"), &body), &plain());
        map.unwrap().warnings.len()
    };
    let (tall, isometric) = ("tilewidth='16' tileheight='48'", "orientation='isometric'");
    assert_eq!(warnings("", &format!("{tall}>")), 1);
    assert_eq!(warnings(isometric, &format!("{tall}>")), 0);
    assert_eq!(warnings(isometric, "tilewidth='32' tileheight='32'>"), 1);
    assert_eq!(warnings("", &format!("{tall} tilerendersize='grid'>")), 0);
    assert_eq!(
        warnings("", &format!("{tall}><tile id='0'><image width='16' height='20'/></tile>")),
        0
    );
    assert_eq!(warnings("", "tilewidth='16' tileheight='16'><tileoffset x='2' y='4'/>"), 0);
}

#[test]
fn a_finite_map_is_warned_where_its_ground_leads_onto_nothing() {
    let with = |walls| {
        let layers = layer("name='Ground'", "1,1,0,0") + &layer("name='Collision'", walls);
        let body = format!("<tileset firstgid='1'/>{layers}");
        read("a.tmx", tmx("width='4' height='1'", &body), &plain()).unwrap()
    };
    assert_warned(&with("1,0,0,0"), "unpainted cells are open");
    assert_eq!(with("0,0,1,0").warnings, [""; 0]);
}

#[test]
fn a_direction_that_no_fence_expresses_is_reported() {
    let placed = layer("", "0,0,2,0");
    for (name, value) in [("ge_cost_down", "3"), ("ge_collide_up-left", "true")] {
        assert_warned(&map(&with(name, value), &placed), "directional costs and corners");
    }
    let fenced = map(&with("GE_Collide_Right", "true"), &placed);
    let fences: Vec<_> = fenced.grid.fences().iter().map(|fence| [fence.from, fence.to]).collect();
    assert_eq!((fences, fenced.warnings.len()), (vec![[(3, 0).into(), (2, 0).into()]], 0));
}

#[test]
fn a_world_names_its_maps() {
    let world = r#"{"type":"world","maps":[{"fileName":"a.tmx","x":0},{"fileName":"b/c.tmj"}],
        "patterns":[{"regexp":"cave-(\\d+).tmx"}]}"#;
    assert_refused(read("all.world", world, &plain()), &["world", "'a.tmx', 'b/c.tmj'", "'cave-("]);
}
