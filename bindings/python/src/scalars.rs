//! Reads Python's numbers, names and sequences. Each reader takes the argument's name for its errors.

use gridway_request::Span;
use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFrozenSet, PyIterator, PyMapping, PySet, PyString, PyTuple};

use crate::error::{brief, wrong_type};
use crate::read::Any;

/// Extracts a number, keeping "too large" apart from "not a number".
fn numeric<'py, T: FromPyObjectOwned<'py>>(
    name: &str,
    expected: &str,
    value: &Any<'py>,
) -> PyResult<T> {
    match value.extract::<T>().map_err(Into::<PyErr>::into) {
        Ok(number) => Ok(number),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(PyValueError::new_err(format!("{name}: {} is out of range", brief(value)?)))
        }
        Err(_) => Err(wrong_type(name, expected, value)),
    }
}

pub fn number(name: &str, value: &Any) -> PyResult<f64> {
    numeric(name, "a number", value)
}

pub fn whole(name: &str, span: Span, value: &Any) -> PyResult<i64> {
    match numeric(name, "an integer", value)? {
        number if span.holds(number as f64) => Ok(number),
        number => Err(PyValueError::new_err(format!(
            "{name}: {number} is out of range; it must be a whole number{span}"
        ))),
    }
}

pub fn text(name: &str, value: &Any) -> PyResult<String> {
    let string = value.cast::<PyString>().map_err(|_| wrong_type(name, "a string", value))?;
    Ok(string.to_cow()?.into_owned())
}

pub fn is_integer(value: &Any) -> PyResult<bool> {
    // An array has `__index__` too, but unlike a scalar it has a length.
    let py = value.py();
    Ok(value.hasattr(intern!(py, "__index__"))? && !value.hasattr(intern!(py, "__len__"))?)
}

/// A name, or a whole number of any type: `7`, `7.0` and `"7"` are one terrain, and `True` is 1.
pub fn terrain(name: &str, value: &Any) -> PyResult<String> {
    if value.is_instance_of::<PyString>() {
        return text(name, value);
    }
    if let Ok(id) = value.extract::<i64>() {
        return Ok(id.to_string());
    }
    if is_integer(value)? {
        return Ok(value.call_method0("__index__")?.to_string());
    }
    let id: f64 = numeric(name, "a terrain (a string or an integer)", value)?;
    if id.fract() == 0.0 {
        // Adding zero turns -0 into 0.
        Ok(format!("{:.0}", id + 0.0))
    } else {
        Err(PyValueError::new_err(format!(
            "{name}: a terrain is a string or a whole number, not {id}"
        )))
    }
}

/// Iterates over anything but text, whose characters are never what the caller meant.
pub fn items<'py>(
    name: &str,
    expected: &str,
    value: &Any<'py>,
) -> PyResult<Bound<'py, PyIterator>> {
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    let iterator = value.try_iter().ok().filter(|_| !is_text);
    iterator.ok_or_else(|| wrong_type(name, expected, value))
}

/// Reads every item of a list, a set, an array or any other iterable.
pub fn list<'py, T>(
    name: &str,
    value: &Any<'py>,
    read: impl Fn(&Any<'py>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    items(name, "a list", value)?.map(|item| read(&item?)).collect()
}

pub fn is_unordered(value: &Any) -> bool {
    value.is_instance_of::<PySet>()
        || value.is_instance_of::<PyFrozenSet>()
        || value.is_instance_of::<PyDict>()
}

/// Exactly `count` items, in order.
pub fn unpack<'py>(
    name: &str,
    expected: &str,
    count: usize,
    value: &Any<'py>,
) -> PyResult<Bound<'py, PyTuple>> {
    let parts = match value.cast_exact::<PyTuple>() {
        Ok(tuple) => tuple.clone(),
        Err(_) if is_unordered(value) => return Err(wrong_type(name, expected, value)),
        Err(_) => {
            let parts = items(name, expected, value)?.take(count + 1);
            PyTuple::new(value.py(), parts.collect::<PyResult<Vec<_>>>()?)?
        }
    };
    if parts.len() == count { Ok(parts) } else { Err(wrong_type(name, expected, value)) }
}

/// Reads every key and value of a mapping.
pub fn entries<'py, T>(
    name: &str,
    value: &Any<'py>,
    read: impl Fn(&Any<'py>, &Any<'py>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mapping = value.cast::<PyMapping>().map_err(|_| wrong_type(name, "a dict", value))?;
    let pairs = mapping.items()?.into_iter().map(|item| item.extract::<(Any, Any)>());
    pairs.map(|pair| pair.and_then(|(key, value)| read(&key, &value))).collect()
}
