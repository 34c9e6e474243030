// Turns the mouse, fingers and keys into boxes on the map, and into moves of the camera.
import type { Cell } from "../shared/page";
import type { Camera } from "./camera";
import type { Area } from "./view";

/** A press that strays less than this, in pixels, is a click on one cell. */
const SLOP = 5;

export interface Hands {
  /** Whether a drag with the first button or finger moves the map. */
  pans(): boolean;
  /** A box was drawn, which may be one cell. */
  box(area: Area): void;
  /** The second button was clicked on a cell. */
  point(cell: Cell): void;
}

export class Gestures {
  /** The cell that the mouse or the keyboard is on. */
  cursor: Cell | null = null;
  /** Where the box that is being drawn starts. */
  private anchor: Cell | null = null;
  private readonly pointers = new Map<number, Cell>();
  private press = { at: [0, 0] as Cell, strayed: false };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly hands: Hands,
  ) {
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", ({ pointerId }) => this.pointers.delete(pointerId) && this.cancel());
    canvas.addEventListener("pointerleave", () => (this.cursor = this.anchor && this.cursor));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      camera.zoom(Math.exp(-Math.max(-100, Math.min(event.deltaY, 100)) / 400), [event.clientX, event.clientY]);
    });
  }

  /** The box that is being drawn. */
  get area(): Area | null {
    return this.anchor && this.cursor && { corners: [this.anchor, this.cursor], floor: this.camera.floor };
  }

  cancel(): void {
    this.anchor = null;
  }

  /** Moves the cursor by keys. It starts in the middle of the view. */
  nudge(dx: number, dy: number): void {
    const [[left, top], [right, bottom]] = this.camera.bounds;
    const [x, y] = this.cursor ?? [(left + right) / 2, (top + bottom) / 2];
    this.cursor = this.camera.clamp([x + dx, y + dy]);
    this.camera.follow(this.cursor);
    this.canvas.focus();
  }

  /** Starts a box at the cursor, or ends one. */
  mark(): void {
    this.nudge(0, 0);
    if (this.anchor) this.finish();
    else if (!this.hands.pans()) this.anchor = this.cursor;
  }

  private finish(): void {
    const { area } = this;
    this.cancel();
    if (area) this.hands.box(area);
  }

  private down(event: PointerEvent): void {
    const at: Cell = [event.clientX, event.clientY];
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, at);
    this.press = { at, strayed: false };
    this.cursor = this.camera.cellAt(at);
    // A second finger starts a pinch, and ends the first one's box.
    const draws = this.pointers.size === 1 && event.button === 0 && !this.hands.pans();
    this.anchor = draws ? this.cursor : null;
  }

  private move({ pointerId, clientX, clientY }: PointerEvent): void {
    const [was, at]: [Cell | undefined, Cell] = [this.pointers.get(pointerId), [clientX, clientY]];
    const gap = (a: Cell, b: Cell) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    this.press.strayed ||= gap(at, this.press.at) > SLOP;
    if (this.press.strayed || !was) this.cursor = this.camera.cellAt(at);
    if (!was) return;
    this.pointers.set(pointerId, at);
    if (this.anchor) return;
    const other = [...this.pointers].find(([id]) => id !== pointerId)?.[1];
    // One finger stays on its cell while the other turns about it.
    if (other) this.camera.zoom(gap(at, other) / Math.max(gap(was, other), 1), other);
    this.camera.pan([(at[0] - was[0]) / this.pointers.size, (at[1] - was[1]) / this.pointers.size]);
  }

  private up({ pointerId, button, pointerType }: PointerEvent): void {
    if (!this.pointers.delete(pointerId)) return;
    if (button === 2 && !this.press.strayed && this.cursor) this.hands.point(this.cursor);
    this.finish();
    if (pointerType === "touch") this.cursor = null;
  }
}
