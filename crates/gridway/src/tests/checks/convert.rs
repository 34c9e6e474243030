//! Turns the reference's plain data into the engine's types, and the engine's answers back.

use super::super::reference::{Barrier, Cell, Unit, World};
use super::Scene;
use crate::{
    ChaseQuery, Cost, Fence, FieldQuery, Goal, Grid, Moves, PathQuery, Profile, RangeQuery,
    RouteQuery, Terrain, Transition,
};

pub fn terrain(terrain: char) -> crate::Result<Terrain> {
    terrain.to_digit(10).map_or(Ok(terrain.into()), |price| Terrain::from_price(price.into()))
}

pub fn grid(world: &World, unit: &Unit) -> crate::Result<Grid> {
    let terrains = world
        .cells()
        .map(|cell| terrain(world.terrain(cell)))
        .collect::<crate::Result<Vec<_>>>()?;
    let builder = Grid::builder().layout(world.layout).wrap(world.wrap).origin(world.origin);
    let builder = builder
        .floors(world.floors as u32)
        .elevation(world.cells().map(|cell| world.elevation(cell)));
    builder.profile(profile(world, unit)).from_terrain(world.width() as u32, terrains)
}

pub fn fence(from: Cell, to: Cell, Barrier { kind, cost, clear }: Barrier) -> Fence {
    cost.into_iter()
        .fold(kind.into_iter().fold(Fence::new(from, to), Fence::kind), Fence::cost)
        .clear(clear)
}

pub fn priced(profile: Profile, (&terrain, &price): (&char, &Option<f64>)) -> Profile {
    match price {
        Some(0.0) => profile.free(terrain),
        Some(price) => profile.cost(terrain, price),
        None => profile.wall(terrain),
    }
}

pub fn profile(world: &World, unit: &Unit) -> Profile {
    let mut profile =
        unit.prices.iter().fold(Profile::new(), priced).ignore(unit.ignore.iter().copied());
    if !world.is_hex() {
        profile = profile.moves(if unit.eight { Moves::Eight } else { Moves::Four });
    }
    if let Some(opaque) = &unit.opaque {
        profile = profile.opaque(opaque);
    }
    let transition = |&(from, to, price): &(char, char, Option<f64>)| match price {
        Some(0.0) => Transition::free(from, to),
        Some(price) => Transition::new(from, to, price),
        None => Transition::wall(from, to),
    };
    let limit = |limit: Option<i32>| limit.map_or(60_000, |most| most as u32);
    (unit.diagonal.into_iter().fold(profile.alternating(), Profile::diagonal))
        .corners(unit.corners)
        .slip(unit.slip)
        .size_xy(unit.size[0] as u32, unit.size[1] as u32)
        .stairs(&unit.stairs)
        .climb(limit(unit.climb))
        .drop(limit(unit.drop))
        .uphill(unit.uphill)
        .downhill(unit.downhill)
        .transitions(unit.transitions.iter().map(transition))
        .rotation(unit.rotation)
        .max_rotation(unit.max_rotation.map_or(4, |most| most as u32))
}

pub fn units(cost: Option<Cost>) -> Option<u64> {
    cost.map(Cost::units)
}

/// Adds the options that every kind of query has, and the facings that this one does.
macro_rules! among_crowd {
    ($scene:expr, $query:expr, $($facing:ident),*) => {{
        let crowd = &$scene.ask.crowd;
        let query = $query.diagonals_taken(crowd.diagonals_taken);
        $(let query = crowd.$facing.into_iter().fold(query, |query, facing| query.$facing(facing));)*
        let query =
            query.profile($scene.profile).sight(crowd.sight).extra(crowd.extra.iter().copied());
        query.blocked(&crowd.blocked).enemies(&crowd.enemies).allies(&crowd.allies)
    }};
}

impl Scene<'_> {
    fn goal(&self, nearest: bool) -> Goal {
        let goal = Goal::any(&self.ask.goals).within(self.ask.within).nearest(nearest);
        self.ask.max_cost.into_iter().fold(goal, Goal::max_cost)
    }

    pub fn path_query(&self) -> PathQuery {
        among_crowd!(
            self,
            PathQuery::new(self.ask.from, self.goal(self.ask.nearest)),
            facing,
            arrive_facing
        )
    }

    pub fn range_query(&self) -> RangeQuery {
        let query = RangeQuery::new(self.ask.from, self.ask.budget);
        among_crowd!(self, query.zoc(self.ask.zoc).spend(self.ask.spend), facing)
    }

    pub fn route_query(&self) -> RouteQuery {
        let query = RouteQuery::new(self.ask.from, self.goal(self.ask.nearest), self.ask.budget);
        among_crowd!(self, query.zoc(self.ask.zoc).spend(self.ask.spend), facing, arrive_facing)
    }

    pub fn field_query(&self) -> FieldQuery {
        let query = among_crowd!(self, FieldQuery::new(self.goal(false)), arrive_facing);
        if self.ask.values.is_empty() {
            query
        } else {
            query.values(self.ask.values.iter().copied())
        }
    }

    pub fn chase_query(&self) -> ChaseQuery {
        among_crowd!(self, ChaseQuery::new(self.goal(self.ask.nearest)), facing, arrive_facing)
    }
}
