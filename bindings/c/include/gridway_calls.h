// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
/*
 * Every call and option of Gridway, as typed functions over gridway_call. MIT OR Apache-2.0.
 *
 * Options.   A call that takes options takes an array of them, each made by a gw_with_* function.
 *            In C, GW_WITH(a, b) passes them in place. GW_NONE passes none. They borrow your lists.
 * Answers.   An answer that has a member `value` owns memory: release it with gw_free. Its parts,
 *            and the items of its lists, are only views. Read an item with its gw_as_* function.
 * Kept ones. A range, a field, a crowd and their like are handles, each with its gw_*_free.
 * Growth.    The structs here never cross into the library, so a program that was built with this
 *            header runs on any later one. The conventions of gridway.h hold too.
 */

#ifndef GRIDWAY_CALLS_H
#define GRIDWAY_CALLS_H

#include <string.h>

#include "gridway.h"

// A price of nothing.
#define GW_FREE (-HUGE_VAL)
// In place of a diagonal's length: they count 1, 2, 1, 2 and so on.
#define GW_ALTERNATING (-HUGE_VAL)

#define GW_NONE NULL, 0
#define GW_WITH(...) \
    (const GridwayValue[]){__VA_ARGS__}, sizeof((const GridwayValue[]){__VA_ARGS__}) / sizeof(GridwayValue)

// Releases an answer: `gw_free(&path)`.
#define gw_free(answer) gridway_value_free(&(answer)->value)

// A point where a cell is 1 by 1, on floor `z`.
typedef struct { double x, y; int32_t z; } GwPoint;

static inline GridwayValue gw_items(const char *name, uint32_t tag, const void *items, size_t count) {
    GridwayValue value;
    memset(&value, 0, sizeof value);
    value.name = name;
    value.tag = tag;
    value.items = items;
    value.count = count;
    return value;
}

static inline GridwayValue gw_number(const char *name, double number) {
    GridwayValue value = gw_items(name, GRIDWAY_TYPE_NUMBER, NULL, 0);
    value.number = number;
    return value;
}

static inline GridwayValue gw_pair(const char *name, double first, double second, int32_t z) {
    GridwayValue value = gw_number(name, first);
    value.tag = GRIDWAY_TYPE_PAIR;
    value.second = second;
    value.cell.z = z;
    return value;
}

static inline GridwayValue gw_cell(const char *name, GridwayPos cell) {
    GridwayValue value = gw_items(name, GRIDWAY_TYPE_CELL, NULL, 0);
    value.cell = cell;
    return value;
}

// One of a list of edits or units, from its keys: `gw_record(GW_WITH(gw_with_from(a), gw_with_to(b)))`.
static inline GridwayValue gw_record(const GridwayValue *keys, size_t keys_count) {
    return gw_items(NULL, GRIDWAY_TYPE_LIST, keys, keys_count);
}

// As gw_view, but sets the cells that are seen to 1 in a mask that has a byte for each cell.
static inline GridwayCode gw_view_into(const GridwayGrid *grid, const GridwayPos *from, size_t from_count, double radius,
                                       const GridwayValue *options, size_t options_count, uint8_t *mask, size_t mask_count) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_CELLS, from, from_count), gw_number(NULL, radius)};
    const GridwayCall call = {"view", arguments, 2, options, options_count};
    return gridway_view_into(grid, &call, mask, mask_count);
}

// An answer's part by its place, or nothing if the library is older than that part.
static inline GridwayValue gw_part(GridwayValue answer, size_t place) {
    if (place >= answer.count) return gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    return ((const GridwayValue *)answer.items)[place];
}

// Whether an item or a part is there at all.
static inline bool gw_has(GridwayValue value) { return value.tag != GRIDWAY_TYPE_NONE; }

static inline bool gw_as_flag(GridwayValue value) { return value.number != 0; }
static inline double gw_as_number(GridwayValue value) { return value.number; }
static inline int64_t gw_as_whole(GridwayValue value) { return (int64_t)value.number; }
static inline GridwayPos gw_as_cell(GridwayValue value) { return value.cell; }

static inline GridwayCell gw_as_pair(GridwayValue value) {
    GridwayCell pair = {(int32_t)value.number, (int32_t)value.second};
    return pair;
}

static inline GridwayPoint gw_as_point(GridwayValue value) {
    GridwayPoint point = {value.number, value.second};
    return point;
}

static inline GwPoint gw_as_floor_point(GridwayValue value) {
    GwPoint point = {value.number, value.second, value.cell.z};
    return point;
}

#define GW_LIST_OF(List, Item, read) \
    typedef struct { const Item *items; size_t count; GridwayValue value; } List; \
    static inline List read(GridwayValue value) { \
        List list = {(const Item *)value.items, value.count, value}; \
        return list; \
    }

// Its `items` are a string that ends in NUL.
GW_LIST_OF(GwText, char, gw_as_text)
GW_LIST_OF(GwCells, GridwayPos, gw_as_cells)
GW_LIST_OF(GwCellCosts, GridwayPosCost, gw_as_cell_costs)
GW_LIST_OF(GwNumbers, double, gw_as_numbers)
GW_LIST_OF(GwIntegers, int32_t, gw_as_integers)
GW_LIST_OF(GwBytes, uint8_t, gw_as_bytes)
GW_LIST_OF(GwList, GridwayValue, gw_as_list)

// The shape of the cells: squares; or hexagons or staggered diamonds, with odd or even rows shifted
// right (`-r`) or columns shifted down (`-q`).
typedef enum {
    GW_LAYOUT_SQUARE,
    GW_LAYOUT_ODD_R,
    GW_LAYOUT_EVEN_R,
    GW_LAYOUT_ODD_Q,
    GW_LAYOUT_EVEN_Q,
    GW_LAYOUT_STAGGERED_ODD_R,
    GW_LAYOUT_STAGGERED_EVEN_R,
    GW_LAYOUT_STAGGERED_ODD_Q,
    GW_LAYOUT_STAGGERED_EVEN_Q
} GwLayout;
static inline GwLayout gw_as_layout(GridwayValue value) { return (GwLayout)(int)value.number; }

// Which opposite edges of the map join.
typedef enum {
    GW_WRAP_NONE,
    GW_WRAP_X,
    GW_WRAP_Y,
    GW_WRAP_BOTH
} GwWrap;
static inline GwWrap gw_as_wrap(GridwayValue value) { return (GwWrap)(int)value.number; }

// A diagonal step needs both of its detours open, one open, or one free of fences.
typedef enum {
    GW_CORNERS_AVOID,
    GW_CORNERS_CUT,
    GW_CORNERS_SQUEEZE
} GwCorners;
static inline GwCorners gw_as_corners(GridwayValue value) { return (GwCorners)(int)value.number; }

// A step needs its whole price; the same but for a turn's first step; or any budget left.
typedef enum {
    GW_SPEND_EXACT,
    GW_SPEND_FIRST_STEP,
    GW_SPEND_ANY_LEFT
} GwSpend;
static inline GwSpend gw_as_spend(GridwayValue value) { return (GwSpend)(int)value.number; }

// Whether a question found a way, and if not, why. `partial` needs the option `nearest`.
typedef enum {
    GW_STATUS_FOUND,
    GW_STATUS_PARTIAL,
    GW_STATUS_GOAL_BLOCKED,
    GW_STATUS_UNREACHABLE,
    GW_STATUS_OVER_BUDGET
} GwStatus;
static inline GwStatus gw_as_status(GridwayValue value) { return (GwStatus)(int)value.number; }

// Whether a chaser moved, caught its quarry, or why neither.
typedef enum {
    GW_TICK_STATUS_MOVED,
    GW_TICK_STATUS_CAUGHT,
    GW_TICK_STATUS_PARTIAL,
    GW_TICK_STATUS_GOAL_BLOCKED,
    GW_TICK_STATUS_UNREACHABLE,
    GW_TICK_STATUS_OVER_BUDGET
} GwTickStatus;
static inline GwTickStatus gw_as_tick_status(GridwayValue value) { return (GwTickStatus)(int)value.number; }

// Whether a field has a goal to lead to.
typedef enum {
    GW_FIELD_STATUS_OK,
    GW_FIELD_STATUS_GOAL_BLOCKED
} GwFieldStatus;
static inline GwFieldStatus gw_as_field_status(GridwayValue value) { return (GwFieldStatus)(int)value.number; }

// How a sliced search stands. A stale one was overtaken by an edit; start a new one.
typedef enum {
    GW_SEARCH_STATUS_RUNNING,
    GW_SEARCH_STATUS_DONE,
    GW_SEARCH_STATUS_STALE
} GwSearchStatus;
static inline GwSearchStatus gw_as_search_status(GridwayValue value) { return (GwSearchStatus)(int)value.number; }

// A search put a cell on its open list, or expanded it.
typedef enum {
    GW_EVENT_KIND_OPENED,
    GW_EVENT_KIND_CLOSED
} GwEventKind;
static inline GwEventKind gw_as_event_kind(GridwayValue value) { return (GwEventKind)(int)value.number; }

// Whether a plan was found, was proved impossible, or took more work than was allowed.
typedef enum {
    GW_PLAN_STATUS_FOUND,
    GW_PLAN_STATUS_UNREACHABLE,
    GW_PLAN_STATUS_GAVE_UP
} GwPlanStatus;
static inline GwPlanStatus gw_as_plan_status(GridwayValue value) { return (GwPlanStatus)(int)value.number; }

// How a unit of a crowd fares. `settled` is beside a goal that another has taken, `blocked` is long
// held up by other units, and the last two say why it has no path.
typedef enum {
    GW_UNIT_STATUS_IDLE,
    GW_UNIT_STATUS_MOVING,
    GW_UNIT_STATUS_WAITING,
    GW_UNIT_STATUS_ARRIVED,
    GW_UNIT_STATUS_SETTLED,
    GW_UNIT_STATUS_HELD,
    GW_UNIT_STATUS_BLOCKED,
    GW_UNIT_STATUS_GOAL_BLOCKED,
    GW_UNIT_STATUS_UNREACHABLE
} GwUnitStatus;
static inline GwUnitStatus gw_as_unit_status(GridwayValue value) { return (GwUnitStatus)(int)value.number; }

// Of the cheapest paths: one of long straight runs, one with the fewest bends, or one that hugs the
// taut line.
typedef enum {
    GW_TIES_RUNS,
    GW_TIES_BENDS,
    GW_TIES_LINE
} GwTies;
static inline GwTies gw_as_ties(GridwayValue value) { return (GwTies)(int)value.number; }

// What one of many edits changes.
typedef enum {
    GW_EDIT_OP_SET,
    GW_EDIT_OP_FENCE,
    GW_EDIT_OP_LINK
} GwEditOp;
static inline GwEditOp gw_as_edit_op(GridwayValue value) { return (GwEditOp)(int)value.number; }

// The parts of a path that are worked out only on request.
typedef enum {
    GW_PATH_PART_COSTS,
    GW_PATH_PART_TURNING_POINTS,
    GW_PATH_PART_STEPS,
    GW_PATH_PART_FACING,
    GW_PATH_PART_GOAL
} GwPathPart;
static inline GwPathPart gw_as_path_part(GridwayValue value) { return (GwPathPart)(int)value.number; }

// The parts of a route that are worked out only on request.
typedef enum {
    GW_ROUTE_PART_STEPS,
    GW_ROUTE_PART_FACINGS
} GwRoutePart;
static inline GwRoutePart gw_as_route_part(GridwayValue value) { return (GwRoutePart)(int)value.number; }

