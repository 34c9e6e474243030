//! The rules of four small games, written on the engine's public API alone.
//!
//! Each game is a value that takes the player's orders and gives a serializable view to draw.
//! None reads a clock: the same seed and the same orders always play the same game.

pub mod chase;
pub mod colony;
pub mod snowman;
pub mod tactics;

use std::fmt;

use gridway::{Grid, Pos};

/// A cell as the views give it: `[x, y]`.
pub type Cell = [i32; 2];

/// Why an order was not carried out. The game is as it was before the order.
#[derive(Debug)]
pub enum Error {
    /// The game's rules forbid it. The text is written for the player.
    Refused(String),
    /// The engine turned the question down, as it does for a cell off the map.
    Engine(gridway::Error),
}

/// The outcome of an order.
pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(reason) => f.write_str(reason),
            Self::Engine(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<gridway::Error> for Error {
    fn from(error: gridway::Error) -> Self {
        Self::Engine(error)
    }
}

fn refuse<T>(reason: impl Into<String>) -> Result<T> {
    Err(Error::Refused(reason.into()))
}

/// One cell of a search or a route, with its A* scores.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Scored {
    /// The cell.
    pub at: Cell,
    /// The cost of getting here.
    pub g: f64,
    /// The estimate of what is left.
    pub h: f64,
    /// `g + h`.
    pub f: f64,
}

impl From<&gridway::Score> for Scored {
    fn from(score: &gridway::Score) -> Self {
        Self { at: score.at.into(), g: score.g.as_f64(), h: score.h.as_f64(), f: score.f.as_f64() }
    }
}

fn cells<'a>(positions: impl IntoIterator<Item = &'a Pos>) -> Vec<Cell> {
    positions.into_iter().map(|&pos| pos.into()).collect()
}

/// Every position of a grid, by rows.
fn positions(grid: &Grid) -> impl Iterator<Item = Pos> + use<> {
    let width = grid.width();
    (0..grid.height()).flat_map(move |y| (0..width).map(move |x| Pos::from((x, y))))
}

/// Draws only 32-bit numbers, because drawing a `usize` gives another game in wasm than natively.
fn shuffled<T>(items: impl IntoIterator<Item = T>, rng: &mut fastrand::Rng) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_by_cached_key(|_| rng.u32(..));
    items
}
