//! A typed method for each call. Hand-written classes extend these with what is special to JavaScript.

use gridway_request::{Call, Class, Kind, Style, answers, calls};
use heck::ToLowerCamelCase;

use super::doc;
use super::types::{given, options, taken};
use crate::declared::{OptionSets, calls_of, full_name, item_name, joined};

/// The calls whose JavaScript form is not the declared one.
const BY_HAND: [&str; 13] = [
    "Grid.trace",
    "Grid.chase",
    "Grid.cell_at",
    "Grid.update_profile",
    "Grid.replace_profile",
    "Range.cells",
    "Range.threat",
    "Field.status",
    "Field.costs",
    "Field.cost",
    "Field.next",
    "Field.flight",
    "Search.advance",
];

/// The kept answers that have a hand-written class, in a file of their name.
const EXTENDED: [&str; 3] = ["Range", "Field", "Search"];

const IMPORTS: &str = "\
import type * as V from \"../values.js\";
import * as calls from \"./calls.js\";
import type * as T from \"./types.js\";
";

fn is_basic(call: &Call) -> bool {
    calls::BASIC.iter().copied().flatten().any(|basic| std::ptr::eq(*basic, call))
}

fn kept_classes(basic: bool) -> impl Iterator<Item = &'static Class> {
    let classes = answers::KEPT.iter().copied();
    classes.filter(move |class| calls_of(Some(class)).all(is_basic) == basic)
}

/// The classes of the kept answers that hand-written ones extend, and of those that every entry point has.
pub fn kept(sets: &OptionSets) -> String {
    let classes = kept_classes(true).chain(kept_classes(false).filter(|class| is_extended(class)));
    let classes = joined(classes.map(|class| kept_class(class, sets)), "");
    format!("import {{ Asker, type Handles }} from \"../asker.js\";\n{IMPORTS}{classes}")
        .replace(", type Handles", if classes.contains("Handles") { ", type Handles" } else { "" })
}

fn is_extended(class: &Class) -> bool {
    EXTENDED.contains(&class.name)
}

/// What the grid of the smaller entry point imports, or what that of the others does.
fn imports(basic: bool) -> String {
    let mut text = String::from("import { Asker, type Handles } from \"../asker.js\";\n");
    for Class { name, .. } in kept_classes(basic).filter(|class| basic || is_extended(class)) {
        let file = if EXTENDED.contains(name) {
            format!("../{}", name.to_lowercase())
        } else {
            "./kept".into()
        };
        line!(text, "import {{ {name} }} from \"{file}.js\";");
    }
    text + IMPORTS
}

pub fn basic(sets: &OptionSets) -> String {
    let head = "abstract class GridCalls<C extends V.Place> extends Asker";
    let calls = calls_of(None).filter(|call| is_basic(call));
    imports(true) + &class("The questions, edits and looks of every grid.", head, calls, sets)
}

pub fn further(sets: &OptionSets) -> String {
    let classes = kept_classes(false).filter(|class| !is_extended(class));
    let classes = joined(classes.map(|class| kept_class(class, sets)), "");
    let head = "class FullGrid<C extends V.Place = V.Cell> extends FurtherGrid<C>";
    let calls = calls_of(None).filter(|call| !is_basic(call));
    let grid = class("A grid with every call.", head, calls, sets);
    format!("import {{ FurtherGrid }} from \"../further.js\";\n{}{classes}{grid}", imports(false))
}

fn kept_class(of: &'static Class, sets: &OptionSets) -> String {
    let suffix = if is_extended(of) { "Calls" } else { "" };
    let head = format!("class {}{suffix}<C extends V.Place = V.Cell> extends Asker", of.name);
    let text = class(of.help, &head, calls_of(Some(of)), sets);
    // A class whose calls hold no cell still belongs to a grid of some kind.
    let marker = "{\n  /** @internal */\n  declare readonly cell?: C;\n";
    if uses_cells(&text) { text } else { text.replacen("{\n", marker, 1) }
}

fn uses_cells(class: &str) -> bool {
    ["<C>", ": C", " C[]"].iter().any(|usage| class.contains(usage))
}

fn class(
    help: &str,
    head: &str,
    calls: impl Iterator<Item = &'static Call>,
    sets: &OptionSets,
) -> String {
    let calls = calls.filter(|call| !BY_HAND.contains(&&*full_name(call)));
    let methods = joined(calls.map(|call| method(call, sets)), "\n");
    format!("\n{}\nexport {head} {{\n{methods}}}\n", doc(help, ""))
}

fn method(call: &Call, sets: &OptionSets) -> String {
    let (mut parameters, mut values) = (Vec::new(), Vec::new());
    for key in call.form.arguments {
        let (name, optional) =
            (key.name.to_lower_camel_case(), if key.required { "" } else { "?" });
        parameters.push(format!("{name}{optional}: {}", taken(&key.kind, "T.")));
        values.push(name);
    }
    let set = sets.of(&call.form);
    parameters.extend(set.map(|set| format!("options?: {}", options(set))));
    let (values, last) = (values.join(", "), if set.is_some() { ", options" } else { "" });
    let asked = format!("this.ask(calls.{}, [{values}]{last})", item_name(call));
    let gives = given(&call.gives, "T.");
    let body = match call.gives {
        Kind::Nothing | Kind::Profile => asked,
        Kind::Object(class) if class.is_kept() => format!("return new {gives}({asked} as Handles)"),
        _ => format!("return {asked} as {gives}"),
    };
    let getter = if call.style == Style::Property { "get " } else { "" };
    let (name, parameters) = (call.name.to_lower_camel_case(), parameters.join(", "));
    format!(
        "{}\n  {getter}{name}({parameters}): {gives} {{\n    {body};\n  }}\n",
        doc(call.help, "  ")
    )
}
