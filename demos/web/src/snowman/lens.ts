// The camera: the player orbits it, and it flies overhead by itself to make a search readable.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

/** How wide a cell is at the least, in pixels, while the camera follows a search. */
const CLOSE_UP = 50;
/** The pixels kept clear for the notes above and below the field. */
const NOTES = 64;
/** In radians from straight above. */
const SCENIC_TILT = 0.72;

/** From the side, from above, or from above and close to one point. */
export type Shot = "scenic" | "overhead" | THREE.Vector3;

export class Lens {
  readonly camera = new THREE.PerspectiveCamera(32, 1, 0.5, 900);
  private readonly controls: OrbitControls;
  private readonly field = new THREE.Vector2();
  private readonly stage = new THREE.Vector2(1, 1);
  private shot: Shot = "scenic";
  /** The player has moved the camera since the shot was chosen, so it stays where they put it. */
  private seized = false;

  constructor(canvas: HTMLCanvasElement) {
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, {
      enableDamping: true,
      dampingFactor: 0.2,
      maxPolarAngle: 1.35,
      minDistance: 5,
      screenSpacePanning: false,
      zoomToCursor: true,
    });
    canvas.addEventListener("wheel", () => (this.seized = true), { passive: true });
  }

  /** Leaves the camera to the player, until the next kind of shot. */
  yield(): void {
    this.seized = true;
  }

  /** Moves back at once to see all of a new field. */
  frame(columns: number, rows: number): void {
    this.field.set(columns, rows);
    this.controls.maxTargetRadius = this.radius;
    this.controls.maxDistance = this.radius * 7;
    this.seized = false;
    this.approach(1);
  }

  resize(width: number, height: number): void {
    this.stage.set(width, height);
    this.camera.aspect = width / height;
    // A narrow stage sees as much from side to side as a wide one.
    this.camera.zoom = Math.min(1, this.camera.aspect / 1.16);
    this.camera.updateProjectionMatrix();
  }

  tick(shot: Shot): void {
    const kind = (shot: Shot) => (typeof shot === "string" ? shot : "close");
    if (kind(shot) !== kind(this.shot)) this.seized = false;
    this.shot = shot;
    if (this.seized) this.controls.update();
    else this.approach(0.1);
  }

  /** Of the field with its shore, in cells. */
  get radius(): number {
    return this.field.clone().addScalar(3).length() / 2;
  }

  /** From 0 in the scenic shot to 1 when it looks straight down. */
  get overhead(): number {
    return Math.max(0, 1 - this.controls.getPolarAngle() / SCENIC_TILT);
  }

  /** The quarter turn that is nearest to the camera's. */
  get quarter(): number {
    return Math.round(this.controls.getAzimuthalAngle() / (Math.PI / 2));
  }

  /** How many pixels a cell in the middle of the view takes from top to bottom. */
  get cellPixels(): number {
    return (this.focalLength / this.controls.getDistance()) * Math.cos(this.controls.getPolarAngle());
  }

  private get focalLength(): number {
    return this.stage.y / 2 / Math.tan(THREE.MathUtils.degToRad(this.camera.getEffectiveFOV() / 2));
  }

  /** Goes that share of the way to the shot. */
  private approach(share: number): void {
    const { target, offset } = this.aim();
    const now = new THREE.Spherical().setFromVector3(this.camera.position.clone().sub(this.controls.target));
    for (const part of ["radius", "phi", "theta"] as const) now[part] += (offset[part] - now[part]) * share;
    this.camera.position.setFromSpherical(now).add(this.controls.target.lerp(target, share));
    this.controls.update();
  }

  private aim(): { target: THREE.Vector3; offset: THREE.Spherical } {
    const { shot, field, stage, radius } = this;
    if (shot === "scenic") {
      return { target: new THREE.Vector3(0, -0.3, radius * 0.08), offset: new THREE.Spherical(radius * 2.9, SCENIC_TILT, 0.14) };
    }
    const room = new THREE.Vector2(stage.x - 4, stage.y - 2 * NOTES * Math.min(1, stage.y / 600));
    const whole = Math.min(room.x / field.x, room.y / field.y);
    const pixels = shot === "overhead" ? whole : Math.max(whole, CLOSE_UP);
    // The view stops at the field's edges.
    const slack = field.clone().sub(room.divideScalar(pixels)).divideScalar(2).max(new THREE.Vector2());
    const limit = new THREE.Vector3(slack.x, 0, slack.y);
    const target = shot === "overhead" ? new THREE.Vector3() : shot.clone().clamp(limit.clone().negate(), limit);
    return { target, offset: new THREE.Spherical(this.focalLength / pixels, 0.02, 0) };
  }
}
