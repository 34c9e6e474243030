//! What a battle shows of itself.

use gridway::Pos;
use serde::Serialize;

use super::{Battle, Class, Ground, Stats};
use crate::Cell;

/// One of the two armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The player's.
    Blue,
    /// The computer's.
    Red,
}

impl Side {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Blue => Self::Red,
            Self::Red => Self::Blue,
        }
    }
}

/// One unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Unit {
    /// Whose it is.
    pub side: Side,
    /// Its kind.
    pub class: Class,
    /// Its class's numbers.
    pub stats: Stats,
    /// Where it stands.
    pub at: Cell,
    /// At 0 it has fallen and left the field.
    pub health: u32,
    /// Whether it has used this turn's move.
    pub moved: bool,
    /// Whether it has used this turn's attack.
    pub attacked: bool,
}

impl Unit {
    pub(super) fn new(side: Side, class: Class, at: Cell) -> Self {
        let stats = class.stats();
        Self { side, class, stats, at, health: stats.health, moved: false, attacked: false }
    }

    pub(super) fn pos(&self) -> Pos {
        self.at.into()
    }
}

/// Something to animate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    /// A unit moved.
    Walk {
        /// Who.
        unit: usize,
        /// Its path, both ends included.
        cells: Vec<Cell>,
    },
    /// A unit struck another.
    Strike {
        /// Who struck.
        unit: usize,
        /// Who was struck.
        target: usize,
        /// The health that it lost.
        damage: u32,
    },
}

/// What a unit can still do this turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Options {
    /// The cells where it can stop, each with its cost, cheapest first.
    pub range: Vec<(Cell, f64)>,
    /// The cells that it can strike from one of those, but for walls.
    pub threat: Vec<Cell>,
    /// The foes on those cells.
    pub targets: Vec<usize>,
}

/// The outcome of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Forecast {
    /// The foe.
    pub target: usize,
    /// The health that the foe loses.
    pub damage: u32,
    /// The health that the attacker loses, if the foe lives and can reach it.
    pub counter: u32,
}

/// A journey that has not been ordered yet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Preview {
    /// The way, both ends included.
    pub cells: Vec<Cell>,
    /// Its whole cost.
    pub cost: f64,
    /// Where each turn ends.
    pub stops: Vec<Cell>,
    /// The attack at its end, if it ends in one this turn.
    pub forecast: Option<Forecast>,
}

/// The battle as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    /// The field, by rows.
    pub ground: Vec<Vec<Ground>>,
    /// The elevation of each cell, from 0 to 2, by rows.
    pub levels: Vec<Vec<i32>>,
    /// Every unit, the fallen too.
    pub units: Vec<Unit>,
    /// Whose turn it is.
    pub turn: Side,
    /// From 1. A round is a blue turn and a red one.
    pub round: u32,
    /// Whether there is a move to take back.
    pub undoable: bool,
    /// The side that is left, once the other has fallen.
    pub winner: Option<Side>,
}

impl Battle {
    /// The battle as it stands.
    pub fn view(&self) -> View {
        View {
            ground: self.land.ground.clone(),
            levels: self.land.levels.clone(),
            units: self.units.clone(),
            turn: self.turn,
            round: self.round,
            undoable: !self.history.is_empty(),
            winner: self.winner(),
        }
    }
}
