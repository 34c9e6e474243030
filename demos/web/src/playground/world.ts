// Keeps an engine grid in step with the scene.
import { Grid, type Cell, type Corners, type GridOptions, type Layout, type Wrap } from "gridway";
import { readPrice } from "./flags";
import { FENCES, spotOf, STEPS, TERRAINS, terrainName, type Fences, type Scene, type Spot, type Step } from "./scene";
import { optional, type Settings } from "./settings";

/** A spot by the engine's name for it. */
export const cellOf = (_scene: Scene, [x, y]: Spot): Cell => [x, y];

/** The spot that an answer's cell names. */
export const spotAt = (_scene: Scene, [x, y]: readonly number[]): Spot => [x, y, 0];

export class World {
  /** The scene's fences that exist in its layout: a hexagon has sides that a square lacks. */
  fences: { kind: Fences; step: Step }[] = [];
  #grid?: Grid;
  #builtFrom = "";
  #terrain = new Uint8Array();

  /** The grid for the scene. Painting edits it in place, as a game would; a new rule rebuilds it. */
  grid(scene: Scene): Grid {
    const options = gridOptions(scene);
    const barriers = [STEPS.map((steps) => scene[steps]), scene.settings.link_cost];
    const recipe = JSON.stringify([scene.width, scene.height, options, barriers]);
    if (!this.#grid || recipe !== this.#builtFrom) {
      const grid = this.#build(scene, options);
      this.#grid?.free();
      [this.#grid, this.#builtFrom, this.#terrain] = [grid, recipe, scene.terrain.slice()];
    }
    for (let i = 0; i < scene.terrain.length; i++) {
      if (this.#terrain[i] === scene.terrain[i]) continue;
      this.#grid.set(cellOf(scene, spotOf(scene, i)), scene.terrain[i]);
      this.#terrain[i] = scene.terrain[i];
    }
    return this.#grid;
  }

  #build(scene: Scene, options: GridOptions): Grid {
    const grid = Grid.fromTerrain(scene.terrain, scene.width, options);
    const ends = ([from, to]: Step) => [cellOf(scene, from), cellOf(scene, to)] as const;
    for (const link of scene.links) grid.addLink(...ends(link), Number(scene.settings.link_cost), { kind: "links" });
    this.fences = FENCES.flatMap((kind) => scene[kind].map((step) => ({ kind, step }))).filter(({ step }) => {
      try {
        grid.addFence(...ends(step), { kind: "fences" });
        return true;
      } catch {
        return false;
      }
    });
    return grid;
  }
}

function gridOptions({ settings, prices }: Scene): GridOptions {
  return {
    layout: settings.layout as Layout,
    wrap: settings.wrap as Wrap,
    costs: Object.fromEntries(prices.map((text, index) => [index, readPrice(text, terrainName(index))])),
    ignore: (["fences", "links"] as const).filter((kind) => settings[`ignore_${kind}`] === "on"),
    opaque: settings.opaque === "impassable" ? undefined : TERRAINS.flatMap((name, i) => (settings.opaque.includes(name) ? [i] : [])),
    ...(settings.layout === "square" ? squareRules(settings) : {}),
  };
}

function squareRules(settings: Settings): GridOptions {
  return {
    moves: Number(settings.moves) as 4 | 8,
    diagonal: optional(settings.diagonal),
    corners: settings.corners as Corners,
    slip: settings.slip === "on",
    size: Number(settings.size),
  };
}
