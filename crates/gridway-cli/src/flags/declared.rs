//! Makes a flag of each declared key, and a request of the flags that were given.

use clap::{Arg, ArgAction, ArgMatches};
use gridway_request::{Key, Kind, Request, Value};

use super::values;

/// The flag of a key: `--max-cost` for `max_cost`.
pub fn flag(key: &'static Key) -> Arg {
    let help = key.help.trim_end_matches('.').replace('`', "'");
    let help = match key.kind {
        Kind::Choice(choice) | Kind::List(&Kind::Choice(choice)) if choice.words.len() > 4 => {
            format!("{help} [{}]", choice.words.join(", "))
        }
        _ => help,
    };
    let arg = Arg::new(key.name).long(key.name.replace('_', "-")).help(help);
    if matches!(key.kind, Kind::Flag) {
        return arg.action(ArgAction::SetTrue);
    }
    let action = if is_list(&key.kind) { ArgAction::Append } else { ArgAction::Set };
    let parser = move |text: &str| {
        let value = values::read(&key.kind, text)?;
        key.kind.check(key.name, &value).map(|()| value).map_err(|error| error.message)
    };
    arg.action(action).value_name(values::pattern(&key.kind)).value_parser(parser)
}

/// Whether a flag can give a key: there is no way to name a profile or to write a record.
pub fn is_flag(key: &&Key) -> bool {
    !matches!(key.kind, Kind::Profile | Kind::List(Kind::Record(..)))
}

/// The values given for these keys. A list's flag may be repeated.
pub fn request(keys: impl Iterator<Item = &'static Key>, matches: &ArgMatches) -> Request {
    let mut request = Request::default();
    for key in keys.filter(is_flag) {
        let value = match key.kind {
            Kind::Flag => matches.get_flag(key.name).then_some(Value::Flag(true)),
            _ => matches.get_many(key.name).and_then(|values| values.cloned().reduce(joined)),
        };
        if let Some(value) = value {
            request.set(key, value).expect("the flag's parser has checked it");
        }
    }
    request
}

fn is_list(kind: &Kind) -> bool {
    use Kind::{ByTerrain, CellNumbers, CellOrCells, Cells, Goals, List, Numbers};
    matches!(kind, Cells | CellOrCells | Goals | CellNumbers | Numbers | List(_) | ByTerrain(_))
}

fn joined(mut all: Value, more: Value) -> Value {
    match (&mut all, more) {
        (Value::Cells(all), Value::Cells(more)) => all.extend(more),
        (Value::CellNumbers(all), Value::CellNumbers(more)) => all.extend(more),
        (Value::Numbers(all), Value::Numbers(more)) => all.extend(more),
        (Value::List(all), Value::List(more)) => all.extend(more),
        _ => {}
    }
    all
}
