//! The calls that `gridway/lite` lacks and that JavaScript does not make as they are declared.

use gridway::{Cost, Score};
use gridway_request::answers::Watched;
use gridway_request::{Value, calls};
use wasm_bindgen::prelude::*;

use crate::grid::RawGrid;
use crate::{Result, answer, request};

#[wasm_bindgen]
impl RawGrid {
    /// An independent grid.
    pub fn copy(&self) -> RawGrid {
        RawGrid(self.0.clone())
    }

    /// Runs `view` into a mask, which is copied in and out.
    pub fn view_into(&self, tape: &[f64], mask: &mut [u8]) -> Result<()> {
        Ok(request(&calls::VIEW.form, None, tape)?.view_into(&self.0, mask)?)
    }

    /// A trace's path, and then its events' x and y, floors, kinds, g, h and f.
    pub fn trace(&self, tape: &[f64]) -> Result<usize> {
        let trace = calls::TRACE.ask(&self.0, &mut request(&calls::TRACE.form, None, tape)?)?;
        let trace: &Watched = trace.object().expect("a trace is an object").get();
        let scores = || trace.events().map(|(_, score)| score);
        let column = |part: fn(Score) -> Cost| scores().map(part).collect::<Vec<_>>().into();
        Ok(answer(Value::List(vec![
            trace.path.clone().into(),
            Value::Integers(scores().flat_map(|score| [score.at.x, score.at.y]).collect()),
            Value::Integers(scores().map(|score| score.at.z).collect()),
            Value::Bytes(trace.events().map(|(closed, _)| closed.into()).collect()),
            column(|score| score.g),
            column(|score| score.h),
            column(|score| score.f),
        ])))
    }
}
