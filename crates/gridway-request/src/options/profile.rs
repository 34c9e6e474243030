//! The options that say how one kind of unit moves. What is not given comes from the profile beneath.

use std::f64::consts::SQRT_2;

use gridway::{Profile, Transition};

use crate::choices::{CORNERS, MOVES};
use crate::kind::Kind::{
    self, ByTerrain, Choice, Flag, List, Number, NumberOr, OneOrTwo, Terrain, Text, Tuple,
};
use crate::kind::{Span, Word};
use crate::value::Value;

pub const WALL: Word = Word { name: "wall", constant: f64::INFINITY };
const ROOT_TWO: Word = Word { name: "sqrt2", constant: SQRT_2 };
const FREE: Word = Word { name: "free", constant: f64::NEG_INFINITY };
const ALTERNATING: Word = Word { name: "alternating", constant: f64::NEG_INFINITY };
const PRICE: Kind = NumberOr(Span::ANY, &[WALL, FREE]);
const TOLL: Kind = Number(Span(0.0, 1000.0));

/// No two elevations differ by more.
const ANY_SLOPE: u32 = 60_000;

options! { PROFILE;
    /// The price of entering each terrain, from 1/1200 to 1000. `*` prices all the others.
    costs: ByTerrain(&PRICE), for Profile => |unit, it| it.items().iter().fold(unit, priced);
    /// Steps from a square; by default 4, or 8 on a Moving AI octile map.
    moves: Choice(&MOVES), for Profile => |unit, it| unit.moves(it.parse()?);
    /// What a diagonal step multiplies the price by; by default `sqrt2`. With `alternating`, diagonals
    /// count 1, 2, 1, 2 and so on.
    diagonal: NumberOr(Span(1.0, 2.0), &[ROOT_TWO, ALTERNATING]), for Profile => |unit, it| match it.text() {
        "sqrt2" => unit.diagonal(SQRT_2),
        "alternating" => unit.alternating(),
        _ => unit.diagonal(it.number()),
    };
    /// How a diagonal step may pass closed cells; by default it avoids them.
    corners: Choice(&CORNERS), for Profile => |unit, it| unit.corners(it.parse()?);
    /// Only walls count as corners, so the unit slips diagonally past other units.
    slip: Flag, for Profile => |unit, it| unit.slip(it.flag());
    /// The squares that the unit covers, right and down from its position: one side, or both.
    size: OneOrTwo(Span(1.0, 8.0), ["width", "height"]), for Profile => |unit, it| match it.items() {
        [width, height] => unit.size_xy(width.count(), height.count()),
        _ => unit.size(it.count()),
    };
    /// Kinds of fence and link that do not exist for the unit.
    ignore: List(&Text), for Profile => |unit, it| unit.ignore(it.texts());
    /// Terrains that block its sight; by default its walls.
    opaque: List(&Terrain), for Profile => |unit, it| unit.opaque(it.texts());
    /// Terrains on which it steps to the cell above or below, if that holds one too; `*` is all.
    stairs: List(&Terrain), for Profile => |unit, it| unit.stairs(it.texts());
    /// The most elevation that one step may gain; by default any.
    climb: Kind::COUNT, for Profile => |unit, it| unit.climb(it.count().min(ANY_SLOPE));
    /// The most elevation that one step may lose; by default any.
    drop: Kind::COUNT, for Profile => |unit, it| unit.drop(it.count().min(ANY_SLOPE));
    /// Added to a step for each unit of elevation gained.
    uphill: TOLL, for Profile => |unit, it| unit.uphill(it.number());
    /// Added to a step for each unit of elevation lost.
    downhill: TOLL, for Profile => |unit, it| unit.downhill(it.number());
    /// Prices for steps from one terrain to another, where `*` matches any. The last that matches
    /// replaces the entered cell's price.
    transitions: List(&Tuple(&[Terrain, Terrain, PRICE])), for Profile
        => |unit, it| unit.transitions(it.items().iter().map(transition));
    /// How far above the ground it sees and is seen. Without it, sight ignores elevation.
    eye: Number(Span(0.0, 60_000.0)), for Profile => |unit, it| unit.eye(it.number());
    /// The cost of each notch by which a step's direction differs from the unit's facing.
    rotation: TOLL, for Profile => |unit, it| unit.rotation(it.number());
    /// The most notches that it turns for one step; by default any.
    max_rotation: Kind::COUNT, for Profile => |unit, it| unit.max_rotation(it.count());
}

fn is_wall(price: &Value) -> bool {
    price.text() == WALL.name || price.number() == WALL.constant
}

fn priced(profile: Profile, entry: &Value) -> Profile {
    match (entry.item(0).text(), entry.item(1)) {
        ("*", price) if is_wall(price) => profile.other_wall(),
        ("*", price) if price.text() == FREE.name => profile.other_free(),
        ("*", price) => profile.other_cost(price.number()),
        (terrain, price) if is_wall(price) => profile.wall(terrain),
        (terrain, price) if price.text() == FREE.name => profile.free(terrain),
        (terrain, price) => profile.cost(terrain, price.number()),
    }
}

fn transition(entry: &Value) -> Transition {
    let (from, to) = (entry.item(0).text(), entry.item(1).text());
    match entry.item(2) {
        price if is_wall(price) => Transition::wall(from, to),
        price if price.text() == FREE.name => Transition::free(from, to),
        price => Transition::new(from, to, price.number()),
    }
}
