// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
import type { Call, Form, Kind } from "../declaration.js";

const OPTIONS: Kind[] = [
  { type: "whole", min: 0, max: 4294967295, or: "[min, max]" }, // within
  { type: "number", min: 0, max: 1000000000 }, // max_cost
  { type: "flag" }, // nearest
  { type: "choice", words: ["n", "ne", "e", "se", "s", "sw", "w", "nw"] }, // facing
  { type: "choice", words: ["n", "ne", "e", "se", "s", "sw", "w", "nw"] }, // arrive_facing
  { type: "whole", min: 0, max: 4294967295 }, // diagonals_taken
  { type: "choice", words: ["runs", "bends", "line"] }, // ties
  { type: "flag" }, // smooth
  { type: "number", min: 0 }, // radius
  { type: "flag" }, // zoc
  { type: "choice", words: ["exact", "first-step", "any-left"] }, // spend
  { type: "whole", min: 0, max: 4294967295, or: "[min, max]" }, // attack
  { type: "numbers" }, // values
  { type: "flag" }, // no_reverse
  { type: "text" }, // profile
  { type: "cells" }, // blocked
  { type: "cells" }, // enemies
  { type: "cells" }, // allies
  { type: "cell-numbers" }, // extra
  { type: "flag" }, // sight
  { type: "text" }, // kind
  { type: "number", min: 0, max: 1000 }, // cost
  { type: "flag" }, // clear
  { type: "choice", words: ["square", "odd-r", "even-r", "odd-q", "even-q", "staggered-odd-r", "staggered-even-r", "staggered-odd-q", "staggered-even-q"] }, // layout
  { type: "choice", words: ["none", "x", "y", "both"] }, // wrap
  { type: "tuple", items: [{ type: "whole", min: -1000000000, max: 1000000000 }, { type: "whole", min: -1000000000, max: 1000000000 }] }, // origin
  { type: "whole", min: 1, max: 1024 }, // floors
  { type: "integers" }, // elevation
  { type: "by-terrain", of: { type: "number", words: ["wall", "free"] } }, // costs
  { type: "choice", words: [4, 8] }, // moves
  { type: "number", min: 1, max: 2, words: ["sqrt2", "alternating"] }, // diagonal
  { type: "choice", words: ["avoid", "cut", "squeeze"] }, // corners
  { type: "flag" }, // slip
  { type: "whole", min: 1, max: 8, or: "[width, height]" }, // size
  { type: "list", of: { type: "text" } }, // ignore
  { type: "list", of: { type: "terrain" } }, // opaque
  { type: "list", of: { type: "terrain" } }, // stairs
  { type: "whole", min: 0, max: 4294967295 }, // climb
  { type: "whole", min: 0, max: 4294967295 }, // drop
  { type: "number", min: 0, max: 1000 }, // uphill
  { type: "number", min: 0, max: 1000 }, // downhill
  { type: "list", of: { type: "tuple", items: [{ type: "terrain" }, { type: "terrain" }, { type: "number", words: ["wall", "free"] }] } }, // transitions
  { type: "number", min: 0, max: 60000 }, // eye
  { type: "number", min: 0, max: 1000 }, // rotation
  { type: "whole", min: 0, max: 4294967295 }, // max_rotation
  { type: "or-text", of: { type: "tuple", items: [{ type: "whole", min: -1000000000, max: 1000000000 }, { type: "whole", min: -1000000000, max: 1000000000 }] } }, // origin
  { type: "or-text", of: { type: "whole", min: 1, max: 1024 } }, // floors
  { type: "text" }, // elevation
  { type: "text" }, // format
  { type: "text" }, // headers
  { type: "text" }, // walls
  { type: "text" }, // level
  { type: "flag" }, // cost_values
];

export const RangeQuery: Form = {
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "budget", number: 1, kind: { type: "number", min: 0, max: 1000000000 }, required: true },
  ],
  options: {
    facing: { name: "facing", number: 5, kind: OPTIONS[3] },
    diagonals_taken: { name: "diagonals_taken", number: 7, kind: OPTIONS[5] },
    ties: { name: "ties", number: 8, kind: OPTIONS[6] },
    zoc: { name: "zoc", number: 11, kind: OPTIONS[9] },
    spend: { name: "spend", number: 12, kind: OPTIONS[10] },
    attack: { name: "attack", number: 13, kind: OPTIONS[11] },
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 17, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 18, kind: OPTIONS[16] },
    allies: { name: "allies", number: 19, kind: OPTIONS[17] },
    extra: { name: "extra", number: 20, kind: OPTIONS[18] },
    sight: { name: "sight", number: 21, kind: OPTIONS[19] },
  },
};

export const Edit: Form = {
  arguments: [],
  options: {
    op: { name: "op", number: 0, kind: { type: "choice", words: ["set", "fence", "link"] } },
    at: { name: "at", number: 1, kind: { type: "cell-or-cells" } },
    width: { name: "width", number: 2, kind: { type: "whole", min: 1, max: 65535 } },
    height: { name: "height", number: 3, kind: { type: "whole", min: 1, max: 65535 } },
    terrain: { name: "terrain", number: 4, kind: { type: "one-or-each", of: { type: "terrain" }, each: { type: "list", of: { type: "terrain" } } } },
    price: { name: "price", number: 5, kind: { type: "one-or-each", of: { type: "number", words: ["wall"] }, each: { type: "numbers" } } },
    elevation: { name: "elevation", number: 6, kind: { type: "one-or-each", of: { type: "whole", min: -30000, max: 30000 }, each: { type: "integers" } } },
    surcharge: { name: "surcharge", number: 7, kind: { type: "one-or-each", of: { type: "number", min: 0, max: 1000 }, each: { type: "numbers" } } },
    from: { name: "from", number: 8, kind: { type: "cell" } },
    to: { name: "to", number: 9, kind: { type: "cell" } },
    remove: { name: "remove", number: 10, kind: { type: "flag" } },
    kind: { name: "kind", number: 31, kind: OPTIONS[20] },
    cost: { name: "cost", number: 32, kind: OPTIONS[21] },
    clear: { name: "clear", number: 33, kind: OPTIONS[22] },
  },
};

export const PlanUnit: Form = {
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {
    to: { name: "to", number: 1, kind: { type: "cell" } },
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
  },
};

export const RunUnit: Form = {
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {
    to: { name: "to", number: 1, kind: { type: "cell-or-cells" } },
    within: { name: "within", number: 2, kind: { type: "whole", min: 0, max: 4294967295, or: "[min, max]" } },
    priority: { name: "priority", number: 3, kind: { type: "whole", min: -2147483648, max: 2147483647 } },
    pace: { name: "pace", number: 4, kind: { type: "whole", min: 1, max: 4294967295 } },
    profile: { name: "profile", number: 19, kind: OPTIONS[14] },
  },
};

