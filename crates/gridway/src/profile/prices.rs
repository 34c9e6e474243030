//! A profile's price for each terrain in the palette, kept in step as terrains come and go.

use super::board::Word;
use super::builder::{Entry, Profile};
use super::census::Census;
use super::transitions::Transitions;
use crate::cells::palette::{Palette, Swatch};
use crate::types::cost::{self, PRICE_ONE};
use crate::types::error::Result;
use crate::types::terrain::{Name, Own, Terrain};

/// The least and the greatest of some prices, in 1/1200ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PriceRange {
    pub least: u64,
    pub most: u64,
}

impl PriceRange {
    pub fn of(least: u32, most: u32) -> Self {
        Self { least: least.into(), most: most.into() }
    }
}

/// What one terrain is to one profile.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ground {
    /// As a word has it: 0 for a wall, and for a terrain with no price.
    pub price: u32,
    pub unpriced: bool,
    pub opaque: bool,
    pub stairs: bool,
    /// Its class among the transitions.
    pub class: u16,
}

impl Entry {
    /// The price as a word has it.
    pub(crate) fn check(self, what: impl std::fmt::Display) -> Result<u32> {
        match self {
            Self::Price(price) => cost::price(price, what),
            Self::Free => Ok(Word::FREE),
            Self::Wall => Ok(0),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Prices {
    /// Sorted by name, as the profile has them.
    entries: Vec<(Name, u32)>,
    other: Option<u32>,
    pub transitions: Transitions,
    grounds: Vec<Ground>,
    /// The worth of each terrain on the map and of each transition, walls aside.
    census: Census,
    /// How many of the terrains on the map have no price.
    pub unpriced: usize,
}

impl Prices {
    pub fn new(profile: &Profile, palette: &Palette) -> Result<Self> {
        let check = |name: &dyn ToString, entry: Entry| {
            entry.check(format_args!("the price of {:?}", name.to_string()))
        };
        let entries =
            profile.costs.iter().map(|(name, &entry)| Ok((name.clone(), check(name, entry)?)));
        let mut prices = Self {
            entries: entries.collect::<Result<_>>()?,
            other: profile.other.map(|entry| check(&'*', entry)).transpose()?,
            transitions: Transitions::new(profile.transitions.as_deref().unwrap_or_default())?,
            grounds: Vec::new(),
            census: Census::default(),
            unpriced: 0,
        };
        prices.transitions.clone().prices().for_each(|price| prices.count_price(price, 1));
        for swatch in palette.in_use() {
            prices.admit(swatch, palette.terrain(swatch), profile);
        }
        Ok(prices)
    }

    #[inline]
    pub fn ground(&self, swatch: Swatch) -> Ground {
        self.grounds[swatch]
    }

    /// The least and the greatest price on the map.
    pub fn range(&self) -> PriceRange {
        let one = PRICE_ONE.into();
        PriceRange {
            least: self.census.least_from(0).unwrap_or(one),
            most: self.census.most().unwrap_or(one),
        }
    }

    /// The least that is not free.
    pub fn least_paid(&self) -> u64 {
        self.census.least_from(1).unwrap_or(PRICE_ONE.into())
    }

    /// Each is a multiple of this.
    pub fn factor(&self) -> u64 {
        self.census.factor()
    }

    /// Notes that a terrain has appeared on the map.
    pub fn admit(&mut self, swatch: Swatch, terrain: &Terrain, profile: &Profile) {
        let found = self.entries.binary_search_by(|(name, _)| name.cmp(&terrain.name));
        let entry = found.ok().map(|index| self.entries[index].1);
        let known = match terrain.own {
            Own::Wall => Some(0),
            Own::Price(price) => entry.or(Some(price)),
            Own::Nothing => entry.or(self.other),
        };
        let price = known.unwrap_or(0);
        let has = |list: &Vec<Name>, name| list.binary_search(name).is_ok();
        let opaque = profile.opaque.as_ref().map_or(price == 0, |list| has(list, &terrain.name));
        if swatch >= self.grounds.len() {
            self.grounds.resize(swatch + 1, Ground::default());
        }
        let stairs = (profile.stairs.as_ref())
            .is_some_and(|list| has(list, &terrain.name) || list.binary_search(&Name::ANY).is_ok());
        let class = self.transitions.class(&terrain.name);
        self.grounds[swatch] = Ground { price, unpriced: known.is_none(), opaque, stairs, class };
        self.count(swatch, 1);
    }

    /// Notes that a terrain's last cell is gone.
    pub fn dismiss(&mut self, swatch: Swatch) {
        self.count(swatch, -1);
    }

    fn count(&mut self, swatch: Swatch, change: i8) {
        let Ground { price, unpriced, .. } = self.grounds[swatch];
        if unpriced {
            self.unpriced = self.unpriced.wrapping_add_signed(change.into());
        }
        self.count_price(price, change);
    }

    fn count_price(&mut self, price: u32, change: i8) {
        match (price, change > 0) {
            (0, _) => {}
            (_, true) => self.census.add(Word::worth_of(price).into()),
            (_, false) => self.census.remove(Word::worth_of(price).into()),
        }
    }
}
