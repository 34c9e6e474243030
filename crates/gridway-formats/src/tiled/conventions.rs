//! The names of layers and properties that games agree on, and what a tile's properties mean.

use super::model::{Property, Tile};
use crate::error::{Result, quoted, refuse};

pub(super) const WALL_LAYERS: [&str; 5] =
    ["collision", "collisions", "obstacle", "obstacles", "blocking"];
pub(super) const WALL_PROPERTIES: [&str; 3] = ["collides", "collide", "ge_collide"];
pub(super) const COST_PROPERTIES: [&str; 2] = ["cost", "ge_cost"];

/// A side of a tile, through which grid-engine's property of this name forbids entry.
pub(super) struct Side {
    pub property: &'static str,
    /// The way to the neighbour on this side.
    pub dx: i32,
    pub dy: i32,
}

pub(super) const SIDES: [Side; 4] = [
    Side { property: "ge_collide_up", dx: 0, dy: -1 },
    Side { property: "ge_collide_down", dx: 0, dy: 1 },
    Side { property: "ge_collide_left", dx: -1, dy: 0 },
    Side { property: "ge_collide_right", dx: 1, dy: 0 },
];

pub(super) fn is_set(property: Option<&Property>) -> Result<bool> {
    let Some(property @ Property { name, value, .. }) = property else {
        return Ok(false);
    };
    match property.truth() {
        Some(truth) => Ok(truth),
        None => refuse!("the property {} is {}, not true or false", quoted(name), quoted(value)),
    }
}

pub(super) fn price(tile: &Tile) -> Result<Option<f64>> {
    let mut highest = None;
    for property in COST_PROPERTIES.iter().filter_map(|name| tile.properties.get(name)) {
        match property.value.trim().parse::<f64>() {
            Ok(price) if !price.is_nan() => highest = Some(price.max(highest.unwrap_or(price))),
            _ if property.value.trim().is_empty() => {}
            _ => refuse!("its {} is {}, not a number", property.name, quoted(&property.value)),
        }
    }
    Ok(highest)
}

/// A bit for each of the [`SIDES`] from which the tile cannot be entered.
pub(super) fn closed_sides(tile: &Tile) -> Result<u8> {
    SIDES.iter().rev().try_fold(0, |sides, side| {
        Ok(sides << 1 | u8::from(is_set(tile.properties.get(side.property))?))
    })
}

/// Whether this is one of grid-engine's properties for a single direction.
pub(super) fn is_directional(property: &Property) -> bool {
    ["ge_collide_", "ge_cost_"].iter().any(|prefix| {
        property.name.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
    })
}

/// Whether a tile has a directional property that no fence expresses: a cost, or a closed corner
/// between two open sides.
pub(super) fn has_unread_direction(tile: &Tile) -> bool {
    let is_fenced =
        |side: &str| is_set(tile.properties.get(&format!("ge_collide_{side}"))) == Ok(true);
    tile.properties.sample().filter(|property| is_directional(property)).any(|property| {
        match property.name.to_lowercase().strip_prefix("ge_collide_") {
            Some(way) => {
                let is_corner = way.contains('-');
                let is_read = way.split('-').any(is_fenced)
                    && (is_corner || SIDES.iter().any(|side| side.property[11..] == *way));
                property.truth() != Some(false) && !is_read
            }
            None => true,
        }
    })
}
