//! Writes an answer as a tree of tagged values, and frees one.

use std::ptr;

use gridway_request::{Kind, Object, Value};

use crate::call::GridwayObject;
use crate::error::guard;
use crate::grid::GridwayGrid;
use crate::tagged::GridwayType::{self, *};
use crate::tagged::{GridwayPos, GridwayPosCost, GridwayValue};

fn owning<T>(tag: GridwayType, items: impl Into<Box<[T]>>) -> GridwayValue {
    let items = Box::into_raw(items.into());
    GridwayValue { items: items.cast_const().cast(), count: items.len(), ..GridwayValue::new(tag) }
}

fn number(number: f64) -> GridwayValue {
    GridwayValue { number, ..GridwayValue::new(GRIDWAY_TYPE_NUMBER) }
}

fn pair(number: f64, second: f64, z: i32) -> GridwayValue {
    let cell = GridwayPos { z, ..GridwayPos::default() };
    GridwayValue { number, second, cell, ..GridwayValue::new(GRIDWAY_TYPE_PAIR) }
}

/// A value of this kind, which was asked of `grid`.
pub(crate) fn tagged(kind: &Kind, value: Value, grid: Option<&GridwayGrid>) -> GridwayValue {
    match (*kind, value) {
        (Kind::Maybe(kind) | Kind::Optional(kind), value) => tagged(kind, value, grid),
        (_, Value::None | Value::Record(_)) => GridwayValue::new(GRIDWAY_TYPE_NONE),
        (_, Value::Flag(flag)) => number(flag.into()),
        (_, Value::Number(value)) => number(value),
        (_, Value::Whole(value)) => number(value as f64),
        (Kind::Choice(choice), Value::Text(word)) => number(
            choice.words.iter().position(|known| *known == word).map_or(-1.0, |at| at as f64),
        ),
        (_, Value::Text(text)) => {
            let string = owning(GRIDWAY_TYPE_TEXT, [text.as_bytes(), &[0]].concat());
            GridwayValue { count: text.len(), ..string }
        }
        (_, Value::Cell(at)) => {
            GridwayValue { cell: at.into(), ..GridwayValue::new(GRIDWAY_TYPE_CELL) }
        }
        (_, Value::Cells(cells)) => {
            owning(GRIDWAY_TYPE_CELLS, cells.into_iter().map(GridwayPos::from).collect::<Vec<_>>())
        }
        (_, Value::CellNumbers(entries)) => {
            let entries =
                entries.into_iter().map(|(at, cost)| GridwayPosCost { at: at.into(), cost });
            owning(GRIDWAY_TYPE_CELL_COSTS, entries.collect::<Vec<_>>())
        }
        (_, Value::Pair(first, second)) => pair(first as f64, second as f64, 0),
        (_, Value::Point(x, y)) => pair(x, y, 0),
        (_, Value::FloorPoint(x, y, z)) => pair(x, y, z),
        (_, Value::Numbers(numbers)) => owning(GRIDWAY_TYPE_NUMBERS, numbers),
        (_, Value::Integers(integers)) => owning(GRIDWAY_TYPE_INTEGERS, integers),
        (_, Value::Bytes(bytes)) => owning(GRIDWAY_TYPE_BYTES, bytes),
        (kind, Value::List(items)) => {
            let item = if let Kind::List(item) = kind { item } else { &Kind::Nothing };
            let items = items.into_iter().map(|value| tagged(item, value, grid));
            owning(GRIDWAY_TYPE_LIST, items.collect::<Vec<_>>())
        }
        (_, Value::Object(object)) if object.class.is_kept() => {
            let grid = grid.filter(|_| object.class.needs_grid()).cloned();
            let items = Box::into_raw(Box::new(GridwayObject { object, grid })).cast_const().cast();
            GridwayValue { items, ..GridwayValue::new(GRIDWAY_TYPE_OBJECT) }
        }
        (_, Value::Object(object)) => parts(&object, grid),
    }
}

/// Every declared part in its place, so that a part is found by its number.
fn parts(object: &Object, grid: Option<&GridwayGrid>) -> GridwayValue {
    let parts = object.class.parts.iter().map(|part| {
        let value = if object.shows(part) { (part.get)(object) } else { Value::None };
        tagged(&part.kind, value, grid)
    });
    owning(GRIDWAY_TYPE_LIST, parts.collect::<Vec<_>>())
}

/// Takes back what `owning` gave.
unsafe fn owned<T>(value: &GridwayValue, more: usize) -> Box<[T]> {
    unsafe {
        Box::from_raw(ptr::slice_from_raw_parts_mut(
            value.items.cast_mut().cast(),
            value.count + more,
        ))
    }
}

unsafe fn free(value: &GridwayValue) {
    // SAFETY: the value is one that `tagged` made, so its tag says what it owns.
    unsafe {
        match GridwayType::of(value.tag) {
            Some(GRIDWAY_TYPE_TEXT) => drop(owned::<u8>(value, 1)),
            Some(GRIDWAY_TYPE_CELLS) => drop(owned::<GridwayPos>(value, 0)),
            Some(GRIDWAY_TYPE_CELL_COSTS) => drop(owned::<GridwayPosCost>(value, 0)),
            Some(GRIDWAY_TYPE_NUMBERS) => drop(owned::<f64>(value, 0)),
            Some(GRIDWAY_TYPE_INTEGERS) => drop(owned::<i32>(value, 0)),
            Some(GRIDWAY_TYPE_BYTES) => drop(owned::<u8>(value, 0)),
            Some(GRIDWAY_TYPE_LIST) => owned(value, 0).iter().for_each(|item| free(item)),
            Some(GRIDWAY_TYPE_OBJECT) => {
                drop(Box::<GridwayObject>::from_raw(value.items.cast_mut().cast()))
            }
            _ => {}
        }
    }
}

/// Releases all that a call's whole answer holds, and leaves it GRIDWAY_TYPE_NONE. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_value_free(value: *mut GridwayValue) {
    if !value.is_null() {
        guard(|| {
            unsafe { free(&value.replace(GridwayValue::new(GRIDWAY_TYPE_NONE))) };
            Ok(())
        });
    }
}
