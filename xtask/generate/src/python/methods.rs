//! The extension's classes, with a method for each call and a property for each part.

use gridway_request::{Call, Class, Key, Kind};

use super::types::literal;
use super::{GROWN, generated_calls, identifier, is_property, native_classes};
use crate::declared::{help, item_name, joined, wrapped};

/// The classes whose struct holds more than a handle.
const STRUCT_BY_HAND: [&str; 1] = ["Field"];

const HEAD: &str = "\
#![allow(clippy::too_many_arguments, clippy::wrong_self_convention)]

use gridway_request::calls;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::field::Field;
use crate::grid::Grid;
use crate::handle::Handle;
use crate::read::{Any, Given};
";

pub fn file() -> String {
    let mut text = String::from(HEAD);
    line!(
        text,
        "\n/// The dataclasses that have only their first so many parts, unless another is set."
    );
    line!(text, "pub const GROWN: [(&str, usize); {}] = {GROWN:?};", GROWN.len());
    line!(text, "\npub fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {{");
    text.extend(
        native_classes().map(|class| format!("    module.add_class::<{}>()?;\n", class.name)),
    );
    line!(text, "    Ok(())\n}}\n\n/// The extension's own class for an answer, if it has one.");
    line!(
        text,
        "pub fn native<'py>(py: Python<'py>, name: &str, handle: impl FnOnce() -> Handle) -> Option<PyResult<Any<'py>>> {{"
    );
    line!(text, "    Some(match name {{");
    for Class { name, .. } in native_classes() {
        let made = match STRUCT_BY_HAND.contains(name) {
            true => format!("{name}::new(handle())"),
            false => format!("{name} {{ handle: handle() }}"),
        };
        line!(text, "        \"{name}\" => {made}.into_bound_py_any(py),");
    }
    line!(text, "        _ => return None,\n    }})\n}}");
    implementation(&mut text, None);
    for class in native_classes() {
        if !STRUCT_BY_HAND.contains(&class.name) {
            line!(
                text,
                "\n{}\n#[pyclass(frozen, module = \"gridway\")]",
                wrapped(class.help, "/// ")
            );
            line!(text, "pub struct {} {{\n    pub handle: Handle,\n}}", class.name);
        }
        implementation(&mut text, Some(class));
    }
    text
}

fn implementation(text: &mut String, owner: Option<&'static Class>) {
    let parts = owner.map_or(&[][..], |class| class.parts).iter().enumerate().map(|(index, part)| {
        let head = format!("fn {}<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>>", part.name);
        let help = wrapped(part.help, "    /// ");
        format!("{help}\n    #[getter]\n    {head} {{\n        self.handle.part(py, {index})\n    }}\n")
    });
    let methods = joined(parts.chain(generated_calls(owner).map(method)), "\n");
    line!(
        text,
        "\n#[pymethods]\nimpl {} {{\n{methods}}}",
        owner.map_or("Grid", |class| class.name)
    );
}

fn described(key: &Key) -> String {
    let words = match key.kind {
        Kind::Choice(choice) | Kind::List(&Kind::Choice(choice)) => {
            format!(
                " One of {}.",
                literal(choice).trim_start_matches("Literal[").trim_end_matches(']')
            )
        }
        _ => String::new(),
    };
    let text = format!("{}: {}{words}", identifier(key.name), help(key));
    wrapped(&text, "    ///       ").replacen("///       ", "///   ", 1)
}

fn method(call: &Call) -> String {
    let mut text = wrapped(call.help, "    /// ") + "\n";
    if call.form.keys().next().is_some() {
        line!(text, "    ///\n{}", joined(call.form.keys().map(described), "\n"));
    }
    let (mut signature, mut parameters, mut values) = (Vec::new(), String::new(), Vec::new());
    for key in call.form.arguments {
        let name = identifier(key.name);
        signature.push(if key.required { name.to_owned() } else { format!("{name} = None") });
        values.push(if key.required { format!("Some({name})") } else { name.to_owned() });
        parameters += &format!(", {name}: {}", if key.required { "&Any" } else { "Option<&Any>" });
    }
    let has_options = call.form.options().next().is_some();
    if has_options {
        signature.push("**options".into());
        parameters += ", options: Option<&Given>";
    }
    match is_property(call) {
        true => line!(text, "    #[getter]"),
        false => line!(text, "    #[pyo3(signature = ({}))]", signature.join(", ")),
    }
    let (values, options) = (values.join(", "), if has_options { "options" } else { "None" });
    line!(
        text,
        "    fn {}<'py>(&self, py: Python<'py>{parameters}) -> PyResult<Any<'py>> {{",
        call.name
    );
    line!(
        text,
        "        self.handle.call(py, &calls::{}, &[{values}], {options})\n    }}",
        item_name(call)
    );
    text
}
