//! One tick of a pursuit: what has changed since the last, and the step that follows.

use super::plan::Chase;
use super::{ChaseQuery, Pursuit, Tick, TickStatus};
use crate::accel::Scratch;
use crate::cells::shape::{Cell, Dimensions, Shape};
use crate::grid::{Grid, Stamp};
use crate::profile::board::{LINK, Steps};
use crate::profile::journal::Change;
use crate::profile::pose::{Poses, Stance};
use crate::sorting::SortSmall;
use crate::types::choices::Wrap;
use crate::types::cost::UNLIMITED;
use crate::types::error::Result;
use crate::types::status::Status;

/// What the last tick's course was planned for.
#[derive(Clone)]
pub(super) struct Circumstances {
    stamp: Stamp,
    pub shape: Shape,
    query: ChaseQuery,
    /// The closed cells and the allies that counted, which depend on where the chaser stood.
    closed: Vec<Cell>,
    allies: Vec<Cell>,
    status: Status,
}

impl Pursuit {
    pub(super) fn step(
        &mut self,
        grid: &Grid,
        scratch: &mut Scratch,
        query: ChaseQuery,
    ) -> Result<Tick> {
        let (world, start) = query.options.stage(grid, self.at, &mut scratch.overlay)?;
        let (view, shape) = (world.view, &world.cells.shape);
        let facings = &shape.layout.facings()[..view.board.dirs];
        let mut aim = query.options.aim(view, &query.goal)?;
        if let Some(facing) = self.facing {
            aim.stance.facing =
                facings.iter().position(|&other| other == facing).map(|dir| dir as u8);
        }
        aim.stance.odd = self.odd_diagonals.unwrap_or(aim.stance.odd);
        let behind = self.came_from.filter(|_| self.no_reverse).and_then(|pos| shape.locate(pos));
        let status = self.replan(grid, scratch, &query, Chase { world, start, behind, aim: &aim });
        let Stance { mut facing, odd, arrive_facing } = aim.stance;

        let next = self.plan.course.next();
        if let Some(next) = next {
            self.plan.course.advance();
            self.came_from = Some(std::mem::replace(&mut self.at, shape.name(next.cell)));
            let dir = match Poses::new(view).count() {
                1 if facing.is_none() => LINK,
                1 => world
                    .compiled(&mut scratch.overlay)
                    .steps()
                    .cheapest(start, next.cell)
                    .map_or(LINK, |step| step.1),
                _ => next.dir.into(),
            };
            if dir < LINK {
                facing = (facing.is_some() || view.rules.turns()).then_some(dir as u8);
                self.odd_diagonals = Some(odd ^ (dir >= 4 && view.rules.alternates()));
            }
            self.facing = facing.map(|dir| facings[usize::from(dir)]);
        }
        let tick_status = match (status, next) {
            (Status::Found, _) if self.plan.course.next().is_none() => TickStatus::Caught,
            (_, Some(_)) => TickStatus::Moved,
            (reason, None) => TickStatus::Stuck(reason),
        };
        if let (TickStatus::Caught, Some(dir)) = (tick_status, arrive_facing) {
            (facing, self.facing) = (Some(dir), Some(facings[usize::from(dir)]));
        }
        let [closed, allies] =
            [&scratch.overlay.closed, &scratch.overlay.allies].map(|marks| marks.cells().to_vec());
        self.last = Some(Circumstances {
            stamp: grid.stamp(),
            shape: *shape,
            query,
            closed,
            allies,
            status,
        });
        Ok(Tick {
            at: self.at,
            status: tick_status,
            facing: facing.map(|dir| facings[usize::from(dir)]),
        })
    }

