// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
import { FurtherGrid } from "../further.js";
import { Asker, type Handles } from "../asker.js";
import { Search } from "../search.js";
import type * as V from "../values.js";
import * as calls from "./calls.js";
import type * as T from "./types.js";

/**
 * A chaser that takes one step a tick along a cheapest path. It keeps its route unless another is
 * strictly cheaper, and follows edits to the grid.
 */
export class Pursuit<C extends V.Place = V.Cell> extends Asker {
  /** Where the chaser stands. */
  get at(): C {
    return this.ask(calls.PURSUIT_AT, []) as C;
  }

  /** Takes one step along a cheapest path to the target. With no path, stays and says why. */
  tick(target: V.Goal<C>, options?: T.TickOptions<C>): T.Tick<C> {
    return this.ask(calls.PURSUIT_TICK, [target], options) as T.Tick<C>;
  }

  /** The route ahead, from the chaser to its target; empty with no path. */
  route(): Array<T.Score<C>> {
    return this.ask(calls.PURSUIT_ROUTE, []) as Array<T.Score<C>>;
  }

  /** Puts the chaser somewhere else. It forgets its route and its facing. */
  place(at: C): void {
    this.ask(calls.PURSUIT_PLACE, [at]);
  }
}

/** The work of preparing a profile, to be done in slices. */
export class Preparation<C extends V.Place = V.Cell> extends Asker {
  /** @internal */
  declare readonly cell?: C;
  /** Does about this much of the work, and says whether all of it is done. */
  advance(work: number): boolean {
    return this.ask(calls.PREPARATION_ADVANCE, [work]) as boolean;
  }

  /** How much of the work is done, from 0 to 1. */
  get progress(): number {
    return this.ask(calls.PREPARATION_PROGRESS, []) as number;
  }

  /**
   * Does what is left, hands the result to the grid, and gives the bytes added. Edits that were
   * made meanwhile are allowed for.
   */
  install(): number {
    return this.ask(calls.PREPARATION_INSTALL, []) as number;
  }
}

/** A line through points, to be followed by distance. */
export class Track<C extends V.Place = V.Cell> extends Asker {
  /** @internal */
  declare readonly cell?: C;
  /** The whole distance. */
  get length(): number {
    return this.ask(calls.TRACK_LENGTH, []) as number;
  }

  /** The point at a distance along it, or the end that the distance is past. An empty track has none. */
  at(distance: number): V.Point | null {
    return this.ask(calls.TRACK_AT, [distance]) as V.Point | null;
  }

  /** The direction of travel there, as a unit vector, if the track has any length. */
  heading(distance: number): V.Point | null {
    return this.ask(calls.TRACK_HEADING, [distance]) as V.Point | null;
  }
}

/** Goals that are kept from one question to the next. */
export class GoalSet<C extends V.Place = V.Cell> extends Asker {
  /** Adds a goal, and says whether it is new. */
  add(at: C): boolean {
    return this.ask(calls.GOAL_SET_ADD, [at]) as boolean;
  }

  /** Takes a goal away, and says whether it was there. */
  remove(at: C): boolean {
    return this.ask(calls.GOAL_SET_REMOVE, [at]) as boolean;
  }

  /** Whether a cell is one of the goals. */
  contains(at: C): boolean {
    return this.ask(calls.GOAL_SET_CONTAINS, [at]) as boolean;
  }

  /** How many goals there are. */
  get count(): number {
    return this.ask(calls.GOAL_SET_COUNT, []) as number;
  }

  /** The goals, by rows. */
  cells(): C[] {
    return this.ask(calls.GOAL_SET_CELLS, []) as C[];
  }

  /** The goals that are cheapest to get to from a cell, cheapest first, each with its path. */
  cheapest(from: C, count: number, options?: T.CheapestOptions<C>): Array<T.Reached<C>> {
    return this.ask(calls.GOAL_SET_CHEAPEST, [from, count], options) as Array<T.Reached<C>>;
  }
}

/** Units that all move at each tick, and never collide. The grid may be edited between ticks. */
export class Crowd<C extends V.Place = V.Cell> extends Asker {
  /** Puts a unit on a cell, and gives its number, which is never used again. */
  add(from: C, options?: T.AddOptions<C>): number {
    return this.ask(calls.CROWD_ADD, [from], options) as number;
  }

  /** Takes a unit away. */
  remove(unit: number): void {
    this.ask(calls.CROWD_REMOVE, [unit]);
  }

  /** Gives a unit a new goal. Units that are sent to one place spread round it. */
  send(unit: number, to: V.Goal<C>, options?: T.SendOptions): void {
    this.ask(calls.CROWD_SEND, [unit, to], options);
  }

