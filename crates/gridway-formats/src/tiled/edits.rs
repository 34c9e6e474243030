//! Prices by name, so that a cell which is later set to "mud" or "rock" behaves like that tile.

use gridway::{Profile, Terrain};
use rustc_hash::FxHashMap;

use super::conventions;
use super::paint::Painting;
use super::scene::Scene;
use super::walls::WallRules;

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Wall,
    Price(f64),
    /// No price of its own, or not the same one everywhere.
    Plain,
}

/// An entry overrides the cells' own prices, so a name gets one only where that changes no cell.
pub(super) fn profile(scene: &Scene, rules: &WallRules, painting: &Painting) -> Profile {
    let priced = |price: Option<f64>| price.map_or(Meaning::Plain, Meaning::Price);
    let mut meanings = agreed(scene.catalog.tiles().map(|(gid, tile)| {
        let name = tile.class().map_or(gid.into(), Terrain::from);
        match rules.collides(tile) {
            Ok(true) => (name, Meaning::Wall),
            _ => (name, priced(conventions::price(tile).ok().flatten())),
        }
    }));
    let open = painting.swatches.iter().filter(|swatch| !swatch.walled);
    meanings.extend(agreed(open.map(|swatch| (swatch.name.clone(), priced(swatch.price)))));
    let entry = |profile: Profile, (name, meaning): (Terrain, Meaning)| match meaning {
        Meaning::Wall => profile.wall(name),
        Meaning::Price(price) if name.clone().with_price(price).is_ok() => {
            profile.cost(name, price)
        }
        _ => profile,
    };
    let profile = meanings.into_iter().fold(Profile::new().other_cost(1), entry);
    // Where a floor has no tile there is nothing to stand on.
    if scene.floors > 1 { profile.wall(0) } else { profile }
}

fn agreed(uses: impl Iterator<Item = (Terrain, Meaning)>) -> FxHashMap<Terrain, Meaning> {
    let mut meanings = FxHashMap::default();
    for (name, meaning) in uses {
        let known = meanings.entry(name).or_insert(meaning);
        if *known != meaning {
            *known = Meaning::Plain;
        }
    }
    meanings
}
