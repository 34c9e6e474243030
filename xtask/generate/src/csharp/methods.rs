//! A typed C# method for each call, in partial classes that hand-written files complete.

use gridway_request::{Call, Form, Key, Kind, Style, answers, calls};
use heck::{ToLowerCamelCase, ToUpperCamelCase};

use super::options::is_query;
use super::summary;
use super::types::{class_name, passings, reading};
use crate::declared::{calls_of, full_name, joined};

/// The calls that C# makes by hand.
const BY_HAND: [&str; 10] = [
    "Grid.chase",
    "Grid.width",
    "Grid.height",
    "Grid.wrap",
    "Grid.contains",
    "Grid.prepare",
    "Range.cost",
    "Range.contains",
    "Field.cost",
    "Field.next",
];

/// The calls that a hand-written member of the same name wraps. Theirs is private, and ends in `AsDeclared`.
const WRAPPED: [&str; 10] = [
    "Grid.field",
    "Grid.pursuit",
    "Grid.resize",
    "Grid.to_axial",
    "Range.cells",
    "Range.threat",
    "Field.costs",
    "Field.flight",
    "Search.advance",
    "Search.path",
];

/// The parameters that the first release has, in its order.
const FIRST: [&str; 5] = ["layout", "wrap", "cost_values", "walls", "level"];

/// A method's parameters, and the statements that pass them.
#[derive(Clone, Default)]
struct Passed {
    parameters: Vec<String>,
    statements: Vec<String>,
}

pub fn file() -> String {
    let generated = |call: &&Call| !BY_HAND.contains(&&*full_name(call));
    let makers = calls::all().filter(|call| call.makes_grid());
    let mut text = String::from("public sealed partial class Grid\n{\n");
    text += &(joined(makers.chain(calls_of(None)).filter(generated).map(methods), "\n")
        + &readers()
        + &view_into()
        + "}\n");
    for class in answers::KEPT {
        let name = class_name(class);
        line!(
            text,
            "\n{}\npublic sealed partial class {name} : IDisposable\n{{",
            summary(class.help, "")
        );
        line!(
            text,
            "    readonly ObjectHandle handle;\n    internal {name}(ObjectHandle handle) {{ this.handle = handle; }}\n"
        );
        text += &joined(calls_of(Some(class)).filter(generated).map(methods), "\n");
        line!(
            text,
            "\n    /// <summary>Releases it.</summary>\n    public void Dispose() => handle.Dispose();\n}}"
        );
    }
    text
}

/// `Load` and `FromBytes`, with a parameter for each option of a map's file.
fn readers() -> String {
    let mut passed = Passed::default();
    passed.options(&calls::FILE_OPTIONS, false);
    let from_path = ("Load", "string path", "call.Load(path)", "Reads a map file or a saved grid.");
    let from_bytes = (
        "FromBytes",
        "string name, byte[] contents, Func<string, byte[]> open = null",
        "call.Read(name, contents, open)",
        "Reads a map from its file's bytes; the name's extension gives the format. open gives the bytes of a tileset or another file that the map names, or null.",
    );
    let reader = |(name, first, read, help): (&str, &str, &str, &str)| {
        let head = format!("public static Grid {name}({first}, {})", passed.parameters.join(", "));
        format!(
            "\n{}\n    {head}\n{}",
            summary(help, "    "),
            passed.body("", &format!("return new Grid({read});"), "    ")
        )
    };
    [from_path, from_bytes].map(reader).concat()
}

/// `View`, into the caller's mask.
fn view_into() -> String {
    let mut passed = Passed::default();
    calls::VIEW.form.arguments.iter().for_each(|key| passed.argument(key, &key.kind));
    passed.options(&calls::VIEW.form, false);
    let help = "As View, but sets the cells that are seen to 1 in a mask that has a byte for each cell, by floors and then by rows.";
    let last = "call.ViewInto(handle, mask ?? throw new ArgumentNullException(nameof(mask)));";
    let head = format!("public void ViewInto(byte[] mask, {})", passed.parameters.join(", "));
    format!("\n{}\n    {head}\n{}", summary(help, "    "), passed.body("view", last, "    "))
}

