//! `--out`: what a picture holds, and that a failure leaves no file half written.

use roxmltree::Document;
use tiny_skia::Pixmap;

use crate::run::Folder;

fn svg(folder: &Folder, command: &str) -> String {
    let run = folder.run(&format!("{command} --out picture.svg"));
    assert_eq!((run.status, run.err.as_str()), (0, ""), "{command}");
    String::from_utf8(folder.read("picture.svg")).unwrap()
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

fn count_pixels(png: &[u8], rgb: [u8; 3]) -> usize {
    let picture = Pixmap::decode_png(png).unwrap();
    picture.data().chunks(4).filter(|pixel| pixel[..3] == rgb).count()
}

#[test]
fn every_command_draws_its_answer_and_a_legend() {
    let folder = Folder::with_map(&["S.2.", ".#.G"]);
    for (command, label) in [
        ("path map.txt", "path"),
        ("path map.txt --explain", "1+3"),
        ("range map.txt --budget 2 --attack 1", "threat"),
        ("route map.txt --budget 3", "end of a turn"),
        ("field map.txt", "cost 0"),
        ("info map.txt --fence 0,0:1,0 --link 0,1:2,1:1", "fence"),
    ] {
        let texts = texts(&svg(&folder, command));
        for label in [label, "wall (#)"] {
            assert!(texts.iter().any(|text| text == label), "no {label:?} in {texts:?}");
        }
    }
}

#[test]
fn a_png_shows_the_path_and_the_words_at_any_size() {
    const PATH: [u8; 3] = [0xe0, 0x30, 0x1e];
    for side in [8, 300] {
        let folder = Folder::with_map(&vec![&*".".repeat(side); side]);
        let path_pixels = |to: usize| {
            folder.run(&format!("path map.txt --from 0,1 --to {to},1 --out picture.PNG"));
            count_pixels(&folder.read("picture.PNG"), PATH)
        };
        assert!(path_pixels(side - 1) > path_pixels(0) + 500, "{side}");
        assert!(count_pixels(&folder.read("picture.PNG"), [0x1c, 0x21, 0x28]) > 50, "{side}");
    }
}

#[test]
fn a_small_answer_on_a_large_map_is_shown_close_up() {
    let folder = Folder::with_map(&[&*".".repeat(400); 300]);
    let texts = texts(&svg(&folder, "range map.txt --from 200,100 --budget 2"));
    for text in ["Showing x 192 to 208, y 92 to 108 of 400 × 300.", "200", "100"] {
        assert!(texts.iter().any(|shown| shown == text), "no {text:?} in {texts:?}");
    }
    assert_eq!(texts.iter().filter(|text| *text == "2").count(), 8);
}

#[test]
fn hexagons_have_six_corners() {
    let folder = Folder::with_map(&["S..", "..G"]);
    for layout in ["odd-r", "even-r", "odd-q", "even-q"] {
        let svg = svg(&folder, &format!("path map.txt --layout {layout}"));
        let document = Document::parse(&svg).unwrap();
        let polygons = document.descendants().filter(|node| node.has_tag_name("polygon"));
        let corners = polygons.map(|node| node.attribute("points").unwrap().split(' ').count());
        assert_eq!(corners.filter(|&corners| corners == 6).count(), 6, "{layout}");
    }
}

#[test]
fn a_terrain_name_stays_text() {
    let folder = Folder::with_map(&[]);
    folder.write("map.csv", "<b>&lt</b>,a\u{ffff}\n<b>&lt</b>,a\u{ffff}\n");
    let texts = texts(&svg(&folder, "info map.csv --costs *=1"));
    assert!(texts.iter().any(|text| text.contains("<b>&lt</b>")), "{texts:?}");
}

#[test]
fn a_failure_leaves_the_folder_as_it_was() {
    let folder = Folder::with_map(&["S.G"]);
    folder.write("old.png", "old");
    folder.write("map.svg", "S.G");
    std::fs::create_dir(folder.path("folder.png")).unwrap();
    let names = folder.names();
    folder.run("path map.txt --to 9,9 --out old.png").assert_refused(&["(9, 9)"]);
    folder.run("path map.txt --out absent/new.png").assert_refused(&["absent/new.png"]);
    folder.run("path map.txt --out folder.png").assert_refused(&["folder.png"]);
    folder.run("path map.svg --out ./map.svg").assert_refused(&["overwrite"]);
    assert_eq!(folder.names(), names);
    assert_eq!([folder.read("old.png"), folder.read("map.svg")], [b"old", b"S.G"]);
}

#[test]
fn the_legend_names_what_the_rules_add() {
    let folder = Folder::with_map(&["S.<", "..<", "G.<", "..."]);
    folder.write("heights.csv", "0,0,0\n0,5,0\n0,0,0\n0,0,0\n");
    for (command, labels) in [
        ("path --floors 2 --stairs '<'", &["floor 1", "path goes up", "stairs down"][..]),
        ("path --elevation heights.csv --climb 1", &["elevation 0", "too steep, one way or both"]),
        ("path --rotation 1 --origin=-40,90", &["facing", "-40", "91"]),
        ("view --radius 1", &["viewer", "seen", "not seen"]),
        ("any-angle", &["path", "goal"]),
    ] {
        let texts = texts(&svg(&folder, &format!("{command} map.txt --costs '<=1'")));
        for label in labels {
            assert!(texts.iter().any(|text| text == label), "no {label:?} in {texts:?}");
        }
    }
}
