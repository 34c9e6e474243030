// The 3D scene: its light and its figures, and the way between cells and the screen.
import * as THREE from "three";
import { TICK } from "../shared/clock";
import { sameCell, type Cell } from "../shared/page";
import { Ground } from "./ground";
import { Lens } from "./lens";
import {
  crowd,
  discard,
  makeFlag,
  makeIsland,
  makePresent,
  makeWalls,
  matte,
  Snowfall,
  Snowman,
  WALL_HEIGHT,
} from "./models";
import { detailFor } from "./scores";
import type { Search, View } from "./view";

/** In cells. */
const BEAD_GAP = 0.27;

export class World {
  readonly lens: Lens;
  private readonly renderer: THREE.WebGLRenderer;
  private readonly scene = new THREE.Scene();
  private readonly sun = new THREE.DirectionalLight("#fff0d8", 2.5);
  private readonly snowman = new Snowman();
  private readonly snowfall = new Snowfall();
  private readonly present = makePresent();
  private readonly flag = makeFlag();
  private readonly cursor = new THREE.Mesh(
    new THREE.RingGeometry(0.6, 0.7, 4, 1, Math.PI / 4).rotateX(-Math.PI / 2),
    new THREE.MeshBasicMaterial({ color: "#ff8a1e" }),
  );
  private island = new THREE.Group();
  private ground = new Ground(1, 1);
  private walls = { cells: [] as Cell[], group: new THREE.Group() };
  private trail = { key: "", group: new THREE.Group() };
  private search: Search = { open: [], closed: [], current: null };
  /** The view for which the ground was painted; empty when it must be painted anew. */
  private painting = "";
  /** From 0 to 1: how far the walls and figures have made way for the scores. */
  private modesty = 0;
  private columns = 0;
  private rows = 0;
  private time = 0;
  private effort = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.shadowMap.enabled = true;
    this.lens = new Lens(canvas);
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(2048);
    this.sun.shadow.normalBias = 0.03;
    this.sun.shadow.radius = 2.5;
    const sky = new THREE.HemisphereLight("#c4dcff", "#f0eaf4", 1.95);
    this.scene.add(sky, this.sun, this.snowman, this.snowfall, this.present, this.flag, this.cursor);
  }

  /** Lays out an empty field. A new size also moves the camera back to see all of it. */
  setSize(columns: number, rows: number): void {
    if (columns === this.columns && rows === this.rows) return;
    [this.columns, this.rows] = [columns, rows];
    this.setWalls([]);
    discard(this.island);
    this.ground = new Ground(columns, rows);
    this.island = makeIsland(columns, rows).add(this.ground);
    this.scene.add(this.island);

    this.lens.frame(columns, rows);
    const { radius } = this.lens;
    this.snowfall.scale.set(radius * 2.4, radius, radius * 2.4);
    this.sun.position.set(-1.1, 1.25, 0.75).multiplyScalar(radius);
    const bounds = { left: -radius, right: radius, top: radius, bottom: -radius, far: radius * 4 };
    Object.assign(this.sun.shadow.camera, bounds).updateProjectionMatrix();
  }

  setWalls(cells: Cell[]): void {
    if (String(cells) === String(this.walls.cells)) return;
    discard(this.walls.group);
    const copies = cells.map((cell): [THREE.Vector3Tuple, number] => [this.place(cell).toArray(), 1]);
    const group = makeWalls(copies);
    this.walls = { cells, group };
    this.scene.add(group);
  }

  setSearch(search: Search): void {
    this.search = search;
    this.painting = "";
  }

  /** The cell that shows at a point of the screen: a wall in front counts before the ground behind. */
  cellAt({ clientX, clientY }: MouseEvent): Cell | null {
    const box = this.canvas.getBoundingClientRect();
    const [across, down] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    const ray = new THREE.Raycaster();
    ray.setFromCamera(new THREE.Vector2(across * 2 - 1, 1 - down * 2), this.lens.camera);
    const [hit] = ray.intersectObjects([
      this.ground,
      this.walls.group,
      ...(this.present.visible && this.modesty < 0.1 ? [this.present] : []),
    ]);
    if (!hit) return null;
    if (hit.instanceId !== undefined) return this.walls.cells[hit.instanceId];
    const { x, z } = hit.object === this.ground ? hit.point : this.present.position;
    const index = (at: number, count: number) =>
      THREE.MathUtils.clamp(Math.floor(at + count / 2), 0, count - 1);
    return [index(x, this.columns), index(z, this.rows)];
  }

  /** Where the middle of a cell shows in the window. */
  locate(cell: Cell): { x: number; y: number } {
    const box = this.canvas.getBoundingClientRect();
    const { x, y } = this.place(cell).project(this.lens.camera);
    return { x: box.left + ((x + 1) / 2) * box.width, y: box.top + ((1 - y) / 2) * box.height };
  }

  tick(view: View, watched: boolean): void {
    this.time += TICK;
    this.effort = THREE.MathUtils.lerp(this.effort, Number(view.ahead.length > 0), 0.2);
    this.modesty = THREE.MathUtils.lerp(this.modesty, Number(this.search.closed.length > 0), 0.15);
    if (view.state === "searching") this.lens.tick(this.place(this.search.current ?? view.point));
    else this.lens.tick(watched ? "overhead" : "scenic");
  }

  draw(view: View, hovered: Cell | null): void {
    this.fitCanvas();
    const [{ quarter }, detail] = [this.lens, detailFor(this.lens.cellPixels)];
    const painting = `${quarter} ${detail} ${view.ahead}`;
    if (painting !== this.painting) this.ground.paint(this.search, view.ahead, quarter, detail);
    this.painting = painting;
    // Beads would cover the scores, so there the ground itself shows the way.
    this.layTrail(this.search.closed.length > 0 ? [] : [view.point, ...view.ahead]);
    this.walls.group.scale.y = 1 - 0.8 * this.modesty;

    this.put(this.snowman, view.point);
    this.stepAside(this.snowman, 1.2, this.modesty * (1 - 0.8 * this.effort), 0.5);
    this.snowman.rotation.y = -view.heading;
    this.snowman.pose(this.time, this.effort, view.state === "unreachable" || view.state === "goal-blocked");
    this.put(this.flag, view.state === "arrived" ? null : view.goal);
    this.put(this.present, view.present, 0.1 + 0.06 * Math.sin(this.time * 3));
    this.stepAside(this.present, 1, this.modesty, -0.5);
    this.flag.scale.setScalar(1 - 0.6 * this.modesty);
    this.flag.position.add(new THREE.Vector3(-0.34, 0, -0.34).multiplyScalar(this.modesty));
    this.present.rotation.y = this.time;
    const onWall = this.walls.cells.some((cell) => sameCell(cell, hovered));
    this.put(this.cursor, hovered, 0.02 + (onWall ? WALL_HEIGHT * this.walls.group.scale.y : 0));
    this.snowfall.visible = this.modesty < 0.5;
    this.snowfall.fall(this.time);
    this.renderer.render(this.scene, this.lens.camera);
  }

  private place([x, y]: Cell, height = 0): THREE.Vector3 {
    return new THREE.Vector3(x - (this.columns - 1) / 2, height, y - (this.rows - 1) / 2);
  }

  private put(object: THREE.Object3D, cell: Cell | null, height = 0): void {
    object.visible = cell !== null;
    if (cell) object.position.copy(this.place(cell, height));
  }

  /** Shrinks a figure into a front corner of its cell, where it hides no score. */
  private stepAside(figure: THREE.Object3D, size: number, share: number, side: number): void {
    const { overhead } = this.lens;
    const scale = THREE.MathUtils.lerp(size * (1 - 0.3 * overhead), 0.38, share);
    figure.scale.setScalar(scale);
    figure.position.add(new THREE.Vector3(side, 0, 0.5).multiplyScalar(share));
    // From above he would be only a hat, so he leans back.
    figure.rotation.x = -overhead;
    figure.position.add(new THREE.Vector3(0, 0.2, 0.55).multiplyScalar(overhead * scale));
  }

  /** Beads along the way ahead, counted back from each piece's end so that they lie still as he walks. */
  private layTrail(points: Cell[]): void {
    const beads = points.slice(1).flatMap((to, index) => {
      const [end, start] = [this.place(to, 0.05), this.place(points[index], 0.05)];
      const back = start.clone().sub(end).setLength(BEAD_GAP);
      return Array.from({ length: Math.round(end.distanceTo(start) / BEAD_GAP) }, (_, bead): [THREE.Vector3Tuple, number] => [
        end.clone().addScaledVector(back, bead).toArray(),
        bead === 0 ? 0.13 : 0.065,
      ]);
    });
    const key = `${beads.length} ${points.slice(1)}`;
    if (key === this.trail.key) return;
    discard(this.trail.group);
    this.trail = {
      key,
      group: new THREE.Group().add(crowd(new THREE.SphereGeometry(1, 10, 6), matte("#ff5a2e"), beads)),
    };
    this.scene.add(this.trail.group);
  }

  private fitCanvas(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const size = this.renderer.getSize(new THREE.Vector2());
    if (size.x === width && size.y === height) return;
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.lens.resize(width, height);
  }
}
