// The `gridway/formats` entry point: the whole engine, and the readers of map files.
import * as glue from "../wasm/formats.js";
import * as check from "./check.js";
import * as convert from "./convert.js";
import { BaseGrid } from "./grid.js";
import { Loader, type WasmSource } from "./loader.js";
import { GRID } from "./options.js";
import type { Cell, CellSize, GridOptions, Point } from "./types.js";

export type * from "./exports.js";

/** A file's text or bytes, or a JSON file already parsed. */
export type FileContents = string | Uint8Array | ArrayBuffer | object;

/** How to read a map file. Rules given here are laid over the file's own. */
export interface FileOptions extends GridOptions {
  /** What a wall is: `"layer:NAME"`, `"layer:NAME=1,3"` or `"property:NAME"`. */
  walls?: string;
  /** Which level of an LDtk project. */
  level?: string;
  /** Read each number of a CSV file as its price, and 0 or less as a wall. */
  cost_values?: boolean;
  /** The tilesets, templates and levels that the map names, by that path or by file name. */
  files?: Readonly<Record<string, FileContents>>;
}

/** What a map file says beside its cells. */
export interface Source {
  format: string;
  /** The rule that read the walls, in words. */
  wall_rule: string;
  /** What was ignored and could matter. */
  warnings: string[];
  /** In pixels; `null` for a format that has none. */
  tile_size: CellSize | null;
  /** The editor's coordinates of cell `[0, 0]`. */
  origin: Cell;
  /** Where a text map has its one `S`. */
  start: Cell | null;
  /** Where a text map has its one `G`. */
  goal: Cell | null;
  /** The cell under a pixel of the map as its editor draws it, or `null` off the map. */
  cellAt(pixel: Point): Cell | null;
  /** The pixel at a cell's centre. */
  center(cell: Cell): Point;
}

const loader = new Loader(glue, "gridway/formats", () => import("../wasm/formats_embedded.js"));

/** Loads the engine and the readers, from the package itself unless `source` says otherwise. Await it once, first. */
export function init(source?: WasmSource): Promise<void> {
  return loader.load(source);
}

/**
 * The `Grid` of `gridway`, which can also be read from a file.
 *
 * ```js
 * await init();
 * const grid = Grid.fromTiled(await (await fetch("level.tmj")).json());
 * ```
 */
export class Grid extends BaseGrid {
  /** @internal */
  static override engine = () => loader.loaded;

  /** Set on a grid that was read from a file. */
  source?: Source;

  /** Reads a Tiled JSON map, parsed or as text. */
  static fromTiled(json: FileContents, options?: FileOptions): Grid {
    return read("map.tmj", bytes(json, "json"), check.options(options, FILE, "fromTiled"));
  }

  /** Reads a Tiled, LDtk, Moving AI, CSV, text or image file. The name's extension gives the format. */
  static fromFile(name: string, contents: FileContents, options?: FileOptions): Grid {
    return read(check.text(name, "name"), bytes(contents, "contents"), check.options(options, FILE, "fromFile"));
  }
}

const bytes: check.Check<Uint8Array> = (value, name) => {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (typeof value === "string") return new TextEncoder().encode(value);
  if (check.isRecord(value)) return bytes(JSON.stringify(value), name);
  return check.refuse(value, name, "text, bytes or parsed JSON");
};

const files: check.Check<Map<string, Uint8Array>> = (value, name) => {
  if (!check.isRecord(value)) return check.refuse(value, name, "an object of files by name");
  return new Map(Object.entries(value).map(([path, file]) => [path, bytes(file, `${name}[${JSON.stringify(path)}]`)]));
};

const FILE = { ...GRID, walls: check.text, level: check.text, cost_values: check.flag, files };

function read(name: string, contents: Uint8Array, options: check.Checked<typeof FILE>): Grid {
  const open = (path: string) => options.files?.get(path) ?? options.files?.get(path.replace(/^.*[\\/]/, ""));
  const map = loader.loaded.RawMap.read(name, contents, options, { ...options, open });
  const grid = new Grid(map.grid());
  const { origin, tile_size, start, goal, ...words } = map.facts();
  const pair = (flat?: ArrayLike<number>) => (flat ? convert.pair(flat) : null);
  grid.source = {
    ...words,
    tile_size: pair(tile_size),
    origin: convert.pair(origin),
    start: pair(start),
    goal: pair(goal),
    cellAt: (pixel) => pair(map.cell_at(...check.point(pixel, "pixel"))),
    center: (cell) => convert.pair(map.center(...check.cell(cell, "cell"))),
  };
  return grid;
}
