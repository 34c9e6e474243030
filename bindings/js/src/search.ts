// A path search spread over several frames.
import * as calls from "./generated/calls.js";
import { SearchCalls } from "./generated/kept.js";
import type { Path, SearchStatus } from "./generated/types.js";
import type { Cell, Place } from "./values.js";

/** A search for a path that does a bounded amount of work in each call. */
export class Search<C extends Place = Cell> extends SearchCalls<C> {
  /** Expands at most this many cells. Gives the path, `running`, or `stale` after an edit that matters to it. */
  advance(expansions: number): Path<C> | { status: "running" | "stale" } {
    const status = this.ask(calls.SEARCH_ADVANCE, [expansions]) as SearchStatus;
    return status === "done" ? (this.path as Path<C>) : { status };
  }
}
