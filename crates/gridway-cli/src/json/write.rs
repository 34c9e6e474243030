//! Writes a value as JSON.

use gridway::Pos;
use gridway_request::Value;
use serde::ser::{Serialize, Serializer};

/// Something in its JSON form. With `floors`, a cell has three coordinates.
pub struct Json<T> {
    pub of: T,
    pub floors: bool,
}

/// A JSON list of whatever the closure's iterator gives.
pub struct List<F>(pub F);

/// A whole number is written `6`, not `6.0`, so that typed readers take it as an integer.
pub struct Number(pub f64);

impl<T> Json<T> {
    fn part<U>(&self, of: U) -> Json<U> {
        Json { of, floors: self.floors }
    }
}

impl Serialize for Json<&Value> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.of {
            Value::None | Value::Record(_) => out.serialize_none(),
            Value::Flag(flag) => flag.serialize(out),
            Value::Number(number) => Number(*number).serialize(out),
            Value::Whole(number) => number.serialize(out),
            Value::Text(text) => text.serialize(out),
            Value::Cell(cell) => self.part(*cell).serialize(out),
            Value::Cells(cells) => out.collect_seq(cells.iter().map(|&cell| self.part(cell))),
            Value::CellNumbers(all) => out.collect_seq(all.iter().map(|&entry| self.part(entry))),
            Value::FloorPoint(x, y, z) if self.floors => (Number(*x), Number(*y), z).serialize(out),
            Value::FloorPoint(x, y, _) => (Number(*x), Number(*y)).serialize(out),
            Value::Pair(a, b) => (a, b).serialize(out),
            Value::Point(x, y) => (x, y).serialize(out),
            Value::Numbers(numbers) => out.collect_seq(numbers.iter().copied().map(Number)),
            Value::Integers(integers) => integers.serialize(out),
            Value::Bytes(bytes) => bytes.serialize(out),
            Value::List(items) => out.collect_seq(items.iter().map(|item| self.part(item))),
            Value::Object(object) => {
                out.collect_map(object.parts().map(|(part, value)| (part.name, self.part(value))))
            }
        }
    }
}

impl Serialize for Json<Value> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.part(&self.of).serialize(out)
    }
}

impl Serialize for Json<Pos> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Pos { x, y, z, .. } = self.of;
        if self.floors { (x, y, z).serialize(out) } else { (x, y).serialize(out) }
    }
}

impl Serialize for Json<(Pos, f64)> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (Pos { x, y, z, .. }, number) = (self.of.0, Number(self.of.1));
        if self.floors { (x, y, z, number).serialize(out) } else { (x, y, number).serialize(out) }
    }
}

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0())
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            number if number.fract() == 0.0 => out.serialize_i64(number as i64),
            number => out.serialize_f64(number),
        }
    }
}
