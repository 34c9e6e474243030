//! Every method of `gridway`, with its signature.

use std::borrow::Borrow;

use gridway::*;

methods! {
    Grid:
    fn add_fence(it: &mut Grid, fence: Fence) -> Result<()>;
    fn remove_fence(it: &mut Grid, from: impl Into<Pos>, to: impl Into<Pos>) -> Result<()>;
    fn fences(it: &Grid) -> Vec<Fence>;
    fn add_link(it: &mut Grid, link: Link) -> Result<()>;
    fn remove_link(it: &mut Grid, from: impl Into<Pos>, to: impl Into<Pos>) -> Result<()>;
    fn links(it: &Grid) -> Vec<Link>;
    fn builder() -> GridBuilder;
    fn from_text(map: &str) -> Result<Grid>;
    fn from_terrain(width: u32, cells: impl IntoIterator<Item: Into<Terrain>>) -> Result<Grid>;
    fn from_costs(width: u32, prices: impl IntoIterator<Item = f64>) -> Result<Grid>;
    fn from_fn<T: Into<Terrain>>(
        width: u32, height: u32, terrain: impl FnMut(Pos
    ) -> T) -> Result<Grid>;
    fn set(it: &mut Grid, pos: impl Into<Pos>, terrain: impl Into<Terrain>) -> Result<()>;
    fn set_price(it: &mut Grid, pos: impl Into<Pos>, price: impl Into<f64>) -> Result<()>;
    fn set_wrap(it: &mut Grid, wrap: Wrap) -> Result<()>;
    fn add_profile(it: &mut Grid, profile: Profile) -> Result<ProfileId>;
    fn replace_profile(it: &mut Grid, id: ProfileId, profile: Profile) -> Result<()>;
    fn update_profile(it: &mut Grid, id: ProfileId, changes: Profile) -> Result<()>;
    fn width(it: &Grid) -> u32;
    fn height(it: &Grid) -> u32;
    fn layout(it: &Grid) -> Layout;
    fn wrap(it: &Grid) -> Wrap;
    fn contains(it: &Grid, pos: impl Into<Pos>) -> bool;
    fn terrain(it: &Grid, pos: impl Into<Pos>) -> Result<&Terrain>;
    fn terrains(it: &Grid) -> Vec<(&Terrain, usize)>;
    fn price(it: &Grid, pos: impl Into<Pos>, profile: ProfileId) -> Result<Option<Cost>>;
    fn unpriced(it: &Grid, profile: ProfileId) -> Result<Vec<(&Terrain, Pos)>>;
    fn rules(it: &Grid, profile: ProfileId) -> Result<Rules>;
    fn regions(it: &Grid, profile: ProfileId) -> Result<usize>;
    fn open_steps(
        it: &Grid, a: impl Into<Pos>, b: impl Into<Pos>, profile: ProfileId
    ) -> Result<u32>;
    fn neighbors(it: &Grid, pos: impl Into<Pos>, profile: ProfileId) -> Result<Vec<(Pos, Cost)>>;
    fn line_of_sight(
        it: &Grid, a: impl Into<Pos>, b: impl Into<Pos>, profile: ProfileId
    ) -> Result<bool>;
    fn prepare(it: &mut Grid, profile: ProfileId) -> Result<usize>;
    fn preparation(it: &Grid, profile: ProfileId) -> Result<Preparation>;
    fn install(it: &mut Grid, prepared: Prepared) -> Result<usize>;
    fn field(it: &Grid, to: impl Into<Goal>) -> Result<Field>;
    fn path(it: &Grid, from: impl Into<Pos>, to: impl Into<Goal>) -> Result<Path>;
    fn paths(it: &Grid, queries: &[PathQuery]) -> Vec<Result<Path>>;
    fn range(it: &Grid, from: impl Into<Pos>, budget: impl Into<f64>) -> Result<Range>;
    fn route(
        it: &Grid, from: impl Into<Pos>, to: impl Into<Goal>, budget: impl Into<f64>
    ) -> Result<Route>;
}

methods! {
    GridBuilder:
    fn layout(it: GridBuilder, layout: Layout) -> GridBuilder;
    fn wrap(it: GridBuilder, wrap: Wrap) -> GridBuilder;
    fn profile(it: GridBuilder, profile: Profile) -> GridBuilder;
    fn from_text(it: GridBuilder, map: &str) -> Result<Grid>;
    fn from_terrain(
        it: GridBuilder, width: u32, cells: impl IntoIterator<Item: Into<Terrain>>
    ) -> Result<Grid>;
    fn from_costs(
        it: GridBuilder, width: u32, prices: impl IntoIterator<Item = f64>
    ) -> Result<Grid>;
    fn from_fn<T: Into<Terrain>>(
        it: GridBuilder, width: u32, height: u32, terrain: impl FnMut(Pos
    ) -> T) -> Result<Grid>;
}

