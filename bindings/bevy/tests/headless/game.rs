//! An app with one grid, which records how each journey ends.

use std::time::Duration;

use bevy_app::{App, TaskPoolPlugin};
use bevy_ecs::prelude::*;
use bevy_gridway::gridway::Grid;
use bevy_gridway::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};

pub const FRAME: Duration = Duration::from_millis(100);

#[derive(Resource, Default)]
pub struct Log {
    pub arrived: Vec<Arrived>,
    pub failed: Vec<Failed>,
    pub prepared: Vec<GridPrepared>,
    /// How many paths have been handed out.
    pub paths: usize,
}

pub struct Game {
    pub app: App,
    pub grid: Entity,
}

impl Game {
    pub fn without_map() -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, GridwayPlugin::default()))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(PathBudget { time: Duration::MAX, ..PathBudget::default() })
            .init_resource::<Log>()
            .add_observer(|it: On<Arrived>, mut log: ResMut<Log>| log.arrived.push(it.clone()))
            .add_observer(|it: On<Failed>, mut log: ResMut<Log>| log.failed.push(it.clone()))
            .add_observer(|it: On<GridPrepared>, mut log: ResMut<Log>| {
                log.prepared.push(it.clone())
            })
            .add_observer(|_: On<Insert, AgentPath>, mut log: ResMut<Log>| log.paths += 1);
        let grid = app.world_mut().spawn(NavCrowd::new(FRAME)).id();
        app.update();
        Self { app, grid }
    }

    pub fn new(rows: &[&str]) -> Self {
        let mut game = Self::without_map();
        game.insert(game.grid, NavGrid(Grid::from_text(&rows.join("\n")).unwrap()));
        game
    }

    pub fn agent(&mut self, from: (i32, i32), to: impl Into<Goal>, rest: impl Bundle) -> Entity {
        let agent = (AgentOf(self.grid), AgentCell::new(from), Destination::new(to), rest);
        self.app.world_mut().spawn(agent).id()
    }

    pub fn insert(&mut self, entity: Entity, bundle: impl Bundle) {
        self.app.world_mut().entity_mut(entity).insert(bundle);
    }

    pub fn set(&mut self, cell: (i32, i32), terrain: char) {
        self.app.world_mut().get_mut::<NavGrid>(self.grid).unwrap().set(cell, terrain).unwrap();
    }

    pub fn get<C: Component>(&self, entity: Entity) -> Option<&C> {
        self.app.world().get(entity)
    }

    pub fn cell(&self, agent: Entity) -> Pos {
        self.get::<AgentCell>(agent).unwrap().0
    }

    pub fn budget(&mut self) -> Mut<'_, PathBudget> {
        self.app.world_mut().resource_mut()
    }

    pub fn log(&self) -> &Log {
        self.app.world().resource()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs frames until other threads have done something.
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..60_000 {
            self.app.update();
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it never happened");
    }
}