// The way that a unit looks, as on the screen: north is up.
typedef enum {
    GW_FACING_N,
    GW_FACING_NE,
    GW_FACING_E,
    GW_FACING_SE,
    GW_FACING_S,
    GW_FACING_SW,
    GW_FACING_W,
    GW_FACING_NW
} GwFacing;
static inline GwFacing gw_as_facing(GridwayValue value) { return (GwFacing)(int)value.number; }

// How a path gets from one cell to the next.
typedef enum {
    GW_STEP_TYPE_WALK,
    GW_STEP_TYPE_LINK,
    GW_STEP_TYPE_STAIRS
} GwStepType;
static inline GwStepType gw_as_step_type(GridwayValue value) { return (GwStepType)(int)value.number; }

// Every cell where a unit may end its turn. Later edits to the grid do not change it.
typedef struct GwRange GwRange;
static inline GwRange *gw_as_range(GridwayValue value) { return (GwRange *)(uintptr_t)value.items; }
static inline void gw_range_free(GwRange *kept) { gridway_object_free((GridwayObject *)kept); }

// For every cell, the cost to the cheapest goal and the next step. Later edits to the grid do not
// change it.
typedef struct GwField GwField;
static inline GwField *gw_as_field(GridwayValue value) { return (GwField *)(uintptr_t)value.items; }
static inline void gw_field_free(GwField *kept) { gridway_object_free((GridwayObject *)kept); }

// A chaser that takes one step a tick along a cheapest path. It keeps its route unless another is
// strictly cheaper, and follows edits to the grid.
typedef struct GwPursuit GwPursuit;
static inline GwPursuit *gw_as_pursuit(GridwayValue value) { return (GwPursuit *)(uintptr_t)value.items; }
static inline void gw_pursuit_free(GwPursuit *kept) { gridway_object_free((GridwayObject *)kept); }

// A path search that does a bounded amount of work in each call.
typedef struct GwSearch GwSearch;
static inline GwSearch *gw_as_search(GridwayValue value) { return (GwSearch *)(uintptr_t)value.items; }
static inline void gw_search_free(GwSearch *kept) { gridway_object_free((GridwayObject *)kept); }

// The work of preparing a profile, to be done in slices.
typedef struct GwPreparation GwPreparation;
static inline GwPreparation *gw_as_preparation(GridwayValue value) { return (GwPreparation *)(uintptr_t)value.items; }
static inline void gw_preparation_free(GwPreparation *kept) { gridway_object_free((GridwayObject *)kept); }

// A line through points, to be followed by distance.
typedef struct GwTrack GwTrack;
static inline GwTrack *gw_as_track(GridwayValue value) { return (GwTrack *)(uintptr_t)value.items; }
static inline void gw_track_free(GwTrack *kept) { gridway_object_free((GridwayObject *)kept); }

// Goals that are kept from one question to the next.
typedef struct GwGoalSet GwGoalSet;
static inline GwGoalSet *gw_as_goal_set(GridwayValue value) { return (GwGoalSet *)(uintptr_t)value.items; }
static inline void gw_goal_set_free(GwGoalSet *kept) { gridway_object_free((GridwayObject *)kept); }

// Units that all move at each tick, and never collide. The grid may be edited between ticks.
typedef struct GwCrowd GwCrowd;
static inline GwCrowd *gw_as_crowd(GridwayValue value) { return (GwCrowd *)(uintptr_t)value.items; }
static inline void gw_crowd_free(GwCrowd *kept) { gridway_object_free((GridwayObject *)kept); }

// Where a map's cells lie in its editor's picture, isometric ones too.
typedef struct GwPlacement GwPlacement;
static inline GwPlacement *gw_as_placement(GridwayValue value) { return (GwPlacement *)(uintptr_t)value.items; }
static inline void gw_placement_free(GwPlacement *kept) { gridway_object_free((GridwayObject *)kept); }

// A cheapest path, or the reason that there is none.
typedef struct {
    // Whether a path was found, and if not, why.
    GwStatus status;
    // The whole cost, if there is a path.
    double cost;
    bool has_cost;
    // Every cell, start and end included; empty with no path.
    GwCells cells;
    // With `smooth`, the few cells that a freely moving unit steers for.
    GwCells waypoints;
    bool has_waypoints;
    // The cost so far at each cell. Only if `include` lists it.
    GwNumbers costs;
    // The ends, and the cells where the direction changes. Only if `include` lists it.
    GwCells turning_points;
    // How each step is taken. Only if `include` lists it. Read each item with gw_as_step.
    GwList steps;
    // The way that the unit faces at the end. It is given unasked wherever facing has rules. Only
    // if `include` lists it.
    GwFacing facing;
    bool has_facing;
    // Which of the listed goals it reached, as its index. Only if `include` lists it.
    int64_t goal;
    bool has_goal;
    GridwayValue value;
} GwPath;

static inline GwPath gw_as_path(GridwayValue value) {
    GwPath answer;
    answer.status = gw_as_status(gw_part(value, 0));
    answer.cost = gw_as_number(gw_part(value, 1));
    answer.has_cost = gw_has(gw_part(value, 1));
    answer.cells = gw_as_cells(gw_part(value, 2));
    answer.waypoints = gw_as_cells(gw_part(value, 3));
    answer.has_waypoints = gw_has(gw_part(value, 3));
    answer.costs = gw_as_numbers(gw_part(value, 4));
    answer.turning_points = gw_as_cells(gw_part(value, 5));
    answer.steps = gw_as_list(gw_part(value, 6));
    answer.facing = gw_as_facing(gw_part(value, 7));
    answer.has_facing = gw_has(gw_part(value, 7));
    answer.goal = gw_as_whole(gw_part(value, 8));
    answer.has_goal = gw_has(gw_part(value, 8));
    answer.value = value;
    return answer;
}

// A journey in the fewest turns, or the reason that there is none.
typedef struct {
    // As for a path. `over-budget` also means that these turns cannot follow any path.
    GwStatus status;
    // How many turns the journey takes.
    int64_t turns;
    // Where each turn ends.
    GwCells stops;
    // Every cell, start and end included; empty with no route.
    GwCells cells;
    // The cost of the whole journey, if there is one.
    double cost;
    bool has_cost;
    // What the last turn spends, if there is a route.
    double last_turn;
    bool has_last_turn;
    // How each step is taken. Only if `include` lists it. Read each item with gw_as_step.
    GwList steps;
    // The way that the unit faces at each stop. It is given unasked wherever facing has rules. Only
    // if `include` lists it. Read each item with gw_as_facing.
    GwList facings;
    GridwayValue value;
} GwRoute;

static inline GwRoute gw_as_route(GridwayValue value) {
    GwRoute answer;
    answer.status = gw_as_status(gw_part(value, 0));
    answer.turns = gw_as_whole(gw_part(value, 1));
    answer.stops = gw_as_cells(gw_part(value, 2));
    answer.cells = gw_as_cells(gw_part(value, 3));
    answer.cost = gw_as_number(gw_part(value, 4));
    answer.has_cost = gw_has(gw_part(value, 4));
    answer.last_turn = gw_as_number(gw_part(value, 5));
    answer.has_last_turn = gw_has(gw_part(value, 5));
    answer.steps = gw_as_list(gw_part(value, 6));
    answer.facings = gw_as_list(gw_part(value, 7));
    answer.value = value;
    return answer;
}

// How a path gets from one cell to the next.
typedef struct {
    // By walking, by a link or by stairs.
    GwStepType type;
    // The kind of the link that it takes or of the fence that it crosses, if that has one.
    GwText kind;
    bool has_kind;
    // The way that the unit faces afterwards, once it has a facing.
    GwFacing facing;
    bool has_facing;
    GridwayValue value;
} GwStep;

static inline GwStep gw_as_step(GridwayValue value) {
    GwStep answer;
    answer.type = gw_as_step_type(gw_part(value, 0));
    answer.kind = gw_as_text(gw_part(value, 1));
    answer.has_kind = gw_has(gw_part(value, 1));
    answer.facing = gw_as_facing(gw_part(value, 2));
    answer.has_facing = gw_has(gw_part(value, 2));
    answer.value = value;
    return answer;
}

// What a chaser did in one tick.
typedef struct {
    // Where it now stands.
    GridwayPos at;
    // Whether it moved, caught its quarry, or why neither.
    GwTickStatus status;
    // The way that it now faces, wherever facing has rules.
    GwFacing facing;
    bool has_facing;
    GridwayValue value;
} GwTick;

static inline GwTick gw_as_tick(GridwayValue value) {
    GwTick answer;
    answer.at = gw_as_cell(gw_part(value, 0));
    answer.status = gw_as_tick_status(gw_part(value, 1));
    answer.facing = gw_as_facing(gw_part(value, 2));
    answer.has_facing = gw_has(gw_part(value, 2));
    answer.value = value;
    return answer;
}

// A cell as A* sees it.
typedef struct {
    // The cell.
    GridwayPos at;
    // The cost so far.
    double g;
    // The estimate of what is left.
    double h;
    // Their sum.
    double f;
    GridwayValue value;
} GwScore;

static inline GwScore gw_as_score(GridwayValue value) {
    GwScore answer;
    answer.at = gw_as_cell(gw_part(value, 0));
    answer.g = gw_as_number(gw_part(value, 1));
    answer.h = gw_as_number(gw_part(value, 2));
    answer.f = gw_as_number(gw_part(value, 3));
    answer.value = value;
    return answer;
}

// The shortest line of straight pieces between two points, or the reason that there is none.
typedef struct {
    // Whether there is one, and if not, why.
    GwStatus status;
    // Its length in cells, if there is one.
    double length;
    bool has_length;
    // Its ends and its bends; empty if there is none. Read each item with gw_as_floor_point.
    GwList points;
    GridwayValue value;
} GwAnyAnglePath;

static inline GwAnyAnglePath gw_as_any_angle_path(GridwayValue value) {
    GwAnyAnglePath answer;
    answer.status = gw_as_status(gw_part(value, 0));
    answer.length = gw_as_number(gw_part(value, 1));
    answer.has_length = gw_has(gw_part(value, 1));
    answer.points = gw_as_list(gw_part(value, 2));
    answer.value = value;
    return answer;
}

// How much of a path can still be walked.
typedef struct {
    // Whether all of it can.
    bool walkable;
    // If not, the index of the cell from which the next step fails.
    int64_t blocked_at;
    bool has_blocked_at;
    // The cost of the part that can be walked.
    double cost;
    GridwayValue value;
} GwWalk;

static inline GwWalk gw_as_walk(GridwayValue value) {
    GwWalk answer;
    answer.walkable = gw_as_flag(gw_part(value, 0));
    answer.blocked_at = gw_as_whole(gw_part(value, 1));
    answer.has_blocked_at = gw_has(gw_part(value, 1));
    answer.cost = gw_as_number(gw_part(value, 2));
    answer.value = value;
    return answer;
}

// Which goal each start takes.
typedef struct {
    // For each start, its goal's index, if it has one. Read each item with gw_as_whole.
    GwList goals;
    // The cost of all their paths together.
    double cost;
    GridwayValue value;
} GwAssignment;

static inline GwAssignment gw_as_assignment(GridwayValue value) {
    GwAssignment answer;
    answer.goals = gw_as_list(gw_part(value, 0));
    answer.cost = gw_as_number(gw_part(value, 1));
    answer.value = value;
    return answer;
}

// Paths on which no two units ever collide, or the reason that there are none.
typedef struct {
    // Whether there is a plan, and if not, why.
    GwPlanStatus status;
    // Each unit's cell at each tick. A unit stays at its path's last cell. Read each item with
    // gw_as_cells.
    GwList paths;
    // The sum of the ticks at which the units arrive.
    int64_t cost;
    // What that sum would be if each unit were alone.
    int64_t lower_bound;
    GridwayValue value;
} GwCrowdPlan;

