//! Paths' shapes, free movement, sight and the questions for game AI.

use std::borrow::Borrow;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use gridway::*;

use crate::Plain;

methods! {
    Grid:
    fn view(it: &Grid, from: impl Into<Pos>, radius: impl Into<f64>) -> Result<Vec<Pos>>;
    fn any_angle(it: &Grid, from: impl Into<Point>, to: impl Into<Point>) -> Result<AnyAnglePath>;
    fn distances(
        it: &Grid, from: impl IntoIterator<Item: Into<Pos>>, to: impl IntoIterator<Item: Into<Pos>>
    ) -> Result<Vec<Vec<Option<Cost>>>>;
    fn assign(
        it: &Grid, from: impl IntoIterator<Item: Into<Pos>>, to: impl IntoIterator<Item: Into<Pos>>
    ) -> Result<Assignment>;
    fn connected(it: &Grid, from: impl Into<Pos>, to: impl Into<Goal>) -> Result<bool>;
    fn check_walk(it: &Grid, cells: impl IntoIterator<Item: Into<Pos>>) -> Result<Walk>;
}

methods! {
    Searcher:
    fn view(it: &mut Searcher, grid: &Grid, query: impl Borrow<ViewQuery>) -> Result<Vec<Pos>>;
    fn view_into(
        it: &mut Searcher, grid: &Grid, query: impl Borrow<ViewQuery>, mask: &mut [u8]
    ) -> Result<()>;
    fn any_angle(
        it: &mut Searcher, grid: &Grid, query: impl Borrow<AnyAngleQuery>
    ) -> Result<AnyAnglePath>;
    fn distances(
        it: &mut Searcher, grid: &Grid, query: impl Borrow<DistancesQuery>
    ) -> Result<Vec<Vec<Option<Cost>>>>;
    fn assign(
        it: &mut Searcher, grid: &Grid, query: impl Borrow<DistancesQuery>
    ) -> Result<Assignment>;
    fn connected(it: &mut Searcher, grid: &Grid, query: impl Borrow<PathQuery>) -> Result<bool>;
    fn cheapest(
        it: &mut Searcher, grid: &Grid, goals: &GoalSet, query: impl Borrow<CheapestQuery>
    ) -> Result<Vec<(Pos, Path)>>;
    fn check_walk(it: &mut Searcher, grid: &Grid, query: impl Borrow<WalkQuery>) -> Result<Walk>;
}

methods! {
    Point:
    fn new(x: f64, y: f64) -> Point;
    fn on_floor(it: Point, z: i32) -> Point;
}

methods! {
    ViewQuery:
    fn new(from: impl Into<Pos>, radius: impl Into<f64>) -> ViewQuery;
    fn any(from: impl IntoIterator<Item: Into<Pos>>, radius: impl Into<f64>) -> ViewQuery;
    fn profile(it: ViewQuery, profile: ProfileId) -> ViewQuery;
    fn cone(it: ViewQuery, direction: impl Into<f64>, arc: impl Into<f64>) -> ViewQuery;
}

methods! {
    AnyAngleQuery:
    fn new(from: impl Into<Point>, to: impl Into<Point>) -> AnyAngleQuery;
    fn radius(it: AnyAngleQuery, radius: impl Into<f64>) -> AnyAngleQuery;
    fn max_cost(it: AnyAngleQuery, length: impl Into<f64>) -> AnyAngleQuery;
    fn profile(it: AnyAngleQuery, profile: ProfileId) -> AnyAngleQuery;
    fn blocked(it: AnyAngleQuery, cells: impl IntoIterator<Item: Into<Pos>>) -> AnyAngleQuery;
    fn enemies(it: AnyAngleQuery, cells: impl IntoIterator<Item: Into<Pos>>) -> AnyAngleQuery;
}

methods! {
    AnyAnglePath:
    fn status(it: &AnyAnglePath) -> Status;
    fn is_found(it: &AnyAnglePath) -> bool;
    fn length(it: &AnyAnglePath) -> Option<f64>;
    fn points(it: &AnyAnglePath) -> &[Point];
    fn track(it: &AnyAnglePath, cell: (f64, f64)) -> Track;
}

methods! {
    Track:
    fn new(points: impl IntoIterator<Item: Into<Point>>) -> Result<Track>;
    fn length(it: &Track) -> f64;
    fn at(it: &Track, distance: f64) -> Option<Point>;
    fn heading(it: &Track, distance: f64) -> Option<(f64, f64)>;
}

