// The colony in words and figures: its stores, what its ticks take, and the line under the map.
import { setText } from "../shared/page";
import { drawGood, paintSprite } from "./figures";
import { MINE, type View, type Work } from "./view";

export type Tool = "select" | Work | "pan";

/** In the order of their keys. */
export const TIPS: Record<Tool, string> = {
  select: "Drag a box round some workers to select them.",
  dig: "Drag a box to clear it of rock, trees and walls, at 1 timber a cell.",
  wall: "Drag a line or a box to wall its rim, at 1 stone a cell.",
  door: "Click or drag on a wall to put doors in it, at 2 timber each.",
  stairs: "Click or drag to join the two floors, at 10 timber a cell.",
  pan: "Drag to move the map.",
};

/** How many of the latest ticks the figures are of. */
const WINDOW = 30;

export const number = (value: number, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
const workers = (count: number) => `${number(count)} worker${count === 1 ? "" : "s"}`;

export class Meter {
  private ticks: { milliseconds: number; deliveries: number }[] = [];

  reset(): void {
    this.ticks = [];
  }

  record(milliseconds: number, deliveries: number): void {
    this.ticks = [...this.ticks.slice(1 - WINDOW), { milliseconds, deliveries }];
  }

  show(): void {
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
    const times = this.ticks.map(({ milliseconds }) => milliseconds);
    const figures = {
      mean: `${number(mean(times), 2)} ms`,
      worst: `${number(Math.max(...times), 1)} ms`,
      flow: number(mean(this.ticks.map(({ deliveries }) => deliveries)), 1),
    };
    for (const [id, text] of Object.entries(figures)) setText(id, times.length ? text : "–");
  }
}

export function paintStores(): void {
  document.querySelectorAll<HTMLCanvasElement>(".stores canvas").forEach((canvas, good) => {
    paintSprite(66, 56, (pen) => drawGood(pen, good), canvas);
  });
}

export function showStores({ stock, needed }: View): void {
  document.querySelectorAll(".stores dd").forEach(({ children: [text, bar] }, good) => {
    text.textContent = `${number(stock[good])} / ${number(needed[good])}`;
    Object.assign(bar, { max: needed[good], value: stock[good] });
  });
}

/** What most needs saying, while no box is being drawn. */
export function advise(view: View, tool: Tool, floor: number): string {
  if (tool !== "select") return TIPS[tool];
  if (view.selected) return `${workers(view.selected)} selected. Click a cell on either floor to send them there.`;
  if (view.stuck) return `${workers(view.stuck)} cannot get through. Dig, or build a door.`;
  if (view.ordered) return `${workers(view.ordered)} under orders, and hauling nothing until sent back to work.`;
  if (!view.supplied[0] || !view.supplied[1]) return `No way leads from any ${view.supplied[0] ? "quarry" : "woodpile"} to a store.`;
  if (view.supplied[2]) return TIPS.select;
  return floor === MINE ? "Pick Dig, and drag a tunnel to one of the two caves of crystal." : "The crystal lies sealed in the mine. Go down, and dig to it.";
}
