//! What a live crowd promises, each on a small map.

use fastrand::Rng;

use super::referee::tick;
use super::scenes::pick;
use crate::{
    Crowd, ErrorKind, Goal, Grid, Moves, Pos, Profile, ProfileId, Status, Unit, UnitId, UnitStatus,
};

fn open(width: u32, height: u32, moves: Moves) -> Grid {
    let builder = Grid::builder().profile(Profile::new().moves(moves));
    builder.from_text(&vec![".".repeat(width as usize); height as usize].join("\n")).unwrap()
}

fn crowd(grid: &Grid, units: impl IntoIterator<Item = Unit>) -> Crowd {
    let mut crowd = Crowd::new();
    units.into_iter().for_each(|unit| _ = crowd.add(grid, unit).unwrap());
    crowd
}

/// Runs some ticks, and gives the number of steps taken.
fn run(grid: &Grid, crowd: &mut Crowd, ticks: u32) -> usize {
    (0..ticks).map(|_| tick(grid, crowd, |_| ProfileId::DEFAULT).len()).sum()
}

fn places(crowd: &Crowd) -> Vec<Pos> {
    crowd.units().map(|unit| unit.at).collect()
}

fn count(crowd: &Crowd, status: UnitStatus) -> usize {
    crowd.units().filter(|unit| unit.status == status).count()
}

#[test]
fn units_sort_out_corridors_and_dead_ends() {
    // Each capital goes to its small letter, or stays if there is none; `x` is where both b and A are.
    let maps = [
        "x.......y\n####.####",
        "x.......y\n#.#######",
        "..#######\n..x.....y",
        "..#######\nA....B..a",
        "...#######\nA...B.C.Da\n...#######",
        "..######\n..ABC...\n..######\n..cba###",
        "...######\n.CBA..cba",
        "...######\n.ABC..cba",
        "Ab#####..\n.......Ba\n..#####..",
    ];
    for (map, pace) in maps.into_iter().flat_map(|map| [(map, 1), (map, 3)]) {
        let grid =
            Grid::builder().profile(Profile::new().other_cost(1).wall('#')).from_text(map).unwrap();
        let find = |marks: &[char]| {
            let mut rows = (0..).zip(map.lines());
            rows.find_map(|(y, row)| Some(Pos::new(row.find(marks)? as i32, y)))
        };
        let marks = [
            (['A', 'x'], ['a', 'y']),
            (['B', 'y'], ['b', 'x']),
            (['C'; 2], ['c'; 2]),
            (['D'; 2], ['d'; 2]),
        ];
        let trips: Vec<_> =
            marks.iter().filter_map(|(from, to)| Some((find(from)?, find(to)))).collect();
        let unit = |(index, &(from, to)): (u32, &(Pos, Option<Pos>))| {
            to.into_iter().fold(Unit::new(from).pace(if index == 1 { pace } else { 1 }), Unit::goal)
        };
        let mut crowd = crowd(&grid, (0..).zip(&trips).map(unit));
        run(&grid, &mut crowd, 150 * pace);
        let ends: Vec<_> = trips.iter().map(|(from, to)| to.unwrap_or(*from)).collect();
        assert_eq!(
            (places(&crowd), run(&grid, &mut crowd, 10)),
            (ends, 0),
            "pace {pace} on\n{map}"
        );
    }
}

#[test]
fn a_group_spreads_round_its_goal_and_keeps_still() {
    for moves in [Moves::Four, Moves::Eight] {
        let grid = open(40, 21, moves);
        let mut crowd =
            crowd(&grid, (0..60).map(|at| Unit::new((at / 10, 5 + at % 10)).goal((28, 10))));
        run(&grid, &mut crowd, 90);
        assert_eq!(
            (count(&crowd, UnitStatus::Arrived), count(&crowd, UnitStatus::Settled)),
            (1, 59)
        );
        let furthest = crowd
            .units()
            .map(|unit| grid.open_steps(unit.at, (28, 10), ProfileId::DEFAULT).unwrap())
            .max();
        assert!(furthest <= Some(7), "{furthest:?}");
        assert_eq!(run(&grid, &mut crowd, 20), 0);
        crowd.remove(crowd.unit_at((28, 10)).unwrap()).unwrap();
        run(&grid, &mut crowd, 40);
        assert_eq!((count(&crowd, UnitStatus::Arrived), run(&grid, &mut crowd, 20)), (1, 0));
    }
}

#[test]
fn a_group_fills_a_wide_goal() {
    let grid = open(30, 15, Moves::Four);
    let mut crowd = crowd(
        &grid,
        (0..45).map(|at| Unit::new((at / 15, at % 15)).goal(Goal::new((20, 7)).within(4))),
    );
    run(&grid, &mut crowd, 150);
    assert_eq!((count(&crowd, UnitStatus::Arrived), count(&crowd, UnitStatus::Settled)), (41, 4));
    assert_eq!(run(&grid, &mut crowd, 20), 0);
}

