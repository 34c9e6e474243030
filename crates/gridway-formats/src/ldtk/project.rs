//! Parses an LDtk project, and finds one of its levels.

use serde::Deserialize;

use crate::error::{Error, Result, listed, quoted, refuse};
use crate::files::{self, Open};
use crate::{limits, memory};

/// JSON objects and lists in one file. Each may take many times the memory of its text.
const MAX_ITEMS: u64 = 1 << 23;

/// A project, or the file of a single level, which has only that level's fields.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an LDtk project")]
pub(super) struct Document {
    pub defs: Option<Definitions>,
    #[serde(default)]
    pub levels: Vec<Level>,
    #[serde(default)]
    pub worlds: Vec<World>,
    pub world_x: Option<f64>,
    pub world_y: Option<f64>,
    pub layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
pub(super) struct Definitions {
    #[serde(default)]
    pub layers: Vec<Definition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Definition {
    pub identifier: String,
    #[serde(default)]
    pub int_grid_values: Vec<Value>,
}

#[derive(Deserialize)]
pub(super) struct Value {
    /// Absent in old files, where values count from 1.
    pub value: Option<u32>,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct World {
    pub identifier: String,
    pub levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Level {
    pub identifier: String,
    pub iid: Option<String>,
    /// The level's top left corner in its world, in pixels. It is (-1, -1) where levels are a list.
    pub world_x: Option<f64>,
    pub world_y: Option<f64>,
    pub external_rel_path: Option<String>,
    pub layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid", default)]
    pub width: u64,
    #[serde(rename = "__cHei", default)]
    pub height: u64,
    #[serde(rename = "__gridSize")]
    pub grid_size: Option<u32>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub offset_y: f64,
    #[serde(rename = "intGridCsv")]
    pub cells: Option<Vec<u32>>,
}

pub(super) fn parse(text: &str) -> Result<Document> {
    limits::bytes(text.len(), limits::DOCUMENT_BYTES)?;
    if memory::count(text, b'{') + memory::count(text, b'[') > MAX_ITEMS {
        refuse!(
            "too large: the limit is {MAX_ITEMS} objects and lists; save levels to separate files"
        );
    }
    // Lists of values and of levels grow by doubling.
    let levels = memory::count(text, b'{') * size_of::<Level>() as u64;
    memory::check(8 * memory::count(text, b',') + levels)?;
    serde_json::from_str(text).map_err(|error| Error::from_parser(error).at("not valid LDtk JSON"))
}

pub(super) fn external_layers(path: &str, room: usize, open: Open) -> Result<Vec<Layer>> {
    let bytes = open(&files::resolve("", path)).map_err(Error::from_io)?;
    limits::bytes(bytes.len(), room)?;
    let layers = parse(&files::decode(&bytes)?)?.layer_instances;
    layers.ok_or_else(|| Error::new("it holds no layers, so it is not the file of a level"))
}

pub(super) fn choose_level<'a>(document: &'a Document, name: Option<&str>) -> Result<&'a Level> {
    let worlds = document.worlds.iter().map(|world| (Some(&*world.identifier), &world.levels));
    let worlds = [(None, &document.levels)].into_iter().chain(worlds);
    let levels = worlds.flat_map(|(world, levels)| levels.iter().map(move |level| (world, level)));
    let is_named = |(world, level): &(Option<&str>, &Level)| {
        name.is_none_or(|name| {
            let in_world = || name.strip_prefix((*world)?)?.strip_prefix('/');
            level.identifier == in_world().unwrap_or(name) || level.iid.as_deref() == Some(name)
        })
    };
    let mut found = levels.clone().filter(is_named);
    let problem = match (found.next(), found.next(), name) {
        (Some((_, level)), None, _) => return Ok(level),
        (None, _, None) => refuse!("it holds no levels"),
        (_, _, None) => "the project has several levels".to_owned(),
        (None, _, Some(name)) => format!("no level is named {}", quoted(name)),
        (_, _, Some(name)) => format!("several levels are named {}", quoted(name)),
    };
    let names = levels.map(|(world, level)| match world {
        Some(world) => quoted(&format!("{world:.120}/{}", level.identifier)),
        None => quoted(&level.identifier),
    });
    refuse!("{problem}; add --level with one of {}", listed(names))
}
