//! Compiles a crate to WebAssembly with its JavaScript glue, first getting a compiler that can.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::programs::{cargo, is_fresh, output, root, run};

const TARGET: &str = "wasm32-unknown-unknown";

/// Level "s" still inlines and copies much, and records where each bounds check is, which a trap cannot
/// report. These save a tenth of the download.
const SMALL: &str = "-Cllvm-args=-inline-threshold=15 -Cllvm-args=-inlinehint-threshold=30 \
    -Cllvm-args=-disable-lsr -Cllvm-args=-enable-pre=false -Cllvm-args=-enable-load-pre=false \
    -Zlocation-detail=none";

/// Reading a request takes little time, and much code.
const REQUESTS: &str = "profile.release.package.gridway-request.opt-level=\"z\"";

/// Vector instructions make the engine both smaller and faster.
const VECTORS: &str = "-Ctarget-feature=+simd128";

/// A release for which conda-forge has both the compiler and the WebAssembly standard library.
const CONDA_RUST: &str = "1.96.0";

/// A crate to compile, and where its files go.
pub struct Module {
    /// The crate's package name.
    pub package: &'static str,
    /// The folder for its files, from the root of the repository.
    pub folder: &'static str,
    /// The files are `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm`.
    pub name: &'static str,
    /// Optimise the whole program for size, at the price of a slower rebuild.
    pub small: bool,
    /// Also write `NAME_embedded.js`, which holds the module, and leave its address out of the glue.
    pub embedded: bool,
}

impl Module {
    /// Brings the module's files up to date.
    pub fn build(&self) -> Result<()> {
        // A folder of its own, since the compiler may not be the one that builds everything else.
        let target_dir = root().join("target/wasm");
        // Level "z" would make searches three times slower.
        let (level, lto, units, flags) =
            if self.small { ("s", "fat", "1", SMALL) } else { ("3", "false", "16", "") };
        run(wasm_cargo()?
            .args(["rustc", "--release", "--lib", "--crate-type", "cdylib"])
            .args(["--package", self.package, "--target", TARGET])
            .arg("--target-dir")
            .arg(&target_dir)
            .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", format!("{VECTORS} {flags}"))
            .args(["--config", REQUESTS])
            // Lets a stable compiler take `location-detail`.
            .env("RUSTC_BOOTSTRAP", "1")
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", level)
            .env("CARGO_PROFILE_RELEASE_LTO", lto)
            .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", units)
            .env("CARGO_PROFILE_RELEASE_DEBUG", "false"))?;

        let file = format!("{}.wasm", self.package.replace('-', "_"));
        let compiled = target_dir.join(TARGET).join("release").join(file);
        let folder = root().join(self.folder);
        let last = if self.embedded { "_embedded.js" } else { "_bg.wasm" };
        let products = [".js", ".d.ts", last].map(|end| format!("{}{end}", self.name));
        if products.iter().all(|product| is_fresh(&folder.join(product), &compiled)) {
            return Ok(());
        }
        run(cargo()
            .args(["run", "--package", "xtask-bindgen", "--"])
            .args([&compiled, &folder])
            .arg(self.name)
            .args(self.embedded.then_some("--embed")))
    }
}

/// A cargo that can build for WebAssembly: the user's own where possible, else conda-forge's.
fn wasm_cargo() -> Result<Command> {
    if has_target()? {
        return Ok(cargo());
    }
    let prefix = root().join("target/tools/rust-wasm");
    if !prefix.join("lib/rustlib").join(TARGET).is_dir() {
        eprintln!("Adding the {TARGET} target");
        match run(Command::new("rustup").args(["target", "add", TARGET])) {
            Ok(()) if has_target()? => return Ok(cargo()),
            Ok(()) => eprintln!("The compiler in use is not rustup's"),
            Err(error) => eprintln!("{error}"),
        }
        install_from_conda(&prefix)?;
    }
    let bin = prefix.join("bin");
    let inherited = env::var_os("PATH").unwrap_or_default();
    let folders = std::iter::once(bin.clone()).chain(env::split_paths(&inherited));
    let mut command = Command::new(bin.join("cargo"));
    command
        .current_dir(root())
        .env("PATH", env::join_paths(folders)?)
        .env("RUSTC", bin.join("rustc"));
    Ok(command)
}

fn has_target() -> Result<bool> {
    let mut rustc = Command::new("rustc");
    let folder = output(rustc.args(["--print", "target-libdir", "--target", TARGET]))?;
    Ok(PathBuf::from(folder).is_dir())
}

fn install_from_conda(prefix: &Path) -> Result<()> {
    eprintln!("Installing Rust {CONDA_RUST} from conda-forge in {}", prefix.display());
    run(Command::new("micromamba")
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .arg(format!("rust={CONDA_RUST}"))
        .arg(format!("rust-std-{TARGET}={CONDA_RUST}")))
    .with_context(|| format!("neither rustup nor micromamba could provide the {TARGET} target"))
}
