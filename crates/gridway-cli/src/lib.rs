//! The inside of the `gridway` command. It is a library only so that a fuzzer can reach it, and
//! promises no stable interface.
//!
//! Flags and JSON lines both become a `Request`. A `Session` turns that into an `Answer`, which is
//! written as JSON or drawn.
#![doc(hidden)]

mod answer;
mod commands;
mod draw;
mod facts;
mod flags;
mod json;
mod request;
mod session;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

pub use commands::batch::serve;

/// How a command ended, and its exit status.
#[derive(Clone, Copy)]
enum Outcome {
    Answered = 0,
    /// No path, or a failed check.
    Negative = 1,
    BadInput = 2,
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let command = flags::Command::from_arguments();
    let wants_json = command.wants_json();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = commands::run(command, &mut out)
        .and_then(|outcome| Ok(out.flush().map(|()| outcome)?))
        .unwrap_or_else(|error| {
            if is_closed_pipe(&error) {
                return Outcome::Answered;
            }
            let message = format!("{error:#}");
            tell("error", &message);
            if wants_json {
                // The message is already on standard error, so a failure here loses nothing.
                let _ =
                    answer::Answer::Error(message).write_line(&mut out, Default::default(), None);
            }
            Outcome::BadInput
        });
    ExitCode::from(outcome as u8)
}

/// A reader that has seen enough, such as `head`, is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes to standard error. `eprintln!` would panic if that were a closed pipe.
fn tell(level: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(draw::printable).collect();
    let _ = writeln!(io::stderr(), "{level}: {}", lines.join("\n"));
}
