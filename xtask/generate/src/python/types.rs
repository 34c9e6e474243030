//! The Python type of each kind.

use gridway_request::{Choice, Kind};

use crate::declared::joined;

pub fn literal(choice: &Choice) -> String {
    let quote = if choice.is_numeric() { "" } else { "\"" };
    format!(
        "Literal[{}]",
        joined(choice.words.iter().map(|word| format!("{quote}{word}{quote}")), ", ")
    )
}

/// The type of a value that a call takes.
pub fn taken(kind: &Kind) -> String {
    match *kind {
        Kind::Number(_) => "SupportsFloat".into(),
        Kind::Whole(_) => "SupportsIndex".into(),
        Kind::NumberOr(_, words) => {
            let words = joined(words.iter().map(|word| format!("\"{}\"", word.name)), ", ");
            format!("SupportsFloat | Literal[{words}]")
        }
        Kind::OneOrTwo(..) => "SupportsIndex | Sequence[SupportsIndex]".into(),
        Kind::Terrain => "_Terrain".into(),
        Kind::Profile => "str".into(),
        Kind::Choice(choice) if choice.is_numeric() => "int".into(),
        Kind::Cell | Kind::Tuple([Kind::Whole(_), ..]) => "_Cell".into(),
        Kind::Cells => "_Cells".into(),
        Kind::CellOrCells | Kind::Goals => "_Cell | _Cells".into(),
        Kind::CellNumbers => "_CellNumbers".into(),
        Kind::Point | Kind::FloorPoint | Kind::Numbers => "Iterable[SupportsFloat]".into(),
        Kind::Integers | Kind::OneOrEach(..) | Kind::OrText(_) => "ArrayLike".into(),
        Kind::Bytes => "bytes | bytearray | memoryview".into(),
        Kind::List(item) => format!("Iterable[{}]", taken(item)),
        Kind::Tuple(_) => "Sequence[object]".into(),
        // A mapping's key type is invariant, and `{0: 1, 7: "wall"}` is inferred to hold objects.
        Kind::ByTerrain(_) => "Mapping[Any, object]".into(),
        Kind::Record(..) => "Mapping[str, Any]".into(),
        _ => given(kind),
    }
}

/// The type of a value that a call gives.
pub fn given(kind: &Kind) -> String {
    match *kind {
        Kind::Nothing | Kind::Profile => "None".into(),
        Kind::Flag => "bool".into(),
        Kind::Number(_) => "float".into(),
        Kind::Whole(_) => "int".into(),
        Kind::Text => "str".into(),
        Kind::Choice(choice) => literal(choice),
        Kind::Cell => "Cell".into(),
        Kind::Cells => "list[Cell]".into(),
        Kind::CellNumbers => "list[tuple[Any, ...]]".into(),
        Kind::Point => "tuple[float, float]".into(),
        Kind::FloorPoint => "tuple[float, ...]".into(),
        Kind::Numbers => "list[float]".into(),
        Kind::Integers => "list[int]".into(),
        Kind::Bytes => "bytes".into(),
        Kind::List(item) => format!("list[{}]", given(item)),
        Kind::Tuple(items) => format!("tuple[{}]", joined(items.iter().map(given), ", ")),
        Kind::Object(class) => class.name.into(),
        Kind::Maybe(kind) | Kind::Optional(kind) => format!("{} | None", given(kind)),
        _ => unreachable!("no call gives {}", kind.expected()),
    }
}
