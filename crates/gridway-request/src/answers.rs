//! Every type of answer, declared once with its parts.

use gridway::{
    AnyAnglePath, Assignment, CrowdPlan, CrowdRun, Event, Facing, Fence, Link, Path, Pos, Route,
    Rules, Score, Step, Tick, Trace, UnitState, Walk,
};

use crate::calls::Source;
use crate::choices::{
    CORNERS, DIRECTIONS, EVENT_KIND, FACING, PATH_PART, PLAN_STATUS, ROUTE_PART, STATUS, STEP_TYPE,
    TICK_STATUS, UNIT_STATUS,
};
use crate::kind::Kind::{
    self, Cell, Cells, Choice, Flag, List, Maybe, Numbers, Object, Optional, Text,
};
use crate::object::Class;
use crate::value::Value;

answers! { PLAIN;
    /// A cheapest path, or the reason that there is none.
    PATH = Path(path: Path) include PATH_PART {
        /// Whether a path was found, and if not, why.
        status: Choice(&STATUS) => path.status().as_str();
        /// The whole cost, if there is a path.
        cost: Maybe(&Kind::NUMBER) => path.cost();
        /// Every cell, start and end included; empty with no path.
        cells: Cells => path.cells();
        /// With `smooth`, the few cells that a freely moving unit steers for.
        waypoints: Optional(&Cells) => path.waypoints();
        /// The cost so far at each cell.
        costs: Numbers => path.costs();
        /// The ends, and the cells where the direction changes.
        turning_points: Cells => path.turning_points();
        /// How each step is taken.
        steps: List(&Object(&STEP)) => STEP.list(path.steps());
        /// The way that the unit faces at the end. It is given unasked wherever facing has rules.
        facing: Maybe(&Choice(&FACING)) => path.facing().map(Facing::as_str);
        /// Which of the listed goals it reached, as its index.
        goal: Maybe(&Kind::COUNT) => path.goal();
    }

    /// A journey in the fewest turns, or the reason that there is none.
    ROUTE = Route(route: Route) include ROUTE_PART {
        /// As for a path. `over-budget` also means that these turns cannot follow any path.
        status: Choice(&STATUS) => route.status().as_str();
        /// How many turns the journey takes.
        turns: Kind::COUNT => route.turns();
        /// Where each turn ends.
        stops: Cells => route.stops();
        /// Every cell, start and end included; empty with no route.
        cells: Cells => route.cells();
        /// The cost of the whole journey, if there is one.
        cost: Maybe(&Kind::NUMBER) => route.cost();
        /// What the last turn spends, if there is a route.
        last_turn: Maybe(&Kind::NUMBER) => route.last_turn();
        /// How each step is taken.
        steps: List(&Object(&STEP)) => STEP.list(route.steps().to_vec());
        /// The way that the unit faces at each stop. It is given unasked wherever facing has rules.
        facings: List(&Maybe(&Choice(&FACING)))
            => Value::list(route.facings().iter().map(|facing| facing.map(Facing::as_str)));
    }

    /// How a path gets from one cell to the next.
    STEP = Step(step: Step) {
        /// By walking, by a link or by stairs.
        type: Choice(&STEP_TYPE) => step.kind.as_str();
        /// The kind of the link that it takes or of the fence that it crosses, if that has one.
        kind: Optional(&Text) => step.via.clone();
        /// The way that the unit faces afterwards, once it has a facing.
        facing: Optional(&Choice(&FACING)) => step.facing.map(Facing::as_str);
    }

    /// What a chaser did in one tick.
    TICK = Tick(tick: Tick) {
        /// Where it now stands.
        at: Cell => tick.at;
        /// Whether it moved, caught its quarry, or why neither.
        status: Choice(&TICK_STATUS) => tick.status.as_str();
        /// The way that it now faces, wherever facing has rules.
        facing: Optional(&Choice(&FACING)) => tick.facing.map(Facing::as_str);
    }

    /// A cell as A* sees it.
    SCORE = Score(score: Score) {
        /// The cell.
        at: Cell => score.at;
        /// The cost so far.
        g: Kind::NUMBER => score.g;
        /// The estimate of what is left.
        h: Kind::NUMBER => score.h;
        /// Their sum.
        f: Kind::NUMBER => score.f;
    }

    /// One step of a watched search.
    EVENT = Event(event: (bool, Score)) {
        /// What was done to the cell.
        kind: Choice(&EVENT_KIND) => EVENT_KIND.words[usize::from(event.0)];
        /// The cell, with its g, h and f.
        score: Object(&SCORE) => SCORE.of(event.1);
    }

    /// All that a search did, and its answer.
    TRACE = Trace(trace: Watched) {
        /// The search's steps, in order.
        events: List(&Object(&EVENT)) => EVENT.list(trace.events());
        /// Its answer.
        path: Object(&PATH) => trace.path.clone();
    }

    /// The shortest line of straight pieces between two points, or the reason that there is none.
    ANY_ANGLE_PATH = AnyAnglePath(path: AnyAnglePath) {
        /// Whether there is one, and if not, why.
        status: Choice(&STATUS) => path.status().as_str();
        /// Its length in cells, if there is one.
        length: Maybe(&Kind::NUMBER) => path.length();
        /// Its ends and its bends; empty if there is none.
        points: List(&Kind::FloorPoint) => Value::list(path.points().iter().copied());
    }

    /// How much of a path can still be walked.
    WALK = Walk(walk: Walk) {
        /// Whether all of it can.
        walkable: Flag => walk.is_walkable();
        /// If not, the index of the cell from which the next step fails.
        blocked_at: Maybe(&Kind::COUNT) => walk.blocked_at();
        /// The cost of the part that can be walked.
        cost: Kind::NUMBER => walk.cost();
    }

    /// Which goal each start takes.
    ASSIGNMENT = Assignment(assignment: Assignment) {
        /// For each start, its goal's index, if it has one.
        goals: List(&Maybe(&Kind::COUNT)) => Value::list(assignment.goals().iter().copied());
        /// The cost of all their paths together.
        cost: Kind::NUMBER => assignment.cost();
    }

    /// One of a set's cheapest goals.
    REACHED = Reached(reached: (Pos, crate::Object)) {
        /// The goal.
        goal: Cell => reached.0;
        /// The path to it.
        path: Object(&PATH) => reached.1.clone();
    }

    /// Paths on which no two units ever collide, or the reason that there are none.
    CROWD_PLAN = CrowdPlan(plan: CrowdPlan) {
        /// Whether there is a plan, and if not, why.
        status: Choice(&PLAN_STATUS) => plan.status().as_str();
        /// Each unit's cell at each tick. A unit stays at its path's last cell.
        paths: List(&Cells) => Value::list(plan.paths().iter().cloned());
        /// The sum of the ticks at which the units arrive.
        cost: Kind::COUNT => plan.cost();
        /// What that sum would be if each unit were alone.
        lower_bound: Kind::COUNT => plan.lower_bound();
    }

    /// What a live crowd did over some ticks.
    CROWD_RUN = CrowdRun(run: CrowdRun) {
        /// Each unit's cell at each tick.
        paths: List(&Cells) => Value::list(run.paths().iter().cloned());
        /// How many goals were visited.
        arrivals: Kind::COUNT => run.arrivals();
        /// How each unit fared at the end.
        statuses: List(&Choice(&UNIT_STATUS))
            => Value::list(run.statuses().iter().map(|status| status.as_str()));
    }

    /// One unit of a crowd.
    UNIT_STATE = UnitState(unit: UnitState) {
        /// Its number.
        id: Kind::COUNT => unit.id.index();
        /// Where it stands.
        at: Cell => unit.at;
        /// Where it stood before its last step.
        from: Cell => unit.from;
        /// The ticks until it may step again.
        rest: Kind::COUNT => unit.rest;
        /// How it fares.
        status: Choice(&UNIT_STATUS) => unit.status.as_str();
    }

    /// A forbidden step.
    FENCE = Fence(fence: Fence) {
        /// The cell that may not be left this way.
        from: Cell => fence.from;
        /// The cell that may not be entered this way.
        to: Cell => fence.to;
        /// The name by which a profile may ignore it.
        kind: Maybe(&Text) => fence.kind.clone();
        /// What a straight step pays to cross it, if one can.
        cost: Maybe(&Kind::NUMBER) => fence.cost;
        /// Whether it stops feet and not sight.
        clear: Flag => fence.clear;
    }

    /// An extra one-way step.
    LINK = Link(link: Link) {
        /// Where it starts.
        from: Cell => link.from;
        /// Where it ends.
        to: Cell => link.to;
        /// Its whole cost.
        cost: Kind::NUMBER => link.cost;
        /// The name by which a profile may ignore it.
        kind: Maybe(&Text) => link.kind.clone();
    }

    /// The rules that a profile ends up with, defaults included.
    RULES = Rules(rules: Rules) {
        /// How many directions a step can take.
        moves: Choice(&DIRECTIONS) => rules.moves;
        /// A diagonal step's length, as rounded.
        diagonal: Kind::NUMBER => rules.diagonal;
        /// What a diagonal step needs of its detours.
        corners: Choice(&CORNERS) => rules.corners.as_str();
        /// Whether only walls count as corners.
        slip: Flag => rules.slip;
        /// The longer side of the place that the unit covers.
        size: Kind::COUNT => rules.size;
        /// The place's width and height, if they differ.
        sides: Optional(&Kind::PAIR) => (rules.width != rules.height).then_some((rules.width, rules.height));
        /// True if diagonals count 1, 2, 1, 2 and so on.
        alternating: Optional(&Flag) => rules.alternating.then_some(true);
        /// The most elevation that one step may gain, if there is a limit.
        climb: Optional(&Kind::COUNT) => rules.climb;
        /// The most elevation that one step may lose, if there is a limit.
        drop: Optional(&Kind::COUNT) => rules.drop;
        /// The cost of each unit of elevation gained, if any.
        uphill: Optional(&Kind::NUMBER) => (rules.uphill > 0.0).then_some(rules.uphill);
        /// The cost of each unit of elevation lost, if any.
        downhill: Optional(&Kind::NUMBER) => (rules.downhill > 0.0).then_some(rules.downhill);
        /// The height of its eye, if sight heeds elevation.
        eye: Optional(&Kind::NUMBER) => rules.eye;
        /// The cost of each notch of rotation, if any.
        rotation: Optional(&Kind::NUMBER) => (rules.rotation > 0.0).then_some(rules.rotation);
        /// The most notches for one step, if there is a limit.
        max_rotation: Optional(&Kind::COUNT) => rules.max_rotation;
    }

    /// What a map's file says beside its cells.
    SOURCE = Source(source: Source) {
        /// The file's format.
        format: Text => source.format.clone();
        /// The rule that read the walls, in words.
        wall_rule: Text => source.wall_rule.clone();
        /// One cell's width and height in pixels, for a format that has them.
        tile_size: Maybe(&Kind::PAIR) => source.tile_size;
        /// The editor's coordinates of the top left cell.
        origin: Kind::PAIR => source.origin;
        /// Where a text map has its one `S`.
        start: Maybe(&Cell) => source.start;
        /// Where a text map has its one `G`.
        goal: Maybe(&Cell) => source.goal;
        /// What was ignored and could matter.
        warnings: List(&Text) => Value::list(source.warnings.clone());
        /// Turns the editor's pixels into cells and back.
        placement: Object(&PLACEMENT) => PLACEMENT.of(source.placement);
    }
}

