// Every rule and option that the panel offers. Shared addresses leave out the settings that are
// at their `initial` value, so a name or an initial value may change only with the URL's version.

export const QUESTIONS = ["path", "range", "route", "field", "any_angle", "view", "connected", "distances", "assign", "cheapest"] as const;
export type Question = (typeof QUESTIONS)[number];

export interface Setting {
  label: string;
  /** The panel's section. The question itself has buttons of its own. */
  group?: "question" | "unit" | "slope" | "price" | "map";
  /** A switch holds "on" or "off", and a number may be empty. */
  control: "switch" | "number" | "text" | readonly string[];
  initial: string;
  /** What an empty box stands for, or an example. */
  placeholder?: string;
  /** The questions that it affects, if not all. */
  only?: readonly Question[];
  squareOnly?: boolean;
}

const GOALS = ["path", "route", "field", "connected", "distances", "assign", "cheapest"] as const;
const TURNS = ["range", "route"] as const;
const JOURNEYS = ["path", ...TURNS] as const;
const FACINGS = ["any", "n", "ne", "e", "se", "s", "sw", "w", "nw"];
const SIDES = ["1", "2", "3", "4", "5", "6", "7", "8"];
const HEXAGONS = ["odd-r", "even-r", "odd-q", "even-q"];

/** A number that is left out until it is typed. */
const unset = (placeholder: string) => ({ control: "number", initial: "", placeholder }) as const;

