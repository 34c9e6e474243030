//! Reads tagged values as a request, by the kinds that its keys are declared with.

use gridway_request::{Form, Key, Kind, Request, Value};

use crate::error::GridwayCode::GRIDWAY_BAD_VALUE;
use crate::error::Outcome;
use crate::pointer::{list, text, texts};
use crate::profile::GridwayPrice;
use crate::tagged::GridwayType::{self, *};
use crate::tagged::{GridwayPos, GridwayPosCost, GridwayTransition, GridwayValue};

/// What a caller passes for one call or record.
pub(crate) struct Given<'a> {
    /// In the declared order.
    pub arguments: &'a [GridwayValue],
    pub options: &'a [GridwayValue],
}

impl Given<'_> {
    /// Adds the values to a request for the keys of `form`, which errors call `call`.
    pub unsafe fn read(&self, call: &str, form: &Form, mut request: Request) -> Outcome<Request> {
        let mut set = |key: &'static Key, given: &GridwayValue| -> Outcome {
            if given.tag != GRIDWAY_TYPE_NONE as u32 {
                request.set(key, unsafe { value(key.name, &key.kind, given) }?)?;
            }
            Ok(())
        };
        if self.arguments.len() > form.arguments.len() {
            let most = form.arguments.len();
            return Err(GRIDWAY_BAD_VALUE.because(format!("{call} takes at most {most} arguments")));
        }
        form.arguments.iter().zip(self.arguments).try_for_each(|(key, given)| set(key, given))?;
        for given in self.options {
            let name = unsafe { text("an option's name", given.name) }?;
            let unknown =
                || GRIDWAY_BAD_VALUE.because(format!("{call} does not take the option `{name}`"));
            set(form.find(name).ok_or_else(unknown)?, given)?;
        }
        match request.missing(form) {
            Some(key) => Err(GRIDWAY_BAD_VALUE.because(format!("{call} needs `{}`", key.name))),
            None => Ok(request),
        }
    }
}

