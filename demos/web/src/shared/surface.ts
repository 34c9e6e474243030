// A 2D canvas measured in cells, with (0, 0) at the middle of the top left one, and the few
// shapes that the games draw on it.
import type { Cell } from "./page";

export type Pen = CanvasRenderingContext2D;

export class Surface {
  readonly pen: Pen;
  private readonly backdrop = document.createElement("canvas");
  private backdropKey = "";

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly columns: number,
    readonly rows: number,
  ) {
    this.pen = penOf(canvas);
  }

  /** Starts a frame with the backdrop, which is painted anew only when `key` or the size changes. */
  begin(key: string, paint: (pen: Pen) => void): Pen {
    const { canvas, backdrop, columns, rows } = this;
    const room = (canvas.parentElement ?? canvas).getBoundingClientRect();
    const fit = Math.min(room.width / columns, room.height / rows);
    // Whole device pixels to a cell leave no seams between tiles.
    const scale = Math.max(1, Math.floor(fit * devicePixelRatio));
    const enter = (pen: Pen) => {
      pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
      pen.lineCap = pen.lineJoin = "round";
      return pen;
    };
    if (this.backdropKey !== `${scale} ${devicePixelRatio} ${key}`) {
      this.backdropKey = `${scale} ${devicePixelRatio} ${key}`;
      canvas.width = backdrop.width = columns * scale;
      canvas.height = backdrop.height = rows * scale;
      canvas.style.width = `${canvas.width / devicePixelRatio}px`;
      paint(enter(penOf(backdrop)));
    }
    this.pen.resetTransform();
    this.pen.drawImage(backdrop, 0, 0);
    return enter(this.pen);
  }

  cellAt(event: MouseEvent): Cell | null {
    const box = this.canvas.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) / box.width) * this.columns);
    const y = Math.floor(((event.clientY - box.top) / box.height) * this.rows);
    return x >= 0 && y >= 0 && x < this.columns && y < this.rows ? [x, y] : null;
  }
}

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** As `at`, and enlarged as far as text of that size needs on a small screen. */
export function legibly(pen: Pen, place: Cell, size: number, draw: () => void): void {
  const scale = magnification(pen, size);
  at(pen, place, () => {
    pen.scale(scale, scale);
    draw();
  });
}

/** Draws with the origin moved to a point, and then puts the pen back as it was. */
export function at(pen: Pen, [x, y]: Cell, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

const shapes = new Map<string, Path2D>();

function shape(path: string | Path2D): Path2D {
  if (typeof path !== "string") return path;
  const known = shapes.get(path) ?? new Path2D(path);
  shapes.set(path, known);
  return known;
}

/** A string is SVG path data, and is parsed once: pass a `Path2D` for a shape that changes. */
export function fill(pen: Pen, path: string | Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(shape(path));
}

export function stroke(pen: Pen, path: string | Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(shape(path));
}

export function oval(x: number, y: number, radius: number, height = radius): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, height, 0, 0, 2 * Math.PI);
  return path;
}

/** A rounded rectangle about its middle. */
export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return path;
}

/** The smallest font that is easy to read, in CSS pixels. */
export const LEGIBLE = 11;

/** How many times larger text of that size, in cells, must be drawn to be legible: 1 or more. */
export function magnification(pen: Pen, size: number): number {
  const { a, b } = pen.getTransform();
  return Math.max(1, (LEGIBLE * devicePixelRatio) / (size * Math.hypot(a, b)));
}

/** Centred text, `size` cells high, with an optional outline. */
export function label(
  pen: Pen,
  text: string,
  place: Cell,
  size: number,
  colour: string,
  edge?: string,
): void {
  at(pen, place, () => {
    // Browsers round tiny font sizes, so the text is set large and scaled down.
    pen.scale(size / 32, size / 32);
    pen.font = '700 32px "Outfit Variable", sans-serif';
    pen.textAlign = "center";
    if (edge) {
      pen.strokeStyle = edge;
      pen.lineWidth = 8;
      pen.strokeText(text, 0, 11);
    }
    pen.fillStyle = colour;
    pen.fillText(text, 0, 11);
  });
}
