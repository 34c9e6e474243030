//! Agents on their own: finding, following, replanning and the budget.

use std::time::Duration;

use bevy_gridway::gridway::{ErrorKind, Grid, Layout, Link, Status};
use bevy_gridway::prelude::*;
use bevy_math::{Vec2, Vec3};
use bevy_transform::components::Transform;

use crate::game::Game;

const RING: [&str; 3] = ["........", ".######.", "........"];

#[test]
fn an_agent_walks_at_its_speed_and_arrives_once() {
    let mut game = Game::new(&RING);
    game.insert(game.grid, GridSpace::xy(Vec2::splat(10.0)));
    let agent = game.agent((0, 0), (7, 1), Follow::speed(2.5).offset(Vec3::Z));
    game.frames(7);
    let place = |game: &Game| game.get::<Transform>(agent).unwrap().translation;
    assert!(place(&game).abs_diff_eq(Vec3::new(20.0, -5.0, 1.0), 0.001), "{}", place(&game));
    assert!(game.log().arrived.is_empty());
    game.frames(40);
    assert_eq!(place(&game), Vec3::new(75.0, -15.0, 1.0));
    let [arrived] = &game.log().arrived[..] else { panic!("{:?}", game.log().arrived) };
    assert_eq!((arrived.entity, arrived.at, arrived.partial), (agent, Pos::new(7, 1), false));
    assert!(game.get::<Destination>(agent).is_none() && game.get::<AgentPath>(agent).is_none());
}

#[test]
fn a_game_may_take_the_steps_itself_or_move_the_agent_away() {
    let mut game = Game::new(&RING);
    let agent = game.agent((0, 0), (2, 0), ());
    let next = |game: &Game| game.get::<AgentPath>(agent).unwrap().next_cell().unwrap();
    game.frames(3);
    assert_eq!((game.cell(agent), next(&game)), (Pos::new(0, 0), Pos::new(1, 0)));
    game.insert(agent, AgentCell::new((4, 0)));
    for x in [3, 2] {
        game.frames(1);
        assert_eq!(next(&game), (x, 0));
        game.insert(agent, AgentCell(next(&game)));
    }
    game.frames(1);
    assert_eq!((game.log().paths, game.log().arrived.len()), (2, 1));
}

#[test]
fn only_an_edit_on_the_way_ahead_makes_it_plan_again() {
    let mut game = Game::new(&RING);
    let agent = game.agent((0, 0), (7, 0), Follow::speed(10.0));
    game.frames(3);
    for (cell, terrain, paths) in
        [((3, 2), '3', 1), ((1, 0), '2', 1), ((6, 0), '2', 2), ((6, 0), '#', 3)]
    {
        game.insert(agent, Follow::speed(0.0));
        game.set(cell, terrain);
        game.frames(1);
        assert_eq!(game.log().paths, paths, "after {terrain} at {cell:?}");
    }
    assert!(game.get::<AgentPath>(agent).unwrap().remaining().contains(&Pos::new(3, 2)));
    game.set((3, 2), '#');
    game.frames(1);
    assert_eq!(game.log().failed[0].reason, Failure::NoPath(Status::Unreachable));
}

#[test]
fn an_agent_that_waits_for_its_check_never_enters_a_wall() {
    let mut game = Game::new(&RING);
    let agents: Vec<_> = (0..20).map(|_| game.agent((0, 0), (7, 0), Follow::speed(10.0))).collect();
    game.frames(2);
    game.budget().pieces = 1;
    game.set((4, 0), '#');
    for _ in 0..80 {
        game.frames(1);
        assert!(agents.iter().all(|&agent| game.cell(agent) != (4, 0)));
    }
    assert_eq!(game.log().arrived.len(), 20);
}

#[test]
fn the_budget_spreads_paths_over_frames() {
    for (pieces, time, each_frame) in [(3, Duration::MAX, 3), (usize::MAX, Duration::ZERO, 1)] {
        let mut game = Game::new(&RING);
        *game.budget() = PathBudget { pieces, time, slice: None };
        (0..9).for_each(|_| _ = game.agent((0, 0), (7, 2), ()));
        game.frames(2);
        assert_eq!(game.log().paths, 2 * each_frame);
    }
}

