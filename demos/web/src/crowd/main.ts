// The colony's page: turns boxes into selections, orders and works, and keeps the panel up to date.
import init, { type Colony } from "../generated/games.js";
import { runClock, TICK } from "../shared/clock";
import { onKeys } from "../shared/keys";
import { element, firstSeed, launch, randomSeed, sameCell, setText, type Cell } from "../shared/page";
import { Camera } from "./camera";
import { Game } from "./game";
import { Gestures } from "./gestures";
import { Minimap } from "./minimap";
import { advise, number, paintStores, showStores, TIPS, type Tool } from "./panel";
import { Scene } from "./scene";
import { MINE, SURFACE, type Area } from "./view";

const TOOLS = Object.keys(TIPS) as Tool[];
/** How long a refusal is shown, in seconds. */
const REFUSAL = 3;
/** Past this many workers the outposts are busy too, so the camera shows them. */
const THRONG = 1000;

function run(): void {
  const canvas = element<HTMLCanvasElement>("map");
  const [workers, speed] = ["workers", "speed"].map((id) => element<HTMLInputElement>(id));
  let game = new Game(firstSeed(), workers.valueAsNumber);
  let tool: Tool = "select";
  let refusal = { text: "", left: 0 };
  let [paused, celebrated] = [false, false];
  const camera = new Camera(canvas, game.snapshot.view.size);
  const scene = new Scene(canvas, camera);
  const minimaps = [new Minimap("surface", SURFACE, camera), new Minimap("mine", MINE, camera)];
  const gestures = new Gestures(canvas, camera, { pans: () => tool === "pan", box, point: send });
  const celebrating = () => game.snapshot.view.won_at !== null && !celebrated;

  function order(action: (colony: Colony) => void): void {
    refusal.left = 0;
    try {
      game.act(action);
    } catch (error) {
      refusal = { text: (error as Error).message, left: REFUSAL };
    }
  }

  function send(cell: Cell): void {
    if (game.snapshot.view.selected) order((colony) => colony.order(...cell, camera.floor));
  }

  function box(area: Area): void {
    if (tool !== "select") order((colony) => colony.build(tool, area));
    else if (game.snapshot.view.selected && sameCell(...area.corners)) send(area.corners[0]);
    else order((colony) => colony.select(area));
  }

  function pick(next: Tool): void {
    [tool, refusal.left] = [next, 0];
    gestures.cancel();
  }

  function begin(): void {
    game.free();
    [game, celebrated, camera.floor] = [new Game(randomSeed(), workers.valueAsNumber), false, SURFACE];
    pick("select");
  }

  function escape(): void {
    if (!gestures.area) order((colony) => colony.deselect());
    gestures.cancel();
  }

  const buttons: Record<string, () => void> = {
    ...Object.fromEntries(TOOLS.map((name) => [name, () => pick(name)])),
    dismiss: () => order((colony) => colony.dismiss()),
    pause: () => (paused = !paused),
    closer: () => camera.zoom(1.4),
    farther: () => camera.zoom(1 / 1.4),
    stay: () => (celebrated = true),
    again: begin,
    new: begin,
  };
  for (const [id, action] of Object.entries(buttons)) element(id).addEventListener("click", action);
  onKeys({
    ...Object.fromEntries(TOOLS.map((name, index) => [`Digit${index + 1}`, buttons[name]])),
    f: () => (camera.floor = SURFACE + MINE - camera.floor),
    b: buttons.dismiss,
    p: buttons.pause,
    "+": buttons.closer,
    "=": buttons.closer,
    "-": buttons.farther,
    escape,
    enter: () => gestures.mark(),
    arrowup: () => gestures.nudge(0, -1),
    arrowdown: () => gestures.nudge(0, 1),
    arrowleft: () => gestures.nudge(-1, 0),
    arrowright: () => gestures.nudge(1, 0),
  });
  workers.addEventListener("input", () => {
    if (game.snapshot.view.workers <= THRONG && workers.valueAsNumber > THRONG) camera.showAll();
    order((colony) => colony.set_workers(workers.valueAsNumber));
    game.meter.reset();
  });

  function tick(): void {
    refusal.left -= TICK;
    if (!paused && !celebrating()) game.advance(TICK * speed.valueAsNumber);
  }

  /** The line under the map, and whether it is bad news. */
  function status(): [text: string, refused: boolean] {
    const { area } = gestures;
    if (refusal.left > 0 && !area) return [refusal.text, true];
    if (!area || tool === "select") return [advise(game.snapshot.view, tool, camera.floor), false];
    try {
      return [`That takes ${game.quote(tool, area)}.`, false];
    } catch (error) {
      return [(error as Error).message, true];
    }
  }

  function draw(): void {
    const { snapshot, stride, seed } = game;
    const { view } = snapshot;
    const [text, refused] = status();
    scene.draw(snapshot, { stride, refused, cursor: gestures.cursor, area: gestures.area });
    minimaps.forEach((minimap) => minimap.draw(snapshot));
    showStores(view);
    game.meter.show();
    const story = celebrating() ? `Colony ${seed} filled its stores in ${number(view.won_at ?? 0)} ticks.` : "";
    const texts = { status: text, count: number(view.workers), rate: speed.value, pausing: paused ? "Resume" : "Pause", story };
    for (const [id, words] of Object.entries(texts)) setText(id, words);
    for (const name of TOOLS) element(name).ariaPressed = String(name === tool);
    element("status").classList.toggle("error", refused);
    element("curtain").hidden = !celebrating();
    element<HTMLButtonElement>("dismiss").disabled = view.ordered + view.selected === 0;
    canvas.classList.toggle("panning", tool === "pan");
  }

  paintStores();
  const probe = () => ({ ...game.snapshot.view, figures: game.snapshot.figures, floor: camera.floor, scale: camera.scale });
  runClock({ tick, draw, probe: { view: probe, locate: (cell: Cell) => camera.locate(cell) } });
}

await launch(init, run);
