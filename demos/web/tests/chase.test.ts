// Plays the maze game with keys and swipes.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { View } from "../src/chase/view";
import { chromiumTest } from "./browsers";
import { stepper, useGame } from "./game";
import { DESKTOP, fitsWidth, isOnScreen, PHONE, screenshot, SIDEWAYS, textsDrawn } from "./site";

const open = useGame("chase.html");
const step = stepper<View>();

async function drive(page: Page, turns: [key: string, seconds: number][]) {
  for (const [key, seconds] of turns) {
    await page.keyboard.press(key);
    await step(page, seconds);
  }
}

test("ghosts catch the player until the game is lost, and a second round starts", async () => {
  const page = await open();
  await page.click("#play");
  await page.keyboard.press("ArrowLeft");
  expect(await step(page, 2.5)).toMatchObject({ point: [5, 14], score: 50, lives: 3 });
  await step(page, 3);
  expect(await page.textContent("#lives")).toBe("2");

  expect((await step(page, 30)).phase).toBe("lost");
  expect(await page.innerText("#curtain")).toContain("Game over");
  await screenshot(page, "chase-lost");
  await page.keyboard.press("Space");
  expect((await step(page)).phase).toBe("lost");
  expect(await page.isDisabled("#gate")).toBe(true);
  await page.click("#play");
  expect(await step(page)).toMatchObject({ phase: "ready", score: 0, lives: 3 });
  expect(await page.textContent("#best")).toBe("50");
  await page.reload();
  await page.waitForSelector("body[data-ready]");
  expect(await page.textContent("#best")).toBe("50");
});

test("two gates dropped during Ready leave the ghosts with no path until they fall", async () => {
  const page = await open();
  await page.click("#play");
  expect((await step(page, 0.2)).phase).toBe("ready");
  await page.keyboard.press("Space");
  await page.click("#gate");
  expect((await step(page, 4.4)).ghosts[0].mood).toBe("stuck");
  expect(await page.innerText("#ghosts")).toContain("OH NOOO");
  await screenshot(page, "chase-gates");
  expect((await step(page, 2.3)).ghosts[0].mood).toBe("hunting");
});

test("holding Space drops one gate, on the page or on the button", async () => {
  for (const focus of [false, true]) {
    const page = await open();
    await page.keyboard.press("Enter");
    await step(page, 1.6);
    if (focus) await page.focus("#gate");
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Space");
    await page.keyboard.up("Space");
    expect((await step(page)).gates).toHaveLength(1);
  }
});

chromiumTest.each([
  ["French", "q", "r"],
  ["Russian", "ф", "к"],
])("the letter keys work on a %s keyboard", async (_, left, routes) => {
  const page = await open();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyA", key: left });
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyR", key: routes });
  expect((await step(page, 2.5)).point).toEqual([5, 14]);
  expect(await page.isChecked("#routes")).toBe(true);
});

chromiumTest("the buttons are in view and the route tags legible on any phone", async () => {
  for (const phone of [PHONE, SIDEWAYS, { ...PHONE, viewport: { width: 320, height: 480 } }]) {
    const page = await open(phone);
    for (const part of ["#maze", "#gate", "#pause"]) expect(await isOnScreen(page, part), part).toBe(true);
    await page.tap("#play");
    await page.tap("#routes");
    const texts = await textsDrawn(page, () => step(page, 1.8));
    expect(texts.filter(({ text }) => /^\d+\+\d+$/.test(text))).not.toHaveLength(0);
    expect(texts.filter(({ text, pixels }) => /^\d/.test(text) && pixels < 10.9)).toEqual([]);
    await screenshot(page, `chase-routes-${phone.viewport.width}`);
  }
});

test("a power pellet frightens the ghosts", async () => {
  const page = await open();
  await drive(page, [
    ["ArrowLeft", 2.2],
    ["ArrowDown", 0.4],
    ["ArrowLeft", 0.8],
  ]);
  expect((await step(page)).ghosts[0].mood).toBe("frightened");
  await screenshot(page, "chase-fright");
});

test("the switch shows each ghost's route with its g, h and f, also in a pause", async () => {
  const page = await open();
  await drive(page, [
    ["a", 2.0],
    ["s", 0.5],
    ["a", 1],
    ["s", 0.5],
    ["w", 1],
    ["s", 0.5],
  ]);
  await drive(page, [
    ["w", 1],
    ["s", 0.5],
    ["a", 1],
    ["s", 1.5],
    ["a", 0.5],
    ["d", 1.5],
    ["w", 1],
  ]);
  expect(await page.innerText("#ghosts")).not.toContain("= f");
  await page.getByText("Show routes").click();
  const view = await step(page);
  await screenshot(page, "chase");
  const pursuers = view.ghosts.filter(({ route }) => route.length > 1);
  expect(pursuers).not.toHaveLength(0);
  for (const { route } of pursuers) {
    const { g, h, f } = route[1];
    expect(await page.innerText("#ghosts")).toContain(`g ${g} + h ${h} = f ${f}`);
  }
  await page.keyboard.press("p");
  expect(await step(page, 5)).toEqual(view);
  await screenshot(page, "chase-paused");
});

chromiumTest("a swipe steers on a phone", async () => {
  const page = await open(PHONE);
  await page.tap("#play");
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 150, y: 300 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 230, y: 310 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  expect((await step(page, 2.5)).point).toEqual([15, 14]);
  await page.tap("#gate");
  await page.tap("#routes");
  expect((await step(page, 0.8)).gates).toHaveLength(1);
  expect(await fitsWidth(page)).toBe(true);
  await screenshot(page, "chase-phone");
});

test("runs on the real clock", async () => {
  const page = await open(DESKTOP, "");
  await screenshot(page, "chase-title");
  await page.keyboard.press("a");
  await expect.poll(() => page.textContent("#score")).not.toBe("0");
});
