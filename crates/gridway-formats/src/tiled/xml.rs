//! Reads Tiled's XML spelling of a map, a tileset or a template into the shared model.

use serde::de::IgnoredAny;

use super::elements::{self, Element, Elements};
use super::model::{
    Chunk, Data, Document, Layer, LayerKind, Object, Properties, Template, Tile, Tileset,
};
use crate::error::{Result, quoted, refuse};
use crate::projection::Point;

pub(super) fn parse_map(text: &str) -> Result<Document> {
    elements::parse(text, "map", |xml, map| {
        let mut document = Document {
            orientation: map.string("orientation")?,
            infinite: map.flag("infinite")?.unwrap_or(false),
            width: map.or_zero("width")?,
            height: map.or_zero("height")?,
            tilewidth: map.or_zero("tilewidth")?,
            tileheight: map.or_zero("tileheight")?,
            hexsidelength: map.or_zero("hexsidelength")?,
            staggeraxis: map.string("staggeraxis")?,
            staggerindex: map.string("staggerindex")?,
            skewx: map.or_zero("skewx")?,
            skewy: map.or_zero("skewy")?,
            ..Document::default()
        };
        let mut layers = Vec::new();
        xml.children(|xml, child| {
            match child.name() {
                "tileset" => document.tilesets.push(tileset(xml, child)?),
                _ => layers.extend(layer(xml, child)?),
            }
            Ok(())
        })?;
        Ok(Document { layers: Some(layers), ..document })
    })
}

pub(super) fn parse_tileset(text: &str) -> Result<Tileset> {
    elements::parse(text, "tileset", tileset)
}

pub(super) fn parse_template(text: &str) -> Result<Template> {
    elements::parse(text, "template", |xml, _| {
        let mut template = Template::default();
        xml.children(|xml, child| {
            match child.name() {
                "tileset" => template.tileset = Some(tileset(xml, child)?),
                "object" => template.object = Some(object(xml, child)?),
                _ => {}
            }
            Ok(())
        })?;
        Ok(template)
    })
}

fn tileset(xml: &mut Elements, element: &Element) -> Result<Tileset> {
    let mut tileset = Tileset {
        kind: Some("tileset".to_owned()),
        firstgid: element.number("firstgid")?,
        source: element.string("source")?,
        tilewidth: element.or_zero("tilewidth")?,
        tileheight: element.or_zero("tileheight")?,
        objectalignment: element.string("objectalignment")?,
        tilerendersize: element.string("tilerendersize")?,
        fillmode: element.string("fillmode")?,
        ..Tileset::default()
    };
    xml.children(|xml, child| {
        match child.name() {
            "tileoffset" => {
                tileset.tileoffset = Point::new(child.or_zero("x")?, child.or_zero("y")?)
            }
            "tile" => drop(tileset.tiles.0.insert(child.required("id")?, tile(xml, child)?)),
            _ => {}
        }
        Ok(())
    })?;
    Ok(tileset)
}

fn tile(xml: &mut Elements, element: &Element) -> Result<Tile> {
    let mut tile = Tile {
        kind: element.string("type")?.unwrap_or_default(),
        class: element.string("class")?.unwrap_or_default(),
        width: element.number("width")?,
        height: element.number("height")?,
        ..Tile::default()
    };
    xml.children(|xml, child| {
        match child.name() {
            "properties" => tile.properties = properties(xml)?,
            "image" => {
                tile.imagewidth = child.number("width")?;
                tile.imageheight = child.number("height")?;
            }
            "objectgroup" => tile.objectgroup = layer(xml, child)?.map(Box::new),
            _ => {}
        }
        Ok(())
    })?;
    Ok(tile)
}

