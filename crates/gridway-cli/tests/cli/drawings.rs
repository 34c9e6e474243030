//! Answers drawn as text.

use crate::run::Folder;

#[test]
fn a_path_is_drawn_with_its_key_and_cost() {
    let run = Folder::with_map(&["S#G", "2#.", "..."]).run("path map.txt");
    let key = "S start   G goal   * path";
    let summary = "Path from (0, 0) to (2, 0): cost 7, 6 steps.";
    assert_eq!(run.out, format!("S#G\n*#*\n***\n\n{key}\n{summary}\n"));
}

#[test]
fn no_path_says_why() {
    let folder = Folder::with_map(&["S.#G"]);
    for (flags, why) in [
        ("", "unreachable"),
        ("--to 2,0", "goal-blocked"),
        ("--to 1,0 --max-cost 0", "over-budget"),
    ] {
        let run = folder.run(&format!("path map.txt {flags}"));
        assert!(run.status == 1 && run.out.contains(why), "{}", run.out);
    }
}

#[test]
fn each_question_has_its_marks() {
    let folder = Folder::with_map(&["S.....G", "#####.#"]);
    for (command, rows) in [
        ("path --from 2,0 --to 5,1", ["..S***.", "#####G#"]),
        ("range --budget 3 --attack 1,1 --allies 1,0", ["SA++!..", "#####.#"]),
        ("route --budget 2", ["S*o*o*G", "#####.#"]),
        ("field", ["6 5 4 3 2 1 G", "# # # # # 2 #"]),
        ("field --include next", ["→→→→→→G", "#####↑#"]),
    ] {
        assert_eq!(folder.run(&format!("{command} map.txt")).drawing(), rows, "{command}");
    }
}

#[test]
fn a_mark_avoids_the_characters_of_the_map() {
    let run = Folder::with_map(&["S.G*"]).run("path map.txt --costs *=1");
    assert_eq!(run.drawing(), ["S•G*"]);
}

#[test]
fn hexagons_are_drawn_shifted() {
    let folder = Folder::with_map(&["S.#", "#G."]);
    let rows = |layout| folder.run(&format!("path map.txt --layout {layout}")).drawing().join("|");
    assert_eq!(rows("odd-r"), "S * #| # G .");
    assert_eq!(rows("even-r"), " S . #|# G .");
    assert_eq!(rows("odd-q"), "S   #|  *|#   .|  G");
    assert_eq!(rows("even-q"), "  .|S   #|  G|#   .");
}

#[test]
fn explain_shows_g_h_and_f() {
    let run = Folder::with_map(&[".S2G"]).run("path map.txt --explain");
    assert_eq!(run.drawing(), ["?S*G"]);
    let row = run.out.lines().find(|line| line.contains("(2, 0)")).unwrap();
    assert_eq!(row.split_whitespace().skip(3).collect::<Vec<_>>(), ["2", "1", "3"]);
}

#[test]
fn a_large_map_is_cropped_or_scaled_around_the_answer() {
    let folder = Folder::with_map(&[&*".".repeat(400); 300]);
    let near = folder.run("path map.txt --from 200,100 --to 203,100");
    assert_eq!((near.drawing().len(), near.drawing()[6]), (13, "......S**G......"));
    assert!(near.out.contains("x 194 to 209, y 94 to 106 of 400 × 300"), "{}", near.out);
    let far = folder.run("path map.txt --from 0,0 --to 399,299");
    let rows = far.drawing();
    assert!(rows.len() == 100 && rows[0].starts_with('S') && rows[99].ends_with('G'));
    assert!(far.out.contains("3 × 3 cells"), "{}", far.out);
}

#[test]
fn only_asked_for_colour_reaches_a_pipe() {
    let folder = Folder::with_map(&["S.G\u{1b}"]);
    for command in ["path", "info"] {
        let run = folder.run(&format!("{command} map.txt --costs *=1"));
        assert!(!run.out.contains('\u{1b}') && !run.err.contains('\u{1b}'), "{}", run.out);
    }
    assert!(folder.run("path map.txt --costs *=1 --color always").out.contains("\u{1b}[48;5;"));
}

