// The calls that `gridway/lite` lacks and whose JavaScript form is not the declared one.
import * as check from "./check.js";
import * as calls from "./generated/calls.js";
import type * as T from "./generated/types.js";
import { adopt, BaseGrid, type GridClass, make, type OnFloors } from "./grid.js";
import { Request } from "./request.js";
import type { Chase, Trace } from "./types.js";
import type { Cell, Goal, Place } from "./values.js";

/** Loading, copying and tracing, which only the whole engine has. */
export class FurtherGrid<C extends Place = Cell> extends BaseGrid<C> {
  /** The grid that `toBytes` saved. To get the types of a grid of several floors, write `fromBytes<typeof Grid, "floors">`. */
  static fromBytes<G extends GridClass, Has extends "floors" | "one floor" = "one floor">(
    this: G,
    data: Uint8Array | ArrayBuffer,
  ): Has extends "floors" ? OnFloors<G> : InstanceType<G>;
  static fromBytes(this: GridClass, data: Uint8Array | ArrayBuffer): object {
    return make(this, calls.FROM_BYTES, [data]);
  }

  /** The same question as `path`, answered by plain A* with every event recorded. */
  trace(from: C, to: Goal<C>, options?: T.PathOptions<C>): Trace<C> {
    const { wasm, grid, floors } = this.handles;
    const request = new Request(calls.TRACE, "trace", floors, [from, to], options);
    const [path, xy, z, closed, g, h, f] = this.read(grid.raw.trace(request.send(wasm)), "trace") as never[];
    return { path, xy, ...(floors && { z }), closed, g, h, f };
  }

  /**
   * As `view`, but as a byte for each cell, by floors and then by rows: 1 where it is seen. With `out`,
   * the other cells are left as they are, so that one mask can gather what has ever been seen.
   */
  viewMask(from: Goal<C>, radius: number, options: T.ViewOptions & { out?: Uint8Array } = {}): Uint8Array {
    const { wasm, grid, floors } = this.handles;
    const { out = new Uint8Array(this.width * this.height * this.floors), ...declared } = options;
    if (!(out instanceof Uint8Array)) check.refuse(out, "out", "a Uint8Array");
    const request = new Request(calls.VIEW, "viewMask", floors, [from, radius], declared);
    grid.raw.view_into(request.send(wasm), out);
    return out;
  }

  /** A whole pursuit: `target` lists where the quarry stands at each tick. It stops at the catch. */
  chase(from: C, target: readonly C[], options?: T.ChaseOptions<C>): Chase<C> {
    return { status: "ok", ticks: this.ask(calls.CHASE, [from, target], options) as T.Tick<C>[] };
  }

  /** A copy, profiles and preparations included, that is edited apart from this grid. */
  clone(): this {
    return Object.assign(adopt(this.constructor as GridClass, () => this.handles.grid.raw.copy()), this);
  }
}
