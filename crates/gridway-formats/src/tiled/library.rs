//! Parses a map and the tilesets and templates that it refers to, under one budget for them all.
//!
//! References go one way, from map to template to tileset, so no file can lead back to itself.

use std::collections::HashMap;
use std::io;
use std::rc::Rc;

use serde::de::DeserializeOwned;

use super::model::{Document, Layer, Object, Template, Tile, Tileset};
use super::xml;
use crate::error::{Error, Result, quoted, refuse};
use crate::files::{self, Open};
use crate::{limits, memory};

/// Layers, chunks, objects, described tiles, properties and the like.
const MAX_ITEMS: usize = 1 << 20;
const MAX_FILES: usize = 10_000;

/// The top four bits of a tile's global id say how it is flipped and turned.
pub(super) const GID_MASK: u32 = 0x0fff_ffff;

/// Tilesets in the order of their first global ids.
#[derive(Default)]
pub(super) struct Catalog(Vec<(u32, Rc<Tileset>)>);

impl Catalog {
    /// A tile's tileset, and its id there.
    pub fn locate(&self, gid: u32) -> Option<(&Tileset, u32)> {
        let gid = gid & GID_MASK;
        let (first, tileset) =
            self.0[..self.0.partition_point(|&(first, _)| first <= gid)].last()?;
        Some((tileset, gid - first))
    }

    pub fn tile(&self, gid: u32) -> Option<&Tile> {
        let (tileset, id) = self.locate(gid)?;
        tileset.tiles.0.get(&id)
    }

    /// Gives this catalog's global id for a tile that has the id `gid` in another.
    pub fn translator(&self) -> impl Fn(u32, &Catalog) -> Option<u32> {
        let firsts = self.0.iter().rev().map(|(first, tileset)| (Rc::as_ptr(tileset), *first));
        let firsts: HashMap<_, _> = firsts.collect();
        move |gid, other| {
            let (tileset, id) = other.locate(gid)?;
            firsts.get(&std::ptr::from_ref(tileset))?.checked_add(id)
        }
    }

    /// Every tile that a tileset describes, placed or not, with its global id.
    pub fn tiles(&self) -> impl Iterator<Item = (u32, &Tile)> {
        let mut seen = std::collections::HashSet::new();
        let distinct = self.0.iter().filter(move |(_, tileset)| seen.insert(Rc::as_ptr(tileset)));
        distinct.flat_map(|(first, tileset)| {
            tileset.tiles.0.iter().map(|(id, tile)| (first.saturating_add(*id), tile))
        })
    }
}

/// A template's object, with the tileset that its tile comes from.
pub(super) struct Pattern {
    pub object: Object,
    pub catalog: Catalog,
    /// The global id of its tile in the map, if the map lists that tileset.
    pub gid: Option<u32>,
}

pub(super) struct Library<'a> {
    open: Open<'a>,
    bytes: usize,
    items: usize,
    files: usize,
    tilesets: HashMap<String, Rc<Tileset>>,
}

impl<'a> Library<'a> {
    pub fn new(open: Open<'a>) -> Self {
        Self { open, bytes: 0, items: 0, files: 0, tilesets: HashMap::new() }
    }

    pub fn map(&mut self, text: &str) -> Result<Document> {
        self.parse(text, xml::parse_map)
    }

    /// Gathers the tilesets that the file `from` lists.
    pub fn catalog(&mut self, from: &str, listed: Vec<Tileset>) -> Result<Catalog> {
        let mut catalog = Catalog::default();
        for tileset in listed {
            let Some(first @ 1..) = tileset.firstgid else {
                refuse!("a tileset has no firstgid of 1 or more");
            };
            let tileset = match &tileset.source {
                None => finished(tileset),
                Some(source) => self
                    .tileset(files::resolve(from, source))
                    .map_err(|error| error.at(format_args!("tileset {}", quoted(source))))?,
            };
            catalog.0.push((first, tileset));
        }
        catalog.0.sort_by_key(|&(first, _)| first);
        Ok(catalog)
    }

