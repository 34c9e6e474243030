// The `gridway` entry point: the engine alone.
import * as glue from "../wasm/engine.js";
import { BaseGrid } from "./grid.js";
import { Loader, type WasmSource } from "./loader.js";
import type { FloorCell } from "./values.js";

export type * from "./exports.js";

/** A grid of several floors, whose cells are `[x, y, z]`. */
export type FloorGrid = BaseGrid<FloorCell>;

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
export class Grid extends BaseGrid {
  /** @internal */
  static override engine = () => loader.loaded;
}
