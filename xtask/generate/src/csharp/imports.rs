//! The native functions and structs that C# uses, read from the C header.

use anyhow::{Context, Result};
use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::declared::joined;

const FUNCTIONS: [&str; 19] = [
    "error_message",
    "make",
    "call",
    "object_call",
    "object_cost",
    "object_next",
    "object_share",
    "object_free",
    "value_free",
    "read_file",
    "read_bytes",
    "grid_source",
    "grid_clone",
    "grid_free",
    "prepare",
    "pool",
    "pool_free",
    "call_paths",
    "view_into",
];

const STRUCTS: [&str; 4] = ["Value", "Call", "Price", "Transition"];

pub fn file(header: &str) -> Result<String> {
    let code = header.lines().map(|line| line.split("//").next().unwrap_or_default().trim());
    let code = joined(code.map(String::from), " ");
    let mut text = String::from("// A size_t is an IntPtr.\nstatic partial class Native\n{\n");
    for name in FUNCTIONS.map(|name| format!("gridway_{name}")) {
        let (before, after) =
            code.rsplit_once(&format!("{name}(")).with_context(|| format!("no {name}"))?;
        let gives = match before.trim_end().rsplit(' ').next() {
            Some("GridwayCode") => "int",
            Some("void") => "void",
            _ => "IntPtr",
        };
        let parameters =
            after.split(')').next().unwrap_or_default().split(',').filter(|it| *it != "void");
        let parameters = parameters.map(|declared| {
            let (c_type, own) = split(declared);
            let frees_handle = name.ends_with("_free") && c_type != "GridwayValue *";
            let cs_type = if frees_handle { "IntPtr".into() } else { parameter(c_type, own) };
            format!("{cs_type} @{}", own.to_lower_camel_case())
        });
        line!(text, "    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]");
        line!(text, "    public static extern {gives} {name}({});", joined(parameters, ", "));
    }
    line!(text, "}}");

    for name in STRUCTS {
        let (before, _) =
            code.split_once(&format!("}} Gridway{name};")).with_context(|| format!("no {name}"))?;
        line!(text, "\n[StructLayout(LayoutKind.Sequential)]\npartial struct Native{name}\n{{");
        for (c_type, own) in
            before.rsplit('{').next().unwrap_or_default().split_terminator(';').map(split)
        {
            if !own.is_empty() {
                line!(text, "    public {} {};", scalar(c_type), own.to_upper_camel_case());
            }
        }
        line!(text, "}}");
    }

    let (before, _) = code.split_once("} GridwayType;").context("no GridwayType")?;
    let tags = before
        .rsplit('{')
        .next()
        .unwrap_or_default()
        .split(',')
        .filter_map(|tag| tag.split_once('='));
    let tags = tags.map(|(name, number)| {
        format!("{} ={number}", name.replace("GRIDWAY_TYPE_", "").to_upper_camel_case())
    });
    line!(text, "\nenum NativeType\n{{\n    {}\n}}", joined(tags, ",\n    "));
    Ok(text)
}

/// A declaration's type and its name.
fn split(declared: &str) -> (&str, &str) {
    let declared = declared.trim();
    let (c_type, name) = declared.split_at(declared.rfind([' ', '*']).map_or(0, |last| last + 1));
    (c_type.trim(), name)
}

fn scalar(c_type: &str) -> &'static str {
    match c_type {
        "double" => "double",
        "uint32_t" => "int",
        "GridwayPos" => "Cell",
        "GridwayOpen" => "Open",
        _ => "IntPtr",
    }
}

fn parameter(c_type: &str, name: &str) -> String {
    let pointee = c_type.trim_start_matches("const ").trim_end_matches([' ', '*']);
    match (pointee, pointee.strip_prefix("Gridway").unwrap_or_default()) {
        (_, "Object") if name == "part" => "IntPtr".into(),
        (_, handle @ ("Grid" | "Object" | "Pool")) => {
            format!("{}{handle}Handle", if name == "out" { "out " } else { "" })
        }
        (_, "Value") if name == "out" => "out NativeValue".into(),
        (_, "Value") if name == "options" => "NativeValue[]".into(),
        (_, own @ ("Value" | "Call")) => format!("ref Native{own}"),
        _ if name == "out" => format!("out {}", scalar(pointee)),
        _ if name == "mask" => "[In, Out] byte[]".into(),
        ("char" | "uint8_t", _) => "byte[]".into(),
        (_, "Pos") if c_type.ends_with('*') => "Cell[]".into(),
        _ => scalar(c_type).into(),
    }
}