#[test]
fn a_sliced_search_takes_several_frames_and_survives_constant_edits() {
    for edited in [false, true] {
        let mut game = Game::new(&RING);
        *game.budget() = PathBudget { pieces: 1, time: Duration::MAX, slice: Some(1) };
        let agent = game.agent((0, 0), (7, 0), ());
        game.frames(1);
        assert_eq!(game.log().paths, 0);
        for terrain in ['2', '3'].repeat(10) {
            if edited {
                game.set((0, 1), terrain);
            }
            game.frames(1);
        }
        assert_eq!(game.get::<AgentPath>(agent).unwrap().remaining().len(), 8);
    }
}

#[test]
fn failures_give_their_reasons_and_nearest_arrives_short() {
    let mut game = Game::new(&["..#."]);
    for goal in [Goal::new((2, 0)), Goal::new((9, 9)), Goal::new((3, 0)).nearest(true)] {
        game.agent((0, 0), goal, Follow::speed(50.0));
    }
    game.frames(3);
    let [blocked, off_map] = &game.log().failed[..] else { panic!("{:?}", game.log().failed) };
    assert_eq!(blocked.reason, Failure::NoPath(Status::GoalBlocked));
    assert!(
        matches!(&off_map.reason, Failure::Refused(error) if error.kind() == ErrorKind::OffMap)
    );
    assert_eq!((game.log().arrived[0].at, game.log().arrived[0].partial), (Pos::new(1, 0), true));
}

#[test]
fn orders_may_be_changed_or_withdrawn_and_agents_despawned() {
    let mut game = Game::new(&RING);
    game.budget().pieces = 1;
    let [turned, stopped, gone] = [(); 3].map(|()| game.agent((0, 0), (7, 0), Follow::speed(10.0)));
    game.frames(2);
    game.app.world_mut().despawn(gone);
    game.app.world_mut().entity_mut(stopped).remove::<Destination>();
    game.insert(turned, Destination::new((0, 2)));
    game.frames(20);
    assert_eq!([game.cell(turned), game.cell(stopped)], [(0, 2), (1, 0)]);
    assert_eq!((game.log().arrived.len(), game.log().failed.len()), (1, 0));
}

#[test]
fn profiles_and_links_are_honoured() {
    let mut grid = Grid::from_text(".#......").unwrap();
    grid.add_link(Link::new((0, 0), (7, 0), 1).kind("portal")).unwrap();
    let cart = grid.add_profile(Profile::new().ignore(["portal"])).unwrap();
    let mut game = Game::without_map();
    game.agent((0, 0), (6, 0), Follow::speed(6.0));
    game.agent((0, 0), (6, 0), AgentProfile(cart));
    game.frames(2);
    game.insert(game.grid, NavGrid(grid));
    game.frames(3);
    assert_eq!((game.log().arrived.len(), game.log().failed.len()), (1, 1));
}

#[test]
fn a_grid_is_prepared_in_the_background_without_disturbing_agents() {
    let row = ".".repeat(96);
    let mut game = Game::new(&[row.as_str(); 96]);
    game.set((40, 40), '#');
    game.agent((0, 0), (95, 95), ());
    game.insert(game.grid, KeepPrepared::profiles([ProfileId::DEFAULT, ProfileId::from_index(7)]));
    game.wait_until(|game| game.log().prepared.len() == 2);
    game.frames(5);
    let [done, unknown] = &game.log().prepared[..] else { panic!("{:?}", game.log().prepared) };
    assert!(done.result.clone().unwrap() > 0);
    assert_eq!(unknown.result.clone().unwrap_err().kind(), ErrorKind::UnknownProfile);
    assert_eq!(game.log().paths, 1);
}

#[test]
fn cells_and_points_convert_both_ways() {
    let isometric =
        GridSpace::from_axes(Vec3::new(16., -8., 0.), Vec3::new(-16., -8., 0.), Vec3::Z);
    for space in [GridSpace::xz(Vec2::new(2.0, 3.0), 5.0).at(Vec3::ONE), isometric] {
        for layout in [Layout::Square, Layout::OddR, Layout::EvenQ] {
            let cell = Pos::new(-3, 5).on_floor(2);
            assert_eq!(space.cell_at(layout, space.center(layout, cell)), cell);
        }
    }
    let center = GridSpace::xz(Vec2::splat(2.0), 5.0).center(Layout::Square, (1, 2, 3));
    assert_eq!(center, Vec3::new(3.0, 15.0, 5.0));
}
