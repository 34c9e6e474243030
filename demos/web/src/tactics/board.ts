// Draws one frame of the battle: the zones, the previewed path, the units and their blows.
import { sameCell, type Cell } from "../shared/page";
import { at, box, fill, label, legibly, oval, stroke, type Pen } from "../shared/surface";
import { drawSlopes } from "./hills";
import type { Playback } from "./playback";
import { drawHealth, drawToken, INK } from "./token";
import type { Ground, Options, Preview, View } from "./view";

const GOLD = "#ffd24a";

export interface Marks {
  selected: number | null;
  options: Options | null;
  preview: Preview | null;
  hovered: Cell | null;
  danger: Cell[];
  /** The units that have nothing left to do this turn. */
  spent: boolean[];
}

export function drawBoard(
  pen: Pen,
  { ground, levels }: View,
  playback: Playback,
  marks: Marks,
  time: number,
): void {
  const { selected, options, preview, hovered } = marks;
  if (options && selected !== null)
    drawOptions(pen, options, playback.units[selected].side === "blue", ground);
  drawSlopes(pen, levels);
  drawDanger(pen, marks.danger);
  if (hovered) stroke(pen, box(...hovered, 0.94, 0.94, 0.12), "#fff", 0.06);
  if (preview) drawPath(pen, preview);

  playback.units.forEach((unit, id) => {
    const struck = sameCell(unit.at, playback.blow?.at) ? playback.blow : null;
    if (unit.health === 0 && !struck) return;
    at(pen, unit.at, () => {
      if (struck) pen.translate(0.07 * (1 - struck.age) * Math.sin(struck.age * 30), 0);
      if (struck && unit.health === 0) pen.globalAlpha = 1 - struck.age;
      if (id === selected) stroke(pen, box(0, 0, 0.94, 0.94, 0.12), GOLD, 0.08);
      at(pen, [0, id === selected ? -0.04 - 0.03 * Math.sin(time * 6) : 0], () =>
        drawToken(pen, unit, marks.spent[id]),
      );
      const forecast = preview?.forecast;
      const loss = id === forecast?.target ? forecast.damage : id === selected ? forecast?.counter : 0;
      drawHealth(pen, unit, loss ?? 0);
      if (options?.targets.includes(id)) drawSights(pen, time);
      if (marks.spent[id]) legibly(pen, [0.28, -0.34], 0.26, () => label(pen, "zZ", [0, 0], 0.26, "#fff", INK));
      if (loss === unit.health) drawDoom(pen);
    });
  });
  if (preview) drawStops(pen, preview, playback);
  drawBlows(pen, playback);
}

/** Hatches the cells, and draws a line round the whole. */
function drawDanger(pen: Pen, cells: Cell[]): void {
  const inside = new Set(cells.map(String));
  const sides: [dx: number, dy: number, edge: string][] = [
    [0, -1, "M-.5-.5h1"],
    [0, 1, "M-.5.5h1"],
    [-1, 0, "M-.5-.5v1"],
    [1, 0, "M.5-.5v1"],
  ];
  for (const [x, y] of cells) {
    at(pen, [x, y], () => {
      fill(pen, box(0, 0, 1, 1), "#8a1a7a22");
      stroke(pen, "M-.5 0L0-.5M-.5.5L.5-.5M0 .5L.5 0", "#8a1a7a66", 0.03);
      for (const [dx, dy, edge] of sides)
        if (!inside.has(`${x + dx},${y + dy}`)) stroke(pen, edge, "#8a1a7a", 0.07);
    });
  }
}