    /// `None` if there is no such file, which matters only where its objects could be walls.
    pub fn template(&mut self, reference: &str) -> Result<Option<Pattern>> {
        let path = files::resolve("", reference);
        let Some(template) = self.load::<Template>(&path, xml::parse_template)? else {
            return Ok(None);
        };
        let Some(object) = template.object else {
            refuse!("this is not a Tiled template: it holds no object");
        };
        if let Some(next) = &object.template {
            refuse!(
                "a template cannot refer to itself or another, and this names {}",
                quoted(next)
            );
        }
        let catalog = self.catalog(&path, template.tileset.into_iter().collect())?;
        Ok(Some(Pattern { object, catalog, gid: None }))
    }

    fn tileset(&mut self, path: String) -> Result<Rc<Tileset>> {
        if let Some(known) = self.tilesets.get(&path) {
            return Ok(known.clone());
        }
        let Some(tileset) = self.load::<Tileset>(&path, xml::parse_tileset)? else {
            refuse!("the file is not found; its tiles may hold walls and prices, so it is needed");
        };
        if let Some(next) = &tileset.source {
            refuse!("a tileset cannot refer to itself or another, and this names {}", quoted(next));
        }
        let described = tileset.name.is_some() || !tileset.tiles.0.is_empty();
        if !tileset.kind.as_ref().map_or(described, |kind| kind == "tileset") {
            refuse!("this is not a Tiled tileset");
        }
        Ok(self.tilesets.entry(path).or_insert(finished(tileset)).clone())
    }

    fn load<T: DeserializeOwned>(
        &mut self,
        path: &str,
        xml: fn(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.files += 1;
        if self.files > MAX_FILES {
            refuse!("the map refers to too many files: the limit is {MAX_FILES}");
        }
        let bytes = match (self.open)(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes.map_err(Error::from_io)?,
        };
        limits::bytes(bytes.len(), limits::DOCUMENT_BYTES)?;
        self.parse(&files::decode(&bytes)?, xml).map(Some)
    }

    /// Either spelling may stand under any name: a JSON map often refers to XML tilesets.
    fn parse<T: DeserializeOwned>(&mut self, text: &str, xml: fn(&str) -> Result<T>) -> Result<T> {
        self.bytes += text.len();
        limits::bytes(self.bytes, limits::DOCUMENT_BYTES)?;
        let is_xml = text.trim_start().starts_with('<');
        let items = if is_xml { xml_items(text) } else { json_items(text) };
        self.items += items;
        if self.items > MAX_ITEMS {
            refuse!(
                "too many or too deeply nested layers, objects and properties: the limit is {MAX_ITEMS}"
            );
        }
        // Texts and lists of tile ids are copied into buffers that grow by doubling.
        let ids = memory::count(text, if is_xml { b'<' } else { b',' });
        memory::check(2 * text.len() as u64 + 8 * ids + (items * 2 * size_of::<Layer>()) as u64)?;
        if is_xml {
            return xml(text);
        }
        serde_json::from_str(text)
            .map_err(|error| Error::from_parser(error).at("not valid Tiled JSON"))
    }
}

fn finished(mut tileset: Tileset) -> Rc<Tileset> {
    for (id, properties) in std::mem::take(&mut tileset.tileproperties) {
        tileset.tiles.0.entry(id).or_default().properties = properties;
    }
    Rc::new(tileset)
}

// An item takes a hundred times more memory than the shortest text for it, so items are counted
// before they are parsed. Both counts err on the high side.

fn xml_items(text: &str) -> usize {
    // A layer's cell, with no `id`, takes four bytes.
    let is_cell = |tag: &str| {
        let attributes = tag.split('>').next().and_then(|tag| tag.strip_prefix("tile"));
        attributes.is_some_and(|rest| rest.len() < 24 && !rest.replace("gid", "").contains("id"))
            && !tag.starts_with("tileset")
    };
    text.split('<').filter(|tag| !tag.starts_with('/') && !is_cell(tag)).count()
}

fn json_items(text: &str) -> usize {
    let weight = |byte| match byte {
        b'{' | b'[' => 8,
        b':' => 1,
        _ => 0,
    };
    text.bytes().map(weight).sum::<usize>() / 8
}
