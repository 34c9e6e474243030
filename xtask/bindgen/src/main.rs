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
use flate2::Compression;
use flate2::write::GzEncoder;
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
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&fs::read(folder.join(format!("{name}_bg.wasm")))?)?;
    let text = BASE64_STANDARD.encode(gzip.finish()?);
    let script = folder.join(format!("{name}_embedded.js"));
    let types = "declare const base64: string;\nexport default base64;\n";
    fs::write(script.with_extension("d.ts"), types)?;
    fs::write(
        script,
        format!("// Generated: {name}_bg.wasm, gzipped.\nexport default \"{text}\";\n"),
    )?;
    Ok(())
}
