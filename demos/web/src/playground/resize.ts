// Changes a scene's size. What a smaller map cuts off comes back when it grows again.
import { emptyScene, holds, indexOf, MARKS, MAX_SIDE, same, STEPS, type Scene, type Size, type Spot } from "./scene";

function combine(a: Size, b: Size, pick: (a: number, b: number) => number): Size {
  return { width: pick(a.width, b.width), height: pick(a.height, b.height), floors: pick(a.floors, b.floors) };
}

function moveInside({ width, height, floors }: Size, [x, y, z]: Spot): Spot {
  return [Math.min(x, width - 1), Math.min(y, height - 1), Math.min(z, floors - 1)];
}

/** Copies the ground of the cells that both scenes have. */
function copyGround(from: Scene, to: Scene) {
  const { width, height, floors } = combine(from, to, Math.min);
  for (let z = 0; z < floors; z++) {
    for (let y = 0; y < height; y++) {
      const [source, target] = [indexOf(from, [0, y, z]), indexOf(to, [0, y, z])];
      for (const layer of ["terrain", "elevation"] as const) to[layer].set(from[layer].subarray(source, source + width), target);
    }
  }
}

/** The scene on a map of that size. The ends move inside, and whatever else falls off is left out. */
function cropped(scene: Scene, size: Size): Scene {
  const { width, height, floors, terrain, elevation } = emptyScene(size);
  const next = { ...scene, width, height, floors, terrain, elevation };
  copyGround(scene, next);
  next.from = moveInside(size, scene.from);
  next.to = scene.to.map((goal) => moveInside(size, goal));
  for (const marks of MARKS) next[marks] = scene[marks].filter((mark) => holds(size, mark));
  for (const steps of STEPS) next[steps] = scene[steps].filter((step) => step.every((end) => holds(size, end)));
  return next;
}

/** The scene, with all that earlier changes of size cut from it. */
function restored(scene: Scene): Scene {
  const { uncut } = scene;
  const size = combine(scene, uncut ?? scene, Math.max);
  if (!uncut || size.width * size.height * size.floors > MAX_SIDE ** 2) return { ...scene, uncut: undefined };
  const whole = { ...cropped(scene, size), uncut: undefined };
  copyGround(uncut, whole);
  copyGround(scene, whole);
  // An end that was pushed inside goes back, unless it has been moved since.
  const end = (now: Spot, before = now) => (same(now, moveInside(scene, before)) ? before : now);
  whole.from = end(scene.from, uncut.from);
  whole.to = scene.to.map((goal, index) => end(goal, uncut.to[index]));
  for (const marks of MARKS) whole[marks].push(...uncut[marks].filter((mark) => !holds(scene, mark)));
  for (const steps of STEPS) whole[steps].push(...uncut[steps].filter((step) => !step.every((end) => holds(scene, end))));
  return whole;
}

export function resized(scene: Scene, size: Size): Scene {
  const uncut = restored(scene);
  return { ...cropped(uncut, size), uncut };
}
