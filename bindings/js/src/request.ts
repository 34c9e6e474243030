// Checks a call's arguments by their declared kinds, and writes them on a tape for the engine.
import type * as Engine from "../wasm/engine.js";
import * as check from "./check.js";
import type { Form, Key, Kind } from "./declaration.js";
import * as tag from "./tag.js";

/** One entry point's WebAssembly. */
export type Wasm = Omit<typeof Engine, "default" | "initSync">;

/** The values of one call. */
export class Request {
  readonly #tape: number[] = [0];
  /** Texts and arrays, which travel beside the tape. */
  readonly #aside: (string | Float64Array | Int32Array | Uint8Array)[] = [];
  readonly #floors: boolean;

  /** With `floors`, a cell has three coordinates. */
  constructor(form: Form, call: string, floors: boolean, values: readonly unknown[], options?: unknown) {
    this.#floors = floors;
    for (let i = 0; i < form.arguments.length; i++) this.#key(form.arguments[i], values[i], "", 0);
    if (options === undefined) return;
    if (!check.isRecord(options)) check.refuse(options, `the options of ${call}`, "an object");
    for (const name in options) this.#key(option(form, name, call), options[name], "", 0);
  }

  /** Hands over the texts and arrays, and gives the tape. The engine must be called next. */
  send(wasm: Wasm): Float64Array {
    for (const value of this.#aside) {
      if (typeof value === "string") wasm.offer_text(value);
      else if (value instanceof Float64Array) wasm.offer_numbers(value);
      else if (value instanceof Int32Array) wasm.offer_integers(value);
      else wasm.offer_bytes(value);
    }
    // The glue copies any list of numbers.
    return this.#tape as unknown as Float64Array;
  }

