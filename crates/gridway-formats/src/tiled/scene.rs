//! A map's layers as one checked list, bottom first, with what they take from their groups.

use std::collections::{BTreeSet, HashMap};

use super::cells::{Area, Patch};
use super::library::{Catalog, GID_MASK, Library, Pattern};
use super::model::{Data, Document, Layer, LayerKind, Member, Object, Property, Tile};
use crate::error::{Error, Result, listed, quoted, refuse};
use crate::projection::{Coords, Point};
use crate::{limits, memory};

const MAX_GROUP_DEPTH: usize = 50;
/// Cells in all tile layers together, which compression would otherwise leave without a bound.
const MAX_LAYER_CELLS: u64 = 1 << 29;

pub(super) struct Scene<'a> {
    /// The cells of one floor.
    pub area: Area,
    pub infinite: bool,
    /// How many floors the layers are shared among.
    pub floors: u32,
    pub sheets: Vec<Sheet<'a>>,
    pub catalog: Catalog,
    /// By the reference as written. `None` for a file that is not there.
    templates: HashMap<&'a str, Option<Pattern>>,
}

/// One layer or group.
pub(super) struct Sheet<'a> {
    pub layer: &'a Layer,
    pub kind: LayerKind,
    /// The place of its group, which is earlier in the list.
    pub parent: Option<usize>,
    pub visible: bool,
    pub offset: Point,
    pub floor: u32,
    pub patches: Vec<Patch<'a>>,
    /// The global ids of the tiles on it.
    pub gids: BTreeSet<u32>,
}

impl Sheet<'_> {
    pub fn name(&self) -> String {
        quoted(&self.layer.name)
    }

    pub fn blame(&self, error: Error) -> Error {
        error.at(format_args!("layer {}", self.name()))
    }

    pub fn is_empty(&self) -> bool {
        self.gids.is_empty() && self.layer.objects.is_empty()
    }
}

/// An object seen together with its template.
pub(super) struct Instance<'a> {
    pub object: &'a Object,
    pub base: Option<&'a Object>,
    /// Its template is not there, so nothing is known of it but its position.
    pub lost: bool,
    pub picture: Option<Picture<'a>>,
}

/// The tile that an object shows.
#[derive(Clone, Copy)]
pub(super) struct Picture<'a> {
    /// Its global id in `catalog`, which is the map's or a template's.
    pub gid: u32,
    pub catalog: &'a Catalog,
    /// Its global id in the map, without flips.
    pub in_map: Option<u32>,
}

impl<'a> Instance<'a> {
    pub fn inherit<T>(&self, field: impl Fn(&'a Object) -> Option<T>) -> Option<T> {
        field(self.object).or_else(|| field(self.base?))
    }

    pub fn tile(&self) -> Option<&'a Tile> {
        self.picture.and_then(|picture| picture.catalog.tile(picture.gid))
    }

    pub fn property(&self, name: &str) -> Option<&'a Property> {
        self.inherit(|object| object.properties.get(name))
            .or_else(|| self.tile()?.properties.get(name))
    }
}

impl<'a> Scene<'a> {
    /// Decodes every layer once without keeping it, so that a file that lies about its size is
    /// refused before any memory is set aside for that size.
    pub fn new(map: &'a Document, catalog: Catalog, library: &mut Library) -> Result<Self> {
        let Some(layers) = &map.layers else {
            return Err(no_map(map));
        };
        let mut sheets = Vec::new();
        flatten(layers, None, 0, &mut sheets)?;
        let area = if map.infinite {
            chunk_bounds(&sheets)?
        } else {
            let (width, height) = limits::size(map.width, map.height)?;
            Area { x: 0, y: 0, width, height }
        };
        let mut cells = 0;
        for sheet in sheets.iter_mut().filter(|sheet| sheet.kind == LayerKind::Tiles) {
            sheet.patches = patches(sheet.layer, map.infinite, area).map_err(|e| sheet.blame(e))?;
            cells += sheet.patches.iter().map(|patch| patch.area.cells()).sum::<u64>();
            if cells > MAX_LAYER_CELLS {
                refuse!(
                    "the map is too large: the limit is {MAX_LAYER_CELLS} cells in all its layers"
                );
            }
        }
        memory::check_grid(area.cells(), size_of::<u32>() as u64)?;
        let mut distinct = 0;
        for sheet in &mut sheets {
            sheet.gids = survey(sheet, map.infinite).map_err(|error| sheet.blame(error))?;
            distinct += sheet.gids.len();
            limits::terrains(distinct)?;
        }

        let templates = templates(&sheets, &catalog, library)?;
        Ok(Self { area, infinite: map.infinite, floors: 1, sheets, catalog, templates })
    }

