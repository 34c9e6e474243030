//! The subcommands that ask one declared question.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use gridway::{PathQuery, RangeQuery};
use gridway_request::{Key, Kind, calls};

use super::declared::{self, flag, is_flag};
use super::{MapFlags, Output};
use crate::request::{Op, Request};

/// A question, the map that it is about, and where its answer goes.
pub struct Question {
    pub request: Request,
    pub map: MapFlags,
    pub output: Output,
}

/// The ops that flags can ask: the questions whose arguments are no more than cells and numbers.
fn ops() -> impl Iterator<Item = Op> {
    let drawn = [&calls::PATH, &calls::RANGE, &calls::ROUTE, &calls::FIELD];
    let questions = calls::ops().filter(|call| {
        call.access() == gridway_request::Access::Shared
            && !call.is_brief()
            && call.form.arguments.iter().all(|key| is_flag(&key))
    });
    drawn.into_iter().chain(questions).filter_map(|call| Op::named(call.name))
}

/// What stands in for a key that is left out.
pub fn marker(key: &Key) -> Option<char> {
    let cells = matches!(key.kind, Kind::Cell | Kind::Cells | Kind::CellOrCells | Kind::Goals);
    let placed = cells || matches!(key.kind, Kind::FloorPoint);
    [("from", 'S'), ("to", 'G')].iter().find(|end| placed && end.0 == key.name).map(|end| end.1)
}

fn subcommand(op: Op) -> Command {
    let help = op.call.map_or("", |call| call.help);
    let summary = help.split_once(". ").map_or(help.trim_end_matches('.'), |(first, _)| first);
    let mut command = Command::new(op.name.replace('_', "-")).about(summary);
    if op.name.contains('_') {
        command = command.alias(op.name);
    }
    for key in op.keys().filter(is_flag) {
        let others = key.is_for::<PathQuery>() && key.is_for::<RangeQuery>();
        let places = matches!(key.kind, Kind::Cells | Kind::CellNumbers);
        let arg = flag(key).help_heading(if others && places { "Other units" } else { "Question" });
        command = command.arg(match marker(key) {
            Some(marker) => {
                let help = key.help.trim_end_matches('.');
                arg.help(format!("{help} [default: a text map's {marker}]"))
            }
            None => arg.required(key.required),
        });
    }
    if op.name == calls::PATH.name {
        let explain = Arg::new("explain").long("explain").action(ArgAction::SetTrue);
        let help = "Watch a plain A* search: the cells that it touched, with g, h and f";
        command = command.arg(explain.help(help).help_heading("Question"));
    }
    Output::augment_args(MapFlags::augment_args(command)).about(summary).long_about(None)
}

impl Question {
    pub fn subcommands() -> impl Iterator<Item = Command> {
        ops().map(subcommand)
    }

    /// None if the subcommand is of another kind.
    pub fn read(name: &str, matches: &ArgMatches) -> Option<Result<Self, clap::Error>> {
        let mut op = ops().find(|op| op.name.replace('_', "-") == name)?;
        let given = declared::request(op.keys(), matches);
        if op.name == calls::PATH.name && matches.get_flag("explain") {
            op.call = Some(&calls::TRACE);
        }
        Some(MapFlags::from_arg_matches(matches).and_then(|map| {
            let output = Output::from_arg_matches(matches)?;
            Ok(Self { request: Request { op, given }, map, output })
        }))
    }
}
