//! A map's cells, fences and links as sections of a save.

use borsh::BorshDeserialize;

use super::envelope::{Name, Reader, Writer, corrupt};
use super::profile::{SavedName, load_name, save_name};
use super::record::record;
use crate::cells::layer::Layer;
use crate::cells::palette::Palette;
use crate::cells::shape::{Cell, Dimensions, Shape};
use crate::cells::{Barrier, Cells, Kind, MAX_ELEVATION};
use crate::memory;
use crate::types::cost::PRICE_ONE;
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::terrain::{Own, Terrain};

pub(crate) const SHAPE: Name = *b"GRID";
pub(crate) const TERRAIN: Name = *b"TERR";
pub(crate) const ELEVATIONS: Name = *b"ELEV";
pub(crate) const SURCHARGES: Name = *b"SURC";
pub(crate) const FENCES: Name = *b"FENC";
pub(crate) const LINKS: Name = *b"LINK";

/// The greatest price, in 1/1200ths.
const DEAREST: u32 = 1000 * PRICE_ONE;

record! {
    struct SavedShape {
        width: u32,
        height: u32,
        floors: u32,
        origin: [i32; 2],
        layout: String,
        wrap: String,
    }
}

record! {
    struct SavedTerrain {
        terrains: Vec<(SavedName, OwnPrice)>,
        /// Each cell's place in that list.
        cells: Places,
    }
}

record! {
    enum OwnPrice {
        0 => None,
        1 => Price(price: u32),
        2 => Wall,
    }
}

record! {
    enum Places {
        0 => Narrow(places: Vec<u8>),
        1 => Wide(places: Vec<u32>),
    }
}

record! {
    struct SavedFence {
        from: Cell,
        to: Cell,
        kind: Kind,
        cost: Option<u32>,
        clear: bool,
    }
}

record! {
    struct SavedLink {
        from: Cell,
        to: Cell,
        kind: Kind,
        cost: u32,
    }
}

/// A section that would be empty is left out.
pub(crate) fn write(cells: &Cells, file: &mut Writer) -> Result<()> {
    let Dimensions { width, height, floors, layout, wrap, origin } = cells.shape.dimensions();
    let (layout, wrap) = (layout.to_string(), wrap.to_string());
    file.section(
        SHAPE,
        &SavedShape { width, height, floors, origin: origin.into(), layout, wrap },
    )?;
    memory::reserve(cells.shape.len().saturating_mul(size_of::<u32>()), "saving")?;
    file.section(TERRAIN, &save_terrain(&cells.terrain))?;
    if !cells.elevations.is_empty() {
        file.section(ELEVATIONS, &cells.elevations.values())?;
    }
    if !cells.surcharges.is_empty() {
        file.section(SURCHARGES, &cells.surcharges.values())?;
    }
    if !cells.fences.is_empty() {
        let fence = |(&(from, to), fence): (&(Cell, Cell), &Barrier)| SavedFence {
            from,
            to,
            kind: fence.kind.clone(),
            cost: fence.cost,
            clear: fence.clear,
        };
        file.section(FENCES, &cells.fences.iter().map(fence).collect::<Vec<_>>())?;
    }
    if !cells.links.is_empty() {
        let link = |(&(from, to), (cost, kind)): (&(Cell, Cell), &(u32, Kind))| SavedLink {
            from,
            to,
            kind: kind.clone(),
            cost: *cost,
        };
        file.section(LINKS, &cells.links.iter().map(link).collect::<Vec<_>>())?;
    }
    Ok(())
}

