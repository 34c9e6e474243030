// What must hold on every page: when a download fails, and on a phone that lies on its side.
import { describe, expect } from "vitest";
import { chromiumTest } from "./browsers";
import { fitsWidth, isOnScreen, screenshot, SIDEWAYS, useSite } from "./site";

const open = useSite();

describe.each(["chase", "crowd", "snowman", "tactics", "playground"])("%s", (name) => {
  chromiumTest("starts without its font, and fits a phone on its side", async () => {
    const page = await open(`${name}.html?clock=manual`, { ...SIDEWAYS, broken: /\.woff2?$/ });
    await page.waitForSelector("body[data-ready]");
    await screenshot(page, `${name}-sideways`);
    expect(await fitsWidth(page)).toBe(true);
    for (const part of ["#stage canvas[id]", ".panel button >> nth=0"]) expect(await isOnScreen(page, part), part).toBe(true);
  });

  chromiumTest("says so when its WebAssembly does not load", async () => {
    const page = await open(`${name}.html`, { broken: /\.wasm$|_embedded/ });
    await expect.poll(() => page.innerText("#stage")).toContain("could not start");
    expect(await page.innerText("body")).not.toContain("Loading");
  });
});
