// Reads the flags for a map file as people type or paste them.
import type { FileOptions } from "gridway/formats";

/** The command line's flags of the same names, each with an example. */
export const FLAGS = {
  costs: "1=wall,*=1 or values",
  walls: "layer:Rocks",
  level: "Level_0",
  floors: "2 or layers",
  elevation: "layer:Hills",
  origin: "file or -8,0",
  format: "csv",
  headers: "top",
};
export type Flags = Record<keyof typeof FLAGS, string>;

/** A flag's value, without the flag's own name and the shell's quotes that a message shows it in. */
export function bare(name: string, typed: string): string {
  const value = typed.trim().replace(new RegExp(`^--${name}[\\s=]+`), "");
  return /^['"‘“`](.*)['"’”`]$/s.exec(value)?.[1] ?? value;
}

export function fileOptions({ costs, ...rest }: Flags): FileOptions {
  const given = Object.entries(rest).map(([name, typed]) => [name, bare(name, typed) || undefined]);
  const prices = bare("costs", costs);
  const pricing = prices.toLowerCase() === "values" ? { cost_values: true } : { costs: readCosts(prices) };
  return { ...Object.fromEntries(given), ...pricing };
}

/** As on the command line, a terrain may itself be a comma, an equals sign or a space. */
function readCosts(text: string): FileOptions["costs"] {
  const entries: [string, Price][] = [];
  for (let rest = text; rest.trim(); ) {
    const entry = /^(\s*[,=]\s*|[^,=]*)=([^,]*),?/.exec(rest);
    if (!entry) throw new Error(`--costs takes entries such as f=2 or 7=wall, not "${rest.split(",")[0].trim()}".`);
    const terrain = entry[1].trim() || entry[1].slice(0, 1);
    entries.push([terrain, readPrice(entry[2], `"${terrain}" in --costs`)]);
    rest = rest.slice(entry[0].length);
  }
  return Object.fromEntries(entries);
}

export type Price = number | "wall" | "free";

export function readPrice(typed: string, of: string): Price {
  const text = typed.trim().toLowerCase();
  if (text === "wall" || text === "free") return text;
  if (Number(text) > 0) return Number(text);
  throw new Error(`The price of ${of} must be a number above 0, "free" or "wall", not "${typed.trim()}".`);
}
