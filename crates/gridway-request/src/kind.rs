//! The types of the values that cross between a front end and the engine.

use std::fmt;

use crate::error::{Error, Result, quoted};
use crate::key::Form;
use crate::object::Class;
use crate::value::Value;

/// What a key takes, or a call gives.
#[derive(Clone, Copy)]
pub enum Kind {
    Nothing,
    Flag,
    Number(Span),
    Whole(Span),
    /// A number, or a word in place of one.
    NumberOr(Span, &'static [Word]),
    /// One whole number or two, whose names these are.
    OneOrTwo(Span, [&'static str; 2]),
    Text,
    /// A character, a whole number or a name.
    Terrain,
    /// A profile's name or, in C, its number.
    Profile,
    Choice(&'static Choice),
    Cell,
    Cells,
    CellOrCells,
    /// The same, but at least one.
    Goals,
    /// Cells, each followed by a number.
    CellNumbers,
    /// Two numbers in world space.
    Point,
    /// A point where a cell is 1 by 1, with its floor.
    FloorPoint,
    /// Many numbers, kept as one array in every language that has such.
    Numbers,
    Integers,
    Bytes,
    List(&'static Kind),
    /// A fixed number of values, each of its own kind.
    Tuple(&'static [Kind]),
    /// A value for each of some terrains.
    ByTerrain(&'static Kind),
    /// One value for all of some cells, or a list with one for each.
    OneOrEach(&'static Kind, &'static Kind),
    /// That, or text for a map's reader, such as a file's name.
    OrText(&'static Kind),
    /// Keys of its own, under a name for its type.
    Record(&'static str, &'static Form),
    Object(&'static Class),
    /// In an answer: that, or null.
    Maybe(&'static Kind),
    /// In an answer: that, or left out.
    Optional(&'static Kind),
}

/// The least and the greatest that a number may be.
#[derive(Clone, Copy)]
pub struct Span(pub f64, pub f64);

/// A word that may stand in place of a number.
#[derive(Clone, Copy)]
pub struct Word {
    pub name: &'static str,
    /// What stands for it in C and C#, where the value has to be a number.
    pub constant: f64,
}

/// A set of words, of which a value is one. New ones go at the end, since C numbers them.
pub struct Choice {
    pub name: &'static str,
    pub help: &'static str,
    pub words: &'static [&'static str],
}

impl Span {
    pub const ANY: Self = Self(f64::NEG_INFINITY, f64::INFINITY);
    pub const COUNT: Self = Self(0.0, u32::MAX as f64);
    pub const COST: Self = Self(0.0, 1e9);

    pub fn holds(self, number: f64) -> bool {
        (self.0..=self.1).contains(&number)
    }
}

/// Follows "a number".
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(f64::NEG_INFINITY, _) => Ok(()),
            Self(least, most) if most >= Self::COUNT.1 => write!(f, ", {least} or more"),
            Self(-1e9, 1e9) => write!(f, " from -1e9 to 1e9"),
            Self(least, 1e9) => write!(f, " from {least} to 1e9"),
            Self(least, most) => write!(f, " from {least} to {most}"),
        }
    }
}

impl Choice {
    /// Whether the words are numerals, which most languages then write as numbers.
    pub fn is_numeric(&self) -> bool {
        self.words[0].starts_with(|first: char| first.is_ascii_digit())
    }
}

impl Kind {
    pub const NUMBER: Self = Self::Number(Span::ANY);
    pub const COUNT: Self = Self::Whole(Span::COUNT);
    pub const COST: Self = Self::Number(Span::COST);
    pub const INTEGER: Self = Self::Whole(Span(i32::MIN as f64, i32::MAX as f64));
    /// Two whole numbers that name no cell of a floor.
    pub const PAIR: Self = Self::Tuple(&[Self::INTEGER, Self::INTEGER]);
    pub const REACH: Self = Self::OneOrTwo(Span::COUNT, ["min", "max"]);

    /// Completes the sentence "it must be …".
    pub fn expected(&self) -> String {
        const FLOORS: &str = " (with z after y on a map of several floors)";
        match *self {
            Self::Flag => "true or false".into(),
            Self::Number(span) => format!("a number{span}"),
            Self::Whole(span) => format!("a whole number{span}"),
            Self::NumberOr(span, words) => (words.iter())
                .fold(format!("a number{span}"), |all, word| format!("{all} or \"{}\"", word.name)),
            Self::OneOrTwo(span, [a, b]) => format!("a whole number{span}, or [{a}, {b}]"),
            Self::Text | Self::Profile => "a string".into(),
            Self::Terrain => "a terrain: a character, a whole number or a name".into(),
            Self::Choice(choice) => format!("one of {}", choice.words.join(", ")),
            Self::Cell => format!("a cell [x, y] of whole numbers{FLOORS}"),
            Self::Cells => format!("a list of cells [[x, y], …] of whole numbers{FLOORS}"),
            Self::CellOrCells | Self::Goals => {
                format!("a cell [x, y] of whole numbers{FLOORS}, or a list of cells")
            }
            Self::CellNumbers => format!("a list [[x, y, n], …] with whole x and y{FLOORS}"),
            Self::Point => "a point [x, y] of two finite numbers".into(),
            Self::FloorPoint => "a point [x, y] of finite numbers, or [x, y, z] on floors".into(),
            Self::OneOrEach(one, _) => {
                format!("{}, or a list with one for each cell", one.expected())
            }
            Self::OrText(kind) => format!("{}, or a string", kind.expected()),
            Self::Numbers => "a list of numbers".into(),
            Self::Integers => "a list of whole numbers".into(),
            Self::Bytes => "bytes".into(),
            Self::List(item) => format!("a list, each item {}", item.expected()),
            Self::Tuple([Self::Whole(span), Self::Whole(_)]) => format!("two whole numbers{span}"),
            Self::Tuple(items) => {
                let items: Vec<_> = items.iter().map(Self::expected).collect();
                format!("[{}]", items.join("; "))
            }
            Self::ByTerrain(value) => format!("an object that gives terrains {}", value.expected()),
            Self::Record(..) => "an object".into(),
            Self::Object(class) => format!("a {}", class.name),
            Self::Maybe(kind) | Self::Optional(kind) => kind.expected(),
            Self::Nothing => "nothing".into(),
        }
    }

    /// Checks a value of the right shape against its words, or its span if it is whole. The engine
    /// judges other numbers, since it knows how it rounds them.
    pub fn check(&self, name: &str, value: &Value) -> Result<()> {
        let refuse = |found: String| {
            Err(Error::bad_value(format!("{name} must be {}, not {found}", self.expected())))
        };
        match (self, value) {
            (Self::Whole(span) | Self::OneOrTwo(span, _), &Value::Whole(number))
                if !span.holds(number as f64) =>
            {
                refuse(number.to_string())
            }
            (Self::Choice(choice), Value::Text(word)) if !choice.words.contains(&&**word) => {
                refuse(quoted(word))
            }
            (Self::NumberOr(_, words), Value::Text(word))
                if words.iter().all(|known| known.name != word) =>
            {
                refuse(quoted(word))
            }
            (Self::OneOrEach(_, each), Value::List(_)) => each.check(name, value),
            (Self::OrText(kind) | Self::OneOrEach(kind, _), _) => kind.check(name, value),
            (_, &Value::Point(x, y) | &Value::FloorPoint(x, y, _))
                if !(x.is_finite() && y.is_finite()) =>
            {
                refuse(format!("[{x}, {y}]"))
            }
            (Self::OneOrTwo(..), Value::List(items)) => {
                items.iter().try_for_each(|item| self.check(name, item))
            }
            (Self::List(kind), Value::List(items)) => {
                items.iter().try_for_each(|item| kind.check(name, item))
            }
            (Self::Tuple(kinds), Value::List(items)) => {
                kinds.iter().zip(items).try_for_each(|(kind, item)| kind.check(name, item))
            }
            (Self::ByTerrain(kind), Value::List(entries)) => {
                entries.iter().try_for_each(|entry| kind.check(name, entry.item(1)))
            }
            _ => Ok(()),
        }
    }
}