unsafe fn value(name: &str, kind: &Kind, given: &GridwayValue) -> Outcome<Value> {
    let wrong = || GRIDWAY_BAD_VALUE.because(format!("`{name}` must be {}", kind.expected()));
    let number = |kind: &Kind, number: f64| of_number(kind, number).ok_or_else(wrong);
    let owned = |text: &str| Value::from(text.to_owned());
    let tag = GridwayType::of(given.tag).ok_or_else(wrong)?;
    // SAFETY: the caller's contract, by which `items` is what the tag says.
    Ok(unsafe {
        match (tag, *kind) {
            (
                GRIDWAY_TYPE_TEXT,
                Kind::Text | Kind::Terrain | Kind::Profile | Kind::Choice(_) | Kind::OrText(_),
            ) => owned(text(name, given.items.cast())?),
            (GRIDWAY_TYPE_NUMBER | GRIDWAY_TYPE_TEXT, Kind::OneOrEach(kind, _))
            | (_, Kind::OneOrEach(_, kind) | Kind::OrText(kind)) => value(name, kind, given)?,
            (GRIDWAY_TYPE_NUMBER, _) => number(kind, given.number)?,
            (GRIDWAY_TYPE_PAIR, Kind::Point) => Value::Point(given.number, given.second),
            (GRIDWAY_TYPE_PAIR, Kind::FloorPoint) => {
                Value::FloorPoint(given.number, given.second, given.cell.z)
            }
            (GRIDWAY_TYPE_PAIR, Kind::OneOrTwo(..) | Kind::Tuple([Kind::Whole(_), _])) => {
                Value::List(vec![
                    number(&Kind::INTEGER, given.number)?,
                    number(&Kind::INTEGER, given.second)?,
                ])
            }
            (GRIDWAY_TYPE_CELL, Kind::Cell | Kind::CellOrCells | Kind::Goals) => {
                Value::Cell(given.cell.into())
            }
            (GRIDWAY_TYPE_CELLS, Kind::Cells | Kind::CellOrCells | Kind::Goals) => Value::Cells(
                items::<GridwayPos>(name, given)?.iter().map(|&at| at.into()).collect(),
            ),
            (GRIDWAY_TYPE_CELL_COSTS, Kind::CellNumbers) => {
                let entries = items::<GridwayPosCost>(name, given)?.iter();
                Value::CellNumbers(entries.map(|entry| (entry.at.into(), entry.cost)).collect())
            }
            (GRIDWAY_TYPE_NUMBERS, Kind::Numbers) => Value::Numbers(items(name, given)?.to_vec()),
            (GRIDWAY_TYPE_INTEGERS, Kind::Integers) => {
                Value::Integers(items(name, given)?.to_vec())
            }
            (GRIDWAY_TYPE_INTEGERS, Kind::List(item)) => {
                let numbers =
                    items::<i32>(name, given)?.iter().map(|&each| number(item, each.into()));
                Value::List(numbers.collect::<Outcome<_>>()?)
            }
            (GRIDWAY_TYPE_BYTES, Kind::Bytes) => {
                Value::Bytes(bytes(name, given.items.cast(), given.count)?.to_vec())
            }
            (GRIDWAY_TYPE_TEXTS, Kind::List(Kind::Text | Kind::Terrain | Kind::Choice(_))) => {
                Value::list(texts(name, given.items.cast(), given.count)?.into_iter().map(owned))
            }
            (GRIDWAY_TYPE_PRICES, Kind::ByTerrain(price)) => {
                let entries = items::<GridwayPrice>(name, given)?.iter().map(|entry| {
                    Ok(Value::List(vec![
                        owned(text("terrain", entry.terrain)?),
                        number(price, entry.price)?,
                    ]))
                });
                Value::List(entries.collect::<Outcome<_>>()?)
            }
            (GRIDWAY_TYPE_TRANSITIONS, Kind::List(Kind::Tuple([_, _, price]))) => {
                let entries = items::<GridwayTransition>(name, given)?.iter().map(|entry| {
                    let (from, to) = (text("from", entry.from)?, text("to", entry.to)?);
                    Ok(Value::List(vec![owned(from), owned(to), number(price, entry.price)?]))
                });
                Value::List(entries.collect::<Outcome<_>>()?)
            }
            (GRIDWAY_TYPE_LIST, Kind::List(item)) => {
                let values = items(name, given)?.iter().map(|given| value(name, item, given));
                Value::List(values.collect::<Outcome<_>>()?)
            }
            (GRIDWAY_TYPE_LIST, Kind::Record(record, form)) => {
                let keys = Given { arguments: &[], options: items(name, given)? };
                keys.read(record, form, Request::default())?.into()
            }
            _ => return Err(wrong()),
        }
    })
}

unsafe fn items<'a, T>(name: &str, given: &GridwayValue) -> Outcome<&'a [T]> {
    unsafe { list(name, given.items.cast(), given.count) }
}

/// A file or a save, which may be longer than any list of cells.
pub(crate) unsafe fn bytes<'a>(name: &str, first: *const u8, count: usize) -> Outcome<&'a [u8]> {
    if isize::try_from(count).is_ok() && !first.is_null() {
        // SAFETY: not null, and valid for `count` bytes.
        return Ok(unsafe { std::slice::from_raw_parts(first, count) });
    }
    unsafe { list(name, first, count) }
}

/// What a number stands for, if it can stand for anything of this kind.
fn of_number(kind: &Kind, number: f64) -> Option<Value> {
    let whole = (number.fract() == 0.0).then_some(number as i64);
    Some(match *kind {
        Kind::Flag => Value::Flag(number != 0.0),
        Kind::Number(_) => number.into(),
        Kind::NumberOr(_, words) => {
            let word = words.iter().find(|word| word.constant == number);
            word.map_or(number.into(), |word| word.name.into())
        }
        Kind::Whole(_) | Kind::OneOrTwo(..) => Value::Whole(whole?),
        Kind::Profile => u32::try_from(whole?).ok()?.into(),
        Kind::Terrain => whole?.to_string().into(),
        Kind::Choice(choice) if choice.is_numeric() => whole?.to_string().into(),
        Kind::Choice(choice) => (*choice.words.get(usize::try_from(whole?).ok()?)?).into(),
        _ => return None,
    })
}
