//! The plain values that cross the boundary: cells, points, scores and named choices.

use std::ffi::c_char;

use gridway::{Cost, Layout, Pos, Score, Status, Wrap};

use crate::error::GridwayCode::GRIDWAY_BAD_VALUE;
use crate::error::{Outcome, unnamed};

/// A cell: x grows to the right and y downward, from 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GridwayCell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl From<Pos> for GridwayCell {
    fn from(at: Pos) -> Self {
        Self { x: at.x, y: at.y }
    }
}

impl From<&Pos> for GridwayCell {
    fn from(at: &Pos) -> Self {
        Self::from(*at)
    }
}

impl From<GridwayCell> for Pos {
    fn from(at: GridwayCell) -> Self {
        Self::new(at.x, at.y)
    }
}

/// A cell with a cost.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GridwayCellCost {
    /// The cell.
    pub at: GridwayCell,
    /// Its cost.
    pub cost: f64,
}

impl From<(Pos, Cost)> for GridwayCellCost {
    fn from((at, cost): (Pos, Cost)) -> Self {
        Self { at: at.into(), cost: cost.as_f64() }
    }
}

pub(crate) fn or_infinity(cost: Option<Cost>) -> f64 {
    cost.map_or(f64::INFINITY, |cost| cost.as_f64())
}

/// A point, or a width and a height, in world space.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GridwayPoint {
    /// To the right of the map's left edge.
    pub x: f64,
    /// Below the map's top edge.
    pub y: f64,
}

impl GridwayPoint {
    pub(crate) fn finite(self, name: &str) -> Outcome<(f64, f64)> {
        if self.x.is_finite() && self.y.is_finite() {
            Ok((self.x, self.y))
        } else {
            Err(GRIDWAY_BAD_VALUE.because(format!("`{name}` is not finite")))
        }
    }

    pub(crate) fn cell_size(self) -> Outcome<(f64, f64)> {
        if self.x > 0.0 && self.y > 0.0 {
            self.finite("cell_size")
        } else {
            Err(GRIDWAY_BAD_VALUE.because("`cell_size` is not positive"))
        }
    }
}

impl From<(f64, f64)> for GridwayPoint {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y }
    }
}

/// A cell as A* sees it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GridwayScore {
    /// The cell.
    pub at: GridwayCell,
    /// The cost so far.
    pub g: f64,
    /// The estimate of what is left.
    pub h: f64,
    /// Their sum.
    pub f: f64,
}

impl From<&Score> for GridwayScore {
    fn from(score: &Score) -> Self {
        Self { at: score.at.into(), g: score.g.as_f64(), h: score.h.as_f64(), f: score.f.as_f64() }
    }
}

impl From<Score> for GridwayScore {
    fn from(score: Score) -> Self {
        Self::from(&score)
    }
}

/// What came of a question.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridwayStatus {
    /// A path or a route reaches the goal, or a field has one.
    GRIDWAY_FOUND = 0,
    /// With `nearest`: it ends as near to the goal as it can.
    GRIDWAY_PARTIAL = 1,
    /// Every goal is closed or holds an ally.
    GRIDWAY_GOAL_BLOCKED = 2,
    /// No path exists at any cost.
    GRIDWAY_UNREACHABLE = 3,
    /// No path exists inside `max_cost`, or none that these turns can follow.
    GRIDWAY_OVER_BUDGET = 4,
    /// A chaser took a step.
    GRIDWAY_MOVED = 5,
    /// A chaser reached its quarry.
    GRIDWAY_CAUGHT = 6,
    /// A sliced search has more to do.
    GRIDWAY_RUNNING = 7,
    /// A sliced search was overtaken by an edit.
    GRIDWAY_STALE = 8,
}

