// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
import type * as V from "../values.js";

/**
 * The shape of the cells: squares; or hexagons or staggered diamonds, with odd or even rows shifted
 * right (`-r`) or columns shifted down (`-q`).
 */
export type Layout = "square" | "odd-r" | "even-r" | "odd-q" | "even-q" | "staggered-odd-r" | "staggered-even-r" | "staggered-odd-q" | "staggered-even-q";

/** Which opposite edges of the map join. */
export type Wrap = "none" | "x" | "y" | "both";

/** The steps that a unit takes on squares. */
export type Moves = 4 | 8;

/** How many directions a step can take. */
export type Directions = 4 | 6 | 8;

/** A diagonal step needs both of its detours open, one open, or one free of fences. */
export type Corners = "avoid" | "cut" | "squeeze";

/** A step needs its whole price; the same but for a turn's first step; or any budget left. */
export type Spend = "exact" | "first-step" | "any-left";

/** Whether a question found a way, and if not, why. `partial` needs the option `nearest`. */
export type Status = "found" | "partial" | "goal-blocked" | "unreachable" | "over-budget";

/** Whether a chaser moved, caught its quarry, or why neither. */
export type TickStatus = "moved" | "caught" | "partial" | "goal-blocked" | "unreachable" | "over-budget";

/** Whether a field has a goal to lead to. */
export type FieldStatus = "ok" | "goal-blocked";

/** How a sliced search stands. A stale one was overtaken by an edit; start a new one. */
export type SearchStatus = "running" | "done" | "stale";

/** A search put a cell on its open list, or expanded it. */
export type EventKind = "opened" | "closed";

/** Whether a plan was found, was proved impossible, or took more work than was allowed. */
export type PlanStatus = "found" | "unreachable" | "gave-up";

/**
 * How a unit of a crowd fares. `settled` is beside a goal that another has taken, `blocked` is long
 * held up by other units, and the last two say why it has no path.
 */
export type UnitStatus = "idle" | "moving" | "waiting" | "arrived" | "settled" | "held" | "blocked" | "goal-blocked" | "unreachable";

/** Of the cheapest paths: one of long straight runs, one with the fewest bends, or one that hugs the taut line. */
export type Ties = "runs" | "bends" | "line";

/** What one of many edits changes. */
export type EditOp = "set" | "fence" | "link";

/** The parts of a path that are worked out only on request. */
export type PathPart = "costs" | "turning_points" | "steps" | "facing" | "goal";

/** The parts of a route that are worked out only on request. */
export type RoutePart = "steps" | "facings";

/** The way that a unit looks, as on the screen: north is up. */
export type Facing = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

/** How a path gets from one cell to the next. */
export type StepType = "walk" | "link" | "stairs";

export interface Profile {
  /** The price of entering each terrain, from 1/1200 to 1000. `*` prices all the others. */
  costs?: Readonly<Record<V.Terrain, number | "wall" | "free">>;
  /** Steps from a square; by default 4, or 8 on a Moving AI octile map. */
  moves?: Moves;
  /**
   * What a diagonal step multiplies the price by; by default `sqrt2`. With `alternating`, diagonals
   * count 1, 2, 1, 2 and so on. It is from 1 to 2.
   */
  diagonal?: number | "sqrt2" | "alternating";
  /** How a diagonal step may pass closed cells; by default it avoids them. */
  corners?: Corners;
  /** Only walls count as corners, so the unit slips diagonally past other units. */
  slip?: boolean;
  /** The squares that the unit covers, right and down from its position: one side, or both. It is from 1 to 8. */
  size?: number | readonly [width: number, height: number];
  /** Kinds of fence and link that do not exist for the unit. */
  ignore?: ReadonlyArray<string>;
  /** Terrains that block its sight; by default its walls. */
  opaque?: ReadonlyArray<V.Terrain>;
  /** Terrains on which it steps to the cell above or below, if that holds one too; `*` is all. */
  stairs?: ReadonlyArray<V.Terrain>;
  /** The most elevation that one step may gain; by default any. */
  climb?: number;
  /** The most elevation that one step may lose; by default any. */
  drop?: number;
  /** Added to a step for each unit of elevation gained. It is from 0 to 1000. */
  uphill?: number;
  /** Added to a step for each unit of elevation lost. It is from 0 to 1000. */
  downhill?: number;
  /**
   * Prices for steps from one terrain to another, where `*` matches any. The last that matches
   * replaces the entered cell's price.
   */
  transitions?: ReadonlyArray<readonly [V.Terrain, V.Terrain, number | "wall" | "free"]>;
  /** How far above the ground it sees and is seen. Without it, sight ignores elevation. It is from 0 to 60000. */
  eye?: number;
  /** The cost of each notch by which a step's direction differs from the unit's facing. It is from 0 to 1000. */
  rotation?: number;
  /** The most notches that it turns for one step; by default any. */
  max_rotation?: number;
}

