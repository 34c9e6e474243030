// Writes a scene as the fragment of an address, and reads it back.
//
// Version 1 is a query string: `v=1`, `w` and `h`, then `map` as runs of terrain (a count, left out
// when it is 1, and a letter from `a` for each terrain), `prices` joined by `_`, lists of cells as
// `x.y` joined by `_`, and each setting that differs from its initial value.
import { emptyScene, holds, MARKS, MAX_TERRAINS, PRICES, STEPS, type Scene, type Spot, type Step } from "./scene";
import { accepts, SETTINGS } from "./settings";

const VERSION = "1";
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function encode(scene: Scene): string {
  const parts = new URLSearchParams({ v: VERSION, w: String(scene.width), h: String(scene.height) });
  const putCells = (name: string, cells: readonly Spot[]) => {
    if (cells.length) parts.set(name, cells.map((cell) => (cell[2] ? cell : cell.slice(0, 2)).join(".")).join("_"));
  };
  putCells("from", [scene.from]);
  putCells("to", scene.to);
  for (const [name, { initial }] of SETTINGS) {
    if (scene.settings[name] !== initial) parts.set(name, scene.settings[name]);
  }
  if (String(scene.prices) !== String(PRICES)) parts.set("prices", scene.prices.join("_"));
  for (const marks of MARKS) putCells(marks, scene[marks]);
  for (const steps of STEPS) putCells(steps, scene[steps].flat());
  // Last, so that an address cut short anywhere fails the count of its cells.
  parts.set("map", encodeRuns(scene.terrain));
  return parts.toString();
}

/** Throws an error that says what is wrong with a damaged fragment. */
export function decode(fragment: string): Scene {
  const parts = new URLSearchParams(fragment);
  if (parts.get("v") !== VERSION) throw new Error(`this page reads version ${VERSION} of the format, and it has ${parts.get("v") ?? "none"}`);
  const scene = emptyScene({ width: Number(parts.get("w")), height: Number(parts.get("h")), floors: 1 });
  const getCells = (name: string) => (parts.get(name)?.split("_") ?? []).map((text) => decodeCell(text, name, scene));

  scene.prices = parts.get("prices")?.split("_") ?? scene.prices;
  if (scene.prices.length < PRICES.length || scene.prices.length > MAX_TERRAINS) {
    throw new Error(`"prices" must list ${PRICES.length} to ${MAX_TERRAINS} terrains`);
  }
  decodeRuns(parts.get("map") ?? "", scene);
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

function encodeRuns(terrain: Uint8Array): string {
  let runs = "";
  for (let start = 0, end = 0; start < terrain.length; start = end) {
    while (terrain[end] === terrain[start]) end++;
    runs += `${end - start > 1 ? end - start : ""}${LETTERS[terrain[start]]}`;
  }
  return runs;
}

function decodeRuns(runs: string, { terrain, prices }: Scene) {
  let filled = 0;
  for (const [, count, letter] of runs.matchAll(/(\d{0,9})(.)/gs)) {
    const index = LETTERS.indexOf(letter);
    if (index < 0 || index >= prices.length) throw new Error(`"map" holds "${letter}", which is no terrain`);
    const end = filled + Number(count || 1);
    terrain.fill(index, filled, end);
    filled = end;
  }
  if (filled !== terrain.length) throw new Error(`"map" has ${filled} of its ${terrain.length} cells; was the address cut short?`);
}
