// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
/*
 * Gridway: exact, fast pathfinding for grid games. MIT OR Apache-2.0.
 *
 * Errors.    A call returns GRIDWAY_OK or an error code, which gridway_error_message explains.
 *            A failed call changes nothing. "No path" is not an error but a GridwayStatus.
 * Handles.   A handle that a call writes is yours: release it with its gridway_*_free, in any
 *            order. On failure it is set to NULL. Threads may share any handle.
 * Inputs.    Strings are UTF-8 and end in NUL. Nothing that you pass is kept after the call.
 *            NULL is an error, except for an option struct, an optional name or an empty list.
 * Lists.     A call that gives a list fills your buffer of `capacity` items and sets `*count`.
 *            If the buffer is short it writes only `*count`, the size needed, and returns
 *            GRIDWAY_SHORT_BUFFER; NULL with capacity 0 asks for that size.
 * Options.   Zero an option struct and set its `struct_size`, as GRIDWAY_INIT does. Zero is every
 *            field's default.
 * The rest.  gridway_calls.h has every call and option, floors and crowds among them.
 */

#ifndef GRIDWAY_H
#define GRIDWAY_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The price of a wall, and the cost of what cannot be reached.
#define GRIDWAY_WALL HUGE_VAL

// Initializes an option struct: `GridwayOptions options = GRIDWAY_INIT(GridwayOptions);`
#ifdef __cplusplus
#define GRIDWAY_INIT(type) ([] { type init_{}; init_.struct_size = sizeof(type); return init_; }())
#else
#define GRIDWAY_INIT(type) { .struct_size = sizeof(type) }
#endif

// Whether a call worked. Later versions may add codes.
typedef enum {
  // It worked.
  GRIDWAY_OK = 0,
  // A pointer that was needed is NULL.
  GRIDWAY_NULL_POINTER = 1,
  // The buffer is too short. `*count` holds the size needed.
  GRIDWAY_SHORT_BUFFER = 2,
  // A cell is off the map.
  GRIDWAY_OFF_MAP = 3,
  // The profile has no price for a terrain on the map.
  GRIDWAY_UNPRICED = 4,
  // A number, a name or an option is not allowed.
  GRIDWAY_BAD_VALUE = 5,
  // The map or its file cannot be read.
  GRIDWAY_BAD_MAP = 6,
  // A limit on size is passed.
  GRIDWAY_TOO_LARGE = 7,
  // Two rules cannot work together.
  GRIDWAY_CONFLICT = 8,
  // The grid has no such profile.
  GRIDWAY_UNKNOWN_PROFILE = 9,
  // A bug in Gridway, or a refusal from the operating system.
  GRIDWAY_INTERNAL = 10,
  // Memory ran out. Everything is still usable.
  GRIDWAY_OUT_OF_MEMORY = 11,
} GridwayCode;

// What came of a question.
typedef enum {
  // A path or a route reaches the goal, or a field has one.
  GRIDWAY_FOUND = 0,
  // With `nearest`: it ends as near to the goal as it can.
  GRIDWAY_PARTIAL = 1,
  // Every goal is closed or holds an ally.
  GRIDWAY_GOAL_BLOCKED = 2,
  // No path exists at any cost.
  GRIDWAY_UNREACHABLE = 3,
  // No path exists inside `max_cost`, or none that these turns can follow.
  GRIDWAY_OVER_BUDGET = 4,
  // A chaser took a step.
  GRIDWAY_MOVED = 5,
  // A chaser reached its quarry.
  GRIDWAY_CAUGHT = 6,
  // A sliced search has more to do.
  GRIDWAY_RUNNING = 7,
  // A sliced search was overtaken by an edit.
  GRIDWAY_STALE = 8,
} GridwayStatus;

// What a search did to a cell.
typedef enum {
  // Put it on the frontier.
  GRIDWAY_OPENED = 0,
  // Expanded it.
  GRIDWAY_CLOSED = 1,
} GridwayEventKind;

// When a diagonal step may pass a corner.
typedef enum {
  // As in the profile beneath; at the bottom, avoid.
  GRIDWAY_CORNERS_DEFAULT = 0,
  // Both detours must be free of fences and closed cells.
  GRIDWAY_CORNERS_AVOID = 1,
  // One detour must be.
  GRIDWAY_CORNERS_CUT = 2,
  // One detour must be free of fences.
  GRIDWAY_CORNERS_SQUEEZE = 3,
} GridwayCorners;

