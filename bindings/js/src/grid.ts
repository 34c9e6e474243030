// Making a grid, and the few calls whose JavaScript form is not the declared one.
import type { RawGrid } from "../wasm/engine.js";
import { handlesOf } from "./asker.js";
import * as check from "./check.js";
import type { Call } from "./declaration.js";
import * as calls from "./generated/calls.js";
import { GridCalls } from "./generated/grid.js";
import type * as T from "./generated/types.js";
import { Request, type Wasm } from "./request.js";
import type { Cell, CellSize, FloorCell, Place, Point, Terrain } from "./values.js";

/** An entry point's `Grid` class. */
export type GridClass = (new (...none: never[]) => object) & { readonly onFloors?: object };
/** The grid that such a class makes when it is given `floors`, whose cells are `[x, y, z]`. */
export type OnFloors<G extends GridClass> = NonNullable<G["onFloors"]>;
/** Options that ask for several floors. */
export type WithFloors<Options> = Options & { floors: number | string };

/** What the `Grid` of every entry point can do. Each entry point supplies its own WebAssembly. */
export class BaseGrid<C extends Place = Cell> extends GridCalls<C> {
  /** Only a type. */
  declare static readonly onFloors?: BaseGrid<FloorCell>;

  /** @internal */
  static engine: () => Wasm;

  /** A grid with one character for each cell. `.` costs 1, `#` is a wall, and a digit is its price. */
  static fromText<G extends GridClass>(this: G, text: string, options: WithFloors<T.GridOptions>): OnFloors<G>;
  static fromText<G extends GridClass>(this: G, text: string, options?: T.GridOptions): InstanceType<G>;
  static fromText(this: GridClass, text: string, options?: T.GridOptions): object {
    return make(this, calls.FROM_TEXT, [text], options);
  }

  /** A grid of a game's own tile ids or names, by rows. `costs` must price them. */
  static fromTerrain<G extends GridClass>(this: G, ids: ArrayLike<Terrain>, width: number, options: WithFloors<T.GridOptions>): OnFloors<G>;
  static fromTerrain<G extends GridClass>(this: G, ids: ArrayLike<Terrain>, width: number, options?: T.GridOptions): InstanceType<G>;
  static fromTerrain(this: GridClass, ids: ArrayLike<Terrain>, width: number, options?: T.GridOptions): object {
    const { names, cells } = check.palette(ids, "ids");
    const request = new Request(calls.FROM_NAMES, "fromTerrain", false, [names, width], options);
    return adopt(this, (wasm) => wasm.RawGrid.from_palette(cells, request.send(wasm)));
  }

  /** A grid of prices, by rows. Zero, a negative number or `Infinity` is a wall. */
  static fromCosts<G extends GridClass>(this: G, costs: ArrayLike<number>, width: number, options: WithFloors<T.GridOptions>): OnFloors<G>;
  static fromCosts<G extends GridClass>(this: G, costs: ArrayLike<number>, width: number, options?: T.GridOptions): InstanceType<G>;
  static fromCosts(this: GridClass, costs: ArrayLike<number>, width: number, options?: T.GridOptions): object {
    return make(this, calls.FROM_COSTS, [check.numbers(costs, "costs"), width], options);
  }

  /** Changes some of a profile's prices or rules, and keeps the rest. */
  updateProfile(changes: T.Profile, options?: T.ProfileOption): void {
    // Asking for its rules checks the options.
    if (options !== undefined) this.rules(options);
    this.ask(calls.UPDATE_PROFILE, [options?.profile], changes);
  }

  /** The cell under a point of world space, or `null` off the map. On floors, it is on floor 0. */
  cellAt(point: Point, cellSize?: CellSize): C | null {
    const cell = this.ask(calls.CELL_AT, [point, cellSize]) as C;
    return this.contains(cell) ? cell : null;
  }
}

/**
 * A grid of this class, around what its WebAssembly makes.
 * @internal
 */
export function adopt(Grid: GridClass, make: (wasm: Wasm) => RawGrid): object {
  const Maker = Grid as typeof BaseGrid;
  const wasm = Maker.engine();
  return new Maker(handlesOf(wasm, make(wasm)));
}

/** @internal */
export function make(Grid: GridClass, call: Call, values: readonly unknown[], options?: unknown): object {
  const request = new Request(call, call.name, false, values, options);
  return adopt(Grid, (wasm) => wasm.RawGrid.make(call.number, request.send(wasm)));
}
