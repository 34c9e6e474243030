// Fits the map's floors into the canvas side by side, and converts between cells and its pixels.
import { Grid, type Layout, type Point } from "gridway";
import { spotOf, type Scene, type Spot } from "./scene";
import { originOf, type Settings } from "./settings";

/** Below this many pixels a cell, the map is drawn as a bitmap with no symbols. */
const DETAILED = 9;
const MARGIN = 10;
/** The pixels above each of several floors, for its name, and between them. */
const GUTTER = 20;

/** One floor of the right layout with no rules, so that a scene which the engine refuses is still drawn. */
let blank: Grid | undefined;

/** The bounding box of a regular cell whose centre is one unit from its neighbours'. */
export function cellShape(layout: string): Point {
  const long = 2 / Math.sqrt(3);
  if (layout === "square") return [1, 1];
  if (layout.startsWith("staggered")) return [Math.SQRT2, Math.SQRT2];
  return layout.endsWith("-r") ? [1, long] : [long, 1];
}

/** The layout as seen from the top left cell: an odd origin swaps the rows that are shifted. */
function localLayout(settings: Settings): Layout {
  const odd = originOf(settings)[settings.layout.endsWith("-r") ? 1 : 0] % 2 !== 0;
  return settings.layout.replace(/odd|even/, (parity) => (odd === (parity === "odd") ? "even" : "odd")) as Layout;
}

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The arrangement of floors, each of that extent in units, that makes them largest. */
function tile(box: DOMRect, floors: number, [across, down]: number[]): { unit: number; corners: Point[] } {
  const gutter = floors > 1 ? GUTTER : 0;
  const tilings = Array.from({ length: floors }, (_, fewer) => {
    const [columns, rows] = [floors - fewer, Math.ceil(floors / (floors - fewer))];
    const room = [(box.width - 2 * MARGIN + gutter) / columns - gutter, (box.height - 2 * MARGIN) / rows - gutter];
    return { columns, rows, unit: Math.max(Math.min(room[0] / across, room[1] / down, 64), 0.01) };
  });
  const { columns, rows, unit } = tilings.reduce((best, next) => (next.unit > best.unit ? next : best));
  const [wide, high] = [across * unit + gutter, down * unit + gutter];
  const [left, top] = [(box.width - columns * wide + gutter) / 2, (box.height - rows * high) / 2 + gutter];
  return { unit, corners: tilings.map((_, z) => [left + (z % columns) * wide, top + Math.floor(z / columns) * high]) };
}

export class View {
  readonly context: CanvasRenderingContext2D;
  /** Pixels from a cell's centre to its neighbour's. */
  readonly unit: number;
  readonly detailed: boolean;
  /** The pixel at each floor's top left. */
  readonly floors: Point[];
  readonly #scene: Scene;
  readonly #grid: Grid;
  readonly #shape: Point;
  readonly #extent: Point;
  readonly #corners: Point[];
  /** How far away, in pixels, each copy of the map lies that its joined edges lead to. The first is itself. */
  readonly #copies: Point[];

