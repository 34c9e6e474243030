/* Checks gridway_calls.h: floors, origins, options, kept answers, maps from bytes, and outputs that
 * are also inputs. Run it under valgrind. */

#include <stdio.h>
#include <stdlib.h>

#include "gridway_calls.h"

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == GRIDWAY_OK)
#define FAILS(code, cause, call) EXPECT((call) == (code) && strstr(gridway_error_message(), cause))
#define AT(x, y, z) ((GridwayPos){x, y, z})

static void expect(bool holds, const char *what, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\nlast error: %s\n", line, what, gridway_error_message());
    exit(EXIT_FAILURE);
}

static bool same(GridwayPos a, GridwayPos b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

static void floors_and_an_origin(void) {
    const GridwayPrice price = {"<", GW_FREE};
    const char *stairs = "<";
    const int32_t steps = GW_PATH_PART_STEPS;
    const GridwayPos corner = AT(-1, -1, 0), upstairs = AT(0, -1, 1);
    GridwayGrid *grid;
    OK(gw_from_text("..<\n..<", GW_WITH(gw_with_floors(2), gw_with_origin(-1, -1),
                                        gw_with_costs(&price, 1), gw_with_stairs(&stairs, 1)), &grid));
    GwPath path;
    OK(gw_path(grid, corner, &upstairs, 1, GW_WITH(gw_with_include(&steps, 1)), &path));
    EXPECT(path.status == GW_STATUS_FOUND && path.has_cost && path.cost == 2 && path.cells.count == 5);
    EXPECT(same(path.cells.items[3], AT(1, -1, 1)) && path.costs.count == 0);
    EXPECT(gw_as_step(path.steps.items[2]).type == GW_STEP_TYPE_STAIRS);
    gw_free(&path);

    FAILS(GRIDWAY_BAD_VALUE, "`zoc`", gw_path(grid, corner, &upstairs, 1, GW_WITH(gw_with_zoc(true)), &path));
    gw_free(&path);
    FAILS(GRIDWAY_OFF_MAP, "(0, 0, 0)", gw_path(grid, AT(0, 0, 0), &upstairs, 1, GW_NONE, &path));
    FAILS(GRIDWAY_NULL_POINTER, "`out`", gw_path(grid, corner, &upstairs, 1, GW_NONE, NULL));
    GridwayRange *flat;
    FAILS(GRIDWAY_CONFLICT, "floor", gridway_range(grid, (GridwayCell){-1, -1}, 1, NULL, &flat));

    GwField *field;
    GridwayPos next;
    bool found;
    OK(gw_field(grid, &corner, 1, GW_NONE, &field));
    gridway_grid_free(grid);
    OK(gw_field_next(field, AT(0, -1, 0), &next, &found));
    EXPECT(found && same(next, corner));
    OK(gw_field_next(field, corner, &next, &found));
    EXPECT(!found);
    gw_field_free(field);
}

static void edits_and_crowds(void) {
    GridwayGrid *grid;
    OK(gw_from_text("...\n...", GW_NONE, &grid));
    const GridwayPos walls[] = {{0, 1, 0}, {2, 1, 0}};
    OK(gw_set_cells(grid, walls, 2, GW_WITH(gw_with_terrain("#"))));
    int64_t id;
    FAILS(GRIDWAY_BAD_VALUE, "from 1 to 8", gw_add_profile(grid, "ogre", GW_WITH(gw_with_size_pair(3, 9)), &id));

    const GridwayValue units[] = {
        gw_record(GW_WITH(gw_with_from(AT(0, 0, 0)), gw_with_to_cell(AT(2, 0, 0)))),
        gw_record(GW_WITH(gw_with_from(AT(2, 0, 0)), gw_with_to_cell(AT(0, 0, 0)))),
    };
    GwCrowdPlan plan;
    OK(gw_crowd_plan(grid, units, 2, GW_WITH(gw_with_effort(0)), &plan));
    const GwCells first = gw_as_cells(plan.paths.items[0]);
    EXPECT(plan.status == GW_PLAN_STATUS_FOUND && same(first.items[first.count - 1], AT(2, 0, 0)));
    gw_free(&plan);

    GwCrowd *crowd;
    size_t arrivals = 0;
    OK(gw_crowd(grid, GW_NONE, &crowd));
    OK(gw_crowd_add(crowd, AT(0, 0, 0), GW_WITH(gw_with_to(&AT(1, 1, 0), 1)), &id));
    gridway_grid_free(grid);
    for (int tick = 0; tick < 10; tick++) {
        GwList arrived;
        OK(gw_crowd_tick(crowd, &arrived));
        arrivals += arrived.count;
        gw_free(&arrived);
    }
    EXPECT(arrivals == 1);
    gw_crowd_free(crowd);
}

static bool open_tileset(void *context, const char *path, const uint8_t **bytes, size_t *count) {
    *bytes = context;
    *count = strlen(context);
    return strcmp(path, "land.tsj") == 0;
}

static void a_map_from_bytes(void) {
    const char *map = "{\"orientation\":\"orthogonal\",\"width\":2,\"height\":1,\"tilewidth\":16,\"tileheight\":8,"
                      "\"tilesets\":[{\"firstgid\":1,\"source\":\"land.tsj\"}],"
                      "\"layers\":[{\"type\":\"tilelayer\",\"name\":\"g\",\"width\":2,\"height\":1,\"data\":[1,2]}]}";
    char tileset[] = "{\"name\":\"land\",\"tilecount\":2,\"tiles\":[{\"id\":1,"
                     "\"properties\":[{\"name\":\"collides\",\"type\":\"bool\",\"value\":true}]}]}";
    GridwayGrid *grid;
    OK(gridway_read_bytes("level.tmj", (const uint8_t *)map, strlen(map), open_tileset, tileset, GW_NONE, &grid));
    double price;
    OK(gridway_price(grid, (GridwayCell){1, 0}, 0, &price));
    EXPECT(price == GRIDWAY_WALL);
    GridwayValue value;
    OK(gridway_grid_source(grid, &value));
    GwSource source = gw_as_source(value);
    EXPECT(source.has_tile_size && source.tile_size.x == 16 && source.tile_size.y == 8 && source.origin.x == 0);
    gw_free(&source);
    gridway_grid_free(grid);
}

static void an_output_may_be_an_input(void) {
    GridwayGrid *grid;
    OK(gridway_grid_from_text("...", NULL, &grid));
    union { GridwayCell goal; GridwayPath *path; } shared = {.goal = {2, 0}};
    double cost;
    OK(gridway_path(grid, (GridwayCell){0, 0}, &shared.goal, 1, NULL, &shared.path));
    OK(gridway_path_cost(shared.path, &cost));
    EXPECT(cost == 2);
    gridway_path_free(shared.path);
    gridway_grid_free(grid);
}

int main(void) {
    floors_and_an_origin();
    edits_and_crowds();
    a_map_from_bytes();
    an_output_may_be_an_input();
    puts("the declared calls: ok");
    return 0;
}
