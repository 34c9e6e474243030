// The playground's tools, rules and drawing.
import { expect, test } from "vitest";
import { chromiumTest } from "./browsers";
import { address, colourAt, drag, EMPTY, pixel, press, says, type, usePlayground } from "./playground";
import { fitsWidth, isOnScreen, PHONE, screenshot, textsDrawn } from "./site";

const start = usePlayground();

test("answers each question on the opening map", async () => {
  const page = await start("playground.html");
  await says(page, /searches \d+ cells · answered in [\d.]+ [µm]s/, "effort");
  for (const [question, answer] of [["Path", /Found: cost/], ["Range", /cells in range/], ["Route", /turns/], ["Field", /Field over/]] as const) {
    await press(page, question);
    await says(page, answer);
    await screenshot(page, `playground-${question.toLowerCase()}`);
  }
});

test("follows painting, dragging and undoing", async () => {
  const page = await start();
  await says(page, "cost 6 ");
  await drag(page, [3, 0], [3, 3]);
  await says(page, "cost 10 ");
  await drag(page, [3, 4]);
  await says(page, "unreachable");
  await press(page, "Undo");
  await says(page, "cost 10 ");
  await drag(page, [6, 2], [2, 1]);
  await says(page, "cost 3 ");
  await drag(page, [2, 1], [3, 1]);
  await says(page, "goal is blocked");
  await press(page, "Erase");
  await drag(page, [3, 1]);
  await says(page, "cost 4 ");
});

test("fences, ledges, links and units change the path, and the address keeps them", async () => {
  const page = await start();
  await press(page, "Ledge");
  await drag(page, [2.4, 2]);
  await says(page, "cost 6 ");
  await drag(page, [3.6, 2]);
  await says(page, "cost 8 ");
  await press(page, "Fence");
  await drag(page, [4.4, 0], [4.4, 4]);
  await says(page, "unreachable");
  await press(page, "Link");
  await drag(page, [1, 2], [6, 0]);
  await says(page, "cost 5 ");
  await press(page, "Enemy");
  await drag(page, [6, 1]);
  await says(page, "cost 7 ");
  await screenshot(page, "playground-edits");

  const shared = await start(`playground.html#${new URLSearchParams(await address(page))}`);
  await says(shared, "cost 7 ");
  await shared.getByLabel("Ignore links").check();
  await says(shared, "unreachable");
  await shared.getByLabel("Ignore fences").check();
  await says(shared, "cost 6 ");
});

test("follows the rules, and explains one that the engine refuses", async () => {
  const page = await start();
  await type(page, "Plain", "2");
  await says(page, "cost 12 ");
  await page.getByLabel("Wrap").selectOption("x");
  await says(page, "cost 2 ");
  await page.getByLabel("Layout").selectOption("odd-q");
  await says(page, /odd|even/);
  await page.getByLabel("Wrap").selectOption("none");
  await type(page, "Max cost", "11");
  await says(page, "over budget");
  await page.getByLabel("Go as near as possible").check();
  await says(page, "Partial: cost 10 ");
  await press(page, "Prepare");
  await says(page, "Prepared in", "notice");
  await type(page, "Columns", "3");
  await says(page, "Found: cost 4 ");
});

test("works from the keyboard", async () => {
  const page = await start();
  await page.locator("#map").focus();
  for (const key of ["ArrowRight", "Enter", "Enter"]) await page.keyboard.press(key);
  await says(page, "cost 8 ");
});

test("says what is wrong with an address, as text", async () => {
  for (const [address, cause] of [
    [EMPTY.replace("35a", "20a"), "cut short"],
    [EMPTY.replace("v=1", "v=2"), "version"],
    [EMPTY.replace("w=7", "w=999999"), "2048"],
    [EMPTY.replace("moves=4", "moves=<b>x</b>"), '"moves" cannot be "<b>x</b>"'],
  ]) {
    await says(await start(address), cause, "notice");
  }
});