/// Terrains are listed as the cells first hold them, so equal maps give equal bytes.
fn save_terrain(palette: &Palette) -> SavedTerrain {
    let (mut terrains, mut places) =
        (Vec::new(), vec![None; palette.in_use().last().map_or(0, |last| last + 1)]);
    let place = |cell| {
        *places[palette.swatch(cell)].get_or_insert_with(|| {
            let Terrain { name, own } = palette.terrain(palette.swatch(cell));
            let own = match *own {
                Own::Nothing => OwnPrice::None,
                Own::Price(price) => OwnPrice::Price(price),
                Own::Wall => OwnPrice::Wall,
            };
            terrains.push((save_name(name), own));
            terrains.len() as u32 - 1
        })
    };
    let all = (0..palette.len() as Cell).map(place);
    let cells = match palette.in_use().count() {
        ..=256 => Places::Narrow(all.map(|place| place as u8).collect()),
        _ => Places::Wide(all.collect()),
    };
    SavedTerrain { terrains, cells }
}

pub(crate) fn read(file: &Reader) -> Result<Cells> {
    let SavedShape { width, height, floors, origin, layout, wrap } = file.one(SHAPE)?;
    let (layout, wrap) = (layout.parse().map_err(corrupt)?, wrap.parse().map_err(corrupt)?);
    let shape =
        Shape::new(Dimensions { width, height, floors, layout, wrap, origin: Pos::from(origin) })
            .map_err(corrupt)?;
    let mut cells = Cells::new(shape, load_terrain(file.one(TERRAIN)?)?);
    check(cells.terrain.len() == shape.len(), "its terrain does not fill the map")?;
    cells.elevations = load_layer(file, ELEVATIONS, &shape, |&value: &i16| {
        i32::from(value).abs() <= MAX_ELEVATION
    })?;
    cells.surcharges = load_layer(file, SURCHARGES, &shape, |&value: &u32| value <= DEAREST)?;
    let on_map = |from: Cell, to: Cell| from != to && (from.max(to) as usize) < shape.len();
    for SavedFence { from, to, kind, cost, clear } in
        file.optional::<Vec<_>>(FENCES)?.unwrap_or_default()
    {
        check(on_map(from, to) && cost <= Some(DEAREST), "a fence is off the map or too dear")?;
        cells.fences.insert((from, to), Barrier { kind, cost, clear });
    }
    for SavedLink { from, to, kind, cost } in file.optional::<Vec<_>>(LINKS)?.unwrap_or_default() {
        check(on_map(from, to) && cost <= DEAREST, "a link is off the map or too dear")?;
        cells.links.insert((from, to), (cost, kind));
    }
    Ok(cells)
}

fn load_terrain(SavedTerrain { terrains, cells }: SavedTerrain) -> Result<Palette> {
    let terrain = |(name, own)| {
        let own = match own {
            OwnPrice::None => Own::Nothing,
            OwnPrice::Price(price) => {
                check((1..=DEAREST).contains(&price), "a price is out of range")
                    .map(|()| Own::Price(price))?
            }
            OwnPrice::Wall => Own::Wall,
        };
        Ok(Terrain { name: load_name(name), own })
    };
    let terrains = terrains.into_iter().map(terrain).collect::<Result<Vec<_>>>()?;
    let palette = match cells {
        Places::Narrow(places) => {
            Palette::from_indices(&terrains, places.into_iter().map(usize::from))
        }
        Places::Wide(places) => {
            Palette::from_indices(&terrains, places.into_iter().map(|place| place as usize))
        }
    };
    palette
        .map_err(|place| corrupt(format_args!("a cell holds terrain {place}, which is not listed")))
}

fn load_layer<T>(
    file: &Reader,
    name: Name,
    shape: &Shape,
    allowed: impl Fn(&T) -> bool,
) -> Result<Layer<T>>
where
    T: BorshDeserialize + Copy + Default + PartialEq,
{
    let Some(values) = file.optional::<Vec<T>>(name)? else { return Ok(Layer::default()) };
    check(
        values.len() == shape.len() && values.iter().all(allowed),
        "an elevation or a surcharge is missing or out of range",
    )?;
    Ok(Layer::new(values))
}

fn check(holds: bool, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(corrupt(otherwise)) }
}
