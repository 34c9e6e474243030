//! Whole games of the maze chase, played by a bot that sees only what a player sees.

use gridway::{Fence, Goal, Grid, PathQuery, Pos, Profile, Searcher, Wrap};
use gridway_demos::chase::{Chase, Direction, Event, Mood, Phase, Role, SECOND, View};
use gridway_demos::{Cell, Result};

fn maze(view: &View) -> Result<Grid> {
    let profile = Profile::new().wall('#').other_cost(1);
    let mut grid = Grid::builder().wrap(Wrap::Both).profile(profile).from_text(view.maze)?;
    grid.add_fence(Fence::new((10, 8), (10, 9)))?;
    Ok(grid)
}

fn cell(point: [f64; 2]) -> Cell {
    point.map(|n| (n.round() as i32).rem_euclid(21))
}

/// Heads for a frightened ghost or else a pellet, shuns the others, and drops a gate on one that is close.
fn steer(game: &mut Chase, view: &View, grid: &Grid) -> Result<()> {
    let at = cell(view.point);
    let mut food = Vec::new();
    let mut danger = Vec::new();
    for ghost in &view.ghosts {
        match ghost.mood {
            Mood::Frightened if view.fright > 1.5 => food.push(cell(ghost.point)),
            Mood::Eaten | Mood::Waiting => {}
            _ => {
                let near = grid.range(cell(ghost.point), 4)?;
                danger
                    .extend(near.cells().map(|(at, cost)| (at, 400.0 / 3f64.powf(cost.as_f64()))));
                let behind = ghost.route.iter().take(3).any(|step| step.at == at);
                if behind && ghost.facing == view.facing && view.gates.is_empty() {
                    game.drop_gate()?;
                }
            }
        }
    }
    if food.is_empty() {
        food = [&view.pellets[..], &view.powers].concat();
    }
    let query = PathQuery::new(at, Goal::any(food)).extra(danger);
    if let [from, to, ..] = *Searcher::new().path(grid, query)?.cells() {
        game.steer(Direction::between(from, to));
    }
    Ok(())
}

/// Lets the bot play a game to its end, and shows `watch` every tick.
fn play(seed: u32, mut watch: impl FnMut(&View, &[Event])) -> Result<View> {
    let mut game = Chase::new(seed)?;
    let mut grid = maze(&game.view())?;
    for tick in 0..900 * SECOND {
        let events = game.tick()?;
        let view = game.view();
        watch(&view, &events);
        match view.phase {
            Phase::Won | Phase::Lost => return Ok(view),
            Phase::Ready if view.pause < 0.02 => grid = maze(&view)?,
            Phase::Playing if tick % 3 == 0 => steer(&mut game, &view, &grid)?,
            _ => {}
        }
    }
    panic!("game {seed} never ended");
}

fn run(game: &mut Chase, ticks: u32) -> Result<View> {
    (0..ticks).try_for_each(|_| game.tick().map(drop))?;
    Ok(game.view())
}

fn started() -> Result<Chase> {
    let mut game = Chase::new(1)?;
    assert_eq!(run(&mut game, 3 * SECOND / 2)?.phase, Phase::Playing);
    Ok(game)
}

#[test]
fn a_player_who_stands_still_loses_three_lives() -> Result<()> {
    let view = run(&mut Chase::new(1)?, 30 * SECOND)?;
    assert_eq!((view.phase, view.lives, view.score), (Phase::Lost, 0, 0));
    Ok(())
}

#[test]
fn a_good_player_can_win_and_nobody_ever_crosses_a_wall() -> Result<()> {
    let mut moods = Vec::new();
    let mut prizes = 0;
    let mut watch = |view: &View, events: &[Event]| {
        for point in view.ghosts.iter().map(|ghost| ghost.point).chain([view.point]) {
            let [x, y] = cell(point);
            assert_ne!(view.maze.lines().nth(y as usize).unwrap().as_bytes()[x as usize], b'#');
        }
        moods.extend(view.ghosts.iter().map(|ghost| ghost.mood));
        prizes += events.iter().filter(|event| matches!(event, Event::Prize { .. })).count();
    };
    let mut ends = (0..10).map(|seed| play(seed, &mut watch).unwrap());
    let won = ends.find(|end| end.phase == Phase::Won).expect("one win in ten games");
    assert_eq!((won.level, won.pellets.len(), won.powers.len()), (3, 0, 0));
    assert!(prizes > 0);
    for mood in [Mood::Scattering, Mood::Frightened, Mood::Eaten] {
        assert!(moods.contains(&mood), "no ghost was ever {mood:?}");
    }
    Ok(())
}

#[test]
fn a_seed_always_gives_the_same_game() -> Result<()> {
    assert_eq!(play(2, |_, _| ())?, play(2, |_, _| ())?);
    Ok(())
}

