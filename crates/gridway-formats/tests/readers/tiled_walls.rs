//! The rules that give a Tiled map's cells their terrain, walls and prices.

use crate::*;

/// Tiles 1 to 8, by global id.
const TILES: &str = "
    <tile id='0' type='grass'/>
    <tile id='1' class='rock'><properties><property name='collides' type='bool' value='true'/></properties></tile>
    <tile id='2' type='bridge'><properties><property name='collides' value='false'/></properties></tile>
    <tile id='3' type='mud'><properties><property name='cost' type='int' value='3'/></properties></tile>
    <tile id='4'><properties><property name='ge_cost' value='0.5'/><property name='wet' value='true'/></properties></tile>
    <tile id='5'><properties><property name='ge_collide'>True</property></properties></tile>
    <tile id='6'><properties><property name='ge_collide_up' value='true'/></properties></tile>
    <tile id='7'><objectgroup><object width='8' height='8'/></objectgroup></tile>";

fn with_tiles(tiles: &str, layers: &[String], options: &ReadOptions) -> Result<Map, Error> {
    let body = format!("<tileset firstgid='1'>{tiles}</tileset>{}", layers.concat());
    read("a.tmx", tmx("width='4' height='1'", &body), options)
}

fn map(layers: &[String], options: &ReadOptions) -> Map {
    with_tiles(TILES, layers, options).unwrap()
}

#[test]
fn the_top_tile_names_the_cell_and_any_tile_may_block_or_price_it() {
    let layers = [layer("", "2,4,5,6"), layer("", "3,5,0,0"), layer("visible='0'", "4,2,4,0")];
    let read = map(&layers, &plain());
    assert_eq!((&*terrains(&read), &*drawn(&read)), ("bridge 5 5 6", "#(3)(0.5)#"));
    assert_warned(&read, "colliding tiles on a hidden layer");
    assert!(read.wall_rule.contains("'collides' or 'ge_collide'"), "{}", read.wall_rule);
}

#[test]
fn costs_reprice_only_what_is_open() {
    let layers = [layer("", "1,1,4,0"), layer("name='Collision' visible='0'", "1,0,0,0")];
    assert_eq!(drawn(&map(&layers, &costs("grass=2,mud=5"))), "#(2)(5).");
    assert_eq!(drawn(&map(&layers, &costs("*=2"))), "#(2)(3)(2)");
}

#[test]
fn a_cell_that_is_set_to_a_tile_behaves_like_it() {
    let mut read = map(&[layer("", "4,1,1,1")], &plain());
    for (x, name) in [(1, "mud"), (2, "rock"), (3, "5")] {
        read.grid.set((x, 0), name).unwrap();
    }
    assert_eq!(drawn(&read), "(3)(3)#(0.5)");
}

#[test]
fn a_collision_layer_counts_in_any_case_hidden_or_in_a_group() {
    for name in ["collision", "COLLISIONS", "Obstacle", "obstacles ", "Blocking"] {
        let hidden = format!(
            "<group visible='0'><group>{}</group></group>",
            layer(&format!("name='{name}'"), "0,1,0,0")
        );
        let read = map(&[layer("", "1,3,1,1"), hidden], &plain());
        assert_eq!((&*drawn(&read), &*terrains(&read)), (".#..", "grass bridge grass grass"));
        assert_eq!(read.warnings, [""; 0]);
    }
}

#[test]
fn a_given_rule_replaces_the_files_own() {
    let solid = "<layer name='Top'><properties><property name='solid' value='true'/></properties>
        <data encoding='csv'>0,0,1,3</data></layer>";
    let layers =
        [layer("name='Collision'", "2,5,0,0"), format!("<group name='Over'>{solid}</group>")];
    for (rule, expected) in [
        ("layer:Top", ".(0.5)##"),
        ("layer:over", ".(0.5)##"),
        ("layer:Top=3", ".(0.5).#"),
        ("property:wet", ".#.."),
        ("property:solid", ".(0.5)##"),
    ] {
        assert_eq!(drawn(&map(&layers, &walls(rule))), expected, "{rule}");
    }
    assert_refused(
        with_tiles(TILES, &layers, &walls("layer:Tip")),
        &["'Tip'", "'Top'", "'Over' (group)"],
    );
    assert_refused(with_tiles(TILES, &layers, &walls("property:dry")), &["'dry'", "'wet'"]);
}