function drawOptions(pen: Pen, { range, threat }: Options, own: boolean, ground: Ground[][]): void {
  // Thinner over rough ground, which must stay easy to read.
  const tint = (colour: string, [x, y]: Cell) => colour + (ground[y][x] === "plain" ? "a0" : "48");
  for (const cell of threat) {
    if (range.some(([inside]) => sameCell(cell, inside))) continue;
    at(pen, cell, () => {
      fill(pen, box(0, 0, 0.92, 0.92, 0.12), tint("#ff8a9a", cell));
      stroke(pen, "M-.09-.09L.09.09M.09-.09L-.09.09", "#fff", 0.11);
      stroke(pen, "M-.09-.09L.09.09M.09-.09L-.09.09", "#b3202c", 0.06);
    });
  }
  for (const [[x, y], cost] of range) {
    const tile = box(x, y, 0.9, 0.9, 0.12);
    fill(pen, tile, tint(own ? "#6fb0ff" : "#ffb84d", [x, y]));
    stroke(pen, tile, "#ffffffd0", 0.035);
    if (cost > 0) legibly(pen, [x - 0.28, y - 0.27], 0.23, () => label(pen, String(cost), [0, 0], 0.23, "#fff", INK));
  }
}

/** Solid for this turn's move, dotted for the turns after it. */
function drawPath(pen: Pen, { cells, stops }: Preview): void {
  const split = cells.findIndex((cell) => sameCell(cell, stops[0]));
  const line = (part: Cell[]) => new Path2D(`M${part.join("L")}`);
  for (const [part, dash] of [
    [cells.slice(split), [0.01, 0.24]],
    [cells.slice(0, split + 1), []],
  ] as [Cell[], number[]][]) {
    pen.setLineDash(dash);
    stroke(pen, line(part), INK, 0.2);
    stroke(pen, line(part), GOLD, 0.13);
  }
}

/** A numbered marker where each turn ends, and a tag with the cost or the forecast. */
function drawStops(pen: Pen, { cells, stops, cost, forecast }: Preview, { units }: Playback): void {
  if (cells.length > 1) {
    stops.forEach((stop, turn) => {
      const marker = oval(...stop, stops.length > 1 ? 0.24 : 0.15);
      fill(pen, marker, GOLD);
      stroke(pen, marker, INK, 0.045);
      if (stops.length > 1) legibly(pen, stop, 0.34, () => label(pen, String(turn + 1), [0, 0], 0.34, INK));
    });
  } else if (!forecast) {
    return;
  }
  const [x, y] = forecast ? units[forecast.target].at : cells[cells.length - 1];
  const place: Cell = [x, y + (y === 0 ? 1 : -1) * (forecast ? 0.6 : 0.44)];
  const [text, width, size] = forecast ? [`−${forecast.damage}`, 0.7, 0.32] : [`cost ${cost}`, 1, 0.26];
  legibly(pen, place, size, () => {
    fill(pen, box(0, 0, width, 0.36, 0.14), INK);
    label(pen, text, [0, 0], size, forecast ? GOLD : "#fff");
  });
}

/** A skull on a unit that the previewed attack would fell. */
function drawDoom(pen: Pen): void {
  const skull = "M-.44-.28a.15.15 0 1 1 .24 0v.09h-.24Z";
  stroke(pen, skull, INK, 0.07);
  fill(pen, skull, "#fff");
  for (const x of [-0.38, -0.26]) fill(pen, oval(x, -0.36, 0.04), INK);
}

function drawSights(pen: Pen, time: number): void {
  const corners = "M-.46-.24V-.46H-.24M.24-.46H.46V-.24M.46.1V.2M-.46.1V.2";
  at(pen, [0, 0], () => {
    pen.scale(1 + 0.04 * Math.sin(time * 6), 1 + 0.04 * Math.sin(time * 6));
    stroke(pen, corners, INK, 0.12);
    stroke(pen, corners, GOLD, 0.07);
  });
}

function drawBlows(pen: Pen, { arrow, blow }: Playback): void {
  if (arrow) {
    at(pen, arrow.at, () => {
      pen.rotate(arrow.angle);
      stroke(pen, "M-.3 0H.3M.16-.1L.3 0L.16.1", INK, 0.07);
    });
  }
  if (blow) label(pen, `−${blow.damage}`, [blow.at[0], blow.at[1] - 0.3 * blow.age], 0.56, GOLD, INK);
}