    /// Makes the course a cheapest one, and returns its status.
    fn replan(
        &mut self,
        grid: &Grid,
        scratch: &mut Scratch,
        query: &ChaseQuery,
        chase: Chase,
    ) -> Status {
        let Chase { world, start, aim, .. } = chase;
        let (shape, options, overlay) = (&world.cells.shape, &query.options, &scratch.overlay);
        // A change of wrap is an edit like any other: the course's cells are still the same cells.
        let unwrapped = |shape: &Shape| Dimensions { wrap: Wrap::None, ..shape.dimensions() };
        let last = self
            .last
            .take()
            .filter(|last| last.shape == *shape || unwrapped(&last.shape) == unwrapped(shape));
        let changes = (last.as_ref().filter(|last| last.query.options.profile == options.profile))
            .and_then(|last| grid.changes_since(options.profile, last.stamp));
        if changes.is_none_or(|changes| changes.iter().any(|change| change.gain)) {
            self.plan.forget_search();
        }
        let plain = !overlay.alters_steps() && Poses::new(world.view).count() == 1;
        let steps = plain.then(|| world.view.board.steps());
        let same_steps = last.as_ref().filter(|last| {
            last.closed == overlay.closed.cells()
                && last.query.options.units.extra == options.units.extra
                && changes.is_some_and(|changes| !self.is_touched(changes, steps))
                && (last.stamp == grid.stamp() || options.units.extra.is_empty())
        });
        // What is left of a cheapest path is one too. How near a limit lets it get changes as it goes.
        let standing = same_steps.filter(|last| {
            let (old, edited) = (&last.query.options, last.stamp != grid.stamp());
            last.allies == overlay.allies.cells()
                && last.query.goal == query.goal
                && (old.units.sight, old.facing, old.arrive_facing, old.diagonals_taken)
                    == (
                        options.units.sight,
                        options.facing,
                        options.arrive_facing,
                        options.diagonals_taken,
                    )
                && (last.status != Status::Partial || aim.max_cost == UNLIMITED)
                && !(edited
                    && (options.units.sight
                        || self.no_reverse
                        || self.may_be_beaten(chase, last.status, changes.unwrap_or_default())))
        });
        if let Some(last) = standing {
            return last.status;
        }
        if last.is_none() || self.plan.course.end().is_none() {
            self.plan.course.replace([(start, 0)]);
        } else if same_steps.is_none() {
            let steps = world.compiled(&mut scratch.overlay).steps();
            self.plan.course.reprice(steps, Poses::new(world.view), aim.stance, self.no_reverse);
        }
        self.plan.update(chase, scratch)
    }

    /// Whether edits have changed a step on the course.
    fn is_touched(&self, changes: &[Change], steps: Option<Steps>) -> bool {
        !changes.is_empty() && {
            let mut cells: Vec<Cell> = changes.iter().map(|change| change.cell).collect();
            cells.sort_small();
            self.plan.course.is_changed(&cells, steps)
        }
    }

    /// Whether edits that left the course alone may have changed the answer. A cheaper path would
    /// take a step that is a gain, and so cost at least the open ground to it and on from it.
    fn may_be_beaten(
        &self,
        Chase { world, start, aim, .. }: Chase,
        status: Status,
        changes: &[Change],
    ) -> bool {
        let (board, shape) = (&world.view.board, &world.cells.shape);
        let mut gains =
            changes.iter().filter(|change| change.gain).map(|change| shape.pos(change.cell));
        let plain =
            board.links.is_empty() && aim.within.is_none() && Poses::new(world.view).count() == 1;
        match (status, self.plan.course.end(), aim.goals) {
            (Status::Found, Some((_, cost)), &[goal]) if plain => {
                let (metric, start, goal) =
                    (board.metric(board.price_range.least), shape.pos(start), shape.to_local(goal));
                gains.any(|gain| metric.between(start, gain) + metric.between(gain, goal) < cost)
            }
            (Status::Found | Status::Partial, ..) => gains.next().is_some(),
            // A goal that has closed is another reason.
            _ => {
                gains.next().is_some()
                    || aim
                        .goals
                        .iter()
                        .any(|&goal| changes.iter().any(|change| change.cell == shape.index(goal)))
            }
        }
    }
}
