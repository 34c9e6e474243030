// The questions about straight lines: what is in view, and the shortest way at any angle.
import type { Place } from "gridway";
import { counted, figure, OUTCOMES, type Answer } from "./answer";
import type { Inquiry } from "./inquiry";
import { optional, originOf } from "./settings";
import { timed } from "./timing";

export function view({ grid, starts, settings, spot }: Inquiry): Answer {
  const cone = settings.arc === "" ? {} : { direction: Number(settings.direction), arc: Number(settings.arc) };
  const [cells, micros] = timed(() => grid.view(starts, optional(settings.view_radius) ?? Infinity, cone));
  return { outcome: `${counted(cells.length, "cell")} in view`, micros, seen: cells.map(spot) };
}

/** From the middle of the start's cell to the middle of the first goal's. */
export function any_angle({ grid, scene, from, to, settings, units }: Inquiry): Answer {
  const middle = ([x, y, z]: Place): Place => (z === undefined ? [x + 0.5, y + 0.5] : [x + 0.5, y + 0.5, z]);
  const options = { enemies: units.enemies, radius: optional(settings.radius), max_cost: optional(settings.max_cost) };
  const [{ status, length, points }, micros] = timed(() => grid.anyAngle(middle(from), middle(to[0]), options));
  const [left, top] = originOf(settings);
  return {
    outcome: OUTCOMES[status] + (points.length ? `: length ${figure(length)} in ${counted(points.length - 1, "line")}` : ""),
    micros,
    line: { floor: scene.from[2], points: points.map(([x, y]) => [x - left, y - top]) },
  };
}
