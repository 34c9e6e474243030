// The snowman's page: passes clicks and settings to the rules, and says what he is doing.
import init, { Snowfield } from "../generated/games.js";
import { runClock, TICK } from "../shared/clock";
import { element, launch, randomSeed, sameCell, setText, type Cell } from "../shared/page";
import { rounded } from "./scores";
import type { Search, Settings, View } from "./view";
import { World } from "./world";

/** A press that strays farther than this, in pixels, turns the camera and is no click. */
const SLOP = 6;
/** How long a refusal is shown, in seconds, unless what he does changes first. */
const REFUSAL = 2.5;

function onTap(canvas: HTMLElement, tap: (event: PointerEvent) => void, drag: () => void): void {
  let press: PointerEvent | null = null;
  // A second finger is a pinch, and ends the first one's tap.
  canvas.addEventListener(
    "pointerdown",
    (event) => (press = event.isPrimary && event.button === 0 ? event : null),
  );
  canvas.addEventListener("pointermove", (event) => {
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP)
      press = null;
    if (event.buttons && !press) drag();
  });
  canvas.addEventListener("pointerup", (event) => {
    if (press) tap(event);
    press = null;
  });
}

function readSettings(form: HTMLFormElement): Settings {
  const read = (name: keyof Settings) => {
    const text = String(new FormData(form).get(name));
    if (/^\d{1,9}$/.test(text)) return Number(text);
    throw new Error(
      `${name[0].toUpperCase()}${name.slice(1)} must be a whole number of at most nine digits, with no sign.`,
    );
  };
  return {
    rows: read("rows"),
    columns: read("columns"),
    walls: read("walls"),
    seed: read("seed"),
    gait: String(new FormData(form).get("gait")),
  };
}

function describeSearch({ open, closed, current }: Search, held: boolean): string {
  const score = closed.find(({ at }) => sameCell(at, current));
  const { f, g, h } = rounded(score ?? { g: 0, h: 0 });
  const sum = score ? ` At (${score.at.join(", ")}), F ${f} = G ${g} + H ${h}.` : "";
  return `${held ? "Paused: press Play or Step." : `Searching: ${closed.length} closed, ${open.length} open.`}${sum}`;
}

function describe(view: View, searching: string): string {
  const cost = Number(view.cost?.toFixed(2));
  const goal = `(${view.goal?.join(", ")})`;
  const [price, proof] = view.searched
    ? [`Cost ${cost}, cells searched: ${view.searched}.`, ` The search ran out of cells after ${view.searched}.`]
    : [`Length ${cost}.`, ""];
  return {
    idle: "Click a cell and he walks there. Can he fetch the present?",
    searching,
    walking: `Walking to ${goal}. ${price}`,
    arrived: `Arrived at ${goal}. ${price}`,
    unreachable: `No path: ${goal} is unreachable.${proof}`,
    "goal-blocked": `No path: ${goal} is a wall.`,
  }[view.state];
}

function run(): void {
  const canvas = element<HTMLCanvasElement>("field");
  const form = element<HTMLFormElement>("settings");
  const watch = element<HTMLInputElement>("watch");
  const moves = element<HTMLSelectElement>("moves");
  const world = new World(canvas);
  // A browser may restore what was typed before a reload, valid or not.
  form.reset();
  let settings = readSettings(form);
  let field = new Snowfield(settings);
  let view: View = field.view();
  let search: Search = field.search();
  let revision = -1;
  let pointer: PointerEvent | null = null;
  let [building, held] = [false, false];
  let refusal = { text: "", left: 0 };
  let owedSteps = 0;

  function applySettings(): void {
    try {
      const wanted = readSettings(form);
      if (JSON.stringify(wanted) !== JSON.stringify(settings)) {
        const fresh = new Snowfield(wanted);
        field.free();
        [field, revision] = [fresh, -1];
        field.watch(watch.checked);
      }
      settings = wanted;
      refusal.left = 0;
      element("problem").hidden = true;
    } catch (error) {
      setText("problem", (error as Error).message);
      element("problem").hidden = false;
    }
  }

  /** A pause is over with the search that it held, so the next one plays. */
  function step(expansions: number): void {
    field.step_search(expansions);
    held &&= (field.view() as View).state === "searching";
  }

  field.watch(watch.checked);
  // Moves changes the field that stands, whatever is wrong with the settings for the next one.
  moves.addEventListener("change", () => field.set_gait((settings.gait = moves.value)));
  form.addEventListener("change", applySettings);
  element("shuffle").addEventListener("click", () => {
    (form.elements.namedItem("seed") as HTMLInputElement).value = String(randomSeed());
    applySettings();
  });
  watch.addEventListener("change", () => field.watch(watch.checked));
  element("walk").addEventListener("click", () => (building = false));
  element("build").addEventListener("click", () => (building = true));
  element("hold").addEventListener("click", () => (held = !held));
  element("finish").addEventListener("click", () => step(view.searched));
  element("step").addEventListener("click", () => {
    held = true;
    step(1);
  });
  canvas.addEventListener("pointermove", (event) => (pointer = event.buttons ? null : event));
  canvas.addEventListener("pointerleave", () => (pointer = null));
  onTap(canvas, tap, () => world.lens.yield());

  function tap(event: PointerEvent): void {
    const cell = world.cellAt(event);
    if (!cell) return;
    refusal.left = 0;
    try {
      if (building || event.shiftKey) field.toggle_wall(...cell);
      else field.send(...cell);
    } catch (error) {
      refusal = { text: (error as Error).message, left: REFUSAL };
    }
  }

  function tick(): void {
    if (!held) owedSteps += TICK * 2 ** element<HTMLInputElement>("speed").valueAsNumber;
    field.step_search(Math.floor(owedSteps));
    refusal.left -= TICK;
    owedSteps %= 1;
    field.advance(TICK);
    read();
    world.tick(view, watch.checked && !watch.disabled);
  }

  function read(): void {
    const before = view.state;
    view = field.view();
    if (view.state !== before && view.state !== "walking") refusal.left = 0;
    if (view.revision !== revision) {
      revision = view.revision;
      search = field.search();
      world.setSize(settings.columns, settings.rows);
      world.setWalls(field.walls());
      world.setSearch(search);
    }
  }

  function draw(): void {
    read();
    world.draw(view, pointer && world.cellAt(pointer));

    const failed = view.state === "unreachable" || view.state === "goal-blocked";
    const prompt = building && view.state === "idle" ? "Click a cell to add or remove a wall." : "";
    const refused = refusal.left > 0 ? refusal.text : "";
    setText("status", refused || prompt || describe(view, describeSearch(search, held)));
    setText("presents", view.presents);
    setText("hold", held ? "Play" : "Pause");
    element("status").classList.toggle("refusal", failed || refused !== "");
    watch.disabled = settings.gait === "any-angle";
    element("free").hidden = !watch.disabled;
    element("replay").hidden = !watch.checked || watch.disabled;
    element("walk").ariaPressed = String(!building);
    element("build").ariaPressed = String(building);
    for (const id of ["step", "finish"]) element<HTMLButtonElement>(id).disabled = view.state !== "searching";
  }

  const locate = (cell: Cell) => world.locate(cell);
  const probe = () => ({ ...view, search, walls: field.walls(), cellPixels: world.lens.cellPixels });
  runClock({ tick, draw, probe: { view: probe, locate } });
}

await launch(init, run);
