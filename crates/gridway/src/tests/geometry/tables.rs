//! Distances, connections, assignments and sets of goals, against one path for each pair.

use fastrand::Rng;

use super::{any_cell, any_world, scatter};
use crate::{
    CheapestQuery, Cost, DistancesQuery, ErrorKind, Goal, GoalSet, Grid, PathQuery, Pos, Profile,
    ProfileId, Searcher, WalkQuery,
};

fn some_cells(rng: &mut Rng, grid: &Grid, counts: &[usize]) -> Vec<Pos> {
    (0..counts[rng.usize(..counts.len())]).map(|_| any_cell(rng, grid)).collect()
}

#[test]
fn every_table_agrees_with_the_paths() {
    let mut searcher = Searcher::new();
    for seed in 0..super::rounds(200) {
        let rng = &mut Rng::with_seed(seed);
        let mut grid = any_world(rng, true);
        if seed % 5 == 0 {
            // Layouts that have no large units refuse this.
            let _ = grid.update_profile(ProfileId::DEFAULT, Profile::new().size(2));
        }
        let (from, to) = (some_cells(rng, &grid, &[1, 2, 6]), some_cells(rng, &grid, &[1, 4, 14]));
        let [mut blocked, mut allies] = [(); 2].map(|()| some_cells(rng, &grid, &[0, 3]));
        [&mut blocked, &mut allies, &mut Vec::new()][rng.usize(..3)].extend(&from);
        let within = rng.choice([[0, 0], [0, 0], [0, 1], [2, 6], [3, 20]]).unwrap();
        let (max_cost, sight) = (rng.choice([1e9, 1e9, 6.0]).unwrap(), rng.bool());
        macro_rules! among_units {
            ($query:expr) => {
                $query.blocked(&blocked).allies(&allies).sight(sight)
            };
        }
        let query = |from: Pos, to: &[Pos]| {
            let goal = Goal::any(to).within(within);
            among_units!(PathQuery::new(
                from,
                if max_cost < 1e9 { goal.max_cost(max_cost) } else { goal }
            ))
        };
        let table = searcher
            .distances(
                &grid,
                among_units!(DistancesQuery::new(&from, &to)).within(within).max_cost(max_cost),
            )
            .unwrap();
        for (&start, row) in from.iter().zip(&table) {
            let costs = Vec::from_iter(
                to.iter().map(|&goal| searcher.path(&grid, query(start, &[goal])).unwrap().cost()),
            );
            assert_eq!(*row, costs, "seed {seed}: from {start}");
            for (&goal, cost) in to.iter().zip(row) {
                assert_eq!(
                    searcher.connected(&grid, query(start, &[goal])).unwrap(),
                    cost.is_some(),
                    "seed {seed}"
                );
            }
            let path = searcher.path(&grid, query(start, &to)).unwrap();
            assert_eq!(path.goal().map(|index| row[index]), path.cost().map(Some), "seed {seed}");

            let (set, count) = (GoalSet::from_iter(&to), rng.usize(..5));
            let cost_of = |goal: Pos| row[to.iter().position(|&listed| listed == goal).unwrap()];
            let mut least = Vec::from_iter(set.cells().into_iter().filter_map(cost_of));
            least.sort();
            least.truncate(count);
            let found =
                among_units!(CheapestQuery::new(start, count)).within(within).max_cost(max_cost);
            let found = searcher.cheapest(&grid, &set, found).unwrap();
            assert_eq!(
                Vec::from_iter(found.iter().filter_map(|found| cost_of(found.0))),
                least,
                "seed {seed}"
            );
            for (goal, path) in &found {
                let walk =
                    searcher.check_walk(&grid, among_units!(WalkQuery::new(path.cells()))).unwrap();
                assert_eq!(
                    (walk.is_walkable(), Some(walk.cost())),
                    (true, cost_of(*goal)),
                    "seed {seed}"
                );
            }
        }
    }
}

