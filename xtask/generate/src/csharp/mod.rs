//! The C# imports and structs, and the types and methods of the declared calls.

mod answers;
mod imports;
mod methods;
mod options;
mod types;

use anyhow::Result;

use crate::File;
use crate::declared::wrapped;

/// `header` is the text of `gridway.h`.
pub fn files(header: &str) -> Result<Vec<File>> {
    let file = |path, body: String| {
        let body = textwrap::indent(body.trim(), "    ");
        let body = format!("#nullable disable\n\n{USINGS}\nnamespace Gridway\n{{\n{body}\n}}");
        File { path, body }
    };
    Ok(vec![
        file("bindings/csharp/src/generated/Imports.cs", imports::file(header)?),
        file("bindings/csharp/src/generated/Options.cs", options::file()),
        file("bindings/csharp/src/generated/Answers.cs", answers::file()),
        file("bindings/csharp/src/generated/Calls.cs", methods::file()),
    ])
}

const USINGS: &str =
    "using System;\nusing System.Collections.Generic;\nusing System.Runtime.InteropServices;\n";

fn summary(help: &str, indent: &str) -> String {
    let help = help.replace('&', "&amp;").replace('<', "&lt;").replace('`', "");
    wrapped(&format!("<summary>{help}</summary>"), &format!("{indent}/// "))
}
