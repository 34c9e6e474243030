// Reads a user's map file into a scene. The readers are loaded only when a file arrives.
import type { Grid } from "gridway/formats";
import { fileOptions, type Flags } from "./flags";
import { resized } from "./resize";
import { emptyScene, holds, indexOf, isTile, MAX_TERRAINS, PLAIN, spotOf, TERRAINS, WALL, type Scene, type Spot } from "./scene";
import { isHexagonal } from "./settings";
import { cellOf, spotAt, type AnyGrid } from "./world";

const MAX_BYTES = 64 * 2 ** 20;

/** Kinds of file, the likeliest to be the map first: tilesets and pictures are often dropped with it. */
const MAP_NAMES = [/\.(tmx|tmj|ldtk)$/i, /\.json$/i, /\.(map|txt|csv|tsv)$/i, /\.(png|pgm|bmp)$/i, /^/];

/** Each file's bytes, by its name. */
export type Files = Record<string, Uint8Array>;

export async function loadFiles(chosen: File[]): Promise<Files> {
  if (chosen.reduce((sum, file) => sum + file.size, 0) > MAX_BYTES) {
    throw new Error(`The playground reads at most ${MAX_BYTES / 2 ** 20} MB of files.`);
  }
  return Object.fromEntries(await Promise.all(chosen.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())])));
}

export async function readMap(files: Files, flags: Flags): Promise<{ scene: Scene; report: string }> {
  const formats = await import("gridway/formats");
  await formats.init();
  const options = { ...fileOptions(flags), files };

  // A tileset may share the map's extension, so each file of the likeliest kind gets a try.
  const names = Object.keys(files);
  const kind = MAP_NAMES.find((pattern) => names.some((name) => pattern.test(name)));
  const errors: string[] = [];
  for (const name of names.filter((name) => kind?.test(name))) {
    let grid: Grid | undefined;
    try {
      grid = formats.Grid.fromFile(name, files[name], options);
      const report = [`${name}: ${grid.width} × ${grid.height}; ${grid.source?.wall_rule}`, ...(grid.source?.warnings ?? [])];
      const scene = sceneOf(grid as AnyGrid, grid.source);
      scene.imported = { scene: structuredClone(scene), files, level: flags.level };
      return { scene, report: report.join("\n") };
    } catch (error) {
      errors.push((error as Error).message);
    } finally {
      grid?.free();
    }
  }
  throw new Error(errors.join("\n"));
}

/** A map that was read again under other flags, with all that has been drawn and chosen since it was first read. */
export function redrawn(fresh: Scene, drawn: Scene): Scene {
  const [was, now] = [drawn.imported, fresh.imported];
  const sameMap = was && was.files === now?.files && was.level === now.level;
  if (!sameMap || (["width", "height", "floors"] as const).some((side) => was.scene[side] !== fresh[side])) return fresh;

  const { terrain, elevation, uncut } = resized(fresh, drawn);
  const prices = [...drawn.prices.slice(0, TERRAINS.length), ...fresh.prices.slice(TERRAINS.length)];
  const next = { ...drawn, terrain, elevation, uncut, prices, imported: now, settings: { ...drawn.settings } };
  drawn.terrain.forEach((kind, index) => {
    const spot = spotOf(drawn, index);
    const read = holds(was.scene, spot) ? indexOf(was.scene, spot) : -1;
    if (kind !== was.scene.terrain[read]) terrain[index] = isTile(kind) ? tileFor(prices, drawn.prices[kind]) : kind;
    if (drawn.elevation[index] !== was.scene.elevation[read]) elevation[index] = drawn.elevation[index];
  });
  for (const name of Object.keys(fresh.settings) as (keyof Scene["settings"])[]) {
    if (drawn.settings[name] === was.scene.settings[name]) next.settings[name] = fresh.settings[name];
  }
  // The ends were put on open cells, which the new flags may have closed.
  if (String(drawn.from) === String(was.scene.from) && holds(drawn, fresh.from)) next.from = fresh.from;
  if (String(drawn.to) === String(was.scene.to) && holds(drawn, fresh.to[0])) next.to = fresh.to;
  return next;
}

/** The nameless terrain that has a price, which is added if there is none. */
function tileFor(prices: string[], price: string): number {
  const known = prices.indexOf(price, TERRAINS.length);
  if (known >= 0) return known;
  if (prices.length === MAX_TERRAINS) throw new Error("This map has more different prices than the playground can show.");
  return prices.push(price) - 1;
}

/** Keeps each cell's price and elevation, which is all that a question sees of it, and the fences. */
function sceneOf(grid: AnyGrid, source: Grid["source"]): Scene {
  const scene = emptyScene(grid);
  const { settings } = scene;
  [settings.origin_x, settings.origin_y] = grid.origin.map((at) => (at ? String(at) : ""));
  settings.layout = grid.layout;
  if (!isHexagonal(grid.layout)) settings.moves = String(grid.rules().moves);
  let first: Spot | undefined;
  let last: Spot | undefined;
  for (let i = 0; i < scene.terrain.length; i++) {
    const spot = spotOf(scene, i);
    const cell = cellOf(scene, spot);
    const price = grid.price(cell);
    scene.terrain[i] = price === null ? WALL : price === 1 ? PLAIN : tileFor(scene.prices, String(price || "free"));
    scene.elevation[i] = grid.elevation(cell);
    if (price !== null) [first, last] = [first ?? spot, spot];
  }
  scene.fences = grid.fences().map(({ from, to }) => [spotAt(scene, from), spotAt(scene, to)]);
  const { start, goal } = source ?? {};
  scene.from = start ? spotAt(scene, start) : (first ?? scene.from);
  scene.to = [goal ? spotAt(scene, goal) : (last ?? scene.to[0])];
  return scene;
}
