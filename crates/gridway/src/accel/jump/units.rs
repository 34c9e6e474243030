//! A question's units and `extra`, laid over the index for one search.

use super::irregular::{Irregulars, nine_round};
use super::lines::Plane;
use crate::cells::area::Area;
use crate::cells::shape::{Cell, Shape};
use crate::profile::features::Features;
use crate::search::scene::Scene;
use crate::types::pos::Pos;

/// All clear between questions.
#[derive(Clone, Default)]
pub(super) struct UnitBits {
    /// The positions that the units close.
    pub closed: Plane,
    /// The positions whose class, or lack of one, the question has made untrue. Every jump stops at
    /// them, and takes all their steps.
    pub disturbed: Plane,
    /// For each row, then each column, the outlook's bits to set: those of the scans that must be
    /// made along it, since they may meet a unit or the goal.
    pub alerts: [Vec<u8>; 2],
    /// The shape for which the planes were made.
    shape: Option<Shape>,
    /// What has been set in each plane.
    marked: [Vec<Pos>; 2],
}

/// Whether diagonals may pass the corners of the positions that units close.
pub(super) fn diagonals_pass(features: Features) -> bool {
    features.contains(Features::UNITS)
        && (features.contains(Features::SLIP) || features.contains(Features::CUT_CORNERS))
}

impl UnitBits {
    #[inline]
    pub fn lay(&mut self, scene: &Scene, irregulars: &Irregulars, goal: Pos) {
        let shape = scene.shape();
        for (alerts, lines) in self.alerts.iter_mut().zip([shape.height, shape.width]) {
            if alerts.len() < lines as usize {
                alerts.resize(lines as usize, 0);
            }
        }
        self.alert(goal, true);
        if scene.overlay.alters_steps() {
            self.mark(scene, irregulars);
        }
    }

    #[inline]
    pub fn lift(&mut self, goal: Pos) {
        self.alert(goal, false);
        if self.marked.iter().any(|marked| !marked.is_empty()) {
            self.marked[0].drain(..).for_each(|pos| self.closed.set(pos, false));
            self.marked[1].drain(..).for_each(|pos| self.disturbed.set(pos, false));
            self.alerts.iter_mut().for_each(|alerts| alerts.fill(0));
        }
    }

    #[inline]
    pub fn disturbs_any(&self) -> bool {
        !self.marked[1].is_empty()
    }

    #[inline]
    fn alert(&mut self, pos: Pos, on: bool) {
        self.alerts[0][pos.y as usize] = 0b0011 * u8::from(on);
        self.alerts[1][pos.x as usize] = 0b1100 * u8::from(on);
    }

    fn mark(&mut self, scene: &Scene, irregulars: &Irregulars) {
        let (shape, size) = (scene.shape(), scene.view.size());
        if self.shape.replace(*shape) != Some(*shape) {
            (self.closed, self.disturbed) = (Plane::empty(shape), Plane::empty(shape));
        }
        let covering = |&cell: &Cell| {
            Area::covering(shape.pos(cell), size).positions().filter(|&pos| shape.contains(pos))
        };
        let passing = diagonals_pass(scene.features());
        for pos in scene.overlay.closed.cells().iter().flat_map(covering) {
            self.closed.set(pos, true);
            self.marked[0].push(pos);
            for by in [-1, 0, 1] {
                let (x, y) = (
                    (pos.x + by).clamp(0, shape.width - 1),
                    (pos.y + by).clamp(0, shape.height - 1),
                );
                self.alert(Pos::new(x, y), true);
            }
            if passing || irregulars.count > 0 {
                let untrue = |&pos: &Pos| passing || irregulars.is_irregular(shape.cell(pos));
                nine_round(shape, pos).filter(untrue).for_each(|pos| self.disturb(pos));
            }
        }
        for pos in scene.overlay.extra.keys().flat_map(covering) {
            nine_round(shape, pos).for_each(|pos| self.disturb(pos));
        }
        // The walk that makes a link idle may now be closed, or dearer.
        for link in scene.view.board.links.iter().filter(|link| !irregulars.class(link.near).leaps)
        {
            self.disturb(shape.pos(link.near));
        }
    }

    fn disturb(&mut self, pos: Pos) {
        if !self.disturbed.has(pos) {
            self.disturbed.set(pos, true);
            self.marked[1].push(pos);
            self.alert(pos, true);
        }
    }
}
