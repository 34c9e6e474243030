//! The engine for varied prices and every rule: a search back from the goals that settles a pane of
//! 8 × 8 positions at a time on vectors, where other searches settle one position.

mod best_first;
mod heuristic;
mod lanes;
mod read;
mod scale;
mod settle;
mod sheet;
mod ties;

use super::prepared::landmarks::{Landmarks, Sights};
use crate::cells::area::{Area, Size};
use crate::cells::shape::Cell;
use crate::profile::board::Steps;
use crate::search::forward::seek_by;
use crate::search::scene::Scene;
use crate::search::target::{Problem, Target};
use crate::search::trail::{Footprint, descend, retrace};
use crate::search::wave::Wave;
use crate::types::choices::Layout;
use crate::types::cost::{UNLIMITED, gcd};
use crate::types::reach::Reach;
use best_first::{BestFirst, Queue};
use heuristic::PaneHeuristic;
use scale::{FULL, Scale};
use settle::ExitTable;
use sheet::RESTING;
pub(crate) use sheet::Sheet;

/// With more places to arrive at than this, and than so many for each goal, they cover whole areas.
/// Listing them then costs more than a search from the start.
const MOST_PLACES: usize = 512;
const PLACES_PER_GOAL: usize = 32;
/// Up to this reach, it is quicker to look round each goal than to search a tree of them.
const SHORT_REACH: u32 = 3;

/// The search's working memory.
#[derive(Clone, Default)]
pub(crate) struct Panes {
    pub sheet: Sheet,
    queue: Queue,
    exits: Option<(Layout, ExitTable)>,
    goals: Vec<(Cell, u64)>,
    sights: Sights,
}

/// One pass over the panes, back from weighted seeds.
struct Pass<'a> {
    steps: Steps<'a>,
    scale: Scale,
    seeds: &'a [(Cell, u64)],
    heuristic: Option<PaneHeuristic<'a>>,
    max_cost: u64,
}

impl Panes {
    /// Whether there is a path, which is then in `prints`; none for a question that panes cannot
    /// answer. With landmarks, a path that takes a gain may be missed.
    pub fn search(
        &mut self,
        scene: &Scene,
        landmarks: Option<&Landmarks>,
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
        let mut heuristic = PaneHeuristic::new(scene, start, goals[0].0, scale);
        if let Some(landmarks) = landmarks {
            landmarks.aim(&mut sights, (steps, wave), start, shape.pos(goals[0].0));
            sights.in_units = heuristic.convert(landmarks.unit);
            heuristic.landmarks = Some((landmarks, &mut sights));
        }
        let floor =
            self.run(Pass { steps, scale, seeds: &goals, heuristic: Some(heuristic), max_cost });
        (self.goals, self.sights) = (goals, sights);
        if floor == RESTING && self.may_have_run_out(steps) {
            return None;
        }
        let rest = |cell| self.sheet.cost(shape.pos(cell));
        if rest(start).is_none_or(|cost| cost > max_cost) {
            return Some(false);
        }
        if scale.shortfall.is_none() && !steps.board.has_free_steps() {
            return descend(steps, start, rest, prints).map(|()| true);
        }
        // Along a cheapest path the costs are lower bounds, and so close that an exact search
        // steered by them hardly leaves it. Unlike a descent, it never circles on free ground.
        let end = seek_by(wave, scene, problem, |cell| rest(cell).unwrap_or(UNLIMITED / 2));
        end.inspect(|&end| retrace(steps, &wave.distances, end, prints));
        Some(end.is_some())
    }

    /// Fills the sheet with the costs up to `max_cost` from weighted seeds, if they fit it exactly
    /// and no step is free.
    pub fn flood(&mut self, steps: Steps, seeds: &[(Cell, u64)], max_cost: u64) -> bool {
        let (factor, dearest) = (seeds.iter())
            .fold((steps.common_factor(), 0), |(factor, most), seed| {
                (gcd(seed.1, factor), seed.1.max(most))
            });
        let Some(scale) = Scale::exact(steps, factor)
            .filter(|scale| scale.units(dearest) < FULL / 4 && !steps.board.has_free_steps())
        else {
            return false;
        };
        self.run(Pass { steps, scale, seeds, heuristic: None, max_cost }) > RESTING
            || !self.may_have_run_out(steps)
    }

    /// Returns the level at or below which it left paths unexplored.
    fn run(&mut self, Pass { steps, scale, seeds, heuristic, max_cost }: Pass) -> i32 {
        let (Self { sheet, queue, exits, .. }, shape) = (self, &steps.board.shape);
        exits.take_if(|(known, _)| *known != shape.layout);
        let (_, exits) = exits.get_or_insert_with(|| (shape.layout, ExitTable::new(shape)));
        sheet.begin(shape, scale);
        let floor = (FULL - 1 - scale.units(max_cost)).max(RESTING);
        let mut search = BestFirst { steps, sheet, queue, exits, heuristic, floor };
        search.sow(seeds);
        lanes::run(&mut search);
        search.floor
    }

    fn may_have_run_out(&self, steps: Steps) -> bool {
        self.sheet.scale.units(steps.dearest_path()) >= FULL / 4 && self.sheet.ran_low()
    }

    /// Lists where a unit of one cell may stop with this goal in reach.
    fn list_round(&mut self, scene: &Scene, goal: Cell, reach: Reach) {
        let (shape, metric, most) =
            (scene.shape(), scene.view.board.step_metric(), reach.max as i32);
        let centre = shape.pos(goal);
        let around = Area::square(centre.moved(-most, -most), 2 * most + 1).positions();
        let arrives = |&cell: &Cell| {
            (reach.min..=reach.max).contains(&(metric.between(shape.pos(cell), centre) as u32))
                && scene.can_stop(cell)
                && (!scene.overlay.sight || scene.sight().sees(cell, goal))
        };
        self.goals.extend(
            around.filter_map(|pos| shape.resolve(pos)).filter(arrives).map(|cell| (cell, 0)),
        );
    }

    fn list_goals(&mut self, scene: &Scene, target: &Target) -> Option<()> {
        self.goals.clear();
        match target {
            Target::Only(goal) => self.goals.push((*goal, 0)),
            Target::Any(goals) => self.goals.extend(goals.iter().map(|&goal| (goal, 0))),
            Target::Near(goals, reach)
                if reach.max <= SHORT_REACH && scene.view.size() == Size::ONE =>
            {
                goals.all().iter().for_each(|goal| self.list_round(scene, goal.cell, *reach));
            }
            Target::Near(goals, reach) => {
                let most = MOST_PLACES.max(PLACES_PER_GOAL * goals.all().len());
                let too_many = |cell| {
                    let arrives = scene.is_open(cell) && target.holds(scene, cell);
                    self.goals.extend(arrives.then_some((cell, 0)));
                    self.goals.len() > most
                };
                if scene.any_near(goals, scene.view.size(), *reach, too_many) {
                    return None;
                }
            }
        }
        (!self.goals.is_empty()).then_some(())
    }
}
