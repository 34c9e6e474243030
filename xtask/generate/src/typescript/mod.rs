//! The npm package's types, its table of calls, and its methods.

mod methods;
mod table;
mod types;

use crate::File;
use crate::declared::{OptionSets, wrapped};

pub fn files() -> Vec<File> {
    let sets = OptionSets::new();
    vec![
        File { path: "bindings/js/src/generated/types.ts", body: types::file(&sets) },
        File { path: "bindings/js/src/generated/calls.ts", body: table::file() },
        File { path: "bindings/js/src/generated/kept.ts", body: methods::kept(&sets) },
        File { path: "bindings/js/src/generated/grid.ts", body: methods::basic(&sets) },
        File { path: "bindings/js/src/generated/further.ts", body: methods::further(&sets) },
    ]
}

fn doc(text: &str, indent: &str) -> String {
    match text.len() + indent.len() {
        ..=110 => format!("{indent}/** {text} */"),
        _ => format!("{indent}/**\n{}\n{indent} */", wrapped(text, &format!("{indent} * "))),
    }
}

/// A field could never take `nearest`, and JavaScript has always said so at once.
fn offers(set: &str, option: &str) -> bool {
    !matches!((set, option), ("field" | "FieldOptions", "nearest"))
}
