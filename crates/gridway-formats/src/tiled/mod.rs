//! Tiled maps. XML and JSON fill one `model`, so everything after parsing is written once: a
//! `scene` of checked layers, the `walls` rules, and `paint`, which turns them into cells.
//!
//! The `tiled` crate is not used because it reads no JSON maps, inflates a layer without a limit,
//! and needs a C compiler for Zstandard.

mod cells;
mod conventions;
mod edits;
mod elements;
mod fences;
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

use crate::error::{Result, refuse};
use crate::files::Open;
use crate::projection::Coords;
use crate::{Format, Map, ReadOptions};
use geometry::{Geometry, Orientation, STAGGERED};
use library::Library;
use notes::Review;
use paint::Painting;
use scene::Scene;
use walls::WallRules;

pub(crate) fn read(text: &str, options: &ReadOptions, open: Open) -> Result<Map> {
    let mut library = Library::new(open);
    let mut document = library.map(text)?;
    let catalog = library.catalog("", std::mem::take(&mut document.tilesets))?;
    let scene = Scene::new(&document, catalog, &mut library)?;
    let geometry = Geometry::new(&document)?;
    let own_layout = geometry.layout(scene.area);
    if let Some((own, asked)) = own_layout.zip(options.layout).filter(|(a, b)| a != b) {
        refuse!("the map's own layout is {own}, so --layout {asked} cannot apply");
    }

    let rules = WallRules::new(&scene, options.walls.as_ref().map(|walls| &walls.0))?;
    let painting = Painting::new(&scene, &rules, &geometry, options)?;
    let review = Review { scene: &scene, rules: &rules, geometry: &geometry, painting: &painting };
    let mut warnings = review.warnings()?;
    if rules.exist() && !painting.swatches.iter().any(|swatch| swatch.walled) {
        warnings.push(format!("the wall rule matches no cell: {}", rules.describe(&scene)));
    }
    let wall_rule = match rules.exist() {
        true => rules.describe(&scene),
        false => without_rules(&scene, &painting, &mut warnings)?.to_owned(),
    };

    let layout = own_layout.or(options.layout).unwrap_or_default();
    let builder = options.builder(edits::profile(&scene, &rules, &painting)).layout(layout);
    let cells = (0..scene.cells()).map(|cell| &painting.swatch(cell).terrain);
    let mut grid = builder.from_terrain(scene.area.width, cells)?;
    fences::add(&mut grid, &painting.sides, &mut warnings)?;
    let mut map = Map::new(grid, Format::Tiled, wall_rule);
    map.tile_size = Some((document.tilewidth, document.tileheight));
    map.origin = (scene.area.x as i32, scene.area.y as i32);
    map.placement.projection = geometry.projection;
    map.placement.first = Coords { x: scene.area.x, y: scene.area.y };
    map.warnings = warnings;
    if geometry.orientation == Orientation::Staggered {
        map.no_questions = Some(STAGGERED);
        map.warnings.push("the map is staggered: its cells can be read, but not searched".into());
    }
    Ok(map)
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
