// Reads a game's page and steps its clock. Orders are only ever given by real clicks and keys.
import type { Page } from "playwright-core";
import { useSite, type Visit } from "./site";

export type Cell = [number, number];

declare global {
  interface Window {
    game: { step(seconds: number): void; view(): unknown; locate(cell: Cell): { x: number; y: number } };
  }
}

/** Gives a function that opens the game, with its clock stopped, once it is ready. */
export function useGame(file: string) {
  const open = useSite();
  return async (options?: Visit, query = "clock=manual&seed=1") => {
    const page = await open(`${file}?${query}`, options);
    await page.waitForSelector("body[data-ready]");
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    return page;
  };
}

/** Gives a function that lets time pass, draws one frame and returns the game's view. */
export function stepper<View>() {
  return (page: Page, seconds = 0) =>
    page.evaluate((seconds) => {
      window.game.step(seconds);
      return window.game.view();
    }, seconds) as Promise<View>;
}

/** Where the middle of a cell shows in the window. */
export function locate(page: Page, cell: Cell) {
  return page.evaluate((cell) => window.game.locate(cell), cell);
}
