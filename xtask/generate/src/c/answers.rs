//! The C types of words and answers, and the functions that read them from tagged values.

use gridway_request::{Class, Kind, answers, choices};
use heck::{ToShoutySnakeCase, ToSnakeCase};

use crate::declared::{joined, present, wrapped};

/// The C type of a kind, and the function that reads it.
pub fn reading(kind: &Kind) -> (String, String) {
    let (c_type, name) = match *present(kind) {
        Kind::Flag => ("bool", "flag"),
        Kind::Number(_) => ("double", "number"),
        Kind::Choice(choice) if !choice.is_numeric() => {
            return (
                format!("Gw{}", choice.name),
                format!("gw_as_{}", choice.name.to_snake_case()),
            );
        }
        Kind::Whole(_) | Kind::Choice(_) | Kind::Profile => ("int64_t", "whole"),
        Kind::Text => ("GwText", "text"),
        Kind::Cell => ("GridwayPos", "cell"),
        Kind::Cells => ("GwCells", "cells"),
        Kind::CellNumbers => ("GwCellCosts", "cell_costs"),
        Kind::Tuple(_) => ("GridwayCell", "pair"),
        Kind::Point => ("GridwayPoint", "point"),
        Kind::FloorPoint => ("GwPoint", "floor_point"),
        Kind::Numbers => ("GwNumbers", "numbers"),
        Kind::Integers => ("GwIntegers", "integers"),
        Kind::Bytes => ("GwBytes", "bytes"),
        Kind::List(_) => ("GwList", "list"),
        Kind::Object(class) => {
            let pointer = if class.is_kept() { " *" } else { "" };
            return (
                format!("Gw{}{pointer}", class.name),
                format!("gw_as_{}", class.name.to_snake_case()),
            );
        }
        _ => unreachable!("no call gives {}", kind.expected()),
    };
    (c_type.into(), format!("gw_as_{name}"))
}

/// Says how to read a list's items.
pub fn advice(kind: &Kind) -> String {
    match present(kind) {
        Kind::List(item) => format!(" Read each item with {}.{}", reading(item).1, advice(item)),
        _ => String::new(),
    }
}

pub fn may_lack(kind: &Kind) -> bool {
    matches!(kind, Kind::Maybe(_) | Kind::Optional(_))
}

pub fn types() -> String {
    let mut text = String::new();
    for choice in choices::ALL.iter().filter(|choice| !choice.is_numeric()) {
        let constant = |word: &&str| {
            format!("    GW_{}", format!("{} {word}", choice.name).to_shouty_snake_case())
        };
        let (name, read) = reading(&Kind::Choice(choice));
        line!(text, "\n{}\ntypedef enum {{", wrapped(choice.help, "// "));
        line!(text, "{}\n}} {name};", joined(choice.words.iter().map(constant), ",\n"));
        line!(
            text,
            "static inline {name} {read}(GridwayValue value) {{ return ({name})(int)value.number; }}"
        );
    }
    for class in answers::KEPT {
        let (name, lower) = (format!("Gw{}", class.name), class.name.to_snake_case());
        line!(text, "\n{}\ntypedef struct {name} {name};", wrapped(class.help, "// "));
        line!(
            text,
            "static inline {name} *gw_as_{lower}(GridwayValue value) {{ return ({name} *)(uintptr_t)value.items; }}"
        );
        line!(
            text,
            "static inline void gw_{lower}_free({name} *kept) {{ gridway_object_free((GridwayObject *)kept); }}"
        );
    }
    // A struct must come after those that it holds.
    let holds_another = |class: &&&Class| {
        class.parts.iter().any(|part| matches!(present(&part.kind), Kind::Object(_)))
    };
    let (outer, inner): (Vec<_>, Vec<_>) = answers::PLAIN.iter().partition(holds_another);
    text.extend(inner.into_iter().chain(outer).map(structure));
    text
}

fn structure(class: &'static Class) -> String {
    let (mut members, mut reads) = (String::new(), String::new());
    for (place, part) in class.parts.iter().enumerate() {
        let (name, (c_type, read)) = (part.name, reading(&part.kind));
        let asked =
            if class.request_bit(name).is_some() { " Only if `include` lists it." } else { "" };
        line!(
            members,
            "{}",
            wrapped(&format!("{}{asked}{}", part.help, advice(&part.kind)), "    // ")
        );
        line!(members, "    {c_type} {name};");
        line!(reads, "    answer.{name} = {read}(gw_part(value, {place}));");
        if may_lack(&part.kind) {
            line!(members, "    bool has_{name};");
            line!(reads, "    answer.has_{name} = gw_has(gw_part(value, {place}));");
        }
    }
    let (name, read) = reading(&Kind::Object(class));
    format!(
        "\n{}\ntypedef struct {{\n{members}    GridwayValue value;\n}} {name};\n\n\
         static inline {name} {read}(GridwayValue value) {{\n    {name} answer;\n{reads}    \
         answer.value = value;\n    return answer;\n}}\n",
        wrapped(class.help, "// ")
    )
}
