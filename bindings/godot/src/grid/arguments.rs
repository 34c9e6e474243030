//! Reads a script's arguments and options into a request, each as its declared kind says.

use godot::builtin::{AnyArray, AnyDictionary};
use godot::meta::GodotImmutable;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use gridway_request::{Call, Form, Key, Kind, Request, Value};

use super::axes::Naming;
use crate::error::{Result, refuse};

/// A dictionary of options, which may be left out.
#[derive(GodotConvert, Clone, Debug)]
#[godot(transparent)]
pub struct Options(AnyDictionary);

/// An argument that may be left out.
#[derive(Clone, Debug, Default)]
pub struct Omitted(Variant);

impl GodotConvert for Omitted {
    type Via = Variant;

    fn godot_shape() -> GodotShape {
        GodotShape::Variant
    }
}

impl ToGodot for Omitted {
    type Pass = ByValue;

    fn to_godot(&self) -> Variant {
        self.0.clone()
    }
}

impl FromGodot for Omitted {
    fn try_from_godot(given: Variant) -> std::result::Result<Self, ConvertError> {
        Ok(Self(given))
    }
}

// SAFETY: calls share a default value, so it must never change, and these are only read.
unsafe impl GodotImmutable for Options {}
unsafe impl GodotImmutable for Omitted {}

impl Default for Options {
    fn default() -> Self {
        Self(VarDictionary::new().upcast_any_dictionary())
    }
}

impl Options {
    pub fn request(&self, form: &Form, request: Request, naming: Naming) -> Result<Request> {
        read_keys(&self.0, form, request, naming)
    }
}

/// All that a script gave for one call.
pub struct Given<'a> {
    pub method: &'static str,
    pub call: &'static Call,
    pub arguments: &'a [Variant],
    pub options: Option<&'a Options>,
}

impl Given<'_> {
    pub fn request(&self, mut request: Request, naming: Naming) -> Result<Request> {
        let form = &self.call.form;
        for (key, given) in form.arguments.iter().zip(self.arguments) {
            read_key(&mut request, key, given, naming)?;
        }
        match self.options {
            Some(options) if !options.0.is_empty() => options.request(form, request, naming),
            _ => Ok(request),
        }
    }
}

fn read_keys(
    given: &AnyDictionary,
    form: &Form,
    mut request: Request,
    naming: Naming,
) -> Result<Request> {
    for (name, value) in given.iter_shared() {
        let name = name.to_string();
        let Some(key) = form.find(&name).filter(|key| request.get(key.name).given().is_none())
        else {
            refuse!("\"{name}\" is not an option here; these are: {}", form.option_names());
        };
        read_key(&mut request, key, &value, naming)?;
    }
    match request.missing(form) {
        Some(key) => refuse!("{} is missing", key.name),
        None => Ok(request),
    }
}

fn read_key(
    request: &mut Request,
    key: &'static Key,
    given: &Variant,
    naming: Naming,
) -> Result<()> {
    if given.is_nil() && !key.required {
        return Ok(());
    }
    let Some(value) = read(&key.kind, given, naming)? else {
        let shown: String = given.to_string().chars().take(48).collect();
        let found = godot::global::type_string(given.get_type().ord().into());
        refuse!("{} must be {}, not the {found} {shown}", key.name, expected(&key.kind, naming));
    };
    Ok(request.set(key, value)?)
}

/// Completes "it must be …" in Godot's types.
fn expected(kind: &Kind, naming: Naming) -> String {
    let point = if naming.is_3d() { "Vector3" } else { "Vector2" };
    match kind {
        Kind::Cell => format!("a {point}i"),
        Kind::Cells => format!("an array of {point}i"),
        Kind::CellOrCells | Kind::Goals => format!("a {point}i or an array of them"),
        Kind::CellNumbers => format!("a dictionary from {point}i to numbers"),
        Kind::Point => "a Vector2".into(),
        Kind::FloorPoint => format!("a {point}"),
        Kind::Record(..) => "a dictionary".into(),
        Kind::List(item) => format!("an array, each item {}", expected(item, naming)),
        Kind::ByTerrain(price) => format!("a dictionary that gives terrains {}", price.expected()),
        _ => kind.expected(),
    }
}

