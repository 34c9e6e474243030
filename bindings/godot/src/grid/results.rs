//! Writes an answer in Godot's types: typed arrays of cells, dictionaries, and classes for kept answers.

use godot::meta::Element;
use godot::prelude::*;
use gridway::Pos;
use gridway_request::{Kind, Value};

use super::axes::Naming;
use super::{Kept, Shared, classes};

pub struct Writer<'a> {
    pub naming: Naming,
    pub world: &'a Shared,
}

impl Writer<'_> {
    pub fn write(&self, kind: &Kind, value: &Value) -> Variant {
        match value {
            Value::None | Value::Record(_) => Variant::nil(),
            Value::Flag(flag) => flag.to_variant(),
            Value::Number(number) => number.to_variant(),
            Value::Whole(number) => number.to_variant(),
            Value::Text(text) => GString::from(&**text).to_variant(),
            Value::Cell(cell) => self.naming.name(*cell),
            Value::Cells(cells) if self.naming.is_3d() => {
                typed(cells, |cell| self.naming.axes.to_scene(cell))
            }
            Value::Cells(cells) => typed(cells, |cell| self.naming.flat(cell)),
            Value::CellNumbers(entries) => {
                let entries =
                    entries.iter().map(|(cell, it)| (self.naming.name(*cell), it.to_variant()));
                entries.collect::<VarDictionary>().to_variant()
            }
            &Value::Pair(x, y) => Vector2i::new(x as i32, y as i32).to_variant(),
            Value::Point(..) => point(value).to_variant(),
            &Value::FloorPoint(x, y, floor) => self.naming.name_point(x, y, floor),
            Value::Numbers(numbers) => PackedFloat64Array::from(&numbers[..]).to_variant(),
            Value::Integers(integers) => PackedInt32Array::from(&integers[..]).to_variant(),
            Value::Bytes(bytes) => PackedByteArray::from(&bytes[..]).to_variant(),
            Value::List(items) => self.list(kind, items),
            Value::Object(object) if object.class.is_kept() => {
                classes::wrap(Kept { object: object.clone(), world: self.world.clone() })
            }
            Value::Object(object) => {
                let parts = object
                    .parts()
                    .map(|(part, it)| (part.name.to_variant(), self.write(&part.kind, &it)));
                parts.collect::<VarDictionary>().to_variant()
            }
        }
    }

    fn list(&self, kind: &Kind, items: &[Value]) -> Variant {
        let written = |kinds: &mut dyn Iterator<Item = &Kind>| -> VarArray {
            kinds.zip(items).map(|(kind, item)| self.write(kind, item)).collect()
        };
        match kind {
            Kind::Maybe(kind) | Kind::Optional(kind) => self.list(kind, items),
            Kind::Tuple(kinds) => written(&mut kinds.iter()).to_variant(),
            Kind::List(Kind::Point) => {
                items.iter().map(point).collect::<PackedVector2Array>().to_variant()
            }
            Kind::List(kind) => written(&mut std::iter::repeat(*kind)).to_variant(),
            _ => written(&mut std::iter::repeat(kind)).to_variant(),
        }
    }
}

fn typed<T: Element + ToGodot>(cells: &[Pos], name: impl Fn(Pos) -> T) -> Variant {
    Array::from(&cells.iter().copied().map(name).collect::<Vec<_>>()[..]).to_variant()
}

fn point(value: &Value) -> Vector2 {
    let (x, y) = value.point();
    Vector2::new(x as f32, y as f32)
}
