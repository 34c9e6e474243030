// Draws one frame of the colony's map: the cells in view, the workers, and what the player is doing.
import type { Cell } from "../shared/page";
import { box, fill, legibly, penOf, stroke, type Pen } from "../shared/surface";
import type { Camera } from "./camera";
import { INK, Sprites } from "./figures";
import { paintTiles } from "./tiles";
import type { Area, Snapshot } from "./view";

export interface Marks {
  /** How far the workers are through their steps, from 0 to 1. */
  stride: number;
  cursor: Cell | null;
  area: Area | null;
  /** Whether the box would be refused. */
  refused: boolean;
}

export class Scene {
  private readonly pen: Pen;
  private readonly backdrop = document.createElement("canvas");
  private readonly sprites = new Sprites();
  private painted = { view: "", tiles: new Uint8Array() as Uint8Array };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {
    this.pen = penOf(canvas);
  }

  draw(snapshot: Snapshot, marks: Marks): void {
    const { pen, canvas, backdrop } = this;
    const { floor, bounds } = this.camera;
    const scale = this.camera.scale * devicePixelRatio;
    const enter = (pen: Pen) => {
      pen.setTransform(scale, 0, 0, scale, -bounds[0][0] * scale, -bounds[0][1] * scale);
      pen.lineCap = pen.lineJoin = "round";
      return pen;
    };
    const view = String([floor, scale, bounds]);
    if (view !== this.painted.view || snapshot.tiles !== this.painted.tiles) {
      this.painted = { view, tiles: snapshot.tiles };
      canvas.width = backdrop.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
      canvas.height = backdrop.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
      paintTiles(enter(penOf(backdrop)), snapshot, floor, bounds);
    }
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(backdrop, 0, 0);
    this.drawWorkers(snapshot, marks.stride, bounds, scale);

    enter(pen);
    for (const [x, y, z] of snapshot.view.planned) if (z === floor) fill(pen, box(x, y, 1, 1), "#515a7499");
    for (const [x, y, z] of snapshot.view.flags) if (z === floor) legibly(pen, [x, y], 0.8, () => drawFlag(pen));
    if (marks.area) drawBox(pen, marks.area.corners, marks.refused ? "#ff7b7b" : "#ffd24a", scale);
    else if (marks.cursor) drawBox(pen, [marks.cursor, marks.cursor], "#ffffff", scale);
  }

  /** In the screen's own pixels, which spares each sprite a resampling. */
  private drawWorkers({ figures }: Snapshot, stride: number, [first, last]: [Cell, Cell], scale: number): void {
    const { floor } = this.camera;
    for (const figure of figures) {
      const [x, y] = [0, 1].map((axis) => figure.was[axis] + (figure.at[axis] - figure.was[axis]) * stride);
      if (figure.floor !== floor || x < first[0] - 1 || y < first[1] - 1 || x > last[0] + 1 || y > last[1] + 1) continue;
      const sprite = this.sprites.of(figure, scale);
      const pixel = (cells: number) => Math.round(cells * scale - sprite.width / 2);
      this.pen.drawImage(sprite, pixel(x - first[0]), pixel(y - first[1]));
    }
  }
}

function drawFlag(pen: Pen): void {
  const flag = "M0 0V-2.2L1.4-1.7L0-1.2";
  stroke(pen, flag, INK, 0.3);
  stroke(pen, flag, "#fff", 0.12);
  fill(pen, flag, "#e23b4e");
}

function drawBox(pen: Pen, [[x0, y0], [x1, y1]]: [Cell, Cell], colour: string, scale: number): void {
  const outline = box((x0 + x1) / 2, (y0 + y1) / 2, Math.abs(x1 - x0) + 1, Math.abs(y1 - y0) + 1);
  fill(pen, outline, `${colour}33`);
  stroke(pen, outline, colour, (2 * devicePixelRatio) / scale);
}
