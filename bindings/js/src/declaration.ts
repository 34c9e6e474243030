// The shape of the generated table of calls.

/** What a key takes. */
export type Kind =
  | { type: "flag" | "text" | "terrain" | "numbers" | "integers" | "bytes" }
  | { type: "cell" | "cells" | "cell-or-cells" | "cell-numbers" | "point" | "floor-point" }
  | { type: "number"; min?: number; max?: number; words?: string[] }
  | { type: "whole"; min: number; max: number; or?: string }
  | { type: "choice"; words: (string | number)[] }
  | { type: "list" | "by-terrain" | "or-text"; of: Kind }
  | { type: "one-or-each"; of: Kind; each: Kind }
  | { type: "tuple"; items: Kind[] }
  | { type: "record"; form: Form };

/** An argument or an option. */
export interface Key {
  name: string;
  /** What the engine knows it by. */
  number: number;
  kind: Kind;
  required?: boolean;
}

/** The keys of a call or a record. */
export interface Form {
  arguments: Key[];
  options: Record<string, Key>;
}

/** Something that can be asked of a grid or of a kept answer. */
export interface Call extends Form {
  name: string;
  number: number;
  needsGrid: boolean;
}