// The shape of the cells.
typedef enum {
  // The map file's own layout, or else squares.
  GRIDWAY_LAYOUT_DEFAULT = 0,
  // Squares.
  GRIDWAY_LAYOUT_SQUARE = 1,
  // Hexagons, odd rows shifted right.
  GRIDWAY_LAYOUT_ODD_R = 2,
  // Hexagons, even rows shifted right.
  GRIDWAY_LAYOUT_EVEN_R = 3,
  // Hexagons, odd columns shifted down.
  GRIDWAY_LAYOUT_ODD_Q = 4,
  // Hexagons, even columns shifted down.
  GRIDWAY_LAYOUT_EVEN_Q = 5,
  // Diamonds, odd rows shifted right.
  GRIDWAY_LAYOUT_STAGGERED_ODD_R = 6,
  // Diamonds, even rows shifted right.
  GRIDWAY_LAYOUT_STAGGERED_EVEN_R = 7,
  // Diamonds, odd columns shifted down.
  GRIDWAY_LAYOUT_STAGGERED_ODD_Q = 8,
  // Diamonds, even columns shifted down.
  GRIDWAY_LAYOUT_STAGGERED_EVEN_Q = 9,
} GridwayLayout;

// Whether a unit slips diagonally between other units.
typedef enum {
  // As in the profile beneath; at the bottom, no.
  GRIDWAY_SLIP_DEFAULT = 0,
  // Only walls count as corners.
  GRIDWAY_SLIP_YES = 1,
  // Units count as corners too.
  GRIDWAY_SLIP_NO = 2,
} GridwaySlip;

// When a turn may take a step.
typedef enum {
  // A step needs its whole price.
  GRIDWAY_SPEND_EXACT = 0,
  // The same, but a turn's first step is always allowed.
  GRIDWAY_SPEND_FIRST_STEP = 1,
  // A step needs only some budget left.
  GRIDWAY_SPEND_ANY_LEFT = 2,
} GridwaySpend;

// What a GridwayValue holds, and where. Later versions may add types.
typedef enum {
  // Nothing: an argument that is left out, or a part that an answer lacks.
  GRIDWAY_TYPE_NONE = 0,
  // `number`. A switch is 0 or 1, and a choice of words is the word's place among them.
  GRIDWAY_TYPE_NUMBER = 1,
  // `number` and `second`: two whole numbers, or a point, whose floor is `cell.z`.
  GRIDWAY_TYPE_PAIR = 2,
  // `cell`.
  GRIDWAY_TYPE_CELL = 3,
  // `items` is a string. In an answer, `count` is its length without the NUL.
  GRIDWAY_TYPE_TEXT = 4,
  // `items` is `count` strings. Not in answers.
  GRIDWAY_TYPE_TEXTS = 5,
  // `items` is `count` GridwayPos.
  GRIDWAY_TYPE_CELLS = 6,
  // `items` is `count` GridwayPosCost.
  GRIDWAY_TYPE_CELL_COSTS = 7,
  // `items` is `count` doubles.
  GRIDWAY_TYPE_NUMBERS = 8,
  // `items` is `count` int32_t.
  GRIDWAY_TYPE_INTEGERS = 9,
  // `items` is `count` bytes.
  GRIDWAY_TYPE_BYTES = 10,
  // `items` is `count` GridwayValue: a list, a record's named keys, or an answer's parts in order.
  GRIDWAY_TYPE_LIST = 11,
  // `items` is a GridwayObject. Only in answers.
  GRIDWAY_TYPE_OBJECT = 12,
  // `items` is `count` GridwayPrice. Not in answers.
  GRIDWAY_TYPE_PRICES = 13,
  // `items` is `count` GridwayTransition. Not in answers.
  GRIDWAY_TYPE_TRANSITIONS = 14,
} GridwayType;

// Which opposite edges of the map join.
typedef enum {
  // Neither pair.
  GRIDWAY_WRAP_NONE = 0,
  // Left and right.
  GRIDWAY_WRAP_X = 1,
  // Top and bottom.
  GRIDWAY_WRAP_Y = 2,
  // Both pairs.
  GRIDWAY_WRAP_BOTH = 3,
} GridwayWrap;

// For every cell, the cost of its path to the cheapest goal and the next step. Later edits to the
// grid do not change it.
typedef struct GridwayField GridwayField;

// A map and its profiles. Questions run side by side; an edit waits for those in progress.
typedef struct GridwayGrid GridwayGrid;

// An answer that is kept to be asked further, such as a range or a crowd.
typedef struct GridwayObject GridwayObject;

// A cheapest path, or the reason that there is none.
typedef struct GridwayPath GridwayPath;

// Threads for gridway_paths. One pool serves any number of grids.
typedef struct GridwayPool GridwayPool;

// A chaser that takes one step a tick along a cheapest path. It keeps its route unless another is
// strictly cheaper, and follows edits to its grid.
typedef struct GridwayPursuit GridwayPursuit;