static inline GwCrowdPlan gw_as_crowd_plan(GridwayValue value) {
    GwCrowdPlan answer;
    answer.status = gw_as_plan_status(gw_part(value, 0));
    answer.paths = gw_as_list(gw_part(value, 1));
    answer.cost = gw_as_whole(gw_part(value, 2));
    answer.lower_bound = gw_as_whole(gw_part(value, 3));
    answer.value = value;
    return answer;
}

// What a live crowd did over some ticks.
typedef struct {
    // Each unit's cell at each tick. Read each item with gw_as_cells.
    GwList paths;
    // How many goals were visited.
    int64_t arrivals;
    // How each unit fared at the end. Read each item with gw_as_unit_status.
    GwList statuses;
    GridwayValue value;
} GwCrowdRun;

static inline GwCrowdRun gw_as_crowd_run(GridwayValue value) {
    GwCrowdRun answer;
    answer.paths = gw_as_list(gw_part(value, 0));
    answer.arrivals = gw_as_whole(gw_part(value, 1));
    answer.statuses = gw_as_list(gw_part(value, 2));
    answer.value = value;
    return answer;
}

// One unit of a crowd.
typedef struct {
    // Its number.
    int64_t id;
    // Where it stands.
    GridwayPos at;
    // Where it stood before its last step.
    GridwayPos from;
    // The ticks until it may step again.
    int64_t rest;
    // How it fares.
    GwUnitStatus status;
    GridwayValue value;
} GwUnitState;

static inline GwUnitState gw_as_unit_state(GridwayValue value) {
    GwUnitState answer;
    answer.id = gw_as_whole(gw_part(value, 0));
    answer.at = gw_as_cell(gw_part(value, 1));
    answer.from = gw_as_cell(gw_part(value, 2));
    answer.rest = gw_as_whole(gw_part(value, 3));
    answer.status = gw_as_unit_status(gw_part(value, 4));
    answer.value = value;
    return answer;
}

// A forbidden step.
typedef struct {
    // The cell that may not be left this way.
    GridwayPos from;
    // The cell that may not be entered this way.
    GridwayPos to;
    // The name by which a profile may ignore it.
    GwText kind;
    bool has_kind;
    // What a straight step pays to cross it, if one can.
    double cost;
    bool has_cost;
    // Whether it stops feet and not sight.
    bool clear;
    GridwayValue value;
} GwFence;

static inline GwFence gw_as_fence(GridwayValue value) {
    GwFence answer;
    answer.from = gw_as_cell(gw_part(value, 0));
    answer.to = gw_as_cell(gw_part(value, 1));
    answer.kind = gw_as_text(gw_part(value, 2));
    answer.has_kind = gw_has(gw_part(value, 2));
    answer.cost = gw_as_number(gw_part(value, 3));
    answer.has_cost = gw_has(gw_part(value, 3));
    answer.clear = gw_as_flag(gw_part(value, 4));
    answer.value = value;
    return answer;
}

// An extra one-way step.
typedef struct {
    // Where it starts.
    GridwayPos from;
    // Where it ends.
    GridwayPos to;
    // Its whole cost.
    double cost;
    // The name by which a profile may ignore it.
    GwText kind;
    bool has_kind;
    GridwayValue value;
} GwLink;

static inline GwLink gw_as_link(GridwayValue value) {
    GwLink answer;
    answer.from = gw_as_cell(gw_part(value, 0));
    answer.to = gw_as_cell(gw_part(value, 1));
    answer.cost = gw_as_number(gw_part(value, 2));
    answer.kind = gw_as_text(gw_part(value, 3));
    answer.has_kind = gw_has(gw_part(value, 3));
    answer.value = value;
    return answer;
}

// The rules that a profile ends up with, defaults included.
typedef struct {
    // How many directions a step can take.
    int64_t moves;
    // A diagonal step's length, as rounded.
    double diagonal;
    // What a diagonal step needs of its detours.
    GwCorners corners;
    // Whether only walls count as corners.
    bool slip;
    // The longer side of the place that the unit covers.
    int64_t size;
    // The place's width and height, if they differ.
    GridwayCell sides;
    bool has_sides;
    // True if diagonals count 1, 2, 1, 2 and so on.
    bool alternating;
    bool has_alternating;
    // The most elevation that one step may gain, if there is a limit.
    int64_t climb;
    bool has_climb;
    // The most elevation that one step may lose, if there is a limit.
    int64_t drop;
    bool has_drop;
    // The cost of each unit of elevation gained, if any.
    double uphill;
    bool has_uphill;
    // The cost of each unit of elevation lost, if any.
    double downhill;
    bool has_downhill;
    // The height of its eye, if sight heeds elevation.
    double eye;
    bool has_eye;
    // The cost of each notch of rotation, if any.
    double rotation;
    bool has_rotation;
    // The most notches for one step, if there is a limit.
    int64_t max_rotation;
    bool has_max_rotation;
    GridwayValue value;
} GwRules;

static inline GwRules gw_as_rules(GridwayValue value) {
    GwRules answer;
    answer.moves = gw_as_whole(gw_part(value, 0));
    answer.diagonal = gw_as_number(gw_part(value, 1));
    answer.corners = gw_as_corners(gw_part(value, 2));
    answer.slip = gw_as_flag(gw_part(value, 3));
    answer.size = gw_as_whole(gw_part(value, 4));
    answer.sides = gw_as_pair(gw_part(value, 5));
    answer.has_sides = gw_has(gw_part(value, 5));
    answer.alternating = gw_as_flag(gw_part(value, 6));
    answer.has_alternating = gw_has(gw_part(value, 6));
    answer.climb = gw_as_whole(gw_part(value, 7));
    answer.has_climb = gw_has(gw_part(value, 7));
    answer.drop = gw_as_whole(gw_part(value, 8));
    answer.has_drop = gw_has(gw_part(value, 8));
    answer.uphill = gw_as_number(gw_part(value, 9));
    answer.has_uphill = gw_has(gw_part(value, 9));
    answer.downhill = gw_as_number(gw_part(value, 10));
    answer.has_downhill = gw_has(gw_part(value, 10));
    answer.eye = gw_as_number(gw_part(value, 11));
    answer.has_eye = gw_has(gw_part(value, 11));
    answer.rotation = gw_as_number(gw_part(value, 12));
    answer.has_rotation = gw_has(gw_part(value, 12));
    answer.max_rotation = gw_as_whole(gw_part(value, 13));
    answer.has_max_rotation = gw_has(gw_part(value, 13));
    answer.value = value;
    return answer;
}

// One step of a watched search.
typedef struct {
    // What was done to the cell.
    GwEventKind kind;
    // The cell, with its g, h and f.
    GwScore score;
    GridwayValue value;
} GwEvent;

static inline GwEvent gw_as_event(GridwayValue value) {
    GwEvent answer;
    answer.kind = gw_as_event_kind(gw_part(value, 0));
    answer.score = gw_as_score(gw_part(value, 1));
    answer.value = value;
    return answer;
}

// All that a search did, and its answer.
typedef struct {
    // The search's steps, in order. Read each item with gw_as_event.
    GwList events;
    // Its answer.
    GwPath path;
    GridwayValue value;
} GwTrace;

static inline GwTrace gw_as_trace(GridwayValue value) {
    GwTrace answer;
    answer.events = gw_as_list(gw_part(value, 0));
    answer.path = gw_as_path(gw_part(value, 1));
    answer.value = value;
    return answer;
}

// One of a set's cheapest goals.
typedef struct {
    // The goal.
    GridwayPos goal;
    // The path to it.
    GwPath path;
    GridwayValue value;
} GwReached;

static inline GwReached gw_as_reached(GridwayValue value) {
    GwReached answer;
    answer.goal = gw_as_cell(gw_part(value, 0));
    answer.path = gw_as_path(gw_part(value, 1));
    answer.value = value;
    return answer;
}

// What a map's file says beside its cells.
typedef struct {
    // The file's format.
    GwText format;
    // The rule that read the walls, in words.
    GwText wall_rule;
    // One cell's width and height in pixels, for a format that has them.
    GridwayCell tile_size;
    bool has_tile_size;
    // The editor's coordinates of the top left cell.
    GridwayCell origin;
    // Where a text map has its one `S`.
    GridwayPos start;
    bool has_start;
    // Where a text map has its one `G`.
    GridwayPos goal;
    bool has_goal;
    // What was ignored and could matter. Read each item with gw_as_text.
    GwList warnings;
    // Turns the editor's pixels into cells and back.
    GwPlacement * placement;
    GridwayValue value;
} GwSource;

static inline GwSource gw_as_source(GridwayValue value) {
    GwSource answer;
    answer.format = gw_as_text(gw_part(value, 0));
    answer.wall_rule = gw_as_text(gw_part(value, 1));
    answer.tile_size = gw_as_pair(gw_part(value, 2));
    answer.has_tile_size = gw_has(gw_part(value, 2));
    answer.origin = gw_as_pair(gw_part(value, 3));
    answer.start = gw_as_cell(gw_part(value, 4));
    answer.has_start = gw_has(gw_part(value, 4));
    answer.goal = gw_as_cell(gw_part(value, 5));
    answer.has_goal = gw_has(gw_part(value, 5));
    answer.warnings = gw_as_list(gw_part(value, 6));
    answer.placement = gw_as_placement(gw_part(value, 7));
    answer.value = value;
    return answer;
}

// Arrive anywhere this many open-ground steps from a goal, which may itself be closed.
static inline GridwayValue gw_with_within(uint32_t within) {
    return gw_number("within", (double)within);
}

// Arrive anywhere this many open-ground steps from a goal, which may itself be closed.
static inline GridwayValue gw_with_within_pair(uint32_t min, uint32_t max) {
    return gw_pair("within", min, max, 0);
}

// Give up past this cost. It is from 0 to 1e9.
static inline GridwayValue gw_with_max_cost(double max_cost) {
    return gw_number("max_cost", (double)max_cost);
}

// With no path, go as near to a goal as possible; the status is then `partial`. Not for a field.
static inline GridwayValue gw_with_nearest(bool nearest) {
    return gw_number("nearest", (double)nearest);
}

// The way that the unit faces at the start. Without it, the first step's direction is free.
static inline GridwayValue gw_with_facing(GwFacing facing) {
    return gw_number("facing", (double)facing);
}

// The way that the unit must face at the goal. It rotates there at the usual cost.
static inline GridwayValue gw_with_arrive_facing(GwFacing arrive_facing) {
    return gw_number("arrive_facing", (double)arrive_facing);
}

// Where diagonals alternate, how many the unit has already taken this turn.
static inline GridwayValue gw_with_diagonals_taken(int64_t diagonals_taken) {
    return gw_number("diagonals_taken", (double)diagonals_taken);
}

// Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
static inline GridwayValue gw_with_ties(GwTies ties) {
    return gw_number("ties", (double)ties);
}

// Also give waypoints, for a unit that moves freely.
static inline GridwayValue gw_with_smooth(bool smooth) {
    return gw_number("smooth", (double)smooth);
}

// How far the unit's square body reaches from its centre. A path's waypoints then keep that far
// from closed cells and fences.
static inline GridwayValue gw_with_radius(double radius) {
    return gw_number("radius", (double)radius);
}

// Zone of control: entering a cell one step from an enemy ends the move.
static inline GridwayValue gw_with_zoc(bool zoc) {
    return gw_number("zoc", (double)zoc);
}

