//! Reads the text of a flag as a value of its kind, or as a fence or a link.

use std::str::FromStr;

use gridway::{Fence, Link, Pos};
use gridway_request::calls::ADD_FENCE;
use gridway_request::{Kind, Request, Value};

/// clap puts the flag and its value before the message.
type Parsed<T> = Result<T, String>;

/// How help shows a value.
pub fn pattern(kind: &Kind) -> String {
    match *kind {
        Kind::NumberOr(_, words) => {
            words.iter().map(|word| word.name).chain(["N"]).collect::<Vec<_>>().join("|")
        }
        Kind::OneOrTwo(_, [first, second]) => format!("N|{first},{second}").to_uppercase(),
        Kind::Choice(choice) if choice.words.len() <= 4 => choice.words.join("|"),
        Kind::Choice(_) => "WORD".into(),
        Kind::Cell | Kind::Point | Kind::FloorPoint => "X,Y".into(),
        Kind::Cells | Kind::CellOrCells | Kind::Goals => "X,Y;…".into(),
        Kind::CellNumbers => "X,Y,N;…".into(),
        Kind::Numbers => "N,…".into(),
        Kind::Terrain => "TERRAIN".into(),
        Kind::Text | Kind::OrText(_) => "TEXT".into(),
        Kind::List(item) => format!("{},…", pattern(item)),
        Kind::Tuple(items) => items.iter().map(pattern).collect::<Vec<_>>().join(":"),
        Kind::ByTerrain(_) => "TERRAIN=PRICE,…".into(),
        _ => "N".into(),
    }
}

pub fn read(kind: &Kind, text: &str) -> Parsed<Value> {
    let wrong = || format!("give {}", kind.expected().replace(['[', ']', '"'], ""));
    let listed = || text.split(';');
    Ok(match *kind {
        Kind::Flag => Value::Flag(text.trim().parse().map_err(|_| wrong())?),
        Kind::NumberOr(..) => {
            text.trim().parse().map_or(text.trim().to_owned().into(), Value::Number)
        }
        Kind::Number(_) => Value::Number(text.trim().parse().map_err(|_| wrong())?),
        Kind::Whole(_) | Kind::OneOrTwo(..) => {
            match *numbers(text, &[',', 'x', '×']).ok_or_else(wrong)? {
                [only] => Value::Whole(only),
                [first, second] if matches!(kind, Kind::OneOrTwo(..)) => {
                    Value::list([first, second].map(Value::Whole))
                }
                _ => return Err(wrong()),
            }
        }
        Kind::Cell => cell(text)?.into(),
        Kind::Cells | Kind::CellOrCells | Kind::Goals => {
            Value::Cells(listed().map(cell).collect::<Parsed<_>>()?)
        }
        Kind::CellNumbers => Value::CellNumbers(listed().map(cell_number).collect::<Parsed<_>>()?),
        Kind::Point | Kind::FloorPoint => {
            match (kind, &*numbers(text, &[',']).ok_or_else(wrong)?) {
                (Kind::Point, &[x, y]) => Value::Point(x, y),
                (Kind::FloorPoint, &[x, y]) => Value::FloorPoint(x, y, 0),
                (Kind::FloorPoint, &[x, y, z]) if z.fract() == 0.0 => {
                    Value::FloorPoint(x, y, z as i32)
                }
                _ => return Err(wrong()),
            }
        }
        Kind::Numbers => Value::Numbers(numbers(text, &[',']).ok_or_else(wrong)?),
        Kind::ByTerrain(price) => costs(price, text)?,
        // JSON can name a terrain that is itself a separator.
        Kind::List(Kind::Tuple(_)) if text.starts_with("[[") => {
            crate::json::value("it", kind, text, false).map_err(|error| error.to_string())?
        }
        Kind::List(item @ Kind::Tuple(_)) => {
            Value::List(text.split([',', ';']).map(|text| read(item, text)).collect::<Parsed<_>>()?)
        }
        Kind::List(item) => {
            Value::List(names(text).map(|name| read(item, name)).collect::<Parsed<_>>()?)
        }
        Kind::Tuple(items) => {
            let parts: Vec<_> = text.splitn(items.len(), [':', '=']).map(trimmed).collect();
            if parts.len() < items.len() {
                return Err(format!("'{text}' is not {}", pattern(kind)));
            }
            let parts = items.iter().zip(parts).map(|(item, part)| read(item, part));
            Value::List(parts.collect::<Parsed<_>>()?)
        }
        _ => text.to_owned().into(),
    })
}

pub fn cell(text: &str) -> Parsed<Pos> {
    match numbers(text, &[',']).as_deref() {
        Some(&[x, y]) => Ok(Pos::new(x, y)),
        Some(&[x, y, z]) => Ok(Pos::new(x, y).on_floor(z)),
        _ => Err("a cell is two whole numbers X,Y, such as 3,0, or X,Y,Z on floors".into()),
    }
}

