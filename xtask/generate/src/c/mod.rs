//! The C headers: `gridway.h` from the library's exports, and `gridway_calls.h` from the declarations.

mod answers;
mod calls;
mod shapes;

use anyhow::{Error, Result};

use crate::File;

/// The library's own functions and structs.
pub fn exports() -> Result<File> {
    let config = cbindgen::Config::from_file("bindings/c/cbindgen.toml").map_err(Error::msg)?;
    let builder = cbindgen::Builder::new().with_config(config).with_src("bindings/c/src/lib.rs");
    let mut header = Vec::new();
    builder.generate()?.write(&mut header);
    Ok(File { path: "bindings/c/include/gridway.h", body: String::from_utf8(header)? })
}

pub fn wrappers() -> File {
    let head = include_str!("../../../../bindings/c/calls_head.h");
    let body =
        [head, &answers::types(), &calls::options(), &calls::functions(), "\n#endif\n"].concat();
    File { path: "bindings/c/include/gridway_calls.h", body }
}