// What a step needs of the budget; by default its whole price.
static inline GridwayValue gw_with_spend(GwSpend spend) {
    return gw_number("spend", (double)spend);
}

// Also give the threat: every cell this many open-ground steps from a cell of the range.
static inline GridwayValue gw_with_attack(uint32_t attack) {
    return gw_number("attack", (double)attack);
}

// Also give the threat: every cell this many open-ground steps from a cell of the range.
static inline GridwayValue gw_with_attack_pair(uint32_t min, uint32_t max) {
    return gw_pair("attack", min, max, 0);
}

// A starting cost for each goal, in the goals' order, so that some attract more than others.
static inline GridwayValue gw_with_values(const double *values, size_t values_count) {
    return gw_items("values", GRIDWAY_TYPE_NUMBERS, values, values_count);
}

// The chaser turns back only at a dead end.
static inline GridwayValue gw_with_no_reverse(bool no_reverse) {
    return gw_number("no_reverse", (double)no_reverse);
}

// The profile that moves; by default the grid's own.
static inline GridwayValue gw_with_profile(uint32_t profile) {
    return gw_number("profile", (double)profile);
}

// Closed cells. Those under the unit's starting place are ignored.
static inline GridwayValue gw_with_blocked(const GridwayPos *blocked, size_t blocked_count) {
    return gw_items("blocked", GRIDWAY_TYPE_CELLS, blocked, blocked_count);
}

// Closed cells that also exert a zone of control.
static inline GridwayValue gw_with_enemies(const GridwayPos *enemies, size_t enemies_count) {
    return gw_items("enemies", GRIDWAY_TYPE_CELLS, enemies, enemies_count);
}

// Cells that the unit may pass through and may not stop on.
static inline GridwayValue gw_with_allies(const GridwayPos *allies, size_t allies_count) {
    return gw_items("allies", GRIDWAY_TYPE_CELLS, allies, allies_count);
}

// Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
static inline GridwayValue gw_with_extra(const GridwayPosCost *extra, size_t extra_count) {
    return gw_items("extra", GRIDWAY_TYPE_CELL_COSTS, extra, extra_count);
}

// `within`, `attack` and `zoc` reach only cells in line of sight.
static inline GridwayValue gw_with_sight(bool sight) {
    return gw_number("sight", (double)sight);
}

// Any name, which a profile may `ignore`.
static inline GridwayValue gw_with_kind(const char *kind) {
    return gw_items("kind", GRIDWAY_TYPE_TEXT, kind, 0);
}

// What a straight step pays to cross it: a river, a low wall. Without it, none can. It is from 0 to
// 1000.
static inline GridwayValue gw_with_cost(double cost) {
    return gw_number("cost", (double)cost);
}

// It stops feet and not sight: a window, a railing.
static inline GridwayValue gw_with_clear(bool clear) {
    return gw_number("clear", (double)clear);
}

// The shape of the cells; by default the file's, or squares.
static inline GridwayValue gw_with_layout(GwLayout layout) {
    return gw_number("layout", (double)layout);
}

// Which opposite edges join; by default none.
static inline GridwayValue gw_with_wrap(GwWrap wrap) {
    return gw_number("wrap", (double)wrap);
}

// The coordinates of the top left cell, in which every other cell is then named.
static inline GridwayValue gw_with_origin(int32_t origin_x, int32_t origin_y) {
    return gw_pair("origin", origin_x, origin_y, 0);
}

// Reads the rows as this many floors of one size, floor 0 first. A cell then has a third
// coordinate. It is from 1 to 1024.
static inline GridwayValue gw_with_floors(int64_t floors) {
    return gw_number("floors", (double)floors);
}

// Each cell's elevation, within ±30,000, by floors and then by rows.
static inline GridwayValue gw_with_elevation(const int32_t *elevation, size_t elevation_count) {
    return gw_items("elevation", GRIDWAY_TYPE_INTEGERS, elevation, elevation_count);
}

// The price of entering each terrain, from 1/1200 to 1000. `*` prices all the others.
static inline GridwayValue gw_with_costs(const GridwayPrice *costs, size_t costs_count) {
    return gw_items("costs", GRIDWAY_TYPE_PRICES, costs, costs_count);
}

// Steps from a square; by default 4, or 8 on a Moving AI octile map.
static inline GridwayValue gw_with_moves(uint32_t moves) {
    return gw_number("moves", (double)moves);
}

// What a diagonal step multiplies the price by; by default `sqrt2`. With `alternating`, diagonals
// count 1, 2, 1, 2 and so on. It is from 1 to 2.
static inline GridwayValue gw_with_diagonal(double diagonal) {
    return gw_number("diagonal", (double)diagonal);
}

// How a diagonal step may pass closed cells; by default it avoids them.
static inline GridwayValue gw_with_corners(GwCorners corners) {
    return gw_number("corners", (double)corners);
}

// Only walls count as corners, so the unit slips diagonally past other units.
static inline GridwayValue gw_with_slip(bool slip) {
    return gw_number("slip", (double)slip);
}

// The squares that the unit covers, right and down from its position: one side, or both. It is from
// 1 to 8.
static inline GridwayValue gw_with_size(uint32_t size) {
    return gw_number("size", (double)size);
}

// The squares that the unit covers, right and down from its position: one side, or both. It is from
// 1 to 8.
static inline GridwayValue gw_with_size_pair(uint32_t width, uint32_t height) {
    return gw_pair("size", width, height, 0);
}

// Kinds of fence and link that do not exist for the unit.
static inline GridwayValue gw_with_ignore(const char *const *ignore, size_t ignore_count) {
    return gw_items("ignore", GRIDWAY_TYPE_TEXTS, ignore, ignore_count);
}

// Terrains that block its sight; by default its walls.
static inline GridwayValue gw_with_opaque(const char *const *opaque, size_t opaque_count) {
    return gw_items("opaque", GRIDWAY_TYPE_TEXTS, opaque, opaque_count);
}

// Terrains on which it steps to the cell above or below, if that holds one too; `*` is all.
static inline GridwayValue gw_with_stairs(const char *const *stairs, size_t stairs_count) {
    return gw_items("stairs", GRIDWAY_TYPE_TEXTS, stairs, stairs_count);
}

// The most elevation that one step may gain; by default any.
static inline GridwayValue gw_with_climb(int64_t climb) {
    return gw_number("climb", (double)climb);
}

// The most elevation that one step may lose; by default any.
static inline GridwayValue gw_with_drop(int64_t drop) {
    return gw_number("drop", (double)drop);
}

// Added to a step for each unit of elevation gained. It is from 0 to 1000.
static inline GridwayValue gw_with_uphill(double uphill) {
    return gw_number("uphill", (double)uphill);
}

// Added to a step for each unit of elevation lost. It is from 0 to 1000.
static inline GridwayValue gw_with_downhill(double downhill) {
    return gw_number("downhill", (double)downhill);
}

// Prices for steps from one terrain to another, where `*` matches any. The last that matches
// replaces the entered cell's price.
static inline GridwayValue gw_with_transitions(const GridwayTransition *transitions, size_t transitions_count) {
    return gw_items("transitions", GRIDWAY_TYPE_TRANSITIONS, transitions, transitions_count);
}

// How far above the ground it sees and is seen. Without it, sight ignores elevation. It is from 0
// to 60000.
static inline GridwayValue gw_with_eye(double eye) {
    return gw_number("eye", (double)eye);
}

// The cost of each notch by which a step's direction differs from the unit's facing. It is from 0
// to 1000.
static inline GridwayValue gw_with_rotation(double rotation) {
    return gw_number("rotation", (double)rotation);
}

// The most notches that it turns for one step; by default any.
static inline GridwayValue gw_with_max_rotation(int64_t max_rotation) {
    return gw_number("max_rotation", (double)max_rotation);
}

// The coordinates of the top left cell, as `X,Y`; or `file`, to name cells as the editor does.
static inline GridwayValue gw_with_origin_text(const char *origin) {
    return gw_items("origin", GRIDWAY_TYPE_TEXT, origin, 0);
}

// Reads the rows as `N` floors, floor 0 first; or an editor's `layers`, or `layers:A,B`, as floors.
static inline GridwayValue gw_with_floors_text(const char *floors) {
    return gw_items("floors", GRIDWAY_TYPE_TEXT, floors, 0);
}

// Where each cell's elevation is: a `FILE` of numbers or greys, `property:NAME` or `layer:NAME`.
static inline GridwayValue gw_with_elevation_text(const char *elevation) {
    return gw_items("elevation", GRIDWAY_TYPE_TEXT, elevation, 0);
}

// The file's format, if its name misleads: text, movingai, csv, tiled, ldtk or image.
static inline GridwayValue gw_with_format(const char *format) {
    return gw_items("format", GRIDWAY_TYPE_TEXT, format, 0);
}

// Which edges of a table hold row and column numbers: none, top, left or both.
static inline GridwayValue gw_with_headers(const char *headers) {
    return gw_items("headers", GRIDWAY_TYPE_TEXT, headers, 0);
}

// What a wall is in an editor's map: `layer:NAME`, `layer:NAME=1,3` or `property:NAME`.
static inline GridwayValue gw_with_walls(const char *walls) {
    return gw_items("walls", GRIDWAY_TYPE_TEXT, walls, 0);
}

// The level of an LDtk project.
static inline GridwayValue gw_with_level(const char *level) {
    return gw_items("level", GRIDWAY_TYPE_TEXT, level, 0);
}

// Read each number of a CSV file as its price, and 0 or less as a wall.
static inline GridwayValue gw_with_cost_values(bool cost_values) {
    return gw_number("cost_values", (double)cost_values);
}

// Parts of the answer that are worked out only on request.
static inline GridwayValue gw_with_include(const int32_t *include, size_t include_count) {
    return gw_items("include", GRIDWAY_TYPE_INTEGERS, include, include_count);
}

// Lead away from the goals. Bolder units pass nearer to reach a better refuge; 1.2 is usual. It is
// from 1 to 10.
static inline GridwayValue gw_with_flight(double flight) {
    return gw_number("flight", (double)flight);
}

// The middle of a cone, in degrees clockwise from east. It needs `arc`.
static inline GridwayValue gw_with_direction(double direction) {
    return gw_number("direction", (double)direction);
}

// The cone's width in degrees. It is from 0 to 360.
static inline GridwayValue gw_with_arc(double arc) {
    return gw_number("arc", (double)arc);
}

// The columns of a rectangle. It is from 1 to 65535.
static inline GridwayValue gw_with_width(int64_t width) {
    return gw_number("width", (double)width);
}

// The rows of a rectangle. It is from 1 to 65535.
static inline GridwayValue gw_with_height(int64_t height) {
    return gw_number("height", (double)height);
}

// The terrain of them all, or of each by rows.
static inline GridwayValue gw_with_terrain(const char *terrain) {
    return gw_items("terrain", GRIDWAY_TYPE_TEXT, terrain, 0);
}

// The terrain of them all, or of each by rows.
static inline GridwayValue gw_with_terrain_texts(const char *const *terrain, size_t terrain_count) {
    return gw_items("terrain", GRIDWAY_TYPE_TEXTS, terrain, terrain_count);
}

// A price for every profile, in place of the terrain. Zero, a negative or infinity is a wall.
static inline GridwayValue gw_with_price(double price) {
    return gw_number("price", (double)price);
}

// A price for every profile, in place of the terrain. Zero, a negative or infinity is a wall.
static inline GridwayValue gw_with_price_numbers(const double *price, size_t price_count) {
    return gw_items("price", GRIDWAY_TYPE_NUMBERS, price, price_count);
}

