//! A field of view as a NumPy mask.

use gridway_request::{Request, calls};
use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arrays::Extent;
use crate::error::wrong_type;
use crate::grid::Grid;
use crate::read::{Any, Given};

type Mask<'py> = Bound<'py, PyArrayDyn<bool>>;

#[pymethods]
impl Grid {
    /// As `view`, but as an array of booleans in the grid's shape.
    ///
    /// With `out`, the cells that are seen become True there and the others are left as they are,
    /// so that one mask can gather what has ever been seen. Takes `view`'s options.
    #[pyo3(signature = (from_, radius, *, out = None, **options))]
    fn view_mask<'py>(
        &self,
        from_: &Any<'py>,
        radius: &Any<'py>,
        out: Option<&Any<'py>>,
        options: Option<&Given>,
    ) -> PyResult<Mask<'py>> {
        let py = from_.py();
        let mut request: Request =
            self.handle.request(&calls::VIEW, &[Some(from_), Some(radius)], options)?;
        let (mask, extent) = match out {
            Some(out) => {
                let mask: &Mask =
                    out.cast().map_err(|_| wrong_type("out", "an array of booleans", out))?;
                (mask.clone(), self.handle.reader().extent("out", mask.as_untyped())?)
            }
            None => {
                let extent = self.handle.grid().peek(py, Extent::of);
                (PyArrayDyn::zeros(py, extent.shape(), false), extent)
            }
        };
        // The mask is written only with the GIL held, since other threads can reach it.
        let seen = self.handle.run(py, &calls::VIEW, &mut request)?;
        let mut writable =
            mask.try_readwrite().map_err(|error| PyValueError::new_err(format!("out: {error}")))?;
        let indexes = seen.cells().iter().filter_map(|&cell| extent.index(cell));
        let mut cells = writable.as_array_mut();
        match cells.as_slice_mut() {
            Some(by_rows) => indexes.for_each(|index| by_rows[index] = true),
            None => {
                let (width, height) = (extent.width as usize, extent.height as usize);
                let axes = cells.ndim();
                for index in indexes {
                    cells[&[index / width / height, index / width % height, index % width]
                        [3 - axes..]] = true;
                }
            }
        }
        drop(writable);
        Ok(mask)
    }
}
