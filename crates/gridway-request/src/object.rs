//! Answers with named parts, and answers that are kept to be asked further.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::call::Access;
use crate::kind::{Choice, Kind};
use crate::value::Value;

/// A type of answer.
pub struct Class {
    pub name: &'static str,
    pub help: &'static str,
    /// None if it is kept, and has calls of its own instead.
    pub parts: &'static [Part],
    /// The parts that are worked out only if `include` lists them.
    pub on_request: Option<&'static Choice>,
}

/// One named part of an answer.
pub struct Part {
    pub name: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    pub get: fn(&Object) -> Value,
}

/// One of the engine's values, whose parts are read only when a front end writes them.
#[derive(Clone)]
pub struct Object {
    pub class: &'static Class,
    inner: Arc<dyn Any + Send + Sync>,
    /// A bit for each word of the class's `on_request`.
    included: u32,
}

const MISDECLARED: &str = "an object holds the type that its class was declared with";

impl Class {
    pub fn is_kept(&self) -> bool {
        self.parts.is_empty()
    }

    /// Whether any of its calls is asked of the grid that it came from.
    pub fn needs_grid(&self) -> bool {
        crate::calls::all().any(|call| call.is_of(Some(self)) && call.access() != Access::None)
    }

    pub fn of(&'static self, inner: impl Any + Send + Sync) -> Object {
        Object { class: self, inner: Arc::new(inner), included: 0 }
    }

    /// An object that its calls change.
    pub fn changing(&'static self, inner: impl Any + Send) -> Object {
        self.of(Mutex::new(inner))
    }

    pub fn list<T: Any + Send + Sync>(&'static self, items: impl IntoIterator<Item = T>) -> Value {
        Value::list(items.into_iter().map(|item| self.of(item)))
    }

    /// Where `include` would list a part, if it must.
    pub fn request_bit(&self, part: &str) -> Option<usize> {
        self.on_request?.words.iter().position(|word| *word == part)
    }
}

impl Object {
    pub fn is(&self, class: &Class) -> bool {
        std::ptr::eq(self.class, class)
    }

    pub fn get<T: Any>(&self) -> &T {
        self.inner.downcast_ref().expect(MISDECLARED)
    }

    pub fn shared<T: Any + Send + Sync>(&self) -> Arc<T> {
        self.inner.clone().downcast().expect(MISDECLARED)
    }

    pub fn lock<T: Any>(&self) -> MutexGuard<'_, T> {
        let lock = self.get::<Mutex<T>>().lock();
        lock.expect("an earlier call panicked and may have left this object half changed")
    }

    /// Shows the parts that a list of words names, too.
    pub fn including(mut self, parts: &Value) -> Self {
        for bit in parts.texts().filter_map(|part| self.class.request_bit(part)) {
            self.included |= 1 << bit;
        }
        self
    }

    /// Shows one part more, if it is `wanted`.
    pub fn with(mut self, part: &str, wanted: bool) -> Self {
        self.included |= self.class.request_bit(part).map_or(0, |bit| u32::from(wanted) << bit);
        self
    }

    pub fn shows(&self, part: &Part) -> bool {
        self.class.request_bit(part.name).is_none_or(|bit| self.included >> bit & 1 == 1)
    }

    /// The parts to show, each with its value.
    pub fn parts(&self) -> impl Iterator<Item = (&'static Part, Value)> {
        let parts = self
            .class
            .parts
            .iter()
            .filter(|part| self.shows(part))
            .map(|part| (part, (part.get)(self)));
        parts.filter(|entry| !matches!((entry.0.kind, &entry.1), (Kind::Optional(_), Value::None)))
    }
}