#[test]
fn each_ghost_has_its_own_aim() -> Result<()> {
    // For each role: ticks spent hunting, aiming at the player, and arriving by the hunter's side.
    let mut counts = [[0; 3]; 4];
    let mut shy_alone = false;
    play(1, |view, _| {
        let hunter = &view.ghosts[0];
        let approach = |route: &[gridway_demos::Scored]| route.iter().rev().nth(1).map(|s| s.at);
        for ghost in view.ghosts.iter().filter(|_| hunter.mood == Mood::Hunting) {
            shy_alone |= ghost.role == Role::Shy && ghost.mood == Mood::Scattering;
            if let (Mood::Hunting, Some(aim)) = (ghost.mood, ghost.route.last()) {
                let [x, y] = cell(view.point);
                let count = &mut counts[ghost.role as usize];
                count[0] += 1;
                count[1] += u32::from((aim.at[0] - x).abs() + (aim.at[1] - y).abs() <= 1);
                count[2] += u32::from(approach(&ghost.route) == approach(&hunter.route));
                assert!(ghost.route.iter().all(|step| step.f == step.g + step.h));
            }
        }
    })?;
    let share = |role: Role, what: usize| {
        f64::from(counts[role as usize][what]) / f64::from(counts[role as usize][0])
    };
    assert!(share(Role::Hunter, 1) > 0.8 && share(Role::Ambusher, 1) < 0.4, "{counts:?}");
    assert!(share(Role::Pincer, 2) < share(Role::Shy, 2), "{counts:?}");
    assert!(shy_alone);
    Ok(())
}

#[test]
fn frightened_ghosts_run_away() -> Result<()> {
    let (mut toward, mut away) = (0, 0);
    let mut last: Option<View> = None;
    play(1, |view, _| {
        let Some(before) = last.replace(view.clone()) else {
            return;
        };
        for (was, now) in before.ghosts.iter().zip(&view.ghosts) {
            if now.mood == Mood::Frightened && cell(was.point) != cell(now.point) {
                let field = maze(view).unwrap().field(cell(view.point)).unwrap();
                let closer = field.cost(cell(now.point)) < field.cost(cell(was.point));
                *(if closer { &mut toward } else { &mut away }) += 1;
            }
        }
    })?;
    assert!(away > 3 * toward, "{away} steps away, {toward} toward");
    Ok(())
}

#[test]
fn one_gate_sends_the_hunter_the_other_way_round() -> Result<()> {
    let mut game = started()?;
    assert!(game.drop_gate()?);
    let view = run(&mut game, SECOND / 2)?;
    assert_eq!((view.gates[0].at, view.gates[0].side), ([10, 14], Direction::Left));
    let end: Vec<Pos> = view.ghosts[0].route.iter().rev().map(|step| step.at.into()).collect();
    assert_eq!(end[..2], [(10, 14), (11, 14)]);
    Ok(())
}

#[test]
fn with_no_path_at_all_ghosts_stop_until_the_gates_fall() -> Result<()> {
    let mut game = started()?;
    assert!(game.drop_gate()? && game.drop_gate()? && !game.drop_gate()?);
    let stopped = run(&mut game, SECOND)?.ghosts[0].clone();
    assert_eq!((stopped.mood, stopped.route.len()), (Mood::Stuck, 0));
    let view = run(&mut game, 3 * SECOND)?;
    assert_eq!((&view.ghosts[0], view.ghosts[1].mood), (&stopped, Mood::Stuck));
    let view = run(&mut game, 2 * SECOND)?;
    assert_eq!((view.gates.len(), view.ghosts[0].mood), (0, Mood::Hunting));
    Ok(())
}

#[test]
fn gates_drop_before_a_life_starts_and_not_after_it_ends() -> Result<()> {
    let mut game = Chase::new(1)?;
    assert!(game.view().may_drop_gate && game.drop_gate()? && game.drop_gate()?);
    assert_eq!(run(&mut game, SECOND)?.gates[0].left, 5.0);
    assert_eq!(run(&mut game, 2 * SECOND)?.ghosts[0].mood, Mood::Stuck);

    let mut game = started()?;
    while game.view().phase == Phase::Playing {
        game.tick()?;
    }
    assert!(!game.view().may_drop_gate && !game.drop_gate()?);
    Ok(())
}

#[test]
fn the_player_passes_through_gates_and_takes_a_turn_asked_for_early() -> Result<()> {
    let mut game = started()?;
    game.drop_gate()?;
    game.steer(Direction::Left);
    run(&mut game, 15)?;
    game.steer(Direction::Up);
    let view = run(&mut game, 35)?;
    assert_eq!((cell(view.point), view.score), ([7, 12], 50));
    Ok(())
}

#[test]
fn the_side_tunnel_leads_to_the_far_side() -> Result<()> {
    let mut game = started()?;
    for (way, ticks) in [
        (Direction::Right, 45),
        (Direction::Up, 15),
        (Direction::Right, 20),
        (Direction::Up, 20),
        (Direction::Right, 55),
    ] {
        game.steer(way);
        run(&mut game, ticks)?;
    }
    assert_eq!((cell(game.view().point), game.view().lives), ([1, 10], 3));
    Ok(())
}
