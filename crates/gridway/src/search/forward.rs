//! A* on a wave: the engine for varied prices and for every rule that jumping cannot serve.

use super::heuristic::Heuristic;
use super::scene::Scene;
use super::target::{Problem, Target};
use super::wave::{Guide, Wave};
use crate::cells::shape::Cell;
use crate::types::choices::Wrap;
use crate::types::pos::Pos;

struct Seeker<'a, H> {
    scene: &'a Scene<'a>,
    target: &'a Target,
    heuristic: H,
    /// Only a path that costs no more than this is of use: at first the question's limit, then
    /// just under the best found.
    limit: u64,
    arrival: Option<Cell>,

    /// The batch grows by one for each 2^`patience` cells expanded, and more slowly within a bucket.
    patience: u32,
}

impl<H: FnMut(Cell) -> u64> Guide for Seeker<'_, H> {
    #[inline(always)]
    fn key(&mut self, cell: Cell, g: u64) -> Option<u64> {
        let h = (self.heuristic)(cell);
        if g + h > self.limit {
            return None;
        }
        if h == 0 && self.target.holds(self.scene, cell) {
            (self.arrival, self.limit) = (Some(cell), g.saturating_sub(1));
            return None;
        }
        Some(g + h)
    }

    #[inline(always)]
    fn limit(&self) -> u64 {
        self.limit
    }

    /// One cell at a time runs straight across open ground. Once the search has expanded many times
    /// the cells of such a run, ties matter less than speed, and a wide batch also keeps a bucket
    /// from being searched depth first, which can take exponential time.
    #[inline(always)]
    fn batch(&self, earlier: usize, here: usize) -> usize {
        1 + ((earlier + here / 8) >> self.patience)
    }
}

/// The position at which a cheapest path meets the target; the wave's distances then lead back from
/// it.
#[inline]
pub(crate) fn seek(wave: &mut Wave, scene: &Scene, problem: Problem) -> Option<Cell> {
    let (board, shape) = (&scene.view.board, *scene.shape());
    let heuristic = Heuristic::new(scene.view, problem.target, problem.start);
    // Most questions have one goal and no wrap or shortcuts, and a much cheaper formula for the bound.
    if let (Target::Only(goal), Wrap::None) = (problem.target, shape.wrap)
        && !heuristic.has_shortcuts()
        && shape.floors == 1
        && !shape.layout.is_staggered()
    {
        let (metric, goal) = (heuristic.metric, shape.pos(*goal));
        let (near, layout) = (shape.layout.to_axial(goal), shape.layout);
        return match board.dirs {
            4 => seek_by(
                wave,
                scene,
                problem,
                #[inline(always)]
                move |cell| {
                    let Pos { x, y, .. } = shape.pos(cell);
                    metric.straight * u64::from(x.abs_diff(goal.x) + y.abs_diff(goal.y))
                },
            ),
            6 => seek_by(
                wave,
                scene,
                problem,
                #[inline(always)]
                move |cell| {
                    let (q, r) = layout.to_axial(shape.pos(cell));
                    let (q, r) = (q - near.0, r - near.1);
                    metric.straight * (q.abs() + r.abs() + (q + r).abs()) as u64 / 2
                },
            ),
            _ => seek_by(
                wave,
                scene,
                problem,
                #[inline(always)]
                move |cell| metric.on_plain_squares(shape.pos(cell), goal),
            ),
        };
    }
    let mut heuristic = heuristic.by_tiles();
    seek_by(
        wave,
        scene,
        problem,
        #[inline(always)]
        move |cell| heuristic(shape.pos(cell)),
    )
}

/// [`seek`] with any heuristic that is a lower bound along some cheapest path, and 0 at the target.
#[inline]
pub(crate) fn seek_by(
    wave: &mut Wave,
    scene: &Scene,
    Problem { start, target, max_cost }: Problem,
    mut heuristic: impl FnMut(Cell) -> u64,
) -> Option<Cell> {
    let steps = scene.steps();
    let h = heuristic(start);
    let run = (h / steps.board.least_step).min((scene.shape().width + scene.shape().height) as u64);
    let patience = (run / 4 + 8).ilog2();
    wave.start(steps, (start, h), max_cost);
    let mut seeker = Seeker { scene, target, heuristic, limit: max_cost, arrival: None, patience };
    wave.run::<false>(steps, &mut seeker);
    seeker.arrival
}
