//! The types of the extension module, and the dataclasses that it returns.

use gridway_request::{Call, Class, Kind, Part, answers};

use super::types::{given, taken};
use super::{GROWN, generated_calls, identifier, is_native, is_property, native_classes};
use crate::declared::{OptionSets, joined, wrapped};

/// The types of what the extension has by hand: a head, and then a section for each class.
const BY_HAND: &str = include_str!("../../../../bindings/python/by_hand.pyi");

/// `Source` has methods too, and a file of its own.
fn dataclasses() -> impl Iterator<Item = &'static Class> {
    answers::PLAIN.iter().copied().filter(|class| !is_native(class) && class.name != "Source")
}

fn names(classes: impl Iterator<Item = &'static Class>, more: &[&str], quote: &str) -> String {
    let mut names: Vec<_> = classes.map(|class| class.name).chain(more.iter().copied()).collect();
    names.sort_unstable();
    joined(names.iter().map(|name| format!("{quote}{name}{quote}")), ", ")
}

pub fn extension() -> String {
    let sets = OptionSets::new();
    let mut sections = BY_HAND.split("\nclass ");
    let head = sections.next().unwrap_or_default().split_once("\n\n").unwrap_or_default().1;
    let records = format!("from ._records import {}", names(dataclasses(), &["Cell"], ""));
    let mut text = head.replace("from ._records import Cell", &records);
    let public = names(native_classes(), &["Grid", "__version__", "load"], "\"");
    line!(text, "\n__all__ = [{public}]");
    for set in &sets.0 {
        line!(text, "\nclass _{}(TypedDict, total=False):", set.name);
        for key in &set.keys {
            let values = set.name == "ReadOptions" && matches!(key.kind, Kind::ByTerrain(_));
            let values = if values { " | Literal[\"values\"]" } else { "" };
            line!(text, "    {}: {}{values} | None", identifier(key.name), taken(&key.kind));
        }
    }
    let mut by_hand: Vec<_> = sections.filter_map(|section| section.split_once(":\n")).collect();
    for owner in [None].into_iter().chain(native_classes().map(Some)) {
        let name = owner.map_or("Grid", |class| class.name);
        line!(text, "\n@final\nclass {name}:");
        text.extend(by_hand.extract_if(.., |section| section.0 == name).map(|section| section.1));
        for part in owner.map_or(&[][..], |class| class.parts) {
            line!(text, "    @property\n    def {}(self) -> {}: ...", part.name, given(&part.kind));
        }
        text.extend(generated_calls(owner).map(|call| method(call, &sets)));
    }
    text.extend(by_hand.iter().map(|(name, body)| format!("\n@final\nclass {name}:\n{body}")));
    text
}

fn method(call: &Call, sets: &OptionSets) -> String {
    let arguments = call.form.arguments.iter().map(|key| {
        let default = if key.required { "" } else { " | None = None" };
        format!(", {}: {}{default}", identifier(key.name), taken(&key.kind))
    });
    let options = sets.of(&call.form).map(|set| format!(", **options: Unpack[_{}]", set.name));
    let property = if is_property(call) { "    @property\n" } else { "" };
    let (parameters, gives) = (joined(arguments.chain(options), ""), given(&call.gives));
    format!("{property}    def {}(self{parameters}) -> {gives}: ...\n", call.name)
}

pub fn records() -> String {
    let mut text = String::from(
        "\"\"\"The plain values that questions return. The extension fills their fields in this order.\"\"\"

from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeAlias

from ._gridway import Path

Cell: TypeAlias = tuple[Any, ...]
\"\"\"Two integers `(x, y)`, or `(x, y, z)` on a grid of several floors.\"\"\"
",
    );
    for class in dataclasses() {
        line!(text, "\n\n@dataclass(frozen=True, slots=True)\nclass {}:", class.name);
        line!(text, "    \"\"\"{}\"\"\"\n", class.help);
        let grown = GROWN.iter().find(|(name, _)| *name == class.name);
        let (first, later) = class.parts.split_at(grown.map_or(class.parts.len(), |grown| grown.1));
        for part in first {
            line!(text, "{}", wrapped(part.help, "    #: "));
            line!(text, "    {}: {}", identifier(part.name), given(&part.kind));
        }
        let default = |part: &Part| if matches!(part.kind, Kind::Flag) { "False" } else { "None" };
        for part in later {
            line!(text, "{}", wrapped(part.help, "    #: "));
            line!(text, "    {}: ClassVar[{}] = {}", part.name, given(&part.kind), default(part));
        }
        if grown.is_some() {
            line!(text, "\n\n@dataclass(frozen=True)\nclass Full{0}({0}):", class.name);
            line!(text, "    \"\"\"The same, where one of these is set.\"\"\"\n");
            for part in later {
                let (name, kind) = (part.name, given(&part.kind));
                line!(text, "    {name}: {kind} = {}  # type: ignore[misc]", default(part));
            }
        }
    }
    line!(
        text,
        "\n\n__all__ = [{}]",
        names(dataclasses(), &["Cell", "FullFence", "FullTick"], "\"")
    );
    text
}

/// The package's own names.
pub fn package() -> String {
    let (native, plain) = (["Grid", "__version__", "load"], ["Cell", "FullFence", "FullTick"]);
    let all = [&native[..], &plain, &["Source"]].concat();
    let mut text =
        String::from(include_str!("../../../../bindings/python/package_doc.txt").trim_end());
    text = format!("\"\"\"{text}\n\"\"\"\n\n");
    line!(text, "from ._gridway import {}", names(native_classes(), &native, ""));
    line!(text, "from ._records import {}", names(dataclasses(), &plain, ""));
    line!(text, "from ._source import Source\n");
    line!(text, "__all__ = [{}]", names(native_classes().chain(dataclasses()), &all, "\""));
    text
}
