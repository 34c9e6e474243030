// Making a grid from the bytes that it was saved as.
import * as calls from "./generated/calls.js";
import { BaseGrid, type GridClass, make, type OnFloors } from "./grid.js";
import type { Cell, Place } from "./values.js";

/** A grid that can be loaded. Only the larger entry points have the engine for that. */
export class SavingGrid<C extends Place = Cell> extends BaseGrid<C> {
  /** The grid that `toBytes` saved. To get the types of a grid of several floors, write `fromBytes<typeof Grid, "floors">`. */
  static fromBytes<G extends GridClass, Has extends "floors" | "one floor" = "one floor">(
    this: G,
    data: Uint8Array | ArrayBuffer,
  ): Has extends "floors" ? OnFloors<G> : InstanceType<G>;
  static fromBytes(this: GridClass, data: Uint8Array | ArrayBuffer): object {
    return make(this, calls.FROM_BYTES, [data]);
  }
}
