//! Checks ranges and routes, and that neither disagrees with the other or with path.

use super::super::reference::{Ask, Cell, Crowd, Mover, Stand, Verdict, Walk};
use super::convert::units;
use super::paths::has_steps;
use super::{Checked, Scene};
use crate::{Range, Route, Searcher, Spend, Status};

/// The reference floods open ground once for each cell of a threat, so only small maps get one.
const MOST_CELLS_FOR_THREAT: usize = 200;

impl Scene<'_> {
    /// A check for each searcher, with the reference's share of the work done once.
    pub fn range(&self) -> impl FnMut(&mut Searcher) -> Checked {
        let zones = self.mover.zones(self.ask);
        let expected = self.mover.range(self.ask, &zones, self.ask.from);
        let mut thorough = true;
        move |searcher| {
            let range = searcher.range(self.grid, self.range_query())?;
            let mut found: Vec<(Cell, u64)> =
                range.cells().map(|(at, cost)| (at, cost.units())).collect();
            require!(found.is_sorted_by_key(|cell| cell.1), "not cheapest first: {found:?}");
            found.sort_by_key(|&(at, _)| self.mover.world.index(at));
            require_eq!("the range", found, expected);
            if std::mem::take(&mut thorough) {
                // A range ends as it comes.
                let crowd = Crowd { arrive_facing: None, ..self.ask.crowd.clone() };
                let ask = &Ask { crowd, ..self.ask.clone() };
                let mover =
                    &Mover::new(self.mover.world, self.mover.unit, &ask.crowd, Some(ask.from));
                Scene { ask, mover, ..*self }.look_ups(&range, &zones, &expected)?;
                Scene { ask, mover, ..*self }.beside_path_and_route(searcher, &range)?;
                if zones.len() <= MOST_CELLS_FOR_THREAT {
                    self.threat(searcher, &expected)?;
                }
            }
            Ok(())
        }
    }

    fn look_ups(&self, range: &Range, zones: &[bool], expected: &[(Cell, u64)]) -> Checked {
        let first = Searcher::new().range(&self.untouched.clone(), self.range_query())?;
        let mut costs = vec![None; zones.len()];
        for &(at, cost) in expected {
            costs[self.mover.world.index(at)] = Some(cost);
        }
        // A long range on a large map has only some of its paths walked.
        let stride = expected.len() / MOST_CELLS_FOR_THREAT + 1;
        for (at, cost) in self.mover.world.cells().zip(costs).step_by(stride) {
            let path = range.path_to(at);
            let found = (units(range.cost(at)), range.contains(at), path.is_some());
            require_eq!(
                format!("the look-ups at {at:?}"),
                found,
                (cost, cost.is_some(), cost.is_some())
            );
            if let Some((path, first)) = path.zip(first.path_to(at)) {
                self.judge(
                    &path,
                    &Verdict { statuses: vec![Status::Found], cost, ends: vec![at] },
                )?;
                let walks = self.mover.walks(self.mover.start(self.ask.from), path.cells());
                let fits =
                    |walk: &Walk| has_steps(walk, &path.steps()) && self.is_turn(walk, zones);
                require!(walks.iter().any(fits), "a turn cannot take {path:?}");
                require_eq!("the facing", range.facing(at), path.facing());
                require_eq!("the path after other questions", path.cells(), first.cells());
            }
        }
        Ok(())
    }

    /// Whether one turn may take a walk.
    fn is_turn(&self, walk: &Walk, zones: &[bool]) -> bool {
        let passed = walk.stands[..walk.exits.len()].iter().skip(1);
        walk.costs.windows(2).all(|spent| self.ask.affords(spent[0], spent[1] - spent[0]))
            && !passed.into_iter().any(|stand| zones[self.mover.world.index(stand.at)])
            && !self.mover.meets_ally(walk.end().0.at)
    }

    /// The engine against itself: a cell is in range just when a route takes at most one turn, and,
    /// under the plain rules of a turn, just when its path fits the budget.
    fn beside_path_and_route(&self, searcher: &mut Searcher, range: &Range) -> Checked {
        let near_edge =
            range.cells().last().into_iter().flat_map(|(at, _)| self.mover.world.sides(at));
        let near_edge = near_edge.filter_map(|at| self.mover.world.on_map(at));
        for goal in near_edge.chain(self.ask.goals.iter().copied().take(2)) {
            let ask = &Ask {
                goals: vec![goal],
                within: [0, 0],
                max_cost: None,
                nearest: false,
                ..self.ask.clone()
            };
            let scene = Scene { ask, ..*self };
            let route = searcher.route(self.grid, scene.route_query())?;
            let one_turn = route.cost().filter(|_| route.turns() <= 1);
            require_eq!(format!("a route of one turn to {goal:?}"), one_turn, range.cost(goal));
            let path = searcher.path(self.grid, scene.path_query())?.cost();
            require!(
                route.cost().is_none()
                    || path.is_some() && (path <= route.cost() || self.mover.alternates()),
                "a route to {goal:?} beats the path"
            );
            if !ask.zoc && ask.spend == Spend::Exact {
                let fitting = path.filter(|cost| ask.affords(0, cost.units()));
                require_eq!(
                    format!("a path inside the budget to {goal:?}"),
                    fitting,
                    range.cost(goal)
                );
            }
        }
        Ok(())
    }

    fn threat(&self, searcher: &mut Searcher, expected: &[(Cell, u64)]) -> Checked {
        let query = self.range_query().attack(self.ask.attack);
        let range = searcher.range(self.grid, &query)?;
        let mut threat = Vec::new();
        for target in self.mover.world.cells() {
            let reaching = self.mover.reaching(target, self.ask.attack);
            let posts: Vec<Cell> = expected
                .iter()
                .map(|cell| cell.0)
                .filter(|&at| reaching[self.mover.world.index(at)])
                .collect();
            let mut found = range.attack_from(self.grid, target)?;
            require!(found.is_sorted_by_key(|&at| range.cost(at)), "not cheapest first: {found:?}");
            found.sort_by_key(|&at| self.mover.world.index(at));
            require_eq!(format!("where to attack {target:?} from"), found, posts);
            if !posts.is_empty() {
                threat.push(target);
            }
        }
        require_eq!("the threat", range.threat().ok_or("no threat")?, threat);
        require_eq!("the danger", searcher.danger(self.grid, &[query])?, threat);
        Ok(())
    }

    /// A check for each searcher, with the reference's share of the work done once.
    pub fn route(&self) -> impl FnMut(&mut Searcher) -> Checked {
        let verdict = self.mover.verdict(self.ask, &self.mover.flood(self.ask.from));
        let zones = self.mover.zones(self.ask);
        // Turns may favour a dearer goal than path does. With `nearest`, any tied cell may be the aim.
        let aims: Vec<Vec<Cell>> = match verdict.statuses[0] {
            Status::Found => vec![self.mover.arrivals(self.ask)],
            _ => verdict.ends.iter().map(|&end| vec![end]).collect(),
        };
        let facing = self.ask.crowd.arrive_facing.filter(|_| verdict.statuses[0] == Status::Found);
        let best: Vec<_> =
            aims.iter().map(|ends| self.mover.turns(self.ask, ends, facing)).collect();
        move |searcher| {
            let route = searcher.route(self.grid, self.route_query())?;
            let status = route.status();
            let Some(&end) = route.cells().last() else {
                let right = match verdict.cost {
                    Some(_) => status == Status::OverBudget && best.contains(&None),
                    None => verdict.statuses.contains(&status),
                };
                require!(right, "{status}, expected {verdict:?} in {best:?}");
                return Ok(());
            };
            require_eq!("the status", status, verdict.statuses[0]);
            let aim = aims
                .iter()
                .position(|ends| ends.contains(&end))
                .ok_or_else(|| format!("ends at {end:?}"))?;
            let last_turn = units(route.last_turn()).map(|spent| (route.turns(), spent));
            require_eq!(
                format!("turns and the last one's cost by {:?}", route.stops()),
                last_turn,
                best[aim]
            );
            self.legs(&route, &zones)
        }
    }

    /// The stops cut the cells into walks that one turn each may take.
    fn legs(&self, route: &Route, zones: &[bool]) -> Checked {
        require_eq!("the start", route.cells()[0], self.ask.from);
        let facing = self.ask.crowd.arrive_facing.filter(|_| route.is_found());
        // For each way to cut the turns so far: the cells passed, how the unit stands, and what it
        // has spent in all and in the last. A route that passes a stop twice has several.
        let mut cuts: Vec<(usize, Stand, u64, u64)> =
            vec![(0, self.mover.start(self.ask.from), 0, 0)];
        for (turn, &stop) in route.stops().iter().enumerate() {
            let facing = facing.filter(|_| turn + 1 == route.turns());
            for (first, stand, total, _) in std::mem::take(&mut cuts) {
                for last in (first..route.cells().len()).filter(|&last| route.cells()[last] == stop)
                {
                    for walk in self.mover.walks(stand, &route.cells()[first..=last]) {
                        let (mut stand, spent) = walk.end();
                        let rotation = self
                            .mover
                            .rotation(stand, facing)
                            .filter(|&cost| cost == 0 || self.ask.affords(spent, cost));
                        let faces = route.facings()[turn] == facing.or(stand.facing());
                        let legal = faces
                            && has_steps(&walk, &route.steps()[first..last])
                            && self.is_turn(&walk, zones);
                        stand.odd = false;
                        cuts.extend(
                            rotation
                                .filter(|_| legal)
                                .map(|cost| (last, stand, total + spent + cost, spent + cost)),
                        );
                    }
                }
            }
        }
        let found = (route.cells().len() - 1, units(route.cost()), units(route.last_turn()));
        let mut ends = cuts.iter().map(|&(last, _, total, spent)| (last, Some(total), Some(spent)));
        require!(ends.any(|end| end == found), "{route:?} is none of {cuts:?}");
        Ok(())
    }
}
