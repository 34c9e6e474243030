//! NumPy arrays that hold something of each cell of a grid.

use std::fmt;

use gridway::{Grid, Pos};
use numpy::{
    Element, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::error::wrong_type;
use crate::read::Any;

/// Where a grid's cells are in such an array: by floors, then by rows, counted from its origin.
#[derive(Clone, Copy)]
pub struct Extent {
    pub origin: Pos,
    pub width: u32,
    pub height: u32,
    pub floors: u32,
}

impl Extent {
    pub fn of(grid: &Grid) -> Self {
        Self {
            origin: grid.origin(),
            width: grid.width(),
            height: grid.height(),
            floors: grid.floors(),
        }
    }

    pub fn len(&self) -> usize {
        self.shape().iter().product()
    }

    pub fn shape(&self) -> Vec<usize> {
        [self.floors, self.height, self.width][usize::from(self.floors == 1)..]
            .iter()
            .map(|&side| side as usize)
            .collect()
    }

    pub fn index(&self, cell: Pos) -> Option<usize> {
        let inside = |at: i32, first: i32, side: u32| {
            u32::try_from(i64::from(at) - i64::from(first))
                .ok()
                .filter(|&at| at < side)
                .map(|at| at as usize)
        };
        let (x, y) = (
            inside(cell.x, self.origin.x, self.width)?,
            inside(cell.y, self.origin.y, self.height)?,
        );
        Some((inside(cell.z, 0, self.floors)? * self.height as usize + y) * self.width as usize + x)
    }

    pub fn cell(&self, index: usize) -> Pos {
        let (width, height) = (self.width as usize, self.height as usize);
        let (x, y, z) = (index % width, index / width % height, index / width / height);
        Pos::new(self.origin.x + x as i32, self.origin.y + y as i32).on_floor(z as i32)
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (0..self.len()).map(move |index| self.cell(index))
    }

    /// Refuses an array whose rows are not the grid's, as when it is indexed `[x, y]`.
    pub fn check_layer(&self, name: &str, value: &Any) -> PyResult<()> {
        let shape: Vec<usize> =
            value.py().import("numpy")?.call_method1("shape", (value,))?.extract()?;
        match shape[..] {
            [_, .., columns] if columns != self.width as usize => Err(PyValueError::new_err(
                format!("{name}: the array has shape {shape:?}, and the grid {:?}", self.shape()),
            )),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.width, self.height)?;
        if self.floors > 1 { write!(f, " x {}", self.floors) } else { Ok(()) }
    }
}

/// The value, if it is a NumPy array. Lists and tuples are told without importing NumPy.
pub fn as_array<'a, 'py>(value: &'a Any<'py>) -> Option<&'a Bound<'py, PyUntypedArray>> {
    let plain = value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>();
    if plain { None } else { value.cast().ok() }
}

/// An array's elements, by rows.
pub fn flattened<T: Element + Clone>(array: &Bound<'_, PyUntypedArray>) -> PyResult<Vec<T>> {
    let copy = array.call_method1("astype", (T::get_dtype(array.py()), "C"))?;
    Ok(copy.cast_into::<PyArrayDyn<T>>()?.to_vec()?)
}

/// The items of nested lists or of an array, by rows.
pub fn raveled<'py>(value: &Any<'py>) -> PyResult<Any<'py>> {
    let numpy = value.py().import("numpy")?;
    // As objects, terrains and the word "wall" stay what they are beside numbers.
    let dtype = if as_array(value).is_some() { None } else { Some("O") };
    numpy.call_method1("asarray", (value, dtype))?.call_method0("ravel")
}

/// Whole numbers in any shape, by rows. They may be held as floats, as from `np.zeros`.
pub fn integers(name: &str, value: &Any) -> PyResult<Vec<i32>> {
    let array = value
        .py()
        .import("numpy")?
        .call_method1("asarray", (value,))?
        .cast_into::<PyUntypedArray>()?;
    if array.ndim() == 0 || !b"biufO".contains(&array.dtype().kind()) {
        return Err(wrong_type(name, "an array of whole numbers", value));
    }
    let whole = |number: f64| match number as i32 {
        whole if f64::from(whole) == number => Ok(whole),
        _ => Err(PyValueError::new_err(format!("{name}: {number} is not a whole number in range"))),
    };
    flattened(&array)?.into_iter().map(whole).collect()
}

/// An empty list with room for so many items, or a `MemoryError`.
pub fn room<T>(items: usize) -> PyResult<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(items).map_err(|error| PyMemoryError::new_err(error.to_string()))?;
    Ok(list)
}
