//! The kind of each step of a path. Nearly all are plain walks, so only the others are noted.

use crate::accel::World;
use crate::cells::Kind;
use crate::cells::shape::{Cell, Shape};
use crate::profile::board::{LINK, STAIRS};
use crate::profile::view::View;
use crate::search::scene::{Overlay, Scene};
use crate::search::trail::Trail;
use crate::types::choices::{Facing, Layout, StepKind, Wrap};
use crate::types::pos::Pos;
use crate::types::step::Step;

/// A link, stairs, or a walk over a fence that has a kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Crossing {
    /// The index of the cell that it enters.
    pub into: u32,
    pub kind: StepKind,
    pub via: Kind,
}

/// Whether a board has anything to cross.
#[inline]
pub(super) fn are_possible(view: &View) -> bool {
    !(view.board.links.is_empty() && view.board.stairs.is_empty() && view.paid_fences.is_empty())
}

impl Crossing {
    /// What the step in this direction crosses, if anything.
    pub fn of(scene: &Scene, from: Cell, to: Cell, dir: usize) -> Option<Self> {
        let Scene { cells, view, .. } = scene;
        let (kind, via) = match dir {
            LINK => (StepKind::Link, cells.links.get(&(from, to))?.1.clone()),
            STAIRS => (StepKind::Stairs, None),
            _ => {
                let named = |cell: Cell| {
                    view.paid_fences.get(&cell).filter(|&&sides| sides >> dir & 1 == 1)?;
                    cells.fences.get(&(cell, cells.shape.neighbor(cell, dir)?))?.kind.clone()
                };
                (StepKind::Walk, Some(cells.shape.place(from, view.size()).find_map(named)?))
            }
        };
        Some(Self { into: 0, kind, via })
    }
}

/// The crossings of a trail whose steps are the cheapest between their cells, unless it says which
/// it took.
#[inline]
pub(super) fn along(world: World, overlay: &mut Overlay, trail: &Trail) -> Vec<Crossing> {
    if are_possible(world.view) { find(world, overlay, trail) } else { Vec::new() }
}

fn find(world: World, overlay: &mut Overlay, trail: &Trail) -> Vec<Crossing> {
    let (view, shape, mut crossings) = (world.view, &world.cells.shape, Vec::new());
    let span = shape.step_span() as u32;
    let neighbours_may_cross = view.board.short_links > 0 || !view.paid_fences.is_empty();
    for (into, pair) in (1..).zip(trail.cells.windows(2)) {
        let (a, b) = (pair[0], pair[1]);
        let near = (a.x.abs_diff(b.x) <= span) & (a.y.abs_diff(b.y) <= span) & (a.z == b.z);
        if near && !neighbours_may_cross && shape.layout == Layout::Square {
            continue;
        }
        let (from, to) = (shape.cell(a), shape.cell(b));
        if !view.board.words[from as usize].is_irregular() && view.paid_fences.is_empty() {
            continue;
        }
        let dir = match trail.dir_into(into as usize) {
            None if !near && a.z == b.z && shape.wrap == Wrap::None => Some(LINK),
            None => world.compiled(overlay).steps().cheapest(from, to).map(|(_, dir)| dir),
            known => known,
        };
        let crossing = dir.and_then(|dir| Crossing::of(&world.scene(overlay), from, to, dir));
        crossings.extend(crossing.map(|crossing| Crossing { into, ..crossing }));
    }
    crossings
}

/// Each step between cells as users name them, for a unit that starts with this facing.
pub(super) fn steps(
    shape: &Shape,
    cells: &[Pos],
    crossings: &[Crossing],
    mut facing: Option<Facing>,
) -> Vec<Step> {
    let mut crossings = crossings.iter().peekable();
    let step = |(into, pair): (u32, &[Pos])| {
        let crossing = crossings.next_if(|crossing| crossing.into == into);
        let (kind, via) = crossing
            .map_or((StepKind::Walk, None), |crossing| (crossing.kind, crossing.via.clone()));
        if kind == StepKind::Walk {
            let (from, to) = (shape.index(pair[0]), shape.locate(pair[1]));
            let dir = (0..shape.dirs().len()).find(|&dir| shape.neighbor(from, dir) == to);
            facing = dir.map(|dir| shape.layout.facings()[dir]);
        }
        Step { kind, via, facing }
    };
    (1..).zip(cells.windows(2)).map(step).collect()
}
