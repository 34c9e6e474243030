// The cost and the next step from every cell to a goal.
//
// Copying a whole field out takes far longer than finding it, so it stays in WebAssembly memory until
// its arrays are read. JavaScript's collector does not feel the weight of what is kept there, so past
// a budget the fields that were least recently used are copied out and freed.
import { Asker, type Handles } from "./asker.js";
import * as check from "./check.js";
import * as calls from "./generated/calls.js";
import { FieldCalls } from "./generated/kept.js";
import type { FieldStatus } from "./generated/types.js";
import type { Cell, CellSize, Place, Point } from "./values.js";

/** The most cells of all the fields that are kept in WebAssembly memory, at about 10 bytes each. */
const KEPT_CELLS = 2 ** 24;

interface Resident {
  field: WeakRef<Field<Place>>;
  object: { free(): void };
  cells: number;
}

/** Least recently used first. */
const residents = new Set<Resident>();
let residentCells = 0;

function release(resident: Resident) {
  if (residents.delete(resident)) residentCells -= resident.cells;
  resident.object.free();
}

/** The way to the cheapest goal from everywhere. Later edits to the grid do not change it. */
export class Field<C extends Place = Cell> extends FieldCalls<C> {
  readonly status: FieldStatus;
  readonly width: number;
  readonly height: number;
  /** The cost from `[x, y]` is at `y * width + x`, counted from the origin and floor by floor; `Infinity` where closed or cut off. */
  declare readonly costs: Float64Array;
  /** The next step from each cell, as an index of the same kind; -1 at a goal or where cut off. */
  declare readonly steps: Int32Array;
  readonly #origin: Cell;
  readonly #floors: number;
  readonly #resident: Resident;
  #costs: Float64Array | undefined;
  #steps: Int32Array | undefined;

  static readonly #arrays: PropertyDescriptorMap & ThisType<Field<Place>> = {
    costs: { enumerable: true, get(this: Field<Place>) { return this.#readCosts(); } },
    steps: { enumerable: true, get(this: Field<Place>) { return this.#readSteps(); } },
  };

  /** @internal */
  constructor(handles: Handles) {
    super(handles);
    const grid = new Asker({ ...handles, object: undefined });
    this.status = this.ask(calls.FIELD_STATUS, []) as FieldStatus;
    this.width = grid.ask(calls.WIDTH, []) as number;
    this.height = grid.ask(calls.HEIGHT, []) as number;
    this.#floors = grid.ask(calls.FLOORS, []) as number;
    this.#origin = grid.ask(calls.ORIGIN, []) as Cell;
    Object.defineProperties(this, Field.#arrays);

    const cells = Math.max(256, this.width * this.height * this.#floors);
    for (const oldest of residents) {
      if (residentCells + cells <= KEPT_CELLS) break;
      const field = oldest.field.deref();
      if (field) field.#copyOut();
      release(oldest);
    }
    this.#resident = { field: new WeakRef(this), object: handles.object ?? grid, cells };
    residents.add(this.#resident);
    residentCells += cells;
  }

  /** The cost from a cell, or `null` if it is closed, cut off or off the map. */
  cost(cell: C): number | null {
    if (!this.#costs) return this.ask(calls.FIELD_COST, [cell]) as number | null;
    const cost = this.#costs[this.#index(cell)];
    return Number.isFinite(cost) ? cost : null;
  }

  /** The next step from a cell, or `null` at a goal, where cut off or off the map. */
  next(cell: C): C | null {
    if (!this.#steps) return this.ask(calls.FIELD_NEXT, [cell]) as C | null;
    const step = this.#steps[this.#index(cell)];
    if (!(step >= 0)) return null;
    const row = Math.floor(step / this.width);
    const [x, y] = [this.#origin[0] + (step % this.width), this.#origin[1] + (row % this.height)];
    return (this.#floors > 1 ? [x, y, Math.floor(row / this.height)] : [x, y]) as Place as C;
  }

  override heading(point: C, cellSize?: CellSize): Point | null {
    // Only the engine can work a heading out, so this field must stay there until it is collected.
    if (residents.delete(this.#resident)) residentCells -= this.#resident.cells;
    return super.heading(point, cellSize);
  }

  /** Releases the field's memory now. Arrays that have been read stay usable. */
  override free(): void {
    release(this.#resident);
  }

  #readCosts() {
    return (this.#costs ??= this.ask(calls.FIELD_COSTS, []) as Float64Array);
  }

  #readSteps() {
    return (this.#steps ??= this.handles.object?.raw.steps());
  }

  #copyOut() {
    this.#readCosts();
    this.#readSteps();
  }

  #index(at: C): number {
    const cell = check.cell(at, "cell", this.#floors > 1);
    const [x, y] = [cell[0] - this.#origin[0], cell[1] - this.#origin[1]];
    const inside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return inside ? ((cell[2] ?? 0) * this.height + y) * this.width + x : -1;
  }
}
