// Everything that the user has drawn and chosen: the whole state of the playground.
import { initialSettings, type Settings } from "./settings";

/** The terrains that every scene has. A map file's other prices follow them as nameless ones. */
export const TERRAINS = ["plain", "road", "forest", "swamp", "water", "wall"] as const;
export const PRICES = ["1", "0.5", "2", "4", "wall", "wall"];
export const PLAIN = TERRAINS.indexOf("plain");
export const WALL = TERRAINS.indexOf("wall");
export const MAX_TERRAINS = 52;
/** The terrain of stairs. It follows every possible nameless one, whose numbers old addresses hold. */
export const STAIRS = MAX_TERRAINS;
export const MAX_ELEVATION = 30_000;
export const MAX_SIDE = 2048;
export const MAX_FLOORS = 16;

/** A cell, counted from the top left of its floor whatever the map's origin. */
export type Spot = readonly [x: number, y: number, z: number];
export type Step = readonly [from: Spot, to: Spot];
export const MARKS = ["allies", "enemies", "dangers", "starts"] as const;
/** A hurdle is a fence that can be crossed at a price, and a window one that can be seen through. */
export const FENCES = ["fences", "hurdles", "windows"] as const;
export const STEPS = [...FENCES, "links"] as const;
export type Marks = (typeof MARKS)[number];
export type Fences = (typeof FENCES)[number];

export interface Size {
  width: number;
  height: number;
  floors: number;
}

export interface Scene extends Size, Record<Marks, Spot[]>, Record<(typeof STEPS)[number], Step[]> {
  /** By floors and rows, as indexes into `prices`. */
  terrain: Uint8Array;
  elevation: Int16Array;
  /** As typed: a number, or a word such as "wall". */
  prices: string[];
  from: Spot;
  to: Spot[];
  settings: Settings;
  /** The scene as a file gave it, before anything was drawn. It is not in the address. */
  imported?: { scene: Scene; files: object; level: string };
  /** The scene at its largest, for when the map grows again. It is not in the address. */
  uncut?: Scene;
}

export const isTile = (terrain: number) => terrain >= TERRAINS.length && terrain !== STAIRS;
export const terrainName = (index: number): string => (isTile(index) ? `tile ${index - TERRAINS.length + 1}` : (TERRAINS[index] ?? "stairs"));
/** Every terrain that the scene can hold. */
export const terrainsOf = ({ prices }: Scene) => [...prices.keys(), STAIRS];
export const priceOf = ({ prices, settings }: Scene, terrain: number) => prices[terrain] ?? settings.stairs_price;
export const same = (a: Spot, b: Spot) => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
export const sameStep = (a: Step, b: Step) => same(a[0], b[0]) && same(a[1], b[1]);
export const holds = ({ width, height, floors }: Size, [x, y, z]: Spot) => x < width && y < height && z < floors;
export const indexOf = ({ width, height }: Size, [x, y, z]: Spot) => (z * height + y) * width + x;

export function spotOf({ width, height }: Size, index: number): Spot {
  const row = Math.floor(index / width);
  return [index % width, row % height, Math.floor(row / height)];
}

export function emptyScene({ width, height, floors }: Size): Scene {
  const within = (count: number, most: number) => Number.isInteger(count) && count >= 1 && count <= most;
  if (!within(width, MAX_SIDE) || !within(height, MAX_SIDE)) {
    throw new Error(`The playground shows 1 to ${MAX_SIDE} cells a side, not ${width} × ${height}.`);
  }
  const most = Math.min(MAX_FLOORS, Math.floor(MAX_SIDE ** 2 / (width * height)));
  if (!within(floors, most)) throw new Error(`The playground shows 1 to ${most} floors of this size, not ${floors}.`);
  return {
    width,
    height,
    floors,
    terrain: new Uint8Array(width * height * floors),
    elevation: new Int16Array(width * height * floors),
    prices: [...PRICES],
    from: [0, 0, 0],
    to: [[width - 1, height - 1, 0]],
    allies: [],
    enemies: [],
    dangers: [],
    starts: [],
    fences: [],
    hurdles: [],
    windows: [],
    links: [],
    settings: initialSettings(),
  };
}

const VALLEY = [
  "..ff......~~......####..",
  ".ffff.....~~...f..#.....",
  ".fff...ss.~~..fff.#..#..",
  "..f...sss~~...ff..#..#..",
  "......ss.~~.......#..#..",
  "..####...~~..####.####..",
  ".....#.=======...f......",
  ".....#.=.~~..=..fff.....",
  "..S..#.=..~~.=...ff.....",
  ".....#.=..~~.====...###.",
  "..=====..s~~....=.....#.",
  ".........ss~~...=..#G.#.",
  ".ff.....sss~~...=..#..#.",
  "ffff..f..ss~~......####.",
  ".fff.ff....~~..ff.......",
  "..f.......~~..ffff......",
];

/** The scene that a new visitor sees. */
export function sampleScene(): Scene {
  const scene = emptyScene({ width: VALLEY[0].length, height: VALLEY.length, floors: 1 });
  [...VALLEY.join("")].forEach((character, i) => {
    const cell = spotOf(scene, i);
    if (character === "S") scene.from = cell;
    else if (character === "G") scene.to = [cell];
    else scene.terrain[i] = ".=fs~#".indexOf(character);
  });
  for (const y of [8, 9, 10]) scene.fences.push([[17, y, 0], [18, y, 0]], [[18, y, 0], [17, y, 0]]);
  scene.links.push([[5, 1, 0], [20, 2, 0]]);
  return scene;
}
