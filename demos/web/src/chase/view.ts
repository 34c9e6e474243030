// The maze game's view, as demos/games/src/chase/view.rs gives it.
import type { Cell, Scored } from "../shared/page";

export type Direction = "up" | "right" | "down" | "left";
export type Role = "hunter" | "ambusher" | "pincer" | "shy";
export type Mood = "waiting" | "hunting" | "scattering" | "frightened" | "eaten" | "stuck";

export type Event =
  { kind: "pellet" | "power" | "caught" | "cleared" } | { kind: "prize"; at: Cell; points: number };

export interface Ghost {
  role: Role;
  mood: Mood;
  point: Cell;
  facing: Direction;
  route: Scored[];
}

export interface Gate {
  at: Cell;
  side: Direction;
  left: number;
}

export interface View {
  maze: string;
  phase: "ready" | "playing" | "caught" | "cleared" | "won" | "lost";
  pause: number;
  level: number;
  levels: number;
  score: number;
  lives: number;
  pellets: Cell[];
  powers: Cell[];
  star: Cell | null;
  point: Cell;
  facing: Direction;
  ghosts: Ghost[];
  fright: number;
  gates: Gate[];
  charge: number;
  may_drop_gate: boolean;
}
