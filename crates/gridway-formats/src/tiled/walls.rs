//! Decides which tiles and objects are walls: by Tiled's conventions, or by the caller's rule.

use super::conventions::{WALL_LAYERS, WALL_PROPERTIES, is_set};
use super::inventory::inventory;
use super::model::{LayerKind, Tile};
use super::scene::{Instance, Scene, Sheet};
use crate::error::{Result, listed, quoted, refuse};
use crate::names::same_name;
use crate::options::Rule;

pub(super) struct WallRules<'a> {
    /// The caller's rule, if there is one.
    pub given: Option<&'a Rule>,
    /// For each sheet, whether what lies on it is a wall for lying there.
    pub layers: Vec<bool>,
    /// The tile ids to which that is limited, if there are any.
    values: &'a [u32],
    /// The properties that make a tile a wall.
    pub properties: Vec<&'a str>,
}

impl<'a> WallRules<'a> {
    pub fn new(scene: &Scene, given: Option<&'a Rule>) -> Result<Self> {
        let mut rules = Self { given, layers: Vec::new(), values: &[], properties: Vec::new() };
        let on_a_tile =
            |name| scene.catalog.tiles().any(|(_, tile)| tile.properties.get(name).is_some());
        match given {
            None => {
                let is_named = |sheet: &Sheet| {
                    matches!(sheet.kind, LayerKind::Tiles | LayerKind::Objects)
                        && WALL_LAYERS.iter().any(|name| same_name(name, sheet.layer.name.trim()))
                };
                rules.layers = scene.sheets.iter().map(is_named).collect();
                rules.properties =
                    WALL_PROPERTIES.into_iter().filter(|name| on_a_tile(name)).collect();
            }
            Some(Rule::Layer { name, values }) => {
                let usable = |sheet: &Sheet| sheet.kind != LayerKind::Image;
                let exact =
                    scene.sheets.iter().any(|sheet| usable(sheet) && sheet.layer.name == *name);
                rules.layers = with_groups(scene, |sheet| {
                    let own = &sheet.layer.name;
                    Ok(usable(sheet) && if exact { own == name } else { same_name(own, name) })
                })?;
                rules.values = values;
                if !rules.layers.contains(&true) {
                    refuse!("no layer is named {}. {}", quoted(name), inventory(scene));
                }
            }
            Some(Rule::Property(name)) => {
                rules.layers = with_groups(scene, |sheet| {
                    is_set(sheet.layer.properties.get(name)).map_err(|error| sheet.blame(error))
                })?;
                rules.properties = vec![name];
                if !scene.has_property(name) {
                    let found = inventory(scene);
                    refuse!("nothing has a property named {}. {found}", quoted(name));
                }
            }
        }
        Ok(rules)
    }

    /// Whether the file or the caller says anything about walls.
    pub fn exist(&self) -> bool {
        !self.properties.is_empty() || self.layers.contains(&true)
    }

    pub fn collides(&self, tile: &Tile) -> Result<bool> {
        let mut values = self.properties.iter().map(|name| tile.properties.get(name));
        values.try_fold(false, |any, value| Ok(is_set(value)? || any))
    }

    /// Whether a tile on the sheet at `index` is a wall.
    pub fn blocks_tile(&self, scene: &Scene, index: usize, gid: u32) -> Result<bool> {
        if self.layers[index] && (self.values.is_empty() || self.values.contains(&gid)) {
            return Ok(true);
        }
        let tile = scene.catalog.tile(gid).filter(|_| scene.sheets[index].visible);
        tile.map_or(Ok(false), |tile| self.collides(tile))
    }

    /// Whether an object on the sheet at `index` is a wall.
    pub fn blocks_object(&self, index: usize, object: &Instance) -> Result<bool> {
        let by_property = matches!(self.given, Some(Rule::Property(_)));
        if object.lost && (self.layers[index] || by_property) {
            let template = quoted(object.object.template.as_deref().unwrap_or(""));
            refuse!("template {template}: the file is not found, and its objects may be walls");
        }
        if self.layers[index] {
            let gid = object.picture.and_then(|picture| picture.in_map);
            return Ok(self.values.is_empty() || gid.is_some_and(|gid| self.values.contains(&gid)));
        }
        if by_property { is_set(object.property(self.properties[0])) } else { Ok(false) }
    }

    pub fn describe(&self, scene: &Scene) -> String {
        let chosen = scene.sheets.iter().zip(&self.layers);
        let chosen = chosen.filter(|&(sheet, &wall)| wall && sheet.kind != LayerKind::Group);
        let mut parts = Vec::new();
        if self.layers.contains(&true) {
            let what = match self.values {
                [] => "everything".to_owned(),
                values => format!("tiles {}", listed(values.iter().map(u32::to_string))),
            };
            parts
                .push(format!("{what} on layer {}", listed(chosen.map(|(sheet, _)| sheet.name()))));
        }
        if !self.properties.is_empty() {
            let what = if self.given.is_some() { "tiles and objects" } else { "tiles" };
            let names: Vec<_> = self.properties.iter().map(|name| quoted(name)).collect();
            parts.push(format!("{what} whose property {} is true", names.join(" or ")));
        }
        parts.join(", and ")
    }
}

/// For each sheet, whether it or a group round it passes the test.
fn with_groups(scene: &Scene, test: impl Fn(&Sheet) -> Result<bool>) -> Result<Vec<bool>> {
    let mut chosen: Vec<bool> = Vec::new();
    for sheet in &scene.sheets {
        chosen.push(test(sheet)? || sheet.parent.is_some_and(|group| chosen[group]));
    }
    Ok(chosen)
}
