// The `gridway/formats` entry point: the whole engine, and the readers of map files.
import * as glue from "../wasm/formats.js";
import type { Handles } from "./asker.js";
import * as check from "./check.js";
import { FILE_OPTIONS } from "./generated/calls.js";
import { FullGrid, Placement } from "./generated/further.js";
import type { ReadOptions } from "./generated/types.js";
import { adopt, type WithFloors } from "./grid.js";
import { Loader, type WasmSource } from "./loader.js";
import { Request } from "./request.js";
import type { Cell, CellSize, FloorCell, Place, Point } from "./values.js";

export type * from "./exports.js";
export type * from "./generated/further.js";
export type { Search } from "./search.js";

/** A file's text or bytes, or a JSON file already parsed. */
export type FileContents = string | Uint8Array | ArrayBuffer | object;

/** How to read a map file. Rules given here are laid over the file's own. */
export interface FileOptions extends ReadOptions {
  /** The tilesets, templates, levels and elevation that the map names, by that path or by file name. */
  files?: Readonly<Record<string, FileContents>>;
}

/** What a map file says beside its cells. */
export interface Source<C extends Place = Cell> {
  format: string;
  /** The rule that read the walls, in words. */
  wall_rule: string;
  /** What was ignored and could matter. */
  warnings: string[];
  /** In pixels; `null` for a format that has none. */
  tile_size: CellSize | null;
  /** The editor's coordinates of the top left cell. */
  origin: Cell;
  /** Where a text map has its one `S`. */
  start: C | null;
  /** Where a text map has its one `G`. */
  goal: C | null;
  /** The cell under a pixel of the map as its editor draws it, or `null` off the map. */
  cellAt(pixel: Point): C | null;
  /** The pixel at a cell's centre. */
  center(cell: C): Point;
}

/** A grid of several floors, whose cells are `[x, y, z]`. */
export type FloorGrid = FullGrid<FloorCell> & { source?: Source<FloorCell> };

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
export class Grid extends FullGrid {
  declare static readonly onFloors?: FloorGrid;

  /** @internal */
  static override engine = () => loader.loaded;

  /** Set on a grid that was read from a file. */
  source?: Source;

  /** Reads a Tiled JSON map, parsed or as text. */
  static fromTiled(json: FileContents, options: WithFloors<FileOptions>): FloorGrid;
  static fromTiled(json: FileContents, options?: FileOptions): Grid;
  static fromTiled(json: FileContents, options?: FileOptions): object {
    return read("map.tmj", bytes(json, "json"), options, "fromTiled");
  }

  /** Reads a Tiled, LDtk, Moving AI, CSV, text or image file. The name's extension gives the format. */
  static fromFile(name: string, contents: FileContents, options: WithFloors<FileOptions>): FloorGrid;
  static fromFile(name: string, contents: FileContents, options?: FileOptions): Grid;
  static fromFile(name: string, contents: FileContents, options?: FileOptions): object {
    return read(check.text(name, "name"), bytes(contents, "contents"), options, "fromFile");
  }
}

function bytes(value: unknown, name: string): Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(value);
  if (check.isRecord(value)) return bytes(JSON.stringify(value), name);
  return check.bytes(value) ?? check.refuse(value, name, "text, bytes or parsed JSON");
}

function read(name: string, contents: Uint8Array, options: unknown = {}, call: string): Grid {
  if (!check.isRecord(options)) check.refuse(options, `the options of ${call}`, "an object");
  const { files = {}, ...declared } = options;
  if (!check.isRecord(files)) check.refuse(files, "files", "an object of files by name");
  const named = new Map(Object.entries(files).map(([path, file]) => [path, bytes(file, `files[${JSON.stringify(path)}]`)]));
  const open = (path: string) => named.get(path) ?? named.get(path.replace(/^.*[\\/]/, ""));

  const request = new Request(FILE_OPTIONS, call, false, [], declared);
  const map = loader.loaded.RawMap.read(name, contents, request.send(loader.loaded), { open });
  const address = map.source();
  const grid = adopt(Grid, () => map.into_grid()) as Grid;
  const { placement: handles, ...facts } = grid.read(address, "source") as Source & { placement: Handles };
  const placement = new Placement(handles);
  grid.source = { ...facts, cellAt: (pixel) => placement.cellAt(pixel), center: (cell) => placement.center(cell) };
  return grid;
}
