// An answer as the page shows it: in words, and as things to draw on the scene's own spots.
import type { Point, Status } from "gridway";
import type { Spot, Step } from "./scene";

/** One step of a journey. */
export interface Leg {
  from: Spot;
  to: Spot;
  kind: "walk" | "link" | "stairs";
}

export interface Answer {
  outcome: string;
  /** What it took, beside time. */
  effort?: string;
  micros: number;
  legs?: Leg[];
  /** The straight lines of a smoothed path. */
  shortcuts?: Step[];
  /** A line at any angle, in world space from its floor's top left. */
  line?: { floor: number; points: Point[] };
  /** Words beside cells, such as what a goal costs. */
  tags?: [Spot, string][];
  /** Which way the unit faces on some cells, as a point of the compass. */
  facings?: [Spot, string][];
  /** The cells that are in view. */
  seen?: Spot[];
  /** Where each turn ends. */
  stops?: Spot[];
  /** For each cell, 1 if A* opened it, and more if it closed it. */
  searched?: Uint8Array;
  range?: { cells: [Spot, number][]; threat: Spot[] };
  /** For each cell, its cost and the index of the next, or -1; and on request its smooth heading. */
  field?: { costs: Float64Array; steps: ArrayLike<number>; heading?(spot: Spot): Point | null };
}

export const OUTCOMES: Record<Status, string> = {
  found: "Found",
  partial: "Partial",
  "goal-blocked": "No path: the goal is blocked",
  unreachable: "No path: the goal is unreachable",
  "over-budget": "No path: over budget",
};

export const figure = (value: number | null) => (value ?? 0).toLocaleString("en", { maximumFractionDigits: 2 });
export const counted = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A cost for a cell's label: exact where three decimals say it all, and else to a tenth. */
export function short(cost: number): string {
  const exact = Number(cost.toFixed(3));
  return String(Math.abs(exact - cost) < 1e-9 ? exact : Number(cost.toFixed(cost < 1 ? 2 : 1)));
}

export function duration(micros: number): string {
  const [value, unit] = micros < 1000 ? [micros, "µs"] : [micros / 1000, "ms"];
  return `${value.toLocaleString("en", { maximumSignificantDigits: 2 })} ${unit}`;
}
