//! LDtk projects: one IntGrid layer of one level, whose values are the terrains.

use std::collections::BTreeMap;

use gridway::{Profile, Terrain};
use serde::Deserialize;

use crate::error::{Error, Result, listed, quoted, refuse};
use crate::files::{self, Open};
use crate::names::{same_name, sounds_open, sounds_solid};
use crate::options::Rule;
use crate::projection::{Point, Projection, Size};
use crate::{Format, Map, Placement, ReadOptions, limits, memory};

/// JSON objects and lists in one file. Each may take many times the memory of its text.
const MAX_ITEMS: u64 = 1 << 23;

/// A project, or the file of a single level, which has only `layer_instances`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an LDtk project")]
struct Document {
    defs: Option<Definitions>,
    #[serde(default)]
    levels: Vec<Level>,
    #[serde(default)]
    worlds: Vec<World>,
    layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
struct Definitions {
    #[serde(default)]
    layers: Vec<Definition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Definition {
    identifier: String,
    #[serde(default)]
    int_grid_values: Vec<Value>,
}

#[derive(Deserialize)]
struct Value {
    /// Absent in old files, where values count from 1.
    value: Option<u32>,
    identifier: Option<String>,
}

#[derive(Deserialize)]
struct World {
    identifier: String,
    levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Level {
    identifier: String,
    iid: Option<String>,
    external_rel_path: Option<String>,
    layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid", default)]
    width: u64,
    #[serde(rename = "__cHei", default)]
    height: u64,
    #[serde(rename = "__gridSize")]
    grid_size: Option<u32>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    offset_y: f64,
    #[serde(rename = "intGridCsv")]
    cells: Option<Vec<u32>>,
}

/// A layer's values other than 0, each with its name if it has one.
type Values<'a> = BTreeMap<u32, Option<&'a str>>;

pub(crate) fn read(text: &str, options: &ReadOptions, open: Open) -> Result<Map> {
    let document = parse(text)?;
    let Some(layers) = &document.layer_instances else {
        let level = choose_level(&document, options.level.as_deref())?;
        let map = match (&level.layer_instances, &level.external_rel_path) {
            (Some(layers), _) => read_level(&document, layers, options),
            (None, Some(path)) => external_layers(path, limits::DOCUMENT_BYTES - text.len(), open)
                .map_err(|error| error.at(format_args!("file {}", quoted(path))))
                .and_then(|layers| read_level(&document, &layers, options)),
            (None, None) => Err(Error::new("it has no layers, and names no file that holds them")),
        };
        return map.map_err(|error| error.at(format_args!("level {}", quoted(&level.identifier))));
    };
    if options.level.is_some() {
        refuse!("--level picks a level of a project, and this file is a single level");
    }
    read_level(&document, layers, options)
}

fn parse(text: &str) -> Result<Document> {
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

fn external_layers(path: &str, room: usize, open: Open) -> Result<Vec<Layer>> {
    let bytes = open(&files::resolve("", path)).map_err(Error::from_io)?;
    limits::bytes(bytes.len(), room)?;
    let layers = parse(&files::decode(&bytes)?)?.layer_instances;
    layers.ok_or_else(|| Error::new("it holds no layers, so it is not the file of a level"))
}

fn choose_level<'a>(document: &'a Document, name: Option<&str>) -> Result<&'a Level> {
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

fn read_level(document: &Document, layers: &[Layer], options: &ReadOptions) -> Result<Map> {
    let grids: Vec<_> = layers.iter().filter(|layer| layer.kind == "IntGrid").collect();
    let rule = options.walls.as_ref().map(|walls| &walls.0);
    let layer = choose_layer(document, layers, &grids, rule)?;
    let place = format!("layer {}", quoted(&layer.name));
    let (width, cells) = checked_cells(layer).map_err(|error| error.at(&place))?;
    memory::check_grid(cells.len() as u64, 0)?;
    let values = values(document, layer)?;

    let (walls, wall_rule): (Vec<u32>, _) = match rule {
        Some(Rule::Layer { values: chosen, .. }) if !chosen.is_empty() => {
            if let Some(odd) = chosen.iter().find(|&&v| v != 0 && !values.contains_key(&v)) {
                refuse!("{place} has no value {odd}; its values are {}", described(&values));
            }
            let numbers = listed(chosen.iter().map(u32::to_string));
            (chosen.clone(), format!("values {numbers} of IntGrid {place}"))
        }
        Some(_) => (values.keys().copied().collect(), format!("every value of IntGrid {place}")),
        None if values.len() <= 1 => {
            (values.keys().copied().collect(), format!("the only value of IntGrid {place}"))
        }
        None => {
            let terrains: Vec<_> = values.keys().map(Terrain::from).collect();
            let quotes = values.keys().zip(options.quotes(&terrains)?);
            let unpriced: BTreeMap<_, _> = quotes.filter(|(_, quote)| !quote.priced).collect();
            if cells.iter().any(|value| unpriced.contains_key(value)) {
                let first = values.keys().next().unwrap_or(&1);
                refuse!(
                    "its walls are in doubt: IntGrid {place} has the values {}. \
                     List the walls, as in --walls {}, or price every value with --costs",
                    described(&values),
                    quoted(&format!("layer:{}={first}", layer.name))
                );
            }
            (Vec::new(), format!("--costs prices the values of IntGrid {place}"))
        }
    };
    let profile = walls.into_iter().fold(Profile::new().other_cost(1), Profile::wall);
    let grid = options.builder(profile).from_terrain(width, cells)?;

    let mut map = Map::new(grid, Format::Ldtk, wall_rule);
    if let Some(size) = layer.grid_size.filter(|&size| size > 0) {
        map.tile_size = Some((size, size));
        map.placement = Placement::even(&map.grid, Size::square(size.into()));
    }
    if let Projection::Lattice(lattice) = &mut map.placement.projection {
        lattice.shift = Point::new(layer.offset_x, layer.offset_y);
    }
    if rule.is_none() && document.defs.is_none() && values.len() == 1 {
        let only = described(&values);
        map.warnings.push(format!(
            "{only} is read as the wall because this level uses no other value; \
             the project file would tell whether there are more"
        ));
    }
    if let (None, Some((&value, &name)), 1) = (rule, values.first_key_value(), values.len())
        && !is_wall_by_name(name, layer)
        && !options.quotes(&[value.into()])?[0].named
    {
        map.warnings.push(format!(
            "the value {} of {place} is read as the wall, being its only one; if it is where \
             units walk, add --walls {}",
            described(&values),
            quoted(&format!("layer:{}=0", layer.name))
        ));
    }
    Ok(map)
}

/// Whether nothing in the names of a layer and of its only value speaks against a wall.
fn is_wall_by_name(value: Option<&str>, layer: &Layer) -> bool {
    match value {
        Some(name) => sounds_solid(name) || (sounds_solid(&layer.name) && !sounds_open(name)),
        None => !sounds_open(&layer.name),
    }
}

fn choose_layer<'a>(
    document: &Document,
    layers: &[Layer],
    grids: &[&'a Layer],
    rule: Option<&Rule>,
) -> Result<&'a Layer> {
    if grids.is_empty() {
        let names = layers.iter().map(|l| format!("{} ({})", quoted(&l.name), quoted(&l.kind)));
        refuse!(
            "walls are read from an IntGrid layer, and it has none; its layers: {}",
            listed(names)
        );
    }
    let problem = match rule {
        None if grids.len() == 1 => return Ok(grids[0]),
        None => "its walls are in doubt".to_owned(),
        Some(Rule::Property(_)) => "LDtk cells have no properties".to_owned(),
        Some(Rule::Layer { name, .. }) => {
            let exact = grids.iter().find(|layer| layer.name == *name);
            match exact.or_else(|| grids.iter().find(|layer| same_name(&layer.name, name))) {
                Some(layer) => return Ok(layer),
                None => format!("no IntGrid layer is named {}", quoted(name)),
            }
        }
    };
    // Only the layers that the message has room for are worth searching for values.
    let found = grids.iter().enumerate().map(|(index, layer)| match index {
        0..32 => {
            let values = values(document, layer).unwrap_or_default();
            format!("{} (values {})", quoted(&layer.name), described(&values))
        }
        _ => String::new(),
    });
    refuse!(
        "{problem}. Its IntGrid layers: {}. Add --walls layer:NAME or --walls layer:NAME=1,3",
        listed(found)
    )
}

fn checked_cells(layer: &Layer) -> Result<(u32, &[u32])> {
    let (width, height) = limits::size(layer.width, layer.height)?;
    let Some(cells) = &layer.cells else {
        refuse!("it has no intGridCsv; save the project with LDtk 1.0 or later");
    };
    if cells.len() as u64 != layer.width * layer.height {
        refuse!("it claims {width} x {height} cells, but holds {}", cells.len());
    }
    Ok((width, cells))
}

/// Values that the project defines count even where this level has none of them: a level with
/// only ladders must not have them taken for its walls.
fn values<'a>(document: &'a Document, layer: &Layer) -> Result<Values<'a>> {
    let definitions = document.defs.iter().flat_map(|defs| &defs.layers);
    let defined = definitions.filter(|definition| definition.identifier == layer.name);
    let defined = defined.flat_map(|definition| definition.int_grid_values.iter().zip(1..));
    let defined = defined.map(|(v, place)| (v.value.unwrap_or(place), v.identifier.as_deref()));
    let runs = layer.cells.iter().flat_map(|cells| cells.chunk_by(u32::eq));
    let used = runs.map(|run| (run[0], None));
    let mut values = Values::new();
    for (value, name) in defined.chain(used).filter(|&(value, _)| value != 0) {
        values.entry(value).or_insert(name);
        limits::terrains(values.len())?;
    }
    Ok(values)
}

fn described(values: &Values) -> String {
    listed(values.iter().map(|(value, name)| match name {
        Some(name) => format!("{value} {}", quoted(name)),
        None => value.to_string(),
    }))
}