// Every cell where a unit may end its turn. Later edits to the grid do not change it.
typedef struct GridwayRange GridwayRange;

// A journey over several turns, or the reason that there is none.
typedef struct GridwayRoute GridwayRoute;

// A path search that does a little work at each call.
typedef struct GridwaySearch GridwaySearch;

// All that a search did, and its answer.
typedef struct GridwayTrace GridwayTrace;

// A cell on any floor. `z` is 0 on a grid of one floor.
typedef struct {
  // The column.
  int32_t x;
  // The row.
  int32_t y;
  // The floor.
  int32_t z;
} GridwayPos;

// An argument, an option or an answer. gridway_calls.h makes and reads these for you.
typedef struct {
  // An option's name; otherwise NULL.
  const char *name;
  // A GridwayType.
  uint32_t tag;
  // A cell.
  GridwayPos cell;
  // A number, or the first of two.
  double number;
  // The second of two.
  double second;
  // What a list holds.
  const void *items;
  // How many.
  size_t count;
} GridwayValue;

// A declared call, with the values that are passed to it.
typedef struct {
  // Its name: "path" for a grid's, and "Range.cost" for a kept answer's.
  const char *name;
  // Its arguments, in order.
  const GridwayValue *arguments;
  // The length of `arguments`.
  size_t arguments_count;
  // Its options, each with its name.
  const GridwayValue *options;
  // The length of `options`.
  size_t options_count;
} GridwayCall;

// A cell: x grows to the right and y downward, from 0.
typedef struct {
  // The column.
  int32_t x;
  // The row.
  int32_t y;
} GridwayCell;

// A cell with a cost.
typedef struct {
  // The cell.
  GridwayCell at;
  // Its cost.
  double cost;
} GridwayCellCost;

// From `min` to `max` steps on open ground.
typedef struct {
  // The fewest steps.
  uint32_t min;
  // The most steps.
  uint32_t max;
} GridwayReach;

// The options of one question. None of them changes the grid, and one that the question has no use
// for is an error. A switch is on when it is not 0.
typedef struct {
  // `sizeof(GridwayOptions)`.
  size_t struct_size;
  // Closed cells.
  const GridwayCell *blocked;
  // The length of `blocked`.
  size_t blocked_count;
  // Closed cells that exert `zoc`.
  const GridwayCell *enemies;
  // The length of `enemies`.
  size_t enemies_count;
  // Cells that the unit may pass through but not stop on.
  const GridwayCell *allies;
  // The length of `allies`.
  size_t allies_count;
  // From 0 to 1000 added to these cells' prices.
  const GridwayCellCost *extra;
  // The length of `extra`.
  size_t extra_count;
  // An id from gridway_add_profile, or 0 for the default profile.
  uint32_t profile;
  // A switch: `within`, `attack` and `zoc` reach only cells in line of sight.
  uint32_t sight;
  // Not for a range: arrive this many steps from a goal.
  GridwayReach within;
  // Not for a range: give up past this cost. 0 is no limit unless `has_max_cost` is on.
  double max_cost;
  // A switch: a `max_cost` of 0 is meant. Turn it on whenever `max_cost` is computed.
  uint32_t has_max_cost;
  // A switch for a path, a route or a chase: with no path, go as near as possible.
  uint32_t nearest;
  // A switch for a path: also give waypoints.
  uint32_t smooth;
  // A switch for a range or a route: entering a cell next to an enemy ends the move.
  uint32_t zoc;
  // For a range or a route: a GridwaySpend.
  uint32_t spend;
  // A switch: an `attack` of {0, 0} is meant.
  uint32_t has_attack;
  // For a range: also give the threat, the cells this many steps from it.
  GridwayReach attack;
  // For a field: a starting cost for each goal.
  const double *values;
  // The length of `values`.
  size_t values_count;
} GridwayOptions;

// Finds a file that a map names, such as a tileset, by its path from the map. It sets `*bytes` and
// `*count` and returns true, or returns false if there is none. The bytes must last until it is
// called again or the map has been read.
typedef bool (*GridwayOpen)(void *context, const char *path, const uint8_t **bytes, size_t *count);

// The price of entering a terrain.
typedef struct {
  // Its name: "f", or "7" for tile id 7. "*" prices every terrain that has no entry.
  const char *terrain;
  // From 1/1200 to 1000, or GRIDWAY_WALL.
  double price;
} GridwayPrice;

