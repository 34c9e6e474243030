//! The fields, variants, constants, traits and conversions of `gridway`.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, AddAssign, RangeInclusive, Sub};
use std::str::FromStr;

use gridway::*;

use crate::Plain;

fields! {
    Pos { x: i32, y: i32 }
    Fence { from: Pos, to: Pos, kind: Option<String> }
    Link { from: Pos, to: Pos, cost: f64, kind: Option<String> }
    Rules { moves: u32, diagonal: f64, corners: Corners, slip: bool, size: u32 }
    Score { at: Pos, g: Cost, h: Cost, f: Cost }
    Tick { at: Pos, status: TickStatus }
}

const _: [fn(Score) -> Event; 2] = [Event::Opened, Event::Closed];
const _: [Progress; 2] = [Progress::Running, Progress::Stale];
const _: fn(Path) -> Progress = Progress::Done;
const _: fn(Status) -> TickStatus = TickStatus::Stuck;
const _: [ErrorKind; 7] = {
    use ErrorKind::*;
    [OffMap, Unpriced, BadValue, BadMap, TooLarge, Conflict, UnknownProfile]
};

const _: fn(Result<u8>) -> std::result::Result<u8, Error> = |result| result;
const _: fn(Result<u8, ()>) -> std::result::Result<u8, ()> = |result| result;

traits!([Preparation, Prepared, Search, Searcher]: Plain + Debug);
traits!([Field, Grid, GridBuilder, Pursuit, Range, Trace]: Plain + Debug + Clone);
traits!([ChaseQuery, FieldQuery, PathQuery, RangeQuery, RouteQuery]: Plain + Debug + Clone + PartialEq);
traits!([Goal, Link, Path, Profile, Progress]: Plain + Debug + Clone + PartialEq);
traits!([Error, Fence, Route]: Plain + Debug + Clone + Eq);
traits!([Terrain]: Plain + Debug + Clone + Eq + Hash + Display);
traits!([Rules]: Plain + Debug + Copy + PartialEq);
traits!([Event, Score, Tick]: Plain + Debug + Copy + Eq);
traits!([ErrorKind, ProfileId, Reach]: Plain + Debug + Copy + Eq + Hash);
traits!([Status, TickStatus]: Plain + Debug + Copy + Eq + Hash + Display);
traits!([Cost, Pos]: Plain + Debug + Copy + Ord + Hash + Display + Default);
traits!([Corners, Layout, Moves, Spend, Wrap]: Plain + Debug + Copy + Eq + Hash + Display + Default);
traits!([Corners, Layout, Moves, Spend, Wrap]: FromStr<Err = Error>);
traits!([GridBuilder, Profile, ProfileId, Searcher]: Default);
traits!([Error]: std::error::Error);
traits!([Cost]: Add<Output = Cost> + AddAssign + Sub<Output = Cost>);
traits!([Pos]: PartialEq<(i32, i32)>);

/// Checks conversions from each source, and from a reference to it.
macro_rules! from_each {
    ($target:ty: $($source:ty),*) => {$(
        traits!([$target]: From<$source> + for<'a> From<&'a $source>);
    )*};
}
from_each!(Pos: Pos, (i32, i32), (u32, u32), (usize, usize), [i32; 2]);
from_each!(Terrain: Terrain, char, String, u8, u16, u32, u64, usize, i8, i16, i32, i64);
traits!([Terrain]: for<'a> From<&'a str> + for<'a, 'b> From<&'a &'b str>);
traits!([(i32, i32), [i32; 2]]: From<Pos>);
traits!([f64]: From<Cost>);
traits!([Reach]: From<u32> + From<RangeInclusive<u32>> + From<[u32; 2]>);

fn a_cell_is_a_goal(cell: impl Into<Pos>) -> Goal {
    Goal::from(cell)
}

fn a_goal_is_a_chase_query(goal: impl Into<Goal>) -> ChaseQuery {
    ChaseQuery::from(goal)
}

#[test]
fn choices_keep_their_names_and_defaults() {
    /// The default comes first.
    macro_rules! check {
        ($choice:ident: $($variant:ident $name:literal),*) => {
            let variants = [$(($choice::$variant, $name)),*];
            assert_eq!($choice::default(), variants[0].0);
            for (variant, name) in variants {
                let spelt: &'static str = $choice::as_str(variant);
                assert_eq!((spelt, variant.to_string().as_str()), (name, name));
                assert_eq!(name.parse(), Ok(variant));
            }
        };
    }
    check!(Layout: Square "square", OddR "odd-r", EvenR "even-r", OddQ "odd-q", EvenQ "even-q");
    check!(Wrap: None "none", X "x", Y "y", Both "both");
    check!(Moves: Four "4", Eight "8");
    check!(Corners: Avoid "avoid", Cut "cut", Squeeze "squeeze");
    check!(Spend: Exact "exact", FirstStep "first-step", AnyLeft "any-left");
}

#[test]
fn statuses_keep_their_names() {
    use {Status::*, TickStatus::*};
    let statuses = [Found, Partial, GoalBlocked, Unreachable, OverBudget].map(Status::as_str);
    assert_eq!(statuses, ["found", "partial", "goal-blocked", "unreachable", "over-budget"]);
    let ticks = [Moved, Caught, Stuck(Unreachable)].map(TickStatus::as_str);
    assert_eq!(ticks, ["moved", "caught", "unreachable"]);
}

#[test]
fn constants_keep_their_values() {
    assert_eq!((MAX_SIDE, MAX_CELLS), (65_535_u32, 1_u64 << 28));
    assert_eq!([Cost::ZERO, Cost::new(1.0).unwrap()].map(Cost::units), [0, 16_632_000]);
    assert_eq!([ProfileId::DEFAULT, ProfileId::default()].map(ProfileId::index), [0, 0]);
}
