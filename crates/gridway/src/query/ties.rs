//! Gives a path the shape that `ties` asks for, at the same cost.

use crate::accel::flood::{Flood, Flooded};
use crate::accel::{Engine, Scratch, World};
use crate::cells::shape::Cell;
use crate::profile::board::{LINK, Steps};
use crate::profile::pose::{Poses, Stance, State};
use crate::search::pose_flood::Sources;
use crate::search::scene::Scene;
use crate::search::straighten::straighten;
use crate::search::target::{CheckedGoal, Target};
use crate::search::ties::bends::{self, Cheapest, Reached};
use crate::search::ties::line::Ruler;
use crate::search::ties::{posed, prints_along, prints_of, take};
use crate::search::trail::{Footprint, Trail};
use crate::types::choices::{Ties, Wrap};
use crate::types::status::Status;

/// Gives a query with an `options` field the builder method for `ties`.
macro_rules! ties_option {
    ($query:ty) => {
        impl $query {
            /// Which of several cheapest paths to take. The default is [`Ties::Runs`](crate::Ties::Runs)
            /// on squares and [`Ties::Line`](crate::Ties::Line) on hexagons.
            pub fn ties(mut self, ties: $crate::Ties) -> Self {
                self.options.ties = Some(ties);
                self
            }
        }
    };
}
pub(super) use ties_option;

/// Reshapes a question's answer, which the engines give with long runs.
#[inline]
pub(super) fn reshape(
    world: World,
    scratch: &mut Scratch,
    aim: &CheckedGoal,
    status: Status,
    trail: &mut Trail,
) {
    if aim.ties != Ties::Runs && trail.cells.len() > 2 {
        replace(world, scratch, aim, status, trail);
    }
}

fn replace(
    world: World,
    scratch: &mut Scratch,
    aim: &CheckedGoal,
    status: Status,
    trail: &mut Trail,
) {
    let mut overlay = std::mem::take(&mut scratch.overlay);
    let scene = world.compiled(&mut overlay);
    let (steps, poses, found) = (scene.steps(), Poses::new(world.view), status == Status::Found);
    let stance = Stance { arrive_facing: aim.stance.arrive_facing.filter(|_| found), ..aim.stance };
    let prints = if aim.ties == Ties::Bends {
        let [start, end] =
            [0, trail.cells.len() - 1].map(|index| scene.shape().cell(trail.cells[index]));
        let target = found.then(|| aim.target(&scene)).flatten().unwrap_or(Target::Only(end));
        fewest_bends(&scene, scratch, &target, Journey { start, stance, cost: trail.cost })
    } else {
        Some(tidied(steps, Ties::Line, prints_of(steps, trail), None))
    };
    let reshaped = match prints {
        Some(prints) if poses.count() == 1 => Some(Trail::from_prints(scene.shape(), &prints)),
        Some(prints) => posed(steps, &poses, stance, &prints, trail.cost)
            .map(|prints| Trail::directed(scene.shape(), &prints)),
        None => None,
    };
    *trail = reshaped.unwrap_or_else(|| std::mem::take(trail));
    scratch.overlay = overlay;
}

/// A walk between the same ends at the same cost, reshaped with no search. A line leaves no position
/// but the first that is `controlled`.
pub(super) fn tidied(
    steps: Steps,
    ties: Ties,
    mut prints: Vec<Footprint>,
    controlled: Option<&dyn Fn(Cell) -> bool>,
) -> Vec<Footprint> {
    let board = steps.board;
    if ties == Ties::Line
        && controlled.is_none()
        && board.tolls.is_empty()
        && steps.tolls.is_none()
        && board.shape.wrap == Wrap::None
    {
        // Lines try each step many times over, so the usual board is read without its rarer rules.
        let step = |cell: Cell, dir: usize| {
            let word = steps.word(cell);
            let to = word
                .has_exit(dir)
                .then(|| cell.wrapping_add_signed(board.strides[word.parity()][dir % 8]))?;
            Some((to, steps.word(to).worth() * board.lengths[dir % 8]))
        };
        Ruler { shape: &board.shape, dirs: board.dirs, step }.pull(&mut prints);
    } else if ties == Ties::Line {
        let start = prints[0].cell;
        let step = |cell, dir| {
            steps
                .step(cell, dir)
                .filter(|_| cell == start || !controlled.is_some_and(|stops| stops(cell)))
        };
        Ruler { shape: &steps.board.shape, dirs: steps.board.dirs, step }.pull(&mut prints);
    } else {
        straighten(steps, &mut prints);
    }
    prints
}

