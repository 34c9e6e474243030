// Paints the hills as terraces: lighter as they rise, with a rocky edge where a step is a cliff.
import type { Cell } from "../shared/page";
import { at, box, fill, stroke, type Pen } from "../shared/surface";

/** For each level above the plain, the two colours of its chequer. */
const GRASS = [
  ["#c3dc7f", "#cbe289"],
  ["#ebe9a4", "#f1efb0"],
];
/** A quarter turn apart, clockwise from the south. */
const SIDES: Cell[] = [[0, 1], [-1, 0], [0, -1], [1, 0]];

function raised(levels: number[][]): { cell: Cell; level: number }[] {
  return levels.flatMap((row, y) => row.map((level, x) => ({ cell: [x, y] as Cell, level }))).filter(({ level }) => level > 0);
}

/** The ground of the hills, each level over the shadow that it casts. */
export function paintHills(pen: Pen, levels: number[][]): void {
  GRASS.forEach((colours, below) => {
    const cells = raised(levels).filter(({ level }) => level > below).map(({ cell }) => cell);
    const shadow = new Path2D();
    for (const [x, y] of cells) shadow.addPath(box(x + 0.09, y + 0.13, 1, 1));
    fill(pen, shadow, "#1d3a1e40");
    for (const [x, y] of cells) fill(pen, box(x, y, 1, 1), colours[(x + y) % 2]);
  });
}

/** The edges and the marks of height, which go over a range so as to explain it. */
export function drawSlopes(pen: Pen, levels: number[][]): void {
  for (const { cell, level } of raised(levels)) {
    at(pen, cell, () => {
      for (let peak = 0; peak < level; peak++) at(pen, [-0.17 * peak, 0], () => fill(pen, "M.3-.38l.09.15h-.18Z", "#6b4e2a"));
      for (const [dx, dy] of SIDES) {
        const fall = level - (levels[cell[1] + dy]?.[cell[0] + dx] ?? level);
        if (fall === 1) stroke(pen, "M-.5.5H.5", "#7d8f3e", 0.05);
        if (fall > 1) {
          fill(pen, "M-.54.44H.54V.56L.42.62L.3.55L.16.63L.02.55L-.12.62L-.26.55L-.4.63L-.54.56Z", "#8a6239");
          stroke(pen, "M-.5.45H.5", "#54391f", 0.05);
        }
        pen.rotate(Math.PI / 2);
      }
    });
  }
}