#[test]
fn distances_in_a_corner_of_a_large_map_find_the_long_way_round() {
    let mut grid = scatter(&mut Rng::with_seed(1), Grid::builder(), (200, 200), &[0]);
    (0..150).for_each(|y| grid.set((3, y), '#').unwrap());
    let near = Vec::from_iter((0..20).map(|index| Pos::new(index % 5, index / 5)));
    for from in [&near[..], &near[..1]] {
        let row =
            |&from: &Pos| Vec::from_iter(near.iter().map(|to| grid.path(from, to).unwrap().cost()));
        assert_eq!(grid.distances(from, &near).unwrap(), Vec::from_iter(from.iter().map(row)));
    }
}

/// The fewest starts left without a goal and then the least cost, by trying every way.
fn best(rows: &[Vec<Option<Cost>>], taken: u32) -> (usize, Cost) {
    let [row, rest @ ..] = rows else { return (0, Cost::ZERO) };
    let with = |(goal, cost): (usize, &Option<Cost>)| {
        let cost = cost.filter(|_| taken >> goal & 1 == 0)?;
        let (idle, total) = best(rest, taken | 1 << goal);
        Some((idle, total + cost))
    };
    let (idle, total) = best(rest, taken);
    row.iter().enumerate().filter_map(with).fold((idle + 1, total), Ord::min)
}

#[test]
fn an_assignment_is_the_best_of_all() {
    for seed in 0..super::rounds(150) {
        let rng = &mut Rng::with_seed(seed);
        let grid = any_world(rng, false);
        let [from, to] = [(); 2].map(|()| some_cells(rng, &grid, &[1, 3, 5]));
        let (table, found) =
            (grid.distances(&from, &to).unwrap(), grid.assign(&from, &to).unwrap());
        let goals = std::collections::BTreeSet::from_iter(found.goals().iter().flatten());
        assert_eq!((from.len() - goals.len(), found.cost()), best(&table, 0), "seed {seed}");
        let costs =
            table.iter().zip(found.goals()).filter_map(|(row, &goal)| Some(row[goal?].unwrap()));
        assert_eq!(costs.fold(Cost::ZERO, |sum, cost| sum + cost), found.cost(), "seed {seed}");
    }
}

#[test]
fn a_walk_fails_at_its_first_illegal_step() {
    let grid = Grid::from_text("..3#.\n.....").unwrap();
    let check = |query: WalkQuery| {
        let walk = Searcher::new().check_walk(&grid, query).unwrap();
        (walk.blocked_at(), walk.cost().as_f64())
    };
    let walk = WalkQuery::new([(0, 0), (1, 0), (1, 0), (2, 0)]);
    assert_eq!(check(walk.clone().allies([(1, 0)]).blocked([(0, 0)])), (None, 4.0));
    assert_eq!(check(walk.clone().allies([(2, 0)])), (Some(2), 1.0));
    assert_eq!(check(walk.blocked([(1, 0)])), (Some(0), 0.0));
    assert_eq!(check(WalkQuery::new([(2, 0), (3, 0), (4, 0)])), (Some(0), 0.0));
    assert_eq!(check(WalkQuery::new([(0, 0), (1, 0), (2, 1)])), (Some(1), 1.0));
}

#[test]
fn empty_lists_and_cells_off_the_map_are_refused() {
    let (grid, none, one) = (Grid::from_text("...").unwrap(), [(0, 0); 0], [(0, 0)]);
    let empty = [
        grid.distances(none, one).err(),
        grid.assign(one, none).err(),
        grid.check_walk(none).err(),
    ];
    assert_eq!(empty.map(|error| error.unwrap().kind()), [ErrorKind::BadValue; 3]);
    let mut set = GoalSet::from_iter([(1, 0), (3, 0)]);
    let cheapest =
        |set: &GoalSet| Searcher::new().cheapest(&grid, set, CheapestQuery::new((0, 0), 1));
    assert_eq!(cheapest(&set).unwrap_err().pos(), Some(Pos::new(3, 0)));
    assert!(set.remove((3, 0)) && cheapest(&set).unwrap().len() == 1);
    assert!(cheapest(&GoalSet::new()).unwrap().is_empty());
}