// The elevation of them all, or of each by rows.
static inline GridwayValue gw_with_elevation_number(int64_t elevation) {
    return gw_number("elevation", (double)elevation);
}

// A lasting addition to the price, from 0 to 1000, which keeps the terrain.
static inline GridwayValue gw_with_surcharge(double surcharge) {
    return gw_number("surcharge", (double)surcharge);
}

// A lasting addition to the price, from 0 to 1000, which keeps the terrain.
static inline GridwayValue gw_with_surcharge_numbers(const double *surcharge, size_t surcharge_count) {
    return gw_items("surcharge", GRIDWAY_TYPE_NUMBERS, surcharge, surcharge_count);
}

// How much work may go into a better plan, once there is one; 0 stops at the first.
static inline GridwayValue gw_with_effort(int64_t effort) {
    return gw_number("effort", (double)effort);
}

// The most work that may go into finding a first plan.
static inline GridwayValue gw_with_max_work(int64_t max_work) {
    return gw_number("max_work", (double)max_work);
}

// The most bytes that the distances to goals may take.
static inline GridwayValue gw_with_memory_limit(int64_t memory_limit) {
    return gw_number("memory_limit", (double)memory_limit);
}

// The most cells that a tick may search for distances. By default it grows with the crowd.
static inline GridwayValue gw_with_work_limit(int64_t work_limit) {
    return gw_number("work_limit", (double)work_limit);
}

// A goal, or several of which the cheapest counts.
static inline GridwayValue gw_with_to(const GridwayPos *to, size_t to_count) {
    return gw_items("to", GRIDWAY_TYPE_CELLS, to, to_count);
}

// Of two units in each other's way, the one with the greater goes first; by default 0.
static inline GridwayValue gw_with_priority(int64_t priority) {
    return gw_number("priority", (double)priority);
}

// The ticks that each step takes; by default 1.
static inline GridwayValue gw_with_pace(int64_t pace) {
    return gw_number("pace", (double)pace);
}

// Leave out what `prepare` built, which is most of the size.
static inline GridwayValue gw_with_unprepared(bool unprepared) {
    return gw_number("unprepared", (double)unprepared);
}

// The start.
static inline GridwayValue gw_with_from(GridwayPos from) {
    return gw_cell("from", from);
}

// Movement points for one turn. It is from 0 to 1e9.
static inline GridwayValue gw_with_budget(double budget) {
    return gw_number("budget", (double)budget);
}

// What to change; by default `set`, which changes cells.
static inline GridwayValue gw_with_op(GwEditOp op) {
    return gw_number("op", (double)op);
}

// The cells to change or, with `width` or `height`, each rectangle's top left cell.
static inline GridwayValue gw_with_at(const GridwayPos *at, size_t at_count) {
    return gw_items("at", GRIDWAY_TYPE_CELLS, at, at_count);
}

// The other end.
static inline GridwayValue gw_with_to_cell(GridwayPos to) {
    return gw_cell("to", to);
}

// Take the fence or the link away.
static inline GridwayValue gw_with_remove(bool remove) {
    return gw_number("remove", (double)remove);
}

// A grid with one character for each cell. `.`, space, `S` and `G` cost 1, a digit costs itself,
// and `#` is a wall. Its options are layout, wrap, origin, floors, elevation, costs, moves,
// diagonal, corners, slip, size, ignore, opaque, stairs, climb, drop, uphill, downhill,
// transitions, eye, rotation, max_rotation.
static inline GridwayCode gw_from_text(const char *text, const GridwayValue *options, size_t options_count, GridwayGrid **out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_TEXT, text, 0)};
    const GridwayCall call = {"from_text", arguments, 1, options, options_count};
    return gridway_make(&call, out);
}

// A grid of a game's own tile ids, which `costs` must price. Its options are layout, wrap, origin,
// floors, elevation, costs, moves, diagonal, corners, slip, size, ignore, opaque, stairs, climb,
// drop, uphill, downhill, transitions, eye, rotation, max_rotation.
static inline GridwayCode gw_from_terrain(const int32_t *ids, size_t ids_count, int64_t width, const GridwayValue *options, size_t options_count, GridwayGrid **out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_INTEGERS, ids, ids_count), gw_number(NULL, (double)width)};
    const GridwayCall call = {"from_terrain", arguments, 2, options, options_count};
    return gridway_make(&call, out);
}

// A grid of named terrains, which `costs` must price. Its options are layout, wrap, origin, floors,
// elevation, costs, moves, diagonal, corners, slip, size, ignore, opaque, stairs, climb, drop,
// uphill, downhill, transitions, eye, rotation, max_rotation.
static inline GridwayCode gw_from_names(const char *const *names, size_t names_count, int64_t width, const GridwayValue *options, size_t options_count, GridwayGrid **out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_TEXTS, names, names_count), gw_number(NULL, (double)width)};
    const GridwayCall call = {"from_names", arguments, 2, options, options_count};
    return gridway_make(&call, out);
}

// A grid of prices. Zero, a negative number or infinity is a wall. Its options are layout, wrap,
// origin, floors, elevation, costs, moves, diagonal, corners, slip, size, ignore, opaque, stairs,
// climb, drop, uphill, downhill, transitions, eye, rotation, max_rotation.
static inline GridwayCode gw_from_costs(const double *prices, size_t prices_count, int64_t width, const GridwayValue *options, size_t options_count, GridwayGrid **out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_NUMBERS, prices, prices_count), gw_number(NULL, (double)width)};
    const GridwayCall call = {"from_costs", arguments, 2, options, options_count};
    return gridway_make(&call, out);
}

// A cheapest path, or the reason that there is none. Its options are include, within, max_cost,
// nearest, facing, arrive_facing, diagonals_taken, ties, smooth, radius, profile, blocked, enemies,
// allies, extra, sight.
static inline GridwayCode gw_path(GridwayGrid *grid, GridwayPos from, const GridwayPos *to, size_t to_count, const GridwayValue *options, size_t options_count, GwPath *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_items(NULL, GRIDWAY_TYPE_CELLS, to, to_count)};
    const GridwayCall call = {"path", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_path(answer);
    return code;
}

// Every cell where a unit with this budget may end its turn. Its options are facing,
// diagonals_taken, ties, zoc, spend, attack, profile, blocked, enemies, allies, extra, sight.
static inline GridwayCode gw_range(GridwayGrid *grid, GridwayPos from, double budget, const GridwayValue *options, size_t options_count, GwRange **out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_number(NULL, (double)budget)};
    const GridwayCall call = {"range", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_range(answer);
    return code;
}

// The cost and the next step from every cell to the cheapest goal. Its options are flight, within,
// max_cost, nearest, arrive_facing, diagonals_taken, values, profile, blocked, enemies, allies,
// extra, sight.
static inline GridwayCode gw_field(GridwayGrid *grid, const GridwayPos *to, size_t to_count, const GridwayValue *options, size_t options_count, GwField **out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_CELLS, to, to_count)};
    const GridwayCall call = {"field", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_field(answer);
    return code;
}

