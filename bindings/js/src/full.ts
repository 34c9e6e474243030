// The `gridway/full` entry point: the engine with crowds, any-angle paths and saving.
import * as glue from "../wasm/full.js";
import { FullGrid } from "./generated/further.js";
import { Loader, type WasmSource } from "./loader.js";
import type { FloorCell } from "./values.js";

export type * from "./exports.js";
export type * from "./generated/further.js";

/** A grid of several floors, whose cells are `[x, y, z]`. */
export type FloorGrid = FullGrid<FloorCell>;

const loader = new Loader(glue, "gridway/full", () => import("../wasm/full_embedded.js"));

/** Loads the engine, from the package itself unless `source` says otherwise. Await it once, first. */
export function init(source?: WasmSource): Promise<void> {
  return loader.load(source);
}

/** The `Grid` of `gridway`, with crowds, any-angle paths and saving too. */
export class Grid extends FullGrid {
  declare static readonly onFloors?: FloorGrid;

  /** @internal */
  static override engine = () => loader.loaded;
}
