//! Does what a newcomer does: installs the command away from the checkout and finds a path.
//!
//! This catches what no test inside the workspace can: a file that is not committed, or that a
//! published crate leaves out.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::programs::{cargo, output, root, run};

const LIBRARIES: [&str; 3] = ["gridway", "gridway-formats", "gridway-request"];
const COMMAND: &str = "gridway-cli";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Checks the last commit, installed from a git URL and from the crates that would be published.
pub fn check() -> Result<()> {
    let home = tempfile::tempdir().context("cannot create a temporary folder")?;
    let home = home.path();
    let clone = home.join("clone");
    run(Command::new("git").args(["clone", "--quiet"]).args([root(), &clone]))?;

    let url = format!("file://{}", clone.display());
    run(install(home, "from-git").args(["--locked", "--git", &url, COMMAND]))?;
    find_a_path(&home.join("from-git"))?;

    unpack_crates(&clone, home)?;
    let mut from_crates = install(home, "from-crates");
    from_crates.args(["--path", &format!("{COMMAND}-{VERSION}")]);
    // The libraries come from their own archives, as they would from the registry.
    for name in LIBRARIES {
        let patch = format!("patch.crates-io.{name}.path='{name}-{VERSION}'");
        from_crates.args(["--config", &patch]);
    }
    run(&mut from_crates)?;
    find_a_path(&home.join("from-crates"))?;

    println!("Both installs work.");
    Ok(())
}

/// `cargo install` into a folder of `home`. The installs share their compiled dependencies.
fn install(home: &Path, folder: &str) -> Command {
    let mut command = cargo();
    command.current_dir(home);
    command.args(["install", "--root", folder, "--target-dir", "build"]);
    command
}

fn unpack_crates(clone: &Path, home: &Path) -> Result<()> {
    let names = LIBRARIES.into_iter().chain([COMMAND]);
    run(cargo()
        .current_dir(clone)
        .args(["package", "--no-verify", "--target-dir", "target"])
        .args(names.clone().flat_map(|name| ["--package", name])))?;
    for name in names {
        let archive = clone.join(format!("target/package/{name}-{VERSION}.crate"));
        run(Command::new("tar").current_dir(home).arg("-xzf").arg(archive))?;
    }
    Ok(())
}

fn find_a_path(installed: &Path) -> Result<()> {
    fs::write(installed.join("map.txt"), "S#G\n.#.\n...\n")?;
    let gridway = || {
        let mut command = Command::new(installed.join("bin/gridway"));
        command.current_dir(installed).args(["path", "map.txt"]);
        command
    };
    run(&mut gridway())?;
    let answer = output(gridway().arg("--json"))?;
    let cells = r#""cells":[[0,0],[0,1],[0,2],[1,2],[2,2],[2,1],[2,0]]"#;
    ensure!(answer.contains(cells), "the installed command gave a wrong path: {answer}");
    Ok(())
}
