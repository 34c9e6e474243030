//! The sets of words that options take and answers give.

choices! {
    /// The shape of the cells: squares; or hexagons or staggered diamonds, with odd or even rows
    /// shifted right (`-r`) or columns shifted down (`-q`).
    LAYOUT = Layout [
        "square", "odd-r", "even-r", "odd-q", "even-q",
        "staggered-odd-r", "staggered-even-r", "staggered-odd-q", "staggered-even-q",
    ];
    /// Which opposite edges of the map join.
    WRAP = Wrap ["none", "x", "y", "both"];
    /// The steps that a unit takes on squares.
    MOVES = Moves ["4", "8"];
    /// How many directions a step can take.
    DIRECTIONS = Directions ["4", "6", "8"];
    /// A diagonal step needs both of its detours open, one open, or one free of fences.
    CORNERS = Corners ["avoid", "cut", "squeeze"];
    /// A step needs its whole price; the same but for a turn's first step; or any budget left.
    SPEND = Spend ["exact", "first-step", "any-left"];
    /// Whether a question found a way, and if not, why. `partial` needs the option `nearest`.
    STATUS = Status ["found", "partial", "goal-blocked", "unreachable", "over-budget"];
    /// Whether a chaser moved, caught its quarry, or why neither.
    TICK_STATUS = TickStatus [
        "moved", "caught", "partial", "goal-blocked", "unreachable", "over-budget",
    ];
    /// Whether a field has a goal to lead to.
    FIELD_STATUS = FieldStatus ["ok", "goal-blocked"];
    /// How a sliced search stands. A stale one was overtaken by an edit; start a new one.
    SEARCH_STATUS = SearchStatus ["running", "done", "stale"];
    /// A search put a cell on its open list, or expanded it.
    EVENT_KIND = EventKind ["opened", "closed"];
    /// Whether a plan was found, was proved impossible, or took more work than was allowed.
    PLAN_STATUS = PlanStatus ["found", "unreachable", "gave-up"];
    /// How a unit of a crowd fares. `settled` is beside a goal that another has taken, `blocked` is
    /// long held up by other units, and the last two say why it has no path.
    UNIT_STATUS = UnitStatus [
        "idle", "moving", "waiting", "arrived", "settled", "held", "blocked", "goal-blocked",
        "unreachable",
    ];
    /// Of the cheapest paths: one of long straight runs, one with the fewest bends, or one that
    /// hugs the taut line.
    TIES = Ties ["runs", "bends", "line"];
    /// What one of many edits changes.
    EDIT_OP = EditOp ["set", "fence", "link"];
    /// The parts of a path that are worked out only on request.
    PATH_PART = PathPart ["costs", "turning_points", "steps", "facing", "goal"];
    /// The parts of a route that are worked out only on request.
    ROUTE_PART = RoutePart ["steps", "facings"];
    /// The way that a unit looks, as on the screen: north is up.
    FACING = Facing ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
    /// How a path gets from one cell to the next.
    STEP_TYPE = StepType ["walk", "link", "stairs"];
}
