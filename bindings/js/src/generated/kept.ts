// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
import { Asker } from "../asker.js";
import type * as V from "../values.js";
import * as calls from "./calls.js";
import type * as T from "./types.js";

/** Every cell where a unit may end its turn. Later edits to the grid do not change it. */
export class RangeCalls<C extends V.Place = V.Cell> extends Asker {
  /** Whether the unit may end its turn on a cell. */
  contains(at: C): boolean {
    return this.ask(calls.RANGE_CONTAINS, [at]) as boolean;
  }

  /** The least cost of moving to a cell, if it is in the range. */
  cost(at: C): number | null {
    return this.ask(calls.RANGE_COST, [at]) as number | null;
  }

  /** The way that the unit faces after its cheapest path to a cell, if it has a facing there. */
  facing(at: C): T.Facing | null {
    return this.ask(calls.RANGE_FACING, [at]) as T.Facing | null;
  }

  /** The path to a cell, with no new search, if it is in the range. */
  pathTo(at: C, options?: T.PathToOptions): T.Path<C> | null {
    return this.ask(calls.RANGE_PATH_TO, [at], options) as T.Path<C> | null;
  }

  /** The cells of the range from which the unit can strike a target, cheapest first. */
  attackFrom(target: C): C[] {
    return this.ask(calls.RANGE_ATTACK_FROM, [target]) as C[];
  }

  /** The range's border in world space, as closed loops. */
  outline(cellSize?: V.Point, floor?: number): Array<Array<V.Point>> {
    return this.ask(calls.RANGE_OUTLINE, [cellSize, floor]) as Array<Array<V.Point>>;
  }
}

/** For every cell, the cost to the cheapest goal and the next step. Later edits to the grid do not change it. */
export class FieldCalls<C extends V.Place = V.Cell> extends Asker {
  /** The step for a unit that has a facing, or has taken diagonals, where those have rules. */
  nextFor(at: C, options?: T.NextForOptions): C | null {
    return this.ask(calls.FIELD_NEXT_FOR, [at], options) as C | null;
  }

  /**
   * A unit vector for a unit at any point, which never leads into a wall; none once it has arrived,
   * where it is cut off, and where it must take a link or stairs.
   */
  heading(point: C, cellSize?: V.Point): V.Point | null {
    return this.ask(calls.FIELD_HEADING, [point, cellSize]) as V.Point | null;
  }
}

/** A path search that does a bounded amount of work in each call. */
export class SearchCalls<C extends V.Place = V.Cell> extends Asker {
  /** The answer, once the search is done. */
  get path(): T.Path<C> | null {
    return this.ask(calls.SEARCH_PATH, []) as T.Path<C> | null;
  }
}
