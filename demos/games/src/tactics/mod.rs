//! A turn-based battle. In its side's turn each unit may move once and then attack once.
//!
//! ```
//! use gridway_demos::tactics::Battle;
//!
//! let mut battle = Battle::new(1, 5)?;
//! let (farthest, _cost) = *battle.options(0)?.range.last().unwrap();
//! battle.order(0, farthest)?;
//! assert_eq!(battle.view().units[0].at, farthest);
//! battle.end_turn()?;
//! while !battle.play_computer()?.is_empty() {}
//! assert_eq!(battle.view().round, 2);
//! # Ok::<(), gridway_demos::Error>(())
//! ```

mod class;
mod computer;
mod land;
mod reach;
#[cfg(test)]
mod tests;
mod view;

use fastrand::Rng;
use gridway::{Pos, Searcher};

pub use class::{Class, Ground, Stats};
pub use view::{Event, Forecast, Options, Preview, Side, Unit, View};

use crate::{Cell, Result, cells, refuse, shuffled};
use land::{HEIGHT, Land};

/// The red side's camp, filled in this order. The blue camp is the first five, across the river.
const CAMP: [(i32, i32); 8] = [(5, 1), (7, 1), (6, 0), (3, 1), (9, 1), (4, 0), (8, 0), (2, 0)];

/// One battle. Units are named by their index in [`View::units`], which never changes.
pub struct Battle {
    land: Land,
    searcher: Searcher,
    units: Vec<Unit>,
    turn: Side,
    round: u32,
    /// The round in which a blow was last struck.
    last_blow: u32,
    /// The moves since the last attack, each a unit and the cell that it left.
    history: Vec<(usize, Cell)>,
}

impl Battle {
    /// A battle of five blue units against `foes` red ones, from 1 to 8. Blue moves first.
    pub fn new(seed: u32, foes: usize) -> Result<Self> {
        if !(1..=CAMP.len()).contains(&foes) {
            return refuse(format!("Foes must be from 1 to {}, not {foes}.", CAMP.len()));
        }
        let mut rng = Rng::with_seed(seed.into());
        let blue = Class::ALL.into_iter().zip(CAMP);
        let blue =
            blue.map(|(class, (x, y))| Unit::new(Side::Blue, class, [x - 1, HEIGHT - 1 - y]));
        let red = shuffled(Class::ALL, &mut rng).into_iter().cycle().zip(CAMP).take(foes);
        let red = red.map(|(class, at)| Unit::new(Side::Red, class, at.into()));
        let units: Vec<Unit> = blue.chain(red).collect();
        let camps: Vec<Pos> = units.iter().map(Unit::pos).collect();
        Ok(Self::on(Land::generate(&mut rng, &camps)?, units))
    }

    fn on(land: Land, units: Vec<Unit>) -> Self {
        Self {
            land,
            searcher: Searcher::new(),
            units,
            turn: Side::Blue,
            round: 1,
            last_blow: 0,
            history: Vec::new(),
        }
    }

    /// Moves a unit to a cell or, if a foe stands there, attacks it, moving first if need be.
    pub fn order(&mut self, id: usize, to: Cell) -> Result<Vec<Event>> {
        self.check_running()?;
        let unit = self.unit(id)?;
        self.land.grid.terrain(to)?;
        if unit.side != self.turn {
            return refuse("It is the other side's turn.");
        }
        if unit.attacked {
            return refuse("That unit is done for this turn.");
        }
        let range = self.range(id)?;
        let target = self.foes(unit.side).find(|&(_, foe)| foe.at == to).map(|(id, _)| id);
        let stop = match target {
            Some(target) => match self.best_stand(id, &range, target)? {
                Some(stand) => stand,
                None => return refuse("That foe is out of reach."),
            },
            None if unit.moved => return refuse("That unit has already moved."),
            None => to.into(),
        };
        let Some(path) = range.path_to(stop) else {
            return refuse("That unit cannot stop there this turn.");
        };
        let mut events = self.walk(id, path.cells());
        if let Some(target) = target {
            events.extend(self.attack(id, target)?);
        }
        Ok(events)
    }

    /// Takes back the last move, and gives the unit that made it. An attack cannot be taken back,
    /// nor can the moves before it.
    pub fn undo(&mut self) -> Result<usize> {
        let Some((id, from)) = self.history.pop() else {
            return refuse("There is no move to undo.");
        };
        (self.units[id].at, self.units[id].moved) = (from, false);
        Ok(id)
    }

    /// Hands the turn to the other side.
    pub fn end_turn(&mut self) -> Result<()> {
        self.check_running()?;
        self.history.clear();
        for unit in &mut self.units {
            (unit.moved, unit.attacked) = (false, false);
        }
        self.turn = self.turn.other();
        self.round += u32::from(self.turn == Side::Blue);
        Ok(())
    }

    fn walk(&mut self, id: usize, path: &[Pos]) -> Vec<Event> {
        let [from, .., to] = *path else {
            return Vec::new();
        };
        self.history.push((id, from.into()));
        (self.units[id].at, self.units[id].moved) = (to.into(), true);
        vec![Event::Walk { unit: id, cells: cells(path) }]
    }

    fn attack(&mut self, id: usize, target: usize) -> Result<Vec<Event>> {
        let Forecast { damage, counter, .. } = self.forecast(id, self.units[id].pos(), target)?;
        (self.units[id].moved, self.units[id].attacked) = (true, true);
        self.history.clear();
        self.last_blow = self.round;
        let mut events = Vec::new();
        for (unit, target, damage) in [(id, target, damage), (target, id, counter)] {
            if damage > 0 {
                self.units[target].health -= damage;
                events.push(Event::Strike { unit, target, damage });
            }
        }
        Ok(events)
    }

    /// Blows are never random, so this is exactly what an attack from that cell does.
    fn forecast(&self, id: usize, from: Pos, target: usize) -> Result<Forecast> {
        let (unit, foe) = (Unit { at: from.into(), ..self.units[id] }, self.units[target]);
        let damage = self.damage(unit, foe).min(foe.health);
        let strikes_back = damage < foe.health && self.can_strike(foe, from)?;
        let counter = self.damage(foe, unit).div_ceil(2);
        let counter = if strikes_back { counter.min(unit.health) } else { 0 };
        Ok(Forecast { target, damage, counter })
    }

    /// The damage of one blow, as the two stand.
    fn damage(&self, unit: Unit, target: Unit) -> u32 {
        let from_above = self.land.level(unit.pos()) > self.land.level(target.pos());
        unit.class.damage(target.class, self.land.at(target.pos()), from_above)
    }

    fn unit(&self, id: usize) -> Result<Unit> {
        match self.units.get(id) {
            Some(&unit) if unit.health > 0 => Ok(unit),
            _ => refuse(format!("Unit {id} is not on the field.")),
        }
    }

    /// A side's living units.
    fn army(&self, side: Side) -> impl Iterator<Item = (usize, Unit)> {
        let units = self.units.iter().copied().enumerate();
        units.filter(move |(_, unit)| unit.side == side && unit.health > 0)
    }

    fn foes(&self, side: Side) -> impl Iterator<Item = (usize, Unit)> {
        self.army(side.other())
    }

    fn winner(&self) -> Option<Side> {
        [Side::Blue, Side::Red].into_iter().find(|&side| self.foes(side).next().is_none())
    }

    fn check_running(&self) -> Result<()> {
        match self.winner() {
            Some(_) => refuse("The battle is over."),
            None => Ok(()),
        }
    }
}