test("labels keep a cost's fraction", async () => {
  const page = await start(`${EMPTY}&prices=6.25_0.5_2_4_wall_wall&budget=20`);
  for (const question of ["Range", "Field"]) {
    const texts = await textsDrawn(page, () => press(page, question));
    expect(texts.map(({ text }) => text)).toEqual(expect.arrayContaining(["6.25", "12.5", "18.75"]));
  }
});

test("a smoothed path is not drawn across the map for a seam or a link", async () => {
  const walled = "playground.html#v=1&w=7&h=5&from=0.2&to=6.2&searched=off&map=3af6af6af6af6af3a";
  const row = async (page: Awaited<ReturnType<typeof start>>) => {
    const colours = [];
    for (const x of [2, 2.1, 2.2, 3, 3.1]) colours.push(await colourAt(page, [x, 2]));
    return colours;
  };
  for (const way of ["wrap=x", "links=0.2_6.2"]) {
    const page = await start(`${walled}&${way}`);
    const before = await row(page);
    await page.getByLabel("Smooth", { exact: true }).check();
    await says(page, "in 1 step");
    expect(await row(page)).toEqual(before);
  }
});

test("a link between neighbours is drawn as a link only when it is taken", async () => {
  const gold = "255,207,74,255";
  for (const question of ["path", "range", "route", "field"]) {
    const page = await start(`${EMPTY}&links=2.2_3.2&link_cost=0.5&question=${question}`);
    expect([await colourAt(page, [1.5, 2]), await colourAt(page, [2.5, 1.96])].map((colour) => colour === gold), question).toEqual([true, false]);
    await type(page, "Taking a link", "3");
    expect(await colourAt(page, [2.5, 1.96]), question).toBe(gold);
  }
});

test("a fence goes on a joined edge, and shows at both sides", async () => {
  const page = await start(`${EMPTY}&wrap=x`);
  await says(page, "cost 1 ");
  await press(page, "Fence");
  await drag(page, [-0.4, 0], [-0.4, 4]);
  await says(page, "cost 6 ");
  for (const x of [-0.5, 6.5]) expect(await colourAt(page, [x, 1])).toBe("255,171,107,255");
  await page.getByLabel("Layout").selectOption("odd-r");
  await press(page, "Clear");
  await says(page, "cost 1 ");
});

test("a map that shrinks and grows again is as it was, with what was drawn meanwhile", async () => {
  const page = await start(`${EMPTY.replace("35a", "6af21a7c")}&enemies=5.1&links=1.1_6.3&fences=4.3_5.3`);
  const before = await address(page);
  await type(page, "Columns", "2");
  await type(page, "Rows", "3");
  expect(await address(page)).toMatchObject({ w: "2", to: "1.2", map: "6a" });
  await type(page, "Columns", "7");
  await drag(page, [0, 1]);
  await type(page, "Rows", "5");
  expect(await address(page)).toEqual({ ...before, map: "f5af21a7c" });
});

chromiumTest("fits a phone, and paints by touch", async () => {
  const page = await start(EMPTY, PHONE);
  await page.touchscreen.tap(...(await pixel(page, [3, 2])));
  await says(page, "cost 8 ");
  expect(await fitsWidth(page)).toBe(true);
  await screenshot(await start("playground.html", PHONE), "playground-phone");
});

chromiumTest("messages are in view on a phone, wherever it is scrolled to", async () => {
  const page = await start(EMPTY, PHONE);
  await type(page, "Columns", "9999");
  await says(page, "2048", "notice");
  expect(await isOnScreen(page, "#notice")).toBe(true);
  await type(page, "Forest", "cheap");
  await says(page, 'not "cheap"');
  expect([await isOnScreen(page, "#answer"), await isOnScreen(page, "#map")]).toEqual([true, false]);
  await screenshot(page, "playground-phone-messages");
  await press(page, "Dismiss");
  expect(await page.isHidden("#notice")).toBe(true);
});
