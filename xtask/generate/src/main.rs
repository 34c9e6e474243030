//! Writes the files that are generated from `gridway-request`, or with `--check` says which are out
//! of date. It runs in the root of the repository.

/// Adds a formatted line to a string.
macro_rules! line {
    ($text:expr) => { $text.push('\n') };
    ($text:expr, $($format:tt)+) => {{
        $text.push_str(&format!($($format)+));
        $text.push('\n');
    }};
}

mod c;
mod csharp;
mod declared;
mod python;
mod typescript;

use std::fs;

use anyhow::{Context, Result, ensure};

const NOTICE: &str =
    "Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.";

/// A generated file: its path, and its text after the first line.
struct File {
    path: &'static str,
    body: String,
}

impl File {
    fn text(&self) -> String {
        let python = self.path.ends_with(".py") || self.path.ends_with(".pyi");
        format!("{} {NOTICE}\n{}\n", if python { "#" } else { "//" }, self.body.trim_end())
    }
}

fn main() -> Result<()> {
    let check = std::env::args().any(|argument| argument == "--check");
    let header = c::exports()?;
    let files = [
        typescript::files(),
        python::files(),
        csharp::files(&header.body)?,
        vec![header, c::wrappers()],
    ];
    let mut stale = Vec::new();
    for file in files.iter().flatten() {
        let (text, old) = (file.text(), fs::read_to_string(file.path).unwrap_or_default());
        if text == old.replace("\r\n", "\n") {
            continue;
        }
        if check {
            stale.push(file.path);
        } else {
            fs::write(file.path, text).with_context(|| format!("cannot write {}", file.path))?;
            println!("{}", file.path);
        }
    }
    ensure!(stale.is_empty(), "run `cargo xtask generate`; out of date: {}", stale.join(", "));
    Ok(())
}
