//! Writes the JavaScript glue and types for one WebAssembly module.
//!
//! It stands in for the wasm-bindgen command, which takes far longer to install, and is a crate of
//! its own so that the other tasks need not compile it. The lock file keeps its version equal to
//! that of the `wasm-bindgen` crate, as the two require.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name, flags @ ..] = args.as_slice() else {
        bail!("usage: xtask-bindgen MODULE.wasm FOLDER NAME [--embed]");
    };
    let embedded = flags == ["--embed"];
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(embedded)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    if embedded { embed(Path::new(folder), name) } else { Ok(()) }
}

/// Writes the module into `NAME_embedded.js`, which is how `init()` finds it under any bundler.
fn embed(folder: &Path, name: &str) -> Result<()> {
    let module = fs::read(folder.join(format!("{name}_bg.wasm")))?;
    let mut options = XzOptions::with_preset(9);
    options.set_check_sum_type(CheckType::Crc32);
    // Code has no alignment, and the reader allocates as much as the dictionary's size.
    let lzma = &mut options.lzma_options;
    (lzma.pb, lzma.lc, lzma.nice_len, lzma.dict_size) = (0, 4, 273, 1 << 22);
    let mut xz = XzWriter::new(Vec::new(), options)?;
    xz.write_all(&module)?;
    let text = BASE64_STANDARD.encode(xz.finish()?);
    let script = folder.join(format!("{name}_embedded.js"));
    let types = "declare const base64: string;\nexport default base64;\n";
    fs::write(script.with_extension("d.ts"), types)?;
    fs::write(
        script,
        format!("// Generated: {name}_bg.wasm, packed with xz.\nexport default \"{text}\";\n"),
    )?;
    Ok(())
}