methods! {
    Path:
    fn goal(it: &Path) -> Option<usize>;
    fn track(it: &Path, cell: (f64, f64)) -> Track;
}

methods! {
    Field:
    fn heading(it: &Field, point: impl Into<Point>, cell: (f64, f64)) -> Option<(f64, f64)>;
}

methods! {
    Assignment:
    fn goals(it: &Assignment) -> &[Option<usize>];
    fn cost(it: &Assignment) -> Cost;
}

methods! {
    Walk:
    fn is_walkable(it: &Walk) -> bool;
    fn blocked_at(it: &Walk) -> Option<usize>;
    fn cost(it: &Walk) -> Cost;
}

methods! {
    GoalSet:
    fn new() -> GoalSet;
    fn insert(it: &mut GoalSet, cell: impl Into<Pos>) -> bool;
    fn remove(it: &mut GoalSet, cell: impl Into<Pos>) -> bool;
    fn contains(it: &GoalSet, cell: impl Into<Pos>) -> bool;
    fn len(it: &GoalSet) -> usize;
    fn is_empty(it: &GoalSet) -> bool;
    fn cells(it: &GoalSet) -> Vec<Pos>;
}

methods! { PathQuery: fn radius(it: PathQuery, radius: impl Into<f64>) -> PathQuery; }
methods! { WalkQuery: fn new(cells: impl IntoIterator<Item: Into<Pos>>) -> WalkQuery; }
methods! { CheapestQuery: fn new(from: impl Into<Pos>, count: usize) -> CheapestQuery; }
methods! { Ties: fn as_str(it: Ties) -> &'static str; }

methods! {
    DistancesQuery:
    fn new(
        from: impl IntoIterator<Item: Into<Pos>>, to: impl IntoIterator<Item: Into<Pos>>
    ) -> DistancesQuery;
}

macro_rules! options {
    (ties: $($query:ty),*) => {$(methods! {
        $query: fn ties(it: $query, ties: Ties) -> $query;
    })*};
    (limits: $($query:ty),*) => {$(methods! {
        $query:
        fn within(it: $query, steps: impl Into<Reach>) -> $query;
        fn max_cost(it: $query, cost: impl Into<f64>) -> $query;
        fn arrive_facing(it: $query, facing: Facing) -> $query;
    })*};
    (units: $($query:ty),*) => {$(methods! {
        $query:
        fn profile(it: $query, profile: ProfileId) -> $query;
        fn blocked(it: $query, cells: impl IntoIterator<Item: Into<Pos>>) -> $query;
        fn enemies(it: $query, cells: impl IntoIterator<Item: Into<Pos>>) -> $query;
        fn allies(it: $query, cells: impl IntoIterator<Item: Into<Pos>>) -> $query;
        fn extra(
            it: $query, cells: impl IntoIterator<Item = (impl Into<Pos>, impl Into<f64>)>
        ) -> $query;
        fn sight(it: $query, sight: bool) -> $query;
        fn facing(it: $query, facing: Facing) -> $query;
        fn diagonals_taken(it: $query, count: u32) -> $query;
    })*};
}

options!(ties: PathQuery, RangeQuery, RouteQuery, ChaseQuery, CheapestQuery);
options!(limits: DistancesQuery, CheapestQuery);
options!(units: DistancesQuery, CheapestQuery, WalkQuery);

const TIES: [Ties; 3] = [Ties::Runs, Ties::Bends, Ties::Line];

fields! { Point { x: f64, y: f64, z: i32 } }

traits!([Point]: Copy + Default + Display + From<(f64, f64)> + From<[f64; 2]> + PartialEq<(f64, f64)>);
traits!([Ties]: Copy + Default + Display + Eq + Hash + FromStr<Err = Error>);
traits!([GoalSet]: Default + FromIterator<Pos> + Extend<Pos>);
traits!([Assignment, Walk]: Eq);
traits!([Walk]: Copy);
traits!([
    Point, Ties, ViewQuery, AnyAngleQuery, AnyAnglePath, Track, DistancesQuery, Assignment, GoalSet,
    CheapestQuery, WalkQuery, Walk
]: Plain + Clone + Debug + PartialEq);
