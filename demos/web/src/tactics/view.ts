// The battle's views, as demos/games/src/tactics/view.rs gives them.
import type { Cell } from "../shared/page";

export type Side = "blue" | "red";
export type Class = "soldier" | "knight" | "archer" | "ranger" | "griffin";
export type Ground = "plain" | "forest" | "mountain" | "water" | "wall" | "bridge";

export interface Unit {
  side: Side;
  class: Class;
  stats: {
    health: number;
    power: number;
    armour: number;
    budget: number;
    reach: [number, number];
    prices: (number | null)[];
    slopes: [climb: number, drop: number] | null;
  };
  at: Cell;
  health: number;
  moved: boolean;
  attacked: boolean;
}

export type Event =
  | { kind: "walk"; unit: number; cells: Cell[] }
  | { kind: "strike"; unit: number; target: number; damage: number };

export interface Options {
  range: [Cell, number][];
  threat: Cell[];
  targets: number[];
}

export interface Preview {
  cells: Cell[];
  cost: number;
  stops: Cell[];
  forecast: { target: number; damage: number; counter: number } | null;
}

export interface View {
  ground: Ground[][];
  levels: number[][];
  units: Unit[];
  turn: Side;
  round: number;
  undoable: boolean;
  winner: Side | null;
}
