//! Tells the map's author what was ignored and could matter.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::conventions::{self, COST_PROPERTIES};
use super::geometry::Geometry;
use super::model::Tile;
use super::paint::{Painting, Swatch};
use super::scene::{Scene, Sheet};
use super::shapes::Raster;
use super::sprite::Sprite;
use super::suspects;
use super::walls::WallRules;
use crate::error::{Result, listed, quoted};
use crate::projection::Point;

/// Past this many different warnings, more would only bury them.
const MOST: usize = 64;

/// A map as it was read.
pub(super) struct Reading<'a> {
    pub scene: &'a Scene<'a>,
    pub rules: &'a WallRules<'a>,
    pub geometry: &'a Geometry,
    pub painting: &'a Painting,
}

/// Each warning, with the layers that it is about.
#[derive(Default)]
struct Notes(BTreeMap<String, BTreeSet<String>>);

impl Notes {
    fn add(&mut self, sheet: &Sheet, warning: impl Into<String>) {
        let warning = warning.into();
        if self.0.len() < MOST || self.0.contains_key(&warning) {
            self.0.entry(warning).or_default().insert(sheet.name());
        }
    }
}

impl Reading<'_> {
    pub fn warnings(&self) -> Result<Vec<String>> {
        let mut notes = Notes::default();
        for idle in &self.painting.idle {
            notes.add(&self.scene.sheets[idle.sheet], format!("{} block nothing", idle.kind));
        }
        let mut raster = Raster::new(self.geometry, self.scene.area);
        for index in 0..self.scene.sheets.len() {
            self.layer(index, &mut notes);
            if self.rules.given.is_none() && !self.rules.layers[index] {
                self.open_tiles(index, &mut notes)?;
                self.open_objects(index, &mut raster, &mut notes);
            }
        }
        let warning =
            |(what, layers): (_, BTreeSet<_>)| format!("layer {}: {what}", listed(layers));
        Ok(notes.0.into_iter().map(warning).chain(self.unpainted()).collect())
    }

    fn is_wall(&self, index: usize, gid: u32) -> bool {
        self.rules.blocks_tile(self.scene, index, gid) == Ok(true)
    }

    fn layer(&self, index: usize, notes: &mut Notes) {
        let (scene, sheet) = (self.scene, &self.scene.sheets[index]);
        let mut note = |applies: bool, warning: &str| {
            if applies {
                notes.add(sheet, warning);
            }
        };
        let walls = || sheet.gids.iter().filter(|&&gid| self.is_wall(index, gid));
        note(
            sheet.offset != Point::ZERO && walls().next().is_some(),
            "a tile layer's offset is ignored, so its walls stay in their cells",
        );
        let mut sprites = walls().filter_map(|&gid| Sprite::of(gid, &scene.catalog));
        note(
            sprites.any(|sprite| sprite.strays(self.geometry)),
            "wall tiles are drawn over other cells, by their size or their tileset's offset, but \
             each blocks only the cell that it was placed in",
        );
        note(
            sheet.visible && sheet.gids.iter().any(|&gid| scene.catalog.locate(gid).is_none()),
            "some tiles belong to no tileset, so they have no properties",
        );
        let any_open = |test: &dyn Fn(&Tile) -> bool| {
            scene.tiles(sheet).any(|(gid, tile)| test(tile) && !self.is_wall(index, gid))
        };
        let collides = |tile: &Tile| {
            self.rules.collides(tile) == Ok(true) || conventions::closed_sides(tile) != Ok(0)
        };
        note(
            !sheet.visible && any_open(&collides),
            "colliding tiles on a hidden layer are not walls or fences",
        );
        note(
            !sheet.visible && any_open(&|tile| conventions::price(tile) != Ok(None)),
            "the costs of tiles on a hidden layer are ignored",
        );
        note(
            sheet.visible && any_open(&conventions::has_unread_direction),
            "directional costs and corners, such as ge_cost_down and ge_collide_up-left, are ignored",
        );
        let has_cost = |name: &&str| {
            sheet.layer.properties.get(name).is_some()
                || scene.instances(sheet).any(|object| object.property(name).is_some())
        };
        note(
            COST_PROPERTIES.iter().any(has_cost),
            "the cost of a whole layer or of an object is ignored",
        );
        let mut shaped =
            scene.instances(sheet).filter(|object| object.tile().is_some_and(suspects::has_shapes));
        note(
            shaped.any(|object| self.rules.blocks_object(index, &object) == Ok(true)),
            "shapes from the tile collision editor are ignored, so a tile object blocks all the \
             ground under its picture",
        );
        note(
            self.rules.given.is_none()
                && !self.rules.layers[index]
                && suspects::is_suspect_layer(sheet)
                && walls().next().is_none()
                && !self.holds_walls(index),
            "its name, class or properties suggest walls, but it is not read as walls; see --walls",
        );
    }

    /// Whether this is a group with a wall layer in it.
    fn holds_walls(&self, index: usize) -> bool {
        let later = self.scene.sheets.iter().zip(&self.rules.layers).skip(index + 1);
        let mut inside =
            later.take_while(|(sheet, _)| sheet.parent.is_some_and(|group| group >= index));
        inside.any(|(_, &wall)| wall)
    }

    /// Notes tiles that look like walls, where nothing else has made their cells walls.
    fn open_tiles(&self, index: usize, notes: &mut Notes) -> Result<()> {
        let sheet = &self.scene.sheets[index];
        let tiles = self.scene.tiles(sheet).filter(|&(gid, _)| !self.is_wall(index, gid));
        let signs = tiles.filter_map(|(gid, tile)| Some((gid, suspects::of_tile(tile)?)));
        let mut signs: FxHashMap<_, _> = signs.collect();
        if !sheet.visible || signs.is_empty() {
            return Ok(());
        }
        self.scene.for_each_tile(sheet, |cell, gid| {
            if self.painting.swatch(cell).is_open()
                && let Some(sign) = signs.remove(&gid)
            {
                notes.add(sheet, sign.warning("tiles"));
            }
        })
    }

    /// Notes objects that look like walls, unless all that they cover is wall.
    fn open_objects(&self, index: usize, raster: &mut Raster, notes: &mut Notes) {
        let sheet = &self.scene.sheets[index];
        for object in self.scene.instances(sheet) {
            if object.lost {
                let template = quoted(object.object.template.as_deref().unwrap_or(""));
                notes.add(sheet, format!("the template {template} is not found"));
            }
            let Some(sign) = suspects::of_object(&object) else {
                continue;
            };
            let mut open = false;
            let held =
                raster.fill(&object, sheet, |cell| open |= self.painting.swatch(cell).is_open());
            if open || held != Ok(true) {
                notes.add(sheet, sign.warning("objects"));
            }
        }
    }

    /// Cells with no tile pad an infinite map out to whole chunks. In a finite map they matter
    /// where painted ground leads onto them.
    fn unpainted(&self) -> Option<String> {
        let Painting { cells, swatches, .. } = self.painting;
        let is_void = |swatch: &Swatch| swatch.unpainted && swatch.is_open() && !swatch.quote.named;
        let is_ground = |swatch: &Swatch| !swatch.unpainted && swatch.is_open();
        if self.scene.floors > 1 || !swatches.iter().any(is_void) {
            return None;
        }
        let meet = |a: &u32, b: &u32| {
            let (a, b) = (&swatches[*a as usize], &swatches[*b as usize]);
            (is_void(a) && is_ground(b)) || (is_ground(a) && is_void(b))
        };
        let width = self.scene.area.width as usize;
        let leaks = || {
            let across = cells.chunks(width).flat_map(|row| row.iter().zip(&row[1..]));
            across.chain(cells.iter().zip(&cells[width..])).any(|(a, b)| a != b && meet(a, b))
        };
        (self.scene.infinite || (swatches.iter().any(is_ground) && leaks())).then(|| {
            "unpainted cells are open, so a path may leave the painted ground; --costs 0=wall \
             closes them, and --costs 0=1 keeps them open"
                .to_owned()
        })
    }
}
