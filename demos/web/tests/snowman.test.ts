// Plays the snowfield with clicks, drags and its settings.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { LINE, rounded } from "../src/snowman/scores";
import type { Search, View } from "../src/snowman/view";
import { chromiumTest } from "./browsers";
import { locate, stepper, useGame, type Cell } from "./game";
import { fitsWidth, PHONE, retype, screenshot, textsDrawn } from "./site";

const open = useGame("snowman.html");
const step = stepper<View & { search: Search; walls: Cell[]; cellPixels: number }>();

async function click(page: Page, cell: Cell) {
  const { x, y } = await locate(page, cell);
  await page.mouse.click(x, y);
  return step(page);
}

async function set(page: Page, name: string, value: string) {
  await retype(page.getByLabel(name).and(page.locator("input")), value);
  return step(page);
}

test("he arrives at the clicked cell after the camera has turned", async () => {
  const page = await open();
  await screenshot(page, "snowman-start");
  await set(page, "Walls", "0");
  const corners: Cell[] = [
    [0, 0],
    [10, 8],
  ];
  expect((await locate(page, corners[0])).x).toBeLessThan((await locate(page, corners[1])).x);
  await page.mouse.move(250, 400);
  await page.mouse.down();
  await page.mouse.move(600, 380, { steps: 3 });
  await page.mouse.up();
  expect((await step(page, 2)).state).toBe("idle");
  expect((await locate(page, corners[0])).x).toBeGreaterThan((await locate(page, corners[1])).x);

  await click(page, [1, 0]);
  expect(await step(page, 5)).toMatchObject({ state: "arrived", point: [1, 0] });
  expect(await page.textContent("#status")).toContain("Arrived at (1, 0). Cost 5.66");
  await screenshot(page, "snowman-turned");

  await page.selectOption("#moves", "4");
  expect((await click(page, [10, 0])).cost).toBe(9);
  await step(page, 0.8);
  expect((await click(page, [2, 7])).cost).toBe(2 + 7);
  expect((await step(page, 5)).point).toEqual([2, 7]);
});

test("at any angle he takes a shorter way with fewer corners", async () => {
  const page = await open();
  const steps = await click(page, [0, 8]);
  await page.selectOption("#moves", "Any angle");
  const lines = await step(page, 0.2);
  expect(lines.cost).toBeLessThan(steps.cost ?? 0);
  expect(lines.ahead.flat().some((at) => !Number.isInteger(at))).toBe(true);
  expect(await page.isDisabled("#watch")).toBe(true);
  await screenshot(page, "snowman-any-angle");
  expect((await step(page, 10)).point).toEqual([0, 8]);
  expect(await page.textContent("#status")).toBe(`Arrived at (0, 8). Length ${Number(lines.cost?.toFixed(2))}.`);
});

test("a walled-in cell shows the exhausted search, and he sets off when a wall is removed", async () => {
  const page = await open();
  await set(page, "Walls", "0");
  await page.click("#build");
  for (const cell of [
    [0, 7],
    [1, 8],
  ] as Cell[])
    await click(page, cell);
  await page.click("#walk");
  const view = await click(page, [0, 8]);
  expect(view.search.closed).toHaveLength(11 * 9 - 3);
  expect(await page.textContent("#status")).toContain("(0, 8) is unreachable");
  await screenshot(page, "snowman-unreachable");

  await page.click("#build");
  expect((await click(page, [1, 8])).walls).toEqual([[0, 7]]);
  expect((await step(page, 5)).point).toEqual([0, 8]);
});

test("the search is shown step by step before he walks to the present", async () => {
  const page = await open();
  await page.getByText("Show the search").click();
  const { present } = await step(page);
  await click(page, present as Cell);
  for (const closed of [1, 2]) {
    await page.click("#step");
    expect(await step(page, 1)).toMatchObject({ state: "searching", search: { closed: { length: closed } } });
  }
  expect(await page.textContent("#status")).toContain("Paused: press Play or Step");
  await page.click("#finish");
  expect((await step(page, 0.3)).state).toBe("walking");
  await screenshot(page, "snowman");
  await step(page, 10);
  expect(await page.textContent("#presents")).toBe("1");
  await click(page, [5, 4]);
  expect((await step(page, 20)).state).toBe("arrived");
});

