/* Calls every function of the first release's C library, and prints what it gets.
 * Run it in the folder of maps. */

#include <stdio.h>
#include <stdlib.h>

#include "gridway.h"

#define OK(call) do { if ((call) != GRIDWAY_OK) { printf("%s: %s\n", #call, gridway_error_message()); exit(1); } } while (0)
/* Each calls a getter with the given arguments and its outputs, and prints those. */
#define GET(type, get, ...) do { type v; OK(get(__VA_ARGS__, &v)); printf("%s %g\n", #get, (double)v); } while (0)
#define CELL(get, ...) do { GridwayCell v; OK(get(__VA_ARGS__, &v)); printf("%s %d,%d\n", #get, v.x, v.y); } while (0)
#define LIST(type, print, get, ...) do { type all[32]; size_t n; OK(get(__VA_ARGS__, all, 32, &n)); printf("%s", #get); \
    for (size_t i = 0; i < n; i++) { type v = all[i]; print; } puts(""); } while (0)
#define CELLS(...) LIST(GridwayCell, printf(" %d,%d", v.x, v.y), __VA_ARGS__)
#define COSTS(...) LIST(double, printf(" %g", v), __VA_ARGS__)
#define PRICED(...) LIST(GridwayCellCost, printf(" %d,%d=%g", v.at.x, v.at.y, v.cost), __VA_ARGS__)
#define TEXT(...) LIST(char, printf(" %d", v), __VA_ARGS__)
#define AT(x, y) ((GridwayCell){x, y})
#define OPTIONS(...) (&(GridwayOptions){.struct_size = sizeof(GridwayOptions), __VA_ARGS__})
#define PROFILE(...) (&(GridwayProfile){.struct_size = sizeof(GridwayProfile), __VA_ARGS__})
#define SHAPE(...) (&(GridwayGridOptions){.struct_size = sizeof(GridwayGridOptions), __VA_ARGS__})
#define LOAD(...) (&(GridwayLoadOptions){.struct_size = sizeof(GridwayLoadOptions), __VA_ARGS__})

static const GridwayCell A = {0, 0}, G = {2, 2};

static void show(GridwayPath *path) {
    GET(GridwayStatus, gridway_path_status, path);
    GET(double, gridway_path_cost, path);
    CELLS(gridway_path_cells, path);
    gridway_path_free(path);
}

static void ask(const GridwayGrid *grid, GridwayCell to, const GridwayOptions *options) {
    GridwayPath *path;
    OK(gridway_path(grid, A, &to, 1, options, &path));
    show(path);
}

static void paths(const GridwayGrid *grid) {
    GridwayPath *path, *both[2];
    GridwayPool *pool;
    OK(gridway_path(grid, A, &AT(3, 1), 1, OPTIONS(.smooth = 1), &path));
    COSTS(gridway_path_costs, path);
    CELLS(gridway_path_turning_points, path);
    CELLS(gridway_path_waypoints, path);
    size_t needed;
    printf("%d\n", gridway_path_cells(path, NULL, 0, &needed));
    show(path);
    ask(grid, G, OPTIONS(.extra = &(GridwayCellCost){{1, 0}, 0.5}, .extra_count = 1, .allies = &AT(2, 0),
                         .allies_count = 1, .enemies = &AT(4, 0), .enemies_count = 1));
    ask(grid, G, OPTIONS(.blocked = &AT(3, 1), .blocked_count = 1, .max_cost = 3, .has_max_cost = 1, .nearest = 1));
    ask(grid, AT(4, 1), OPTIONS(.within = (GridwayReach){.min = 1, .max = 1}, .sight = 1));
    OK(gridway_pool(2, &pool));
    OK(gridway_paths(grid, pool, (GridwayPair[]){{.from = A, .to = G}, {A, {0, 1}}}, 2, NULL, both, 2));
    gridway_pool_free(pool);
    show(both[0]);
    show(both[1]);
}

static void turns(const GridwayGrid *grid) {
    GridwayRange *range;
    GridwayRoute *route;
    GridwayPath *path;
    OK(gridway_range(grid, A, 2, OPTIONS(.zoc = 1, .spend = GRIDWAY_SPEND_ANY_LEFT, .has_attack = 1, .attack = {1, 1}), &range));
    PRICED(gridway_range_cells, range);
    GET(double, gridway_range_cost, range, G);
    CELLS(gridway_range_threat, range);
    CELLS(gridway_range_attack_from, range, AT(3, 0));
    LIST(GridwayOutlinePoint, printf(" %g,%g/%d", v.at.x, v.at.y, (int)v.loop_index), gridway_range_outline, range, ((GridwayPoint){2, 4}));
    OK(gridway_range_path_to(range, AT(2, 0), &path));
    show(path);
    gridway_range_free(range);
    CELLS(gridway_danger, grid, (&(GridwayUnit){.from = A, .budget = 0, .options = NULL}), 1);
    OK(gridway_route(grid, A, &AT(2, 0), 1, 2, NULL, &route));
    GET(GridwayStatus, gridway_route_status, route);
    GET(size_t, gridway_route_turns, route);
    CELLS(gridway_route_stops, route);
    CELLS(gridway_route_cells, route);
    GET(double, gridway_route_cost, route);
    GET(double, gridway_route_last_turn, route);
    gridway_route_free(route);
}

