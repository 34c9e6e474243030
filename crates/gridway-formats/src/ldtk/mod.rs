//! LDtk projects: one IntGrid layer of one level, whose values are the terrains.

mod project;

use std::collections::BTreeMap;

use gridway::{Pos, Profile, Terrain};

use crate::error::{Error, Result, listed, quoted, refuse};
use crate::files::Open;
use crate::names::{same_name, sounds_open, sounds_solid};
use crate::options::{Rule, Source};
use crate::projection::{Point, Projection, Size, floor};
use crate::{Format, Map, Origin, Placement, ReadOptions, elevation, limits, memory};
use project::{Document, Layer, choose_level, external_layers, parse};

/// A layer's values other than 0, each with its name if it has one.
type Values<'a> = BTreeMap<u32, Option<&'a str>>;

pub(crate) fn read(text: &str, options: &ReadOptions, open: Open) -> Result<Map> {
    let document = parse(text)?;
    let Some(layers) = &document.layer_instances else {
        let level = choose_level(&document, options.level.as_deref())?;
        let corner = corner(level.world_x, level.world_y);
        let map = match (&level.layer_instances, &level.external_rel_path) {
            (Some(layers), _) => read_level(&document, layers, corner, options),
            (None, Some(path)) => external_layers(path, limits::DOCUMENT_BYTES - text.len(), open)
                .map_err(|error| error.at(format_args!("file {}", quoted(path))))
                .and_then(|layers| read_level(&document, &layers, corner, options)),
            (None, None) => Err(Error::new("it has no layers, and names no file that holds them")),
        };
        return map.map_err(|error| error.at(format_args!("level {}", quoted(&level.identifier))));
    };
    if options.level.is_some() {
        refuse!("--level picks a level of a project, and this file is a single level");
    }
    read_level(&document, layers, corner(document.world_x, document.world_y), options)
}

/// A level's top left corner in its world, in pixels.
fn corner(x: Option<f64>, y: Option<f64>) -> Point {
    let corner = Point::new(x.unwrap_or(0.0), y.unwrap_or(0.0));
    if corner == Point::new(-1.0, -1.0) { Point::ZERO } else { corner }
}

fn read_level(
    document: &Document,
    layers: &[Layer],
    corner: Point,
    options: &ReadOptions,
) -> Result<Map> {
    let mut grids: Vec<_> = layers.iter().filter(|layer| layer.kind == "IntGrid").collect();
    let heights = match &options.elevation {
        Some(Source::Layer(name)) => Some(take_layer(&mut grids, name)?),
        _ => None,
    };
    let rule = options.walls.as_ref().map(|walls| &walls.0);
    let layer = choose_layer(document, layers, &grids, rule)?;
    let place = format!("layer {}", quoted(&layer.name));
    let (width, cells) = checked_cells(layer).map_err(|error| error.at(&place))?;
    memory::check_grid(cells.len() as u64, 0)?;
    let values = values(document, layer)?;

    let (walls, wall_rule) = choose_walls(layer, &values, options)?;
    let profile = walls.into_iter().fold(Profile::new().other_cost(1), Profile::wall);
    let side = f64::from(layer.grid_size.unwrap_or(1).max(1));
    let whole = |pixels: f64| floor(pixels / side).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
    let own_origin = Pos::new(whole(corner.x), whole(corner.y));
    let mut builder = options.builder(profile).origin(options.grid_origin(own_origin));
    if let Some(heights) = heights {
        let blame = |error: Error| error.at(format_args!("layer {}", quoted(&heights.name)));
        builder = builder.elevation(elevations(heights, layer).map_err(blame)?);
    }
    let grid = builder.from_terrain(width, cells)?;

    let mut map = Map::new(grid, Format::Ldtk, wall_rule);
    map.unused_origin = own_origin;
    if options.origin == Some(Origin::FILE) && (corner.x % side != 0.0 || corner.y % side != 0.0) {
        map.warnings.push(format!(
            "the level lies between the cells of its world, so its origin is rounded down to {own_origin}"
        ));
    }
    if let Some(size) = layer.grid_size.filter(|&size| size > 0) {
        map.tile_size = Some((size, size));
        map.placement = Placement::even(&map.grid, Size::square(size.into()));
    }
    if let Projection::Lattice(lattice) = &mut map.placement.projection {
        lattice.shift = Point::new(layer.offset_x, layer.offset_y);
    }
    if rule.is_none() && values.len() == 1 {
        map.warnings.extend(doubts(document, layer, &values, options)?);
    }
    Ok(map)
}

