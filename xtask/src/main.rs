//! `cargo xtask`: reads the command line and hands over to one task.

mod glibc;
mod godot;
mod native;
mod newcomer;
mod programs;
mod wasm;
mod web;

use std::process::ExitCode;

use anyhow::Result;

const USAGE: &str = "\
Usage: cargo xtask TASK

  demo [--build]    Build the games and the playground into demos/web/dist and
                    serve them on 127.0.0.1; --build stops before serving
  wasm [js|games]   Build the JavaScript package, the games' WebAssembly, or both
  package [js|python|c|csharp|godot]
                    Write the npm tarball, the wheel, the C library, the C#
                    source or the Godot addon to dist/; with no name, all of them
  generate [--check]
                    Write each language's types and wrappers from the declared
                    options and calls; --check only says if they are out of date
  newcomer          Install the command from git and from its packaged crates,
                    outside the checkout, and find a path with each";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let outcome: Result<()> = match args.as_slice() {
        ["demo"] => web::build_demos().and_then(|()| web::serve_demos()),
        ["demo", "--build"] => web::build_demos(),
        ["wasm"] => web::build_package().and_then(|()| web::build_games()),
        ["wasm", "js"] => web::build_package(),
        ["wasm", "games"] => web::build_games(),
        ["package"] => web::pack().and_then(|()| native::pack_all()).and_then(|()| godot::pack()),
        ["package", "js"] => web::pack(),
        ["package", "python"] => native::pack_python(),
        ["package", "c"] => native::pack_c(),
        ["package", "csharp"] => native::pack_csharp(),
        ["package", "godot"] => godot::pack(),
        ["generate", flags @ ..] if matches!(flags, [] | ["--check"]) => native::generate(flags),
        ["newcomer"] => newcomer::check(),
        [] | ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("error: no such task: {}\n\n{USAGE}", args.join(" "));
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