static void fields(const GridwayGrid *grid) {
    GridwayField *field, *flight;
    OK(gridway_field(grid, (GridwayCell[]){A, {0, 2}}, 2, OPTIONS(.values = (double[]){0, 0.5}, .values_count = 2), &field));
    GET(GridwayStatus, gridway_field_status, field);
    COSTS(gridway_field_costs, field);
    CELL(gridway_field_next, field, G);
    CELL(gridway_field_next, field, A);
    OK(gridway_field_flight(field, 1.2, &flight));
    GET(double, gridway_field_cost, flight, A);
    gridway_field_free(flight);
    gridway_field_free(field);
}

static void searches(const GridwayGrid *grid) {
    GridwayPursuit *ghost;
    GridwaySearch *search;
    GridwayTrace *trace;
    GridwayPath *path;
    GridwayTick tick;
    LIST(GridwayTick, printf(" %d,%d %s", v.at.x, v.at.y, gridway_status_name(v.status)), gridway_chase, grid, A,
         ((GridwayCell[]){{3, 0}, {2, 0}}), 2, true, NULL);
    OK(gridway_pursuit(grid, A, false, &ghost));
    OK(gridway_pursuit_place(ghost, AT(2, 0)));
    OK(gridway_pursuit_tick(ghost, &G, 1, NULL, &tick));
    CELL(gridway_pursuit_at, ghost);
    LIST(GridwayScore, printf(" %d,%d %g+%g=%g", v.at.x, v.at.y, v.g, v.h, v.f), gridway_pursuit_route, ghost);
    gridway_pursuit_free(ghost);
    OK(gridway_search(grid, A, &G, 1, NULL, &search));
    GET(GridwayStatus, gridway_search_advance, search, 1000);
    OK(gridway_search_path(search, &path));
    show(path);
    gridway_search_free(search);
    OK(gridway_trace(grid, A, &AT(1, 0), 1, NULL, &trace));
    LIST(GridwayEvent, printf(" %d@%d", (int)v.kind, v.score.at.x), gridway_trace_events, trace);
    OK(gridway_trace_path(trace, &path));
    show(path);
    gridway_trace_free(trace);
}

static void edits(const GridwayGrid *original) {
    GridwayGrid *grid;
    uint32_t imp;
    size_t bytes;
    OK(gridway_grid_clone(original, &grid));
    OK(gridway_add_fence(grid, A, AT(1, 0), "hedge"));
    OK(gridway_add_link(grid, A, AT(0, 2), 9, "ladder"));
    OK(gridway_add_profile(grid, PROFILE(.size = 2), &imp));
    OK(gridway_replace_profile(grid, imp, PROFILE(.costs = &(GridwayPrice){.terrain = "2", .price = 1}, .costs_count = 1,
                                                  .moves = 8, .diagonal = 1.5, .corners = GRIDWAY_CORNERS_CUT)));
    OK(gridway_update_profile(grid, imp, PROFILE(.slip = GRIDWAY_SLIP_YES, .ignore = (const char *[]){"hedge"},
                                                 .ignore_count = 1, .opaque = (const char *[]){"2"}, .opaque_count = 1)));
    OK(gridway_prepare(grid, imp, &bytes));
    ask(grid, G, OPTIONS(.profile = imp));
    ask(grid, G, NULL);
    GET(bool, gridway_line_of_sight, grid, AT(1, 0), AT(4, 0), imp);
    OK(gridway_remove_link(grid, A, AT(0, 2)));
    OK(gridway_remove_fence(grid, A, AT(1, 0)));
    OK(gridway_set(grid, AT(1, 0), "#"));
    OK(gridway_set_id(grid, AT(3, 0), 4));
    OK(gridway_set_price(grid, AT(4, 0), 7));
    OK(gridway_set_wrap(grid, GRIDWAY_WRAP_X));
    GET(uint32_t, gridway_grid_wrap, grid);
    ask(grid, AT(3, 0), NULL);
    printf("%d %d\n", gridway_set(grid, AT(9, 9), "#"), gridway_set(grid, A, NULL));
    gridway_grid_free(grid);
}