    /// The count of cells on all floors.
    pub fn cells(&self) -> usize {
        self.area.cells() as usize * self.floors as usize
    }

    pub fn instances(&self, sheet: &Sheet<'a>) -> impl Iterator<Item = Instance<'_>> {
        sheet.layer.objects.iter().map(|object| {
            let pattern = object.template.as_deref().and_then(|name| self.templates[name].as_ref());
            let own = |gid| Picture { gid, catalog: &self.catalog, in_map: Some(gid & GID_MASK) };
            let inherited = || {
                let Pattern { object, catalog, gid: in_map } = pattern?;
                Some(Picture { gid: object.gid?, catalog, in_map: *in_map })
            };
            let picture = object.gid.filter(|&gid| gid != 0).map(own).or_else(inherited);
            Instance {
                object,
                base: pattern.map(|pattern| &pattern.object),
                lost: object.template.is_some() && pattern.is_none(),
                picture: picture.filter(|picture| picture.gid != 0),
            }
        })
    }

    /// Calls `visit` with the index of each cell that has a tile on the layer, and that tile's id.
    pub fn for_each_tile(&self, sheet: &Sheet, mut visit: impl FnMut(usize, u32)) -> Result<()> {
        sheet.patches.iter().try_for_each(|patch| {
            let Area { x, y, width, .. } = patch.area;
            let first = self.area.index(Coords { x, y }, sheet.floor);
            // The cells of the map that lie beside each row of the patch.
            let beside = self.area.width - width;
            patch.for_each(sheet.layer, |place, gid| {
                let skipped = if beside == 0 { 0 } else { place / width * beside };
                visit(first + (place + skipped) as usize, gid);
                Ok(())
            })
        })
    }

    /// Whether any tile, object or layer has a property of this name.
    pub fn has_property(&self, name: &str) -> bool {
        let carries = |sheet: &Sheet<'a>| {
            sheet.layer.properties.get(name).is_some()
                || self.instances(sheet).any(|object| object.property(name).is_some())
        };
        self.catalog.tiles().any(|(_, tile)| tile.properties.get(name).is_some())
            || self.sheets.iter().any(carries)
    }

    /// The tiles on a layer that their tilesets say anything about.
    pub fn tiles<'s>(&'s self, sheet: &'s Sheet) -> impl Iterator<Item = (u32, &'s Tile)> {
        sheet.gids.iter().filter_map(|&gid| Some((gid, self.catalog.tile(gid)?)))
    }
}

fn templates<'a>(
    sheets: &[Sheet<'a>],
    catalog: &Catalog,
    library: &mut Library,
) -> Result<HashMap<&'a str, Option<Pattern>>> {
    let translate = catalog.translator();
    let mut templates = HashMap::new();
    let objects = sheets.iter().flat_map(|sheet| &sheet.layer.objects);
    for reference in objects.filter_map(|object| object.template.as_deref()) {
        if !templates.contains_key(reference) {
            let blame = |error: Error| error.at(format_args!("template {}", quoted(reference)));
            let mut pattern = library.template(reference).map_err(blame)?;
            if let Some(pattern) = &mut pattern {
                pattern.gid = pattern.object.gid.and_then(|gid| translate(gid, &pattern.catalog));
            }
            templates.insert(reference, pattern);
        }
    }
    Ok(templates)
}

fn no_map(document: &Document) -> Error {
    let names = |members: &[Member]| listed(members.iter().map(|member| quoted(&member.name)));
    let maps = document.maps.as_deref().filter(|maps| !maps.is_empty()).map(names);
    let patterns = document.patterns.as_deref().filter(|patterns| !patterns.is_empty());
    let patterns = patterns.map(|all| format!("the files beside it that match {}", names(all)));
    let members: Vec<_> = maps.into_iter().chain(patterns).collect();
    Error::new(match &members[..] {
        [] if document.maps.is_some() => "this is a Tiled world, and it has no maps".to_owned(),
        [] => "this is not a Tiled map or an LDtk project: it has no layers and no levels".into(),
        _ => format!("this is a Tiled world; read one of its maps: {}", members.join(", and ")),
    })
}

