//! Gridway for Python: the extension module behind the `gridway` package.
//!
//! `generated` has a method for each declared call. The other modules read and write values by their
//! kinds, and add what is special to Python: NumPy, operators, threads and signals.

mod arrays;
mod cells;
mod error;
mod field;
mod file;
#[rustfmt::skip]
mod generated;
mod grid;
mod handle;
mod long;
mod operators;
mod pool;
mod read;
mod saving;
mod scalars;
mod shared;
mod sight;
mod tables;
mod write;

use pyo3::prelude::*;

#[pymodule]
mod _gridway {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{file::load, grid::Grid};

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::shared::guard_forks(module)?;
        // Pickles look it up by name, but it is not exported.
        module.setattr("_Shared", module.py().get_type::<crate::shared::Shared>())?;
        crate::generated::add_classes(module)
    }
}