const TABLE = {
  question: { label: "Question", control: QUESTIONS, initial: "path" },
  budget: { label: "Budget", group: "question", control: "number", initial: "7", only: TURNS },
  spend: { label: "Spend", group: "question", control: ["exact", "first-step", "any-left"], initial: "exact", only: TURNS },
  attack_min: { label: "Attack from", group: "question", control: "number", initial: "1", only: ["range"] },
  attack_max: { label: "Attack up to", group: "question", control: "number", initial: "1", only: ["range"] },
  within_min: { label: "Within, at least", group: "question", ...unset("0"), only: GOALS },
  within_max: { label: "Within, at most", group: "question", ...unset("0"), only: GOALS },
  max_cost: { label: "Max cost", group: "question", ...unset("any"), only: [...GOALS, "any_angle"] },
  count: { label: "How many goals", group: "question", control: "number", initial: "2", only: ["cheapest"] },
  flight: { label: "Flight, 1 to 10", group: "question", ...unset("none"), only: ["field"] },
  ties: { label: "Ties", group: "question", control: ["default", "runs", "bends", "line"], initial: "default", only: JOURNEYS },
  facing: { label: "Facing", group: "question", control: FACINGS, initial: "any", only: JOURNEYS },
  arrive_facing: { label: "Arrive facing", group: "question", control: FACINGS, initial: "any", only: ["path", "route", "field"] },
  diagonals_taken: { label: "Diagonals taken", group: "question", ...unset("0"), only: [...JOURNEYS, "field"], squareOnly: true },
  radius: { label: "Body's radius", group: "question", ...unset("0"), only: ["path", "any_angle"] },
  view_radius: { label: "Radius", group: "question", control: "number", initial: "9", placeholder: "any", only: ["view"] },
  direction: { label: "Direction, ° from east", group: "question", ...unset("0"), only: ["view"] },
  arc: { label: "Arc, °", group: "question", ...unset("360"), only: ["view"] },
  searched: { label: "Show the cells searched", group: "question", control: "switch", initial: "on", only: ["path"] },
  nearest: { label: "Go as near as possible", group: "question", control: "switch", initial: "off", only: ["path", "route"] },
  smooth: { label: "Smooth", group: "question", control: "switch", initial: "off", only: ["path"] },
  headings: { label: "Smooth headings", group: "question", control: "switch", initial: "off", only: ["field"] },
  zoc: { label: "Zone of control", group: "question", control: "switch", initial: "off", only: TURNS },
  sight: { label: "Reach needs line of sight", group: "question", control: "switch", initial: "off", only: [...GOALS, "range"] },

  moves: { label: "Moves", group: "unit", control: ["4", "8"], initial: "8", squareOnly: true },
  diagonal: { label: "Diagonal", group: "unit", ...unset("√2"), squareOnly: true },
  corners: { label: "Corners", group: "unit", control: ["avoid", "cut", "squeeze"], initial: "avoid", squareOnly: true },
  opaque: { label: "Opaque", group: "unit", control: ["impassable", "wall", "wall, forest", "nothing"], initial: "impassable" },
  size: { label: "Size", group: "unit", control: SIDES, initial: "1", squareOnly: true },
  size_y: { label: "Size, down", group: "unit", control: ["same", ...SIDES], initial: "same", squareOnly: true },
  rotation: { label: "Rotation, a notch", group: "unit", ...unset("0") },
  max_rotation: { label: "Most notches a step", group: "unit", ...unset("any") },
  alternating: { label: "Diagonals count 1, 2, 1, 2", group: "unit", control: "switch", initial: "off", squareOnly: true },
  slip: { label: "Slip past units", group: "unit", control: "switch", initial: "off", squareOnly: true },
  ignore_fences: { label: "Ignore fences", group: "unit", control: "switch", initial: "off" },
  ignore_links: { label: "Ignore links", group: "unit", control: "switch", initial: "off" },

  climb: { label: "Climb", group: "slope", ...unset("any") },
  drop: { label: "Drop", group: "slope", ...unset("any") },
  uphill: { label: "Uphill, a level", group: "slope", ...unset("0") },
  downhill: { label: "Downhill, a level", group: "slope", ...unset("0") },
  eye: { label: "Eye's height", group: "slope", ...unset("ignore hills") },
  stairs: { label: "Changes floors", group: "slope", control: ["on stairs", "anywhere", "never"], initial: "on stairs" },

  stairs_price: { label: "Taking stairs", group: "price", control: "number", initial: "1" },
  link_cost: { label: "Taking a link", group: "price", control: "number", initial: "2" },
  hurdle_cost: { label: "Crossing a hurdle", group: "price", control: "number", initial: "3" },
  extra: { label: "Extra for danger", group: "price", control: "number", initial: "5" },
  transitions: { label: "Transitions", group: "price", control: "text", initial: "", placeholder: "road>road=0.25, *>swamp=wall" },

  origin_x: { label: "Origin, x", group: "map", ...unset("0") },
  origin_y: { label: "Origin, y", group: "map", ...unset("0") },
  layout: { label: "Layout", group: "map", control: ["square", ...HEXAGONS, ...HEXAGONS.map((name) => `staggered-${name}`)], initial: "square" },
  wrap: { label: "Wrap", group: "map", control: ["none", "x", "y", "both"], initial: "none" },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof TABLE;
export type Settings = Record<SettingName, string>;
export const SETTINGS = Object.entries(TABLE) as [SettingName, Setting][];

export function initialSettings(): Settings {
  return Object.fromEntries(SETTINGS.map(([name, { initial }]) => [name, initial])) as Settings;
}

export function accepts({ control }: Setting, value: string): boolean {
  if (control === "text") return true;
  if (control === "number") return Number.isFinite(Number(value));
  return (control === "switch" ? ["on", "off"] : control).includes(value);
}

/** The number in a setting that may be left empty. */
export const optional = (text: string) => (text === "" ? undefined : Number(text));

export const isHexagonal = (layout: string) => HEXAGONS.includes(layout);
export const originOf = (settings: Settings): [x: number, y: number] => [Number(settings.origin_x), Number(settings.origin_y)];

/** The columns and rows that the unit covers. */
export function sizeOf({ layout, size, size_y }: Settings): [width: number, height: number] {
  return isHexagonal(layout) ? [1, 1] : [Number(size), Number(size_y === "same" ? size : size_y)];
}
