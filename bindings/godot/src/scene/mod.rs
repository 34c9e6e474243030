//! Builds a `GridwayGrid` from a scene's nodes, and follows their changes.
//!
//! Neither `TileMapLayer` nor `GridMap` signals a changed cell. Each gives all its cells in one packed
//! array, though, as it saves them, and that is quick to compare with the last.

mod grid_map;
pub mod tiles;

use std::collections::HashMap;
use std::sync::{MutexGuard, PoisonError};

use godot::classes::Engine;
use godot::prelude::*;
use gridway::{Edit, Grid, Layout, Pos, Profile, Terrain};
use gridway_request::{Form, Kind, Request, keys};

use crate::error::{Result, attempt, refuse};
use crate::grid::arguments::{Options, items};
use crate::grid::axes::{Axes, Naming};
use crate::grid::{GridwayGrid, World};

/// The terrain where the scene has nothing. It is a wall unless `costs` prices it.
const EMPTY: &str = "empty";

keys! {
    /// Refresh at the start of every frame.
    FOLLOW = follow: Kind::Flag;
}

/// How to read one class of node.
struct Reader {
    class: &'static str,
    options: &'static Form,
    /// The property that holds its cells.
    cells: &'static str,
    read: fn(&mut [Gd<Node>], &Request) -> Result<Snapshot>,
}

/// What the nodes held when they were read.
#[derive(Default)]
struct Snapshot {
    layout: Layout,
    axes: Axes,
    floors: u32,
    cells: HashMap<Pos, Ground>,
}

#[derive(Clone, PartialEq)]
struct Ground {
    terrain: Terrain,
    elevation: i32,
}

impl Snapshot {
    /// The top left cell and the size of the rectangle round its cells and these others.
    fn bounds(&self, others: &[Pos]) -> (Pos, u32, u32) {
        let corners = self.cells.keys().chain(others).map(|cell| Vector2i::new(cell.x, cell.y));
        let least = corners.clone().reduce(Vector2i::coord_min).unwrap_or_default();
        let size = corners.reduce(Vector2i::coord_max).unwrap_or_default() - least + Vector2i::ONE;
        (Pos::new(least.x, least.y), size.x as u32, size.y as u32)
    }

    /// The edits that turn an earlier snapshot's cells into these.
    fn edits_since(&self, earlier: &Self) -> Vec<Edit> {
        let empty = Ground { terrain: EMPTY.into(), elevation: 0 };
        let erased = earlier.cells.keys().filter(|cell| !self.cells.contains_key(cell));
        let painted = self.cells.iter().filter(|(cell, now)| earlier.cells.get(cell) != Some(now));
        let mut changed: Vec<_> = painted.chain(erased.map(|cell| (cell, &empty))).collect();
        changed.sort_by_key(|(cell, _)| **cell);
        let mut edits = Vec::new();
        for (cell, now) in changed {
            edits.push(Edit::terrain(cell, &now.terrain));
            if now.elevation != earlier.cells.get(cell).unwrap_or(&empty).elevation {
                edits.push(Edit::elevation(cell, now.elevation));
            }
        }
        edits
    }

    /// Numbers a `GridMap`'s floors as its grid does, even if the lowest has since been erased.
    fn on_floors_of(self, axes: Axes) -> Self {
        if !matches!(axes, Axes::Upright { .. }) || axes == self.axes {
            return self;
        }
        let renamed = |(cell, ground)| (axes.to_engine(self.axes.to_scene(cell)), ground);
        Self { cells: self.cells.into_iter().map(renamed).collect(), axes, ..self }
    }

    fn build(&self, profile: Profile) -> Result<Grid> {
        let (origin, width, height) = self.bounds(&[]);
        let builder = Grid::builder().layout(self.layout).origin(origin).floors(self.floors);
        let builder = builder.profile(Profile::new().wall(EMPTY).merge(profile));
        let empty = Terrain::from(EMPTY);
        let mut grid = builder.from_fn(width, height, |cell| {
            self.cells.get(&cell).map_or(&empty, |it| &it.terrain)
        })?;
        let raised = self.cells.iter().filter(|(_, ground)| ground.elevation != 0);
        grid.edit(raised.map(|(cell, ground)| Edit::elevation(cell, ground.elevation)))?;
        Ok(grid)
    }
}

/// The nodes that a grid was built from.
pub struct Scene {
    reader: &'static Reader,
    nodes: Vec<Gd<Node>>,
    options: Request,
    packed: Vec<Variant>,
    snapshot: Snapshot,
}

impl Scene {
    /// The first node, if it is a tile map's layer.
    pub fn layer(&self) -> Option<Gd<Node2D>> {
        self.nodes.first().filter(|node| node.is_instance_valid())?.clone().try_cast().ok()
    }

    fn exists(&self) -> bool {
        self.nodes.iter().all(Gd::is_instance_valid)
    }

    /// Notes the nodes' cells, and says whether they differ from the last noted.
    fn has_changed(&mut self) -> bool {
        let packed = self.nodes.iter().map(|node| node.get(self.reader.cells)).collect();
        std::mem::replace(&mut self.packed, packed) != self.packed
    }

