//! Writes `GridwayGrid` and the classes of its kept answers from the declared calls, with their help.

use std::fmt::Write;
use std::path::PathBuf;

use gridway_request::{Call, Class, Key, Kind, Style, answers, calls};

const GRID: &str = r#"
/// A map, the profiles of the units that move on it, and every question about them.
///
/// Make one with `from_tile_map_layer`, `from_grid_map`, `from_text`, `from_terrain` or `from_costs`.
/// A cell is a `Vector2i`, or a `Vector3i` on a map with floors. Options go in a dictionary, the last
/// argument. Bad input is reported as an error, changes nothing and gives an empty value. `changed` is
/// emitted after every edit, and `ResourceSaver` saves the grid whole.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct GridwayGrid {
    pub(crate) world: Shared,
    pub(crate) scene: Mutex<Option<Scene>>,
    base: Base<Resource>,
    /// What is saved.
    #[var(get = get_saved, set = set_saved, usage_flags = [STORAGE])]
    saved: PhantomVar<VarDictionary>,
"#;

const GRID_METHODS: &str = "
    #[func] fn get_saved(&self) -> VarDictionary { self.save() }
    #[func] fn set_saved(&self, saved: VarDictionary) { self.restore(&saved) }
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut code = String::new();
    write_class(&mut code, None)?;
    let is_given = |class: &Class| {
        calls::all().any(|call| matches!(call.gives, Kind::Object(it) if it.name == class.name))
    };
    let kept = || answers::all().filter(|class| class.is_kept() && is_given(class));
    for class in kept() {
        write_class(&mut code, Some(class))?;
    }
    writeln!(code, "pub fn wrap(kept: Kept) -> Variant {{ match kept.object.class.name {{")?;
    for Class { name, .. } in kept() {
        writeln!(code, "{name:?} => Gd::from_object(Gridway{name}::new(kept)).to_variant(),")?;
    }
    writeln!(code, "other => unreachable!(\"{{other}} is not kept\") }} }}")?;
    std::fs::write(PathBuf::from(std::env::var("OUT_DIR")?).join("classes.rs"), code)?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

/// The class of a kept answer, or with `None` the grid's.
fn write_class(code: &mut String, class: Option<&Class>) -> std::fmt::Result {
    let name = format!("Gridway{}", class.map_or("Grid", |class| class.name));
    let own = || calls::all().enumerate().filter(|(_, call)| call.is_of(class));
    let properties = || own().map(|(_, call)| call).filter(|call| call.style == Style::Property);
    match class {
        None => code.push_str(GRID),
        Some(class) => {
            writeln!(code, "{}#[derive(GodotClass)] #[class(no_init, tool)]", doc(class.help))?;
            writeln!(code, "pub struct {name} {{ pub(crate) kept: Kept,")?;
        }
    }
    for call in properties() {
        let help = doc(&format!("{}{}", call.help, describe(&call.gives)));
        writeln!(
            code,
            "{help}#[var(get, no_set)] {}: PhantomVar<{}>,",
            call.name,
            gives(&call.gives)
        )?;
    }
    writeln!(code, "}}\n#[godot_api] impl {name} {{")?;
    if class.is_some() {
        let phantoms: String =
            properties().map(|call| format!("{}: PhantomVar::default(),", call.name)).collect();
        writeln!(code, "fn new(kept: Kept) -> Self {{ Self {{ kept, {phantoms} }} }}")?;
    } else {
        code.push_str(GRID_METHODS);
    }
    own().try_for_each(|(number, call)| write_method(code, number, call))?;
    writeln!(code, "}}")
}

