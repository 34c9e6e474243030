//! The computer's play: take the best attack on the board, and with none left, advance with care.

use gridway::{FieldQuery, Goal, Path, Pos, Range};

use super::{Battle, Event, Unit};
use crate::Result;

/// What felling a unit is worth, in points of damage.
const KILL: f64 = 12.0;
/// After this many rounds without a blow the computer stops minding danger, so no battle stalls.
const PATIENCE: u32 = 4;

struct Attack {
    worth: f64,
    unit: usize,
    path: Option<Path>,
    target: usize,
}

impl Battle {
    /// Plays one unit of the side whose turn it is. When no unit has anything left to do it ends
    /// the turn, and gives no events.
    pub fn play_computer(&mut self) -> Result<Vec<Event>> {
        if self.winner().is_some() {
            return Ok(Vec::new());
        }
        let foes: Vec<_> = self.foes(self.turn).collect();
        let threats = foes.into_iter().map(|(id, foe)| Ok((foe, self.range(id)?)));
        let threats: Vec<(Unit, Range)> = threats.collect::<Result<_>>()?;

        if let Some(Attack { unit, path, target, .. }) = self.best_attack(&threats)? {
            let mut events = self.walk(unit, path.as_ref().map_or(&[], Path::cells));
            events.extend(self.attack(unit, target)?);
            return Ok(events);
        }
        let unmoved: Vec<_> = self.army(self.turn).filter(|(_, unit)| !unit.moved).collect();
        for (id, _) in unmoved {
            let events = self.advance(id, &threats)?;
            if !events.is_empty() {
                return Ok(events);
            }
        }
        self.end_turn()?;
        Ok(Vec::new())
    }

    fn best_attack(&mut self, threats: &[(Unit, Range)]) -> Result<Option<Attack>> {
        let mut best: Option<Attack> = None;
        let ready: Vec<_> = self.army(self.turn).filter(|(_, unit)| !unit.attacked).collect();
        for (id, unit) in ready {
            let range = self.range(id)?;
            for (target, foe) in self.foes(unit.side) {
                for at in range.attack_from(&self.land.grid, foe.at)? {
                    let forecast = self.forecast(id, at, target)?;
                    let fells = |damage, victim: Unit| f64::from(u8::from(damage == victim.health));
                    // A blow counts for more the nearer it brings its target to falling.
                    let share = f64::from(forecast.damage) / f64::from(foe.health);
                    let exposure = self.exposure(unit, at, threats);
                    let doomed = exposure >= f64::from(unit.health - forecast.counter);
                    let peril = 0.15 * exposure + if doomed { KILL / 2.0 } else { 0.0 };
                    let worth = f64::from(forecast.damage) + 6.0 * share
                        - 0.7 * f64::from(forecast.counter)
                        + KILL * (fells(forecast.damage, foe) - fells(forecast.counter, unit))
                        - self.caution() * peril;
                    let floor = if self.caution() > 0.0 { 0.0 } else { f64::MIN };
                    if worth > best.as_ref().map_or(floor, |best| best.worth) {
                        best = Some(Attack { worth, unit: id, path: range.path_to(at), target });
                    }
                }
            }
        }
        Ok(best)
    }

    /// Moves toward the cheapest place from which the unit could strike, by its own prices.
    fn advance(&mut self, id: usize, threats: &[(Unit, Range)]) -> Result<Vec<Event>> {
        let unit = self.units[id];
        let foes = self.places(unit.side.other());
        let query = FieldQuery::new(Goal::any(&foes).within(unit.stats.reach))
            .profile(self.land.profile(unit.class))
            .enemies(&foes)
            .sight(true);
        let field = self.searcher.field(&self.land.grid, query)?;
        let range = self.range(id)?;
        let burdens = range.cells().filter_map(|(at, _)| {
            let risk = 0.35 * self.caution() * self.exposure(unit, at, threats);
            Some((field.cost(at)?.as_f64() + risk, at))
        });
        let best = burdens.min_by(|a, b| a.0.total_cmp(&b.0));
        let path = best.and_then(|(_, at)| range.path_to(at));
        Ok(self.walk(id, path.as_ref().map_or(&[], Path::cells)))
    }

    /// The damage that a unit would take on that cell if every foe that threatens it struck.
    fn exposure(&self, unit: Unit, at: Pos, threats: &[(Unit, Range)]) -> f64 {
        let threatens = |range: &Range| range.threat().is_some_and(|cells| cells.contains(&at));
        let foes = threats.iter().filter(|(_, range)| threatens(range));
        foes.map(|&(foe, _)| f64::from(self.damage(foe, Unit { at: at.into(), ..unit }))).sum()
    }

    /// From 1 just after a blow, down to 0.
    fn caution(&self) -> f64 {
        f64::from(PATIENCE.saturating_sub(self.round - self.last_blow)) / f64::from(PATIENCE)
    }
}
