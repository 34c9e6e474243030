// The types that every entry point exports.
export type { Field } from "./field.js";
export type * from "./generated/types.js";
export type { WasmSource } from "./loader.js";
export type { Range } from "./range.js";
export type * from "./types.js";
export type * from "./values.js";