#[test]
fn a_map_that_names_no_walls_is_in_doubt_until_prices_settle_it() {
    let tiles = "<tile id='0' type='grass'/><tile id='1' type='water'/>
        <tile id='2'><properties><property name='cost' value='2'/></properties></tile>";
    let with = |name, gids, options| {
        with_tiles(tiles, &[layer(&format!("name='{name}'"), gids)], &options)
    };
    assert_refused(
        with("Ground", "1,2,1,1", plain()),
        &["in doubt", "'Ground'", "'water'", "--walls layer:"],
    );
    assert_refused(with("Walls", "3,3,3,3", plain()), &["in doubt"]);
    assert_refused(with("Walls", "1,2,1,1", costs("grass=2")), &["in doubt"]);
    assert_eq!(drawn(&with("Ground", "1,2,1,1", costs("water=wall")).unwrap()), ".#..");
    assert_eq!(drawn(&with("Ground", "1,2,1,1", costs("*=1")).unwrap()), "....");
    assert_warned(&with("Ground", "1,3,1,1", plain()).unwrap(), "no cell is a wall");
}

#[test]
fn what_is_ignored_and_could_matter_is_reported() {
    let read = map(
        &[layer("name='Ground' offsetx='8'", "7,8,2,0"), layer("name='Walls'", "0,0,0,1")],
        &plain(),
    );
    assert_eq!(drawn(&read), "..#.");
    for words in ["collision editor", "offset", "'Walls': its name"] {
        assert_warned(&read, words);
    }
    let swamp =
        "<objectgroup><properties><property name='cost' value='2'/></properties></objectgroup>";
    let read = map(&[layer("name='Ground'", "1,1,1,1"), swamp.into()], &walls("layer:Ground=9"));
    assert_warned(&read, "cost of a whole layer");
    assert_warned(&read, "matches no cell");
}

#[test]
fn a_property_that_makes_no_sense_is_refused() {
    let with = |name, value, options| {
        let tile = format!(
            "<tile id='0' type='odd'><properties><property name='{name}' value='{value}'/></properties></tile>"
        );
        with_tiles(
            &tile,
            &[layer("name='Ground'", "1,0,0,0"), layer("name='Collision'", "0,0,0,2")],
            &options,
        )
    };
    assert_refused(with("collides", "top", plain()), &["'Ground'", "tile 1", "'top'"]);
    assert_refused(with("cost", "high", plain()), &["tile 1", "'high'"]);
    assert_refused(with("cost", "0", plain()), &["tile 1", "--costs 'odd=wall'"]);
    assert_eq!(drawn(&with("cost", "0", costs("odd=wall")).unwrap()), "#..#");
}

#[test]
fn tilesets_come_in_either_spelling_and_of_any_age() {
    let json = r#"{"width":6,"height":1,"tilewidth":8,"tileheight":8,
        "tilesets":[{"firstgid":1,"source":"../a.tsx"},{"firstgid":3,"source":"b.tsj"},
            {"firstgid":5,"tiles":{"1":{"type":"old"}},"tileproperties":{"0":{"collides":true},"1":{"cost":"4"}}}],
        "layers":[{"type":"group","layers":[{"type":"tilelayer","data":[1,2,3,4,5,6]}]}]}"#;
    let tsj = r#"{"type":"tileset","tiles":[
        {"id":1,"class":"ice","properties":[{"name":"cost","type":"float","value":1.5},{"name":"l","value":[{}]}]},
        {"id":0,"properties":[{"name":"Body","type":"class","value":{"solid":true}}]}]}"#;
    let files =
        [("a.tmj", json), ("../a.tsx", &format!("<tileset>{TILES}</tileset>")), ("b.tsj", tsj)];
    let read = read_all(&files, &plain()).unwrap();
    assert_eq!((&*drawn(&read), &*terrains(&read)), (".#.(1.5)#(4)", "grass rock 3 ice 5 old"));
    assert_eq!(drawn(&read_all(&files, &walls("property:Body.solid")).unwrap()), "..#(1.5).(4)");
    assert_refused(read_all(&files[..2], &plain()), &["tileset 'b.tsj'", "not found"]);
}
