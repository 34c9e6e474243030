// The workers and their loads. Thousands are drawn a frame, so each look is painted once, as a sprite.
import { at, fill, label, oval, penOf, stroke, type Pen } from "../shared/surface";
import type { Figure } from "./view";

export const INK = "#141a2e";
/** A sprite's side, in cells. */
const SPRITE = 1.5;

/** A log, a block and a gem. */
const GOODS = [
  { shape: "M-.36-.17H.36a.17.17 0 0 1 0 .34H-.36a.17.17 0 0 1 0-.34Z", colour: "#c9772b", lines: "M.26-.15V.15" },
  { shape: "M-.3-.27H.3V.27H-.3Z", colour: "#e6eaf2", lines: "M-.3-.08H.3" },
  { shape: "M0-.44L.34-.06L0 .42L-.34-.06Z", colour: "#f08cff", lines: "M-.34-.06H.34" },
];

/** One good, by its place in the stock, about the origin. */
export function drawGood(pen: Pen, good: number): void {
  const { shape, colour, lines } = GOODS[good];
  stroke(pen, shape, INK, 0.12);
  fill(pen, shape, colour);
  stroke(pen, lines, "#141a2e55", 0.06);
}

function drawWorker(pen: Pen, { load, selected, stuck }: Figure): void {
  if (selected) {
    fill(pen, oval(0, 0.05, 0.68), INK);
    fill(pen, oval(0, 0.05, 0.6), "#ffd24a");
  }
  const body = "M-.38.42V.2a.38.34 0 0 1 .76 0V.42Z";
  stroke(pen, body, INK, 0.12);
  fill(pen, body, stuck ? "#e23b4e" : "#2f6fe8");
  fill(pen, oval(0, -0.16, 0.28), INK);
  fill(pen, oval(0, -0.16, 0.22), "#ffdcb5");
  if (stuck) return label(pen, "?", [0.36, -0.3], 0.75, "#fff", INK);
  if (!load) return;
  at(pen, [0, -0.3], () => {
    pen.scale(0.95, 0.95);
    drawGood(pen, load - 1);
  });
}

export class Sprites {
  private painted: HTMLCanvasElement[] = [];
  private scale = 0;

  /** The worker's picture, for a screen with that many of its own pixels to a cell. */
  of(figure: Figure, scale: number): HTMLCanvasElement {
    if (scale !== this.scale) [this.painted, this.scale] = [[], scale];
    const look = 4 * figure.load + 2 * Number(figure.selected) + Number(figure.stuck);
    return (this.painted[look] ??= paintSprite(SPRITE * scale, scale, (pen) => drawWorker(pen, figure)));
  }
}

/** Paints about the middle of a square canvas, `scale` pixels to a unit. */
export function paintSprite(side: number, scale: number, paint: (pen: Pen) => void, canvas = document.createElement("canvas")) {
  canvas.width = canvas.height = Math.ceil(side);
  const pen = penOf(canvas);
  pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  pen.lineCap = pen.lineJoin = "round";
  paint(pen);
  return canvas;
}
