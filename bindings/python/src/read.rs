//! Reads a call's arguments and keywords by their declared kinds.

use gridway_request::{Form, Key, Kind, Request, Span, Value};
use numpy::PyUntypedArrayMethods;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyMapping, PyString};

use crate::arrays::{self, as_array};
use crate::error::{OrRaise, wrong_type};
use crate::scalars::{entries, is_integer, items, list, number, terrain, text, unpack, whole};
use crate::shared::Shared;

pub type Any<'py> = Bound<'py, PyAny>;
/// What a method receives as `**options`.
pub type Given<'py> = Bound<'py, PyDict>;

/// What reading a cell depends on.
#[derive(Default)]
pub struct Reader<'a> {
    /// Whether a cell has three coordinates.
    pub floors: bool,
    /// The grid, whose shape a mask must have.
    pub grid: Option<&'a Shared>,
}

/// `from` is a word of Python's own.
fn identifier(key: &Key) -> &'static str {
    if key.name == "from" { "from_" } else { key.name }
}

impl Reader<'_> {
    /// Adds the arguments that were given, by position.
    pub fn arguments(
        &self,
        form: &Form,
        values: &[Option<&Any>],
        request: &mut Request,
    ) -> PyResult<()> {
        for (key, value) in form.arguments.iter().zip(values) {
            if let Some(value) = value {
                self.set(key, value, request)?;
            }
        }
        Ok(())
    }

    /// Adds the keywords, but for any that is `None`. An unknown one is an error, in the name of `function`.
    pub fn keywords(
        &self,
        function: &str,
        form: &Form,
        given: Option<&Given>,
        request: &mut Request,
    ) -> PyResult<()> {
        for (name, value) in given.into_iter().flatten() {
            let name =
                name.cast::<PyString>().map_err(|_| wrong_type(function, "a string", &name))?;
            let name = name.to_cow()?;
            let key = form.find(if name == "from_" { "from" } else { &name }).ok_or_else(|| {
                PyTypeError::new_err(format!(
                    "{function}() got an unexpected keyword argument '{name}'; its options are {}",
                    form.option_names()
                ))
            })?;
            if !value.is_none() {
                self.set(key, &value, request)?;
            }
        }
        Ok(())
    }

    fn set(&self, key: &'static Key, value: &Any, request: &mut Request) -> PyResult<()> {
        request.set(key, self.value(identifier(key), &key.kind, value)?).or_raise()
    }

    fn value(&self, name: &str, kind: &Kind, value: &Any) -> PyResult<Value> {
        let is_text = || value.is_instance_of::<PyString>();
        Ok(match *kind {
            Kind::Cell => self.cell(name, value)?.into(),
            Kind::Cells => self.cells(name, value)?.into(),
            Kind::CellOrCells | Kind::Goals => self.cell_or_cells(name, value)?,
            Kind::CellNumbers => Value::CellNumbers(self.cell_numbers(name, value)?),
            Kind::Flag => {
                Value::Flag(value.extract().map_err(|_| wrong_type(name, "True or False", value))?)
            }
            Kind::NumberOr(_, words) if is_text() => match text(name, value)? {
                word if words.iter().any(|known| known.name == word) => word.into(),
                word => {
                    let expected = kind.expected().replace('"', "'");
                    return Err(PyValueError::new_err(format!(
                        "{name}: expected {expected}, got '{word}'"
                    )));
                }
            },
            Kind::Number(_) | Kind::NumberOr(..) => number(name, value)?.into(),
            Kind::Whole(span) => Value::Whole(whole(name, span, value)?),
            Kind::OneOrTwo(span, _) if is_integer(value)? => {
                Value::Whole(whole(name, span, value)?)
            }
            Kind::OneOrTwo(span, [a, b]) => {
                let pair = unpack(name, &format!("an integer or ({a}, {b})"), 2, value)?;
                Value::List(list(name, &pair, |end| whole(name, span, end).map(Value::Whole))?)
            }
            Kind::Choice(choice) if choice.is_numeric() => {
                whole(name, Span::ANY, value)?.to_string().into()
            }
            Kind::OrText(kind) if !is_text() => self.value(name, kind, value)?,
            Kind::Text | Kind::Profile | Kind::Choice(_) | Kind::OrText(_) => {
                text(name, value)?.into()
            }
            Kind::Terrain => terrain(name, value)?.into(),
            Kind::Point | Kind::FloorPoint => self.point(name, kind, value)?,
            Kind::Numbers => {
                Value::Numbers(match as_array(value).filter(|array| array.ndim() > 1) {
                    Some(array) => arrays::flattened(array)?,
                    None => list(name, value, |item| number(name, item))?,
                })
            }
            Kind::Integers => Value::Integers(arrays::integers(name, value)?),
            Kind::Bytes => {
                let view = value.py().import("builtins")?.call_method1("memoryview", (value,));
                let bytes =
                    view.map_err(|_| wrong_type(name, "bytes", value))?.call_method0("tobytes")?;
                Value::Bytes(bytes.cast::<PyBytes>()?.as_bytes().to_vec())
            }
            Kind::OneOrEach(one, _) if items(name, "", value).is_err() => {
                self.value(name, one, value)?
            }
            Kind::OneOrEach(_, each) => self.value(name, each, &arrays::raveled(value)?)?,
            Kind::List(item) => {
                Value::List(list(name, value, |value| self.value(name, item, value))?)
            }
            Kind::Tuple(kinds) => {
                let parts = unpack(name, &kind.expected(), kinds.len(), value)?;
                let parts =
                    kinds.iter().zip(parts).map(|(kind, part)| self.value(name, kind, &part));
                Value::List(parts.collect::<PyResult<_>>()?)
            }
            Kind::ByTerrain(kind) => Value::List(entries(name, value, |key, value| {
                let terrain = terrain(name, key)?;
                let value = self.value(&format!("{name}['{terrain}']"), kind, value)?;
                Ok(Value::List(vec![terrain.into(), value]))
            })?),
            Kind::Record(_, form) => self.record(name, form, value)?.into(),
            _ => return Err(wrong_type(name, &kind.expected(), value)),
        })
    }

    fn point(&self, name: &str, kind: &Kind, value: &Any) -> PyResult<Value> {
        let three = self.floors && matches!(kind, Kind::FloorPoint);
        let expected = if three { "two numbers and a floor" } else { "two numbers" };
        let parts = unpack(name, expected, 2 + usize::from(three), value)?;
        let (x, y) = (number(name, &parts.get_item(0)?)?, number(name, &parts.get_item(1)?)?);
        let z =
            if three { self.value(name, &Kind::INTEGER, &parts.get_item(2)?)?.whole() } else { 0 };
        Ok(if matches!(kind, Kind::Point) {
            Value::Point(x, y)
        } else {
            Value::FloorPoint(x, y, z as i32)
        })
    }

    fn record(&self, name: &str, form: &Form, value: &Any) -> PyResult<Request> {
        let mapping = value.cast::<PyMapping>().map_err(|_| wrong_type(name, "a dict", value))?;
        let (given, mut record) = (PyDict::new(value.py()), Request::default());
        given.update(mapping)?;
        self.keywords(name, form, Some(&given), &mut record)?;
        match record.missing(form) {
            Some(key) => {
                Err(PyTypeError::new_err(format!("{name}: each one needs '{}'", identifier(key))))
            }
            None => Ok(record),
        }
    }
}
