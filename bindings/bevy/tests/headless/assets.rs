//! Maps that come from the asset server.

use bevy_asset::{AssetPlugin, AssetServer, Assets, Handle, LoadState};
use bevy_gridway::prelude::*;

use crate::game::Game;

fn load(file: &'static str, walls: &'static str) -> (Game, Handle<MapAsset>) {
    let mut game = Game::without_map();
    let file_path = "../../tests/released/maps".to_owned();
    game.app.add_plugins((AssetPlugin { file_path, ..AssetPlugin::default() }, GridwayAssetPlugin));
    let settings = move |it: &mut MapSettings| it.options = vec![("walls".into(), walls.into())];
    let map = game
        .app
        .world()
        .resource::<AssetServer>()
        .load_builder()
        .with_settings(settings)
        .load(file);
    game.insert(game.grid, GridSource(map.clone()));
    (game, map)
}

#[test]
fn agents_wait_for_a_map_and_its_tileset_and_follow_its_changes() {
    let (mut game, map) = load("yard.tmj", "layer:hedge");
    let agent = game.agent((0, 0), (2, 0), ());
    game.wait_until(|game| game.log().paths == 1);
    assert_eq!(game.get::<AgentPath>(agent).unwrap().remaining().len(), 5);

    let mut maps = game.app.world_mut().resource_mut::<Assets<MapAsset>>();
    assert_eq!(maps.get(&map).unwrap().0.warnings, [""; 0]);
    maps.get_mut(&map).unwrap().0.grid.set_price((1, 1), 0).unwrap();
    game.frames(3);
    assert_eq!(game.log().failed.len(), 1);
}

#[test]
fn a_bad_map_fails_to_load_and_says_why() {
    let (mut game, map) = load("yard.tmj", "layer:moat");
    let state = |game: &Game| game.app.world().resource::<AssetServer>().load_state(&map);
    game.wait_until(|game| state(game).is_failed());
    assert!(matches!(state(&game), LoadState::Failed(error) if error.to_string().contains("moat")));
}
