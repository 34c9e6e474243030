//! Builds grids from anything that NumPy takes for an array indexed `[y, x]` or `[z, y, x]`.

use gridway::{Grid, GridBuilder, MAX_CELLS, MAX_SIDE};
use numpy::{
    Element, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::error::{OrRaise, wrong_type};
use crate::read::Any;
use crate::scalars;

/// An array of a size that a grid may have. Nothing has been copied yet.
struct Table<'py> {
    array: Bound<'py, PyUntypedArray>,
    width: u32,
    /// The length of the first of three dimensions.
    floors: Option<u32>,
}

impl<'py> Table<'py> {
    fn new(name: &str, value: &Any<'py>) -> PyResult<Self> {
        let numpy = value.py().import("numpy")?;
        // `asarray` would drop the mask and read the values hidden under it.
        if numpy.getattr("ma")?.call_method1("is_masked", (value,))?.is_truthy()? {
            return Err(PyValueError::new_err(format!(
                "{name}: some cells are masked; say what they hold with array.filled(value)"
            )));
        }
        let array = numpy.call_method1("asarray", (value,))?.cast_into::<PyUntypedArray>()?;
        match *array.shape() {
            [] => Err(wrong_type(name, "a two-dimensional array", value)),
            [_, _] | [_, _, _] if array.is_empty() => {
                Err(PyValueError::new_err(format!("{name}: the array is empty")))
            }
            [height, width] | [_, height, width]
                if height.max(width) > MAX_SIDE as usize || array.len() as u64 > MAX_CELLS =>
            {
                Err(PyValueError::new_err(format!(
                    "{name}: {width} x {height} is too large; the limits are {MAX_SIDE} cells a side and {MAX_CELLS} in all"
                )))
            }
            [_, width] => Ok(Self { width: width as u32, floors: None, array }),
            [floors, _, width] => {
                Ok(Self { width: width as u32, floors: Some(floors as u32), array })
            }
            _ => Err(PyValueError::new_err(format!(
                "{name}: expected two dimensions, indexed [y, x], or three for floors, got shape {}",
                array.getattr("shape")?
            ))),
        }
    }

    /// An aligned copy by rows, which no other thread can write to.
    fn copy<T: Element>(&self) -> PyResult<PyReadonlyArrayDyn<'py, T>> {
        let copy = self.array.call_method1("astype", (T::get_dtype(self.array.py()), "C"))?;
        Ok(copy.cast_into::<PyArrayDyn<T>>()?.readonly())
    }

    /// Runs `build` on the values, by rows, without the GIL.
    fn build<T: Element + Sync>(
        &self,
        build: impl FnOnce(&[T]) -> Result<Grid, gridway::Error> + Send,
    ) -> PyResult<Grid> {
        let copy = self.copy()?;
        let values = copy.as_slice()?;
        self.array.py().detach(|| build(values)).or_raise()
    }

    /// Whether every value converts to an `i64` exactly, as in a float array from `np.zeros`.
    fn fits_i64(&self) -> PyResult<bool> {
        let dtype = self.array.dtype();
        Ok(match (dtype.kind(), dtype.itemsize()) {
            (b'b' | b'i', _) | (b'u', ..8) => true,
            (b'u' | b'f', ..=8) => {
                let whole = |value: &f64| value.fract() == 0.0 && value.abs() < i64::MAX as f64;
                self.copy()?.as_slice()?.iter().all(whole)
            }
            _ => false,
        })
    }

    /// Reads each element as a Python object.
    fn each<T>(
        &self,
        name: &str,
        read: impl Fn(&str, &Any<'py>) -> PyResult<T>,
    ) -> PyResult<Vec<T>> {
        let width = self.width as usize;
        let elements = self.array.getattr("flat")?.try_iter()?.enumerate();
        elements
            .map(|(index, element)| {
                let element = element?;
                // Only an error needs the place, so only then is it written out.
                read(name, &element).or_else(|_| {
                    read(&format!("{name} at ({}, {})", index % width, index / width), &element)
                })
            })
            .collect()
    }

    fn wrong_dtype(&self, name: &str, expected: &str) -> PyErr {
        PyTypeError::new_err(format!(
            "{name}: expected {expected}, got dtype {}",
            self.array.dtype()
        ))
    }
}

pub fn from_costs(builder: GridBuilder, costs: &Any) -> PyResult<Grid> {
    let table = Table::new("array", costs)?;
    let (width, builder) =
        (table.width, table.floors.into_iter().fold(builder, GridBuilder::floors));
    match table.array.dtype().kind() {
        b'b' | b'i' | b'u' | b'f' => {
            table.build(|prices: &[f64]| builder.from_costs(width, prices.iter().copied()))
        }
        b'O' => builder.from_costs(width, table.each("array", scalars::number)?).or_raise(),
        _ => Err(table.wrong_dtype("array", "real numbers or booleans")),
    }
}

pub fn from_terrain(builder: GridBuilder, ids: &Any) -> PyResult<Grid> {
    let table = Table::new("ids", ids)?;
    let (width, builder) =
        (table.width, table.floors.into_iter().fold(builder, GridBuilder::floors));
    if table.fits_i64()? {
        return table.build(|ids: &[i64]| builder.from_terrain(width, ids.iter().copied()));
    }
    match table.array.dtype().kind() {
        b'u' | b'f' | b'U' | b'T' | b'O' => {
            let terrain = table.each("ids", scalars::terrain)?;
            ids.py().detach(|| builder.from_terrain(width, terrain)).or_raise()
        }
        _ => Err(table.wrong_dtype("ids", "whole numbers, booleans or strings")),
    }
}
