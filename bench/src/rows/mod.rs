//! The list of rows: each one's name, work, maps and target.

mod crowds;
mod geometry;
#[cfg(feature = "polyanya")]
mod meshes;
mod paths;
#[cfg(feature = "peers")]
mod peers;
mod scale;
mod spikes;
mod turns;
mod worlds;

use std::fmt;

use anyhow::{Result, ensure};
use gridway::Profile;

use crate::board::{Board, Rules};
use crate::run::Run;
use crate::table::Line;
use crate::workload::Twist;

/// The maps that a row runs on.
#[derive(Clone, Copy)]
pub enum Maps {
    MovingAi,
    Terrain,
    All,
    /// The row makes a map of its own, and runs once.
    Generated,
    /// The maps for crowds whose names are among these.
    Crowds(&'static [&'static str]),
}

impl Maps {
    pub fn holds(self, board: &Board) -> bool {
        match self {
            Maps::Crowds(names) => board.for_crowds && names.contains(&board.name.as_str()),
            _ if board.for_crowds => false,
            Maps::MovingAi => !board.scenario.is_empty(),
            Maps::Terrain | Maps::Generated => board.scenario.is_empty(),
            Maps::All => true,
        }
    }

    pub fn name_of(self, board: &Board) -> &str {
        if matches!(self, Maps::Generated) { "generated" } else { &board.name }
    }
}

impl fmt::Display for Maps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Maps::MovingAi => "Moving AI maps",
            Maps::Terrain => "terrain",
            Maps::All => "every map",
            Maps::Crowds([name]) => name,
            Maps::Crowds(_) => "maps for crowds",
            Maps::Generated => "a generated map",
        })
    }
}

type Measure = Box<dyn Fn(&mut Run, &Board) -> Result<Line>>;

pub struct Row {
    pub name: &'static str,
    pub work: &'static str,
    pub maps: Maps,
    pub target: &'static str,
    pub measure: Measure,
}

/// The rows that these names pick, or all of them if there are no names.
pub fn named(names: &[String]) -> Result<Vec<Row>> {
    let picks = |name: &str, row: &Row| match name.strip_suffix('*') {
        Some(start) => row.name.starts_with(start),
        None => row.name == name,
    };
    let mut rows = all();
    rows.extend(geometry::rows());
    for name in names {
        ensure!(
            rows.iter().any(|row| picks(name, row)),
            "no row is named `{name}`; --list shows them"
        );
    }
    rows.retain(|row| names.is_empty() || names.iter().any(|name| picks(name, row)));
    Ok(rows)
}