#[test]
fn a_formation_gives_each_unit_its_nearest_slot() {
    let grid = open(12, 5, Moves::Four);
    let mut crowd = crowd(&grid, (0..4).map(|y| Unit::new((0, y))));
    let ids: Vec<_> = crowd.units().map(|unit| unit.id).collect();
    crowd
        .send_formation(&grid, &ids[..3], &[Pos::new(9, 2), Pos::new(9, 0), Pos::new(9, 1)])
        .unwrap();
    run(&grid, &mut crowd, 9);
    assert_eq!(places(&crowd), [(9, 0), (9, 1), (9, 2), (0, 3)]);
    crowd.send_formation(&grid, &ids, &[Pos::new(5, 0), Pos::new(5, 4)]).unwrap();
    run(&grid, &mut crowd, 20);
    assert_eq!((count(&crowd, UnitStatus::Arrived), count(&crowd, UnitStatus::Settled)), (2, 2));
}

#[test]
fn units_use_every_lane_of_a_gap() {
    for moves in [Moves::Four, Moves::Eight] {
        let mut grid = open(50, 30, moves);
        (0..30).filter(|y| !(12..18).contains(y)).for_each(|y| grid.set((20, y), '#').unwrap());
        let mut crowd =
            crowd(&grid, (0..120).map(|at| Unit::new((at / 30, at % 30)).goal((42, 15))));
        let mut lanes = [0; 6];
        for _ in 0..70 {
            run(&grid, &mut crowd, 1);
            let through = crowd.units().filter(|unit| (unit.from.x, unit.at.x) == (20, 21));
            through.for_each(|unit| lanes[unit.from.y as usize - 12] += 1);
        }
        assert!(
            lanes.iter().sum::<u32>() >= 120 && lanes.iter().all(|&units| units >= 8),
            "{lanes:?}"
        );
    }
}

#[test]
fn a_unit_says_why_it_cannot_arrive_and_goes_on_when_it_can() {
    let mut grid = Grid::from_text("..#..#").unwrap();
    let mut crowd = crowd(&grid, [Unit::new((0, 0)).goal((5, 0))]);
    let status = |grid: &Grid, crowd: &mut Crowd, ticks| {
        run(grid, crowd, ticks);
        crowd.unit(UnitId::from_index(0)).unwrap().status
    };
    assert_eq!(status(&grid, &mut crowd, 1), UnitStatus::Stuck(Status::GoalBlocked));
    grid.set((5, 0), '.').unwrap();
    assert_eq!(status(&grid, &mut crowd, 1), UnitStatus::Stuck(Status::Unreachable));
    grid.set((2, 0), '.').unwrap();
    let guard = crowd.add(&grid, (3, 0)).unwrap();
    crowd.hold(guard, true).unwrap();
    assert_eq!(status(&grid, &mut crowd, 40), UnitStatus::Blocked);
    crowd.remove(guard).unwrap();
    assert_eq!(status(&grid, &mut crowd, 4), UnitStatus::Arrived);
}

#[test]
fn a_unit_goes_round_by_another_door_when_one_is_held() {
    let grid = Grid::from_text("..#..\n.....\n..#..\n..#..\n..#..\n.....").unwrap();
    let mut crowd = crowd(&grid, [Unit::new((0, 1)).goal((4, 1)), Unit::new((2, 1))]);
    crowd.hold(UnitId::from_index(1), true).unwrap();
    run(&grid, &mut crowd, 25);
    assert_eq!(places(&crowd), [(4, 1), (2, 1)]);
}

#[test]
fn the_higher_priority_keeps_its_way() {
    let grid = Grid::from_text(".#####.\n.......\n.#####.").unwrap();
    for (priorities, first) in [([1, 0], 0), ([0, 1], 1)] {
        let trips = [((0, 1), (6, 0)), ((6, 1), (0, 0))].into_iter().zip(priorities);
        let mut crowd = crowd(
            &grid,
            trips.map(|((from, to), priority)| Unit::new(from).goal(to).priority(priority)),
        );
        run(&grid, &mut crowd, 7);
        assert_eq!(crowd.arrivals(), [UnitId::from_index(first)]);
    }
}

#[test]
fn large_units_get_past_each_other_and_through_idlers() {
    for moves in [Moves::Four, Moves::Eight] {
        let mut grid = open(20, 6, moves);
        let large = grid.add_profile(Profile::new().size(3)).unwrap();
        let mut units = vec![
            Unit::new((0, 0)).goal((17, 0)).profile(large),
            Unit::new((17, 0)).goal((0, 0)).profile(large),
        ];
        units.extend((0..6).map(|y| Unit::new((6, y))));
        let mut crowd = crowd(&grid, units);
        let mut ends = places(&crowd);
        ends.swap(0, 1);
        for _ in 0..60 {
            tick(&grid, &mut crowd, |id| if id.index() < 2 { large } else { ProfileId::DEFAULT });
        }
        assert_eq!(places(&crowd), ends);
    }
}

