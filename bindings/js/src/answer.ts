// Reads an answer from its tape, straight from WebAssembly memory.
import type { RawObject } from "../wasm/engine.js";
import type { Wasm } from "./request.js";
import * as tag from "./tag.js";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The reader of one entry point's answers. */
export class Answers {
  readonly #wasm: Wasm;
  readonly #memory: WebAssembly.Memory;
  /** The names of keys and statuses, by their length and address. */
  readonly #words: Map<number, string>[] = [];
  #tape = new Float64Array(0) as Float64Array;
  #at = 0;
  #floors = false;

  constructor(wasm: Wasm) {
    this.#wasm = wasm;
    this.#memory = wasm.tape_memory();
  }

  /** The answer at an address. `keep` wraps each object that stays in WebAssembly memory. */
  read(address: number, floors: boolean, keep: (object: RawObject) => unknown): unknown {
    this.#at = address >>> 3;
    this.#floors = floors;
    return this.#value(keep);
  }

  #value(keep: (object: RawObject) => unknown): unknown {
    // Memory that grows leaves every view of it empty.
    if (this.#tape.length === 0) this.#tape = new Float64Array(this.#memory.buffer);
    const tape = this.#tape;
    const kind = tape[this.#at++];
    const at = this.#at;
    switch (kind) {
      case tag.FLAG:
        return tape[this.#at++] !== 0;
      case tag.NUMBER:
        return tape[this.#at++];
      case tag.CELL:
        this.#at += 3;
        return cell(tape, at, this.#floors);
      case tag.CELLS: {
        const cells = new Array<number[]>(tape[at]);
        for (let i = 0; i < cells.length; i++) cells[i] = cell(tape, at + 1 + 3 * i, this.#floors);
        this.#at += 1 + 3 * cells.length;
        return cells;
      }
      case tag.CELL_NUMBERS: {
        const entries = new Array<number[]>(tape[at]);
        for (let i = 0, j = at + 1; i < entries.length; i++, j += 4) {
          entries[i] = this.#floors ? [tape[j], tape[j + 1], tape[j + 2], tape[j + 3]] : [tape[j], tape[j + 1], tape[j + 3]];
        }
        this.#at += 1 + 4 * entries.length;
        return entries;
      }
      case tag.POINT:
        this.#at += 2;
        return [tape[at], tape[at + 1]];
      case tag.FLOOR_POINT:
        this.#at += 3;
        return this.#floors ? [tape[at], tape[at + 1], tape[at + 2]] : [tape[at], tape[at + 1]];
      case tag.LIST:
        return Array.from({ length: tape[this.#at++] }, () => this.#value(keep));
      case tag.RECORD: {
        const record: Record<string, unknown> = {};
        for (let left = tape[this.#at++]; left > 0; left--) record[this.#value(keep) as string] = this.#value(keep);
        return record;
      }
      case tag.ASIDE:
        return keep(this.#wasm.take_object() as RawObject);
      default:
        return kind >= tag.WORD ? this.#pointedAt(kind, tape[this.#at++], tape[this.#at++]) : null;
    }
  }

  #pointedAt(kind: number, address: number, length: number): unknown {
    if (kind === tag.WORD) {
      const words = (this.#words[length] ??= new Map());
      const word = words.get(address | 0) ?? (this.#pointedAt(tag.TEXT, address, length) as string);
      words.set(address | 0, word);
      return word;
    }
    const buffer = this.#tape.buffer;
    if (kind === tag.NUMBERS) return new Float64Array(buffer, address, length).slice();
    if (kind === tag.INTEGERS) return new Int32Array(buffer, address, length).slice();
    const bytes = new Uint8Array(buffer, address, length);
    return kind === tag.BYTES ? bytes.slice() : decoder.decode(bytes);
  }
}

/** `| 0` keeps the coordinates small integers, which engines store without boxing. */
function cell(tape: Float64Array, at: number, floors: boolean): number[] {
  return floors ? [tape[at] | 0, tape[at + 1] | 0, tape[at + 2] | 0] : [tape[at] | 0, tape[at + 1] | 0];
}