/// The values that are walls, and the rule that says so.
fn choose_walls(
    layer: &Layer,
    values: &Values,
    options: &ReadOptions,
) -> Result<(Vec<u32>, String)> {
    let (place, cells) = (format!("layer {}", quoted(&layer.name)), layer.cells.iter().flatten());
    Ok(match options.walls.as_ref().map(|walls| &walls.0) {
        Some(Rule::Layer { values: chosen, .. }) if !chosen.is_empty() => {
            if let Some(odd) = chosen.iter().find(|&&v| v != 0 && !values.contains_key(&v)) {
                refuse!("{place} has no value {odd}; its values are {}", described(values));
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
            if cells.into_iter().any(|value| unpriced.contains_key(value)) {
                let first = values.keys().next().unwrap_or(&1);
                refuse!(
                    "its walls are in doubt: IntGrid {place} has the values {}. \
                     List the walls, as in --walls {}, or price every value with --costs",
                    described(values),
                    quoted(&format!("layer:{}={first}", layer.name))
                );
            }
            (Vec::new(), format!("--costs prices the values of IntGrid {place}"))
        }
    })
}

/// Why a layer's only value may not be the wall that it is read as.
fn doubts(
    document: &Document,
    layer: &Layer,
    values: &Values,
    options: &ReadOptions,
) -> Result<Vec<String>> {
    let (only, mut doubts) = (described(values), Vec::new());
    if document.defs.is_none() {
        doubts.push(format!(
            "{only} is read as the wall because this level uses no other value; \
             the project file would tell whether there are more"
        ));
    }
    for (&value, &name) in values {
        if !is_wall_by_name(name, layer) && !options.quotes(&[value.into()])?[0].named {
            doubts.push(format!(
                "the value {only} of layer {} is read as the wall, being its only one; if it is \
                 where units walk, add --walls {}",
                quoted(&layer.name),
                quoted(&format!("layer:{}=0", layer.name))
            ));
        }
    }
    Ok(doubts)
}

/// The IntGrid layer that holds elevations. It is no longer one that might hold the walls, unless
/// it is the only one.
fn take_layer<'a>(grids: &mut Vec<&'a Layer>, name: &str) -> Result<&'a Layer> {
    let Some(index) = find_layer(grids, name) else {
        let names = listed(grids.iter().map(|layer| quoted(&layer.name)));
        refuse!("--elevation: no IntGrid layer is named {}; there are {names}", quoted(name));
    };
    Ok(if grids.len() == 1 { grids[0] } else { grids.remove(index) })
}

fn find_layer(grids: &[&Layer], name: &str) -> Option<usize> {
    let exact = grids.iter().position(|layer| layer.name == name);
    exact.or_else(|| grids.iter().position(|layer| same_name(&layer.name, name)))
}

fn elevations(heights: &Layer, ground: &Layer) -> Result<Vec<i16>> {
    let (_, cells) = checked_cells(heights)?;
    if (heights.width, heights.height) != (ground.width, ground.height) {
        refuse!("its cells are not the size of those of layer {}", quoted(&ground.name));
    }
    let highest = cells.iter().copied().max().unwrap_or(0);
    elevation::checked(Some(highest.into()), &highest.to_string())?;
    memory::check_grid(cells.len() as u64, 8)?;
    Ok(cells.iter().map(|&value| value as i16).collect())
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
        Some(Rule::Layer { name, .. }) => match find_layer(grids, name) {
            Some(index) => return Ok(grids[index]),
            None => format!("no IntGrid layer is named {}", quoted(name)),
        },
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
