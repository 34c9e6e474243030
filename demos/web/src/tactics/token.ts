// Draws a unit about the origin, as a playing piece: round for blue and a diamond for red, with
// its class's emblem.
import { at, box, fill, label, legibly, oval, stroke, type Pen } from "../shared/surface";
import type { Class, Side, Unit } from "./view";

export const INK = "#141a2e";

const SIDES: Record<Side, { face: string; edge: string; outline: string }> = {
  blue: { face: "#2f6fe8", edge: "#173a8c", outline: "M.37 0A.37.37 0 1 1-.37 0A.37.37 0 1 1 .37 0Z" },
  red: {
    face: "#d93442",
    edge: "#7d1624",
    outline: "M.09-.4L.4-.09Q.47 0 .4.09L.09.4Q0 .47-.09.4L-.4.09Q-.47 0-.4-.09L-.09-.4Q0-.47.09-.4Z",
  },
};

/** On a square from -10 to 10: a white shape, white lines, and details in the piece's colour. */
const EMBLEMS: Record<Class, { shape: string; lines?: string; details?: string }> = {
  soldier: { shape: "M0-9.5Q4-7 8-7Q9 5 0 10Q-9 5-8-7Q-4-7 0-9.5Z", details: "M0-5V6M-3.2 2.2H3.2" },
  knight: {
    shape: "M-5 9Q-5 4-.5.5L-3.5.5L-6.5 3L-9 .5L-5-5.5L-3.5-6.5L-3.5-10L-.5-7.5Q9-6 7 9Z",
    details: "M-3.4-3.4h.1M2-4Q4.6-1.5 4.2 4",
  },
  archer: { shape: "M10 0L5.5-3V3Z", lines: "M-3-9Q9 0-3 9M-3-9L-5.5 0L-3 9M-8.5 0H6" },
  ranger: {
    shape: "M8-8.5Q10 6-3 6.5Q-6 6-6.5 3Q-7-8 8-8.5Z",
    lines: "M-8 8.5L-4 4",
    details: "M-3 3L4-4.5M-.5.3H3M-.5.3V-3",
  },
  griffin: {
    shape: "M-8 8Q-11-3-1-6Q5-7.5 9.5-9.5Q9.5-4.5 4-2.5L8-2.5Q6 2 1 2.2L4 3.2Q1 6.5-4 5.5Z",
    details: "M-5 2.5Q-4.5-1.5 0-2.5",
  },
};

export function drawToken(pen: Pen, unit: Unit, spent = false): void {
  const side = SIDES[unit.side];
  const [face, edge] = spent ? ["#7d89a6", "#4a5470"] : [side.face, side.edge];
  fill(pen, oval(0.02, 0.2, 0.4, 0.26), "#0003");
  at(pen, [0, 0.04], () => {
    stroke(pen, side.outline, edge, 0.05);
    fill(pen, side.outline, edge);
  });
  at(pen, [0, -0.05], () => {
    fill(pen, side.outline, face);
    stroke(pen, side.outline, "#fff", 0.04);
    pen.scale(0.025, 0.025);
    const { shape, lines = "", details = "" } = EMBLEMS[unit.class];
    fill(pen, shape, "#fff");
    stroke(pen, lines, "#fff", 1.7);
    stroke(pen, details, face, 1.6);
  });
}

/** The health bar and its number. `loss` is the part that a forecast blow would take. */
export function drawHealth(pen: Pen, { health, stats }: Unit, loss: number): void {
  fill(pen, box(0, 0.4, 0.88, 0.13, 0.06), INK);
  for (const [points, colour] of [
    [health, "#ff8f5a"],
    [health - loss, "#8ff07a"],
  ] as const) {
    const width = (0.56 * points) / stats.health;
    fill(pen, box(-0.41 + width / 2, 0.4, width, 0.07, 0.03), colour);
  }
  legibly(pen, [0.49, 0.5], 0.25, () => {
    fill(pen, box(-0.17, -0.14, 0.35, 0.27, 0.1), INK);
    label(pen, String(health), [-0.17, -0.14], 0.25, "#fff");
  });
}