// The number of columns.
static inline GridwayCode gw_width(GridwayGrid *grid, int64_t *out) {
    const GridwayCall call = {"width", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// The number of floors.
static inline GridwayCode gw_floors(GridwayGrid *grid, int64_t *out) {
    const GridwayCall call = {"floors", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// The coordinates of the top left cell.
static inline GridwayCode gw_origin(GridwayGrid *grid, GridwayCell *out) {
    const GridwayCall call = {"origin", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_pair(answer);
    return code;
}

// The number of rows on each floor.
static inline GridwayCode gw_height(GridwayGrid *grid, int64_t *out) {
    const GridwayCall call = {"height", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// The shape of the cells.
static inline GridwayCode gw_layout(GridwayGrid *grid, GwLayout *out) {
    const GridwayCall call = {"layout", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_layout(answer);
    return code;
}

// Which opposite edges join.
static inline GridwayCode gw_wrap(GridwayGrid *grid, GwWrap *out) {
    const GridwayCall call = {"wrap", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_wrap(answer);
    return code;
}

// Whether a cell is on the map.
static inline GridwayCode gw_contains(GridwayGrid *grid, GridwayPos at, bool *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"contains", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_flag(answer);
    return code;
}

// The name of a cell's terrain. Tile id 7 is "7".
static inline GridwayCode gw_terrain(GridwayGrid *grid, GridwayPos at, GwText *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"terrain", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_text(answer);
    return code;
}

// A cell's elevation.
static inline GridwayCode gw_elevation(GridwayGrid *grid, GridwayPos at, int64_t *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"elevation", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// What `set_surcharge` has added to a cell's price.
static inline GridwayCode gw_surcharge(GridwayGrid *grid, GridwayPos at, double *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"surcharge", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_number(answer);
    return code;
}

// The price of entering a cell, unless it is a wall. Its options are profile.
static inline GridwayCode gw_price(GridwayGrid *grid, GridwayPos at, const GridwayValue *options, size_t options_count, double *out, bool *found) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"price", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_number(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// The rules that a profile ends up with, defaults included. Its options are profile.
static inline GridwayCode gw_rules(GridwayGrid *grid, const GridwayValue *options, size_t options_count, GwRules *out) {
    const GridwayCall call = {"rules", NULL, 0, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_rules(answer);
    return code;
}

// How many separate areas the map has. Its options are profile.
static inline GridwayCode gw_regions(GridwayGrid *grid, const GridwayValue *options, size_t options_count, int64_t *out) {
    const GridwayCall call = {"regions", NULL, 0, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// Every fence. Read each item with gw_as_fence.
static inline GridwayCode gw_fences(GridwayGrid *grid, GwList *out) {
    const GridwayCall call = {"fences", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_list(answer);
    return code;
}

// Every link. Read each item with gw_as_link.
static inline GridwayCode gw_links(GridwayGrid *grid, GwList *out) {
    const GridwayCall call = {"links", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_list(answer);
    return code;
}

// The legal steps from a cell, links included, each with its cost. Its options are profile.
static inline GridwayCode gw_neighbors(GridwayGrid *grid, GridwayPos at, const GridwayValue *options, size_t options_count, GwCellCosts *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"neighbors", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_cell_costs(answer);
    return code;
}

// The steps between two cells on open ground: the distance that `within` and `attack` measure. Its
// options are profile.
static inline GridwayCode gw_open_steps(GridwayGrid *grid, GridwayPos from, GridwayPos to, const GridwayValue *options, size_t options_count, int64_t *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_cell(NULL, to)};
    const GridwayCall call = {"open_steps", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// Whether the line between two cells' centres crosses no opaque cell and no two-way fence. Its
// options are profile.
static inline GridwayCode gw_line_of_sight(GridwayGrid *grid, GridwayPos from, GridwayPos to, const GridwayValue *options, size_t options_count, bool *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_cell(NULL, to)};
    const GridwayCall call = {"line_of_sight", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_flag(answer);
    return code;
}

// A cell's centre in world space.
static inline GridwayCode gw_center(GridwayGrid *grid, GridwayPos at, GridwayPoint cell_size, GridwayPoint *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at), gw_pair(NULL, cell_size.x, cell_size.y, 0)};
    const GridwayCall call = {"center", arguments, 2, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_point(answer);
    return code;
}

// A cell's corners in world space. Read each item with gw_as_point.
static inline GridwayCode gw_polygon(GridwayGrid *grid, GridwayPos at, GridwayPoint cell_size, GwList *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at), gw_pair(NULL, cell_size.x, cell_size.y, 0)};
    const GridwayCall call = {"polygon", arguments, 2, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_list(answer);
    return code;
}

// The cell under a point in world space. It may be off the map.
static inline GridwayCode gw_cell_at(GridwayGrid *grid, GridwayPoint point, GridwayPoint cell_size, GridwayPos *out) {
    const GridwayValue arguments[] = {gw_pair(NULL, point.x, point.y, 0), gw_pair(NULL, cell_size.x, cell_size.y, 0)};
    const GridwayCall call = {"cell_at", arguments, 2, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_cell(answer);
    return code;
}

// A hexagon's axial coordinates, q and r.
static inline GridwayCode gw_to_axial(GridwayGrid *grid, GridwayPos at, GridwayCell *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"to_axial", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_pair(answer);
    return code;
}

// The cell with these axial coordinates.
static inline GridwayCode gw_from_axial(GridwayGrid *grid, int32_t axial_x, int32_t axial_y, GridwayPos *out) {
    const GridwayValue arguments[] = {gw_pair(NULL, axial_x, axial_y, 0)};
    const GridwayCall call = {"from_axial", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_cell(answer);
    return code;
}

// Changes a cell's terrain.
static inline GridwayCode gw_set(GridwayGrid *grid, GridwayPos at, const char *terrain) {
    const GridwayValue arguments[] = {gw_cell(NULL, at), gw_items(NULL, GRIDWAY_TYPE_TEXT, terrain, 0)};
    const GridwayCall call = {"set", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Gives a cell a price that holds for every profile, in place of its terrain.
static inline GridwayCode gw_set_price(GridwayGrid *grid, GridwayPos at, double price) {
    const GridwayValue arguments[] = {gw_cell(NULL, at), gw_number(NULL, (double)price)};
    const GridwayCall call = {"set_price", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Adds to a cell's price for every profile that can enter it, and keeps its terrain.
static inline GridwayCode gw_set_surcharge(GridwayGrid *grid, GridwayPos at, double surcharge) {
    const GridwayValue arguments[] = {gw_cell(NULL, at), gw_number(NULL, (double)surcharge)};
    const GridwayCall call = {"set_surcharge", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Changes a cell's elevation.
static inline GridwayCode gw_set_elevation(GridwayGrid *grid, GridwayPos at, int64_t elevation) {
    const GridwayValue arguments[] = {gw_cell(NULL, at), gw_number(NULL, (double)elevation)};
    const GridwayCall call = {"set_elevation", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Grows, crops or slides the map. Cells keep their coordinates, and fences and links that lose an
// end go.
static inline GridwayCode gw_resize(GridwayGrid *grid, int32_t origin_x, int32_t origin_y, int64_t width, int64_t height, const char *fill) {
    const GridwayValue arguments[] = {gw_pair(NULL, origin_x, origin_y, 0), gw_number(NULL, (double)width), gw_number(NULL, (double)height), gw_items(NULL, GRIDWAY_TYPE_TEXT, fill, 0)};
    const GridwayCall call = {"resize", arguments, 4, NULL, 0};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Changes which opposite edges join.
static inline GridwayCode gw_set_wrap(GridwayGrid *grid, GwWrap wrap) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)wrap)};
    const GridwayCall call = {"set_wrap", arguments, 1, NULL, 0};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Forbids the step from one cell to another that shares a side, in that direction. Its options are
// kind, cost, clear.
static inline GridwayCode gw_add_fence(GridwayGrid *grid, GridwayPos from, GridwayPos to, const GridwayValue *options, size_t options_count) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_cell(NULL, to)};
    const GridwayCall call = {"add_fence", arguments, 2, options, options_count};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Takes a fence away, if it is there.
static inline GridwayCode gw_remove_fence(GridwayGrid *grid, GridwayPos from, GridwayPos to) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_cell(NULL, to)};
    const GridwayCall call = {"remove_fence", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Adds a one-way step between any two cells, at a flat cost: a portal, a ladder, a ferry. Its
// options are kind.
static inline GridwayCode gw_add_link(GridwayGrid *grid, GridwayPos from, GridwayPos to, double cost, const GridwayValue *options, size_t options_count) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_cell(NULL, to), gw_number(NULL, (double)cost)};
    const GridwayCall call = {"add_link", arguments, 3, options, options_count};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Takes a link away, if it is there.
static inline GridwayCode gw_remove_link(GridwayGrid *grid, GridwayPos from, GridwayPos to) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_cell(NULL, to)};
    const GridwayCall call = {"remove_link", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Names a way of moving, laid over the default profile. Adding a name again replaces it. Its
// options are costs, moves, diagonal, corners, slip, size, ignore, opaque, stairs, climb, drop,
// uphill, downhill, transitions, eye, rotation, max_rotation.
static inline GridwayCode gw_add_profile(GridwayGrid *grid, const char *name, const GridwayValue *options, size_t options_count, int64_t *out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_TEXT, name, 0)};
    const GridwayCall call = {"add_profile", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// Changes some of a profile's prices or rules, and keeps the rest. Its options are costs, moves,
// diagonal, corners, slip, size, ignore, opaque, stairs, climb, drop, uphill, downhill,
// transitions, eye, rotation, max_rotation.
static inline GridwayCode gw_update_profile(GridwayGrid *grid, uint32_t name, const GridwayValue *options, size_t options_count) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)name)};
    const GridwayCall call = {"update_profile", arguments, 1, options, options_count};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Starts a profile again from the default one. Its options are costs, moves, diagonal, corners,
// slip, size, ignore, opaque, stairs, climb, drop, uphill, downhill, transitions, eye, rotation,
// max_rotation.
static inline GridwayCode gw_replace_profile(GridwayGrid *grid, uint32_t name, const GridwayValue *options, size_t options_count) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)name)};
    const GridwayCall call = {"replace_profile", arguments, 1, options, options_count};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Each cell with its least cost, by rows, the start included.
static inline GridwayCode gw_range_cells(GwRange *range, GwCellCosts *out) {
    const GridwayCall call = {"Range.cells", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)range, &call, out ? &answer : NULL);
    if (out) *out = gw_as_cell_costs(answer);
    return code;
}

// With `attack`, every cell that the unit could strike this turn, by rows.
static inline GridwayCode gw_range_threat(GwRange *range, GwCells *out, bool *found) {
    const GridwayCall call = {"Range.threat", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)range, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_cells(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// Whether the unit may end its turn on a cell.
static inline GridwayCode gw_range_contains(GwRange *range, GridwayPos at, bool *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"Range.contains", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)range, &call, out ? &answer : NULL);
    if (out) *out = gw_as_flag(answer);
    return code;
}

// The least cost of moving to a cell, if it is in the range.
static inline GridwayCode gw_range_cost(GwRange *range, GridwayPos at, double *out, bool *found) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"Range.cost", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)range, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_number(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// The way that the unit faces after its cheapest path to a cell, if it has a facing there.
static inline GridwayCode gw_range_facing(GwRange *range, GridwayPos at, GwFacing *out, bool *found) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"Range.facing", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)range, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_facing(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// The path to a cell, with no new search, if it is in the range. Its options are include.
static inline GridwayCode gw_range_path_to(GwRange *range, GridwayPos at, const GridwayValue *options, size_t options_count, GwPath *out, bool *found) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"Range.path_to", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)range, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_path(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// The cells of the range from which the unit can strike a target, cheapest first.
static inline GridwayCode gw_range_attack_from(GwRange *range, GridwayPos target, GwCells *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, target)};
    const GridwayCall call = {"Range.attack_from", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)range, &call, out ? &answer : NULL);
    if (out) *out = gw_as_cells(answer);
    return code;
}

// The range's border in world space, as closed loops. Read each item with gw_as_list. Read each
// item with gw_as_point.
static inline GridwayCode gw_range_outline(GwRange *range, GridwayPoint cell_size, int64_t floor, GwList *out) {
    const GridwayValue arguments[] = {gw_pair(NULL, cell_size.x, cell_size.y, 0), gw_number(NULL, (double)floor)};
    const GridwayCall call = {"Range.outline", arguments, 2, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)range, &call, out ? &answer : NULL);
    if (out) *out = gw_as_list(answer);
    return code;
}

// Whether any goal is open. If none is, no cell has a cost.
static inline GridwayCode gw_field_status(GwField *field, GwFieldStatus *out) {
    const GridwayCall call = {"Field.status", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)field, &call, out ? &answer : NULL);
    if (out) *out = gw_as_field_status(answer);
    return code;
}

// Every cell's cost, by floors and then by rows; infinity where a cell is closed or cut off.
static inline GridwayCode gw_field_costs(GwField *field, GwNumbers *out) {
    const GridwayCall call = {"Field.costs", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)field, &call, out ? &answer : NULL);
    if (out) *out = gw_as_numbers(answer);
    return code;
}

// The cost from a cell, unless it is closed or cut off.
static inline GridwayCode gw_field_cost(GwField *field, GridwayPos at, double *out, bool *found) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"Field.cost", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)field, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_number(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// The step to take from a cell, unless the unit has arrived or is cut off.
static inline GridwayCode gw_field_next(GwField *field, GridwayPos at, GridwayPos *out, bool *found) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"Field.next", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)field, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_cell(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// The step for a unit that has a facing, or has taken diagonals, where those have rules. Its
// options are facing, diagonals_taken.
static inline GridwayCode gw_field_next_for(GwField *field, GridwayPos at, const GridwayValue *options, size_t options_count, GridwayPos *out, bool *found) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"Field.next_for", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)field, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_cell(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// A unit vector for a unit at any point, which never leads into a wall; none once it has arrived,
// where it is cut off, and where it must take a link or stairs.
static inline GridwayCode gw_field_heading(GwField *field, GwPoint point, GridwayPoint cell_size, GridwayPoint *out, bool *found) {
    const GridwayValue arguments[] = {gw_pair(NULL, point.x, point.y, point.z), gw_pair(NULL, cell_size.x, cell_size.y, 0)};
    const GridwayCall call = {"Field.heading", arguments, 2, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)field, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_point(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// A field whose steps lead away from the goals, and past them rather than into a corner.
static inline GridwayCode gw_field_flight(GwField *field, double boldness, GwField **out) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)boldness)};
    const GridwayCall call = {"Field.flight", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)field, &call, out ? &answer : NULL);
    if (out) *out = gw_as_field(answer);
    return code;
}

// The same question as `path`, answered by plain A* with every step recorded. Its options are
// include, within, max_cost, nearest, facing, arrive_facing, diagonals_taken, ties, smooth, radius,
// profile, blocked, enemies, allies, extra, sight.
static inline GridwayCode gw_trace(GridwayGrid *grid, GridwayPos from, const GridwayPos *to, size_t to_count, const GridwayValue *options, size_t options_count, GwTrace *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_items(NULL, GRIDWAY_TYPE_CELLS, to, to_count)};
    const GridwayCall call = {"trace", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_trace(answer);
    return code;
}

// The same question as `path`, to be answered a slice at a time. Its options are include, within,
// max_cost, nearest, facing, arrive_facing, diagonals_taken, ties, smooth, radius, profile,
// blocked, enemies, allies, extra, sight.
static inline GridwayCode gw_search(GridwayGrid *grid, GridwayPos from, const GridwayPos *to, size_t to_count, const GridwayValue *options, size_t options_count, GwSearch **out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_items(NULL, GRIDWAY_TYPE_CELLS, to, to_count)};
    const GridwayCall call = {"search", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_search(answer);
    return code;
}

// Every cell that any of these units could strike this turn, by rows. Its options are facing,
// diagonals_taken, ties, zoc, spend, attack, profile, blocked, enemies, allies, extra, sight.
static inline GridwayCode gw_danger(GridwayGrid *grid, const GridwayValue *units, size_t units_count, const GridwayValue *options, size_t options_count, GwCells *out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_LIST, units, units_count)};
    const GridwayCall call = {"danger", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_cells(answer);
    return code;
}

// The fewest turns to a goal, for a unit with this budget in each. Its options are include, within,
// max_cost, nearest, facing, arrive_facing, diagonals_taken, ties, zoc, spend, profile, blocked,
// enemies, allies, extra, sight.
static inline GridwayCode gw_route(GridwayGrid *grid, GridwayPos from, const GridwayPos *to, size_t to_count, double budget, const GridwayValue *options, size_t options_count, GwRoute *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_items(NULL, GRIDWAY_TYPE_CELLS, to, to_count), gw_number(NULL, (double)budget)};
    const GridwayCall call = {"route", arguments, 3, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_route(answer);
    return code;
}

// A chaser that starts on a cell. Call its `tick` as the target moves. Its options are no_reverse.
static inline GridwayCode gw_pursuit(GridwayGrid *grid, GridwayPos from, const GridwayValue *options, size_t options_count, GwPursuit **out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from)};
    const GridwayCall call = {"pursuit", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_pursuit(answer);
    return code;
}

// A whole pursuit, one tick for each place of the quarry, up to the catch. Its options are within,
// max_cost, nearest, facing, arrive_facing, diagonals_taken, ties, no_reverse, profile, blocked,
// enemies, allies, extra, sight. Read each item with gw_as_tick.
static inline GridwayCode gw_chase(GridwayGrid *grid, GridwayPos from, const GridwayPos *target, size_t target_count, const GridwayValue *options, size_t options_count, GwList *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_items(NULL, GRIDWAY_TYPE_CELLS, target, target_count)};
    const GridwayCall call = {"chase", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_list(answer);
    return code;
}

// Every cell that is seen from a cell, or from any of several, by rows. Its options are direction,
// arc, profile.
static inline GridwayCode gw_view(GridwayGrid *grid, const GridwayPos *from, size_t from_count, double radius, const GridwayValue *options, size_t options_count, GwCells *out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_CELLS, from, from_count), gw_number(NULL, (double)radius)};
    const GridwayCall call = {"view", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_cells(answer);
    return code;
}

// Changes a cell, a list of cells or a rectangle: all of them or, if one is refused, none. Its
// options are width, height, terrain, price, elevation, surcharge.
static inline GridwayCode gw_set_cells(GridwayGrid *grid, const GridwayPos *at, size_t at_count, const GridwayValue *options, size_t options_count) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_CELLS, at, at_count)};
    const GridwayCall call = {"set_cells", arguments, 1, options, options_count};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Makes many changes, faster than one by one: all of them or, if one is refused, none.
