// Draws the scene and its answer, from the ground up.
import type { Answer, Leg } from "./answer";
import { drawField, drawRange, drawSearched } from "./areas";
import { holds, MARKS, spotOf, type Scene, type Spot } from "./scene";
import * as symbols from "./symbols";
import type { View } from "./view";
import type { World } from "./world";

export function draw(view: View, scene: Scene, fences: World["fences"], answer: Partial<Answer> = {}) {
  const { context, unit } = view;
  drawGround(view, scene);
  if (answer.searched) drawSearched(view, scene, answer.searched);
  if (answer.range) drawRange(view, scene, answer.range);
  if (answer.field) drawField(view, scene, answer.field);

  drawFences(view, fences.filter(({ step }) => step.every((end) => holds(scene, end))));
  const size = Math.max(unit, 18);
  for (const [from, to] of scene.links) symbols.link(context, view.center(from), view.center(to), size);
  drawJourney(view, answer);

  drawPlace(view, scene);
  for (const marks of MARKS) for (const cell of scene[marks]) symbols.token(context, marks, view.center(cell), Math.max(unit * 0.9, 10));
  for (const goal of scene.to) symbols.token(context, "goal", view.center(goal), size);
  symbols.token(context, "start", view.center(scene.from), size);
  // A link between neighbours would lie hidden under the ends.
  for (const { from, to, kind } of answer.legs ?? []) {
    if (kind !== "walk") symbols.link(context, view.center(from), view.center(to), size, symbols.GOLD);
  }
}

export function drawCursor(view: View, cell: Spot) {
  view.outline(cell, Math.max(1, 8 / view.unit));
  Object.assign(view.context, { strokeStyle: symbols.PAPER, lineWidth: 2 }).stroke();
}

function drawGround(view: View, scene: Scene) {
  view.fill((i) => symbols.terrainFill(scene.terrain[i]));
  if (!view.detailed) return;
  scene.terrain.forEach((terrain, i) => {
    symbols.terrainMotif(view.context, terrain, scene.prices[terrain], view.center(spotOf(scene, i)), view.unit);
  });
}

/** A fence on a joined edge shows at both sides of the map. */
function drawFences(view: View, fences: World["fences"]) {
  const fenced = new Set(fences.map(({ step }) => String(step)));
  for (const { step: [from, to] } of fences) {
    const oneWay = !fenced.has(String([to, from]));
    symbols.fence(view.context, view.center(from), view.toward(from, to), view.side, oneWay);
    if (!view.touching(from, to)) symbols.fence(view.context, view.toward(to, from), view.center(to), view.side, oneWay);
  }
}

function drawJourney(view: View, { legs = [], shortcuts = [], stops = [] }: Partial<Answer>) {
  drawWalk(view, legs.filter(({ kind }) => kind === "walk"));
  const smoothed = shortcuts.map(([from, to]) => `M${view.center(from)}L${view.center(to)}`);
  symbols.edgedStroke(view.context, new Path2D(smoothed.join("")), symbols.PAPER, 2, [6, 6]);
  if (!view.detailed) return;
  stops.forEach((stop, turn) => symbols.token(view.context, "stop", view.center(stop), Math.max(view.unit * 0.9, 16), String(turn + 1)));
}

/** Each step is drawn in two halves, so that one across joined edges leaves the map and comes back. */
function drawWalk(view: View, legs: Leg[]) {
  const line = new Path2D();
  for (const [here, there] of legs.flatMap(({ from, to }) => [[from, to], [to, from]])) {
    const [[x, y], [nx, ny]] = [view.center(here), view.toward(here, there)];
    line.moveTo(x, y);
    line.lineTo((x + nx) / 2, (y + ny) / 2);
  }
  symbols.edgedStroke(view.context, line, symbols.GOLD, Math.max(view.unit * 0.14, 2));
}

/** The cells that a large unit covers at its start. */
function drawPlace(view: View, { from: [column, row, floor], settings }: Scene) {
  if (settings.layout !== "square" || settings.size === "1") return;
  const place = new Path2D();
  place.rect(...view.pixel([column, row], floor), view.unit * Number(settings.size), view.unit * Number(settings.size));
  symbols.edgedStroke(view.context, place, "#7be8a4", 2);
}
