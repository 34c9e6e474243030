// The playground's map files and links.
import { expect, test } from "vitest";
import { fileOptions, FLAGS, type Flags } from "../src/playground/flags";
import { chromiumTest } from "./browsers";
import { address, drag, drop, press, says, type, usePlayground } from "./playground";
import { textsDrawn } from "./site";

const start = usePlayground();

/** 7 × 5 cells of 1, with a column of 2 down the middle. */
const SHEET = "1,1,1,2,1,1,1\n".repeat(5);

test("reads a dropped map, with its tileset", async () => {
  const page = await start();
  const layers = `<layer name="Land" width="3" height="2"><data encoding="csv">1,2,1,1,3,1</data></layer>`;
  const map = `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../art/land.tsx"/>${layers}</map>`;
  const tile = (id: number, property: string) => `<tile id="${id}"><properties><property ${property}/></properties></tile>`;
  const tiles = tile(1, 'name="collides" type="bool" value="true"') + tile(2, 'name="cost" type="int" value="7"');
  await drop(page, { "level.tmx": map });
  await says(page, "land.tsx", "notice");
  await says(page, "cost 6 ");
  await drop(page, { "land.tsx": `<tileset name="land" tilewidth="8" tileheight="8" tilecount="3" columns="3">${tiles}</tileset>`, "level.tmx": map });
  await says(page, "level.tmx: 3 × 2", "notice");
  await says(page, "cost 9 ");

  await drop(page, { "sheet.csv": "1,5,2\n" });
  await says(page, "--costs", "notice");
  await type(page, "--costs", "values");
  await says(page, "cost 7 ");
});

test("--costs is read as people type and paste it", () => {
  const blank = Object.fromEntries(Object.keys(FLAGS).map((name) => [name, ""])) as Flags;
  const read = (costs: string) => fileOptions({ ...blank, costs });
  for (const costs of ["'0=wall,*=1'", '"0=wall,*=1"', "--costs '0=wall,*=1'", " 0 = Wall , * = 1, ", "‘0=WALL,*=1’"]) {
    expect(read(costs).costs, costs).toEqual({ 0: "wall", "*": 1 });
  }
  expect(read(",=2,==wall, =3,deep water=0.5").costs).toEqual({ ",": 2, "=": "wall", " ": 3, "deep water": 0.5 });
  expect(read("'Values'").cost_values).toBe(true);
  expect(fileOptions({ ...blank, walls: "--walls 'layer:Big rocks'" }).walls).toBe("layer:Big rocks");
  expect(() => read("f=cheap")).toThrow(/"f" in --costs .* not "cheap"/);
  expect(() => read("f=1,5")).toThrow('not "5"');
});

test("other flags keep what was drawn, and another file keeps the flags", async () => {
  const page = await start();
  await drop(page, { "sheet.csv": SHEET });
  await says(page, "--costs", "notice");
  await type(page, "--costs", "'2=3,*=1'");
  await says(page, "cost 12 ");
  await press(page, "Dismiss");
  await drag(page, [1, 3]);
  await press(page, "Enemy");
  await drag(page, [5, 1]);
  await page.getByLabel("Corners").selectOption("cut");
  const drawn = await address(page);
  expect(drawn).toMatchObject({ enemies: "5.1", map: expect.stringContaining("f") });

  const texts = await textsDrawn(page, async () => {
    await type(page, "--costs", "2 = 12.5, * = 1");
    await says(page, "cost 21.5 ");
  });
  expect(await address(page)).toEqual({ ...drawn, prices: drawn.prices.replace(/3$/, "12.5") });
  expect(texts.filter(({ text, pixels }) => text === "12.5" && pixels < 12), "the tile's button").not.toHaveLength(0);

  await drop(page, { "broken.tmx": "<map" });
  await says(page, "broken.tmx", "notice");
  await says(page, "cost 21.5 ");
  await drop(page, { "other.csv": "1,2,1\n" });
  await says(page, "cost 13.5 ");
});

test("without a clipboard, Copy link points to the address bar", async () => {
  const page = await start();
  await page.evaluate(() => void Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Copy link");
  await says(page, "address bar", "notice");
});

chromiumTest("a map too large for an address gets no link, and leaves none to another map", async () => {
  const page = await start();
  await drop(page, { "huge.txt": `SG${".#".repeat(511)}\n${`${".#".repeat(512)}\n`.repeat(1023)}` });
  await says(page, "too large for the address", "notice");
  await press(page, "Copy link");
  await says(page, "too large for a link", "notice");
  expect(await address(page)).toEqual({});
});
