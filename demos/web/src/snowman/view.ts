// The snowfield's settings and views, as demos/games/src/snowman gives them.
import type { Cell, Scored } from "../shared/page";

export interface Settings {
  rows: number;
  columns: number;
  walls: number;
  seed: number;
  gait: string;
}

export interface View {
  state: "idle" | "searching" | "walking" | "arrived" | "unreachable" | "goal-blocked";
  point: Cell;
  heading: number;
  goal: Cell | null;
  ahead: Cell[];
  cost: number | null;
  searched: number;
  present: Cell | null;
  presents: number;
  revision: number;
}

export interface Search {
  open: Scored[];
  closed: Scored[];
  current: Cell | null;
}
