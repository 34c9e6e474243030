// Works the playground's page with real clicks, drags and keys.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { retype, useSite, type Visit } from "./site";

/** An empty 7 × 5 map with 4 moves, to be crossed along its middle row. */
export const EMPTY = "playground.html#v=1&w=7&h=5&from=0.2&to=6.2&moves=4&map=35a";

export const says = (page: Page, text: string | RegExp, id = "answer") =>
  expect.poll(() => page.locator(`#${id}`).textContent()).toMatch(text);
export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

/** Gives a function that opens the playground, once it is ready. */
export function usePlayground() {
  const open = useSite();
  return async (path = EMPTY, options?: Visit) => {
    const page = await open(path, options);
    await page.waitForSelector("body[data-ready]");
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    return page;
  };
}

export const type = (page: Page, label: string, value: string) => retype(page.getByLabel(label, { exact: true }), value);

export const address = (page: Page) => page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.slice(1))));

/** The canvas's colour at a place of the 7 × 5 map. */
export async function colourAt(page: Page, place: number[]) {
  return page.locator("canvas#map").evaluate((canvas: HTMLCanvasElement, [x, y]) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [...(canvas.getContext("2d")?.getImageData(x - left, y - top, 1, 1).data ?? [])].join();
  }, await pixel(page, place));
}

/** The page's pixel at a place of the 7 × 5 map, in cells from the first one's centre. */
export async function pixel(page: Page, [x, y]: number[]): Promise<[number, number]> {
  const box = await page.locator("#map").boundingBox();
  if (!box) throw new Error("The map is not showing.");
  const unit = Math.min((box.width - 20) / 7, (box.height - 20) / 5, 64);
  return [box.x + box.width / 2 + (x - 3) * unit, box.y + box.height / 2 + (y - 2) * unit];
}

export async function drag(page: Page, from: number[], to = from) {
  await page.mouse.move(...(await pixel(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, to)));
  await page.mouse.up();
}

export function drop(page: Page, files: Record<string, string>) {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, files);
}
