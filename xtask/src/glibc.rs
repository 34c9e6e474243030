//! Links Linux libraries against an old glibc, so that they load in Steam's runtime and on old systems.
//!
//! A library needs the glibc that it was linked against, and Zig carries the stubs of every version.
//! Only the last link differs from a plain build, so nothing is compiled twice.

use std::env::consts::ARCH;
use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::programs::{root, run};

/// The oldest that Rust's standard library supports.
const GLIBC: &str = "2.17";

/// cargo-zigbuild translates rustc's linker arguments for Zig.
const TOOLS: [&str; 2] = ["cargo-zigbuild==0.24.1", "ziglang==0.17.1"];

/// The arguments for the last rustc of a build, with the `--` before them. Other systems need none.
pub fn link_arguments() -> Result<Vec<String>> {
    if !cfg!(all(target_os = "linux", target_env = "gnu")) {
        return Ok(Vec::new());
    }
    let tools = root().join("target/tools/zig");
    let linker = tools.join(format!("bin/cc-glibc-{GLIBC}"));
    if !linker.exists() {
        run(Command::new("python3").args(["-m", "venv"]).arg(&tools))?;
        let quietly = ["install", "--quiet", "--disable-pip-version-check"];
        run(Command::new(tools.join("bin/pip")).args(quietly).args(TOOLS))?;
        let zig = format!("cargo-zigbuild zig cc -- -target {ARCH}-linux-gnu.{GLIBC}");
        fs::write(&linker, format!("#!/bin/sh\nPATH=\"${{0%/*}}:$PATH\" exec {zig} \"$@\"\n"))?;
        run(Command::new("chmod").arg("+x").arg(&linker))?;
    }
    Ok(vec!["--".into(), format!("-Clinker={}", linker.display())])
}
