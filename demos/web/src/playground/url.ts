// Writes a scene as the fragment of an address, and reads it back.
//
// Version 1 is a query string: `v=1`, `w` and `h`, then `map` as runs of terrain (a count, left out
// when it is 1, and a letter from `a` for each terrain), `prices` joined by `_`, lists of cells as
// `x.y` joined by `_`, and each setting that differs from its initial value. With several `floors`, a
// cell above the lowest is `x.y.z` and `*` is stairs. `elevation` is runs as `count.level`, joined by `_`.
import { emptyScene, holds, MARKS, MAX_ELEVATION, MAX_TERRAINS, PRICES, STEPS, terrainsOf, type Scene, type Spot, type Step } from "./scene";
import { accepts, SETTINGS } from "./settings";

const VERSION = "1";
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*";

export function encode(scene: Scene): string {
  const parts = new URLSearchParams({ v: VERSION, w: String(scene.width), h: String(scene.height) });
  const putCells = (name: string, cells: readonly Spot[]) => {
    if (cells.length) parts.set(name, cells.map((cell) => (cell[2] ? cell : cell.slice(0, 2)).join(".")).join("_"));
  };
  if (scene.floors > 1) parts.set("floors", String(scene.floors));
  putCells("from", [scene.from]);
  putCells("to", scene.to);
  for (const [name, { initial }] of SETTINGS) {
    if (scene.settings[name] !== initial) parts.set(name, scene.settings[name]);
  }
  if (String(scene.prices) !== String(PRICES)) parts.set("prices", scene.prices.join("_"));
  for (const marks of MARKS) putCells(marks, scene[marks]);
  for (const steps of STEPS) putCells(steps, scene[steps].flat());
  if (scene.elevation.some(Boolean)) parts.set("elevation", Array.from(runsOf(scene.elevation), (run) => run.join(".")).join("_"));
  // Last, so that an address cut short anywhere fails the count of its cells.
  parts.set("map", Array.from(runsOf(scene.terrain), ([count, terrain]) => `${count > 1 ? count : ""}${LETTERS[terrain]}`).join(""));
  return parts.toString();
}

/** Throws an error that says what is wrong with a damaged fragment. */
export function decode(fragment: string): Scene {
  const parts = new URLSearchParams(fragment);
  if (parts.get("v") !== VERSION) throw new Error(`this page reads version ${VERSION} of the format, and it has ${parts.get("v") ?? "none"}`);
  const scene = emptyScene({ width: Number(parts.get("w")), height: Number(parts.get("h")), floors: Number(parts.get("floors") ?? 1) });
  const getCells = (name: string) => (parts.get(name)?.split("_") ?? []).map((text) => decodeCell(text, name, scene));

  scene.prices = parts.get("prices")?.split("_") ?? scene.prices;
  if (scene.prices.length < PRICES.length || scene.prices.length > MAX_TERRAINS) {
    throw new Error(`"prices" must list ${PRICES.length} to ${MAX_TERRAINS} terrains`);
  }
  decodeTerrain(parts.get("map") ?? "", scene);
  decodeElevation(parts.get("elevation") ?? `${scene.terrain.length}.0`, scene);
  [scene.from] = getCells("from");
  scene.to = getCells("to");
  if (!scene.from || !scene.to.length) throw new Error('it needs "from" and "to"');
  for (const marks of MARKS) scene[marks] = getCells(marks);
  for (const steps of STEPS) {
    const ends = getCells(steps);
    if (ends.length % 2) throw new Error(`"${steps}" must list cells in pairs`);
    scene[steps] = Array.from({ length: ends.length / 2 }, (_, i): Step => [ends[2 * i], ends[2 * i + 1]]);
  }
  for (const [name, setting] of SETTINGS) {
    scene.settings[name] = parts.get(name) ?? setting.initial;
    if (!accepts(setting, scene.settings[name])) throw new Error(`"${name}" cannot be "${scene.settings[name]}"`);
  }
  return scene;
}

function decodeCell(text: string, name: string, scene: Scene): Spot {
  const [x, y, z = 0] = text.split(".").map(Number);
  if (!/^\d+(\.\d+){1,2}$/.test(text) || !holds(scene, [x, y, z])) throw new Error(`"${name}" holds "${text}", which is no cell of the map`);
  return [x, y, z];
}

/** Each run of equal values, as its length and its value. */
function* runsOf(values: ArrayLike<number>): Generator<[count: number, value: number]> {
  for (let start = 0, end = 0; start < values.length; start = end) {
    while (values[end] === values[start]) end++;
    yield [end - start, values[start]];
  }
}

function fillRuns(name: string, cells: Uint8Array | Int16Array, runs: [count: number, value: number][]) {
  const filled = runs.reduce((start, [count, value]) => (cells.fill(value, start, start + count), start + count), 0);
  if (filled !== cells.length) throw new Error(`"${name}" has ${filled} of its ${cells.length} cells; was the address cut short?`);
}

function decodeTerrain(runs: string, scene: Scene) {
  const known = terrainsOf(scene);
  fillRuns("map", scene.terrain, Array.from(runs.matchAll(/(\d{0,9})(.)/gs), ([, count, letter]) => {
    if (!known.includes(LETTERS.indexOf(letter))) throw new Error(`"map" holds "${letter}", which is no terrain`);
    return [Number(count || 1), LETTERS.indexOf(letter)];
  }));
}

function decodeElevation(runs: string, { elevation }: Scene) {
  fillRuns("elevation", elevation, runs.split("_").map((run) => {
    const [count, level] = run.split(".").map(Number);
    if (!/^\d+\.-?\d+$/.test(run) || Math.abs(level) > MAX_ELEVATION) throw new Error(`"elevation" holds "${run}", which is no run of levels`);
    return [count, level];
  }));
}