// How one kind of unit moves. A field left zero keeps its value from the profile beneath.
typedef struct {
  // `sizeof(GridwayProfile)`.
  size_t struct_size;
  // Prices by terrain.
  const GridwayPrice *costs;
  // The length of `costs`.
  size_t costs_count;
  // 4 or 8, on square grids.
  uint32_t moves;
  // A GridwayCorners.
  uint32_t corners;
  // A GridwaySlip.
  uint32_t slip;
  // 1 to 8 cells a side, on square grids.
  uint32_t size;
  // What a diagonal step multiplies the price by, from 1 to 2. At the bottom, the square root of 2.
  double diagonal;
  // Kinds of fences and links that do not exist for the unit. Unless NULL, even if empty, it replaces the list beneath.
  const char *const *ignore;
  // The length of `ignore`.
  size_t ignore_count;
  // Terrains that block its sight; at the bottom, its walls. It replaces as `ignore` does.
  const char *const *opaque;
  // The length of `opaque`.
  size_t opaque_count;
} GridwayProfile;

// How to make a grid.
typedef struct {
  // `sizeof(GridwayGridOptions)`.
  size_t struct_size;
  // The default profile, or NULL.
  const GridwayProfile *profile;
  // A GridwayLayout.
  uint32_t layout;
  // A GridwayWrap.
  uint32_t wrap;
} GridwayGridOptions;

// How to read a map file.
typedef struct {
  // `sizeof(GridwayLoadOptions)`.
  size_t struct_size;
  // Laid over the file's own layout, prices and moves; or NULL.
  const GridwayGridOptions *grid;
  // If true, each number in a CSV file is its own price.
  uint32_t cost_values;
  // "layer:NAME", "layer:NAME=1,3" or "property:NAME"; or NULL for the file's own walls.
  const char *walls;
  // The name of an LDtk level, or NULL.
  const char *level;
} GridwayLoadOptions;

// A point, or a width and a height, in world space.
typedef struct {
  // To the right of the map's left edge.
  double x;
  // Below the map's top edge.
  double y;
} GridwayPoint;

// The two ends of a path.
typedef struct {
  // The start.
  GridwayCell from;
  // The goal.
  GridwayCell to;
} GridwayPair;

// What a chaser did in one tick.
typedef struct {
  // Where it now stands.
  GridwayCell at;
  // GRIDWAY_MOVED, GRIDWAY_CAUGHT, or why it has no path.
  GridwayStatus status;
} GridwayTick;

// A cell as A* sees it.
typedef struct {
  // The cell.
  GridwayCell at;
  // The cost so far.
  double g;
  // The estimate of what is left.
  double h;
  // Their sum.
  double f;
} GridwayScore;

// One corner of a range's outline.
typedef struct {
  // Where it lies.
  GridwayPoint at;
  // Which closed loop it belongs to, from 0. A loop's corners come together, in order.
  uint64_t loop_index;
} GridwayOutlinePoint;

// One of the units in gridway_danger: the arguments of gridway_range.
typedef struct {
  // Where it stands.
  GridwayCell from;
  // What it may spend.
  double budget;
  // Its options, or NULL.
  const GridwayOptions *options;
} GridwayUnit;

// One step of a search.
typedef struct {
  // The cell, with its g, h and f.
  GridwayScore score;
  // What was done to it.
  GridwayEventKind kind;
} GridwayEvent;

// A cell on any floor, with a cost.
typedef struct {
  // The cell.
  GridwayPos at;
  // Its cost.
  double cost;
} GridwayPosCost;

// The price of a step from one terrain to another. "*" matches any.
typedef struct {
  // The terrain that the step leaves.
  const char *from;
  // The terrain that it enters.
  const char *to;
  // Its price, or GRIDWAY_WALL.
  double price;
} GridwayTransition;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Releases all that a call's whole answer holds, and leaves it GRIDWAY_TYPE_NONE. NULL is allowed.
void gridway_value_free(GridwayValue *value);

// Runs a call that makes a grid, such as "from_text".
GridwayCode gridway_make(const GridwayCall *call, GridwayGrid **out);

// Runs a grid's call. Release the answer with gridway_value_free.
GridwayCode gridway_call(GridwayGrid *grid, const GridwayCall *call, GridwayValue *out);

// Runs a kept answer's call. Release the answer with gridway_value_free.
GridwayCode gridway_object_call(GridwayObject *object, const GridwayCall *call, GridwayValue *out);

// Runs the call "view", and sets the cells that are seen to 1 in `mask`, which has a byte for each
// cell by floors and then by rows. The others are left as they are.
GridwayCode gridway_view_into(const GridwayGrid *grid,
                              const GridwayCall *call,
                              uint8_t *mask,
                              size_t mask_count);

// A field's or a range's cost of a cell, or infinity: their call "cost", for an inner loop.
GridwayCode gridway_object_cost(const GridwayObject *object, GridwayPos at, double *out);

