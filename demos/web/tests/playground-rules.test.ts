// The playground's worlds of floors and hills, and its questions beyond path, range, route and field.
import * as declared from "gridway/declarations";
import { expect, test } from "vitest";
import { SETTINGS } from "../src/playground/settings";
import { address, drag, drop, EMPTY, press, says, type, usePlayground } from "./playground";
import { screenshot, textsDrawn } from "./site";

const start = usePlayground();

/** Options that have a tool or settings of another name, or that one unit on one map has no use for. */
const ELSEWHERE = ["costs", "ignore", "within", "attack", "allies", "enemies", "blocked", "include", "profile", "values"];

test("the panel has a setting for every option that the package declares", () => {
  const calls = ["ADD_PROFILE", "PATH", "RANGE", "ROUTE", "FIELD", "VIEW", "ANY_ANGLE"] as const;
  const offered = [...SETTINGS.map(([name]) => name), ...ELSEWHERE];
  expect(calls.flatMap((call) => Object.keys(declared[call].options)).filter((name) => !offered.includes(name))).toEqual([]);
});

test("hills are raised, and climbed within limits and at a price", async () => {
  const page = await start();
  await press(page, "Raise");
  await drag(page, [3, 0], [3, 4]);
  await drag(page, [3, 0], [3, 3]);
  await says(page, "cost 6 ");
  await type(page, "Climb", "1");
  await says(page, "cost 10 ");
  await type(page, "Uphill, a level", "2");
  await type(page, "Downhill, a level", "0.5");
  await says(page, "cost 12.5 ");
  await says(await start(`playground.html#${new URLSearchParams(await address(page))}`), "cost 12.5 ");
  await type(page, "Drop", "0");
  await says(page, "unreachable");
  await press(page, "View");
  await says(page, "35 cells");
  await type(page, "Eye's height", "0.5");
  await says(page, /^(19|20) cells/);
});

test("stairs join floors, in the map's own coordinates", async () => {
  const page = await start();
  await type(page, "Floors", "2");
  await page.focus("#map");
  const keys = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await keys(...Array(6).fill("ArrowRight"), "Enter", "PageUp", "Enter");
  await says(page, "unreachable");
  await press(page, "Stairs");
  await type(page, "Origin, x", "-10");
  await page.focus("#map");
  await keys("ArrowUp", "Enter", "Enter");
  await says(page, "cost 9 ");
  await says(page, "(-10, 1, 0)", "place");
  for (const [question, answer] of [["Range", "cells in range"], ["Route", "2 turns, cost 9"], ["Field", "70 cells; 9 at S"]]) {
    await press(page, question);
    await says(page, answer);
  }
  const shared = await start(`playground.html#${new URLSearchParams(await address(page))}`);
  await shared.getByLabel("Changes floors").selectOption("anywhere");
  await says(shared, "7 at S");
});

test("draws a world of two floors, with a hill and every kind of fence", async () => {
  const ground = "3af4a2c2a3af4a3ca3af8a3af3a*4a8a2e2a8a3ea2d6a3ea3d9a";
  const upper = "12a5af6a5af6a5afa*4a5a5f2a12a12a12a";
  const hill = "61.0_3.1_8.0_1.1_2.2_1.1_8.0_1.1_2.2_1.1_104.0";
  const fences = "hurdles=9.2.1_10.2.1_10.2.1_9.2.1&windows=2.4.1_2.5.1_2.5.1_2.4.1&fences=4.4.1_4.5.1";
  const rules = "climb=1&uphill=2&rotation=0.5&facing=e&arrive_facing=n";
  const page = await start(`playground.html#v=1&w=12&h=8&floors=2&from=1.1&to=2.2.1&${rules}&${fences}&elevation=${hill}&map=${ground}${upper}`);
  for (const [question, answer] of [["Path", "Found"], ["View", "in view"], ["Distances", "1 pair"]]) {
    await press(page, question);
    await says(page, answer);
    await screenshot(page, `playground-floors-${question.toLowerCase()}`);
  }
});

