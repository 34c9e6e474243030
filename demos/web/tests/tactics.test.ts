// Fights battles with the mouse, the keys and a finger.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Marks } from "../src/tactics/board";
import { describePreview } from "../src/tactics/status";
import type { Unit, View } from "../src/tactics/view";
import { chromiumTest } from "./browsers";
import { stepper, useGame, type Cell } from "./game";
import { fitsWidth, PHONE, screenshot, textsDrawn } from "./site";

const open = useGame("tactics.html");
const step = stepper<View & { marks: Marks }>();

async function locate(page: Page, [x, y]: Cell): Promise<Cell> {
  const box = await page.locator("#board").boundingBox();
  if (!box) throw new Error("The board is not shown.");
  return [box.x + ((x + 0.5) / 12) * box.width, box.y + ((y + 0.5) / 11) * box.height];
}

async function hover(page: Page, cell: Cell) {
  await page.mouse.move(...(await locate(page, cell)));
  return step(page);
}

async function click(page: Page, cell: Cell) {
  await page.mouse.click(...(await locate(page, cell)));
  return step(page, 2.5);
}

/** Each unit attacks the weakest foe that it can, or else follows its route toward one. */
async function playTurn(page: Page) {
  let view = await step(page);
  for (let id = 0; id < 5 && !view.winner; id++) {
    if (view.units[id].health === 0) continue;
    const { options } = (await click(page, view.units[id].at)).marks;
    const foes = view.units
      .filter(({ side, health }) => side === "red" && health > 0)
      .sort((a, b) => a.health - b.health);
    const target = foes.find((foe) => options?.targets.includes(view.units.indexOf(foe)));
    const goal = target?.at ?? (await hover(page, foes[0].at)).marks.preview?.stops[0];
    if (goal) view = await click(page, goal);
    await page.keyboard.press("Escape");
  }
  await page.keyboard.press("e");
  return step(page, 25);
}

test("a battle is fought to victory, and the next has one more foe", async () => {
  const page = await open();
  await page.selectOption("#foes", "3");
  let view = await step(page);
  while (!view.winner && view.round < 20) view = await playTurn(page);
  expect(await page.innerText("#curtain")).toContain("Victory");
  await screenshot(page, "tactics-victory");
  await page.click("#next");
  expect(await step(page)).toMatchObject({ winner: null, round: 1, units: { length: 5 + 4 } });
});

test("a side that only ends its turns is defeated", async () => {
  const page = await open();
  let view = await step(page);
  while (!view.winner && view.round < 30) {
    await page.click("#end");
    view = await step(page, 25);
    expect(await page.textContent("#numbers td"), "the card's health").not.toMatch(/^0/);
  }
  expect(await page.innerText("#curtain")).toContain("Defeat");
});

test("range, threat, path, turn markers, danger zone and undo", async () => {
  const page = await open();
  const { units, marks } = await step(page);
  expect(marks.danger).toEqual([]);
  const { options } = (await click(page, units[1].at)).marks;
  const [far, cost] = options?.range.at(-1) ?? [units[1].at, 0];
  expect(cost).toBe(6);
  expect(options?.threat.length).toBeGreaterThan(options?.range.length ?? Infinity);
  await hover(page, far);
  expect(await page.textContent("#status")).toBe("Cost 6: in range this turn.");

  const turns = (await hover(page, units[7].at)).marks.preview?.stops.length;
  expect(turns).toBeGreaterThan(1);
  expect(await page.textContent("#status")).toContain(`${turns} turns away`);
  await screenshot(page, "tactics");

  expect((await click(page, far)).units[1].at).toEqual(far);
  await page.click("#undo");
  expect((await step(page)).units).toEqual(units);
  await page.getByText("Danger zone").click();
  expect((await step(page)).marks.danger).toContainEqual([5, 3]);
  await screenshot(page, "tactics-danger");
});

test.each([0, 2, 3])("the keys alone select and move a unit, after %i presses of Tab", async (tabs) => {
  const page = await open();
  const [x, y] = (await step(page)).units[1].at;
  for (const key of [...Array(tabs).fill("Tab"), "ArrowRight", "ArrowRight", "Enter", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  const view = await step(page, 1);
  expect([view.units[1].at, view.turn]).toEqual([[x - 1, y], "blue"]);
  expect(await page.evaluate(() => document.activeElement?.id)).toBe("board");
});

test("changing Foes keeps a battle that has begun, and gives the keys back", async () => {
  const page = await open();
  await page.click("#end");
  const { units } = await step(page, 25);
  await page.focus("#foes");
  await page.selectOption("#foes", "8");
  await page.keyboard.press("ArrowUp");
  expect(await step(page)).toMatchObject({ round: 2, units });
  expect(await page.textContent("#pending")).toBe("The next battle has 8 foes.");
  await page.click("#new");
  expect((await step(page)).units).toHaveLength(5 + 8);
});

test("a preview says who will fall", () => {
  const [own, foe] = [{ class: "knight", health: 3 }, { class: "soldier", health: 9 }] as Unit[];
  const words = (damage: number, counter: number) =>
    describePreview({ cells: [], stops: [], cost: 0, forecast: { target: 1, damage, counter } }, own, [own, foe]);
  expect(words(8, 3)).toBe("Attack the soldier for 8: it strikes back for 3, and your knight falls.");
  expect(words(8, 2)).toBe("Attack the soldier for 8: it strikes back for 2.");
  expect(words(9, 0)).toBe("Attack the soldier for 9: it falls.");
});

chromiumTest("on a phone the first tap previews and the second moves", async () => {
  const page = await open(PHONE);
  const tap = async (cell: Cell) => {
    await page.touchscreen.tap(...(await locate(page, cell)));
    return step(page, 2);
  };
  const from = (await step(page)).units[4].at;
  const [to] = (await tap(from)).marks.options?.range.at(-1) ?? [from];
  expect((await tap(to)).units[4].at).toEqual(from);
  expect(await page.textContent("#status")).toContain("Tap again");
  await screenshot(page, "tactics-phone");
  expect(Math.min(...(await textsDrawn(page, () => step(page))).map(({ pixels }) => pixels))).toBeGreaterThan(10.9);
  expect((await tap(to)).units[4]).toMatchObject({ at: to, moved: true });
  expect(await fitsWidth(page)).toBe(true);
});

test("a cliff keeps a knight to the slopes, and a griffin flies up it", async () => {
  const page = await open();
  const { units, levels } = await step(page);
  const top = levels.flatMap((row, y) => row.flatMap((level, x) => (level === 2 ? [[x, y] as Cell] : [])));
  const steepest = async (unit: number) => {
    await click(page, units[unit].at);
    const rises = [];
    for (const cell of top) {
      const heights = (await hover(page, cell)).marks.preview?.cells.map(([x, y]) => levels[y][x]) ?? [NaN];
      rises.push(...heights.map((level, index) => Math.abs(level - (heights[index - 1] ?? level))));
    }
    const slopes = await page.innerText("#slopes");
    await page.keyboard.press("Escape");
    return [Math.max(...rises), slopes];
  };
  expect([await steepest(1), await steepest(4)]).toEqual([[1, "1\t1"], [2, "any\tany"]]);
});
