//! Shares a map's layers among floors: each floor has those from its first up to the next one's.

use super::inventory;
use super::model::LayerKind;
use super::scene::{Scene, Sheet};
use crate::error::{Result, quoted, refuse};
use crate::names::same_name;
use crate::projection::Point;
use crate::{limits, memory};

/// Starts a floor at each layer of one of the `names`. `walls` tells the wall layers.
pub(super) fn assign(scene: &mut Scene, names: &[String], walls: &[bool]) -> Result<()> {
    let starts = if names.is_empty() { usual_starts(scene, walls) } else { named(scene, names)? };
    let floors = starts.iter().filter(|&&starts| starts).count().max(1);
    limits::floors(scene.area.cells(), floors)?;
    scene.floors = floors as u32;
    memory::check_grid(scene.cells() as u64, size_of::<u32>() as u64)?;

    let (mut started, mut lift) = (0u32, Point::ZERO);
    for (index, starts) in starts.into_iter().enumerate() {
        let in_view = scene.sheets[index].parent.is_none_or(|group| scene.sheets[group].visible);
        let sheet = &mut scene.sheets[index];
        if starts {
            (started, lift) = (started + 1, sheet.offset);
        }
        sheet.floor = started.saturating_sub(1);
        // Authors hide one floor to work on another, and offset a floor to draw it higher up.
        sheet.visible = starts || (in_view && sheet.layer.visible != Some(false));
        sheet.offset = sheet.offset - lift;
    }
    Ok(())
}

/// The outermost groups that hold tiles, or else the tile layers that are not walls.
fn usual_starts(scene: &Scene, walls: &[bool]) -> Vec<bool> {
    let is_ground = |index: usize| scene.sheets[index].kind == LayerKind::Tiles && !walls[index];
    let mut groups = vec![false; scene.sheets.len()];
    let mut outermost = 0;
    for (index, sheet) in scene.sheets.iter().enumerate() {
        match sheet.parent {
            None => outermost = index,
            Some(_) => groups[outermost] |= is_ground(index),
        }
    }
    if groups.contains(&true) { groups } else { (0..groups.len()).map(is_ground).collect() }
}

fn named(scene: &Scene, names: &[String]) -> Result<Vec<bool>> {
    limits::floors(1, names.len())?;
    let mut starts = vec![false; scene.sheets.len()];
    let mut next = 0;
    for name in names {
        let is_named = |sheet: &Sheet| same_name(sheet.layer.name.trim(), name);
        let Some(skipped) = scene.sheets[next..].iter().position(is_named) else {
            let problem = match scene.sheets.iter().any(is_named) {
                true => "name floors from the bottom up, and this one is out of order:",
                false => "no layer is named",
            };
            refuse!("--floors: {problem} {}. Layers: {}", quoted(name), inventory::layers(scene));
        };
        starts[next + skipped] = true;
        next += skipped + 1;
    }
    Ok(starts)
}
