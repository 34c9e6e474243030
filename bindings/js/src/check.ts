// Checks the shape of single arguments. WebAssembly would silently turn 1.5, "1" or NaN into an
// integer, so every value is checked first; the engine then judges whether it makes sense.

/** The same limit as the WebAssembly's `MAX_CELLS`. */
const MAX_CELLS = 2 ** 25;

export function describe(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) {
    const shown = depth > 1 ? [] : value.slice(0, 4).map((item) => describe(item, depth + 1));
    return `[${[...shown, ...(value.length > shown.length ? ["…"] : [])].join(", ")}]`;
  }
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  return isRecord(value) ? "an object" : `an object of type ${value.constructor.name}`;
}

export function refuse(value: unknown, name: string, wanted: string): never {
  throw new TypeError(`${name} must be ${wanted}, not ${describe(value)}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** Whether the value is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isInt32(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

export function text(value: unknown, name: string): string {
  return typeof value === "string" ? value : refuse(value, name, "a string");
}

export function terrain(value: unknown, name: string): string {
  return typeof value === "string" || Number.isSafeInteger(value)
    ? String(value)
    : refuse(value, name, "a terrain: a character, an integer or a name");
}

/** A cell's coordinates, followed by `more` numbers of any kind. */
export function cell(value: unknown, name: string, floors: boolean, more = 0): ArrayLike<number> {
  if (isList(value) && value.length === (floors ? 3 : 2) + more) {
    const x = value[0];
    const y = value[1];
    const z = floors ? value[2] : 0;
    if (isInt32(x) && isInt32(y) && isInt32(z)) return value as ArrayLike<number>;
    const place = floors ? [x, y, z] : [x, y];
    if (place.every(Number.isInteger)) throw new RangeError(`${name} (${place.join(", ")}) is off the map`);
  }
  const [count, shape] = floors ? ["three", "x, y, z"] : ["two", "x, y"];
  return refuse(value, name, more ? `[${shape}, price]` : `a cell: ${count} integers as [${shape}]`);
}

export function bytes(value: unknown): Uint8Array | undefined {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  return ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : undefined;
}

/** A value for each of many cells, refused before anything of their number is allocated. */
function byRows(value: unknown, name: string): ArrayLike<unknown> {
  if (!isList(value) || isList(value[0])) return refuse(value, name, "one flat array or typed array");
  if (value.length > MAX_CELLS) throw new RangeError(`${name} holds ${value.length} cells; the limit is ${MAX_CELLS}`);
  return value;
}

export function numbers(value: unknown, name: string): Float64Array {
  const list = byRows(value, name);
  if (list instanceof Float64Array) return list;
  const numbers = new Float64Array(list.length);
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    numbers[i] = typeof item === "number" ? item : refuse(item, `${name}[${i}]`, "a number");
  }
  return numbers;
}

export function integers(value: unknown, name: string): Int32Array {
  const list = byRows(value, name);
  const integers = new Int32Array(list.length);
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    integers[i] = isInt32(item) ? item : refuse(item, `${name}[${i}]`, "a whole number");
  }
  return integers;
}

/** Each distinct terrain once, and each cell as an index into those: strings are slow to pass. */
export function palette(value: unknown, name: string): { names: string[]; cells: Uint32Array } {
  const list = byRows(value, name);
  const indexes = new Map<unknown, number>();
  const names: string[] = [];
  const cells = new Uint32Array(list.length);
  for (let i = 0; i < list.length; i++) {
    let index = indexes.get(list[i]);
    if (index === undefined) indexes.set(list[i], (index = names.push(terrain(list[i], `${name}[${i}]`)) - 1));
    cells[i] = index;
  }
  return { names, cells };
}