    /// Edits the cells that differ from when they were last read, and says whether any did.
    fn update(&mut self, world: &mut World) -> Result<bool> {
        let (now, grid) = ((self.reader.read)(&mut self.nodes, &self.options)?, &mut world.grid);
        let now = now.on_floors_of(world.axes);
        if (now.layout, now.axes) != (grid.layout(), world.axes)
            || now.cells.keys().any(|cell| !(0..grid.floors() as i32).contains(&cell.z))
        {
            refuse!(
                "the {}'s shape of cells or its floors have changed: build a new grid",
                self.reader.class
            );
        }
        if !now.cells.keys().all(|cell| grid.contains(cell)) {
            let Pos { x, y, .. } = grid.origin();
            let last = Pos::new(x + grid.width() as i32 - 1, y + grid.height() as i32 - 1);
            let (origin, width, height) = now.bounds(&[grid.origin(), last]);
            grid.resize(origin, width, height, EMPTY)?;
        }
        self.snapshot.cells.retain(|cell, _| grid.contains(cell));
        let edits = now.edits_since(&self.snapshot);
        let any = !edits.is_empty();
        grid.edit(edits)?;
        self.snapshot = now;
        Ok(any)
    }
}

#[godot_api(secondary)]
impl GridwayGrid {
    /// A grid whose cells are a `TileMapLayer`'s, under the same coordinates, for any shape and layout of
    /// tile set. `layers` is one layer, or an array from the bottom up. A cell with no tile has the
    /// terrain `empty`, a wall unless `costs` prices it.
    ///
    /// It reads the tile set's custom data, where there is any of these names:
    ///
    /// - `wall` (bool): nothing can enter. A wall on any layer counts.
    /// - `price` (float or int): the cost of entering. 0, Godot's default, means 1, and a negative number
    ///   a wall. The highest of the layers' counts.
    /// - `terrain` (String or int): a name for profiles to price. The top one counts.
    /// - `elevation` (int): the top one that is not 0 counts.
    ///
    /// The options are those of `add_profile`, and:
    ///
    /// - `wall_data`, `price_data`, `terrain_data`, `elevation_data`: other names for that data.
    /// - `wall_physics_layer`: tiles with a collision polygon on this physics layer, from 0, are walls.
    /// - `as_floors`: each layer is a floor, and a cell is `Vector3i(x, y, floor)`.
    /// - `follow`: follow the layers' changes, at the start of every frame.
    #[func]
    fn from_tile_map_layer(
        layers: Variant,
        #[opt(default = Options::default())] options: Options,
    ) -> Option<Gd<Self>> {
        attempt("from_tile_map_layer", || {
            Self::from_scene(&tiles::READER, &layers, &options).map(Some)
        })
    }

    /// A grid whose cells are a `GridMap`'s, under the same `Vector3i` coordinates, with a floor for each
    /// height. A unit stands in a cell that holds an item, whose name is the terrain and costs 1 unless
    /// `costs` says otherwise. Join floors with `stairs` or links.
    ///
    /// The options are those of `add_profile`, and:
    ///
    /// - `as_heights`: a unit stands on each column's top item instead, whose height is the elevation for
    ///   `climb` and `drop`. A cell is then `Vector2i(x, z)`.
    /// - `follow`: follow the map's changes, at the start of every frame.
    #[func]
    fn from_grid_map(
        grid_map: Variant,
        #[opt(default = Options::default())] options: Options,
    ) -> Option<Gd<Self>> {
        attempt("from_grid_map", || {
            Self::from_scene(&grid_map::READER, &grid_map, &options).map(Some)
        })
    }

    /// Reads the nodes that the grid was built from again, their custom data included, and edits the
    /// cells that have changed there. The grid grows if need be, and your own edits elsewhere stay.
    #[func]
    fn refresh(&self) {
        attempt("refresh", || {
            if !self.scene().as_ref().is_some_and(Scene::exists) {
                refuse!("the grid was not built from nodes, or they have been freed");
            }
            self.read_scene()
        })
    }

    #[func]
    fn _follow_scene(&self) {
        if self.scene().as_mut().is_some_and(|scene| scene.exists() && scene.has_changed()) {
            attempt("following a scene", || self.read_scene());
        }
    }
}

impl GridwayGrid {
    pub fn scene(&self) -> MutexGuard<'_, Option<Scene>> {
        self.scene.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn from_scene(reader: &'static Reader, given: &Variant, options: &Options) -> Result<Gd<Self>> {
        let options = options.request(reader.options, Request::default(), Naming::default())?;
        let as_node =
            |it: &Variant| it.try_to::<Gd<Node>>().ok().filter(|node| node.is_class(reader.class));
        let nodes: Option<Vec<_>> =
            items(given).unwrap_or_else(|| vec![given.clone()]).iter().map(as_node).collect();
        let Some(mut nodes) = nodes.filter(|nodes| !nodes.is_empty()) else {
            refuse!("expected a {}, not {given}", reader.class);
        };
        let snapshot = (reader.read)(&mut nodes, &options)?;
        let grid =
            Self::holding(World { grid: snapshot.build(options.profile()?)?, axes: snapshot.axes });
        if options.get(FOLLOW.name).flag() {
            let Some(mut tree) = Engine::singleton().get_main_loop() else {
                refuse!("follow needs a running scene tree");
            };
            tree.connect("process_frame", &grid.callable("_follow_scene"));
        }
        let mut scene = Scene { reader, nodes, options, packed: Vec::new(), snapshot };
        scene.has_changed();
        *grid.bind().scene() = Some(scene);
        Ok(grid)
    }

    fn read_scene(&self) -> Result<()> {
        let edited = self
            .scene()
            .as_mut()
            .map_or(Ok(false), |scene| scene.update(&mut self.world.write()))?;
        if edited {
            self.to_gd().emit_changed();
        }
        Ok(())
    }
}
