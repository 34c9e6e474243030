//! A hero who goes where you click, and a crowd that crosses the yard and back. A right click builds
//! or removes a wall.

use std::time::Duration;

use bevy::color::palettes::css::{DEEP_SKY_BLUE, GOLD, TOMATO};
use bevy::prelude::*;
use bevy_gridway::prelude::*;

const CELL: f32 = 30.0;
const COLUMNS: i32 = 40;
const ROWS: i32 = 20;

#[derive(Component)]
struct Hero;

/// Drawn as a ring of this colour.
#[derive(Component)]
struct Token(Srgba);

fn main() {
    let title = "Left click: go there. Right click: a wall.".to_owned();
    let window = WindowPlugin { primary_window: Some(Window { title, ..default() }), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(window))
        .add_plugins((GridwayPlugin::default(), GridwayAssetPlugin, GridwayGizmoPlugin))
        .add_systems(Startup, set_up)
        .add_systems(Update, (click.before(GridwaySystems), draw_tokens.after(GridwaySystems)))
        .add_observer(|failed: On<Failed>| info!("{} stopped: {:?}", failed.entity, failed.reason))
        .run();
}

fn set_up(mut commands: Commands, assets: Res<AssetServer>) {
    commands.spawn(Camera2d);
    let corner = Vec3::new(-COLUMNS as f32, ROWS as f32, 0.0) * CELL / 2.0;
    let grid = commands
        .spawn((
            GridSource(assets.load("yard.txt")),
            GridSpace::xy(Vec2::splat(CELL)).at(corner),
            NavCrowd::new(Duration::from_millis(150)),
            KeepPrepared::default(),
            DebugGrid::default(),
        ))
        .id();

    let hero = (Hero, Token(GOLD), DebugPath(GOLD.into()), Follow::speed(6.0));
    commands.spawn((hero, AgentOf(grid), AgentCell::new((7, 5)), Destination::new((31, 10))));

    for y in 1..ROWS - 1 {
        for (x, color) in [(1, TOMATO), (COLUMNS - 2, DEEP_SKY_BLUE)] {
            let ends = [Pos::new(x, y), Pos::new(COLUMNS - 1 - x, y)];
            let walker = (Token(color), InCrowd::default(), Follow::speed(0.0));
            commands
                .spawn((walker, AgentOf(grid), AgentCell(ends[0]), Destination::new(ends[1])))
                .observe(move |arrived: On<Arrived>, mut commands: Commands| {
                    let further = ends.into_iter().max_by_key(|end| (end.x - arrived.at.x).abs());
                    commands.entity(arrived.entity).insert(Destination::new(further.unwrap()));
                });
        }
    }
}

fn click(
    mut commands: Commands,
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window>,
    camera: Single<(&Camera, &GlobalTransform)>,
    grid: Single<(&mut NavGrid, &GridSpace)>,
    hero: Single<Entity, With<Hero>>,
) -> Result {
    let ((camera, eye), (mut grid, space)) = (*camera, grid.into_inner());
    let Some(cursor) = window.cursor_position() else { return Ok(()) };
    let Ok(point) = camera.viewport_to_world_2d(eye, cursor) else { return Ok(()) };
    let cell = space.cell_at(grid.layout(), point.extend(0.0));
    if !grid.contains(cell) {
        return Ok(());
    }
    if buttons.just_pressed(MouseButton::Left) {
        commands.entity(*hero).insert(Destination::new(Goal::new(cell).nearest(true)));
    }
    if buttons.just_pressed(MouseButton::Right) {
        let is_wall = grid.price(cell, ProfileId::DEFAULT)?.is_none();
        grid.set(cell, if is_wall { '.' } else { '#' })?;
    }
    Ok(())
}

fn draw_tokens(mut gizmos: Gizmos, tokens: Query<(&Transform, &Token)>) {
    for (transform, Token(color)) in &tokens {
        gizmos.circle_2d(transform.translation.truncate(), CELL * 0.35, *color);
    }
}
