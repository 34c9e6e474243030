//! What `info` reports about a map.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use anyhow::Result;
use gridway::{Cost, Grid, Layout, Pos, ProfileId, Terrain, Wrap};
use gridway_formats::Map;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::answer::Extent;
use crate::draw::{count, printable, shortened};
use crate::json::write::{Json, Number};

/// The text report lists this many terrains, the commonest. JSON lists them all.
const LISTED: usize = 30;

pub struct Facts {
    pub format: String,
    pub width: u32,
    pub height: u32,
    pub floors: u32,
    /// The grid's top left cell. `origin` is the file's.
    pub grid_origin: (i32, i32),
    pub layout: Layout,
    pub wrap: Wrap,
    pub moves: u32,
    pub origin: (i32, i32),
    pub tile_size: Option<(u32, u32)>,
    pub start: Option<Pos>,
    pub goal: Option<Pos>,
    pub wall_rule: String,
    pub walls: usize,
    /// `None` where the map's true neighbours are unknown.
    pub regions: Option<usize>,
    /// Commonest first.
    pub terrains: Vec<TerrainFacts>,
    pub warnings: Vec<String>,
}

pub struct TerrainFacts {
    pub name: String,
    /// `None` is a wall.
    pub price: Option<Cost>,
    pub cells: usize,
}

impl Facts {
    pub fn of(map: &Map, profile: ProfileId) -> Result<Facts> {
        let grid = &map.grid;
        let prices = terrain_prices(grid, profile)?;
        // One name may be a wall in one cell and open in another, as under a collision layer.
        let mut counts = BTreeMap::new();
        for (terrain, cells) in grid.terrains() {
            *counts.entry((terrain.to_string(), prices[terrain])).or_default() += cells;
        }
        let row = |((name, price), cells)| TerrainFacts { name, price, cells };
        let mut terrains: Vec<_> = counts.into_iter().map(row).collect();
        terrains.sort_by_key(|terrain| std::cmp::Reverse(terrain.cells));
        let walls = terrains.iter().filter(|terrain| terrain.price.is_none());
        let regions = grid.regions(profile)?;
        Ok(Facts {
            format: map.format.to_string(),
            width: grid.width(),
            height: grid.height(),
            floors: grid.floors(),
            grid_origin: grid.origin().into(),
            layout: grid.layout(),
            wrap: grid.wrap(),
            moves: grid.rules(profile)?.moves,
            origin: map.origin,
            tile_size: map.tile_size,
            start: map.start,
            goal: map.goal,
            wall_rule: map.wall_rule.clone(),
            walls: walls.map(|terrain| terrain.cells).sum(),
            regions: Some(regions),
            terrains,
            warnings: map.warnings.clone(),
        })
    }

    /// Writes the keys of the JSON answer.
    pub fn write_entries<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        let cell = |of| Json { of, floors: self.floors > 1 };
        object.serialize_entry("format", &self.format)?;
        object.serialize_entry("width", &self.width)?;
        object.serialize_entry("height", &self.height)?;
        object.serialize_entry("floors", &self.floors)?;
        object.serialize_entry("layout", self.layout.as_str())?;
        object.serialize_entry("wrap", self.wrap.as_str())?;
        object.serialize_entry("moves", &self.moves)?;
        object.serialize_entry("origin", &self.origin)?;
        object.serialize_entry("grid_origin", &self.grid_origin)?;
        object.serialize_entry("tile_size", &self.tile_size)?;
        object.serialize_entry("start", &self.start.map(cell))?;
        object.serialize_entry("goal", &self.goal.map(cell))?;
        object.serialize_entry("wall_rule", &self.wall_rule)?;
        object.serialize_entry("walls", &self.walls)?;
        object.serialize_entry("regions", &self.regions)?;
        object.serialize_entry("terrains", &self.terrains)?;
        object.serialize_entry("warnings", &self.warnings)
    }

    pub fn write_report(&self, out: &mut impl Write) -> io::Result<()> {
        let cells = self.width as usize * self.height as usize * self.floors as usize;
        let share = 100.0 * self.walls as f64 / cells as f64;
        let floors =
            if self.floors > 1 { format!(" on {} floors", self.floors) } else { String::new() };
        let size = format!("{} × {}{floors}, {}", self.width, self.height, count(cells, "cell"));
        let (left, top) = self.grid_origin;
        let flag = |at: Pos| at.to_string().replace(['(', ' ', ')'], "");
        let layout = format!("{}, {} moves, wrap {}", self.layout, self.moves, self.wrap);
        let (x, y) = self.origin;
        let lines = [
            ("format", Some(self.format.clone())),
            ("size", Some(size)),
            ("layout", Some(layout)),
            ("tile size", self.tile_size.map(|(w, h)| format!("{w} × {h} pixels"))),
            ("origin", (self.tile_size.is_some() || (x, y) != (0, 0)).then(|| format!("{x},{y}"))),
            ("top left", ((left, top) != (0, 0)).then(|| format!("{left},{top}"))),
            ("start", self.start.map(flag)),
            ("goal", self.goal.map(flag)),
            ("wall rule", Some(printable(&self.wall_rule))),
            ("walls", Some(format!("{} ({share:.1}%)", count(self.walls, "cell")))),
            ("regions", self.regions.map(|regions| regions.to_string())),
        ];
        for (label, value) in lines {
            if let Some(value) = value {
                writeln!(out, "{label:<11}{value}")?;
            }
        }
        writeln!(out, "\n{:>10}  {:>8}  terrain", "cells", "price")?;
        for terrain in self.terrains.iter().take(LISTED) {
            let price = terrain.price.map_or("wall".to_owned(), crate::draw::rounded);
            let name = printable(&shortened(&terrain.name, 60));
            writeln!(out, "{:>10}  {price:>8}  '{name}'", terrain.cells)?;
        }
        if self.terrains.len() > LISTED {
            writeln!(out, "and {} more; --json lists them all", self.terrains.len() - LISTED)?;
        }
        Ok(())
    }
}

impl Serialize for TerrainFacts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("terrain", &self.name)?;
        match self.price {
            Some(price) => object.serialize_entry("price", &Number(price.as_f64()))?,
            None => object.serialize_entry("price", "wall")?,
        }
        object.serialize_entry("cells", &self.cells)?;
        object.end()
    }
}

/// The price of each terrain on the grid; `None` is a wall.
pub fn terrain_prices(grid: &Grid, profile: ProfileId) -> Result<HashMap<&Terrain, Option<Cost>>> {
    // The engine prices cells, so this looks for one cell of each terrain.
    let terrains = grid.terrains().len();
    let mut prices = HashMap::new();
    let mut previous = None;
    for cell in Extent::of(grid).cells() {
        let terrain = grid.terrain(cell)?;
        if previous.replace(terrain) != Some(terrain) && !prices.contains_key(terrain) {
            // A surcharge is the cell's, not its terrain's.
            let surcharge = Cost::new(grid.surcharge(cell)?)?;
            prices.insert(terrain, grid.price(cell, profile)?.map(|price| price - surcharge));
            if prices.len() == terrains {
                break;
            }
        }
    }
    Ok(prices)
}
