//! Goals checked against the map, each kept once for all the units that have it.

use rustc_hash::FxHashMap;

use super::seats::Seats;
use super::slab::Slab;
use crate::cells::area::Area;
use crate::cells::shape::Cell;
use crate::crowd::NONE;
use crate::grid::Grid;
use crate::profile::builder::ProfileId;
use crate::profile::view::View;
use crate::query::goal::Goal;
use crate::sorting::SortSmall;
use crate::types::cost::UNLIMITED;
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;
use crate::types::reach::Reach;

/// Where units of one profile may arrive.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::crowd) struct Target {
    pub profile: ProfileId,
    /// Sorted, without repeats.
    pub cells: Vec<Cell>,
    pub within: Option<Reach>,
}

impl Target {
    pub fn new(grid: &Grid, profile: ProfileId, goal: &Goal) -> Result<Self> {
        let shape = grid.world(profile)?.cells.shape;
        let checked = goal.aim(&shape)?;
        if checked.nearest || checked.max_cost != UNLIMITED {
            return Err(Error::bad_value("a goal in a crowd cannot have `nearest` or `max_cost`"));
        }
        let cells = checked.goals.iter().map(|&goal| shape.check(goal, "goal"));
        let mut cells = cells.collect::<Result<Vec<_>>>()?;
        cells.sort_small();
        cells.dedup();
        Ok(Self { profile, cells, within: checked.within })
    }

    pub fn only(profile: ProfileId, cell: Cell) -> Self {
        Self { profile, cells: vec![cell], within: None }
    }

    /// The one position at which a unit arrives, if there is just one.
    pub fn single(&self) -> Option<Cell> {
        (self.cells.len() == 1 && self.within.is_none()).then(|| self.cells[0])
    }

    /// Whether a unit at this position has arrived.
    pub fn holds(&self, view: &View, position: Cell) -> bool {
        match self.within {
            None => self.cells.binary_search(&position).is_ok(),
            Some(reach) => self.cells.iter().any(|&goal| in_reach(view, position, goal, reach)),
        }
    }

    /// The positions at which a unit may arrive come in this many rows, so that a wide target can be
    /// listed a little at a time.
    pub fn rows(&self, view: &View) -> u64 {
        let first = self.cells.first().map(|&goal| self.surroundings(view, goal));
        self.cells.len() as u64 * first.map_or(0, |area| area.height as u64)
    }

    /// Calls `visit` for each open position of one row, and gives the number that it looked at.
    pub fn each_in_row(&self, view: &View, row: u64, mut visit: impl FnMut(Cell)) -> u64 {
        let (board, count) = (&view.board, self.cells.len() as u64);
        let goal = self.cells[(row % count) as usize];
        let area = self.surroundings(view, goal);
        let line = Area { y: area.y + (row / count) as i32, height: 1, ..area };
        for cell in line.positions().filter_map(|pos| board.shape.resolve(pos)) {
            if board.steps().word(cell).is_open()
                && self.within.is_none_or(|reach| in_reach(view, cell, goal, reach))
            {
                visit(cell);
            }
        }
        area.width as u64
    }

    /// A rectangle, of one size for every goal, that holds each position in reach of this one.
    fn surroundings(&self, view: &View, goal: Cell) -> Area {
        let shape = &view.board.shape;
        let Pos { x, y, z } = shape.pos(goal);
        let Some(reach) = self.within else { return Area { x, y, z, width: 1, height: 1 } };
        let far = reach.max as i32 * shape.step_span();
        let span = |at: i32, side: i32, length: i32| match 2 * far + side {
            wide if wide >= length => (0, length),
            wide => (at - far - side + 1, wide),
        };
        let (x, width) = span(x, view.size().width, shape.width);
        let (y, height) = span(y, view.size().height, shape.height);
        Area { x, y, z, width, height }
    }
}

fn in_reach(view: &View, position: Cell, goal: Cell, reach: Reach) -> bool {
    let (shape, metric) = (&view.board.shape, view.board.step_metric());
    let goal = shape.pos(goal);
    let mut place = shape.place(position, view.size()).map(|cell| shape.pos(cell));
    place.any(|pos| (reach.min.into()..=reach.max.into()).contains(&metric.between(pos, goal)))
}

/// A target, with what its units share.
#[derive(Clone, Default)]
pub(super) struct Party {
    pub target: Target,
    /// How many times units name it: as a goal now or later, or as the place to go back to.
    pub mentions: u32,
    /// How many have it as their present goal.
    pub members: u32,
    /// The latest guide to it that another unit may join.
    pub guide: Option<u32>,
    pub seats: Option<Box<Seats>>,
}

#[derive(Clone, Default)]
pub(super) struct Parties {
    pub all: Slab<Party>,
    by_target: FxHashMap<Target, u32>,
}

impl Parties {
    /// The party for a target, with one more mention.
    pub fn join(&mut self, target: Target) -> u32 {
        let party = self.by_target.get(&target).copied().unwrap_or_else(|| {
            let party = self.all.insert(Party { target: target.clone(), ..Party::default() });
            self.by_target.insert(target, party);
            party
        });
        self.all[party].mentions += 1;
        party
    }

    /// Takes back a mention, if `party` is one.
    pub fn leave(&mut self, party: u32) {
        if party == NONE {
            return;
        }
        self.all[party].mentions -= 1;
        if self.all[party].mentions == 0 {
            self.by_target.remove(&self.all.remove(party).target);
        }
    }
}
