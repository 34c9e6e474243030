// The types that are not declared with the engine's calls: JavaScript's own answers, and other names.
import type * as T from "./generated/types.js";
import type { Cell, Place } from "./values.js";

/** Why there is no path. */
export type Reason = Exclude<T.Status, "found" | "partial">;
/** The options of every question. None of them touches the grid. */
export type QuestionOptions<C extends Place = Cell> = Pick<T.RangeOptions<C>, keyof T.RangeOptions & keyof T.FieldOptions>;
/** The options of a question with a goal. */
export type GoalOptions<C extends Place = Cell> = T.TickOptions<C>;
/** What a path holds beside its cells. */
export type PathDetails = T.PathToOptions;
/** How a turn's budget is spent. */
export type TurnOptions = Pick<T.RouteOptions, Exclude<keyof T.RouteOptions & keyof T.RangeOptions, keyof T.PathOptions>>;
/** The option that fences and links share. */
export type KindOption = T.AddLinkOptions;

/** A watched A* search. Each time that it opens or closes a cell is one event, in order. */
export interface Trace<C extends Place = Cell> {
  path: T.Path<C>;
  /** The cell of event `i` is `xy[2 * i]`, `xy[2 * i + 1]`. */
  xy: Int32Array;
  /** On a grid of several floors, each event's floor. */
  z?: Int32Array;
  /** For each event, 1 if the cell was closed and 0 if it was opened. */
  closed: Uint8Array;
  /** For each event, the cost to the cell. */
  g: Float64Array;
  /** For each event, the estimate from the cell. */
  h: Float64Array;
  /** For each event, `g + h`. */
  f: Float64Array;
}

/** Every tick of a `chase`. */
export interface Chase<C extends Place = Cell> {
  status: "ok";
  ticks: T.Tick<C>[];
}
