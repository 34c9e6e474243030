//! The C# type of each kind, and how a value of it is written and read.

use gridway_request::{Choice, Class, Kind};
use heck::ToUpperCamelCase;

use crate::declared::present;

/// One way to pass a value.
pub struct Passing {
    /// Added to the key's name, for every way but the first.
    pub suffix: &'static str,
    pub cs_type: String,
    /// Whether it needs a `?` to be left out.
    pub is_value: bool,
    /// Makes the native value, where `$` stands for the C# one.
    pub write: String,
}

/// The enum of a set of words. The first release has one `Status` for several.
pub fn enum_name(choice: &Choice) -> &'static str {
    match choice.name {
        "TickStatus" | "FieldStatus" => "Status",
        "EventKind" => "TraceEventKind",
        name => name,
    }
}

/// The first word's number, as in the first release.
pub fn first_number(choice: &Choice) -> usize {
    usize::from(["Layout", "Corners"].contains(&choice.name))
}

pub fn class_name(class: &Class) -> String {
    match class.name {
        "Path" | "Route" | "Trace" | "Range" | "Field" => format!("{}Result", class.name),
        "Event" => "TraceEvent".into(),
        name => name.into(),
    }
}

/// Whether a plain answer is small enough to be a struct.
pub fn is_struct(class: &Class) -> bool {
    ["Tick", "Score", "Event", "Step", "UnitState"].contains(&class.name)
}

/// Every way to pass a kind, the plainest first.
pub fn passings(kind: &Kind) -> Vec<Passing> {
    let value = |cs_type: &str, write: &str| Passing {
        suffix: "",
        cs_type: cs_type.into(),
        is_value: true,
        write: write.into(),
    };
    let many = |item: &str, write: &str| Passing {
        is_value: false,
        ..value(&format!("IEnumerable<{item}>"), write)
    };
    let second = |suffix, kind: &Kind| Passing { suffix, ..passings(kind).swap_remove(0) };
    vec![match *kind {
        Kind::Flag => value("bool", "Call.Number($ ? 1 : 0)"),
        Kind::Number(_) | Kind::NumberOr(..) => value("double", "Call.Number($)"),
        Kind::Whole(span) if span.1 > f64::from(u32::MAX) => value("long", "Call.Number($)"),
        Kind::Whole(_) => value("int", "Call.Number($)"),
        Kind::Profile => value("ProfileId", "Call.Number($.Index)"),
        Kind::Choice(choice) if choice.is_numeric() => value("int", "Call.Number($)"),
        Kind::Choice(choice) => value(
            choice.name,
            &format!("Call.Number((int)$ - {})", first_number(choice)).replace(" - 0", ""),
        ),
        Kind::OneOrTwo(_, ["min", _]) => value("Reach", "Call.Pair($.Min, $.Max)"),
        Kind::OneOrTwo(..) => return vec![second("", &Kind::COUNT), second("XY", &Kind::PAIR)],
        Kind::Text => Passing { is_value: false, ..value("string", "call.Text($)") },
        Kind::Terrain => value("TerrainName", "call.Text($.ToString())"),
        Kind::Cell => value("Cell", "Call.Cell($)"),
        Kind::Cells | Kind::CellOrCells | Kind::Goals => {
            many("Cell", "call.Items(NativeType.Cells, $)")
        }
        Kind::CellNumbers => many("KeyValuePair<Cell, double>", "call.CellCosts($)"),
        Kind::Point | Kind::FloorPoint => value("WorldPoint", "Call.Pair($.X, $.Y, $.Floor)"),
        Kind::Tuple(_) => value("(int X, int Y)", "Call.Pair($.X, $.Y)"),
        Kind::Numbers => many("double", "call.Items(NativeType.Numbers, $)"),
        Kind::Integers | Kind::List(Kind::Whole(_)) => {
            many("int", "call.Items(NativeType.Integers, $)")
        }
        Kind::Bytes => {
            Passing { is_value: false, ..value("byte[]", "call.Items(NativeType.Bytes, $)") }
        }
        Kind::List(Kind::Text) => many("string", "call.Texts($)"),
        Kind::List(Kind::Terrain) => many("TerrainName", "call.Texts($)"),
        Kind::List(Kind::Choice(choice)) => many(choice.name, "call.Words($)"),
        Kind::List(Kind::Tuple(_)) => {
            many("(TerrainName From, TerrainName To, double Price)", "call.Transitions($)")
        }
        Kind::List(Kind::Record(name, _)) => {
            many(name, "call.Records($, (record, keys) => record.AddTo(keys))")
        }
        Kind::List(Kind::Point) => many("WorldPoint", "call.Points($)"),
        Kind::ByTerrain(_) => Passing {
            is_value: false,
            ..value("IDictionary<TerrainName, double>", "call.Prices($)")
        },
        Kind::OneOrEach(one, each) => return vec![second("", one), second("s", each)],
        Kind::OrText(kind) => return vec![second("", kind), second("Text", &Kind::Text)],
        _ => unreachable!("no key takes {}", kind.expected()),
    }]
}

