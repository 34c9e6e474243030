// Draws one frame of the maze: walls, pellets, gates, routes, figures and their cries.
import { sameCell, type Cell } from "../shared/page";
import { at, box, fill, label, legibly, magnification, oval, stroke, type Pen, type Surface } from "../shared/surface";
import { ANGLES, drawFirefly, drawGhost, glow, LOOKS, NIGHT } from "./figures";
import type { Gate, Ghost, View } from "./view";

/** For each level, the walls' rim and their inside. */
const WALLS = [
  ["#7d7bff", "#211d5c"],
  ["#2fc7d8", "#0d3a4f"],
  ["#ff6fb1", "#4a1745"],
];
/** A corridor looks wider than its cell, since the walls are drawn thin. */
const FIGURE = 1.2;
/** The box of a route's scores and its smaller text, in cells, on a large screen. */
const TAG = { width: 1.26, height: 0.96, text: 0.38 };
const STAR = "M0-.46L.13-.16L.45-.14L.2.07L.28.39L0 .21L-.28.39L-.2.07L-.45-.14L-.13-.16Z";

export interface Extras {
  time: number;
  /** The ghosts whose routes are shown. */
  traced: Ghost[];
  prizes: { at: Cell; points: number; time: number }[];
}

export function drawScene(surface: Surface, view: View, { time, traced, prizes }: Extras): void {
  const flash = view.phase === "cleared" && view.pause % 0.8 < 0.4;
  const pen = surface.begin(`${view.level} ${flash}`, (pen) => drawWalls(pen, view, flash));
  const { columns, rows } = surface;
  // Whoever is in a tunnel's mouth shows at both of its ends.
  const place = ([x, y]: Cell, draw: () => void) => {
    const across = (n: number, size: number) => (n < 0 ? n + size : n > size - 1 ? n - size : n);
    const twin: Cell = [across(x, columns), across(y, rows)];
    for (const point of sameCell(twin, [x, y]) ? [twin] : [twin, [x, y] as Cell]) {
      at(pen, point, () => {
        pen.scale(FIGURE, FIGURE);
        draw();
      });
    }
  };

  for (const [x, y] of view.pellets) fill(pen, oval(x, y, 0.1), "#ffe9b8");
  for (const cell of view.powers) {
    at(pen, cell, () => {
      glow(pen, 0.9, "#fff2c0");
      fill(pen, oval(0, 0, 0.2), "#fff");
      stroke(pen, oval(0, 0, 0.33 + 0.04 * Math.sin(time * 6)), "#ffe9b8", 0.06);
    });
  }
  if (view.star) {
    at(pen, view.star, () => {
      glow(pen, 1.1, "#9dff7a");
      pen.rotate(0.3 * Math.sin(time * 4));
      fill(pen, STAR, "#c4ff9c");
    });
  }
  traced.forEach((ghost) => drawRoute(pen, ghost, view.ghosts.indexOf(ghost)));
  drawScores(pen, traced, [view.point, ...view.ghosts.map((ghost) => ghost.point)]);
  view.gates.forEach((gate) => drawGate(pen, gate));

  place(view.point, () => {
    if (view.phase === "lost") return;
    if (view.phase === "caught") {
      const left = Math.min(1, view.pause);
      pen.rotate((1 - left) * 12);
      pen.scale(left, left);
    }
    const bite = Math.abs(Math.cos((view.point[0] + view.point[1]) * Math.PI));
    drawFirefly(pen, view.facing, bite, time);
  });
  for (const ghost of view.ghosts) place(ghost.point, () => drawGhost(pen, ghost, time, view.fright));
  for (const { mood, point } of view.ghosts) if (mood === "stuck") drawCry(pen, point, columns);

  for (const prize of prizes) {
    label(pen, `+${prize.points}`, [prize.at[0], prize.at[1] - (time - prize.time)], 0.7, "#fff", NIGHT);
  }
  const banner =
    view.phase === "ready" ? `Level ${view.level}. Ready!` : view.phase === "cleared" ? "Cleared!" : "";
  if (banner) label(pen, banner, [(columns - 1) / 2, 12], 0.85, "#ffd84a", NIGHT);
}

