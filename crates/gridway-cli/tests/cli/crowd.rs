//! `gridway crowd`.

use serde_json::{Value, json};

use crate::run::Folder;

/// Two units that have to change ends, and a third that starts where the first does.
fn folder(rows: &[&str]) -> Folder {
    let folder = Folder::with_map(rows);
    let line =
        |from: u32, to: u32| format!("0\tmap.txt\t3\t{}\t{from}\t0\t{to}\t0\t2\n", rows.len());
    folder.write("map.scen", format!("version 1\n{}{}{}", line(0, 2), line(2, 0), line(0, 1)));
    folder
}

#[test]
fn it_plans_checks_and_reports() {
    let folder = folder(&["...", "#.#"]);
    let run = folder.run("crowd map.txt map.scen --units 2 --effort 5");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    assert!(run.out.contains("cost    7, 1.750 times the 4 of going alone"), "{}", run.out);
    assert!(run.out.contains("no units collide"), "{}", run.out);

    let report: Value =
        serde_json::from_str(&folder.run("crowd map.txt map.scen --units 1 --json").out).unwrap();
    assert_eq!((&report["status"], &report["valid"]), (&json!("found"), &json!(true)));
    assert_eq!(report["paths"], json!([[[0, 0], [1, 0], [2, 0]]]));
}

#[test]
fn no_plan_is_status_1_and_bad_input_is_2() {
    let folder = folder(&["..."]);
    for (flags, status, words) in [
        ("--units 2", 1, "unreachable"),
        ("--units 2 --max-work 1", 1, "gave-up"),
        ("--units 4", 2, "holds only 3 units"),
        ("", 2, "lines 2 and 4 both start at (0, 0)"),
    ] {
        let run = folder.run(&format!("crowd map.txt map.scen {flags}"));
        assert_eq!(run.status, status, "{flags}");
        assert!((run.out + &run.err).contains(words), "{flags}");
    }
}

#[test]
fn its_svg_moves_each_unit_to_its_goal() {
    let folder = folder(&["...", "#.#"]);
    assert_eq!(folder.run("crowd map.txt map.scen --units 2 --out plan.svg").status, 0);
    let text = String::from_utf8(folder.read("plan.svg")).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    let ends = |motion: roxmltree::Node| {
        let list = |name| motion.attribute(name).unwrap().split(';').collect::<Vec<_>>();
        let (values, times) = (list("values"), list("keyTimes"));
        assert_eq!((values.len(), times[0], times[times.len() - 1]), (times.len(), "0", "1"));
        let start: f64 = motion.parent().unwrap().attribute("cx").unwrap().parse().unwrap();
        let shift: f64 = values[values.len() - 1].split(',').next().unwrap().parse().unwrap();
        [start, start + shift].map(f64::round)
    };
    let units: Vec<_> =
        svg.descendants().filter(|node| node.has_tag_name("animateMotion")).map(ends).collect();
    assert!(units.len() == 2 && units[0][0] < units[0][1]);
    assert_eq!(units[1], [units[0][1], units[0][0]]);
}
