//! Loading, copying and pickling. Pickles name `_restore` and `_Shared`, so those stay for good.

use gridway_request::{Request, calls};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::error::OrRaise;
use crate::generated::Crowd;
use crate::grid::Grid;
use crate::handle::Handle;
use crate::read::{Any, Reader};
use crate::shared::Shared;

#[pymethods]
impl Shared {
    #[staticmethod]
    fn _restore(data: &Any) -> PyResult<Self> {
        let mut request = Request::default();
        Reader::default().arguments(&calls::FROM_BYTES.form, &[Some(data)], &mut request)?;
        data.py().detach(|| calls::FROM_BYTES.make(&request)).or_raise().map(Self::new)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let saved = PyBytes::new(py, &self.work(py, gridway::Grid::to_bytes).or_raise()?);
        (py.get_type::<Self>().getattr("_restore")?, (saved,)).into_bound_py_any(py)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, py: Python<'_>, _memo: &Any) -> Self {
        Self::new(self.work(py, Clone::clone))
    }
}

#[pymethods]
impl Grid {
    /// The grid that `to_bytes` saved. It gives the same cells as the original.
    #[staticmethod]
    fn from_bytes(data: &Any) -> PyResult<Self> {
        Ok(Self::_restore(Bound::new(data.py(), Shared::_restore(data)?)?, None))
    }

    #[staticmethod]
    fn _restore(shared: Bound<'_, Shared>, source: Option<Py<PyAny>>) -> Self {
        Self { handle: Handle::sharing(shared), source }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        (restore, (self.handle.shared(), &self.source)).into_bound_py_any(py)
    }

    /// An independent grid with the same cells, profiles and preparations.
    fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        self.__deepcopy__(py, &py.None().into_bound(py))
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.copy(py)
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__(&self, py: Python<'_>, memo: &Any) -> PyResult<Self> {
        let shared = py.import("copy")?.call_method1("deepcopy", (self.handle.shared(), memo))?;
        let source = self.source.as_ref().map(|source| source.clone_ref(py));
        Ok(Self::_restore(shared.cast_into()?, source))
    }
}

#[pymethods]
impl Crowd {
    #[staticmethod]
    fn _restore<'py>(shared: Bound<'py, Shared>, data: &Any<'py>) -> PyResult<Any<'py>> {
        Handle::sharing(shared).call(data.py(), &calls::CROWD_FROM_BYTES, &[Some(data)], None)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let saved = self.handle.call(py, &calls::CROWD_TO_BYTES, &[], None)?;
        let restore = py.get_type::<Self>().getattr("_restore")?;
        (restore, (self.handle.shared(), saved)).into_bound_py_any(py)
    }
}
