// A floor's button: a small map of all of it, with its workers and the part that is in view.
import { element } from "../shared/page";
import { penOf } from "../shared/surface";
import type { Camera } from "./camera";
import { colourOf } from "./tiles";
import { TILES, type Snapshot } from "./view";

/** Canvas pixels a cell. */
const SCALE = 2;

export class Minimap {
  private readonly button: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  private readonly backdrop = document.createElement("canvas");
  private tiles?: Uint8Array;

  constructor(
    id: string,
    private readonly floor: number,
    private readonly camera: Camera,
  ) {
    this.button = element(id);
    this.canvas = this.button.getElementsByTagName("canvas")[0];
    this.button.addEventListener("click", ({ target, offsetX, offsetY }) => {
      // Changing floors keeps the place, so that stairs line up. A click on the floor in view goes there.
      const cells = this.canvas.width / SCALE / this.canvas.clientWidth;
      if (camera.floor === floor && target === this.canvas) camera.lookAt([offsetX * cells, offsetY * cells]);
      camera.floor = floor;
    });
  }

  draw(snapshot: Snapshot): void {
    const { camera, floor } = this;
    if (snapshot.tiles !== this.tiles) this.paintBackdrop(snapshot);
    const pen = penOf(this.canvas);
    pen.setTransform(SCALE, 0, 0, SCALE, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.backdrop, 0, 0);
    for (const { at, floor: on, selected } of snapshot.figures) {
      if (on !== floor) continue;
      pen.fillStyle = selected ? "#ffd24a" : "#fff";
      pen.fillRect(...at, 1, 1);
    }
    const [[left, top], [right, bottom]] = camera.bounds;
    pen.strokeStyle = camera.floor === floor ? "#fff" : "#ffffff55";
    pen.strokeRect(left + 0.5, top + 0.5, right - left, bottom - top);
    this.button.ariaPressed = String(camera.floor === floor);
  }

  private paintBackdrop({ view, tiles }: Snapshot): void {
    const [width, height] = view.size;
    this.tiles = tiles;
    Object.assign(this.canvas, { width: width * SCALE, height: height * SCALE });
    const pen = penOf(Object.assign(this.backdrop, { width, height }));
    for (let index = 0; index < width * height; index++) {
      pen.fillStyle = colourOf(TILES[tiles[this.floor * width * height + index]], this.floor);
      pen.fillRect(index % width, Math.floor(index / width), 1, 1);
    }
  }
}