/// `None` if the value is not of that kind. Only a record has errors of its own.
fn read(kind: &Kind, given: &Variant, naming: Naming) -> Result<Option<Value>> {
    let each = |kinds: &mut dyn Iterator<Item = &Kind>, items: Vec<Variant>| {
        let values = kinds.zip(&items).map(|(kind, item)| read(kind, item, naming));
        Ok(values.collect::<Result<Option<_>>>()?.map(Value::List))
    };
    let or = |first: &Kind, second: &Kind| match read(first, given, naming)? {
        None => read(second, given, naming),
        value => Ok(value),
    };
    match kind {
        Kind::List(kind) => {
            items(given).map_or(Ok(None), |items| each(&mut std::iter::repeat(*kind), items))
        }
        Kind::Tuple(kinds) => match items(given) {
            Some(items) if items.len() == kinds.len() => each(&mut kinds.iter(), items),
            _ => Ok(None),
        },
        Kind::ByTerrain(kind) => {
            let Ok(entries) = given.try_to::<AnyDictionary>() else { return Ok(None) };
            let pairs = entries.iter_shared().map(|(terrain, value)| {
                each(&mut [&Kind::Terrain, *kind].into_iter(), vec![terrain, value])
            });
            Ok(pairs.collect::<Result<Option<_>>>()?.map(Value::List))
        }
        Kind::Record(_, form) => match given.try_to::<AnyDictionary>() {
            Ok(keys) => Ok(Some(read_keys(&keys, form, Request::default(), naming)?.into())),
            Err(_) => Ok(None),
        },
        Kind::OneOrTwo(..) => or(&Kind::INTEGER, &Kind::PAIR),
        Kind::NumberOr(..) => or(&Kind::NUMBER, &Kind::Text),
        Kind::OneOrEach(one, each) => or(one, each),
        Kind::OrText(kind) => or(kind, &Kind::Text),
        Kind::CellOrCells | Kind::Goals => or(&Kind::Cell, &Kind::Cells),
        Kind::Maybe(kind) | Kind::Optional(kind) => read(kind, given, naming),
        _ => Ok(read_plain(kind, given, naming)),
    }
}

fn read_plain(kind: &Kind, given: &Variant, naming: Naming) -> Option<Value> {
    Some(match kind {
        Kind::Flag => Value::Flag(given.try_to().ok()?),
        Kind::Number(_) => Value::Number(number(given)?),
        Kind::Whole(_) => Value::Whole(whole(given)?),
        Kind::Text | Kind::Profile => text(given)?.into(),
        Kind::Terrain | Kind::Choice(_) => {
            text(given).or_else(|| Some(whole(given)?.to_string()))?.into()
        }
        Kind::Cell => Value::Cell(naming.cell(given)?),
        Kind::Cells => Value::Cells(all(given, |cell| naming.cell(cell))?),
        Kind::CellNumbers => {
            let entries = given.try_to::<AnyDictionary>().ok()?;
            let entries =
                entries.iter_shared().map(|(cell, it)| naming.cell(&cell).zip(number(&it)));
            Value::CellNumbers(entries.collect::<Option<_>>()?)
        }
        Kind::Point => {
            let Vector2 { x, y } = given.try_to_relaxed().ok()?;
            Value::Point(x.into(), y.into())
        }
        Kind::FloorPoint => {
            naming.point(given).map(|(x, y, floor)| Value::FloorPoint(x, y, floor))?
        }
        Kind::Numbers => Value::Numbers(match given.try_to::<PackedFloat64Array>() {
            Ok(packed) => packed.to_vec(),
            Err(_) => all(given, number)?,
        }),
        Kind::Integers => Value::Integers(match given.try_to::<PackedInt32Array>() {
            Ok(packed) => packed.to_vec(),
            Err(_) => all(given, |item| whole(item)?.try_into().ok())?,
        }),
        Kind::Bytes => Value::Bytes(given.try_to::<PackedByteArray>().ok()?.to_vec()),
        _ => return None,
    })
}

/// The items of an array of any type, or the two numbers of a `Vector2i`.
pub fn items(given: &Variant) -> Option<Vec<Variant>> {
    if let Ok(Vector2i { x, y }) = given.try_to() {
        return Some(vec![x.to_variant(), y.to_variant()]);
    }
    let array = given
        .try_to::<AnyArray>()
        .or_else(|_| given.try_to_relaxed::<VarArray>().map(VarArray::upcast_any_array));
    Some(array.ok()?.iter_shared().collect())
}

fn all<T>(given: &Variant, read: impl Fn(&Variant) -> Option<T>) -> Option<Vec<T>> {
    items(given)?.iter().map(read).collect()
}

pub fn number(given: &Variant) -> Option<f64> {
    given.try_to().ok().or_else(|| Some(given.try_to::<i64>().ok()? as f64))
}

/// Also a float with no fraction, as JSON gives.
pub fn whole(given: &Variant) -> Option<i64> {
    given
        .try_to()
        .ok()
        .or_else(|| Some(given.try_to().ok().filter(|it: &f64| it.fract() == 0.0)? as i64))
}

fn text(given: &Variant) -> Option<String> {
    matches!(given.get_type(), VariantType::STRING | VariantType::STRING_NAME)
        .then(|| given.to_string())
}
