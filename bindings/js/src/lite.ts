// The `gridway/lite` entry point: a smaller download for pages that only find paths, ranges and fields.
import * as glue from "../wasm/lite.js";
import { BaseGrid } from "./grid.js";
import { Loader, type WasmSource } from "./loader.js";
import type { Wasm } from "./request.js";
import type { FloorCell } from "./values.js";

export type * from "./exports.js";

/** A grid of several floors, whose cells are `[x, y, z]`. */
export type FloorGrid = BaseGrid<FloorCell>;

const loader = new Loader(glue, "gridway/lite", () => import("../wasm/lite_embedded.js"));

/** Loads the engine, from the package itself unless `source` says otherwise. Await it once, first. */
export function init(source?: WasmSource): Promise<void> {
  return loader.load(source);
}

/** A map and its profiles, with paths, ranges and fields. */
export class Grid extends BaseGrid {
  /** @internal This module lacks only what `BaseGrid` never calls. */
  static override engine = () => loader.loaded as unknown as Wasm;
}