kept! { KEPT;
    /// Every cell where a unit may end its turn. Later edits to the grid do not change it.
    RANGE = Range;
    /// For every cell, the cost to the cheapest goal and the next step. Later edits to the grid do
    /// not change it.
    FIELD = Field;
    /// A chaser that takes one step a tick along a cheapest path. It keeps its route unless another
    /// is strictly cheaper, and follows edits to the grid.
    PURSUIT = Pursuit;
    /// A path search that does a bounded amount of work in each call.
    SEARCH = Search;
    /// The work of preparing a profile, to be done in slices.
    PREPARATION = Preparation;
    /// A line through points, to be followed by distance.
    TRACK = Track;
    /// Goals that are kept from one question to the next.
    GOAL_SET = GoalSet;
    /// Units that all move at each tick, and never collide. The grid may be edited between ticks.
    CROWD = Crowd;
    /// Where a map's cells lie in its editor's picture, isometric ones too.
    PLACEMENT = Placement;
}

/// Every type of answer.
pub fn all() -> impl Iterator<Item = &'static Class> {
    PLAIN.iter().chain(KEPT).copied()
}

/// A trace, and its path with the parts that were asked for.
pub struct Watched {
    pub trace: Trace,
    pub path: crate::Object,
}

impl Watched {
    /// For each event, whether it closed its cell, and the cell's score.
    pub fn events(&self) -> impl Iterator<Item = (bool, Score)> {
        self.trace.events().iter().filter_map(|event| match *event {
            Event::Opened(score) => Some((false, score)),
            Event::Closed(score) => Some((true, score)),
            _ => None,
        })
    }
}
