//! Checks a pursuit a tick at a time: each step begins a cheapest walk, and the route changes only
//! for a strictly cheaper one.

use super::super::reference::{Ask, Cell, Crowd, Mover, Verdict, Walk};
use super::{Checked, Scene};
use crate::{Facing, Pursuit, Status, TickStatus};

pub struct Chase {
    pursuit: Pursuit,
    no_reverse: bool,
    /// The cell that it last stepped from.
    behind: Option<Cell>,
    /// The route that it showed after the last tick.
    route: Vec<Cell>,
    /// Its own facing and count of diagonals, once it has them.
    facing: Option<Facing>,
    odd: Option<bool>,
}

impl Chase {
    pub fn new(at: Cell, no_reverse: bool) -> Chase {
        Chase {
            pursuit: Pursuit::new(at).no_reverse(no_reverse),
            no_reverse,
            behind: None,
            route: Vec::new(),
            facing: None,
            odd: None,
        }
    }

    pub fn at(&self) -> Cell {
        self.pursuit.at()
    }

    /// Makes a question start as the chaser stands.
    pub fn carry_on(&self, ask: &mut Ask) {
        ask.from = self.at();
        ask.crowd.facing = self.facing.or(ask.crowd.facing);
        ask.crowd.diagonals_taken = self.odd.map_or(ask.crowd.diagonals_taken, u32::from);
    }

    /// The legal ways to follow cells from the chaser's own, each with its cost up to this facing.
    /// With `forwards`, they turn back only where they must.
    fn ways(
        &self,
        scene: &Scene,
        cells: &[Cell],
        forwards: bool,
        facing: Option<Facing>,
    ) -> Vec<(Walk, u64)> {
        let (mover, behind) =
            (scene.mover, [self.behind].into_iter().chain(cells.iter().copied().map(Some)));
        let goes_on = |(step, behind): (&[Cell], _)| mover.goes_forwards(behind, step[0], step[1]);
        let allowed = !forwards || cells.windows(2).zip(behind).all(goes_on);
        let priced =
            |walk: Walk| Some((walk.clone(), walk.end().1 + mover.rotation(walk.end().0, facing)?));
        mover
            .walks(mover.start(cells[0]), cells)
            .into_iter()
            .filter(|_| allowed)
            .filter_map(priced)
            .collect()
    }

    /// What the walk must be, and whether it is bound to go forwards: a chaser that may not reverse
    /// still turns round if no other walk arrives.
    fn verdict(&self, scene: &Scene) -> (Verdict, bool) {
        let (mover, from) = (scene.mover, scene.ask.from);
        let free = mover.verdict(scene.ask, &mover.flood(from));
        if !self.no_reverse || free.cost.is_none() {
            return (free, false);
        }
        // With `nearest`, it heads for where a path would end.
        let end = self.route.last().filter(|end| free.ends.contains(end)).unwrap_or(&free.ends[0]);
        let ask = match free.statuses[0] {
            Status::Partial => &Ask { goals: vec![*end], within: [0, 0], ..scene.ask.clone() },
            _ => scene.ask,
        };
        let partial = free.statuses[0] == Status::Partial;
        let crowd = Crowd {
            arrive_facing: ask.crowd.arrive_facing.filter(|_| !partial),
            ..ask.crowd.clone()
        };
        let mover = Mover::new(mover.world, mover.unit, &crowd, Some(from));
        let bound = mover.verdict(ask, &mover.flood_forwards(from, self.behind));
        match bound.statuses[0] {
            Status::Found => (Verdict { statuses: free.statuses, ..bound }, true),
            _ => (free, false),
        }
    }

    pub fn tick(&mut self, scene: &Scene) -> Checked {
        let from = self.at();
        let tick = self.pursuit.tick(scene.grid, scene.chase_query())?;
        let (at, scores) = (self.at(), self.pursuit.route());
        require_eq!("where the tick ends", tick.at, self.pursuit.at());
        let route: Vec<Cell> = scores.iter().map(|score| score.at).collect();
        let old_route = std::mem::replace(&mut self.route, route.clone());
        let (verdict, forwards) = self.verdict(scene);
        let found = verdict.statuses == [Status::Found];
        let facing = scene.ask.crowd.arrive_facing.filter(|_| found);

        if at == from {
            let right = match tick.status {
                TickStatus::Stuck(status) => !found && verdict.statuses.contains(&status),
                status => found && status == TickStatus::Caught,
            };
            let stays = self
                .ways(scene, &[from], false, facing)
                .iter()
                .any(|way| Some(way.1) == verdict.cost);
            let right = right && (verdict.cost.is_none() || stays && verdict.ends.contains(&from));
            self.facing = facing.or(self.facing);
            require!(right, "{:?} from {from:?} to {at:?}, expected {verdict:?}", tick.status);
            require!(
                verdict.cost.is_some() || route.is_empty(),
                "no path, yet the route is {route:?}"
            );
            return Ok(());
        }

        let walk = [&[from], &route[..]].concat();
        require!(route.first() == Some(&at), "at {at:?}, with the route {route:?}");
        let ways = self.ways(scene, &walk, forwards, facing);
        let caught = facing.filter(|_| route.len() == 1);
        let shown = |way: &Walk| {
            let running = way.costs[1..].iter().map(|cost| cost - way.costs[1]);
            let faces = tick.facing.is_none() || tick.facing == caught.or(way.stands[1].facing());
            faces && running.eq(scores.iter().map(|score| score.g.units()))
        };
        let Some((way, _)) =
            ways.iter().find(|(way, cost)| Some(*cost) == verdict.cost && shown(way))
        else {
            return Err(format!("{tick:?} with {scores:?} is none of {ways:?}: {verdict:?}").into());
        };
        require!(
            verdict.ends.contains(&walk[route.len()]),
            "{walk:?} has the wrong end: {verdict:?}"
        );
        let status = if found && route.len() == 1 { TickStatus::Caught } else { TickStatus::Moved };
        require_eq!("the status", tick.status, status);
        let total = scores[scores.len() - 1].g;
        let sound =
            scores.iter().all(|score| score.f == score.g + score.h && (!found || score.f <= total));
        require!(sound, "the scores do not add up, or h is too high: {scores:?}");

        let as_cheap = |cells: &[Cell]| {
            let cheapest = |way: &(Walk, u64)| Some(way.1) == verdict.cost;
            verdict.ends.contains(&cells[cells.len() - 1])
                && self.ways(scene, cells, forwards, facing).iter().all(cheapest)
                && !self.ways(scene, cells, forwards, facing).is_empty()
        };
        if let Some(kept) =
            (1..=old_route.len()).map(|length| &old_route[..length]).find(|kept| as_cheap(kept))
        {
            require_eq!("the route, with none cheaper than the last", walk, kept);
        }
        let matters = scene.ask.crowd.facing.is_some() || scene.mover.unit.rotation > 0.0;
        require!(
            !matters || tick.facing.is_some() || way.stands[1].facing().is_none(),
            "{tick:?} has no facing"
        );
        (self.behind, self.facing) = (Some(from), tick.facing);
        if way.exits[0].heading.is_some() {
            self.odd = Some(
                way.stands[1].odd
                    || !scene.mover.alternates() && scene.ask.crowd.diagonals_taken % 2 == 1,
            );
        }
        Ok(())
    }
}
