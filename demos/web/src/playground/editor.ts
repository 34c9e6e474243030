// Holds the scene, answers and draws it after each change, and keeps it in the address.
import { element } from "../shared/page";
import { duration, type Answer } from "./answer";
import { draw, drawCursor } from "./draw";
import * as groups from "./groups";
import { Inquiry } from "./inquiry";
import * as journeys from "./journeys";
import { capitalized, Panel } from "./panel";
import { Pointer } from "./pointer";
import { holds, indexOf, sampleScene, type Scene, type Spot } from "./scene";
import type { Question } from "./settings";
import * as sightlines from "./sightlines";
import { link } from "./symbols";
import { decode, encode } from "./url";
import { View } from "./view";
import { cellOf, World } from "./world";

const UNDO_STEPS = 100;
/** Firefox opens no address of 2^20 characters, and Chromium none of 2^21. */
const MAX_ADDRESS = 1_000_000;

const ASK: Record<Question, (inquiry: Inquiry) => Answer> = { ...journeys, ...sightlines, ...groups };

export class Editor {
  scene = sampleScene();
  readonly world = new World();
  readonly panel = new Panel((edit) => {
    edit(this.scene);
    this.commit();
  });
  readonly #canvas = element<HTMLCanvasElement>("map");
  readonly #pointer: Pointer;
  /** The scenes that can be gone back to, the current one last. */
  readonly #versions: ({ encoded: string } & Pick<Scene, "imported" | "uncut">)[] = [];
  #view = new View(this.#canvas, this.scene);
  #answer?: Answer;
  #stale = true;
  #frame = 0;

  constructor() {
    this.#pointer = new Pointer(this.#canvas, {
      scene: () => this.scene,
      view: () => this.#view,
      tool: () => this.panel.tool,
      edited: (finished) => {
        this.#stale = true;
        if (finished) this.commit();
        else this.#renderSoon();
      },
      pointed: () => this.#renderSoon(),
      hovered: (spot) => (element("place").textContent = spot ? this.#describe(spot) : ""),
    });
    new ResizeObserver(() => this.#render()).observe(this.#canvas);
    void document.fonts.ready.then(() => this.#render());
  }

  /** Whether the scene is small enough for the address to hold it. */
  get addressable(): boolean {
    return this.#versions[this.#versions.length - 1].encoded.length <= MAX_ADDRESS;
  }

  /** Ends one change: shows it, and records it in the address and for undoing. */
  commit(scene: Scene = this.scene, { keepAddress = false } = {}) {
    this.scene = scene;
    const encoded = encode(scene);
    if (encoded === this.#versions.at(-1)?.encoded) this.#versions.pop();
    this.#versions.push({ encoded, imported: scene.imported, uncut: scene.uncut });
    this.#versions.splice(0, this.#versions.length - UNDO_STEPS);
    element<HTMLButtonElement>("undo").disabled = this.#versions.length < 2;
    this.panel.show(scene);
    this.#stale = true;
    this.#render();
    if (!keepAddress) history.replaceState(null, "", this.addressable ? `#${encoded}` : location.pathname);
  }

  undo() {
    if (this.#versions.length < 2) return;
    const [{ encoded, ...unaddressed }] = this.#versions.splice(-2);
    this.commit({ ...decode(encoded), ...unaddressed });
  }

  /** A cell by the engine's name for it. */
  #describe(spot: Spot): string {
    const elevation = this.scene.elevation[indexOf(this.scene, spot)];
    return `(${cellOf(this.scene, spot).join(", ")})${elevation ? `, elevation ${elevation}` : ""}`;
  }

  #solve() {
    this.#stale = false;
    let words: string[];
    try {
      const ask = ASK[this.scene.settings.question as Question];
      const { outcome, effort, micros } = (this.#answer = ask(new Inquiry(this.world.grid(this.scene), this.scene)));
      words = [outcome, `${effort ? `${effort} · ` : ""}answered in ${duration(micros)}`];
    } catch (error) {
      this.#answer = undefined;
      words = [capitalized((error as Error).message), ""];
    }
    [element("answer").textContent, element("effort").textContent] = words;
    element("answer").classList.toggle("error", !this.#answer);
  }

  #render() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.#stale) this.#solve();
    const view = (this.#view = new View(this.#canvas, this.scene));
    draw(view, this.scene, this.world.fences, this.#answer);
    const { cursor, stroke } = this.#pointer;
    if (!cursor || !holds(this.scene, cursor)) return;
    drawCursor(view, cursor);
    if (stroke?.anchor) link(view.context, view.center(stroke.anchor), view.center(cursor), Math.max(view.unit, 18));
  }

  #renderSoon() {
    this.#frame ||= requestAnimationFrame(() => this.#render());
  }
}