static inline GridwayCode gw_edit(GridwayGrid *grid, const GridwayValue *edits, size_t edits_count) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_LIST, edits, edits_count)};
    const GridwayCall call = {"edit", arguments, 1, NULL, 0};
    GridwayValue answer;
    return gridway_call(grid, &call, &answer);
}

// Spends time and memory now to make a profile's paths faster, and gives the bytes added. Its
// options are profile.
static inline GridwayCode gw_prepare(GridwayGrid *grid, const GridwayValue *options, size_t options_count, int64_t *out) {
    const GridwayCall call = {"prepare", NULL, 0, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// The work of `prepare`, to be done a slice at a time while the game goes on. Its options are
// profile.
static inline GridwayCode gw_preparation(GridwayGrid *grid, const GridwayValue *options, size_t options_count, GwPreparation **out) {
    const GridwayCall call = {"preparation", NULL, 0, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_preparation(answer);
    return code;
}

// Whether preparing a profile, or preparing it again after edits, would make its paths faster. Its
// options are profile.
static inline GridwayCode gw_worth_preparing(GridwayGrid *grid, const GridwayValue *options, size_t options_count, bool *out) {
    const GridwayCall call = {"worth_preparing", NULL, 0, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_flag(answer);
    return code;
}

// Does about this much of the work, and says whether all of it is done.
static inline GridwayCode gw_preparation_advance(GwPreparation *preparation, int64_t work, bool *out) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)work)};
    const GridwayCall call = {"Preparation.advance", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)preparation, &call, out ? &answer : NULL);
    if (out) *out = gw_as_flag(answer);
    return code;
}

// How much of the work is done, from 0 to 1.
static inline GridwayCode gw_preparation_progress(GwPreparation *preparation, double *out) {
    const GridwayCall call = {"Preparation.progress", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)preparation, &call, out ? &answer : NULL);
    if (out) *out = gw_as_number(answer);
    return code;
}

// Does what is left, hands the result to the grid, and gives the bytes added. Edits that were made
// meanwhile are allowed for.
static inline GridwayCode gw_preparation_install(GwPreparation *preparation, int64_t *out) {
    const GridwayCall call = {"Preparation.install", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)preparation, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// Where the chaser stands.
static inline GridwayCode gw_pursuit_at(GwPursuit *pursuit, GridwayPos *out) {
    const GridwayCall call = {"Pursuit.at", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)pursuit, &call, out ? &answer : NULL);
    if (out) *out = gw_as_cell(answer);
    return code;
}

// Takes one step along a cheapest path to the target. With no path, stays and says why. Its options
// are within, max_cost, nearest, facing, arrive_facing, diagonals_taken, ties, profile, blocked,
// enemies, allies, extra, sight.
static inline GridwayCode gw_pursuit_tick(GwPursuit *pursuit, const GridwayPos *target, size_t target_count, const GridwayValue *options, size_t options_count, GwTick *out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_CELLS, target, target_count)};
    const GridwayCall call = {"Pursuit.tick", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)pursuit, &call, out ? &answer : NULL);
    if (out) *out = gw_as_tick(answer);
    return code;
}

// The route ahead, from the chaser to its target; empty with no path. Read each item with
// gw_as_score.
static inline GridwayCode gw_pursuit_route(GwPursuit *pursuit, GwList *out) {
    const GridwayCall call = {"Pursuit.route", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)pursuit, &call, out ? &answer : NULL);
    if (out) *out = gw_as_list(answer);
    return code;
}

// Puts the chaser somewhere else. It forgets its route and its facing.
static inline GridwayCode gw_pursuit_place(GwPursuit *pursuit, GridwayPos at) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"Pursuit.place", arguments, 1, NULL, 0};
    GridwayValue answer;
    return gridway_object_call((GridwayObject *)pursuit, &call, &answer);
}

// Expands at most this many cells, and says how the search stands.
static inline GridwayCode gw_search_advance(GwSearch *search, int64_t expansions, GwSearchStatus *out) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)expansions)};
    const GridwayCall call = {"Search.advance", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)search, &call, out ? &answer : NULL);
    if (out) *out = gw_as_search_status(answer);
    return code;
}

// The answer, once the search is done.
static inline GridwayCode gw_search_path(GwSearch *search, GwPath *out, bool *found) {
    const GridwayCall call = {"Search.path", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)search, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_path(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// The shortest line of straight pieces between two points, at any angle. Its options are max_cost,
// radius, profile, blocked, enemies.
static inline GridwayCode gw_any_angle(GridwayGrid *grid, GwPoint from, GwPoint to, const GridwayValue *options, size_t options_count, GwAnyAnglePath *out) {
    const GridwayValue arguments[] = {gw_pair(NULL, from.x, from.y, from.z), gw_pair(NULL, to.x, to.y, to.z)};
    const GridwayCall call = {"any_angle", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_any_angle_path(answer);
    return code;
}

// Whether a unit can still follow a path's cells on the grid as it is now. Its options are facing,
// diagonals_taken, profile, blocked, enemies, allies, extra, sight.
static inline GridwayCode gw_check_walk(GridwayGrid *grid, const GridwayPos *cells, size_t cells_count, const GridwayValue *options, size_t options_count, GwWalk *out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_CELLS, cells, cells_count)};
    const GridwayCall call = {"check_walk", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_walk(answer);
    return code;
}

// The cost from each start to each goal: a row for each start, with nothing where no path exists.
// Its options are within, max_cost, facing, arrive_facing, diagonals_taken, profile, blocked,
// enemies, allies, extra, sight. Read each item with gw_as_list. Read each item with gw_as_number.
static inline GridwayCode gw_distances(GridwayGrid *grid, const GridwayPos *from, size_t from_count, const GridwayPos *to, size_t to_count, const GridwayValue *options, size_t options_count, GwList *out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_CELLS, from, from_count), gw_items(NULL, GRIDWAY_TYPE_CELLS, to, to_count)};
    const GridwayCall call = {"distances", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_list(answer);
    return code;
}

// Whether `path` would find a way. Its options are within, max_cost, nearest, facing,
// arrive_facing, diagonals_taken, ties, smooth, radius, profile, blocked, enemies, allies, extra,
// sight.
static inline GridwayCode gw_connected(GridwayGrid *grid, GridwayPos from, const GridwayPos *to, size_t to_count, const GridwayValue *options, size_t options_count, bool *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_items(NULL, GRIDWAY_TYPE_CELLS, to, to_count)};
    const GridwayCall call = {"connected", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_flag(answer);
    return code;
}

// A different goal for each start, for as many as can have one, at the least total cost. Its
// options are within, max_cost, facing, arrive_facing, diagonals_taken, profile, blocked, enemies,
// allies, extra, sight.
static inline GridwayCode gw_assign(GridwayGrid *grid, const GridwayPos *from, size_t from_count, const GridwayPos *to, size_t to_count, const GridwayValue *options, size_t options_count, GwAssignment *out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_CELLS, from, from_count), gw_items(NULL, GRIDWAY_TYPE_CELLS, to, to_count)};
    const GridwayCall call = {"assign", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_assignment(answer);
    return code;
}

// A set of goals that is built once, changed an item at a time, and asked for its cheapest.
static inline GridwayCode gw_goal_set(GridwayGrid *grid, const GridwayPos *cells, size_t cells_count, GwGoalSet **out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_CELLS, cells, cells_count)};
    const GridwayCall call = {"goal_set", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_goal_set(answer);
    return code;
}

// Adds a goal, and says whether it is new.
static inline GridwayCode gw_goal_set_add(GwGoalSet *goal_set, GridwayPos at, bool *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"GoalSet.add", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)goal_set, &call, out ? &answer : NULL);
    if (out) *out = gw_as_flag(answer);
    return code;
}

// Takes a goal away, and says whether it was there.
static inline GridwayCode gw_goal_set_remove(GwGoalSet *goal_set, GridwayPos at, bool *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"GoalSet.remove", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)goal_set, &call, out ? &answer : NULL);
    if (out) *out = gw_as_flag(answer);
    return code;
}

// Whether a cell is one of the goals.
static inline GridwayCode gw_goal_set_contains(GwGoalSet *goal_set, GridwayPos at, bool *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"GoalSet.contains", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)goal_set, &call, out ? &answer : NULL);
    if (out) *out = gw_as_flag(answer);
    return code;
}

// How many goals there are.
static inline GridwayCode gw_goal_set_count(GwGoalSet *goal_set, int64_t *out) {
    const GridwayCall call = {"GoalSet.count", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)goal_set, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// The goals, by rows.
static inline GridwayCode gw_goal_set_cells(GwGoalSet *goal_set, GwCells *out) {
    const GridwayCall call = {"GoalSet.cells", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)goal_set, &call, out ? &answer : NULL);
    if (out) *out = gw_as_cells(answer);
    return code;
}

