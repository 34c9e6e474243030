//! Gives each cell the elevation of the top tile or object on it that has one, or whose layer has.

use rustc_hash::FxHashMap;

use super::geometry::Geometry;
use super::model::Property;
use super::scene::Scene;
use super::shapes::Raster;
use crate::error::{Error, Result, quoted, refuse};
use crate::{elevation, memory};

/// Reads the property `name`. Hidden layers count, since one that only holds data is often hidden.
pub(super) fn read(scene: &Scene, geometry: &Geometry, name: &str) -> Result<Vec<i16>> {
    if !scene.has_property(name) {
        refuse!("--elevation: no tile, object or layer has a property named {}", quoted(name));
    }
    let mut cells = memory::zeros(scene.cells())?;
    let mut raster = Raster::new(geometry, scene.area);
    let mut of_layers: Vec<Option<i16>> = Vec::new();
    for sheet in &scene.sheets {
        let of_group = sheet.parent.and_then(|group| of_layers[group]);
        let own = value(sheet.layer.properties.get(name)).map_err(|error| sheet.blame(error))?;
        let of_layer = own.or(of_group);
        of_layers.push(of_layer);

        let mut of_tiles = FxHashMap::default();
        for (gid, tile) in scene.tiles(sheet) {
            let blame = |error: Error| sheet.blame(error.at(format_args!("tile {gid}")));
            of_tiles.extend(value(tile.properties.get(name)).map_err(blame)?.map(|own| (gid, own)));
        }
        if of_layer.is_some() || !of_tiles.is_empty() {
            scene.for_each_tile(sheet, |cell, gid| {
                cells[cell] = of_tiles.get(&gid).copied().or(of_layer).unwrap_or(cells[cell]);
            })?;
        }
        for object in scene.instances(sheet) {
            let id = object.object.id;
            let blame = |error: Error| sheet.blame(error.at(format_args!("object {id}")));
            if let Some(elevation) = value(object.property(name)).map_err(blame)?.or(of_layer) {
                let filled = raster.fill(&object, sheet, |cell| cells[cell] = elevation);
                filled.map_err(|error| sheet.blame(error))?;
            }
        }
    }
    Ok(cells)
}

fn value(property: Option<&Property>) -> Result<Option<i16>> {
    let text = property.map(|property| property.value.trim()).filter(|text| !text.is_empty());
    text.map(|text| elevation::checked(text.parse().ok(), text)).transpose()
}
