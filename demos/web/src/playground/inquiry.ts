// One scene put to the engine: its cells and options by the engine's names, and the way back.
import type { Facing, Place, Reach, Spend, Step, Ties } from "gridway";
import type { Leg } from "./answer";
import { sameStep, type Scene, type Spot } from "./scene";
import { optional, type Settings } from "./settings";
import { cellOf, spotAt, type AnyGrid } from "./world";

export function reach(min: string, max: string): Reach | undefined {
  return min === "" && max === "" ? undefined : [Number(min), Number(max || min)];
}

export const bearing = (text: string) => (text === "any" ? undefined : (text as Facing));

export class Inquiry {
  readonly settings: Settings;
  readonly from: Place;
  /** The start, and then the other starts. */
  readonly starts: Place[];
  readonly to: Place[];

  constructor(
    readonly grid: AnyGrid,
    readonly scene: Scene,
  ) {
    this.settings = scene.settings;
    this.from = this.cell(scene.from);
    this.starts = [this.from, ...scene.starts.map(this.cell)];
    this.to = scene.to.map(this.cell);
  }

  readonly cell = (spot: Spot): Place => cellOf(this.scene, spot);
  readonly spot = (cell: readonly (number | undefined)[]): Spot => spotAt(this.scene, cell);

  /** The options of every question. */
  get units() {
    const { scene, settings } = this;
    return {
      allies: scene.allies.map(this.cell),
      enemies: scene.enemies.map(this.cell),
      extra: scene.dangers.map((spot) => [...this.cell(spot), Number(settings.extra)] as const),
      sight: settings.sight === "on",
    };
  }

  /** The options of a question with a goal. */
  get arrival() {
    const { within_min, within_max, max_cost } = this.settings;
    return { ...this.units, within: reach(within_min, within_max), max_cost: optional(max_cost) };
  }

  /** The options of a question with a budget. */
  get turn() {
    return { zoc: this.settings.zoc === "on", spend: this.settings.spend as Spend };
  }

  /** How the unit starts out, and which of the cheapest ways it prefers. */
  get stance() {
    const { facing, ties, diagonals_taken } = this.settings;
    return { facing: bearing(facing), ties: ties === "default" ? undefined : (ties as Ties), diagonals_taken: optional(diagonals_taken) };
  }

  /** The steps through a journey's cells. Where the answer does not say, a link was taken if it is no dearer than walking. */
  legs(cells: readonly Place[], steps?: readonly Step[]): Leg[] {
    const { grid, scene, settings } = this;
    const links = settings.ignore_links === "on" ? [] : scene.links;
    return cells.slice(1).map((cell, i) => {
      const [from, to] = [this.spot(cells[i]), this.spot(cell)];
      const onFoot = from[2] === to[2] ? "walk" : "stairs";
      if (steps || !links.some((link) => sameStep(link, [from, to]))) return { from, to, kind: steps?.[i].type ?? onFoot };
      const direct = grid.path(cells[i], cell, { ...this.units, allies: [], include: ["steps"] });
      return { from, to, kind: direct.steps?.length === 1 ? direct.steps[0].type : "link" };
    });
  }
}
