//! Floors, elevation, facing, edits of many cells, and saving.

use std::fmt::Debug;

use gridway::*;

use crate::Plain;

const _: u32 = MAX_FLOORS;
const _: ErrorKind = ErrorKind::OutOfMemory;
const _: [StepKind; 3] = [StepKind::Walk, StepKind::Link, StepKind::Stairs];
const _: [Layout; 4] = {
    use Layout::*;
    [StaggeredOddR, StaggeredEvenR, StaggeredOddQ, StaggeredEvenQ]
};
const _: [Facing; 8] = {
    use Facing::*;
    [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
};

traits!([Edit, Transition, Step, Facing, StepKind]: Plain + Clone + Debug + PartialEq);
traits!([Facing, StepKind]: Copy + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr);
traits!([Pos]: From<(i32, i32, i32)> + From<(u32, u32, u32)> + From<(usize, usize, usize)> + From<[i32; 3]>);

fields! {
    Pos { z: i32 }
    Fence { cost: Option<f64>, clear: bool }
    Step { kind: StepKind, via: Option<String>, facing: Option<Facing> }
    Tick { facing: Option<Facing> }
    Rules {
        alternating: bool, width: u32, height: u32, climb: Option<u32>, drop: Option<u32>,
        uphill: f64, downhill: f64, eye: Option<f64>, rotation: f64, max_rotation: Option<u32>
    }
}

methods! { Pos: fn on_floor(it: Pos, z: i32) -> Pos; }
methods! { Layout: fn is_staggered(it: Layout) -> bool; }
methods! { Fence:
    fn cost(it: Fence, cost: impl Into<f64>) -> Fence;
    fn clear(it: Fence, clear: bool) -> Fence;
}
methods! { Transition:
    fn new(from: impl Into<Terrain>, to: impl Into<Terrain>, price: impl Into<f64>) -> Transition;
    fn free(from: impl Into<Terrain>, to: impl Into<Terrain>) -> Transition;
    fn wall(from: impl Into<Terrain>, to: impl Into<Terrain>) -> Transition;
}
methods! { Profile:
    fn free(it: Profile, terrain: impl Into<Terrain>) -> Profile;
    fn other_free(it: Profile) -> Profile;
    fn alternating(it: Profile) -> Profile;
    fn size_xy(it: Profile, width: u32, height: u32) -> Profile;
    fn stairs(it: Profile, terrains: impl IntoIterator<Item: Into<Terrain>>) -> Profile;
    fn climb(it: Profile, most: u32) -> Profile;
    fn drop(it: Profile, most: u32) -> Profile;
    fn uphill(it: Profile, cost: impl Into<f64>) -> Profile;
    fn downhill(it: Profile, cost: impl Into<f64>) -> Profile;
    fn transitions(it: Profile, list: impl IntoIterator<Item = Transition>) -> Profile;
    fn eye(it: Profile, height: impl Into<f64>) -> Profile;
    fn rotation(it: Profile, cost: impl Into<f64>) -> Profile;
    fn max_rotation(it: Profile, notches: u32) -> Profile;
}
methods! { GridBuilder:
    fn origin(it: GridBuilder, origin: impl Into<Pos>) -> GridBuilder;
    fn floors(it: GridBuilder, floors: u32) -> GridBuilder;
    fn elevation(it: GridBuilder, all: impl IntoIterator<Item: Into<i32>>) -> GridBuilder;
}
methods! { Edit:
    fn terrain(pos: impl Into<Pos>, terrain: impl Into<Terrain>) -> Edit;
    fn price(pos: impl Into<Pos>, price: impl Into<f64>) -> Edit;
    fn elevation(pos: impl Into<Pos>, elevation: i32) -> Edit;
    fn surcharge(pos: impl Into<Pos>, more: impl Into<f64>) -> Edit;
    fn add_fence(fence: Fence) -> Edit;
    fn remove_fence(from: impl Into<Pos>, to: impl Into<Pos>) -> Edit;
    fn add_link(link: Link) -> Edit;
    fn remove_link(from: impl Into<Pos>, to: impl Into<Pos>) -> Edit;
    fn over(it: Edit, width: u32, height: u32) -> Edit;
}
methods! { Grid:
    fn floors(it: &Grid) -> u32;
    fn origin(it: &Grid) -> Pos;
    fn elevation(it: &Grid, pos: impl Into<Pos>) -> Result<i32>;
    fn surcharge(it: &Grid, pos: impl Into<Pos>) -> Result<f64>;
    fn set_elevation(it: &mut Grid, pos: impl Into<Pos>, elevation: i32) -> Result<()>;
    fn set_surcharge(it: &mut Grid, pos: impl Into<Pos>, more: impl Into<f64>) -> Result<()>;
    fn edit(it: &mut Grid, edits: impl IntoIterator<Item = Edit>) -> Result<()>;
    fn resize(it: &mut Grid, origin: impl Into<Pos>, width: u32, height: u32, fill: impl Into<Terrain>) -> Result<()>;
    fn name_profile(it: &mut Grid, id: ProfileId, name: impl Into<String>) -> Result<()>;
    fn profile_named(it: &Grid, name: &str) -> Option<ProfileId>;
    fn profile_names(it: &Grid) -> impl ExactSizeIterator<Item = (&str, ProfileId)>;
    fn to_bytes(it: &Grid) -> Result<Vec<u8>>;
    fn to_bytes_unprepared(it: &Grid) -> Result<Vec<u8>>;
    fn from_bytes(bytes: &[u8]) -> Result<Grid>;
    fn is_saved(bytes: &[u8]) -> bool;
}
methods! { PathQuery:
    fn facing(it: PathQuery, value: Facing) -> PathQuery;
    fn arrive_facing(it: PathQuery, value: Facing) -> PathQuery;
    fn diagonals_taken(it: PathQuery, value: u32) -> PathQuery;
}
methods! { RouteQuery:
    fn facing(it: RouteQuery, value: Facing) -> RouteQuery;
    fn arrive_facing(it: RouteQuery, value: Facing) -> RouteQuery;
    fn diagonals_taken(it: RouteQuery, value: u32) -> RouteQuery;
}
methods! { ChaseQuery:
    fn facing(it: ChaseQuery, value: Facing) -> ChaseQuery;
    fn arrive_facing(it: ChaseQuery, value: Facing) -> ChaseQuery;
    fn diagonals_taken(it: ChaseQuery, value: u32) -> ChaseQuery;
}
methods! { RangeQuery:
    fn facing(it: RangeQuery, value: Facing) -> RangeQuery;
    fn diagonals_taken(it: RangeQuery, value: u32) -> RangeQuery;
}
methods! { FieldQuery:
    fn arrive_facing(it: FieldQuery, value: Facing) -> FieldQuery;
    fn diagonals_taken(it: FieldQuery, value: u32) -> FieldQuery;
}
methods! { Path:
    fn steps(it: &Path) -> Vec<Step>;
    fn facing(it: &Path) -> Option<Facing>;
}
methods! { Range:
    fn facing(it: &Range, pos: impl Into<Pos>) -> Option<Facing>;
    fn outline_on(it: &Range, floor: i32, cell: (f64, f64)) -> Vec<Vec<(f64, f64)>>;
}
methods! { Route:
    fn steps(it: &Route) -> &[Step];
    fn facings(it: &Route) -> &[Option<Facing>];
}
methods! { Field:
    fn floors(it: &Field) -> u32;
    fn origin(it: &Field) -> Pos;
    fn next_cells(it: &Field) -> impl ExactSizeIterator<Item = Option<Pos>>;
    fn next_for(it: &Field, pos: impl Into<Pos>, facing: Option<Facing>, diagonals_taken: u32) -> Option<Pos>;
}
