//! A typed C function for each option and each call.

use gridway_request::{Call, Kind, calls, options};
use heck::ToSnakeCase;

use super::answers::{advice, may_lack, reading};
use super::shapes::shapes;
use crate::declared::{help, item_name, records, wrapped};

/// `gw_with_NAME` passes the first shape that a name has, and `gw_with_NAME_SHAPE` each of the others.
pub fn options() -> String {
    let own = calls::all().flat_map(|call| call.form.options);
    let in_records = records().into_iter().flat_map(|(_, form)| form.keys());
    let (mut text, mut written) = (String::new(), Vec::new());
    for key in options::all().chain(own).chain(in_records) {
        for shape in shapes(&key.kind) {
            if written.contains(&(key.name, shape.label)) {
                continue;
            }
            let first = written.iter().all(|(name, _)| *name != key.name);
            let suffix = if first { String::new() } else { format!("_{}", shape.label) };
            written.push((key.name, shape.label));
            let value =
                shape.value.replace('$', key.name).replace('@', &format!("\"{}\"", key.name));
            line!(text, "\n{}", wrapped(&help(key), "// "));
            line!(
                text,
                "static inline GridwayValue gw_with_{}{suffix}({}) {{",
                key.name,
                shape.parameters.replace('$', key.name)
            );
            line!(text, "    return {value};\n}}");
        }
    }
    text
}

pub fn functions() -> String {
    calls::all().map(function).collect()
}

fn function(call: &Call) -> String {
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    let (mut name, mut receiver) = (call.name.to_owned(), "gridway_call(grid".to_owned());
    if let Some(owner) = call.owner {
        parameters.push(format!("Gw{} *{}", owner.name, owner.name.to_snake_case()));
        name = format!("{}.{name}", owner.name);
        receiver = format!("gridway_object_call((GridwayObject *){}", owner.name.to_snake_case());
    } else if !call.makes_grid() {
        parameters.push("GridwayGrid *grid".into());
    }
    for key in call.form.arguments {
        let shape = shapes(&key.kind).swap_remove(0);
        parameters.push(shape.parameters.replace('$', key.name));
        arguments.push(shape.value.replace('$', key.name).replace('@', "NULL"));
    }
    let (mut comment, mut options) = (call.help.to_owned(), "NULL, 0");
    if call.form.options().next().is_some() {
        parameters.push("const GridwayValue *options, size_t options_count".into());
        comment += &format!(" Its options are {}.", call.form.option_names());
        options = "options, options_count";
    }

    let mut body = String::new();
    let listed = match arguments.len() {
        0 => "NULL, 0".to_owned(),
        count => {
            line!(body, "    const GridwayValue arguments[] = {{{}}};", arguments.join(", "));
            format!("arguments, {count}")
        }
    };
    line!(body, "    const GridwayCall call = {{\"{name}\", {listed}, {options}}};");
    if call.makes_grid() {
        parameters.push("GridwayGrid **out".into());
        line!(body, "    return gridway_make(&call, out);");
    } else if matches!(call.gives, Kind::Nothing) {
        line!(body, "    GridwayValue answer;\n    return {receiver}, &call, &answer);");
    } else {
        let (c_type, read) = reading(&call.gives);
        parameters.push(format!("{c_type} *out").replace("* *", "**"));
        comment += &advice(&call.gives);
        let lacking = may_lack(&call.gives);
        let wanted = if lacking { "out && found" } else { "out" };
        line!(body, "    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);");
        line!(body, "    const GridwayCode code = {receiver}, &call, {wanted} ? &answer : NULL);");
        line!(body, "    if (out) *out = {read}(answer);");
        if lacking {
            parameters.push("bool *found".into());
            line!(body, "    if (found) *found = gw_has(answer);");
        }
        line!(body, "    return code;");
    }
    let head = format!(
        "static inline GridwayCode gw_{}({})",
        item_name(call).to_lowercase(),
        parameters.join(", ")
    );
    format!("\n{}\n{head} {{\n{body}}}\n", wrapped(&comment, "// "))
}
