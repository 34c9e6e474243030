// Paints the battlefield's ground. Each kind has a shape of its own, not only a colour.
import type { Cell } from "../shared/page";
import { at, box, fill, oval, stroke, type Pen } from "../shared/surface";
import { paintHills } from "./hills";
import type { Ground, View } from "./view";

const SHADE = "#1d3a1e38";

/** A steady number from 0 to 1 for a cell, so that no two tufts or woods are alike. */
function scatter([x, y]: Cell, salt: number): number {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5) % 1;
}

export function paintLand(pen: Pen, { ground, levels }: View): void {
  const cells = ground.flatMap((row, y) => row.map((kind, x) => ({ kind, cell: [x, y] as Cell })));
  for (const { cell } of cells)
    fill(pen, box(...cell, 1, 1), (cell[0] + cell[1]) % 2 ? "#9ccb6b" : "#a6d275");
  paintRiver(pen, ground);
  paintHills(pen, levels);
  for (const { kind, cell } of cells) {
    stroke(pen, box(...cell, 1, 1), "#1d3a1e14", 0.02);
    at(pen, cell, () => PAINTERS[kind](pen, cell));
  }
}

/** One thick line through the wet cells, and on past the edges of the map. */
function paintRiver(pen: Pen, ground: Ground[][]): void {
  const last = ground[0].length - 1;
  const wet = (x: number, y: number) =>
    ["water", "bridge"].includes(ground[y]?.[Math.min(Math.max(x, 0), last)]);
  const course = new Path2D();
  ground.forEach((_, y) => {
    for (let x = -1; x <= last; x++) {
      if (wet(x, y) && wet(x + 1, y)) course.addPath(new Path2D(`M${x} ${y}h1`));
      if (wet(x, y) && wet(x, y + 1)) course.addPath(new Path2D(`M${x} ${y}v1`));
    }
  });
  stroke(pen, course, "#e3d9a0", 1.06);
  stroke(pen, course, "#8fd4ec", 0.9);
  stroke(pen, course, "#4aa8dc", 0.74);
}

function paintTree(pen: Pen, place: Cell, size: number): void {
  at(pen, place, () => {
    pen.scale(size, size);
    fill(pen, oval(0.05, 0.26, 0.22, 0.07), SHADE);
    fill(pen, box(0, 0.2, 0.07, 0.14), "#6b4226");
    fill(pen, "M0-.34L.14-.1H.09L.22.16H-.22L-.09-.1H-.14Z", "#2f8552");
    fill(pen, "M0-.34L.14-.1H.09L.22.16H0Z", "#1f6543");
  });
}

const PAINTERS: Record<Ground, (pen: Pen, cell: Cell) => void> = {
  plain(pen, cell) {
    pen.translate(scatter(cell, 1) * 0.6 - 0.3, scatter(cell, 2) * 0.6 - 0.3);
    const roll = scatter(cell, 3);
    if (roll < 0.45) stroke(pen, "M-.05.04L-.08-.03M0 .04V-.06M.05.04L.08-.03", "#7fb356", 0.025);
    else if (roll < 0.58) for (const x of [-0.05, 0.05]) fill(pen, oval(x, x * 0.6, 0.024), "#fffbe0");
  },
  forest(pen, cell) {
    fill(pen, box(0, 0, 0.96, 0.96, 0.22), "#74b05c");
    const places: Cell[] = [
      [-0.22, -0.14],
      [0.22, -0.12],
      [0, 0.14],
    ];
    places.forEach((place, index) => paintTree(pen, place, 0.88 + 0.24 * scatter(cell, index)));
  },
  mountain(pen, cell) {
    fill(pen, box(0, 0, 0.96, 0.96, 0.22), "#b3b582");
    pen.scale(1, 0.92 + 0.16 * scatter(cell, 1));
    fill(pen, oval(0.02, 0.36, 0.46, 0.08), SHADE);
    fill(pen, "M-.02.36L.24-.14L.47.36Z", "#7d7268");
    fill(pen, "M-.46.37L-.08-.43L.32.37Z", "#a39585");
    fill(pen, "M-.08-.43L.32.37H.02L-.1.08L-.03-.12Z", "#6e635c");
    fill(pen, "M-.08-.43L.06-.15L-.03-.2L-.1-.1L-.15-.19L-.22-.14Z", "#fff");
  },
  water(pen, cell) {
    pen.translate(scatter(cell, 1) * 0.16 - 0.08, 0);
    stroke(pen, "M-.24-.1q.06-.07.12 0t.12 0M-.02.14q.06-.07.12 0t.12 0", "#cdeefb", 0.03);
  },
  wall(pen) {
    fill(pen, box(0.03, 0.1, 0.98, 0.84, 0.06), SHADE);
    const keep = "M-.46.44V-.44H-.26V-.3H-.1V-.44H.1V-.3H.26V-.44H.46V.44Z";
    fill(pen, keep, "#7b8296");
    fill(pen, box(0, 0.33, 0.92, 0.22), "#687085");
    const joints =
      "M-.46-.2H.46M-.46.01H.46M-.46.22H.46M-.16-.2V.01M.16-.2V.01M-.3.01V.22M0 .01V.22M.3.01V.22M-.16.22V.44M.16.22V.44";
    stroke(pen, joints, "#4d5468", 0.022);
    stroke(pen, keep, "#3c4254", 0.035);
  },
  bridge(pen) {
    fill(pen, box(0.05, 0.02, 0.8, 0.92), SHADE);
    fill(pen, box(0, 0, 0.72, 1.08, 0.03), "#cf9d5f");
    stroke(pen, "M-.34-.36H.34M-.34-.18H.34M-.34 0H.34M-.34.18H.34M-.34.36H.34", "#a5753f", 0.022);
    stroke(pen, "M-.36-.5V.5M.36-.5V.5", "#744a26", 0.07);
  },
};
