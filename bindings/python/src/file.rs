//! Reads a map file.

use std::path::PathBuf;

use gridway::ErrorKind;
use gridway_request::calls::{FILE_OPTIONS, Source};
use gridway_request::{Error, Request};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::error::exception;
use crate::grid::Grid;
use crate::handle::Handle;
use crate::read::{Given, Reader};

fn refusal(error: impl Into<Error>) -> PyErr {
    let Error { kind, message, .. } = error.into();
    // The readers' advice is worded for the command line.
    let hint =
        if message.contains(" --") { " (in Python, each flag is a keyword of load)" } else { "" };
    let kind = if kind == ErrorKind::OutOfMemory { kind } else { ErrorKind::BadMap };
    exception(Error::new(kind, message + hint))
}

fn request(options: Option<&Given>) -> PyResult<Request> {
    let options = options.map(|given| given.copy()).transpose()?;
    if let Some(options) = &options
        && let Some(costs) = options.get_item("costs")?
        && costs.is_instance_of::<PyString>()
        && costs.eq("values")?
    {
        options.del_item("costs")?;
        options.set_item("cost_values", true)?;
    }
    let mut request = Request::default();
    Reader::default().keywords("load", &FILE_OPTIONS, options.as_ref(), &mut request)?;
    Ok(request)
}

/// Reads a map file: text, Moving AI, CSV, Tiled, LDtk or an image.
///
/// Takes the options of `Grid.from_text`, and those of the command's map flags, such as `walls`,
/// `level`, `origin="file"` and `costs="values"`.
///
/// `Grid.source` tells how the file was read. What was ignored and could matter is a `UserWarning`.
#[pyfunction]
#[pyo3(signature = (path, **options))]
pub fn load(py: Python<'_>, path: PathBuf, options: Option<&Given>) -> PyResult<Grid> {
    let options = request(options)?.read_options().map_err(refusal)?;
    // Python's own `open` raises the `OSError` that its users expect, with the file's name.
    py.import("io")?.call_method1("open", (path.as_os_str(), "rb"))?.call_method0("close")?;
    let map = py.detach(|| gridway_formats::load(&path, &options)).map_err(refusal)?;
    for warning in &map.warnings {
        py.import("warnings")?.call_method1("warn", (warning,))?;
    }
    let (source, handle) = (Source::of(&map), Handle::new(py, map.grid)?);
    let parts = handle.write_each(py, source.class.parts.iter().map(|part| (part.get)(&source)))?;
    let source =
        py.import("gridway")?.getattr("Source")?.call_method1("_read", PyTuple::new(py, parts)?)?;
    Ok(Grid { source: Some(source.unbind()), handle })
}
