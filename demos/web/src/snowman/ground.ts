// The field's floor: a chequered texture on which the search writes its F, G and H.
import * as THREE from "three";
import type { Cell, Scored } from "../shared/page";
import { at, box, fill, label, penOf, stroke, type Pen } from "../shared/surface";
import { LINE, rounded, type Detail } from "./scores";
import type { Search } from "./view";

const INK = "#14264d";

export class Ground extends THREE.Mesh<THREE.PlaneGeometry, THREE.MeshLambertMaterial> {
  private readonly pen: Pen;
  private readonly texture: THREE.CanvasTexture;
  /** What each cell shows now, so that a step of the search repaints only what it changed. */
  private readonly painted: string[] = [];

  constructor(
    private readonly columns: number,
    private readonly rows: number,
  ) {
    super(new THREE.PlaneGeometry(columns, rows).rotateX(-Math.PI / 2), new THREE.MeshLambertMaterial());
    const scale = Math.min(128, Math.floor(3072 / Math.max(columns, rows)));
    const canvas = Object.assign(document.createElement("canvas"), {
      width: columns * scale,
      height: rows * scale,
    });
    this.pen = penOf(canvas);
    this.pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
    this.texture = this.material.map = new THREE.CanvasTexture(canvas);
    this.texture.colorSpace = THREE.SRGBColorSpace;
    this.texture.anisotropy = 8;
    this.receiveShadow = true;
  }

  /**
   * Lights the search's current cell and, once it is found, the path. `quarter` is the quarter
   * turn nearest to the camera's, which keeps the numbers upright.
   */
  paint(search: Search, path: Cell[], quarter: number, detail: Detail): void {
    const scores = new Map<string, Scored & { open: boolean }>();
    for (const cell of search.open) scores.set(String(cell.at), { ...cell, open: true });
    for (const cell of search.closed) scores.set(String(cell.at), { ...cell, open: false });
    const lit = new Set([search.current, ...path].map(String));

    for (let index = 0; index < this.columns * this.rows; index++) {
      const cell: Cell = [index % this.columns, Math.floor(index / this.columns)];
      const score = scores.get(String(cell));
      const current = lit.has(String(cell));
      const look = score ? [score.g, score.h, score.open, current, quarter, detail].join() : "";
      if (this.painted[index] === look) continue;
      this.painted[index] = look;
      this.texture.needsUpdate = true;
      at(this.pen, cell, () => {
        fill(this.pen, box(0, 0, 1, 1), "#b9cbea");
        fill(this.pen, box(0, 0, 0.97, 0.97, 0.06), (cell[0] + cell[1]) % 2 ? "#dde7f8" : "#f2f6fd");
        this.pen.rotate((-quarter * Math.PI) / 2);
        if (score) drawTile(this.pen, score.open, current);
        if (score) drawScores(this.pen, score, detail);
      });
    }
  }
}

function drawTile(pen: Pen, open: boolean, current: boolean): void {
  const tile = box(0, 0, 0.95, 0.95, 0.08);
  fill(pen, tile, current ? "#ffd24a" : open ? "#dcfbe9" : "#b4cdf8");
  if (open) pen.setLineDash([0.11, 0.07]);
  if (open || current) stroke(pen, tile, open ? "#1a7a52" : INK, 0.025);
}

function drawScores(pen: Pen, score: Scored, detail: Detail): void {
  const { f, g, h } = rounded(score);
  if (detail === "f") label(pen, String(f), [0, 0], LINE.f, INK);
  if (detail !== "all") return;
  // A hair's space keeps the longest line inside its cell.
  [`F\u200a${f}`, `G\u200a${g}`, `H\u200a${h}`].forEach((line, row) => {
    label(pen, line, [0, 0.3 * (row - 1)], LINE.all * Math.min(1, 6 / line.length), row ? "#2c4478" : INK);
  });
}
