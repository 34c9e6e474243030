//! The questions that the battle asks the engine: ranges, threats, routes and the danger zone.

use std::cmp::Reverse;

use gridway::{Goal, Pos, Range, RangeQuery, RouteQuery};

use super::{Battle, Forecast, Ground, Options, Preview, Side, Unit};
use crate::{Cell, Result, cells};

impl Battle {
    /// Where a unit of either side can go and strike with what is left of its turn.
    pub fn options(&mut self, id: usize) -> Result<Options> {
        let unit = self.unit(id)?;
        let range = self.range(id)?;
        let threat = range.threat().filter(|_| !unit.attacked).unwrap_or_default();
        let targets = self.foes(unit.side).filter(|(_, foe)| threat.contains(&foe.pos()));
        Ok(Options {
            range: range.cells().map(|(at, cost)| (at.into(), cost.as_f64())).collect(),
            threat: cells(threat.iter().filter(|&&at| self.land.at(at) != Ground::Wall)),
            targets: targets.map(|(id, _)| id).collect(),
        })
    }

    /// What sending a unit to a cell would mean, over as many turns as it takes. `None` if it can
    /// never stop there, or has no move left to start with.
    pub fn preview(&mut self, id: usize, to: Cell) -> Result<Option<Preview>> {
        let unit = self.unit(id)?;
        self.land.grid.terrain(to)?;
        let range = self.range(id)?;
        let target = self.foes(unit.side).find(|(_, foe)| foe.at == to).map(|(id, _)| id);
        let (stop, forecast) = match target {
            Some(target) if !unit.attacked => match self.best_stand(id, &range, target)? {
                Some(stand) => (stand, Some(self.forecast(id, stand, target)?)),
                None => (to.into(), None),
            },
            _ => (to.into(), None),
        };
        if let Some(path) = range.path_to(stop) {
            return Ok(Some(Preview {
                cells: cells(path.cells()),
                cost: path.cost().map_or(0.0, |cost| cost.as_f64()),
                stops: vec![stop.into()],
                forecast,
            }));
        }
        if unit.moved {
            return Ok(None);
        }

        let stats = unit.stats;
        let goal = Goal::new(to).within(if target.is_some() { stats.reach } else { [0, 0] });
        let query = RouteQuery::new(unit.at, goal, stats.budget)
            .profile(self.land.profile(unit.class))
            .allies(self.places(unit.side))
            .enemies(self.places(unit.side.other()))
            .zoc(true)
            .sight(true);
        let route = self.searcher.route(&self.land.grid, query)?;
        Ok(route.cost().map(|cost| Preview {
            cells: cells(route.cells()),
            cost: cost.as_f64(),
            stops: cells(route.stops()),
            forecast: None,
        }))
    }

    /// Every cell that the red side could strike in its next turn, as the units stand now.
    pub fn danger(&mut self) -> Result<Vec<Cell>> {
        let army = self.army(Side::Red);
        let queries: Vec<_> = army.map(|(_, unit)| self.full_turn(unit)).collect();
        Ok(cells(&self.searcher.danger(&self.land.grid, &queries)?))
    }

    pub(super) fn range(&mut self, id: usize) -> Result<Range> {
        let unit = self.units[id];
        let query = if unit.moved { self.range_query(unit, 0) } else { self.full_turn(unit) };
        Ok(self.searcher.range(&self.land.grid, query)?)
    }

    /// Whether a unit could strike that cell without moving.
    pub(super) fn can_strike(&self, unit: Unit, at: Pos) -> Result<bool> {
        let (grid, profile) = (&self.land.grid, self.land.profile(unit.class));
        let [least, most] = unit.stats.reach;
        let steps = grid.open_steps(unit.at, at, profile)?;
        Ok((least..=most).contains(&steps) && grid.line_of_sight(unit.at, at, profile)?)
    }

    /// The cell to attack from: where the unit stands if that will do, since the player put it
    /// there; else the hardest blow, then the weakest answer, the best cover and the least cost.
    pub(super) fn best_stand(
        &self,
        id: usize,
        range: &Range,
        target: usize,
    ) -> Result<Option<Pos>> {
        let unit = self.units[id];
        let mut stands = Vec::new();
        for at in range.attack_from(&self.land.grid, self.units[target].at)? {
            let Forecast { damage, counter, .. } = self.forecast(id, at, target)?;
            let cover = unit.class.cover(self.land.at(at));
            stands.push(((at != unit.pos(), Reverse(damage), counter, Reverse(cover)), at));
        }
        Ok(stands.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, at)| at))
    }

    pub(super) fn places(&self, side: Side) -> Vec<Pos> {
        self.army(side).map(|(_, unit)| unit.pos()).collect()
    }

    fn full_turn(&self, unit: Unit) -> RangeQuery {
        self.range_query(unit, unit.stats.budget)
    }

    fn range_query(&self, unit: Unit, budget: u32) -> RangeQuery {
        RangeQuery::new(unit.at, budget)
            .profile(self.land.profile(unit.class))
            .allies(self.places(unit.side))
            .enemies(self.places(unit.side.other()))
            .zoc(true)
            .attack(unit.stats.reach)
            .sight(true)
    }
}