/// One method, and another for a single cell where a list of them is taken.
fn methods(call: &Call) -> String {
    let takes_several =
        call.form.arguments.iter().any(|key| matches!(key.kind, Kind::Goals | Kind::CellOrCells));
    let both = [true, false].into_iter().skip(usize::from(!takes_several));
    joined(both.map(|single| method(call, single)), "\n")
}

fn method(call: &Call, single: bool) -> String {
    let mut passed = Passed::default();
    for key in call.form.arguments {
        let one = single && matches!(key.kind, Kind::Goals | Kind::CellOrCells);
        passed.argument(key, if one { &Kind::Cell } else { &key.kind });
    }
    passed.options(&call.form, is_query(call));
    if call.form.find("include").is_some_and(|key| key.kind.expected().contains("turning_points")) {
        passed.statements.push("call.IncludeCosts();".into());
    }

    let (gives, last) = match call.gives {
        _ if call.makes_grid() => ("static Grid".into(), "return new Grid(call.Make());".into()),
        Kind::Nothing => ("void".into(), "call.Ask(handle, answer => 0);".into()),
        _ => {
            let (cs_type, read) = reading(&call.gives, "answer", 0);
            (cs_type, format!("return call.Ask(handle, answer => {read});"))
        }
    };
    let (name, target) = (call.name.to_upper_camel_case(), full_name(call).replace("Grid.", ""));
    let declared = match call.style {
        Style::Property => {
            format!("\n    {{\n        get\n{}    }}\n", passed.body(&target, &last, "        "))
        }
        Style::Method => {
            format!("({})\n{}", passed.parameters.join(", "), passed.body(&target, &last, "    "))
        }
    };
    match WRAPPED.contains(&&*full_name(call)) {
        true => format!("    {gives} {name}AsDeclared{declared}"),
        false => format!("{}\n    public {gives} {name}{declared}", summary(call.help, "    ")),
    }
}

impl Passed {
    fn argument(&mut self, key: &Key, kind: &Kind) {
        let name = match (key.name, kind) {
            ("prices", _) => "costs".into(),
            (_, Kind::Profile) => "id".into(),
            (name, _) => name.to_lower_camel_case(),
        };
        let passing = passings(kind).swap_remove(0);
        let (parameter, value) = if !key.required && !matches!(kind, Kind::Profile) {
            let value = passing.write.replace('$', &format!("{name}.Value"));
            (
                format!("{} {name} = null", passing.nullable()),
                format!("{name} == null ? default : {value}"),
            )
        } else if passing.is_value {
            (format!("{} {name}", passing.cs_type), passing.write.replace('$', &name))
        } else {
            let needed = format!("{name} ?? throw new ArgumentNullException(nameof({name}))");
            (format!("{} {name}", passing.cs_type), passing.write.replace('$', &needed))
        };
        self.parameters.push(parameter);
        self.statements.push(format!("call.Argument({value});"));
    }

    fn options(&mut self, form: &Form, as_query: bool) {
        let mut whole = |class: &str, name: &str| {
            self.parameters.push(format!("{class} {name} = null"));
            self.statements.push(format!("{name}?.AddTo(call);"));
        };
        if as_query {
            return whole("QueryOptions", "options");
        }
        let of_profile =
            |key: &&Key| calls::PROFILE_OPTIONS.options().any(|own| std::ptr::eq(own, *key));
        if form.options().any(|key| of_profile(&key)) {
            let changes = form.arguments.first().is_some_and(|key| !key.required);
            whole("Profile", if changes { "changes" } else { "profile" });
        }
        let mut keys: Vec<_> = form.options().filter(|key| !of_profile(key)).collect();
        keys.sort_by_key(|key| {
            FIRST.iter().position(|first| *first == key.name).unwrap_or(FIRST.len())
        });
        for key in keys {
            for passing in passings(&key.kind) {
                let name = key.name.to_lower_camel_case() + passing.suffix;
                self.parameters.push(format!("{} {name} = null", passing.nullable()));
                self.statements.push(passing.option(key.name, &name));
            }
        }
    }

    fn body(&self, call: &str, last: &str, indent: &str) -> String {
        let first = format!("using var call = new Call(\"{call}\");");
        let lines = [&first].into_iter().chain(&self.statements).map(String::as_str).chain([last]);
        format!(
            "{indent}{{\n{}{indent}}}\n",
            joined(lines.map(|line| format!("{indent}    {line}\n")), "")
        )
    }
}