export const FILE_OPTIONS: Form = {
  arguments: [],
  options: {
    layout: { name: "layout", number: 23, kind: OPTIONS[23] },
    wrap: { name: "wrap", number: 24, kind: OPTIONS[24] },
    costs: { name: "costs", number: 28, kind: OPTIONS[28] },
    moves: { name: "moves", number: 29, kind: OPTIONS[29] },
    diagonal: { name: "diagonal", number: 30, kind: OPTIONS[30] },
    corners: { name: "corners", number: 31, kind: OPTIONS[31] },
    slip: { name: "slip", number: 32, kind: OPTIONS[32] },
    size: { name: "size", number: 33, kind: OPTIONS[33] },
    ignore: { name: "ignore", number: 34, kind: OPTIONS[34] },
    opaque: { name: "opaque", number: 35, kind: OPTIONS[35] },
    stairs: { name: "stairs", number: 36, kind: OPTIONS[36] },
    climb: { name: "climb", number: 37, kind: OPTIONS[37] },
    drop: { name: "drop", number: 38, kind: OPTIONS[38] },
    uphill: { name: "uphill", number: 39, kind: OPTIONS[39] },
    downhill: { name: "downhill", number: 40, kind: OPTIONS[40] },
    transitions: { name: "transitions", number: 41, kind: OPTIONS[41] },
    eye: { name: "eye", number: 42, kind: OPTIONS[42] },
    rotation: { name: "rotation", number: 43, kind: OPTIONS[43] },
    max_rotation: { name: "max_rotation", number: 44, kind: OPTIONS[44] },
    origin: { name: "origin", number: 45, kind: OPTIONS[45] },
    floors: { name: "floors", number: 46, kind: OPTIONS[46] },
    elevation: { name: "elevation", number: 47, kind: OPTIONS[47] },
    format: { name: "format", number: 48, kind: OPTIONS[48] },
    headers: { name: "headers", number: 49, kind: OPTIONS[49] },
    walls: { name: "walls", number: 50, kind: OPTIONS[50] },
    level: { name: "level", number: 51, kind: OPTIONS[51] },
    cost_values: { name: "cost_values", number: 52, kind: OPTIONS[52] },
  },
};

export const FROM_TEXT: Call = {
  name: "fromText", number: 0, needsGrid: false,
  arguments: [
    { name: "text", number: 0, kind: { type: "text" }, required: true },
  ],
  options: {
    layout: { name: "layout", number: 24, kind: OPTIONS[23] },
    wrap: { name: "wrap", number: 25, kind: OPTIONS[24] },
    origin: { name: "origin", number: 26, kind: OPTIONS[25] },
    floors: { name: "floors", number: 27, kind: OPTIONS[26] },
    elevation: { name: "elevation", number: 28, kind: OPTIONS[27] },
    costs: { name: "costs", number: 29, kind: OPTIONS[28] },
    moves: { name: "moves", number: 30, kind: OPTIONS[29] },
    diagonal: { name: "diagonal", number: 31, kind: OPTIONS[30] },
    corners: { name: "corners", number: 32, kind: OPTIONS[31] },
    slip: { name: "slip", number: 33, kind: OPTIONS[32] },
    size: { name: "size", number: 34, kind: OPTIONS[33] },
    ignore: { name: "ignore", number: 35, kind: OPTIONS[34] },
    opaque: { name: "opaque", number: 36, kind: OPTIONS[35] },
    stairs: { name: "stairs", number: 37, kind: OPTIONS[36] },
    climb: { name: "climb", number: 38, kind: OPTIONS[37] },
    drop: { name: "drop", number: 39, kind: OPTIONS[38] },
    uphill: { name: "uphill", number: 40, kind: OPTIONS[39] },
    downhill: { name: "downhill", number: 41, kind: OPTIONS[40] },
    transitions: { name: "transitions", number: 42, kind: OPTIONS[41] },
    eye: { name: "eye", number: 43, kind: OPTIONS[42] },
    rotation: { name: "rotation", number: 44, kind: OPTIONS[43] },
    max_rotation: { name: "max_rotation", number: 45, kind: OPTIONS[44] },
  },
};