impl Passing {
    /// Its type where it may be left out.
    pub fn nullable(&self) -> String {
        format!("{}{}", self.cs_type, if self.is_value { "?" } else { "" })
    }

    /// The statement that passes `variable` as an option, if it is not null.
    pub fn option(&self, name: &str, variable: &str) -> String {
        let value = format!("{variable}{}", if self.is_value { ".Value" } else { "" });
        format!(
            "if ({variable} != null) call.Option(\"{name}\", {});",
            self.write.replace('$', &value)
        )
    }
}

/// The type of an answer's kind, and the expression that reads it from the native value `from`.
/// `depth` keeps the names of nested lambdas apart.
pub fn reading(kind: &Kind, from: &str, depth: usize) -> (String, String) {
    let plain = |cs_type: &str, read: &str| (cs_type.to_owned(), read.replace('$', from));
    match *kind {
        Kind::Flag => plain("bool", "$.Number != 0"),
        Kind::Number(_) => plain("double", "$.Number"),
        Kind::Whole(span) if span.1 > f64::from(u32::MAX) => plain("long", "(long)$.Number"),
        Kind::Whole(_) => plain("int", "(int)$.Number"),
        Kind::Profile => plain("ProfileId", "new ProfileId((int)$.Number)"),
        Kind::Choice(choice) if choice.is_numeric() => plain("int", "(int)$.Number"),
        Kind::Choice(choice) => {
            plain(enum_name(choice), &format!("Words.{}s[(int)$.Number]", choice.name))
        }
        Kind::Text => plain("string", "$.ToText()"),
        Kind::Cell => plain("Cell", "$.Cell"),
        Kind::Cells => plain("Cell[]", "$.ToArray<Cell>()"),
        Kind::CellNumbers => plain("CellCost[]", "$.ToArray<CellCost>()"),
        Kind::Tuple(_) => plain("(int X, int Y)", "((int)$.Number, (int)$.Second)"),
        Kind::Point | Kind::FloorPoint => {
            plain("WorldPoint", "new WorldPoint($.Number, $.Second, $.Cell.Z)")
        }
        Kind::Numbers => plain("double[]", "$.ToArray<double>()"),
        Kind::Integers => plain("int[]", "$.ToArray<int>()"),
        Kind::Bytes => plain("byte[]", "$.ToArray<byte>()"),
        Kind::List(item) => {
            let (item, read) = reading(item, &format!("item{depth}"), depth + 1);
            plain(&format!("{item}[]"), &format!("$.ToList(item{depth} => {read})"))
        }
        Kind::Object(class) if class.is_kept() => {
            plain(&class_name(class), &format!("new {}($.ToHandle())", class_name(class)))
        }
        Kind::Object(class) => plain(&class_name(class), &format!("new {}($)", class_name(class))),
        Kind::Maybe(_) | Kind::Optional(_) => {
            let (cs_type, read) = reading(present(kind), from, depth);
            // A list that is missing is empty.
            if cs_type.ends_with("[]") {
                return (cs_type, read);
            }
            let is_class = matches!(present(kind), Kind::Object(class) if !is_struct(class));
            let cs_type =
                if is_class || cs_type == "string" { cs_type } else { format!("{cs_type}?") };
            let read = format!("{from}.IsNone ? ({cs_type})null : {read}");
            (cs_type, read)
        }
        _ => unreachable!("no call gives {}", kind.expected()),
    }
}

/// A word as a member of its enum.
pub fn member(choice: &Choice, word: &str) -> String {
    if (choice.name, word) == ("FieldStatus", "ok") {
        "Found".into()
    } else {
        word.to_upper_camel_case()
    }
}
