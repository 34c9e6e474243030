// The questions about where one unit can go: path, range, route and field.
import type { Place, Field, Trace } from "gridway";
import { counted, figure, OUTCOMES, type Answer, type Leg } from "./answer";
import { bearing, reach, type Inquiry } from "./inquiry";
import { indexOf, type Spot, type Step } from "./scene";
import { optional } from "./settings";
import { timed } from "./timing";
import { cellShape } from "./view";

export function path(inquiry: Inquiry): Answer {
  const { grid, from, to, settings } = inquiry;
  const smooth = settings.smooth === "on";
  const options = {
    ...inquiry.arrival,
    ...inquiry.stance,
    arrive_facing: bearing(settings.arrive_facing),
    nearest: settings.nearest === "on",
    smooth,
    radius: smooth ? optional(settings.radius) : undefined,
  };
  const [{ status, cost, cells, waypoints, steps, goal, facing }, micros] = timed(() => grid.path(from, to, { ...options, include: ["steps", "goal", "facing"] }));
  const legs = inquiry.legs(cells, steps);
  const which = to.length > 1 && typeof goal === "number" ? `, to goal ${goal + 1} of ${to.length}` : "";
  const outcome = OUTCOMES[status] + (cells.length ? `: cost ${figure(cost)} in ${counted(legs.length, "step")}${which}` : "");
  const search = settings.searched === "on" ? searched(inquiry, grid.trace(from, to, options)) : {};
  const facings = faced(inquiry, cells.slice(-1), [facing]);
  return { outcome, micros, legs, facings, shortcuts: shortcuts(inquiry, legs, waypoints ?? []), ...search };
}

/** How the unit faces at its start and on the given cells, wherever that is known and matters. */
function faced({ from, settings, spot }: Inquiry, cells: Place[], facings: (string | null | undefined)[] = []): Answer["facings"] {
  const matters = settings.rotation || settings.max_rotation || bearing(settings.facing) || bearing(settings.arrive_facing);
  if (!matters) return [];
  const all = [bearing(settings.facing), ...facings];
  return [from, ...cells].flatMap((cell, i): [Spot, string][] => (all[i] ? [[spot(cell), all[i]]] : []));
}

function searched({ scene, spot }: Inquiry, { xy, z, closed }: Trace<Place>): Pick<Answer, "searched" | "effort"> {
  const state = new Uint8Array(scene.terrain.length);
  closed.forEach((shut, i) => (state[indexOf(scene, spot([xy[2 * i], xy[2 * i + 1], z?.[i]]))] |= 1 << shut));
  return { searched: state, effort: `plain A* searches ${counted(closed.reduce((sum, shut) => sum + shut, 0), "cell")}` };
}

/** The straight lines between waypoints. One that is a single step may be a link or cross a seam, and is drawn already. */
function shortcuts({ spot }: Inquiry, legs: Leg[], waypoints: Place[]): Step[] {
  const steps = new Set(legs.map(({ from, to }) => String([from, to])));
  return waypoints.slice(1).map((cell, i): Step => [spot(waypoints[i]), spot(cell)]).filter((line) => !steps.has(String(line)));
}

export function range(inquiry: Inquiry): Answer {
  const { grid, from, to, settings, spot } = inquiry;
  const options = { ...inquiry.units, ...inquiry.turn, ...inquiry.stance, attack: reach(settings.attack_min, settings.attack_max) };
  const [range, micros] = timed(() => grid.range(from, Number(settings.budget), options), (spare) => spare.free());
  const way = range.pathTo(to[0], { include: ["steps", "facing"] });
  const { cells, threat } = range;
  range.free();
  return {
    outcome: `${counted(cells.length, "cell")} in range${threat ? `, ${figure(threat.length)} under threat` : ""}`,
    micros,
    legs: way ? inquiry.legs(way.cells, way.steps) : [],
    facings: faced(inquiry, [to[0]], [way?.facing]),
    range: { cells: cells.map((cell) => [spot(cell), Number(cell.at(-1))]), threat: threat?.map(spot) ?? [] },
  };
}

export function route(inquiry: Inquiry): Answer {
  const { grid, from, to, settings } = inquiry;
  const options = { ...inquiry.arrival, ...inquiry.turn, ...inquiry.stance, nearest: settings.nearest === "on", arrive_facing: bearing(settings.arrive_facing) };
  const [{ status, cost, turns, cells, stops, steps, facings }, micros] = timed(() => grid.route(from, to, Number(settings.budget), { ...options, include: ["steps", "facings"] }));
  const outcome = OUTCOMES[status] + (cells.length ? `: ${counted(turns, "turn")}, cost ${figure(cost)}` : "");
  return { outcome, micros, legs: inquiry.legs(cells, steps), stops: stops.map(inquiry.spot), facings: faced(inquiry, stops, facings) };
}

export function field(inquiry: Inquiry): Answer {
  const { grid, from, to, settings } = inquiry;
  const options = { ...inquiry.arrival, flight: optional(settings.flight), arrive_facing: bearing(settings.arrive_facing), diagonals_taken: optional(settings.diagonals_taken) };
  const [field, micros] = timed(() => grid.field(to, options), (spare) => spare.free());
  if (field.status !== "ok") return { outcome: OUTCOMES[field.status], micros };
  const reached = field.costs.reduce((sum, cost) => sum + Number(Number.isFinite(cost)), 0);
  const cost = field.cost(from);
  const outcome = `Field over ${counted(reached, "cell")}${cost === null ? "" : `; ${figure(cost)} at S`}`;
  const shape = cellShape(settings.layout);
  const heading = (spot: Spot) => {
    const [x, y] = grid.center(inquiry.cell(spot), shape);
    return field.heading(grid.floors > 1 ? [x, y, spot[2]] : [x, y], shape);
  };
  const drawn = { costs: field.costs, steps: field.steps, heading: settings.headings === "on" ? heading : undefined };
  return { outcome, micros, field: drawn, legs: inquiry.legs(follow(field, from)) };
}

/** The cells that a field's next steps lead through from a start. */
function follow(field: Field<Place>, from: Place): Place[] {
  const cells = [from];
  for (let next = field.next(from); next && cells.length <= field.costs.length; next = field.next(next)) cells.push(next);
  return cells;
}