export const FROM_TERRAIN: Call = {
  name: "fromTerrain", number: 1, needsGrid: false,
  arguments: [
    { name: "ids", number: 0, kind: { type: "integers" }, required: true },
    { name: "width", number: 1, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
  ],
  options: {
    layout: { name: "layout", number: 25, kind: OPTIONS[23] },
    wrap: { name: "wrap", number: 26, kind: OPTIONS[24] },
    origin: { name: "origin", number: 27, kind: OPTIONS[25] },
    floors: { name: "floors", number: 28, kind: OPTIONS[26] },
    elevation: { name: "elevation", number: 29, kind: OPTIONS[27] },
    costs: { name: "costs", number: 30, kind: OPTIONS[28] },
    moves: { name: "moves", number: 31, kind: OPTIONS[29] },
    diagonal: { name: "diagonal", number: 32, kind: OPTIONS[30] },
    corners: { name: "corners", number: 33, kind: OPTIONS[31] },
    slip: { name: "slip", number: 34, kind: OPTIONS[32] },
    size: { name: "size", number: 35, kind: OPTIONS[33] },
    ignore: { name: "ignore", number: 36, kind: OPTIONS[34] },
    opaque: { name: "opaque", number: 37, kind: OPTIONS[35] },
    stairs: { name: "stairs", number: 38, kind: OPTIONS[36] },
    climb: { name: "climb", number: 39, kind: OPTIONS[37] },
    drop: { name: "drop", number: 40, kind: OPTIONS[38] },
    uphill: { name: "uphill", number: 41, kind: OPTIONS[39] },
    downhill: { name: "downhill", number: 42, kind: OPTIONS[40] },
    transitions: { name: "transitions", number: 43, kind: OPTIONS[41] },
    eye: { name: "eye", number: 44, kind: OPTIONS[42] },
    rotation: { name: "rotation", number: 45, kind: OPTIONS[43] },
    max_rotation: { name: "max_rotation", number: 46, kind: OPTIONS[44] },
  },
};

export const FROM_NAMES: Call = {
  name: "fromNames", number: 2, needsGrid: false,
  arguments: [
    { name: "names", number: 0, kind: { type: "list", of: { type: "terrain" } }, required: true },
    { name: "width", number: 1, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
  ],
  options: {
    layout: { name: "layout", number: 25, kind: OPTIONS[23] },
    wrap: { name: "wrap", number: 26, kind: OPTIONS[24] },
    origin: { name: "origin", number: 27, kind: OPTIONS[25] },
    floors: { name: "floors", number: 28, kind: OPTIONS[26] },
    elevation: { name: "elevation", number: 29, kind: OPTIONS[27] },
    costs: { name: "costs", number: 30, kind: OPTIONS[28] },
    moves: { name: "moves", number: 31, kind: OPTIONS[29] },
    diagonal: { name: "diagonal", number: 32, kind: OPTIONS[30] },
    corners: { name: "corners", number: 33, kind: OPTIONS[31] },
    slip: { name: "slip", number: 34, kind: OPTIONS[32] },
    size: { name: "size", number: 35, kind: OPTIONS[33] },
    ignore: { name: "ignore", number: 36, kind: OPTIONS[34] },
    opaque: { name: "opaque", number: 37, kind: OPTIONS[35] },
    stairs: { name: "stairs", number: 38, kind: OPTIONS[36] },
    climb: { name: "climb", number: 39, kind: OPTIONS[37] },
    drop: { name: "drop", number: 40, kind: OPTIONS[38] },
    uphill: { name: "uphill", number: 41, kind: OPTIONS[39] },
    downhill: { name: "downhill", number: 42, kind: OPTIONS[40] },
    transitions: { name: "transitions", number: 43, kind: OPTIONS[41] },
    eye: { name: "eye", number: 44, kind: OPTIONS[42] },
    rotation: { name: "rotation", number: 45, kind: OPTIONS[43] },
    max_rotation: { name: "max_rotation", number: 46, kind: OPTIONS[44] },
  },
};

export const FROM_COSTS: Call = {
  name: "fromCosts", number: 3, needsGrid: false,
  arguments: [
    { name: "prices", number: 0, kind: { type: "numbers" }, required: true },
    { name: "width", number: 1, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
  ],
  options: {
    layout: { name: "layout", number: 25, kind: OPTIONS[23] },
    wrap: { name: "wrap", number: 26, kind: OPTIONS[24] },
    origin: { name: "origin", number: 27, kind: OPTIONS[25] },
    floors: { name: "floors", number: 28, kind: OPTIONS[26] },
    elevation: { name: "elevation", number: 29, kind: OPTIONS[27] },
    costs: { name: "costs", number: 30, kind: OPTIONS[28] },
    moves: { name: "moves", number: 31, kind: OPTIONS[29] },
    diagonal: { name: "diagonal", number: 32, kind: OPTIONS[30] },
    corners: { name: "corners", number: 33, kind: OPTIONS[31] },
    slip: { name: "slip", number: 34, kind: OPTIONS[32] },
    size: { name: "size", number: 35, kind: OPTIONS[33] },
    ignore: { name: "ignore", number: 36, kind: OPTIONS[34] },
    opaque: { name: "opaque", number: 37, kind: OPTIONS[35] },
    stairs: { name: "stairs", number: 38, kind: OPTIONS[36] },
    climb: { name: "climb", number: 39, kind: OPTIONS[37] },
    drop: { name: "drop", number: 40, kind: OPTIONS[38] },
    uphill: { name: "uphill", number: 41, kind: OPTIONS[39] },
    downhill: { name: "downhill", number: 42, kind: OPTIONS[40] },
    transitions: { name: "transitions", number: 43, kind: OPTIONS[41] },
    eye: { name: "eye", number: 44, kind: OPTIONS[42] },
    rotation: { name: "rotation", number: 45, kind: OPTIONS[43] },
    max_rotation: { name: "max_rotation", number: 46, kind: OPTIONS[44] },
  },
};

export const PATH: Call = {
  name: "path", number: 4, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    include: { name: "include", number: 2, kind: { type: "list", of: { type: "choice", words: ["costs", "turning_points", "steps", "facing", "goal"] } } },
    within: { name: "within", number: 3, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 4, kind: OPTIONS[1] },
    nearest: { name: "nearest", number: 5, kind: OPTIONS[2] },
    facing: { name: "facing", number: 6, kind: OPTIONS[3] },
    arrive_facing: { name: "arrive_facing", number: 7, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 8, kind: OPTIONS[5] },
    ties: { name: "ties", number: 9, kind: OPTIONS[6] },
    smooth: { name: "smooth", number: 10, kind: OPTIONS[7] },
    radius: { name: "radius", number: 11, kind: OPTIONS[8] },
    profile: { name: "profile", number: 17, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 18, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 19, kind: OPTIONS[16] },
    allies: { name: "allies", number: 20, kind: OPTIONS[17] },
    extra: { name: "extra", number: 21, kind: OPTIONS[18] },
    sight: { name: "sight", number: 22, kind: OPTIONS[19] },
  },
};

export const RANGE: Call = {
  name: "range", number: 5, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "budget", number: 1, kind: { type: "number", min: 0, max: 1000000000 }, required: true },
  ],
  options: {
    facing: { name: "facing", number: 5, kind: OPTIONS[3] },
    diagonals_taken: { name: "diagonals_taken", number: 7, kind: OPTIONS[5] },
    ties: { name: "ties", number: 8, kind: OPTIONS[6] },
    zoc: { name: "zoc", number: 11, kind: OPTIONS[9] },
    spend: { name: "spend", number: 12, kind: OPTIONS[10] },
    attack: { name: "attack", number: 13, kind: OPTIONS[11] },
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 17, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 18, kind: OPTIONS[16] },
    allies: { name: "allies", number: 19, kind: OPTIONS[17] },
    extra: { name: "extra", number: 20, kind: OPTIONS[18] },
    sight: { name: "sight", number: 21, kind: OPTIONS[19] },
  },
};

export const FIELD: Call = {
  name: "field", number: 6, needsGrid: true,
  arguments: [
    { name: "to", number: 0, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    flight: { name: "flight", number: 1, kind: { type: "number", min: 1, max: 10 } },
    within: { name: "within", number: 2, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 3, kind: OPTIONS[1] },
    arrive_facing: { name: "arrive_facing", number: 6, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 7, kind: OPTIONS[5] },
    values: { name: "values", number: 14, kind: OPTIONS[12] },
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 17, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 18, kind: OPTIONS[16] },
    allies: { name: "allies", number: 19, kind: OPTIONS[17] },
    extra: { name: "extra", number: 20, kind: OPTIONS[18] },
    sight: { name: "sight", number: 21, kind: OPTIONS[19] },
  },
};

export const WIDTH: Call = {
  name: "width", number: 7, needsGrid: true,
  arguments: [],
  options: {},
};

export const FLOORS: Call = {
  name: "floors", number: 8, needsGrid: true,
  arguments: [],
  options: {},
};

export const ORIGIN: Call = {
  name: "origin", number: 9, needsGrid: true,
  arguments: [],
  options: {},
};

export const HEIGHT: Call = {
  name: "height", number: 10, needsGrid: true,
  arguments: [],
  options: {},
};

export const LAYOUT: Call = {
  name: "layout", number: 11, needsGrid: true,
  arguments: [],
  options: {},
};

export const WRAP: Call = {
  name: "wrap", number: 12, needsGrid: true,
  arguments: [],
  options: {},
};