  /** Clears the canvas and sizes it to its place on the page. */
  constructor(canvas: HTMLCanvasElement, scene: Scene) {
    const { width, height, floors, settings } = (this.#scene = scene);
    const layout = localLayout(settings);
    if (blank?.width !== width || blank.height !== height || blank.layout !== layout) {
      blank?.free();
      blank = Grid.fromTerrain(new Uint8Array(width * height), width, { layout });
    }
    const grid = (this.#grid = blank);
    const shape = (this.#shape = cellShape(layout));
    const farthest = [1, 2].flatMap((i) => [1, 2].map((j) => grid.center([Math.max(width - i, 0), Math.max(height - j, 0)], shape)));
    const [across, down] = [0, 1].map((axis) => Math.max(...farthest.map((point) => point[axis])) + shape[axis] / 2);
    const box = canvas.getBoundingClientRect();
    const { unit, corners } = tile(box, floors, [across, down]);
    [this.unit, this.floors, this.detailed] = [unit, corners, unit >= DETAILED];
    this.#extent = [across * unit, down * unit];

    const [cx, cy] = grid.center([0, 0], shape);
    this.#corners = grid.polygon([0, 0], shape).map(([x, y]) => [(x - cx) * unit, (y - cy) * unit]);
    const pitch = (shifted: string) => (layout.endsWith(shifted) ? Math.sqrt(3) / 2 : 1) * unit;
    const shifts = (axis: string, span: number) => ([axis, "both"].includes(settings.wrap) ? [0, -span, span] : [0]);
    this.#copies = shifts("x", width * pitch("-q")).flatMap((x) => shifts("y", height * pitch("-r")).map((y): Point => [x, y]));
    this.context = sizedContext(canvas, box.width, box.height);
  }

  /** The pixel of a point of world space, on a floor. */
  pixel([x, y]: Point, floor: number): Point {
    return [this.floors[floor][0] + x * this.unit, this.floors[floor][1] + y * this.unit];
  }

  center([x, y, z]: Spot): Point {
    return this.pixel(this.#grid.center([x, y], this.#shape), z);
  }

  /** The centre of `to` as seen from `from`: off the map, where the way is shorter across joined edges. */
  toward(from: Spot, to: Spot): Point {
    const [here, [x, y]] = [this.center(from), this.center(to)];
    const images = this.#copies.map(([dx, dy]): Point => [x + dx, y + dy]);
    return images.reduce((best, next) => (distance(here, next) < distance(here, best) - 1e-6 ? next : best));
  }

  /** Whether two cells are neighbours on the map as it is drawn. */
  touching(a: Spot, b: Spot): boolean {
    return a[2] === b[2] && distance(this.center(a), this.center(b)) < this.unit * 1.5;
  }

  cellAt(pixel: Point): Spot | null {
    return this.floors.map((_, z) => this.#cellOn(z, pixel)).find(Boolean) ?? null;
  }

  #cellOn(z: number, [x, y]: Point): Spot | null {
    const cell = this.#grid.cellAt([(x - this.floors[z][0]) / this.unit, (y - this.floors[z][1]) / this.unit], this.#shape);
    return cell && [cell[0], cell[1], z];
  }

  /** The cell across the side of `cell` that is nearest to a pixel, or `null` at an edge that joins no other. */
  across(cell: Spot, pixel: Point): Spot | null {
    const [cx, cy] = this.center(cell);
    const centers = this.#corners.map(([ax, ay], i): Point => {
      const [bx, by] = this.#corners[(i + 1) % this.#corners.length];
      return [cx + ax + bx, cy + ay + by];
    });
    const [[x, y]] = centers.sort((a, b) => distance(a, pixel) - distance(b, pixel));
    return this.#copies.map(([dx, dy]) => this.#cellOn(cell[2], [x + dx, y + dy])).find(Boolean) ?? null;
  }

  /** The length of a cell's side, in pixels. */
  get side(): number {
    return distance(this.#corners[0], this.#corners[1]);
  }

  /** Starts a path round a cell. */
  outline(cell: Spot, scale = 1) {
    const [cx, cy] = this.center(cell);
    this.context.beginPath();
    for (const [x, y] of this.#corners) this.context.lineTo(cx + x * scale, cy + y * scale);
    this.context.closePath();
  }

  /** The sides that only one of the cells has. */
  border(cells: Spot[]): Path2D {
    const sides = new Map<string, string>();
    for (const [x, y] of cells.map((cell) => this.center(cell))) {
      this.#corners.forEach(([ax, ay], i) => {
        const [bx, by] = this.#corners[(i + 1) % this.#corners.length];
        // The offset keeps a side's middle off the halves, where its two cells might round it apart.
        const middle = String([x + (ax + bx) / 2, y + (ay + by) / 2].map((pixel) => Math.round(pixel + 0.1234567)));
        if (!sides.delete(middle)) sides.set(middle, `M${x + ax} ${y + ay}L${x + bx} ${y + by}`);
      });
    }
    return new Path2D([...sides.values()].join(""));
  }

  /** Fills each cell, by its index, with a colour as 0xRRGGBBAA; 0 leaves it alone. */
  fill(colorOf: (index: number) => number) {
    const { width, height, terrain } = this.#scene;
    if (this.detailed) {
      for (let i = 0; i < terrain.length; i++) {
        const color = colorOf(i);
        if (!color) continue;
        this.outline(spotOf(this.#scene, i), 1 - 1 / this.unit);
        this.context.fillStyle = css(color);
        this.context.fill();
      }
      return;
    }
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    const bitmap = new OffscreenCanvas(width, height);
    this.context.imageSmoothingEnabled = this.unit < 2;
    this.floors.forEach((corner, z) => {
      for (let i = 0; i < width * height; i++) pixels.setUint32(4 * i, colorOf(z * width * height + i));
      bitmap.getContext("2d")?.putImageData(image, 0, 0);
      this.context.drawImage(bitmap, ...corner, ...this.#extent);
    });
  }
}

export const css = (color: number) => `#${(color >>> 0).toString(16).padStart(8, "0")}`;

/** A cleared context that draws in CSS pixels at the screen's full resolution. */
export function sizedContext(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  context.scale(devicePixelRatio, devicePixelRatio);
  return Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
}
