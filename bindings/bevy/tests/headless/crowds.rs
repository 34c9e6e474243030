//! Agents that move as a crowd.

use std::collections::HashSet;

use bevy_gridway::gridway::{Layout, Status};
use bevy_gridway::prelude::*;
use bevy_transform::components::Transform;

use crate::game::Game;

#[test]
fn two_sides_pass_through_a_door_without_sharing_a_cell() {
    let mut game = Game::new(&["...#...", ".......", "...#..."]);
    let mut agents = Vec::new();
    for (x, y) in [0, 6].into_iter().flat_map(|x| (0..3).map(move |y| (x, y))) {
        agents.push(game.agent((x, y), (6 - x, y), (InCrowd::default(), Follow::speed(0.0))));
    }
    for _ in 0..100 {
        game.frames(1);
        assert_eq!(agents.iter().map(|&agent| game.cell(agent)).collect::<HashSet<_>>().len(), 6);
    }
    assert_eq!((game.log().arrived.len(), game.log().failed.len(), game.log().paths), (6, 0, 0));
    for agent in agents {
        let center = GridSpace::default().center(Layout::Square, game.cell(agent));
        assert!(game.get::<Transform>(agent).unwrap().translation.abs_diff_eq(center, 0.01));
    }
}

#[test]
fn many_sent_to_one_cell_settle_round_it() {
    let mut game = Game::new(&["......", "......", "......"]);
    (0..3).for_each(|y| _ = game.agent((0, y), (5, 1), InCrowd::default()));
    game.frames(40);
    let partial = game.log().arrived.iter().filter(|arrived| arrived.partial).count();
    assert_eq!((game.log().arrived.len(), partial), (3, 2));
}

#[test]
fn a_despawned_member_frees_its_cell_and_a_withdrawn_order_stops_one() {
    let mut game = Game::new(&["........"]);
    let gone = game.agent((7, 0), (7, 0), InCrowd::default());
    let walker = game.agent((0, 0), (7, 0), InCrowd::default());
    game.frames(2);
    game.app.world_mut().despawn(gone);
    game.app.world_mut().entity_mut(walker).remove::<Destination>();
    game.frames(9);
    assert_eq!(game.cell(walker), (2, 0));
    game.insert(walker, Destination::new((7, 0)));
    game.frames(9);
    assert_eq!(game.cell(walker), (7, 0));
}

#[test]
fn a_taken_cell_and_a_walled_goal_fail() {
    let mut game = Game::new(&["..#."]);
    let walled = game.agent((0, 0), (3, 0), InCrowd::default());
    let late = game.agent((0, 0), (1, 0), InCrowd::default());
    game.frames(5);
    let [first, second] = &game.log().failed[..] else { panic!("{:?}", game.log().failed) };
    assert!(first.entity == late && matches!(first.reason, Failure::Refused(_)));
    assert_eq!((second.entity, &second.reason), (walled, &Failure::NoPath(Status::Unreachable)));
    assert!(game.get::<InCrowd>(late).is_none());
}