fn cell_number(text: &str) -> Parsed<(Pos, f64)> {
    let read = |(at, price): (&str, &str)| Some((cell(at).ok()?, price.trim().parse().ok()?));
    let entry = text.rsplit_once(',').and_then(read);
    entry.ok_or("give a cell and then a number, such as 3,0,2.5".into())
}

pub fn fence(text: &str) -> Parsed<Fence> {
    let mut rules = Request::default();
    // A kind may hold a colon, so the other options are taken from the end.
    let mut text = text;
    while let Some((rest, option)) = text.rsplit_once(':')
        && let Some((name, value)) = option.split_once('=')
        && let Some(key) = ADD_FENCE.form.options().find(|key| key.name == name)
    {
        rules.set(key, read(&key.kind, value)?).map_err(|error| error.message)?;
        text = rest;
    }
    let mut parts = text.splitn(3, ':');
    let (from, to) = ends(&mut parts).ok_or("a fence is X,Y:X,Y[:KIND], such as 1,0:2,0:hedge")?;
    let mut fence = Fence::new(from, to);
    fence.kind = parts.next().map(String::from);
    rules.apply(fence).map_err(|error| error.message)
}

pub fn link(text: &str) -> Parsed<Link> {
    const FORM: &str = "a link is X,Y:X,Y:COST[:KIND], such as 0,0:9,9:2:portal";
    let mut parts = text.splitn(4, ':');
    let (from, to) = ends(&mut parts).ok_or(FORM)?;
    let cost = parts.next().and_then(|cost| cost.trim().parse::<f64>().ok());
    let mut link = Link::new(from, to, cost.ok_or(FORM)?);
    link.kind = parts.next().map(String::from);
    Ok(link)
}

/// A list of names. A lone comma is the terrain `,`.
fn names(text: &str) -> impl Iterator<Item = &str> {
    let names = text.split(',').filter(|name| !name.is_empty()).map(trimmed);
    names.chain((text == ",").then_some(text))
}

/// Reads `f=2,~=wall`. A terrain may itself be `,`, `=` or a space, so this cannot simply split.
/// `values`, which reads each number in a CSV as its own price, gives one empty entry.
fn costs(kind: &Kind, text: &str) -> Parsed<Value> {
    if text == "values" {
        return Ok(Value::list([()]));
    }
    let mut prices = Vec::new();
    let mut rest = text;
    while !rest.trim().is_empty() {
        let entry = match rest.trim_start().strip_prefix("==") {
            Some(after) => Some(("=", after)),
            None => rest.split_once('='),
        };
        let entry = entry.filter(|(terrain, _)| terrain.trim() == "," || !terrain.contains(','));
        let (terrain, after) = entry.ok_or_else(|| {
            let bad = rest.split(',').next().unwrap_or(rest);
            format!("'{bad}' is not TERRAIN=PRICE; write prices as in 'f=2.5,~=wall,*=1'")
        })?;
        let (price, after) = after.split_once(',').unwrap_or((after, ""));
        let price = read(kind, price)?;
        kind.check(&format!("the price of '{terrain}'"), &price).map_err(|error| error.message)?;
        prices.push(Value::List(vec![trimmed(terrain).to_owned().into(), price]));
        rest = after;
    }
    Ok(Value::List(prices))
}

/// Spaces around a name are dropped, but a space alone is a terrain.
fn trimmed(name: &str) -> &str {
    match name.trim() {
        "" => &name[..name.chars().next().map_or(0, char::len_utf8)],
        name => name,
    }
}

/// Numbers between separators, perhaps in brackets.
fn numbers<T: FromStr>(text: &str, separators: &[char]) -> Option<Vec<T>> {
    let inside = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    inside.split(separators).map(|number| number.trim().parse().ok()).collect()
}

fn ends<'a>(parts: &mut impl Iterator<Item = &'a str>) -> Option<(Pos, Pos)> {
    Some((cell(parts.next()?).ok()?, cell(parts.next()?).ok()?))
}

#[cfg(test)]
mod tests {
    use gridway_request::calls::PROFILE_OPTIONS;

    use super::*;

    fn costs(text: &str) -> Parsed<Value> {
        read(&PROFILE_OPTIONS.find("costs").unwrap().kind, text)
    }

    #[test]
    fn a_separator_can_be_a_terrain() {
        let prices = costs(",=2,==wall, =3, deep water = 0.5,").unwrap();
        let prices = prices.items().iter().map(|entry| (entry.item(0), entry.item(1)));
        let prices = prices.map(|(name, price)| (name.text(), price.number(), price.text()));
        let expected =
            [(",", 2.0, ""), ("=", 0.0, "wall"), (" ", 3.0, ""), ("deep water", 0.5, "")];
        assert_eq!(prices.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_decimal_comma_or_a_missing_price_is_refused() {
        for text in ["f=1,5", "f=1,5,g=2", "f", "f=", "f=cheap", "f,g=2"] {
            assert!(costs(text).is_err(), "{text}");
        }
    }
}
