//! Sorts a map's terrains into a few kinds by price, each with a colour and a legend entry.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use gridway::{Cost, Grid, Pos, ProfileId, Terrain};
use gridway_formats::{Format, Map};
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthChar;

use super::colour::Colour;
use super::text::{printable, rounded, shortened};
use crate::facts::terrain_prices;

pub const PLAIN: Colour = Colour::hex(0xf4f1e8);
const CHEAP: [Colour; 2] = [Colour::hex(0xe3b873), Colour::hex(0xf0dcae)];
const DEAR: [Colour; 2] = [Colour::hex(0xc5dfae), Colour::hex(0x5f7a38)];
const WALLS: [Colour; 4] =
    [Colour::hex(0x343a44), Colour::hex(0x2d5280), Colour::hex(0x5c4638), Colour::hex(0x5d6672)];

/// More shades of one colour than this cannot be told apart, so prices then share shades.
const SHADES: usize = 6;

/// A kind of ground.
pub struct Kind {
    pub label: String,
    pub colour: Colour,
}

/// How one terrain is drawn.
#[derive(Clone, Copy)]
pub struct Tile {
    pub glyph: char,
    pub colour: Colour,
    pub is_wall: bool,
    /// Its place in [`Ground::kinds`].
    pub kind: usize,
}

pub struct Ground<'a> {
    grid: &'a Grid,
    tiles: FxHashMap<&'a Terrain, Tile>,
    pub kinds: Vec<Kind>,
}

type Priced<'a> = (&'a Terrain, Option<Cost>);

impl<'a> Ground<'a> {
    pub fn of(map: &'a Map) -> Result<Ground<'a>> {
        // Only in these formats is a terrain a character that its author chose to look at.
        let is_text = |(terrain, _): &(&Terrain, _)| [".", "#"].contains(&&*terrain.to_string());
        let literal = match map.format {
            Format::Saved => map.grid.terrains().iter().any(is_text),
            format => matches!(format, Format::Text | Format::MovingAi),
        };
        let mut walls = BTreeMap::<String, Vec<Priced>>::new();
        let mut open = BTreeMap::<Cost, Vec<Priced>>::new();
        for (terrain, price) in terrain_prices(&map.grid, ProfileId::DEFAULT)? {
            let group = match price {
                Some(price) => open.entry(price).or_default(),
                None if literal => walls.entry(terrain.to_string()).or_default(),
                None => walls.entry(String::new()).or_default(),
            };
            group.push((terrain, price));
        }
        let cheaper = |than: fn(f64) -> bool| open.keys().filter(|p| than(p.as_f64())).count();
        let (below_one, up_to_one) = (cheaper(|p| p < 1.0), cheaper(|p| p <= 1.0));
        let open: Vec<_> = open.into_values().collect();
        let walls: Vec<_> = walls.into_values().collect();

        let mut ground = Ground { grid: &map.grid, tiles: FxHashMap::default(), kinds: Vec::new() };
        ground.add_shades(&open[..below_one], CHEAP, literal);
        ground.add_shades(&open[below_one..up_to_one], [PLAIN; 2], literal);
        ground.add_shades(&open[up_to_one..], DEAR, literal);
        for (groups, colour) in walls.chunks(walls.len().div_ceil(WALLS.len()).max(1)).zip(WALLS) {
            ground.add_kind(&groups.concat(), colour, literal);
        }
        Ok(ground)
    }

    pub fn tile(&self, cell: Pos) -> Option<Tile> {
        self.tiles.get(self.grid.terrain(cell).ok()?).copied()
    }

    pub fn glyphs(&self) -> BTreeSet<char> {
        self.tiles.values().map(|tile| tile.glyph).collect()
    }

    /// Adds groups of terrains, cheapest first, in shades from one colour to another.
    fn add_shades(&mut self, groups: &[Vec<Priced<'a>>], [from, to]: [Colour; 2], literal: bool) {
        let shades = groups.chunks(groups.len().div_ceil(SHADES).max(1));
        let steps = shades.len().saturating_sub(1).max(2) as f64;
        for (index, groups) in shades.enumerate() {
            self.add_kind(&groups.concat(), from.mix(to, index as f64 / steps), literal);
        }
    }

    fn add_kind(&mut self, terrains: &[Priced<'a>], colour: Colour, literal: bool) {
        let mut names = BTreeSet::new();
        for &(terrain, price) in terrains {
            let name = terrain.to_string();
            let glyph = literal.then(|| own_glyph(&name, price)).flatten();
            let glyph = glyph.unwrap_or_else(|| price_glyph(price));
            self.tiles.insert(
                terrain,
                Tile { glyph, colour, is_wall: price.is_none(), kind: self.kinds.len() },
            );
            names.insert(name);
        }
        let prices = || terrains.iter().filter_map(|(_, price)| *price);
        let price = match prices().min().zip(prices().max()) {
            None => "wall".to_owned(),
            Some((_, most)) if most == Cost::ZERO => "free".to_owned(),
            Some((least, most)) if least == most => format!("price {}", rounded(least)),
            Some((least, most)) => format!("price {} to {}", rounded(least), rounded(most)),
        };
        self.kinds.push(Kind { label: label(price, &names), colour });
    }
}

/// A price, with the names of its terrains where they are few enough to tell anything.
fn label(price: String, names: &BTreeSet<String>) -> String {
    let shown = |name: &String| match name.as_str() {
        " " => "space".to_owned(),
        name => shortened(&printable(name), 18),
    };
    let names: Vec<_> = names.iter().filter(|name| !name.is_empty()).take(5).map(shown).collect();
    match names.len() {
        1 if price == format!("price {}", names[0]) => price,
        1..=4 => format!("{price} ({})", names.join(" ")),
        _ => price,
    }
}

fn own_glyph(name: &str, price: Option<Cost>) -> Option<char> {
    let glyph: char = name.parse().ok()?;
    // The answer marks its own start and goal, which may lie elsewhere.
    let is_end = matches!(glyph, 'S' | 'G') && price_glyph(price) == '.';
    (glyph.width() == Some(1) && !is_end).then_some(glyph)
}

fn price_glyph(price: Option<Cost>) -> char {
    match price.map(Cost::as_f64) {
        None => '#',
        Some(1.0) => '.',
        Some(..1.0) => ',',
        Some(price) => char::from_digit(price.ceil() as u32, 10).unwrap_or('~'),
    }
}