  /** Gives a unit goals to visit in order. */
  sendThrough(unit: number, to: V.Goal<C>, options?: T.SendOptions): void {
    this.ask(calls.CROWD_SEND_THROUGH, [unit, to], options);
  }

  /** Sends each unit to a different slot, at the least total cost. */
  sendFormation(units: ReadonlyArray<number>, slots: V.Goal<C>): void {
    this.ask(calls.CROWD_SEND_FORMATION, [units, slots]);
  }

  /** Takes a unit's goal away. It then steps aside for others, and returns. */
  stop(unit: number): void {
    this.ask(calls.CROWD_STOP, [unit]);
  }

  /** Holds a unit still, or lets it go. */
  hold(unit: number, held: boolean): void {
    this.ask(calls.CROWD_HOLD, [unit, held]);
  }

  /** Puts a unit somewhere else. */
  place(unit: number, at: C): void {
    this.ask(calls.CROWD_PLACE, [unit, at]);
  }

  /** Changes a unit's priority. */
  setPriority(unit: number, priority: number): void {
    this.ask(calls.CROWD_SET_PRIORITY, [unit, priority]);
  }

  /** Changes a unit's pace. */
  setPace(unit: number, pace: number): void {
    this.ask(calls.CROWD_SET_PACE, [unit, pace]);
  }

  /** Moves every unit by at most one step, and gives those that have just visited a goal. */
  tick(): Array<number> {
    return this.ask(calls.CROWD_TICK, []) as Array<number>;
  }

  /** Where one unit stands, and how it fares. */
  unit(unit: number): T.UnitState<C> {
    return this.ask(calls.CROWD_UNIT, [unit]) as T.UnitState<C>;
  }

  /** Every unit, in the order in which they were added. */
  units(): Array<T.UnitState<C>> {
    return this.ask(calls.CROWD_UNITS, []) as Array<T.UnitState<C>>;
  }

  /** Only their cells, in the same order: the quick way to draw them. */
  positions(): C[] {
    return this.ask(calls.CROWD_POSITIONS, []) as C[];
  }

  /** The unit that covers a cell, if any does. */
  unitAt(at: C): number | null {
    return this.ask(calls.CROWD_UNIT_AT, [at]) as number | null;
  }

  /** The whole crowd as bytes, for the grid's `crowd_from_bytes`. The grid is saved apart. */
  toBytes(): Uint8Array {
    return this.ask(calls.CROWD_TO_BYTES, []) as Uint8Array;
  }

  /** How many units there are. */
  get count(): number {
    return this.ask(calls.CROWD_COUNT, []) as number;
  }

  /** How many ticks have passed. */
  get ticks(): number {
    return this.ask(calls.CROWD_TICKS, []) as number;
  }

  /** The bytes that the distances to goals now take. */
  get memory(): number {
    return this.ask(calls.CROWD_MEMORY, []) as number;
  }
}

/** Where a map's cells lie in its editor's picture, isometric ones too. */
export class Placement<C extends V.Place = V.Cell> extends Asker {
  /** The cell under a pixel, unless that is off the map. */
  cellAt(pixel: V.Point): C | null {
    return this.ask(calls.PLACEMENT_CELL_AT, [pixel]) as C | null;
  }

  /** The pixel at a cell's centre. */
  center(at: C): V.Point {
    return this.ask(calls.PLACEMENT_CENTER, [at]) as V.Point;
  }
}

/** A grid with every call. */
export class FullGrid<C extends V.Place = V.Cell> extends FurtherGrid<C> {
  /** The same question as `path`, to be answered a slice at a time. */
  search(from: C, to: V.Goal<C>, options?: T.PathOptions<C>): Search<C> {
    return new Search<C>(this.ask(calls.SEARCH, [from, to], options) as Handles);
  }

  /** Every cell that any of these units could strike this turn, by rows. */
  danger(units: ReadonlyArray<T.RangeQuery<C>>, options?: T.RangeOptions<C>): C[] {
    return this.ask(calls.DANGER, [units], options) as C[];
  }

  /** The fewest turns to a goal, for a unit with this budget in each. */
  route(from: C, to: V.Goal<C>, budget: number, options?: T.RouteOptions<C>): T.Route<C> {
    return this.ask(calls.ROUTE, [from, to, budget], options) as T.Route<C>;
  }

  /** A chaser that starts on a cell. Call its `tick` as the target moves. */
  pursuit(from: C, options?: T.PursuitOptions): Pursuit<C> {
    return new Pursuit<C>(this.ask(calls.PURSUIT, [from], options) as Handles);
  }

