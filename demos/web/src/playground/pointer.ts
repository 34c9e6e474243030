// Turns the mouse, a finger and the keyboard into strokes on the map.
import type { Point } from "gridway";
import type { Scene, Spot } from "./scene";
import { grabEnd, type Stroke, type Tool } from "./tools";
import type { View } from "./view";

export interface Surface {
  scene(): Scene;
  view(): View;
  tool(): Tool;
  /** The scene changed; `finished` once the stroke is over. */
  edited(finished: boolean): void;
  /** Only the cursor moved. */
  pointed(): void;
  /** The mouse or the cursor is over a cell, or over none. */
  hovered(cell: Spot | null): void;
}

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CLIMBS: Record<string, number> = { PageUp: 1, PageDown: -1 };

export class Pointer {
  /** The cell that the keyboard or a drag is on. */
  cursor?: Spot;
  stroke?: Stroke;
  #pixel: Point = [0, 0];
  readonly #surface: Surface;

  constructor(canvas: HTMLCanvasElement, surface: Surface) {
    this.#surface = surface;
    const pixelOf = (event: PointerEvent): Point => [event.offsetX, event.offsetY];
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      this.#press(pixelOf(event));
    });
    canvas.addEventListener("pointerleave", () => surface.hovered(null));
    canvas.addEventListener("pointermove", (event) => {
      surface.hovered(surface.view().cellAt(pixelOf(event)));
      if (this.stroke && event.isPrimary && event.buttons) this.#drag(pixelOf(event));
      else canvas.style.cursor = !surface.tool().overEnds && grabEnd(surface.scene(), pixelOf(event), surface.view()) ? "grab" : "";
    });
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      canvas.addEventListener(type, () => {
        this.#release();
        this.cursor = undefined;
        surface.pointed();
      });
    }
    canvas.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Arrows move the cursor, and the page keys change its floor. Enter presses there, and Enter again releases. */
  #key(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    const climb = CLIMBS[event.key];
    if (!arrow && !climb && event.key !== "Enter") return;
    event.preventDefault();
    const { from, width, height, floors } = this.#surface.scene();
    const [x, y, z] = this.cursor ?? from;
    const [dx, dy] = arrow ?? [0, 0];
    const clamp = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));
    this.cursor = [clamp(x + dx, width), clamp(y + dy, height), clamp(z + (climb ?? 0), floors)];
    this.#surface.hovered(this.cursor);
    const pixel = this.#surface.view().center(this.cursor);
    if (event.key === "Enter" && this.stroke) this.#release();
    else if (event.key === "Enter") this.#press(pixel);
    else if (climb) this.stroke?.drag?.(this.cursor, (this.#pixel = pixel));
    else if (this.stroke) this.#drag(pixel);
    if (climb && this.stroke) this.#surface.edited(false);
    this.#surface.pointed();
  }

  #press(pixel: Point) {
    const { scene, view, tool, edited } = this.#surface;
    const cell = view().cellAt(pixel);
    const grabbed = tool().overEnds ? undefined : grabEnd(scene(), pixel, view());
    this.stroke = grabbed ?? (cell ? tool().press(scene(), cell, pixel, view) : undefined);
    this.cursor = cell ?? undefined;
    this.#pixel = pixel;
    edited(false);
  }

  /** A quick hand skips cells between two events, so the line between them is walked. */
  #drag([x, y]: Point) {
    const view = this.#surface.view();
    const [lastX, lastY] = this.#pixel;
    const samples = Math.ceil((Math.hypot(x - lastX, y - lastY) * 3) / view.unit);
    for (let i = 1; i <= samples; i++) {
      const pixel: Point = [lastX + ((x - lastX) * i) / samples, lastY + ((y - lastY) * i) / samples];
      const cell = view.cellAt(pixel);
      if (!cell) continue;
      this.cursor = cell;
      this.stroke?.drag?.(cell, pixel);
    }
    this.#pixel = [x, y];
    this.#surface.edited(false);
  }

  #release() {
    if (!this.stroke) return;
    if (this.cursor) this.stroke.release?.(this.cursor);
    this.stroke = undefined;
    this.#surface.edited(true);
  }
}
