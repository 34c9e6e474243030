// The `gridway` entry point: the whole engine.
import * as glue from "../wasm/engine.js";
import { FullGrid } from "./generated/further.js";
import { Loader, type WasmSource } from "./loader.js";
import type { FloorCell } from "./values.js";

export type * from "./exports.js";
export type * from "./generated/further.js";
export type { Search } from "./search.js";

/** A grid of several floors, whose cells are `[x, y, z]`. */
export type FloorGrid = FullGrid<FloorCell>;

const loader = new Loader(glue, "gridway", () => import("../wasm/engine_embedded.js"));

/** Loads the engine, from the package itself unless `source` says otherwise. Await it once, first. */
export function init(source?: WasmSource): Promise<void> {
  return loader.load(source);
}

/**
 * A map, the profiles of the units that move on it, and every question about them.
 *
 * ```js
 * await init();
 * const grid = Grid.fromText(".#.\n...", { moves: 8 });
 * const { status, cost, cells } = grid.path([0, 0], [2, 0]);
 * ```
 */
export class Grid extends FullGrid {
  declare static readonly onFloors?: FloorGrid;

  /** @internal */
  static override engine = () => loader.loaded;
}
