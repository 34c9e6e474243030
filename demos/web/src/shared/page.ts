// What every page does first: find its elements, pick a seed, and load its WebAssembly.

export type Cell = [x: number, y: number];

/** A cell of a search or a route, with its A* scores. */
export interface Scored {
  at: Cell;
  g: number;
  h: number;
  f: number;
}

export function sameCell(a: Cell | null | undefined, b: Cell | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as T;
}

/** Writes only a change, so that a screen reader does not repeat a live region every frame. */
export function setText(id: string, text: string | number): void {
  const target = element(id);
  if (target.textContent !== String(text)) target.textContent = String(text);
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}

/** The address's `?seed=`, so that a game can be played again, or else a fresh one. */
export function firstSeed(): number {
  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  return /^\d{1,9}$/.test(seed) ? Number(seed) : randomSeed();
}

/** Why the page's WebAssembly did not load or start, shown in place of the stage. */
function showFailure(error: unknown): void {
  const notice = document.createElement("p");
  notice.className = "curtain";
  notice.role = "alert";
  notice.textContent = `This page could not start. Try reloading it. ${String(error)}`;
  element("stage").replaceChildren(notice);
  element("stage").classList.add("failed");
  document.querySelector(".panel")?.setAttribute("inert", "");
}

/** Loads a page's WebAssembly, then runs the page. It never waits for the font. */
export async function launch(load: () => Promise<unknown>, run: () => void): Promise<void> {
  try {
    await load();
    run();
    document.body.dataset.ready = "";
  } catch (error) {
    showFailure(error);
    throw error;
  }
}