test("the printed scores add up, and each is within a tenth of the truth", () => {
  const sums = Array.from({ length: 400 }, (_, i) => (i % 20) + Math.floor(i / 20) * Math.SQRT2);
  const faults = sums.flatMap((g) =>
    sums.filter((h) => {
      const shown = rounded({ g, h });
      const errors = [shown.g - g, shown.h - h, 2 * (shown.f - g - h), 1e6 * (shown.f - shown.g - shown.h)];
      return errors.some((error) => Math.abs(error) > 0.1);
    }),
  );
  expect(faults).toEqual([]);
});

chromiumTest("the scores on the cells add up and are legible, on a phone too", async () => {
  const page = await open(PHONE);
  await page.getByText("Show the search").tap();
  await page.evaluate(() => scrollTo(0, 0));
  await step(page, 2);
  await click(page, [10, 8]);
  await step(page, 20);
  expect((await step(page, 2)).point).toEqual([10, 8]);
  const texts = await textsDrawn(page, async () => {
    expect((await click(page, [0, 0])).goal).toEqual([0, 0]);
    const { state, cellPixels } = await step(page, 1);
    expect([state, cellPixels * LINE.all > 14]).toEqual(["searching", true]);
    await screenshot(page, "snowman-phone-search");
    await step(page, 20);
    expect((await step(page, 2)).cellPixels * LINE.all).toBeGreaterThan(10.5);
  });
  await screenshot(page, "snowman-phone-scores");
  const tenths = (letter: string) => texts.filter(({ text }) => text[0] === letter).map(({ text }) => Math.round(10 * Number(text.slice(2))));
  const [f, g, h] = ["F", "G", "H"].map(tenths);
  expect(f.length).toBeGreaterThan(20);
  expect(f).toEqual(g.map((cost, cell) => cost + h[cell]));
});

test("an edit in mid-walk keeps the whole cost, and a refusal passes", async () => {
  const page = await open();
  await set(page, "Walls", "0");
  await click(page, [9, 4]);
  await page.click("#build");
  await step(page, 1.1);
  await click(page, [0, 0]);
  await click(page, [9, 4]);
  expect(await page.textContent("#status")).toBe("The snowman is in the way.");
  await step(page, 0.5);
  expect(await page.textContent("#status")).toContain("Arrived at (9, 4). Cost 4,");
});

test("settings make the field, and a bad one is refused by name", async () => {
  const page = await open();
  const { walls } = await step(page);
  expect((await set(page, "Seed", "8")).walls).not.toEqual(walls);
  expect((await set(page, "Seed", "7")).walls).toEqual(walls);
  const refusals = [
    ["500", "Rows must be from 2 to 50"],
    ["2.5", "whole number"],
    ["2", "Walls must be from 0 to 21"],
  ];
  for (const [rows, message] of refusals) {
    expect((await set(page, "Rows", rows)).walls).toEqual(walls);
    expect(await page.innerText("#problem")).toContain(message);
  }
  await page.selectOption("#moves", "4");
  const { ahead, cost } = await click(page, (await step(page)).present as Cell);
  expect(cost).toBe(ahead.length);
  await set(page, "Rows", "50");
  await set(page, "Columns", "40");
  const large = await set(page, "Walls", "500");
  expect([large.point, large.walls.length, await page.isHidden("#problem")]).toEqual([[20, 25], 500, true]);
  await screenshot(page, "snowman-large");
});

chromiumTest("a tap sends him on a phone", async () => {
  const page = await open(PHONE);
  const { present } = await step(page);
  const { x, y } = await locate(page, present as Cell);
  await page.touchscreen.tap(x, y);
  await step(page, 0.3);
  await screenshot(page, "snowman-phone");
  expect((await step(page, 10)).point).toEqual(present);
  expect(await fitsWidth(page)).toBe(true);
});
