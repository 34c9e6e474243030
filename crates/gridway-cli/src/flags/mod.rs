//! The subcommands and their flags. Comments on variants and fields are the help.

mod declared;
mod map;
mod question;
pub mod values;

use clap::{Arg, Args, ColorChoice, CommandFactory, FromArgMatches, Parser, value_parser};
use gridway::MAX_SIDE;
use std::path::PathBuf;

use crate::commands::crowd::CrowdFlags;
use crate::draw::PictureFile;
pub use map::MapFlags;
pub use question::{Question, marker};

const AFTER_HELP: &str = "\
Examples:
  gridway path village.txt --moves 8
  gridway range battle.tmx --from 3,4 --budget 5 --costs 'forest=2,water=wall' --out range.png

A cell is X,Y: x grows to the right and y downward, from 0. On floors it is X,Y,Z.
Exit status: 0 for an answer, 1 for no path or a failed check, 2 for bad input.";

/// Exact pathfinding on game maps
#[derive(Parser)]
#[command(name = "gridway", version, after_help = AFTER_HELP, next_display_order = 100)]
pub enum Command {
    #[command(skip)]
    Ask(Question),
    /// Show a map's size, terrains and regions, and the rule that read its walls
    #[command(long_about = None)]
    Info(InfoFlags),
    /// Solve and check a Moving AI scenario file
    #[command(long_about = None)]
    Scen(ScenFlags),
    /// Plan paths for all the units of a Moving AI scenario file, so that none collide
    #[command(long_about = None)]
    Crowd(CrowdFlags),
    /// Answer each line of JSON on standard input with one on standard output
    #[command(long_about = None)]
    Batch(BatchFlags),
    /// Save a map with its rules as one file, which every command reads quickly
    #[command(long_about = None)]
    Save(SaveFlags),
    /// Print a random text map with exactly so many walls
    #[command(long_about = None)]
    Generate(GenerateFlags),
}

impl Command {
    /// Reads the process's arguments. Bad ones end it with status 2.
    pub fn from_arguments() -> Command {
        // `--from -1,0` should be told that it is off the map, and `-` is a terrain.
        let allow_hyphens = |arg: Arg| {
            let takes_values = arg.get_num_args().is_none_or(|count| count.takes_values());
            let allow = takes_values && arg.get_action().takes_values() && !arg.is_positional();
            arg.allow_hyphen_values(allow)
        };
        let matches =
            Command::all().mut_subcommands(|own| own.mut_args(allow_hyphens)).get_matches();
        let question = matches.subcommand().and_then(|(name, own)| Question::read(name, own));
        let command = match question {
            Some(question) => question.map(Command::Ask),
            None => Command::from_arg_matches(&matches),
        };
        command.unwrap_or_else(|error| error.exit())
    }

    fn all() -> clap::Command {
        Command::command().subcommands(
            Question::subcommands().zip(0..).map(|(own, order)| own.display_order(order)),
        )
    }

    pub fn wants_json(&self) -> bool {
        match self {
            Command::Ask(question) => question.output.json,
            Command::Info(flags) => flags.output.json,
            Command::Scen(flags) => flags.json,
            Command::Crowd(flags) => flags.json,
            Command::Batch(_) | Command::Save(_) | Command::Generate(_) => false,
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Print the object that batch would
    #[arg(long)]
    pub json: bool,
    /// Write a picture, as .png or .svg
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    pub out: Option<PictureFile>,
    /// When to draw in colour
    #[arg(long, value_name = "WHEN", default_value_t = ColorChoice::Auto)]
    pub color: ColorChoice,
}

#[derive(Args)]
pub struct InfoFlags {
    /// Print only the rows: '#' for a wall and '.' for an open cell
    #[arg(long, conflicts_with = "json")]
    pub mask: bool,
    #[command(flatten)]
    pub map: MapFlags,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct ScenFlags {
    /// Prepare the map first, which buys speed only
    #[arg(long)]
    pub prepare: bool,
    /// Threads that solve the queries
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    pub threads: u16,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub map: MapFlags,
    /// The map's .scen file
    #[arg(value_name = "SCEN", help_heading = None)]
    pub scenario: PathBuf,
}

#[derive(Args)]
pub struct BatchFlags {
    /// Add "micros", the engine's time, to each answer
    #[arg(long)]
    pub timing: bool,
    /// Save the grid at the end of the input, with its edits, profiles and preparations
    #[arg(long, value_name = "OUT.gridway")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub map: MapFlags,
}

#[derive(Args)]
pub struct SaveFlags {
    /// Prepare the map first, and save what that builds too
    #[arg(long)]
    pub prepare: bool,
    #[command(flatten)]
    pub map: MapFlags,
    /// The file to write
    #[arg(value_name = "OUT.gridway", help_heading = None)]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct GenerateFlags {
    /// Cells in a row
    #[arg(long, value_name = "W", value_parser = value_parser!(u32).range(1..=MAX_SIDE.into()))]
    pub width: u32,
    /// Rows
    #[arg(long, value_name = "H", value_parser = value_parser!(u32).range(1..=MAX_SIDE.into()))]
    pub height: u32,
    /// How many of the cells are walls
    #[arg(long, value_name = "N")]
    pub walls: u64,
    /// The same seed gives the same map
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
}

#[test]
fn the_flags_are_consistent() {
    Command::all().debug_assert();
}
