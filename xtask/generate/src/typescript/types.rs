//! The TypeScript types of words, options and answers. Those that hold cells are generic in the
//! type of a cell, which has a third coordinate on a grid of several floors.

use gridway_request::{Choice, Key, Kind, answers, choices};

use super::{doc, offers};
use crate::declared::{OptionSet, OptionSets, help, joined, present, records};

/// JavaScript gives a trace as typed arrays, and a source with its placement's methods.
const BY_HAND: [&str; 3] = ["Trace", "Event", "Source"];

pub fn file(sets: &OptionSets) -> String {
    let mut text = String::new();
    line!(text, "import type * as V from \"../values.js\";");
    for choice in choices::ALL {
        line!(text, "\n{}\nexport type {} = {};", doc(choice.help, ""), choice.name, words(choice));
    }
    for set in &sets.0 {
        let keys = set.keys.iter().copied().filter(|key| offers(&set.name, key.name));
        interface(&mut text, &set.name, &keys.collect::<Vec<_>>());
    }
    for (name, form) in records() {
        interface(&mut text, name, &form.keys().collect::<Vec<_>>());
    }
    for class in answers::PLAIN.iter().filter(|class| !BY_HAND.contains(&class.name)) {
        let generic = parameter(holds_cells(&Kind::Object(class)));
        line!(text, "\n{}\nexport interface {}{generic} {{", doc(class.help, ""), class.name);
        for part in class.parts {
            let on_request = class.request_bit(part.name).is_some();
            let help = match on_request {
                true => format!("{} Only if `include` lists it.", part.help),
                false => part.help.to_owned(),
            };
            let optional =
                if on_request || matches!(part.kind, Kind::Optional(_)) { "?" } else { "" };
            line!(
                text,
                "{}\n  {}{optional}: {};",
                doc(&help, "  "),
                part.name,
                given(&part.kind, "")
            );
        }
        line!(text, "}}");
    }
    text
}

fn interface(text: &mut String, name: &str, keys: &[&Key]) {
    let generic = parameter(keys.iter().any(|key| holds_cells(&key.kind)));
    line!(text, "\nexport interface {name}{generic} {{");
    for key in keys {
        let optional = if key.required { "" } else { "?" };
        line!(
            text,
            "{}\n  {}{optional}: {};",
            doc(&help(key), "  "),
            key.name,
            taken(&key.kind, "")
        );
    }
    line!(text, "}}");
}

fn parameter(generic: bool) -> &'static str {
    if generic { "<C extends V.Place = V.Cell>" } else { "" }
}

fn argument(generic: bool) -> &'static str {
    if generic { "<C>" } else { "" }
}

fn words(choice: &Choice) -> String {
    let quote = if choice.is_numeric() { "" } else { "\"" };
    joined(choice.words.iter().map(|word| format!("{quote}{word}{quote}")), " | ")
}

fn holds_cells(kind: &Kind) -> bool {
    match *present(kind) {
        Kind::Cell | Kind::Cells | Kind::CellOrCells | Kind::Goals => true,
        Kind::CellNumbers | Kind::FloorPoint => true,
        Kind::List(item) => holds_cells(item),
        Kind::Tuple(items) => items.iter().any(holds_cells),
        Kind::Record(_, form) => form.keys().any(|key| holds_cells(&key.kind)),
        Kind::Object(class) => {
            class.is_kept() || class.parts.iter().any(|part| holds_cells(&part.kind))
        }
        _ => false,
    }
}

pub fn options(set: &OptionSet) -> String {
    format!("T.{}{}", set.name, argument(set.keys.iter().any(|key| holds_cells(&key.kind))))
}

/// The type of a value that a call takes. `types` is how this file's own types are reached.
pub fn taken(kind: &Kind, types: &str) -> String {
    match *kind {
        Kind::NumberOr(_, words) => {
            words.iter().fold("number".into(), |all, word| format!("{all} | \"{}\"", word.name))
        }
        Kind::OneOrTwo(_, [a, b]) => format!("number | readonly [{a}: number, {b}: number]"),
        Kind::Terrain => "V.Terrain".into(),
        Kind::Profile => "string".into(),
        Kind::Cells => "readonly C[]".into(),
        Kind::CellOrCells | Kind::Goals => "V.Goal<C>".into(),
        Kind::CellNumbers => "readonly V.CellCost<C>[]".into(),
        Kind::Numbers | Kind::Integers => "V.Numbers".into(),
        Kind::Bytes => "Uint8Array | ArrayBuffer".into(),
        Kind::List(item) => format!("ReadonlyArray<{}>", taken(item, types)),
        Kind::Tuple(items) => {
            format!("readonly [{}]", joined(items.iter().map(|item| taken(item, types)), ", "))
        }
        Kind::ByTerrain(value) => format!("Readonly<Record<V.Terrain, {}>>", taken(value, types)),
        Kind::OneOrEach(one, each) => format!("{} | {}", taken(one, types), taken(each, types)),
        Kind::OrText(kind) => format!("{} | string", taken(kind, types)),
        Kind::Record(name, _) => format!("{types}{name}{}", argument(holds_cells(kind))),
        _ => given(kind, types),
    }
}

/// The type of a value that a call gives.
pub fn given(kind: &Kind, types: &str) -> String {
    match *kind {
        Kind::Nothing | Kind::Profile => "void".into(),
        Kind::Flag => "boolean".into(),
        Kind::Number(_) | Kind::Whole(_) => "number".into(),
        Kind::Text => "string".into(),
        Kind::Choice(choice) => format!("{types}{}", choice.name),
        Kind::Cell | Kind::FloorPoint => "C".into(),
        Kind::Cells => "C[]".into(),
        Kind::CellNumbers => "V.CellCost<C>[]".into(),
        Kind::Point => "V.Point".into(),
        Kind::Numbers => "Float64Array".into(),
        Kind::Integers => "Int32Array".into(),
        Kind::Bytes => "Uint8Array".into(),
        Kind::List(item) => format!("Array<{}>", given(item, types)),
        Kind::Tuple(items) => {
            format!("readonly [{}]", joined(items.iter().map(|item| given(item, types)), ", "))
        }
        Kind::Object(class) if class.is_kept() => format!("{}<C>", class.name),
        Kind::Object(class) => format!("{types}{}{}", class.name, argument(holds_cells(kind))),
        Kind::Maybe(kind) => format!("{} | null", given(kind, types)),
        Kind::Optional(kind) => given(kind, types),
        _ => unreachable!("no call gives {}", kind.expected()),
    }
}
