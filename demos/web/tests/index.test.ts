// The front page.
import { expect, test } from "vitest";
import { chromiumTest } from "./browsers";
import { fitsWidth, PHONE, screenshot, useSite } from "./site";

const open = useSite();

test("leads to all five demos, and each leads back", async () => {
  const page = await open("index.html");
  await screenshot(page, "index");
  for (const name of ["Chase", "Snowman", "Tactics", "Crowd", "Playground"]) {
    await page.getByRole("heading", { name }).click();
    await page.waitForURL(`**/${name.toLowerCase()}.html*`);
    await page.locator(".bar a").click();
    await page.waitForURL("**/index.html");
  }
  expect(await page.title()).toBe("Gridway demos");
});

chromiumTest("fits a phone", async () => {
  const page = await open("index.html", PHONE);
  await screenshot(page, "index-phone");
  expect(await fitsWidth(page)).toBe(true);
});
