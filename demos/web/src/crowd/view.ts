// The colony's views, as demos/games/src/colony and demos/wasm/src/colony.rs give them.
import type { Cell } from "../shared/page";

export const [MINE, SURFACE] = [0, 1];

/** By their numbers. */
export const TILES = ["ground", "boards", "door", "stairs", "store", "woodpile", "quarry", "geode", "wall", "rock", "tree", "water"] as const;
export type Tile = (typeof TILES)[number];
export type Work = "wall" | "door" | "dig" | "stairs";
export type Spot = [x: number, y: number, floor: number];

export interface Area {
  corners: [Cell, Cell];
  floor: number;
}

export interface View {
  size: Cell;
  workers: number;
  selected: number;
  ordered: number;
  stuck: number;
  flags: Spot[];
  planned: Spot[];
  stock: number[];
  needed: number[];
  supplied: boolean[];
  deliveries: number;
  ticks: number;
  won_at: number | null;
  revision: number;
}

export interface Figure {
  at: Cell;
  floor: number;
  was: Cell;
  /** 0 for none, or 1 more than the good's place in `stock`. */
  load: number;
  selected: boolean;
  stuck: boolean;
}

export function readFigures(numbers: Uint8Array): Figure[] {
  return Array.from({ length: numbers.length / 8 }, (_, index) => {
    const part = (offset: number) => numbers[8 * index + offset];
    return { at: [part(0), part(1)], floor: part(2), was: [part(3), part(4)], load: part(5), selected: part(6) > 0, stuck: part(7) > 0 };
  });
}

/** All that is read from the rules after a tick or an order. */
export interface Snapshot {
  view: View;
  figures: Figure[];
  tiles: Uint8Array;
}
