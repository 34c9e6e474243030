//! The tagged value in which a declared call's arguments, options and answers cross the boundary.

use std::ffi::{c_char, c_void};
use std::ptr;

use gridway::Pos;

/// A cell on any floor. `z` is 0 on a grid of one floor.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct GridwayPos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
    /// The floor.
    pub z: i32,
}

impl From<Pos> for GridwayPos {
    fn from(at: Pos) -> Self {
        Self { x: at.x, y: at.y, z: at.z }
    }
}

impl From<GridwayPos> for Pos {
    fn from(at: GridwayPos) -> Self {
        Self::new(at.x, at.y).on_floor(at.z)
    }
}

/// A cell on any floor, with a cost.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GridwayPosCost {
    /// The cell.
    pub at: GridwayPos,
    /// Its cost.
    pub cost: f64,
}

/// What a GridwayValue holds, and where. Later versions may add types.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridwayType {
    /// Nothing: an argument that is left out, or a part that an answer lacks.
    GRIDWAY_TYPE_NONE = 0,
    /// `number`. A switch is 0 or 1, and a choice of words is the word's place among them.
    GRIDWAY_TYPE_NUMBER = 1,
    /// `number` and `second`: two whole numbers, or a point, whose floor is `cell.z`.
    GRIDWAY_TYPE_PAIR = 2,
    /// `cell`.
    GRIDWAY_TYPE_CELL = 3,
    /// `items` is a string. In an answer, `count` is its length without the NUL.
    GRIDWAY_TYPE_TEXT = 4,
    /// `items` is `count` strings. Not in answers.
    GRIDWAY_TYPE_TEXTS = 5,
    /// `items` is `count` GridwayPos.
    GRIDWAY_TYPE_CELLS = 6,
    /// `items` is `count` GridwayPosCost.
    GRIDWAY_TYPE_CELL_COSTS = 7,
    /// `items` is `count` doubles.
    GRIDWAY_TYPE_NUMBERS = 8,
    /// `items` is `count` int32_t.
    GRIDWAY_TYPE_INTEGERS = 9,
    /// `items` is `count` bytes.
    GRIDWAY_TYPE_BYTES = 10,
    /// `items` is `count` GridwayValue: a list, a record's named keys, or an answer's parts in order.
    GRIDWAY_TYPE_LIST = 11,
    /// `items` is a GridwayObject. Only in answers.
    GRIDWAY_TYPE_OBJECT = 12,
    /// `items` is `count` GridwayPrice. Not in answers.
    GRIDWAY_TYPE_PRICES = 13,
    /// `items` is `count` GridwayTransition. Not in answers.
    GRIDWAY_TYPE_TRANSITIONS = 14,
}

impl GridwayType {
    pub(crate) fn of(number: u32) -> Option<Self> {
        use GridwayType::*;
        let all = [
            GRIDWAY_TYPE_NONE,
            GRIDWAY_TYPE_NUMBER,
            GRIDWAY_TYPE_PAIR,
            GRIDWAY_TYPE_CELL,
            GRIDWAY_TYPE_TEXT,
            GRIDWAY_TYPE_TEXTS,
            GRIDWAY_TYPE_CELLS,
            GRIDWAY_TYPE_CELL_COSTS,
            GRIDWAY_TYPE_NUMBERS,
            GRIDWAY_TYPE_INTEGERS,
            GRIDWAY_TYPE_BYTES,
            GRIDWAY_TYPE_LIST,
            GRIDWAY_TYPE_OBJECT,
            GRIDWAY_TYPE_PRICES,
            GRIDWAY_TYPE_TRANSITIONS,
        ];
        all.get(number as usize).copied()
    }
}

/// The price of a step from one terrain to another. "*" matches any.
#[repr(C)]
pub struct GridwayTransition {
    /// The terrain that the step leaves.
    pub from: *const c_char,
    /// The terrain that it enters.
    pub to: *const c_char,
    /// Its price, or GRIDWAY_WALL.
    pub price: f64,
}

/// An argument, an option or an answer. gridway_calls.h makes and reads these for you.
#[repr(C)]
pub struct GridwayValue {
    /// An option's name; otherwise NULL.
    pub name: *const c_char,
    /// A GridwayType.
    pub tag: u32,
    /// A cell.
    pub cell: GridwayPos,
    /// A number, or the first of two.
    pub number: f64,
    /// The second of two.
    pub second: f64,
    /// What a list holds.
    pub items: *const c_void,
    /// How many.
    pub count: usize,
}

impl GridwayValue {
    pub(crate) fn new(tag: GridwayType) -> Self {
        let (name, items, cell) = (ptr::null(), ptr::null(), GridwayPos::default());
        Self { name, tag: tag as u32, cell, number: 0.0, second: 0.0, items, count: 0 }
    }
}