fn write_method(code: &mut String, number: usize, call: &Call) -> std::fmt::Result {
    let name = match (call.style, call.name) {
        (Style::Property, name) => format!("get_{name}"),
        // Every Godot object already has a `set`.
        (_, "set") => "set_terrain".to_owned(),
        (_, name) => name.to_owned(),
    };
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for key in call.form.arguments {
        let default = if key.required { "" } else { "#[opt(default = Omitted::default())]" };
        write!(parameters, "{default} {}: {},", key.name, takes(key))?;
        write!(arguments, "{}.to_variant(),", key.name)?;
    }
    let options = if call.form.options().next().is_some() {
        parameters.push_str("#[opt(default = Options::default())] options: Options");
        "Some(&options)"
    } else {
        "None"
    };
    let given = format!(
        "Given {{ method: {name:?}, call: numbered({number}), arguments: &[{arguments}], options: {options} }}"
    );
    if call.style == Style::Method {
        code.push_str(&doc(&help(call)));
    }
    if call.makes_grid() {
        return writeln!(
            code,
            "#[func] fn {name}({parameters}) -> Option<Gd<Self>> {{ Self::make({given}) }}"
        );
    }
    let receiver = if call.owner.is_some() { "self.kept" } else { "self" };
    match gives(&call.gives).as_str() {
        "()" => writeln!(
            code,
            "#[func] fn {name}(&self, {parameters}) {{ {receiver}.answer({given}); }}"
        ),
        gives => writeln!(
            code,
            "#[func] fn {name}(&self, {parameters}) -> {gives} {{ {receiver}.answer({given}).try_to().unwrap_or_default() }}"
        ),
    }
}

/// A parameter's type. A `Variant` has several forms, as a cell has.
fn takes(key: &Key) -> &'static str {
    match key.kind {
        _ if !key.required => "Omitted",
        Kind::Flag => "bool",
        Kind::Number(_) => "f64",
        Kind::Whole(_) => "i64",
        Kind::Text => "GString",
        Kind::Bytes => "PackedByteArray",
        _ => "Variant",
    }
}

fn gives(kind: &Kind) -> String {
    match kind {
        Kind::Object(class) if class.is_kept() => {
            return format!("Option<Gd<Gridway{}>>", class.name);
        }
        Kind::Nothing | Kind::Profile => "()",
        Kind::Flag => "bool",
        Kind::Number(_) => "f64",
        Kind::Whole(_) => "i64",
        Kind::Text => "GString",
        Kind::Choice(choice) if !choice.is_numeric() => "GString",
        Kind::Point => "Vector2",
        Kind::Tuple([Kind::Whole(_), Kind::Whole(_)]) => "Vector2i",
        Kind::Numbers => "PackedFloat64Array",
        Kind::Integers => "PackedInt32Array",
        Kind::Bytes => "PackedByteArray",
        Kind::Object(_) | Kind::CellNumbers => "VarDictionary",
        _ => "Variant",
    }
    .to_owned()
}

/// A call's help in Markdown, with that of its arguments, its options and its answer's keys.
fn help(call: &Call) -> String {
    let mut help = format!("{}\n\n", call.help);
    call.form.arguments.iter().for_each(|key| help += &item(key.name, key.help, &key.kind));
    if call.form.options().next().is_some() {
        help += "\nOptions:\n\n";
        call.form.options().for_each(|key| help += &item(key.name, key.help, &key.kind));
    }
    help + &describe(&call.gives)
}

fn item(name: &str, help: &str, kind: &Kind) -> String {
    let words = match kind {
        Kind::Choice(choice) | Kind::List(Kind::Choice(choice)) => {
            format!(" (`{}`)", choice.words.join("`, `"))
        }
        _ => String::new(),
    };
    format!("- `{name}`{words}: {help}\n")
}

/// What an answer's type leaves unsaid.
fn describe(kind: &Kind) -> String {
    match kind {
        Kind::Object(class) if !class.is_kept() => {
            let keys: String =
                class.parts.iter().map(|part| item(part.name, part.help, &part.kind)).collect();
            format!("\n\nThe keys of a {}:\n\n{keys}", class.name.to_lowercase())
        }
        Kind::List(kind) | Kind::Maybe(kind) => describe(kind),
        Kind::CellNumbers => "\n\nA dictionary from cells to numbers.".to_owned(),
        _ => String::new(),
    }
}

fn doc(markdown: &str) -> String {
    markdown.trim().lines().map(|line| format!("#[doc = {:?}]\n", format!(" {line}"))).collect()
}
