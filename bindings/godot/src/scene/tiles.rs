//! Reads the cells of `TileMapLayer`s, and the custom data of their tiles.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use godot::prelude::*;
use gridway::{Layout, Pos, Profile, Terrain};
use gridway_request::{Form, Key, Kind, Request, form, keys};

use super::{FOLLOW, Ground, Reader, Snapshot};
use crate::error::{Error, Result, refuse};
use crate::grid::arguments::{number, whole};
use crate::grid::axes::Axes;

keys! {
    /// The custom data that marks walls.
    WALL = wall_data: Kind::Text;
    /// The custom data that gives prices.
    PRICE = price_data: Kind::Text;
    /// The custom data that names terrains.
    TERRAIN = terrain_data: Kind::Text;
    /// The custom data that gives elevations.
    ELEVATION = elevation_data: Kind::Text;
    /// The physics layer whose polygons mark walls.
    PHYSICS = wall_physics_layer: Kind::COUNT;
    /// Each layer is a floor.
    AS_FLOORS = as_floors: Kind::Flag;
}

static OPTIONS: Form =
    form!((; WALL, PRICE, TERRAIN, ELEVATION, PHYSICS, AS_FLOORS, FOLLOW) with [Profile]);
pub(super) static READER: Reader =
    Reader { class: "TileMapLayer", options: &OPTIONS, cells: "tile_map_data", read };

/// `tile_map_data` holds a version, then for each cell six 16-bit numbers: x, y and four for its tile.
const VERSION: [u8; 2] = [0, 0];
const RECORD: usize = 12;
const ERASED: [u8; 2] = [0xff, 0xff];

/// `TileSet`'s enums.
const SHAPE_SQUARE: i32 = 0;
pub const SHAPE_ISOMETRIC: i32 = 1;
const LAYOUT_STACKED: i32 = 0;
const LAYOUT_STACKED_OFFSET: i32 = 1;
const LAYOUT_DIAMOND_RIGHT: i32 = 4;

/// What the custom data says of a tile, or of several in one cell.
#[derive(Clone, Default)]
struct Tile {
    wall: bool,
    price: f64,
    terrain: Option<Terrain>,
    elevation: i32,
}

impl Tile {
    fn cover_with(&mut self, top: &Self) {
        self.wall |= top.wall;
        self.price = self.price.max(top.price);
        self.terrain = top.terrain.clone().or(self.terrain.take());
        self.elevation = if top.elevation == 0 { self.elevation } else { top.elevation };
    }

    fn ground(self) -> gridway::Result<Ground> {
        let named = self.terrain.unwrap_or_else(|| "tile".into());
        let price = if self.price == 0.0 { 1.0 } else { self.price };
        let terrain = if self.wall { named.into_wall() } else { named.with_price(price)? };
        Ok(Ground { terrain, elevation: self.elevation })
    }
}

fn read(layers: &mut [Gd<Node>], options: &Request) -> Result<Snapshot> {
    let as_floors = options.get(AS_FLOORS.name).flag();
    let mut shape = None;
    let mut tiles = HashMap::<Pos, Tile>::new();
    let mut unseen: Vec<_> = [&WALL, &PRICE, &TERRAIN, &ELEVATION]
        .iter()
        .filter_map(|key| options.get(key.name).given())
        .collect();
    let mut all_names = Vec::new();
    for (index, layer) in layers.iter_mut().enumerate() {
        let Ok(mut tile_set) = layer.get("tile_set").try_to::<Gd<Object>>() else {
            refuse!("the layer {} has no tile set", layer.get_name());
        };
        let (layout, axes) = shape_of(&tile_set);
        if *shape.get_or_insert((layout, axes)) != (layout, axes) {
            refuse!(
                "the layer {} has another shape or layout of tiles than the first",
                layer.get_name()
            );
        }
        let names = data_names(&mut tile_set);
        let physics_layers = tile_set.call("get_physics_layers_count", &[]).to::<i64>();
        if options.get(PHYSICS.name).given().is_some_and(|it| it.whole() >= physics_layers) {
            refuse!(
                "the tile set of {} has {physics_layers} physics layers, numbered from 0",
                layer.get_name()
            );
        }
        unseen.retain(|name| !names.iter().any(|known| known == name.text()));

        let packed: PackedByteArray = layer.get(READER.cells).to();
        let (version, records) = packed.as_slice().split_first_chunk().unwrap_or((&VERSION, &[]));
        if *version != VERSION {
            refuse!("this Godot stores tiles in a form that is newer than this addon");
        }
        let mut known = HashMap::<&[u8], Tile>::new();
        for record in records.chunks_exact(RECORD).filter(|record| record[4..6] != ERASED) {
            let [x, y] = [0, 2].map(|at| i16::from_le_bytes([record[at], record[at + 1]]).into());
            let tile = match known.entry(&record[4..]) {
                Entry::Occupied(tile) => tile.into_mut(),
                Entry::Vacant(new) => {
                    let at = Vector2i::new(x, y);
                    let tile = read_tile(layer, at, &names, options);
                    new.insert(tile.map_err(|Error(cause)| {
                        Error(format!("the tile at {at} of {}: {cause}", layer.get_name()))
                    })?)
                }
            };
            let floor = if as_floors { index as i32 } else { 0 };
            tiles.entry(axes.to_engine(Vector3i::new(x, y, floor))).or_default().cover_with(tile);
        }
        all_names.extend(names);
    }
    if let Some(name) = unseen.first() {
        refuse!("no tile set has the custom data \"{}\"; they have {all_names:?}", name.text());
    }
    let (layout, axes) = shape.unwrap_or_default();
    let cells =
        tiles.into_iter().map(|(cell, tile)| Ok((cell, tile.ground()?))).collect::<Result<_>>()?;
    Ok(Snapshot { layout, axes, floors: if as_floors { layers.len() as u32 } else { 1 }, cells })
}

