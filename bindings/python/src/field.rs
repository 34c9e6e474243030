//! The answer to `field`, as NumPy arrays.

use gridway::{Cost, Pos, Status};
use numpy::{IntoPyArray, PyArrayDyn, PyArrayMethods};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::IntoPyDict;

use crate::arrays::{Extent, room};
use crate::handle::Handle;
use crate::read::Any;
use crate::write::Cell;

/// For every cell, the cost of its path to the cheapest goal and the next step.
///
/// `costs` is the NumPy array, and NumPy takes the field itself for it. Later edits to the grid do
/// not change it. False when every goal is blocked.
#[pyclass(frozen, module = "gridway")]
pub struct Field {
    pub handle: Handle,
    costs: PyOnceLock<Py<PyArrayDyn<f64>>>,
    next_cells: PyOnceLock<Py<PyArrayDyn<i32>>>,
}

impl Field {
    pub fn new(handle: Handle) -> Self {
        Self { handle, costs: PyOnceLock::new(), next_cells: PyOnceLock::new() }
    }

    fn field(&self) -> &gridway::Field {
        self.handle.object().get()
    }

    fn extent(&self) -> Extent {
        let field = self.field();
        Extent {
            origin: field.origin(),
            width: field.width(),
            height: field.height(),
            floors: field.floors(),
        }
    }

    fn on_map(&self, at: &Any) -> PyResult<Pos> {
        let (at, extent) = (self.handle.reader().cell("at", at)?, self.extent());
        let off = || PyIndexError::new_err(format!("{at} is off the {extent} map"));
        extent.index(at).map(|_| at).ok_or_else(off)
    }
}

#[pymethods]
impl Field {
    /// A float64 array in the grid's shape, with `inf` where a cell is closed or cut off.
    #[getter]
    fn costs(&self, py: Python<'_>) -> PyResult<&Py<PyArrayDyn<f64>>> {
        self.costs.get_or_try_init(py, || {
            let mut costs = room(self.extent().len())?;
            let number = |cost: Option<Cost>| cost.map_or(f64::INFINITY, f64::from);
            py.detach(|| costs.extend(self.field().costs().map(number)));
            Ok(costs.into_pyarray(py).reshape(self.extent().shape())?.unbind())
        })
    }

    /// An int32 array whose `[y, x]` is the next cell. At a goal or when cut off, it is the cell
    /// just outside the map's top left corner: `(-1, -1)` unless the grid has an origin.
    #[getter]
    fn next_cells(&self, py: Python<'_>) -> PyResult<&Py<PyArrayDyn<i32>>> {
        self.next_cells.get_or_try_init(py, || {
            let (origin, axes) = (self.field().origin(), 2 + usize::from(self.handle.floors));
            let outside = Pos::new(origin.x - 1, origin.y - 1).on_floor(-1);
            let mut next = room(self.extent().len() * axes)?;
            py.detach(|| {
                for to in self.field().next_cells().map(|to| to.unwrap_or(outside)) {
                    next.extend_from_slice(&[to.x, to.y, to.z][..axes]);
                }
            });
            Ok(next
                .into_pyarray(py)
                .reshape([self.extent().shape(), vec![axes]].concat())?
                .unbind())
        })
    }

    /// The cost from one cell, or None if it is closed or cut off.
    fn cost(&self, at: &Any) -> PyResult<Option<f64>> {
        Ok(self.field().cost(self.on_map(at)?).map(f64::from))
    }

    /// The step to take from one cell, or None at a goal or when cut off.
    fn next(&self, at: &Any) -> PyResult<Option<Cell>> {
        Ok(self.field().next(self.on_map(at)?).map(|at| Cell { at, floors: self.handle.floors }))
    }

    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Any<'py>>,
        copy: Option<bool>,
    ) -> PyResult<Any<'py>> {
        let (numpy, arguments) = (py.import("numpy")?, (self.costs(py)?, dtype));
        match copy {
            None => numpy.call_method1("asarray", arguments),
            Some(copy) => {
                numpy.call_method("array", arguments, Some(&[("copy", copy)].into_py_dict(py)?))
            }
        }
    }

    fn __bool__(&self) -> bool {
        self.field().status() == Status::Found
    }

    fn __repr__(&self) -> String {
        let status = if self.__bool__() { "ok" } else { self.field().status().as_str() };
        format!("<Field {status}: {}>", self.extent())
    }
}