impl GridwayStatus {
    pub(crate) fn of(status: Status) -> Outcome<Self> {
        match status {
            Status::Found => Ok(Self::GRIDWAY_FOUND),
            Status::Partial => Ok(Self::GRIDWAY_PARTIAL),
            Status::GoalBlocked => Ok(Self::GRIDWAY_GOAL_BLOCKED),
            Status::Unreachable => Ok(Self::GRIDWAY_UNREACHABLE),
            Status::OverBudget => Ok(Self::GRIDWAY_OVER_BUDGET),
            _ => Err(unnamed("status")),
        }
    }
}

/// The name of a GridwayStatus, such as "goal-blocked", or "unknown". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_status_name(status: u32) -> *const c_char {
    let names = [
        c"found",
        c"partial",
        c"goal-blocked",
        c"unreachable",
        c"over-budget",
        c"moved",
        c"caught",
        c"running",
        c"stale",
    ];
    names.get(status as usize).unwrap_or(&c"unknown").as_ptr()
}

/// The shape of the cells.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum GridwayLayout {
    /// The map file's own layout, or else squares.
    GRIDWAY_LAYOUT_DEFAULT = 0,
    /// Squares.
    GRIDWAY_LAYOUT_SQUARE = 1,
    /// Hexagons, odd rows shifted right.
    GRIDWAY_LAYOUT_ODD_R = 2,
    /// Hexagons, even rows shifted right.
    GRIDWAY_LAYOUT_EVEN_R = 3,
    /// Hexagons, odd columns shifted down.
    GRIDWAY_LAYOUT_ODD_Q = 4,
    /// Hexagons, even columns shifted down.
    GRIDWAY_LAYOUT_EVEN_Q = 5,
    /// Diamonds, odd rows shifted right.
    GRIDWAY_LAYOUT_STAGGERED_ODD_R = 6,
    /// Diamonds, even rows shifted right.
    GRIDWAY_LAYOUT_STAGGERED_EVEN_R = 7,
    /// Diamonds, odd columns shifted down.
    GRIDWAY_LAYOUT_STAGGERED_ODD_Q = 8,
    /// Diamonds, even columns shifted down.
    GRIDWAY_LAYOUT_STAGGERED_EVEN_Q = 9,
}

/// By the value of `GridwayLayout`.
pub(crate) const LAYOUTS: [Option<Layout>; 10] = [
    None,
    Some(Layout::Square),
    Some(Layout::OddR),
    Some(Layout::EvenR),
    Some(Layout::OddQ),
    Some(Layout::EvenQ),
    Some(Layout::StaggeredOddR),
    Some(Layout::StaggeredEvenR),
    Some(Layout::StaggeredOddQ),
    Some(Layout::StaggeredEvenQ),
];

/// Which opposite edges of the map join.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum GridwayWrap {
    /// Neither pair.
    GRIDWAY_WRAP_NONE = 0,
    /// Left and right.
    GRIDWAY_WRAP_X = 1,
    /// Top and bottom.
    GRIDWAY_WRAP_Y = 2,
    /// Both pairs.
    GRIDWAY_WRAP_BOTH = 3,
}

/// By the value of `GridwayWrap`.
pub(crate) const WRAPS: [Wrap; 4] = [Wrap::None, Wrap::X, Wrap::Y, Wrap::Both];

/// What the C enum's `value` stands for, where `meanings` lists them from 0.
pub(crate) fn decode<T: Copy>(name: &str, value: u32, meanings: &[T]) -> Outcome<T> {
    let meaning = meanings.get(value as usize).copied();
    meaning.ok_or_else(|| {
        GRIDWAY_BAD_VALUE
            .because(format!("`{name}` is {value}, which is none of its enum's values"))
    })
}

/// The reverse of `decode`.
pub(crate) fn encode<T: PartialEq>(name: &str, meaning: T, meanings: &[T]) -> Outcome<u32> {
    let value = meanings.iter().position(|other| *other == meaning);
    value.map(|value| value as u32).ok_or_else(|| unnamed(name))
}
