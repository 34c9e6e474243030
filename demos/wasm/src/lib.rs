//! The games of `gridway-demos` as JavaScript classes. Each method converts, calls the method of
//! the same name, and converts back; a refused order throws an `Error`.

mod colony;

use gridway_demos::{chase, snowman, tactics};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

fn to_js(value: impl Serialize) -> Result<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// The maze game.
#[wasm_bindgen]
pub struct Chase(chase::Chase);

#[wasm_bindgen]
impl Chase {
    /// A new game.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Result<Self> {
        Ok(Self(chase::Chase::new(seed)?))
    }

    /// Turns the player "up", "down", "left" or "right".
    pub fn steer(&mut self, way: JsValue) -> Result<()> {
        self.0.steer(from_js(way)?);
        Ok(())
    }

    /// Drops a gate, if one is in hand.
    pub fn drop_gate(&mut self) -> Result<bool> {
        Ok(self.0.drop_gate()?)
    }

    /// Plays one sixtieth of a second, and gives its events.
    pub fn tick(&mut self) -> Result<JsValue> {
        to_js(self.0.tick()?)
    }

    /// The game as it stands.
    pub fn view(&self) -> Result<JsValue> {
        to_js(self.0.view())
    }
}

/// The snowfield and its snowman.
#[wasm_bindgen]
pub struct Snowfield(snowman::Snowfield);

#[wasm_bindgen]
impl Snowfield {
    /// A new field, from `{rows, columns, walls, seed, gait}`.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: JsValue) -> Result<Self> {
        Ok(Self(snowman::Snowfield::new(from_js(settings)?)?))
    }

    /// Sends the snowman to a cell.
    pub fn send(&mut self, x: i32, y: i32) -> Result<()> {
        Ok(self.0.send([x, y])?)
    }

    /// Builds a wall or takes one away.
    pub fn toggle_wall(&mut self, x: i32, y: i32) -> Result<()> {
        Ok(self.0.toggle_wall([x, y])?)
    }

    /// Changes to "four", "eight" or "any-angle".
    pub fn set_gait(&mut self, gait: JsValue) -> Result<()> {
        Ok(self.0.set_gait(from_js(gait)?)?)
    }

    /// Whether he waits for each search to be shown.
    pub fn watch(&mut self, watched: bool) -> Result<()> {
        Ok(self.0.watch(watched)?)
    }

    /// Shows more of the search.
    pub fn step_search(&mut self, expansions: usize) {
        self.0.step_search(expansions);
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f64) {
        self.0.advance(seconds);
    }

    /// The snowman as he stands.
    pub fn view(&self) -> Result<JsValue> {
        to_js(self.0.view())
    }

    /// The walls.
    pub fn walls(&self) -> Result<JsValue> {
        to_js(self.0.walls())
    }

    /// The search so far.
    pub fn search(&self) -> Result<JsValue> {
        to_js(self.0.search())
    }
}

/// The turn-based battle.
#[wasm_bindgen]
pub struct Battle(tactics::Battle);

#[wasm_bindgen]
impl Battle {
    /// A new battle.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, foes: usize) -> Result<Self> {
        Ok(Self(tactics::Battle::new(seed, foes)?))
    }

    /// A unit's range, threat and targets.
    pub fn options(&mut self, unit: usize) -> Result<JsValue> {
        to_js(self.0.options(unit)?)
    }

    /// What sending a unit to a cell would mean.
    pub fn preview(&mut self, unit: usize, x: i32, y: i32) -> Result<JsValue> {
        to_js(self.0.preview(unit, [x, y])?)
    }

    /// The cells that the red side threatens.
    pub fn danger(&mut self) -> Result<JsValue> {
        to_js(self.0.danger()?)
    }

    /// Moves or attacks, and gives the events.
    pub fn order(&mut self, unit: usize, x: i32, y: i32) -> Result<JsValue> {
        to_js(self.0.order(unit, [x, y])?)
    }

    /// Takes back the last move, and gives its unit.
    pub fn undo(&mut self) -> Result<usize> {
        Ok(self.0.undo()?)
    }

    /// Hands the turn over.
    pub fn end_turn(&mut self) -> Result<()> {
        Ok(self.0.end_turn()?)
    }

    /// Lets the computer play one unit, and gives the events.
    pub fn play_computer(&mut self) -> Result<JsValue> {
        to_js(self.0.play_computer()?)
    }

    /// The battle as it stands.
    pub fn view(&self) -> Result<JsValue> {
        to_js(self.0.view())
    }
}
