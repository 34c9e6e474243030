//! What every language's generator asks of the declarations.

use gridway_request::{Call, Class, Form, Key, Kind, calls};
use heck::ToUpperCamelCase;

/// A list of options that one or more calls take, and the name of its type.
pub struct OptionSet {
    pub name: String,
    pub keys: Vec<&'static Key>,
}

/// The sets of options, each once.
pub struct OptionSets(pub Vec<OptionSet>);

impl OptionSets {
    pub fn new() -> Self {
        let named: [(&str, &Form); 4] = [
            ("Profile", &calls::PROFILE_OPTIONS),
            ("GridOptions", &calls::GRID_OPTIONS),
            ("ReadOptions", &calls::FILE_OPTIONS),
            ("ProfileOption", &calls::PREPARE.form),
        ];
        let named = named.into_iter().map(|(name, form)| (name.to_owned(), form));
        let own = calls::all()
            .map(|call| (format!("{}Options", call.name.to_upper_camel_case()), &call.form));
        let mut sets = Self(Vec::new());
        for (name, form) in named.chain(own) {
            if form.options().next().is_some() && sets.of(form).is_none() {
                assert!(sets.0.iter().all(|set| set.name != name), "two sets are named {name}");
                sets.0.push(OptionSet { name, keys: form.options().collect() });
            }
        }
        sets
    }

    /// None if the form takes no options.
    pub fn of(&self, form: &Form) -> Option<&OptionSet> {
        let told = |key: &Key| (key.name, key.help);
        self.0.iter().find(|set| set.keys.iter().copied().map(told).eq(form.options().map(told)))
    }
}

/// The calls of the grid or of a kept answer, but for those that make a grid.
pub fn calls_of(owner: Option<&'static Class>) -> impl Iterator<Item = &'static Call> {
    calls::all().filter(move |call| call.is_of(owner) && !call.makes_grid())
}

/// A call's name after its owner's, as in `range.cost`.
pub fn full_name(call: &Call) -> String {
    format!("{}.{}", call.owner.map_or("Grid", |owner| owner.name), call.name)
}

/// The name of a call's static in `gridway_request::calls`.
pub fn item_name(call: &Call) -> String {
    use heck::ToShoutySnakeCase;
    format!("{} {}", call.owner.map_or("", |owner| owner.name), call.name).to_shouty_snake_case()
}

/// Every type of record that a key takes, each once.
pub fn records() -> Vec<(&'static str, &'static Form)> {
    let mut records: Vec<(&str, &Form)> = Vec::new();
    for key in calls::all().flat_map(|call| call.form.keys()) {
        if let Kind::List(&Kind::Record(name, form)) = key.kind
            && records.iter().all(|known| known.0 != name)
        {
            records.push((name, form));
        }
    }
    records
}

/// The kind of a value that may be missing, when it is there.
pub fn present(kind: &Kind) -> &Kind {
    match kind {
        Kind::Maybe(kind) | Kind::Optional(kind) => kind,
        kind => kind,
    }
}

/// A key's help, with its span if it has one.
pub fn help(key: &Key) -> String {
    match key.kind {
        Kind::Number(span)
        | Kind::Whole(span)
        | Kind::NumberOr(span, _)
        | Kind::OneOrTwo(span, _)
            if span.1 < f64::from(i32::MAX) =>
        {
            format!("{} It is{span}.", key.help)
        }
        _ => key.help.to_owned(),
    }
}

/// Text in lines of at most 100 columns, each after a prefix.
pub fn wrapped(text: &str, prefix: &str) -> String {
    let options = textwrap::Options::new(100).initial_indent(prefix).subsequent_indent(prefix);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

pub fn joined(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    items.into_iter().collect::<Vec<_>>().join(separator)
}
