//! Reads cells: one, a list, or those that a NumPy array of the grid's shape marks.

use gridway::Pos;
use gridway_request::Value;
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyMapping, PyTuple};

use crate::arrays::{Extent, as_array, flattened};
use crate::error::{brief, wrong_type};
use crate::read::{Any, Reader};
use crate::scalars::{entries, is_unordered, items, list, number, unpack};

impl Reader<'_> {
    fn axes(&self) -> usize {
        if self.floors { 3 } else { 2 }
    }

    fn a_cell(&self) -> &'static str {
        if self.floors {
            "a cell (x, y, z) of three integers"
        } else {
            "a cell (x, y) of two integers"
        }
    }

    /// The cell that `parts`, the items of `whole`, start with.
    fn coordinates(&self, name: &str, parts: &Bound<'_, PyTuple>, whole: &Any) -> PyResult<Pos> {
        let axis = |index| parts.get_borrowed_item(index)?.extract::<i32>();
        let floor = || if self.floors { axis(2) } else { Ok(0) };
        match axis(0).and_then(|x| Ok(Pos::new(x, axis(1)?).on_floor(floor()?))) {
            Ok(cell) => Ok(cell),
            Err(error) if error.is_instance_of::<PyOverflowError>(whole.py()) => {
                Err(PyIndexError::new_err(format!("{name}: {} is off the map", brief(whole)?)))
            }
            Err(_) => Err(wrong_type(name, self.a_cell(), whole)),
        }
    }

    pub fn cell(&self, name: &str, value: &Any) -> PyResult<Pos> {
        self.coordinates(name, &unpack(name, self.a_cell(), self.axes(), value)?, value)
    }

    /// A cell that is only looked up, so that one too far away to represent is merely absent.
    pub fn any_cell(&self, name: &str, value: &Any) -> PyResult<Pos> {
        match self.cell(name, value) {
            Err(error) if error.is_instance_of::<PyIndexError>(value.py()) => {
                Ok(Pos::new(i32::MAX, 0))
            }
            other => other,
        }
    }

    pub fn cells(&self, name: &str, value: &Any) -> PyResult<Vec<Pos>> {
        match self.masked(name, value)? {
            Some(cells) => Ok(cells),
            None => list(name, value, |cell| self.cell(name, cell)),
        }
    }

    /// One cell, or any number of them.
    pub fn cell_or_cells(&self, name: &str, value: &Any) -> PyResult<Value> {
        if let Some(cells) = self.masked(name, value)? {
            return Ok(cells.into());
        }
        let parts = match value.cast_exact::<PyTuple>() {
            Ok(tuple) => tuple.clone(),
            Err(_) => {
                let parts = items(name, "a cell (x, y) or a list of cells", value)?;
                PyTuple::new(value.py(), parts.collect::<PyResult<Vec<_>>>()?)?
            }
        };
        let is_number = |first: Any| {
            first.is_exact_instance_of::<pyo3::types::PyInt>() || first.try_iter().is_err()
        };
        if !parts.iter().next().is_some_and(is_number) {
            return parts
                .iter()
                .map(|part| self.cell(name, &part))
                .collect::<PyResult<_>>()
                .map(Value::Cells);
        }
        if parts.len() != self.axes() || is_unordered(value) {
            return Err(wrong_type(name, self.a_cell(), value));
        }
        self.coordinates(name, &parts, value).map(Value::Cell)
    }

    /// `{(x, y): n}`, `[(x, y, n), …]`, or an array with a number for every cell.
    pub fn cell_numbers(&self, name: &str, value: &Any) -> PyResult<Vec<(Pos, f64)>> {
        // A table with one row for each entry stays that, even on a map just as wide.
        let is_layer = |array: &&Bound<PyUntypedArray>| {
            array.ndim() > 2
                || (array.ndim() == 2 && array.shape()[1] != self.axes() + 1 && !array.is_empty())
        };
        if let Some(array) = as_array(value).filter(is_layer) {
            let cells = self.extent(name, array)?.cells().zip(flattened::<f64>(array)?);
            return Ok(cells.filter(|&(_, number)| number != 0.0).collect());
        }
        if !value.is_instance_of::<PyList>() && value.cast::<PyMapping>().is_ok() {
            return entries(name, value, |at, amount| {
                Ok((self.cell(name, at)?, number(name, amount)?))
            });
        }
        let expected = if self.floors { "(x, y, z, price)" } else { "(x, y, price)" };
        list(name, value, |entry| {
            let parts = unpack(name, expected, self.axes() + 1, entry)?;
            Ok((
                self.coordinates(name, &parts, entry)?,
                number(name, &parts.get_item(self.axes())?)?,
            ))
        })
    }

    /// The cells that are true, if the value is an array of booleans.
    fn masked(&self, name: &str, value: &Any) -> PyResult<Option<Vec<Pos>>> {
        let Some(mask) = as_array(value).filter(|array| array.dtype().kind() == b'b') else {
            return Ok(None);
        };
        let extent = self.extent(name, mask)?;
        let marked = value.py().import("numpy")?.call_method1("flatnonzero", (mask,))?;
        let indexes = flattened::<i64>(marked.cast()?)?;
        Ok(Some(indexes.into_iter().map(|index| extent.cell(index as usize)).collect()))
    }

    /// The grid's extent, provided that the array has its shape.
    pub fn extent(&self, name: &str, array: &Bound<'_, PyUntypedArray>) -> PyResult<Extent> {
        let Some(grid) = self.grid else { return Err(wrong_type(name, "a list of cells", array)) };
        let extent = grid.peek(array.py(), Extent::of);
        if extent.shape() == array.shape() {
            return Ok(extent);
        }
        Err(PyValueError::new_err(format!(
            "{name}: the array has shape {:?}, and the grid {:?}",
            array.shape(),
            extent.shape()
        )))
    }
}
