//! Whole plans: legal on random maps, complete beside brute force, and cheaper with effort.

use std::collections::HashSet;
use std::ops::ControlFlow;

use fastrand::Rng;

use super::referee::{Moved, is_fair, judge_paths};
use super::scenes::{cells, pick, scene};
use crate::{
    CrowdPlan, CrowdQuery, ErrorKind, Goal, Grid, PlanStatus, Pos, Profile, ProfileId, Unit,
};

/// Units with different starts and different goals, each as its first move and its last.
fn trips(random: &mut Rng, grid: &Grid, profiles: &[ProfileId], count: usize) -> Vec<Moved> {
    let mut open = cells(grid);
    open.retain(|&cell| grid.price(cell, ProfileId::DEFAULT).unwrap().is_some());
    let (mut starts, mut goals) = (open.clone(), open.clone());
    let draw = |random: &mut Rng, cells: &mut Vec<Pos>| {
        cells.swap_remove(random.u32(..cells.len() as u32) as usize)
    };
    let trip = |_| Moved {
        profile: pick(random, profiles),
        from: draw(random, &mut starts),
        to: draw(random, &mut goals),
    };
    (0..count.min(open.len())).map(trip).collect()
}

fn query(trips: &[Moved]) -> CrowdQuery {
    CrowdQuery::new(
        trips.iter().map(|trip| Unit::new(trip.from).goal(trip.to).profile(trip.profile)),
    )
}

fn checked(grid: &Grid, trips: &[Moved], query: &CrowdQuery) -> CrowdPlan {
    let plan = grid.crowd_plan(query).unwrap();
    if plan.status() == PlanStatus::Found {
        let ends: Vec<_> =
            plan.paths().iter().map(|path| (path[0], path[path.len() - 1])).collect();
        assert_eq!(ends, trips.iter().map(|trip| (trip.from, trip.to)).collect::<Vec<_>>());
        judge_paths(grid, &trips.iter().map(|trip| trip.profile).collect::<Vec<_>>(), plan.paths());
    }
    plan
}

/// Tries every joint move from every configuration.
fn is_solvable(grid: &Grid, trips: &[Moved]) -> bool {
    let start: Vec<Pos> = trips.iter().map(|trip| trip.from).collect();
    let (mut seen, mut open) = (HashSet::from([start.clone()]), vec![start]);
    while let Some(now) = open.pop() {
        let mut joint = vec![Vec::new()];
        for (&from, &Moved { profile, .. }) in now.iter().zip(trips) {
            let ends: Vec<_> = grid
                .neighbors(from, profile)
                .unwrap()
                .iter()
                .map(|step| step.0)
                .chain([from])
                .collect();
            let longer = |moves: &Vec<Moved>| {
                ends.iter()
                    .map(|&to| [moves, &[Moved { profile, from, to }][..]].concat())
                    .collect::<Vec<_>>()
            };
            joint = joint.iter().flat_map(longer).collect();
        }
        for moves in joint {
            let next: Vec<Pos> = moves.iter().map(|moved| moved.to).collect();
            if !seen.contains(&next) && is_fair(grid, &moves) {
                seen.insert(next.clone());
                open.push(next);
            }
        }
    }
    seen.contains(&trips.iter().map(|trip| trip.to).collect::<Vec<_>>())
}

#[test]
fn a_plan_is_found_exactly_when_brute_force_finds_one() {
    let mut outcomes = [0; 2];
    for seed in 0..400 {
        let mut random = Rng::with_seed(seed);
        let (grid, profiles) = scene(&mut random, 2, false);
        if cells(&grid).len() <= 8 {
            let trips = trips(&mut random, &grid, &profiles, 2 + seed as usize % 2);
            let solvable = is_solvable(&grid, &trips);
            let expected = if solvable { PlanStatus::Found } else { PlanStatus::Unreachable };
            assert_eq!(
                checked(&grid, &trips, &query(&trips).effort(1)).status(),
                expected,
                "seed {seed}"
            );
            outcomes[usize::from(solvable)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn plans_are_legal_under_every_rule_and_effort_never_makes_them_dearer() {
    let (mut first, mut last) = (0, 0);
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let (grid, profiles) = scene(&mut random, 6, false);
        let mut trips = trips(&mut random, &grid, &profiles, cells(&grid).len() / 3);
        trips.retain(|trip| {
            grid.crowd_plan(&query(&[*trip])).unwrap().status() == PlanStatus::Found
        });
        let costs = [0, 1, 8].map(|effort| {
            checked(&grid, &trips, &query(&trips).max_work(20_000).effort(effort)).cost()
        });
        assert!(costs[0] >= costs[1] && costs[1] >= costs[2], "seed {seed}: {costs:?}");
        (first, last) = (first + costs[0], last + costs[2]);
    }
    assert!(10 * last < 9 * first, "{first} came down to {last}");
    // Any change to the planner changes these, and so would a platform that disagreed.
    assert_eq!((first, last), (12139, 9691));
}

#[test]
fn a_hopeless_closet_is_proved_beside_a_busy_hall() {
    let grid =
        Grid::from_text(&format!("...#######\n##########\n{}", "..........\n".repeat(8))).unwrap();
    let hall = (0..20).map(|at| Unit::new((at % 10, 2 + at / 10)).goal((9 - at % 10, 9 - at / 10)));
    let closet = [Unit::new((0, 0)).goal((2, 0)), Unit::new((1, 0))];
    let plan = grid.crowd_plan(&CrowdQuery::new(hall.clone().chain(closet))).unwrap();
    assert_eq!(plan.status(), PlanStatus::Unreachable);
    let hall = CrowdQuery::new(hall);
    assert_eq!(grid.crowd_plan(&hall).unwrap().status(), PlanStatus::Found);
    assert_eq!(
        grid.crowd_plan_with(&hall, |_| ControlFlow::Break(())).unwrap().status(),
        PlanStatus::GaveUp
    );
    assert_eq!(grid.crowd_plan(&hall.max_work(100)).unwrap().status(), PlanStatus::GaveUp);
}

#[test]
fn a_plan_refuses_what_it_cannot_hold() {
    let mut grid = Grid::from_text("...\n..#").unwrap();
    let large = grid.add_profile(Profile::new().size(2)).unwrap();
    let unit = Unit::new((0, 0));
    let plan = |units: &[Unit]| grid.crowd_plan(&CrowdQuery::new(units.to_vec()));
    let refused = [
        vec![unit.clone(), unit.clone()],
        vec![unit.clone().profile(large)],
        vec![unit.clone().pace(2)],
        vec![unit.clone().goal(Goal::new((2, 0)).within(1))],
    ];
    refused
        .iter()
        .for_each(|units| assert_eq!(plan(units).unwrap_err().kind(), ErrorKind::Conflict));
    for hopeless in [vec![unit.clone().goal((2, 1))], vec![unit.goal((1, 0)), Unit::new((1, 0))]] {
        assert_eq!(plan(&hopeless).unwrap().status(), PlanStatus::Unreachable);
    }
    assert_eq!(plan(&[]).unwrap().status(), PlanStatus::Found);
}
