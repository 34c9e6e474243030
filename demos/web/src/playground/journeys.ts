// The questions about where one unit can go: path, range, route and field.
import type { Cell, Field, Trace } from "gridway";
import { counted, figure, OUTCOMES, type Answer, type Leg } from "./answer";
import { reach, type Inquiry } from "./inquiry";
import { indexOf, type Step } from "./scene";
import { optional } from "./settings";
import { timed } from "./timing";

export function path(inquiry: Inquiry): Answer {
  const { grid, from, to, settings } = inquiry;
  const options = { ...inquiry.arrival, nearest: settings.nearest === "on", smooth: settings.smooth === "on" };
  const [{ status, cost, cells, waypoints }, micros] = timed(() => grid.path(from, to, options));
  const outcome = OUTCOMES[status] + (cells.length ? `: cost ${figure(cost)} in ${counted(cells.length - 1, "step")}` : "");
  const legs = inquiry.legs(cells);
  const search = settings.searched === "on" ? searched(inquiry, grid.trace(from, to, options)) : {};
  return { outcome, micros, legs, shortcuts: shortcuts(inquiry, legs, waypoints ?? []), ...search };
}

function searched({ scene, spot }: Inquiry, { xy, closed }: Trace): Pick<Answer, "searched" | "effort"> {
  const state = new Uint8Array(scene.terrain.length);
  closed.forEach((shut, i) => (state[indexOf(scene, spot([xy[2 * i], xy[2 * i + 1]]))] |= 1 << shut));
  return { searched: state, effort: `plain A* searches ${counted(closed.reduce((sum, shut) => sum + shut, 0), "cell")}` };
}

/** The straight lines between waypoints. One that is a single step may be a link or cross a seam, and is drawn already. */
function shortcuts({ spot }: Inquiry, legs: Leg[], waypoints: Cell[]): Step[] {
  const steps = new Set(legs.map(({ from, to }) => String([from, to])));
  return waypoints.slice(1).map((cell, i): Step => [spot(waypoints[i]), spot(cell)]).filter((line) => !steps.has(String(line)));
}

export function range(inquiry: Inquiry): Answer {
  const { grid, from, to, settings, spot } = inquiry;
  const options = { ...inquiry.units, ...inquiry.turn, attack: reach(settings.attack_min, settings.attack_max) };
  const [range, micros] = timed(() => grid.range(from, Number(settings.budget), options), (spare) => spare.free());
  const legs = inquiry.legs(range.pathTo(to[0])?.cells ?? []);
  const { cells, threat } = range;
  range.free();
  return {
    outcome: `${counted(cells.length, "cell")} in range${threat ? `, ${figure(threat.length)} under threat` : ""}`,
    micros,
    legs,
    range: { cells: cells.map((cell) => [spot(cell), cell[cell.length - 1]]), threat: threat?.map(spot) ?? [] },
  };
}

export function route(inquiry: Inquiry): Answer {
  const { grid, from, to, settings } = inquiry;
  const options = { ...inquiry.arrival, ...inquiry.turn, nearest: settings.nearest === "on" };
  const [{ status, cost, turns, cells, stops }, micros] = timed(() => grid.route(from, to, Number(settings.budget), options));
  const outcome = OUTCOMES[status] + (cells.length ? `: ${counted(turns, "turn")}, cost ${figure(cost)}` : "");
  return { outcome, micros, legs: inquiry.legs(cells), stops: stops.map(inquiry.spot) };
}

export function field(inquiry: Inquiry): Answer {
  const { grid, from, to, settings } = inquiry;
  const options = { ...inquiry.arrival, flight: optional(settings.flight) };
  const [field, micros] = timed(() => grid.field(to, options));
  if (field.status !== "ok") return { outcome: OUTCOMES[field.status], micros };
  const reached = field.costs.reduce((sum, cost) => sum + Number(Number.isFinite(cost)), 0);
  const cost = field.cost(from);
  const outcome = `Field over ${counted(reached, "cell")}${cost === null ? "" : `; ${figure(cost)} at S`}`;
  return { outcome, micros, field, legs: inquiry.legs(follow(field, from)) };
}

/** The cells that a field's next steps lead through from a start. */
function follow(field: Field, from: Cell): Cell[] {
  const cells = [from];
  for (let next = field.next(from); next && cells.length <= field.costs.length; next = field.next(next)) cells.push(next);
  return cells;
}