// The goals that are cheapest to get to from a cell, cheapest first, each with its path. Its
// options are within, max_cost, facing, arrive_facing, diagonals_taken, ties, profile, blocked,
// enemies, allies, extra, sight. Read each item with gw_as_reached.
static inline GridwayCode gw_goal_set_cheapest(GwGoalSet *goal_set, GridwayPos from, int64_t count, const GridwayValue *options, size_t options_count, GwList *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from), gw_number(NULL, (double)count)};
    const GridwayCall call = {"GoalSet.cheapest", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)goal_set, &call, out ? &answer : NULL);
    if (out) *out = gw_as_list(answer);
    return code;
}

// A line through some points, for a unit to follow by distance.
static inline GridwayCode gw_track(GridwayGrid *grid, const GridwayValue *points, size_t points_count, GwTrack **out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_LIST, points, points_count)};
    const GridwayCall call = {"track", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_track(answer);
    return code;
}

// The whole distance.
static inline GridwayCode gw_track_length(GwTrack *track, double *out) {
    const GridwayCall call = {"Track.length", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)track, &call, out ? &answer : NULL);
    if (out) *out = gw_as_number(answer);
    return code;
}

// The point at a distance along it, or the end that the distance is past. An empty track has none.
static inline GridwayCode gw_track_at(GwTrack *track, double distance, GridwayPoint *out, bool *found) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)distance)};
    const GridwayCall call = {"Track.at", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)track, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_point(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// The direction of travel there, as a unit vector, if the track has any length.
static inline GridwayCode gw_track_heading(GwTrack *track, double distance, GridwayPoint *out, bool *found) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)distance)};
    const GridwayCall call = {"Track.heading", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)track, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_point(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// Paths for all the units at once, on which no two ever collide. Its options are effort, max_work,
// profile.
static inline GridwayCode gw_crowd_plan(GridwayGrid *grid, const GridwayValue *units, size_t units_count, const GridwayValue *options, size_t options_count, GwCrowdPlan *out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_LIST, units, units_count)};
    const GridwayCall call = {"crowd_plan", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_crowd_plan(answer);
    return code;
}

// Runs a live crowd for so many ticks, and gives where each unit stood at each. Its options are
// profile.
static inline GridwayCode gw_crowd_run(GridwayGrid *grid, const GridwayValue *units, size_t units_count, int64_t ticks, const GridwayValue *options, size_t options_count, GwCrowdRun *out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_LIST, units, units_count), gw_number(NULL, (double)ticks)};
    const GridwayCall call = {"crowd_run", arguments, 2, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_crowd_run(answer);
    return code;
}

// A live crowd, with no units yet. Its options are memory_limit, work_limit.
static inline GridwayCode gw_crowd(GridwayGrid *grid, const GridwayValue *options, size_t options_count, GwCrowd **out) {
    const GridwayCall call = {"crowd", NULL, 0, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_crowd(answer);
    return code;
}

// The crowd that its `to_bytes` saved. On the grid as it was then, it makes the same moves.
static inline GridwayCode gw_crowd_from_bytes(GridwayGrid *grid, const uint8_t *data, size_t data_count, GwCrowd **out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_BYTES, data, data_count)};
    const GridwayCall call = {"crowd_from_bytes", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_crowd(answer);
    return code;
}

// Puts a unit on a cell, and gives its number, which is never used again. Its options are to,
// within, priority, pace, profile.
static inline GridwayCode gw_crowd_add(GwCrowd *crowd, GridwayPos from, const GridwayValue *options, size_t options_count, int64_t *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, from)};
    const GridwayCall call = {"Crowd.add", arguments, 1, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)crowd, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// Takes a unit away.
static inline GridwayCode gw_crowd_remove(GwCrowd *crowd, int64_t unit) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)unit)};
    const GridwayCall call = {"Crowd.remove", arguments, 1, NULL, 0};
    GridwayValue answer;
    return gridway_object_call((GridwayObject *)crowd, &call, &answer);
}

// Gives a unit a new goal. Units that are sent to one place spread round it. Its options are
// within.
static inline GridwayCode gw_crowd_send(GwCrowd *crowd, int64_t unit, const GridwayPos *to, size_t to_count, const GridwayValue *options, size_t options_count) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)unit), gw_items(NULL, GRIDWAY_TYPE_CELLS, to, to_count)};
    const GridwayCall call = {"Crowd.send", arguments, 2, options, options_count};
    GridwayValue answer;
    return gridway_object_call((GridwayObject *)crowd, &call, &answer);
}

// Gives a unit goals to visit in order. Its options are within.
static inline GridwayCode gw_crowd_send_through(GwCrowd *crowd, int64_t unit, const GridwayPos *to, size_t to_count, const GridwayValue *options, size_t options_count) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)unit), gw_items(NULL, GRIDWAY_TYPE_CELLS, to, to_count)};
    const GridwayCall call = {"Crowd.send_through", arguments, 2, options, options_count};
    GridwayValue answer;
    return gridway_object_call((GridwayObject *)crowd, &call, &answer);
}

// Sends each unit to a different slot, at the least total cost.
static inline GridwayCode gw_crowd_send_formation(GwCrowd *crowd, const int32_t *units, size_t units_count, const GridwayPos *slots, size_t slots_count) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_INTEGERS, units, units_count), gw_items(NULL, GRIDWAY_TYPE_CELLS, slots, slots_count)};
    const GridwayCall call = {"Crowd.send_formation", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_object_call((GridwayObject *)crowd, &call, &answer);
}

// Takes a unit's goal away. It then steps aside for others, and returns.
static inline GridwayCode gw_crowd_stop(GwCrowd *crowd, int64_t unit) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)unit)};
    const GridwayCall call = {"Crowd.stop", arguments, 1, NULL, 0};
    GridwayValue answer;
    return gridway_object_call((GridwayObject *)crowd, &call, &answer);
}

// Holds a unit still, or lets it go.
static inline GridwayCode gw_crowd_hold(GwCrowd *crowd, int64_t unit, bool held) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)unit), gw_number(NULL, (double)held)};
    const GridwayCall call = {"Crowd.hold", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_object_call((GridwayObject *)crowd, &call, &answer);
}

// Puts a unit somewhere else.
static inline GridwayCode gw_crowd_place(GwCrowd *crowd, int64_t unit, GridwayPos at) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)unit), gw_cell(NULL, at)};
    const GridwayCall call = {"Crowd.place", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_object_call((GridwayObject *)crowd, &call, &answer);
}

// Changes a unit's priority.
static inline GridwayCode gw_crowd_set_priority(GwCrowd *crowd, int64_t unit, int64_t priority) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)unit), gw_number(NULL, (double)priority)};
    const GridwayCall call = {"Crowd.set_priority", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_object_call((GridwayObject *)crowd, &call, &answer);
}

// Changes a unit's pace.
static inline GridwayCode gw_crowd_set_pace(GwCrowd *crowd, int64_t unit, int64_t pace) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)unit), gw_number(NULL, (double)pace)};
    const GridwayCall call = {"Crowd.set_pace", arguments, 2, NULL, 0};
    GridwayValue answer;
    return gridway_object_call((GridwayObject *)crowd, &call, &answer);
}

// Moves every unit by at most one step, and gives those that have just visited a goal. Read each
// item with gw_as_whole.
static inline GridwayCode gw_crowd_tick(GwCrowd *crowd, GwList *out) {
    const GridwayCall call = {"Crowd.tick", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)crowd, &call, out ? &answer : NULL);
    if (out) *out = gw_as_list(answer);
    return code;
}

// Where one unit stands, and how it fares.
static inline GridwayCode gw_crowd_unit(GwCrowd *crowd, int64_t unit, GwUnitState *out) {
    const GridwayValue arguments[] = {gw_number(NULL, (double)unit)};
    const GridwayCall call = {"Crowd.unit", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)crowd, &call, out ? &answer : NULL);
    if (out) *out = gw_as_unit_state(answer);
    return code;
}

// Every unit, in the order in which they were added. Read each item with gw_as_unit_state.
static inline GridwayCode gw_crowd_units(GwCrowd *crowd, GwList *out) {
    const GridwayCall call = {"Crowd.units", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)crowd, &call, out ? &answer : NULL);
    if (out) *out = gw_as_list(answer);
    return code;
}

// Only their cells, in the same order: the quick way to draw them.
static inline GridwayCode gw_crowd_positions(GwCrowd *crowd, GwCells *out) {
    const GridwayCall call = {"Crowd.positions", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)crowd, &call, out ? &answer : NULL);
    if (out) *out = gw_as_cells(answer);
    return code;
}

// The unit that covers a cell, if any does.
static inline GridwayCode gw_crowd_unit_at(GwCrowd *crowd, GridwayPos at, int64_t *out, bool *found) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"Crowd.unit_at", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)crowd, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// The whole crowd as bytes, for the grid's `crowd_from_bytes`. The grid is saved apart.
static inline GridwayCode gw_crowd_to_bytes(GwCrowd *crowd, GwBytes *out) {
    const GridwayCall call = {"Crowd.to_bytes", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)crowd, &call, out ? &answer : NULL);
    if (out) *out = gw_as_bytes(answer);
    return code;
}

// How many units there are.
static inline GridwayCode gw_crowd_count(GwCrowd *crowd, int64_t *out) {
    const GridwayCall call = {"Crowd.count", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)crowd, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// How many ticks have passed.
static inline GridwayCode gw_crowd_ticks(GwCrowd *crowd, int64_t *out) {
    const GridwayCall call = {"Crowd.ticks", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)crowd, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// The bytes that the distances to goals now take.
static inline GridwayCode gw_crowd_memory(GwCrowd *crowd, int64_t *out) {
    const GridwayCall call = {"Crowd.memory", NULL, 0, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)crowd, &call, out ? &answer : NULL);
    if (out) *out = gw_as_whole(answer);
    return code;
}

// The whole grid as bytes that are the same on every platform: its cells, profiles, fences, links
// and preparations. Its options are unprepared.
static inline GridwayCode gw_to_bytes(GridwayGrid *grid, const GridwayValue *options, size_t options_count, GwBytes *out) {
    const GridwayCall call = {"to_bytes", NULL, 0, options, options_count};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_call(grid, &call, out ? &answer : NULL);
    if (out) *out = gw_as_bytes(answer);
    return code;
}

// The grid that `to_bytes` saved. It gives the same cells as the original.
static inline GridwayCode gw_from_bytes(const uint8_t *data, size_t data_count, GridwayGrid **out) {
    const GridwayValue arguments[] = {gw_items(NULL, GRIDWAY_TYPE_BYTES, data, data_count)};
    const GridwayCall call = {"from_bytes", arguments, 1, NULL, 0};
    return gridway_make(&call, out);
}

// The cell under a pixel, unless that is off the map.
static inline GridwayCode gw_placement_cell_at(GwPlacement *placement, GridwayPoint pixel, GridwayPos *out, bool *found) {
    const GridwayValue arguments[] = {gw_pair(NULL, pixel.x, pixel.y, 0)};
    const GridwayCall call = {"Placement.cell_at", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)placement, &call, out && found ? &answer : NULL);
    if (out) *out = gw_as_cell(answer);
    if (found) *found = gw_has(answer);
    return code;
}

// The pixel at a cell's centre.
static inline GridwayCode gw_placement_center(GwPlacement *placement, GridwayPos at, GridwayPoint *out) {
    const GridwayValue arguments[] = {gw_cell(NULL, at)};
    const GridwayCall call = {"Placement.center", arguments, 1, NULL, 0};
    GridwayValue answer = gw_items(NULL, GRIDWAY_TYPE_NONE, NULL, 0);
    const GridwayCode code = gridway_object_call((GridwayObject *)placement, &call, out ? &answer : NULL);
    if (out) *out = gw_as_point(answer);
    return code;
}

#endif
