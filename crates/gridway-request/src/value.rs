//! A value on its way to the engine or back.

use std::borrow::Cow;
use std::str::FromStr;

use gridway::{Cost, Point, Pos, Reach};

use crate::error::{Error, Result};
use crate::object::Object;
use crate::request::Request;

/// A value of some [`Kind`](crate::Kind). A front end gives each key the shape that its kind names,
/// so reading one cannot fail: a value that was not given reads as false, zero or empty.
#[derive(Clone, Default)]
pub enum Value {
    #[default]
    None,
    Flag(bool),
    Number(f64),
    Whole(i64),
    Text(Cow<'static, str>),
    Cell(Pos),
    Cells(Vec<Pos>),
    CellNumbers(Vec<(Pos, f64)>),
    /// In an answer, two whole numbers.
    Pair(i64, i64),
    Point(f64, f64),
    FloorPoint(f64, f64, i32),
    Numbers(Vec<f64>),
    Integers(Vec<i32>),
    Bytes(Vec<u8>),
    /// Also a tuple, two whole numbers, and values by terrain as pairs.
    List(Vec<Value>),
    Record(Box<Request>),
    Object(Object),
}

impl Value {
    pub fn list(items: impl IntoIterator<Item: Into<Value>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn given(&self) -> Option<&Self> {
        (!matches!(self, Self::None)).then_some(self)
    }

    pub fn flag(&self) -> bool {
        matches!(self, Self::Flag(true))
    }

    pub fn number(&self) -> f64 {
        match *self {
            Self::Number(number) => number,
            Self::Whole(number) => number as f64,
            _ => 0.0,
        }
    }

    pub fn whole(&self) -> i64 {
        if let Self::Whole(number) = *self { number } else { 0 }
    }

    /// A whole number whose span fits a `u32`.
    pub fn count(&self) -> u32 {
        self.whole() as u32
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// The engine's value for a word, such as a layout.
    pub fn parse<T: FromStr<Err: Into<Error>>>(&self) -> Result<T> {
        self.text().parse().map_err(Into::into)
    }

    pub fn cell(&self) -> Pos {
        self.cells().first().copied().unwrap_or_default()
    }

    pub fn cells(&self) -> &[Pos] {
        match self {
            Self::Cell(cell) => std::slice::from_ref(cell),
            Self::Cells(cells) => cells,
            _ => &[],
        }
    }

    pub fn cell_numbers(&self) -> &[(Pos, f64)] {
        if let Self::CellNumbers(entries) = self { entries } else { &[] }
    }

    pub fn point(&self) -> (f64, f64) {
        if let Self::Point(x, y) = *self { (x, y) } else { (0.0, 0.0) }
    }

    pub fn numbers(&self) -> &[f64] {
        if let Self::Numbers(numbers) = self { numbers } else { &[] }
    }

    pub fn integers(&self) -> &[i32] {
        if let Self::Integers(integers) = self { integers } else { &[] }
    }

    pub fn bytes(&self) -> &[u8] {
        if let Self::Bytes(bytes) = self { bytes } else { &[] }
    }

    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn item(&self, index: usize) -> &Value {
        self.items().get(index).unwrap_or(&NONE)
    }

    /// How many items there are, if it is any kind of list.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Numbers(numbers) => Some(numbers.len()),
            Self::Integers(integers) => Some(integers.len()),
            Self::List(items) => Some(items.len()),
            _ => None,
        }
    }

    /// An item of such a list.
    pub fn nth(&self, index: usize) -> Cow<'_, Value> {
        match self {
            Self::Numbers(numbers) => Cow::Owned(numbers[index].into()),
            Self::Integers(integers) => Cow::Owned(integers[index].into()),
            _ => Cow::Borrowed(self.item(index)),
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.items().iter().map(Self::text)
    }

    pub fn records(&self) -> impl Iterator<Item = &Request> {
        self.items().iter().filter_map(|item| match item {
            Self::Record(record) => Some(&**record),
            _ => None,
        })
    }

    pub fn object(&self) -> Option<&Object> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    pub fn pair(&self) -> (i32, i32) {
        (self.item(0).whole() as i32, self.item(1).whole() as i32)
    }

    /// `n` steps are 0 to n.
    pub fn reach(&self) -> Reach {
        match self.items() {
            [min, max] => [min.count(), max.count()].into(),
            _ => self.count().into(),
        }
    }
}

pub(crate) static NONE: Value = Value::None;

macro_rules! conversions {
    ($($source:ty => |$given:pat_param| $value:expr;)*) => {$(
        impl From<$source> for Value {
            fn from($given: $source) -> Self {
                $value
            }
        }
    )*};
}

conversions! {
    () => |_| Self::None;
    bool => |flag| Self::Flag(flag);
    f64 => |number| Self::Number(number);
    Cost => |cost| Self::Number(cost.as_f64());
    i32 => |number| Self::Whole(number.into());
    u32 => |number| Self::Whole(number.into());
    u64 => |number| Self::Whole(number as i64);
    usize => |number| Self::Whole(number as i64);
    &'static str => |word| Self::Text(word.into());
    String => |text| Self::Text(text.into());
    Pos => |cell| Self::Cell(cell);
    &[Pos] => |cells| Self::Cells(cells.to_vec());
    Vec<Pos> => |cells| Self::Cells(cells);
    Vec<(Pos, Cost)> => |entries| {
        Self::CellNumbers(entries.into_iter().map(|(cell, cost)| (cell, cost.as_f64())).collect())
    };
    (f64, f64) => |(x, y)| Self::Point(x, y);
    (i32, i32) => |(a, b)| Self::Pair(a.into(), b.into());
    Point => |point| Self::FloorPoint(point.x, point.y, point.z);
    (u32, u32) => |(a, b)| Self::Pair(a.into(), b.into());
    Vec<Cost> => |costs| Self::Numbers(costs.into_iter().map(Cost::as_f64).collect());
    Request => |record| Self::Record(Box::new(record));
    Object => |object| Self::Object(object);
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}
