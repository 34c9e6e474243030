//! Writes an answer on a tape, which stays in memory until the next one.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::VecDeque;

use gridway::Pos;
use gridway_request::{Object, Value};
use wasm_bindgen::prelude::*;

use crate::grid::RawObject;
use crate::tag;

/// A tape keeps no more numbers than this between answers.
const KEPT_CAPACITY: usize = 1 << 16;

#[derive(Default)]
struct Writer {
    tape: Vec<f64>,
    /// The texts and arrays that the tape points into.
    held: Vec<Value>,
    kept: VecDeque<Object>,
}

thread_local! {
    static ANSWER: RefCell<Writer> = RefCell::default();
}

/// Gives the address of the tape.
pub fn answer(value: Value) -> usize {
    ANSWER.with_borrow_mut(|writer| {
        writer.tape.clear();
        writer.tape.shrink_to(KEPT_CAPACITY);
        writer.held.clear();
        writer.kept.clear();
        writer.value(value);
        writer.tape.as_ptr() as usize
    })
}

/// The next of the last answer's objects that are kept.
#[wasm_bindgen]
pub fn take_object() -> Option<RawObject> {
    ANSWER.with_borrow_mut(|writer| writer.kept.pop_front().map(RawObject))
}

/// The memory that tapes lie in.
#[wasm_bindgen(unchecked_return_type = "WebAssembly.Memory")]
pub fn tape_memory() -> JsValue {
    wasm_bindgen::memory()
}

fn coordinates(cell: Pos) -> [f64; 3] {
    [cell.x, cell.y, cell.z].map(f64::from)
}

impl Writer {
    fn put(&mut self, tag: u8, numbers: &[f64]) {
        self.tape.push(tag.into());
        self.tape.extend_from_slice(numbers);
    }

    fn point_at<T>(&mut self, tag: u8, items: &[T]) {
        self.put(tag, &[items.as_ptr() as usize as f64, items.len() as f64]);
    }

    fn value(&mut self, value: Value) {
        match value {
            Value::None | Value::Record(_) => self.put(tag::NONE, &[]),
            Value::Flag(flag) => self.put(tag::FLAG, &[flag.into()]),
            Value::Number(number) => self.put(tag::NUMBER, &[number]),
            Value::Whole(number) => self.put(tag::NUMBER, &[number as f64]),
            Value::Cell(cell) => self.put(tag::CELL, &coordinates(cell)),
            Value::Cells(cells) => {
                self.put(tag::CELLS, &[cells.len() as f64]);
                for cell in cells {
                    self.tape.extend_from_slice(&coordinates(cell));
                }
            }
            Value::CellNumbers(entries) => {
                self.put(tag::CELL_NUMBERS, &[entries.len() as f64]);
                for (cell, number) in entries {
                    self.tape.extend_from_slice(&coordinates(cell));
                    self.tape.push(number);
                }
            }
            Value::Pair(a, b) => self.put(tag::POINT, &[a as f64, b as f64]),
            Value::Point(x, y) => self.put(tag::POINT, &[x, y]),
            Value::FloorPoint(x, y, z) => self.put(tag::FLOOR_POINT, &[x, y, z.into()]),
            Value::Text(Cow::Borrowed(word)) => self.point_at(tag::WORD, word.as_bytes()),
            Value::List(items) => {
                self.put(tag::LIST, &[items.len() as f64]);
                items.into_iter().for_each(|item| self.value(item));
            }
            Value::Object(object) if object.class.is_kept() => {
                self.put(tag::ASIDE, &[]);
                self.kept.push_back(object);
            }
            Value::Object(object) => {
                self.put(tag::RECORD, &[0.0]);
                let count = self.tape.len() - 1;
                for (part, value) in object.parts() {
                    self.tape[count] += 1.0;
                    self.point_at(tag::WORD, part.name.as_bytes());
                    self.value(value);
                }
            }
            Value::Text(_) | Value::Numbers(_) | Value::Integers(_) | Value::Bytes(_) => {
                match &value {
                    Value::Numbers(numbers) => self.point_at(tag::NUMBERS, numbers),
                    Value::Integers(integers) => self.point_at(tag::INTEGERS, integers),
                    Value::Bytes(bytes) => self.point_at(tag::BYTES, bytes),
                    text => self.point_at(tag::TEXT, text.text().as_bytes()),
                }
                self.held.push(value);
            }
        }
    }
}