#[test]
fn haulers_keep_a_stockpile_flowing() {
    let mut grid = open(60, 60, Moves::Four);
    let (mut inside, mut outside) = (Vec::new(), Vec::new());
    for (x, y) in (0..3600).map(|at| (at % 60, at / 60)) {
        match i32::max((x - 30i32).abs(), (y - 30i32).abs()) {
            0..4 => inside.push((x, y)),
            4 if y != 30 => grid.set((x, y), '#').unwrap(),
            4 => {}
            _ => outside.push((x, y)),
        }
    }
    let mut random = Rng::with_seed(1);
    let mut crowd = crowd(
        &grid,
        (0..150).map(|unit| Unit::new(outside[23 * unit]).goal(pick(&mut random, &inside))),
    );
    let (mut visits, mut by_period) = ([0; 150], [0; 5]);
    for tick in 0..1500 {
        crowd.tick(&grid).unwrap();
        for id in crowd.arrivals().to_vec() {
            visits[id.index() as usize] += 1;
            by_period[tick / 300] += 1;
            let goals = if visits[id.index() as usize] % 2 == 1 { &outside } else { &inside };
            crowd.send(&grid, id, pick(&mut random, goals)).unwrap();
        }
    }
    assert!(visits.iter().all(|&visits| visits >= 4), "{visits:?}");
    assert!(by_period.iter().all(|&goals| goals >= 150), "{by_period:?}");
}

#[test]
fn distances_keep_to_their_memory() {
    let grid = open(64, 64, Moves::Four);
    let mut crowd = crowd(
        &grid,
        (0..128).map(|at| Unit::new((at % 64, at / 64)).goal((63 - at % 64, 60 + at / 64 * 2))),
    );
    crowd.set_memory_limit(100_000);
    for _ in 0..1500 {
        crowd.tick(&grid).unwrap();
        assert!(crowd.memory() < 200_000, "{}", crowd.memory());
    }
    assert_eq!(count(&crowd, UnitStatus::Arrived), 128);
}

#[test]
fn a_run_counts_each_goal_on_its_very_cell() {
    let grid = Grid::from_text("....\n....").unwrap();
    let tour = Unit::new((0, 0)).goal((0, 0)).then((3, 0)).then((3, 0)).then((0, 1));
    let run = grid
        .crowd_run([tour, Unit::new((2, 0)).goal((3, 0)), Unit::new((3, 1)).goal((3, 0))], 20)
        .unwrap();
    assert!(run.paths().iter().all(|path| path.len() == 21));
    assert_eq!(run.paths()[0][20], (0, 1));
    let visitors = run.paths()[1..].iter().filter(|path| path.contains(&Pos::new(3, 0))).count();
    assert_eq!(run.arrivals(), 4 + visitors);
}

#[test]
fn bad_orders_are_refused_and_change_nothing() {
    let mut grid = Grid::from_text("...").unwrap();
    let turning = grid.add_profile(Profile::new().rotation(1)).unwrap();
    let mut crowd = crowd(&grid, [Unit::new((0, 0)).goal((2, 0))]);
    let free = Unit::new((1, 0));
    let refused = [
        (Unit::new((0, 0)), ErrorKind::Conflict),
        (Unit::new((3, 0)), ErrorKind::OffMap),
        (free.clone().goal((0, 1)), ErrorKind::OffMap),
        (free.clone().goal(Goal::new((0, 0)).nearest(true)), ErrorKind::BadValue),
        (free.clone().pace(0), ErrorKind::BadValue),
        (free.clone().profile(turning), ErrorKind::Conflict),
        (free.profile(ProfileId::from_index(9)), ErrorKind::UnknownProfile),
    ];
    for (unit, kind) in refused {
        assert_eq!(crowd.add(&grid, unit).unwrap_err().kind(), kind);
    }
    assert!(
        crowd.send(&grid, UnitId::from_index(0), (9, 9)).is_err()
            && crowd.stop(UnitId::from_index(1)).is_err()
    );
    run(&grid, &mut crowd, 2);
    assert_eq!(places(&crowd), [(2, 0)]);
    assert_eq!(grid.crowd_run([(0, 0)], u32::MAX).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_crowd_follows_its_map_to_another_size() {
    let mut crowd =
        crowd(&open(6, 2, Moves::Four), [Unit::new((0, 0)).goal((3, 1)), Unit::new((5, 1))]);
    let moved = Grid::builder().origin((-4, -1)).from_text("........\n........\n........").unwrap();
    assert!(crowd.tick(&moved).unwrap_err().to_string().starts_with("remove unit 1"));
    crowd.remove(UnitId::from_index(1)).unwrap();
    run(&moved, &mut crowd, 4);
    assert_eq!(places(&crowd), [(3, 1)]);
}
