//! Checks a crowd's plan against the rules, using none of the code that made it.

use anyhow::Result;
use gridway::{Grid, Pos, ProfileId};
use gridway_formats::ScenarioQuery;
use rustc_hash::FxHashMap;

/// The first thing wrong with a plan, if anything is. Units are named by their lines.
pub fn fault(grid: &Grid, trips: &[ScenarioQuery], paths: &[Vec<Pos>]) -> Result<Option<String>> {
    if trips.len() != paths.len() {
        return Ok(Some(format!("there are {} paths for {} units", paths.len(), trips.len())));
    }
    let mut steps = FxHashMap::default();
    for (ScenarioQuery { line, from, to, .. }, path) in trips.iter().zip(paths) {
        if (path.first(), path.last()) != (Some(from), Some(to)) {
            return Ok(Some(format!("the path of line {line} does not join {from} to {to}")));
        }
        for (&from, &to) in path.iter().zip(&path[1..]).filter(|(from, to)| from != to) {
            let legal =
                steps.entry(from).or_insert_with(|| grid.neighbors(from, ProfileId::DEFAULT));
            if !legal.as_ref().map_err(Clone::clone)?.iter().any(|step| step.0 == to) {
                return Ok(Some(format!(
                    "the unit of line {line} cannot step from {from} to {to}"
                )));
            }
        }
    }
    let mut before = FxHashMap::default();
    for tick in 0..paths.iter().map(Vec::len).max().unwrap_or(0) {
        let at = |unit: usize, tick: usize| paths[unit][tick.min(paths[unit].len() - 1)];
        let mut now = FxHashMap::with_capacity_and_hasher(paths.len(), Default::default());
        for unit in 0..paths.len() {
            let (from, to) = (at(unit, tick.saturating_sub(1)), at(unit, tick));
            let goes =
                |(from, to)| before.get(&from).copied().filter(|&other| at(other, tick) == to);
            let crosses = |(a, b)| goes((a, b)).or_else(|| goes((b, a)));
            let meets = || goes((to, from)).or_else(|| corners(grid, from, to).and_then(crosses));
            if let Some(other) = now.insert(to, unit).or_else(|| (from != to).then(meets)?) {
                let lines = format!("lines {} and {}", trips[other].line, trips[unit].line);
                return Ok(Some(format!("the units of {lines} collide at {to} in tick {tick}")));
            }
        }
        before = now;
    }
    Ok(None)
}

/// For a diagonal step, the other two cells of its square.
fn corners(grid: &Grid, from: Pos, to: Pos) -> Option<(Pos, Pos)> {
    let layout = grid.layout();
    let ((q, r), (to_q, to_r)) = (layout.to_axial(from), layout.to_axial(to));
    let is_diagonal = !layout.is_hex() && q != to_q && r != to_r && from.z == to.z;
    is_diagonal.then(|| {
        [(q, to_r), (to_q, r)].map(|axial| layout.from_axial(axial).on_floor(from.z)).into()
    })
}

#[test]
fn each_kind_of_fault_is_found() {
    let profile = gridway::Profile::new().moves(gridway::Moves::Eight);
    let grid = Grid::builder().profile(profile).from_text("...\n...").unwrap();
    let fault = |paths: [[(i32, i32); 2]; 2]| {
        let line = |[from, to]: [(i32, i32); 2]| {
            format!("0 m 3 2 {} {} {} {} 1\n", from.0, from.1, to.0, to.1)
        };
        let scenario = gridway_formats::Scenario::parse(&paths.map(line).concat()).unwrap();
        fault(&grid, scenario.queries(), &paths.map(|path| path.map(Pos::from).to_vec())).unwrap()
    };
    assert_eq!(fault([[(0, 0), (1, 0)], [(1, 0), (2, 1)]]), None);
    for other in [[(2, 0), (1, 1)], [(1, 1), (0, 0)], [(1, 0), (0, 1)]] {
        assert!(fault([[(0, 0), (1, 1)], other]).unwrap().contains("collide"));
    }
    assert!(fault([[(0, 0), (2, 0)], [(0, 1), (0, 1)]]).unwrap().contains("cannot step"));
}
