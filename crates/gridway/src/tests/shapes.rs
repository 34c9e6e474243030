//! What paths look like where several cost the same.

use super::reference::{Cell, World};
use crate::{Grid, Layout, Moves, PathQuery, Pos, Profile, ProfileId, Searcher, Ties};

const SIDE: i32 = 11;

fn open_grids() -> Vec<Grid> {
    let eight = Profile::new().moves(Moves::Eight);
    let squares = [Profile::new(), eight.clone(), eight.clone().diagonal(1), eight.diagonal(1.5)];
    let squares = squares.map(|profile| Grid::builder().profile(profile));
    let hexagons = [Layout::OddR, Layout::EvenR, Layout::OddQ, Layout::EvenQ];
    let builders = squares.into_iter().chain(hexagons.map(|layout| Grid::builder().layout(layout)));
    let text = format!("{}\n", ".".repeat(SIDE as usize * 3)).repeat(SIDE as usize * 3);
    let mut grids = Vec::new();
    for builder in builders {
        let mut grid = builder.from_text(&text).unwrap();
        grids.push(grid.clone());
        grid.prepare(ProfileId::DEFAULT).unwrap();
        grids.push(grid);
    }
    grids
}

/// Pairs from the middle of the map, where no edge bends a row of hexagons.
fn pairs() -> impl Iterator<Item = (Cell, Cell)> {
    let middle = || (0..SIDE * SIDE).map(|i| Pos::new(SIDE + i % SIDE, SIDE + i / SIDE));
    middle()
        .step_by(7)
        .flat_map(move |from| middle().filter(move |&to| to != from).map(move |to| (from, to)))
}

/// The ends of a walk and the cells where its direction changes.
fn bends(layout: Layout, cells: &[Pos]) -> Vec<Pos> {
    let world = World { layout, ..World::new(Vec::new()) };
    let turns = |three: &&[Pos]| {
        let [a, b] = [0, 1].map(|i| world.between(three[i], three[i + 1]));
        (a.0 - b.0).hypot(a.1 - b.1) > 1e-6
    };
    let inner = cells.windows(3).filter(turns).map(|three| three[1]);
    [cells[0]].into_iter().chain(inner).chain([cells[cells.len() - 1]]).collect()
}

#[test]
fn a_path_of_long_runs_on_open_ground_turns_at_most_once() {
    for grid in open_grids() {
        let rules = grid.rules(ProfileId::DEFAULT).unwrap();
        for (from, to) in pairs() {
            let query = PathQuery::new(from, to).ties(Ties::Runs);
            let path = Searcher::new().path(&grid, query).unwrap();
            let bends = bends(grid.layout(), path.cells());
            assert_eq!(path.turning_points(), bends);
            assert!(bends.len() <= 3, "{bends:?} on {} with {rules:?}", grid.layout());
            // Where diagonals are cheap, a straight run costs the same as a detour out and back.
            let straight = rules.moves != 6 && (from.x == to.x || from.y == to.y);
            assert!(!straight || bends.len() == 2, "{bends:?} with {rules:?}");
        }
    }
}

#[test]
fn a_smooth_path_on_open_ground_is_one_line() {
    let mut searcher = Searcher::new();
    for grid in open_grids() {
        for (from, to) in pairs() {
            let path = searcher.path(&grid, PathQuery::new(from, to).smooth(true)).unwrap();
            assert_eq!(path.waypoints(), Some(&[from, to][..]), "on {}", grid.layout());
        }
    }
}
