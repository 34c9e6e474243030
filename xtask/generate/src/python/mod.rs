//! The Python package's stubs, its dataclasses, and the extension's methods.

mod methods;
mod stubs;
mod types;

use gridway_request::{Call, Class, Style, answers};

use crate::File;
use crate::declared::{calls_of, full_name};

pub fn files() -> Vec<File> {
    vec![
        File { path: "bindings/python/python/gridway/__init__.py", body: stubs::package() },
        File { path: "bindings/python/python/gridway/_gridway.pyi", body: stubs::extension() },
        File { path: "bindings/python/python/gridway/_records.py", body: stubs::records() },
        File { path: "bindings/python/src/generated.rs", body: methods::file() },
    ]
}

/// The calls whose Python form is not the declared one. `by_hand.pyi` has their types.
const BY_HAND: [&str; 12] = [
    "Grid.pursuit",
    "Grid.danger",
    "Grid.prepare",
    "Grid.replace_profile",
    "Grid.contains",
    "Range.contains",
    "Range.cost",
    "Field.costs",
    "Field.cost",
    "Field.next",
    "Pursuit.place",
    "Pursuit.route",
];

/// Whether a class is one of the extension's, whose parts are worked out only when they are read.
/// The others are dataclasses.
fn is_native(class: &Class) -> bool {
    class.is_kept() || ["Path", "Route"].contains(&class.name)
}

fn native_classes() -> impl Iterator<Item = &'static Class> {
    answers::all().filter(|class| is_native(class))
}

fn generated_calls(owner: Option<&'static Class>) -> impl Iterator<Item = &'static Call> {
    calls_of(owner).filter(|call| !BY_HAND.contains(&&*full_name(call)))
}

fn is_property(call: &Call) -> bool {
    call.style == Style::Property
}

/// `from` is a word of Python's own.
fn identifier(name: &str) -> &str {
    if name == "from" { "from_" } else { name }
}

/// The dataclasses of the first release that have gained parts, with the number of fields that they
/// keep: `asdict` and `repr` show every field. Where a later part matters, a subclass has it as one.
const GROWN: [(&str, usize); 2] = [("Tick", 2), ("Fence", 3)];