/** Joins neighbouring wall cells into one thick line, drawn twice to leave a glowing rim. */
function drawWalls(pen: Pen, view: View, flash: boolean): void {
  const rows = view.maze.trim().split(/\r?\n/);
  const wall = (x: number, y: number) => rows[y]?.[x] === "#";
  const [lines, blocks] = [new Path2D(), new Path2D()];
  pen.fillStyle = NIGHT;
  pen.fillRect(-1, -1, rows[0].length + 1, rows.length + 1);
  rows.forEach((row, y) =>
    [...row].forEach((mark, x) => {
      if (mark === "-") stroke(pen, new Path2D(`M${x - 0.7} ${y}h1.4`), "#ffffff66", 0.1);
      if (mark !== "#") return;
      lines.addPath(
        new Path2D(`M${x} ${y}h${wall(x + 1, y) ? 1 : 0.001}M${x} ${y}v${wall(x, y + 1) ? 1 : 0.001}`),
      );
      if (wall(x + 1, y) && wall(x, y + 1) && wall(x + 1, y + 1)) blocks.rect(x, y, 1, 1);
    }),
  );
  const [rim, inside] = WALLS[(view.level - 1) % WALLS.length];
  pen.shadowColor = `${rim}99`;
  pen.shadowBlur = pen.getTransform().a * 0.35;
  stroke(pen, lines, flash ? "#fff" : rim, 0.58);
  pen.shadowBlur = 0;
  stroke(pen, lines, inside, 0.44);
  fill(pen, blocks, inside);
}

function drawGate(pen: Pen, gate: Gate): void {
  at(pen, gate.at, () => {
    pen.rotate(ANGLES[gate.side]);
    pen.translate(0.5, 0);
    pen.globalAlpha = gate.left < 1.2 && gate.left % 0.4 < 0.2 ? 0.4 : 1;
    glow(pen, 1, "#8dffb0");
    fill(pen, box(0, 0, 0.26, 1.4, 0.06), "#8dffb0");
    stroke(pen, "M-.1-.3L.1-.42M-.1.06L.1-.06M-.1.42L.1.3", NIGHT, 0.11);
    for (const y of [-0.7, 0.7]) fill(pen, oval(0, y, 0.2), "#fff");
  });
}

/** Each ghost keeps to its own lane, so that shared stretches stay apart. */
function drawRoute(pen: Pen, { role, route }: Ghost, lane: number): void {
  const line = new Path2D();
  route.forEach(({ at: [x, y] }, index) => {
    const [lastX, lastY] = route[index - 1]?.at ?? [NaN, NaN];
    if (Math.abs(x - lastX) + Math.abs(y - lastY) === 1) line.lineTo(x, y);
    else line.moveTo(x, y);
  });
  const { colour, dash } = LOOKS[role];
  const shift = (lane - 1.5) * 0.17;
  at(pen, [shift, shift], () => {
    pen.setLineDash(dash);
    stroke(pen, line, colour, 0.11);
  });
  const aim = route.at(-1);
  if (aim) stroke(pen, oval(...aim.at, 0.56 + lane * 0.07), colour, 0.05);
}

/** Tags as many cells as leaves each tag legible and clear of the rest. The ghosts take turns. */
function drawScores(pen: Pen, ghosts: Ghost[], figures: Cell[]): void {
  const scale = magnification(pen, TAG.text);
  const [width, height] = [TAG.width * scale, TAG.height * scale];
  const tags = ghosts.flatMap(({ role, route }) => route.slice(1, -1).map((step, index) => ({ ...step, role, index })));
  const placed: Cell[] = [];
  for (const { at: cell, g, h, f, role } of tags.sort((a, b) => a.index - b.index)) {
    const overlaps = ([x, y]: Cell, across: number, down: number) =>
      Math.abs(x - cell[0]) < across && Math.abs(y - cell[1]) < down;
    // Keeping to one colour of the chequerboard stops the tags from hopping at each step.
    if ((cell[0] + cell[1]) % 2 || placed.some((other) => overlaps(other, width, height))) continue;
    if (figures.some((point) => overlaps(point, width / 2 + 0.3, height / 2 + 0.4))) continue;
    placed.push(cell);
    legibly(pen, cell, TAG.text, () => {
      const tag = box(0, 0, TAG.width, TAG.height, 0.2);
      fill(pen, tag, NIGHT);
      stroke(pen, tag, LOOKS[role].colour, 0.05);
      label(pen, String(f), [0, -0.18], 0.5, LOOKS[role].colour);
      label(pen, `${g}+${h}`, [0, 0.24], TAG.text, "#fff");
    });
  }
}

function drawCry(pen: Pen, [x, y]: Cell, columns: number): void {
  const side = y < 2 ? 1 : -1;
  const margin = 1.7 * magnification(pen, 0.58) - 0.5;
  fill(pen, new Path2D(`M${x} ${y + 0.8 * side}l-.2 ${0.35 * side}h.4z`), "#fff");
  legibly(pen, [Math.min(Math.max(x, margin), columns - 1 - margin), y + 1.5 * side], 0.58, () => {
    fill(pen, box(0, 0, 3.2, 0.9, 0.45), "#fff");
    label(pen, "OH NOOO", [0, 0], 0.58, NIGHT);
  });
}
