//! The drawing of a crowd's plan.

use anyhow::Result;
use gridway::Pos;
use gridway_formats::Map;

use super::drawing::Drawing;

impl<'a> Drawing<'a> {
    pub fn of_crowd(map: &'a Map, paths: &'a [Vec<Pos>], summary: String) -> Result<Drawing<'a>> {
        let mut drawing = Drawing::blank(map)?;
        drawing.crowd = paths;
        drawing.summary =
            vec![summary, "A disc is a unit, and the square of its colour is its goal.".into()];
        Ok(drawing)
    }
}