export interface GridOptions {
  /** The shape of the cells; by default the file's, or squares. */
  layout?: Layout;
  /** Which opposite edges join; by default none. */
  wrap?: Wrap;
  /** The coordinates of the top left cell, in which every other cell is then named. */
  origin?: readonly [number, number];
  /**
   * Reads the rows as this many floors of one size, floor 0 first. A cell then has a third
   * coordinate. It is from 1 to 1024.
   */
  floors?: number;
  /** Each cell's elevation, within ±30,000, by floors and then by rows. */
  elevation?: V.Numbers;
  /** The price of entering each terrain, from 1/1200 to 1000. `*` prices all the others. */
  costs?: Readonly<Record<V.Terrain, number | "wall" | "free">>;
  /** Steps from a square; by default 4, or 8 on a Moving AI octile map. */
  moves?: Moves;
  /**
   * What a diagonal step multiplies the price by; by default `sqrt2`. With `alternating`, diagonals
   * count 1, 2, 1, 2 and so on. It is from 1 to 2.
   */
  diagonal?: number | "sqrt2" | "alternating";
  /** How a diagonal step may pass closed cells; by default it avoids them. */
  corners?: Corners;
  /** Only walls count as corners, so the unit slips diagonally past other units. */
  slip?: boolean;
  /** The squares that the unit covers, right and down from its position: one side, or both. It is from 1 to 8. */
  size?: number | readonly [width: number, height: number];
  /** Kinds of fence and link that do not exist for the unit. */
  ignore?: ReadonlyArray<string>;
  /** Terrains that block its sight; by default its walls. */
  opaque?: ReadonlyArray<V.Terrain>;
  /** Terrains on which it steps to the cell above or below, if that holds one too; `*` is all. */
  stairs?: ReadonlyArray<V.Terrain>;
  /** The most elevation that one step may gain; by default any. */
  climb?: number;
  /** The most elevation that one step may lose; by default any. */
  drop?: number;
  /** Added to a step for each unit of elevation gained. It is from 0 to 1000. */
  uphill?: number;
  /** Added to a step for each unit of elevation lost. It is from 0 to 1000. */
  downhill?: number;
  /**
   * Prices for steps from one terrain to another, where `*` matches any. The last that matches
   * replaces the entered cell's price.
   */
  transitions?: ReadonlyArray<readonly [V.Terrain, V.Terrain, number | "wall" | "free"]>;
  /** How far above the ground it sees and is seen. Without it, sight ignores elevation. It is from 0 to 60000. */
  eye?: number;
  /** The cost of each notch by which a step's direction differs from the unit's facing. It is from 0 to 1000. */
  rotation?: number;
  /** The most notches that it turns for one step; by default any. */
  max_rotation?: number;
}