// One row a line reads as the table that it makes.
#[rustfmt::skip]
fn all() -> Vec<Row> {
    use Maps::{All, Generated, MovingAi, Terrain};
    use crate::furnish::{lived_in, one_of_each};
    use crate::generate::{open_ground, rooms};
    use fastrand::Rng;
    use crate::landscape::{Landscape, Rule};
    use paths::{kept, live, on, prepared};
    const FOUR: Rules = Rules::FOUR;
    const EIGHT: Rules = Rules::EIGHT;
    let row = |name, work, maps, target, measure: Measure| Row { name, work, maps, target, measure };
    vec![
        row("live8", "8 moves", MovingAi, "100×", live(EIGHT, Twist::None)),
        row("edits", "8 moves, an edit before each question", MovingAi, "50×", live(EIGHT, Twist::Edits)),
        row("blocked", "8 moves, 50 blocked cells", MovingAi, "35×", live(EIGHT, Twist::Blocked)),
        row("prepared8", "8 moves, prepared", MovingAi, "750×, no map under 25×", prepared(EIGHT)),
        row("live4", "4 moves", MovingAi, "15×", live(FOUR, Twist::None)),
        row("prepared4", "4 moves, prepared", MovingAi, "100×", prepared(FOUR)),
        row("lived8", "Lived in, 8 moves", MovingAi, "22×", on(lived_in, live(EIGHT, Twist::None))),
        row("lived8-prepared", "Lived in, 8 moves, prepared", MovingAi, "150×", on(lived_in, prepared(EIGHT))),
        row("lived4", "Lived in, 4 moves", MovingAi, "", on(lived_in, live(FOUR, Twist::None))),
        row("lived4-prepared", "Lived in, 4 moves, prepared", MovingAi, "", on(lived_in, prepared(FOUR))),
        row("few8", "One door, patch of mud, fence and ladder, 8 moves", MovingAi, "", on(one_of_each, live(EIGHT, Twist::None))),
        row("few8-prepared", "One door, patch of mud, fence and ladder, prepared", MovingAi, "400×", on(one_of_each, prepared(EIGHT))),
        row("terrain4", "4 moves", Terrain, "8×", live(FOUR, Twist::None)),
        row("terrain4-prepared", "4 moves, prepared", Terrain, "50×", prepared(FOUR)),
        row("terrain8", "8 moves", Terrain, "4×", live(EIGHT, Twist::None)),
        row("terrain8-prepared", "8 moves, prepared", Terrain, "30×", prepared(EIGHT)),
        row("hex", "Hexagons", Terrain, "5×", live(Rules::HEX, Twist::None)),
        row("hex-prepared", "Hexagons, prepared", Terrain, "", prepared(Rules::HEX)),
        row("size2", "Size 2, 8 moves", MovingAi, "5×", live(EIGHT.size(2), Twist::None)),
        row("size2-terrain", "Size 2, 4 moves", Terrain, "5×", live(FOUR.size(2), Twist::None)),
        row("links", "A hundred links, 4 moves", Terrain, "", Box::new(paths::links)),
        row("floors", "3 floors of 256 × 256 with 800 stairs", Generated, "15×", worlds::generated(Landscape::tower, false)),
        row("floors-prepared", "3 floors, prepared", Generated, "", worlds::generated(Landscape::tower, true)),
        row("hills", "Hills with `climb`, `drop` and `uphill`", Generated, "10×", worlds::generated(Landscape::hills, false)),
        row("hills-prepared", "Hills, prepared", Generated, "30×", worlds::generated(Landscape::hills, true)),
        row("rotation", "8 moves with `rotation`", MovingAi, "5×", worlds::with_state(Rule::Rotation)),
        row("alternating", "8 moves with `alternating`", MovingAi, "5×", worlds::with_state(Rule::Alternating)),
        row("walled-in", "A walled-in goal", All, "1000×", Box::new(paths::walled_in)),
        row("range8", "Range, budget 8", Terrain, "5×", turns::range(8)),
        row("range30", "Range, budget 30", Terrain, "5×", turns::range(30)),
        row("field", "A whole field", Terrain, "15×", Box::new(turns::field)),
        row("pursuit", "A pursuit tick", Terrain, "100×", Box::new(turns::pursuit)),
        row("kept-door", "Prepared, then a door shuts", All, "no slower than unprepared", kept(Twist::DoorShuts)),
        row("kept-wall", "Prepared, then a wall opens", All, "no slower than unprepared", kept(Twist::WallOpens)),
        row("kept-blocked", "Prepared, 50 blocked cells", All, "no slower than unprepared", kept(Twist::Blocked)),
        row("kept-edits", "Prepared, an edit before each question", All, "no slower than unprepared", kept(Twist::Edits)),
        row("edit-time", "One edit to a prepared grid", All, "microseconds", Box::new(scale::edit)),
        row("elevation-edit", "One edit of elevation", Generated, "microseconds", Box::new(worlds::elevation_edit)),
        row("resize", "`resize`, against a load", All, "at most 1×", Box::new(worlds::resize)),
        row("bulk-edit", "4,096 edits in one call, against one by one", All, "over 1×", Box::new(worlds::bulk_edit)),
        row("spike-idle-links", "1,000 links that save nothing, against none", Generated, "at most 3×", spikes::idle_links(1000)),
        row("spike-more-idle-links", "10,000 links that save nothing, against none", Generated, "at most 3×", spikes::idle_links(10_000)),
        row("spike-short-links", "3,000 short links that save, against a field", Generated, "at most 1×", spikes::saving_links(6)),
        row("spike-long-links", "3,000 long links that save, against a field", Generated, "at most 1×", spikes::saving_links(512)),
        row("spike-goals", "The nearest of 2,000 far goals, against a field", Generated, "at most 1×", spikes::far_goals(0)),
        row("spike-goals-within", "Beside the nearest of 2,000 far goals, against a field", Generated, "at most 1×", spikes::far_goals(1)),
        row("spike-cheap-cell", "One cheap cell far from the path, against none", Generated, "at most 3×", spikes::cheap_cell(Profile::new().cost('c', 0.1))),
        row("spike-free-cell", "One free cell far from the path, against none", Generated, "at most 3×", spikes::cheap_cell(Profile::new().free('c'))),
        row("spike-nearest", "`nearest` to a goal ringed by `blocked`, against without", Generated, "at most 10×", spikes::ringed_goal()),
        row("spike-door", "Shutting the door between two halves, against a field", Generated, "at most 0.05×", spikes::door(1)),
        row("spike-two-doors", "Shutting one of two doors, against a field", Generated, "at most 0.05×", spikes::door(2)),
        row("spike-smooth", "`smooth` through a maze, against the path", Generated, "at most 3×", spikes::smooth()),
        row("spike-attack", "`attack` with `sight`, against without", Generated, "at most 15×", spikes::attack_in_sight()),
        row("spike-within", "`within` with `sight`, against without", Generated, "at most 15×", spikes::within_sight()),
        row("spike-route", "A route across the map, against a field", Generated, "at most 1×", spikes::route(|| open_ground(512))),
        row("spike-route-rooms", "A route through rooms, against a field", Generated, "at most 1×", spikes::route(|| rooms(512, 32, &mut Rng::with_seed(8)))),
        row("spike-teleport", "A pursuit whose target teleports, against fresh paths", Generated, "at most 2×", spikes::teleport()),
        row("spike-builders", "200 pursuits with a wall built each tick, against a quiet tick", Generated, "at most 10×", spikes::builders()),
        row("spike-small-field", "A field up to cost 10 on 512 × 512, against 64 × 64", Generated, "at most 2×", spikes::small_field()),
        row("crowd4", "A tick of 1,000 units, 4 moves, against one A*", crowds::BERLIN, "at most 1×", crowds::tick(FOUR, 1000, false)),
        row("crowd8", "A tick of 1,000 units, 8 moves, against one A*", crowds::BERLIN, "at most 1×", crowds::tick(EIGHT, 1000, false)),
        row("crowd-edits", "A tick of 1,000 units after an edit, 4 moves, against one A*", crowds::BERLIN, "", crowds::tick(FOUR, 1000, true)),
        row("crowd-large4", "A tick of 10,000 units, 4 moves, against one A*", crowds::BERLIN, "at most 15×", crowds::tick(FOUR, 10_000, false)),
        row("crowd-large8", "A tick of 10,000 units, 8 moves, against one A*", crowds::BERLIN, "at most 15×", crowds::tick(EIGHT, 10_000, false)),
        row("crowd-stockpile", "A tick of 150 haulers at a stockpile", Generated, "half a goal a tick", crowds::stockpile()),
        row("plan-first", "A crowd's first plan", Maps::Crowds(&crowds::MAPS), "5× lacam3, at no greater cost", crowds::plan(0)),
        row("plan-effort", "A crowd's plan with an effort of 6,000", Maps::Crowds(&crowds::MAPS[..6]), "lacam3's cost after 10 s", crowds::plan(6000)),
        row("threads", "Two threads, against one", All, "1.7×", Box::new(scale::threads)),
        row("load", "Loading from text", All, "10 ms", Box::new(scale::load)),
        row("load-saved", "Loading a prepared grid, against preparing it", All, "10×", Box::new(scale::load_saved)),
        row("memory", "A grid's memory", All, "8 B/cell, a searcher 16", Box::new(scale::memory)),
        row("short-open", "Three steps on 4096 × 4096 of open ground, against 16 × 16", Terrain, "at most 2×", Box::new(scale::short_open)),
        row("short-terrain", "Three steps on 4096 × 4096 of terrain, against 16 × 16", Terrain, "at most 2×", Box::new(scale::short_terrain)),
        row("growth", "Preparing ten times the cells, against the map itself", All, "at most 15×", Box::new(scale::growth)),
        #[cfg(feature = "peers")]
        row("peer-jps8", "`grid_pathfinding`, 8 moves", MovingAi, "", peers::jump_points(EIGHT)),
        #[cfg(feature = "peers")]
        row("peer-jps4", "`grid_pathfinding`, 4 moves", MovingAi, "", peers::jump_points(FOUR)),
        #[cfg(feature = "peers")]
        row("peer-spacewalk8", "`spacewalk`, 8 moves", MovingAi, "", peers::spacewalk(EIGHT)),
        #[cfg(feature = "peers")]
        row("peer-spacewalk4", "`spacewalk`, 4 moves", All, "", peers::spacewalk(FOUR)),
        #[cfg(feature = "peers")]
        row("peer-hierarchical4", "`hierarchical_pathfinding`, 4 moves", All, "", Box::new(peers::hierarchical)),
    ]
}

/// The rules of a row that runs on every map: those that the map was made for.
fn usual(board: &Board) -> Rules {
    if Maps::MovingAi.holds(board) { Rules::EIGHT } else { Rules::FOUR }
}
