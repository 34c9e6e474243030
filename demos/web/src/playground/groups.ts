// The questions that a game's AI asks of several starts and goals.
import type { Place } from "gridway";
import { counted, figure, type Answer, type Leg } from "./answer";
import type { Inquiry } from "./inquiry";
import type { Spot } from "./scene";
import { timed } from "./timing";

/** The way from each start to its goal, to draw. */
function ways(inquiry: Inquiry, pairs: [Place, Place][]): Leg[] {
  return pairs.flatMap(([from, to]) => {
    const { cells, steps } = inquiry.grid.path(from, to, { ...inquiry.arrival, include: ["steps"] });
    return inquiry.legs(cells, steps);
  });
}

export function connected({ grid, from, to, arrival }: Inquiry): Answer {
  const [joined, micros] = timed(() => grid.connected(from, to, arrival));
  return { outcome: joined ? "Connected: a path exists" : "Not connected: no path exists", micros };
}

/** Each goal is tagged with its cost from every start, in the order of the starts' numbers. */
export function distances({ grid, starts, to, arrival, spot }: Inquiry): Answer {
  const [costs, micros] = timed(() => grid.distances(starts, to, arrival));
  const known = costs.flat().filter((cost) => cost !== null);
  const column = (goal: number) => costs.map((row) => (row[goal] === null ? "–" : figure(row[goal]))).join(" | ");
  return {
    outcome: `${counted(starts.length, "start")} by ${counted(to.length, "goal")}: ${counted(known.length, "pair")} joined`,
    micros,
    tags: [...starts.map((cell, i): [Spot, string] => [spot(cell), `start ${i + 1}`]), ...to.map((cell, i): [Spot, string] => [spot(cell), column(i)])],
  };
}

export function assign(inquiry: Inquiry): Answer {
  const { grid, starts, to, arrival } = inquiry;
  const [{ goals, cost }, micros] = timed(() => grid.assign(starts, to, arrival));
  const pairs = starts.flatMap((start, i): [Place, Place][] => (goals[i] === null ? [] : [[start, to[goals[i]]]]));
  return { outcome: `Assigned ${pairs.length} of ${counted(starts.length, "start")}: cost ${figure(cost)} in all`, micros, legs: ways(inquiry, pairs) };
}

export function cheapest(inquiry: Inquiry): Answer {
  const { grid, from, to, arrival, settings, spot } = inquiry;
  const goals = grid.goalSet(to);
  const [found, micros] = timed(() => goals.cheapest(from, Number(settings.count), arrival));
  goals.free();
  return {
    outcome: `The cheapest ${found.length} of ${counted(to.length, "goal")}`,
    micros,
    legs: found.flatMap(({ path }) => inquiry.legs(path.cells)),
    tags: found.map(({ goal, path }, rank) => [spot(goal), `#${rank + 1}: ${figure(path.cost)}`]),
  };
}
