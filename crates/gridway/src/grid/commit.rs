//! Makes edits that have been checked, and brings every profile's steps, indexes and journal up to date.

use super::{Grid, Mover, Stamp};
use crate::cells::area::{Area, Size};
use crate::cells::shape::{Cell, Shape};
use crate::cells::{Barrier, Kind};
use crate::memory;
use crate::sorting::SortSmall;
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::terrain::Terrain;

/// The side of the squares by which many small edits are gathered.
const BLOCK: i32 = 8;
/// The most that a profile notes for each cell that changes.
const BYTES_PER_CHANGE: usize = 200;

pub(super) enum Checked {
    Terrain(Area, Terrain),
    Elevation(Area, i16),
    Surcharge(Area, u32),
    /// None takes a fence or a link away.
    Fence((Cell, Cell), Option<Barrier>),
    Link((Cell, Cell), Option<(u32, Kind)>),
}

impl Grid {
    pub(super) fn commit(&mut self, edits: &[Checked]) -> Result<()> {
        memory::reserve(self.bytes_needed(edits), "this edit")?;
        let (mut areas, mut links) = (Vec::new(), Vec::new());
        edits.iter().for_each(|edit| self.write(edit, &mut areas, &mut links));
        if areas.is_empty() && links.is_empty() {
            return Ok(());
        }
        let areas = gathered(areas, &self.cells.shape);
        let before = std::mem::replace(&mut self.stamp, Stamp::fresh());
        for Mover { view, indexes, journal, tangents } in &mut self.movers {
            let mut changes = view.recompile(&self.cells, &areas);
            if !areas.is_empty() {
                indexes.update(&view.board, &changes.words);
            }
            for &(from, to) in &links {
                changes.steps.push(view.link_changed(&self.cells, from, to));
                indexes.links_changed(&view.board, from);
            }
            if let Some(tangents) = tangents {
                areas.iter().for_each(|&area| tangents.review(&self.cells, view, area));
            }
            journal.record(before, &changes.steps);
        }
        Ok(())
    }

    /// A bound on the memory that edits take, beyond what the grid has.
    fn bytes_needed(&self, edits: &[Checked]) -> usize {
        let (cells, mut changed, mut layers) = (&self.cells, 0usize, 0);
        for edit in edits {
            let (area, new_layer) = match edit {
                Checked::Terrain(area, _) => (Some(area), false),
                Checked::Elevation(area, _) => (Some(area), cells.elevations.is_empty()),
                Checked::Surcharge(area, _) => (Some(area), cells.surcharges.is_empty()),
                Checked::Fence(_, fence) => (
                    None,
                    fence.as_ref().is_some_and(|fence| fence.cost.is_some())
                        && self.movers[0].view.paid_fences.is_empty(),
                ),
                Checked::Link(..) => (None, false),
            };
            changed = changed
                .saturating_add(area.map_or(1, |area| area.width as usize * area.height as usize));
            layers = if new_layer { 1 + self.movers.len() } else { layers };
        }
        let len = cells.shape.len();
        // A board that a field or a preparation shares is copied first.
        let shared =
            self.movers.iter().filter(|mover| std::sync::Arc::strong_count(&mover.view.board) > 1);
        len.saturating_mul(4 * (layers + shared.count()))
            .saturating_add(changed.min(len).saturating_mul(BYTES_PER_CHANGE))
    }

    /// Changes the cells alone, and lists where anything changed.
    fn write(&mut self, edit: &Checked, areas: &mut Vec<Area>, links: &mut Vec<(Cell, Cell)>) {
        let (cells, shape) = (&mut self.cells, self.movers[0].view.board.shape);
        let views = &mut self.movers;
        let mut paint = |area: Area, paint_cell: &mut dyn FnMut(Cell) -> bool| {
            if area.positions().fold(false, |changed, pos| paint_cell(shape.cell(pos)) | changed) {
                areas.push(area);
            }
        };
        match *edit {
            Checked::Terrain(area, ref terrain) => paint(area, &mut |cell| {
                let changes = cells.terrain.terrain(cells.terrain.swatch(cell)) != terrain;
                if changes {
                    let (old, new) = cells.terrain.set(cell, terrain.clone());
                    views.iter_mut().for_each(|mover| mover.view.note_terrain(cells, old, new));
                }
                changes
            }),
            Checked::Elevation(area, value) => {
                paint(area, &mut |cell| cells.elevations.set(cell, value, shape.len()) != value);
            }
            Checked::Surcharge(area, value) => paint(area, &mut |cell| {
                let old = cells.surcharges.set(cell, value, shape.len());
                views.iter_mut().for_each(|mover| mover.view.note_surcharge(old, value));
                old != value
            }),
            Checked::Fence((from, to), ref fence) => {
                let old = match fence {
                    Some(fence) => cells.fences.insert((from, to), fence.clone()),
                    None => cells.fences.remove(&(from, to)),
                };
                if old.is_some() || fence.is_some() {
                    views.iter_mut().for_each(|mover| mover.view.note_fence(cells, from, to));
                    // Every step that a fence changes starts within one step of where it starts.
                    areas.push(Area::place(shape.pos(from), Size::ONE));
                }
            }
            Checked::Link(ends, ref link) => {
                let old = match link {
                    Some(link) => cells.links.insert(ends, link.clone()),
                    None => cells.links.remove(&ends),
                };
                links.extend((old != *link).then_some(ends));
            }
        }
    }
}

/// Areas that cover the same cells with less work: small ones that start in one block become the
/// rectangle that holds them all.
fn gathered(areas: Vec<Area>, shape: &Shape) -> Vec<Area> {
    if areas.len() < 2 {
        return areas;
    }
    let block =
        |area: &Area| shape.cell(Pos::new(area.x & -BLOCK, area.y & -BLOCK).on_floor(area.z));
    let mut order: Vec<(Cell, u32)> = areas.iter().map(block).zip(0..).collect();
    order.sort_small();
    let mut gathered = Vec::new();
    for group in order.chunk_by(|a, b| a.0 == b.0) {
        let members = group.iter().map(|&(_, index)| areas[index as usize]);
        let small = |area: &Area| area.width.max(area.height) <= BLOCK;
        gathered.extend(members.clone().filter(small).reduce(Area::joined));
        gathered.extend(members.filter(|area| !small(area)));
    }
    gathered
}
