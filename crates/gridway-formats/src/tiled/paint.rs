//! Lays the layers over each other, to give every cell its terrain, its price and its wall.

use gridway::Terrain;
use rustc_hash::FxHashMap;

use super::conventions;
use super::geometry::Geometry;
use super::library::GID_MASK;
use super::model::Tile;
use super::scene::Scene;
use super::shapes::Raster;
use super::walls::WallRules;
use crate::error::{Error, Result, quoted, refuse};
use crate::options::Quote;
use crate::{ReadOptions, limits, memory};

const WALL: u32 = !GID_MASK;

/// The finished cells, each a number into `swatches`.
pub(super) struct Painting {
    pub cells: Vec<u32>,
    pub swatches: Vec<Swatch>,
    /// Each cell's closed sides, as `conventions::closed_sides` gives them. Empty if none has any.
    pub sides: Vec<u8>,
    pub idle: Vec<IdleObject>,
}

/// One kind of cell.
pub(super) struct Swatch {
    pub name: Terrain,
    /// The name, with the file's wall or price.
    pub terrain: Terrain,
    /// The wall rules make it a wall.
    pub walled: bool,
    /// It has no visible tile.
    pub unpainted: bool,
    /// The file's price.
    pub price: Option<f64>,
    /// What the caller's profile says about the name.
    pub quote: Quote,
}

/// A wall object that blocked nothing.
pub(super) struct IdleObject {
    pub sheet: usize,
    /// Its kind, in the plural.
    pub kind: &'static str,
}

impl Painting {
    pub fn new(
        scene: &Scene,
        rules: &WallRules,
        geometry: &Geometry,
        options: &ReadOptions,
    ) -> Result<Self> {
        let mut canvas = Canvas { tops: memory::zeros(scene.cells())?, ..Canvas::default() };
        let mut raster = Raster::new(geometry, scene.area);
        for (index, sheet) in scene.sheets.iter().enumerate() {
            let blame = |error| sheet.blame(error);
            canvas.paint_tiles(scene, rules, index).map_err(blame)?;
            for object in scene.instances(sheet) {
                let block = |cell: usize| canvas.tops[cell] |= WALL;
                if rules.blocks_object(index, &object).map_err(blame)?
                    && !raster.fill(&object, sheet, block).map_err(blame)?
                {
                    let kind = object.shape().err().unwrap_or("shapes that hold no cell's centre");
                    canvas.idle.push(IdleObject { sheet: index, kind });
                }
            }
        }
        canvas.finish(scene, options)
    }

    pub fn swatch(&self, cell: usize) -> &Swatch {
        &self.swatches[self.cells[cell] as usize]
    }
}

impl Swatch {
    /// Whether neither the file nor the caller's prices make it a wall.
    pub fn is_open(&self) -> bool {
        let is_repriced = self.quote.named || self.price.is_none();
        !(self.walled || (self.quote.wall && is_repriced))
    }
}

#[derive(Default)]
struct Canvas {
    /// The global id of each cell's top visible tile, with `WALL` where the cell is one.
    tops: Vec<u32>,
    /// The global id of each cell's dearest tile. Empty until a tile has a price.
    dearest: Vec<u32>,
    prices: FxHashMap<u32, f64>,
    sides: Vec<u8>,
    idle: Vec<IdleObject>,
}

/// What a tile does to the cell that it lies in.
#[derive(Clone, Copy)]
struct Effect {
    /// `WALL` or 0.
    wall: u32,
    price: Option<f64>,
    sides: u8,
}

/// The entries of a cell in `Canvas::tops` and `Canvas::dearest`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stack {
    top: u32,
    dearest: u32,
}

impl Canvas {
    fn paint_tiles(&mut self, scene: &Scene, rules: &WallRules, index: usize) -> Result<()> {
        let sheet = &scene.sheets[index];
        if !sheet.visible && !rules.layers[index] {
            return Ok(());
        }
        let mut effects = FxHashMap::default();
        for &gid in &sheet.gids {
            let blame = |error: Error| error.at(format_args!("tile {gid}"));
            let wall = rules.blocks_tile(scene, index, gid).map_err(blame)?;
            let tile = scene.catalog.tile(gid).filter(|_| sheet.visible && !wall);
            let price = tile.map_or(Ok(None), conventions::price).map_err(blame)?;
            let sides = tile.map_or(Ok(0), conventions::closed_sides).map_err(blame)?;
            self.prices.extend(price.map(|price| (gid, price)));
            effects.insert(gid, Effect { wall: if wall { WALL } else { 0 }, price, sides });
        }
        if self.dearest.is_empty() && !self.prices.is_empty() {
            self.dearest = memory::zeros(scene.cells())?;
        }
        if self.sides.is_empty() && effects.values().any(|effect| effect.sides != 0) {
            self.sides = memory::zeros(scene.cells())?;
        }
        scene.for_each_tile(sheet, |cell, gid| {
            let Effect { wall, price, sides } = effects[&gid];
            if sheet.visible {
                self.tops[cell] = self.tops[cell] & WALL | gid;
            }
            self.tops[cell] |= wall;
            if price.is_some() && price > self.prices.get(&self.dearest[cell]).copied() {
                self.dearest[cell] = gid;
            }
            if sides != 0 {
                self.sides[cell] |= sides;
            }
        })
    }

    fn finish(mut self, scene: &Scene, options: &ReadOptions) -> Result<Painting> {
        let stacks = self.number_stacks()?;
        let name = |stack: &Stack| {
            let class = scene.catalog.tile(stack.top).and_then(Tile::class);
            class.map_or((stack.top & GID_MASK).into(), Terrain::from)
        };
        let names: Vec<Terrain> = stacks.iter().map(name).collect();
        let quotes = options.quotes(&names)?;
        let swatches = stacks.into_iter().zip(names).zip(quotes);
        let swatches = swatches.map(|((stack, name), quote)| self.swatch(stack, name, quote));
        let swatches = swatches.collect::<Result<_>>()?;
        Ok(Painting { cells: self.tops, swatches, sides: self.sides, idle: self.idle })
    }

    /// Lists the different stacks, and replaces each entry of `tops` by its place in the list.
    fn number_stacks(&mut self) -> Result<Vec<Stack>> {
        let mut numbers = FxHashMap::default();
        let mut stacks: Vec<Stack> = Vec::new();
        let mut number = 0;
        for (index, cell) in self.tops.iter_mut().enumerate() {
            let dearest = self.dearest.get(index).filter(|_| *cell & WALL == 0);
            let stack = Stack { top: *cell, dearest: dearest.copied().unwrap_or(0) };
            if stacks.get(number) != Some(&stack) {
                number = *numbers.entry(stack).or_insert_with(|| {
                    stacks.push(stack);
                    stacks.len() - 1
                });
                limits::terrains(stacks.len())?;
            }
            *cell = number as u32;
        }
        Ok(stacks)
    }

    fn swatch(&self, stack: Stack, name: Terrain, quote: Quote) -> Result<Swatch> {
        let (walled, price) = (stack.top & WALL != 0, self.prices.get(&stack.dearest).copied());
        let terrain = match price.map(|price| name.clone().with_price(price)) {
            None if walled => name.clone().into_wall(),
            Some(Ok(priced)) => priced,
            Some(Err(error)) if !quote.named => refuse!(
                "the cost of tile {}: {error}; correct it, or add --costs {}",
                stack.dearest,
                quoted(&format!("{name}=wall"))
            ),
            _ => name.clone(),
        };
        Ok(Swatch { name, terrain, walled, unpainted: stack.top & GID_MASK == 0, price, quote })
    }
}
