// Runs the colony with drags, keys and fingers.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { MINE, SURFACE, type Figure, type View } from "../src/crowd/view";
import { chromiumTest } from "./browsers";
import { locate, stepper, useGame, type Cell } from "./game";
import { DESKTOP, fitsWidth, isOnScreen, PHONE, screenshot } from "./site";

const open = useGame("crowd.html");
const step = stepper<View & { figures: Figure[]; floor: number; scale: number }>();

async function moveTo(page: Page, cell: Cell) {
  const { x, y } = await locate(page, cell);
  await page.mouse.move(x, y);
  return step(page);
}

async function drag(page: Page, from: Cell, to = from, button: "left" | "right" = "left") {
  await moveTo(page, from);
  await page.mouse.down({ button });
  await moveTo(page, to);
  await page.mouse.up({ button });
  return step(page);
}

const places = (figures: Figure[]) => new Set(figures.map(({ at, floor }) => String([at, floor])));

test("digging to the crystal fills the stores, and a new colony starts", async () => {
  const page = await open();
  let view = await step(page, 30);
  await screenshot(page, "crowd-start");
  expect(view).toMatchObject({ workers: 300, supplied: [true, true, false], ticks: 180 });
  expect(await page.textContent("#status")).toContain("sealed in the mine");
  await page.click("#mine");
  await page.click("#dig");
  await moveTo(page, [59, 32]);
  await page.mouse.down();
  await moveTo(page, [61, 44]);
  expect(await page.textContent("#status")).toMatch(/That takes \d+ timber/);
  await page.mouse.up();
  await page.click("#select");
  view = await step(page, 20);
  await screenshot(page, "crowd-mine");
  while (view.won_at === null && view.ticks < 3000) view = await step(page, 30);
  expect(await page.innerText("#curtain")).toContain("filled its stores");
  await screenshot(page, "crowd-won");
  await page.click("#again");
  expect(await step(page)).toMatchObject({ ticks: 0, won_at: null, floor: SURFACE });
});

test("a box of workers is sent to the other floor, and back to work", async () => {
  const page = await open();
  await step(page, 20);
  const { selected, figures } = await drag(page, [50, 36], [70, 54]);
  const inside = figures.filter(({ at: [x, y], floor }) => floor === SURFACE && x >= 50 && x <= 70 && y >= 36 && y <= 54);
  expect([selected, selected > 10]).toEqual([inside.length, true]);
  await drag(page, [46, 36], [46, 36], "right");
  await step(page, 8);
  await screenshot(page, "crowd");
  await page.keyboard.press("f");
  await drag(page, [52, 38]);
  expect(await page.textContent("#status")).toBe("Nobody can stand there.");
  await drag(page, [60, 45]);
  const group = (await step(page, 40)).figures.filter((figure) => figure.selected);
  expect(group.filter(({ at: [x], floor }) => floor !== MINE || Math.abs(x - 60) > 20)).toEqual([]);
  await page.click("#dismiss");
  expect(await step(page)).toMatchObject({ selected: 0, ordered: 0 });
});

test("walls, doors and stairs are built and paid for", async () => {
  const page = await open();
  await page.click("#pause");
  await page.click("#wall");
  expect((await drag(page, [50, 37], [70, 53])).stock).toEqual([100, 100 - 72, 0]);
  await drag(page, [31, 25], [89, 65]);
  expect(await page.textContent("#status")).toContain("and there is only 28");
  await page.click("#door");
  expect((await drag(page, [59, 37], [61, 37])).stock[0]).toBe(94);
  await page.click("#stairs");
  expect(await drag(page, [60, 33])).toMatchObject({ stock: [84, 28, 0], supplied: [true, true, true], ticks: 0 });
  await page.click("#pause");
  expect((await step(page, 20)).planned).toEqual([]);
  await screenshot(page, "crowd-built");
});

test("the slider brings 5,000 workers, each to a cell of its own, and the tick's time shows", async () => {
  const page = await open();
  await page.focus("#workers");
  await page.keyboard.press("End");
  const view = await step(page, 15);
  expect([view.workers, places(view.figures).size, view.deliveries > 300]).toEqual([5000, 5000, true]);
  expect(await page.textContent("#count")).toBe("5,000");
  expect(await page.textContent("#mean")).toMatch(/^[\d,]+\.\d\d ms$/);
  await screenshot(page, "crowd-5000");
  await page.keyboard.press("Home");
  expect((await step(page, 1)).figures).toHaveLength(50);
});

test("the keys alone dig a tunnel", async () => {
  const page = await open();
  for (const key of ["f", "2", "Enter", ...Array(14).fill("ArrowUp"), "Enter"]) await page.keyboard.press(key);
  expect(await step(page)).toMatchObject({ floor: MINE, supplied: [true, true, true] });
});

test("the wheel zooms about the pointer, and the second button pans", async () => {
  const page = await open();
  const [{ scale }, before] = [await moveTo(page, [45, 35]), await locate(page, [45, 35])];
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await step(page)).scale).toBeGreaterThan(scale);
  const after = await locate(page, [45, 35]);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(3);
  const target = await locate(page, [50, 40]);
  await drag(page, [45, 35], [50, 40], "right");
  expect(Math.abs((await locate(page, [45, 35])).x - target.x)).toBeLessThan(3);
});

chromiumTest("on a phone a finger selects and sends, and two zoom", async () => {
  const page = await open(PHONE);
  await step(page, 20);
  const touch = await page.context().newCDPSession(page);
  const gesture = async (...frames: Cell[][]) => {
    const points = await Promise.all(frames.map((cells) => Promise.all(cells.map((cell) => locate(page, cell)))));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: points[0] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: points[1] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return step(page);
  };
  const { selected, scale } = await gesture([[52, 39]], [[68, 51]]);
  const { x, y } = await locate(page, [50, 36]);
  await page.touchscreen.tap(x, y);
  expect([(await step(page, 5)).ordered, selected > 5]).toEqual([selected, true]);
  await screenshot(page, "crowd-phone");
  expect([await fitsWidth(page), await isOnScreen(page, "#tools")]).toEqual([true, true]);
  const pinched = await gesture([[55, 45], [65, 45]], [[50, 45], [70, 45]]);
  expect([pinched.scale > 1.5 * scale, pinched.selected]).toEqual([true, selected]);
});

test("runs on the real clock", async () => {
  const page = await open(DESKTOP, "");
  await expect.poll(() => page.textContent("#mean")).toContain("ms");
});
