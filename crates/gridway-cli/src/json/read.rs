//! Reads the JSON of one key as a value of its kind.

use anyhow::{Context, Result, anyhow, ensure};
use gridway::Pos;
use gridway_request::{Kind, Value};
use serde::de::{self, Deserialize, Deserializer, Error as _};
use serde_json::from_str;
use serde_json::value::RawValue;

use super::keys::Keys;
use crate::draw::shortened;

/// The most characters of a request that an error repeats.
pub const QUOTED: usize = 48;

/// With `floors`, a cell has three coordinates.
pub fn value(name: &str, kind: &Kind, json: &str, floors: bool) -> Result<Value> {
    let refusal = |error| refusal(name, kind, json, &error);
    match kind {
        Kind::ByTerrain(kind) => from_str::<Keys>(json).map_err(refusal)?.pairs(name, kind, floors),
        Kind::List(Kind::Record(_, form)) => {
            let records = from_str::<Vec<&RawValue>>(json).map_err(refusal)?.into_iter().zip(1..);
            let records = records.map(|(raw, number)| {
                let record =
                    Keys::parse(raw.get()).and_then(|own| own.request(form.keys(), floors));
                record.map(Value::from).with_context(|| format!("in entry {number} of \"{name}\""))
            });
            records.collect::<Result<_>>().map(Value::List)
        }
        _ => {
            let value = plain(kind, json, floors).map_err(refusal)?;
            let empty = matches!(kind, Kind::Goals) && value.cells().is_empty();
            ensure!(!empty, "\"{name}\" is an empty list: give at least one cell");
            Ok(value)
        }
    }
}

fn plain(kind: &Kind, json: &str, floors: bool) -> serde_json::Result<Value> {
    let items = || from_str::<Vec<&RawValue>>(json);
    let item = |kind: &Kind, raw: &RawValue| plain(kind, raw.get(), floors);
    let quoted = json.starts_with('"');
    let value = match *kind {
        Kind::Flag => Value::Flag(from_str(json)?),
        Kind::NumberOr(..) | Kind::OrText(_) if quoted => from_str::<String>(json)?.into(),
        Kind::OrText(kind) => plain(kind, json, floors)?,
        Kind::Number(_) | Kind::NumberOr(..) => Value::Number(from_str(json)?),
        Kind::OneOrTwo(..) if json.starts_with('[') => {
            Value::list(from_str::<[Whole<i64>; 2]>(json)?.map(|whole| Value::Whole(whole.0)))
        }
        Kind::Whole(_) | Kind::OneOrTwo(..) => Value::Whole(from_str::<Whole<i64>>(json)?.0),
        // `7` and `"7"` are the same name.
        Kind::Text | Kind::Terrain | Kind::Profile | Kind::Choice(_) => match quoted {
            true => from_str::<String>(json)?.into(),
            false => from_str::<Whole<i64>>(json)?.0.to_string().into(),
        },
        Kind::Cell if floors => Value::Cell(from_str::<OnFloor>(json).map(on_floor)?),
        Kind::Cell => Value::Cell(from_str::<Flat>(json).map(flat)?),
        Kind::Cells if floors => Value::Cells(list(json, on_floor)?),
        Kind::Cells => Value::Cells(list(json, flat)?),
        Kind::CellOrCells | Kind::Goals => {
            plain(&Kind::Cell, json, floors).or_else(|_| plain(&Kind::Cells, json, floors))?
        }
        Kind::CellNumbers if floors => {
            Value::CellNumbers(list(json, |(x, y, z, number)| (on_floor([x, y, z]), number))?)
        }
        Kind::CellNumbers => {
            Value::CellNumbers(list(json, |(x, y, number)| (flat([x, y]), number))?)
        }
        Kind::FloorPoint if floors && items()?.len() == 3 => {
            from_str(json).map(|(x, y, Whole(z))| Value::FloorPoint(x, y, z))?
        }
        Kind::FloorPoint => from_str(json).map(|(x, y)| Value::FloorPoint(x, y, 0))?,
        Kind::Point => from_str::<(f64, f64)>(json)?.into(),
        Kind::Numbers => Value::Numbers(from_str(json)?),
        Kind::Integers => Value::Integers(list(json, |Whole(number)| number)?),
        Kind::OneOrEach(one, _) if !json.starts_with('[') => plain(one, json, floors)?,
        Kind::OneOrEach(_, each) => plain(each, json, floors)?,
        Kind::List(kind) => {
            Value::List(items()?.into_iter().map(|raw| item(kind, raw)).collect::<Result<_, _>>()?)
        }
        Kind::Tuple(kinds) if items()?.len() == kinds.len() => {
            let items = kinds.iter().zip(items()?).map(|(kind, raw)| item(kind, raw));
            Value::List(items.collect::<Result<_, _>>()?)
        }
        _ => return Err(serde_json::Error::custom("not of this kind")),
    };
    kind.check("", &value).map_err(serde_json::Error::custom)?;
    Ok(value)
}

fn list<'a, T: Deserialize<'a>, U>(json: &'a str, read: fn(T) -> U) -> serde_json::Result<Vec<U>> {
    Ok(from_str::<Vec<T>>(json)?.into_iter().map(read).collect())
}

fn refusal(name: &str, kind: &Kind, json: &str, error: &serde_json::Error) -> anyhow::Error {
    // In a long list, quote the part where reading stopped.
    let skipped = error.column().saturating_sub(QUOTED / 2);
    let found = if json.len() <= QUOTED || skipped == 0 {
        format!(", not {}", shortened(json, QUOTED))
    } else {
        let rest = json.char_indices().find(|&(index, _)| index >= skipped);
        let rest = rest.map_or("", |(index, _)| &json[index..]);
        format!(", but it holds …{}", shortened(rest, QUOTED))
    };
    anyhow!("\"{}\" must be {}{found}", shortened(name, QUOTED), kind.expected())
}

/// The parser's message without its position, whose "line 1" would mislead.
pub fn cause(error: &serde_json::Error) -> String {
    let position = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&position).to_owned()
}

type Flat = [Whole<i32>; 2];
type OnFloor = [Whole<i32>; 3];

fn flat([x, y]: Flat) -> Pos {
    Pos::new(x.0, y.0)
}

fn on_floor([x, y, z]: OnFloor) -> Pos {
    Pos::new(x.0, y.0).on_floor(z.0)
}

/// An integer that may be written `3.0`, as languages with one number type write it.
struct Whole<T>(T);

impl<'a, T: TryFrom<i64>> Deserialize<'a> for Whole<T> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        let exact = number.fract() == 0.0 && number.abs() < 2f64.powi(53);
        let whole = T::try_from(number as i64).ok().filter(|_| exact);
        whole.map(Whole).ok_or_else(|| de::Error::custom("not a whole number in range"))
    }
}
