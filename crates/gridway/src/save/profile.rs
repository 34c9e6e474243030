//! A profile as a section of a save: the list of the rules that it names. A grid checks their values
//! as it does any profile's.

use super::envelope::{self, corrupt};
use super::record::record;
use crate::profile::builder::{Diagonal, Entry, Profile};
use crate::profile::transitions::Transition;
use crate::types::error::Result;
use crate::types::terrain::{Name, Terrain};

pub(crate) const PROFILE: envelope::Name = *b"PROF";

/// None for a bare price.
pub(super) type SavedName = Option<String>;

pub(super) fn save_name(name: &Name) -> SavedName {
    (*name != Name::None).then(|| name.to_string())
}

pub(super) fn load_name(name: SavedName) -> Name {
    name.map_or(Name::None, |name| Terrain::from(name).name)
}

record! {
    pub(crate) enum Price {
        0 => Paid(price: f64),
        1 => Free,
        2 => Wall,
    }
}

record! {
    /// A variant keeps its number for good.
    pub(crate) enum Rule {
        0 => Cost(terrain: String, price: Price),
        1 => OtherCost(value: Price),
        2 => Opaque(value: Vec<String>),
        3 => Moves(value: String),
        4 => Diagonal(value: f64),
        5 => Alternating,
        6 => Corners(value: String),
        7 => Slip(value: bool),
        8 => Size(value: [u32; 2]),
        9 => Ignore(value: Vec<String>),
        10 => Stairs(value: Vec<String>),
        11 => Climb(value: u32),
        12 => Drop(value: u32),
        13 => Uphill(value: f64),
        14 => Downhill(value: f64),
        15 => Transitions(value: Vec<(SavedName, SavedName, Price)>),
        16 => Eye(value: f64),
        17 => Rotation(value: f64),
        18 => MaxRotation(value: u32),
    }
}

impl From<Entry> for Price {
    fn from(entry: Entry) -> Self {
        match entry {
            Entry::Price(price) => Self::Paid(price),
            Entry::Free => Self::Free,
            Entry::Wall => Self::Wall,
        }
    }
}

impl From<Price> for Entry {
    fn from(price: Price) -> Self {
        match price {
            Price::Paid(price) => Self::Price(price),
            Price::Free => Self::Free,
            Price::Wall => Self::Wall,
        }
    }
}

pub(crate) fn save(profile: &Profile) -> Vec<Rule> {
    // Every field is named, so that a new rule does not compile until it is saved.
    let Profile {
        costs,
        other,
        opaque,
        moves,
        diagonal,
        corners,
        slip,
        size,
        ignore,
        stairs,
        climb,
        drop,
        uphill,
        downhill,
        transitions,
        eye,
        rotation,
        max_rotation,
    } = profile.clone();
    let names = |names: Vec<Name>| names.iter().map(Name::to_string).collect();
    let transition =
        |Transition { from, to, entry }| (save_name(&from), save_name(&to), entry.into());
    let others = [
        other.map(|entry| Rule::OtherCost(entry.into())),
        opaque.map(names).map(Rule::Opaque),
        moves.map(|moves| Rule::Moves(moves.to_string())),
        diagonal.map(|diagonal| match diagonal {
            Diagonal::Factor(factor) => Rule::Diagonal(factor),
            Diagonal::Alternating => Rule::Alternating,
        }),
        corners.map(|corners| Rule::Corners(corners.to_string())),
        slip.map(Rule::Slip),
        size.map(Rule::Size),
        ignore.map(Rule::Ignore),
        stairs.map(names).map(Rule::Stairs),
        climb.map(Rule::Climb),
        drop.map(Rule::Drop),
        uphill.map(Rule::Uphill),
        downhill.map(Rule::Downhill),
        transitions.map(|list| Rule::Transitions(list.into_iter().map(transition).collect())),
        eye.map(Rule::Eye),
        rotation.map(Rule::Rotation),
        max_rotation.map(Rule::MaxRotation),
    ];
    let costs = costs.into_iter().map(|(name, entry)| Rule::Cost(name.to_string(), entry.into()));
    costs.chain(others.into_iter().flatten()).collect()
}

pub(crate) fn load(rules: Vec<Rule>) -> Result<Profile> {
    let transition = |(from, to, price): (_, _, Price)| Transition {
        from: load_name(from),
        to: load_name(to),
        entry: price.into(),
    };
    rules.into_iter().try_fold(Profile::new(), |profile, rule| {
        Ok(match rule {
            Rule::Cost(name, price) => profile.entry(name.into(), price.into()),
            Rule::OtherCost(price) => Profile { other: Some(price.into()), ..profile },
            Rule::Opaque(names) => profile.opaque(names),
            Rule::Moves(moves) => profile.moves(moves.parse().map_err(corrupt)?),
            Rule::Diagonal(factor) => profile.diagonal(factor),
            Rule::Alternating => profile.alternating(),
            Rule::Corners(corners) => profile.corners(corners.parse().map_err(corrupt)?),
            Rule::Slip(slip) => profile.slip(slip),
            Rule::Size([width, height]) => profile.size_xy(width, height),
            Rule::Ignore(kinds) => profile.ignore(kinds),
            Rule::Stairs(names) => profile.stairs(names),
            Rule::Climb(most) => profile.climb(most),
            Rule::Drop(most) => profile.drop(most),
            Rule::Uphill(cost) => profile.uphill(cost),
            Rule::Downhill(cost) => profile.downhill(cost),
            Rule::Transitions(list) => profile.transitions(list.into_iter().map(transition)),
            Rule::Eye(height) => profile.eye(height),
            Rule::Rotation(cost) => profile.rotation(cost),
            Rule::MaxRotation(notches) => profile.max_rotation(notches),
        })
    })
}
