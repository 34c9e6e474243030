//! Loads map files through the asset server, and gives them to the entities that wait for them.

use std::collections::HashMap;
use std::io;

use bevy_app::{App, Plugin, PreUpdate};
use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetApp, AssetEvent, AssetLoader, Assets, Handle, LoadContext};
use bevy_ecs::entity::EntityHashSet;
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use gridway_formats::{Map, ReadOptions};
use serde::{Deserialize, Serialize};

use crate::grid::NavGrid;

/// Lets the asset server load a [`MapAsset`]. Add it after Bevy's `AssetPlugin`.
pub struct GridwayAssetPlugin;

impl Plugin for GridwayAssetPlugin {
    fn build(&self, app: &mut App) {
        app.init_asset::<MapAsset>()
            .register_asset_loader(MapLoader)
            .add_systems(PreUpdate, install);
    }
}

/// A text, Moving AI, CSV, Tiled, LDtk or image map, or a saved grid.
#[derive(Asset, TypePath, Debug)]
pub struct MapAsset(pub Map);

/// How to read a map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MapSettings {
    /// Names and values as on the command line: `("walls", "layer:Hedges")`, `("level", "Cellar")`.
    pub options: Vec<(String, String)>,
    /// Each number of a table is its own price.
    pub cost_values: bool,
}

/// Gives this entity a [`NavGrid`] once the map has loaded, and a new one whenever the asset changes.
#[derive(Component, Clone, Debug)]
pub struct GridSource(pub Handle<MapAsset>);

/// Claims no extension, which other loaders may want: the asset's type chooses it.
#[derive(TypePath)]
struct MapLoader;

impl AssetLoader for MapLoader {
    type Asset = MapAsset;
    type Settings = MapSettings;
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        settings: &MapSettings,
        context: &mut LoadContext<'_>,
    ) -> Result<MapAsset> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let mut options = ReadOptions::default().cost_values(settings.cost_values);
        for (name, value) in &settings.options {
            options = options.option(name, value)?;
        }
        // The reader cannot wait for a tileset, so it is run again once those it asked for are here.
        let path = context.path().clone();
        let mut files = HashMap::<String, Result<Vec<u8>, String>>::new();
        loop {
            let mut wanted = Vec::new();
            let map = gridway_formats::read(&path.to_string(), &bytes, &options, |name| {
                let file = files.get(name).cloned().unwrap_or_else(|| {
                    wanted.push(name.to_owned());
                    Err(String::new())
                });
                file.map_err(io::Error::other)
            });
            if wanted.is_empty() {
                return Ok(MapAsset(map?));
            }
            for name in wanted {
                let file = context.read_asset_bytes(path.resolve_embed_str(&name)?).await;
                files.insert(name, file.map_err(|error| error.to_string()));
            }
        }
    }
}

fn install(
    mut commands: Commands,
    mut events: MessageReader<AssetEvent<MapAsset>>,
    maps: Res<Assets<MapAsset>>,
    sources: Query<(Entity, Ref<GridSource>)>,
    mut waiting: Local<EntityHashSet>,
) {
    let events: Vec<_> = events.read().collect();
    waiting.retain(|&entity| sources.contains(entity));
    for (entity, source) in &sources {
        if source.is_changed() || events.iter().any(|event| event.is_modified(&source.0)) {
            waiting.insert(entity);
        }
        if let Some(MapAsset(map)) = maps.get(&source.0)
            && waiting.remove(&entity)
        {
            commands.entity(entity).try_insert(NavGrid(map.grid.clone()));
        }
    }
}
