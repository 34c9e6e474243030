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