static void sources(void) {
    GridwayGrid *grids[6], *hexes;
    const GridwayPoint size = {.x = 20, .y = 20};
    const GridwayPrice prices[] = {{"0", 1}, {"7", 4}, {"*", GRIDWAY_WALL}};
    GridwayGridOptions priced = GRIDWAY_INIT(GridwayGridOptions);
    priced.profile = PROFILE(.costs = prices, .costs_count = 3);
    OK(gridway_grid_from_terrain((int32_t[]){0, 7, 0}, 3, 3, 1, &priced, &grids[0]));
    OK(gridway_grid_from_names((const char *[]){"0", "7", "7"}, 3, 3, 1, &priced, &grids[1]));
    OK(gridway_grid_from_costs((double[]){1, 0, 2}, 3, 3, 1, SHAPE(.wrap = GRIDWAY_WRAP_X), &grids[2]));
    OK(gridway_grid_load("prices.csv", LOAD(.cost_values = 1, .grid = SHAPE(.layout = GRIDWAY_LAYOUT_SQUARE)), &grids[3]));
    OK(gridway_grid_load("yard.tmj", LOAD(.walls = "layer:hedge"), &grids[4]));
    OK(gridway_grid_load("cave.ldtk", LOAD(.level = "Cave"), &grids[5]));
    for (int i = 0; i < 6; i++) {
        ask(grids[i], AT(2, 0), NULL);
        gridway_grid_free(grids[i]);
    }
    OK(gridway_grid_from_text("...\n...\n...", SHAPE(.layout = GRIDWAY_LAYOUT_ODD_R), &hexes));
    GridwayPoint center;
    OK(gridway_center(hexes, AT(1, 1), size, &center));
    CELL(gridway_cell_at, hexes, center, size);
    LIST(GridwayPoint, printf(" %g,%g", v.x, v.y), gridway_polygon, hexes, AT(1, 1), size);
    CELL(gridway_to_axial, hexes, AT(1, 2));
    CELL(gridway_from_axial, hexes, AT(0, 2));
    GET(uint32_t, gridway_grid_layout, hexes);
    gridway_grid_free(hexes);
}

static void constants(void) {
    const int values[] = {
        GRIDWAY_OK, GRIDWAY_NULL_POINTER, GRIDWAY_SHORT_BUFFER, GRIDWAY_OFF_MAP, GRIDWAY_UNPRICED, GRIDWAY_BAD_VALUE,
        GRIDWAY_BAD_MAP, GRIDWAY_TOO_LARGE, GRIDWAY_CONFLICT, GRIDWAY_UNKNOWN_PROFILE, (GridwayCode)GRIDWAY_INTERNAL,
        GRIDWAY_FOUND, GRIDWAY_PARTIAL, GRIDWAY_GOAL_BLOCKED, GRIDWAY_UNREACHABLE, GRIDWAY_OVER_BUDGET, GRIDWAY_MOVED,
        GRIDWAY_CAUGHT, GRIDWAY_RUNNING, GRIDWAY_STALE, GRIDWAY_OPENED, (GridwayEventKind)GRIDWAY_CLOSED,
        GRIDWAY_LAYOUT_DEFAULT, GRIDWAY_LAYOUT_SQUARE, GRIDWAY_LAYOUT_ODD_R, GRIDWAY_LAYOUT_EVEN_R, GRIDWAY_LAYOUT_ODD_Q,
        (GridwayLayout)GRIDWAY_LAYOUT_EVEN_Q, GRIDWAY_WRAP_NONE, GRIDWAY_WRAP_X, GRIDWAY_WRAP_Y, (GridwayWrap)GRIDWAY_WRAP_BOTH,
        GRIDWAY_SPEND_EXACT, GRIDWAY_SPEND_FIRST_STEP, (GridwaySpend)GRIDWAY_SPEND_ANY_LEFT, GRIDWAY_CORNERS_DEFAULT,
        GRIDWAY_CORNERS_AVOID, GRIDWAY_CORNERS_CUT, (GridwayCorners)GRIDWAY_CORNERS_SQUEEZE, GRIDWAY_SLIP_DEFAULT,
        GRIDWAY_SLIP_YES, (GridwaySlip)GRIDWAY_SLIP_NO};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) printf("%d ", values[i]);
    printf("%d\n", *gridway_version() != '\0');
}

int main(void) {
    GridwayGrid *grid;
    OK(gridway_grid_load("lane.txt", NULL, &grid));
    GET(uint32_t, gridway_grid_width, grid);
    GET(uint32_t, gridway_grid_height, grid);
    TEXT(gridway_grid_warnings, grid);
    TEXT(gridway_terrain, grid, AT(2, 0));
    GET(double, gridway_price, grid, AT(0, 1), 0);
    PRICED(gridway_neighbors, grid, A, 0);
    GET(uint32_t, gridway_open_steps, grid, A, G, 0);
    GET(size_t, gridway_regions, grid, 0);
    paths(grid);
    turns(grid);
    fields(grid);
    searches(grid);
    edits(grid);
    gridway_grid_free(grid);
    sources();
    constants();
    return 0;
}