export interface ReadOptions {
  /** The shape of the cells; by default the file's, or squares. */
  layout?: Layout;
  /** Which opposite edges join; by default none. */
  wrap?: Wrap;
  /** The price of entering each terrain, from 1/1200 to 1000. `*` prices all the others. */
  costs?: Readonly<Record<V.Terrain, number | "wall" | "free">>;
  /** Steps from a square; by default 4, or 8 on a Moving AI octile map. */
  moves?: Moves;
  /**
   * What a diagonal step multiplies the price by; by default `sqrt2`. With `alternating`, diagonals
   * count 1, 2, 1, 2 and so on. It is from 1 to 2.
   */
  diagonal?: number | "sqrt2" | "alternating";
  /** How a diagonal step may pass closed cells; by default it avoids them. */
  corners?: Corners;
  /** Only walls count as corners, so the unit slips diagonally past other units. */
  slip?: boolean;
  /** The squares that the unit covers, right and down from its position: one side, or both. It is from 1 to 8. */
  size?: number | readonly [width: number, height: number];
  /** Kinds of fence and link that do not exist for the unit. */
  ignore?: ReadonlyArray<string>;
  /** Terrains that block its sight; by default its walls. */
  opaque?: ReadonlyArray<V.Terrain>;
  /** Terrains on which it steps to the cell above or below, if that holds one too; `*` is all. */
  stairs?: ReadonlyArray<V.Terrain>;
  /** The most elevation that one step may gain; by default any. */
  climb?: number;
  /** The most elevation that one step may lose; by default any. */
  drop?: number;
  /** Added to a step for each unit of elevation gained. It is from 0 to 1000. */
  uphill?: number;
  /** Added to a step for each unit of elevation lost. It is from 0 to 1000. */
  downhill?: number;
  /**
   * Prices for steps from one terrain to another, where `*` matches any. The last that matches
   * replaces the entered cell's price.
   */
  transitions?: ReadonlyArray<readonly [V.Terrain, V.Terrain, number | "wall" | "free"]>;
  /** How far above the ground it sees and is seen. Without it, sight ignores elevation. It is from 0 to 60000. */
  eye?: number;
  /** The cost of each notch by which a step's direction differs from the unit's facing. It is from 0 to 1000. */
  rotation?: number;
  /** The most notches that it turns for one step; by default any. */
  max_rotation?: number;
  /** The coordinates of the top left cell, as `X,Y`; or `file`, to name cells as the editor does. */
  origin?: readonly [number, number] | string;
  /** Reads the rows as `N` floors, floor 0 first; or an editor's `layers`, or `layers:A,B`, as floors. */
  floors?: number | string;
  /** Where each cell's elevation is: a `FILE` of numbers or greys, `property:NAME` or `layer:NAME`. */
  elevation?: string;
  /** The file's format, if its name misleads: text, movingai, csv, tiled, ldtk or image. */
  format?: string;
  /** Which edges of a table hold row and column numbers: none, top, left or both. */
  headers?: string;
  /** What a wall is in an editor's map: `layer:NAME`, `layer:NAME=1,3` or `property:NAME`. */
  walls?: string;
  /** The level of an LDtk project. */
  level?: string;
  /** Read each number of a CSV file as its price, and 0 or less as a wall. */
  cost_values?: boolean;
}

export interface ProfileOption {
  /** The profile that moves; by default the grid's own. */
  profile?: string;
}

