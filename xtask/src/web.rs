//! Builds the npm package and the browser demos, and serves the demos.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::programs::{dist, is_fresh, root, run};
use crate::wasm::Module;

const PACKAGE: &str = "bindings/js";
const DEMOS: &str = "demos/web";

const ENGINE: Module = Module {
    package: "gridway-js",
    folder: "bindings/js/wasm",
    name: "engine",
    small: true,
    embedded: true,
};

const LITE: Module = Module { package: "gridway-js-lite", name: "lite", ..ENGINE };

const FORMATS: Module = Module { package: "gridway-js-formats", name: "formats", ..ENGINE };

const GAMES: Module = Module {
    package: "gridway-demos-wasm",
    folder: "demos/web/src/generated",
    name: "games",
    small: false,
    embedded: false,
};

/// Builds the npm package in place, where the demos import it from.
pub fn build_package() -> Result<()> {
    install_dependencies(PACKAGE)?;
    ENGINE.build()?;
    LITE.build()?;
    FORMATS.build()?;
    run(npm(PACKAGE).args(["run", "build"]))
}

/// Builds the games' rules for the browser.
pub fn build_games() -> Result<()> {
    GAMES.build()
}

/// Writes the npm tarball to `dist/`.
pub fn pack() -> Result<()> {
    build_package()?;
    // npm takes only files from inside the package's folder.
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(root().join(licence), root().join(PACKAGE).join(licence))
            .with_context(|| format!("cannot copy {licence}"))?;
    }
    run(npm(PACKAGE).args(["pack", "--pack-destination"]).arg(dist()?))
}

/// Builds the static site in `demos/web/dist`.
pub fn build_demos() -> Result<()> {
    build_package()?;
    build_games()?;
    install_dependencies(DEMOS)?;
    run(npm(DEMOS).args(["run", "build"]))
}

/// Serves the built site to this machine alone, until interrupted.
pub fn serve_demos() -> Result<()> {
    run(npm(DEMOS).args(["exec", "--no", "--", "vite", "preview", "--host", "127.0.0.1"]))
}

fn install_dependencies(folder: &str) -> Result<()> {
    let path = root().join(folder);
    // npm writes this copy of the lock file last, so it marks a finished install.
    let installed = path.join("node_modules/.package-lock.json");
    if is_fresh(&installed, &path.join("package-lock.json")) {
        return Ok(());
    }
    run(npm(folder).args(["ci", "--no-audit", "--no-fund"]))
}

fn npm(folder: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.current_dir(root().join(folder));
    command
}
