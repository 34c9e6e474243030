// Draws the answers that cover many cells: a search, a range, a field and a view.
import type { Point } from "gridway";
import { short, type Answer } from "./answer";
import { indexOf, spotOf, type Scene, type Spot } from "./scene";
import * as symbols from "./symbols";
import type { View } from "./view";

/** The fewest pixels a cell at which numbers fit in it. */
const LEGIBLE = 24;

/** A dot where A* closed a cell, and a ring where it only opened one. */
export function drawSearched(view: View, scene: Scene, state: Uint8Array) {
  view.fill((i) => (state[i] > 1 ? (view.detailed ? 0x6fd6ff1c : 0x6fd6ff50) : 0));
  if (!view.detailed) return;
  const { context } = view;
  Object.assign(context, { fillStyle: "#6fd6ffb0", strokeStyle: symbols.BLUE, lineWidth: 1.2 });
  state.forEach((seen, i) => {
    if (!seen) return;
    context.beginPath();
    context.arc(...view.center(spotOf(scene, i)), view.unit * (seen > 1 ? 0.07 : 0.13), 0, 2 * Math.PI);
    if (seen > 1) context.fill();
    else context.stroke();
  });
}

export function drawRange(view: View, scene: Scene, { cells, threat }: NonNullable<Answer["range"]>) {
  const { context, unit } = view;
  const colors = new Uint32Array(scene.terrain.length);
  const [struck, reached] = [0xff5b5b58, 0x3fa9f590];
  for (const spot of threat) colors[indexOf(scene, spot)] = struck;
  for (const [spot] of cells) colors[indexOf(scene, spot)] = reached;
  view.fill((i) => colors[i]);
  if (!view.detailed) return;
  symbols.edgedStroke(context, view.border(cells.map(([spot]) => spot)), symbols.BLUE, 2);
  for (const spot of threat) {
    if (colors[indexOf(scene, spot)] === struck) symbols.label(context, "×", view.center(spot), unit * 0.7, "#ffd0d0");
  }
  for (const [spot, cost] of cells) drawCost(view, spot, cost);
}

/** A heat map, light where cheap, with each cell's cost and an arrow to its next step. */
export function drawField(view: View, scene: Scene, { costs, steps, heading }: NonNullable<Answer["field"]>) {
  const { context, unit } = view;
  const dearest = costs.reduce((most, cost) => (Number.isFinite(cost) && cost > most ? cost : most), 1e-9);
  view.fill((i) => {
    if (!Number.isFinite(costs[i])) return 0;
    const near = 1 - costs[i] / dearest;
    return ((45 + 185 * near) << 24) | ((20 + 100 * near * near) << 16) | ((115 - 65 * near) << 8) | 0xd0;
  });
  if (!view.detailed) return;
  const arrows = new Path2D();
  costs.forEach((cost, i) => {
    if (!Number.isFinite(cost)) return;
    const spot = spotOf(scene, i);
    if (heading) return drawHeading(view, spot, heading(spot), arrows);
    drawCost(view, spot, cost);
    if (steps[i] < 0) return;
    const [[x, y], next] = [view.center(spot), view.toward(spot, spotOf(scene, steps[i]))];
    if (Math.hypot(next[0] - x, next[1] - y) > 1.5 * unit) return;
    const angle = Math.atan2(next[1] - y, next[0] - x);
    const [out, size] = unit >= LEGIBLE ? [0.46, 0.15] : [0.15, 0.3];
    arrows.addPath(symbols.chevron([x + Math.cos(angle) * unit * out, y + Math.sin(angle) * unit * out], angle, unit * size));
  });
  Object.assign(context, { strokeStyle: "#eef2ffaa", lineWidth: 1.2 }).stroke(arrows);
}

function drawHeading(view: View, spot: Spot, heading: Point | null, arrows: Path2D) {
  if (!heading) return;
  const [[x, y], [dx, dy]] = [view.center(spot), heading.map((part) => part * view.unit * 0.33)];
  arrows.addPath(new Path2D(`M${x - dx} ${y - dy}L${x + dx} ${y + dy}`));
  arrows.addPath(symbols.chevron([x + dx, y + dy], Math.atan2(dy, dx), view.unit * 0.2));
}

/** Fog over all that is not in view. */
export function drawSeen(view: View, scene: Scene, seen: Spot[]) {
  const lit = new Set(seen.map((spot) => indexOf(scene, spot)));
  view.fill((i) => (lit.has(i) ? 0xffe9a040 : 0x0b101eb0));
  if (view.detailed) symbols.edgedStroke(view.context, view.border(seen), symbols.SAND, 1.5);
}

function drawCost(view: View, spot: Spot, cost: number) {
  if (view.unit >= LEGIBLE) symbols.fitted(view.context, short(cost), view.center(spot), view.unit, symbols.PAPER);
}
