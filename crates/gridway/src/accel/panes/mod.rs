//! The engine for varied prices and every rule: a search back from the goals that settles a pane of
//! 8 × 8 positions at a time on vectors, where other searches settle one position.

mod beacon;
mod lanes;
pub(crate) mod lattice;
mod scale;
mod settle;
mod sheet;
mod spread;

use super::prepared::landmarks::{Landmarks, Sights};
use crate::cells::shape::Cell;
use crate::profile::board::Steps;
use crate::search::forward::seek_by;
use crate::search::heuristic::Heuristic;
use crate::search::scene::Scene;
use crate::search::target::{Problem, Target};
use crate::search::trail::{Footprint, descend, retrace};
use crate::search::wave::Wave;
use crate::types::choices::Layout;
use crate::types::cost::{UNLIMITED, gcd};
use beacon::Beacon;
use scale::{FULL, Scale};
use sheet::RESTING;
pub(crate) use sheet::Sheet;
use spread::{Queue, Spread};

/// With more places to arrive at than this, one is likely near, and a search from the start is short.
const MOST_GOALS: usize = 512;

/// The search's working memory.
#[derive(Clone, Default)]
pub(crate) struct Panes {
    pub sheet: Sheet,
    queue: Queue,
    layout: Option<(Layout, settle::Layout)>,
    goals: Vec<(Cell, u64)>,
    sights: Sights,
}

impl Panes {
    /// Whether there is a path, which is then in `prints`; none for a question that panes cannot
    /// answer. With landmarks, a path that takes a gain may be missed.
    pub fn search(
        &mut self,
        (scene, landmarks): (&Scene, Option<&Landmarks>),
        problem: Problem,
        wave: &mut Wave,
        prints: &mut Vec<Footprint>,
    ) -> Option<bool> {
        let (steps, shape, Problem { start, target, max_cost }) =
            (scene.steps(), scene.shape(), problem);
        let scale = Scale::exact(steps, 0).or_else(|| Scale::rounded(steps))?;
        self.list_goals(scene, target)?;
        let (goals, mut sights) =
            (std::mem::take(&mut self.goals), std::mem::take(&mut self.sights));
        let mut beacon = Beacon::new(steps.board, shape.pos(start), scale);
        let bound =
            (!steps.board.links.is_empty()).then(|| Heuristic::back(scene.view, start, goals[0].0));
        let mut by_links = bound.as_ref().map(Heuristic::by_tiles);
        beacon.by_links = by_links.as_mut().map(|bound| bound as _);
        if let Some(landmarks) = landmarks {
            landmarks.aim(&mut sights, (steps, wave), start, shape.pos(goals[0].0));
            sights.in_units = beacon.convert(landmarks.unit);
            beacon.landmarks = Some((landmarks, &mut sights));
        }
        let floor = self.spread((steps, scale), &goals, Some(beacon), max_cost);
        (self.goals, self.sights) = (goals, sights);
        if floor == RESTING && self.may_have_run_out(steps) {
            return None;
        }
        let rest = |cell| self.sheet.cost(shape.pos(cell));
        if rest(start).is_none_or(|cost| cost > max_cost) {
            return Some(false);
        }
        if scale.shortfall.is_none() {
            descend(steps, start, rest, prints);
            return Some(true);
        }
        // Along a cheapest path the rounded costs are lower bounds, and so close that an exact
        // search steered by them hardly leaves it.
        let end = seek_by(wave, scene, problem, |cell| rest(cell).unwrap_or(UNLIMITED / 2));
        end.inspect(|&end| retrace(steps, &wave.distances, end, prints));
        Some(end.is_some())
    }

    /// Fills the sheet with the costs up to `max_cost` from weighted seeds, if they fit it exactly.
    pub fn flood(&mut self, steps: Steps, seeds: &[(Cell, u64)], max_cost: u64) -> bool {
        let (factor, dearest) = (seeds.iter())
            .fold((steps.common_factor(), 0), |(factor, most), seed| {
                (gcd(seed.1, factor), seed.1.max(most))
            });
        let Some(scale) =
            Scale::exact(steps, factor).filter(|scale| scale.units(dearest) < FULL / 4)
        else {
            return false;
        };
        self.spread((steps, scale), seeds, None, max_cost) > RESTING
            || !self.may_have_run_out(steps)
    }

    /// Returns the level at or below which it left paths unexplored.
    fn spread(
        &mut self,
        (steps, scale): (Steps, Scale),
        seeds: &[(Cell, u64)],
        beacon: Option<Beacon>,
        max_cost: u64,
    ) -> i32 {
        let (Self { sheet, queue, layout, .. }, shape) = (self, &steps.board.shape);
        layout.take_if(|(known, _)| *known != shape.layout);
        let (_, layout) = layout.get_or_insert_with(|| (shape.layout, settle::Layout::new(shape)));
        sheet.begin(shape, scale);
        let floor = (FULL - 1 - scale.units(max_cost)).max(RESTING);
        let mut spread = Spread { steps, sheet, queue, layout, beacon, floor };
        spread.sow(seeds);
        lanes::run(&mut spread);
        spread.floor
    }

    fn may_have_run_out(&self, steps: Steps) -> bool {
        self.sheet.scale.units(steps.dearest_path()) >= FULL / 4 && self.sheet.ran_low()
    }

    fn list_goals(&mut self, scene: &Scene, target: &Target) -> Option<()> {
        self.goals.clear();
        let mut list = |cell| {
            self.goals.push((cell, 0));
            self.goals.len() > MOST_GOALS
        };
        let too_many = match target {
            Target::Only(goal) => list(*goal),
            Target::Any(goals) => goals.iter().copied().any(list),
            Target::Near(goals, reach) => {
                scene.any_near(goals, scene.view.size(), *reach, |cell| {
                    scene.is_open(cell) && target.holds(scene, cell) && list(cell)
                })
            }
        };
        (!too_many && !self.goals.is_empty()).then_some(())
    }
}