test("a hurdle is crossed at a price, and a window is seen through", async () => {
  const page = await start();
  await press(page, "Hurdle");
  await drag(page, [3.4, 0], [3.4, 4]);
  await says(page, "cost 9 ");
  await press(page, "Window");
  await drag(page, [3.4, 0], [3.4, 4]);
  await says(page, "unreachable");
  await press(page, "View");
  await says(page, "35 cells");
});

test("each rule of a unit changes the answer as it should", async () => {
  const page = await start();
  const cases = [
    ["prices=free_1_1_1_1_1", "cost 0 "],
    ["transitions=Plain>plain=0.25,*>water=wall", "cost 1.5 "],
    ["transitions=plain>lava=2", '"lava"'],
    ["rotation=2&facing=w&arrive_facing=n", "cost 12 "],
    ["max_rotation=0&facing=n", "unreachable"],
    ["size_y=4", "blocked"],
    ["moves=8&alternating=on&to=3.4&from=0.1", "cost 4 "],
    ["moves=8&alternating=on&to=3.4&from=0.1&diagonals_taken=1", "cost 5 "],
    ["layout=staggered-odd-r&from=0.0&to=2.4", "in 4 steps"],
    ["links=0.2_6.2&link_cost=0", "cost 0 in 1 step"],
    ["moves=8&to=6.4&question=any_angle", "length 6.32 in 1 line"],
    ["question=view&view_radius=1", "4 cells"],
    ["question=view&view_radius=2&arc=10&direction=0", "3 cells"],
    ["question=view&view_radius=1&starts=3.2", "9 cells"],
    ["smooth=on&radius=0.9", /radius/i],
  ] as const;
  for (const [settings, answer] of cases) {
    // Of two settings with one name, the first counts.
    await page.evaluate((hash) => void (location.hash = hash), `${settings}&${EMPTY.split("#")[1]}`);
    await says(page, answer);
  }
});

test("a file brings its floors, its elevation and its origin", async () => {
  const page = await start();
  await drop(page, { "tower.txt": "S..\n..G\n", "hills.csv": "0,3,0\n0,0,-2\n" });
  await type(page, "--origin", "5,-7");
  await type(page, "--elevation", "hills.csv");
  await type(page, "--floors", "2");
  await expect.poll(() => address(page)).toMatchObject({ floors: "2", origin_x: "5", origin_y: "-7", to: "2.0.1", elevation: "1.0_1.3_3.0_1.-2" });
});

test("several starts and goals are measured, ranked, joined and assigned", async () => {
  const page = await start(EMPTY.replace("to=6.2", "to=6.2_2.2_6.0&starts=3.2"));
  await says(page, "cost 2 in 2 steps, to goal 2 of 3");
  const tags = async (question: string) => (await textsDrawn(page, () => press(page, question))).map(({ text }) => text);
  expect(await tags("Distances")).toEqual(expect.arrayContaining(["6 | 3", "2 | 1", "8 | 5"]));
  expect((await tags("Cheapest")).filter((text) => text.startsWith("#")).slice(0, 2)).toEqual(["#1: 2", "#2: 6"]);
  await press(page, "Assign");
  await says(page, "Assigned 2 of 2 starts: cost 5 in all");
  await press(page, "Connected");
  await says(page, /^Connected/);
  await drag(page, [1, 0], [1, 4]);
  await says(page, "Not connected");
});

test("ties and smooth headings change the picture and not the cost", async () => {
  const page = await start(EMPTY.replace("0.2&to=6.2", "0.0&to=6.4&searched=off"));
  const picture = () => page.locator("canvas#map").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await page.getByLabel("Ties").selectOption("bends");
  const bends = await picture();
  await page.getByLabel("Ties").selectOption("line");
  await says(page, "cost 10 ");
  expect((await picture()) === bends).toBe(false);
  await press(page, "Field");
  const steps = await picture();
  await page.getByLabel("Smooth headings").check();
  await says(page, "10 at S");
  expect((await picture()) === steps).toBe(false);
});
