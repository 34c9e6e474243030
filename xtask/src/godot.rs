//! Writes the Godot addon to `dist/addons/gridway`.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::fs;

use anyhow::{Context, Result};

use crate::glibc;
use crate::programs::{cargo, dist, root, run};

/// Builds the extension for this system, beside any that other systems have put there.
pub fn pack() -> Result<()> {
    let (source, target) = (root().join("bindings/godot"), root().join("bindings/godot/target"));
    run(cargo()
        .current_dir(&source)
        .args(["rustc", "--release", "--target-dir"])
        .arg(&target)
        .args(glibc::link_arguments()?))?;

    let addon = dist()?.join("addons/gridway");
    let libraries = addon.join(format!("bin/{OS}-{ARCH}"));
    fs::create_dir_all(&libraries)?;
    let library = format!("{DLL_PREFIX}gridway_godot{DLL_SUFFIX}");
    for (from, name, to) in [
        (target.join("release"), library.as_str(), &libraries),
        (source.join("addon"), "gridway.gdextension", &addon),
        (source.join("addon"), "NOTICE.md", &addon),
        (root().to_owned(), "LICENSE-APACHE", &addon),
        (root().to_owned(), "LICENSE-MIT", &addon),
    ] {
        // By way of a new file: writing into a library that Godot has loaded would crash it.
        let partial = to.join(format!("{name}.partial"));
        fs::copy(from.join(name), &partial)
            .and_then(|_| fs::rename(&partial, to.join(name)))
            .with_context(|| format!("cannot copy {name} to {}", to.display()))?;
    }
    println!("{}", addon.display());
    Ok(())
}
