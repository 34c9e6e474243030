//! Runs each subcommand.

mod ask;
pub mod batch;
pub mod crowd;
mod generate;
mod save;
mod scen;

use std::io::{self, Write};

use anyhow::{Result, ensure};

use crate::Outcome;
use crate::flags::Command;
use crate::session::Session;

pub fn run(command: Command, out: &mut impl Write) -> Result<Outcome> {
    match command {
        Command::Ask(question) => ask::question(question, out),
        Command::Info(flags) => ask::info(flags, out),
        Command::Scen(flags) => scen::run(&flags, out),
        Command::Save(flags) => save::run(&flags, out),
        Command::Crowd(flags) => crowd::run(&flags, out),
        Command::Generate(flags) => generate::run(&flags, out),
        Command::Batch(flags) => {
            let destination = flags.save.as_deref().map(save::Destination::new).transpose()?;
            // Prices are left unchecked: a named profile may yet give the missing ones.
            let mut session = Session::new(flags.map.load()?);
            let refused = batch::converse(&mut session, io::stdin().lock(), out, flags.timing);
            if let Some(destination) = destination {
                let unsaved = "the input was not read to its end, so nothing was saved";
                ensure!(refused.is_ok(), "{unsaved}");
                destination.write(&session.map.grid)?;
            }
            Ok(if refused? == 0 { Outcome::Answered } else { Outcome::BadInput })
        }
    }
}
