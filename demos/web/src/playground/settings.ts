// Every rule and option that the panel offers. Shared addresses leave out the settings that are
// at their `initial` value, so a name or an initial value may change only with the URL's version.

export const QUESTIONS = ["path", "range", "route", "field"] as const;
export type Question = (typeof QUESTIONS)[number];

export interface Setting {
  label: string;
  /** The panel's section. The question itself has buttons of its own. */
  group?: "question" | "unit" | "price" | "map";
  /** A switch holds "on" or "off", and a number may be empty. */
  control: "switch" | "number" | readonly string[];
  initial: string;
  /** The questions that it affects, if not all. */
  only?: readonly Question[];
  squareOnly?: boolean;
}

const GOALS = ["path", "route", "field"] as const;
const TURNS = ["range", "route"] as const;

const TABLE = {
  question: { label: "Question", control: QUESTIONS, initial: "path" },
  budget: { label: "Budget", group: "question", control: "number", initial: "7", only: TURNS },
  spend: { label: "Spend", group: "question", control: ["exact", "first-step", "any-left"], initial: "exact", only: TURNS },
  attack_min: { label: "Attack from", group: "question", control: "number", initial: "1", only: ["range"] },
  attack_max: { label: "Attack up to", group: "question", control: "number", initial: "1", only: ["range"] },
  within_min: { label: "Within, at least", group: "question", control: "number", initial: "", only: GOALS },
  within_max: { label: "Within, at most", group: "question", control: "number", initial: "", only: GOALS },
  max_cost: { label: "Max cost", group: "question", control: "number", initial: "", only: GOALS },
  flight: { label: "Flight, 1 to 10", group: "question", control: "number", initial: "", only: ["field"] },
  searched: { label: "Show the cells searched", group: "question", control: "switch", initial: "on", only: ["path"] },
  nearest: { label: "Go as near as possible", group: "question", control: "switch", initial: "off", only: ["path", "route"] },
  smooth: { label: "Smooth", group: "question", control: "switch", initial: "off", only: ["path"] },
  zoc: { label: "Zone of control", group: "question", control: "switch", initial: "off", only: TURNS },
  sight: { label: "Reach needs line of sight", group: "question", control: "switch", initial: "off" },

  moves: { label: "Moves", group: "unit", control: ["4", "8"], initial: "8", squareOnly: true },
  diagonal: { label: "Diagonal (empty: √2)", group: "unit", control: "number", initial: "", squareOnly: true },
  corners: { label: "Corners", group: "unit", control: ["avoid", "cut", "squeeze"], initial: "avoid", squareOnly: true },
  size: { label: "Size", group: "unit", control: ["1", "2", "3", "4", "5", "6", "7", "8"], initial: "1", squareOnly: true },
  opaque: { label: "Opaque", group: "unit", control: ["impassable", "wall", "wall, forest", "nothing"], initial: "impassable" },
  slip: { label: "Slip past units", group: "unit", control: "switch", initial: "off", squareOnly: true },
  ignore_fences: { label: "Ignore fences", group: "unit", control: "switch", initial: "off" },
  ignore_links: { label: "Ignore links", group: "unit", control: "switch", initial: "off" },

  link_cost: { label: "Taking a link", group: "price", control: "number", initial: "2" },
  extra: { label: "Extra for danger", group: "price", control: "number", initial: "5" },

  layout: { label: "Layout", group: "map", control: ["square", "odd-r", "even-r", "odd-q", "even-q"], initial: "square" },
  wrap: { label: "Wrap", group: "map", control: ["none", "x", "y", "both"], initial: "none" },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof TABLE;
export type Settings = Record<SettingName, string>;
export const SETTINGS = Object.entries(TABLE) as [SettingName, Setting][];

export function initialSettings(): Settings {
  return Object.fromEntries(SETTINGS.map(([name, { initial }]) => [name, initial])) as Settings;
}

export function accepts({ control }: Setting, value: string): boolean {
  if (control === "number") return Number.isFinite(Number(value));
  return (control === "switch" ? ["on", "off"] : control).includes(value);
}

/** The number in a setting that may be left empty. */
export const optional = (text: string) => (text === "" ? undefined : Number(text));
