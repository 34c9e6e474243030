// Keeps an engine grid in step with the scene.
import { Grid, type FullGrid, type GridOptions, type Place } from "gridway";
import { gridOptions } from "./rules";
import { FENCES, spotOf, STEPS, type Fences, type Scene, type Spot, type Step } from "./scene";
import { originOf } from "./settings";

/** Its cells have a third coordinate only if it has several floors. */
export type AnyGrid = FullGrid<Place>;

/** A spot by the engine's name for it. */
export function cellOf({ settings, floors }: Scene, [x, y, z]: Spot): Place {
  const [left, top] = originOf(settings);
  return floors > 1 ? [x + left, y + top, z] : [x + left, y + top];
}

/** The spot that an answer's cell names. */
export function spotAt({ settings, floors }: Scene, [x, y, z]: readonly (number | undefined)[]): Spot {
  const [left, top] = originOf(settings);
  return [Number(x) - left, Number(y) - top, floors > 1 ? Number(z) : 0];
}

export class World {
  /** The scene's fences that exist in its layout: a hexagon has sides that a square lacks. */
  fences: { kind: Fences; step: Step }[] = [];
  #grid?: AnyGrid;
  #builtFrom = "";
  #ground = { terrain: new Uint8Array(), elevation: new Int16Array() };

  /** The grid for the scene. Painting edits it in place, as a game would; a new rule rebuilds it. */
  grid(scene: Scene): AnyGrid {
    const options = gridOptions(scene);
    const barriers = [STEPS.map((steps) => scene[steps]), scene.settings.link_cost, scene.settings.hurdle_cost];
    const recipe = JSON.stringify([scene.width, scene.height, options, barriers]);
    if (!this.#grid || recipe !== this.#builtFrom) {
      const grid = this.#build(scene, options);
      this.#grid?.free();
      [this.#grid, this.#builtFrom] = [grid, recipe];
    } else {
      this.#repaint(this.#grid, scene);
    }
    this.#ground = { terrain: scene.terrain.slice(), elevation: scene.elevation.slice() };
    return this.#grid;
  }

  #repaint(grid: AnyGrid, scene: Scene) {
    const edits = [];
    for (let i = 0; i < scene.terrain.length; i++) {
      const [terrain, elevation] = [scene.terrain[i], scene.elevation[i]];
      if (this.#ground.terrain[i] !== terrain) edits.push({ at: cellOf(scene, spotOf(scene, i)), terrain });
      if (this.#ground.elevation[i] !== elevation) edits.push({ at: cellOf(scene, spotOf(scene, i)), elevation });
    }
    if (edits.length) grid.edit(edits);
  }

  #build(scene: Scene, options: GridOptions): AnyGrid {
    const elevation = scene.elevation.some(Boolean) ? scene.elevation : undefined;
    const grid = Grid.fromTerrain(scene.terrain, scene.width, { ...options, elevation }) as AnyGrid;
    const ends = ([from, to]: Step) => [cellOf(scene, from), cellOf(scene, to)] as const;
    const sharesSide = (step: Step) => {
      try {
        grid.addFence(...ends(step), { kind: "fences" });
        return true;
      } catch {
        return false;
      }
    };
    this.fences = FENCES.flatMap((kind) => scene[kind].filter(sharesSide).map((step) => ({ kind, step })));
    // Adding a fence again replaces it, and here a bad price is not mistaken for a missing side.
    for (const { kind, step } of this.fences) {
      if (kind === "hurdles") grid.addFence(...ends(step), { kind: "fences", cost: Number(scene.settings.hurdle_cost) });
      if (kind === "windows") grid.addFence(...ends(step), { kind: "fences", clear: true });
    }
    for (const link of scene.links) grid.addLink(...ends(link), Number(scene.settings.link_cost), { kind: "links" });
    return grid;
  }
}
