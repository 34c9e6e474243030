// Draws the scene and its answer, from the ground up.
import type { Answer, Leg } from "./answer";
import { drawField, drawRange, drawSearched, drawSeen } from "./areas";
import { holds, MARKS, priceOf, spotOf, type Scene, type Spot } from "./scene";
import { sizeOf } from "./settings";
import * as symbols from "./symbols";
import type { View } from "./view";
import type { World } from "./world";

export function draw(view: View, scene: Scene, fences: World["fences"], answer: Partial<Answer> = {}) {
  const { context, unit } = view;
  drawGround(view, scene);
  if (answer.searched) drawSearched(view, scene, answer.searched);
  if (answer.range) drawRange(view, scene, answer.range);
  if (answer.field) drawField(view, scene, answer.field);
  if (answer.seen) drawSeen(view, scene, answer.seen);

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
    if (kind !== "walk") symbols.link(context, view.center(from), view.center(to), size, kind === "link" ? symbols.GOLD : symbols.PAPER);
  }
  for (const [spot, facing] of answer.facings ?? []) drawFacing(view, spot, facing);
  for (const [spot, text] of answer.tags ?? []) drawTag(view, spot, text);
}

export function drawCursor(view: View, cell: Spot) {
  view.outline(cell, Math.max(1, 8 / view.unit));
  Object.assign(view.context, { strokeStyle: symbols.PAPER, lineWidth: 2 }).stroke();
}

function drawGround(view: View, scene: Scene) {
  view.fill((i) => symbols.terrainFill(scene.terrain[i]));
  drawHills(view, scene);
  if (scene.floors > 1) view.floors.forEach(([x, y], z) => symbols.label(view.context, `Floor ${z}`, [x + 22, y - 9], 13, symbols.PAPER));
  if (!view.detailed) return;
  scene.terrain.forEach((terrain, i) => {
    symbols.terrainMotif(view.context, terrain, priceOf(scene, terrain), view.center(spotOf(scene, i)), view.unit);
  });
}

/** Higher ground is lighter, and says its level where there is room. */
function drawHills(view: View, scene: Scene) {
  const highest = scene.elevation.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
  if (!highest) return;
  const alpha = (level: number) => Math.ceil((130 * Math.abs(level)) / Math.max(highest, 3));
  view.fill((i) => (scene.elevation[i] > 0 ? 0xf0e3b000 : 0) + alpha(scene.elevation[i]));
  if (view.unit < 20) return;
  scene.elevation.forEach((level, i) => {
    const [x, y] = view.center(spotOf(scene, i));
    if (level) symbols.fitted(view.context, String(level), [x - view.unit * 0.25, y - view.unit * 0.25], view.unit * 0.85, symbols.SAND);
  });
}

function drawFacing(view: View, spot: Spot, facing: string) {
  const angle = (["e", "se", "s", "sw", "w", "nw", "n", "ne"].indexOf(facing) * Math.PI) / 4;
  const [[x, y], size] = [view.center(spot), Math.max(view.unit, 18)];
  const tip = symbols.chevron([x + Math.cos(angle) * size * 0.75, y + Math.sin(angle) * size * 0.75], angle, size * 0.3);
  symbols.edgedStroke(view.context, tip, symbols.PAPER, 2.5);
}

/** Words above a cell, kept inside the canvas. */
function drawTag(view: View, spot: Spot, text: string) {
  const { context } = view;
  const [x, y] = view.center(spot);
  const half = 3.7 * text.length + 5;
  const at = [Math.min(Math.max(x, half), context.canvas.clientWidth - half), Math.max(y - Math.max(view.unit, 18) / 2 - 10, 10)] as const;
  context.fillStyle = symbols.INK;
  context.fillRect(at[0] - half, at[1] - 10, 2 * half, 19);
  symbols.label(context, text, at, 13, symbols.PAPER);
}

/** A fence on a joined edge shows at both sides of the map. */
function drawFences(view: View, fences: World["fences"]) {
  const fenced = new Set(fences.map(({ step }) => String(step)));
  for (const { kind, step: [from, to] } of fences) {
    const look = { side: view.side, kind, oneWay: !fenced.has(String([to, from])) };
    symbols.fence(view.context, view.center(from), view.toward(from, to), look);
    if (!view.touching(from, to)) symbols.fence(view.context, view.toward(to, from), view.center(to), look);
  }
}

function drawJourney(view: View, { legs = [], shortcuts = [], stops = [], line }: Partial<Answer>) {
  drawWalk(view, legs.filter(({ kind }) => kind === "walk"));
  const smoothed = shortcuts.map(([from, to]) => `M${view.center(from)}L${view.center(to)}`);
  symbols.edgedStroke(view.context, new Path2D(smoothed.join("")), symbols.PAPER, 2, [6, 6]);
  if (line?.points.length) {
    const pieces = new Path2D(`M${line.points.map((point) => view.pixel(point, line.floor)).join("L")}`);
    symbols.edgedStroke(view.context, pieces, symbols.GOLD, Math.max(view.unit * 0.1, 2));
  }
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
  const [width, height] = sizeOf(settings);
  if (settings.layout !== "square" || width * height === 1) return;
  const place = new Path2D();
  place.rect(...view.pixel([column, row], floor), view.unit * width, view.unit * height);
  symbols.edgedStroke(view.context, place, symbols.GREEN, 2);
}
