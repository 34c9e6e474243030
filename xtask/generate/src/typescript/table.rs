//! The table from which JavaScript checks and writes each call's keys.

use gridway_request::{Access, Form, Key, Kind, calls, options};
use heck::ToLowerCamelCase;

use super::offers;
use crate::declared::{item_name, joined, records};

pub fn file() -> String {
    let mut text = String::new();
    line!(text, "import type {{ Call, Form, Kind }} from \"../declaration.js\";\n");
    line!(text, "const OPTIONS: Kind[] = [");
    for key in options::all() {
        line!(text, "  {}, // {}", kind(&key.kind), key.name);
    }
    line!(text, "];");
    let reading = ("FILE_OPTIONS", &calls::FILE_OPTIONS);
    for (name, keys) in records().into_iter().chain([reading]) {
        line!(text, "\nexport const {name}: Form = {{\n{}}};", form(name, keys));
    }
    for (number, call) in calls::all().enumerate() {
        let (name, grid) = (call.name.to_lower_camel_case(), call.access() != Access::None);
        line!(text, "\nexport const {}: Call = {{", item_name(call));
        line!(text, "  name: \"{name}\", number: {number}, needsGrid: {grid},");
        line!(text, "{}}};", form(call.name, &call.form));
    }
    text
}

fn form(name: &str, form: &Form) -> String {
    let own = form.arguments.len() + form.options.len();
    let entry = |number: usize, key: &Key, kind: String| {
        let required = if key.required { ", required: true" } else { "" };
        format!("{{ name: \"{}\", number: {number}, kind: {kind}{required} }}", key.name)
    };
    let mut text = String::from("  arguments: [\n");
    for (number, key) in form.arguments.iter().enumerate() {
        let named = Key::new(key.name.to_lower_camel_case().leak(), key.kind, key.help);
        let named = if key.required { named } else { named.optional() };
        line!(text, "    {},", entry(number, &named, kind(&key.kind)));
    }
    line!(text, "  ],\n  options: {{");
    for (number, key) in (form.arguments.len()..).zip(form.options) {
        line!(text, "    {}: {},", key.name, entry(number, key, kind(&key.kind)));
    }
    for (index, key) in options::all().enumerate() {
        if (form.takes)(key) && offers(name, key.name) {
            line!(
                text,
                "    {}: {},",
                key.name,
                entry(own + index, key, format!("OPTIONS[{index}]"))
            );
        }
    }
    line!(text, "  }},");
    text.replace("[\n  ]", "[]").replace("{\n  }", "{}")
}

fn kind(of: &Kind) -> String {
    let bound = |name: &str, bound: f64| match bound.is_finite() {
        true => format!(", {name}: {bound}"),
        false => String::new(),
    };
    let bounds = |least, most| bound("min", least) + &bound("max", most);
    let quoted = |words: &mut dyn Iterator<Item = &str>| {
        format!(", words: [{}]", joined(words.map(|word| format!("\"{word}\"")), ", "))
    };
    let (name, more) = match *of {
        Kind::Flag => ("flag", String::new()),
        Kind::Number(span) => ("number", bounds(span.0, span.1)),
        Kind::NumberOr(span, words) => {
            ("number", bounds(span.0, span.1) + &quoted(&mut words.iter().map(|word| word.name)))
        }
        Kind::Whole(span) => ("whole", bounds(span.0, span.1)),
        Kind::OneOrTwo(span, [a, b]) => {
            ("whole", bounds(span.0, span.1) + &format!(", or: \"[{a}, {b}]\""))
        }
        Kind::Text | Kind::Profile => ("text", String::new()),
        Kind::Terrain => ("terrain", String::new()),
        Kind::Choice(choice) if choice.is_numeric() => {
            ("choice", format!(", words: [{}]", choice.words.join(", ")))
        }
        Kind::Choice(choice) => ("choice", quoted(&mut choice.words.iter().copied())),
        Kind::Cell => ("cell", String::new()),
        Kind::Cells => ("cells", String::new()),
        Kind::CellOrCells | Kind::Goals => ("cell-or-cells", String::new()),
        Kind::CellNumbers => ("cell-numbers", String::new()),
        Kind::Point => ("point", String::new()),
        Kind::FloorPoint => ("floor-point", String::new()),
        Kind::Numbers => ("numbers", String::new()),
        Kind::Integers => ("integers", String::new()),
        Kind::Bytes => ("bytes", String::new()),
        Kind::List(item) => ("list", format!(", of: {}", kind(item))),
        Kind::Tuple(items) => {
            ("tuple", format!(", items: [{}]", joined(items.iter().map(kind), ", ")))
        }
        Kind::ByTerrain(value) => ("by-terrain", format!(", of: {}", kind(value))),
        Kind::OneOrEach(one, each) => {
            ("one-or-each", format!(", of: {}, each: {}", kind(one), kind(each)))
        }
        Kind::OrText(value) => ("or-text", format!(", of: {}", kind(value))),
        Kind::Record(name, _) => ("record", format!(", form: {name}")),
        _ => unreachable!("no key takes {}", of.expected()),
    };
    format!("{{ type: \"{name}\"{more} }}")
}
