//! Runs each subcommand.

mod ask;
pub mod batch;
mod generate;
mod scen;

use std::io::{self, Write};

use anyhow::Result;

use crate::Outcome;
use crate::flags::Command;

pub fn run(command: Command, out: &mut impl Write) -> Result<Outcome> {
    match command {
        Command::Ask(question) => ask::question(question, out),
        Command::Info(flags) => ask::info(flags, out),
        Command::Scen(flags) => scen::run(&flags, out),
        Command::Generate(flags) => generate::run(&flags, out),
        Command::Batch(flags) => {
            // Prices are left unchecked: a named profile may yet give the missing ones.
            let map = flags.map.load()?;
            map.check_questions()?;
            Ok(match batch::serve(map, io::stdin().lock(), out, flags.timing)? {
                0 => Outcome::Answered,
                _ => Outcome::BadInput,
            })
        }
    }
}
