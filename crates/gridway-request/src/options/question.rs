//! The options of questions. None of them changes the grid.

use gridway::{
    AnyAngleQuery, ChaseQuery, CheapestQuery, DistancesQuery, Facing, Fence, FieldQuery, Goal,
    Link, PathQuery, ProfileId, Pursuit, RangeQuery, RouteQuery, ViewQuery, WalkQuery,
};

use crate::choices::{FACING, SPEND, TIES};
use crate::kind::Kind::{self, CellNumbers, Cells, Choice, Flag, Number, Numbers, Text};
use crate::kind::Span;

options! { QUESTION;
    /// Arrive anywhere this many open-ground steps from a goal, which may itself be closed.
    within: Kind::REACH, for Goal, DistancesQuery, CheapestQuery => |goal, it| goal.within(it.reach());
    /// Give up past this cost.
    max_cost: Kind::COST, for Goal, AnyAngleQuery, DistancesQuery, CheapestQuery
        => |goal, it| goal.max_cost(it.number());
    /// With no path, go as near to a goal as possible; the status is then `partial`. Not for a field.
    nearest: Flag, for Goal => |goal, it| goal.nearest(it.flag());
    /// The way that the unit faces at the start. Without it, the first step's direction is free.
    facing: Choice(&FACING), for PathQuery, RangeQuery, RouteQuery, ChaseQuery,
        DistancesQuery, CheapestQuery, WalkQuery => |query, it| query.facing(it.parse::<Facing>()?);
    /// The way that the unit must face at the goal. It rotates there at the usual cost.
    arrive_facing: Choice(&FACING), for PathQuery, RouteQuery, FieldQuery, ChaseQuery,
        DistancesQuery, CheapestQuery => |query, it| query.arrive_facing(it.parse::<Facing>()?);
    /// Where diagonals alternate, how many the unit has already taken this turn.
    diagonals_taken: Kind::COUNT, for PathQuery, RangeQuery, RouteQuery, FieldQuery, ChaseQuery,
        DistancesQuery, CheapestQuery, WalkQuery => |query, it| query.diagonals_taken(it.count());
    /// Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
    ties: Choice(&TIES), for PathQuery, RangeQuery, RouteQuery, ChaseQuery,
        CheapestQuery => |query, it| query.ties(it.parse()?);
    /// Also give waypoints, for a unit that moves freely.
    smooth: Flag, for PathQuery => |query, it| query.smooth(it.flag());
    /// How far the unit's square body reaches from its centre. A path's waypoints then keep that far
    /// from closed cells and fences.
    radius: Number(Span(0.0, f64::INFINITY)), for PathQuery, AnyAngleQuery => |query, it| query.radius(it.number());
    /// Zone of control: entering a cell one step from an enemy ends the move.
    zoc: Flag, for RangeQuery, RouteQuery => |query, it| query.zoc(it.flag());
    /// What a step needs of the budget; by default its whole price.
    spend: Choice(&SPEND), for RangeQuery, RouteQuery => |query, it| query.spend(it.parse()?);
    /// Also give the threat: every cell this many open-ground steps from a cell of the range.
    attack: Kind::REACH, for RangeQuery => |query, it| query.attack(it.reach());
    /// A starting cost for each goal, in the goals' order, so that some attract more than others.
    values: Numbers, for FieldQuery => |query, it| query.values(it.numbers().iter().copied());
    /// The chaser turns back only at a dead end.
    no_reverse: Flag, for Pursuit => |chaser, it| chaser.no_reverse(it.flag());

    /// The profile that moves; by default the grid's own.
    profile: Kind::Profile, for ProfileId, PathQuery, RangeQuery, RouteQuery, FieldQuery, ChaseQuery,
        ViewQuery, AnyAngleQuery,
        DistancesQuery, CheapestQuery, WalkQuery => |query, it| query.profile(ProfileId::from_index(it.count()));
    /// Closed cells. Those under the unit's starting place are ignored.
    blocked: Cells, for PathQuery, RangeQuery, RouteQuery, FieldQuery, ChaseQuery, AnyAngleQuery,
        DistancesQuery, CheapestQuery, WalkQuery => |query, it| query.blocked(it.cells());
    /// Closed cells that also exert a zone of control.
    enemies: Cells, for PathQuery, RangeQuery, RouteQuery, FieldQuery, ChaseQuery, AnyAngleQuery,
        DistancesQuery, CheapestQuery, WalkQuery => |query, it| query.enemies(it.cells());
    /// Cells that the unit may pass through and may not stop on.
    allies: Cells, for PathQuery, RangeQuery, RouteQuery, FieldQuery, ChaseQuery,
        DistancesQuery, CheapestQuery, WalkQuery => |query, it| query.allies(it.cells());
    /// Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    extra: CellNumbers, for PathQuery, RangeQuery, RouteQuery, FieldQuery, ChaseQuery,
        DistancesQuery, CheapestQuery, WalkQuery => |query, it| query.extra(it.cell_numbers().iter().copied());
    /// `within`, `attack` and `zoc` reach only cells in line of sight.
    sight: Flag, for PathQuery, RangeQuery, RouteQuery, FieldQuery, ChaseQuery,
        DistancesQuery, CheapestQuery, WalkQuery => |query, it| query.sight(it.flag());

    /// Any name, which a profile may `ignore`.
    kind: Text, for Fence, Link => |barrier, it| barrier.kind(it.text());
    /// What a straight step pays to cross it: a river, a low wall. Without it, none can.
    cost: Number(Span(0.0, 1000.0)), for Fence => |fence, it| fence.cost(it.number());
    /// It stops feet and not sight: a window, a railing.
    clear: Flag, for Fence => |fence, it| fence.clear(it.flag());
}

/// Lets a call that needs only to know who moves take `profile`, as a query does.
trait Mover {
    fn profile(self, id: ProfileId) -> Self;
}

impl Mover for ProfileId {
    fn profile(self, id: ProfileId) -> Self {
        id
    }
}
