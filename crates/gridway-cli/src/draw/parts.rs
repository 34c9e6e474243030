//! Reads the parts of a declared answer by the names that its JSON gives them.

use gridway::Point;
use gridway_request::Value;

use crate::answer::Answer;

/// A part of an answer, or nothing if it has none of this name.
pub fn part(answer: &Answer, name: &str) -> Value {
    match answer {
        Answer::Other(_, Value::Object(object)) => {
            object.parts().find(|(part, _)| part.name == name).map_or(Value::None, |part| part.1)
        }
        Answer::Other(call, value) if call.label == name => value.clone(),
        _ => Value::None,
    }
}

/// The items of a list of numbers, of which some may be missing.
pub fn numbers(list: &Value) -> Vec<Option<f64>> {
    let number = |index| list.nth(index).given().map(Value::number).filter(|n| n.is_finite());
    (0..list.length().unwrap_or(0)).map(number).collect()
}

pub fn point(value: &Value) -> Option<Point> {
    let Value::FloorPoint(x, y, z) = *value else { return None };
    Some(Point::new(x, y).on_floor(z))
}