  /** Every cell that is seen from a cell, or from any of several, by rows. */
  view(from: V.Goal<C>, radius: number, options?: T.ViewOptions): C[] {
    return this.ask(calls.VIEW, [from, radius], options) as C[];
  }

  /** Changes a cell, a list of cells or a rectangle: all of them or, if one is refused, none. */
  setCells(at: V.Goal<C>, options?: T.SetCellsOptions): void {
    this.ask(calls.SET_CELLS, [at], options);
  }

  /** Makes many changes, faster than one by one: all of them or, if one is refused, none. */
  edit(edits: ReadonlyArray<T.Edit<C>>): void {
    this.ask(calls.EDIT, [edits]);
  }

  /** Spends time and memory now to make a profile's paths faster, and gives the bytes added. */
  prepare(options?: T.ProfileOption): number {
    return this.ask(calls.PREPARE, [], options) as number;
  }

  /** The work of `prepare`, to be done a slice at a time while the game goes on. */
  preparation(options?: T.ProfileOption): Preparation<C> {
    return new Preparation<C>(this.ask(calls.PREPARATION, [], options) as Handles);
  }

  /** Whether preparing a profile, or preparing it again after edits, would make its paths faster. */
  worthPreparing(options?: T.ProfileOption): boolean {
    return this.ask(calls.WORTH_PREPARING, [], options) as boolean;
  }

  /** The shortest line of straight pieces between two points, at any angle. */
  anyAngle(from: C, to: C, options?: T.AnyAngleOptions<C>): T.AnyAnglePath<C> {
    return this.ask(calls.ANY_ANGLE, [from, to], options) as T.AnyAnglePath<C>;
  }

  /** Whether a unit can still follow a path's cells on the grid as it is now. */
  checkWalk(cells: readonly C[], options?: T.CheckWalkOptions<C>): T.Walk {
    return this.ask(calls.CHECK_WALK, [cells], options) as T.Walk;
  }

  /** The cost from each start to each goal: a row for each start, with nothing where no path exists. */
  distances(from: V.Goal<C>, to: V.Goal<C>, options?: T.DistancesOptions<C>): Array<Array<number | null>> {
    return this.ask(calls.DISTANCES, [from, to], options) as Array<Array<number | null>>;
  }

  /** Whether `path` would find a way. */
  connected(from: C, to: V.Goal<C>, options?: T.ConnectedOptions<C>): boolean {
    return this.ask(calls.CONNECTED, [from, to], options) as boolean;
  }

  /** A different goal for each start, for as many as can have one, at the least total cost. */
  assign(from: V.Goal<C>, to: V.Goal<C>, options?: T.DistancesOptions<C>): T.Assignment {
    return this.ask(calls.ASSIGN, [from, to], options) as T.Assignment;
  }

  /** A set of goals that is built once, changed an item at a time, and asked for its cheapest. */
  goalSet(cells: readonly C[]): GoalSet<C> {
    return new GoalSet<C>(this.ask(calls.GOAL_SET, [cells]) as Handles);
  }

  /** A line through some points, for a unit to follow by distance. */
  track(points: ReadonlyArray<V.Point>): Track<C> {
    return new Track<C>(this.ask(calls.TRACK, [points]) as Handles);
  }

  /** Paths for all the units at once, on which no two ever collide. */
  crowdPlan(units: ReadonlyArray<T.PlanUnit<C>>, options?: T.CrowdPlanOptions): T.CrowdPlan<C> {
    return this.ask(calls.CROWD_PLAN, [units], options) as T.CrowdPlan<C>;
  }

  /** Runs a live crowd for so many ticks, and gives where each unit stood at each. */
  crowdRun(units: ReadonlyArray<T.RunUnit<C>>, ticks: number, options?: T.ProfileOption): T.CrowdRun<C> {
    return this.ask(calls.CROWD_RUN, [units, ticks], options) as T.CrowdRun<C>;
  }

  /** A live crowd, with no units yet. */
  crowd(options?: T.CrowdOptions): Crowd<C> {
    return new Crowd<C>(this.ask(calls.CROWD, [], options) as Handles);
  }

  /** The crowd that its `to_bytes` saved. On the grid as it was then, it makes the same moves. */
  crowdFromBytes(data: Uint8Array | ArrayBuffer): Crowd<C> {
    return new Crowd<C>(this.ask(calls.CROWD_FROM_BYTES, [data]) as Handles);
  }

  /**
   * The whole grid as bytes that are the same on every platform: its cells, profiles, fences, links
   * and preparations.
   */
  toBytes(options?: T.ToBytesOptions): Uint8Array {
    return this.ask(calls.TO_BYTES, [], options) as Uint8Array;
  }
}
