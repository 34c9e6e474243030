// Which part of which floor the map shows. Cell (0, 0) has its middle at the point (0, 0).
import type { Cell } from "../shared/page";
import { SURFACE } from "./view";

/** The most pixels a cell. */
const CLOSEST = 40;

export class Camera {
  floor = SURFACE;
  private middle: Cell;
  private pixels = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly size: Cell,
  ) {
    this.middle = [size[0] / 2, size[1] / 2];
    this.show(60);
  }

  /** CSS pixels a cell: a whole number of the screen's own, which leaves no seams between tiles. */
  get scale(): number {
    return Math.max(1, Math.floor(this.pixels * devicePixelRatio)) / devicePixelRatio;
  }

  /** The top left and the bottom right of the view. It stops at the map's edges. */
  get bounds(): [Cell, Cell] {
    const [x, y] = this.room.map((pixels, axis) => {
      const span = pixels / this.scale;
      const slack = this.size[axis] - span;
      const first = slack < 0 ? slack / 2 : Math.min(Math.max(this.middle[axis] + 0.5 - span / 2, 0), slack);
      const snapped = Math.round(first * this.scale * devicePixelRatio) / (this.scale * devicePixelRatio) - 0.5;
      return [snapped, snapped + span];
    });
    return [[x[0], y[0]], [x[1], y[1]]];
  }

  /** Zooms to about that many columns, or to fewer where the workers would be specks. */
  show(columns: number): void {
    this.pixels = Math.max(this.room[0] / columns, 9);
  }

  showAll(): void {
    this.zoom(0);
  }

  /** Zooms about a point of the window. */
  zoom(factor: number, about?: Cell): void {
    const before = about && this.pointAt(about);
    const whole = Math.min(...this.room.map((pixels, axis) => pixels / this.size[axis]));
    this.pixels = Math.min(Math.max(this.pixels * factor, whole), CLOSEST);
    if (!before) return;
    const after = this.pointAt(about);
    this.pan([(after[0] - before[0]) * this.scale, (after[1] - before[1]) * this.scale]);
  }

  /** Drags the map by so many pixels. */
  pan([dx, dy]: Cell): void {
    const [[left, top], [right, bottom]] = this.bounds;
    this.middle = [(left + right) / 2 - dx / this.scale, (top + bottom) / 2 - dy / this.scale];
  }

  lookAt(point: Cell): void {
    this.middle = point;
  }

  /** Pans just far enough to show a cell. */
  follow(cell: Cell): void {
    const [first, last] = this.bounds;
    const [dx, dy] = cell.map((at, axis) => Math.max(first[axis] + 2 - at, 0) + Math.min(last[axis] - 2 - at, 0));
    this.pan([dx * this.scale, dy * this.scale]);
  }

  /** The map's nearest cell to a point of the window. */
  cellAt(point: Cell): Cell {
    return this.clamp(this.pointAt(point));
  }

  clamp(point: Cell): Cell {
    const [x, y] = point.map((at, axis) => Math.min(Math.max(Math.round(at), 0), this.size[axis] - 1));
    return [x, y];
  }

  /** Where the middle of a cell shows in the window. */
  locate([x, y]: Cell): { x: number; y: number } {
    const [box, [[left, top]]] = [this.canvas.getBoundingClientRect(), this.bounds];
    return { x: box.left + (x - left) * this.scale, y: box.top + (y - top) * this.scale };
  }

  private pointAt([x, y]: Cell): Cell {
    const corner = this.locate([0, 0]);
    return [(x - corner.x) / this.scale, (y - corner.y) / this.scale];
  }

  private get room(): Cell {
    return [this.canvas.clientWidth, this.canvas.clientHeight];
  }
}
