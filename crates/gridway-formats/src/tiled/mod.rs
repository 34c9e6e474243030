//! Tiled maps. XML and JSON fill one `model`, so everything after parsing is written once: a
//! `scene` of checked layers, the `walls` rules, and `paint`, which turns them into cells.
//!
//! The `tiled` crate is not used because it reads no JSON maps, inflates a layer without a limit,
//! and needs a C compiler for Zstandard.

mod cells;
mod conventions;
mod edits;
mod elements;
mod elevations;
mod fences;
mod floors;
mod geometry;
mod inventory;
mod json;
mod library;
mod model;
mod notes;
mod paint;
mod scene;
mod shapes;
mod sprite;
mod suspects;
mod walls;
mod xml;

use gridway::{Grid, Layout, Pos};

use crate::error::{Result, refuse};
use crate::files::Open;
use crate::options::{Source, Split};
use crate::{Format, Map, ReadOptions, memory};
use geometry::Geometry;
use library::Library;
use notes::Reading;
use paint::Painting;
use scene::Scene;
use walls::WallRules;

pub(crate) fn read(text: &str, options: &ReadOptions, open: Open) -> Result<Map> {
    let mut library = Library::new(open);
    let mut document = library.map(text)?;
    let catalog = library.catalog("", std::mem::take(&mut document.tilesets))?;
    let mut scene = Scene::new(&document, catalog, &mut library)?;
    let geometry = Geometry::new(&document)?;
    let rules = WallRules::new(&scene, options.walls.as_ref().map(|walls| &walls.0))?;
    if let Some(Split::Layers(names)) = &options.floors {
        floors::assign(&mut scene, names, &rules.layers)?;
    }
    let painting = Painting::new(&scene, &rules, &geometry, options)?;
    let reading =
        Reading { scene: &scene, rules: &rules, geometry: &geometry, painting: &painting };
    let mut warnings = reading.warnings()?;
    if rules.exist() && !painting.swatches.iter().any(|swatch| swatch.walled) {
        warnings.push(format!("the wall rule matches no cell: {}", rules.describe(&scene)));
    }
    let wall_rule = match rules.exist() {
        true => rules.describe(&scene),
        false => without_rules(&scene, &painting, &mut warnings)?.to_owned(),
    };

    if options.elevation.is_none() && scene.has_property("elevation") {
        warnings
            .push("the property elevation is read only with --elevation property:elevation".into());
    }

    let mut grid = build(&reading, options)?;
    fences::add(&mut grid, &painting.sides, &mut warnings)?;
    let mut map = Map::new(grid, Format::Tiled, wall_rule);
    map.tile_size = Some((document.tilewidth, document.tileheight));
    map.unused_origin = scene.area.corner();
    map.origin = map.unused_origin.into();
    map.placement.projection = geometry.projection;
    map.placement.first = scene.area.corner().into();
    map.placement.layered = scene.floors > 1;
    map.warnings = warnings;
    Ok(map)
}

fn build(reading: &Reading, options: &ReadOptions) -> Result<Grid> {
    let Reading { scene, rules, geometry, painting } = reading;
    let origin = options.grid_origin(scene.area.corner());
    let builder = options.builder(edits::profile(scene, rules, painting)).origin(origin);
    let mut builder = builder.layout(layout(reading, origin, options)?);
    if scene.floors > 1 {
        builder = builder.floors(scene.floors);
    }
    if let Some(Source::Property(name)) = &options.elevation {
        memory::check_grid(scene.cells() as u64, 8)?;
        builder = builder.elevation(elevations::read(scene, geometry, name)?);
    }
    let terrains: Vec<_> = painting.swatches.iter().map(|swatch| swatch.terrain.clone()).collect();
    let cells = painting.cells.iter().map(|&swatch| swatch as usize);
    Ok(builder.from_palette(scene.area.width, &terrains, cells)?)
}

/// The layout that gives each cell its neighbours in the editor, on a grid with this origin.
fn layout(reading: &Reading, origin: Pos, options: &ReadOptions) -> Result<Layout> {
    let Some(shift) = reading.geometry.shift() else {
        return Ok(options.layout.unwrap_or_default());
    };
    let area = reading.scene.area;
    if let Some(Split::Rows(floors @ 2..)) = options.floors
        && !shift.columns
        && (area.height / floors) % 2 == 1
    {
        refuse!("every second row is shifted, so each floor needs an even number of rows");
    }
    let own = shift.moved(area.corner().into()).moved(origin.into()).layout();
    match options.layout {
        Some(asked) if asked != own => {
            refuse!("the map's own layout is {own}, so --layout {asked} cannot apply")
        }
        _ => Ok(own),
    }
}

/// A map that names no walls is taken only if its prices or fences leave no doubt.
fn without_rules(
    scene: &Scene,
    painting: &Painting,
    warnings: &mut Vec<String>,
) -> Result<&'static str> {
    let quotes = || painting.swatches.iter().map(|swatch| swatch.quote);
    if quotes().any(|quote| quote.wall) || quotes().all(|quote| quote.priced) {
        return Ok("only the terrains that --costs makes walls");
    }
    let has_prices =
        painting.swatches.iter().any(|swatch| swatch.price.is_some() || swatch.quote.named);
    if (has_prices || !painting.sides.is_empty()) && !suspects::hints_at_walls(scene) {
        let what = if has_prices { "prices" } else { "one-way tiles" };
        warnings.push(format!(
            "the map has {what} but no collision layer or property, so no cell is a wall"
        ));
        return Ok("none: the map names no walls");
    }
    refuse!(
        "its walls are in doubt: no layer is named collision, obstacles or blocking, and no tile \
         has the property collides. {}. Add --walls layer:NAME, --walls property:NAME or \
         --costs CLASS=wall, or --costs '*=1' if it has no walls",
        inventory::inventory(scene)
    )
}
