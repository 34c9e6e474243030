//! A Tiled document as both of its spellings give it. The names are those of the JSON spelling,
//! which serde reads directly; `xml` fills in the same types.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::projection::{Point, Size};

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled map")]
pub(super) struct Document {
    pub orientation: Option<String>,
    pub infinite: bool,
    pub width: u64,
    pub height: u64,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub hexsidelength: u32,
    pub staggeraxis: Option<String>,
    pub staggerindex: Option<String>,
    pub skewx: f64,
    pub skewy: f64,
    pub tilesets: Vec<Tileset>,
    /// `None` in a JSON file that is no map at all.
    pub layers: Option<Vec<Layer>>,
    /// What a world, which is no map, has in place of layers.
    pub maps: Option<Vec<Member>>,
    pub patterns: Option<Vec<Member>>,
}

/// A world's map, or the pattern of the names of several.
#[derive(Deserialize)]
pub(super) struct Member {
    #[serde(rename = "fileName", alias = "regexp")]
    pub name: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub(super) enum LayerKind {
    #[serde(rename = "tilelayer")]
    Tiles,
    #[serde(rename = "objectgroup")]
    Objects,
    #[serde(rename = "imagelayer")]
    Image,
    #[serde(rename = "group")]
    Group,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    #[serde(rename = "type")]
    pub kind: Option<LayerKind>,
    pub name: String,
    pub class: Option<String>,
    pub visible: Option<bool>,
    pub x: f64,
    pub y: f64,
    pub width: Option<u64>,
    pub height: Option<u64>,
    pub offsetx: f64,
    pub offsety: f64,
    pub properties: Properties,
    pub encoding: Option<String>,
    pub compression: Option<String>,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

pub(super) enum Data {
    Gids(Vec<u32>),
    /// CSV or Base64, as the layer's `encoding` says.
    Text(String),
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

/// What an object leaves out comes from its template, if it has one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    pub name: Option<String>,
    /// The class, in every version of Tiled but 1.9.
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub template: Option<String>,
    pub ellipse: Option<bool>,
    pub capsule: Option<bool>,
    pub point: Option<bool>,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<serde::de::IgnoredAny>,
    pub text: Option<serde::de::IgnoredAny>,
    pub properties: Properties,
}

impl Object {
    pub fn class(&self) -> Option<&str> {
        [&self.class, &self.kind]
            .into_iter()
            .filter_map(Option::as_deref)
            .find(|class| !class.is_empty())
    }
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled tileset")]
pub(super) struct Tileset {
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub name: Option<String>,
    pub firstgid: Option<u32>,
    pub source: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub objectalignment: Option<String>,
    pub tileoffset: Point,
    pub tilerendersize: Option<String>,
    pub fillmode: Option<String>,
    pub tiles: Tiles,
    /// Where JSON kept the tiles' properties before Tiled 1.2.
    pub tileproperties: BTreeMap<u32, Properties>,
}

/// The tiles that have anything to say, by their id within the tileset.
#[derive(Default)]
pub(super) struct Tiles(pub BTreeMap<u32, Tile>);

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: Option<u32>,
    /// The class, in every version of Tiled but 1.9.
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub properties: Properties,
    /// The size of its own image, in a collection of images, and of the part of that which it shows.
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// What was drawn in the tile collision editor.
    pub objectgroup: Option<Box<Layer>>,
}

impl Tile {
    /// `None` where it has the size of all its tileset's tiles.
    pub fn size(&self) -> Option<Size> {
        let (width, height) = (self.width.or(self.imagewidth)?, self.height.or(self.imageheight)?);
        Some(Size { width, height })
    }

    pub fn class(&self) -> Option<&str> {
        [&*self.class, &*self.kind].into_iter().find(|class| !class.is_empty())
    }
}

#[derive(Default, Deserialize)]
#[serde(expecting = "a Tiled template")]
pub(super) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Option<Object>,
}

/// Custom properties, each value as text whatever its type. A member of a class is `outer.inner`.
#[derive(Default)]
pub(super) struct Properties(Vec<Property>);

pub(super) struct Property {
    pub name: String,
    pub value: String,
    /// The name in lower case, by which the list is sorted.
    key: String,
}

impl Properties {
    pub fn get(&self, name: &str) -> Option<&Property> {
        let key = name.to_lowercase();
        let alike = &self.0[self.0.partition_point(|property| property.key < key)..];
        let mut alike = alike.iter().take(8).take_while(|property| property.key == key);
        alike.clone().find(|property| property.name == name).or(alike.next())
    }

    /// The properties to look through for a message. The bound keeps that search short.
    pub fn sample(&self) -> impl Iterator<Item = &Property> {
        self.0.iter().take(256)
    }

    pub fn push(&mut self, name: String, value: String) {
        self.0.push(Property { key: name.to_lowercase(), name, value });
    }

    pub fn push_members(&mut self, name: &str, members: Self) {
        for member in members.0 {
            self.push(format!("{name:.120}.{}", member.name), member.value);
        }
    }

    /// Readies the list for `get`.
    pub fn sorted(mut self) -> Self {
        self.0.sort_by(|a, b| a.key.cmp(&b.key));
        self.0.shrink_to_fit();
        self
    }
}

impl Property {
    /// `None` if the value is neither true nor false.
    pub fn truth(&self) -> Option<bool> {
        let is_any =
            |words: &[&str]| words.iter().any(|w| self.value.trim().eq_ignore_ascii_case(w));
        match (is_any(&["true", "1", "yes"]), is_any(&["false", "0", "no", ""])) {
            (false, false) => None,
            (truth, _) => Some(truth),
        }
    }
}
