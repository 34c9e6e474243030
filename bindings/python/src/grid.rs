//! The `Grid` class: the ways to make one. Its declared calls are in `generated`.

use std::collections::BTreeMap;

use gridway_request::{Request, calls};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arrays::Extent;
use crate::error::OrRaise;
use crate::handle::Handle;
use crate::read::{Any, Given, Reader};
use crate::{scalars, tables};

/// A map and the profiles that move on it. Cells are `(x, y)`; arrays are indexed `[y, x]`.
/// With several floors, cells are `(x, y, z)` and arrays are indexed `[z, y, x]`.
///
/// Make one with `from_text`, `from_terrain`, `from_costs` or `gridway.load`. Threads may share it.
///
///     >>> grid = Grid.from_text(".#.\n...")
///     >>> grid.path((0, 0), (2, 0)).cells
///     [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]
///
/// Wherever a list of cells is taken, so is an array of booleans in the grid's shape.
#[pyclass(frozen, weakref, module = "gridway")]
pub struct Grid {
    pub handle: Handle,
    /// How `gridway.load` read the file, as a `Source`. None for a grid made otherwise.
    #[pyo3(get)]
    pub source: Option<Py<PyAny>>,
}

impl Grid {
    /// Reads the options, and then checks that any array among them has the shape of the grid.
    fn make(
        py: Python<'_>,
        function: &str,
        options: Option<&Given>,
        build: impl FnOnce(gridway::GridBuilder) -> PyResult<gridway::Grid>,
    ) -> PyResult<Self> {
        let mut request = Request::default();
        Reader::default().keywords(function, &calls::GRID_OPTIONS, options, &mut request)?;
        let grid = build(request.grid_builder().or_raise()?)?;
        if let Some(floors) = request.get("floors").given().filter(|it| it.count() != grid.floors())
        {
            let (given, found) = (floors.count(), grid.floors());
            return Err(PyValueError::new_err(format!(
                "floors is {given}, and the array has {found}"
            )));
        }
        for (name, value) in options.into_iter().flatten() {
            if !request.get(&name.to_string()).integers().is_empty() {
                Extent::of(&grid).check_layer(&name.to_string(), &value)?;
            }
        }
        Ok(Self { handle: Handle::new(py, grid)?, source: None })
    }
}

#[pymethods]
impl Grid {
    /// Reads one character a cell: `.`, space, `S` and `G` cost 1, a digit costs itself, `#` is a wall.
    ///
    /// Options: `layout`, `wrap`, `origin`, `floors`, `elevation` (an array in the grid's shape), and
    /// those of `add_profile`, which here describe the default profile.
    #[staticmethod]
    #[pyo3(signature = (text, **options))]
    fn from_text(py: Python<'_>, text: &Any, options: Option<&Given>) -> PyResult<Self> {
        let text = scalars::text("text", text)?;
        Self::make(py, "from_text", options, |builder| {
            py.detach(|| builder.from_text(&text)).or_raise()
        })
    }

    /// Reads an array of tile ids or names, indexed `[y, x]` or `[z, y, x]`, which `costs` prices.
    ///
    /// Takes the options of `from_text`.
    #[staticmethod]
    #[pyo3(signature = (ids, **options))]
    fn from_terrain(ids: &Any, options: Option<&Given>) -> PyResult<Self> {
        Self::make(ids.py(), "from_terrain", options, |builder| tables::from_terrain(builder, ids))
    }

    /// Reads an array of prices, indexed `[y, x]` or `[z, y, x]`. 0, False, a negative or `inf` is a wall.
    ///
    /// Takes the options of `from_text`.
    #[staticmethod]
    #[pyo3(signature = (array, **options))]
    fn from_costs(array: &Any, options: Option<&Given>) -> PyResult<Self> {
        Self::make(array.py(), "from_costs", options, |builder| tables::from_costs(builder, array))
    }

    /// The name of each terrain on the map, with its count of cells.
    fn terrains(&self, py: Python<'_>) -> BTreeMap<String, usize> {
        let mut counts = BTreeMap::new();
        self.handle.grid().work(py, |grid| {
            for (terrain, count) in grid.terrains() {
                *counts.entry(terrain.to_string()).or_default() += count;
            }
        });
        counts
    }

    fn __contains__(&self, py: Python<'_>, at: &Any) -> PyResult<bool> {
        let at = self.handle.reader().any_cell("at", at)?;
        Ok(self.handle.grid().peek(py, |grid| grid.contains(at)))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        self.handle
            .grid()
            .peek(py, |grid| format!("<Grid {}, {}>", Extent::of(grid), grid.layout()))
    }
}
