//! The colony as a JavaScript class. Its cells and workers are many, so they cross as typed arrays.

use gridway_demos::colony;
use wasm_bindgen::prelude::*;

use crate::{Result, from_js, to_js};

/// The colony on two floors.
#[wasm_bindgen]
pub struct Colony(colony::Colony);

#[wasm_bindgen]
impl Colony {
    /// A new colony.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, workers: usize) -> Result<Self> {
        Ok(Self(colony::Colony::new(seed, workers)?))
    }

    /// Changes how many workers there are.
    pub fn set_workers(&mut self, count: usize) -> Result<()> {
        Ok(self.0.set_workers(count)?)
    }

    /// Moves every worker one step.
    pub fn tick(&mut self) -> Result<()> {
        Ok(self.0.tick()?)
    }

    /// Selects the workers in `{corners, floor}`.
    pub fn select(&mut self, area: JsValue) -> Result<()> {
        self.0.select(from_js(area)?);
        Ok(())
    }

    /// Selects nobody.
    pub fn deselect(&mut self) {
        self.0.deselect();
    }

    /// Sends the selected workers to a cell.
    pub fn order(&mut self, x: i32, y: i32, floor: i32) -> Result<()> {
        Ok(self.0.order([x, y], floor)?)
    }

    /// Sends workers back to hauling.
    pub fn dismiss(&mut self) -> Result<()> {
        Ok(self.0.dismiss()?)
    }

    /// What "wall", "door", "dig" or "stairs" would cost in an area.
    pub fn quote(&self, work: JsValue, area: JsValue) -> Result<String> {
        Ok(self.0.quote(from_js(work)?, from_js(area)?)?)
    }

    /// Builds or digs.
    pub fn build(&mut self, work: JsValue, area: JsValue) -> Result<()> {
        Ok(self.0.build(from_js(work)?, from_js(area)?)?)
    }

    /// The colony as it stands.
    pub fn view(&self) -> Result<JsValue> {
        to_js(self.0.view())
    }

    /// The number of each cell's tile, by floors and rows.
    pub fn tiles(&self) -> Vec<u8> {
        self.0.tiles().iter().map(|&tile| tile as u8).collect()
    }

    /// Eight numbers for each worker: its x, y and floor, its x and y a tick ago, its load (0 for
    /// none, or 1 and the good's number), and whether it is selected and is stuck.
    pub fn figures(&self) -> Vec<u8> {
        let numbers =
            self.0.figures().flat_map(|colony::Figure { at, was, load, selected, stuck }| {
                let load = load.map_or(0, |good| 1 + good as i32);
                [at.x, at.y, at.z, was.x, was.y, load, selected.into(), stuck.into()]
            });
        numbers.map(|number| number as u8).collect()
    }
}
