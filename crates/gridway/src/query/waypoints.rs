//! A path for a unit that moves freely: its waypoints, and the track through them.

use super::path::Path;
use super::track::Track;
use crate::profile::board::Steps;
use crate::search::smooth::Glider;
use crate::types::cost;
use crate::types::error::Result;
use crate::types::point::Point;
use crate::types::pos::Pos;

/// What a question says about waypoints.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Smoothing {
    pub wanted: bool,
    pub radius: f64,
}

impl Smoothing {
    /// None if no waypoints are wanted.
    #[inline]
    pub fn check(self) -> Result<Option<Self>> {
        match (0.0..=0.5).contains(&self.radius) {
            true => Ok(self.wanted.then_some(self)),
            false => Err(cost::outside("radius", "0 and 0.5", self.radius)),
        }
    }
}

impl Path {
    pub(super) fn add_waypoints(&mut self, steps: Steps, Smoothing { radius, .. }: Smoothing) {
        let cells = Vec::from_iter(self.cells().iter().map(|&pos| self.shape.index(pos)));
        let kept = Glider { steps, radius, taper: 0.0 }.waypoints(&cells);
        self.waypoints = Some(kept.into_iter().map(|index| self.cells()[index]).collect());
    }

    /// The path in world space, to be followed by distance: through the centres of its waypoints if it
    /// has them, and otherwise of its cells. `cell` is as in [`Layout::center`](crate::Layout::center).
    ///
    /// ```
    /// let track = gridway::Grid::from_text("...")?.path((0, 0), (2, 0))?.track((16.0, 16.0));
    /// assert_eq!((track.length(), track.at(4.0).unwrap().x), (32.0, 12.0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn track(&self, cell: (f64, f64)) -> Track {
        let (shape, cells) = (&self.shape, self.cells());
        let layout = shape.dimensions().layout;
        let jumps = |from: Pos, to: Pos| {
            let (from, to) = (shape.to_local(from), shape.to_local(to));
            !(0..shape.dirs().len()).any(|dir| shape.beside(from, dir) == to)
        };
        let mut waypoints = self.waypoints().unwrap_or(cells).iter().peekable();
        let kept = (0..cells.len()).filter(|&index| waypoints.next_if_eq(&&cells[index]).is_some());
        Track::through(kept.map(|index| {
            let (x, y) = layout.center(cells[index], cell);
            (
                Point::new(x, y).on_floor(cells[index].z),
                index > 0 && jumps(cells[index - 1], cells[index]),
            )
        }))
    }
}
