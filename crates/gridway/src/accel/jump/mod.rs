//! Jump point search (Harabor and Grastien, 2011 and 2014), for even boards. It needs no
//! preparation, so edits and other units cost it next to nothing.

mod even;
mod runs;
pub(crate) mod scatter;
mod search;
pub(crate) mod walls;

pub(crate) use even::{Even, Leg};

use crate::cells::area::Area;
use crate::cells::shape::Cell;
use crate::search::distances::Distances;
use crate::search::scene::Scene;
use crate::search::trail::Trail;
use crate::types::pos::Pos;
use search::{Frontier, Search};
use walls::{Bits, Walls};

pub(crate) struct Question<'a> {
    pub scene: &'a Scene<'a>,
    pub even: Even,
    pub walls: &'a Walls,
    pub start: Cell,
    pub goal: Cell,
    pub max_cost: u64,
}

/// The search's working memory.
#[derive(Clone, Default)]
pub(crate) struct Jumper {
    frontier: Frontier,
    /// The positions that a question's units close. All clear between questions.
    units: Walls,
    units_size: (i32, i32),
}

impl Jumper {
    pub fn search(&mut self, question: &Question, distances: &mut Distances) -> Option<Trail> {
        let Question { scene, walls, .. } = question;
        if scene.overlay.closed.cells().is_empty() {
            return run(question, [&walls.rows, &walls.columns], &mut self.frontier, distances);
        }
        let size = (scene.shape().width, scene.shape().height);
        if std::mem::replace(&mut self.units_size, size) != size {
            self.units = Walls::filled(&scene.view.board, 0);
        }
        self.mark_units(scene, true);
        let bits = [[&walls.rows, &self.units.rows], [&walls.columns, &self.units.columns]];
        let trail = run(question, bits, &mut self.frontier, distances);
        self.mark_units(scene, false);
        trail
    }

    /// The legs' path with each leg that is no longer clear walked another way at the same cost, if
    /// there always is one.
    pub fn mend(
        &mut self,
        question: &Question,
        legs: &[Leg],
        distances: &mut Distances,
    ) -> Option<Trail> {
        let Question { scene, even, .. } = *question;
        let shape = scene.shape();
        let mut trail = even.trail(shape.pos(question.start), legs);
        let open = |x, y| scene.is_open(shape.cell(Pos::new(x, y)));
        let legal = |step: &[Pos]| {
            let (a, b) = (step[0], step[1]);
            open(b.x, b.y) && (a.x == b.x || a.y == b.y || open(a.x, b.y) && open(b.x, a.y))
        };
        let mut first = 0;
        for &(to, _) in legs {
            let from = trail.cells[first];
            let stretch = first..=first + even.steps(from, to);
            first = *stretch.end();
            if !trail.cells[stretch.clone()].windows(2).all(legal) {
                let (start, goal) =
                    (shape.cell(from), Some(shape.cell(to)).filter(|&to| scene.is_open(to))?);
                let max_cost = even.price * even.length(from, to);
                let other =
                    self.search(&Question { start, goal, max_cost, ..*question }, distances)?;
                // With a diagonal of 2, a way that costs the same may take more steps.
                if other.cells.len() != stretch.clone().count() {
                    return None;
                }
                trail.cells[stretch].copy_from_slice(&other.cells);
            }
        }
        Some(trail)
    }

    fn mark_units(&mut self, scene: &Scene, closed: bool) {
        let (shape, size) = (scene.shape(), scene.view.size());
        for &cell in scene.overlay.closed.cells() {
            let covering = Area::covering(shape.pos(cell), size).positions();
            covering.filter(|&pos| shape.contains(pos)).for_each(|pos| self.units.set(pos, closed));
        }
    }
}

fn run<B: Bits>(
    question: &Question,
    bits: [B; 2],
    frontier: &mut Frontier,
    distances: &mut Distances,
) -> Option<Trail> {
    match question.even.eight {
        true => Search::<B, true>::run(question, bits, frontier, distances),
        false => Search::<B, false>::run(question, bits, frontier, distances),
    }
}