// A field's step from a cell, or that very cell if there is none: its call "next", for an inner loop.
GridwayCode gridway_object_next(const GridwayObject *object,
                                GridwayPos at,
                                GridwayPos *out);

// Another handle to the same kept answer, which outlives the answer that the first was a part of.
GridwayCode gridway_object_share(const GridwayObject *part, GridwayObject **out);

// Releases a kept answer, or does nothing with NULL.
void gridway_object_free(GridwayObject *object);

// What a grid's file says beside its cells, or GRIDWAY_TYPE_NONE if it was not read from one.
GridwayCode gridway_grid_source(const GridwayGrid *grid, GridwayValue *out);

// Changes a cell's terrain. Tile id 7 is "7".
GridwayCode gridway_set(GridwayGrid *grid, GridwayCell at, const char *terrain);

// Changes a cell's terrain to a tile id.
GridwayCode gridway_set_id(GridwayGrid *grid, GridwayCell at, int32_t id);

// Gives a cell its own price. 0, a negative or GRIDWAY_WALL is a wall.
GridwayCode gridway_set_price(GridwayGrid *grid, GridwayCell at, double price);

// Changes which edges join, to a GridwayWrap.
GridwayCode gridway_set_wrap(GridwayGrid *grid, uint32_t wrap);

// Forbids the step between two cells that share a side, in that direction. `kind` may be NULL.
GridwayCode gridway_add_fence(GridwayGrid *grid,
                              GridwayCell from,
                              GridwayCell to,
                              const char *kind);

// Takes a fence away, if it is there.
GridwayCode gridway_remove_fence(GridwayGrid *grid, GridwayCell from, GridwayCell to);

// Adds a one-way step between any two cells, at a flat cost. `kind` may be NULL.
GridwayCode gridway_add_link(GridwayGrid *grid,
                             GridwayCell from,
                             GridwayCell to,
                             double cost,
                             const char *kind);

// Takes a link away, if it is there.
GridwayCode gridway_remove_link(GridwayGrid *grid, GridwayCell from, GridwayCell to);

// Why this thread's last failed call failed. Never NULL, and valid until the next one fails.
const char *gridway_error_message(void);

// The library's version, such as "0.1.0". The string is static.
const char *gridway_version(void);

// Finds the way from every cell to the cheapest of `to_count` goals.
GridwayCode gridway_field(const GridwayGrid *grid,
                          const GridwayCell *to,
                          size_t to_count,
                          const GridwayOptions *options,
                          GridwayField **out);

// GRIDWAY_FOUND or GRIDWAY_GOAL_BLOCKED.
GridwayCode gridway_field_status(const GridwayField *field, GridwayStatus *out);

// The cost from one cell, or infinity if it is closed or cut off.
GridwayCode gridway_field_cost(const GridwayField *field, GridwayCell at, double *out);

// The cost from every cell, by rows.
GridwayCode gridway_field_costs(const GridwayField *field,
                                double *buffer,
                                size_t capacity,
                                size_t *count);

// The step to take from one cell, or {-1, -1} at a goal or when cut off. Where an origin makes that a
// cell of the map, use gw_field_next.
GridwayCode gridway_field_next(const GridwayField *field,
                               GridwayCell at,
                               GridwayCell *out);

// Makes a field whose steps lead away from the goals, and past them rather than into a corner.
// `boldness` is from 1 to 10; 1.2 is usual.
GridwayCode gridway_field_flight(const GridwayField *field, double boldness, GridwayField **out);

// Releases a field, or does nothing with NULL.
void gridway_field_free(GridwayField *field);

// As gridway_grid_load, with options from gridway_calls.h.
GridwayCode gridway_read_file(const char *path,
                              const GridwayValue *options,
                              size_t options_count,
                              GridwayGrid **out);

// Reads a map from its file's bytes. The extension of `name` gives its format. `open` may be NULL
// if the map names no other file; it is passed `context`.
GridwayCode gridway_read_bytes(const char *name,
                               const uint8_t *contents,
                               size_t contents_count,
                               GridwayOpen open,
                               void *context,
                               const GridwayValue *options,
                               size_t options_count,
                               GridwayGrid **out);

// Reads one character a cell, a line a row: `.`, space, `S` and `G` cost 1, a digit costs itself,
// and `#` is a wall.
GridwayCode gridway_grid_from_text(const char *text,
                                   const GridwayGridOptions *options,
                                   GridwayGrid **out);

// Reads `count` tile ids, by rows. The profile prices id 7 as the terrain "7".
GridwayCode gridway_grid_from_terrain(const int32_t *ids,
                                      size_t count,
                                      uint32_t width,
                                      uint32_t height,
                                      const GridwayGridOptions *options,
                                      GridwayGrid **out);