export interface PathOptions<C extends V.Place = V.Cell> {
  /** Parts of the answer that are worked out only on request. */
  include?: ReadonlyArray<PathPart>;
  /** Arrive anywhere this many open-ground steps from a goal, which may itself be closed. */
  within?: number | readonly [min: number, max: number];
  /** Give up past this cost. It is from 0 to 1e9. */
  max_cost?: number;
  /** With no path, go as near to a goal as possible; the status is then `partial`. Not for a field. */
  nearest?: boolean;
  /** The way that the unit faces at the start. Without it, the first step's direction is free. */
  facing?: Facing;
  /** The way that the unit must face at the goal. It rotates there at the usual cost. */
  arrive_facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** Which of the cheapest paths to give; by default `runs`, and `line` on hexagons. */
  ties?: Ties;
  /** Also give waypoints, for a unit that moves freely. */
  smooth?: boolean;
  /**
   * How far the unit's square body reaches from its centre. A path's waypoints then keep that far
   * from closed cells and fences.
   */
  radius?: number;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface RangeOptions<C extends V.Place = V.Cell> {
  /** The way that the unit faces at the start. Without it, the first step's direction is free. */
  facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** Which of the cheapest paths to give; by default `runs`, and `line` on hexagons. */
  ties?: Ties;
  /** Zone of control: entering a cell one step from an enemy ends the move. */
  zoc?: boolean;
  /** What a step needs of the budget; by default its whole price. */
  spend?: Spend;
  /** Also give the threat: every cell this many open-ground steps from a cell of the range. */
  attack?: number | readonly [min: number, max: number];
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface FieldOptions<C extends V.Place = V.Cell> {
  /**
   * Lead away from the goals. Bolder units pass nearer to reach a better refuge; 1.2 is usual. It
   * is from 1 to 10.
   */
  flight?: number;
  /** Arrive anywhere this many open-ground steps from a goal, which may itself be closed. */
  within?: number | readonly [min: number, max: number];
  /** Give up past this cost. It is from 0 to 1e9. */
  max_cost?: number;
  /** The way that the unit must face at the goal. It rotates there at the usual cost. */
  arrive_facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** A starting cost for each goal, in the goals' order, so that some attract more than others. */
  values?: V.Numbers;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface AddFenceOptions {
  /** Any name, which a profile may `ignore`. */
  kind?: string;
  /** What a straight step pays to cross it: a river, a low wall. Without it, none can. It is from 0 to 1000. */
  cost?: number;
  /** It stops feet and not sight: a window, a railing. */
  clear?: boolean;
}

export interface AddLinkOptions {
  /** Any name, which a profile may `ignore`. */
  kind?: string;
}

export interface PathToOptions {
  /** Parts of the answer that are worked out only on request. */
  include?: ReadonlyArray<PathPart>;
}

export interface NextForOptions {
  /** The way that the unit faces. */
  facing?: Facing;
  /** How many diagonals it has taken. */
  diagonals_taken?: number;
}

export interface RouteOptions<C extends V.Place = V.Cell> {
  /** Parts of the answer that are worked out only on request. */
  include?: ReadonlyArray<RoutePart>;
  /** Arrive anywhere this many open-ground steps from a goal, which may itself be closed. */
  within?: number | readonly [min: number, max: number];
  /** Give up past this cost. It is from 0 to 1e9. */
  max_cost?: number;
  /** With no path, go as near to a goal as possible; the status is then `partial`. Not for a field. */
  nearest?: boolean;
  /** The way that the unit faces at the start. Without it, the first step's direction is free. */
  facing?: Facing;
  /** The way that the unit must face at the goal. It rotates there at the usual cost. */
  arrive_facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** Which of the cheapest paths to give; by default `runs`, and `line` on hexagons. */
  ties?: Ties;
  /** Zone of control: entering a cell one step from an enemy ends the move. */
  zoc?: boolean;
  /** What a step needs of the budget; by default its whole price. */
  spend?: Spend;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface PursuitOptions {
  /** The chaser turns back only at a dead end. */
  no_reverse?: boolean;
}

export interface ChaseOptions<C extends V.Place = V.Cell> {
  /** Arrive anywhere this many open-ground steps from a goal, which may itself be closed. */
  within?: number | readonly [min: number, max: number];
  /** Give up past this cost. It is from 0 to 1e9. */
  max_cost?: number;
  /** With no path, go as near to a goal as possible; the status is then `partial`. Not for a field. */
  nearest?: boolean;
  /** The way that the unit faces at the start. Without it, the first step's direction is free. */
  facing?: Facing;
  /** The way that the unit must face at the goal. It rotates there at the usual cost. */
  arrive_facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** Which of the cheapest paths to give; by default `runs`, and `line` on hexagons. */
  ties?: Ties;
  /** The chaser turns back only at a dead end. */
  no_reverse?: boolean;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface ViewOptions {
  /** The middle of a cone, in degrees clockwise from east. It needs `arc`. */
  direction?: number;
  /** The cone's width in degrees. It is from 0 to 360. */
  arc?: number;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
}

export interface SetCellsOptions {
  /** The columns of a rectangle. It is from 1 to 65535. */
  width?: number;
  /** The rows of a rectangle. It is from 1 to 65535. */
  height?: number;
  /** The terrain of them all, or of each by rows. */
  terrain?: V.Terrain | ReadonlyArray<V.Terrain>;
  /** A price for every profile, in place of the terrain. Zero, a negative or infinity is a wall. */
  price?: number | "wall" | V.Numbers;
  /** The elevation of them all, or of each by rows. */
  elevation?: number | V.Numbers;
  /** A lasting addition to the price, from 0 to 1000, which keeps the terrain. */
  surcharge?: number | V.Numbers;
}

export interface TickOptions<C extends V.Place = V.Cell> {
  /** Arrive anywhere this many open-ground steps from a goal, which may itself be closed. */
  within?: number | readonly [min: number, max: number];
  /** Give up past this cost. It is from 0 to 1e9. */
  max_cost?: number;
  /** With no path, go as near to a goal as possible; the status is then `partial`. Not for a field. */
  nearest?: boolean;
  /** The way that the unit faces at the start. Without it, the first step's direction is free. */
  facing?: Facing;
  /** The way that the unit must face at the goal. It rotates there at the usual cost. */
  arrive_facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** Which of the cheapest paths to give; by default `runs`, and `line` on hexagons. */
  ties?: Ties;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface AnyAngleOptions<C extends V.Place = V.Cell> {
  /** Give up past this cost. It is from 0 to 1e9. */
  max_cost?: number;
  /**
   * How far the unit's square body reaches from its centre. A path's waypoints then keep that far
   * from closed cells and fences.
   */
  radius?: number;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
}

export interface CheckWalkOptions<C extends V.Place = V.Cell> {
  /** The way that the unit faces at the start. Without it, the first step's direction is free. */
  facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface DistancesOptions<C extends V.Place = V.Cell> {
  /** Arrive anywhere this many open-ground steps from a goal, which may itself be closed. */
  within?: number | readonly [min: number, max: number];
  /** Give up past this cost. It is from 0 to 1e9. */
  max_cost?: number;
  /** The way that the unit faces at the start. Without it, the first step's direction is free. */
  facing?: Facing;
  /** The way that the unit must face at the goal. It rotates there at the usual cost. */
  arrive_facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface ConnectedOptions<C extends V.Place = V.Cell> {
  /** Arrive anywhere this many open-ground steps from a goal, which may itself be closed. */
  within?: number | readonly [min: number, max: number];
  /** Give up past this cost. It is from 0 to 1e9. */
  max_cost?: number;
  /** With no path, go as near to a goal as possible; the status is then `partial`. Not for a field. */
  nearest?: boolean;
  /** The way that the unit faces at the start. Without it, the first step's direction is free. */
  facing?: Facing;
  /** The way that the unit must face at the goal. It rotates there at the usual cost. */
  arrive_facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** Which of the cheapest paths to give; by default `runs`, and `line` on hexagons. */
  ties?: Ties;
  /** Also give waypoints, for a unit that moves freely. */
  smooth?: boolean;
  /**
   * How far the unit's square body reaches from its centre. A path's waypoints then keep that far
   * from closed cells and fences.
   */
  radius?: number;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface CheapestOptions<C extends V.Place = V.Cell> {
  /** Arrive anywhere this many open-ground steps from a goal, which may itself be closed. */
  within?: number | readonly [min: number, max: number];
  /** Give up past this cost. It is from 0 to 1e9. */
  max_cost?: number;
  /** The way that the unit faces at the start. Without it, the first step's direction is free. */
  facing?: Facing;
  /** The way that the unit must face at the goal. It rotates there at the usual cost. */
  arrive_facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** Which of the cheapest paths to give; by default `runs`, and `line` on hexagons. */
  ties?: Ties;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface CrowdPlanOptions {
  /** How much work may go into a better plan, once there is one; 0 stops at the first. */
  effort?: number;
  /** The most work that may go into finding a first plan. */
  max_work?: number;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
}

export interface CrowdOptions {
  /** The most bytes that the distances to goals may take. */
  memory_limit?: number;
  /** The most cells that a tick may search for distances. By default it grows with the crowd. */
  work_limit?: number;
}

export interface AddOptions<C extends V.Place = V.Cell> {
  /** A goal, or several of which the cheapest counts. */
  to?: V.Goal<C>;
  /** Arrive anywhere this many open-ground steps from a goal. */
  within?: number | readonly [min: number, max: number];
  /** Of two units in each other's way, the one with the greater goes first; by default 0. */
  priority?: number;
  /** The ticks that each step takes; by default 1. */
  pace?: number;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
}

export interface SendOptions {
  /** Arrive anywhere this many open-ground steps from a goal. */
  within?: number | readonly [min: number, max: number];
}

export interface ToBytesOptions {
  /** Leave out what `prepare` built, which is most of the size. */
  unprepared?: boolean;
}

export interface RangeQuery<C extends V.Place = V.Cell> {
  /** The start. */
  from: C;
  /** Movement points for one turn. It is from 0 to 1e9. */
  budget: number;
  /** The way that the unit faces at the start. Without it, the first step's direction is free. */
  facing?: Facing;
  /** Where diagonals alternate, how many the unit has already taken this turn. */
  diagonals_taken?: number;
  /** Which of the cheapest paths to give; by default `runs`, and `line` on hexagons. */
  ties?: Ties;
  /** Zone of control: entering a cell one step from an enemy ends the move. */
  zoc?: boolean;
  /** What a step needs of the budget; by default its whole price. */
  spend?: Spend;
  /** Also give the threat: every cell this many open-ground steps from a cell of the range. */
  attack?: number | readonly [min: number, max: number];
  /** The profile that moves; by default the grid's own. */
  profile?: string;
  /** Closed cells. Those under the unit's starting place are ignored. */
  blocked?: readonly C[];
  /** Closed cells that also exert a zone of control. */
  enemies?: readonly C[];
  /** Cells that the unit may pass through and may not stop on. */
  allies?: readonly C[];
  /** Adds from 0 to 1000 to the price of each of these cells: danger, a crowd. */
  extra?: readonly V.CellCost<C>[];
  /** `within`, `attack` and `zoc` reach only cells in line of sight. */
  sight?: boolean;
}

export interface Edit<C extends V.Place = V.Cell> {
  /** What to change; by default `set`, which changes cells. */
  op?: EditOp;
  /** The cells to change or, with `width` or `height`, each rectangle's top left cell. */
  at?: V.Goal<C>;
  /** The columns of a rectangle. It is from 1 to 65535. */
  width?: number;
  /** The rows of a rectangle. It is from 1 to 65535. */
  height?: number;
  /** The terrain of them all, or of each by rows. */
  terrain?: V.Terrain | ReadonlyArray<V.Terrain>;
  /** A price for every profile, in place of the terrain. Zero, a negative or infinity is a wall. */
  price?: number | "wall" | V.Numbers;
  /** The elevation of them all, or of each by rows. */
  elevation?: number | V.Numbers;
  /** A lasting addition to the price, from 0 to 1000, which keeps the terrain. */
  surcharge?: number | V.Numbers;
  /** The start. */
  from?: C;
  /** The other end. */
  to?: C;
  /** Take the fence or the link away. */
  remove?: boolean;
  /** Any name, which a profile may `ignore`. */
  kind?: string;
  /** What a straight step pays to cross it: a river, a low wall. Without it, none can. It is from 0 to 1000. */
  cost?: number;
  /** It stops feet and not sight: a window, a railing. */
  clear?: boolean;
}

export interface PlanUnit<C extends V.Place = V.Cell> {
  /** The start. */
  from: C;
  /** Where the unit must end. Without it, the unit only makes way. */
  to?: C;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
}

export interface RunUnit<C extends V.Place = V.Cell> {
  /** The start. */
  from: C;
  /** The goals to visit, in order. */
  to?: V.Goal<C>;
  /** Arrive anywhere this many open-ground steps from a goal. */
  within?: number | readonly [min: number, max: number];
  /** Of two units in each other's way, the one with the greater goes first; by default 0. */
  priority?: number;
  /** The ticks that each step takes; by default 1. */
  pace?: number;
  /** The profile that moves; by default the grid's own. */
  profile?: string;
}

/** A cheapest path, or the reason that there is none. */
export interface Path<C extends V.Place = V.Cell> {
  /** Whether a path was found, and if not, why. */
  status: Status;
  /** The whole cost, if there is a path. */
  cost: number | null;
  /** Every cell, start and end included; empty with no path. */
  cells: C[];
  /** With `smooth`, the few cells that a freely moving unit steers for. */
  waypoints?: C[];
  /** The cost so far at each cell. Only if `include` lists it. */
  costs?: Float64Array;
  /** The ends, and the cells where the direction changes. Only if `include` lists it. */
  turning_points?: C[];
  /** How each step is taken. Only if `include` lists it. */
  steps?: Array<Step>;
  /**
   * The way that the unit faces at the end. It is given unasked wherever facing has rules. Only if
   * `include` lists it.
   */
  facing?: Facing | null;
  /** Which of the listed goals it reached, as its index. Only if `include` lists it. */
  goal?: number | null;
}

/** A journey in the fewest turns, or the reason that there is none. */
export interface Route<C extends V.Place = V.Cell> {
  /** As for a path. `over-budget` also means that these turns cannot follow any path. */
  status: Status;
  /** How many turns the journey takes. */
  turns: number;
  /** Where each turn ends. */
  stops: C[];
  /** Every cell, start and end included; empty with no route. */
  cells: C[];
  /** The cost of the whole journey, if there is one. */
  cost: number | null;
  /** What the last turn spends, if there is a route. */
  last_turn: number | null;
  /** How each step is taken. Only if `include` lists it. */
  steps?: Array<Step>;
  /**
   * The way that the unit faces at each stop. It is given unasked wherever facing has rules. Only
   * if `include` lists it.
   */
  facings?: Array<Facing | null>;
}

/** How a path gets from one cell to the next. */
export interface Step {
  /** By walking, by a link or by stairs. */
  type: StepType;
  /** The kind of the link that it takes or of the fence that it crosses, if that has one. */
  kind?: string;
  /** The way that the unit faces afterwards, once it has a facing. */
  facing?: Facing;
}

/** What a chaser did in one tick. */
export interface Tick<C extends V.Place = V.Cell> {
  /** Where it now stands. */
  at: C;
  /** Whether it moved, caught its quarry, or why neither. */
  status: TickStatus;
  /** The way that it now faces, wherever facing has rules. */
  facing?: Facing;
}

/** A cell as A* sees it. */
export interface Score<C extends V.Place = V.Cell> {
  /** The cell. */
  at: C;
  /** The cost so far. */
  g: number;
  /** The estimate of what is left. */
  h: number;
  /** Their sum. */
  f: number;
}

/** The shortest line of straight pieces between two points, or the reason that there is none. */
export interface AnyAnglePath<C extends V.Place = V.Cell> {
  /** Whether there is one, and if not, why. */
  status: Status;
  /** Its length in cells, if there is one. */
  length: number | null;
  /** Its ends and its bends; empty if there is none. */
  points: Array<C>;
}

/** How much of a path can still be walked. */
export interface Walk {
  /** Whether all of it can. */
  walkable: boolean;
  /** If not, the index of the cell from which the next step fails. */
  blocked_at: number | null;
  /** The cost of the part that can be walked. */
  cost: number;
}

/** Which goal each start takes. */
export interface Assignment {
  /** For each start, its goal's index, if it has one. */
  goals: Array<number | null>;
  /** The cost of all their paths together. */
  cost: number;
}

/** One of a set's cheapest goals. */
export interface Reached<C extends V.Place = V.Cell> {
  /** The goal. */
  goal: C;
  /** The path to it. */
  path: Path<C>;
}

/** Paths on which no two units ever collide, or the reason that there are none. */
export interface CrowdPlan<C extends V.Place = V.Cell> {
  /** Whether there is a plan, and if not, why. */
  status: PlanStatus;
  /** Each unit's cell at each tick. A unit stays at its path's last cell. */
  paths: Array<C[]>;
  /** The sum of the ticks at which the units arrive. */
  cost: number;
  /** What that sum would be if each unit were alone. */
  lower_bound: number;
}

/** What a live crowd did over some ticks. */
export interface CrowdRun<C extends V.Place = V.Cell> {
  /** Each unit's cell at each tick. */
  paths: Array<C[]>;
  /** How many goals were visited. */
  arrivals: number;
  /** How each unit fared at the end. */
  statuses: Array<UnitStatus>;
}

/** One unit of a crowd. */
export interface UnitState<C extends V.Place = V.Cell> {
  /** Its number. */
  id: number;
  /** Where it stands. */
  at: C;
  /** Where it stood before its last step. */
  from: C;
  /** The ticks until it may step again. */
  rest: number;
  /** How it fares. */
  status: UnitStatus;
}

/** A forbidden step. */
export interface Fence<C extends V.Place = V.Cell> {
  /** The cell that may not be left this way. */
  from: C;
  /** The cell that may not be entered this way. */
  to: C;
  /** The name by which a profile may ignore it. */
  kind: string | null;
  /** What a straight step pays to cross it, if one can. */
  cost: number | null;
  /** Whether it stops feet and not sight. */
  clear: boolean;
}

/** An extra one-way step. */
export interface Link<C extends V.Place = V.Cell> {
  /** Where it starts. */
  from: C;
  /** Where it ends. */
  to: C;
  /** Its whole cost. */
  cost: number;
  /** The name by which a profile may ignore it. */
  kind: string | null;
}

/** The rules that a profile ends up with, defaults included. */
export interface Rules {
  /** How many directions a step can take. */
  moves: Directions;
  /** A diagonal step's length, as rounded. */
  diagonal: number;
  /** What a diagonal step needs of its detours. */
  corners: Corners;
  /** Whether only walls count as corners. */
  slip: boolean;
  /** The longer side of the place that the unit covers. */
  size: number;
  /** The place's width and height, if they differ. */
  sides?: readonly [number, number];
  /** True if diagonals count 1, 2, 1, 2 and so on. */
  alternating?: boolean;
  /** The most elevation that one step may gain, if there is a limit. */
  climb?: number;
  /** The most elevation that one step may lose, if there is a limit. */
  drop?: number;
  /** The cost of each unit of elevation gained, if any. */
  uphill?: number;
  /** The cost of each unit of elevation lost, if any. */
  downhill?: number;
  /** The height of its eye, if sight heeds elevation. */
  eye?: number;
  /** The cost of each notch of rotation, if any. */
  rotation?: number;
  /** The most notches for one step, if there is a limit. */
  max_rotation?: number;
}