#[test]
fn an_origin_names_the_cells_and_decides_which_rows_shift() {
    let folder = Folder::with_map(&["S.#", "#G."]);
    let run = folder.run("path map.txt --origin=-7,-1 --layout odd-r");
    assert_eq!(run.drawing(), [" S . #", "# G ."]);
    assert!(run.out.contains("Path from (-7, -1) to (-6, 0)"), "{}", run.out);
    let diamonds = folder.run("path map.txt --layout staggered-even-r");
    assert_eq!(diamonds.drawing(), ["  S   .   #", "#   G   ."]);
}

#[test]
fn floors_are_drawn_with_their_stairs() {
    let folder = Folder::with_map(&["S.<#<", "", "G.<.<"]);
    let run = folder.run("path map.txt --floors 2 --costs '<=1' --stairs '<'");
    assert_eq!(run.drawing(), ["floor 0", "S*↑#▲", "floor 1", "G**.▼"]);
    assert!(run.out.contains("from (0, 0, 0) to (0, 0, 1)"), "{}", run.out);
    let tower =
        Folder::with_map(&["S.G"; 9]).run("path map.txt --floors 9 --from 0,0,7 --to 2,0,7");
    assert_eq!(tower.drawing(), ["floor 7", "S*G"]);
    assert!(tower.out.contains("Showing 1 of 9 floors"), "{}", tower.out);
}

#[test]
fn elevation_is_the_height_of_a_bar() {
    let folder = Folder::with_map(&["S.G", "..."]);
    folder.write("heights.csv", "0,0,0\n-2,1,4\n");
    let run = folder.run("path map.txt --elevation heights.csv");
    assert_eq!(run.drawing(), ["S*G", "▁▄▇"]);
    assert!(run.out.contains("elevation -2 to 4"), "{}", run.out);
}

#[test]
fn a_view_leaves_the_rest_in_fog() {
    let run = Folder::with_map(&["S.#.."]).run("view map.txt --radius 9");
    assert_eq!(run.drawing(), ["V.#░░"]);
}

#[test]
fn an_any_angle_line_shows_where_it_bends() {
    let run = Folder::with_map(&["S...#", "###.#", "###G#"]).run("any-angle map.txt");
    assert!(run.drawing()[0].starts_with("S**"), "{}", run.out);
    assert!(run.out.contains("It bends at (3, 1)."), "{}", run.out);
}

#[test]
fn facing_is_told_only_where_it_matters() {
    let folder = Folder::with_map(&["S.G"]);
    assert!(!folder.run("path map.txt").out.contains("facing"));
    assert!(folder.run("path map.txt --rotation 1").out.contains("ends facing e."));
}

#[test]
fn distances_and_an_assignment_are_tables() {
    let folder = Folder::with_map(&["....#."]);
    let ends = "map.txt --from '0,0;3,0' --to '2,0;5,0'";
    let last_lines = |command: &str, count: usize| {
        let out = folder.run(&format!("{command} {ends}")).out;
        let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        out.lines().skip(out.lines().count() - count).map(words).collect::<Vec<_>>()
    };
    assert_eq!(
        last_lines("distances", 3),
        ["start 0 (2, 0) 1 (5, 0)", "0 (0, 0) 2 none", "1 (3, 0) 1 none"]
    );
    assert_eq!(
        last_lines("assign", 4),
        [
            "Goals for 1 of 2 starts, at a cost of 1 in all:",
            "start goal",
            "0 (0, 0) none",
            "1 (3, 0) 0 (2, 0)"
        ]
    );
    let apart = folder.run("connected map.txt --from 0,0 --to 5,0").out;
    assert!(apart.ends_with("(0, 0) is not connected to (5, 0).\n"), "{apart}");
}
