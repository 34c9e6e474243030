//! Turns refusals into Python's exceptions.

use gridway::ErrorKind;
use gridway_request::Error;
use pyo3::exceptions::{PyIndexError, PyMemoryError, PyTypeError, PyValueError};
use pyo3::prelude::*;

pub fn exception(error: impl Into<Error>) -> PyErr {
    let Error { kind, message, .. } = error.into();
    match kind {
        ErrorKind::OffMap => PyIndexError::new_err(message),
        ErrorKind::OutOfMemory => PyMemoryError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

/// Raises a refusal in Python.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Into<Error>> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(exception)
    }
}

/// A short `repr`, since the culprit may be a whole map.
pub fn brief(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let reprlib = value.py().import("reprlib")?;
    reprlib.call_method1("repr", (value,))?.extract()
}

/// The `TypeError` for an argument `name` that should have been `expected`.
pub fn wrong_type(name: &str, expected: &str, value: &Bound<'_, PyAny>) -> PyErr {
    match brief(value) {
        Ok(shown) => PyTypeError::new_err(format!("{name}: expected {expected}, got {shown}")),
        Err(error) => error,
    }
}