// Reads `count` terrain names, by rows.
GridwayCode gridway_grid_from_names(const char *const *names,
                                    size_t count,
                                    uint32_t width,
                                    uint32_t height,
                                    const GridwayGridOptions *options,
                                    GridwayGrid **out);

// Reads `count` prices, by rows. 0, a negative or GRIDWAY_WALL is a wall.
GridwayCode gridway_grid_from_costs(const double *costs,
                                    size_t count,
                                    uint32_t width,
                                    uint32_t height,
                                    const GridwayGridOptions *options,
                                    GridwayGrid **out);

// Reads a map file: text, Moving AI, CSV, Tiled, LDtk or an image. See gridway_grid_warnings.
GridwayCode gridway_grid_load(const char *path,
                              const GridwayLoadOptions *options,
                              GridwayGrid **out);

// What gridway_grid_load ignored and could matter, a line each. `*count` includes the closing NUL.
GridwayCode gridway_grid_warnings(const GridwayGrid *grid,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *count);

// Makes an independent grid with the same cells, profiles and preparations.
GridwayCode gridway_grid_clone(const GridwayGrid *grid, GridwayGrid **out);

// Releases a grid, or does nothing with NULL. Its ranges, pursuits and searches stay usable.
void gridway_grid_free(GridwayGrid *grid);

// The number of columns.
GridwayCode gridway_grid_width(const GridwayGrid *grid, uint32_t *out);

// The number of rows.
GridwayCode gridway_grid_height(const GridwayGrid *grid, uint32_t *out);

// The grid's GridwayLayout.
GridwayCode gridway_grid_layout(const GridwayGrid *grid, uint32_t *out);

// The grid's GridwayWrap.
GridwayCode gridway_grid_wrap(const GridwayGrid *grid, uint32_t *out);

// The name of a cell's terrain. `*count` includes the closing NUL.
GridwayCode gridway_terrain(const GridwayGrid *grid,
                            GridwayCell at,
                            char *buffer,
                            size_t capacity,
                            size_t *count);

// The price of entering a cell, or GRIDWAY_WALL.
GridwayCode gridway_price(const GridwayGrid *grid, GridwayCell at, uint32_t profile, double *out);

// The legal steps from a cell, links included.
GridwayCode gridway_neighbors(const GridwayGrid *grid,
                              GridwayCell at,
                              uint32_t profile,
                              GridwayCellCost *buffer,
                              size_t capacity,
                              size_t *count);

// Whether two cells see each other.
GridwayCode gridway_line_of_sight(const GridwayGrid *grid,
                                  GridwayCell from,
                                  GridwayCell to,
                                  uint32_t profile,
                                  bool *out);

// The steps between two cells on open ground: the distance that `within` and `attack` measure.
GridwayCode gridway_open_steps(const GridwayGrid *grid,
                               GridwayCell from,
                               GridwayCell to,
                               uint32_t profile,
                               uint32_t *out);

// How many separate areas the map has.
GridwayCode gridway_regions(const GridwayGrid *grid, uint32_t profile, size_t *out);

// The centre of a cell in world space, where one cell's bounding box measures `cell_size`.
GridwayCode gridway_center(const GridwayGrid *grid,
                           GridwayCell at,
                           GridwayPoint cell_size,
                           GridwayPoint *out);

// The four or six corners of a cell in world space.
GridwayCode gridway_polygon(const GridwayGrid *grid,
                            GridwayCell at,
                            GridwayPoint cell_size,
                            GridwayPoint *buffer,
                            size_t capacity,
                            size_t *count);

// The cell under a point in world space. It may be off the map.
GridwayCode gridway_cell_at(const GridwayGrid *grid,
                            GridwayPoint point,
                            GridwayPoint cell_size,
                            GridwayCell *out);

// A hexagon's axial coordinates, with q in `x` and r in `y`.
GridwayCode gridway_to_axial(const GridwayGrid *grid, GridwayCell at, GridwayCell *out);

// The cell at axial coordinates, with q in `x` and r in `y`.
GridwayCode gridway_from_axial(const GridwayGrid *grid, GridwayCell axial, GridwayCell *out);

// Finds a cheapest path to the cheapest of `to_count` goals.
GridwayCode gridway_path(const GridwayGrid *grid,
                         GridwayCell from,
                         const GridwayCell *to,
                         size_t to_count,
                         const GridwayOptions *options,
                         GridwayPath **out);

// GRIDWAY_FOUND, GRIDWAY_PARTIAL, or why there is no path.
GridwayCode gridway_path_status(const GridwayPath *path, GridwayStatus *out);