export const CONTAINS: Call = {
  name: "contains", number: 13, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const TERRAIN: Call = {
  name: "terrain", number: 14, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const ELEVATION: Call = {
  name: "elevation", number: 15, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const SURCHARGE: Call = {
  name: "surcharge", number: 16, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const PRICE: Call = {
  name: "price", number: 17, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {
    profile: { name: "profile", number: 15, kind: OPTIONS[14] },
  },
};

export const RULES: Call = {
  name: "rules", number: 18, needsGrid: true,
  arguments: [],
  options: {
    profile: { name: "profile", number: 14, kind: OPTIONS[14] },
  },
};

export const REGIONS: Call = {
  name: "regions", number: 19, needsGrid: true,
  arguments: [],
  options: {
    profile: { name: "profile", number: 14, kind: OPTIONS[14] },
  },
};

export const FENCES: Call = {
  name: "fences", number: 20, needsGrid: true,
  arguments: [],
  options: {},
};

export const LINKS: Call = {
  name: "links", number: 21, needsGrid: true,
  arguments: [],
  options: {},
};

export const NEIGHBORS: Call = {
  name: "neighbors", number: 22, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {
    profile: { name: "profile", number: 15, kind: OPTIONS[14] },
  },
};

export const OPEN_STEPS: Call = {
  name: "openSteps", number: 23, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell" }, required: true },
  ],
  options: {
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
  },
};

export const LINE_OF_SIGHT: Call = {
  name: "lineOfSight", number: 24, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell" }, required: true },
  ],
  options: {
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
  },
};

export const CENTER: Call = {
  name: "center", number: 25, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
    { name: "cellSize", number: 1, kind: { type: "point" } },
  ],
  options: {},
};

export const POLYGON: Call = {
  name: "polygon", number: 26, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
    { name: "cellSize", number: 1, kind: { type: "point" } },
  ],
  options: {},
};

export const CELL_AT: Call = {
  name: "cellAt", number: 27, needsGrid: true,
  arguments: [
    { name: "point", number: 0, kind: { type: "point" }, required: true },
    { name: "cellSize", number: 1, kind: { type: "point" } },
  ],
  options: {},
};

export const TO_AXIAL: Call = {
  name: "toAxial", number: 28, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const FROM_AXIAL: Call = {
  name: "fromAxial", number: 29, needsGrid: true,
  arguments: [
    { name: "axial", number: 0, kind: { type: "tuple", items: [{ type: "whole", min: -2147483648, max: 2147483647 }, { type: "whole", min: -2147483648, max: 2147483647 }] }, required: true },
  ],
  options: {},
};

export const SET: Call = {
  name: "set", number: 30, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
    { name: "terrain", number: 1, kind: { type: "terrain" }, required: true },
  ],
  options: {},
};

export const SET_PRICE: Call = {
  name: "setPrice", number: 31, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
    { name: "price", number: 1, kind: { type: "number", words: ["wall"] }, required: true },
  ],
  options: {},
};

export const SET_SURCHARGE: Call = {
  name: "setSurcharge", number: 32, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
    { name: "surcharge", number: 1, kind: { type: "number", min: 0, max: 1000 }, required: true },
  ],
  options: {},
};

export const SET_ELEVATION: Call = {
  name: "setElevation", number: 33, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
    { name: "elevation", number: 1, kind: { type: "whole", min: -30000, max: 30000 }, required: true },
  ],
  options: {},
};

export const RESIZE: Call = {
  name: "resize", number: 34, needsGrid: true,
  arguments: [
    { name: "origin", number: 0, kind: { type: "tuple", items: [{ type: "whole", min: -2147483648, max: 2147483647 }, { type: "whole", min: -2147483648, max: 2147483647 }] }, required: true },
    { name: "width", number: 1, kind: { type: "whole", min: 1, max: 65535 }, required: true },
    { name: "height", number: 2, kind: { type: "whole", min: 1, max: 65535 }, required: true },
    { name: "fill", number: 3, kind: { type: "terrain" }, required: true },
  ],
  options: {},
};

export const SET_WRAP: Call = {
  name: "setWrap", number: 35, needsGrid: true,
  arguments: [
    { name: "wrap", number: 0, kind: { type: "choice", words: ["none", "x", "y", "both"] }, required: true },
  ],
  options: {},
};

export const ADD_FENCE: Call = {
  name: "addFence", number: 36, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell" }, required: true },
  ],
  options: {
    kind: { name: "kind", number: 22, kind: OPTIONS[20] },
    cost: { name: "cost", number: 23, kind: OPTIONS[21] },
    clear: { name: "clear", number: 24, kind: OPTIONS[22] },
  },
};

export const REMOVE_FENCE: Call = {
  name: "removeFence", number: 37, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const ADD_LINK: Call = {
  name: "addLink", number: 38, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell" }, required: true },
    { name: "cost", number: 2, kind: { type: "number", min: 0, max: 1000 }, required: true },
  ],
  options: {
    kind: { name: "kind", number: 23, kind: OPTIONS[20] },
  },
};

