//! Whole walks across the snowfield.

use gridway_demos::snowman::{Gait, Settings, Snowfield, State};
use gridway_demos::{Cell, Result};

const OPEN: Settings = Settings { rows: 9, columns: 9, walls: 0, seed: 1, gait: Gait::Four };

/// Walks until he stops, checking that he never jumps and his body never enters a wall. Gives the distance.
fn walk(field: &mut Snowfield) -> f64 {
    let walls = field.walls();
    let mut distance = 0.0;
    while field.view().state == State::Walking {
        let [x0, y0] = field.view().point;
        field.advance(0.005);
        let [x, y] = field.view().point;
        let moved = (x - x0).hypot(y - y0);
        assert!(moved > 0.0 && moved < 0.02, "he moved {moved}");
        let gap = |wall: &Cell| (f64::from(wall[0]) - x).abs().max((f64::from(wall[1]) - y).abs());
        assert!(walls.iter().all(|wall| gap(wall) > 0.899), "he is in a wall at {x}, {y}");
        distance += moved;
    }
    distance
}

fn walled(walls: &[Cell]) -> Result<Snowfield> {
    let mut field = Snowfield::new(OPEN)?;
    walls.iter().try_for_each(|&at| field.toggle_wall(at))?;
    Ok(field)
}

#[test]
fn he_fetches_present_after_present_on_any_field() -> Result<()> {
    for seed in 0..10 {
        let gait = [Gait::Four, Gait::Eight, Gait::AnyAngle][seed as usize % 3];
        let mut field = Snowfield::new(Settings { rows: 10, columns: 14, walls: 30, seed, gait })?;
        assert_eq!(field.walls().len(), 30);
        for round in 1..=4 {
            field.send(field.view().present.unwrap())?;
            let cost = field.view().cost.unwrap();
            assert!((walk(&mut field) - cost).abs() < 0.01 * cost);
            assert_eq!((field.view().state, field.view().presents), (State::Arrived, round));
        }
    }
    Ok(())
}

#[test]
fn eight_moves_take_the_diagonal_and_he_turns_to_face_it() -> Result<()> {
    let mut field = Snowfield::new(OPEN)?;
    field.send([8, 8])?;
    assert_eq!(field.view().cost, Some(8.0));
    field.set_gait(Gait::Eight)?;
    assert!((walk(&mut field) - 32f64.sqrt()).abs() < 1e-6);
    assert!((field.view().heading - 45f64.to_radians()).abs() < 1e-6);
    Ok(())
}

#[test]
fn at_any_angle_he_walks_straight_and_bends_only_at_corners() -> Result<()> {
    let mut field = walled(&[[6, 4]])?;
    field.set_gait(Gait::AnyAngle)?;
    field.send([0, 1])?;
    assert_eq!((field.view().ahead, field.view().cost), (vec![[0.0, 1.0]], Some(5.0)));
    field.send([8, 4])?;
    assert_eq!(field.view().ahead.len(), 3);
    assert!((walk(&mut field) - (2.0 * 1.1f64.hypot(0.9) + 1.8)).abs() < 0.01);
    assert_eq!(field.view().state, State::Arrived);
    Ok(())
}

#[test]
fn he_can_change_his_goal_or_his_gait_anywhere_on_the_way() -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut field = Snowfield::new(Settings { walls: 20, gait: Gait::AnyAngle, ..OPEN })?;
    for _ in 0..100 {
        field.send(field.view().present.unwrap())?;
        field.advance(rng.f64());
        field.set_gait([Gait::Eight, Gait::AnyAngle, Gait::AnyAngle][rng.usize(..3)])?;
        field.advance(0.2 * rng.f64());
        field.send(field.view().present.unwrap())?;
        walk(&mut field);
        assert_eq!(field.view().state, State::Arrived);
    }
    Ok(())
}

#[test]
fn a_new_goal_or_a_new_wall_reroutes_him_in_mid_walk() -> Result<()> {
    let mut field = Snowfield::new(OPEN)?;
    field.send([8, 4])?;
    field.advance(0.4);
    assert!(field.toggle_wall([6, 4]).is_err(), "he is stepping into it");
    field.send([0, 4])?;
    assert_eq!(field.view().cost, Some(6.0));
    field.toggle_wall([2, 4])?;
    assert_eq!(field.view().cost, Some(8.0));
    walk(&mut field);
    assert_eq!(field.view().point, [0.0, 4.0]);
    Ok(())
}

#[test]
fn thinking_again_in_mid_walk_keeps_the_cost_of_the_whole_walk() -> Result<()> {
    let changes: [fn(&mut Snowfield) -> Result<()>; 3] = [
        |field| field.toggle_wall([0, 0]),
        |field| field.set_gait(Gait::Eight),
        |field| field.watch(false),
    ];
    for change in changes {
        for seconds in [0.1, 0.7, 1.2] {
            let mut field = Snowfield::new(OPEN)?;
            field.send([8, 4])?;
            field.advance(seconds);
            change(&mut field)?;
            assert_eq!(field.view().cost, Some(4.0), "after {seconds} s");
        }
    }
    Ok(())
}

#[test]
fn an_unreachable_cell_shows_the_exhausted_search_until_a_way_is_opened() -> Result<()> {
    let mut field = walled(&[[1, 0], [0, 1]])?;
    field.send([0, 0])?;
    assert_eq!(field.view().state, State::Unreachable);
    assert_eq!((field.search().closed.len(), field.search().open.len()), (78, 0));
    field.toggle_wall([1, 0])?;
    walk(&mut field);
    assert_eq!(field.view().point, [0.0, 0.0]);
    field.send([0, 1])?;
    assert_eq!(field.view().state, State::GoalBlocked);
    Ok(())
}

#[test]
fn a_watched_search_is_shown_step_by_step_before_he_walks() -> Result<()> {
    let mut field = walled(&[[2, 3], [2, 4], [2, 5]])?;
    field.watch(true)?;
    field.send([0, 4])?;
    for step in 1..=field.view().searched {
        field.advance(1.0);
        assert_eq!((field.view().state, field.view().point), (State::Searching, [4.0, 4.0]));
        field.step_search(1);
        assert_eq!(field.search().closed.len(), step);
    }
    for cell in field.search().closed {
        assert_eq!(cell.h, f64::from(cell.at[0] + (cell.at[1] - 4).abs()));
        assert_eq!(cell.f, cell.g + cell.h);
    }
    assert_eq!(walk(&mut field).round(), 8.0);
    Ok(())
}

#[test]
fn settings_out_of_range_are_refused_by_name() {
    let refusal = |settings| Snowfield::new(settings).err().unwrap().to_string();
    assert_eq!(refusal(Settings { rows: 1, ..OPEN }), "Rows must be from 2 to 50, not 1.");
    assert!(refusal(Settings { columns: i32::MAX, ..OPEN }).starts_with("Columns"));
    assert!(refusal(Settings { walls: 81, ..OPEN }).contains("0 to 80"));
    let full = Snowfield::new(Settings { walls: 80, ..OPEN }).unwrap();
    assert_eq!(full.view().present, None);
}