/// The engine's layout that gives a tile set's cells the same neighbours.
fn shape_of(tile_set: &Gd<Object>) -> (Layout, Axes) {
    let [shape, tile_layout, axis] = ["tile_shape", "tile_layout", "tile_offset_axis"]
        .map(|name| tile_set.get(name).to::<i32>());
    let (diamonds, in_columns) = (shape == SHAPE_ISOMETRIC, axis != 0);
    if shape == SHAPE_SQUARE || diamonds && tile_layout >= LAYOUT_DIAMOND_RIGHT {
        return (Layout::Square, Axes::Same);
    }
    let [odd, even] = match (diamonds, in_columns) {
        (false, false) => [Layout::OddR, Layout::EvenR],
        (false, true) => [Layout::OddQ, Layout::EvenQ],
        (true, false) => [Layout::StaggeredOddR, Layout::StaggeredEvenR],
        (true, true) => [Layout::StaggeredOddQ, Layout::StaggeredEvenQ],
    };
    match tile_layout {
        LAYOUT_STACKED => (odd, Axes::Same),
        LAYOUT_STACKED_OFFSET => (even, Axes::Same),
        _ => (odd, Axes::Slanted { tile_layout, in_columns }),
    }
}

fn data_names(tile_set: &mut Gd<Object>) -> Vec<String> {
    let count = tile_set.call("get_custom_data_layers_count", &[]).to::<i32>();
    (0..count)
        .map(|index| tile_set.call("get_custom_data_layer_name", vslice![index]).to_string())
        .collect()
}

fn read_tile(
    layer: &mut Gd<Node>,
    at: Vector2i,
    names: &[String],
    options: &Request,
) -> Result<Tile> {
    // A tile that is a scene has no data.
    let Ok(mut data) = layer.call("get_cell_tile_data", vslice![at]).try_to::<Gd<Object>>() else {
        return Ok(Tile::default());
    };
    let physics = options.get(PHYSICS.name).given();
    let solid = physics.is_some_and(|it| {
        data.call("get_collision_polygons_count", vslice![it.whole()]).booleanize()
    });
    let mut custom = |key: &Key| {
        let name = options
            .get(key.name)
            .given()
            .map_or(key.name.trim_end_matches("_data"), |it| it.text());
        let value = names
            .iter()
            .any(|known| known == name)
            .then(|| data.call("get_custom_data", vslice![name]));
        value.filter(|value| !value.is_nil())
    };
    let wall = custom(&WALL).is_some_and(|it| it.booleanize());
    let terrain = custom(&TERRAIN).map(|it| it.to_string());
    let (price, elevation) = (custom(&PRICE), custom(&ELEVATION));
    let Some(price) = price.map_or(Some(0.0), |it| number(&it)) else {
        refuse!("its price is not a number")
    };
    let Some(elevation) = elevation.map_or(Some(0), |it| whole(&it)?.try_into().ok()) else {
        refuse!("its elevation is not a whole number");
    };
    Terrain::from_price(price)?;
    let wall = wall || solid || price < 0.0 || price == f64::INFINITY;
    Ok(Tile {
        wall,
        price,
        terrain: terrain.filter(|name| !name.is_empty()).map(Terrain::from),
        elevation,
    })
}
