//! The grid and the kept answers as JavaScript holds them, and running a numbered call on them.

use gridway::{Field, Grid, Terrain};
use gridway_request::{Call, Object, calls};
use wasm_bindgen::prelude::*;

use crate::{Result, answer, request};

/// Lower than the engine's limit, so that a grid and a search of it fit WebAssembly's 4 GB.
const MAX_CELLS: u64 = 1 << 25;

const FURTHER: &[&[&Call]] = if cfg!(feature = "further") { calls::FURTHER } else { &[] };

fn numbered(mut number: usize) -> &'static Call {
    for group in calls::BASIC.iter().chain(FURTHER) {
        match group.get(number) {
            Some(call) => return call,
            None => number -= group.len(),
        }
    }
    unreachable!("an entry point has methods only for its own build's calls")
}

/// A grid held in WebAssembly memory.
#[wasm_bindgen]
pub struct RawGrid(pub(crate) Grid);

/// An answer that is kept there, such as a range.
#[wasm_bindgen]
pub struct RawObject(pub(crate) Object);

impl RawGrid {
    /// Takes a grid that is within the limit.
    pub fn new(grid: Grid) -> Result<RawGrid> {
        let cells = u64::from(grid.width()) * u64::from(grid.height()) * u64::from(grid.floors());
        if cells > MAX_CELLS {
            let message = format!("the map holds {cells} cells; the limit is {MAX_CELLS}");
            return Err(JsError::new(&message));
        }
        Ok(RawGrid(grid))
    }

    fn run(&mut self, receiver: Option<Object>, call: usize, tape: &[f64]) -> Result<usize> {
        let call = numbered(call);
        Ok(answer(call.run(&mut self.0, &mut request(&call.form, receiver, tape)?)?))
    }
}

#[wasm_bindgen]
impl RawGrid {
    /// Runs a call that makes a grid.
    pub fn make(call: usize, tape: &[f64]) -> Result<RawGrid> {
        let call = numbered(call);
        RawGrid::new(call.make(&request(&call.form, None, tape)?)?)
    }

    /// Runs `from_names`, where each of `cells` is an index into the names: strings are slow to pass.
    pub fn from_palette(cells: &[u32], tape: &[f64]) -> Result<RawGrid> {
        let request = request(&calls::FROM_NAMES.form, None, tape)?;
        let palette: Vec<Terrain> = request.get("names").texts().map(Terrain::from).collect();
        let terrain = cells.iter().map(|&index| &palette[index as usize]);
        RawGrid::new(request.grid_builder()?.from_terrain(request.get("width").count(), terrain)?)
    }

    /// Whether a cell has three coordinates.
    pub fn has_floors(&self) -> bool {
        self.0.floors() > 1
    }

    /// Runs one of the grid's calls, and gives the address of its answer.
    pub fn call(&mut self, call: usize, tape: &[f64]) -> Result<usize> {
        self.run(None, call, tape)
    }

    /// The same for a call of a kept answer that needs its grid.
    pub fn call_of(&mut self, object: &RawObject, call: usize, tape: &[f64]) -> Result<usize> {
        self.run(Some(object.0.clone()), call, tape)
    }
}

#[wasm_bindgen]
impl RawObject {
    /// Runs a call that needs no grid, and gives the address of its answer.
    pub fn call(&self, call: usize, tape: &[f64]) -> Result<usize> {
        let call = numbered(call);
        Ok(answer(call.read(&request(&call.form, Some(self.0.clone()), tape)?)?))
    }

    /// For each cell of a field, the index of its next step, or -1.
    pub fn steps(&self) -> Vec<i32> {
        let field: &Field = self.0.get();
        let (origin, width, height) = (field.origin(), field.width() as i32, field.height() as i32);
        let index =
            |to: gridway::Pos| (to.z * height + (to.y - origin.y)) * width + (to.x - origin.x);
        field.next_cells().map(|next| next.map_or(-1, index)).collect()
    }
}
