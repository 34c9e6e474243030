//! A named argument or option, and the set of them that one call takes.

use std::any::{Any, TypeId};

use crate::error::{Error, Result};
use crate::kind::Kind;
use crate::options;
use crate::request::Request;
use crate::value::Value;

/// An argument or an option, under its one name in every language.
#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    pub kind: Kind,
    pub help: &'static str,
    pub required: bool,
    /// Whether it sets the engine's builder of this type.
    pub(crate) sets: fn(TypeId) -> bool,
    /// Sets the builder in an `Option`, if it is one of those.
    pub(crate) set: fn(&mut dyn Any, &Value) -> Result<()>,
}

impl Key {
    pub const fn new(name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self { name, kind, help, required: true, sets: |_| false, set: |_, _| Ok(()) }
    }

    pub const fn optional(self) -> Self {
        Self { required: false, ..self }
    }

    pub fn is_for<Builder: 'static>(&self) -> bool {
        (self.sets)(TypeId::of::<Builder>())
    }
}

/// The keys of one call or record.
pub struct Form {
    /// Given by position, in languages that can.
    pub arguments: &'static [Key],
    /// The options that the call reads for itself.
    pub options: &'static [Key],
    /// Which of the declared options it takes too.
    pub takes: fn(&Key) -> bool,
}

impl Form {
    /// Every option, its own first.
    pub fn options(&self) -> impl Iterator<Item = &'static Key> + Clone {
        self.options.iter().chain(options::all().filter(|key| (self.takes)(key)))
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static Key> + Clone {
        self.arguments.iter().chain(self.options())
    }

    pub fn find(&self, name: &str) -> Option<&'static Key> {
        let own = self.arguments.iter().chain(self.options).find(|key| key.name == name);
        own.or_else(|| options::all().find(|key| key.name == name && (self.takes)(key)))
    }

    /// Gives the key of this name a value.
    pub fn set(&self, request: &mut Request, name: &str, value: Value) -> Result<()> {
        let unknown = || Error::bad_value(format!("there is no option {name} here"));
        request.set(self.find(name).ok_or_else(unknown)?, value)
    }

    /// The key of this number: the form's own come first, and then every declared option.
    pub fn numbered(&self, number: usize) -> Option<&'static Key> {
        self.arguments.iter().chain(self.options).chain(options::all()).nth(number)
    }

    /// The options' names, for a message.
    pub fn option_names(&self) -> String {
        self.options().map(|key| key.name).collect::<Vec<_>>().join(", ")
    }
}