methods! {
    Preparation:
    fn run(it: Preparation) -> Prepared;
    fn run_with(it: Preparation, progress: impl FnMut(f64)) -> Prepared;
}

methods! {
    Profile:
    fn new() -> Profile;
    fn cost(it: Profile, terrain: impl Into<Terrain>, price: impl Into<f64>) -> Profile;
    fn wall(it: Profile, terrain: impl Into<Terrain>) -> Profile;
    fn other_cost(it: Profile, price: impl Into<f64>) -> Profile;
    fn other_wall(it: Profile) -> Profile;
    fn moves(it: Profile, moves: Moves) -> Profile;
    fn diagonal(it: Profile, factor: impl Into<f64>) -> Profile;
    fn corners(it: Profile, corners: Corners) -> Profile;
    fn slip(it: Profile, slip: bool) -> Profile;
    fn size(it: Profile, size: u32) -> Profile;
    fn ignore(it: Profile, kinds: impl IntoIterator<Item: Into<String>>) -> Profile;
    fn opaque(it: Profile, terrains: impl IntoIterator<Item: Into<Terrain>>) -> Profile;
    fn merge(it: Profile, over: Profile) -> Profile;
}

methods! {
    ProfileId:
    fn index(it: ProfileId) -> u32;
    fn from_index(index: u32) -> ProfileId;
}

methods! {
    Fence:
    fn new(from: impl Into<Pos>, to: impl Into<Pos>) -> Fence;
    fn kind(it: Fence, kind: impl Into<String>) -> Fence;
}

methods! {
    Link:
    fn new(from: impl Into<Pos>, to: impl Into<Pos>, cost: impl Into<f64>) -> Link;
    fn kind(it: Link, kind: impl Into<String>) -> Link;
}

methods! {
    Terrain:
    fn from_price(price: f64) -> Result<Terrain>;
    fn with_price(it: Terrain, price: f64) -> Result<Terrain>;
    fn into_wall(it: Terrain) -> Terrain;
}

methods! {
    Layout:
    fn is_hex(it: Layout) -> bool;
    fn to_axial(it: Layout, pos: impl Into<Pos>) -> (i32, i32);
    fn from_axial(it: Layout, axial: (i32, i32)) -> Pos;
    fn center(it: Layout, pos: impl Into<Pos>, cell: (f64, f64)) -> (f64, f64);
    fn cell_at(it: Layout, point: (f64, f64), cell: (f64, f64)) -> Pos;
    fn polygon(it: Layout, pos: impl Into<Pos>, cell: (f64, f64)) -> Vec<(f64, f64)>;
}

methods! {
    Cost:
    fn new(value: f64) -> Result<Cost>;
    fn as_f64(it: Cost) -> f64;
    fn units(it: Cost) -> u64;
}

methods! {
    Error:
    fn kind(it: &Error) -> ErrorKind;
    fn pos(it: &Error) -> Option<Pos>;
}

methods! {
    Status:
    fn as_str(it: Status) -> &'static str;
}

methods! {
    Goal:
    fn new(cell: impl Into<Pos>) -> Goal;
    fn any(cells: impl IntoIterator<Item: Into<Pos>>) -> Goal;
    fn within(it: Goal, steps: impl Into<Reach>) -> Goal;
    fn max_cost(it: Goal, cost: impl Into<f64>) -> Goal;
    fn nearest(it: Goal, nearest: bool) -> Goal;
}

methods! {
    Searcher:
    fn field(it: &mut Searcher, grid: &Grid, query: impl Borrow<FieldQuery>) -> Result<Field>;
    fn path(it: &mut Searcher, grid: &Grid, query: impl Borrow<PathQuery>) -> Result<Path>;
    fn range(it: &mut Searcher, grid: &Grid, query: impl Borrow<RangeQuery>) -> Result<Range>;
    fn danger(it: &mut Searcher, grid: &Grid, side: &[RangeQuery]) -> Result<Vec<Pos>>;
    fn route(it: &mut Searcher, grid: &Grid, query: impl Borrow<RouteQuery>) -> Result<Route>;
    fn new() -> Searcher;
    fn trace(it: &mut Searcher, grid: &Grid, query: impl Borrow<PathQuery>) -> Result<Trace>;
}

methods! {
    PathQuery:
    fn new(from: impl Into<Pos>, to: impl Into<Goal>) -> PathQuery;
    fn smooth(it: PathQuery, smooth: bool) -> PathQuery;
}

methods! {
    Path:
    fn status(it: &Path) -> Status;
    fn is_found(it: &Path) -> bool;
    fn cost(it: &Path) -> Option<Cost>;
    fn cells(it: &Path) -> &[Pos];
    fn into_cells(it: Path) -> Vec<Pos>;
    fn costs(it: &Path) -> Vec<Cost>;
    fn turning_points(it: &Path) -> Vec<Pos>;
    fn waypoints(it: &Path) -> Option<&[Pos]>;
}

