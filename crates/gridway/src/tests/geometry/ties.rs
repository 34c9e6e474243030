//! The shapes that `ties` gives to paths, previews, routes and chases.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::{any_cell, any_world, centre, scatter};
use crate::{
    ChaseQuery, Cost, Goal, Grid, Layout, Moves, PathQuery, Pos, Profile, ProfileId, Pursuit,
    RangeQuery, RouteQuery, Searcher, Ties, WalkQuery,
};

const ID: ProfileId = ProfileId::DEFAULT;

/// A walk's offset in axial coordinates; none for a link.
fn direction(grid: &Grid, from: Pos, to: Pos) -> Option<(i32, i32)> {
    let (q, r) = grid.layout().to_axial(from);
    let leads = |&(dq, dr): &(i32, i32)| {
        let at = grid.layout().from_axial((q + dq, r + dr));
        (at.x - to.x) % grid.width() as i32 == 0 && (at.y - to.y) % grid.height() as i32 == 0
    };
    let mut offsets = (0..9).map(|index| (index % 3 - 1, index / 3 - 1));
    offsets.find(leads).filter(|_| grid.open_steps(from, to, ID).unwrap() <= 1)
}

fn legs(grid: &Grid, cells: &[Pos]) -> usize {
    let ways = Vec::from_iter(cells.windows(2).map(|step| direction(grid, step[0], step[1])));
    ways.chunk_by(|a, b| a == b && a.is_some()).count()
}

/// The least cost to any goal and, at that cost, the fewest legs.
fn fewest_legs(grid: &Grid, from: Pos, goals: &[Pos]) -> Option<(Cost, usize)> {
    let (mut open, mut closed) = (BTreeSet::from([(Cost::ZERO, 0, from, None)]), BTreeMap::new());
    while let Some((cost, legs, at, way)) = open.pop_first() {
        if goals.contains(&at) {
            return Some((cost, legs));
        } else if closed.insert((at, way), ()).is_none() {
            for (to, step) in grid.neighbors(at, ID).unwrap() {
                let next = direction(grid, at, to);
                open.insert((
                    cost + step,
                    legs + usize::from(next != way || next.is_none()),
                    to,
                    next,
                ));
            }
        }
    }
    None
}

#[test]
fn bends_gives_the_fewest_legs_of_any_cheapest_path() {
    let mut searcher = Searcher::new();
    for seed in 0..super::rounds(300) {
        let rng = &mut Rng::with_seed(seed);
        let grid = any_world(rng, false);
        if grid.width().min(grid.height()) < 4 {
            continue;
        }
        for _ in 0..5 {
            let (from, goals) = (
                any_cell(rng, &grid),
                Vec::from_iter((0..rng.usize(1..3)).map(|_| any_cell(rng, &grid))),
            );
            let query = PathQuery::new(from, Goal::any(&goals)).ties(Ties::Bends);
            let (path, best) =
                (searcher.path(&grid, &query).unwrap(), fewest_legs(&grid, from, &goals));
            for path in [&path, searcher.trace(&grid, &query).unwrap().path()] {
                assert_eq!(
                    path.cost().map(|cost| (cost, legs(&grid, path.cells()))),
                    best,
                    "seed {seed}: {path:?}"
                );
            }
            let (Some(&end), true) = (path.cells().last(), grid.links().is_empty()) else {
                continue;
            };
            let range =
                searcher.range(&grid, RangeQuery::new(from, 1000).ties(Ties::Bends)).unwrap();
            let preview = range.path_to(end).unwrap();
            assert_eq!(
                Some((preview.cost().unwrap(), legs(&grid, preview.cells()))),
                best,
                "seed {seed}: {preview:?}"
            );
        }
    }
}

#[test]
fn no_shape_changes_a_cost_or_breaks_a_rule() {
    let mut searcher = Searcher::new();
    for seed in 0..super::rounds(300) {
        let rng = &mut Rng::with_seed(seed);
        let grid = any_world(rng, true);
        let [from, to, enemy, ally] = [(); 4].map(|()| any_cell(rng, &grid));
        let goal = Goal::new(to).within(rng.u32(..2)).nearest(rng.bool());
        let answers = [Ties::Runs, Ties::Bends, Ties::Line].map(|ties| {
            let path =
                PathQuery::new(from, goal.clone()).enemies([enemy]).allies([ally]).ties(ties);
            let range =
                RangeQuery::new(from, 7).enemies([enemy]).allies([ally]).zoc(true).ties(ties);
            let route = RouteQuery::new(from, goal.clone(), 4)
                .enemies([enemy])
                .allies([ally])
                .zoc(true)
                .ties(ties);
            let (path, range, route) = (
                searcher.path(&grid, path).unwrap(),
                searcher.range(&grid, range).unwrap(),
                searcher.route(&grid, route).unwrap(),
            );
            let previews = Vec::from_iter(range.cells().map(|(at, _)| range.path_to(at).unwrap()));
            for path in previews.iter().chain([&path]).filter(|path| path.cost().is_some()) {
                let walk = searcher
                    .check_walk(&grid, WalkQuery::new(path.cells()).enemies([enemy]).allies([ally]))
                    .unwrap();
                assert_eq!(
                    (walk.is_walkable(), Some(walk.cost())),
                    (true, path.cost()),
                    "seed {seed}: {ties} {path:?}"
                );
            }
            let passes_enemy = |cells: &[Pos]| {
                cells.iter().skip(1).rev().skip(1).any(|at| grid.open_steps(at, enemy, ID) == Ok(1))
            };
            assert!(!previews.iter().any(|path| passes_enemy(path.cells())), "seed {seed}: {ties}");
            assert!(
                route.cells().is_empty() || grid.check_walk(route.cells()).unwrap().is_walkable(),
                "seed {seed}: {ties}"
            );
            assert!(from == ally || !route.stops().contains(&ally), "seed {seed}: {ties}");
            (path.status(), path.cost(), route.turns(), route.last_turn())
        });
        assert!(answers.iter().all(|answer| *answer == answers[0]), "seed {seed}: {answers:?}");
    }
}