/// `None` for an element that is not a layer.
fn layer(xml: &mut Elements, element: &Element) -> Result<Option<Layer>> {
    let kind = match element.name() {
        "layer" => LayerKind::Tiles,
        "objectgroup" => LayerKind::Objects,
        "imagelayer" => LayerKind::Image,
        "group" => LayerKind::Group,
        _ => return Ok(None),
    };
    let mut read = Layer {
        kind: Some(kind),
        name: element.string("name")?.unwrap_or_default(),
        class: element.string("class")?,
        visible: element.flag("visible")?,
        x: element.or_zero("x")?,
        y: element.or_zero("y")?,
        width: element.number("width")?,
        height: element.number("height")?,
        offsetx: element.or_zero("offsetx")?,
        offsety: element.or_zero("offsety")?,
        ..Layer::default()
    };
    xml.children(|xml, child| {
        match child.name() {
            "properties" => read.properties = properties(xml)?,
            "object" => read.objects.push(object(xml, child)?),
            "data" if read.data.is_some() => refuse!("layer {} has two <data>", quoted(&read.name)),
            "data" => {
                read.encoding = child.string("encoding")?;
                read.compression = child.string("compression")?;
                read.data = Some(data(xml, &mut read.chunks)?);
            }
            _ => read.layers.extend(layer(xml, child)?),
        }
        Ok(())
    })?;
    Ok(Some(read))
}

/// The contents of a `<data>` or of a `<chunk>`.
fn data(xml: &mut Elements, chunks: &mut Vec<Chunk>) -> Result<Data> {
    let mut gids = Vec::new();
    let text = xml.children(|xml, child| {
        match child.name() {
            "tile" => gids.push(child.or_zero("gid")?),
            "chunk" => chunks.push(Chunk {
                x: child.required("x")?,
                y: child.required("y")?,
                width: child.required("width")?,
                height: child.required("height")?,
                data: data(xml, &mut Vec::new())?,
            }),
            _ => {}
        }
        Ok(())
    })?;
    Ok(if text.trim().is_empty() { Data::Gids(gids) } else { Data::Text(text) })
}

fn object(xml: &mut Elements, element: &Element) -> Result<Object> {
    let mut object = Object {
        id: element.or_zero("id")?,
        name: element.string("name")?,
        kind: element.string("type")?,
        class: element.string("class")?,
        x: element.or_zero("x")?,
        y: element.or_zero("y")?,
        width: element.number("width")?,
        height: element.number("height")?,
        rotation: element.number("rotation")?,
        gid: element.number("gid")?,
        template: element.string("template")?,
        ..Object::default()
    };
    xml.children(|xml, child| {
        match child.name() {
            "properties" => object.properties = properties(xml)?,
            "ellipse" => object.ellipse = Some(true),
            "capsule" => object.capsule = Some(true),
            "point" => object.point = Some(true),
            "polygon" => object.polygon = Some(points(&child.text("points")?.unwrap_or_default())?),
            "polyline" => object.polyline = Some(IgnoredAny),
            "text" => object.text = Some(IgnoredAny),
            _ => {}
        }
        Ok(())
    })?;
    Ok(object)
}

fn points(text: &str) -> Result<Vec<Point>> {
    let point = |pair: &str| match pair.split_once(',').map(|(x, y)| (x.parse(), y.parse())) {
        Some((Ok(x), Ok(y))) => Ok(Point { x, y }),
        _ => refuse!("{} is not a polygon's point, x,y", quoted(pair)),
    };
    text.split_whitespace().map(point).collect()
}

fn properties(xml: &mut Elements) -> Result<Properties> {
    let mut list = Properties::default();
    xml.children(|xml, property| {
        if property.name() != "property" {
            return Ok(());
        }
        let mut members = None;
        let text = xml.children(|xml, child| {
            if child.name() == "properties" {
                members = Some(properties(xml)?);
            }
            Ok(())
        })?;
        let name = property.string("name")?.unwrap_or_default();
        match members {
            Some(members) => list.push_members(&name, members),
            None => list.push(name, property.string("value")?.unwrap_or(text)),
        }
        Ok(())
    })?;
    Ok(list.sorted())
}
