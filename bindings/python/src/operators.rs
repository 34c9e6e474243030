//! What paths, routes, ranges and pursuits have in Python alone: truth, membership, arrays and `repr`.

use gridway::Pos;
use gridway_request::calls;
use numpy::{IntoPyArray, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList};

use crate::arrays::{Extent, room};
use crate::error::{OrRaise, wrong_type};
use crate::generated::{Path, Pursuit, Range, Route};
use crate::grid::Grid;
use crate::handle::Handle;
use crate::read::{Any, Given};
use crate::scalars::list;
use crate::write::Cell;

#[pymethods]
impl Path {
    fn __bool__(&self) -> bool {
        self.handle.object().get::<gridway::Path>().cost().is_some()
    }

    fn __repr__(&self) -> String {
        let path: &gridway::Path = self.handle.object().get();
        match path.cost() {
            Some(cost) => {
                format!("<Path {}: cost {cost}, {} cells>", path.status(), path.cells().len())
            }
            None => format!("<Path {}>", path.status()),
        }
    }
}

#[pymethods]
impl Route {
    fn __bool__(&self) -> bool {
        self.handle.object().get::<gridway::Route>().cost().is_some()
    }

    fn __repr__(&self) -> String {
        let route: &gridway::Route = self.handle.object().get();
        match route.cost() {
            Some(cost) => {
                format!("<Route {}: {} turns, cost {cost}>", route.status(), route.turns())
            }
            None => format!("<Route {}>", route.status()),
        }
    }
}

impl Range {
    fn range(&self) -> &gridway::Range {
        self.handle.object().get()
    }

    /// An array in the grid's shape, which holds `rest` but for these cells.
    fn layer<'py, T: numpy::Element + Copy>(
        &self,
        py: Python<'py>,
        rest: T,
        cells: impl Iterator<Item = (Pos, T)>,
    ) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
        let extent = self.handle.grid().peek(py, Extent::of);
        let mut layer = room(extent.len())?;
        layer.resize(extent.len(), rest);
        for (index, value) in cells.filter_map(|(cell, value)| Some((extent.index(cell)?, value))) {
            layer[index] = value;
        }
        layer.into_pyarray(py).reshape(extent.shape())
    }
}

#[pymethods]
impl Range {
    /// Always "ok": a range holds at least its start.
    #[getter]
    fn status(&self) -> &'static str {
        "ok"
    }

    /// A new float64 array in the grid's shape, with each cell's cost, and `inf` outside the range.
    #[getter]
    fn costs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<f64>>> {
        self.layer(
            py,
            f64::INFINITY,
            self.range().cells().map(|(cell, cost)| (cell, cost.as_f64())),
        )
    }

    /// A new array of booleans in the grid's shape, true where the unit may end its turn.
    #[getter]
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
        self.layer(py, false, self.range().cells().map(|(cell, _)| (cell, true)))
    }

    /// The same for the cells of `threat`.
    #[getter]
    fn threat_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
        self.layer(py, false, self.range().threat().into_iter().flatten().map(|&cell| (cell, true)))
    }

    /// The least cost of moving to a cell, or None if it is not in the range.
    fn cost(&self, at: &Any) -> PyResult<Option<f64>> {
        Ok(self.range().cost(self.handle.reader().any_cell("at", at)?).map(f64::from))
    }

    fn __len__(&self) -> usize {
        self.range().len()
    }

    fn __contains__(&self, at: &Any) -> PyResult<bool> {
        Ok(self.range().contains(self.handle.reader().any_cell("at", at)?))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let mut cells: Vec<_> = self.range().cells().map(|(at, _)| at).collect();
        cells.sort_unstable();
        PyList::new(py, cells.into_iter().map(|at| Cell { at, floors: self.handle.floors }))?
            .try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<Range of {} cells>", self.range().len())
    }
}

/// Python has always refused a chaser's place at once, and not at its next tick.
fn check_place(handle: &Handle, name: &str, at: &Any) -> PyResult<()> {
    let cell = handle.reader().cell(name, at)?;
    handle.grid().peek(at.py(), |grid| grid.terrain(cell).map(drop)).or_raise()
}

#[pymethods]
impl Grid {
    /// Every cell that any of the units threatens, by rows.
    ///
    /// Each unit is a dict of `range`'s arguments, laid over `options`. `attack` defaults to `(1, 1)`.
    #[pyo3(signature = (units, **options))]
    fn danger<'py>(&self, units: &Any<'py>, options: Option<&Given<'py>>) -> PyResult<Any<'py>> {
        let py = units.py();
        // Merged here, since `options` may hold a budget too.
        let units = list("units", units, |own| {
            let unit = options.map_or_else(|| Ok(PyDict::new(py)), |common| common.copy())?;
            unit.update(
                own.cast().map_err(|_| wrong_type("units", "a dict of range's arguments", own))?,
            )?;
            Ok(unit)
        })?;
        self.handle.call(py, &calls::DANGER, &[Some(PyList::new(py, units)?.as_any())], None)
    }

    /// A `Pursuit` that starts on `from_`. With `no_reverse` it does not turn back on the spot.
    #[pyo3(signature = (from_, **options))]
    fn pursuit<'py>(&self, from_: &Any<'py>, options: Option<&Given>) -> PyResult<Any<'py>> {
        check_place(&self.handle, "from_", from_)?;
        self.handle.call(from_.py(), &calls::PURSUIT, &[Some(from_)], options)
    }
}

#[pymethods]
impl Pursuit {
    /// Puts the chaser elsewhere, forgetting its route and its facing.
    fn place<'py>(&self, at: &Any<'py>) -> PyResult<Any<'py>> {
        check_place(&self.handle, "at", at)?;
        self.handle.call(at.py(), &calls::PURSUIT_PLACE, &[Some(at)], None)
    }

    /// A `Score` for each cell from the chaser to the target. Empty with no path.
    #[getter]
    fn route<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PURSUIT_ROUTE, &[], None)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Pursuit at {}>", self.handle.call(py, &calls::PURSUIT_AT, &[], None)?))
    }
}