/// The same for the end of a course, as cells with their running costs.
pub(super) fn tidied_tail(steps: Steps, ties: Ties, tail: &[(Cell, u64)]) -> Vec<(Cell, u64)> {
    let prints = prints_along(steps, tail.iter().map(|step| step.0), |_| None);
    tidied(steps, ties, prints, None)
        .iter()
        .map(|print| (print.cell, tail[0].1 + print.cost))
        .collect()
}

/// What all the cheapest paths of a question share.
#[derive(Clone, Copy)]
struct Journey {
    start: Cell,
    stance: Stance,
    cost: u64,
}

/// The steps after which the rest of the way, by `rest`, still makes up the least cost.
struct Downhill<'a, R> {
    steps: Steps<'a>,
    poses: Poses,
    journey: Journey,
    /// Sorted.
    ends: &'a [(Cell, u64)],
    rest: R,
}

impl<R: Fn(State) -> Option<u64>> Downhill<'_, R> {
    #[inline]
    fn fits(&self, from: Reached, state: State, step: u64) -> Option<Reached> {
        let cost = from.cost + step;
        (cost + (self.rest)(state)? == self.journey.cost).then_some(Reached { state, cost })
    }

    fn path(&self) -> Option<Vec<Footprint>> {
        let Journey { start: cell, stance, .. } = self.journey;
        bends::fewest(
            self,
            self.poses.starts(stance).map(|pose| Reached { state: State { cell, pose }, cost: 0 }),
        )
    }
}

impl<R: Fn(State) -> Option<u64>> Cheapest for Downhill<'_, R> {
    fn counts(&self) -> [usize; 2] {
        [self.steps.board.dirs, self.poses.count()]
    }

    #[inline]
    fn walk(&self, from: Reached, dir: usize) -> Option<Reached> {
        let (cell, step) = self.steps.step(from.state.cell, dir)?;
        if self.poses.count() == 1 {
            return self.fits(from, State { cell, pose: 0 }, step);
        }
        let print = Footprint { cell, dir: dir as u8, cost: 0 };
        let (state, step) = take(self.steps, &self.poses, from.state, print)?;
        self.fits(from, state, step)
    }

    #[inline]
    fn jumps(&self, from: Reached, mut visit: impl FnMut(Reached, usize)) {
        if self.steps.word(from.state.cell).is_irregular() {
            self.poses.each(self.steps, from.state, |state, step, dir| {
                self.fits(from, state, step)
                    .filter(|_| dir >= LINK)
                    .into_iter()
                    .for_each(|to| visit(to, dir));
            });
        }
    }

    #[inline]
    fn is_end(&self, Reached { state, cost }: Reached) -> bool {
        self.poses.last_rotation(state.pose, self.journey.stance) == Some(self.journey.cost - cost)
            && self.ends.binary_search(&(state.cell, 0)).is_ok()
    }
}

fn fewest_bends(
    scene: &Scene,
    scratch: &mut Scratch,
    target: &Target,
    journey: Journey,
) -> Option<Vec<Footprint>> {
    let (steps, poses, ends) = (scene.steps(), Poses::new(scene.view), &target.seeds(scene));
    if scratch.switches.admit(Engine::Panes, scene.features())
        && scratch.panes.settle_ties(scene, journey.start, ends, journey.cost)
    {
        let rest = |state: State| scratch.panes.sheet.cost(scene.shape().pos(state.cell));
        return Downhill { steps, poses, journey, ends, rest }.path();
    }
    let sources = Sources { seeds: ends, stance: journey.stance, max_cost: journey.cost };
    Flood::with_spare(|flood| {
        flood.fill(scratch, Flooded { steps, poses, features: scene.features() }, sources);
        Downhill { steps, poses, journey, ends, rest: |state| flood.cost(steps, state) }.path()
    })
}