fn flatten<'a>(
    layers: &'a [Layer],
    parent: Option<usize>,
    depth: usize,
    sheets: &mut Vec<Sheet<'a>>,
) -> Result<()> {
    for layer in layers {
        if depth > MAX_GROUP_DEPTH {
            refuse!("groups are nested too deeply: the limit is {MAX_GROUP_DEPTH}");
        }
        let Some(kind) = layer.kind else {
            refuse!("layer {} has no type, so this is not a Tiled map", quoted(&layer.name));
        };
        let group = parent.map(|index| &sheets[index]);
        let (visible, offset) =
            group.map_or((true, Point::ZERO), |group| (group.visible, group.offset));
        sheets.push(Sheet {
            layer,
            kind,
            parent,
            visible: visible && layer.visible != Some(false),
            offset: offset + Point::new(layer.offsetx, layer.offsety),
            floor: 0,
            patches: Vec::new(),
            gids: BTreeSet::new(),
        });
        flatten(&layer.layers, Some(sheets.len() - 1), depth + 1, sheets)?;
    }
    Ok(())
}

fn chunks(layer: &Layer) -> impl Iterator<Item = Patch<'_>> + Clone {
    layer.chunks.iter().map(|chunk| Patch {
        area: Area {
            x: chunk.x.into(),
            y: chunk.y.into(),
            width: chunk.width,
            height: chunk.height,
        },
        data: &chunk.data,
    })
}

fn chunk_bounds(sheets: &[Sheet]) -> Result<Area> {
    let areas = sheets.iter().flat_map(|sheet| chunks(sheet.layer)).map(|patch| patch.area);
    let corners = areas.map(|a| (a.x, a.y, a.x + i64::from(a.width), a.y + i64::from(a.height)));
    let bounds = corners.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1), a.2.max(b.2), a.3.max(b.3)));
    let Some((x, y, right, bottom)) = bounds else {
        refuse!("the map is empty: it is infinite, and no layer has a chunk of tiles");
    };
    let (width, height) = limits::size(right.abs_diff(x), bottom.abs_diff(y))?;
    Ok(Area { x, y, width, height })
}

fn patches(layer: &Layer, infinite: bool, area: Area) -> Result<Vec<Patch<'_>>> {
    if layer.x != 0.0 || layer.y != 0.0 {
        refuse!("its x and y are not 0; open the map in a current Tiled and save it again");
    }
    if infinite {
        if layer
            .data
            .as_ref()
            .is_some_and(|data| !matches!(data, Data::Gids(ids) if ids.is_empty()))
        {
            refuse!("the map is infinite, but this layer's tiles are not in chunks");
        }
        return Ok(chunks(layer).collect());
    }
    let size = (u64::from(area.width), u64::from(area.height));
    let (width, height) = (layer.width.unwrap_or(size.0), layer.height.unwrap_or(size.1));
    match &layer.data {
        _ if !layer.chunks.is_empty() => refuse!("it has chunks, but the map is not infinite"),
        _ if (width, height) != size => {
            refuse!("it is {width} x {height}, but the map is {} x {}", size.0, size.1)
        }
        Some(data) => Ok(vec![Patch { area, data }]),
        None => refuse!("it has no data"),
    }
}

fn survey(sheet: &Sheet, infinite: bool) -> Result<BTreeSet<u32>> {
    let mut gids = rustc_hash::FxHashSet::default();
    for patch in &sheet.patches {
        let mut last = 0;
        let read = patch.for_each(sheet.layer, |_, gid| {
            let is_new = std::mem::replace(&mut last, gid) != gid && gids.insert(gid);
            if is_new { limits::terrains(gids.len()) } else { Ok(()) }
        });
        let Area { x, y, .. } = patch.area;
        read.map_err(|e| if infinite { e.at(format_args!("the chunk at ({x}, {y})")) } else { e })?;
    }
    Ok(gids.into_iter().collect())
}
