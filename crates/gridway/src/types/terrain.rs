//! What a cell holds.

use std::fmt;
use std::sync::Arc;

use super::cost::{self, PRICE_ONE};
use super::error::Result;

/// What a cell holds: a character, an integer or a name. `7`, `'7'` and `"7"` are the same.
///
/// A [`Profile`](crate::Profile) gives each terrain its price.
///
/// ```
/// use gridway::Terrain;
/// assert_eq!(Terrain::from(7), Terrain::from("7"));
/// assert_eq!(Terrain::from("forest").to_string(), "forest");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Terrain {
    pub(crate) name: Name,
    pub(crate) own: Own,
}

/// A terrain's name in its one canonical form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Name {
    /// A bare price, which no profile can name.
    None,
    Int(i64),
    Char(char),
    Text(Arc<str>),
}

/// What a terrain says of its own price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Own {
    Nothing,
    Price(u32),
    Wall,
}

impl Terrain {
    /// A nameless terrain that has this price for every profile. Zero, a negative number and
    /// infinity give a wall.
    pub fn from_price(price: f64) -> Result<Self> {
        if price <= 0.0 || price == f64::INFINITY {
            return Ok(Self::from('#').into_wall());
        }
        Self::named(Name::None).with_price(price)
    }

    /// This terrain with a price of its own, which holds unless a profile has an entry for its name.
    pub fn with_price(mut self, price: f64) -> Result<Self> {
        self.own = Own::Price(cost::price(price, "a price")?);
        Ok(self)
    }

    /// This terrain as a wall for every profile, whatever the entry for its name: grass under a
    /// collision shape, say.
    #[must_use]
    pub fn into_wall(mut self) -> Self {
        self.own = Own::Wall;
        self
    }

    #[inline]
    fn named(name: Name) -> Self {
        Self { name, own: Own::Nothing }
    }
}

impl Name {
    /// In a list of terrains, every terrain.
    pub const ANY: Self = Self::Char('*');
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Name::None => Ok(()),
            Name::Int(number) => number.fmt(f),
            Name::Char(character) => character.fmt(f),
            Name::Text(text) => text.fmt(f),
        }
    }
}

impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.name, self.own) {
            (Name::None, Own::Price(price)) => (f64::from(price) / f64::from(PRICE_ONE)).fmt(f),
            (Name::None, _) => '#'.fmt(f),
            (name, _) => name.fmt(f),
        }
    }
}

impl From<char> for Terrain {
    #[inline]
    fn from(character: char) -> Self {
        let digit = character.to_digit(10);
        Self::named(digit.map_or(Name::Char(character), |digit| Name::Int(digit.into())))
    }
}

impl From<&str> for Terrain {
    fn from(text: &str) -> Self {
        let mut characters = text.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return only.into();
        }
        Self::named(match text.parse::<i64>() {
            Ok(number) if number.to_string() == text => Name::Int(number),
            _ => Name::Text(text.into()),
        })
    }
}

impl From<String> for Terrain {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

macro_rules! from_integers {
    ($($number:ty),*) => {$(
        impl From<$number> for Terrain {
            #[inline]
            fn from(number: $number) -> Self {
                i64::try_from(number)
                    .map_or_else(|_| number.to_string().into(), |n| Self::named(Name::Int(n)))
            }
        }
    )*};
}
from_integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

macro_rules! from_references {
    ($($source:ty),*) => {$(
        impl From<&$source> for Terrain {
            #[inline]
            fn from(source: &$source) -> Self {
                source.to_owned().into()
            }
        }
    )*};
}
from_references!(Terrain, char, &str, String, u8, u16, u32, u64, usize, i8, i16, i32, i64);