  /** `count` is where the tape says how many keys the record has. */
  #key(key: Key, value: unknown, prefix: string, count: number) {
    if (value === undefined && !key.required) return;
    this.#tape[count]++;
    this.#tape.push(key.number);
    this.#value(key.kind, value, prefix + key.name);
  }

  #setAside(value: string | Float64Array | Int32Array | Uint8Array): number {
    this.#aside.push(value);
    return this.#tape.push(tag.ASIDE);
  }

  #value(kind: Kind, value: unknown, name: string): unknown {
    const tape = this.#tape;
    switch (kind.type) {
      case "cell":
        tape.push(tag.CELL);
        return this.#cell(value, name, 0);
      case "cell-or-cells":
        if (Array.isArray(value) && (value.length === 0 || check.isList(value[0]))) return this.#cells(value, name, 0);
        tape.push(tag.CELL);
        return this.#cell(value, name, 0);
      case "cells":
        return this.#cells(value, name, 0);
      case "cell-numbers":
        return this.#cells(value, name, 1);
      case "flag":
        return typeof value === "boolean" ? tape.push(tag.FLAG, +value) : check.refuse(value, name, "true or false");
      case "number":
        if (typeof value === "number") return tape.push(tag.NUMBER, value);
        if (kind.words?.includes(value as string)) return this.#setAside(value as string);
        return check.refuse(value, name, [`a number${span(kind)}`, ...(kind.words ?? []).map(quoted)].join(" or "));
      case "whole":
        return this.#whole(kind, value, name);
      case "text":
        return this.#setAside(check.text(value, name));
      case "terrain":
        return this.#setAside(check.terrain(value, name));
      case "choice":
        if (kind.words.includes(value as string)) return this.#setAside(String(value));
        return check.refuse(value, name, kind.words.map(quoted).join(", ").replace(/, (?!.*,)/, " or "));
      case "point":
      case "floor-point":
        return this.#point(kind.type === "floor-point", value, name);
      case "numbers":
        return this.#setAside(check.numbers(value, name));
      case "integers":
        return this.#setAside(check.integers(value, name));
      case "bytes":
        return this.#setAside(check.bytes(value) ?? check.refuse(value, name, "a Uint8Array or an ArrayBuffer"));
      case "or-text":
        return typeof value === "string" ? this.#setAside(value) : this.#value(kind.of, value, name);
      case "one-or-each":
        return this.#value(check.isList(value) ? kind.each : kind.of, value, name);
      case "list":
        return this.#each(tag.LIST, value, name, (item, name) => this.#value(kind.of, item, name));
      case "tuple":
        if (!check.isList(value) || value.length !== kind.items.length) {
          check.refuse(value, name, `an array of ${kind.items.length} values`);
        }
        tape.push(tag.LIST, value.length);
        return kind.items.forEach((item, i) => this.#value(item, value[i], `${name}[${i}]`));
      case "by-terrain":
        if (!check.isRecord(value)) check.refuse(value, name, 'an object such as { f: 2, "~": "wall" }');
        tape.push(tag.LIST, Object.keys(value).length);
        return Object.entries(value).forEach(([terrain, price]) => {
          tape.push(tag.LIST, 2);
          this.#setAside(terrain);
          this.#value(kind.of, price, `${name}[${quoted(terrain)}]`);
        });
      case "record":
        return this.#record(kind.form, value, name);
    }
  }

  #whole(kind: Kind & { type: "whole" }, value: unknown, name: string) {
    const fits = (n: unknown): n is number => Number.isInteger(n) && kind.min <= (n as number) && (n as number) <= kind.max;
    if (fits(value)) return this.#tape.push(tag.WHOLE, value);
    if (kind.or && check.isList(value) && value.length === 2 && fits(value[0]) && fits(value[1])) {
      return this.#tape.push(tag.LIST, 2, tag.WHOLE, value[0], tag.WHOLE, value[1]);
    }
    return check.refuse(value, name, `a whole number${span(kind)}${kind.or ? `, or ${kind.or}` : ""}`);
  }

  #point(onFloor: boolean, value: unknown, name: string) {
    const three = onFloor && this.#floors;
    if (!check.isList(value) || value.length !== (three ? 3 : 2) || !Array.from(value).every(Number.isFinite)) {
      check.refuse(value, name, three ? "two finite numbers and a floor" : "two finite numbers");
    }
    const [x, y, z = 0] = Array.from(value as ArrayLike<number>);
    if (!check.isInt32(z)) check.refuse(z, `${name}[2]`, "a floor's number");
    return onFloor ? this.#tape.push(tag.FLOOR_POINT, x, y, z) : this.#tape.push(tag.POINT, x, y);
  }

  #cell(value: unknown, name: string, more: number) {
    const cell = check.cell(value, name, this.#floors, more);
    this.#tape.push(cell[0], cell[1], this.#floors ? cell[2] : 0);
    if (more === 0) return;
    const last = cell[cell.length - 1];
    this.#tape.push(typeof last === "number" ? last : check.refuse(last, `${name}[${cell.length - 1}]`, "a number"));
  }

  #cells(value: unknown, name: string, more: number) {
    this.#each(more ? tag.CELL_NUMBERS : tag.CELLS, value, name, (item, name) => this.#cell(item, name, more));
  }

  #each(kind: number, list: unknown, name: string, write: (item: unknown, name: string) => unknown) {
    if (!check.isList(list)) check.refuse(list, name, "an array");
    const length = list.length;
    this.#tape.push(kind, length);
    let i = 0;
    try {
      for (; i < length; i++) write(list[i], name);
    } catch (error) {
      // Lists can be long, so an item gets a name of its own only once it has been refused.
      write(list[i], `${name}[${i}]`);
      throw error;
    }
  }

  #record(form: Form, value: unknown, name: string) {
    if (!check.isRecord(value)) check.refuse(value, name, "an object");
    const count = this.#tape.push(tag.RECORD, 0) - 1;
    for (const key of form.arguments) this.#key(key, value[key.name], `${name}.`, count);
    for (const own in value) {
      if (form.arguments.every((key) => key.name !== own)) this.#key(option(form, own, name), value[own], `${name}.`, count);
    }
  }
}

/** An unknown option is an error, so that no typo goes unnoticed. */
function option(form: Form, name: string, call: string): Key {
  if (Object.hasOwn(form.options, name)) return form.options[name];
  throw new TypeError(`${call} has no option ${check.describe(name)}; it takes ${Object.keys(form.options).join(", ")}`);
}

function quoted(word: string | number) {
  return JSON.stringify(word);
}

function span({ min, max = Infinity }: { min?: number; max?: number }) {
  if (min === undefined) return "";
  return max >= 2 ** 32 - 1 ? `, ${min} or more` : ` from ${min} to ${max}`;
}