export const REMOVE_LINK: Call = {
  name: "removeLink", number: 39, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const ADD_PROFILE: Call = {
  name: "addProfile", number: 40, needsGrid: true,
  arguments: [
    { name: "name", number: 0, kind: { type: "text" }, required: true },
  ],
  options: {
    costs: { name: "costs", number: 29, kind: OPTIONS[28] },
    moves: { name: "moves", number: 30, kind: OPTIONS[29] },
    diagonal: { name: "diagonal", number: 31, kind: OPTIONS[30] },
    corners: { name: "corners", number: 32, kind: OPTIONS[31] },
    slip: { name: "slip", number: 33, kind: OPTIONS[32] },
    size: { name: "size", number: 34, kind: OPTIONS[33] },
    ignore: { name: "ignore", number: 35, kind: OPTIONS[34] },
    opaque: { name: "opaque", number: 36, kind: OPTIONS[35] },
    stairs: { name: "stairs", number: 37, kind: OPTIONS[36] },
    climb: { name: "climb", number: 38, kind: OPTIONS[37] },
    drop: { name: "drop", number: 39, kind: OPTIONS[38] },
    uphill: { name: "uphill", number: 40, kind: OPTIONS[39] },
    downhill: { name: "downhill", number: 41, kind: OPTIONS[40] },
    transitions: { name: "transitions", number: 42, kind: OPTIONS[41] },
    eye: { name: "eye", number: 43, kind: OPTIONS[42] },
    rotation: { name: "rotation", number: 44, kind: OPTIONS[43] },
    max_rotation: { name: "max_rotation", number: 45, kind: OPTIONS[44] },
  },
};

export const UPDATE_PROFILE: Call = {
  name: "updateProfile", number: 41, needsGrid: true,
  arguments: [
    { name: "name", number: 0, kind: { type: "text" } },
  ],
  options: {
    costs: { name: "costs", number: 29, kind: OPTIONS[28] },
    moves: { name: "moves", number: 30, kind: OPTIONS[29] },
    diagonal: { name: "diagonal", number: 31, kind: OPTIONS[30] },
    corners: { name: "corners", number: 32, kind: OPTIONS[31] },
    slip: { name: "slip", number: 33, kind: OPTIONS[32] },
    size: { name: "size", number: 34, kind: OPTIONS[33] },
    ignore: { name: "ignore", number: 35, kind: OPTIONS[34] },
    opaque: { name: "opaque", number: 36, kind: OPTIONS[35] },
    stairs: { name: "stairs", number: 37, kind: OPTIONS[36] },
    climb: { name: "climb", number: 38, kind: OPTIONS[37] },
    drop: { name: "drop", number: 39, kind: OPTIONS[38] },
    uphill: { name: "uphill", number: 40, kind: OPTIONS[39] },
    downhill: { name: "downhill", number: 41, kind: OPTIONS[40] },
    transitions: { name: "transitions", number: 42, kind: OPTIONS[41] },
    eye: { name: "eye", number: 43, kind: OPTIONS[42] },
    rotation: { name: "rotation", number: 44, kind: OPTIONS[43] },
    max_rotation: { name: "max_rotation", number: 45, kind: OPTIONS[44] },
  },
};

export const REPLACE_PROFILE: Call = {
  name: "replaceProfile", number: 42, needsGrid: true,
  arguments: [
    { name: "name", number: 0, kind: { type: "text" }, required: true },
  ],
  options: {
    costs: { name: "costs", number: 29, kind: OPTIONS[28] },
    moves: { name: "moves", number: 30, kind: OPTIONS[29] },
    diagonal: { name: "diagonal", number: 31, kind: OPTIONS[30] },
    corners: { name: "corners", number: 32, kind: OPTIONS[31] },
    slip: { name: "slip", number: 33, kind: OPTIONS[32] },
    size: { name: "size", number: 34, kind: OPTIONS[33] },
    ignore: { name: "ignore", number: 35, kind: OPTIONS[34] },
    opaque: { name: "opaque", number: 36, kind: OPTIONS[35] },
    stairs: { name: "stairs", number: 37, kind: OPTIONS[36] },
    climb: { name: "climb", number: 38, kind: OPTIONS[37] },
    drop: { name: "drop", number: 39, kind: OPTIONS[38] },
    uphill: { name: "uphill", number: 40, kind: OPTIONS[39] },
    downhill: { name: "downhill", number: 41, kind: OPTIONS[40] },
    transitions: { name: "transitions", number: 42, kind: OPTIONS[41] },
    eye: { name: "eye", number: 43, kind: OPTIONS[42] },
    rotation: { name: "rotation", number: 44, kind: OPTIONS[43] },
    max_rotation: { name: "max_rotation", number: 45, kind: OPTIONS[44] },
  },
};

export const RANGE_CELLS: Call = {
  name: "cells", number: 43, needsGrid: false,
  arguments: [],
  options: {},
};

export const RANGE_THREAT: Call = {
  name: "threat", number: 44, needsGrid: false,
  arguments: [],
  options: {},
};

export const RANGE_CONTAINS: Call = {
  name: "contains", number: 45, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const RANGE_COST: Call = {
  name: "cost", number: 46, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const RANGE_FACING: Call = {
  name: "facing", number: 47, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const RANGE_PATH_TO: Call = {
  name: "pathTo", number: 48, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {
    include: { name: "include", number: 1, kind: { type: "list", of: { type: "choice", words: ["costs", "turning_points", "steps", "facing", "goal"] } } },
  },
};

export const RANGE_ATTACK_FROM: Call = {
  name: "attackFrom", number: 49, needsGrid: true,
  arguments: [
    { name: "target", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const RANGE_OUTLINE: Call = {
  name: "outline", number: 50, needsGrid: false,
  arguments: [
    { name: "cellSize", number: 0, kind: { type: "point" } },
    { name: "floor", number: 1, kind: { type: "whole", min: -2147483648, max: 2147483647 } },
  ],
  options: {},
};

export const FIELD_STATUS: Call = {
  name: "status", number: 51, needsGrid: false,
  arguments: [],
  options: {},
};

export const FIELD_COSTS: Call = {
  name: "costs", number: 52, needsGrid: false,
  arguments: [],
  options: {},
};

export const FIELD_COST: Call = {
  name: "cost", number: 53, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const FIELD_NEXT: Call = {
  name: "next", number: 54, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const FIELD_NEXT_FOR: Call = {
  name: "nextFor", number: 55, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {
    facing: { name: "facing", number: 1, kind: { type: "choice", words: ["n", "ne", "e", "se", "s", "sw", "w", "nw"] } },
    diagonals_taken: { name: "diagonals_taken", number: 2, kind: { type: "whole", min: 0, max: 4294967295 } },
  },
};

export const FIELD_HEADING: Call = {
  name: "heading", number: 56, needsGrid: false,
  arguments: [
    { name: "point", number: 0, kind: { type: "floor-point" }, required: true },
    { name: "cellSize", number: 1, kind: { type: "point" } },
  ],
  options: {},
};

export const FIELD_FLIGHT: Call = {
  name: "flight", number: 57, needsGrid: false,
  arguments: [
    { name: "boldness", number: 0, kind: { type: "number", min: 1, max: 10 } },
  ],
  options: {},
};

export const TRACE: Call = {
  name: "trace", number: 58, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    include: { name: "include", number: 2, kind: { type: "list", of: { type: "choice", words: ["costs", "turning_points", "steps", "facing", "goal"] } } },
    within: { name: "within", number: 3, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 4, kind: OPTIONS[1] },
    nearest: { name: "nearest", number: 5, kind: OPTIONS[2] },
    facing: { name: "facing", number: 6, kind: OPTIONS[3] },
    arrive_facing: { name: "arrive_facing", number: 7, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 8, kind: OPTIONS[5] },
    ties: { name: "ties", number: 9, kind: OPTIONS[6] },
    smooth: { name: "smooth", number: 10, kind: OPTIONS[7] },
    radius: { name: "radius", number: 11, kind: OPTIONS[8] },
    profile: { name: "profile", number: 17, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 18, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 19, kind: OPTIONS[16] },
    allies: { name: "allies", number: 20, kind: OPTIONS[17] },
    extra: { name: "extra", number: 21, kind: OPTIONS[18] },
    sight: { name: "sight", number: 22, kind: OPTIONS[19] },
  },
};

export const SEARCH: Call = {
  name: "search", number: 59, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    include: { name: "include", number: 2, kind: { type: "list", of: { type: "choice", words: ["costs", "turning_points", "steps", "facing", "goal"] } } },
    within: { name: "within", number: 3, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 4, kind: OPTIONS[1] },
    nearest: { name: "nearest", number: 5, kind: OPTIONS[2] },
    facing: { name: "facing", number: 6, kind: OPTIONS[3] },
    arrive_facing: { name: "arrive_facing", number: 7, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 8, kind: OPTIONS[5] },
    ties: { name: "ties", number: 9, kind: OPTIONS[6] },
    smooth: { name: "smooth", number: 10, kind: OPTIONS[7] },
    radius: { name: "radius", number: 11, kind: OPTIONS[8] },
    profile: { name: "profile", number: 17, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 18, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 19, kind: OPTIONS[16] },
    allies: { name: "allies", number: 20, kind: OPTIONS[17] },
    extra: { name: "extra", number: 21, kind: OPTIONS[18] },
    sight: { name: "sight", number: 22, kind: OPTIONS[19] },
  },
};

export const DANGER: Call = {
  name: "danger", number: 60, needsGrid: true,
  arguments: [
    { name: "units", number: 0, kind: { type: "list", of: { type: "record", form: RangeQuery } }, required: true },
  ],
  options: {
    facing: { name: "facing", number: 4, kind: OPTIONS[3] },
    diagonals_taken: { name: "diagonals_taken", number: 6, kind: OPTIONS[5] },
    ties: { name: "ties", number: 7, kind: OPTIONS[6] },
    zoc: { name: "zoc", number: 10, kind: OPTIONS[9] },
    spend: { name: "spend", number: 11, kind: OPTIONS[10] },
    attack: { name: "attack", number: 12, kind: OPTIONS[11] },
    profile: { name: "profile", number: 15, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 16, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 17, kind: OPTIONS[16] },
    allies: { name: "allies", number: 18, kind: OPTIONS[17] },
    extra: { name: "extra", number: 19, kind: OPTIONS[18] },
    sight: { name: "sight", number: 20, kind: OPTIONS[19] },
  },
};

export const ROUTE: Call = {
  name: "route", number: 61, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell-or-cells" }, required: true },
    { name: "budget", number: 2, kind: { type: "number", min: 0, max: 1000000000 }, required: true },
  ],
  options: {
    include: { name: "include", number: 3, kind: { type: "list", of: { type: "choice", words: ["steps", "facings"] } } },
    within: { name: "within", number: 4, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 5, kind: OPTIONS[1] },
    nearest: { name: "nearest", number: 6, kind: OPTIONS[2] },
    facing: { name: "facing", number: 7, kind: OPTIONS[3] },
    arrive_facing: { name: "arrive_facing", number: 8, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 9, kind: OPTIONS[5] },
    ties: { name: "ties", number: 10, kind: OPTIONS[6] },
    zoc: { name: "zoc", number: 13, kind: OPTIONS[9] },
    spend: { name: "spend", number: 14, kind: OPTIONS[10] },
    profile: { name: "profile", number: 18, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 19, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 20, kind: OPTIONS[16] },
    allies: { name: "allies", number: 21, kind: OPTIONS[17] },
    extra: { name: "extra", number: 22, kind: OPTIONS[18] },
    sight: { name: "sight", number: 23, kind: OPTIONS[19] },
  },
};

export const PURSUIT: Call = {
  name: "pursuit", number: 62, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {
    no_reverse: { name: "no_reverse", number: 14, kind: OPTIONS[13] },
  },
};

export const CHASE: Call = {
  name: "chase", number: 63, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "target", number: 1, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    within: { name: "within", number: 2, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 3, kind: OPTIONS[1] },
    nearest: { name: "nearest", number: 4, kind: OPTIONS[2] },
    facing: { name: "facing", number: 5, kind: OPTIONS[3] },
    arrive_facing: { name: "arrive_facing", number: 6, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 7, kind: OPTIONS[5] },
    ties: { name: "ties", number: 8, kind: OPTIONS[6] },
    no_reverse: { name: "no_reverse", number: 15, kind: OPTIONS[13] },
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 17, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 18, kind: OPTIONS[16] },
    allies: { name: "allies", number: 19, kind: OPTIONS[17] },
    extra: { name: "extra", number: 20, kind: OPTIONS[18] },
    sight: { name: "sight", number: 21, kind: OPTIONS[19] },
  },
};

export const VIEW: Call = {
  name: "view", number: 64, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell-or-cells" }, required: true },
    { name: "radius", number: 1, kind: { type: "number", min: 0 }, required: true },
  ],
  options: {
    direction: { name: "direction", number: 2, kind: { type: "number" } },
    arc: { name: "arc", number: 3, kind: { type: "number", min: 0, max: 360 } },
    profile: { name: "profile", number: 18, kind: OPTIONS[14] },
  },
};

export const SET_CELLS: Call = {
  name: "setCells", number: 65, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    width: { name: "width", number: 1, kind: { type: "whole", min: 1, max: 65535 } },
    height: { name: "height", number: 2, kind: { type: "whole", min: 1, max: 65535 } },
    terrain: { name: "terrain", number: 3, kind: { type: "one-or-each", of: { type: "terrain" }, each: { type: "list", of: { type: "terrain" } } } },
    price: { name: "price", number: 4, kind: { type: "one-or-each", of: { type: "number", words: ["wall"] }, each: { type: "numbers" } } },
    elevation: { name: "elevation", number: 5, kind: { type: "one-or-each", of: { type: "whole", min: -30000, max: 30000 }, each: { type: "integers" } } },
    surcharge: { name: "surcharge", number: 6, kind: { type: "one-or-each", of: { type: "number", min: 0, max: 1000 }, each: { type: "numbers" } } },
  },
};

export const EDIT: Call = {
  name: "edit", number: 66, needsGrid: true,
  arguments: [
    { name: "edits", number: 0, kind: { type: "list", of: { type: "record", form: Edit } }, required: true },
  ],
  options: {},
};

export const PREPARE: Call = {
  name: "prepare", number: 67, needsGrid: true,
  arguments: [],
  options: {
    profile: { name: "profile", number: 14, kind: OPTIONS[14] },
  },
};

export const PREPARATION: Call = {
  name: "preparation", number: 68, needsGrid: true,
  arguments: [],
  options: {
    profile: { name: "profile", number: 14, kind: OPTIONS[14] },
  },
};

export const WORTH_PREPARING: Call = {
  name: "worthPreparing", number: 69, needsGrid: true,
  arguments: [],
  options: {
    profile: { name: "profile", number: 14, kind: OPTIONS[14] },
  },
};

export const PREPARATION_ADVANCE: Call = {
  name: "advance", number: 70, needsGrid: false,
  arguments: [
    { name: "work", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
  ],
  options: {},
};

export const PREPARATION_PROGRESS: Call = {
  name: "progress", number: 71, needsGrid: false,
  arguments: [],
  options: {},
};

export const PREPARATION_INSTALL: Call = {
  name: "install", number: 72, needsGrid: true,
  arguments: [],
  options: {},
};

export const PURSUIT_AT: Call = {
  name: "at", number: 73, needsGrid: false,
  arguments: [],
  options: {},
};

export const PURSUIT_TICK: Call = {
  name: "tick", number: 74, needsGrid: true,
  arguments: [
    { name: "target", number: 0, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    within: { name: "within", number: 1, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 2, kind: OPTIONS[1] },
    nearest: { name: "nearest", number: 3, kind: OPTIONS[2] },
    facing: { name: "facing", number: 4, kind: OPTIONS[3] },
    arrive_facing: { name: "arrive_facing", number: 5, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 6, kind: OPTIONS[5] },
    ties: { name: "ties", number: 7, kind: OPTIONS[6] },
    profile: { name: "profile", number: 15, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 16, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 17, kind: OPTIONS[16] },
    allies: { name: "allies", number: 18, kind: OPTIONS[17] },
    extra: { name: "extra", number: 19, kind: OPTIONS[18] },
    sight: { name: "sight", number: 20, kind: OPTIONS[19] },
  },
};

export const PURSUIT_ROUTE: Call = {
  name: "route", number: 75, needsGrid: false,
  arguments: [],
  options: {},
};

export const PURSUIT_PLACE: Call = {
  name: "place", number: 76, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const SEARCH_ADVANCE: Call = {
  name: "advance", number: 77, needsGrid: true,
  arguments: [
    { name: "expansions", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
  ],
  options: {},
};

export const SEARCH_PATH: Call = {
  name: "path", number: 78, needsGrid: false,
  arguments: [],
  options: {},
};

export const ANY_ANGLE: Call = {
  name: "anyAngle", number: 79, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "floor-point" }, required: true },
    { name: "to", number: 1, kind: { type: "floor-point" }, required: true },
  ],
  options: {
    max_cost: { name: "max_cost", number: 3, kind: OPTIONS[1] },
    radius: { name: "radius", number: 10, kind: OPTIONS[8] },
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 17, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 18, kind: OPTIONS[16] },
  },
};

export const CHECK_WALK: Call = {
  name: "checkWalk", number: 80, needsGrid: true,
  arguments: [
    { name: "cells", number: 0, kind: { type: "cells" }, required: true },
  ],
  options: {
    facing: { name: "facing", number: 4, kind: OPTIONS[3] },
    diagonals_taken: { name: "diagonals_taken", number: 6, kind: OPTIONS[5] },
    profile: { name: "profile", number: 15, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 16, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 17, kind: OPTIONS[16] },
    allies: { name: "allies", number: 18, kind: OPTIONS[17] },
    extra: { name: "extra", number: 19, kind: OPTIONS[18] },
    sight: { name: "sight", number: 20, kind: OPTIONS[19] },
  },
};

export const DISTANCES: Call = {
  name: "distances", number: 81, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell-or-cells" }, required: true },
    { name: "to", number: 1, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    within: { name: "within", number: 2, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 3, kind: OPTIONS[1] },
    facing: { name: "facing", number: 5, kind: OPTIONS[3] },
    arrive_facing: { name: "arrive_facing", number: 6, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 7, kind: OPTIONS[5] },
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 17, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 18, kind: OPTIONS[16] },
    allies: { name: "allies", number: 19, kind: OPTIONS[17] },
    extra: { name: "extra", number: 20, kind: OPTIONS[18] },
    sight: { name: "sight", number: 21, kind: OPTIONS[19] },
  },
};

export const CONNECTED: Call = {
  name: "connected", number: 82, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "to", number: 1, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    within: { name: "within", number: 2, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 3, kind: OPTIONS[1] },
    nearest: { name: "nearest", number: 4, kind: OPTIONS[2] },
    facing: { name: "facing", number: 5, kind: OPTIONS[3] },
    arrive_facing: { name: "arrive_facing", number: 6, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 7, kind: OPTIONS[5] },
    ties: { name: "ties", number: 8, kind: OPTIONS[6] },
    smooth: { name: "smooth", number: 9, kind: OPTIONS[7] },
    radius: { name: "radius", number: 10, kind: OPTIONS[8] },
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 17, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 18, kind: OPTIONS[16] },
    allies: { name: "allies", number: 19, kind: OPTIONS[17] },
    extra: { name: "extra", number: 20, kind: OPTIONS[18] },
    sight: { name: "sight", number: 21, kind: OPTIONS[19] },
  },
};

