// One scene put to the engine: its cells and options by the engine's names, and the way back.
import type { Cell, Grid, Reach, Spend } from "gridway";
import type { Leg } from "./answer";
import { sameStep, type Scene, type Spot } from "./scene";
import { optional, type Settings } from "./settings";
import { cellOf, spotAt } from "./world";

export function reach(min: string, max: string): Reach | undefined {
  return min === "" && max === "" ? undefined : [Number(min), Number(max || min)];
}

export class Inquiry {
  readonly settings: Settings;
  readonly from: Cell;
  readonly to: Cell[];

  constructor(
    readonly grid: Grid,
    readonly scene: Scene,
  ) {
    this.settings = scene.settings;
    this.from = this.cell(scene.from);
    this.to = scene.to.map(this.cell);
  }

  readonly cell = (spot: Spot): Cell => cellOf(this.scene, spot);
  readonly spot = (cell: readonly number[]): Spot => spotAt(this.scene, cell);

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

  /** The steps through a journey's cells. Where a link lies beside a walk, the cheaper was taken. */
  legs(cells: readonly Cell[]): Leg[] {
    const { grid, scene, settings } = this;
    const links = settings.ignore_links === "on" ? [] : scene.links;
    return cells.slice(1).map((cell, i) => {
      const [from, to] = [this.spot(cells[i]), this.spot(cell)];
      if (!links.some((link) => sameStep(link, [from, to]))) return { from, to, kind: from[2] === to[2] ? "walk" : "stairs" };
      const direct = grid.path(cells[i], cell, { ...this.units, allies: [] });
      const walked = direct.cells.length === 2 && Number(direct.cost) < Number(settings.link_cost) - 1 / 2400;
      return { from, to, kind: !walked ? "link" : from[2] === to[2] ? "walk" : "stairs" };
    });
  }
}
