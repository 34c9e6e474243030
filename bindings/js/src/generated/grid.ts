// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
import { Asker, type Handles } from "../asker.js";
import { Range } from "../range.js";
import { Field } from "../field.js";
import type * as V from "../values.js";
import * as calls from "./calls.js";
import type * as T from "./types.js";

/** The questions, edits and looks of every grid. */
export abstract class GridCalls<C extends V.Place> extends Asker {
  /** A cheapest path, or the reason that there is none. */
  path(from: C, to: V.Goal<C>, options?: T.PathOptions<C>): T.Path<C> {
    return this.ask(calls.PATH, [from, to], options) as T.Path<C>;
  }

  /** Every cell where a unit with this budget may end its turn. */
  range(from: C, budget: number, options?: T.RangeOptions<C>): Range<C> {
    return new Range<C>(this.ask(calls.RANGE, [from, budget], options) as Handles);
  }

  /** The cost and the next step from every cell to the cheapest goal. */
  field(to: V.Goal<C>, options?: T.FieldOptions<C>): Field<C> {
    return new Field<C>(this.ask(calls.FIELD, [to], options) as Handles);
  }

  /** The number of columns. */
  get width(): number {
    return this.ask(calls.WIDTH, []) as number;
  }

  /** The number of floors. */
  get floors(): number {
    return this.ask(calls.FLOORS, []) as number;
  }

  /** The coordinates of the top left cell. */
  get origin(): readonly [number, number] {
    return this.ask(calls.ORIGIN, []) as readonly [number, number];
  }

  /** The number of rows on each floor. */
  get height(): number {
    return this.ask(calls.HEIGHT, []) as number;
  }

  /** The shape of the cells. */
  get layout(): T.Layout {
    return this.ask(calls.LAYOUT, []) as T.Layout;
  }

  /** Which opposite edges join. */
  get wrap(): T.Wrap {
    return this.ask(calls.WRAP, []) as T.Wrap;
  }

  /** Whether a cell is on the map. */
  contains(at: C): boolean {
    return this.ask(calls.CONTAINS, [at]) as boolean;
  }

  /** The name of a cell's terrain. Tile id 7 is "7". */
  terrain(at: C): string {
    return this.ask(calls.TERRAIN, [at]) as string;
  }

  /** A cell's elevation. */
  elevation(at: C): number {
    return this.ask(calls.ELEVATION, [at]) as number;
  }

  /** What `set_surcharge` has added to a cell's price. */
  surcharge(at: C): number {
    return this.ask(calls.SURCHARGE, [at]) as number;
  }

  /** The price of entering a cell, unless it is a wall. */
  price(at: C, options?: T.ProfileOption): number | null {
    return this.ask(calls.PRICE, [at], options) as number | null;
  }

  /** The rules that a profile ends up with, defaults included. */
  rules(options?: T.ProfileOption): T.Rules {
    return this.ask(calls.RULES, [], options) as T.Rules;
  }

  /** How many separate areas the map has. */
  regions(options?: T.ProfileOption): number {
    return this.ask(calls.REGIONS, [], options) as number;
  }

  /** Every fence. */
  fences(): Array<T.Fence<C>> {
    return this.ask(calls.FENCES, []) as Array<T.Fence<C>>;
  }

  /** Every link. */
  links(): Array<T.Link<C>> {
    return this.ask(calls.LINKS, []) as Array<T.Link<C>>;
  }

  /** The legal steps from a cell, links included, each with its cost. */
  neighbors(at: C, options?: T.ProfileOption): V.CellCost<C>[] {
    return this.ask(calls.NEIGHBORS, [at], options) as V.CellCost<C>[];
  }

  /** The steps between two cells on open ground: the distance that `within` and `attack` measure. */
  openSteps(from: C, to: C, options?: T.ProfileOption): number {
    return this.ask(calls.OPEN_STEPS, [from, to], options) as number;
  }

  /** Whether the line between two cells' centres crosses no opaque cell and no two-way fence. */
  lineOfSight(from: C, to: C, options?: T.ProfileOption): boolean {
    return this.ask(calls.LINE_OF_SIGHT, [from, to], options) as boolean;
  }

  /** A cell's centre in world space. */
  center(at: C, cellSize?: V.Point): V.Point {
    return this.ask(calls.CENTER, [at, cellSize]) as V.Point;
  }

  /** A cell's corners in world space. */
  polygon(at: C, cellSize?: V.Point): Array<V.Point> {
    return this.ask(calls.POLYGON, [at, cellSize]) as Array<V.Point>;
  }

  /** A hexagon's axial coordinates, q and r. */
  toAxial(at: C): readonly [number, number] {
    return this.ask(calls.TO_AXIAL, [at]) as readonly [number, number];
  }

  /** The cell with these axial coordinates. */
  fromAxial(axial: readonly [number, number]): C {
    return this.ask(calls.FROM_AXIAL, [axial]) as C;
  }

  /** Changes a cell's terrain. */
  set(at: C, terrain: V.Terrain): void {
    this.ask(calls.SET, [at, terrain]);
  }

  /** Gives a cell a price that holds for every profile, in place of its terrain. */
  setPrice(at: C, price: number | "wall"): void {
    this.ask(calls.SET_PRICE, [at, price]);
  }

  /** Adds to a cell's price for every profile that can enter it, and keeps its terrain. */
  setSurcharge(at: C, surcharge: number): void {
    this.ask(calls.SET_SURCHARGE, [at, surcharge]);
  }

  /** Changes a cell's elevation. */
  setElevation(at: C, elevation: number): void {
    this.ask(calls.SET_ELEVATION, [at, elevation]);
  }

  /** Grows, crops or slides the map. Cells keep their coordinates, and fences and links that lose an end go. */
  resize(origin: readonly [number, number], width: number, height: number, fill: V.Terrain): void {
    this.ask(calls.RESIZE, [origin, width, height, fill]);
  }

  /** Changes which opposite edges join. */
  setWrap(wrap: T.Wrap): void {
    this.ask(calls.SET_WRAP, [wrap]);
  }

  /** Forbids the step from one cell to another that shares a side, in that direction. */
  addFence(from: C, to: C, options?: T.AddFenceOptions): void {
    this.ask(calls.ADD_FENCE, [from, to], options);
  }

  /** Takes a fence away, if it is there. */
  removeFence(from: C, to: C): void {
    this.ask(calls.REMOVE_FENCE, [from, to]);
  }

  /** Adds a one-way step between any two cells, at a flat cost: a portal, a ladder, a ferry. */
  addLink(from: C, to: C, cost: number, options?: T.AddLinkOptions): void {
    this.ask(calls.ADD_LINK, [from, to, cost], options);
  }

  /** Takes a link away, if it is there. */
  removeLink(from: C, to: C): void {
    this.ask(calls.REMOVE_LINK, [from, to]);
  }

  /** Names a way of moving, laid over the default profile. Adding a name again replaces it. */
  addProfile(name: string, options?: T.Profile): void {
    this.ask(calls.ADD_PROFILE, [name], options);
  }
}