export const ASSIGN: Call = {
  name: "assign", number: 83, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell-or-cells" }, required: true },
    { name: "to", number: 1, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    within: { name: "within", number: 2, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 3, kind: OPTIONS[1] },
    facing: { name: "facing", number: 5, kind: OPTIONS[3] },
    arrive_facing: { name: "arrive_facing", number: 6, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 7, kind: OPTIONS[5] },
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 17, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 18, kind: OPTIONS[16] },
    allies: { name: "allies", number: 19, kind: OPTIONS[17] },
    extra: { name: "extra", number: 20, kind: OPTIONS[18] },
    sight: { name: "sight", number: 21, kind: OPTIONS[19] },
  },
};

export const GOAL_SET: Call = {
  name: "goalSet", number: 84, needsGrid: true,
  arguments: [
    { name: "cells", number: 0, kind: { type: "cells" }, required: true },
  ],
  options: {},
};

export const GOAL_SET_ADD: Call = {
  name: "add", number: 85, needsGrid: true,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const GOAL_SET_REMOVE: Call = {
  name: "remove", number: 86, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const GOAL_SET_CONTAINS: Call = {
  name: "contains", number: 87, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const GOAL_SET_COUNT: Call = {
  name: "count", number: 88, needsGrid: false,
  arguments: [],
  options: {},
};

export const GOAL_SET_CELLS: Call = {
  name: "cells", number: 89, needsGrid: false,
  arguments: [],
  options: {},
};

export const GOAL_SET_CHEAPEST: Call = {
  name: "cheapest", number: 90, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
    { name: "count", number: 1, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
  ],
  options: {
    within: { name: "within", number: 2, kind: OPTIONS[0] },
    max_cost: { name: "max_cost", number: 3, kind: OPTIONS[1] },
    facing: { name: "facing", number: 5, kind: OPTIONS[3] },
    arrive_facing: { name: "arrive_facing", number: 6, kind: OPTIONS[4] },
    diagonals_taken: { name: "diagonals_taken", number: 7, kind: OPTIONS[5] },
    ties: { name: "ties", number: 8, kind: OPTIONS[6] },
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
    blocked: { name: "blocked", number: 17, kind: OPTIONS[15] },
    enemies: { name: "enemies", number: 18, kind: OPTIONS[16] },
    allies: { name: "allies", number: 19, kind: OPTIONS[17] },
    extra: { name: "extra", number: 20, kind: OPTIONS[18] },
    sight: { name: "sight", number: 21, kind: OPTIONS[19] },
  },
};

export const TRACK: Call = {
  name: "track", number: 91, needsGrid: true,
  arguments: [
    { name: "points", number: 0, kind: { type: "list", of: { type: "point" } }, required: true },
  ],
  options: {},
};

export const TRACK_LENGTH: Call = {
  name: "length", number: 92, needsGrid: false,
  arguments: [],
  options: {},
};

export const TRACK_AT: Call = {
  name: "at", number: 93, needsGrid: false,
  arguments: [
    { name: "distance", number: 0, kind: { type: "number" }, required: true },
  ],
  options: {},
};

export const TRACK_HEADING: Call = {
  name: "heading", number: 94, needsGrid: false,
  arguments: [
    { name: "distance", number: 0, kind: { type: "number" }, required: true },
  ],
  options: {},
};

export const CROWD_PLAN: Call = {
  name: "crowdPlan", number: 95, needsGrid: true,
  arguments: [
    { name: "units", number: 0, kind: { type: "list", of: { type: "record", form: PlanUnit } }, required: true },
  ],
  options: {
    effort: { name: "effort", number: 1, kind: { type: "whole", min: 0, max: 4294967295 } },
    max_work: { name: "max_work", number: 2, kind: { type: "whole", min: 0, max: 9000000000000000 } },
    profile: { name: "profile", number: 17, kind: OPTIONS[14] },
  },
};

export const CROWD_RUN: Call = {
  name: "crowdRun", number: 96, needsGrid: true,
  arguments: [
    { name: "units", number: 0, kind: { type: "list", of: { type: "record", form: RunUnit } }, required: true },
    { name: "ticks", number: 1, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
  ],
  options: {
    profile: { name: "profile", number: 16, kind: OPTIONS[14] },
  },
};

export const CROWD: Call = {
  name: "crowd", number: 97, needsGrid: true,
  arguments: [],
  options: {
    memory_limit: { name: "memory_limit", number: 0, kind: { type: "whole", min: 0, max: 9000000000000000 } },
    work_limit: { name: "work_limit", number: 1, kind: { type: "whole", min: 0, max: 9000000000000000 } },
  },
};

export const CROWD_FROM_BYTES: Call = {
  name: "crowdFromBytes", number: 98, needsGrid: true,
  arguments: [
    { name: "data", number: 0, kind: { type: "bytes" }, required: true },
  ],
  options: {},
};

export const CROWD_ADD: Call = {
  name: "add", number: 99, needsGrid: true,
  arguments: [
    { name: "from", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {
    to: { name: "to", number: 1, kind: { type: "cell-or-cells" } },
    within: { name: "within", number: 2, kind: { type: "whole", min: 0, max: 4294967295, or: "[min, max]" } },
    priority: { name: "priority", number: 3, kind: { type: "whole", min: -2147483648, max: 2147483647 } },
    pace: { name: "pace", number: 4, kind: { type: "whole", min: 1, max: 4294967295 } },
    profile: { name: "profile", number: 19, kind: OPTIONS[14] },
  },
};

export const CROWD_REMOVE: Call = {
  name: "remove", number: 100, needsGrid: false,
  arguments: [
    { name: "unit", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
  ],
  options: {},
};

export const CROWD_SEND: Call = {
  name: "send", number: 101, needsGrid: true,
  arguments: [
    { name: "unit", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
    { name: "to", number: 1, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    within: { name: "within", number: 2, kind: { type: "whole", min: 0, max: 4294967295, or: "[min, max]" } },
  },
};

export const CROWD_SEND_THROUGH: Call = {
  name: "sendThrough", number: 102, needsGrid: true,
  arguments: [
    { name: "unit", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
    { name: "to", number: 1, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {
    within: { name: "within", number: 2, kind: { type: "whole", min: 0, max: 4294967295, or: "[min, max]" } },
  },
};

export const CROWD_SEND_FORMATION: Call = {
  name: "sendFormation", number: 103, needsGrid: true,
  arguments: [
    { name: "units", number: 0, kind: { type: "list", of: { type: "whole", min: 0, max: 4294967295 } }, required: true },
    { name: "slots", number: 1, kind: { type: "cell-or-cells" }, required: true },
  ],
  options: {},
};

export const CROWD_STOP: Call = {
  name: "stop", number: 104, needsGrid: false,
  arguments: [
    { name: "unit", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
  ],
  options: {},
};

export const CROWD_HOLD: Call = {
  name: "hold", number: 105, needsGrid: false,
  arguments: [
    { name: "unit", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
    { name: "held", number: 1, kind: { type: "flag" }, required: true },
  ],
  options: {},
};

export const CROWD_PLACE: Call = {
  name: "place", number: 106, needsGrid: true,
  arguments: [
    { name: "unit", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
    { name: "at", number: 1, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const CROWD_SET_PRIORITY: Call = {
  name: "setPriority", number: 107, needsGrid: false,
  arguments: [
    { name: "unit", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
    { name: "priority", number: 1, kind: { type: "whole", min: -2147483648, max: 2147483647 }, required: true },
  ],
  options: {},
};

export const CROWD_SET_PACE: Call = {
  name: "setPace", number: 108, needsGrid: false,
  arguments: [
    { name: "unit", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
    { name: "pace", number: 1, kind: { type: "whole", min: 1, max: 4294967295 }, required: true },
  ],
  options: {},
};

export const CROWD_TICK: Call = {
  name: "tick", number: 109, needsGrid: true,
  arguments: [],
  options: {},
};

export const CROWD_UNIT: Call = {
  name: "unit", number: 110, needsGrid: false,
  arguments: [
    { name: "unit", number: 0, kind: { type: "whole", min: 0, max: 4294967295 }, required: true },
  ],
  options: {},
};

export const CROWD_UNITS: Call = {
  name: "units", number: 111, needsGrid: false,
  arguments: [],
  options: {},
};

export const CROWD_POSITIONS: Call = {
  name: "positions", number: 112, needsGrid: false,
  arguments: [],
  options: {},
};

export const CROWD_UNIT_AT: Call = {
  name: "unitAt", number: 113, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};

export const CROWD_TO_BYTES: Call = {
  name: "toBytes", number: 114, needsGrid: true,
  arguments: [],
  options: {},
};

export const CROWD_COUNT: Call = {
  name: "count", number: 115, needsGrid: false,
  arguments: [],
  options: {},
};

export const CROWD_TICKS: Call = {
  name: "ticks", number: 116, needsGrid: false,
  arguments: [],
  options: {},
};

export const CROWD_MEMORY: Call = {
  name: "memory", number: 117, needsGrid: false,
  arguments: [],
  options: {},
};

export const TO_BYTES: Call = {
  name: "toBytes", number: 118, needsGrid: true,
  arguments: [],
  options: {
    unprepared: { name: "unprepared", number: 0, kind: { type: "flag" } },
  },
};

export const FROM_BYTES: Call = {
  name: "fromBytes", number: 119, needsGrid: false,
  arguments: [
    { name: "data", number: 0, kind: { type: "bytes" }, required: true },
  ],
  options: {},
};

export const PLACEMENT_CELL_AT: Call = {
  name: "cellAt", number: 120, needsGrid: false,
  arguments: [
    { name: "pixel", number: 0, kind: { type: "point" }, required: true },
  ],
  options: {},
};

export const PLACEMENT_CENTER: Call = {
  name: "center", number: 121, needsGrid: false,
  arguments: [
    { name: "at", number: 0, kind: { type: "cell" }, required: true },
  ],
  options: {},
};
