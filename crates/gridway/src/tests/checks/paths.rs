//! Checks paths, whether found at once, traced or sliced; smoothing; and what one cell can see.

use std::collections::BTreeSet;

use super::super::reference::{Ask, Crowd, Mover, ONE, Verdict, Walk};
use super::convert::units;
use super::{Checked, Scene};
use crate::{Event, Path, Progress, Search, Searcher, Status, Step};

impl Scene<'_> {
    /// Every searcher's path to each goal in turn.
    pub fn paths(&self, searchers: &mut [Searcher]) -> Checked {
        let flood = self.mover.flood(self.ask.from);
        for &goal in &self.ask.goals {
            let ask = &Ask { goals: vec![goal], ..self.ask.clone() };
            let scene = Scene { ask, ..*self };
            let asked = scene.ask_each(searchers, &self.mover.verdict(ask, &flood));
            asked.map_err(|error| format!("to {goal:?}: {error}"))?;
        }
        Ok(())
    }

    pub fn path(&self, searchers: &mut [Searcher]) -> Checked {
        let flood = self.mover.flood(self.ask.from);
        let verdict = self.mover.verdict(self.ask, &flood);
        self.ask_each(searchers, &verdict)?;
        self.trace(&mut searchers[0], &verdict, &flood.coming)
            .map_err(|error| format!("traced: {error}"))?;
        self.sliced(&verdict).map_err(|error| format!("sliced: {error}"))?;
        self.smooth(&mut searchers[0], &verdict).map_err(|error| format!("smoothed: {error}"))?;
        // `max_cost` is exact: the path's own cost admits it, and one unit less does not.
        for limit in verdict.cost.into_iter().flat_map(|cost| [cost, cost.saturating_sub(1)]) {
            let ask = &Ask { max_cost: Some(limit as f64 / ONE as f64), ..self.ask.clone() };
            let asked =
                Scene { ask, ..*self }.ask_each(searchers, &self.mover.verdict(ask, &flood));
            asked.map_err(|error| format!("with max_cost {:?}: {error}", ask.max_cost))?;
        }
        Ok(())
    }

    fn ask_each(&self, searchers: &mut [Searcher], verdict: &Verdict) -> Checked {
        let query = self.path_query();
        for (i, searcher) in searchers.iter_mut().enumerate() {
            let path = searcher.path(self.grid, &query)?;
            self.judge(&path, verdict).map_err(|error| format!("searcher {i}: {error}"))?;
            if i == 0 {
                let first = Searcher::new().path(&self.untouched.clone(), &query)?;
                let what = "the answer after other questions";
                require_eq!(what, (path.status(), path.cells()), (first.status(), first.cells()));
            }
        }
        Ok(())
    }

    /// A path has the right status, cost and ends, and its steps are legal and add up.
    pub fn judge(&self, path: &Path, verdict: &Verdict) -> Checked {
        let (status, walked) = (path.status(), path.cells());
        require!(
            verdict.statuses.contains(&status),
            "{status} by {walked:?}, expected {verdict:?}"
        );
        require_eq!("is_found", path.is_found(), status == Status::Found);
        require_eq!(format!("the cost of {walked:?}"), units(path.cost()), verdict.cost);
        let Some(end) = walked.last() else {
            require!(verdict.cost.is_none(), "a path has no cells");
            return Ok(());
        };
        require!(
            walked[0] == self.ask.from && verdict.ends.contains(end),
            "{walked:?} has the wrong ends: {verdict:?}"
        );
        let facing = self.ask.crowd.arrive_facing.filter(|_| path.is_found());
        let (costs, steps) =
            (path.costs().iter().map(|cost| cost.units()).collect::<Vec<_>>(), path.steps());
        let walks = self.mover.walks(self.mover.start(walked[0]), walked);
        let fits = |walk: &Walk| {
            let ((stand, _), mut running) = (walk.end(), walk.costs.clone());
            let Some(last) = self.mover.rotation(stand, facing) else { return false };
            running[steps.len()] += last;
            running == costs
                && has_steps(walk, &steps)
                && path.facing() == facing.or(stand.facing())
        };
        require!(
            walks.iter().any(fits),
            "{walked:?} by {steps:?} at {costs:?} is none of {walks:?}"
        );
        require_eq!("the last running cost", costs.last().copied(), verdict.cost);
        let corners = path.turning_points();
        let mut leaps =
            walked.windows(2).zip(&steps).filter(|(_, step)| step.kind != crate::StepKind::Walk);
        require!(
            leaps.all(|(ends, _)| corners.windows(2).any(|leg| leg == ends)),
            "{corners:?} miss a link"
        );
        Ok(())
    }

    fn trace(&self, searcher: &mut Searcher, verdict: &Verdict, flood: &[Option<u64>]) -> Checked {
        let trace = searcher.trace(self.grid, self.path_query())?;
        self.judge(trace.path(), verdict)?;
        let on_path = trace.path().cells();
        let (mut opened, mut closed) = (BTreeSet::new(), BTreeSet::new());
        for event in trace.events() {
            // Outside the crate, where the fuzzer builds this, `Event` may have more variants.
            #[allow(irrefutable_let_patterns)]
            let (Event::Opened(score) | Event::Closed(score)) = event else {
                continue;
            };
            let (at, least) = (score.at, flood[self.mover.world.index(score.at)]);
            require_eq!(format!("f at {at}"), score.f, score.g + score.h);
            if matches!(event, Event::Opened(_)) {
                require!(
                    least.is_some_and(|least| least <= score.g.units()),
                    "{at} opened at {}",
                    score.g
                );
                opened.insert(at);
                continue;
            }
            // A unit that has poses closes a position once in each.
            let (first, posed) = (closed.insert(at), self.mover.stands_per_cell() > 1);
            require!(opened.contains(&at) && (first || posed), "{at} closed unopened, or twice");
            require!(posed || Some(score.g.units()) == least, "g at {at} is {}", score.g);
            let overestimates = trace.path().is_found()
                && on_path.contains(&at)
                && Some(score.f) > trace.path().cost();
            require!(!overestimates, "h at {at} is {}, more than the rest of the path", score.h);
        }
        let unclosed = on_path.iter().find(|at| !closed.contains(at));
        require!(unclosed.is_none(), "{unclosed:?} is on the path and was never closed");
        Ok(())
    }

    fn sliced(&self, verdict: &Verdict) -> Checked {
        let finish = |expansions| {
            let mut search = Search::new(self.grid, self.path_query())?;
            for _ in 0..=self.mover.world.cells().count() * 2 * self.mover.stands_per_cell() {
                if let Progress::Done(path) = search.advance(self.grid, expansions) {
                    return Checked::Ok(path);
                }
            }
            Err("the search never ends".into())
        };
        let (whole, in_ones) = (finish(usize::MAX)?, finish(1)?);
        require_eq!("the cells, one expansion at a time", in_ones.cells(), whole.cells());
        self.judge(&in_ones, verdict)
    }

    /// A sliced search that has made a few expansions.
    pub fn paused(&self) -> Checked<Search> {
        let mut search = Search::new(self.grid, self.path_query())?;
        let _ = search.advance(self.grid, self.ask.budget as usize % 16);
        Ok(search)
    }

    /// Whatever was edited since, a search that is not stale gives the answer for the grid as it is.
    pub fn resumed(&self, mut search: Search) -> Checked {
        let Progress::Done(path) = search.advance(self.grid, usize::MAX) else { return Ok(()) };
        self.judge(&path, &self.mover.verdict(self.ask, &self.mover.flood(self.ask.from)))
    }

    /// Each leg between waypoints is a step of the path, or a clear line over no dearer ground.
    fn smooth(&self, searcher: &mut Searcher, verdict: &Verdict) -> Checked {
        let path = searcher.path(self.grid, self.path_query().smooth(true))?;
        self.judge(&path, verdict)?;
        let (walked, waypoints) = (path.cells(), path.waypoints().unwrap_or_default());
        require_eq!(
            "the ends",
            (waypoints.first(), waypoints.last()),
            (walked.first(), walked.last())
        );
        // Where a path passes a cell twice, a waypoint does not say which time is meant.
        let simple = walked.iter().collect::<BTreeSet<_>>().len() == walked.len();
        for leg in waypoints.windows(2).filter(|_| simple) {
            let index = |cell| walked.iter().position(|&other| other == cell);
            let replaced =
                index(leg[0]).zip(index(leg[1])).and_then(|(from, to)| walked.get(from + 1..=to));
            let replaced =
                replaced.ok_or_else(|| format!("{waypoints:?} do not follow {walked:?}"))?;
            let dearest = replaced.iter().filter_map(|&at| self.mover.price(at)).max().unwrap_or(0);
            // A transition can make dear ground cheap, which prices alone do not show.
            let dearest = if self.mover.unit.transitions.is_empty() { dearest } else { u64::MAX };
            let clear = replaced.len() == 1 || self.mover.glides(leg[0], leg[1], dearest);
            require!(clear, "no clear line along {leg:?}, in place of part of {walked:?}");
        }
        Ok(())
    }

    /// The steps from the start, and the open-ground steps and sight from it to every cell.
    pub fn look(&self) -> Checked {
        let (from, nobody) = (self.ask.from, Crowd::default());
        let mover = Mover::new(self.mover.world, self.mover.unit, &nobody, None);
        let cheapest = |mut steps: Vec<_>| {
            steps.sort();
            steps.dedup_by_key(|step: &mut (crate::Pos, u64)| step.0);
            steps
        };
        let steps = self.grid.neighbors(from, self.profile)?;
        let steps = steps.into_iter().map(|(to, cost)| (to, cost.units())).collect();
        require_eq!(
            "the neighbours",
            cheapest(steps),
            cheapest(mover.exits(from).iter().map(|exit| (exit.to, exit.costs[0])).collect())
        );
        for (to, steps) in mover.world.cells().zip(mover.open_steps(from)) {
            let found = self.grid.open_steps(from, to, self.profile)?;
            require_eq!(format!("open-ground steps to {to:?}"), u64::from(found), steps);
            let there = self.grid.line_of_sight(from, to, self.profile)?;
            let back = self.grid.line_of_sight(to, from, self.profile)?;
            require_eq!(
                format!("sight to {to:?} and back"),
                [there, back],
                [mover.sees(from, to); 2]
            );
        }
        Ok(())
    }
}

/// Whether a walk takes steps of these kinds, and faces as they say.
pub fn has_steps(walk: &Walk, steps: &[Step]) -> bool {
    let own = walk
        .exits
        .iter()
        .zip(&walk.stands[1..])
        .map(|(exit, stand)| (exit.kind, exit.via, stand.facing()));
    own.eq(steps.iter().map(|step| (step.kind, step.via.as_deref(), step.facing)))
}
