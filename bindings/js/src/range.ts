// Where a unit may end its turn, and how it gets there.
import type { Handles } from "./asker.js";
import * as calls from "./generated/calls.js";
import { RangeCalls } from "./generated/kept.js";
import type { Cell, CellCost, Place } from "./values.js";

/** Every cell where a unit may end this turn. Its lists stay usable after `free`. */
export class Range<C extends Place = Cell> extends RangeCalls<C> {
  readonly status = "ok";
  /** The cells by rows, the start included, each followed by its cost. */
  readonly cells: CellCost<C>[];
  /** With the `attack` option: every cell that the unit could strike this turn, by rows. */
  declare readonly threat?: C[];

  /** @internal */
  constructor(handles: Handles) {
    super(handles);
    this.cells = this.ask(calls.RANGE_CELLS, []) as CellCost<C>[];
    const threat = this.ask(calls.RANGE_THREAT, []) as C[] | null;
    if (threat) this.threat = threat;
  }
}
