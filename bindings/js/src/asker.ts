// What a grid and its kept answers share: a value in WebAssembly memory, and asking it a declared call.
import type { RawGrid, RawObject } from "../wasm/engine.js";
import { Answers } from "./answer.js";
import type { Call } from "./declaration.js";
import { Handle } from "./handle.js";
import { Request, type Wasm } from "./request.js";

/** @internal */
export interface Handles {
  wasm: Wasm;
  answers: Answers;
  grid: Handle<RawGrid>;
  /** Whether a cell has three coordinates. */
  floors: boolean;
  /** None for the grid itself. */
  object?: Handle<RawObject>;
}

const readers = new Map<Wasm, Answers>();

/** @internal */
export function handlesOf(wasm: Wasm, raw: RawGrid): Handles {
  const answers = readers.get(wasm) ?? new Answers(wasm);
  readers.set(wasm, answers);
  return { wasm, answers, grid: new Handle(raw, "grid"), floors: raw.has_floors() };
}

/** Something that lives in WebAssembly memory. */
export class Asker {
  readonly #handles: Handles;

  /** @internal */
  constructor(handles: Handles) {
    if (!(handles?.grid instanceof Handle)) {
      throw new TypeError("make a grid with Grid.fromText, Grid.fromTerrain or Grid.fromCosts");
    }
    this.#handles = handles;
  }

  /** @internal */
  get handles(): Handles {
    return this.#handles;
  }

  /** @internal */
  ask(call: Call, values: readonly unknown[], options?: unknown): unknown {
    const { wasm, grid, object, floors } = this.#handles;
    const request = new Request(call, call.name, floors, values, options);
    // Both are looked up before the request is sent, since either may have been freed.
    const kept = object?.raw;
    if (kept && !call.needsGrid) return this.read(kept.call(call.number, request.send(wasm)), call.name);
    const raw = grid.raw;
    const tape = request.send(wasm);
    return this.read(kept ? raw.call_of(kept, call.number, tape) : raw.call(call.number, tape), call.name);
  }

  /**
   * The answer at an address, with any kept object in it under this name.
   * @internal
   */
  read(address: number, name: string): unknown {
    const handles = this.#handles;
    return handles.answers.read(address, handles.floors, (raw) => ({ ...handles, object: new Handle(raw, name) }));
  }

  /** Releases its memory now, rather than when it is collected. */
  free(): void {
    (this.#handles.object ?? this.#handles.grid).free();
  }
}
