// The small drawings on cells and tool buttons. Each thing has a shape as well as a colour.
import type { Point } from "gridway";
import { short } from "./answer";
import { isTile, STAIRS, type Fences } from "./scene";

type Context = CanvasRenderingContext2D;

export const INK = "#0b101e";
export const GOLD = "#ffcf4a";
export const PAPER = "#eef2ff";
export const RED = "#ff7b7b";
export const BLUE = "#6fd6ff";
export const VIOLET = "#d7a6ff";
export const SAND = "#f0e3b0";
export const GREEN = "#7be8a4";
export const TIMBER = "#ffab6b";

/** A fill as 0xRRGGBBAA, and a motif in a box from -10 to 10, for each named terrain. */
const LOOKS: { fill: number; ink?: string; motif?: string }[] = [
  { fill: 0x2b3757ff },
  { fill: 0x6b6249ff, ink: "#a39670", motif: "M-6-3h3M2-5h3M-1 1h3M-6 5h3M4 5h2" },
  { fill: 0x1f523fff, ink: "#4fa877", motif: "M0-6L5 3H-5ZM0 3V6.5" },
  { fill: 0x4b4a2cff, ink: "#949550", motif: "M-6 5H6M0 5V-4M-2 5L-4-1M2 5L4-1" },
  { fill: 0x17467fff, ink: "#4f93dd", motif: "M-6-2q3-3 6 0t6 0M-6 3q3-3 6 0t6 0" },
  { fill: 0x929cb8ff, ink: "#687394", motif: "M-7-2.5H7M-7 2.5H7M0-2.5V2.5M-3.5-7V-2.5M3.5 2.5V7" },
];
LOOKS[STAIRS] = { fill: 0x6a4f94ff, ink: "#eadcff", motif: "M-7 6h4.5v-4h4.5v-4h4.5v-4" };
const MOTIFS = LOOKS.map(({ motif }) => new Path2D(motif));
const TILE_FILLS = [0x5a3f66ff, 0x6d4545ff, 0x2f5f69ff, 0x70532fff, 0x45477fff];

export function terrainFill(terrain: number): number {
  return LOOKS[terrain]?.fill ?? TILE_FILLS[terrain % TILE_FILLS.length];
}

/** A named terrain's motif, or the price of one that came from a file. */
export function terrainMotif(context: Context, terrain: number, price: string, [x, y]: Point, size: number) {
  if (isTile(terrain)) return fitted(context, Number(price) ? short(Number(price)) : price, [x, y], size, "#eef2ff99");
  const { ink } = LOOKS[terrain];
  if (!ink) return;
  context.save();
  context.translate(x, y);
  context.scale(size / 22, size / 22);
  context.lineWidth = 1.3;
  context.strokeStyle = ink;
  context.stroke(MOTIFS[terrain]);
  context.restore();
}

const DISC = "M-8.5 0a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0";
const TOKENS = {
  start: { letter: "S", color: GREEN, shape: DISC },
  starts: { letter: "s", color: GREEN, shape: DISC },
  goal: { letter: "G", color: GOLD, shape: "M0-10.5L10.5 0L0 10.5L-10.5 0Z" },
  allies: { letter: "A", color: BLUE, shape: "M-7-8H7V2Q7 7 0 9.5Q-7 7-7 2Z" },
  enemies: { letter: "E", color: RED, shape: "M-8-9L-3-6H3L8-9V4L0 9.5L-8 4Z" },
  dangers: { letter: "!", color: TIMBER, shape: "M0-9.5L9 7H-9Z" },
  stop: { letter: "", color: PAPER, shape: "M-7-7H7V7H-7Z" },
};
export type Token = keyof typeof TOKENS;

export function token(context: Context, kind: Token, [x, y]: Point, size: number, letter = TOKENS[kind].letter) {
  const shape = new Path2D(TOKENS[kind].shape);
  context.save();
  context.translate(x, y);
  context.scale(size / 21, size / 21);
  Object.assign(context, { fillStyle: TOKENS[kind].color, strokeStyle: INK, lineWidth: 2.5 });
  context.stroke(shape);
  context.fill(shape);
  label(context, letter, [0, 0.6], letter.length > 2 ? 7 : 11, INK);
  context.restore();
}

export function label(context: Context, text: string, at: Point, size: number, color: string) {
  context.font = `600 ${size}px "Outfit Variable", system-ui, sans-serif`;
  context.fillStyle = color;
  context.fillText(text, ...at);
}

/** A label as large as fits a cell of that many pixels. */
export function fitted(context: Context, text: string, at: Point, cell: number, color: string) {
  label(context, text, at, cell * Math.min(0.4, 1.5 / text.length), color);
}

/** Strokes a path over a dark edge, so that it shows on any terrain. */
export function edgedStroke(context: Context, path: Path2D, color: string, width: number, dash: number[] = []) {
  context.setLineDash(dash);
  Object.assign(context, { strokeStyle: INK, lineWidth: width + 2.5 }).stroke(path);
  Object.assign(context, { strokeStyle: color, lineWidth: width }).stroke(path);
  context.setLineDash([]);
}

/** A chevron whose tip is at a point. */
export function chevron([x, y]: Point, angle: number, size: number): Path2D {
  const path = new Path2D();
  path.moveTo(x - size * Math.cos(angle - 0.6), y - size * Math.sin(angle - 0.6));
  path.lineTo(x, y);
  path.lineTo(x - size * Math.cos(angle + 0.6), y - size * Math.sin(angle + 0.6));
  return path;
}

interface FenceLook {
  /** Its length, in pixels. */
  side: number;
  kind: Fences;
  oneWay: boolean;
}

/** The side between two centres. A hurdle is dotted, a window doubled, and a one-way fence has a chevron in the direction that stays open. */
export function fence(context: Context, [ax, ay]: Point, [bx, by]: Point, { side, kind, oneWay }: FenceLook) {
  const open = Math.atan2(ay - by, ax - bx);
  const [x, y, dx, dy] = [(ax + bx) / 2, (ay + by) / 2, Math.cos(open) * side, Math.sin(open) * side];
  const path = new Path2D(`M${x - dy / 2} ${y + dx / 2}l${dy} ${-dx}`);
  if (oneWay) path.addPath(chevron([x + dx * 0.3, y + dy * 0.3], open, side * 0.3));
  const width = Math.max(side * 0.11, 1.5);
  edgedStroke(context, path, kind === "windows" ? BLUE : TIMBER, width, kind === "hurdles" ? [0, side / 3.01] : []);
  if (kind === "windows") Object.assign(context, { strokeStyle: INK, lineWidth: width / 3 }).stroke(path);
}

/** A dashed arc from a ring to an arrowhead. */
export function link(context: Context, [ax, ay]: Point, [bx, by]: Point, size: number, color = VIOLET) {
  const [mx, my] = [(ax + bx) / 2 - (by - ay) * 0.15, (ay + by) / 2 + (bx - ax) * 0.15];
  const width = Math.max(size * 0.07, 1.5);
  edgedStroke(context, new Path2D(`M${ax} ${ay}Q${mx} ${my} ${bx} ${by}`), color, width, [width * 2, width * 3.5]);
  const ends = chevron([bx, by], Math.atan2(by - my, bx - mx), size * 0.35);
  ends.moveTo(ax + size * 0.22, ay);
  ends.arc(ax, ay, size * 0.22, 0, 2 * Math.PI);
  edgedStroke(context, ends, color, width);
}
