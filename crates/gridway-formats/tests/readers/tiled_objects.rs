//! The cells that objects on a Tiled collision layer block.

use crate::*;

fn on(map: &str, layer: &str, objects: &str) -> Map {
    let tilesets = "<tileset firstgid='1' tilewidth='16' tileheight='16'/>
        <tileset firstgid='9' objectalignment='center'/>";
    let body = format!("{tilesets}<objectgroup name='Collisions' {layer}>{objects}</objectgroup>");
    read("a.tmx", tmx(&format!("width='4' height='3' {map}"), &body), &plain()).unwrap()
}

#[test]
fn a_shape_blocks_the_cells_whose_centres_it_holds() {
    for (object, expected) in [
        ("x='16' y='0' width='32' height='16'>", ".##./..../...."),
        ("x='8' y='8' width='16' height='16'>", "#.../..../...."),
        ("x='-99' y='30' width='999' height='999'>", "..../..../####"),
        ("x='32' y='0' width='32' height='16' rotation='90'>", ".#../.#../...."),
        ("x='0' y='0' width='70' height='4' rotation='43'>", "#.../.#../..#."),
        ("x='0' y='0' width='64' height='48'><ellipse/>", ".##./####/.##."),
        ("x='0' y='6' width='64' height='36'><capsule/>", ".##./####/.##."),
        ("x='-8' y='7' width='80' height='34'><capsule/>", "####/####/####"),
        ("x='16' y='0'><polygon points='0,0 50,0 50,50'/>", ".###/..##/...#"),
        ("><polygon points='0,0 16,0 16,32 48,32 48,0 64,0 64,48 0,48'/>", "#..#/#..#/####"),
        ("x='16' y='32' gid='1'>", "..../.#../...."),
        ("x='16' y='32' width='32' height='32' gid='2147483649'>", ".##./.##./...."),
        ("x='16' y='32' width='32' height='32' gid='9'>", "..../##../##.."),
    ] {
        assert_eq!(drawn(&on("", "", &format!("<object {object}</object>"))), expected, "{object}");
    }
}

#[test]
fn offsets_and_orientations_move_objects_as_tiled_draws_them() {
    let square = "<object x='16' y='0' width='16' height='16'/>";
    assert_eq!(drawn(&on("", "offsetx='16' offsety='32'", square)), "..../..../..#.");
    assert_eq!(drawn(&on("orientation='isometric'", "", square)), ".#../..../....");
    assert_eq!(drawn(&on("orientation='isometric'", "offsety='16'", square)), "..../..#./....");
    let band = "<object x='0' y='12' width='64' height='8'/>";
    let columns = "orientation='hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='odd'";
    assert_eq!(drawn(&on(columns, "", band)), ".#.#/..../....");
}

#[test]
fn a_picture_among_diamonds_blocks_only_what_it_stands_on() {
    let tower = |at: &str| format!("<object gid='1' {at} height='64'/>");
    let isometric = "orientation='isometric'";
    assert_eq!(drawn(&on(isometric, "", &tower("x='48' y='48' width='32'"))), "..../.##./.##.");
    let staggered = "orientation='staggered'";
    assert_eq!(drawn(&on(staggered, "", &tower("x='16' y='32' width='16'"))), "..../..../.#..");
}

#[test]
fn a_tile_of_a_collection_has_its_own_size() {
    let body = "<tileset firstgid='1' tilewidth='64' tileheight='64'>
        <tile id='0'><image width='32' height='16'/></tile>
        <tile id='1' width='16' height='16'><image width='64' height='64'/></tile></tileset>
        <objectgroup name='Collision'><object gid='1' y='16'/><object gid='2' x='48' y='32'/></objectgroup>";
    let map = read("a.tmx", tmx("width='4' height='2'", body), &plain()).unwrap();
    assert_eq!(drawn(&map), "##../...#");
}

#[test]
fn a_template_s_tile_goes_by_its_id_in_the_map() {
    let map = tmx(
        "width='1' height='1'",
        "<tileset firstgid='1'/><tileset firstgid='7' source='set.tsx'/>
        <objectgroup name='Props'><object template='rock.tx' y='16'/></objectgroup>",
    );
    let files = [
        ("a.tmx", &*map),
        (
            "rock.tx",
            "<template><tileset firstgid='1' source='set.tsx'/><object gid='2'/></template>",
        ),
        ("set.tsx", "<tileset tilewidth='16' tileheight='16'/>"),
    ];
    let with = |rule| drawn(&read_all(&files, &walls(rule)).unwrap());
    assert_eq!([with("layer:Props=8"), with("layer:Props=2")], ["#", "."]);
}

#[test]
fn objects_that_block_nothing_are_reported() {
    let map = on(
        "",
        "",
        "<object><polyline points='0,0 64,48'/></object>
        <object x='8' y='8'><point/></object> <object x='14' width='4' height='48'/>",
    );
    assert_eq!(drawn(&map), "..../..../....");
    for words in ["polylines", "points", "hold no cell's centre"] {
        assert_warned(&map, words);
    }
}

#[test]
fn an_object_takes_what_it_lacks_from_its_template() {
    let with = |layer: &str, template: &str, options| {
        let json = format!(
            r#"{{"width":4,"height":1,"tilewidth":16,"tileheight":16,"layers":[
            {{"type":"objectgroup","name":"Blocking"}},{{"type":"objectgroup","name":"{layer}","objects":[
            {{"template":"{template}","x":0,"y":0}},{{"template":"{template}","x":32,"y":0,"width":32}}]}}]}}"#
        );
        let files = [
            ("a.tmj", &*json),
            ("box.tj", r#"{"type":"template","object":{"width":16,"height":16}}"#),
            (
                "things/crate.tx",
                "<template><tileset firstgid='1' source='../set.tsx'/><object gid='1'/></template>",
            ),
            (
                "set.tsx",
                "<tileset tilewidth='16' tileheight='16' objectalignment='topleft'><tile id='0'>
                <properties><property name='collides' value='true'/></properties></tile></tileset>",
            ),
        ];
        read_all(&files, &options)
    };
    assert_eq!(drawn(&with("Collision", "box.tj", plain()).unwrap()), "#.##");
    assert_eq!(drawn(&with("Collision", "things/crate.tx", plain()).unwrap()), "#.##");
    assert_eq!(
        drawn(&with("Props", "things/crate.tx", walls("property:collides")).unwrap()),
        "#.##"
    );
    assert_warned(&with("Props", "things/crate.tx", plain()).unwrap(), "--walls property:collides");
    assert_refused(with("Collision", "gone.tx", plain()), &["'gone.tx'", "not found"]);
    assert_warned(&with("Props", "gone.tx", plain()).unwrap(), "'gone.tx'");
}
