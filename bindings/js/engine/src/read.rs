//! Reads a request from a tape.

use std::cell::RefCell;
use std::{slice, vec};

use gridway::Pos;
use gridway_request::{Form, Kind, Object, Request, Value};
use wasm_bindgen::prelude::*;

use crate::{Result, tag};

thread_local! {
    /// The texts and arrays of the next request, in order.
    static OFFERED: RefCell<Vec<Value>> = const { RefCell::new(Vec::new()) };
}

fn offer(value: Value) {
    OFFERED.with_borrow_mut(|offered| offered.push(value));
}

#[wasm_bindgen]
pub fn offer_text(text: String) {
    offer(text.into());
}

#[wasm_bindgen]
pub fn offer_numbers(numbers: Vec<f64>) {
    offer(Value::Numbers(numbers));
}

#[wasm_bindgen]
pub fn offer_integers(integers: Vec<i32>) {
    offer(Value::Integers(integers));
}

#[wasm_bindgen]
pub fn offer_bytes(bytes: Vec<u8>) {
    offer(Value::Bytes(bytes));
}

/// The request on a tape, which holds the keys of `form`.
pub fn request(form: &Form, receiver: Option<Object>, tape: &[f64]) -> Result<Request> {
    let mut reader = Reader { tape: tape.iter(), offered: OFFERED.take().into_iter() };
    Ok(reader.record(form, Request::to(receiver))?)
}

struct Reader<'a> {
    tape: slice::Iter<'a, f64>,
    offered: vec::IntoIter<Value>,
}

impl Reader<'_> {
    fn number(&mut self) -> f64 {
        self.tape.next().copied().unwrap_or_default()
    }

    fn cell(&mut self) -> Pos {
        Pos::new(self.number() as i32, self.number() as i32).on_floor(self.number() as i32)
    }

    fn each<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.number() as usize).map(|_| read(self)).collect()
    }

    fn record(&mut self, form: &Form, mut record: Request) -> gridway_request::Result<Request> {
        for _ in 0..self.number() as usize {
            let key = form.numbered(self.number() as usize).expect("the table of calls is current");
            record.set(key, self.value(&key.kind)?)?;
        }
        Ok(record)
    }

    /// `kind` is needed only to find a record's keys.
    fn value(&mut self, kind: &Kind) -> gridway_request::Result<Value> {
        Ok(match (self.number() as u8, kind) {
            (tag::FLAG, _) => Value::Flag(self.number() != 0.0),
            (tag::NUMBER, _) => Value::Number(self.number()),
            (tag::WHOLE, _) => Value::Whole(self.number() as i64),
            (tag::CELL, _) => Value::Cell(self.cell()),
            (tag::CELLS, _) => Value::Cells(self.each(Self::cell)),
            (tag::CELL_NUMBERS, _) => {
                Value::CellNumbers(self.each(|tape| (tape.cell(), tape.number())))
            }
            (tag::POINT, _) => Value::Point(self.number(), self.number()),
            (tag::FLOOR_POINT, _) => {
                Value::FloorPoint(self.number(), self.number(), self.number() as i32)
            }
            (tag::LIST, _) => {
                let mut items = Vec::new();
                for _ in 0..self.number() as usize {
                    items.push(self.value(kind)?);
                }
                Value::List(items)
            }
            (tag::RECORD, Kind::List(Kind::Record(_, form))) => {
                self.record(form, Request::default())?.into()
            }
            (tag::ASIDE, _) => self.offered.next().unwrap_or_default(),
            _ => Value::None,
        })
    }
}