// The total cost, or infinity with no path.
GridwayCode gridway_path_cost(const GridwayPath *path, double *out);

// Every cell, start and end included. None with no path.
GridwayCode gridway_path_cells(const GridwayPath *path,
                               GridwayCell *buffer,
                               size_t capacity,
                               size_t *count);

// The cost so far at each cell.
GridwayCode gridway_path_costs(const GridwayPath *path,
                               double *buffer,
                               size_t capacity,
                               size_t *count);

// The ends, and the cells where the path changes direction.
GridwayCode gridway_path_turning_points(const GridwayPath *path,
                                        GridwayCell *buffer,
                                        size_t capacity,
                                        size_t *count);

// With `smooth`, the few cells that a freely moving unit steers for. Otherwise none.
GridwayCode gridway_path_waypoints(const GridwayPath *path,
                                   GridwayCell *buffer,
                                   size_t capacity,
                                   size_t *count);

// Releases a path, or does nothing with NULL.
void gridway_path_free(GridwayPath *path);

// Starts up to 1024 threads, or with 0 one for each core.
GridwayCode gridway_pool(uint32_t threads, GridwayPool **out);

// Ends a pool's threads and waits for them, or does nothing with NULL.
void gridway_pool_free(GridwayPool *pool);

// Finds a path for each pair on the pool's threads, and writes them to `buffer` in order. Free each.
// If any question is refused, none is given.
GridwayCode gridway_paths(const GridwayGrid *grid,
                          const GridwayPool *pool,
                          const GridwayPair *pairs,
                          size_t pairs_count,
                          const GridwayOptions *options,
                          GridwayPath **buffer,
                          size_t capacity);

// As gridway_paths, with options from gridway_calls.h. `ends` holds each path's start and then its
// goal. The answer is a list of paths; release it with gridway_value_free.
GridwayCode gridway_call_paths(const GridwayGrid *grid,
                               const GridwayPool *pool,
                               const GridwayPos *ends,
                               size_t ends_count,
                               const GridwayValue *options,
                               size_t options_count,
                               GridwayValue *out);

// Adds a profile, laid over the default one, and gives its id. The default profile's id is 0.
GridwayCode gridway_add_profile(GridwayGrid *grid, const GridwayProfile *profile, uint32_t *out);

// Starts a profile again from the default one.
GridwayCode gridway_replace_profile(GridwayGrid *grid, uint32_t id, const GridwayProfile *profile);

// Lays `changes` over a profile, the default one included, and keeps the rest of it.
GridwayCode gridway_update_profile(GridwayGrid *grid, uint32_t id, const GridwayProfile *changes);

// Spends time and memory now to make a profile's paths faster, and gives the bytes added.
// Other threads may go on asking and editing meanwhile. Costs never change.
GridwayCode gridway_prepare(GridwayGrid *grid, uint32_t profile, size_t *out);

// Starts a chaser on `from`. With `no_reverse` it does not turn back on the spot.
GridwayCode gridway_pursuit(const GridwayGrid *grid,
                            GridwayCell from,
                            bool no_reverse,
                            GridwayPursuit **out);

// Takes one step toward the cheapest of `target_count` cells.
GridwayCode gridway_pursuit_tick(GridwayPursuit *pursuit,
                                 const GridwayCell *target,
                                 size_t target_count,
                                 const GridwayOptions *options,
                                 GridwayTick *out);

// Where the chaser stands.
GridwayCode gridway_pursuit_at(const GridwayPursuit *pursuit, GridwayCell *out);

// Puts the chaser elsewhere, forgetting its route and its facing.
GridwayCode gridway_pursuit_place(GridwayPursuit *pursuit, GridwayCell at);

// Each cell from the chaser to its target. None with no path.
GridwayCode gridway_pursuit_route(const GridwayPursuit *pursuit,
                                  GridwayScore *buffer,
                                  size_t capacity,
                                  size_t *count);

// Releases a chaser, or does nothing with NULL.
void gridway_pursuit_free(GridwayPursuit *pursuit);

// A whole chase, where `target` lists the quarry's cell at each tick. It stops at the catch, so a
// buffer of `target_count` ticks is enough.
GridwayCode gridway_chase(const GridwayGrid *grid,
                          GridwayCell from,
                          const GridwayCell *target,
                          size_t target_count,
                          bool no_reverse,
                          const GridwayOptions *options,
                          GridwayTick *buffer,
                          size_t capacity,
                          size_t *count);

// Finds every cell where a unit with `budget` to spend may end its turn.
GridwayCode gridway_range(const GridwayGrid *grid,
                          GridwayCell from,
                          double budget,
                          const GridwayOptions *options,
                          GridwayRange **out);