#[test]
fn on_open_ground_every_answer_follows_the_line() {
    use Layout::*;
    let (rng, mut searcher) = (&mut Rng::with_seed(1), Searcher::new());
    let eight = Profile::new().moves(Moves::Eight);
    let squares = [Profile::new(), eight.clone(), eight.clone().diagonal(1), eight.diagonal(2)];
    let others =
        [OddR, EvenR, OddQ, EvenQ, StaggeredOddR].map(|layout| Grid::builder().layout(layout));
    for builder in squares.map(|profile| Grid::builder().profile(profile)).into_iter().chain(others)
    {
        let grid = scatter(rng, builder, (30, 30), &[0]);
        for _ in 0..40 {
            let [from, to] = [(); 2].map(|()| any_cell(rng, &grid));
            // It is the default on hexagons.
            macro_rules! lined {
                ($query:expr) => {
                    if grid.layout().is_hex() { $query } else { $query.ties(Ties::Line) }
                };
            }
            let (mut pursuit, chase) = (Pursuit::new(from), lined!(ChaseQuery::new(to)));
            let walks = [
                searcher.path(&grid, lined!(PathQuery::new(from, to))).unwrap().into_cells(),
                searcher
                    .range(&grid, lined!(RangeQuery::new(from, 99)))
                    .unwrap()
                    .path_to(to)
                    .unwrap()
                    .into_cells(),
                searcher
                    .route(&grid, lined!(RouteQuery::new(from, to, 99)))
                    .unwrap()
                    .cells()
                    .to_vec(),
                (0..60).map(|_| pursuit.tick(&grid, chase.clone()).unwrap().at).collect(),
            ];
            let turns =
                grid.layout().is_hex().then(|| grid.route(from, to, 3).unwrap().cells().to_vec());
            let (a, b) = (centre(grid.layout(), from), centre(grid.layout(), to));
            let near = |&at: &Pos| {
                let (x, y) = centre(grid.layout(), at);
                from == to
                    || ((x - a.0) * (b.1 - a.1) - (y - a.1) * (b.0 - a.0)).abs()
                        < (b.0 - a.0).hypot(b.1 - a.1)
            };
            for (question, cells) in walks.iter().chain(&turns).enumerate() {
                assert!(cells.iter().all(near), "question {question} on {grid:?}: {cells:?}");
            }
        }
    }
}

#[test]
fn a_line_makes_for_the_corner_of_a_wall() {
    let mut grid = scatter(
        &mut Rng::with_seed(1),
        Grid::builder().profile(Profile::new().moves(Moves::Eight)),
        (41, 21),
        &[0],
    );
    (0..10).for_each(|y| grid.set((20, y), '#').unwrap());
    let path =
        Searcher::new().path(&grid, PathQuery::new((0, 0), (40, 0)).ties(Ties::Line)).unwrap();
    let taut = |at: &Pos| (2 * at.y - (20 - (at.x - 20).abs())).abs() <= 3;
    assert!(path.cells().iter().all(taut), "{path:?}");
}

#[test]
fn the_default_comes_near_the_fewest_bends() {
    let (rng, mut counts) = (&mut Rng::with_seed(1), [0, 0]);
    for _ in 0..200 {
        let grid = scatter(rng, Grid::builder(), (30, 30), &[10, 20]);
        let query = PathQuery::new(any_cell(rng, &grid), any_cell(rng, &grid));
        for (count, ties) in counts.iter_mut().zip([Ties::Runs, Ties::Bends]) {
            let path = Searcher::new().path(&grid, query.clone().ties(ties)).unwrap();
            assert!(!path.is_found() || grid.check_walk(path.cells()).unwrap().is_walkable());
            *count += path.turning_points().len().saturating_sub(2);
        }
    }
    assert!(10 * counts[0] <= 11 * counts[1], "{counts:?}");
}
