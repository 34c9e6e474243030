//! A live crowd's whole run, as one question.

use super::live::Crowd;
use super::unit::{Unit, UnitStatus};
use crate::grid::Grid;
use crate::memory;
use crate::types::error::{Error, ErrorKind, Result};
use crate::types::pos::Pos;

/// The most cells that a run's paths may hold between them.
const MOST_CELLS: u64 = 1 << 27;

/// What a crowd did in [`Grid::crowd_run`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrowdRun {
    paths: Vec<Vec<Pos>>,
    statuses: Vec<UnitStatus>,
    arrivals: usize,
}

impl CrowdRun {
    /// For each unit, its cell at the start and after every tick.
    pub fn paths(&self) -> &[Vec<Pos>] {
        &self.paths
    }

    /// How each unit stood at the end.
    pub fn statuses(&self) -> &[UnitStatus] {
        &self.statuses
    }

    /// How many goals were visited.
    pub fn arrivals(&self) -> usize {
        self.arrivals
    }
}

impl Grid {
    /// Runs a [`Crowd`] of these units for some ticks. There is no frame to keep short, so it has no
    /// [work limit](Crowd::set_work_limit). Units times ticks may be at most 2^27.
    ///
    /// ```
    /// use gridway::{Grid, Unit};
    /// let grid = Grid::from_text(".....\n##.##")?;
    /// let run = grid.crowd_run([Unit::new((0, 0)).goal((4, 0)), Unit::new((4, 0)).goal((0, 0))], 12)?;
    /// assert_eq!(run.arrivals(), 2);
    /// assert_eq!(run.paths()[1][12], (0, 0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn crowd_run(
        &self,
        units: impl IntoIterator<Item: Into<Unit>>,
        ticks: u32,
    ) -> Result<CrowdRun> {
        let mut crowd = Crowd::new();
        crowd.set_work_limit(Some(u64::MAX));
        for (index, unit) in units.into_iter().enumerate() {
            crowd.add(self, unit).map_err(|error| of_unit(index, &error))?;
        }
        record(self, crowd, ticks)
    }
}

/// An error, said of one of a list of units.
pub(super) fn of_unit(index: usize, error: &Error) -> Error {
    let named = Error::new(error.kind(), format!("unit {index}: {error}"));
    error.pos().into_iter().fold(named, Error::at)
}

fn record(grid: &Grid, mut crowd: Crowd, ticks: u32) -> Result<CrowdRun> {
    let cells = crowd.len() as u64 * (u64::from(ticks) + 1);
    if cells > MOST_CELLS {
        let units = crowd.len();
        let message =
            format!("{units} units for {ticks} ticks is too long a run: the limit is 2^27 in all");
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    memory::reserve((cells as usize).saturating_mul(size_of::<Pos>()), "a crowd's paths")?;
    let length = ticks as usize + 1;
    let mut paths: Vec<Vec<Pos>> = crowd.units().map(|_| Vec::with_capacity(length)).collect();
    crowd.visit_goals(grid)?;
    let mut arrivals = 0;
    for tick in 0..=if crowd.is_empty() { 0 } else { ticks } {
        if tick > 0 {
            crowd.tick(grid)?;
        }
        arrivals += crowd.arrivals().len();
        paths.iter_mut().zip(crowd.units()).for_each(|(path, unit)| path.push(unit.at));
    }
    Ok(CrowdRun { paths, statuses: crowd.units().map(|unit| unit.status).collect(), arrivals })
}
