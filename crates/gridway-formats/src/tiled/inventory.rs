//! Lists what an option could name, for the message that refuses a map or the option.

use std::collections::BTreeSet;

use super::model::{LayerKind, Properties};
use super::scene::Scene;
use crate::error::{listed, quoted};

/// The layers, the properties that are true somewhere, and the tiles' classes.
pub(super) fn inventory(scene: &Scene) -> String {
    let (mut properties, mut classes) = (BTreeSet::new(), BTreeSet::new());
    for sheet in &scene.sheets {
        properties.extend(flags(&sheet.layer.properties));
        properties.extend(sheet.layer.objects.iter().flat_map(|object| flags(&object.properties)));
    }
    for (_, tile) in scene.catalog.tiles() {
        properties.extend(flags(&tile.properties));
        classes.extend(tile.class());
    }
    format!(
        "Layers: {}. Properties that are true somewhere: {}. Tile classes: {}",
        layers(scene),
        listed(properties.into_iter().map(quoted)),
        listed(classes.into_iter().map(quoted))
    )
}

pub(super) fn layers(scene: &Scene) -> String {
    listed(scene.sheets.iter().filter_map(|sheet| match sheet.kind {
        LayerKind::Tiles => Some(sheet.name()),
        LayerKind::Objects => Some(sheet.name() + " (objects)"),
        LayerKind::Group => Some(sheet.name() + " (group)"),
        LayerKind::Image => None,
    }))
}

fn flags(properties: &Properties) -> impl Iterator<Item = &str> {
    let set = properties.sample().filter(|property| property.value.eq_ignore_ascii_case("true"));
    set.map(|property| &*property.name)
}
