//! Writes an answer as Python's values.

use std::borrow::Cow;

use gridway::Pos;
use gridway_request::{Object, Value};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyList, PyTuple};

use crate::generated::{GROWN, native};
use crate::handle::Handle;
use crate::read::Any;

/// A cell as a tuple of two integers or, on floors, three.
pub struct Cell {
    pub at: Pos,
    pub floors: bool,
}

impl<'py> IntoPyObject<'py> for Cell {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let Pos { x, y, z, .. } = self.at;
        if self.floors { (x, y, z).into_pyobject(py) } else { (x, y).into_pyobject(py) }
    }
}

impl Handle {
    /// A value that was asked of this.
    pub fn write<'py>(&self, py: Python<'py>, value: Value) -> PyResult<Any<'py>> {
        let floors = self.floors;
        match value {
            Value::None | Value::Record(_) => Ok(py.None().into_bound(py)),
            Value::Flag(flag) => flag.into_bound_py_any(py),
            Value::Number(number) => number.into_bound_py_any(py),
            Value::Whole(number) => number.into_bound_py_any(py),
            Value::Text(text) => text.into_bound_py_any(py),
            Value::Cell(at) => Cell { at, floors }.into_bound_py_any(py),
            Value::Cells(cells) => list(py, cells.into_iter().map(|at| Cell { at, floors })),
            Value::CellNumbers(all) if floors => {
                list(py, all.iter().map(|(at, n)| (at.x, at.y, at.z, *n)))
            }
            Value::CellNumbers(all) => list(py, all.iter().map(|(at, n)| (at.x, at.y, *n))),
            Value::FloorPoint(x, y, z) if floors => (x, y, z).into_bound_py_any(py),
            Value::Point(x, y) | Value::FloorPoint(x, y, _) => (x, y).into_bound_py_any(py),
            Value::Numbers(numbers) => list(py, numbers),
            Value::Integers(integers) => list(py, integers),
            Value::Bytes(bytes) => Ok(PyBytes::new(py, &bytes).into_any()),
            Value::Pair(a, b) => (a, b).into_bound_py_any(py),
            Value::List(items) => list(py, self.write_each(py, items)?),
            Value::Object(object) => {
                match native(py, object.class.name, || self.of(py, object.clone())) {
                    Some(instance) => instance,
                    None => self.dataclass(py, &object),
                }
            }
        }
    }

    pub fn write_each<'py>(
        &self,
        py: Python<'py>,
        values: impl IntoIterator<Item = Value>,
    ) -> PyResult<Vec<Any<'py>>> {
        values.into_iter().map(|value| self.write(py, value)).collect()
    }

    /// An instance of the package's dataclass of this name, with every part in order.
    fn dataclass<'py>(&self, py: Python<'py>, object: &Object) -> PyResult<Any<'py>> {
        static PACKAGE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
        let package = PACKAGE.get_or_try_init(py, || py.import("gridway").map(Bound::unbind))?;
        let mut parts: Vec<_> = object.class.parts.iter().map(|part| (part.get)(object)).collect();
        let mut name = Cow::from(object.class.name);
        if let Some(&(_, first)) = GROWN.iter().find(|(grown, _)| *grown == name) {
            match parts[first..].iter().all(|part| matches!(part, Value::None | Value::Flag(false)))
            {
                true => parts.truncate(first),
                false => name = format!("Full{name}").into(),
            }
        }
        package.bind(py).call_method1(&*name, PyTuple::new(py, self.write_each(py, parts)?)?)
    }
}

fn list<'py>(
    py: Python<'py>,
    items: impl IntoIterator<Item: IntoPyObject<'py>, IntoIter: ExactSizeIterator>,
) -> PyResult<Any<'py>> {
    Ok(PyList::new(py, items)?.into_any())
}
