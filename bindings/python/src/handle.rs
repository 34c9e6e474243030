//! What each of the extension's objects holds, and asking it a declared call.

use gridway_request::{Access, Call, Kind, Object, Request, Value};
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::read::{Any, Given, Reader};
use crate::shared::Shared;

/// A grid, or one of its answers.
pub struct Handle {
    /// None for an answer that is plain data, which should not keep its grid alive.
    grid: Option<Py<Shared>>,
    /// None for the grid itself.
    object: Option<Object>,
    /// Whether a cell has three coordinates.
    pub floors: bool,
}

impl Handle {
    pub fn new(py: Python<'_>, grid: gridway::Grid) -> PyResult<Self> {
        Ok(Self::sharing(Bound::new(py, Shared::new(grid))?))
    }

    pub fn sharing(grid: Bound<'_, Shared>) -> Self {
        let floors = grid.get().peek(grid.py(), |grid| grid.floors() > 1);
        Self { floors, grid: Some(grid.unbind()), object: None }
    }

    /// The handle of an answer that was asked of this.
    pub fn of(&self, py: Python<'_>, object: Object) -> Self {
        let grid =
            self.grid.as_ref().filter(|_| object.class.is_kept() && object.class.needs_grid());
        Self {
            grid: grid.map(|grid| grid.clone_ref(py)),
            object: Some(object),
            floors: self.floors,
        }
    }

    pub fn shared(&self) -> &Py<Shared> {
        self.grid.as_ref().expect("what has calls that need a grid keeps one")
    }

    pub fn grid(&self) -> &Shared {
        self.shared().get()
    }

    pub fn object(&self) -> &Object {
        self.object.as_ref().expect("an answer's handle holds it")
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader { floors: self.floors, grid: self.grid.as_ref().map(Py::get) }
    }

    pub fn request(
        &self,
        call: &Call,
        values: &[Option<&Any>],
        options: Option<&Given>,
    ) -> PyResult<Request> {
        let (reader, mut request) = (self.reader(), Request::to(self.object.clone()));
        reader.arguments(&call.form, values, &mut request)?;
        reader.keywords(call.name, &call.form, options, &mut request)?;
        Ok(request)
    }

    pub fn call<'py>(
        &self,
        py: Python<'py>,
        call: &Call,
        values: &[Option<&Any>],
        options: Option<&Given>,
    ) -> PyResult<Any<'py>> {
        let value = self.run(py, call, &mut self.request(call, values, options)?)?;
        // Python knows profiles by name alone.
        self.write(py, if matches!(call.gives, Kind::Profile) { Value::None } else { value })
    }

    pub fn run(&self, py: Python<'_>, call: &Call, request: &mut Request) -> PyResult<Value> {
        match (call.access(), call.is_brief()) {
            (Access::None, true) => call.read(request),
            (Access::None, false) => crate::shared::detach(py, || call.read(request)),
            (Access::Shared, true) => self.grid().peek(py, |grid| call.ask(grid, request)),
            (Access::Shared, false) => self.grid().work(py, |grid| call.ask(grid, request)),
            (Access::Exclusive, true) => self.grid().edit(py, |grid| call.run(grid, request)),
            (Access::Exclusive, false) => self.grid().rework(py, |grid| call.run(grid, request)),
        }
        .or_raise()
    }

    /// One part of a plain answer.
    pub fn part<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Any<'py>> {
        let object = self.object();
        self.write(py, (object.class.parts[index].get)(object))
    }
}
