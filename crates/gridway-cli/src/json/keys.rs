//! Reads a JSON object one key at a time, so that every error names its key and no key goes unread.
//!
//! Values stay as slices of the line until they are asked for by kind. A tree of generic values
//! would take thirty times the memory of a line that lists a million cells.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, anyhow, bail};
use gridway_request::{Key, Kind, Request, Value};
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::read::{self, QUOTED, cause};
use crate::draw::shortened;

/// The keys of one object that are still unread.
pub struct Keys<'a> {
    pub(super) unread: BTreeMap<String, &'a RawValue>,
}

impl<'a> Keys<'a> {
    pub fn parse(json: &'a str) -> Result<Self> {
        serde_json::from_str(json).map_err(|error| {
            let cause = shortened(&cause(&error), 4 * QUOTED);
            anyhow!("bad JSON at column {}: {cause}", error.column())
        })
    }

    /// Takes a key that may be absent. `null` counts as absent, as other languages write it so.
    pub fn take(&mut self, name: &str, kind: &Kind, floors: bool) -> Result<Option<Value>> {
        let raw = self.unread.remove(name).filter(|raw| raw.get() != "null");
        raw.map(|raw| read::value(name, kind, raw.get(), floors)).transpose()
    }

    /// Reads every one of `keys` that is given, and refuses any other.
    pub fn request(
        mut self,
        keys: impl Iterator<Item = &'static Key> + Clone,
        floors: bool,
    ) -> Result<Request> {
        let mut request = Request::default();
        for key in keys.clone() {
            let name = key.name;
            match self.take(name, &key.kind, floors)? {
                Some(value) => request.set(key, value)?,
                None if key.required => {
                    bail!("\"{name}\" is missing: it must be {}", key.kind.expected())
                }
                None => {}
            }
        }
        if let Some(name) = self.unread.keys().next() {
            let known: Vec<_> = keys.map(|key| key.name).collect();
            let (name, known) = (shortened(name, QUOTED), known.join(", "));
            bail!("unknown key \"{name}\"; the keys here are {known}");
        }
        Ok(request)
    }

    /// Reads an object whose keys are the user's own, as pairs.
    pub(super) fn pairs(self, name: &str, kind: &Kind, floors: bool) -> Result<Value> {
        let pairs = self.unread.into_iter().map(|(terrain, raw)| {
            let value = read::value(&terrain, kind, raw.get(), floors)?;
            Ok(Value::List(vec![terrain.into(), value]))
        });
        pairs.collect::<Result<_>>().map(Value::List).with_context(|| format!("in \"{name}\""))
    }
}

impl<'a> Deserialize<'a> for Keys<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries;
        impl<'a> Visitor<'a> for Entries {
            type Value = Keys<'a>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(r#"an object such as {"op":"path","from":[0,0],"to":[4,2]}"#)
            }

            fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Keys<'a>, A::Error> {
                let mut unread = BTreeMap::<String, _>::new();
                while let Some((key, value)) = map.next_entry()? {
                    if unread.contains_key(&key) {
                        return Err(de::Error::custom(format!("the key {key:?} is repeated")));
                    }
                    unread.insert(key, value);
                }
                Ok(Keys { unread })
            }
        }
        deserializer.deserialize_map(Entries)
    }
}
