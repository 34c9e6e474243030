//! The C# enums of words, and the classes and structs of plain answers.

use gridway_request::{Class, answers, choices};
use heck::ToUpperCamelCase;

use super::summary;
use super::types::{class_name, enum_name, first_number, is_struct, member, reading};
use crate::declared::joined;

pub fn file() -> String {
    let (mut text, mut tables) = (String::new(), String::new());
    for choice in choices::ALL.iter().filter(|choice| !choice.is_numeric()) {
        let name = enum_name(choice);
        let members = joined(
            choice.words.iter().map(|word| format!("{name}.{}", member(choice, word))),
            ", ",
        );
        line!(tables, "    public static readonly {name}[] {}s = {{ {members} }};", choice.name);
        // `Status` is written by hand, with the words of several sets.
        if name != "Status" {
            line!(text, "{}\npublic enum {name}\n{{", summary(choice.help, ""));
            for (word, number) in choice.words.iter().zip(first_number(choice)..) {
                line!(
                    text,
                    "    /// <summary>{word}</summary>\n    {} = {number},",
                    member(choice, word)
                );
            }
            line!(text, "}}\n");
        }
    }
    line!(
        text,
        "/// <summary>Each set of words, in the library's order.</summary>\nstatic class Words\n{{\n{tables}}}"
    );
    text.extend(answers::PLAIN.iter().map(|class| plain(class)));
    text
}

fn plain(class: &Class) -> String {
    let (name, mut members, mut reads) = (class_name(class), String::new(), String::new());
    for (place, part) in class.parts.iter().enumerate() {
        let (own, (cs_type, read)) =
            (part.name.to_upper_camel_case(), reading(&part.kind, &format!("parts[{place}]"), 0));
        let cs_type = cs_type
            .strip_suffix("[]")
            .map_or(cs_type.clone(), |item| format!("IReadOnlyList<{item}>"));
        line!(members, "{}", summary(part.help, "    "));
        match is_struct(class) {
            true => line!(members, "    public readonly {cs_type} {own};"),
            false => line!(members, "    public {cs_type} {own} {{ get; }}"),
        }
        line!(reads, "        {own} = {read};");
    }
    let sort = if is_struct(class) { "readonly partial struct" } else { "sealed partial class" };
    format!(
        "\n{}\npublic {sort} {name}\n{{\n{members}\n    internal {name}(NativeValue value)\n    {{\n        \
         var parts = value.ToArray<NativeValue>();\n{reads}    }}\n}}\n",
        summary(class.help, "")
    )
}
