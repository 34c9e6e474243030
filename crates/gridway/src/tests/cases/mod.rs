//! A case is a map, two profiles, and a script of edits and questions. This module makes random
//! ones and shrinks those that fail.

mod dice;
mod maps;
mod scripts;
mod shrink;
mod units;

pub use dice::Dice;
pub use scripts::{mixed, plain, priced, sprawling, worldly};
pub use shrink::shrink;

use super::reference::{Ask, Barrier, Cell, Kind, Unit, World};
use crate::Wrap;

#[derive(Clone, Debug)]
pub struct Case {
    pub world: World,
    /// The default profile and a second one.
    pub units: [Unit; 2],
    pub script: Vec<Op>,
}

#[derive(Clone, Debug)]
pub enum Op {
    Set(Cell, char),
    Elevate(Cell, i32),
    Surcharge(Cell, f64),
    /// A terrain and an elevation for the rectangle between two corners, in one call.
    Fill([Cell; 2], char, i32),
    /// Resizes the map to the rectangle between two corners, and back with this terrain.
    Crop([Cell; 2], char),
    Fence(Cell, Cell, Barrier),
    Unfence(Cell, Cell),
    Link(Cell, Cell, f64, Kind),
    Unlink(Cell, Cell),
    Wrap(Wrap),
    /// A terrain's new price for one unit.
    Reprice(usize, char, Option<f64>),
    /// Replaces the second unit.
    Replace(Unit),
    Prepare(usize),
    /// Begins a preparation that a later `Install` finishes, whatever was edited between.
    Begin(usize),
    Install,
    /// Replaces the grid that is never asked by one loaded from a save of the other.
    Reload,
    /// Puts a new chaser on the map.
    Chaser {
        at: Cell,
        no_reverse: bool,
    },
    Ask(Question, Ask),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// A path, also traced, sliced and smoothed.
    Path,
    /// A path to each goal in turn, which spreads the cost of the reference's flood.
    Paths,
    Range,
    Route,
    Field,
    /// Steps, open-ground distances and sight from one cell.
    Look,
    /// A tick of the chaser, which starts from wherever it is.
    Tick,
}