methods! {
    Trace:
    fn events(it: &Trace) -> &[Event];
    fn path(it: &Trace) -> &Path;
}

methods! {
    Search:
    fn new(grid: &Grid, query: impl Borrow<PathQuery>) -> Result<Search>;
    fn advance(it: &mut Search, grid: &Grid, expansions: usize) -> Progress;
    fn advance_with(
        it: &mut Search, grid: &Grid, expansions: usize, watch: impl FnMut(Event)
    ) -> Progress;
}

methods! {
    RangeQuery:
    fn new(from: impl Into<Pos>, budget: impl Into<f64>) -> RangeQuery;
    fn attack(it: RangeQuery, steps: impl Into<Reach>) -> RangeQuery;
}

methods! {
    Range:
    fn cells(it: &Range) -> impl ExactSizeIterator<Item = (Pos, Cost)> + '_;
    fn len(it: &Range) -> usize;
    fn contains(it: &Range, pos: impl Into<Pos>) -> bool;
    fn cost(it: &Range, pos: impl Into<Pos>) -> Option<Cost>;
    fn path_to(it: &Range, pos: impl Into<Pos>) -> Option<Path>;
    fn threat(it: &Range) -> Option<&[Pos]>;
    fn attack_from(it: &Range, grid: &Grid, target: impl Into<Pos>) -> Result<Vec<Pos>>;
    fn outline(it: &Range, cell: (f64, f64)) -> Vec<Vec<(f64, f64)>>;
}

methods! {
    RouteQuery:
    fn new(from: impl Into<Pos>, to: impl Into<Goal>, budget: impl Into<f64>) -> RouteQuery;
}

methods! {
    Route:
    fn status(it: &Route) -> Status;
    fn is_found(it: &Route) -> bool;
    fn turns(it: &Route) -> usize;
    fn stops(it: &Route) -> &[Pos];
    fn cells(it: &Route) -> &[Pos];
    fn cost(it: &Route) -> Option<Cost>;
    fn last_turn(it: &Route) -> Option<Cost>;
}

methods! {
    FieldQuery:
    fn new(to: impl Into<Goal>) -> FieldQuery;
    fn values(it: FieldQuery, values: impl IntoIterator<Item: Into<f64>>) -> FieldQuery;
}

methods! {
    Field:
    fn status(it: &Field) -> Status;
    fn width(it: &Field) -> u32;
    fn height(it: &Field) -> u32;
    fn cost(it: &Field, pos: impl Into<Pos>) -> Option<Cost>;
    fn costs(it: &Field) -> impl ExactSizeIterator<Item = Option<Cost>> + '_;
    fn next(it: &Field, pos: impl Into<Pos>) -> Option<Pos>;
    fn flight(it: &Field, boldness: f64) -> Result<Field>;
}

methods! {
    ChaseQuery:
    fn new(target: impl Into<Goal>) -> ChaseQuery;
}

methods! {
    Pursuit:
    fn new(from: impl Into<Pos>) -> Pursuit;
    fn no_reverse(it: Pursuit, no_reverse: bool) -> Pursuit;
    fn at(it: &Pursuit) -> Pos;
    fn place(it: &mut Pursuit, pos: impl Into<Pos>);
    fn route(it: &Pursuit) -> Vec<Score>;
    fn tick(it: &mut Pursuit, grid: &Grid, target: impl Into<ChaseQuery>) -> Result<Tick>;
    fn chase(
        it: &mut Pursuit, grid: &Grid, targets: impl IntoIterator<Item: Into<ChaseQuery>, IntoIter: Clone>
    ) -> Result<Vec<Tick>>;
}

methods! {
    TickStatus:
    fn as_str(it: TickStatus) -> &'static str;
}

const _: Pos = Pos::new(0, 0);
const _: fn(i32, i32) -> Pos = Pos::new;

macro_rules! every_query {
    ($($query:ty),*) => {$(
        methods! {
            $query:
            fn profile(it: $query, profile: ProfileId) -> $query;
            fn blocked(it: $query, cells: impl IntoIterator<Item: Into<Pos>>) -> $query;
            fn enemies(it: $query, cells: impl IntoIterator<Item: Into<Pos>>) -> $query;
            fn allies(it: $query, cells: impl IntoIterator<Item: Into<Pos>>) -> $query;
            fn extra(
                it: $query, cells: impl IntoIterator<Item = (impl Into<Pos>, impl Into<f64>)>
            ) -> $query;
            fn sight(it: $query, sight: bool) -> $query;
        }
    )*};
}
every_query!(PathQuery, RangeQuery, RouteQuery, FieldQuery, ChaseQuery);

macro_rules! every_turn_query {
    ($($query:ty),*) => {$(
        methods! {
            $query:
            fn zoc(it: $query, zoc: bool) -> $query;
            fn spend(it: $query, spend: Spend) -> $query;
        }
    )*};
}
every_turn_query!(RangeQuery, RouteQuery);
