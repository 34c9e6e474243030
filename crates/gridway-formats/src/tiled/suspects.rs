//! Tells what looks as if it were meant to block, though no wall rule covers it.

use super::conventions::{WALL_PROPERTIES, is_directional};
use super::model::{LayerKind, Properties, Property, Tile};
use super::scene::{Instance, Scene, Sheet};
use crate::error::quoted;
use crate::names::{says_solid, sounds_solid};

/// Why something looks like a wall.
#[derive(Clone, Copy)]
pub(super) enum Sign<'a> {
    /// A property such as `solid` is true.
    Flag(&'a Property),
    /// A property such as `walkable` is false, or one such as `kind` is `wall`.
    Value(&'a Property),
    Class(&'a str),
    Name(&'a str),
    /// Shapes from the tile collision editor.
    Shapes,
}

impl Sign<'_> {
    /// The warning about some `things`, "tiles" or "objects", that show this sign.
    pub fn warning(self, things: &str) -> String {
        let cure = "look like walls, but are open; put them on a collision layer";
        match self {
            Self::Flag(Property { name, .. }) => {
                let name = quoted(name);
                let name = name.trim_matches('\'');
                format!("{things} with {name} are walls only with --walls property:{name}")
            }
            Self::Value(Property { name, value, .. }) => {
                format!("{things} whose {} is {} {cure}", quoted(name), quoted(value))
            }
            Self::Class(class) if things == "tiles" => format!(
                "tiles of the class {} are walls only with --costs {}",
                quoted(class),
                quoted(&format!("{class}=wall"))
            ),
            Self::Class(class) => format!("{things} of the class {} {cure}", quoted(class)),
            Self::Name(name) => format!("{things} named {} {cure}", quoted(name)),
            Self::Shapes => {
                format!(
                    "shapes from the tile collision editor are ignored, so their {things} are open"
                )
            }
        }
    }
}

pub(super) fn has_shapes(tile: &Tile) -> bool {
    tile.objectgroup.as_ref().is_some_and(|group| !group.objects.is_empty())
}

fn of_property(property: &Property) -> Option<Sign<'_>> {
    let is_word = |value: &str| value.len() < 16 && value.chars().all(char::is_alphabetic);
    match (says_solid(&property.name), property.truth()) {
        _ if is_directional(property) || property.value.trim().is_empty() => None,
        (Some(true), Some(true)) => Some(Sign::Flag(property)),
        (Some(false), Some(false)) => Some(Sign::Value(property)),
        (_, None) if is_word(&property.value) && sounds_solid(&property.value) => {
            Some(Sign::Value(property))
        }
        _ => None,
    }
}

fn of_properties(properties: &Properties) -> Option<Sign<'_>> {
    properties.sample().find_map(of_property)
}

pub(super) fn of_tile(tile: &Tile) -> Option<Sign<'_>> {
    // A tile that is said not to collide is no suspect, whatever else it has.
    let is_cleared =
        |name: &&str| tile.properties.get(name).and_then(Property::truth) == Some(false);
    let class = tile.class().filter(|class| sounds_solid(class));
    let class = class.filter(|_| !WALL_PROPERTIES.iter().any(is_cleared));
    let shapes = has_shapes(tile).then_some(Sign::Shapes);
    of_properties(&tile.properties).or(class.map(Sign::Class)).or(shapes)
}

pub(super) fn of_object<'a>(object: &Instance<'a>) -> Option<Sign<'a>> {
    let class = object.inherit(|object| object.class()).filter(|class| sounds_solid(class));
    let name = object.inherit(|object| object.name.as_deref().filter(|name| !name.is_empty()));
    let own = object.inherit(|object| of_properties(&object.properties));
    // The object may set to false what its template or its tile sets to true.
    let holds = |sign: &Sign| match sign {
        Sign::Flag(property) | Sign::Value(property) => {
            object.property(&property.name).and_then(of_property).is_some()
        }
        _ => true,
    };
    let signs = [
        own,
        class.map(Sign::Class),
        object.tile().and_then(of_tile),
        // A name of many words is a remark.
        name.filter(|name| name.split(' ').nth(2).is_none() && sounds_solid(name)).map(Sign::Name),
    ];
    signs.into_iter().flatten().find(holds)
}

/// Whether the name, class or properties of a layer that holds anything suggest walls.
pub(super) fn is_suspect_layer(sheet: &Sheet) -> bool {
    let layer = sheet.layer;
    (!sheet.is_empty() || matches!(sheet.kind, LayerKind::Group | LayerKind::Image))
        && (sounds_solid(&layer.name)
            || layer.class.as_deref().is_some_and(sounds_solid)
            || of_properties(&layer.properties).is_some())
}

/// Whether a map with no wall rule speaks of walls or of passing, in names or in shapes.
pub(super) fn hints_at_walls(scene: &Scene) -> bool {
    let speaks = |properties: &Properties| {
        properties.sample().any(|p| says_solid(&p.name).is_some() && !is_directional(p))
    };
    scene.sheets.iter().any(|sheet| {
        let holds_anything = !sheet.is_empty() || sheet.kind == LayerKind::Group;
        let layer = sheet.layer;
        let is_flagged = of_properties(&layer.properties).is_some();
        (holds_anything && (says_solid(&layer.name).is_some() || is_flagged))
            || scene.tiles(sheet).any(|(_, tile)| has_shapes(tile) || speaks(&tile.properties))
            || layer.objects.iter().any(|object| speaks(&object.properties))
    })
}
