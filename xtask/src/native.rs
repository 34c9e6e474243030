//! Writes the Python wheel, the C library and the C# source to `dist/`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::glibc;
use crate::programs::{cargo, dist, root, run};

/// Builds all three; the C# package includes the C one.
pub fn pack_all() -> Result<()> {
    pack_python()?;
    pack_csharp()
}

/// Builds the wheel, with a maturin of its own under `target/`.
pub fn pack_python() -> Result<()> {
    let (system_python, programs) =
        if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let tools = root().join("target/python/maturin");
    let (python, maturin) =
        (tools.join(programs).join("python"), tools.join(programs).join("maturin"));
    if !maturin.with_extension(std::env::consts::EXE_EXTENSION).exists() {
        run(Command::new(system_python).args(["-m", "venv"]).arg(&tools))?;
        run(Command::new(&python).args([
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            "maturin>=1.9.4,<2",
        ]))?;
    }
    run(Command::new(maturin)
        .current_dir(root().join("bindings/python"))
        .args(["build", "--release", "--interpreter"])
        .arg(python)
        .arg("--out")
        .arg(dist()?)
        .args(glibc::link_arguments()?))
}

/// Builds the header and the shared and static libraries.
pub fn pack_c() -> Result<()> {
    let target = root().join("target");
    run(cargo()
        .args(["rustc", "--release", "--package", "gridway-c", "--target-dir"])
        .arg(&target)
        .args(glibc::link_arguments()?))?;
    let shared = format!("{DLL_PREFIX}gridway{DLL_SUFFIX}");
    let for_linkers: &[&str] = if cfg!(target_env = "msvc") {
        &["gridway.lib", "gridway.dll.lib"]
    } else {
        &["libgridway.a"]
    };
    for name in for_linkers.iter().chain([&shared.as_str()]) {
        copy_to_dist(&target.join("release"), name)?;
    }
    run(cargo()
        .args(["run", "--quiet", "--package", "xtask-header", "--", "bindings/c"])
        .arg(dist()?.join("gridway.h")))
}

/// Copies the C# source, beside the C library that it calls.
pub fn pack_csharp() -> Result<()> {
    pack_c()?;
    copy_to_dist(&root().join("bindings/csharp"), "Gridway.cs")
}

fn copy_to_dist(folder: &Path, name: &str) -> Result<()> {
    // By way of a new file: writing into a library that a program has loaded would crash the program.
    let (partial, whole) = (dist()?.join(format!("{name}.partial")), dist()?.join(name));
    fs::copy(folder.join(name), &partial)
        .and_then(|_| fs::rename(&partial, &whole))
        .with_context(|| format!("cannot copy {name} from {} to dist/", folder.display()))?;
    println!("{}", whole.display());
    Ok(())
}
