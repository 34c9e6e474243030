//! Floors, origins, slopes, facing, bulk edits and saves, through flags and `batch`.

use serde_json::json;

use crate::run::Folder;

#[test]
fn on_floors_every_cell_has_three_coordinates() {
    let requests = [
        json!({"op": "path", "from": [-1, 5, 0], "to": [-1, 5, 1], "extra": [[0, 5, 1, 0.5]]}),
        json!({"op": "range", "from": [0, 5, 0], "budget": 1}),
        json!({"op": "field", "to": [-1, 5, 0], "include": ["next"]}),
        json!({"op": "path", "from": [-1, 5], "to": [0, 5]}),
        json!({"op": "info"}),
    ];
    let input = requests.map(|request| request.to_string()).join("\n");
    let flags = "batch map.txt --floors 2 --origin -1,5 --costs <=1 --stairs <";
    let answers = Folder::with_map(&[".<", ".<"]).feed(flags, input).answers();
    let cells = json!([[-1, 5, 0], [0, 5, 0], [0, 5, 1], [-1, 5, 1]]);
    assert_eq!(answers[0], json!({"status": "found", "cost": 3.5, "cells": cells}));
    assert_eq!(answers[1]["cells"], json!([[-1, 5, 0, 1], [0, 5, 0, 0], [0, 5, 1, 1]]));
    assert_eq!(answers[2]["costs"], json!([[[0, 1]], [[3, 2]]]));
    assert_eq!(answers[2]["next"][1][0][1], json!([0, 5, 0]));
    assert!(answers[3]["message"].as_str().unwrap().contains("several floors"));
    assert_eq!((&answers[4]["grid_origin"], &answers[4]["floors"]), (&json!([-1, 5]), &json!(2)));
}

#[test]
fn each_rule_has_a_flag() {
    let folder = Folder::with_map(&["S2.", "..G"]);
    folder.write("heights.csv", "0,1,1\n0,3,1\n");
    for (flags, cost) in [
        ("--costs 2=free", json!(2)),
        ("--transitions S:2:0.25,*:G:2", json!(3.25)),
        ("--elevation heights.csv --climb 1 --uphill 0.5", json!(4.5)),
        ("--moves 8 --diagonal alternating --diagonals-taken 1", json!(3)),
        ("--rotation 2 --facing s --arrive-facing w", json!(9)),
        ("--fence 0,0:0,1:ford:cost=0.5", json!(3.5)),
        ("--size 3x2", json!(null)),
    ] {
        assert_eq!(
            folder.run(&format!("path map.txt --json {flags}")).answer()["cost"],
            cost,
            "{flags}"
        );
    }
    folder.run("path map.txt --size 3x9").assert_refused(&["size", "from 1 to 8"]);
}

#[test]
fn a_refused_list_of_edits_changes_nothing() {
    let wall = json!({"op": "set", "at": [1, 0], "terrain": "#"});
    let bad = [
        (json!({"op": "link", "from": [0, 0], "to": [9, 9], "cost": 1}), "(9, 9)"),
        (json!({"op": "fence", "from": [0, 0], "to": [1, 0], "terrain": "#"}), "edits[1]"),
        (
            json!({"op": "set", "at": [0, 0], "width": 3, "elevation": [1, 2]}),
            "2 values for 3 cells",
        ),
        (json!({"op": "set", "at": [0, 0], "elevation": 30_001}), "from -30000 to 30000"),
    ];
    for (edit, cause) in bad {
        let ask = json!({"op": "path", "from": [0, 0], "to": [2, 0]});
        let input = format!("{}\n{ask}", json!({"op": "edit", "edits": [wall, edit]}));
        let answers = Folder::with_map(&["..."]).feed("batch map.txt", input).answers();
        assert!(answers[0]["message"].as_str().unwrap().contains(cause), "{}", answers[0]);
        assert_eq!(answers[1]["cost"], 2);
    }
}

#[test]
fn a_saved_grid_keeps_its_rules_edits_and_profiles() {
    let folder = Folder::with_map(&[".f.", "..."]);
    assert_eq!(folder.run("save map.txt one.gridway --costs f=9 --prepare").status, 0);
    let edits = [
        json!({"op": "profile", "name": "elf", "costs": {"f": 1}}),
        json!({"op": "set", "at": [1, 1], "terrain": "#"}),
    ];
    let input = edits.map(|edit| edit.to_string()).join("\n");
    assert_eq!(folder.feed("batch one.gridway --save two.gridway", input).status, 0);
    let cost = |file| {
        folder.run(&format!("path {file} --from 0,0 --to 2,0 --json")).answer()["cost"].clone()
    };
    assert_eq!((cost("one.gridway"), cost("two.gridway")), (json!(4), json!(10)));
    let elf = json!({"op": "path", "from": [0, 0], "to": [2, 0], "profile": "elf"});
    assert_eq!(folder.feed("batch two.gridway", elf.to_string()).answers()[0]["cost"], 2);
    folder.run("save one.gridway map.txt").assert_refused(&["map.txt", ".gridway"]);
    folder.run("batch one.gridway --save nowhere/x.gridway").assert_refused(&["nowhere"]);
}