// Each cell with its least cost, by rows.
GridwayCode gridway_range_cells(const GridwayRange *range,
                                GridwayCellCost *buffer,
                                size_t capacity,
                                size_t *count);

// The least cost of moving to a cell, or infinity if it is not in the range.
GridwayCode gridway_range_cost(const GridwayRange *range, GridwayCell at, double *out);

// The path to a cell, without a new search, or NULL if it is not in the range.
GridwayCode gridway_range_path_to(const GridwayRange *range, GridwayCell at, GridwayPath **out);

// With `attack`, every cell that the unit can strike this turn, by rows. Otherwise none.
GridwayCode gridway_range_threat(const GridwayRange *range,
                                 GridwayCell *buffer,
                                 size_t capacity,
                                 size_t *count);

// The cells of the range from which `target` can be attacked, cheapest first.
GridwayCode gridway_range_attack_from(const GridwayRange *range,
                                      GridwayCell target,
                                      GridwayCell *buffer,
                                      size_t capacity,
                                      size_t *count);

// The range's border in world space, where one cell's bounding box measures `cell_size`.
GridwayCode gridway_range_outline(const GridwayRange *range,
                                  GridwayPoint cell_size,
                                  GridwayOutlinePoint *buffer,
                                  size_t capacity,
                                  size_t *count);

// Releases a range, or does nothing with NULL.
void gridway_range_free(GridwayRange *range);

// Every cell that any of the units threatens, by rows. `attack` defaults to {1, 1}.
GridwayCode gridway_danger(const GridwayGrid *grid,
                           const GridwayUnit *units,
                           size_t units_count,
                           GridwayCell *buffer,
                           size_t capacity,
                           size_t *count);

// Finds the fewest turns to one of `to_count` goals, with `budget` to spend in each.
GridwayCode gridway_route(const GridwayGrid *grid,
                          GridwayCell from,
                          const GridwayCell *to,
                          size_t to_count,
                          double budget,
                          const GridwayOptions *options,
                          GridwayRoute **out);

// GRIDWAY_FOUND, GRIDWAY_PARTIAL, or why there is no route.
GridwayCode gridway_route_status(const GridwayRoute *route, GridwayStatus *out);

// How many turns the journey takes.
GridwayCode gridway_route_turns(const GridwayRoute *route, size_t *out);

// The cell where each turn ends.
GridwayCode gridway_route_stops(const GridwayRoute *route,
                                GridwayCell *buffer,
                                size_t capacity,
                                size_t *count);

// Every cell of the journey, start and end included.
GridwayCode gridway_route_cells(const GridwayRoute *route,
                                GridwayCell *buffer,
                                size_t capacity,
                                size_t *count);

// The cost of the whole journey, or infinity with no route.
GridwayCode gridway_route_cost(const GridwayRoute *route, double *out);

// What is spent in the last turn, or infinity with no route.
GridwayCode gridway_route_last_turn(const GridwayRoute *route, double *out);

// Releases a route, or does nothing with NULL.
void gridway_route_free(GridwayRoute *route);

// As gridway_path, but only starts the search.
GridwayCode gridway_search(const GridwayGrid *grid,
                           GridwayCell from,
                           const GridwayCell *to,
                           size_t to_count,
                           const GridwayOptions *options,
                           GridwaySearch **out);

// Expands at most that many cells. Gives GRIDWAY_RUNNING, GRIDWAY_STALE or, once done, the path's status.
GridwayCode gridway_search_advance(GridwaySearch *search,
                                   size_t expansions,
                                   GridwayStatus *out);

// The answer once the search is done. Until then NULL.
GridwayCode gridway_search_path(const GridwaySearch *search, GridwayPath **out);

// Releases a search, or does nothing with NULL.
void gridway_search_free(GridwaySearch *search);

// As gridway_path, by plain A*, keeping every cell opened and closed.
GridwayCode gridway_trace(const GridwayGrid *grid,
                          GridwayCell from,
                          const GridwayCell *to,
                          size_t to_count,
                          const GridwayOptions *options,
                          GridwayTrace **out);

// The search's steps, in order.
GridwayCode gridway_trace_events(const GridwayTrace *trace,
                                 GridwayEvent *buffer,
                                 size_t capacity,
                                 size_t *count);

// The search's answer.
GridwayCode gridway_trace_path(const GridwayTrace *trace, GridwayPath **out);

// Releases a trace, or does nothing with NULL.
void gridway_trace_free(GridwayTrace *trace);

// The name of a GridwayStatus, such as "goal-blocked", or "unknown". The string is static.
const char *gridway_status_name(uint32_t status);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GRIDWAY_H */
