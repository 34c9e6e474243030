//! The C# classes that hold options: a profile's, a question's, and each kind of record's.

use gridway_request::{Call, Key, Kind, calls};
use heck::ToUpperCamelCase;

use super::summary;
use super::types::passings;
use crate::declared::{help, records};

/// Whether a call's options are given as one `QueryOptions`, rather than one by one.
pub fn is_query(call: &Call) -> bool {
    call.form.find("allies").is_some()
}

pub fn file() -> String {
    let mut query: Vec<&Key> = Vec::new();
    for key in calls::all().filter(|call| is_query(call)).flat_map(|call| call.form.options()) {
        if query.iter().all(|known| known.name != key.name) {
            query.push(key);
        }
    }
    let profile = "How one kind of unit moves. What is left null comes from the profile beneath.";
    let question = "The options of one question. None changes the grid, and one that the question has no use for is refused.";
    let mut text = class("Profile", profile, calls::PROFILE_OPTIONS.options())
        + &class("QueryOptions", question, query);
    for (name, form) in records() {
        text += &class(name, "One item of a list that a call takes.", form.keys());
    }
    text
}

/// Whether a question's option is left out by its type's default, as in the first release.
fn has_no_null(key: &Key) -> bool {
    matches!((key.kind, key.name), (Kind::Flag | Kind::Profile, _) | (_, "within" | "spend"))
}

fn class<'k>(name: &str, about: &str, keys: impl IntoIterator<Item = &'k Key>) -> String {
    let (mut members, mut writes) = (String::new(), String::new());
    for key in keys {
        for passing in passings(&key.kind) {
            let own = key.name.to_upper_camel_case() + passing.suffix;
            line!(members, "{}", summary(&help(key), "    "));
            let (cs_type, written) = (&passing.cs_type, passing.write.replace('$', &own));
            if matches!(key.kind, Kind::ByTerrain(_)) {
                line!(
                    members,
                    "    public {cs_type} {own} {{ get; }} = new Dictionary<TerrainName, double>();"
                );
                line!(writes, "        {}", passing.option(key.name, &own));
            } else if name != "Profile" && has_no_null(key) {
                line!(members, "    public {cs_type} {own} {{ get; set; }}");
                line!(
                    writes,
                    "        if (Call.IsSet({own})) call.Option(\"{}\", {written});",
                    key.name
                );
            } else {
                line!(members, "    public {} {own} {{ get; set; }}", passing.nullable());
                line!(writes, "        {}", passing.option(key.name, &own));
            }
        }
    }
    format!(
        "{}\npublic sealed partial class {name}\n{{\n{members}\n    internal void AddTo(Call call)\n    {{\n{writes}    }}\n}}\n\n",
        summary(about, "")
    )
}
