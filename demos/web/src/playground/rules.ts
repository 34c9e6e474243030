// The scene's settings as the options of an engine grid and its profile.
import type { Corners, GridOptions, Layout, Wrap } from "gridway";
import { readPrice } from "./flags";
import { priceOf, STAIRS, TERRAINS, terrainName, terrainsOf, type Scene } from "./scene";
import { isHexagonal, optional, originOf, sizeOf, type Settings } from "./settings";

/** The rules that are plain numbers, under the same names as their settings. */
const NUMBERS = ["climb", "drop", "uphill", "downhill", "eye", "rotation", "max_rotation"] as const;

export function gridOptions(scene: Scene): GridOptions {
  const { settings } = scene;
  return {
    layout: settings.layout as Layout,
    wrap: settings.wrap as Wrap,
    origin: originOf(settings),
    floors: scene.floors,
    costs: Object.fromEntries(terrainsOf(scene).map((terrain) => [terrain, readPrice(priceOf(scene, terrain), terrainName(terrain))])),
    transitions: readTransitions(scene),
    stairs: { "on stairs": [STAIRS], anywhere: ["*"] }[settings.stairs],
    ignore: (["fences", "links"] as const).filter((kind) => settings[`ignore_${kind}`] === "on"),
    opaque: settings.opaque === "impassable" ? undefined : TERRAINS.flatMap((name, i) => (settings.opaque.includes(name) ? [i] : [])),
    ...Object.fromEntries(NUMBERS.map((name) => [name, optional(settings[name])])),
    ...(isHexagonal(settings.layout) ? {} : squareRules(settings)),
  };
}

function squareRules(settings: Settings): GridOptions {
  return {
    moves: Number(settings.moves) as 4 | 8,
    diagonal: settings.alternating === "on" ? "alternating" : optional(settings.diagonal),
    corners: settings.corners as Corners,
    slip: settings.slip === "on",
    size: sizeOf(settings),
  };
}

function readTransitions(scene: Scene): GridOptions["transitions"] {
  const terrain = (typed: string) => {
    const name = typed.trim().toLowerCase();
    const known = name === "*" ? name : terrainsOf(scene).find((terrain) => terrainName(terrain) === name);
    if (known === undefined) throw new Error(`A transition names "${typed.trim()}", which is no terrain here.`);
    return known;
  };
  return scene.settings.transitions.split(",").filter((entry) => entry.trim()).map((entry) => {
    const [, from, to, price] = /^([^>=]+)>([^>=]+)=(.*)$/.exec(entry) ?? [];
    if (!from) throw new Error(`A transition is written as road>road=0.25 or *>swamp=wall, not "${entry.trim()}".`);
    return [terrain(from), terrain(to), readPrice(price, `${from.trim()}>${to.trim()}`)] as const;
  });
}
