//! Whole colonies at work.

use std::collections::BTreeSet;

use gridway_demos::colony::{Area, Colony, HEIGHT, MINE, SURFACE, Tile, View, WIDTH, Work};
use gridway_demos::{Cell, Result};

fn area(from: Cell, to: Cell, floor: i32) -> Area {
    Area { corners: [from, to], floor }
}

fn tile(colony: &Colony, [x, y]: Cell, floor: i32) -> Tile {
    colony.tiles()[((floor * HEIGHT + y) * WIDTH + x) as usize]
}

/// Plays on, checking that every worker has an open cell to itself and takes one step at a time.
fn run(colony: &mut Colony, ticks: u32) -> Result<View> {
    for _ in 0..ticks {
        colony.tick()?;
        let mut taken = BTreeSet::new();
        for figure in colony.figures() {
            let (at, was) = (figure.at, figure.was);
            assert!(taken.insert(at), "two workers share {at}");
            assert!(tile(colony, [at.x, at.y], at.z).is_open(), "a worker is inside {at}");
            assert!((at.x - was.x).abs().max((at.y - was.y).abs()) + (at.z - was.z).abs() <= 1);
        }
    }
    Ok(colony.view())
}

#[test]
fn digging_to_the_crystal_wins_and_hauling_alone_does_not() -> Result<()> {
    let mut colony = Colony::new(1, 300)?;
    let view = run(&mut colony, 300)?;
    assert!(view.stock[0] > 300 && view.stock[1] > 200, "{view:?}");
    assert_eq!((view.stock[2], view.supplied, view.stuck), (0, [true, true, false], 0));
    colony.build(Work::Dig, area([59, 32], [61, 44], MINE))?;
    assert_eq!(colony.view().supplied, [true; 3]);
    while run(&mut colony, 50)?.won_at.is_none() {
        assert!(colony.view().ticks < 3000, "{:?}", colony.view());
    }
    Ok(())
}

#[test]
fn every_seed_has_timber_and_stone_at_hand_and_its_crystal_sealed() -> Result<()> {
    for seed in 0..8 {
        let view = run(&mut Colony::new(seed, 50)?, 5)?;
        assert_eq!((view.supplied, view.stuck), ([true, true, false], 0), "seed {seed}");
    }
    Ok(())
}

#[test]
fn stairs_reach_the_crystal_too() -> Result<()> {
    let mut colony = Colony::new(1, 10)?;
    colony.build(Work::Stairs, area([60, 33], [60, 33], SURFACE))?;
    assert_eq!((colony.view().supplied, colony.view().stock[0]), ([true; 3], 90));
    Ok(())
}

#[test]
fn five_thousand_workers_keep_hauling_and_the_colony_shrinks_again() -> Result<()> {
    let mut colony = Colony::new(2, 100)?;
    colony.set_workers(5000)?;
    let before = run(&mut colony, 40)?;
    let after = run(&mut colony, 30)?;
    assert!(after.workers == 5000 && after.deliveries > before.deliveries + 100, "{after:?}");
    colony.set_workers(7)?;
    assert_eq!(run(&mut colony, 5)?.workers, 7);
    Ok(())
}

#[test]
fn a_group_gathers_on_the_other_floor_and_goes_back_to_work() -> Result<()> {
    let mut colony = Colony::new(1, 40)?;
    colony.select(area([0, 0], [WIDTH, HEIGHT], SURFACE));
    colony.order([60, 45], MINE)?;
    let view = run(&mut colony, 200)?;
    assert!(view.selected > 20 && view.ordered == view.selected && view.flags == [[60, 45, MINE]]);
    for at in colony.figures().filter(|figure| figure.selected).map(|figure| figure.at) {
        assert!(at.z == MINE && (at.x - 60).abs() + (at.y - 45).abs() < 12, "one is at {at}");
    }
    colony.dismiss()?;
    let later = run(&mut colony, 200)?;
    assert!(later.ordered == 0 && later.deliveries > view.deliveries + 40);
    Ok(())
}

#[test]
fn workers_that_are_walled_in_say_so_until_they_get_a_door() -> Result<()> {
    let mut colony = Colony::new(1, 10)?;
    colony.select(area([0, 0], [WIDTH, HEIGHT], SURFACE));
    colony.order([40, 44], SURFACE)?;
    let group = run(&mut colony, 200)?.selected;
    colony.build(Work::Wall, area([35, 40], [45, 48], SURFACE))?;
    colony.dismiss()?;
    assert!(run(&mut colony, 70)?.stuck >= group / 2);
    colony.build(Work::Door, area([45, 44], [45, 44], SURFACE))?;
    assert_eq!(run(&mut colony, 40)?.stuck, 0);
    Ok(())
}

#[test]
fn a_wall_waits_for_its_cell_to_be_free() -> Result<()> {
    let mut colony = Colony::new(1, 30)?;
    let on_grass = |at: &gridway::Pos| tile(&colony, [at.x, at.y], at.z) == Tile::Ground;
    let at = colony.figures().map(|figure| figure.at).find(on_grass).unwrap();
    colony.build(Work::Wall, area([at.x, at.y], [at.x, at.y], at.z))?;
    assert_eq!(colony.view().planned, [[at.x, at.y, at.z]]);
    assert!(run(&mut colony, 20)?.planned.is_empty());
    assert_eq!(tile(&colony, [at.x, at.y], at.z), Tile::Wall);
    Ok(())
}

#[test]
fn bad_orders_are_refused_and_change_nothing() -> Result<()> {
    let mut colony = Colony::new(1, 10)?;
    let before = (colony.view(), colony.tiles().to_vec());
    let refusals = [
        (colony.build(Work::Dig, area([0, 0], [10, 10], MINE)), "takes 121 timber"),
        (colony.build(Work::Door, area([60, 45], [60, 45], SURFACE)), "goes in a wall"),
        (colony.build(Work::Wall, area([60, 45], [61, 45], SURFACE)), "open ground"),
        (colony.build(Work::Dig, area([0, 0], [1, 1], 2)), "floor"),
        (colony.order([0, 0], MINE), "Nobody"),
        (colony.order([-1, 0], MINE), "-1"),
        (colony.set_workers(5001), "0 to 5000"),
    ];
    for (outcome, cause) in refusals {
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!((colony.view(), colony.tiles().to_vec()), before);
    Ok(())
}
